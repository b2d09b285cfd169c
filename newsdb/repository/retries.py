"""Failing deliveries under a limit of N with no explicit `max_pending`.

Two things must not happen: that one bad item silences the subscriber, and that an outage piles up retries
which all come at once. So a delivery that keeps failing stops holding new ones back, and only the best N are
retried for free. Each of the others is deferred, and then competes for allowance again.
"""

from typing import Any

from sqlalchemy import Integer, Select, Update, and_, func, or_, select, union_all

from newsdb.checks import to_json
from newsdb.repository import queue, ranking
from newsdb.repository.queue import in_state, mine
from newsdb.repository.subscriptions import Subscription
from newsdb.storage.sql import Expression, Query, among, greatest, listed, param
from newsdb.storage.tables import SCORE, deliveries, items, pending
from newsdb.storage.transaction import Transaction


def is_failing(clock: Expression) -> Expression:
    """Whether a pending delivery is pausing after `retry`, or has been handed out three times."""
    pausing = and_(pending.c.state == "delayed", pending.c.due_at > clock, pending.c.attempts > 0)
    return or_(pausing, pending.c.attempts >= 3)


def count_failing(tx: Transaction, subscription: Subscription, now: int) -> int:
    return int(_count_failing.value(tx, subscription=subscription.id, now=now))


def defer_surplus(tx: Transaction, subscription: Subscription, now: int) -> None:
    if subscription.max_pending or subscription.rate is None or subscription.in_flight <= subscription.rate:
        return
    values = {"subscription": subscription.id, "now": now}
    surplus = _surplus.rows(tx, rate=subscription.rate, urgent_score=subscription.urgent_score, **values)
    if surplus:
        subscription.in_flight -= _defer.run(tx, items=to_json([key for (key,) in surplus]), **values)


def _in_flight(*where: Expression) -> Select[*tuple[Any, ...]]:
    """Read from two indexes, which spares passing over failed and requeued deliveries."""
    held = mine(), pending.c.due_at.is_not(None), pending.c.state != "deferred"
    keys = select(pending.c.item_id).where(*where)
    return select(union_all(keys.where(*held), keys.where(in_state("returned"))).subquery())


_count_failing = Query(
    lambda: select(func.count()).select_from(_in_flight(is_failing(param("now"))).subquery())
)


@Query
def _surplus() -> Select[int]:
    """Of the ordinary deliveries with an attempt behind them, all but the best N."""
    tried = _in_flight(pending.c.attempts > (pending.c.state == "leased").cast(Integer))
    ordinary = func.coalesce(items.c.score < param("urgent_score", SCORE), True)
    return (
        select(items.c.id)
        .where(among(items.c.id, tried), ordinary)
        .order_by(*ranking.best_first(items))
        .limit(2**62)
        .offset(param("rate"))
    )


@Query
def _defer() -> Update:
    """The wait is twice the time since it was first chosen, so a bad item takes ever less allowance."""
    now = param("now")
    chosen_at = select(deliveries.c.delivered_at).where(queue.row_of(deliveries)).scalar_subquery()
    until = greatest(now + 2 * (now - chosen_at), func.coalesce(pending.c.due_at, now), now + 1)
    return (
        pending.update()
        .where(mine(), among(pending.c.item_id, listed("items")), pending.c.state != "leased")
        .values(state="deferred", token=queue.NOBODY, held_at=now, due_at=until)
    )
