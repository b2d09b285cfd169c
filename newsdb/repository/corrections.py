"""Revising and retracting items."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from sqlalchemy import Text, exists, func, select

from newsdb.repository import channels, used_ids
from newsdb.repository.channels import ChannelRow, Scope
from newsdb.repository.delivery import backlog, holds, instant, pending, progress, settling
from newsdb.repository.delivery.ranked import revised
from newsdb.repository.item_rows import to_item
from newsdb.repository.items import NewItem, store
from newsdb.repository.policy import episodes, stories
from newsdb.storage import tables
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, among, insert_from, listed, param, params_for
from newsdb.storage.tables import deliveries, items, versions
from newsdb.storage.transaction import Transaction
from newsdb.values import words
from newsdb.values.checks import INT_MAX, to_json
from newsdb.values.model import Score, StoredItem


class _Stored(NamedTuple):
    id: int
    name: str
    retracted: bool
    unfollowed: bool | None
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


def revise(tx: Transaction, scope: Scope, name: str, changes: Mapping[str, Any], *, notify: bool) -> bool:
    """Set some of an item's fields, and return whether that changed it."""
    channel = channels.find(tx, scope, lock=True)
    if channel is None or (old := _find(tx, channel, name)) is None or old.retracted:
        used_ids.require(tx, channel, name)
        return False
    new = old._replace(**changes)
    data_changed = new.canonical_data() != old.canonical_data()
    must_rematch = new.as_matched() != old.as_matched()
    if not (data_changed or must_rematch):
        return False
    progress.lock_concerned(tx, channel, [old.id])
    # The revision takes a key: it numbers the old version and the notices, and is a place in queues.
    values = {"channel": channel.id, "item": old.id, "key": channel.last_item + 1, "now": tx.now()}
    channels.set_last_item.send(tx, **values)
    if _stamp_version.run(tx, **values):
        _keep_version.send(tx, **values)
        _drop_unused_versions.send(tx, **values)
    if must_rematch:
        _rematch(tx, channel, old, new, values["now"])
        _date_revision.send(tx, **values)
    else:
        _store(tx, channel, new)
    if data_changed and notify:
        _send_notices(tx, channel, old.id, values["now"])
    return True


def _rematch(tx: Transaction, channel: ChannelRow, old: _Stored, new: _Stored, now: int) -> None:
    item, holders = old.id, list[progress.Subscription]()
    if (new.timestamp, new.story) != (old.timestamp, old.story):
        holders, now = settling.lock_and_settle(tx, _in_ranked_queues.column(tx, item=item))
        progress.save(tx, holders, now, by_reader=False)  # What has expired did so as the old version.
    if new.timestamp != old.timestamp:
        for statement in pending.move_expiry, pending.move_embargo, _wake_recipients:
            statement.send(tx, item=item, time=new.timestamp, now=now)
        holds.note.send(tx, [(each.id, *holds.NOTHING) for each in holders], now=now)
    progress.regather_those_naming_recipients.send(tx, channel=channel.id, items=to_json([item]), now=now)
    matched_before = instant.matching_unsent.column(tx, item=item)
    revised.withdraw(tx, channel, item)
    _store(tx, channel, new)
    if new.story not in (None, old.story):
        episodes.note_arrivals(tx, channel.id, item, item)
    progress.lock_concerned(tx, channel, [item])  # It may have new topics.
    revised.offer(tx, channel, item, now)
    if newly_matched := set(instant.matching_unsent.column(tx, item=item)).difference(matched_before):
        instant.deliver_revised(tx, channel, item, newly_matched, now)
        _wake_recipients.send(tx, item=item)
    if new.story != old.story:
        _replace_in_story(tx, channel, old, now)
        for statement in _regather_for_story, stories.note_freeing, stories.forget_items:
            statement.send(tx, item=item, items=to_json([item]), now=now)
    if new.story is not None and (newly_matched or new.story != old.story):
        stories.tell_recipients.send(tx, item=item)


def _replace_in_story(tx: Transaction, channel: ChannelRow, item: _Stored, now: int) -> None:
    """An item is leaving its story. Give the next one to the `distinct` subscribers that have not read it."""
    if item.story is not None and (keys := stories.free_unread_story.column(tx, item=item.id)):
        instant.deliver_next_of_story(tx, channel, item.id, item.story, keys, now)


def _store(tx: Transaction, channel: ChannelRow, item: _Stored) -> None:
    title_words = words.spaced(item.title) if item.title and channel.has_title_words else None
    _update.send(tx, title_words=title_words, **item._asdict())


def _send_notices(tx: Transaction, channel: ChannelRow, item: int, now: int) -> None:
    """The caller uses up the key that numbers them."""
    pending.fold_notices.send(tx, item=item, now=now)
    if keys := pending.enqueue_notices.column(tx, item=item, notice=channel.last_item + 1, now=now):
        progress.wake_listed.send(tx, subscriptions=to_json(keys))


def version_before(tx: Transaction, item: int, notice: int) -> StoredItem | None:
    """The latest version that was kept when a notice about the item was queued."""
    rows = _version_before.rows(tx, item=item, notice=notice)
    return to_item(*rows[0]) if rows else None


