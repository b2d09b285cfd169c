"""Failing deliveries under a limit of N, the smallest if there are several, with no explicit `max_pending`.

Two things must not happen: that one bad item silences the subscriber, and that an outage piles up retries
which all come at once. So a delivery that keeps failing stops holding new ones back, and only the best N are
retried for free. Each of the others is deferred, for longer each time, and then competes for allowance again.
"""

from typing import Any

from sqlalchemy import CompoundSelect, Integer, and_, func, literal, or_, select, union_all

from newsdb.repository.delivery import pending
from newsdb.repository.delivery.progress import Subscription
from newsdb.repository.delivery.shares import Share
from newsdb.repository.policy import allowance, priority
from newsdb.storage import tables
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Statement
from newsdb.storage.sql import Expression, among
from newsdb.storage.tables import items, subscriptions
from newsdb.storage.transaction import Transaction

_row = tables.pending.c


def is_failing(clock: Expression) -> Expression:
    """Whether a pending delivery is pausing after `retry`, has been handed out three times, or is too old.

    A delivery that is past `max_age` is still pending only because a worker has it, who may well be dead.
    """
    return or_(
        and_(_row.state == "paused", _row.due_at > clock, _row.attempts > 0),
        _row.attempts >= pending.FAILING_FROM_ATTEMPT,
        func.coalesce(pending.is_too_old(clock), False),
    )


def will_be_failing(attempts: int) -> bool:
    """Whether a delivery with so many attempts behind it counts as failing once it is handed out again."""
    return attempts + 1 >= pending.FAILING_FROM_ATTEMPT


def places_taken(share: Share) -> tuple[int, int, bool]:
    """A subscription's key, how many places its deliveries take, and whether to count the failing ones off.

    They are counted only if that could make a difference. Those about to go out for the third time are
    counted off here, since their rows do not show it yet.
    """
    subscription = share.subscription
    rate, in_flight = subscription.least_rate or subscription.rate, subscription.in_flight
    if subscription.max_pending or rate is None or not in_flight or in_flight + share.room < rate:
        return subscription.id, in_flight, False
    returned = share.offers[: share.repeated]
    third_time = sum(
        each.attempts + 1 == pending.FAILING_FROM_ATTEMPT and not each.notice for each in returned
    )
    return subscription.id, in_flight - third_time, True


def count_failing(subscription: Expression, clock: Expression) -> Expression:
    """How many of a subscription's deliveries in flight are failing."""
    failing = _in_flight(subscription, is_failing(clock)).subquery()
    return select(func.count()).select_from(failing).scalar_subquery()


def defer_surplus(tx: Transaction, locked: list[Subscription], now: int) -> list[Subscription]:
    """Defer all but the best N of each, and return the subscriptions that this has changed."""
    over = {
        each.id: each
        for each in locked
        if each.rate
        and not (each.max_pending or each.paused)
        and each.in_flight > (each.least_rate or each.rate)
    }
    if not over:
        return []
    changed, surplus = {}, _surplus.rows(tx, [(key,) for key in over])
    for (key,) in pending.defer.rows(tx, surplus, now=now):
        changed[key] = over[key]
        over[key].free_places(1)
        over[key].note_time(now)
    return list(changed.values())


def _in_flight(subscription: Expression, *where: Expression) -> CompoundSelect[Any]:
    """Read from two indexes, which spares passing over failed and requeued deliveries."""
    keys = select(_row.item_id).where(pending.of(subscription), pending.IS_ITEM, *where)
    keys = keys.correlate_except(tables.pending)
    with_timers = keys.where(_row.due_at.is_not(None), _row.state != "deferred")
    return union_all(with_timers, keys.where(pending.in_state("returned")))


@for_each(subscription=int)
def _surplus(given: Given) -> Statement:
    """Of each one's ordinary deliveries with an attempt behind them, all but the best N, as keys of rows."""
    rule = subscriptions.c
    tried = _in_flight(rule.id, _row.attempts > (_row.state == "leased").cast(Integer)).subquery()
    place = func.row_number().over(partition_by=rule.id, order_by=priority.best_first())
    ranked = (
        select(
            rule.id, items.c.id.label("item_id"), allowance.MOST_PENDING.label("rate"), place.label("place")
        )
        .select_from(given.rules.join(items, among(items.c.id, select(tried))))
        .where(~allowance.is_urgent(items.c.score))
        .subquery()
    )
    return select(ranked.c.id, ranked.c.item_id, literal(0)).where(ranked.c.place > ranked.c.rate)
