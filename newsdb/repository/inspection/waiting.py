"""What keeps a candidate back now: what a `receive` with room for everything would make of it."""

from functools import partial
from typing import get_args

from sqlalchemy import Integer, Text, and_, case, cast, func, literal, or_, select, true

from newsdb.repository.inspection import candidates, queues, states
from newsdb.repository.inspection.candidates import MOST_COUNTED, bars, places
from newsdb.repository.inspection.parts import NOW, part
from newsdb.repository.inspection.queues import queue
from newsdb.repository.inspection.states import IS_URGENT
from newsdb.repository.policy import allowance, pacing, priority, quiet, sources
from newsdb.repository.policy.sentences import at, say, utc
from newsdb.storage.sql import (
    Expression,
    Rows,
    contains,
    elements,
    greatest,
    json_integer,
    json_list,
    least,
    let,
)
from newsdb.storage.tables import items, subscriptions
from newsdb.values.checks import INT_MAX, to_json
from newsdb.values.model import Cause

_rule, _item = subscriptions.c, items.c


def _left_by_source() -> Expression:
    return func.coalesce(case((~IS_URGENT, sources.left(_item.source, allowance.window_start(NOW)))), INT_MAX)


# Under `distinct`, `per_source` and `pace` each choice depends on those before it, so the choice is rehearsed
# as `delivery.ranked.choosing` makes it. A rival is a JSON array of these. Its story and source are numbered,
# with 0 for that of the item in question and -1 for none.
_FIELDS = "place", "story", "source", "left_by_source", "room", "minds_story"
_NO_RIVAL = "[[0,-1,-1,0,0,0]]"


def _rivals(story: Expression, source: Expression, **rank: Expression) -> Expression:
    """The best rivals that could be chosen by themselves, best first, as JSON."""
    keys = candidates.rivals(**rank).subquery("rivals")
    best = (
        select(
            *(value.label(name) for name, value in queues.rank().items()),
            case((_rule.distinct_stories, _item.story)).label("story"),
            _item.source,
            _left_by_source().label("left_by_source"),
            candidates.room_by_pace().label("room"),
            keys.c.requeued,
        )
        .select_from(keys.join(items, _item.id == keys.c.item_id))
        .correlate_except(keys, items)
        .subquery("best")
    )
    best_first = [best.c[name].desc() for name in rank]

    def numbered(column: Expression, own: Expression) -> Expression:
        return case((column.is_(None), -1), (column == own, 0), else_=func.dense_rank().over(order_by=column))

    fields = (
        func.row_number().over(order_by=best_first),
        numbered(best.c.story, story),
        numbered(best.c.source, source),
        *best.c["left_by_source", "room"],
        case((or_(best.c.requeued, best.c.story.is_(None)), 0), else_=1),
    )
    rows = select(*(value.label(name) for name, value in zip(_FIELDS, fields, strict=True)))
    first = (
        rows.where(best.c.left_by_source > 0)
        .order_by("place")
        .limit(MOST_COUNTED)
        .correlate_except(best)
        .subquery("numbered")
    )
    return select(json_list(func.json_row(*first.c))).scalar_subquery()


def _field(rival: Expression, name: str) -> Expression:
    return json_integer(func.json_field(rival, _FIELDS.index(name)))


def _mark(rival: Expression, name: str) -> Expression:
    return say(f"({name} {{}})", func.json_field(rival, _FIELDS.index(name)))


def _times(marks: Expression, mark: Expression) -> Expression:
    length = partial(func.length, type_=Integer)
    return (length(marks) - length(func.replace(marks, mark, ""))) // length(mark)


def _rehearsed(
    rivals: Expression,
    room: Expression,
    left_by_source: Expression,
    room_by_pace: Expression,
    minds_story: Expression,
) -> Expression:
    """The cause, once rivals have been chosen one by one. `marks` has their stories and sources."""
    none = func.json_rows(_NO_RIVAL).table_valued("value")
    start = select(literal(-1).label("taken"), cast("", Text).label("marks"), none.c.value.label("latest"))
    choice = start.cte("choice", recursive=True, nesting=True)
    taken, latest, each = choice.c.taken + 1, choice.c.latest, func.json_rows(rivals).table_valued("value")
    rival, marks = each.c.value, choice.c.marks + _mark(latest, "story") + _mark(latest, "source")

    def following(marks: Expression) -> Expression:
        may_go = (
            _field(rival, "place") > _field(latest, "place"),
            taken < least(room, _field(rival, "room")),
            or_(_field(rival, "minds_story") == 0, ~contains(marks, _mark(rival, "story"))),
            _times(marks, _mark(rival, "source")) < _field(rival, "left_by_source"),
        )
        return select(rival).where(*may_go).limit(1).correlate_except(each).scalar_subquery()

    choice = choice.union_all(select(taken, marks, let(following, marks=marks)).where(latest.is_not(None)))
    end = choice.c
    cause = case(
        (_times(end.marks, literal("(source 0)")) >= left_by_source, "per_source"),
        (end.taken >= room, "outranked"),
        (end.taken >= room_by_pace, "pace"),
        (and_(minds_story, contains(end.marks, literal("(story 0)"))), "outranked"),
        (~contains(rivals, literal(f"[{MOST_COUNTED},")), "not_received"),
    )
    return select(cause).where(end.latest.is_(None)).correlate_except(choice).scalar_subquery()