def retract(tx: Transaction, scope: Scope, name: str) -> list[str] | None:
    """Withdraw an item for good, and return who had been handed it. None means that the id was unused."""
    channel = channels.claim(tx, scope)
    if (item := _find(tx, channel, name)) is None:
        new = store(tx, channel, [NewItem(name, "[]", 0)], channel.last_item + 1, tx.now(), retracted=True)
        return None if new else []
    if not item.retracted or item.unfollowed:
        now = _stop_sending(tx, channel, item._replace(unfollowed=None))
        for statement in _regather_for_story, stories.note_freeing, stories.free_story:
            statement.send(tx, item=item.id, now=now)
        _send_notices(tx, channel, item.id, now)
        channels.set_last_item.send(tx, channel=channel.id, key=channel.last_item + 1)
    return sorted(instant.recipient_names.column(tx, item=item.id))


def stop_unfollowed(tx: Transaction, scope: Scope, names: Iterable[str]) -> None:
    """Send an unfollowed feed's items no more. Unlike `retract`, this tells nobody and hides nothing."""
    for name in names:
        channel = channels.claim(tx, scope)
        if (item := _find(tx, channel, name)) and not item.retracted:
            _stop_sending(tx, channel, item._replace(unfollowed=True))
            # Leased notices go too, since one that came back would read as a retraction.
            pending.fold_notices.send(tx, item=item.id, now=INT_MAX)
            # The item that takes its place in a story is queued under the next key.
            channels.set_last_item.send(tx, channel=channel.id, key=channel.last_item + 1)


def _stop_sending(tx: Transaction, channel: ChannelRow, item: _Stored) -> int:
    """Take an item out of every queue and ranking, store it as retracted, and return the time."""
    progress.lock_concerned(tx, channel, [item.id])
    holders, now = settling.lock_and_settle(tx, _in_ranked_queues.column(tx, item=item.id))
    removed = pending.remove_ranked_item.rows(tx, item=item.id)
    settling.close(tx, settling.by_key(holders), removed, "retracted", now)
    progress.save(tx, holders, now, by_reader=False)
    progress.regather_those_naming_recipients.send(tx, channel=channel.id, items=to_json([item.id]), now=now)
    revised.withdraw(tx, channel, item.id)
    _replace_in_story(tx, channel, item, now)
    unsent = _never_handed_out.column(tx, item=item.id)
    for statement in _mark_retracted, pending.remove_item, _forget_deliveries, backlog.forget_items:
        statement.send(tx, item=item.id, items=to_json([item.id]), subscriptions=to_json(unsent), now=now)
    _store(tx, channel, item._replace(retracted=True))
    return now


def _find(tx: Transaction, channel: ChannelRow, name: str) -> _Stored | None:
    found = _by_name.records(tx, _Stored, channel=channel.id, name=name)
    return found[0] if found else None


_OF_ITEM = deliveries.c.item_id == param("item")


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
    changes = params_for(items, {"title_words", *_Stored._fields} - {"id", "name"})
    return items.update().where(items.c.id == param("id")).values(**changes, tie_time=changes["timestamp"])


@Query
def _date_revision() -> Statement:
    """Record since when rules have seen an item as it is."""
    revised_item = items.update().where(items.c.id == param("item"))
    return revised_item.values(revised_at=param("now"), revised_key=param("key"))


@Query
def _stamp_version() -> Statement:
    """Record that those who were last handed the item as it is have the version that is about to be kept."""
    handed = deliveries.c.version_id.is_(None), ~_is_queued(tables.pending.c.hand_out.is_(None))
    return deliveries.update().where(_OF_ITEM, *handed).values(version_id=param("key"))


@Query
def _keep_version() -> Statement:
    """Copy an item to `versions`."""
    fields = {each.name: items.c[each.name] for each in versions.c if each.name not in ("id", "item_id")}
    return insert_from(
        versions, items, items.c.id == param("item"), id=param("key"), item_id=items.c.id, **fields
    )


@Query
def _version_before() -> Statement:
    """An item's latest version up to a notice. The old version and the notices share a key."""
    kept = versions.c
    found = select(items.c.name, *kept["topics", "score", "timestamp", "data", "source", "story"])
    found = found.select_from(versions.join(items, items.c.id == kept.item_id))
    earlier = found.where(kept.item_id == param("item"), kept.id <= param("notice"))
    return earlier.order_by(kept.id.desc()).limit(1)


@Query
def _drop_unused_versions() -> Statement:
    """Drop the item's versions that are no longer the last that anyone was handed."""
    stamps = select(deliveries.c.version_id).where(_OF_ITEM, deliveries.c.version_id.is_not(None))
    return versions.delete().where(versions.c.item_id == param("item"), versions.c.id.not_in(stamps))


@Query
def _regather_for_story() -> Statement:
    """Make the ranked subscriptions for which an item stood for its story look for another."""
    return progress.regathering(stories.told_by_rank())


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

    def in_queue(column: str) -> Expression:
        return select(tables.pending.c[column]).where(pending.row_of(deliveries)).scalar_subquery()

    first_handed_at = func.coalesce(deliveries.c.first_handed_at, in_queue("first_handed_at"))
    still_open = deliveries.update().where(_OF_ITEM, _is_queued())
    return still_open.values(
        outcome="retracted", first_handed_at=first_handed_at, attempts=in_queue("attempts")
    )


@Query
def _forget_deliveries() -> Statement:
    """Drop an item's deliveries to the listed subscriptions."""
    listed_ones = among(deliveries.c.subscription_id, listed("subscriptions"))
    return deliveries.delete().where(_OF_ITEM, listed_ones)
