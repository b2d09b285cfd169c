"""`receive(wait=...)`, `listen` and `alisten` block until there is something, and no longer."""

import asyncio
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from itertools import islice

import pytest

from newsdb import NewsDB, NotFoundError
from tests.behaviour.helpers import add, ids, one, status, take

#: Only a failing test waits this long. The waiters' own limit is longer, so it cannot be what wakes them.
PATIENCE_SECONDS = 20
LONG_WAIT = "60s"


class Waiter:
    """A handle of its own, whose calls run on another thread."""

    def __init__(self, target, clock):
        self.clock, self.has_looked = clock, threading.Event()
        self.db = NewsDB(target, clock=self.read_clock)
        self.thread = ThreadPoolExecutor(1)

    def read_clock(self):
        now = self.clock()
        self.has_looked.set()
        return now

    def start(self, call):
        """Return once the call has taken its first look at the database."""
        self.has_looked.clear()
        self.future = self.thread.submit(call)
        assert self.has_looked.wait(PATIENCE_SECONDS)

    def start_receiving(self, subscriber="desk"):
        self.start(lambda: self.db.receive(subscriber, wait=LONG_WAIT))

    def result(self):
        return self.future.result(PATIENCE_SECONDS)


@pytest.fixture
def waiter(db, target, clock):
    db.subscribe("desk", ["news"])
    waiter = Waiter(target, clock)
    with waiter.thread, waiter.db:
        yield waiter


@pytest.fixture(params=["desk", None], ids=["for one", "for all"])
def subscriber(request):
    return request.param


class TestReceive:
    def test_it_does_not_wait_to_fill_a_batch(self, db, waiter):
        add(db, a=1)
        waiter.start_receiving()
        assert ids(waiter.result()) == ["a"]

    @pytest.mark.parametrize("wait", ["0s", "1ms"])
    def test_it_gives_up_in_real_time_even_if_the_clock_stands(self, waiter, wait):
        waiter.start(lambda: waiter.db.receive("desk", wait=wait))
        assert waiter.result() == []

    @pytest.mark.parametrize("limit", [None, "9/h"])
    def test_it_wakes_for_a_match_added_through_another_handle(self, db, waiter, subscriber, limit):
        db.subscribe("desk", ["news"], limit=limit)
        waiter.start_receiving(subscriber)
        db.add("no match", ["sport"])
        add(db, a=1)
        assert ids(waiter.result()) == ["a"]

    def test_it_wakes_for_an_item_added_through_its_own_handle(self, waiter):
        waiter.start_receiving()
        add(waiter.db, a=1)
        assert ids(waiter.result()) == ["a"]

    def test_it_wakes_for_an_item_added_by_another_process(self, waiter, target, clock):
        program = (
            "import datetime, sys, newsdb\n"
            "with newsdb.NewsDB(sys.argv[1]) as db:\n"
            "    db.add('a', ['news'], time=datetime.datetime.fromisoformat(sys.argv[2]))"
        )
        waiter.start_receiving()
        subprocess.run([sys.executable, "-c", program, target, clock.now.isoformat()], check=True)
        assert ids(waiter.result()) == ["a"]

    def test_it_wakes_when_a_lease_ends(self, db, waiter, clock, subscriber):
        add(db, a=1)
        one(db, lease="20ms")
        waiter.start_receiving(subscriber)
        clock.advance(milliseconds=20)
        assert [delivery.attempt for delivery in waiter.result()] == [2]

    @pytest.mark.parametrize("limit", [None, "9/h"])
    def test_it_wakes_when_an_embargo_ends(self, db, waiter, clock, subscriber, limit):
        db.subscribe("desk", ["news"], limit=limit)
        db.add("a", ["news"], time=clock.now + timedelta(milliseconds=20))
        waiter.start_receiving(subscriber)
        clock.advance(milliseconds=20)
        assert ids(waiter.result()) == ["a"]

    def test_it_wakes_when_a_rate_window_ends(self, db, waiter, clock, subscriber):
        db.subscribe("desk", ["news"], limit="1/20ms")
        add(db, a=2, b=1)
        take(db)
        waiter.start_receiving(subscriber)
        clock.advance(milliseconds=20)
        assert ids(waiter.result()) == ["b"]

    def test_it_wakes_when_an_expiry_frees_a_place(self, db, waiter, clock, subscriber):
        db.subscribe("desk", ["news"], max_pending=1, max_age="20ms")
        add(db, a=1)
        one(db).retry("1h")
        clock.advance(milliseconds=10)
        add(db, b=1)
        waiter.start_receiving(subscriber)
        clock.advance(milliseconds=11)
        assert ids(waiter.result()) == ["b"]

    def test_it_wakes_when_an_ack_frees_a_place(self, db, waiter, subscriber):
        db.subscribe("desk", ["news"], max_pending=1, max_age="1h")
        add(db, a=2, b=1)
        delivery = one(db)
        waiter.start_receiving(subscriber)
        delivery.ack()
        assert ids(waiter.result()) == ["b"]

    def test_it_raises_when_its_subscriber_is_removed(self, db, waiter):
        waiter.start_receiving()
        db.unsubscribe("desk")
        with pytest.raises(NotFoundError, match="desk"):
            waiter.result()


