"""Serving one subscriber: what it gets now, and when it may next get more."""

from typing import Any, NamedTuple

from sqlalchemy import Select, Update, func, select

from newsdb.checks import INT_MAX, to_json
from newsdb.repository import candidates, leases, ledger, queue, retries, subscriptions
from newsdb.repository.channels import ChannelRow, Scope
from newsdb.repository.queue import in_state, mine
from newsdb.repository.subscriptions import Subscription
from newsdb.storage import tables
from newsdb.storage.sql import Expression, Query, Row, among, listed, param
from newsdb.storage.tables import pending, spending
from newsdb.storage.transaction import Transaction


class Request(NamedTuple):
    n: int
    lease_ms: int
    #: Marks this call's hand-outs. It is random, so that a rolled-back call's tokens never come again.
    token: int


class Batch(NamedTuple):
    """Deliveries for one subscriber. The rows are those of `queue.handout`."""

    subscription: int
    subscriber: str
    rows: list[Row]


class Served(NamedTuple):
    batches: list[Batch]
    #: How long until the clock alone may bring more. None: it will not.
    idle_ms: int | None


def receive(tx: Transaction, scope: Scope, subscriber: str, request: Request) -> Served:
    channel, subscription = subscriptions.lock_existing(tx, scope, subscriber)
    now = tx.now()
    batch = serve(tx, channel, subscription, request, now)
    subscriptions.save(tx, subscription)
    date_at_hand_out(tx, [batch], request, now)
    return Served([batch], None if subscription.ready_at is None else subscription.ready_at - now)


def date_at_hand_out(tx: Transaction, batches: list[Batch], request: Request, began: int) -> None:
    """If serving has used over a hundredth of the lease, date its leases and spent allowance from now."""
    served = [batch.subscription for batch in batches if batch.rows]
    if served and (now := tx.now()) - began > request.lease_ms // 100:
        values = {"subscriptions": to_json(served), "token": request.token, "began": began, "now": now}
        for statement in _redate_leases, _redate_spending, _redate_subscriptions:
            statement.run(tx, until=now + request.lease_ms, **values)


def serve(
    tx: Transaction, channel: ChannelRow, subscription: Subscription, request: Request, now: int
) -> Batch:
    """Lease up to `request.n` deliveries: those that have come back, then new ones. The caller saves."""
    queue.settle(tx, subscription, now)
    retries.defer_surplus(tx, subscription, now)
    hold, reopens_at = leases.Hold(request.token, now, now + request.lease_ms), None
    rows = leases.hand_out(
        tx, subscription, _returned.rows(tx, subscription=subscription.id, n=request.n), hold
    )
    if (wanted := request.n - len(rows)) and subscription.ranked:
        chosen, reopens_at = _choose(tx, channel, subscription, wanted, now)
        rows += leases.hand_out(tx, subscription, chosen, hold)
    elif wanted:
        rows += _dequeue(tx, channel, subscription, wanted, hold)
    if len(rows) == request.n:
        subscription.wake()
    else:
        _schedule(tx, channel, subscription, now, reopens_at)
    if subscription.has_moved():
        subscription.dated_at = now
    return Batch(subscription.id, subscription.name, rows)


def _dequeue(
    tx: Transaction, channel: ChannelRow, subscription: Subscription, n: int, hold: leases.Hold
) -> list[Row]:
    """Lease the next of an instant subscription's deliveries that were never handed out."""
    new = _new.rows(tx, subscription=subscription.id, after=subscription.read_to_item, n=n)
    if new:
        subscription.read_to_item = new[-1][0]
    if not (released := _released.rows(tx, subscription=subscription.id, n=n)):
        return leases.hand_out_run(tx, subscription, new, hold)
    # A new row's position is its key.
    placed = sorted([(row[0], row) for row in new] + [(row[-1], row[:-1]) for row in released])[:n]
    if left_over := [row[0] for row in new if row[0] > placed[-1][0]]:
        subscription.read_to_item = left_over[0] - 1
    elif not new:  # The next call need not search the released rows again.
        subscription.read_to_item = max(subscription.read_to_item or 0, channel.last_item)
    return leases.hand_out(tx, subscription, [row for _, row in placed], hold)


