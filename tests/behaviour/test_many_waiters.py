"""A crowd of waiters is woken as surely as one, and costs nothing while it has nothing to get."""

import asyncio
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from types import SimpleNamespace

import pytest

from newsdb import InvalidInputError, NewsDB, NewsProvider, NotFoundError
from newsdb.receiving import watcher
from newsdb.repository.delivery import readiness
from newsdb.storage.store import Store
from tests.behaviour.helpers import add, ids, one, take
from tests.behaviour.test_waiting import LONG_WAIT, PATIENCE_SECONDS
from tests.support import sqlite_only


@pytest.fixture
def calls(monkeypatch):
    """Counts every handle's transactions by kind, and by the name of their work."""
    made = []

    def counting(kind):
        method = getattr(Store, kind)

        def call(store, work, /, *arguments, **options):
            try:
                return method(store, work, *arguments, **options)
            finally:
                made.extend(
                    [kind.removesuffix("_without_savepoint"), f"{getattr(work, 'func', work).__name__}()"]
                )

        return call

    def noting(function):
        return lambda *arguments, **options: (
            made.append(f"{function.__name__}()") or function(*arguments, **options)
        )

    for kind in "write", "write_without_savepoint", "read", "look":
        monkeypatch.setattr(Store, kind, counting(kind))
    for name in "scan", "missing":
        monkeypatch.setattr(readiness, name, noting(getattr(readiness, name)))

    def since_last_asked():
        counted = Counter(taken := made[:])
        del made[: len(taken)]
        return counted

    return since_last_asked


@pytest.fixture
def quick_ticks(monkeypatch):
    monkeypatch.setattr(watcher, "TICK_S", 0.02)


def subscribe_crowd(db, size, **rule):
    names = [f"idle{n}" for n in range(size)]
    with db.transaction():
        for name in names:
            db.subscribe(name, [name, "all"], **rule)
    return names


async def until_asleep(db, size):
    """Wait until that many tasks have found nothing."""
    while len(db._receiver.waiters()._tasks) < size:
        await asyncio.sleep(0.005)


def run(coroutine):
    return asyncio.run(asyncio.wait_for(coroutine, 3 * PATIENCE_SECONDS))


@pytest.mark.parametrize("subscriber", ["desk", None])
@pytest.mark.parametrize("limit", [None, "1/h"])
class TestAnEmptyReceive:
    @pytest.fixture(autouse=True)
    def drained(self, db, subscriber, limit):
        db.subscribe("desk", ["news"], limit=limit)
        add(db, a=1)
        assert take(db) == ["a"]
        assert db.receive(subscriber) == []

    def test_it_is_one_look(self, db, calls, subscriber):
        calls()
        assert db.receive(subscriber) == []
        counted = calls()
        assert (counted["look"], counted["read"], counted["write"]) == (1, 0, 0)

    def test_news_for_nobody_does_not_make_it_write(self, db, calls, subscriber):
        db.add("b", ["sport"])
        calls()
        assert db.receive(subscriber) == []
        assert calls()["write"] == 0

    def test_it_does_not_wait_for_a_writer(self, db, opened, subscriber):
        hasty = opened(NewsDB, timeout="0s")
        with db.transaction(), ThreadPoolExecutor(1) as thread:
            db.subscribe("desk", ["other"])
            assert thread.submit(hasty.receive, subscriber).result() == []


def test_receiving_for_all_from_another_classs_channel_is_still_refused(db, opened):
    opened(NewsProvider, channel="default").add_subscription(1, 0, 1, ["tech"])
    with pytest.raises(InvalidInputError, match="belongs to NewsProvider"):
        db.receive()


