"""The check of the invariants can fail."""

import pytest

from tests.models.invariants import breaches
from tests.support import plain_connection


@pytest.mark.parametrize(
    ("damage", "breach"),
    [
        ("DELETE FROM deliveries", "a row has an open delivery"),
        ("UPDATE pending SET token = NULL", "only a holder has a token"),
        ("UPDATE pending SET item_time = 5", "only ranked rows expire"),
        ("UPDATE subscriptions SET hand_outs = 0", "numbers have been given out"),
        ("UPDATE subscriptions SET dated_at = NULL", "holds are dated"),
        ("UPDATE subscriptions SET in_flight = 0", "in_flight is a true count"),
        ("UPDATE subscription_topics SET route = 3", "a route suits its subscription"),
    ],
)
def test_damage_is_found(db, target, sql, damage, breach):
    db.subscribe("desk", ["*"], limit="1/h")
    db.add("a", [])
    db.receive("desk")
    sql(damage)
    with plain_connection(target) as connection:
        assert breaches(connection) == [breach]
