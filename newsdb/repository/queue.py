"""The `pending` table, and how time moves a delivery through it.

    new        queued on arrival, and found by the subscription's `read_to_item`: it is in no index
    released   never handed out, and due: its embargo has ended, or a revision queued it
    leased     a worker holds it until `due_at`
    delayed    under embargo, or pausing after `retry`, until `due_at`
    returned   handed out before, and due again
    failed     out of attempts
    requeued   ranked, handed out before, and competing for allowance again
    deferred   ranked, and requeued from `due_at`: see `retries`

Nothing runs in the background: `settle` records what the clock has done since the last look.
"""

from collections.abc import Callable, Sequence
from typing import Any

from sqlalchemy import Delete, FromClause, Select, Text, Update, and_, case, func, or_, select
from sqlalchemy.sql.dml import ReturningUpdate

from newsdb.checks import to_json
from newsdb.repository import ledger
from newsdb.repository.item_rows import item_columns
from newsdb.repository.subscriptions import Subscription
from newsdb.storage.sql import Expression, Query, Row, among, listed, param
from newsdb.storage.tables import candidates, deliveries, items, pending
from newsdb.storage.transaction import Transaction

#: States that do not count against `max_pending`.
SET_ASIDE = ("failed", "requeued", "deferred")
#: The token of a delivery that was handed out and given back.
NOBODY = 0


def mine() -> Expression:
    return pending.c.subscription_id == param("subscription")


def in_state(state: str) -> Expression:
    """The subscription's rows in a state with no timer."""
    # These follow from the state, but SQLite must see them to use `pending_by_state` and to prefer it.
    indexed = pending.c.state != "new", pending.c.due_at.is_(None), pending.c.position >= 0
    return and_(mine(), pending.c.state == state, *indexed)


def row_of(delivery: FromClause) -> Expression:
    return and_(
        pending.c.subscription_id == delivery.c.subscription_id, pending.c.item_id == delivery.c.item_id
    )


def handout(source: FromClause, attempts: Expression) -> Select[*tuple[Any, ...]]:
    """Rows to hand out: the item's key, the attempts so far, and its `item_columns`."""
    columns = source.c.item_id, attempts.label("attempts"), *item_columns()
    return select(*columns).select_from(source.join(items, items.c.id == source.c.item_id))


class Removal:
    """Takes the rows that meet a condition out of a queue: `count` counts them, and `rows` is for `close`."""

    def __init__(self, condition: Callable[[], Expression]) -> None:
        def delete() -> Delete:
            return pending.delete().where(mine(), condition())

        self.count = Query(delete).run
        self.rows = Query(lambda: delete().returning(pending.c.item_id, pending.c.state)).rows


def settle(tx: Transaction, subscription: Subscription, now: int) -> None:
    """End the leases, pauses and embargoes that are over, and fail or expire what has earned it."""
    key = subscription.id
    if subscription.dated_at is not None and now < subscription.dated_at:
        _step_back(tx, subscription, now)
    ended = _end_holds.rows(tx, subscription=key, now=now, max_attempts=subscription.max_attempts)
    if subscription.age_limit_ms is not None:
        subscription.in_flight -= ended.count(("failed",))
        if ("requeued",) in ended:
            subscription.read_to_item = None
        expired = _expire.rows(tx, subscription=key, oldest=now - subscription.age_limit_ms)
        subscription.expired += close(tx, subscription, expired, "expired")


def _step_back(tx: Transaction, subscription: Subscription, now: int) -> None:
    key = subscription.id
    _restart_holds.run(tx, subscription=key, now=now)
    spent_at = ledger.last_spent_at.value(tx, subscription=key)
    if spent_at is not None and spent_at > now + (subscription.window_ms or 0):
        ledger.redate.run(tx, subscription=key, now=now)
    if subscription.ranked:
        subscription.read_to_item = None  # Items that were dropped as too old are young again.
    subscription.dated_at = now
    subscription.wake()


