"""Each subscription's queue and allowance, as the next `receive` will find them."""

from sqlalchemy import Integer, and_, case, func, or_, select, tuple_

from newsdb.repository.delivery import pending
from newsdb.repository.inspection import states
from newsdb.repository.inspection.parts import NOW, part
from newsdb.repository.inspection.states import IS_URGENT, SUBSCRIPTION_KEY
from newsdb.repository.policy import allowance, priority, quiet
from newsdb.storage import tables
from newsdb.storage.sql import Expression, OpenJoin, Rows, least, let
from newsdb.storage.tables import items, subscriptions

_rule, _row = subscriptions.c, tables.pending.c


@part
def priorities() -> Rows:
    """Each item's priority for each subscription."""
    return states.for_each_pair(priority.of_item().label("priority"))


def priority_of(item: Expression = items.c.id, score: Expression = items.c.score) -> Expression:
    return case((_rule.weighted, priorities.of_item(priorities.c.priority, item)), else_=score)


def rank() -> tuple[Expression, ...]:
    """The place of the enclosing query's item in its subscription's order. Higher is better."""
    return allowance.is_urgent(items.c.score), priority_of(), items.c.tie_time, items.c.tie_id


@part
def queue() -> Rows:
    """The rows of `pending`, each in the state that the clock has brought it to."""
    return select(
        SUBSCRIPTION_KEY,
        *_row["item_id", "notice", "attempts", "hand_out", "held_at", "due_at", "notice_at"],
        _row.state.label("stored_state"),
        states.queue_state(NOW).label("state"),
        func.coalesce(states.is_leased(NOW), False).label("leased"),
    ).select_from(OpenJoin(subscriptions, tables.pending, pending.of(_rule.id)))


@part
def retries() -> Rows:
    """The ordinary deliveries in flight that have an attempt behind them."""
    row = queue.c
    tried = row.notice == 0, row.state == "pending", row.attempts > row.leased.cast(Integer)
    its_queue = subscriptions.join(queue.table, row.subscription_id == _rule.id)
    return (
        select(
            row.subscription_id,
            row.item_id,
            priority_of().label("priority"),
            items.c.tie_time,
            items.c.tie_id,
        )
        .select_from(its_queue.join(items, items.c.id == row.item_id))
        .where(*tried, ~IS_URGENT)
    )


@part
def in_flight() -> Rows:
    """The pending deliveries and notices, but for the retries that the next `receive` will defer."""
    row, own, better = queue.c, retries.table.alias("own"), retries.table.alias("better")
    ranks = (tuple_(*each.c["priority", "tie_time", "tie_id"]) for each in (better, own))
    is_better = own.c.item_id == row.item_id, next(ranks) > next(ranks)
    theirs = own.c.subscription_id == _rule.id, better.c.subscription_id == _rule.id
    count_better = select(func.count()).where(*theirs, *is_better).correlate_except(own, better)
    cannot_be_deferred = or_(
        _rule.max_pending.is_not(None),
        _rule.in_flight == 0,
        _rule.in_flight <= allowance.MOST_PENDING,
        row.leased,
        row.notice > 0,
    )
    stays = case((cannot_be_deferred, True), else_=count_better.scalar_subquery() < allowance.MOST_PENDING)
    is_pausing = and_(row.stored_state == "paused", row.due_at > NOW)
    # One that has come back goes out again before anything is chosen.
    attempt = row.attempts + case((row.leased, 0), else_=1)
    is_failing = or_(is_pausing, attempt >= pending.FAILING_FROM_ATTEMPT)
    holds_a_place = and_(row.notice == 0, or_(_rule.max_pending.is_not(None), ~is_failing))
    return (
        select(
            *row["subscription_id", "item_id", "stored_state", "hand_out", "held_at", "due_at", "notice_at"],
            holds_a_place.label("holds_a_place"),
        )
        .select_from(subscriptions.join(queue.table, row.subscription_id == _rule.id))
        .where(row.state == "pending", stays)
    )


@part
def quiet_hours() -> Rows:
    """When the quiet hours that each subscription is in end."""
    return select(SUBSCRIPTION_KEY, quiet.ends_at(NOW).label("ends_at"))


@part
def limits() -> Rows:
    """How many more items the limits leave each subscription."""
    left = let(allowance.left_by_limit, since=states.rate_window_start(NOW))
    return (
        select(SUBSCRIPTION_KEY, left.label("leaves"))
        .select_from(states.subscribers())
        .where(_rule.rate.is_not(None))
    )


@part
def limit_times() -> Rows:
    """When they next leave more than they do now."""
    grows_at = let(allowance.limit_grows_at, since=states.rate_window_start(NOW))
    return (
        select(SUBSCRIPTION_KEY, grows_at.label("grows_at"))
        .select_from(states.subscribers())
        .where(_rule.rate.is_not(None))
    )


def quiet_ends_at() -> Expression:
    return case((_rule.quiet.is_not(None), quiet_hours.of_subscription(quiet_hours.c.ends_at)))


def left_by_limit() -> Expression:
    return limits.of_subscription(limits.c.leaves)


def limit_grows_at() -> Expression:
    return limit_times.of_subscription(limit_times.c.grows_at)


def left_by_max_pending() -> Expression:
    holding = in_flight.rows(func.count()).where(in_flight.c.holds_a_place).scalar_subquery()
    return allowance.MOST_PENDING - case((_rule.in_flight > 0, holding), else_=0)


def ordinary(limit: Expression, max_pending: Expression) -> Expression:
    """How many items the two leave together. This is below zero after an overdraft."""
    return least(func.coalesce(limit, max_pending), max_pending)
