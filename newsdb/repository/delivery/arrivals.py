"""The log from which ranked `NewsDB` subscriptions learn of new items.

An item is logged once for each topic that ranked subscriptions ask for, however many of them there are. So an
absent reader costs nothing, and a reader pays nothing for topics that are not its own.
"""

from sqlalchemy import Text, and_, cast, exists, select

from newsdb.checks import to_json
from newsdb.repository.channels import ChannelRow
from newsdb.repository.policy import topics
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, Rows, among, insert_from, listed, on_conflict, param, unindexed
from newsdb.storage.tables import arrivals, items, subscription_topics
from newsdb.storage.transaction import Transaction


def unlog(tx: Transaction, channel: ChannelRow, keys: list[int]) -> None:
    """Call this before the items change or go, because their topics say where they are."""
    _unlog.run(tx, channel=channel.id, items=to_json(keys), first=min(keys), last=max(keys))


def since(subscription: Expression, after: Expression) -> Rows:
    """The items on a subscription's topics that arrived after a given one."""
    wanted = subscription_topics.c
    on_topic = and_(arrivals.c.channel_id == wanted.channel_id, arrivals.c.topic == wanted.topic)
    return (
        select(arrivals.c.item_id)
        .select_from(subscription_topics.join(arrivals, and_(on_topic, arrivals.c.item_id > after)))
        .where(wanted.subscription_id == subscription)
        .correlate_except(subscription_topics, arrivals)
    )


def matching_since(subscription: Expression, after: Expression) -> Rows:
    return since(subscription, after).where(arrivals.c.score >= subscription_topics.c.min_score)


@Query
def log() -> Statement:
    """Log the items with keys from `first` to `last`."""
    source, topic = topics.with_topics()
    wanted = subscription_topics.c
    # This is asked once, and spares a channel with no ranked subscription the rest.
    any_ranked = (
        exists().where(wanted.channel_id == param("channel"), wanted.route == topics.RANKED).correlate(None)
    )
    asked_for = (
        exists().where(topics.subscribed_to(topic, topics.RANKED)).correlate_except(subscription_topics)
    )
    which = items.c.id.between(param("first"), param("last")), any_ranked, asked_for
    row = {"channel_id": items.c.channel_id, "topic": topic, "item_id": items.c.id, "score": items.c.score}
    return on_conflict(insert_from(arrivals, source, *which, **row))


@Query
def _unlog() -> Statement:
    """Drop the listed items, as one range of each topic. SQLite would scan for a list of whole keys."""
    source, topic = topics.with_topics()
    return arrivals.delete().where(
        arrivals.c.channel_id == param("channel"),
        among(
            arrivals.c.topic,
            select(cast(topic, Text)).select_from(source).where(among(items.c.id, listed("items"))),
        ),
        arrivals.c.item_id.between(param("first"), param("last")),
        unindexed(arrivals.c.item_id).in_(listed("items")),
    )