class TestWhatACrowdCosts:
    @pytest.mark.parametrize("limit", [None, "9/h"])
    def test_only_the_task_with_something_to_get_is_woken(self, db, calls, limit):
        names = subscribe_crowd(db, 100, limit=limit)

        async def main():
            tasks = {name: asyncio.create_task(db.areceive(name, wait=LONG_WAIT)) for name in names}
            await until_asleep(db, len(names))
            await asyncio.sleep(0.1)
            calls()
            for n in range(10):
                await asyncio.to_thread(db.add, f"n{n}", ["nobody's"])
            await asyncio.to_thread(db.add, "a", ["idle7"])
            return await tasks["idle7"], calls()

        deliveries, counted = run(main())
        assert ids(deliveries) == ["a"]
        assert (counted["serve_and_ask()"], counted["write"]) == (1, 12)
        assert counted["look"] < 20

    @pytest.mark.parametrize("handles", [1, 12])
    def test_only_the_thread_with_something_to_get_is_woken(self, db, opened, calls, handles):
        names, own = subscribe_crowd(db, 12), [opened(NewsDB) for _ in range(handles)]
        with ThreadPoolExecutor(len(names)) as threads:
            try:
                heard = [threads.submit(next, own[n % handles].listen(names[n]), None) for n in range(12)]
                while len(db._receiver.waiters()._sleepers) < len(names):
                    time.sleep(0.005)
                calls()
                db.add("a", ["idle7"])
                assert heard[7].result(PATIENCE_SECONDS).item.id == "a"
                counted = calls()
            finally:
                for handle in own:
                    handle.close()
        assert counted["serve_and_ask()"] == 1
        assert counted["look"] + counted["read"] < len(names)

    @pytest.mark.usefixtures("quick_ticks")
    def test_calls_that_come_and_go_neither_write_nor_scan(self, db, calls):
        names = subscribe_crowd(db, 20)
        db.subscribe("absent", ["news"])
        add(db, unread=1)

        async def ask(name, times):
            return [await db.areceive(name, wait="20ms") for _ in range(times)]

        async def main():
            staying = [asyncio.create_task(db.areceive(name, wait=LONG_WAIT)) for name in names[10:]]
            await until_asleep(db, len(staying))
            await asyncio.sleep(0.3)
            calls()
            assert await asyncio.gather(*(ask(name, 10) for name in names[:10])) == [[[]] * 10] * 10
            return calls()

        counted = run(main())
        assert counted["_scan()"] > 0
        assert (counted["write"], counted["scan()"], counted["missing()"]) == (0, 0, 0)

    @sqlite_only
    def test_a_broadcast_to_2000_tasks_takes_few_threads_and_one_lease_each(self, opened, calls):
        db = opened(NewsDB, durability="process")
        names, threads_before = subscribe_crowd(db, 2000), threading.active_count()

        async def hear(name):
            return (await anext(db.alisten(name))).item.id, threading.active_count()

        async def main():
            tasks = [asyncio.create_task(hear(name)) for name in names]
            await until_asleep(db, len(names))
            db.add("a", ["all"])
            return await asyncio.gather(*tasks)

        heard, threads = zip(*run(main()), strict=True)
        assert heard == ("a",) * 2000
        assert max(threads) - threads_before < 20
        assert calls()["serve_and_ask()"] == 2000

    def test_a_lone_waiter_mistakes_no_commit_for_its_own_news(self, db, calls):
        db.subscribe("desk", ["news"])
        add(db, a=1)

        async def main():
            assert ids(await db.areceive("desk", wait=LONG_WAIT)) == ["a"]
            task = asyncio.create_task(db.areceive("desk", wait=LONG_WAIT))
            await until_asleep(db, 1)
            calls()
            for n in range(10):
                await asyncio.sleep(0.01)
                db.add(f"n{n}", ["sport"])
            add(db, b=1)
            return await task

        assert ids(run(main())) == ["b"]
        assert calls()["serve_and_ask()"] == 1

    def test_one_item_does_not_wake_all_of_a_subscribers_waiters(self, db, calls):
        db.subscribe("desk", ["news"])

        async def main():
            tasks = [asyncio.create_task(db.areceive("desk", wait=LONG_WAIT)) for _ in range(100)]
            await until_asleep(db, len(tasks))
            calls()
            add(db, a=1)
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            await asyncio.sleep(0.05)
            return calls()

        counted = run(main())
        assert counted["look"] + counted["write"] < 50


