"""A call's work and a subscriber's stored state do not grow with what is unrelated to them."""

import tracemalloc
from datetime import timedelta

import pytest

from newsdb import Item, NewsDB
from newsdb.repository.delivery import round_robin
from newsdb.values.rules import NO_LABEL
from tests.storage.test_work import driver_of, recording
from tests.support import Clock


def compare(measure, small, large, bound=1.25):
    few, many = measure(small), measure(large)
    assert all(few.values())
    assert {name: (few[name], many[name]) for name in few if many[name] > bound * few[name]} == {}


@pytest.mark.parametrize("topic", ["quiet", "quiet/*"])
def test_subscribing_and_a_first_receive_meet_no_unrelated_item(topic):
    """A channel's very first ranked subscription does meet them all: see test_short_transactions.py."""

    def measure(size):
        work = {}
        with NewsDB(":memory:", clock=Clock()) as db:
            db.subscribe("other", ["busy"], limit="5/h")
            db.add_many(Item(f"n{n}", ["busy", "quieter"], n) for n in range(size))
            db.add("mine", ["quiet"])
            with recording(db, work, "subscribe"):
                db.subscribe("desk", [topic], limit="5/h")
            with recording(db, work, "receive"):
                assert len(db.receive("desk")) == 1
        return work

    compare(measure, 20, 2000)


def test_a_reader_of_everything_costs_the_same_whatever_the_window_and_the_past():
    def measure(size):
        work, clock = {}, Clock()
        with NewsDB(":memory:", clock=clock) as db:
            db.subscribe("desk", ["*"], limit="5/h")
            db.add_many(Item(f"old{n}", [], 99, clock.now - timedelta(days=9)) for n in range(size))
            for hour in range(3):
                db.add_many(Item(f"{hour}.{n}", [], n % 50) for n in range(size))
                with recording(db, work, f"receive {hour}"):
                    assert db.ack("desk", [delivery.item.id for delivery in db.receive("desk")]) == 5
                clock.advance(hours=1)
            assert driver_of(db).execute("SELECT * FROM newsdb_short_lists").fetchall() == []
        return work

    compare(measure, 200, 10_000)


def test_bursts_do_not_make_a_reader_that_has_seen_much_pass_over_it_again_and_again():
    def measure(size):
        work = {}
        with NewsDB(":memory:", clock=Clock()) as db:
            db.subscribe("desk", ["*"], limit="1000000/h")
            db.add_many(Item(f"n{n}", [], n) for n in range(size))
            assert len(db.receive("desk", n=size)) == size
            with recording(db, work, "bursts"):
                for burst in range(20):
                    db.add_many(Item(f"{burst}.{n}", [], n * size / 100) for n in range(100))
                    assert sum(len(db.receive("desk", n=20)) for _ in range(6)) == 100
        return work

    compare(measure, 1000, 20_000)


def test_the_scan_for_those_with_news_stops_at_the_first_topic_that_has_some():
    def measure(size):
        work, topics = {}, [f"topic{n}" for n in range(size)]
        with NewsDB(":memory:", clock=Clock()) as db:
            db.subscribe("desk", topics, limit="5/h")
            assert db.receive() == []
            db.add("n", topics)
            with recording(db, work, "scan"):
                lined = db._store.look(round_robin.line_up, db._scope, round_robin.Round(NO_LABEL), 1)
            assert [each.name for each in lined.round.line] == ["desk"]
        return work

    compare(measure, 2, 50)


def test_acknowledging_for_a_crowd_takes_the_same_statements_as_for_two_and_reads_few_columns():
    def measure(size):
        with NewsDB(":memory:", clock=Clock()) as db:
            db.subscribe_many({f"reader{n}": {"topics": ["a"], "limit": "5/h"} for n in range(size)})
            db.add("n", ["a"])
            batch, driver, statements = db.receive(n=size), driver_of(db), []
            driver.set_trace_callback(statements.append)
            assert db.ack_many(batch) == size
            driver.set_trace_callback(None)
            [locking] = [each for each in statements if each.startswith("SELECT subscriptions.")]
            assert len(driver.execute(locking).fetchall()[0]) <= 16
        return len(statements)

    assert measure(300) == measure(2)


def test_prune_revise_and_retract_meet_no_unrelated_subscriber():
    def measure(size):
        work, clock = {}, Clock()
        with NewsDB(":memory:", clock=clock) as db:
            db.subscribe("instant", ["a"], min_score=1)
            db.subscribe("ranked", ["a"], limit="9/h")
            db.add_many(Item(f"n{n}", ["a"]) for n in range(9))
            db.receive("ranked")
            clock.advance(days=2)
            db.add("late", ["a"])
            db.add("theirs", ["b"])
            for n in range(size):
                db.subscribe(f"s{n}", ["b", f"b{n}"], limit="1/h" if n % 2 else None)
                db.receive(f"s{n}")
            with recording(db, work, "revise"):
                assert db.revise("late", score=1)
            with recording(db, work, "retract"):
                db.retract("late")
            with recording(db, work, "prune"):
                assert db.prune("1d") == 9
        return work

    compare(measure, 2, 500)


