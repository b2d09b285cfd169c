"""Revising and retracting items."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from sqlalchemy import Delete, Select, Text, Update, exists, func, or_, select
from sqlalchemy.sql.dml import ReturningDelete

from newsdb.checks import to_json
from newsdb.model import Score
from newsdb.repository import backlog, candidates, channels, fanout, queue, subscriptions
from newsdb.repository.channels import ChannelRow, Scope
from newsdb.repository.items import NewItem, known_as, require_used, store
from newsdb.storage.sql import Expression, Query, among, listed, param, params_for
from newsdb.storage.tables import deliveries, items, pending
from newsdb.storage.transaction import Transaction


class _Stored(NamedTuple):
    id: int
    retracted: bool
    score: Score
    timestamp: int
    topics: str
    title: str | None
    data: str | None


def revise(tx: Transaction, scope: Scope, name: str, changes: Mapping[str, Any]) -> bool:
    """Set some of an item's score, time, topics, title and data, and return whether that changed it."""
    channel = channels.find(tx, scope, lock=True)
    if channel is None or (old := _find(tx, channel, name)) is None:
        require_used(tx, channel, name)
        return False
    if old.retracted:
        return False
    new = old._replace(**changes)
    same_topics = set(json.loads(new.topics)) == set(json.loads(old.topics))
    if (new.score, new.timestamp) != (old.score, old.timestamp) or not same_topics:
        _rematch(tx, channel, new, retimed=new.timestamp != old.timestamp)
    elif _canonical(new.data) != _canonical(old.data):
        _update.run(tx, **new._asdict())
    else:
        return False
    return True


def _rematch(tx: Transaction, channel: ChannelRow, item: _Stored, *, retimed: bool) -> None:
    subscriptions.lock_all(tx, channel)
    now, position = tx.now(), channel.last_item + 1
    if retimed:
        _retime_deliveries(tx, item, now)
    skip = [key for (key,) in fanout.done_with.rows(tx, channel=channel.id, item=item.id)]
    candidates.withdraw(tx, channel, item.id)
    _update.run(tx, **item._asdict())
    candidates.offer(tx, channel, item.id, now)
    if fanout.fan_out(tx, item.id, item.id, now, skip=skip, position=position):
        channels.set_last_item.run(tx, channel=channel.id, key=position)
        _wake_recipients.run(tx, item=item.id)


def _retime_deliveries(tx: Transaction, item: _Stored, now: int) -> None:
    for (key,) in _ranked_holders.rows(tx, item=item.id):
        subscription = subscriptions.lock_key(tx, key)
        assert subscription
        queue.settle(tx, subscription, now)  # What has expired did so under the old time.
        subscriptions.save(tx, subscription)
    for statement in _move_expiry, _move_embargo, _wake_recipients:
        statement.run(tx, item=item.id, time=item.timestamp, now=now)


def _canonical(data: str | None) -> str | None:
    """The same text for the same JSON, whatever the order of its keys."""
    return data and json.dumps(json.loads(data), sort_keys=True)


def retract(tx: Transaction, scope: Scope, name: str) -> list[str] | None:
    """Withdraw an item for good, and return who had been handed it. None means that the id was unused."""
    channel = channels.claim(tx, scope)
    if (item := _find(tx, channel, name)) is None:
        new = store(tx, channel, [NewItem(name, "[]", 0)], channel.last_item + 1, tx.now(), retracted=True)
        return None if new else []
    if not item.retracted:
        subscriptions.lock_all(tx, channel)
        now = tx.now()
        for (key,) in _ranked_holders.rows(tx, item=item.id):
            subscription = subscriptions.lock_key(tx, key)
            assert subscription
            queue.withdraw(tx, subscription, item.id, now)
            subscriptions.save(tx, subscription)
        candidates.withdraw(tx, channel, item.id)
        backlog.forget_items(tx, [item.id])
        _mark_retracted.run(tx, item=item.id)
        never_handed_out = [key for key, token in _dequeue.rows(tx, item=item.id) if token is None]
        _forget_deliveries.run(tx, item=item.id, subscriptions=to_json(never_handed_out))
        _update.run(tx, **item._replace(retracted=True)._asdict())
    return sorted(name for (name,) in fanout.recipients.rows(tx, item=item.id))


def _find(tx: Transaction, channel: ChannelRow, name: str) -> _Stored | None:
    row = _by_name.row(tx, channel=channel.id, name=name)
    return _Stored(row[0], bool(row[1]), *row[2:]) if row else None


@Query
def _by_name() -> Select[*tuple[Any, ...]]:
    return select(*items.c[_Stored._fields]).where(known_as(param("name", Text)))


@Query
def _update() -> Update:
    changes = params_for(items, _Stored._fields[1:])
    return items.update().where(items.c.id == param("id")).values(**changes, tie_time=param("timestamp"))


def _recipients() -> Select[int]:
    return select(deliveries.c.subscription_id).where(deliveries.c.item_id == param("item"))


def _queued(*where: Expression) -> Expression:
    """Whether the enclosing query's delivery is in the queue."""
    return exists().where(queue.row_of(deliveries), *where).correlate(deliveries)


_wake_recipients = Query(lambda: subscriptions.waking(_recipients()))
_ranked_holders = Query(lambda: _recipients().where(_queued(pending.c.item_time.is_not(None))))


@Query
def _mark_retracted() -> Update:
    return (
        deliveries.update()
        .where(deliveries.c.item_id == param("item"), _queued())
        .values(outcome="retracted")
    )


def _in_any_queue() -> tuple[Expression, Expression]:
    return among(pending.c.subscription_id, _recipients()), pending.c.item_id == param("item")


@Query
def _move_expiry() -> Update:
    ranked = pending.c.item_time.is_not(None)
    return pending.update().where(*_in_any_queue(), ranked).values(item_time=param("time"))


@Query
def _move_embargo() -> Update:
    """Hold what was never handed out until the new time. If that has passed, `queue.settle` lets it go."""
    affected = pending.c.token.is_(None), or_(pending.c.state == "delayed", param("time") > param("now"))
    position = func.coalesce(pending.c.position, pending.c.item_id)
    return (
        pending.update()
        .where(*_in_any_queue(), *affected)
        .values(state="delayed", due_at=param("time"), position=position)
    )


@Query
def _dequeue() -> ReturningDelete[int, int]:
    return pending.delete().where(*_in_any_queue()).returning(pending.c.subscription_id, pending.c.token)


@Query
def _forget_deliveries() -> Delete:
    return deliveries.delete().where(
        deliveries.c.item_id == param("item"), among(deliveries.c.subscription_id, listed("subscriptions"))
    )
