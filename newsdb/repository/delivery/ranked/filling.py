"""Filling rankings with the items that were stored before anyone read them, a step at a time.

If few items have ever had the rankings' topics, they are looked up in `item_topics`, which takes one step.
Otherwise the steps go back in time through all the items that are young enough.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import FromClause, Text, and_, case, func, select, tuple_, union_all

from newsdb.repository.channels import ChannelRow
from newsdb.repository.delivery.ranked.rankings import entering, is_for
from newsdb.repository.policy import pacing, topics
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, Rows, among, greatest, listed, param, unindexed
from newsdb.storage.tables import item_topics, items, rankings, subscription_topics, subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values.checks import to_json

ITEMS_PER_STEP = 2000

_ranking, _listing, _item = rankings.c, item_topics.c, items.c


#: How far back the enclosing query's subscription reads, for its candidates and for the history of its bars.
_REACH_MS = greatest(
    subscriptions.c.age_limit_ms,
    case((subscriptions.c.pace, pacing.WINDOWS_OF_HISTORY * subscriptions.c.window_ms), else_=0),
)


class Gap(NamedTuple):
    """A ranking that lacks items from the time `oldest` on."""

    id: int
    topic: str
    filled_from: int
    filled_from_item: int
    oldest: int


def gaps(tx: Transaction, keys: Sequence[int], now: int) -> list[Gap]:
    """The gaps in the rankings that these subscriptions read."""
    return _gaps.records(tx, Gap, subscriptions=to_json(keys), now=now)


def step(tx: Transaction, channel: ChannelRow, keys: Sequence[int]) -> bool:
    """Take a step for these subscriptions, under the channel's lock. Returns whether no gap is left."""
    if not (found := gaps(tx, keys, tx.now())):
        return True
    oldest = min(gap.oldest for gap in found)
    values = {
        "channel": channel.id,
        "rankings": to_json([gap.id for gap in found]),
        "oldest": oldest,
        "step": ITEMS_PER_STEP,
    }
    reached = oldest, 0
    if all(gap.topic != "*" for gap in found) and _count_listed.value(tx, **values) <= ITEMS_PER_STEP:
        for statement in _enter_on_topic, _enter_below_topic:
            statement.send(tx, **values)
    else:
        time, item = max((gap.filled_from, gap.filled_from_item) for gap in found)
        earlier = _of_same_time.rows(tx, time=time, item=item, **values)
        earlier = (earlier + _of_earlier_times.rows(tx, time=time, **values))[:ITEMS_PER_STEP]
        _enter_items.send(tx, items=to_json([key for _, key in earlier]), **values)
        if len(earlier) == ITEMS_PER_STEP:
            reached = earlier[-1]
    _note_filling.send(tx, time=reached[0], item=reached[1], **values)
    return reached == (oldest, 0)


def _starts_after(time: Expression, item: Expression | int) -> Expression:
    return tuple_(_ranking.filled_from, _ranking.filled_from_item) > tuple_(time, item)


@Query
def _gaps() -> Statement:
    """The rankings that start too late for any of the listed subscriptions."""
    wanted, oldest = subscription_topics.c, param("now") - _REACH_MS
    read = subscriptions.join(subscription_topics, wanted.subscription_id == subscriptions.c.id).join(
        rankings, _ranking.id == wanted.ranking_id
    )
    columns = _ranking["id", "topic", "filled_from", "filled_from_item"]
    return (
        select(*columns, func.min(oldest).label("oldest"))
        .select_from(read)
        .where(among(subscriptions.c.id, listed("subscriptions")), _starts_after(oldest, 0))
        .group_by(*columns)
    )


_to_fill = among(_ranking.id, listed("rankings"))
_has_prefix = func.substr(_ranking.topic, func.length(_ranking.topic) - 1) == "/*"
_prefix = case((_has_prefix, func.substr(_ranking.topic, 1, func.length(_ranking.topic) - 2, type_=Text)))


def _listings(on_topic: Expression) -> FromClause:
    return rankings.join(item_topics, and_(_listing.channel_id == _ranking.channel_id, on_topic))


#: The items on a ranking's topic itself, which for `a/*` is `a`.
_on_topic = _listings(_listing.topic == func.coalesce(_prefix, _ranking.topic))
#: For `a/*`, the items whose topics start with `a/`. The character after `/` is `0`.
_below_topic = _listings(and_(_listing.topic >= _prefix + "/", _listing.topic < _prefix + "0"))


def _entering_from(listings: FromClause) -> Statement:
    missing = _listing.timestamp.between(param("oldest"), _ranking.filled_from)
    return entering(listings.join(items, and_(missing, _item.id == _listing.item_id)), _to_fill)


@Query
def _count_listed() -> Statement:
    """How many items have ever had the rankings' topics, up to one more than a step's worth."""
    both = (select(_listing.item_id).select_from(each).where(_to_fill) for each in (_on_topic, _below_topic))
    return select(func.count()).select_from(union_all(*both).limit(param("step") + 1).subquery())


@Query
def _enter_on_topic() -> Statement:
    """Enter the missing items on each ranking's own topic."""
    return _entering_from(_on_topic)


@Query
def _enter_below_topic() -> Statement:
    """Enter the missing items below each ranking's prefix."""
    return _entering_from(_below_topic)


def _newest(*which: Expression) -> Rows:
    in_channel = _item.channel_id == param("channel")
    newest_first = _item.timestamp.desc(), _item.id.desc()
    return (
        select(_item.timestamp, _item.id)
        .where(in_channel, *which)
        .order_by(*newest_first)
        .limit(param("step"))
    )


@Query
def _of_same_time() -> Statement:
    """The items of one time that came before a key. A large `add_many` dates all of its items alike."""
    return _newest(_item.timestamp == param("time"), _item.id < param("item"))


@Query
def _of_earlier_times() -> Statement:
    """The newest items before a time."""
    return _newest(_item.timestamp < param("time"), _item.timestamp >= param("oldest"))


@Query
def _enter_items() -> Statement:
    """Enter the listed items in those of the rankings that match them."""
    source, topic = topics.with_topics()
    which = among(_item.id, listed("items")), unindexed(_ranking.id).in_(listed("rankings"))
    return entering(source.join(rankings, is_for(topic, _item.channel_id)), *which)


@Query
def _note_filling() -> Statement:
    """Record how far back the rankings now go."""
    lacking = rankings.update().where(_to_fill, _starts_after(param("time"), param("item")))
    return lacking.values(filled_from=param("time"), filled_from_item=param("item"))
