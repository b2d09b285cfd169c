"""Adding items."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Select, Text, and_, select

from newsdb.checks import to_json
from newsdb.model import Score
from newsdb.repository import arrivals, channels, fanout, ranking
from newsdb.repository.channels import ChannelRow, Scope
from newsdb.storage.sql import Expression, Query, RowInserter, among, elements, param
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
    used = pruned(tx, channel, [item.name for item in new_items]) if channel.has_pruned else {}
    rows = []
    for key, (name, topics, score, timestamp, title, data) in enumerate(new_items, first_key):
        if name not in used:
            time = now if timestamp is None else timestamp
            tie_time, tie_id = ranking.tie_break(channel.owner, name, key, time)
            rows.append(
                (key, channel.id, name, time, now, score, tie_time, tie_id, retracted, topics, title, data)
            )
    if count := _inserter.run(tx, rows):
        channels.set_last_item.run(tx, channel=channel.id, key=rows[-1][0])
    return count


def pruned(tx: Transaction, channel: ChannelRow, names: list[str]) -> dict[str, int]:
    """Those of the ids whose items have been pruned, and when they arrived."""
    return {name: time for name, time in _pruned.rows(tx, channel=channel.id, names=to_json(names))}


def named(name: Expression) -> Expression:
    """The channel's item with the caller's id `name`."""
    return and_(items.c.name == name, items.c.channel_id == param("channel"))


@Query
def _pruned() -> Select[str, int]:
    names = select(elements(param("names", Text)).c.value)
    return select(used_ids.c.name, used_ids.c.arrived_at).where(
        used_ids.c.channel_id == param("channel"), among(used_ids.c.name, names)
    )


_inserter = RowInserter(items)
