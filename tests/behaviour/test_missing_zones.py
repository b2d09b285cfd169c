"""A host whose tz database lacks a subscriber's zone goes by the stored offsets."""

from zoneinfo import ZoneInfoNotFoundError

import pytest

from newsdb.values import quiet_hours, time_zones
from tests.behaviour.helpers import add, status, take


@pytest.fixture
def lose_zones(db, monkeypatch):
    """It is 01:00 in Paris."""
    db.subscribe("desk", ["*"], limit="9/h", urgent_score=9, quiet="23:00-07:00 Europe/Paris")
    db.subscribe("other", ["*"])

    def missing(*arguments):
        raise ZoneInfoNotFoundError(*arguments)

    quiet_hours._stretches.cache_clear()
    monkeypatch.setattr(quiet_hours, "ZoneInfo", missing)
    monkeypatch.setattr(time_zones, "parse", missing)
    return monkeypatch.undo


def served(db):
    return sorted((delivery.subscriber, delivery.item.id) for delivery in db.receive() if delivery.ack())


@pytest.mark.usefixtures("lose_zones")
def test_everyone_is_served_by_the_stored_offsets_and_the_rule_can_be_updated(db, clock):
    add(db, a=1)
    db.update("desk", limit="8/h")
    assert served(db) == [("other", "a")]
    clock.advance(hours=6)
    assert (served(db), status(db).unknown_zone) == ([("desk", "a")], None)


@pytest.mark.parametrize("cause", ["they are gone", "they end too soon"])
def test_where_they_do_not_settle_its_hours_it_gets_only_urgent_items(db, clock, sql, lose_zones, cause):
    sql("DELETE FROM newsdb_zone_offsets") if cause == "they are gone" else clock.advance(days=40 * 365)
    clock.advance(hours=12)
    add(db, ordinary=1, urgent=9)
    assert served(db) == [("desk", "urgent"), ("other", "ordinary"), ("other", "urgent")]
    assert status(db).unknown_zone == "Europe/Paris"
    assert "Europe/Paris" in db.why("desk", "ordinary").detail
    lose_zones()
    clock.advance(minutes=10)
    assert (take(db), status(db).unknown_zone) == (["ordinary"], None)
