"""No call keeps the write lock for long, however much it has to do. Work is in SQLite's instructions."""

from contextlib import contextmanager
from itertools import count

import pytest

from newsdb import Item, NewsDB
from newsdb.receiving.taking import Taker
from newsdb.repository import preparing
from newsdb.repository.delivery import round_robin, shares
from newsdb.repository.delivery.ranked import filling, short_list
from tests.behaviour.helpers import ids
from tests.storage.test_work import driver_of
from tests.support import Clock


@pytest.fixture(autouse=True)
def small_steps(monkeypatch):
    for module, name in [
        (preparing, "ITEMS_PER_STEP"),
        (filling, "ITEMS_PER_STEP"),
        (shares, "ENTRIES_PER_TRANSACTION"),
        (short_list, "WEIGHED_PER_STEP"),
        (round_robin, "FEW"),
        (round_robin, "MOST_PASSED_OVER"),
    ]:
        monkeypatch.setattr(module, name, 50)


@contextmanager
def writes(db):
    """Collects the work of each transaction that holds the write lock, in hundreds of instructions."""
    driver, done, work = driver_of(db), [], [0]

    def add_work():
        work[0] += 1

    def trace(sql):
        if sql.startswith("BEGIN"):
            work[:] = 0, "IMMEDIATE" in sql
        elif sql == "COMMIT" and work[1]:
            done.append(work[0])

    driver.set_progress_handler(add_work, 100)
    driver.set_trace_callback(trace)
    yield done
    driver.set_progress_handler(None, 0)
    driver.set_trace_callback(None)


@pytest.mark.parametrize("topic", ["*", "news", "news/*"])
@pytest.mark.parametrize("rule", [{}, {"distinct": True}], ids=str)
def test_a_first_mute_a_first_ranking_and_a_walk_that_finds_little(topic, rule):
    def longest(size):
        with NewsDB(":memory:", clock=Clock()) as db:
            db.add("first", ["news", "rare"], score=9, story="a")
            db.add_many(Item(f"n{n}", ["news"], 5, data={"title": "Calm"}) for n in range(size))
            db.add("muted", ["news", "rare"], score=1, data={"title": "Storm"})
            db.add("last", ["news", "rare"], score=0)
            with writes(db) as subscribing:
                db.subscribe("desk", [topic], limit="5/h", mute=["storm"], require=["rare"], **rule)
            with writes(db) as receiving:
                assert ids(db.receive("desk")) == ["first", "last"]
        return max(subscribing), max(receiving)

    for small, large in zip(longest(200), longest(2000), strict=True):
        assert large <= 1.5 * small


def test_weighing_a_window_takes_many_short_transactions():
    with NewsDB(":memory:", clock=Clock()) as db:
        db.add_many(Item(f"n{n}", [], n % 9, data={"title": f"Word{n}"}) for n in range(2000))
        db.subscribe("desk", ["*"], limit="1/h", word_weights={"word7": 9})
        with writes(db) as work:
            assert ids(db.receive("desk")) == ["n7"]
    assert max(work) < sum(work) / 10


def test_a_receive_for_everyone_works_in_proportion_to_n_and_in_few_statements():
    def longest(size):
        with NewsDB(":memory:", clock=(clock := Clock())) as db:
            db.subscribe_many(
                {f"s{n}": {"topics": ["a"], "limit": "5/d", "mute": ["x"]} for n in range(size)}
            )
            with writes(db) as work:
                for id, title in ("muted", "x"), ("sent", "y"):
                    db.add(id, ["a"], data={"title": title})
                    while batch := db.receive(n=50):
                        db.ack_many(batch)
                clock.advance(hours=1)
                assert db.receive(n=50) == []
            db.add("counted", ["a"])
            driver_of(db).set_trace_callback((statements := []).append)
            assert db.ack_many(db.receive(n=400)) == min(size, 400)
            assert len(statements) < 40
            assert len([sql for sql in statements if "row_number() OVER (PARTITION BY" in sql]) == 1
        return max(work)

    assert longest(2000) <= 1.5 * longest(200)


