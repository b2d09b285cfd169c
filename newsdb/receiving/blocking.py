"""Receiving over time: trying once, waiting for a delivery, and listening for ever."""

import logging
import math
import secrets
import time
from collections.abc import Callable, Generator, Hashable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

from newsdb.api import maintenance
from newsdb.errors import BusyError, DisconnectedError, InvalidInputError
from newsdb.receiving.delivery import Delivery
from newsdb.receiving.waiters import ThreadWaiter, Waiters, waiters_for
from newsdb.receiving.watcher import idle_seconds
from newsdb.repository import subscriptions
from newsdb.repository.channels import Scope
from newsdb.repository.delivery import readiness, round_robin, serve
from newsdb.repository.delivery.ranked.picking import UnfilledError
from newsdb.repository.delivery.serve import Served
from newsdb.repository.delivery.shares import Request
from newsdb.storage.store import Store
from newsdb.storage.transaction import Transaction, closed_error

_log = logging.getLogger("newsdb")

_FIRST_PAUSE_S, _LONGEST_PAUSE_S = 0.1, 5.0
_CHECK_FOR_CLOSE_S = 0.2
_LOCKED_RETRY_MS = 20

T = TypeVar("T")
LastWord = Callable[[], None] | None

#: What `listen` waits out. Any other error, such as a refused login, ends it.
PASSING_FAULTS = BusyError, DisconnectedError


class Call(NamedTuple):
    """The arguments of one `receive`."""

    subscriber: str | None
    n: int
    lease_ms: int
    wait_s: float


class Taken(NamedTuple):
    deliveries: list[Delivery]
    #: If there are none, how long until the clock alone may bring some.
    idle_s: float


class Outage:
    """The growing pauses between a listener's tries."""

    def __init__(self, store: Store) -> None:
        self._store, self._pause_s = store, _FIRST_PAUSE_S
        #: After a fault the next try must write: a read would be content with a server that is now a standby.
        self.has_begun = False

    def naps(self, error: Exception) -> Iterator[float]:
        """Log the fault, and yield the next pause in parts, so that `close()` can end it."""
        _log.warning("listen will try again in %g s: %s", self._pause_s, error)
        resume_at = time.monotonic() + self._pause_s
        self.has_begun, self._pause_s = True, min(2 * self._pause_s, _LONGEST_PAUSE_S)
        while not self._store.closed and (left_s := resume_at - time.monotonic()) > 0:
            yield min(left_s, _CHECK_FOR_CLOSE_S)


