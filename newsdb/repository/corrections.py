"""Revising and retracting items."""

import json
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from sqlalchemy import Text, exists, select

from newsdb.checks import to_json
from newsdb.model import Score
from newsdb.repository import channels, used_ids
from newsdb.repository.channels import ChannelRow, Scope
from newsdb.repository.delivery import backlog, candidates, instant, pending, progress
from newsdb.repository.items import NewItem, store
from newsdb.storage import tables
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, among, listed, param, params_for
from newsdb.storage.tables import deliveries, items
from newsdb.storage.transaction import Transaction


class _Stored(NamedTuple):
    id: int
    name: str
    retracted: bool
    score: Score
    timestamp: int
    topics: str
    title: str | None
    data: str | None
    source: str | None
    story: str | None

    def as_matched(self) -> object:
        """All that filters and ranking can see."""
        return self.score, self.timestamp, set(json.loads(self.topics)), self.title, self.source, self.story

    def canonical_data(self) -> str | None:
        """The same text for the same JSON, whatever the order of its keys."""
        return self.data and json.dumps(json.loads(self.data), sort_keys=True)


def revise(tx: Transaction, scope: Scope, name: str, changes: Mapping[str, Any]) -> bool:
    """Set some of an item's fields, and return whether that changed it."""
    channel = channels.find(tx, scope, lock=True)
    if channel is None or (old := _find(tx, channel, name)) is None or old.retracted:
        used_ids.require(tx, channel, name)
        return False
    new = old._replace(**changes)
    if new.as_matched() != old.as_matched():
        _rematch(tx, channel, old, new)
    elif new.canonical_data() != old.canonical_data():
        _update.run(tx, **new._asdict())
    else:
        return False
    return True


def _rematch(tx: Transaction, channel: ChannelRow, old: _Stored, new: _Stored) -> None:
    progress.lock_concerned(tx, channel, [old.id])
    item, now = old.id, tx.now()
    if new.timestamp != old.timestamp:
        for locked in _ranked_holders(tx, item):
            with locked:
                pass  # What has expired did so under the old time.
        for statement in pending.move_expiry, pending.move_embargo, _wake_recipients:
            statement.run(tx, item=item, time=new.timestamp, now=now)
    matched_before = instant.matching_unsent.column(tx, item=item)
    candidates.withdraw(tx, channel, item)
    _update.run(tx, **new._asdict())
    progress.lock_concerned(tx, channel, [item])  # It may have new topics.
    candidates.offer(tx, channel, item, now)
    if newly_matched := set(instant.matching_unsent.column(tx, item=item)).difference(matched_before):
        instant.deliver_revised(tx, channel, item, newly_matched, now)
        channels.set_last_item.run(tx, channel=channel.id, key=channel.last_item + 1)
        _wake_recipients.run(tx, item=item)


def retract(tx: Transaction, scope: Scope, name: str) -> list[str] | None:
    """Withdraw an item for good, and return who had been handed it. None means that the id was unused."""
    channel = channels.claim(tx, scope)
    if (item := _find(tx, channel, name)) is None:
        new = store(tx, channel, [NewItem(name, "[]", 0)], channel.last_item + 1, tx.now(), retracted=True)
        return None if new else []
    if not item.retracted:
        progress.lock_concerned(tx, channel, [item.id])
        for locked in _ranked_holders(tx, item.id):
            with locked as subscription:
                removed = pending.remove_one.rows(
                    tx, subscription=subscription.id, item=item.id, name=item.name
                )
                progress.close(tx, subscription, removed, "retracted")
        candidates.withdraw(tx, channel, item.id)
        unsent = _never_handed_out.column(tx, item=item.id)
        for statement in _mark_retracted, pending.remove_item, _forget_deliveries, backlog.forget_items:
            statement.run(tx, item=item.id, items=to_json([item.id]), subscriptions=to_json(unsent))
        _update.run(tx, **item._replace(retracted=True)._asdict())
    return sorted(instant.recipient_names.column(tx, item=item.id))


def _find(tx: Transaction, channel: ChannelRow, name: str) -> _Stored | None:
    found = _by_name.records(tx, _Stored, channel=channel.id, name=name)
    return found[0] if found else None


def _ranked_holders(tx: Transaction, item: int) -> Iterator[progress.Locked]:
    return filter(None, (progress.keyed(tx, key) for key in _in_ranked_queues.column(tx, item=item)))


def _is_queued(*where: Expression) -> Expression:
    """Whether the enclosing query's delivery is in the queue."""
    return exists().where(pending.row_of(deliveries), *where).correlate(deliveries)


@Query
def _by_name() -> Statement:
    """The item with an id or alias."""
    return select(*items.c[_Stored._fields]).where(used_ids.known_as(param("name", Text)))


@Query
def _update() -> Statement:
    """Store the new version of an item."""
    changes = params_for(items, set(_Stored._fields) - {"id", "name"})
    return items.update().where(items.c.id == param("id")).values(**changes, tie_time=changes["timestamp"])


@Query
def _wake_recipients() -> Statement:
    """Wake the subscriptions that have a delivery of an item."""
    return progress.waking(pending.recipients())


@Query
def _in_ranked_queues() -> Statement:
    """The ranked subscriptions that have an item in their queues."""
    return pending.recipients().where(_is_queued(tables.pending.c.item_time.is_not(None)))


@Query
def _never_handed_out() -> Statement:
    """The subscriptions that have an item in their queues, and have not been handed it."""
    return pending.recipients().where(_is_queued(tables.pending.c.hand_out.is_(None)))


@Query
def _mark_retracted() -> Statement:
    """Record that an item's open deliveries ended in its retraction."""
    return (
        deliveries.update()
        .where(deliveries.c.item_id == param("item"), _is_queued())
        .values(outcome="retracted")
    )


@Query
def _forget_deliveries() -> Statement:
    """Drop an item's deliveries to the listed subscriptions."""
    listed_ones = among(deliveries.c.subscription_id, listed("subscriptions"))
    return deliveries.delete().where(deliveries.c.item_id == param("item"), listed_ones)
