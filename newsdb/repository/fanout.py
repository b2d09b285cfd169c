"""Queueing items for the instant subscriptions that they match."""

from typing import Any

from sqlalchemy import CompoundSelect, Insert, Select, Text, case, func, literal, or_, select, union

from newsdb.checks import to_json
from newsdb.repository import matching
from newsdb.storage.sql import SKIP_DUPLICATES, Expression, Query, insert_from, listed, param
from newsdb.storage.tables import deliveries, items, pending, subscription_topics, subscriptions
from newsdb.storage.transaction import Transaction


def fan_out(
    tx: Transaction,
    first: int,
    last: int,
    now: int,
    *,
    skip: list[int] | None = None,
    position: int | None = None,
) -> int:
    """Queue the items with keys from `first` to `last`, and return how many deliveries that made.

    A revised item passes over the subscriptions in `skip`, and joins the queue at a new `position`.
    """
    values = {"first": first, "last": last, "now": now, "skip": to_json(skip) if skip else None}
    if count := _deliver.run(tx, **values):
        _enqueue.run(tx, position=position, **values)
    return count


def _not_skipped(subscription: Expression) -> Expression:
    return or_(param("skip", Text).is_(None), subscription.not_in(listed("skip")))


@Query
def _deliver() -> Insert:
    """The fan-out. It reads only the subscriptions that match, from one index."""
    subscription = subscription_topics.c.subscription_id
    matched = (
        select(
            items.c.id.label("item_id"), subscription, items.c.channel_id, param("now").label("delivered_at")
        )
        .select_from(matching.matches(matching.INSTANT))
        .where(items.c.id.between(param("first"), param("last")), _not_skipped(subscription))
    )
    return insert_from(deliveries, matched).ext(SKIP_DUPLICATES)


@Query
def _enqueue() -> Insert:
    embargoed, position = items.c.timestamp > param("now"), param("position")
    rows = (
        select(
            deliveries.c.subscription_id,
            deliveries.c.item_id,
            case((embargoed, "delayed"), (position.is_(None), "new"), else_="released").label("state"),
            literal(0).label("attempts"),
            func.coalesce(position, case((embargoed, items.c.id))).label("position"),
            case((embargoed, items.c.timestamp)).label("due_at"),
        )
        .select_from(items.join(deliveries, deliveries.c.item_id == items.c.id))
        .where(items.c.id.between(param("first"), param("last")), _not_skipped(deliveries.c.subscription_id))
    )
    return insert_from(pending, rows)


@Query
def done_with() -> CompoundSelect[Any]:
    """The subscriptions that no revision of an item is for: they match it now, had it, or came after it."""
    item = param("item")
    return union(
        select(subscription_topics.c.subscription_id)
        .select_from(matching.matches(matching.INSTANT))
        .where(items.c.id == item),
        select(deliveries.c.subscription_id).where(deliveries.c.item_id == item),
        select(subscriptions.c.id).where(
            subscriptions.c.channel_id == param("channel"), subscriptions.c.created_after_item >= item
        ),
    )


@Query
def recipients() -> Select[str]:
    """The names of the subscribers that have a delivery of an item."""
    return (
        select(subscriptions.c.name)
        .select_from(deliveries.join(subscriptions, subscriptions.c.id == deliveries.c.subscription_id))
        .where(deliveries.c.item_id == param("item"))
    )
