"""The index that ranked `NewsDB` subscriptions share.

A ranking has the items of one subscription topic, both best first and in the order of arrival. It costs an
item the same however many subscriptions read it, and a reader pays nothing for topics that are not its own.

Time is cut into periods that are longer than the readers' `max_age`, by at most double, and the order starts
afresh in each. So a reader looks at two periods, and never passes over the items of the more distant past.
Subscriptions with very different ages therefore read different rankings of one topic.

`item_topics` lists items by their own topics, so that `filling` can fill a ranking without meeting the rest.
"""

from collections import Counter
from functools import lru_cache

from sqlalchemy import FromClause, Integer, Table, Text, and_, cast, func, literal, select, true, union_all

from newsdb.repository.channels import ChannelRow
from newsdb.repository.policy import order, topics
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import (
    Expression,
    Rows,
    among,
    elements,
    insert_from,
    listed,
    on_conflict,
    param,
    proposed,
    unindexed,
)
from newsdb.storage.tables import (
    KEYS_PER_CHANNEL,
    item_topics,
    items,
    ranked_items,
    rankings,
    subscription_topics,
)
from newsdb.storage.transaction import Transaction
from newsdb.values.checks import INT_MAX, to_json

_wanted, _ranking, _entry = subscription_topics.c, rankings.c, ranked_items.c


@lru_cache(maxsize=64)
def period_bits(age_limit_ms: int, paced_window_ms: int | None) -> int:
    """A paced subscription's periods are longer than its window too, so that a few cover all its history."""
    return max(age_limit_ms, paced_window_ms or 0).bit_length()


def enter(tx: Transaction, channel: ChannelRow, first: int, last: int) -> None:
    """Enter the items with keys from `first` to `last`."""
    if channel.has_item_topics:
        for statement in list_topics, _enter:
            statement.send(tx, channel=channel.id, first=first, last=last)


def remove(tx: Transaction, channel: ChannelRow, keys: list[int]) -> None:
    """Call this before the items change or go, because their topics say where they are."""
    if channel.has_item_topics:
        for statement in _unlist_topics, _remove:
            statement.send(tx, channel=channel.id, items=to_json(keys), first=min(keys), last=max(keys))


def join(
    tx: Transaction, channel: ChannelRow, readers: Counter[tuple[str, int]]
) -> dict[tuple[str, int], int]:
    """Count new readers for topics and their period bits, and return the key of each one's ranking.

    A ranking that is new stays empty until `filling` has done.
    """
    wanted = [(topic, bits, count) for (topic, bits), count in readers.items()]
    joined = _join.rows(tx, wanted, channel=channel.id, first_key=channel.first_key)
    return {(topic, bits): key for key, topic, bits in joined}


def entries(subscription: Expression, *where: Expression) -> Rows:
    """The keys of the items in a subscription's rankings. An item on two of its topics comes twice."""
    pairs = subscription_topics.join(ranked_items, and_(_entry.ranking_id == _wanted.ranking_id, *where))
    keys = select(_entry.item_id).select_from(pairs).where(_wanted.subscription_id == subscription)
    return keys.correlate_except(subscription_topics, ranked_items)


def periods(
    source: FromClause, bits: Expression, *, since: Expression, most: int = 2
) -> tuple[FromClause, Expression]:
    """Join each row to the periods from a time until now, of which there are at `most` so many.

    Returns the join, and the number of the period.
    """
    steps = union_all(*(select(literal(back).label("back")) for back in range(most))).subquery("periods")
    period = param("now").op(">>")(bits.cast(Integer)) - steps.c.back
    return source.join(steps, period >= since.op(">>")(bits.cast(Integer))), period


def is_for(topic: Expression, channel: Expression) -> Expression:
    """Whether a ranking is one of a topic's, and has readers."""
    return and_(_ranking.channel_id == channel, _ranking.topic == topic, _ranking.readers > 0)


def entering(source: FromClause, *where: Expression) -> Statement:
    period = items.c.timestamp.op(">>")(_ranking.period_bits)
    row = {"ranking_id": _ranking.id, "period": period, "item_id": items.c.id, **order.rank_of(items)}
    return on_conflict(insert_from(ranked_items, source, ~items.c.retracted, *where, **row))