class TestListen:
    def test_it_leases_one_delivery_at_a_time_and_only_when_asked(self, db):
        db.subscribe("desk", ["*"], limit="9/h")
        add(db, a=2, b=1)
        stream = db.listen("desk")
        assert status(db).leased == 0
        assert next(stream).item.id == "a"
        assert status(db).leased == 1
        add(db, scoop=9)
        assert next(stream).item.id == "scoop"

    def test_it_drains_a_backlog_without_waiting_for_news(self, db, waiter, subscriber):
        backlog = {f"n{n}": 0 for n in range(120)}
        add(db, **backlog)
        waiter.start(lambda: ids(islice(waiter.db.listen(subscriber), len(backlog))))
        assert waiter.result() == list(backlog)

    def test_it_uses_the_lease_that_it_was_given(self, db, clock):
        db.subscribe("desk", ["*"])
        add(db, a=1)
        next(db.listen("desk", lease="5s"))
        clock.advance(seconds=5)
        assert one(db).attempt == 2

    def test_it_serves_a_subscriber_that_joins_later(self, db, waiter):
        waiter.start(lambda: next(waiter.db.listen()))
        db.subscribe("newcomer", ["sport"])
        db.add("a", ["sport"])
        assert waiter.result().subscriber == "newcomer"

    def test_it_ends_when_another_thread_closes_the_handle(self, waiter, subscriber):
        waiter.start(lambda: list(waiter.db.listen(subscriber)))
        waiter.db.close()
        assert waiter.result() == []

    def test_it_ends_when_its_own_loop_closes_the_handle(self, db):
        db.subscribe("desk", ["*"])
        add(db, a=1, b=1)
        stream = db.listen("desk")
        next(stream)
        db.close()
        assert list(stream) == []


class TestAlisten:
    @staticmethod
    def run(coroutine):
        return asyncio.run(asyncio.wait_for(coroutine, PATIENCE_SECONDS))

    @staticmethod
    async def start_waiting(waiter, stream):
        """Ask for a delivery. That this returns at all shows that the wait does not block the loop."""
        waiter.has_looked.clear()
        task = asyncio.ensure_future(anext(stream, None))
        assert await asyncio.to_thread(waiter.has_looked.wait, PATIENCE_SECONDS)
        return task

    def test_it_waits_without_blocking_the_loop_and_leases_one_at_a_time(self, db, waiter):
        async def consume():
            task = await self.start_waiting(waiter, waiter.db.alisten("desk"))
            add(db, a=1, b=1)
            return await task

        assert self.run(consume()).item.id == "a"
        assert take(db) == ["b"]

    def test_it_ends_on_close(self, waiter):
        async def consume():
            task = await self.start_waiting(waiter, waiter.db.alisten())
            await asyncio.to_thread(waiter.db.close)
            return await task

        assert self.run(consume()) is None

    def test_once_cancelled_it_takes_nothing_more(self, db, waiter):
        async def consume():
            task = await self.start_waiting(waiter, waiter.db.alisten("desk"))
            task.cancel()
            await asyncio.wait([task])
            return task

        assert self.run(consume()).cancelled()
        add(db, a=1)
        assert one(db).attempt == 1

    def test_a_delivery_taken_as_it_is_cancelled_goes_back_and_costs_no_attempt(self, db, waiter, clock):
        cancelled = threading.Event()

        def stalled_clock():
            waiter.has_looked.set()
            cancelled.wait(PATIENCE_SECONDS)
            return clock()

        async def consume():
            task = await self.start_waiting(waiter, waiter.db.alisten("desk"))
            task.cancel()
            asyncio.get_running_loop().call_soon(cancelled.set)
            await asyncio.wait([task])

        add(db, a=1)
        waiter.clock = stalled_clock
        self.run(consume())
        assert one(db, wait=timedelta(seconds=PATIENCE_SECONDS)).attempt == 1

    def test_an_unknown_subscriber_is_an_error(self, db):
        async def consume():
            return await anext(db.alisten("nobody"))

        with pytest.raises(NotFoundError, match="nobody"):
            self.run(consume())
