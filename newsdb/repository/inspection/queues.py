"""Each subscription's queue and allowance, as the next `receive` will find them."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import Any

from sqlalchemy import Integer, and_, case, func, or_, select, tuple_

from newsdb.repository.delivery import pending
from newsdb.repository.delivery.ranked.retries import is_failing, will_be_failing
from newsdb.repository.inspection import states
from newsdb.repository.inspection.parts import NOW, part
from newsdb.repository.inspection.states import IS_URGENT, SUBSCRIPTION_KEY
from newsdb.repository.policy import allowance, digests, priority, quiet
from newsdb.storage import tables
from newsdb.storage.sql import Expression, OpenJoin, Rows, greatest, least, let
from newsdb.storage.tables import deliveries, items, subscriptions
from newsdb.values.checks import INT_MIN

_rule, _row = subscriptions.c, tables.pending.c
_LEFT_BY_DIGEST = digests.left(NOW)


@part
def priorities() -> Rows:
    """Each item's priority for each subscription."""
    return states.for_each_pair(priority.of_item().label("priority"))


def priority_of(item: Expression = items.c.id, score: Expression = items.c.score) -> Expression:
    return case((_rule.weighted, priorities.of_item(priorities.c.priority, item)), else_=score)


@cache
def rank() -> Mapping[str, Expression]:
    """The fields of `priority.rank` by name. The priority is read from its part, to keep the views short."""
    fields = dict(zip(("urgent", "priority", "tie_time", "tie_id"), priority.rank(), strict=True))
    return fields | {"priority": priority_of()}


@part
def queue() -> Rows:
    """The rows of `pending`, each in the state that the clock has brought it to."""
    return select(
        SUBSCRIPTION_KEY,
        *_row["item_id", "notice", "attempts", "hand_out", "held_at", "due_at", "notice_at"],
        _row.state.label("stored_state"),
        states.queue_state(NOW).label("state"),
        func.coalesce(states.is_leased(NOW), False).label("leased"),
        is_failing(NOW).label("is_failing"),
    ).select_from(OpenJoin(subscriptions, tables.pending, pending.of(_rule.id)))


def its_row(value: Expression) -> Rows:
    """A query for a value in the row of `queue` that delivers the enclosing query's item."""
    return queue.rows(value).where(queue.c.item_id == items.c.id, queue.c.notice == 0)


def queued_at(item: Expression) -> Expression:
    """When an item was queued for the enclosing query's subscription."""
    its_delivery = deliveries.c.item_id == item, deliveries.c.subscription_id == _rule.id
    return select(deliveries.c.queued_at).where(*its_delivery).correlate_except(deliveries).scalar_subquery()


@part
def retries() -> Rows:
    """The ordinary deliveries in flight that have an attempt behind them."""
    row = queue.c
    tried = row.notice == 0, row.state == "pending", row.attempts > row.leased.cast(Integer)
    rank = priority_of().label("priority"), items.c.tie_time, items.c.tie_id
    queued = subscriptions.join(queue.table, row.subscription_id == _rule.id)
    return (
        select(row.subscription_id, row.item_id, *rank)
        .select_from(queued.join(items, items.c.id == row.item_id))
        .where(*tried, ~IS_URGENT)
    )


@part
def in_flight() -> Rows:
    """The pending deliveries and notices, but for the retries that the next `receive` will defer."""
    row, own, better = queue.c, retries.table.alias("own"), retries.table.alias("better")
    own_rank, better_rank = (tuple_(*each.c["priority", "tie_time", "tie_id"]) for each in (own, better))
    is_better = own.c.item_id == row.item_id, better_rank > own_rank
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
    # One that has come back goes out again before anything is chosen.
    failing_by_then: Any = will_be_failing(row.attempts)
    counts_as_failing = or_(row.is_failing, and_(~row.leased, failing_by_then))
    takes_a_place = and_(row.notice == 0, or_(_rule.max_pending.is_not(None), ~counts_as_failing))
    return (
        select(
            *row["subscription_id", "item_id", "stored_state", "hand_out", "held_at", "due_at", "notice_at"],
            takes_a_place.label("takes_a_place"),
        )
        .select_from(subscriptions.join(queue.table, row.subscription_id == _rule.id))
        .where(row.state == "pending", stays)
    )


