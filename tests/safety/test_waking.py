"""A waiter is woken by other processes' commits, and not by its own regular look."""

import asyncio
import gc
import threading
import time
from contextlib import closing
from itertools import count

import pytest

from newsdb import NewsDB
from newsdb.receiving import watcher
from tests.safety.relays import TripCounter, pgbouncer
from tests.safety.running import DEADLINE_S, eventually, in_background, sizes
from tests.safety.test_fork import fork
from tests.safety.test_good_guest import resources
from tests.safety.test_interrupts import sweep


@pytest.fixture(autouse=True)
def no_second_look(monkeypatch):
    monkeypatch.setattr(watcher, "TICK_S", 3600)


def add(target, id):
    with NewsDB(target) as db:
        db.add(id, [id])


def wake_each_in_turn(start, target):
    """The first waiter watches for all three, and hands that job on when it leaves."""
    with NewsDB(target) as db:
        waiters = {}
        for name in "abc":
            db.subscribe(name, [name])
            waiters[name] = in_background(lambda name=name: db.receive(name, wait="1h"))
            time.sleep(0.03)
        for name in "bac":
            start(add, target, name).result()
            assert [delivery.item.id for delivery in waiters[name]()] == [name]


def test_waiters_on_one_handle_are_each_woken(start, target):
    wake_each_in_turn(start, target)


@pytest.mark.postgresql
def test_waiters_are_woken_through_pgbouncer(start, url):
    with pgbouncer(url) as pooled:
        wake_each_in_turn(start, pooled)


@pytest.mark.parametrize("crowd", [0, 10], ids=["alone", "in a crowd"])
def test_waiters_with_a_handle_each_are_woken_as_the_watch_passes_among_them(start, target, crowd):
    handles, waiters = {name: NewsDB(target) for name in [*"abc", *map(str, range(crowd))]}, {}
    try:
        for name, db in handles.items():
            db.subscribe(name, [name])
            waiters[name] = in_background(lambda name=name, db=db: db.receive(name, wait="1h"))
            time.sleep(0.03)
        handles["a"].close()
        assert waiters["a"]() == []
        for name in "bc":
            start(add, target, name).result()
            assert [delivery.item.id for delivery in waiters[name]()] == [name]
    finally:
        for db in handles.values():
            db.close()


def test_tasks_of_several_event_loops_are_each_woken(start, any_target):
    with NewsDB(any_target) as db:
        waiters = {}
        for name in "abcdef":
            db.subscribe(name, [name])
            waiters[name] = in_background(asyncio.run, db.areceive(name, wait="1h"))
        for name in "fabcde":
            time.sleep(0.03)
            db.add(name, [name]) if any_target == ":memory:" else start(add, any_target, name).result()
            assert [delivery.item.id for delivery in waiters[name]()] == [name]


def interrupt_the_watcher(path, stride):
    watcher.TICK_S, numbers = 3600, count()
    with NewsDB(path, durability="process") as db:
        db.subscribe("idle", ["news"])

        def check(_):
            heard = in_background(lambda: db.receive("idle", wait="1h"))
            time.sleep(0.003)
            db.add(str(next(numbers)), ["news"])
            assert [delivery.ack() for delivery in heard()] == [True]

        return sweep(lambda _: db.receive("idle", wait="3ms"), check, stride)


@pytest.mark.parametrize("stride", sizes(7, soak=1))
def test_a_waiter_that_ctrl_c_strikes_leaves_the_watch_to_the_next(start, path, stride):
    assert start(interrupt_the_watcher, path, stride).result()


def fork_beside_a_waiting_task(target):
    with NewsDB(target) as db:
        db.subscribe("desk", ["desk"])
        db.subscribe("phone", ["phone"])
        heard = in_background(asyncio.run, db.areceive("desk", wait="1h"))
        time.sleep(0.05)

        def child():
            threading.Timer(0.1, db.add, ["a", ["desk", "phone"]]).start()
            return [delivery.item.id for delivery in asyncio.run(db.areceive("phone", wait="1h"))]

        return fork(child)(), [delivery.item.id for delivery in heard()]


def test_tasks_are_woken_on_both_sides_of_a_fork(start, target):
    assert start(fork_beside_a_waiting_task, target).result() == (["a"], ["a"])


def wait_and_leave(target, ending):
    async def wait(db):
        db.subscribe("desk", ["*"])
        await asyncio.gather(db.areceive("desk", wait="20ms"), db.areceive("nobody"), return_exceptions=True)

    NewsDB(target).close()
    gc.collect()
    before, db = resources(), NewsDB(target)
    asyncio.run(wait(db))
    if ending == "closed":
        db.close()
    else:
        del db
    eventually(lambda: threading.active_count() == before[1])
    gc.collect()  # asyncio leaves cycles around a task that raised.
    return before, resources()


@pytest.mark.parametrize("ending", ["closed", "dropped"])
def test_a_handle_that_tasks_waited_on_leaves_no_thread_or_descriptor(start, target, ending):
    before, after = start(wait_and_leave, target, ending).result()
    assert after == before


def test_a_task_whose_loop_has_stopped_keeps_nothing_from_the_next_waiter(path, monkeypatch):
    monkeypatch.setattr(watcher, "TICK_S", 0.05)
    with NewsDB(path) as db, asyncio.Runner() as stopped:
        for name in "abcdef":
            db.subscribe(name, [name])
            stopped.get_loop().create_task(db.areceive(name, wait="1h"))
        stopped.run(asyncio.sleep(0.1))
        heard = in_background(lambda: db.receive("a", wait=f"{2 * DEADLINE_S}s"))
        time.sleep(0.1)
        db.add("a", ["a"])
        assert [delivery.item.id for delivery in heard()] == ["a"]


@pytest.mark.postgresql
@pytest.mark.parametrize(("subscriber", "after_news"), [("desk", 1), (None, 2)])
def test_an_empty_receive_is_one_round_trip_or_two_after_news_for_nobody(url, subscriber, after_news):
    with closing(TripCounter(url)) as relay, NewsDB(relay.url) as db:
        db.subscribe("desk", ["desk"], limit="5/h")
        db.receive(subscriber)
        db.add("a", ["other"])
        trips = [relay.count(db.receive, subscriber) for _ in range(3)]
        assert trips == [(after_news, []), (1, []), (1, [])]
