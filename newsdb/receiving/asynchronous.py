"""Receiving in an event loop. A task sleeps among the `Waiters`, and borrows a thread only for each try."""

import asyncio
import logging
import math
from collections.abc import AsyncGenerator
from concurrent.futures import Future
from contextlib import suppress
from functools import partial

from newsdb.errors import InvalidInputError, NewsDBError
from newsdb.receiving.blocking import Outage, Receiver
from newsdb.receiving.delivery import Delivery
from newsdb.receiving.taking import Call, Taken
from newsdb.receiving.threads import Threads, run_before_exit
from newsdb.receiving.waiters import Waiter
from newsdb.receiving.watcher import Whom
from newsdb.repository.delivery import leases
from newsdb.storage.store import Store
from newsdb.storage.transaction import closed_error
from newsdb.values.outages import PASSING_FAULTS

_log = logging.getLogger("newsdb")

# A cancelled call waits this long for its leases to go back. After that they go back without it.
_GIVE_BACK_WAIT_S = 2.0


class AsyncReceiver:
    def __init__(self, receiver: Receiver) -> None:
        self._receiver, self._store = receiver, receiver.store

    async def receive(self, call: Call) -> list[Delivery]:
        """`Receiver.receive` for a task."""
        if self._store.closed:
            raise closed_error()
        if call.wait_s:
            return await self._wait(call, sure=False)
        if self._store.in_transaction():
            raise InvalidInputError("areceive cannot join transaction() or using; call receive there")
        waiter = _TaskWaiter(self._store, call)
        return (await _Try(self._receiver, call, waiter).run(self._receiver.waiters().threads)).deliveries

    async def listen(self, whom: Whom, lease_ms: int | None) -> AsyncGenerator[Delivery, None]:
        """`Receiver.listen` for a task."""
        call, outage = Call(whom, 1, lease_ms, math.inf), Outage(self._store)
        while not self._store.closed:
            try:
                deliveries = await self._wait(call, sure=outage.has_begun)
            except PASSING_FAULTS as error:
                for nap_s in outage.naps(error):
                    await asyncio.sleep(nap_s)
            else:
                outage = Outage(self._store)
                for delivery in deliveries:
                    yield delivery

    async def _wait(self, call: Call, *, sure: bool) -> list[Delivery]:
        self._receiver.refuse_to_wait_in_transaction()
        waiters, waiter = self._receiver.waiters(), _TaskWaiter(self._store, call, sure=sure)
        try:
            waiters.enter(waiter)
            while sleep_s := waiter.sleep_after(
                taken := await _Try(self._receiver, call, waiter).run(waiters.threads)
            ):
                waiters.watch_for(waiter)
                await waiter.sleep(sleep_s)
            return taken.deliveries
        except InvalidInputError:
            if not self._store.closed:
                raise
        finally:
            waiters.leave(waiter)
        return []


class _TaskWaiter(Waiter):
    def __init__(self, store: Store, call: Call, *, sure: bool = False) -> None:
        super().__init__(store, call.whom, call.wait_s, sure=sure)
        self._loop = asyncio.get_running_loop()
        #: Ends the sleep, if it is asleep.
        self._alarm: asyncio.Event | None = None

    def wake(self) -> None:
        if alarm := self._alarm:
            with suppress(RuntimeError):  # The loop is closed.
                self._loop.call_soon_threadsafe(alarm.set)

    def is_abandoned(self) -> bool:
        return self._loop.is_closed()

    async def sleep(self, seconds: float) -> None:
        """Return when it is rung, its handle is closed, or the time is up."""
        alarm = self._alarm = asyncio.Event()
        timer = None if seconds == math.inf else self._loop.call_later(seconds, alarm.set)
        try:
            if not (self.rung or self.store.closed):
                await alarm.wait()
        finally:
            self._alarm = None
            if timer:
                timer.cancel()


class _CalledOffError(Exception):
    """Rolls back what a cancelled task was about to lease."""


class _Try:
    """One try, on another thread. If its task is cancelled, it is rolled back or else given back."""

    def __init__(self, receiver: Receiver, call: Call, waiter: Waiter) -> None:
        self._receiver, self._call, self._waiter = receiver, call, waiter
        # Each side sets its own flag and then reads the other's, so at least one of them sees both.
        self._cancelled = self._committing = False

    async def run(self, threads: Threads) -> Taken:
        taking = threads.submit(self._take)
        try:
            return await asyncio.wrap_future(taking)
        except BaseException as error:
            self._cancelled = True
            if self._committing and not (taking.done() and taking.exception()):
                giving_back = run_before_exit(partial(_give_back, self._receiver.store, taking))
                if isinstance(error, asyncio.CancelledError):
                    await asyncio.wait([asyncio.wrap_future(giving_back)], timeout=_GIVE_BACK_WAIT_S)
            raise
        finally:
            del taking  # An error's traceback holds this frame, and would make a cycle that holds the handle.

    def _take(self) -> Taken:
        return self._receiver.take(self._call, sure=self._waiter.answer(), last_word=self._last_word)

    def _last_word(self) -> None:
        self._committing = True
        if self._cancelled:
            raise _CalledOffError


def _give_back(store: Store, taking: Future[Taken]) -> None:
    """Undo, in one commit, the leases that were taken just as their task was cancelled."""
    if not taking.exception() and (deliveries := taking.result().deliveries):
        try:
            store.write_even_if_closed(leases.release_unseen, [delivery._lease for delivery in deliveries])
        except NewsDBError as error:
            _log.warning("a cancelled call's deliveries will come back when their lease ends: %s", error)
