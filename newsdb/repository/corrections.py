"""Revising and retracting items."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from sqlalchemy import Delete, Select, Text, Update, exists, select
from sqlalchemy.sql.dml import ReturningDelete

from newsdb.checks import to_json
from newsdb.errors import NotFoundError
from newsdb.model import Score
from newsdb.repository import candidates, channels, fanout, queue, subscriptions
from newsdb.repository.channels import ChannelRow, Scope
from newsdb.repository.items import NewItem, named, pruned, store
from newsdb.storage.sql import Expression, Query, among, listed, param, params_for
from newsdb.storage.tables import deliveries, items, pending
from newsdb.storage.transaction import Transaction


class _Stored(NamedTuple):
    id: int
    retracted: bool
    score: Score
    topics: str
    title: str | None
    data: str | None


def revise(tx: Transaction, scope: Scope, name: str, changes: Mapping[str, Any]) -> bool:
    """Set some of an item's score, topics, title and data, and return whether that changed it."""
    channel = channels.find(tx, scope, lock=True)
    old = channel and _find(tx, channel, name)
    if channel is None or (old is None and not pruned(tx, channel, [name])):
        raise NotFoundError(f"there is no item {name!r}")
    if old is None or old.retracted:
        return False
    new = old._replace(**changes)
    if new.score != old.score or set(json.loads(new.topics)) != set(json.loads(old.topics)):
        _rematch(tx, channel, new)
    elif _canonical(new.data) != _canonical(old.data):
        _update.run(tx, **new._asdict())
    else:
        return False
    return True


def _rematch(tx: Transaction, channel: ChannelRow, item: _Stored) -> None:
    subscriptions.lock_all(tx, channel)
    skip = [key for (key,) in fanout.done_with.rows(tx, channel=channel.id, item=item.id)]
    candidates.withdraw(tx, channel, item.id)
    _update.run(tx, **item._asdict())
    now, position = tx.now(), channel.last_item + 1
    candidates.offer(tx, channel, item.id, now)
    if fanout.fan_out(tx, item.id, item.id, now, skip=skip, position=position):
        channels.set_last_item.run(tx, channel=channel.id, key=position)
        _wake_recipients.run(tx, item=item.id)


def _canonical(data: str | None) -> str | None:
    """The same text for the same JSON, whatever the order of its keys."""
    return data and json.dumps(json.loads(data), sort_keys=True)


def retract(tx: Transaction, scope: Scope, name: str) -> list[str]:
    """Withdraw an item for good, and return the subscribers that had been handed it."""
    channel = channels.claim(tx, scope)
    if (item := _find(tx, channel, name)) is None:
        store(tx, channel, [NewItem(name, "[]", 0)], channel.last_item + 1, tx.now(), retracted=True)
        return []
    if not item.retracted:
        subscriptions.lock_all(tx, channel)
        now = tx.now()
        for (key,) in _ranked_holders.rows(tx, item=item.id):
            subscription = subscriptions.lock_key(tx, key)
            assert subscription
            queue.withdraw(tx, subscription, item.id, now)
            subscriptions.save(tx, subscription)
        candidates.withdraw(tx, channel, item.id)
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
    return select(*items.c[_Stored._fields]).where(named(param("name", Text)))


_update = Query(
    lambda: items.update().where(items.c.id == param("id")).values(params_for(items, _Stored._fields[1:]))
)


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


@Query
def _dequeue() -> ReturningDelete[int, int]:
    queued = among(pending.c.subscription_id, _recipients()), pending.c.item_id == param("item")
    return pending.delete().where(*queued).returning(pending.c.subscription_id, pending.c.token)


@Query
def _forget_deliveries() -> Delete:
    return deliveries.delete().where(
        deliveries.c.item_id == param("item"), among(deliveries.c.subscription_id, listed("subscriptions"))
    )
