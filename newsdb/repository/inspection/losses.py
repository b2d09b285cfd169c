"""Urgent items that subscribers have lost, although their rules would have let them through.

Nothing is recorded when an item ages out, so the search starts from the urgent items of the period, which are
few, and finds their subscribers in the topic index. A full verdict costs far more than that, and is worked
out only as far back as each subscriber's latest loss.
"""

from collections import defaultdict
from operator import attrgetter
from typing import NamedTuple

from sqlalchemy import and_, case, exists, func, or_, select

from newsdb.repository import channels, subscriptions
from newsdb.repository.channels import Scope
from newsdb.repository.delivery import pending
from newsdb.repository.inspection import aged_out, states, why
from newsdb.repository.inspection.judging import item_rules
from newsdb.repository.inspection.parts import standalone
from newsdb.repository.policy import allowance, filters, topics
from newsdb.storage import tables
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import param, unindexed
from newsdb.storage.tables import deliveries, items, subscription_topics
from newsdb.storage.transaction import Transaction
from newsdb.values import times
from newsdb.values.model import Loss

_rule, _item, _now = tables.subscriptions.c, items.c, param("now")


class _Suspect(NamedTuple):
    """An urgent item that passed a subscription's `max_age` unacknowledged."""

    too_old_at: int
    item: int
    subscription: int
    item_name: str
    subscriber: str


def latest(tx: Transaction, scope: Scope, subscriber: str | None, since_ms: int) -> list[Loss]:
    """The latest loss of each subscriber that has had one in the last `since_ms`."""
    if subscriber is not None:
        channel, first = subscriptions.require(tx, scope, subscriber, any_owner=True)
        last = first
    elif found := channels.find(tx, scope, any_owner=True):
        channel, first, last = found, found.first_key, found.last_subscription
    else:
        return []
    now, unjudged = tx.now(), defaultdict[int, list[_Suspect]](list)
    period = {"now": now, "since": now - since_ms}
    for each in sorted(
        set(_suspects.records(tx, _Suspect, channel=channel.id, first=first, last=last, **period))
    ):
        unjudged[each.subscription].append(each)
    losses = []
    while newest := {key: suspects.pop() for key, suspects in unjudged.items() if suspects}:
        for key, verdict in _lost.rows(tx, [(key, each.item) for key, each in newest.items()], now=now):
            lost = newest[key]
            losses.append(Loss(lost.subscriber, lost.item_name, verdict, times.to_datetime(lost.too_old_at)))
            del unjudged[key]
    return sorted(losses, key=attrgetter("subscriber"))


@Query
def _suspects() -> Statement:
    """The `_Suspect`s of a range of subscriptions, from a time on. Two shared topics give two rows."""
    in_range = _rule.id.between(param("first"), param("last"))
    extremes = func.min(_rule.urgent_score).label("score"), func.max(_rule.age_limit_ms).label("age_ms")
    bounds = select(*extremes).where(in_range, _rule.urgent_score.is_not(None)).correlate(None).subquery()
    recent_and_urgent = and_(
        _item.channel_id == param("channel"),
        _item.timestamp.between(param("since") - bounds.c.age_ms, _now),
        _item.score >= bounds.c.score,
        ~_item.retracted,
    )
    too_old_at = unindexed(_item.timestamp) + _rule.age_limit_ms
    reader = subscription_topics.c.subscription_id
    source, topic = topics.with_topics(bounds.join(items, recent_and_urgent))
    pairs = (
        source.join(subscription_topics, topics.subscribed_to(topic, topics.RANKED))
        .join(tables.subscriptions, and_(_rule.id == reader, states.IS_URGENT, too_old_at < _now))
        .outerjoin(deliveries, and_(deliveries.c.item_id == _item.id, deliveries.c.subscription_id == reader))
    )
    is_open = exists().where(pending.row_of(deliveries)).correlate(deliveries)
    is_unacknowledged = case(
        (deliveries.c.item_id.is_(None), filters.passed(reader)),
        (deliveries.c.outcome.is_(None), is_open),
        else_=deliveries.c.acknowledged_late.is_(None),
    )
    columns = too_old_at, _item.id, reader, _item.name, _rule.name
    return (
        select(*(column.label(name) for name, column in zip(_Suspect._fields, columns, strict=True)))
        .select_from(pairs)
        .where(unindexed(reader).between(param("first"), param("last")), too_old_at >= param("since"))
        .where(is_unacknowledged)
    )


@for_each(subscription=int, item=int)
def _lost(given: Given) -> Statement:
    """The subscriptions for which these items expired, or aged out unasked for, each with the verdict."""
    pairs = why.with_verdicts(why.given_pairs(given))
    cause = aged_out.aged_out.of_item(aged_out.aged_out.c.cause)
    its_rule = item_rules.rows(allowance.is_urgent(_item.score, item_rules.c)).where(
        item_rules.c.item_id == _item.id
    )
    was_urgent = its_rule.where(item_rules.c.today == 0).scalar_subquery()
    was_not_asked_for = and_(cause == "not_received", was_urgent)
    is_lost = or_(why.VERDICT == "expired", and_(why.VERDICT == "aged_out", was_not_asked_for))
    return standalone(select(_rule.id, why.VERDICT).select_from(pairs).where(is_lost))
