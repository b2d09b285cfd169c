"""Where a story ends and begins anew.

An *episode* is a run of a story's items, each of which arrived within a rule's gap of the one before. Rules
differ in their gaps, so `story_arrivals` stores only how long the silence before each item was. An episode's
bounds are then found among the silences that are longer than the gap, however many items lie between them.

An arrival stays on record when its item is retracted, pruned or moved to another story. So episodes may come
to be joined but are never split, and a repeat stays a repeat.
"""

from collections.abc import Mapping

from sqlalchemy import Text, and_, case, cast, exists, func, select, tuple_

from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, among, insert_from, on_conflict, param, unindexed
from newsdb.storage.tables import items, story_arrivals, subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values.checks import INT_MAX, INT_MIN
from newsdb.values.times import UNITS_MS

#: The gap under `distinct=True`.
DEFAULT_GAP_MS = 7 * UNITS_MS["d"]

_item, _arrival = items.c, story_arrivals.c
_is_new = and_(_item.id.between(param("first"), param("last")), _item.story.is_not(None))


def _new_beginning(nearest: Expression, gap_ms: Expression, *which: Expression) -> Expression:
    """A time at which the enclosing query's item's story began anew."""
    its_story = _arrival.channel_id == _item.channel_id, _arrival.story == _item.story
    # The first test follows from the second, but the planner must see it to use the index.
    is_long = _arrival.silence_ms > 0, _arrival.silence_ms > func.coalesce(gap_ms, DEFAULT_GAP_MS)
    found = select(nearest).where(*its_story, *is_long, *which)
    return found.correlate_except(story_arrivals).scalar_subquery()


def _began_at(gap_ms: Expression) -> Expression:
    time = unindexed(_arrival.arrived_at)
    return _new_beginning(func.coalesce(func.max(time), INT_MIN), gap_ms, time <= _item.arrived_at)


def includes(arrived_at: Expression, rule: Mapping[str, Expression]) -> Expression:
    """Whether an item of its story that arrived at a time is in the episode of the enclosing query's item."""
    time, gap_ms = unindexed(_arrival.arrived_at), rule["story_gap_ms"]
    ended_at = _new_beginning(func.coalesce(func.min(time), INT_MAX), gap_ms, time > _item.arrived_at)
    return and_(arrived_at >= _began_at(gap_ms), arrived_at < ended_at)


def of_item() -> Expression:
    """Text that the items of one episode share. It is NULL without a story, and without `distinct`."""
    rule = subscriptions.c
    name = cast(_began_at(rule.story_gap_ms), Text) + " " + _item.story
    return case((and_(rule.distinct_stories, _item.story.is_not(None)), name))


def note_arrivals(tx: Transaction, channel: int, first: int, last: int) -> None:
    """Record that the items in a range of keys, which arrived together, are in their stories."""
    for statement in _enter, _measure:
        statement.send(tx, channel=channel, first=first, last=last)


@Query
def _enter() -> Statement:
    """Enter the arrivals."""
    row = {"item_id": _item.id, **{name: _item[name] for name in ("channel_id", "story", "arrived_at")}}
    return on_conflict(insert_from(story_arrivals, items, _is_new, **row))


@Query
def _measure() -> Statement:
    """Store the silence before each of them, and before any that a revision or the clock has put later."""
    earlier = story_arrivals.alias("earlier")
    place, earlier_place = (tuple_(each.c.arrived_at, each.c.item_id) for each in (story_arrivals, earlier))
    same_story = earlier.c.channel_id == _arrival.channel_id, earlier.c.story == _arrival.story
    previous = select(earlier.c.arrived_at).where(*same_story, earlier_place < place)
    previous = previous.order_by(earlier.c.arrived_at.desc()).limit(1).correlate(story_arrivals)
    their_time = select(_item.arrived_at).where(_is_new).limit(1).scalar_subquery()
    from_them_on = (
        _arrival.channel_id == param("channel"),
        among(_arrival.story, select(_item.story).where(_is_new)),
        place >= tuple_(their_time, param("first")),
    )
    silence_ms = _arrival.arrived_at - previous.scalar_subquery()
    return story_arrivals.update().where(*from_them_on).values(silence_ms=silence_ms)


@Query
def forget_oldest() -> Statement:
    """Drop up to `n` old arrivals that follow no stored item of their story. Returns their stories.

    It goes through the stories in order, from `story` on.
    """
    old, earlier = story_arrivals.alias("old"), story_arrivals.alias("earlier")
    same_story = earlier.c.channel_id == old.c.channel_id, earlier.c.story == old.c.story
    stored = earlier.join(items, _item.id == earlier.c.item_id)
    is_needed = exists().select_from(stored).where(*same_story, earlier.c.arrived_at <= old.c.arrived_at)
    key = ("channel_id", "story", "arrived_at", "item_id")
    is_old = old.c.channel_id == param("channel"), old.c.arrived_at < param("forget_before")
    ahead = select(*old.c[key]).where(*is_old, old.c.story >= param("story", Text), ~is_needed.correlate(old))
    some = ahead.order_by(*old.c[key]).limit(param("n"))
    return story_arrivals.delete().where(tuple_(*_arrival[key]).in_(some)).returning(_arrival.story)
