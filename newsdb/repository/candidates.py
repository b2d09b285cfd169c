"""What a ranked `NewsDB` subscription chooses from.

Adding an item logs it in `arrivals` once per topic that ranked subscriptions ask for, however many of them
there are, so an absent reader costs nothing. A reader copies its own topics' later arrivals into `candidates`
when it receives, ranks only the head, and deletes what it takes or what has grown too old.
"""

from typing import Any

from sqlalchemy import (
    Delete,
    FromClause,
    Insert,
    Select,
    Text,
    Update,
    and_,
    case,
    cast,
    exists,
    func,
    literal,
    select,
    true,
    union_all,
)

from newsdb.checks import to_json
from newsdb.repository import matching, queue, ranking
from newsdb.repository.channels import ChannelRow
from newsdb.repository.queue import in_state
from newsdb.repository.subscriptions import AT_ONCE, Subscription
from newsdb.storage.sql import (
    SKIP_DUPLICATES,
    Expression,
    Query,
    Row,
    among,
    elements,
    insert_from,
    listed,
    param,
    unindexed,
    whole,
)
from newsdb.storage.tables import (
    SCORE,
    arrivals,
    candidates,
    deliveries,
    items,
    pending,
    subscription_topics,
    subscriptions,
)
from newsdb.storage.transaction import Transaction


def refresh(tx: Transaction, channel: ChannelRow, subscription: Subscription, now: int) -> None:
    """Bring the subscription's candidates up to date."""
    assert subscription.age_limit_ms is not None
    values = {"subscription": subscription.id, "now": now, "oldest": now - subscription.age_limit_ms}
    drop_aged(tx, subscription, now)
    if _end_embargoes.run(tx, **values):
        subscription.dated_at = now
    if subscription.read_to_item is None:
        min_score = matching.ANY_SCORE if subscription.min_score is None else subscription.min_score
        clear.run(tx, **values)
        _gather.run(tx, channel=channel.id, min_score=min_score, **values)
    elif _has_arrivals.value(tx, after=subscription.read_to_item, **values):
        _collect.run(tx, after=subscription.read_to_item, **values)
    else:
        return
    subscription.read_to_item = max(channel.last_item, subscription.read_to_item or 0)


def drop_aged(tx: Transaction, subscription: Subscription, now: int) -> None:
    assert subscription.age_limit_ms is not None
    if _drop_aged.run(tx, subscription=subscription.id, oldest=now - subscription.age_limit_ms):
        subscription.dated_at = now


def take(
    tx: Transaction, channel: ChannelRow, subscription: Subscription, allowance: int, room: int, now: int
) -> list[Row]:
    """Deliver the best `allowance` candidates, or up to `room` if urgent. Returns `queue.handout` rows."""
    values = {"subscription": subscription.id, "now": now}
    rows = _best.rows(tx, allowance=allowance, room=room, urgent_score=subscription.urgent_score, **values)
    if rows:
        keys = to_json([row[0] for row in rows])
        _record.run(tx, channel=channel.id, items=keys, **values)
        _drop_taken.run(tx, items=keys, **values)
    return rows


def withdraw(tx: Transaction, channel: ChannelRow, item: int) -> None:
    """Take an item away from every ranked subscription. Call this before changing the item."""
    unlog(tx, channel, [item])
    _drop_item.run(tx, channel=channel.id, item=item)


def unlog(tx: Transaction, channel: ChannelRow, keys: list[int]) -> None:
    _unlog.run(tx, channel=channel.id, items=to_json(keys), first=min(keys), last=max(keys))


def offer(tx: Transaction, channel: ChannelRow, item: int, now: int) -> None:
    """Put a revised item before the subscriptions that it matches, which may have read past it."""
    log_arrivals.run(tx, channel=channel.id, first=item, last=item)
    _offer.run(tx, item=item, now=now)
    _wake_matching.run(tx, item=item)


def _mine() -> Expression:
    return candidates.c.subscription_id == param("subscription")


@Query
def _best() -> Select[*tuple[Any, ...]]:
    """The ranking, over the head of the candidates and any requeued deliveries."""

    def listed_from(source: FromClause, item: FromClause) -> Select[*tuple[Any, ...]]:
        allowance = case(
            (item.c.score >= param("urgent_score", SCORE), param("room")), else_=param("allowance")
        )
        return select(
            source.c.subscription_id, source.c.item_id, *ranking.rank_of(item), allowance.label("allowance")
        )

    head = (
        listed_from(candidates, candidates)
        .where(_mine(), candidates.c.due_at.is_(None))
        .order_by(*ranking.best_first(candidates))
        .limit(param("room"))
    )
    requeued = (
        listed_from(pending, items)
        .select_from(pending.join(items, items.c.id == pending.c.item_id))
        .where(in_state("requeued"))
    )
    best = ranking.winners(union_all(select(head.subquery()), requeued).subquery())
    return queue.handout(best, attempts=literal(0)).order_by(best.c.place)


