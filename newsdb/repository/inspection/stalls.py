"""Since when each subscription could have received something, and has not.

An item counts even if it has aged out since, so that a reader which died last week shows a week. A stored
time that is still to come was read from a clock that has stepped back, and hides nothing.
"""

from sqlalchemy import and_, case, func, literal, or_, select, true

from newsdb.repository.inspection import candidates, lifetimes, queues, states
from newsdb.repository.inspection.candidates import period_of, unsent
from newsdb.repository.inspection.parts import NOW, part
from newsdb.repository.inspection.queues import in_flight, queue
from newsdb.repository.inspection.states import IS_URGENT
from newsdb.repository.policy import allowance, pacing, pauses, quiet, sources
from newsdb.repository.policy.topics import ANY_SCORE, LOWEST_SCORE
from newsdb.storage.columns import SCORE
from newsdb.storage.sql import Expression, Rows, greatest, least, let, once, unindexed
from newsdb.storage.tables import holds, items, subscription_topics, subscriptions
from newsdb.values.checks import INT_MAX, INT_MIN

# The first few missed items show when a stall began, even if some of them were embargoed.
_FIRST_FEW = 8

_rule, _item, _hold = subscriptions.c, items.c, holds.c
_has_stepped_back = func.coalesce(_rule.dated_at, _rule.active_at) > NOW
#: When the reader last changed anything, or else the earliest time that matters.
_active_at = case((_rule.active_at <= NOW, _rule.active_at), else_=0)


def _until_now(time: Expression) -> Expression:
    return least(time, NOW)


def _opened_at() -> Expression:
    """When a digest, the limit and `max_pending` last stopped holding the item, by the record."""
    limit_until = case(
        (~IS_URGENT, greatest(*(func.coalesce(each, 0) for each in _hold["digest_until", "limit_until"])))
    )
    full_until = case((or_(~IS_URGENT, _rule.max_pending.is_not(None)), _hold.full_until))
    held_until = greatest(func.coalesce(limit_until, 0), func.coalesce(full_until, 0))
    # Another caller may have ended a hold early, as `retract` does when it frees a place.
    later = holds.alias("later")
    next_noted = select(func.min(later.c.noted_at)).where(
        later.c.subscription_id == _rule.id, later.c.noted_at > _hold.noted_at
    )
    replaced_at = func.coalesce(next_noted.correlate_except(later).scalar_subquery(), INT_MAX)
    latest = select(func.max(least(held_until, replaced_at))).where(
        _hold.subscription_id == _rule.id, _hold.noted_at >= lifetimes.last_noted_at(_active_at)
    )
    return func.coalesce(latest.correlate_except(holds).scalar_subquery(), 0)


