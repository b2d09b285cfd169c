"""Moving an item in the rankings and the short lists when it is revised or retracted."""

from sqlalchemy import Subquery, or_, select, union

from newsdb.repository.channels import ChannelRow
from newsdb.repository.delivery import pending, progress
from newsdb.repository.delivery.ranked import rankings, short_list
from newsdb.repository.policy import filters, order, topics
from newsdb.storage import tables
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import among, param
from newsdb.storage.tables import candidates, deliveries, items, subscription_topics, subscriptions
from newsdb.storage.transaction import Transaction


def withdraw(tx: Transaction, channel: ChannelRow, item: int) -> None:
    """Take an item away from every ranked subscription. Call this before changing the item."""
    rankings.remove(tx, channel, [item])
    _drop_item.send(tx, item=item)


def offer(tx: Transaction, channel: ChannelRow, item: int, now: int) -> None:
    """Put a revised item before the subscriptions that it is for, which may have read past it."""
    rankings.enter(tx, channel, item, item)
    for statement in _offer, _wake_interested:
        statement.send(tx, item=item, now=now)


def _interested(*, filtered: bool = True) -> Subquery:
    """The ranked subscriptions for which an item, as it stands, is a candidate if it is young enough."""
    item, key = param("item"), subscription_topics.c.subscription_id
    source, topic = topics.with_topics()
    matched = select(key).select_from(
        source.join(subscription_topics, topics.subscribed_to(topic, topics.RANKED))
    )
    queued = pending.recipients().select_from(deliveries.join(tables.pending, pending.row_of(deliveries)))
    wanted = [filters.passed(key)] if filtered else []
    return union(
        matched.where(items.c.id == item, order.unseen(item, key), *wanted),
        queued.where(tables.pending.c.state == "requeued"),
    ).subquery("interested")


@Query
def _offer() -> Statement:
    """List an item for the subscriptions that are interested in it, unless their walks will find it."""
    interested = _interested()
    key = interested.c.subscription_id
    source = interested.join(subscriptions, subscriptions.c.id == key).join(
        items, items.c.id == param("item")
    )
    unfindable = (
        short_list.is_above_floor(),
        items.c.timestamp > param("now"),
        ~order.unseen(items.c.id, key),
    )
    return short_list.adding(source, or_(*unfindable))


@Query
def _wake_interested() -> Statement:
    """Wake the subscriptions that are interested in an item."""
    return progress.waking(select(_interested()))


@Query
def _drop_item() -> Statement:
    """Drop an item from every list that may have it. One that has become a repeat is still listed."""
    holders = among(candidates.c.subscription_id, select(_interested(filtered=False)))
    return candidates.delete().where(holders, candidates.c.item_id == param("item"))
