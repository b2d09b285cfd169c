"""Receiving over time: trying once, waiting for a delivery, and listening for ever."""

import logging
import math
import secrets
import time
from collections.abc import Callable, Generator, Hashable, Iterator
from contextlib import suppress
from typing import NamedTuple

from newsdb.delivery import Delivery
from newsdb.errors import BusyError, DisconnectedError, InvalidInputError
from newsdb.lobby import Lobby, ThreadWaiter, lobby_for
from newsdb.lookout import idle_seconds
from newsdb.repository import subscriptions
from newsdb.repository.channels import Scope
from newsdb.repository.delivery import overview, readiness, round_robin, serve
from newsdb.repository.delivery.leases import Request
from newsdb.repository.delivery.readiness import Outlook
from newsdb.storage.store import Store
from newsdb.storage.transaction import Transaction, closed_error

_log = logging.getLogger("newsdb")

_FIRST_PAUSE_S, _LONGEST_PAUSE_S = 0.1, 5.0
_CHECK_FOR_CLOSE_S = 0.2
_MOST_AWAKE = 10_000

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
        #: The subscribers whose last `receive` was full, which leaves them worth serving.
        self._awake: set[str | None] = set()

    def lobby(self) -> Lobby:
        # Holding it keeps what the lookout has seen from one call to the next.
        self._lobby = lobby_for(self.store, self._scope, self._settings)
        return self._lobby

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
        store, lobby, deadline = self.store, self.lobby(), time.monotonic() + call.wait_s
        waiter = ThreadWaiter(store, call.subscriber)
        waiter.sure = sure
        # Two layers, because Ctrl-C may strike inside the first `leave`, and others rely on this waiter.
        try:
            try:
                lobby.enter(waiter)
                while True:
                    deliveries, idle_s = self.take(call, sure=waiter.answer())
                    if deliveries or (left_s := deadline - time.monotonic()) <= 0:
                        lobby.may_guess |= bool(deliveries)
                        break
                    waiter.found_nothing()
                    lobby.sleep(waiter, min(left_s, idle_s))
            finally:
                lobby.leave(waiter)
            lobby.stop_watching(store)
        except BaseException as error:
            lobby.leave(waiter)
            lobby.stop_watching(store, hang_up=True)  # The server may be past answering a goodbye.
            if isinstance(error, InvalidInputError) and store.closed:
                return []
            raise
        return deliveries

    def refuse_to_wait_in_transaction(self) -> None:
        if self.store.in_transaction():
            raise InvalidInputError(
                "cannot wait inside transaction() or with using: it would hold writers up"
            )

    def take(self, call: Call, *, sure: bool = False, last_word: Callable[[], None] | None = None) -> Taken:
        """Lease what is available now. Unless `sure`, look first, so that finding nothing is only a read.

        `last_word` is called just before the commit, and may raise to prevent it.
        """
        store = self.store
        joined = store.in_transaction()  # What may yet be rolled back must not move the round.
        if not (sure or joined or call.subscriber in self._awake):
            outlook = self._look(call.subscriber)
            if not outlook.worth_serving:
                return Taken([], idle_seconds(outlook.idle_ms))
        token = secrets.randbits(47) + 1
        request = Request(call.n, call.lease_ms, token)
        self._awake.discard(call.subscriber)
        served, place = store.write(self._serve, call.subscriber, request, last_word)
        if call.subscriber and (served.idle_ms or 0) < 0 and len(self._awake) < _MOST_AWAKE:
            self._awake.add(call.subscriber)
        if place and not joined:
            self._round = place
        later = store.for_later()
        deliveries = [
            Delivery(later, batch.subscription, offer, token)
            for batch in served.batches
            for offer in batch.offers
        ]
        return Taken(deliveries, idle_seconds(served.idle_ms))

    def _look(self, subscriber: str | None) -> Outlook:
        if subscriber is not None:
            return self.store.look(readiness.look, self._scope, subscriber)
        round_ = self._round
        if round_.place < len(round_.line) or round_.missed:
            return Outlook(True, None)
        outlook, scanned = self.store.look(overview.look, self._scope, round_.scanned)
        if scanned > round_.scanned and self._round is round_:  # Another thread may have got further.
            self._round = round_._replace(scanned=scanned)
        return outlook

    def _serve(
        self, tx: Transaction, subscriber: str | None, request: Request, last_word: Callable[[], None] | None
    ) -> tuple[serve.Served, round_robin.Round | None]:
        if subscriber is None:
            served, place = round_robin.receive(tx, self._scope, self._round, request)
        else:
            served, place = serve.receive(tx, self._scope, subscriber, request), None
        if last_word:
            last_word()
        return served, place
