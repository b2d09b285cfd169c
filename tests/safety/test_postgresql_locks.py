"""Who waits for whom on PostgreSQL, and whose clock counts."""

import threading
import time
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import psycopg
import pytest
from sqlalchemy import make_url, text

from newsdb import BusyError, NewsDB, NewsProvider
from tests.safety.running import DEADLINE_S, eventually, in_background, in_threads

pytestmark = pytest.mark.postgresql


def ids(deliveries):
    return [delivery.item.id for delivery in deliveries]


def ask(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.description and cursor.fetchone()[0]


def once_blocked(url, function, *arguments, waiters=1):
    """Start a call in the background, and return when it waits for a lock."""
    result = in_background(function, *arguments)
    ours = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
    eventually(lambda: ask(url, f"{ours} AND wait_event_type = 'Lock'") >= waiters)
    return result


@pytest.fixture
def db(url):
    with NewsDB(url, timeout="2m") as db:
        db.subscribe("desk", ["*"])
        db.subscribe("phone", ["*"], limit="1/h", max_pending=9)
        db.add("a", [], score=2)
        db.add("b", [], score=1)
        yield db


def test_readers_wait_neither_for_each_other_nor_for_an_adder(db):
    with db.transaction():
        assert ids(db.receive("desk")) == ["a", "b"]
        db.add("c", [])
        assert ids(in_background(db.receive, "phone")()) == ["a"]
        assert in_background(db.ack, "phone", ["a"])() == 1


def test_an_adder_does_not_wait_for_a_reader(db):
    with db.transaction():
        db.receive("desk")
        assert in_background(db.add, "c", [])() is True
    assert ids(db.receive("desk")) == ["c"]


def test_receiving_for_all_passes_over_a_subscriber_in_use_and_comes_back_to_it(db):
    with db.transaction():
        db.receive("desk", n=1)
        assert [delivery.subscriber for delivery in in_background(db.receive)()] == ["phone"]
    assert ids(db.receive()) == ["b"]


def test_channels_do_not_wait_for_each_other(db, url):
    def use_other_channels():
        with NewsDB(url, channel="other") as other, NewsProvider(url) as provider:
            other.subscribe("desk", ["*"])
            other.add("a", [])
            return ids(other.receive()), provider.publish(0, 0)

    with db.transaction():
        db.retract("a")
        assert in_background(use_other_channels)() == (["a"], {})


@pytest.mark.parametrize("name", ["desk", "phone", None])
def test_an_item_that_commits_late_is_not_missed(db, url, name):
    db.subscribe("phone", ["*"], limit="9/h")
    db.receive()
    with db.transaction():
        db.add("late", [])
        second = once_blocked(url, db.add, "next", [])
        assert in_background(db.receive, name)() == []
    second()
    assert sorted(ids(db.receive(name))) == sorted(["late", "next"] * (1 if name else 2))


def test_an_item_that_races_a_subscribe_goes_to_the_new_subscriber(db, url):
    with db.transaction():
        db.subscribe("new", ["*"])
        added = once_blocked(url, db.add, "raced", [])
    added()
    assert ids(db.receive("new")) == ["raced"]


def test_a_ranked_subscribe_that_races_an_item_gets_it(db, url):
    with db.transaction():
        db.add("raced", ["new/topic"])
        subscribed = once_blocked(url, lambda: db.subscribe("new", ["new/*"], limit="5/h"))
    subscribed()
    assert ids(db.receive("new")) == ["raced"]


@pytest.mark.parametrize("name", ["desk", "phone"])
def test_a_retraction_that_races_a_receive_names_the_receiver(db, url, name):
    with db.transaction():
        assert ids(db.receive(name, n=1)) == ["a"]
        retracted = once_blocked(url, db.retract, "a")
    assert retracted() == [name]


def test_a_revision_that_races_a_receive_is_not_missed(db, url):
    db.subscribe("picky", ["*"], min_score=5, limit="5/h")
    with db.transaction():
        assert db.receive("picky") == []
        revised = once_blocked(url, lambda: db.revise("a", score=9))
    assert revised() is True
    assert ids(db.receive("picky")) == ["a"]


@contextmanager
def database_default(url, setting, value):
    database = make_url(url).database
    ask(url, f"ALTER DATABASE {database} SET {setting} = '{value}'")
    try:
        yield
    finally:
        ask(url, f"ALTER DATABASE {database} RESET {setting}")


@pytest.mark.parametrize("level", ["repeatable read", "serializable"])
def test_a_limit_holds_whatever_the_servers_isolation_level(db, url, level):
    with database_default(url, "default_transaction_isolation", level), NewsDB(url) as strict:
        with strict.transaction():
            assert ids(strict.receive("phone")) == ["a"]
            second = once_blocked(url, strict.receive, "phone")
        assert second() == []


@pytest.mark.parametrize(("durability", "mode"), [("full", "on"), ("process", "off")])
def test_durability_holds_whatever_the_servers_commit_mode(url, durability, mode):
    with (
        database_default(url, "synchronous_commit", "off" if mode == "on" else "on"),
        NewsDB(url, durability=durability) as db,
        db.transaction() as connection,
    ):
        assert connection.scalar(text("SHOW synchronous_commit")) == mode


def test_a_deadlock_between_two_transactions_rolls_one_back_as_busy(db):
    both_hold_one = threading.Barrier(2)

    def acknowledge_for_both(number):
        names, id = ["desk", "phone"][:: 1 if number else -1], "ab"[number]
        try:
            with db.transaction():
                db.ack(names[0], [id])
                both_hold_one.wait(DEADLINE_S)
                db.ack(names[1], [id])
        except BusyError:
            return id

    [victim] = filter(None, in_threads(2, acknowledge_for_both))
    assert ids(db.receive("desk")) == [victim]


def test_a_single_call_that_loses_a_deadlock_runs_again(db, url):
    with psycopg.connect(url) as rival, psycopg.connect(url) as starter:
        rival.execute("SET deadlock_timeout = '1h'")
        rival.execute("SELECT FROM newsdb.subscriptions FOR UPDATE")
        starter.execute("LOCK TABLE newsdb.items")  # Holds the call between the channel and subscriptions.
        retracted = once_blocked(url, db.retract, "a")
        rival_won = once_blocked(
            url, rival.execute, "SELECT FROM newsdb.newsdb_channels FOR UPDATE", waiters=2
        )
        starter.rollback()
        rival_won()
    assert retracted() == []
    assert ids(db.receive("desk")) == ["b"]


def receive_a_day_ahead(url):
    true_time, true_time_ns, day = time.time, time.time_ns, 86_400
    time.time, time.time_ns = lambda: true_time() + day, lambda: true_time_ns() + day * 10**9
    with NewsDB(url) as db:
        db.add("c", ["FX"], score=-1)
        return ids(db.receive("desk")), ids(db.receive("phone")), db.items(n=1)[0].time


def test_a_host_whose_clock_is_a_day_ahead_takes_no_lease_and_no_allowance(db, url, start):
    assert ids(db.receive(lease="1h")) == ["a", "b", "a"]
    desk, phone, added_at = start(receive_a_day_ahead, url).result()
    assert (desk, phone) == (["c"], [])
    assert abs(added_at - datetime.now(UTC)) < timedelta(hours=1)