@part
def rivals() -> Rows:
    """The rivals of each item, for rehearsing the choice."""
    own = {"story": _item.story, "source": _item.source, **queues.rank()}
    return states.for_each_pair(let(_rivals, **own).label("rivals"))


def _cause(
    is_quiet: Expression,
    limit: Expression,
    max_pending: Expression,
    left_by_source: Expression,
    room_by_pace: Expression,
) -> Expression:
    room = queues.ordinary(limit, max_pending)
    its_row = queues.its_row(queue.c.due_at)
    is_plain = and_(*(_rule[name].is_(None) for name in ("distinct_stories", "per_source", "pace")))
    by_count = let(
        lambda ahead: case((ahead >= room, "outranked"), (ahead < MOST_COUNTED, "not_received")),
        ahead=places.of_item(places.c.ahead),
    )
    by_rehearsal = let(
        lambda **known: _rehearsed(
            room=room, left_by_source=left_by_source, room_by_pace=room_by_pace, **known
        ),
        rivals=rivals.of_item(rivals.c.rivals),
        minds_story=~its_row.exists(),
    )
    return case(
        (is_quiet, "quiet"),
        (limit <= 0, "limit"),
        (max_pending <= 0, "max_pending"),
        (left_by_source <= 0, "per_source"),
        (room_by_pace <= 0, "pace"),
        (its_row.scalar_subquery() > NOW, "outranked"),  # It rests while better ones are retried.
        (_item.timestamp > states.moment(NOW), None),
        (is_plain, by_count),
        else_=by_rehearsal,
    )


@part
def waiting() -> Rows:
    """The cause for each item, if it is a candidate. Only an explicit `max_pending` holds an urgent one."""
    cause = let(
        _cause,
        is_quiet=and_(~IS_URGENT, queues.quiet_ends_at().is_not(None)),
        limit=case((~IS_URGENT, queues.left_by_limit())),
        max_pending=case(
            (and_(IS_URGENT, _rule.max_pending.is_(None)), INT_MAX), else_=queues.left_by_max_pending()
        ),
        left_by_source=_left_by_source(),
        room_by_pace=candidates.room_by_pace(),
    )
    return states.for_each_pair(cause.label("cause"))


def _under_the_bar() -> Expression:
    bar, each = bars.c, elements(pacing.bars(NOW))
    needed = select(each.c.value.cast(Text)).where(each.c.key == least(bar.reserved, bar.free) - 1)
    moments = (
        func.coalesce(moment, INT_MAX)
        for moment in (func.nullif(greatest(bar.overdue_at, NOW), NOW), pacing.frees_a_place_at(NOW))
    )
    sentence = say(
        "; it is under the bar of {}, which is next eased at {}",
        needed.correlate_except(each).scalar_subquery(),
        utc(func.nullif(least(*moments, pacing.lapses_at()), INT_MAX)),
    )
    return bars.of_item(sentence)


@part
def waiting_sentences() -> Rows:
    """What `why` says of each item if it is a candidate, for each cause that it may have."""
    given = elements(literal(to_json([*get_args(Cause), ""])))
    endings = {
        "quiet": func.coalesce(
            "; it counts as quiet hours, since no offsets are known for "
            + quiet.unknown_zone(NOW).cast(Text),
            say("; it is quiet hours until {}", utc(queues.quiet_ends_at())),
        ),
        "limit": say(
            "; the limit of {} is used up until {}",
            let(allowance.spent_limits, since=states.rate_window_start(NOW)),
            at(queues.limit_grows_at()),
        ),
        "max_pending": say("; max_pending is {}, and as many await acknowledgement", allowance.MOST_PENDING),
        "per_source": func.coalesce(
            case(
                (
                    _left_by_source() > 0,
                    say(
                        '; better items of its source "{}" take the {} that it may have',
                        _item.source,
                        _rule.per_source,
                    ),
                )
            ),
            say(
                '; its source "{}" has had its {} until {}',
                _item.source,
                _rule.per_source,
                utc(sources.grows_at(allowance.window_start(NOW), source=_item.source)),
            ),
        ),
        "pace": _under_the_bar(),
        "outranked": literal("; better items come before it, and take the room that there is"),
    }
    ending = case(
        endings,
        value=given.c.value,
        else_=", and competes when deliveries are next asked for",
    )
    resting = queues.its_row(
        say(" Better items are being retried, so it competes again from {}.", utc(queue.c.due_at))
    )
    resting = resting.where(queue.c.due_at > NOW)
    ahead = func.nullif(places.of_item(places.c.ahead), MOST_COUNTED)
    place = func.coalesce("in place " + cast(ahead + 1, Text), f"behind {MOST_COUNTED:,} or more")
    weighed = say("priority {}: score {}", queues.priority_of(), _item.score) + priority.parts()
    worth = case((_rule.weighted, weighed), else_=say("score {}", _item.score))
    sentence = say("It is a candidate with {}, {}{}.", worth, place, ending) + func.coalesce(
        resting.scalar_subquery(), ""
    )
    return states.for_each_pair(given.c.value.label("cause"), sentence.label("detail")).outerjoin(
        given, true()
    )


def sentence(cause: Expression) -> Expression:
    said = waiting_sentences.c
    return let(
        lambda cause: (
            waiting_sentences.rows(said.detail)
            .where(said.item_id == _item.id, said.cause == cause)
            .scalar_subquery()
        ),
        cause=func.coalesce(cause, ""),
    )
