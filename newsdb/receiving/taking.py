"""One try at receiving: a look, and then as many transactions as it takes for one of them to lease."""

import secrets
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from newsdb.receiving.delivery import Delivery
from newsdb.receiving.watcher import Whom, idle_seconds
from newsdb.repository import subscriptions
from newsdb.repository.channels import Scope
from newsdb.repository.delivery import readiness, round_robin, serve
from newsdb.repository.delivery.ranked.picking import UnfilledError
from newsdb.repository.delivery.serve import Served
from newsdb.repository.delivery.shares import Request, Share
from newsdb.storage.store import Store
from newsdb.storage.transaction import Transaction

T = TypeVar("T")
LastWord = Callable[[], None] | None

_LOCKED_RETRY_MS = 20
_MOST_BUSY = 10_000


class Call(NamedTuple):
    """The arguments of one `receive`."""

    whom: Whom
    n: int
    lease_ms: int | None
    wait_s: float


class Taken(NamedTuple):
    deliveries: list[Delivery]
    #: If there are none, how long until the clock alone may bring some.
    idle_s: float


class Taker:
    def __init__(self, store: Store, scope: Scope) -> None:
        self.store, self._scope = store, scope
        #: Where it is in the round of each label that it has served.
        self._rounds: dict[int, round_robin.Round] = {}
        #: The subscribers that are likely to have more at their next `receive`, so that its look is skipped.
        self._busy: set[str] = set()

    def take(self, call: Call, *, sure: bool = False, last_word: LastWord = None) -> Taken:
        """Lease what is available now. Unless `sure`, look first, so that finding nothing is only a read.

        `last_word` is called just before the commit, and may raise to prevent it.
        """
        store, token = self.store, secrets.randbits(47) + 1
        request = Request(
            call.n, call.lease_ms, token, waits=call.wait_s > 0, is_for_all=isinstance(call.whom, int)
        )
        if isinstance(call.whom, int):
            served = self._serve_all(call.whom, request, sure, last_word)
        else:
            served = self._serve_one(call.whom, request, sure, last_word)
        later, items = store.for_later() if served.shares else store, served.items
        deliveries = [
            Delivery(later, share.subscription, items[item], notice, attempts, request.token)
            for share in served.shares
            for item, notice, attempts in share.offers
        ]
        return Taken(deliveries, idle_seconds(served.idle_ms))

    def _serve_one(self, subscriber: str, request: Request, sure: bool, last_word: LastWord) -> Served:
        if not (sure or subscriber in self._busy or self.store.in_transaction()):
            found = self.store.look(readiness.look, self._scope, subscriber)
            if not found.worth_serving:
                return Served([], {}, idle_ms=found.idle_ms)
        self._busy.discard(subscriber)
        while True:
            work = partial(serve.receive, scope=self._scope, subscriber=subscriber, request=request)
            if not (served := self._write(self.store.write_without_savepoint, work, last_word)).unfinished:
                break
            request = _with_horizons(request, served)
        if served.shares and _is_busy(served.shares[0], request) and len(self._busy) < _MOST_BUSY:
            self._busy.add(subscriber)
        return served

    def _serve_all(self, via_key: int, request: Request, sure: bool, last_word: LastWord) -> Served:
        """Go on until a transaction leases something, or a whole round has found nothing.

        Further rounds only finish those that the first left unfinished, so arrivals cannot keep the call
        going.
        """
        store, rounds, must_go_on = self.store, 0, False
        round_ = self._rounds.get(via_key) or round_robin.Round(via_key)
        # What may yet be rolled back must not move the round.
        kept = {} if store.in_transaction() else self._rounds
        while True:
            is_new = False
            if not (sure or round_.is_good_without_a_look()):
                round_, is_new, idle_ms = store.look(round_robin.line_up, self._scope, round_, request.n)
                kept[via_key] = round_
                if not round_.has_next():
                    return Served([], {}, idle_ms=idle_ms)
                if is_new and rounds and not must_go_on:  # Those in line are locked, or have only just come.
                    return Served([], {}, idle_ms=_LOCKED_RETRY_MS)
                if is_new:
                    rounds, must_go_on = rounds + 1, False
            work = partial(
                round_robin.receive, scope=self._scope, round_=round_, request=request, is_new=is_new
            )
            served, round_ = self._write(store.write, work, last_word)
            kept[via_key] = round_
            if served.shares:
                return served
            if rounds <= 1:
                request = _with_horizons(request, served)
            request = request._replace(done=frozenset(served.done))
            sure, must_go_on = False, must_go_on or not request.horizons.keys().isdisjoint(served.unfinished)

    def _write(
        self,
        write: Callable[[Callable[[Transaction], T]], T],
        work: Callable[[Transaction], T],
        last_word: LastWord,
    ) -> T:
        def serve_and_ask(tx: Transaction) -> T:
            result = work(tx)
            if last_word:
                last_word()
            return result

        while True:
            try:
                return write(serve_and_ask)
            except UnfilledError as error:
                self.store.write(subscriptions.fill, self._scope, *error.args)


def _is_busy(share: Share, request: Request) -> bool:
    """A full batch is a sign of more to come. But a caller that waits asks again before it has come."""
    return share.has_more if request.waits else not share.room


def _with_horizons(request: Request, served: Served) -> Request:
    if not served.unfinished:
        return request
    return request._replace(
        horizons={**dict.fromkeys(served.unfinished, served.last_item), **request.horizons}
    )
