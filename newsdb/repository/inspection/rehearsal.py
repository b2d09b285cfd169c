"""Rehearsing in SQL the choice that `delivery.ranked.choosing` would make, as far as one item.

The candidates that outrank an item are its *rivals*. Under `distinct` and `per_source` each choice depends on
those before it, and under `pace` some may not go. So their number does not tell whether the item would be
chosen. Instead:

1. `rivals` lists them as JSON, best first.
2. `_choices` goes down that list, and chooses each rival that may still go.
3. `cause` looks at what the chosen ones have left for the item.

A recursive query cannot carry a set from one row to the next. It carries a text instead, with a *mark* for
the story and the source of each chosen rival, such as "(story 2)(source 0)(story 5)(source 3)".
"""

from typing import NamedTuple

from sqlalchemy import CTE, Integer, Text, and_, case, cast, func, literal, or_, select

from newsdb.repository.inspection import candidates, queues, states
from newsdb.repository.inspection.candidates import MOST_COUNTED
from newsdb.repository.inspection.parts import part
from newsdb.repository.policy import episodes
from newsdb.repository.policy.sentences import say
from newsdb.storage.sql import Expression, Rows, contains, json_integer, json_list, let
from newsdb.storage.tables import items
from newsdb.values.checks import to_json


class _Rival(NamedTuple):
    """One entry of the list, where it is a JSON array of these integers."""

    #: The best rival is in place 1.
    place: Expression
    #: Stories and sources are given numbers, from 1 up but for `_SAME` and `_NONE`.
    story: Expression
    source: Expression
    #: It may go while fewer than so many have been chosen of its source.
    left_by_source: Expression
    #: This is 1 if it is passed over once its story has been told, and otherwise 0.
    minds_story: Expression
    #: This is 1 if it is urgent, and otherwise 0.
    is_urgent: Expression


#: The number of a story or source that is the same as the item's, and that of a missing one.
_SAME, _NONE = 0, -1
#: The choice starts from this made-up rival, which is in place 0 and has no story or source.
_BEFORE_THE_FIRST = [0, _NONE, _NONE, 0, 0, 0]


def _unpacked(array: Expression) -> _Rival:
    """The story and the source only ever go into marks, so they may stay text."""
    place, story, source, *bounds = (func.json_field(array, n) for n in range(len(_Rival._fields)))
    return _Rival(json_integer(place), story, source, *map(json_integer, bounds))


def _listed(story: Expression, source: Expression, **rank: Expression) -> Expression:
    """The best rivals of an item with this story, source and rank, but for those that cannot go."""
    keys = candidates.rivals(**rank).subquery("rivals")
    facts = select(
        *(value.label(name) for name, value in queues.rank().items()),
        episodes.of_item().label("story"),
        items.c.source,
        candidates.left_by_source().label("left_by_source"),
        or_(candidates.is_under_bar(), candidates.awaits_digest()).label("must_wait"),
        keys.c.requeued,
    )
    rows = facts.select_from(keys.join(items, items.c.id == keys.c.item_id)).correlate_except(keys, items)
    best = rows.subquery("best")

    def numbered(column: Expression, the_items: Expression) -> Expression:
        number = func.dense_rank().over(order_by=column)
        return case((column.is_(None), _NONE), (column == the_items, _SAME), else_=number)

    rival = _Rival(
        place=func.row_number().over(order_by=[best.c[name].desc() for name in rank]),
        story=numbered(best.c.story, story),
        source=numbered(best.c.source, source),
        left_by_source=best.c.left_by_source,
        # A requeued delivery is a candidate whatever has been told since.
        minds_story=case((or_(best.c.requeued, best.c.story.is_(None)), 0), else_=1),
        is_urgent=case((best.c.urgent, 1), else_=0),
    )
    entries = select(*(value.label(name) for name, value in rival._asdict().items()))
    in_order = (
        entries.where(best.c.left_by_source > 0, ~best.c.must_wait).order_by("place").correlate_except(best)
    )
    first = in_order.limit(MOST_COUNTED).subquery("numbered")
    return select(json_list(func.json_row(*first.c))).scalar_subquery()


@part
def rivals() -> Rows:
    """The list of each item's rivals."""
    listed = let(_listed, story=episodes.of_item(), source=items.c.source, **queues.rank())
    return states.for_each_pair(listed.label("rivals"))


def _mark(kind: str, number: Expression) -> Expression:
    return say(f"({kind} {{}})", number)


def _count_in(marks: Expression, mark: Expression) -> Expression:
    """How often a mark occurs, from how much shorter the text is without it."""
    without = func.replace(marks, mark, "")
    return (func.length(marks, type_=Integer) - func.length(without)) // func.length(mark, type_=Integer)


def _choices(rivals: Expression, room: Expression, urgent_room: Expression) -> CTE:
    """A row for each rival that is chosen, as `latest`, and then one in which that is NULL.

    Each row says how many rivals were `taken` before its own, and has their `marks`.
    """
    made_up = func.json_rows(to_json([_BEFORE_THE_FIRST])).table_valued("value")
    start = select(literal(-1).label("taken"), cast("", Text).label("marks"), made_up.c.value.label("latest"))
    choice = start.cte("choice", recursive=True, nesting=True)
    entry = func.json_rows(rivals).table_valued("value")
    latest, rival = _unpacked(choice.c.latest), _unpacked(entry.c.value)
    taken = choice.c.taken + 1
    marks = choice.c.marks + _mark("story", latest.story) + _mark("source", latest.source)

    def next_chosen(marks: Expression) -> Expression:
        may_go = (
            rival.place > latest.place,
            taken < case((rival.is_urgent == 1, urgent_room), else_=room),
            or_(rival.minds_story == 0, ~contains(marks, _mark("story", rival.story))),
            _count_in(marks, _mark("source", rival.source)) < rival.left_by_source,
        )
        return select(entry.c.value).where(*may_go).limit(1).correlate_except(entry).scalar_subquery()

    following = select(taken, marks, let(next_chosen, marks=marks))
    return choice.union_all(following.where(choice.c.latest.is_not(None)))


def cause(room: Expression, urgent_room: Expression, left_by_source: Expression) -> Expression:
    """What keeps the enclosing query's item back once its rivals have been chosen.

    The arguments say what is left before any is chosen: for it, for urgent items, and for its source. The
    cause is NULL if the item has more rivals than are listed, and those that are listed do not keep it back.
    """

    def after_choosing(rivals: Expression, minds_story: Expression) -> Expression:
        choices = _choices(rivals, room, urgent_room)
        taken, marks = choices.c.taken, choices.c.marks
        is_list_whole = ~contains(rivals, literal(f"[{MOST_COUNTED},"))  # No rival is in the last place.
        found = case(
            (_count_in(marks, literal(f"(source {_SAME})")) >= left_by_source, "per_source"),
            (taken >= room, "outranked"),
            (and_(minds_story, contains(marks, literal(f"(story {_SAME})"))), "outranked"),
            (is_list_whole, "not_received"),
        )
        return select(found).where(choices.c.latest.is_(None)).correlate_except(choices).scalar_subquery()

    is_requeued = queues.its_row(queues.queue.c.due_at).exists()
    return let(after_choosing, rivals=rivals.of_item(rivals.c.rivals), minds_story=~is_requeued)
