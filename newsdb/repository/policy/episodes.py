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
from newsdb.storage.sql import Expression, among, insert_from, on_conflict, param, params_for, unindexed
from newsdb.storage.tables import items, story_arrivals, subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values.checks import INT_MAX, INT_MIN
from newsdb.values.times import UNITS_MS

#: The gap under `distinct=True`.
DEFAULT_GAP_MS = 7 * UNITS_MS["d"]
#: Each arrival is compared with the earlier ones of its story that go in the same step, so a step is short.
_FORGOTTEN_PER_STEP = 300

_item, _arrival = items.c, story_arrivals.c
_is_new = and_(_item.id.between(param("first"), param("last")), _item.story.is_not(None))


def _new_beginning(nearest: Expression, gap_ms: Expression, *which: Expression) -> Expression:
    """A time at which the enclosing query's item's story began anew."""
    its_story = _arrival.channel_id == _item.channel_id, _arrival.story == _item.story
    is_long = _arrival.silence_ms > func.coalesce(gap_ms, DEFAULT_GAP_MS)
    found = select(nearest).where(*its_story, is_long, *which)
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


def forget_some(tx: Transaction, channel: int, before: int, story: str) -> str | None:
    """Drop some old arrivals, of the stories from one on. Returns where to go on, if anywhere."""
    old = _forgettable.dicts(tx, channel=channel, before=before, story=story, n=_FORGOTTEN_PER_STEP)
    for arrival in old:
        _forget.send(tx, channel_id=channel, **arrival)
    return old[-1]["story"] if len(old) == _FORGOTTEN_PER_STEP else None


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
def _forgettable() -> Statement:
    """The keys of up to `n` old arrivals that follow no stored item of their story, from a `story` on."""
    earlier = story_arrivals.alias("earlier")
    same_story = earlier.c.channel_id == _arrival.channel_id, earlier.c.story == _arrival.story
    stored = earlier.join(items, _item.id == earlier.c.item_id)
    is_needed = exists().select_from(stored).where(*same_story, earlier.c.arrived_at <= _arrival.arrived_at)
    ahead = _arrival.channel_id == param("channel"), _arrival.story >= param("story", Text)
    key = _arrival["story", "arrived_at", "item_id"]
    old = select(*key).where(*ahead, _arrival.arrived_at < param("before"), ~is_needed)
    return old.order_by(*key).limit(param("n"))


@Query
def _forget() -> Statement:
    """Drop one arrival."""
    key = params_for(story_arrivals, story_arrivals.primary_key.columns.keys())
    return story_arrivals.delete().where(*(_arrival[name] == value for name, value in key.items()))
