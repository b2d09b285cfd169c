"""Handing deliveries out, and what a reader does with them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Boolean, Insert, Select, Text, Update, and_, case, exists, literal, or_, select, true

from newsdb.checks import to_json
from newsdb.repository import channels, queue, subscriptions
from newsdb.repository.channels import Scope
from newsdb.repository.items import named
from newsdb.repository.queue import Removal, in_state, mine
from newsdb.repository.subscriptions import Subscription
from newsdb.storage.sql import (
    Expression,
    OnConflict,
    Query,
    Row,
    among,
    elements,
    insert_from,
    param,
    proposed,
    whole,
)
from newsdb.storage.tables import items, pending
from newsdb.storage.transaction import Transaction

#: One hand-out of one delivery: the keys of the subscription and the item, and the hand-out's token.
Lease = tuple[int, int, int]


class Hold(NamedTuple):
    """The terms of a lease."""

    token: int
    now: int
    until: int


def hand_out(tx: Transaction, subscription: Subscription, rows: list[Row], hold: Hold) -> list[Row]:
    """Lease the items of `queue.handout` rows to one worker, and return the rows."""
    if rows:
        _hand_out.run(
            tx,
            subscription=subscription.id,
            items=to_json([row[0] for row in rows]),
            position=subscription.next_position,
            ranked=subscription.ranked,
            **hold._asdict(),
        )
        subscription.next_position += len(rows)
    return rows


def hand_out_run(tx: Transaction, subscription: Subscription, rows: list[Row], hold: Hold) -> list[Row]:
    """The same for an unbroken run of the queue's `new` rows, which is the usual case and takes one pass."""
    if rows:
        first, last = rows[0][0], rows[-1][0]
        position = subscription.next_position
        _hand_out_run.run(
            tx, subscription=subscription.id, first=first, last=last, position=position, **hold._asdict()
        )
        subscription.next_position += last - first + 1
    return rows


def acknowledge(tx: Transaction, scope: Scope, subscriber: str, names: Sequence[str]) -> int:
    """Take items out of the queue by name, and return how many were in it."""
    channel = channels.find(tx, scope)
    if channel is None or (subscription := subscriptions.lock(tx, channel, subscriber)) is None:
        return 0
    values = {"channel": channel.id, "names": to_json(names), "now": tx.now()}
    return _acknowledge(tx, subscription, _remove_named, **values)


def acknowledge_lease(tx: Transaction, lease: Lease, subscriber: str, name: str) -> bool:
    """Whoever holds it now, the work is done. The names must agree, since a rollback frees its keys."""
    key, item, _ = lease
    subscription = subscriptions.lock_key(tx, key)
    if subscription is None or subscription.name != subscriber:
        return False
    return _acknowledge(tx, subscription, _remove_leased, item=item, name=name) > 0


def _acknowledge(tx: Transaction, subscription: Subscription, removal: Removal, **which: Any) -> int:
    if subscription.ranked:
        queue.settle(tx, subscription, tx.now())  # An expired delivery stays expired.
        count = queue.close(tx, subscription, removal.rows(tx, subscription=subscription.id, **which), None)
    else:
        count = removal.count(tx, subscription=subscription.id, **which)
    subscription.acknowledged += count
    subscriptions.save(tx, subscription)
    return count


def extend(tx: Transaction, lease: Lease, ms: int) -> bool:
    return _change(tx, lease, "leased", ms)


def retry(tx: Transaction, lease: Lease, attempt: int, pause_ms: int) -> bool:
    """Give a delivery back for later. After the last attempt it fails instead."""
    return _change(tx, lease, "delayed", pause_ms, attempt=attempt)


def release(tx: Transaction, lease: Lease) -> bool:
    """Give a delivery back at once, without counting the attempt."""
    return _change(tx, lease, "delayed", 0, refund=1)


def _change(tx: Transaction, lease: Lease, state: str, ms: int, *, attempt: int = 0, refund: int = 0) -> bool:
    key, item, token = lease
    if (subscription := subscriptions.lock_key(tx, key)) is None:
        return False
    now = tx.now()
    queue.settle(tx, subscription, now)
    fails = subscription.max_attempts is not None and attempt >= subscription.max_attempts
    changed = _change_held.run(
        tx,
        subscription=key,
        item=item,
        token=token,
        new_state="failed" if fails else state,
        new_token=token if state == "leased" else queue.NOBODY,
        now=now,
        until=None if fails else now + ms,
        refund=refund,
    )
    if changed:
        subscription.in_flight -= fails and subscription.ranked
        subscription.dated_at = now
        subscription.wake()
    subscriptions.save(tx, subscription)
    return changed > 0