def _removing(table: Table, which: Expression) -> Statement:
    """One range of keys in each topic or ranking. SQLite would scan for a list of whole keys."""
    key = table.c.item_id
    return table.delete().where(
        which, key.between(param("first"), param("last")), unindexed(key).in_(listed("items"))
    )


_arrived = items.c.id.between(param("first"), param("last"))
_listed_items = among(items.c.id, listed("items"))


@Query
def list_topics() -> Statement:
    """List items under their own topics."""
    own = elements(items.c.topics)
    row = {"channel_id": items.c.channel_id, "topic": own.c.value, "item_id": items.c.id}
    live = _arrived, ~items.c.retracted
    return on_conflict(
        insert_from(item_topics, items.join(own, true()), *live, timestamp=items.c.timestamp, **row)
    )


@Query
def _enter() -> Statement:
    """Enter items in each ranking whose topic matches them."""
    source, topic = topics.with_topics()
    return entering(source.join(rankings, is_for(topic, items.c.channel_id)), _arrived)


@Query
def _unlist_topics() -> Statement:
    """Drop the listed items from `item_topics`."""
    own = elements(items.c.topics)
    theirs = select(cast(own.c.value, Text)).select_from(items.join(own, true())).where(_listed_items)
    return _removing(
        item_topics, and_(item_topics.c.channel_id == param("channel"), among(item_topics.c.topic, theirs))
    )


@Query
def _remove() -> Statement:
    """Drop the listed items from the rankings that are read."""
    covering = topics.covering(_listed_items)
    theirs = select(_ranking.id).select_from(
        covering.join(rankings, is_for(covering.c.topic, param("channel")))
    )
    return _removing(ranked_items, among(_entry.ranking_id, theirs))


@for_each(topic=str, bits=int, readers=int)
def _join(given: Given) -> Statement:
    """Count more readers of rankings, creating any that are missing. Returns keys, topics and bits."""
    first_key, known = param("first_key"), rankings.alias("known")
    last_key = select(func.max(known.c.id)).where(
        known.c.id.between(first_key, first_key + (KEYS_PER_CHANNEL - 1))
    )
    is_same = is_for(given.topic, param("channel")), _ranking.period_bits == given.bits
    existing = select(_ranking.id).where(*is_same).correlate(given.table).scalar_subquery()
    key = func.coalesce(
        existing, func.coalesce(last_key.scalar_subquery(), first_key) + func.row_number().over()
    )
    row = {
        "channel_id": param("channel"),
        "topic": given.topic,
        "period_bits": given.bits,
        "readers": given.readers,
    }
    empty = {"filled_from": literal(INT_MAX), "filled_from_item": literal(0)}
    insert = insert_from(rankings, given.table, id=key, **row, **empty).returning(
        *_ranking["id", "topic", "period_bits"]
    )
    return on_conflict(insert, readers=_ranking.readers + proposed("readers"))


@for_each(ranking=int, readers=int)
def leave(given: Given) -> Statement:
    """Count fewer readers of rankings."""
    return (
        rankings.update().where(_ranking.id == given.ranking).values(readers=_ranking.readers - given.readers)
    )


@Query
def unread() -> Statement:
    """Up to `n` of the channel's rankings that have no reader left."""
    return (
        select(_ranking.id)
        .where(_ranking.channel_id == param("channel"), _ranking.readers == 0)
        .limit(param("n"))
    )


@Query
def empty_some() -> Statement:
    """Drop up to `n` of a ranking's entries."""
    old = ranked_items.alias("old")
    some = (
        select(old.c.item_id).where(old.c.ranking_id == param("ranking"), old.c.item_id > 0).limit(param("n"))
    )
    return ranked_items.delete().where(_entry.ranking_id == param("ranking"), among(_entry.item_id, some))


@Query
def delete() -> Statement:
    """Drop an empty ranking."""
    return rankings.delete().where(_ranking.id == param("ranking"))
