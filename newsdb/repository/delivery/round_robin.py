"""Serving every subscriber in turn, without asking those that have nothing."""

from typing import NamedTuple

from newsdb.repository import channels
from newsdb.repository.channels import Scope
from newsdb.repository.delivery import progress, readiness, serve
from newsdb.repository.delivery.leases import Offer, Request
from newsdb.repository.delivery.serve import Batch, Served
from newsdb.repository.item_rows import LARGE_CHARS, SharedData
from newsdb.storage.transaction import Transaction

_LOCKED_RETRY_MS = 20


class Round(NamedTuple):
    """A handle's place in the round. It only saves work: a handle that starts with none serves the same.

    Every subscription that an item up to `scanned` gave something to has been served, or is still in
    `line` from `place` on, or is in `missed` because another worker had it locked.
    """

    line: tuple[int, ...] = ()
    place: int = 0
    missed: frozenset[int] = frozenset()
    scanned: int = 0
    #: The highest turn given out.
    turn: int = 0


def receive(tx: Transaction, scope: Scope, round_: Round, request: Request) -> tuple[Served, Round]:
    """Share `request.n` deliveries among the subscribers that have any, longest unserved first."""
    if (channel := channels.find(tx, scope)) is None:
        return Served([], None), round_
    line, place, missed_before, scanned, turn = round_
    began = tx.now()
    wanted, batches, missed = request.n, list[Batch](), set[int]()
    large: dict[int, SharedData] = {}
    while wanted:
        if place == len(line):
            ready = readiness.in_turn(tx, channel, scanned, missed_before, began)
            line = tuple(each.id for each in ready if each.id not in missed)
            place, missed_before, scanned = 0, frozenset(), max(scanned, channel.last_item)
            if not line:
                break
            turn = max(turn, ready[-1].turn)
        key, share = line[place], max(1, wanted // (len(line) - place))
        place += 1
        if (locked := progress.keyed(tx, key, wait=False)) is None:
            missed.add(key)
            continue
        with locked as subscription:
            batch = serve.serve(tx, subscription, request._replace(n=share))
            if batch.offers:
                subscription.turn = turn = turn + 1
                batches.append(Batch(subscription, [_shared(offer, large) for offer in batch.offers]))
                wanted -= len(batch.offers)
    idle_ms = _LOCKED_RETRY_MS if missed else None
    if batches:
        serve.date_at_hand_out(tx, batches, request)
    elif (
        not missed
        and (ready_at := readiness.next_ready_at.value(tx, channel=channel.id, now=began)) is not None
    ):
        idle_ms = ready_at - began
    return Served(batches, idle_ms), Round(line, place, missed_before | missed, scanned, turn)


def _shared(offer: Offer, large: dict[int, SharedData]) -> Offer:
    """Keep one copy of a large item, however many subscribers it goes to."""
    if offer.data is None or len(offer.data) <= LARGE_CHARS:
        return offer
    if large.get(offer.key) != offer.data:
        large[offer.key] = SharedData(offer.data)
    return offer._replace(data=large[offer.key])