def test_departed_subscribers_cost_an_arrival_nothing():
    def measure(size):
        work, clock = {}, Clock()
        with NewsDB(":memory:", clock=clock) as db:
            for n in range(1, size):
                db.subscribe("changed", ["a" * n + "/*"], limit="1/h")
                db.subscribe("gone", ["a/" * n + "*"], limit="1/h")
                db.unsubscribe("gone")
            db.subscribe("changed", ["b"])
            with recording(db, work, "add"):
                db.add("a", ["a/" * 200])
            db.prune("1d")
            assert driver_of(db).execute("SELECT * FROM newsdb_rankings").fetchall() == []
        return work

    compare(measure, 2, 100)


@pytest.mark.parametrize("urgent_score", [None, 9])
def test_subscribers_whose_limit_is_spent_cost_an_arrival_nothing(urgent_score):
    def measure(size):
        work = {}
        with NewsDB(":memory:", clock=Clock()) as db:
            db.add("first", ["a"])
            for n in range(size):
                db.subscribe(f"s{n}", ["a"], limit="1/h", urgent_score=urgent_score)
            assert len(db.receive(n=2 * size)) == size
            db.receive()
            with recording(db, work, "add and look"):
                db.add("second", ["a"], score=8)
                assert db.receive() == []
        return work

    compare(measure, 5, 300)


def test_a_stream_commits_after_a_bounded_number_of_deliveries():
    statements = []
    with NewsDB(":memory:") as db:
        with db.transaction():
            for n in range(500):
                db.subscribe(f"s{n}", ["a"])
        driver_of(db).set_trace_callback(statements.append)
        assert db.add_stream(Item(f"n{n}", ["b" if n < 900 else "a"]) for n in range(1200)) == 1200
        assert 5 <= statements.count("COMMIT") <= 8
        assert {status.pending for status in db.status()} == {300}


@pytest.mark.parametrize(
    "data", [{"body": "x" * 1_000_000}, [[n] for n in range(50_000)]], ids=["text", "lists"]
)
def test_one_receive_holds_one_copy_of_a_large_item(data):
    with NewsDB(":memory:") as db:
        for n in range(100):
            db.subscribe(f"s{n}", ["*"])
        db.add("large", [], data=data)
        tracemalloc.start()
        try:
            deliveries = db.receive()
            if isinstance(data, dict):
                assert all(delivery.item.data == data for delivery in deliveries)
            _, peak = tracemalloc.get_traced_memory()
        finally:
            tracemalloc.stop()
        assert (len(deliveries), peak < 8_000_000) == (100, True)
        deliveries[0].item.data.clear()
        assert deliveries[1].item.data == data


@pytest.mark.parametrize("hog", [{"source": "wire"}, {"story": "yen"}], ids=["source", "story"])
def test_one_source_or_story_that_holds_most_of_the_window_is_passed_over_once(hog):
    def measure(size):
        work, clock = {}, Clock()
        with NewsDB(":memory:", clock=clock) as db:
            db.subscribe("desk", ["*"], limit="5/m", per_source=2, distinct=True)
            db.add_many(Item(f"hog{n}", [], 100 + n, **hog) for n in range(9 * size))
            db.add_many(Item(f"n{n}", [], n % 100) for n in range(size))
            db.ack("desk", [delivery.item.id for delivery in db.receive("desk")])
            with recording(db, work, "receives"):
                for minute in range(30):
                    clock.advance(minutes=1)
                    db.add_many(Item(f"{minute}.{n}", [], 100 + n * size, **hog) for n in range(9))
                    assert db.ack("desk", [delivery.item.id for delivery in db.receive("desk")]) == 5
        return work

    compare(measure, 200, 2000)


@pytest.mark.parametrize("away", [timedelta(hours=2), timedelta(days=7)], ids=["late", "dead"])
def test_the_status_of_all_does_not_read_each_subscribers_window(away):
    def measure(size):
        work, clock = {}, Clock()
        with NewsDB(":memory:", clock=clock) as db:
            db.subscribe("behind", ["*"], limit="1/h", mute=["gold"])
            db.subscribe("caught up", ["later"], limit="1/h")
            db.subscribe("choosy", ["*"], limit="1/h", min_score=9)
            db.add_many(Item(f"n{n}", [], n % 5) for n in range(size))
            assert db.receive()[0].ack()
            clock.advance(minutes=10)
            db.add_many(Item(f"later{n}", ["later"]) for n in range(size))
            db.receive("choosy")
            clock.now += away
            with recording(db, work, "status"):
                rows = db.status()
            assert [row.stalled_for for row in rows] == [away - timedelta(minutes=50), away, None]
            if away < timedelta(days=1):
                assert [row.waiting for row in rows] == [1000, 1000, 0]
                assert db.status("behind")[0].waiting == 2 * size - 1
        return work

    compare(measure, 1100, 10_000)
