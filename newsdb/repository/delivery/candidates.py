"""What a ranked `NewsDB` subscription chooses from.

A reader copies its later `arrivals` into `candidates` when it receives, ranks only the head, and deletes
what it takes or what has grown too old. A requeued delivery is a candidate too, whatever the rule now says.
"""

from sqlalchemy import FromClause, Subquery, case, exists, func, select, union

from newsdb.repository.channels import ChannelRow
from newsdb.repository.delivery import arrivals, leases, pending, progress
from newsdb.repository.delivery.leases import Offer
from newsdb.repository.delivery.progress import Subscription
from newsdb.repository.policy import allowance, filters, ranking, topics
from newsdb.storage import tables
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, among, insert_from, on_conflict, param, unindexed
from newsdb.storage.tables import SCORE, candidates, deliveries, items, subscription_topics
from newsdb.storage.transaction import Transaction

_subscription = param("subscription")
_mine = candidates.c.subscription_id == _subscription


def refresh(tx: Transaction, channel: ChannelRow, subscription: Subscription) -> None:
    """Bring the subscription's candidates up to date."""
    assert subscription.age_limit_ms is not None
    now, after = subscription.now, subscription.read_to_item
    values = {"subscription": subscription.id, "now": now, "oldest": now - subscription.age_limit_ms}
    if drop_aged.run(tx, **values) + _end_embargoes.run(tx, **values):
        subscription.dated_at = now
    if subscription.must_gather:
        for statement in clear, _gather, _gather_requeued:
            statement.run(tx, channel=channel.id, **values)
    elif _has_arrivals.value(tx, after=after, **values):
        _collect.run(tx, after=after, **values)
    else:
        return
    subscription.read_to_item, subscription.must_gather = max(channel.last_item, after), False
    subscription.dated_at = now


def best(tx: Transaction, subscription: Subscription, ordinary: int, room: int) -> list[Offer]:
    """The best `ordinary` candidates, or up to `room` if they are urgent."""
    urgent_score = subscription.urgent_score
    return _best.records(
        tx, Offer, subscription=subscription.id, ordinary=ordinary, room=room, urgent_score=urgent_score
    )


def withdraw(tx: Transaction, channel: ChannelRow, item: int) -> None:
    """Take an item away from every ranked subscription. Call this before changing the item."""
    arrivals.unlog(tx, channel, [item])
    _drop_item.run(tx, item=item)


def offer(tx: Transaction, channel: ChannelRow, item: int, now: int) -> None:
    """Put a revised item before the subscriptions that it is for, which may have read past it."""
    for statement in arrivals.log, _offer, _wake_interested:
        statement.run(tx, channel=channel.id, item=item, first=item, last=item, now=now)


def next_embargo_end() -> Expression:
    return (
        select(func.min(candidates.c.due_at))
        .where(_mine, candidates.c.due_at > param("now"))
        .scalar_subquery()
    )


@Query
def _best() -> Statement:
    """The ranking, over the head of the candidates."""
    urgent = allowance.is_urgent(candidates.c.score, param("urgent_score", SCORE))
    head = (
        select(candidates.c.subscription_id, candidates.c.item_id, *ranking.rank_of(candidates).values())
        .add_columns(case((urgent, param("room")), else_=param("ordinary")).label("allowance"))
        .where(_mine, candidates.c.due_at.is_(None))
        .order_by(*ranking.best_first(candidates))
        .limit(param("room"))
    )
    winners = ranking.winners(head.subquery("head"))
    attempts = select(tables.pending.c.attempts).where(pending.row_of(winners)).correlate(winners)
    return leases.offers(winners, func.coalesce(attempts.scalar_subquery(), 0), winners.c.place)


@Query
def _has_arrivals() -> Statement:
    """Whether anything has arrived on the subscription's topics."""
    return select(exists(arrivals.since(_subscription, param("after"))))


def _adding(subscription: Expression, source: FromClause, *where: Expression) -> Statement:
    due_at = case((items.c.timestamp > param("now"), items.c.timestamp))
    row = {"subscription_id": subscription, "item_id": items.c.id, "due_at": due_at, **ranking.rank_of(items)}
    return on_conflict(insert_from(candidates, source, *where, **row))


@Query
def _collect() -> Statement:
    """Add the matching items that have arrived since the last look."""
    arrived = among(items.c.id, arrivals.matching_since(_subscription, param("after")))
    wanted = ranking.unseen(items.c.id, _subscription), *filters.passed(_subscription, from_index=True)
    return _adding(_subscription, items, arrived, unindexed(items.c.timestamp) >= param("oldest"), *wanted)


@Query
def _gather() -> Statement:
    """Add every matching item within `max_age`, for a new or changed rule."""
    young = items.c.channel_id == param("channel"), items.c.timestamp >= param("oldest"), ~items.c.retracted
    return _adding(
        _subscription,
        items,
        *young,
        *filters.passed(_subscription),
        ranking.unseen(items.c.id, _subscription),
    )


@Query
def _gather_requeued() -> Statement:
    """Add the requeued deliveries."""
    requeued = select(tables.pending.c.item_id).where(pending.in_state("requeued"))
    return _adding(_subscription, items, among(items.c.id, requeued))


def _interested() -> Subquery:
    """The ranked subscriptions for which an item, as it stands, is a candidate if it is young enough."""
    item, key = param("item"), subscription_topics.c.subscription_id
    matched = (
        select(key).select_from(topics.sieve(topics.RANKED)).where(*filters.passed(key, from_index=True))
    )
    queued = pending.recipients().select_from(deliveries.join(tables.pending, pending.row_of(deliveries)))
    return union(
        matched.where(items.c.id == item, ranking.unseen(item, key)),
        queued.where(tables.pending.c.state == "requeued"),
    ).subquery("interested")


@Query
def _offer() -> Statement:
    """Add an item for the subscriptions that are interested in it."""
    interested = _interested()
    return _adding(interested.c.subscription_id, interested.join(items, items.c.id == param("item")))


@Query
def _wake_interested() -> Statement:
    """Wake the subscriptions that are interested in an item."""
    return progress.waking(select(_interested()))


@Query
def _drop_item() -> Statement:
    """Drop an item from the subscriptions that are interested in it."""
    holders = among(candidates.c.subscription_id, select(_interested()))
    return candidates.delete().where(holders, candidates.c.item_id == param("item"))


@Query
def clear() -> Statement:
    """Drop all of a subscription's candidates."""
    return candidates.delete().where(_mine)


@Query
def drop_aged() -> Statement:
    """Drop the candidates that have grown too old."""
    return candidates.delete().where(_mine, candidates.c.tie_time < param("oldest"))


@Query
def _end_embargoes() -> Statement:
    """Let the candidates whose time has come compete."""
    return candidates.update().where(_mine, candidates.c.due_at <= param("now")).values(due_at=None)