@part
def quiet_hours() -> Rows:
    """When the quiet hours that each subscription is in end."""
    return select(SUBSCRIPTION_KEY, quiet.ends_at(NOW).label("ends_at"))


@part
def local_clocks() -> Rows:
    """The `local_clock` of each subscription that has a digest."""
    return select(SUBSCRIPTION_KEY, digests.local_clock(NOW).label("reading")).where(
        _rule.digest.is_not(None)
    )


@part
def limit_clocks() -> Rows:
    """The time by which the limit of each of those goes."""
    local = local_clocks.of_subscription(local_clocks.c.reading)
    return select(SUBSCRIPTION_KEY, let(partial(digests.limit_clock, NOW), local=local).label("reading"))


def limit_clock() -> Expression:
    """The time by which the limit of the enclosing query's subscription goes."""
    return case((_rule.digest.is_(None), NOW), else_=limit_clocks.of_subscription(limit_clocks.c.reading))


def _for_each_limited(value: Callable[[Expression], Expression], name: str) -> Rows:
    """A row for each subscription that has a limit, with a value that depends on where its window starts."""
    column = let(value, since=states.rate_window_start(limit_clock())).label(name)
    return select(SUBSCRIPTION_KEY, column).select_from(states.subscribers()).where(_rule.rate.is_not(None))


@part
def limits() -> Rows:
    """How many more items the limits leave each subscription."""
    return _for_each_limited(allowance.left_by_limit, "leaves")


@part
def limit_times() -> Rows:
    """When they next leave more than they do now."""
    return _for_each_limited(allowance.limit_grows_at, "grows_at")


@part
def next_digests() -> Rows:
    """When each subscription's next digest comes, leaving out those for which the limit has no room."""
    opens_at = let(allowance.limit_opens_at, since=allowance.window_start(limit_clock()))
    after = greatest(
        local_clocks.of_subscription(local_clocks.c.reading), func.coalesce(opens_at - 1, INT_MIN)
    )
    return select(
        SUBSCRIPTION_KEY, greatest(_rule.digest_at, let(digests.first_after, reading=after)).label("at")
    )


def quiet_ends_at() -> Expression:
    return case((_rule.quiet.is_not(None), quiet_hours.of_subscription(quiet_hours.c.ends_at)))


def left_by_limit() -> Expression:
    return limits.of_subscription(limits.c.leaves)


def limit_grows_at() -> Expression:
    by_limit = limit_times.of_subscription(limit_times.c.grows_at)
    return case((_rule.digest.is_(None), by_limit), else_=next_digests.of_subscription(next_digests.c.at))


def left_by_max_pending() -> Expression:
    taken = in_flight.rows(func.count()).where(in_flight.c.takes_a_place).scalar_subquery()
    return allowance.MOST_PENDING - case((_rule.in_flight > 0, taken), else_=0)


def ordinary(limit: Expression, max_pending: Expression, digest: Expression = _LEFT_BY_DIGEST) -> Expression:
    """How many items the three leave together. This is below zero after an overdraft."""
    return least(func.coalesce(limit, max_pending), max_pending, func.coalesce(digest, max_pending))


def held_by(quiet_ends_at: Expression, limit: Expression, max_pending: Expression) -> Expression:
    """The first option that leaves no allowance, given when quiet hours end and what the other two leave."""
    return case(
        (_rule.paused, "paused"),
        (_LEFT_BY_DIGEST == 0, "digest"),
        (quiet_ends_at.is_not(None), "quiet"),
        (limit <= 0, "limit"),
        (max_pending <= 0, "max_pending"),
    )
