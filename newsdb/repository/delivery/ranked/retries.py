"""Failing deliveries under a limit of N with no explicit `max_pending`.

Two things must not happen: that one bad item silences the subscriber, and that an outage piles up retries
which all come at once. So a delivery that keeps failing stops holding new ones back, and only the best N are
retried for free. Each of the others is deferred, for longer each time, and then competes for allowance again.
"""

from sqlalchemy import Integer, and_, func, or_, select, union_all

from newsdb.checks import to_json
from newsdb.repository.delivery import pending
from newsdb.repository.delivery.progress import Subscription
from newsdb.repository.policy import allowance, ranking
from newsdb.storage import tables
from newsdb.storage.columns import SCORE
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, Rows, among, param
from newsdb.storage.tables import items
from newsdb.storage.transaction import Transaction

_row = tables.pending.c


def is_failing(clock: Expression) -> Expression:
    """Whether a pending delivery is pausing after `retry`, or has been handed out three times."""
    return or_(and_(_row.state == "paused", _row.due_at > clock), _row.attempts >= 3)


def count_failing(tx: Transaction, subscription: Subscription, wanted: int) -> int:
    """How many deliveries in flight hold no place. They are counted only if that could make a difference."""
    rate, in_flight = subscription.rate, subscription.in_flight
    if subscription.max_pending or rate is None or not in_flight or in_flight + wanted < rate:
        return 0
    return int(_count_failing.value(tx, subscription=subscription.id, now=subscription.now))


def defer_surplus(tx: Transaction, subscription: Subscription) -> None:
    if subscription.max_pending or subscription.rate is None or subscription.in_flight <= subscription.rate:
        return
    values = {"subscription": subscription.id, "now": subscription.now}
    if surplus := _surplus.column(
        tx, rate=subscription.rate, urgent_score=subscription.urgent_score, **values
    ):
        subscription.in_flight -= pending.defer.run(tx, items=to_json(surplus), **values)
        subscription.dated_at = subscription.now


def _in_flight(*where: Expression) -> Rows:
    """Read from two indexes, which spares passing over failed and requeued deliveries."""
    keys = select(_row.item_id).where(pending.IS_ITEM, *where)
    held = keys.where(pending.MINE, _row.due_at.is_not(None), _row.state != "deferred")
    return select(union_all(held, keys.where(pending.in_state("returned"))).subquery())


@Query
def _count_failing() -> Statement:
    """Count the deliveries in flight that are failing."""
    return select(func.count()).select_from(_in_flight(is_failing(param("now"))).subquery())


@Query
def _surplus() -> Statement:
    """Of the ordinary deliveries with an attempt behind them, all but the best N."""
    tried = _in_flight(_row.attempts > (_row.state == "leased").cast(Integer))
    ordinary = select(items.c.id).where(~allowance.is_urgent(items.c.score, param("urgent_score", SCORE)))
    ranked = ordinary.where(among(items.c.id, tried)).order_by(*ranking.best_first(items))
    return ranked.limit(2**62).offset(param("rate"))
