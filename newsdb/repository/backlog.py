"""The queue of an instant subscription, kept while the subscription is ranked.

An instant subscriber is owed every item in its queue. A spell under a ranked rule may deliver some of them.
The rest return when the subscription is instant again.
"""

from sqlalchemy import Delete, Insert, case, exists, func, literal, null, or_, select

from newsdb.checks import to_json
from newsdb.repository import matching, queue, ranking
from newsdb.repository.channels import ChannelRow
from newsdb.storage.sql import (
    SKIP_DUPLICATES,
    Expression,
    OnConflict,
    Query,
    among,
    insert_from,
    listed,
    param,
)
from newsdb.storage.tables import backlog, deliveries, items, pending, subscriptions
from newsdb.storage.transaction import Transaction


def keep(tx: Transaction, subscription: int) -> None:
    _keep.run(tx, subscription=subscription)


def restore(tx: Transaction, channel: ChannelRow, subscription: int, now: int, *, was_ranked: bool) -> None:
    """Queue what is still owed. Call this once the instant rule is stored."""
    values = {"channel": channel.id, "subscription": subscription, "now": now}
    if was_ranked:
        _add_embargoed.run(tx, **values)
    for statement in _drop_settled, _enqueue, _record_deliveries, forget_subscription:
        statement.run(tx, **values)


def forget_items(tx: Transaction, keys: list[int]) -> None:
    _forget_items.run(tx, items=to_json(keys))


def holds(item: Expression) -> Expression:
    """Whether any backlog still owes the item."""
    return exists().where(backlog.c.item_id == item, ~_settled()).correlate_except(backlog)


def _mine() -> Expression:
    return backlog.c.subscription_id == param("subscription")


def _its_delivery(*where: Expression) -> Expression:
    same = (
        deliveries.c.item_id == backlog.c.item_id,
        deliveries.c.subscription_id == backlog.c.subscription_id,
    )
    return exists().where(*same, *where).correlate(backlog)


def _settled() -> Expression:
    """The item has been acknowledged, or is in the queue anyway."""
    return _its_delivery(deliveries.c.outcome.is_(None))


@Query
def _keep() -> Insert:
    rows = select(
        pending.c.item_id,
        pending.c.subscription_id,
        func.coalesce(pending.c.position, pending.c.item_id).label("position"),
        deliveries.c.delivered_at.label("queued_at"),
    ).select_from(pending.join(deliveries, queue.row_of(deliveries)))
    return insert_from(backlog, rows.where(queue.mine())).ext(SKIP_DUPLICATES)


@Query
def _add_embargoed() -> Insert:
    """The ranked rule had not chosen these yet, and they will not arrive again."""
    subscription = subscriptions.c
    rows = (
        select(
            items.c.id.label("item_id"),
            subscription.id.label("subscription_id"),
            items.c.id.label("position"),
            param("now").label("queued_at"),
        )
        .select_from(subscriptions.join(items, items.c.channel_id == subscription.channel_id))
        .where(
            subscription.id == param("subscription"),
            items.c.timestamp > param("now"),
            ~items.c.retracted,
            or_(subscription.min_score.is_(None), items.c.score >= subscription.min_score),
            matching.shares_topic(subscription.id),
            ranking.unseen(items.c.id, subscription.id),
        )
    )
    return insert_from(backlog, rows).ext(SKIP_DUPLICATES)


@Query
def _drop_settled() -> Delete:
    return backlog.delete().where(_mine(), _settled())


@Query
def _enqueue() -> Insert:
    """An item that has a delivery was handed out before, and expired under the ranked rule."""
    expired, embargoed = _its_delivery(), items.c.timestamp > param("now")
    rows = select(
        backlog.c.subscription_id,
        backlog.c.item_id,
        case((expired, "returned"), (embargoed, "delayed"), else_="released").label("state"),
        literal(0).label("attempts"),
        backlog.c.position,
        case((expired, queue.NOBODY)).label("token"),
        case((expired, None), (embargoed, items.c.timestamp)).label("due_at"),
    ).select_from(backlog.join(items, items.c.id == backlog.c.item_id))
    return insert_from(pending, rows.where(_mine()))


@Query
def _record_deliveries() -> Insert:
    rows = select(
        backlog.c.item_id,
        backlog.c.subscription_id,
        param("channel").label("channel_id"),
        backlog.c.queued_at.label("delivered_at"),
    )
    return insert_from(deliveries, rows.where(_mine())).ext(OnConflict(deliveries, outcome=null()))


forget_subscription = Query(lambda: backlog.delete().where(_mine()))
_forget_items = Query(lambda: backlog.delete().where(among(backlog.c.item_id, listed("items"))))
