"""The calls that inspect a channel, whichever class owns it."""

import json
from typing import Any

from sqlalchemy import Select, Table, Text, func, or_, select, tuple_

from newsdb import times
from newsdb.checks import INT_MAX, INT_MIN
from newsdb.model import Channel, Explanation, HistoryEntry, Item, Rule, Status
from newsdb.repository import channels, states, subscriptions, used_ids, verdicts, views
from newsdb.repository.channels import Scope
from newsdb.repository.item_rows import item_columns, to_item
from newsdb.repository.items import known_as, named, require_used
from newsdb.storage import tables
from newsdb.storage.sql import Expression, Query, Row, contains, param, unindexed
from newsdb.storage.tables import deliveries, items
from newsdb.storage.transaction import Transaction


def why(tx: Transaction, scope: Scope, subscriber: str, item: str) -> Explanation:
    channel = channels.find(tx, scope, any_owner=True)
    if channel is None or not subscriptions.key_of.row(tx, channel=channel.id, name=subscriber):
        return Explanation("unknown_subscriber", f"There is no subscriber {subscriber!r} on {scope.name!r}.")
    if row := _why.row(tx, channel=channel.id, name=subscriber, item=item, now=tx.now()):
        return Explanation(*row)
    if (owner := used_ids.owners(tx, channel, [item]).get(item)) is None:
        return Explanation("unknown_item", f"There is no item {item!r} on {scope.name!r}.")
    when = owner.arrived_at if channel.owner == "NewsProvider" else times.to_text(owner.arrived_at)
    return Explanation("pruned", f"It arrived at {when} and has been pruned; its id is still used.")


def status(tx: Transaction, scope: Scope, subscriber: str | None) -> list[Status]:
    query = _status_of_all if subscriber is None else _status_of_one
    channel = channels.find(tx, scope, any_owner=True)
    rows = query.rows(tx, channel=channel.id, name=subscriber, now=tx.now()) if channel else []
    if subscriber is not None and not rows:
        raise subscriptions.unknown(subscriber)
    return sorted(map(_to_status, rows), key=lambda status: status.subscriber)


def _to_status(row: Row) -> Status:
    _, subscriber, kind, topics, min_score, limit, max_age, max_pending, urgent_score, max_attempts = row[:10]
    max_age_ms, allowance, _, next_allowance_ms, pending, leased, not_due, failed, expired, delivered = row[
        10:-1
    ]
    rule = Rule(
        topics=sorted(json.loads(topics)),
        min_score=min_score,
        limit=limit,
        max_age=max_age,
        max_pending=max_pending,
        urgent_score=urgent_score,
        max_attempts=max_attempts,
    )
    return Status(
        subscriber,
        rule,
        ranked=kind == "ranked",
        max_age=None if max_age_ms is None else times.to_timedelta(max_age_ms),
        allowance=allowance,
        next_allowance_at=None if next_allowance_ms is None else times.to_datetime(next_allowance_ms),
        pending=pending,
        leased=leased,
        not_due=not_due,
        failed=failed,
        expired=expired,
        delivered=delivered,
        oldest_pending_age=None if row[-1] is None else times.to_timedelta(row[-1]),
    )


def history(
    tx: Transaction, scope: Scope, subscriber: str, n: int, before_ms: int | None, before_item: str | None
) -> list[HistoryEntry]:
    """Deliveries earlier than `before_ms`, or made then of items that arrived before `before_item`."""
    channel, key = subscriptions.require(tx, scope, subscriber, any_owner=True)
    before = (INT_MAX, INT_MAX) if before_ms is None else (before_ms, INT_MIN)
    if before_item is not None:  # If it has been pruned since, entries repeat rather than go missing.
        before = before[0], _item_key.value(tx, channel=channel.id, name=before_item) or INT_MAX
    rows = _history.rows(
        tx, channel=channel.id, subscription=key, time=before[0], item=before[1], n=n, now=tx.now()
    )
    return [HistoryEntry(to_item(tuple(item)), state, times.to_datetime(time)) for state, time, *item in rows]


def list_items(tx: Transaction, scope: Scope, match: str | None, n: int) -> list[Item]:
    channel = channels.find(tx, scope, any_owner=True)
    return (
        [to_item(row) for row in _items.rows(tx, channel=channel.id, match=match or "", n=n)]
        if channel
        else []
    )


def find_item(tx: Transaction, scope: Scope, name: str) -> Item | None:
    channel = channels.find(tx, scope, any_owner=True)
    if channel and (row := _item.row(tx, channel=channel.id, name=name)):
        return to_item(row)
    require_used(tx, channel, name)
    return None


def list_channels(tx: Transaction) -> list[Channel]:
    return [Channel(*row) for row in _channels.rows(tx)]


def _of_channel(view: views.View) -> views.View:
    return view.where(tables.subscriptions.c.channel_id == param("channel"))


def _of_subscriber(view: views.View) -> views.View:
    return _of_channel(view).where(tables.subscriptions.c.name == param("name", Text))


@Query
def _why() -> Select[*tuple[Any, ...]]:
    view = _of_subscriber(verdicts.why(param("now"), known_as(param("item", Text))))
    return view.with_only_columns(view.selected_columns.verdict, view.selected_columns.detail)


_status_of_all = Query(lambda: _of_channel(views.status(param("now"))))
_status_of_one = Query(lambda: _of_subscriber(views.status(param("now"))))
_item = Query(lambda: select(*item_columns()).where(known_as(param("name", Text)), ~items.c.retracted))
_item_key = Query(lambda: select(items.c.id).where(named(param("name", Text))))


@Query
def _history() -> Select[*tuple[Any, ...]]:
    """Walks the channel's deliveries back in time: an index by subscriber would cost a page a delivery."""
    time, item = deliveries.c.delivered_at, deliveries.c.item_id
    return (
        select(states.delivery_state(param("now")), time, *item_columns())
        .select_from(views.delivered())
        .where(
            deliveries.c.channel_id == param("channel"),
            time <= param("time"),
            tuple_(time, item) < tuple_(param("time"), param("item")),
            unindexed(deliveries.c.subscription_id) == param("subscription"),
        )
        .order_by(time.desc(), item.desc())
        .limit(param("n"))
    )


@Query
def _items() -> Select[*tuple[Any, ...]]:
    match = param("match", Text)
    found = or_(contains(items.c.name, match), contains(items.c.title, match))
    return (
        select(*item_columns())
        .where(
            items.c.channel_id == param("channel"),
            items.c.timestamp >= INT_MIN,  # Always true, but PostgreSQL's index is only for such queries.
            ~items.c.retracted,
            or_(match == "", found),
        )
        .order_by(items.c.timestamp.desc(), items.c.id.desc())
        .limit(param("n"))
    )


@Query
def _channels() -> Select[*tuple[Any, ...]]:
    channel = tables.channels.c

    def count(table: Table, last: Expression) -> Expression:
        return select(func.count()).where(table.c.id.between(first, last)).scalar_subquery()

    first = channels.FIRST_KEY
    counts = count(items, channel.last_item), count(tables.subscriptions, channel.last_subscription)
    return select(channel.name, channel.owner, *counts).order_by(channel.name)
