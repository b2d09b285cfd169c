"""A pause that costs no attempt, the list of pauses, and the version that a correction replaces."""

from datetime import timedelta

import pytest

from newsdb import InvalidInputError, NotFoundError, Retry
from tests.behaviour.helpers import add, one, status, take


@pytest.mark.parametrize("rule", [{}, {"limit": "5/h"}], ids=["instant", "ranked"])
def test_a_release_with_a_pause_costs_no_attempt(db, clock, rule):
    db.subscribe("desk", ["*"], max_attempts=1, **rule)
    add(db, ferry=1)
    for _ in range(3):
        delivery = one(db)
        assert delivery.attempt == 1
        assert delivery.release("5m", error="busy")
        assert not delivery.release("5m")
        clock.advance(minutes=4)
        assert db.receive("desk") == []
        clock.advance(minutes=1)
    assert (status(db).failed, db.history("desk")[0].error) == (0, "busy")


def test_ending_such_a_pause_gives_no_attempt_back(db):
    db.subscribe("desk", ["*"])
    add(db, ferry=1)
    delivery = one(db)
    with pytest.raises(InvalidInputError):
        delivery.release("soon")
    delivery.release("5m")
    assert db.release("desk") == 1
    assert one(db).attempt == 1


def test_retries_lists_what_is_pausing_and_nothing_else(db, clock):
    assert db.retries() == []
    db.subscribe("desk", ["*"])
    db.subscribe("phone", ["*"], via="push")
    add(db, retried=1, leased=1, failed=1, unread=1)
    retried, _, failed = db.receive("desk", n=3, lease="1h")
    retried.retry("10m", error="refused")
    failed.fail()
    one(db, "phone", n=1).release("3m")
    clock.advance(minutes=1)
    of_desk = Retry("desk", "retried", timedelta(minutes=9), "refused")
    assert db.retries("desk") == [of_desk]
    assert db.retries() == [Retry("phone", "retried", timedelta(minutes=2), via="push"), of_desk]
    clock.advance(minutes=9)
    assert db.retries() == []
    with pytest.raises(NotFoundError):
        db.retries("nobody")


def test_a_correction_knows_the_version_that_was_handed_out_before(db):
    db.subscribe("desk", ["*"], notices=True)
    db.add("flood", [], data={"title": "12 roads"})
    first = one(db)
    assert first.previous() is None
    first.ack()
    for title in "3 roads", "2 roads":
        db.revise("flood", data={"title": title})
    folded = one(db)
    assert (folded.previous(), folded.item.title) == (first.item, "2 roads")
    folded.ack()
    db.revise("flood", data={"title": "1 road"})
    last = one(db)
    assert last.previous().title == "2 roads"
    last.ack()
    db.retract("flood")
    assert one(db).previous() is None
    assert take(db) == []
