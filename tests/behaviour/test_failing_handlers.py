"""A handler that fails neither silences a subscriber nor lets a flood through afterwards."""

from datetime import timedelta

import pytest

from tests.behaviour.helpers import add, ids, one, status, take, verdict

FAILURES = {
    "retry": lambda delivery: delivery.retry(),
    "long retry": lambda delivery: delivery.retry("90m"),
    "crash": lambda delivery: None,
}
failures = pytest.mark.parametrize("fail", FAILURES.values(), ids=FAILURES)
paces = pytest.mark.parametrize("minutes", [10, 60], ids=["listening", "hourly"])


def run(db, clock, hours, minutes, fail, *, fails=lambda item: False, score=lambda hour: 5):
    """Add an item each hour, receive every few minutes, and return the ids that were handled."""
    handled = []
    for _ in range(hours):
        db.add(f"{clock.now:%d.%H}", [], score=score(clock.now.hour))
        for _ in range(60 // minutes):
            for delivery in db.receive("desk"):
                if fails(delivery.item):
                    fail(delivery)
                else:
                    delivery.ack()
                    handled.append(delivery.item.id)
            clock.advance(minutes=minutes)
    return handled


@failures
@paces
@pytest.mark.parametrize("score", [0, 5, 9])
def test_one_bad_item_leaves_most_of_the_limit_to_the_others(db, clock, fail, minutes, score):
    db.subscribe("desk", ["*"], limit="1/h")
    add(db, bad=score)
    fail(one(db))
    assert 21 <= len(run(db, clock, 24, minutes, fail, fails=lambda item: item.id == "bad")) <= 24


@failures
def test_so_do_two(db, clock, fail):
    db.subscribe("desk", ["*"], limit="1/h")
    add(db, bad=9, worse=9)
    assert len(run(db, clock, 24, 10, fail, fails=lambda item: item.score == 9)) >= 16


@failures
@paces
@pytest.mark.parametrize("limit", [1, 3])
def test_after_an_outage_the_best_comes_and_at_most_twice_the_limit(db, clock, fail, minutes, limit):
    db.subscribe("desk", ["*"], limit=f"{limit}/h")
    add(db, **{f"filler{number}": 1 for number in range(40)})
    run(db, clock, 10, minutes, fail, fails=lambda item: True, score=lambda hour: 9 if hour == 4 else 5)
    assert status(db).pending <= 2 * limit
    first_window = run(db, clock, 1, minutes, fail)
    assert len(first_window) <= 2 * limit
    assert "01.04" in first_window + run(db, clock, 1, minutes, fail)


@failures
def test_an_explicit_max_pending_stays_strict(db, clock, fail):
    db.subscribe("desk", ["*"], limit="1/h", max_pending=1)
    add(db, bad=9)
    assert run(db, clock, 6, 10, fail, fails=lambda item: item.id == "bad") == []


def test_a_deferred_delivery_says_when_it_competes_again_and_then_does(db, clock):
    db.subscribe("desk", ["*"], limit="1/h")
    add(db, best=2, next=1)
    one(db).retry("9h")
    clock.advance(hours=1)
    assert status(db).allowance == 1
    one(db).retry("0s")
    clock.advance(minutes=10)
    assert db.receive("desk") == []
    assert verdict(db, "next") == "waiting"
    assert "from 2030-01-01T01:30:00.000Z" in db.why("desk", "next").detail
    clock.advance(minutes=50)
    assert [(delivery.item.id, delivery.attempt) for delivery in db.receive("desk")] == [("next", 2)]


def test_urgent_deliveries_are_all_retried(db, clock):
    db.subscribe("desk", ["*"], limit="1/h", urgent_score=9)
    add(db, a=9, b=9, c=9)
    db.receive("desk")
    clock.advance(minutes=1)
    assert take(db) == ["a", "b", "c"]


@pytest.mark.parametrize("subscriber", ["desk", None])
@pytest.mark.parametrize("limit", [None, "1/h"])
def test_a_slow_receive_dates_its_lease_and_its_allowance_at_its_end(opened, db, clock, subscriber, limit):
    def slow_clock():
        clock.advance(minutes=1)
        return clock.now

    db.subscribe("desk", ["*"], limit=limit)
    add(db, a=1)
    [delivery] = opened(type(db), clock=slow_clock).receive(subscriber, lease="30s")
    assert status(db).next_allowance_at == (limit and clock.now + timedelta(hours=1))
    clock.advance(seconds=29)
    assert db.receive("desk") == []
    clock.advance(seconds=1)
    assert ids(db.receive("desk")) == [delivery.item.id]