def close(tx: Transaction, subscription: Subscription, removed: Sequence[Row], outcome: str | None) -> int:
    """Account for (item, state) rows that have left the queue, and return how many. No outcome is an ack."""
    if removed and subscription.ranked:
        subscription.in_flight -= sum(state not in SET_ASIDE for _, state in removed)
        if subscription.blocked:
            subscription.wake()
        if requeued := [item for item, state in removed if state == "requeued"]:
            drop_candidates.run(tx, subscription=subscription.id, items=to_json(requeued))
    if removed and outcome:
        keys = to_json([item for item, _ in removed])
        _record_outcome.run(tx, subscription=subscription.id, items=keys, outcome=outcome)
    return len(removed)


def withdraw(tx: Transaction, subscription: Subscription, item: int, now: int) -> None:
    settle(tx, subscription, now)
    close(tx, subscription, _remove.rows(tx, subscription=subscription.id, item=item), "retracted")


def make_ranked(tx: Transaction, subscription: Subscription) -> None:
    """Take back what was never handed out, to compete as candidates, and let the rest expire in time."""
    for statement in _forget_unsent, _dequeue_unsent, _set_item_times:
        statement.run(tx, subscription=subscription.id)
    subscription.in_flight = _count_in_flight.value(tx, subscription=subscription.id)


def make_instant(tx: Transaction, subscription: Subscription) -> None:
    _clear_item_times.run(tx, subscription=subscription.id)
    subscription.in_flight = 0


@Query
def _end_holds() -> ReturningUpdate[str]:
    state = case(
        (and_(pending.c.state == "leased", pending.c.attempts >= param("max_attempts")), "failed"),
        (pending.c.token.is_(None), "released"),
        (pending.c.state == "deferred", "requeued"),
        else_="returned",
    )
    over = mine(), pending.c.due_at <= param("now")
    return pending.update().where(*over).values(state=state, due_at=None).returning(pending.c.state)


@Query
def _restart_holds() -> Update:
    now = param("now")
    return (
        pending.update()
        .where(mine(), pending.c.due_at.is_not(None), pending.c.held_at > now)
        .values(held_at=now, due_at=now + (pending.c.due_at - pending.c.held_at))
    )


_expire = Removal(lambda: and_(pending.c.item_time < param("oldest"), pending.c.state != "leased"))
_remove = Removal(lambda: pending.c.item_id == param("item"))


def _deliveries_of(keys: Select[Any]) -> tuple[Expression, Expression]:
    return among(deliveries.c.item_id, keys), deliveries.c.subscription_id == param("subscription")


@Query
def drop_candidates() -> Delete:
    which = (
        candidates.c.subscription_id == param("subscription"),
        among(candidates.c.item_id, listed("items")),
    )
    return candidates.delete().where(*which)


@Query
def _record_outcome() -> Update:
    return deliveries.update().where(*_deliveries_of(listed("items"))).values(outcome=param("outcome", Text))


@Query
def _forget_unsent() -> Delete:
    return deliveries.delete().where(*_deliveries_of(select(pending.c.item_id).where(*_unsent())))


def _unsent() -> tuple[Expression, Expression]:
    return mine(), pending.c.token.is_(None)


_dequeue_unsent = Query(lambda: pending.delete().where(*_unsent()))


@Query
def _set_item_times() -> Update:
    timestamp = select(items.c.timestamp).where(items.c.id == pending.c.item_id).scalar_subquery()
    return pending.update().where(mine()).values(item_time=timestamp)


@Query
def _clear_item_times() -> Update:
    competing = or_(pending.c.state == "requeued", pending.c.state == "deferred")
    state, due_at = case((competing, "returned"), else_=pending.c.state), case((~competing, pending.c.due_at))
    return pending.update().where(mine()).values(item_time=None, state=state, due_at=due_at)


@Query
def _count_in_flight() -> Select[int]:
    return select(func.count()).where(mine(), *(pending.c.state != state for state in SET_ASIDE))