def _choose(
    tx: Transaction, channel: ChannelRow, subscription: Subscription, n: int, now: int
) -> tuple[list[Row], int | None]:
    """A ranked subscription's best candidates and, if its limit is used up, when that reopens."""
    candidates.refresh(tx, channel, subscription, now)
    allowance = (subscription.max_pending or subscription.rate or 0) - subscription.in_flight
    # Urgent items pass the limit, and the `max_pending` that it implies.
    room = allowance if subscription.max_pending else INT_MAX
    left, reopens_at = _left_by_limit(tx, subscription, now)
    if allowance < min(left, n + 1) and not subscription.max_pending:
        allowance += retries.count_failing(tx, subscription, now)
    allowance = min(allowance, left)
    if subscription.urgent_score is None:
        room = allowance
    rows = (
        candidates.take(tx, channel, subscription, min(allowance, n), min(room, n), now) if room > 0 else []
    )
    subscription.blocked = len(rows) >= allowance
    if rows:
        # The ledger's totals must rise with time, even when the clock has stepped back.
        last_spent_at = ledger.last_spent_at.value(tx, subscription=subscription.id)
        ledger.spend(
            tx, {subscription.id: len(rows)}, now if last_spent_at is None else max(now, last_spent_at)
        )
        subscription.in_flight += len(rows)
        if left <= len(rows) < n:
            _, reopens_at = _left_by_limit(tx, subscription, now)
    return rows, reopens_at


def _left_by_limit(tx: Transaction, subscription: Subscription, now: int) -> tuple[int, int | None]:
    rate, window_ms = subscription.rate, subscription.window_ms
    if rate is None or window_ms is None:
        return INT_MAX, None
    [(spent, grows_at)] = ledger.outlook.rows(
        tx, subscription=subscription.id, since=now - window_ms + 1, rate=rate, window_ms=window_ms
    )
    return rate - spent, grows_at if spent >= rate else None


def _schedule(
    tx: Transaction, channel: ChannelRow, subscription: Subscription, now: int, reopens_at: int | None
) -> None:
    """Work out when a subscription that has been given everything is next worth a look."""
    if (age_ms := subscription.age_limit_ms) is None:
        [(*moments, newest)] = _instant_outlook.rows(tx, subscription=subscription.id, last=channel.last_item)
        # Step over embargoed rows, which their own timers will bring.
        subscription.read_to_item = max(subscription.read_to_item or 0, newest or 0)
    else:
        [(*moments, oldest)] = _ranked_outlook.rows(
            tx, subscription=subscription.id, now=now, oldest=now - age_ms
        )
        moments.append(reopens_at)
        if subscription.blocked and oldest is not None:
            moments.append(oldest + age_ms + 1)  # It expires, and frees its place.
    subscription.ready_at = min((moment for moment in moments if moment is not None), default=None)


def _due(state: str) -> Select[*tuple[Any, ...]]:
    due = queue.handout(pending, pending.c.attempts).where(in_state(state))
    return due.order_by(pending.c.position).limit(param("n"))


_returned = Query(lambda: _due("returned"))
_released = Query(lambda: _due("released").add_columns(pending.c.position))


@Query
def _new() -> Select[*tuple[Any, ...]]:
    return (
        queue.handout(pending, pending.c.attempts)
        .where(mine(), pending.c.item_id > param("after"), pending.c.state == "new")
        .order_by(pending.c.item_id)
        .limit(param("n"))
    )


def _next_hold_ends() -> Expression:
    return select(func.min(pending.c.due_at)).where(mine(), pending.c.due_at.is_not(None)).scalar_subquery()


@Query
def _instant_outlook() -> Select[*tuple[Any, ...]]:
    newest = select(func.max(pending.c.item_id)).where(mine(), pending.c.item_id <= param("last"))
    return select(_next_hold_ends(), newest.scalar_subquery())


@Query
def _ranked_outlook() -> Select[*tuple[Any, ...]]:
    oldest = select(func.min(pending.c.item_time)).where(mine(), pending.c.item_time >= param("oldest"))
    return select(_next_hold_ends(), candidates.next_embargo_end(), oldest.scalar_subquery())


@Query
def _redate_leases() -> Update:
    served = among(pending.c.subscription_id, listed("subscriptions"))
    return (
        pending.update()
        .where(served, pending.c.due_at > param("began"), pending.c.token == param("token"))
        .values(held_at=param("now"), due_at=param("until"))
    )


@Query
def _redate_spending() -> Update:
    served = among(spending.c.subscription_id, listed("subscriptions"))
    meanwhile = spending.c.spent_at.between(param("began"), param("now"))
    return spending.update().where(served, meanwhile).values(spent_at=param("now"))


@Query
def _redate_subscriptions() -> Update:
    served = among(tables.subscriptions.c.id, listed("subscriptions"))
    return tables.subscriptions.update().where(served).values(dated_at=param("now"))
