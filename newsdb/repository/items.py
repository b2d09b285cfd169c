"""Adding items."""

from collections.abc import Sequence
from typing import NamedTuple

from newsdb.repository import channels, used_ids
from newsdb.repository.channels import ChannelRow, Scope
from newsdb.repository.delivery import instant
from newsdb.repository.delivery.ranked import rankings
from newsdb.repository.policy import episodes
from newsdb.storage.query import RowInserter
from newsdb.storage.tables import items
from newsdb.storage.transaction import Transaction
from newsdb.values import words
from newsdb.values.model import Score

# A batch is stored and fanned out by a few statements. Its deliveries are sorted in memory.
_MOST_ITEMS_IN_BATCH, _MOST_DELIVERIES_IN_BATCH = 1000, 2_000_000
# These bound how long one step of a stream keeps other writers waiting.
ITEMS_PER_STEP, _DELIVERIES_PER_STEP = 1000, 30_000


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


class Added(NamedTuple):
    #: How many of the items were gone through, and how many of those were new.
    offered: int
    new: int


def add(tx: Transaction, scope: Scope, new_items: Sequence[NewItem], *, step: bool = False) -> Added:
    """Store the items whose ids are unused, and offer them to subscribers. A `step` may stop early."""
    if not new_items:
        channels.find(tx, scope)
        return Added(0, 0)
    channel = channels.claim(tx, scope)
    if any(item.aliases for item in new_items):  # Later batches must see those of earlier ones.
        channel = channel._replace(has_used_ids=True)
    most_subscribers = max(1, channel.last_subscription - channel.first_key)
    size = (_DELIVERIES_PER_STEP if step else _MOST_DELIVERIES_IN_BATCH) // most_subscribers
    size = max(1, min(size, _MOST_ITEMS_IN_BATCH))
    now, offered, new, deliveries = tx.now(), 0, 0, 0
    while offered < len(new_items) and not (step and deliveries >= _DELIVERIES_PER_STEP // 2):
        batch, first = new_items[offered : offered + size], channel.last_item + offered + 1
        offered += len(batch)
        if count := store(tx, channel, batch, first, now):
            new += count
            if any(item.story for item in batch):
                episodes.note_arrivals(tx, channel.id, first, channel.last_item + offered)
                instant.claim_stories(tx, channel, first, channel.last_item + offered)
            deliveries += instant.fan_out(tx, channel, first, channel.last_item + offered, now)
            rankings.enter(tx, channel, first, channel.last_item + offered)
    return Added(offered, new)


def add_one(tx: Transaction, scope: Scope, item: NewItem) -> int | None:
    """The same for one item, in fewer steps. Returns its key, or None if it is a duplicate."""
    channel = channels.claim(tx, scope)
    now, key = tx.now(), channel.last_item + 1
    if not store(tx, channel, [item], key, now):
        return None
    if item.story:
        episodes.note_arrivals(tx, channel.id, key, key)
        instant.claim_stories(tx, channel, key, key)
    instant.fan_out_one(tx, channel, key, now)
    rankings.enter(tx, channel, key, key)
    return key


def add_and_list(tx: Transaction, scope: Scope, item: NewItem) -> list[str]:
    """Add one item, and return who it was queued for."""
    key = add_one(tx, scope, item)
    return [] if key is None else sorted(instant.recipient_names.column(tx, item=key))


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
    numbered = list(enumerate(new_items, first_key))
    names = [(item.name, *item.aliases) for item in new_items]
    if used_ids.must_offer_first(tx, channel, names):
        new = used_ids.offer(tx, channel, names, first_key, now)
        numbered = [(key, item) for key, item in numbered if key in new]
    if count := insert(tx, channel, numbered, now, retracted=retracted):
        channels.set_last_item.send(tx, channel=channel.id, key=numbered[-1][0])
    if count < len(numbered):  # Some ids have been repeated for the first time.
        used_ids.offer(tx, channel, names, first_key, now)
    return count


def insert(
    tx: Transaction,
    channel: ChannelRow,
    numbered: list[tuple[int, NewItem]],
    now: int,
    *,
    retracted: bool = False,
) -> int:
    """Write only the items' own rows, under the keys that they come with, and return how many were new."""
    rows, tie_break = [], channel.traits.tie_break
    for key, (name, topics, score, timestamp, title, data, source, story, _) in numbered:
        time = now if timestamp is None else timestamp
        tie_time, tie_id = tie_break(name, key, time)
        title_words = words.spaced(title) if title and channel.has_title_words else None
        key_and_rank = key, channel.id, name, time, now, score, tie_time, tie_id
        rows.append((*key_and_rank, retracted, topics, title, data, source, story, title_words))
    return _inserter.run(tx, rows)


# The last three columns are set only by a later change.
_inserter = RowInserter(items, items.c.keys()[:-3])
