"""What a ranked `NewsDB` subscription chooses from.

A reader copies its later `arrivals` into `candidates` when it receives, ranks only the head, and deletes
what it takes or what has grown too old. A requeued delivery is a candidate too, whatever the rule now says.
"""

from typing import Any

from sqlalchemy import (
    Delete,
    FromClause,
    Insert,
    Select,
    Subquery,
    Text,
    Update,
    case,
    exists,
    func,
    select,
    true,
    union,
)

from newsdb.checks import to_json
from newsdb.repository import arrivals, matching, queue, ranking
from newsdb.repository.channels import ChannelRow
from newsdb.repository.subscriptions import Subscription, waking
from newsdb.storage.sql import (
    SKIP_DUPLICATES,
    Expression,
    Query,
    Row,
    among,
    elements,
    insert_from,
    param,
    unindexed,
    whole,
)
from newsdb.storage.tables import (
    SCORE,
    candidates,
    deliveries,
    items,
    pending,
    subscription_topics,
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
        _gather_requeued.run(tx, **values)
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
        queue.drop_candidates.run(tx, items=keys, **values)
    return rows


def withdraw(tx: Transaction, channel: ChannelRow, item: int) -> None:
    """Take an item away from every ranked subscription. Call this before changing the item."""
    arrivals.unlog(tx, channel, [item])
    _drop_item.run(tx, item=item)


def offer(tx: Transaction, channel: ChannelRow, item: int, now: int) -> None:
    """Put a revised item before the subscriptions that it is for, which may have read past it."""
    arrivals.log(tx, channel, item, item)
    _offer.run(tx, item=item, now=now)
    _wake_interested.run(tx, item=item)


def _mine() -> Expression:
    return candidates.c.subscription_id == param("subscription")


@Query
def _best() -> Select[*tuple[Any, ...]]:
    """The ranking, over the head of the candidates."""
    urgent = candidates.c.score >= param("urgent_score", SCORE)
    head = (
        select(candidates.c.subscription_id, candidates.c.item_id, *ranking.rank_of(candidates))
        .add_columns(case((urgent, param("room")), else_=param("allowance")).label("allowance"))
        .where(_mine(), candidates.c.due_at.is_(None))
        .order_by(*ranking.best_first(candidates))
        .limit(param("room"))
    )
    best = ranking.winners(head.subquery("head"))
    attempts = select(pending.c.attempts).where(queue.row_of(best)).correlate(best).scalar_subquery()
    return queue.handout(best, func.coalesce(attempts, 0)).order_by(best.c.place)


_has_arrivals = Query(lambda: select(exists(arrivals.since(param("subscription"), param("after")))))


def _adding(subscription: Expression, source: FromClause, *where: Expression) -> Insert:
    rows = (
        select(subscription.label("subscription_id"), items.c.id.label("item_id"), *ranking.rank_of(items))
        .add_columns(case((items.c.timestamp > param("now"), items.c.timestamp)).label("due_at"))
        .select_from(source)
        .where(*where)
    )
    return insert_from(candidates, rows).ext(SKIP_DUPLICATES)


def _adding_unseen(*which: Expression) -> Insert:
    return _adding(param("subscription"), items, *which, ranking.unseen(items.c.id, param("subscription")))


@Query
def _collect() -> Insert:
    arrived = arrivals.matching_since(param("subscription"), param("after"))
    return _adding_unseen(among(items.c.id, arrived), unindexed(items.c.timestamp) >= param("oldest"))


@Query
def _gather() -> Insert:
    """Everything within `max_age`, for a new or changed rule."""
    return _adding_unseen(
        items.c.channel_id == param("channel"),
        items.c.timestamp >= param("oldest"),
        ~items.c.retracted,
        items.c.score >= param("min_score", SCORE),
        matching.shares_topic(param("subscription")),
    )


@Query
def _gather_requeued() -> Insert:
    requeued = select(pending.c.item_id).where(queue.in_state("requeued"))
    return _adding(param("subscription"), items, among(items.c.id, requeued))


def _interested() -> Subquery:
    """The ranked subscriptions for which an item, as it stands, is a candidate if it is young enough."""
    item, subscription = param("item"), subscription_topics.c.subscription_id
    matched = select(subscription).select_from(matching.matches(matching.RANKED))
    queued = select(deliveries.c.subscription_id).select_from(
        deliveries.join(pending, queue.row_of(deliveries))
    )
    return union(
        matched.where(items.c.id == item, ranking.unseen(item, subscription)),
        queued.where(deliveries.c.item_id == item, pending.c.state == "requeued"),
    ).subquery("interested")


@Query
def _offer() -> Insert:
    interested = _interested()
    return _adding(interested.c.subscription_id, interested.join(items, items.c.id == param("item")), true())


_wake_interested = Query(lambda: waking(select(_interested())))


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
_drop_aged = Query(lambda: _dropping(candidates.c.tie_time < param("oldest")))


@Query
def _drop_item() -> Delete:
    holders = among(candidates.c.subscription_id, select(_interested()))
    return candidates.delete().where(holders, candidates.c.item_id == param("item"))


@Query
def _end_embargoes() -> Update:
    return candidates.update().where(_mine(), candidates.c.due_at <= param("now")).values(due_at=None)


def next_embargo_end() -> Expression:
    return (
        select(func.min(candidates.c.due_at))
        .where(_mine(), candidates.c.due_at > param("now"))
        .scalar_subquery()
    )
