"""Adding items."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Insert, Select, Text, exists, select

from newsdb.model import Score
from newsdb.repository import candidates, channels, fanout, ranking
from newsdb.repository.channels import ChannelRow, Scope
from newsdb.storage.sql import SKIP_DUPLICATES, Query, insert_from, param, params_for
from newsdb.storage.tables import items, used_ids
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


def add(tx: Transaction, scope: Scope, new_items: Sequence[NewItem]) -> int:
    """Store the items whose ids are unused, offer them to subscribers, and return how many there were."""
    if not new_items:
        channels.find(tx, scope)
        return 0
    channel = channels.claim(tx, scope)
    now, added = tx.now(), 0
    for start in range(0, len(new_items), _BATCH):
        batch, first = new_items[start : start + _BATCH], channel.last_item + start + 1
        if count := store(tx, channel, batch, first, now):
            added += count
            fanout.fan_out(tx, first, first + len(batch) - 1, now)
            candidates.log_arrivals.run(tx, first=first, last=first + len(batch) - 1)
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
    rows = []
    for key, (name, topics, score, timestamp, title, data) in enumerate(new_items, first_key):
        timestamp = now if timestamp is None else timestamp
        tie_time, tie_id = ranking.tie_break(channel.owner, name, key, timestamp)
        rows.append(
            {
                "id": key,
                "channel_id": channel.id,
                "name": name,
                "timestamp": timestamp,
                "arrived_at": now,
                "score": score,
                "tie_time": tie_time,
                "tie_id": tie_id,
                "retracted": retracted,
                "topics": topics,
                "title": title,
                "data": data,
            }
        )
    if count := _insert.run_many(tx, rows):
        channels.set_last_item.run(tx, channel=channel.id, key=first_key + len(rows) - 1)
    return count


def _pruned_id() -> Select[Any]:
    return select(used_ids.c.arrived_at).where(
        used_ids.c.channel_id == param("channel_id"), used_ids.c.name == param("name", Text)
    )


#: When the item of that name arrived, if it has been pruned since.
pruned = Query(_pruned_id)


@Query
def _insert() -> Insert:
    values = params_for(items, items.c.keys())
    row = select(*(value.label(name) for name, value in values.items())).where(~exists(_pruned_id()))
    return insert_from(items, row).ext(SKIP_DUPLICATES)