@pytest.fixture
def impatient():
    """A database whose clock fails a call that would never end."""
    clock, readings = Clock(), count()

    def read():
        assert next(readings) < 1000, "the call is making no headway"
        return clock()

    with NewsDB(":memory:", clock=read) as db:
        yield db


@pytest.mark.parametrize("subscriber", ["desk", None])
@pytest.mark.parametrize("weights", [None, {"a": 1}])
def test_more_urgent_items_than_one_transaction_may_pass_over_all_come(impatient, subscriber, weights):
    impatient.subscribe("desk", ["a"], limit="1/h", urgent_score=1, topic_weights=weights)
    impatient.add_many(Item(f"n{n}", ["a"], 1) for n in range(300))
    assert len(impatient.receive(subscriber, n=1000)) == 300


def test_a_paced_crowd_that_renews_its_bars_gets_its_urgent_items(impatient):
    rule = {"topics": ["a"], "limit": "1/h", "urgent_score": 1, "pace": True}
    impatient.subscribe_many({f"s{n}": rule for n in range(5)})
    impatient.add_many(Item(f"n{n}", ["a"], 1) for n in range(30))
    assert sum(len(impatient.receive(n=1000)) for _ in range(5)) == 150


def test_a_candidate_behind_those_of_many_capped_sources_comes(impatient):
    impatient.subscribe("desk", ["a"], limit="200/h", per_source=1)
    impatient.add_many(Item(f"n{n}", ["a"], 5, source=f"wire{n % 100}") for n in range(600))
    assert impatient.ack_many(impatient.receive("desk", n=200)) == 100
    impatient.add("last", ["a"], score=0)
    assert ids(impatient.receive("desk", n=1)) == ["last"]


def test_paced_readers_whose_turn_is_put_off_keep_the_items_from_before_they_subscribed(impatient):
    impatient.add_many(Item(f"n{n}", ["a"], n) for n in range(200))
    impatient.subscribe_many({f"s{n}": {"topics": ["a"], "limit": "1/h", "pace": True} for n in range(30)})
    got = []
    while batch := impatient.receive(n=500):
        got += ids(batch)
    assert got == ["n199"] * 30


@pytest.mark.parametrize("subscriber", ["s0", None])
@pytest.mark.parametrize(
    "rule", [{}, {"topic_weights": {"a": 1}}, {"pace": True, "word_weights": {"x": 1}}], ids=str
)
def test_a_receive_returns_however_fast_useless_items_arrive(impatient, monkeypatch, subscriber, rule):
    """More arrive after each transaction than the next can go through."""
    numbers = count()

    def add_muted():
        impatient.add_many(Item(f"n{next(numbers)}", ["a"], data={"title": "x"}) for _ in range(200))

    def write_and_add(write):
        return lambda *arguments: (write(*arguments), add_muted())[0]

    impatient.subscribe_many(
        {f"s{n}": {"topics": ["a"], "limit": "5/d", "mute": ["x"], **rule} for n in range(3)}
    )
    add_muted()
    with monkeypatch.context() as patch:
        patch.setattr(Taker, "_write", write_and_add(Taker._write))
        assert impatient.receive(subscriber) == []
    impatient.add("wanted", ["a"])
    assert ids(impatient.receive(subscriber, n=1)) == ["wanted"]


@pytest.mark.parametrize("rule", [{"pace": True}, {"topic_weights": {"t1": 1}}, {"mute": ["x"]}], ids=str)
def test_a_new_crowds_first_round_takes_short_transactions(rule):
    def longest(readers):
        with NewsDB(":memory:", clock=Clock()) as db:
            topics = [f"t{n}" for n in range(40)]
            db.add_many(Item(f"n{n}", [topics[n % 40]], n % 7) for n in range(800))
            db.subscribe_many({f"s{n}": {"topics": topics, "limit": "1/d", **rule} for n in range(readers)})
            with writes(db) as work:
                assert sum(len(db.receive(n=readers)) for _ in range(readers)) == readers
        return max(work)

    assert longest(40) <= 2 * longest(10)
