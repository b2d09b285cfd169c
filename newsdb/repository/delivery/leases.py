"""Handing deliveries out, and what a reader does with them."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import FromClause, select

from newsdb.checks import to_json
from newsdb.model import Score
from newsdb.repository.channels import Scope
from newsdb.repository.delivery import pending, progress
from newsdb.repository.delivery.progress import Subscription
from newsdb.repository.item_rows import ITEM_COLUMNS
from newsdb.storage.query import Query
from newsdb.storage.sql import Expression, Rows
from newsdb.storage.tables import items
from newsdb.storage.transaction import Transaction


class Request(NamedTuple):
    """What one `receive` asks for."""

    n: int
    lease_ms: int
    #: Marks this call's hand-outs. It is random, so that a rolled-back call's tokens never come again.
    token: int


class Lease(NamedTuple):
    """One hand-out of one delivery."""

    subscription: int
    item: int
    token: int


class Offer(NamedTuple):
    """An item that is about to be handed out."""

    key: int
    #: How many times it has been handed out before.
    attempts: int
    #: Orders the offers of one query.
    place: int
    name: str
    topics: str
    score: Score
    timestamp: int
    data: str | None
    source: str | None
    story: str | None


def offers(source: FromClause, attempts: Expression, place: Expression) -> Rows:
    """An `Offer` for each `item_id` of the source, in order."""
    columns = source.c.item_id.label("key"), attempts.label("attempts"), place.label("place"), *ITEM_COLUMNS
    return select(*columns).select_from(source.join(items, items.c.id == source.c.item_id)).order_by(place)


def hand_out(
    tx: Transaction, subscription: Subscription, chosen: list[Offer], request: Request, *, run: bool = False
) -> list[Offer]:
    """Lease the items to one worker, and return them. A `run` is all the new rows between two keys."""
    if chosen:
        now, first, last = subscription.now, chosen[0].key, chosen[-1].key
        lease = {
            "subscription": subscription.id,
            "token": request.token,
            "now": now,
            "until": now + request.lease_ms,
        }
        if run:
            pending.hand_out_run.send(tx, first=first, last=last, number=subscription.hand_outs + 1, **lease)
        else:
            keys, ranked = to_json([offer.key for offer in chosen]), subscription.ranked
            pending.hand_out.send(tx, items=keys, ranked=ranked, number=subscription.hand_outs + 1, **lease)
        subscription.hand_outs += last - first + 1 if run else len(chosen)
        subscription.dated_at = now
    return chosen


def acknowledge(tx: Transaction, scope: Scope, subscriber: str, names: Sequence[str]) -> int:
    """Take items out of the queue by id, and return how many were in it."""
    if (locked := progress.named(tx, scope, subscriber, settle_instant=False)) is None:
        return 0
    with locked as subscription:
        which = {
            "subscription": subscription.id,
            "channel": subscription.channel_id,
            "names": to_json(names),
            "now": subscription.now,
        }
        if subscription.ranked:
            count = progress.close(tx, subscription, pending.remove_named.rows(tx, **which), None)
        else:
            count = pending.count_removed_by_name.run(tx, **which)
        subscription.acknowledged += count
    return count


def acknowledge_lease(tx: Transaction, lease: Lease, subscriber: str, name: str) -> bool:
    """Whoever holds it now, the work is done. The names must agree, since a rollback frees its keys."""
    if (locked := progress.keyed(tx, lease.subscription, settle_instant=False)) is None:
        return False
    with locked as subscription:
        if subscription.name != subscriber:
            return False
        removed = pending.remove_one.rows(tx, subscription=subscription.id, item=lease.item, name=name)
        subscription.acknowledged += progress.close(tx, subscription, removed, None)
    return bool(removed)


def change(tx: Transaction, how: Query, lease: Lease, ms: int = 0) -> bool:
    """Apply `pending.extend`, `retry` or `release`, and return whether the hand-out was still current."""
    if (locked := progress.keyed(tx, lease.subscription)) is None:
        return False
    with locked as subscription:
        now = subscription.now
        if state := how.value(tx, **lease._asdict(), now=now, until=now + ms):
            subscription.in_flight -= state == "failed" and subscription.ranked
            subscription.dated_at = now
            subscription.wake()
            tx.changed = True
    return state is not None


def requeue(tx: Transaction, scope: Scope, subscriber: str) -> int:
    """Give failed deliveries a fresh set of attempts, and return how many."""
    if (locked := progress.named(tx, scope, subscriber)) is None:
        raise progress.unknown(subscriber)
    with locked as subscription:
        if count := pending.requeue.run(tx, subscription=subscription.id):
            subscription.must_gather = subscription.ranked
            subscription.wake()
    return count
