"""A clock that steps back neither lets a limit be exceeded nor stalls anyone for long."""

from datetime import timedelta

import pytest

from newsdb import Item, NewsDB
from tests.behaviour.helpers import add, one, status, take


@pytest.fixture
def stocked(db, clock):
    """Items old enough to be due after any step back in these tests."""
    for id in "abcdef":
        db.add(id, [], time=clock.now - timedelta(days=800))
    return db


@pytest.mark.parametrize("minutes", [1, 60])
def test_after_a_step_of_up_to_one_window_spent_allowance_keeps_its_dates(stocked, clock, minutes):
    stocked.subscribe("desk", ["*"], limit="1/h", max_age="999d")
    take(stocked)
    clock.advance(minutes=-minutes)
    assert take(stocked) == []
    clock.advance(minutes=minutes + 60, milliseconds=-1)
    assert take(stocked) == []
    clock.advance(milliseconds=1)
    assert take(stocked) == ["b"]


def test_allowance_spent_after_a_small_step_is_dated_no_earlier_than_the_last(stocked, clock):
    stocked.subscribe("desk", ["*"], limit="2/h", max_age="999d")
    take(stocked, n=1)
    clock.advance(minutes=-30)
    assert take(stocked) == ["b"]
    clock.advance(minutes=89)
    assert take(stocked) == []
    clock.advance(minutes=1)
    assert take(stocked) == ["c", "d"]


@pytest.mark.parametrize("step", [timedelta(hours=1, milliseconds=1), timedelta(days=365)], ids=str)
def test_after_a_larger_step_spent_allowance_counts_from_now(stocked, clock, step):
    stocked.subscribe("desk", ["*"], limit="1/h", max_age="999d")
    take(stocked)
    clock.advance(seconds=-step.total_seconds())
    assert take(stocked) == []
    assert status(stocked).next_allowance_at == clock.now + timedelta(hours=1)
    clock.advance(hours=1)
    assert take(stocked) == ["b"]


@pytest.mark.parametrize("paused", [False, True], ids=["lease", "retry pause"])
@pytest.mark.parametrize("step", [timedelta(seconds=1), timedelta(days=365)], ids=str)
@pytest.mark.parametrize("subscriber", ["desk", None], ids=["for one", "for all"])
def test_a_hold_that_began_in_the_future_starts_again_from_now(db, clock, paused, step, subscriber):
    db.subscribe("desk", ["*"])
    add(db, a=1)
    delivery = one(db, lease="1m")
    if paused:
        delivery.retry("1m")
    clock.advance(seconds=-step.total_seconds())
    assert db.receive(subscriber) == []
    clock.advance(seconds=59)
    assert db.receive(subscriber) == []
    clock.advance(seconds=1)
    assert one(db, subscriber).attempt == 2


def test_only_the_leases_that_began_in_the_future_start_again(db, clock):
    db.subscribe("desk", ["*"])
    add(db, extended=1, untouched=1)
    extended, _ = db.receive("desk", lease="60s")
    clock.advance(seconds=30)
    extended.extend("30s")
    clock.advance(seconds=-10)
    assert db.receive() == []
    clock.advance(seconds=30)
    assert take(db) == ["extended"]
    clock.advance(seconds=10)
    assert take(db) == ["untouched"]


@pytest.mark.parametrize(
    "call", [lambda db: db.receive("desk"), lambda db: db.prune("999d")], ids=["receive", "prune"]
)
def test_items_that_looked_old_during_a_jump_forward_are_candidates_once_it_is_undone(db, clock, call):
    db.subscribe("desk", ["*"], limit="9/h")
    add(db, a=2, b=1)
    take(db, n=1)
    clock.advance(days=365)
    assert not call(db)
    clock.advance(days=-365)
    assert take(db) == ["b"]


def test_a_candidate_is_under_embargo_again_once_a_jump_forward_is_undone(db, clock):
    db.subscribe("desk", ["*"], max_pending=1, max_age="9d")
    add(db, blocker=1)
    db.add("embargoed", [], time=clock.now + timedelta(days=1))
    blocker = one(db, lease="9d")
    clock.advance(days=2)
    assert db.receive("desk") == []
    clock.advance(days=-2)
    blocker.ack()
    assert db.receive("desk") == []


@pytest.mark.parametrize("subscriber", ["desk", None], ids=["for one", "for all"])
def test_quiet_hours_that_a_wrong_clock_was_in_do_not_outlast_it(db, clock, subscriber):
    db.subscribe("desk", ["*"], limit="5/h", quiet="12:00-13:00 UTC")
    assert db.receive(subscriber) == []
    add(db, a=1)
    clock.advance(days=30, hours=12)
    assert db.receive(subscriber) == []
    clock.advance(days=-30)
    clock.advance(hours=2)
    assert one(db, subscriber).item.id == "a"


def test_an_embargo_that_a_wrong_clock_ended_holds_again_for_an_instant_subscriber(db, clock):
    db.subscribe("desk", ["*"])
    add(db, first=1)
    db.add("embargoed", [], time=clock.now + timedelta(days=1))
    clock.advance(days=2)
    assert take(db, n=1) == ["first"]
    clock.advance(days=-2)
    assert take(db) == []
    clock.advance(days=1)
    assert take(db) == ["embargoed"]


class TestAClockThatMovesDuringACall:
    @pytest.fixture
    def hurried(self, opened, clock):
        """A handle whose clock goes on by a minute at each reading."""
        return opened(NewsDB, clock=lambda: clock.advance(minutes=1) or clock.now)

    @pytest.mark.parametrize("limit", [None, "5/d"])
    def test_no_delivery_is_in_one_list_twice(self, db, hurried, limit):
        db.subscribe_many({name: {"topics": ["*"], "limit": limit} for name in "xy"})
        add(db, a=2, b=1)
        got = [(each.subscriber, each.item.id) for each in hurried.receive(n=5)]
        assert sorted(got) == [("x", "a"), ("x", "b"), ("y", "a"), ("y", "b")]

    @pytest.mark.parametrize("rule", [{"limit": "1/h"}, {"limit": "5/h", "per_source": 1}], ids=str)
    def test_a_window_starts_when_the_call_hands_out(self, db, hurried, clock, rule):
        db.subscribe("desk", ["*"], **rule)
        db.add_many(Item(id, [], source="wire") for id in "ab")
        db.ack_many(hurried.receive())
        clock.advance(minutes=60, milliseconds=-1)
        assert take(db) == []
        clock.advance(milliseconds=1)
        assert take(db) == ["b"]


def test_an_item_that_a_step_back_brings_within_a_wider_max_age_is_waiting(db, clock):
    db.subscribe("desk", ["*"], limit="1/h", max_age="1min")
    db.add("a", [])
    clock.advance(minutes=11)
    db.update("desk", max_age="10min")
    assert db.why("desk", "a").verdict == "aged_out"
    clock.advance(minutes=-2)
    assert db.why("desk", "a").verdict == "waiting"
    assert [delivery.item.id for delivery in db.receive("desk")] == ["a"]
