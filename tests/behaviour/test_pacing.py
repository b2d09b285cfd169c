"""`pace=True` keeps a part of the limit for better items."""

import random
import sys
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

    @pytest.mark.parametrize("subscriber", ["desk", None])
    def test_after_a_change_of_rule_the_old_bars_hold_for_one_call(self, db, subscriber):
        db.update("desk", topics=["news"])  # The history is now too sparse for a bar.
        for cause, expected in ("pace", []), ("not_received", ["dull"]):
            assert (db.why("desk", "dull").cause, ids(db.receive(subscriber))) == (cause, expected)

    @pytest.mark.parametrize("subscriber", ["desk", None])
    @pytest.mark.parametrize("weights", [None, {"elsewhere": 90}])
    def test_an_arrival_under_the_bar_costs_no_visit(self, db, sql, subscriber, weights):
        db.update("desk", topic_weights=weights)
        assert take(db) == []
        before = sql("SELECT * FROM subscriptions")
        add(db, duller=0)
        assert (db.receive(subscriber), sql("SELECT * FROM subscriptions")) == ([], before)

    def test_an_embargoed_item_that_reaches_the_bar_goes_when_it_comes_out(self, db, clock):
        db.add_many(Item(f"later{n}", [], 0, clock.now + timedelta(minutes=1 + n)) for n in range(50))
        db.add("scoop", [], score=95, time=clock.now + HOUR)
        heard = hear(db, clock, [None] * 70, every=timedelta(minutes=1))
        assert [(score, delay) for score, delay, _ in heard] == [(95, timedelta(0))]

    def test_a_call_for_everyone_counts_as_its_asking(self, db, clock):
        assert hear(db, clock, [None] * 25, subscriber=None) == []
        add(db, first=2, second=1)
        assert take(db) == ["first"]

    def test_a_call_that_waits_is_paced_however_long_the_reader_was_away(self, db, clock):
        clock.advance(hours=25)
        add(db, first=2, second=1)
        assert ids(db.receive("desk", wait="1ms")) == ["first"]


@pytest.mark.parametrize("topics", [["news"], []], ids=["idle", "paused"])
def test_a_reader_with_no_news_is_written_to_twice_a_window(db, clock, sql, topics):
    db.subscribe("desk", topics, limit="4/d", pace=True)
    rows = set()
    for _ in range(3 * 24):
        assert db.receive() == []
        rows.update(sql("SELECT * FROM subscriptions"))
        clock.advance(hours=1)
    assert len(rows) == 6


@pytest.fixture
def with_bars(db, clock):
    """Under 5/d, 60 items in three days put the bar at 49, the 12th best, and the high bar at 58."""

    def start(**options):
        db.add_many(Item(f"old{n}", [], 1 + n, clock.now - (71 - n) * HOUR) for n in range(59))
        db.add("ancient", [], time=clock.now - 100 * HOUR)
        db.subscribe("desk", ["*"], limit="5/d", max_age="10h", pace=True, **options)
        add(db, first=60)
        assert take(db) == ["first"]

    return start


def test_an_item_that_waited_in_quiet_hours_needs_the_high_bar(db, clock, with_bars):
    with_bars(quiet="01:00-03:00 UTC")
    clock.advance(hours=2)
    add(db, good=57, great=58)
    assert take(db) == []
    clock.advance(hours=1)
    add(db, fresh=49, weak=48)
    assert "it had to wait, and is under the high bar of 58" in db.why("desk", "good").detail
    assert "it is under the bar of 49" in db.why("desk", "weak").detail
    assert take(db) == ["great", "fresh"]


def test_an_item_that_waited_for_a_place_needs_the_high_bar(db, clock, with_bars):
    with_bars()
    clock.advance(hours=4)
    add(db, a=50, b=50, c=50, d=50)
    assert len(take(db)) == 4
    clock.advance(hours=19)
    add(db, good=57)
    assert take(db) == []
    clock.advance(hours=1)
    add(db, fresh=49)
    assert take(db) == ["fresh"]


def test_the_best_goes_regardless_once_an_interval_while_over_half_is_free(db, clock, with_bars):
    with_bars()
    start = clock.now
    heard = hear(db, clock, [1, 3, 2] + [0] * 230, every=HOUR / 10)
    assert [(score, time - start) for score, _, time in heard] == [(3, 4.8 * HOUR), (2, 9.6 * HOUR)]


@pytest.mark.parametrize("option", ["limit", "max_pending", "per_source", "max_attempts"])
def test_the_largest_counts_stop_nobody(db, clock, option):
    largest = f"{sys.maxsize}/d" if option == "limit" else sys.maxsize
    db.subscribe("desk", ["*"], **{"limit": "5/d", "pace": True, option: largest})
    for id in "ab":
        db.add(id, [], source="wire")
        assert db.why("desk", id).cause == "not_received"
        assert ids(db.receive()) == [id]
        clock.advance(hours=1)
        assert db.ack("desk", [id]) == 1
        assert db.status("desk")[0].stalled_for is None
