"""Handing deliveries out, and what a reader does with them."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import FromClause, Text, literal, select

from newsdb.checks import to_json
from newsdb.model import Score
from newsdb.repository import channels
from newsdb.repository.channels import Scope
from newsdb.repository.delivery import pending, progress
from newsdb.repository.delivery.progress import Purpose, Subscription
from newsdb.repository.item_rows import ITEM_COLUMNS
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, Rows, among, listed, param
from newsdb.storage.tables import deliveries, items, subscriptions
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
    notice: int
    token: int


class Offer(NamedTuple):
    """An item that is about to be handed out."""

    key: int
    #: 0 for the item itself, and otherwise the number of a notice about it.
    notice: int
    retracted: bool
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


class Recipient(NamedTuple):
    """What a delivery needs to know of its subscription."""

    id: int
    name: str
    secret: str


def find(tx: Transaction, scope: Scope, lease: Lease, attempts: int) -> tuple[Recipient, Offer] | None:
    """The subscription and the item that a lease names, if the channel still has both."""
    found = _recipient.records(
        tx, Recipient, channel_name=scope.name, owner=scope.owner, subscription=lease.subscription
    )
    offered = _offer.records(tx, Offer, item=lease.item, notice=lease.notice, attempts=attempts)
    return (found[0], offered[0]) if found and offered else None


def offers(
    source: FromClause, attempts: Expression, place: Expression, notice: Expression | None = None
) -> Rows:
    """An `Offer` for each `item_id` of the source, in order."""
    which = (
        source.c.item_id.label("key"),
        (literal(0) if notice is None else notice).label("notice"),
        items.c.retracted,
    )
    columns = select(*which, attempts.label("attempts"), place.label("place"), *ITEM_COLUMNS)
    return columns.select_from(source.join(items, items.c.id == source.c.item_id)).order_by(place)


def hand_out(
    tx: Transaction, subscription: Subscription, chosen: list[Offer], request: Request
) -> list[Offer]:
    """Lease items and notices to one worker, and return them."""
    for is_notice, alike in groupby(chosen, lambda offer: offer.notice > 0):
        if is_notice:
            for offer in alike:
                pending.hand_out_notice.send(
                    tx, item=offer.key, notice=offer.notice, **_terms(subscription, request, 1)
                )
        else:
            keys = [offer.key for offer in alike]
            terms = _terms(subscription, request, len(keys))
            pending.hand_out.send(tx, items=to_json(keys), ranked=subscription.ranked, **terms)
    return chosen


def hand_out_again(
    tx: Transaction, subscription: Subscription, chosen: list[Offer], request: Request
) -> list[Offer]:
    """The same for items that the subscriber may have been handed in an earlier version."""
    if chosen:
        _note_present_version.send(
            tx, subscription=subscription.id, items=to_json([offer.key for offer in chosen])
        )
    return hand_out(tx, subscription, chosen, request)


def hand_out_run(
    tx: Transaction, subscription: Subscription, chosen: list[Offer], request: Request
) -> list[Offer]:
    """The same for all the new rows between two keys."""
    if chosen:
        first, last = chosen[0].key, chosen[-1].key
        pending.hand_out_run.send(
            tx, first=first, last=last, **_terms(subscription, request, last - first + 1)
        )
    return chosen


def _terms(subscription: Subscription, request: Request, numbers: int) -> dict[str, int]:
    """Use up some numbers of hand-outs, and return the parameters of a lease that starts at the first."""
    now, number = subscription.now, subscription.hand_outs + 1
    subscription.hand_outs += numbers
    subscription.dated_at, subscription.was_handed = now, True
    lease = {"token": request.token, "now": now, "until": now + request.lease_ms}
    return {"subscription": subscription.id, "number": number, **lease}


def acknowledge(tx: Transaction, scope: Scope, subscriber: str, names: Sequence[str]) -> int:
    """Take items out of the queue by id, and return how many were in it."""
    if (locked := progress.named(tx, scope, subscriber, Purpose.ACKNOWLEDGING)) is None:
        return 0
    with locked as subscription:
        which = {
            "subscription": subscription.id,
            "channel": subscription.channel_id,
            "names": to_json(names),
            "now": subscription.now,
        }
        if subscription.ranked or subscription.notices:
            removed = pending.remove_named.rows(tx, **which)
            subscription.acknowledged += progress.close(tx, subscription, removed, None)
            return len(removed)
        count = pending.count_removed_by_name.run(tx, **which)
        subscription.acknowledged += count
        return count


def acknowledge_lease(tx: Transaction, lease: Lease, subscriber: str, name: str) -> bool:
    """Whoever holds it now, the work is done. The names must agree, since a rollback frees its keys."""
    if (locked := progress.keyed(tx, lease.subscription, Purpose.ACKNOWLEDGING)) is None:
        return False
    with locked as subscription:
        if subscription.name != subscriber:
            return False
        which = {"subscription": subscription.id, "item": lease.item, "notice": lease.notice, "name": name}
        if subscription.ranked or lease.notice:
            removed = pending.remove_one.rows(tx, **which)
            subscription.acknowledged += progress.close(tx, subscription, removed, None)
            return bool(removed)
        count = pending.count_removed_one.run(tx, **which)
        subscription.acknowledged += count
        return count > 0


def change(tx: Transaction, how: Query, lease: Lease, ms: int = 0) -> bool:
    """Apply `pending.extend`, `retry` or `release`, and return whether the hand-out was still current."""
    if (locked := progress.keyed(tx, lease.subscription)) is None:
        return False
    with locked as subscription:
        now = subscription.now
        if state := how.value(tx, **lease._asdict(), now=now, until=now + ms):
            subscription.in_flight -= state == "failed" and subscription.ranked and not lease.notice
            subscription.dated_at = now
            subscription.wake()
            tx.changed = True
    return state is not None


def retry(tx: Transaction, lease: Lease, pause_ms: int, error: str | None) -> bool:
    if (changed := change(tx, pending.retry, lease, pause_ms)) and error is not None:
        _note_error.send(tx, subscription=lease.subscription, item=lease.item, error=error)
    return changed


def release_unseen(tx: Transaction, unseen: Sequence[Lease]) -> None:
    """Give back hand-outs that never reached a worker, counting no attempt."""
    for (key, token), leases in groupby(sorted(unseen), lambda lease: (lease.subscription, lease.token)):
        keys = to_json([lease.item for lease in leases])
        locked = progress.keyed(tx, key)
        # This comes before the block, which would fail a last attempt whose lease has ended meanwhile.
        if locked and pending.release_listed.run(tx, subscription=key, items=keys, token=token, now=tx.now()):
            with locked as subscription:
                subscription.dated_at = subscription.now
                subscription.wake()


def release_all(tx: Transaction, scope: Scope, subscriber: str) -> int:
    """End a subscriber's leases and retry pauses, and return how many there were."""
    with progress.existing(tx, scope, subscriber) as subscription:
        if states := pending.release_all.column(tx, subscription=subscription.id, now=subscription.now):
            subscription.must_gather |= "requeued" in states
            subscription.wake()
            tx.changed = True
    return len(states)


