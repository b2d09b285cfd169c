"""Changing between instant and ranked.

An instant subscriber is owed every item in its queue, so that queue is kept as a backlog while the
subscription is ranked. The ranked rule may deliver some of it. The rest returns when it is instant again.
"""

from collections import defaultdict

from sqlalchemy import case, exists, func, null, select

from newsdb.repository.channels import ChannelRow
from newsdb.repository.delivery import pending
from newsdb.repository.delivery.progress import Subscription
from newsdb.repository.policy import episodes, filters, order, topics
from newsdb.storage import tables
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, among, insert_from, listed, on_conflict, param
from newsdb.storage.tables import backlog, deliveries, items, subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values.checks import to_json

_subscription, _row = param("subscription"), tables.pending.c
_mine = backlog.c.subscription_id == _subscription


def make_ranked(tx: Transaction, subscription: Subscription) -> None:
    """Take back what was never handed out, to compete as candidates, and let the rest expire in time."""
    for statement in _keep, _forget_unsent, pending.remove_unsent:
        statement.send(tx, subscription=subscription.id)
    states = pending.make_ranked.column(tx, subscription=subscription.id)
    subscription.take_places(sum(state not in pending.SET_ASIDE for state in states))


def embargoed_by_topic(tx: Transaction, channel: ChannelRow, now: int) -> dict[str, list[int]]:
    """The keys of the items whose time is still to come, under each subscription topic that matches them."""
    found = defaultdict[str, list[int]](list)
    for topic, item in _embargoed.rows(tx, channel=channel.id, now=now):
        found[topic].append(item)
    return found


def make_instant(
    tx: Transaction, channel: ChannelRow, subscription: Subscription, embargoed: set[int], now: int
) -> None:
    """Call this once the instant rule is stored, with the keys of the embargoed items on its topics."""
    pending.make_instant.send(tx, subscription=subscription.id, now=now)
    if embargoed:
        _add_embargoed.send(tx, subscription=subscription.id, items=to_json(sorted(embargoed)), now=now)
    subscription.become_instant(channel.last_item)


def restore(tx: Transaction, channel: ChannelRow, subscription: Subscription, now: int) -> None:
    """Queue what is still owed."""
    for statement in _drop_settled, pending.enqueue_backlog, _record_deliveries, _forget:
        statement.send(tx, channel=channel.id, subscription=subscription.id, now=now)


def owes(item: Expression) -> Expression:
    """Whether any backlog still owes the item."""
    return exists().where(backlog.c.item_id == item, ~_settled()).correlate_except(backlog)


def _settled() -> Expression:
    """The item has been acknowledged, or is in the queue anyway."""
    same = (
        deliveries.c.item_id == backlog.c.item_id,
        deliveries.c.subscription_id == backlog.c.subscription_id,
    )
    return exists().where(*same, deliveries.c.outcome.is_(None)).correlate(backlog)


@Query
def _keep() -> Statement:
    """Copy the queue to the backlog."""
    queue = tables.pending.join(deliveries, pending.row_of(deliveries))
    row = {"item_id": _row.item_id, "position": pending.POSITION, "queued_at": deliveries.c.queued_at}
    return on_conflict(insert_from(backlog, queue, pending.MINE, subscription_id=_subscription, **row))


@Query
def _forget_unsent() -> Statement:
    """Drop the deliveries that were never handed out."""
    unsent = select(_row.item_id).where(pending.MINE, pending.IS_ITEM, _row.hand_out.is_(None))
    return deliveries.delete().where(
        among(deliveries.c.item_id, unsent), deliveries.c.subscription_id == _subscription
    )


@Query
def _embargoed() -> Statement:
    """Each subscription topic that matches an item whose time is still to come, with that item's key."""
    source, topic = topics.with_topics()
    future = items.c.channel_id == param("channel"), items.c.timestamp > param("now"), ~items.c.retracted
    return select(topic, items.c.id).select_from(source).where(*future, topic.is_not(None))


@Query
def _add_embargoed() -> Statement:
    """Add those of the listed items that match, or under `distinct` the first of each story."""
    episode = select(episodes.of_item()).where(subscriptions.c.id == _subscription)
    story = episode.correlate_except(subscriptions).scalar_subquery()
    wanted = (
        select(items.c.id, story.label("story"))
        .where(among(items.c.id, listed("items")))
        .where(filters.passed(_subscription), order.unseen(items.c.id, _subscription))
        .subquery()
    )
    alone = case((wanted.c.story.is_(None), wanted.c.id))
    first = select(func.min(wanted.c.id).label("id")).group_by(wanted.c.story, alone).subquery()
    row = {"item_id": first.c.id, "subscription_id": _subscription, "position": first.c.id}
    return on_conflict(insert_from(backlog, first, queued_at=param("now"), **row))


@Query
def _drop_settled() -> Statement:
    """Drop what is no longer owed."""
    return backlog.delete().where(_mine, _settled())


@Query
def _record_deliveries() -> Statement:
    """Record the backlog's deliveries as they first were, and reopen those that expired."""
    row = {name: backlog.c[name] for name in ("item_id", "subscription_id", "queued_at")}
    return on_conflict(
        insert_from(deliveries, backlog, _mine, channel_id=param("channel"), **row),
        outcome=null(),
        acknowledged_late=null(),
        acknowledged_at=null(),
    )


@Query
def _forget() -> Statement:
    """Drop a subscription's backlog."""
    return backlog.delete().where(_mine)


@Query
def forget_items() -> Statement:
    """Drop the listed items from every backlog."""
    return backlog.delete().where(among(backlog.c.item_id, listed("items")))
