"""The log from which ranked `NewsDB` subscriptions learn of new items.

An item is logged once for each topic that ranked subscriptions ask for, however many of them there are. So an
absent reader costs nothing, and a reader pays nothing for topics that are not its own.
"""

from sqlalchemy import Delete, Insert, Select, Text, and_, cast, exists, select

from newsdb.checks import to_json
from newsdb.repository import matching
from newsdb.repository.channels import ChannelRow
from newsdb.storage.sql import (
    SKIP_DUPLICATES,
    Expression,
    Query,
    among,
    insert_from,
    listed,
    param,
    unindexed,
)
from newsdb.storage.tables import arrivals, items, subscription_topics
from newsdb.storage.transaction import Transaction


def log(tx: Transaction, channel: ChannelRow, first: int, last: int) -> None:
    _log.run(tx, channel=channel.id, first=first, last=last)


def unlog(tx: Transaction, channel: ChannelRow, keys: list[int]) -> None:
    """Call this before the items change or go, because their topics say where they are."""
    _unlog.run(tx, channel=channel.id, items=to_json(keys), first=min(keys), last=max(keys))


def since(subscription: Expression, after: Expression) -> Select[int]:
    """The items on a subscription's topics that arrived after a given one."""
    wanted = subscription_topics.c
    on_topic = and_(arrivals.c.channel_id == wanted.channel_id, arrivals.c.topic == wanted.topic)
    return (
        select(arrivals.c.item_id)
        .select_from(subscription_topics.join(arrivals, and_(on_topic, arrivals.c.item_id > after)))
        .where(wanted.subscription_id == subscription)
        .correlate_except(subscription_topics, arrivals)
    )


def matching_since(subscription: Expression, after: Expression) -> Select[int]:
    return since(subscription, after).where(arrivals.c.score >= subscription_topics.c.min_score)


@Query
def _log() -> Insert:
    source, topic = matching.with_topics()
    wanted = subscription_topics.c
    # This is asked once, and spares a channel with no ranked subscription the rest.
    any_ranked = exists().where(wanted.channel_id == param("channel"), wanted.route == matching.RANKED)
    asked_for = exists().where(matching.subscribed_to(topic, matching.RANKED))
    rows = (
        select(items.c.channel_id, topic.label("topic"), items.c.id.label("item_id"), items.c.score)
        .select_from(source)
        .where(items.c.id.between(param("first"), param("last")))
        .where(any_ranked.correlate(None), asked_for.correlate_except(subscription_topics))
    )
    return insert_from(arrivals, rows).ext(SKIP_DUPLICATES)


@Query
def _unlog() -> Delete:
    """One range of each topic. A list of whole keys would be plainer, but SQLite would scan for it."""
    source, topic = matching.with_topics()
    topics = select(cast(topic, Text)).select_from(source).where(among(items.c.id, listed("items")))
    return arrivals.delete().where(
        arrivals.c.channel_id == param("channel"),
        among(arrivals.c.topic, topics),
        arrivals.c.item_id.between(param("first"), param("last")),
        unindexed(arrivals.c.item_id).in_(listed("items")),
    )
