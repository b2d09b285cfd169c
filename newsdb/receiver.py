"""Receiving over time: waiting for a delivery, and listening for ever."""

import logging
import secrets
import threading
import time
from collections.abc import AsyncGenerator, Generator
from contextlib import suppress
from typing import TYPE_CHECKING

from newsdb.delivery import Delivery
from newsdb.errors import BusyError, DisconnectedError, InvalidInputError, NewsDBError
from newsdb.repository import subscriptions
from newsdb.repository.channels import Scope
from newsdb.repository.delivery import round_robin, serve
from newsdb.repository.delivery.leases import Request
from newsdb.storage.store import Store
from newsdb.storage.transaction import Transaction

if TYPE_CHECKING:
    from concurrent.futures import Future

_log = logging.getLogger("newsdb")

# A waiter looks again this often even if nothing woke it: clocks step, and writers die before they announce.
_LONGEST_SLEEP_S = 1.0
_FIRST_PAUSE_S, _LONGEST_PAUSE_S = 0.1, 5.0


_NEVER = threading.Event()


class _StoppedError(Exception):
    """Ends a wait, and rolls back whatever it was about to lease."""


class Receiver:
    def __init__(self, store: Store, scope: Scope) -> None:
        self._store, self._scope = store, scope
        self._round = round_robin.Round()

    def receive(
        self, subscriber: str | None, n: int, lease_ms: int, wait_s: float, stop: threading.Event = _NEVER
    ) -> list[Delivery]:
        """Up to `n` deliveries, waiting up to `wait_s` for the first. `close()` ends the wait."""
        if wait_s:
            self._refuse_to_wait_in_transaction()
        changes, deadline = self._store.changes, time.monotonic() + wait_s
        seen = changes.count
        deliveries, idle_s = self._take(subscriber, n, lease_ms, stop)
        if deliveries or not wait_s:
            return deliveries
        try:
            with changes.waiter():
                while not deliveries and (left_s := deadline - time.monotonic()) > 0:
                    changes.wait(seen, min(left_s, idle_s))
                    seen = changes.count
                    deliveries, idle_s = self._take(subscriber, n, lease_ms, stop)
        except InvalidInputError:
            if not self._store.closed:
                raise
        return deliveries

    def _refuse_to_wait_in_transaction(self) -> None:
        if self._store.in_transaction():
            raise InvalidInputError("cannot wait inside transaction(): no other writer could add anything")

    def _take(
        self, subscriber: str | None, n: int, lease_ms: int, stop: threading.Event
    ) -> tuple[list[Delivery], float]:
        """What is available now, and how long a waiter may sleep if that is nothing."""
        store, token = self._store, secrets.randbits(47) + 1
        served, place = store.write(self._serve, subscriber, Request(n, lease_ms, token), stop)
        if place and not store.in_transaction():  # What may yet be rolled back must not count as served.
            self._round = place
        deliveries = [
            Delivery(store, batch.subscription, offer, token)
            for batch in served.batches
            for offer in batch.offers
        ]
        idle_s = _LONGEST_SLEEP_S if served.idle_ms is None else served.idle_ms / 1000
        return deliveries, min(max(idle_s, 0.001), _LONGEST_SLEEP_S)

    def _serve(
        self, tx: Transaction, subscriber: str | None, request: Request, stop: threading.Event
    ) -> tuple[serve.Served, round_robin.Round | None]:
        if subscriber is None:
            served, place = round_robin.receive(tx, self._scope, self._round, request)
        else:
            served, place = serve.receive(tx, self._scope, subscriber, request), None
        if stop.is_set():
            raise _StoppedError
        return served, place

    def _next(self, subscriber: str | None, lease_ms: int, stop: threading.Event) -> Delivery | None:
        """Wait for one delivery. None means that the handle was closed, or `stop` set.

        Outages and busy spells are waited out. Any other error, such as a refused login, is raised.
        """
        pause_s = _FIRST_PAUSE_S
        while not (self._store.closed or stop.is_set()):
            try:
                for delivery in self.receive(subscriber, 1, lease_ms, float("inf"), stop):
                    return delivery
            except _StoppedError:
                break
            except (BusyError, DisconnectedError) as error:
                _log.warning("listen will try again in %g s: %s", pause_s, error)
                resume_at = time.monotonic() + pause_s
                while time.monotonic() < resume_at and not (self._store.closed or stop.wait(0.05)):
                    pass
                pause_s = min(2 * pause_s, _LONGEST_PAUSE_S)
            except InvalidInputError:
                if not self._store.closed:
                    raise
        return None

    def listen(self, subscriber: str | None, lease_ms: int) -> Generator[Delivery, None, None]:
        """Refuse an unknown subscriber now, and not at the first delivery."""
        if subscriber is not None:
            with suppress(BusyError, DisconnectedError):  # The iterator waits these out.
                self._store.read(subscriptions.require, self._scope, subscriber)
        return self._deliveries(subscriber, lease_ms)

    def _deliveries(self, subscriber: str | None, lease_ms: int) -> Generator[Delivery, None, None]:
        while delivery := self._next(subscriber, lease_ms, _NEVER):
            yield delivery

    async def alisten(self, subscriber: str | None, lease_ms: int) -> AsyncGenerator[Delivery, None]:
        import asyncio
        from concurrent.futures import ThreadPoolExecutor

        # Its own thread: a long wait must not use up the loop's shared ones.
        thread, stop = ThreadPoolExecutor(1, "newsdb-alisten"), threading.Event()
        unclaimed: Future[Delivery | None] | None = None
        try:
            while True:
                self._refuse_to_wait_in_transaction()
                unclaimed = thread.submit(self._next, subscriber, lease_ms, stop)
                delivery = await asyncio.wrap_future(unclaimed)
                unclaimed = None
                if delivery is None:
                    return
                yield delivery
        finally:
            stop.set()
            if unclaimed:
                self._store.changes.announce()
                with suppress(RuntimeError):  # The interpreter is exiting, and the lease will run out.
                    thread.submit(self._give_back, unclaimed)
            thread.shutdown(wait=False)

    def _give_back(self, unclaimed: "Future[Delivery | None]") -> None:
        """Undo a lease that was taken just as its task was cancelled."""
        if not unclaimed.cancelled():
            with suppress(NewsDBError):
                if delivery := unclaimed.result():
                    delivery.release()
