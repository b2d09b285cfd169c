"""Adding items."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from newsdb.model import Score
from newsdb.repository import channels, used_ids
from newsdb.repository.channels import ChannelRow, Scope
from newsdb.repository.delivery import arrivals, instant
from newsdb.storage.query import RowInserter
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
    source: str | None = None
    story: str | None = None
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
            instant.fan_out(tx, first, first + len(batch) - 1, now)
            arrivals.log.run(tx, channel=channel.id, first=first, last=first + len(batch) - 1)
    return added


def add_and_list(tx: Transaction, scope: Scope, item: NewItem) -> list[str]:
    """Add one item to a channel of instant subscriptions, and return who it was queued for."""
    channel = channels.claim(tx, scope)
    now, key = tx.now(), channel.last_item + 1
    if store(tx, channel, [item], key, now) and instant.fan_out(tx, key, key, now):
        return sorted(instant.recipient_names.column(tx, item=key))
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
    rows, tie_break = [], channel.traits.tie_break
    for key, (name, topics, score, timestamp, title, data, source, story, _) in numbered:
        time = now if timestamp is None else timestamp
        tie_time, tie_id = tie_break(name, key, time)
        last_key = key
        rows.append(
            (
                key,
                channel.id,
                name,
                time,
                now,
                score,
                tie_time,
                tie_id,
                retracted,
                topics,
                title,
                data,
                source,
                story,
            )
        )
    if count := _inserter.run(tx, rows):
        channels.set_last_item.run(tx, channel=channel.id, key=last_key)
    if count < len(rows):  # These are the channel's first duplicates.
        used_ids.offer(tx, channel, _names(new_items), first_key, now)
    return count


def _names(new_items: Sequence[NewItem]) -> list[tuple[str, ...]]:
    return [(item.name, *item.aliases) for item in new_items]


_inserter = RowInserter(items)