def _source_opened_at() -> Expression:
    """When `per_source` last stopped holding the enclosing query's item: far off, if it still does."""
    then = _active_at - _rule.window_ms + 1
    return case(
        (or_(_rule.per_source.is_(None), IS_URGENT), 0),
        (sources.left(_item.source, allowance.window_start(queues.limit_clock())) <= 0, INT_MAX // 2),
        (_rule.digest.is_not(None), 0),
        (sources.left(_item.source, then) <= 0, _until_now(sources.grows_at(then, source=_item.source))),
        else_=0,
    )


def _outside_quiet_hours(time: Expression) -> Expression:
    return case((or_(IS_URGENT, _rule.quiet.is_(None)), time), else_=quiet.first_open(time))


@part
def openings() -> Rows:
    """Since when nothing but `pace` has held each item, if it is a candidate and there is allowance."""
    # Until `ready_at`, only an arrival can give it anything.
    is_known = and_(_item.id <= _rule.read_to_item, _rule.ready_at <= NOW)
    known_since = (
        func.coalesce(_item.revised_at, _item.arrived_at),
        lifetimes.freed_at(),
        _opened_at(),
        case((is_known, _rule.ready_at), else_=0),
    )
    free_at = greatest(_item.timestamp, _active_at, _until_now(greatest(*known_since)), _source_opened_at())
    return states.for_each_pair(let(_outside_quiet_hours, time=free_at).label("since"))


@part
def easings() -> Rows:
    """From when the bars of each paced subscription have no longer held its best candidate."""
    first_eased_at = least(pacing.spare_at(_active_at), func.coalesce(pacing.lapses_at(), INT_MIN))
    eased_at = let(quiet.first_open, time=greatest(_active_at, first_eased_at))
    return select(states.SUBSCRIPTION_KEY, eased_at.label("at")).where(_rule.pace)


@part
def chances() -> Rows:
    """Since when each item could have been chosen, if it is a candidate and there is allowance."""

    def past_the_bars(time: Expression) -> Expression:
        is_under_bar = queues.priority_of() < pacing.bar_of_item(pacing.waited_until(time))
        eased_at = greatest(time, easings.of_subscription(easings.c.at))
        return case((or_(_rule.pace.is_(None), IS_URGENT), time), (is_under_bar, eased_at), else_=time)

    since = let(past_the_bars, time=openings.of_item(openings.c.since))
    return states.for_each_pair(_item.score, IS_URGENT.label("is_urgent"), since.label("since"))


def _earliest(
    entries: Rows, item: Expression, may_go: Expression, last_chance: Expression, *after: Expression
) -> Expression:
    """The earliest chance among the first few of some rows that have had one in time.

    `may_go` tests a row of `chances`.
    """
    chance = once(chances.of_item(case((may_go, chances.c.since)), item))
    since = greatest(chance.c.value, *after) if after else chance.c.value
    rows = entries.outerjoin(chance, true()).with_only_columns(since.label("since"))
    first_few = rows.where(chance.c.value <= last_chance).limit(_FIRST_FEW).subquery()
    return select(func.min(first_few.c.since)).scalar_subquery()


def _chosen_since(
    room_from: Expression, oldest: Expression, is_under_bars: Expression, woke_at: Expression
) -> Expression:
    """Since when an item that there is room for could have been chosen, be it met before, new or requeued.

    The last two arguments only spare judging items that cannot have had a chance.
    """
    lowest_score = greatest(LOWEST_SCORE, room_from)
    has_room = or_(room_from == literal(ANY_SCORE, SCORE), chances.c.is_urgent)
    is_wanted = and_(has_room, chances.c.score >= lowest_score)  # A requeued delivery need not reach that.
    entry, wanted = unsent.c, subscription_topics.c
    may_reach_bar = or_(~is_under_bars, unindexed(entry.score) >= entry.score_at_bar)
    young = unsent.rows(entry.item_id).where(unindexed(entry.tie_time) >= oldest, may_reach_bar)
    last_chance = _until_now(entry.tie_time + _rule.age_limit_ms)
    met = young.where(
        entry.period.between(period_of(oldest), period_of(NOW)),
        entry.score >= case((woke_at > NOW, _rule.urgent_score), else_=lowest_score),
        unindexed(entry.item_id) <= _rule.read_to_item,
    )
    later = young.where(
        entry.topic == wanted.topic,
        entry.item_id > _rule.read_to_item,
        unindexed(entry.score) >= lowest_score,
    )
    first_later = select(func.min(_earliest(later, entry.item_id, is_wanted, last_chance)))
    first_later = first_later.where(wanted.subscription_id == _rule.id).correlate_except(subscription_topics)
    requeued = queue.rows(queue.c.item_id).where(candidates.is_requeued())
    requeued_at = _until_now(func.coalesce(queue.c.due_at, queue.c.held_at))
    moments = (
        first_later.scalar_subquery(),
        case(
            (
                or_(_rule.ready_at <= NOW, _has_stepped_back),
                _earliest(met, entry.item_id, is_wanted, last_chance),
            )
        ),
        _earliest(requeued, queue.c.item_id, has_room, NOW, requeued_at),
    )
    return case((room_from.is_not(None), least(*(func.coalesce(each, INT_MAX) for each in moments))))


@part
def first_in_queue() -> Rows:
    """Since when a delivery in each queue could have been handed out. It is to come while it is held."""
    row = in_flight.c

    def of_item(value: Expression) -> Expression:
        its_item = select(value).select_from(items).where(_item.id == row.item_id)
        return its_item.correlate_except(items).scalar_subquery()

    def outside_quiet_hours(free_at: Expression) -> Expression:
        # A reader that came in quiet hours was given nothing, but is not to blame.
        first_open = let(quiet.first_open, time=greatest(free_at, _active_at))
        return case((or_(_rule.quiet.is_(None), of_item(IS_URGENT)), free_at), else_=first_open)

    may_have_been_embargoed = and_(row.stored_state == "due", row.hand_out.is_(None))
    embargo = case((may_have_been_embargoed, of_item(_item.timestamp)), else_=INT_MIN)
    entered_at = func.coalesce(row.held_at, row.notice_at, queues.queued_at(row.item_id))
    free_at = func.coalesce(row.due_at, greatest(_until_now(entered_at), embargo))
    since = in_flight.of_subscription(func.min(let(outside_quiet_hours, free_at=free_at)))
    return select(states.SUBSCRIPTION_KEY, since.label("since"))


def _room_from(limit: Expression, max_pending: Expression) -> Expression:
    """The lowest score that there is room for, given what the two leave. NULL if there is no room at all."""
    has_urgent_place = and_(
        _rule.urgent_score.is_not(None), or_(_rule.max_pending.is_(None), max_pending > 0)
    )
    return case(
        (queues.ordinary(limit, max_pending) > 0, literal(ANY_SCORE, SCORE)),
        (has_urgent_place, _rule.urgent_score),
    )


@part
def first_chances() -> Rows:
    """Since when each ranked subscription could have been given a new item, and has not."""
    room_from = let(_room_from, limit=queues.left_by_limit(), max_pending=queues.left_by_max_pending())
    chosen = let(
        _chosen_since,
        room_from=room_from,
        oldest=_active_at - _rule.age_limit_ms,
        is_under_bars=case((_rule.pace, easings.of_subscription(easings.c.at) > NOW), else_=False),
        woke_at=case((_rule.ready_at.between(_active_at, NOW), quiet.first_open(_rule.ready_at))),
    )
    return select(states.SUBSCRIPTION_KEY, chosen.label("since")).where(_rule.age_limit_ms.is_not(None))


@part
def stalls() -> Rows:
    """How long each subscription has stalled."""
    moments = (each.of_subscription(each.c.since) for each in (first_in_queue, first_chances))
    # Any moment that is still to come is brought to the next millisecond, which stands for none.
    since = least(NOW + 1, *(func.coalesce(each, INT_MAX) for each in moments))
    stalled = func.nullif(NOW - greatest(since, _until_now(pauses.none_since())), -1)
    return select(states.SUBSCRIPTION_KEY, stalled.label("stalled_for_ms")).where(_rule.paused.is_(None))