@Query
def log_arrivals() -> Insert:
    source, topic = matching.with_topics()
    any_ranked = (
        subscription_topics.c.channel_id == param("channel"),
        subscription_topics.c.route == matching.RANKED,
    )
    asked_for = (
        exists().where(matching.subscribed_to(topic, matching.RANKED)).correlate_except(subscription_topics)
    )
    rows = (
        select(items.c.channel_id, topic.label("topic"), items.c.id.label("item_id"), items.c.score)
        .select_from(source)
        .where(items.c.id.between(param("first"), param("last")), asked_for)
        .where(exists().where(*any_ranked).correlate(None))  # Asked once, this spares most channels the rest.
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


def arrivals_for(subscription: Expression, after: Expression) -> Select[int]:
    """The items on a subscription's topics that arrived after a given one."""
    wanted = subscription_topics.c
    on_topic = and_(arrivals.c.channel_id == wanted.channel_id, arrivals.c.topic == wanted.topic)
    return (
        select(arrivals.c.item_id)
        .select_from(subscription_topics.join(arrivals, and_(on_topic, arrivals.c.item_id > after)))
        .where(wanted.subscription_id == subscription)
        .correlate_except(subscription_topics, arrivals)
    )


_has_arrivals = Query(lambda: select(exists(arrivals_for(param("subscription"), param("after")))))


def _adding(subscription: Expression, source: FromClause, *where: Expression) -> Insert:
    rows = (
        select(subscription.label("subscription_id"), items.c.id.label("item_id"), *ranking.rank_of(items))
        .add_columns(case((items.c.timestamp > param("now"), items.c.timestamp)).label("due_at"))
        .select_from(source)
        .where(*where, ranking.unseen(items.c.id, subscription))
    )
    return insert_from(candidates, rows).ext(SKIP_DUPLICATES)


@Query
def _collect() -> Insert:
    subscription = param("subscription")
    arrived = arrivals_for(subscription, param("after")).where(
        arrivals.c.score >= subscription_topics.c.min_score
    )
    return _adding(
        subscription, items, among(items.c.id, arrived), unindexed(items.c.timestamp) >= param("oldest")
    )


@Query
def _gather() -> Insert:
    """Everything within `max_age`, for a new or changed rule."""
    return _adding(
        param("subscription"),
        items,
        items.c.channel_id == param("channel"),
        items.c.timestamp >= param("oldest"),
        ~items.c.retracted,
        items.c.score >= param("min_score", SCORE),
        matching.shares_topic(param("subscription")),
    )


@Query
def _offer() -> Insert:
    return _adding(
        subscription_topics.c.subscription_id, matching.matches(matching.RANKED), items.c.id == param("item")
    )


@Query
def _wake_matching() -> Update:
    matched = select(subscription_topics.c.subscription_id).select_from(matching.matches(matching.RANKED))
    which = among(subscriptions.c.id, matched.where(items.c.id == param("item")))
    return subscriptions.update().where(which).values(ready_at=AT_ONCE)


@Query
def _record() -> Insert:
    rows = select(
        whole(elements(param("items", Text)).c.value).label("item_id"),
        param("subscription").label("subscription_id"),
        param("channel").label("channel_id"),
        param("now").label("delivered_at"),
    )
    # A requeued delivery has its row already.
    return insert_from(deliveries, rows.where(true())).ext(SKIP_DUPLICATES)


def _dropping(*which: Expression) -> Delete:
    return candidates.delete().where(_mine(), *which)


clear = Query(_dropping)
_drop_taken = Query(lambda: _dropping(among(candidates.c.item_id, listed("items"))))
_drop_aged = Query(lambda: _dropping(candidates.c.tie_time < param("oldest")))


@Query
def _drop_item() -> Delete:
    ranked = select(subscriptions.c.id).where(
        subscriptions.c.channel_id == param("channel"), subscriptions.c.ranked
    )
    return candidates.delete().where(
        among(candidates.c.subscription_id, ranked), candidates.c.item_id == param("item")
    )


@Query
def _end_embargoes() -> Update:
    return candidates.update().where(_mine(), candidates.c.due_at <= param("now")).values(due_at=None)


def next_embargo_end() -> Expression:
    return (
        select(func.min(candidates.c.due_at))
        .where(_mine(), candidates.c.due_at > param("now"))
        .scalar_subquery()
    )
