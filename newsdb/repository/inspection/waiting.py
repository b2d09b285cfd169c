"""What keeps a candidate back now: what a `receive` with room for everything would make of it."""

from typing import get_args

from sqlalchemy import Text, and_, case, cast, func, literal, or_, true

from newsdb.repository.inspection import candidates, queues, rehearsal, states
from newsdb.repository.inspection.candidates import MOST_COUNTED, pacing_times, places, spare_places
from newsdb.repository.inspection.parts import NOW, part
from newsdb.repository.inspection.queues import queue
from newsdb.repository.inspection.states import IS_URGENT
from newsdb.repository.policy import allowance, digests, priority, quiet, sources
from newsdb.repository.policy.sentences import at, say, utc
from newsdb.storage.sql import Expression, Rows, elements, let
from newsdb.storage.tables import items, subscriptions
from newsdb.values.checks import INT_MAX, to_json
from newsdb.values.model import Cause

_rule, _item = subscriptions.c, items.c
#: Stands for a cause that is not known, since NULL cannot be looked up.
_UNKNOWN = ""


def _cause(
    is_quiet: Expression,
    is_under_bar: Expression,
    digest: Expression,
    limit: Expression,
    max_pending: Expression,
    left_by_source: Expression,
) -> Expression:
    """The first option that leaves the item no room or, if all leave some, what better items do with it.

    The last four arguments say how many items each option leaves room for.
    """
    room = queues.ordinary(limit, max_pending, digest)
    urgent_room = case((_rule.max_pending.is_(None), INT_MAX), else_=max_pending)
    takes_spare_place = spare_places.of_subscription(spare_places.c.item_id) == _item.id
    rests_until = queues.its_row(queue.c.due_at).scalar_subquery()
    counting_will_do = and_(
        _rule.distinct_stories.is_(None),
        _rule.per_source.is_(None),
        _rule.pace.is_(None),
        digest.is_(None),  # An open digest leaves out the rivals that came later.
    )
    by_count = let(
        lambda ahead: case((ahead >= room, "outranked"), (ahead < MOST_COUNTED, "not_received")),
        ahead=places.of_item(places.c.ahead),
    )
    is_resting = func.coalesce(rests_until > NOW, False)  # It rests while better ones are retried.
    is_embargoed = func.coalesce(_item.timestamp > states.moment(NOW), False)
    needs_rehearsal = ~or_(counting_will_do, is_under_bar, is_resting, is_embargoed)
    return case(
        (_rule.paused, "paused"),
        (candidates.awaits_digest(), "digest"),
        (is_quiet, "quiet"),
        (limit <= 0, "limit"),
        (max_pending <= 0, "max_pending"),
        (left_by_source <= 0, "per_source"),
        # It comes before the other large parts, since SQLite 3.54 counts the tables ahead of its CTE.
        (needs_rehearsal, rehearsal.cause(room, urgent_room, left_by_source)),
        (is_under_bar, case((takes_spare_place, "not_received"), else_="pace")),
        (is_resting, "outranked"),
        (is_embargoed, None),
        else_=by_count,
    )


@part
def waiting() -> Rows:
    """The cause for each item, if it is a candidate. Only an explicit `max_pending` holds an urgent one."""
    needs_no_place = and_(IS_URGENT, _rule.max_pending.is_(None))
    cause = let(
        _cause,
        is_quiet=and_(~IS_URGENT, queues.quiet_ends_at().is_not(None)),
        is_under_bar=candidates.is_under_bar(),
        digest=case((~IS_URGENT, digests.left(NOW))),
        limit=case((~IS_URGENT, queues.left_by_limit())),
        max_pending=case((needs_no_place, INT_MAX), else_=queues.left_by_max_pending()),
        left_by_source=candidates.left_by_source(),
    )
    return states.for_each_pair(cause.label("cause"))


def _quiet_ending() -> Expression:
    zone = quiet.unknown_zone(NOW).cast(Text)
    return func.coalesce(
        "; it counts as quiet hours, since no offsets are known for " + zone,
        say("; it is quiet hours until {}", utc(queues.quiet_ends_at())),
    )


def _limit_ending() -> Expression:
    spent = let(allowance.spent_limits, since=states.rate_window_start(queues.limit_clock()))
    return say("; the limit of {} is used up until {}", spent, at(queues.limit_grows_at()))


def _source_ending() -> Expression:
    source, share = _item.source, _rule.per_source
    grows_at = sources.grows_at(allowance.window_start(queues.limit_clock()), source=source)
    will_be_taken = say('; better items of its source "{}" take the {} that it may have', source, share)
    is_used_up = say('; its source "{}" has had its {} until {}', source, share, utc(grows_at))
    return func.coalesce(case((candidates.left_by_source() > 0, will_be_taken)), is_used_up)


def _pace_ending() -> Expression:
    def ending(bar: Expression, spare_at: Expression) -> Expression:
        under = case(
            (_rule.bar.is_(None), "; pacing has no bar for it yet"),
            (bar > _rule.bar, say("; it had to wait, and is under the high bar of {}", bar)),
            else_=say("; it is under the bar of {}", bar),
        )
        later = say(", and the best candidate goes regardless from {}", utc(spare_at))
        return under + case((spare_at > NOW, later), else_=", and another candidate goes before it")

    return let(
        ending, bar=candidates.its_bar(), spare_at=pacing_times.of_subscription(pacing_times.c.spare_at)
    )


def _ending(cause: Expression) -> Expression:
    """The end of the sentence, which tells of the cause."""
    endings = {
        "paused": literal("; the subscriber is paused"),
        "digest": say("; it waits for the digest at {}", utc(_rule.digest_at)),
        "quiet": _quiet_ending(),
        "limit": _limit_ending(),
        "max_pending": say("; max_pending is {}, and as many await acknowledgement", allowance.MOST_PENDING),
        "per_source": _source_ending(),
        "pace": _pace_ending(),
        "outranked": literal("; better items come before it, and take the room that there is"),
    }
    return case(endings, value=cause, else_=", and competes when deliveries are next asked for")


@part
def waiting_sentences() -> Rows:
    """What `why` says of each item if it is a candidate, with a row for each cause that it may have."""
    causes = elements(literal(to_json([*get_args(Cause), _UNKNOWN])))
    weighed = say("priority {}: score {}", queues.priority_of(), _item.score) + priority.parts()
    worth = case((_rule.weighted, weighed), else_=say("score {}", _item.score))
    ahead = func.nullif(places.of_item(places.c.ahead), MOST_COUNTED)
    place = func.coalesce("in place " + cast(ahead + 1, Text), f"behind {MOST_COUNTED:,} or more")
    standing = say("It is a candidate with {}, {}{}.", worth, place, _ending(causes.c.value))
    rest = say(" Better items are being retried, so it competes again from {}.", utc(queue.c.due_at))
    if_resting = queues.its_row(rest).where(queue.c.due_at > NOW).scalar_subquery()
    detail = standing + func.coalesce(if_resting, "")
    return states.for_each_pair(causes.c.value.label("cause"), detail.label("detail")).outerjoin(
        causes, true()
    )


def sentence(cause: Expression) -> Expression:
    """What `why` says of the enclosing query's item, given its cause."""
    said = waiting_sentences.c

    def look_up(cause: Expression) -> Expression:
        found = waiting_sentences.rows(said.detail).where(said.item_id == _item.id, said.cause == cause)
        return found.scalar_subquery()

    return let(look_up, cause=func.coalesce(cause, _UNKNOWN))
