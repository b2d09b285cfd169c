"""Receiving on the caller's thread: waiting for a delivery, and listening for ever."""

import logging
import math
import time
from collections.abc import Generator, Hashable, Iterator
from contextlib import suppress
from itertools import count

from newsdb.errors import InvalidInputError
from newsdb.receiving.delivery import Delivery
from newsdb.receiving.taking import Call, Taker
from newsdb.receiving.waiters import ThreadWaiter, Waiters, waiters_for
from newsdb.receiving.watcher import Whom
from newsdb.repository import subscriptions
from newsdb.repository.channels import Scope
from newsdb.storage.store import Store
from newsdb.storage.transaction import closed_error
from newsdb.values.outages import PASSING_FAULTS, pause_s

_log = logging.getLogger("newsdb")

_CHECK_FOR_CLOSE_S = 0.2


class Outage:
    """The growing pauses between a listener's tries."""

    def __init__(self, store: Store) -> None:
        self._store, self._pauses = store, map(pause_s, count())
        #: After a fault the next try must write: a read would be content with a server that is now a standby.
        self.has_begun = False

    def naps(self, error: Exception) -> Iterator[float]:
        """Log the fault, and yield the next pause in parts, so that `close()` can end it."""
        _log.warning("listen will try again in %g s: %s", length_s := next(self._pauses), error)
        self.has_begun, resume_at = True, time.monotonic() + length_s
        while not self._store.closed and (left_s := resume_at - time.monotonic()) > 0:
            yield min(left_s, _CHECK_FOR_CLOSE_S)


class Receiver:
    """Handles with equal `settings` have the same clock and patience, so one can keep watch for another."""

    def __init__(self, store: Store, scope: Scope, settings: Hashable) -> None:
        self.store, self._scope, self._settings = store, scope, settings
        self.take = Taker(store, scope).take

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

    def listen(self, whom: Whom, lease_ms: int | None) -> Generator[Delivery, None, None]:
        """Refuse an unknown subscriber now, and not at the first delivery."""
        if isinstance(whom, str):
            with suppress(*PASSING_FAULTS):  # The iterator waits these out.
                self.store.read(subscriptions.require, self._scope, whom)
        return self._deliveries(Call(whom, 1, lease_ms, math.inf))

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
        store, waiters = self.store, self.waiters()
        waiter = ThreadWaiter(store, call.whom, call.wait_s, sure=sure)
        # Two layers, because Ctrl-C may strike inside the first `leave`, and others rely on this waiter.
        try:
            try:
                waiters.enter(waiter)
                while sleep_s := waiter.sleep_after(taken := self.take(call, sure=waiter.answer())):
                    waiters.sleep(waiter, sleep_s)
            finally:
                waiters.leave(waiter)
            waiters.stop_watching(store)
        except BaseException as error:
            waiters.leave(waiter)
            waiters.stop_watching(store, hang_up=True)  # The server may be past answering a goodbye.
            if isinstance(error, InvalidInputError) and store.closed:
                return []
            raise
        return taken.deliveries

    def refuse_to_wait_in_transaction(self) -> None:
        if self.store.in_transaction():
            raise InvalidInputError(
                "cannot wait inside transaction() or with using: it would hold writers up"
            )