def requeue(tx: Transaction, scope: Scope, subscriber: str) -> int:
    """Give failed deliveries a fresh set of attempts, and return how many."""
    _, subscription = subscriptions.lock_existing(tx, scope, subscriber)
    queue.settle(tx, subscription, tx.now())
    state = "requeued" if subscription.ranked else "returned"
    if count := _requeue.run(tx, subscription=subscription.id, new_state=state):
        subscription.wake()
        if subscription.ranked:
            subscription.read_to_item = None
    subscriptions.save(tx, subscription)
    return count


def pending_names(tx: Transaction, scope: Scope, subscriber: str) -> list[str]:
    """The ids of a subscriber's pending items, in arrival order."""
    channel = channels.find(tx, scope)
    key = channel and subscriptions.key_of.value(tx, channel=channel.id, name=subscriber)
    return [name for (name,) in _pending_names.rows(tx, subscription=key)] if key else []


@Query
def _hand_out() -> Insert:
    """An instant delivery is in the queue already. A ranked one enters it here."""
    chosen = elements(param("items", Text))
    item = whole(chosen.c.value)
    item_time = select(items.c.timestamp).where(items.c.id == item).correlate(chosen).scalar_subquery()
    rows = select(
        param("subscription").label("subscription_id"),
        item.label("item_id"),
        literal("leased").label("state"),
        literal(1).label("attempts"),
        (param("position") + chosen.c.key).label("position"),
        param("token").label("token"),
        param("now").label("held_at"),
        param("until").label("due_at"),
        case((param("ranked", Boolean), item_time)).label("item_time"),
    ).where(true())  # Without a WHERE, SQLite takes the ON of ON CONFLICT for a join's.
    again = OnConflict(
        pending,
        attempts=pending.c.attempts + 1,
        position=case((pending.c.state == "returned", pending.c.position), else_=proposed("position")),
        **{name: proposed(name) for name in ("state", "token", "held_at", "due_at")},
    )
    return insert_from(pending, rows).ext(again)


@Query
def _hand_out_run() -> Update:
    return (
        pending.update()
        .where(mine(), pending.c.item_id.between(param("first"), param("last")), pending.c.state == "new")
        .values(
            state="leased",
            attempts=1,
            position=param("position") + (pending.c.item_id - param("first")),
            token=param("token"),
            held_at=param("now"),
            due_at=param("until"),
        )
    )


@Removal
def _remove_leased() -> Expression:
    same_item = exists().where(items.c.id == param("item"), items.c.name == param("name", Text))
    return and_(pending.c.item_id == param("item"), same_item)


@Removal
def _remove_named() -> Expression:
    names = elements(param("names", Text))
    keys = select(items.c.id).select_from(names.join(items, named(names.c.value)))
    out_of_embargo = or_(
        pending.c.due_at.is_(None), pending.c.token.is_not(None), pending.c.due_at <= param("now")
    )
    return and_(among(pending.c.item_id, keys), out_of_embargo)


@Query
def _change_held() -> Update:
    """A lease that has ended is still its holder's until somebody else is handed the delivery."""
    held = pending.c.token == param("token"), pending.c.state.in_([literal("leased"), literal("returned")])
    return (
        pending.update()
        .where(mine(), pending.c.item_id == param("item"), *held)
        .values(
            state=param("new_state", Text),
            token=param("new_token"),
            held_at=param("now"),
            due_at=param("until"),
            attempts=pending.c.attempts - param("refund"),
        )
    )


@Query
def _requeue() -> Update:
    fresh = {"state": param("new_state", Text), "attempts": 0, "token": queue.NOBODY}
    return pending.update().where(in_state("failed")).values(fresh)


@Query
def _pending_names() -> Select[str]:
    queued = pending.join(items, items.c.id == pending.c.item_id)
    return select(items.c.name).select_from(queued).where(mine()).order_by(pending.c.item_id)