class TestTheWatchersRests:
    """The clocks are the test's own, and move only by what it says that a survey costs."""

    @pytest.fixture
    def survey(self, db, monkeypatch):
        """Makes a survey as soon as the last rest is over, and gives the length of the next."""
        db.subscribe("desk", ["news"])
        clocks = SimpleNamespace(now_s=1000.0, used_s=0.0)
        readers = SimpleNamespace(monotonic=lambda: clocks.now_s, thread_time=lambda: clocks.used_s)
        monkeypatch.setattr(watcher, "time", readers)
        watching = watcher.Watcher(db._scope)

        def survey(cost_s):
            def look(*arguments):
                clocks.now_s, clocks.used_s = clocks.now_s + cost_s, clocks.used_s + cost_s
                return db._store.look(*arguments)

            clocks.now_s = max(clocks.now_s, watching.rests_until)
            watching.survey(SimpleNamespace(look=look, changes=db._store.changes), ["desk"])
            return max(0, watching.rests_until - clocks.now_s)

        return survey

    def test_surveys_that_compile_their_statements_keep_no_news_waiting(self, survey):
        assert [survey(cost_s) for cost_s in (0.015, 0.03, 0.02, 0.001)] == [0, 0, 0, 0]

    def test_surveys_that_never_stop_are_held_to_a_small_share_of_a_core(self, survey):
        rests_s = [survey(0.002) for _ in range(1000)]
        assert 2 / (2 + sum(rests_s)) < 0.06


@pytest.fixture(params=["desk", None], ids=["for one", "for all"])
def subscriber(request):
    return request.param


class TestInACrowd:
    """Each change comes after the waiter's own look, so only the watcher can see it."""

    @pytest.fixture
    def after(self, db, opened):
        """Gives what waiters among ten others receive once a change has been made."""
        db.subscribe("desk", ["news"])
        names, own = subscribe_crowd(db, 10), opened(NewsDB)

        async def main(change, subscriber, waiters):
            tasks = [
                asyncio.create_task(own.areceive(name, n=1, wait="1h"))
                for name in [subscriber] * waiters + names
            ]
            await until_asleep(own, len(tasks))
            await asyncio.sleep(0.03)
            change()
            return [delivery for task in tasks[:waiters] for delivery in await task]

        return lambda change, subscriber="desk", waiters=1: run(main(change, subscriber, waiters))

    @pytest.mark.parametrize("limit", [None, "9/h"])
    def test_several_waiters_share_a_batch(self, db, after, subscriber, limit):
        db.subscribe("desk", ["news"], limit=limit)
        assert sorted(ids(after(lambda: add(db, a=1, b=1, c=1), subscriber, waiters=3))) == ["a", "b", "c"]

    @pytest.mark.usefixtures("quick_ticks")
    def test_a_waiter_wakes_when_the_clock_is_moved_past_a_lease(self, db, after, clock, subscriber):
        add(db, a=1)
        one(db, lease="2h")
        assert ids(after(lambda: clock.advance(hours=2), subscriber)) == ["a"]

    def test_a_waiter_wakes_when_an_embargo_that_began_during_its_wait_ends(self, db, after, clock):
        def embargo_and_lift():
            db.add("a", ["news"], time=clock.now + timedelta(hours=2))
            threading.Timer(0.1, clock.advance, kwargs={"hours": 2}).start()

        assert ids(after(embargo_and_lift)) == ["a"]

    def test_a_waiter_wakes_when_a_delivery_is_released(self, db, after, subscriber):
        add(db, a=1)
        assert ids(after(one(db, lease="2h").release, subscriber)) == ["a"]

    @pytest.mark.usefixtures("quick_ticks")
    def test_a_waiter_raises_when_its_subscriber_is_removed_though_another_joins(self, db, after):
        def replace():
            db.unsubscribe("desk")
            db.subscribe("newcomer", [])
            db.prune("0s")

        with pytest.raises(NotFoundError, match="desk"):
            after(replace)
