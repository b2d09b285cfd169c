"""Adding items."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import and_

from newsdb.errors import NotFoundError
from newsdb.model import Score
from newsdb.repository import arrivals, channels, fanout, ranking, used_ids
from newsdb.repository.channels import ChannelRow, Scope
from newsdb.storage.sql import Expression, RowInserter, param
from newsdb.storage.tables import items
from newsdb.storage.transaction import Transaction

# Keeps each statement short, however many items one call brings.
_BATCH = 1000


class NewItem(NamedTuple):
    """A checked item, with its topics and data as JSON. No timestamp means now."""

    name: str
    topics: str
    score: Score
    timestamp: int | None = None
    title: str | None = None
    data: str | None = None
    aliases: tuple[str, ...] = ()


def add(tx: Transaction, scope: Scope, new_items: Sequence[NewItem]) -> int:
    """Store the items whose ids are unused, offer them to subscribers, and return how many there were."""
    if not new_items:
        channels.find(tx, scope)
        return 0
    channel = channels.claim(tx, scope)
    if any(item.aliases for item in new_items):
        channel = channel._replace(has_used_ids=True)
    now, added = tx.now(), 0
    for start in range(0, len(new_items), _BATCH):
        batch, first = new_items[start : start + _BATCH], channel.last_item + start + 1
        if count := store(tx, channel, batch, first, now):
            added += count
            fanout.fan_out(tx, first, first + len(batch) - 1, now)
            arrivals.log(tx, channel, first, first + len(batch) - 1)
    return added


def add_and_list(tx: Transaction, scope: Scope, item: NewItem) -> list[str]:
    """Add one item to a channel of instant subscriptions, and return who it was queued for."""
    channel = channels.claim(tx, scope)
    now, key = tx.now(), channel.last_item + 1
    if store(tx, channel, [item], key, now) and fanout.fan_out(tx, key, key, now):
        return sorted([name for (name,) in fanout.recipients.rows(tx, item=key)])
    return []


def add_for_publishing(tx: Transaction, scope: Scope, item: NewItem) -> bool:
    """Store one item for `publish` to find. There is no clock, so it arrives at its own timestamp."""
    assert item.timestamp is not None
    channel = channels.claim(tx, scope)
    return store(tx, channel, [item], channel.last_item + 1, item.timestamp) > 0


def store(
    tx: Transaction,
    channel: ChannelRow,
    new_items: Sequence[NewItem],
    first_key: int,
    now: int,
    *,
    retracted: bool = False,
) -> int:
    """Insert items under consecutive keys, and return how many were new. A duplicate leaves a gap."""
    numbered: Iterable[tuple[int, NewItem]] = enumerate(new_items, first_key)
    if channel.has_used_ids:
        new = used_ids.offer(tx, channel, _names(new_items), first_key, now)
        numbered = [(key, item) for key, item in numbered if key in new]
    rows = []
    for key, (name, topics, score, timestamp, title, data, _) in numbered:
        time = now if timestamp is None else timestamp
        tie_time, tie_id = ranking.tie_break(channel.owner, name, key, time)
        rows.append(
            (key, channel.id, name, time, now, score, tie_time, tie_id, retracted, topics, title, data)
        )
    if count := _inserter.run(tx, rows):
        channels.set_last_item.run(tx, channel=channel.id, key=rows[-1][0])
    if count < len(rows):  # These are the channel's first duplicates.
        used_ids.offer(tx, channel, _names(new_items), first_key, now)
    return count


def _names(new_items: Sequence[NewItem]) -> list[tuple[str, ...]]:
    return [(item.name, *item.aliases) for item in new_items]


def known_as(name: Expression) -> Expression:
    """The channel's item with `name` as its id or as an alias."""
    return items.c.id == used_ids.key_of(name)


def require_used(tx: Transaction, channel: ChannelRow | None, name: str) -> None:
    """For an id with no item: return if the item was pruned, and raise if there never was one."""
    if channel is None or not used_ids.owners(tx, channel, [name]):
        raise NotFoundError(f"there is no item {name!r}")


def named(name: Expression) -> Expression:
    """The channel's item with the caller's id `name`."""
    return and_(items.c.name == name, items.c.channel_id == param("channel"))


_inserter = RowInserter(items)