def requeue(tx: Transaction, scope: Scope, subscriber: str) -> int:
    """Give failed deliveries a fresh set of attempts, and return how many."""
    with progress.existing(tx, scope, subscriber) as subscription:
        if count := pending.requeue.run(tx, subscription=subscription.id, now=subscription.now):
            subscription.must_gather = subscription.ranked
            subscription.wake()
    return count


@Query
def _recipient() -> Statement:
    """The subscription of a key, if it is in the handle's channel."""
    in_scope = subscriptions.c.channel_id == channels.key_in(
        param("channel_name", Text), param("owner", Text)
    )
    return select(*subscriptions.c[Recipient._fields]).where(progress.BY_KEY, in_scope)


@Query
def _offer() -> Statement:
    """The item of a key, as it was offered."""
    one = select(param("item").label("item_id")).subquery()
    return offers(one, param("attempts"), one.c.item_id, param("notice"))


@Query
def _note_error() -> Statement:
    """Keep what went wrong with a delivery."""
    which = deliveries.c.item_id == param("item"), deliveries.c.subscription_id == param("subscription")
    return deliveries.update().where(*which).values(last_error=param("error", Text))


@Query
def _note_present_version() -> Statement:
    """Record that a subscriber has now been handed the listed items as they are."""
    which = (
        among(deliveries.c.item_id, listed("items")),
        deliveries.c.subscription_id == param("subscription"),
    )
    return deliveries.update().where(*which, deliveries.c.version_id.is_not(None)).values(version_id=None)