class Receiver:
    """Handles with equal `settings` have the same clock and patience, so one can keep watch for another."""

    def __init__(self, store: Store, scope: Scope, settings: Hashable) -> None:
        self.store, self._scope, self._settings = store, scope, settings
        self._round = round_robin.Round()

    def waiters(self) -> Waiters:
        # Holding it keeps what the watcher has seen from one call to the next.
        self._waiters = waiters_for(self.store, self._scope, self._settings)
        return self._waiters

    def receive(self, call: Call) -> list[Delivery]:
        """Up to `n` deliveries, waiting up to `wait_s` for the first. `close()` ends the wait."""
        if not call.wait_s:
            return self.take(call).deliveries
        if self.store.closed:
            raise closed_error()
        return self._wait(call, sure=False)

    def listen(self, subscriber: str | None, lease_ms: int) -> Generator[Delivery, None, None]:
        """Refuse an unknown subscriber now, and not at the first delivery."""
        if subscriber is not None:
            with suppress(*PASSING_FAULTS):  # The iterator waits these out.
                self.store.read(subscriptions.require, self._scope, subscriber)
        return self._deliveries(Call(subscriber, 1, lease_ms, math.inf))

    def _deliveries(self, call: Call) -> Generator[Delivery, None, None]:
        outage = Outage(self.store)
        while not self.store.closed:
            try:
                deliveries = self._wait(call, sure=outage.has_begun)
            except PASSING_FAULTS as error:
                for nap_s in outage.naps(error):
                    time.sleep(nap_s)
            else:
                outage = Outage(self.store)
                yield from deliveries

    def _wait(self, call: Call, *, sure: bool) -> list[Delivery]:
        self.refuse_to_wait_in_transaction()
        store, waiters, deadline = self.store, self.waiters(), time.monotonic() + call.wait_s
        waiter = ThreadWaiter(store, call.subscriber)
        waiter.sure = sure
        # Two layers, because Ctrl-C may strike inside the first `leave`, and others rely on this waiter.
        try:
            try:
                waiters.enter(waiter)
                while True:
                    deliveries, idle_s = self.take(call, sure=waiter.answer())
                    if deliveries or (left_s := deadline - time.monotonic()) <= 0:
                        break
                    waiter.found_nothing()
                    waiters.sleep(waiter, min(left_s, idle_s))
            finally:
                waiters.leave(waiter)
            waiters.stop_watching(store)
        except BaseException as error:
            waiters.leave(waiter)
            waiters.stop_watching(store, hang_up=True)  # The server may be past answering a goodbye.
            if isinstance(error, InvalidInputError) and store.closed:
                return []
            raise
        return deliveries

    def refuse_to_wait_in_transaction(self) -> None:
        if self.store.in_transaction():
            raise InvalidInputError(
                "cannot wait inside transaction() or with using: it would hold writers up"
            )

    def take(self, call: Call, *, sure: bool = False, last_word: LastWord = None) -> Taken:
        """Lease what is available now. Unless `sure`, look first, so that finding nothing is only a read.

        `last_word` is called just before the commit, and may raise to prevent it.
        """
        store, request = self.store, Request(call.n, call.lease_ms, token=secrets.randbits(47) + 1)
        if call.subscriber is None:
            served = self._serve_all(request, sure, last_word)
        else:
            served = self._serve_one(call.subscriber, request, sure, last_word)
        later, items = store.for_later() if served.shares else store, served.items
        deliveries = [
            Delivery(later, share.subscription, items[item], notice, attempts, request.token)
            for share in served.shares
            for item, notice, attempts in share.offers
        ]
        return Taken(deliveries, idle_seconds(served.idle_ms))

    def _serve_one(self, subscriber: str, request: Request, sure: bool, last_word: LastWord) -> Served:
        if not (sure or self.store.in_transaction()):
            outlook = self.store.look(readiness.look, self._scope, subscriber)
            if not outlook.worth_serving:
                return Served([], {}, False, outlook.idle_ms)
        work = partial(serve.receive, scope=self._scope, subscriber=subscriber, request=request)
        while (served := self._write(work, last_word)).is_unfinished:
            pass
        return served

    def _serve_all(self, request: Request, sure: bool, last_word: LastWord) -> Served:
        """Go on until a transaction leases something, or a whole round has found nothing."""
        store, round_, is_done = self.store, self._round, False
        joined = store.in_transaction()  # What may yet be rolled back must not move the round.
        while True:
            is_new = False
            if not (sure or round_.is_good_without_a_look()):
                round_, is_new, idle_ms = store.look(round_robin.line_up, self._scope, round_, request.n)
                self._round = self._round if joined else round_
                if not round_.has_next():
                    return Served([], {}, False, idle_ms)
                if is_new and is_done:  # Those that are still in line are locked, or have only just come.
                    return Served([], {}, False, _LOCKED_RETRY_MS)
            work = partial(
                round_robin.receive, scope=self._scope, round_=round_, request=request, is_new=is_new
            )
            served, round_ = self._write(work, last_word)
            self._round = self._round if joined else round_
            if served.shares:
                return served
            sure, is_done = False, (is_done or is_new) and not served.is_unfinished

    def _write(self, work: Callable[[Transaction], T], last_word: LastWord) -> T:
        def serve_and_ask(tx: Transaction) -> T:
            result = work(tx)
            if last_word:
                last_word()
            return result

        while True:
            try:
                return self.store.write(serve_and_ask)
            except UnfilledError as error:
                maintenance.fill_rankings(self.store, self._scope, *error.args)
