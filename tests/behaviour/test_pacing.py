"""`pace=True` keeps a part of the limit for better items."""

import random
from datetime import timedelta

import pytest

from newsdb import Item
from tests.behaviour.helpers import add, ids, take

HOUR = timedelta(hours=1)


def hear(db, clock, scores, every=HOUR, subscriber="desk"):
    """Add an item at each step, and ask. Returns the score, delay and time of each delivery."""
    heard = []
    for score in scores:
        clock.now += every
        if score is not None:
            db.add(str(clock.now), ["news"], score=score)
        batch = db.receive(subscriber)
        db.ack_many(batch)
        heard += [(each.item.score, clock.now - each.item.time, clock.now) for each in batch]
    return heard


def stream(days, seed=0):
    chance = random.Random(seed)
    return [chance.expovariate(1) for _ in range(24 * days)]


@pytest.mark.parametrize("subscriber", ["desk", None])
def test_the_best_go_at_once_and_the_limit_holds(db, clock, subscriber):
    db.subscribe("desk", ["*"], limit="4/d", pace=True)
    scores = stream(12)
    heard = hear(db, clock, scores, subscriber=subscriber)
    best = set(sorted(scores[48:])[-12:])
    assert len([score for score, delay, _ in heard if score in best and not delay]) >= 9
    times = [time for *_, time in heard]
    assert min(later - earlier for earlier, later in zip(times, times[4:], strict=False)) >= timedelta(days=1)


def test_a_sparse_stream_is_not_delayed(db, clock):
    db.subscribe("desk", ["*"], limit="5/d", pace=True)
    heard = hear(db, clock, range(40, 0, -1), every=7 * HOUR)
    assert [delay for _, delay, _ in heard] == [timedelta(0)] * 40


def test_equal_scores_go_as_they_would_without_pacing(db, clock):
    db.subscribe("desk", ["*"], limit="5/d", pace=True)
    assert len(hear(db, clock, [1] * 24 * 4)) == 20


def test_falling_scores_do_not_starve_it(db, clock):
    db.subscribe("desk", ["*"], limit="4/d", pace=True, max_age="2h")
    times = [time for *_, time in hear(db, clock, range(24 * 6, 0, -1))]
    assert (
        max(later - earlier for earlier, later in zip(times, [*times[1:], clock.now], strict=True))
        <= 24 * HOUR
    )


@pytest.mark.parametrize(("subscriber", "n"), [("desk", 100), (None, 100), (None, 1)])
def test_a_daily_digest_gets_its_n_best(db, clock, subscriber, n):
    db.subscribe("desk", ["*"], limit="5/23h", max_age="23h", pace=True)
    for day in range(4):
        clock.advance(days=1)
        db.add_many(Item(f"{day}.{n}", [], n - 100 * day, clock.now - 12 * HOUR) for n in range(50))
        got = []
        while batch := db.receive(subscriber, n=n):
            got += ids(batch)
            db.ack_many(batch)
        assert got == [f"{day}.{n}" for n in range(49, 44, -1)]


@pytest.fixture
def holding_back(db, clock):
    """A reader that has just had one great item, and has old mediocre ones waiting."""
    db.subscribe("desk", ["*"], limit="4/d", max_age="3h", pace=True, urgent_score=1000)
    db.add_many(Item(f"old{n}", [], 50 + n, clock.now - 20 * HOUR) for n in range(30))
    add(db, great=99)
    assert take(db) == ["great"]
    add(db, dull=1)
    assert take(db) == []


@pytest.mark.usefixtures("holding_back")
class TestAReaderThatIsHoldingBack:
    def test_an_urgent_item_and_one_that_reaches_the_bar_go(self, db):
        add(db, urgent=1000, good=80)
        assert take(db) == ["urgent", "good"]

    def test_a_weight_can_lift_an_item_over_the_bar(self, db):
        db.update("desk", topic_weights={"news": 90})
        assert take(db) == ["dull"]

    def test_a_call_for_everyone_counts_as_its_asking(self, db, clock):
        assert hear(db, clock, [None] * 25, subscriber=None) == []
        add(db, first=2, second=1)
        assert take(db) == ["first"]

    def test_a_call_that_waits_is_paced_however_long_the_reader_was_away(self, db, clock):
        clock.advance(hours=25)
        add(db, first=2, second=1)
        assert ids(db.receive("desk", wait="1ms")) == ["first"]

    def test_an_idle_receive_writes_once_a_turn(self, db, clock, sql):
        rows = set()
        for _ in range(24 * 4):
            clock.advance(minutes=5)
            assert db.receive("desk") == []
            rows.update(sql("SELECT * FROM subscriptions"))
        assert len(rows) == 2
