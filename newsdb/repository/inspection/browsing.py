"""`failures`, `recipients`, `matches` and `bars`: a page of a crowd, or one subscriber's recent items."""

from sqlalchemy import Text, and_, func, select

from newsdb.repository import channels, item_rows, subscriptions, used_ids
from newsdb.repository.channels import Scope
from newsdb.repository.delivery import pending, progress
from newsdb.repository.inspection import explaining, states, why
from newsdb.repository.inspection.parts import NOW, standalone
from newsdb.repository.policy import pacing, priority
from newsdb.storage import tables
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import among, param
from newsdb.storage.tables import deliveries, items
from newsdb.storage.transaction import Transaction
from newsdb.values import times
from newsdb.values.browsing import Bars, Failure, Match, Recipient
from newsdb.values.checks import INT_MAX, clamp

_rule = tables.subscriptions.c
#: The verdicts on an item that is no longer news, or that was never the subscriber's concern.
_NO_MATCH = "retracted", "unfollowed", "before_subscription", "rule_changed", "topic_mismatch"


def failures(tx: Transaction, scope: Scope, n: int, after: str) -> list[Failure]:
    channel = channels.find(tx, scope, any_owner=True)
    rows = _failures.rows(tx, channel=channel.id, n=n, after=after, now=tx.now()) if channel else []
    return [Failure(*row) for row in rows]


def recipients(tx: Transaction, scope: Scope, item: str, n: int, after: str) -> list[Recipient]:
    channel = channels.find(tx, scope, any_owner=True)
    if channel is None or (key := explaining.key_of_item.value(tx, channel=channel.id, name=item)) is None:
        used_ids.require(tx, channel, item)
        return []
    rows = _recipients.rows(tx, item=key, n=n, after=after, now=tx.now())
    return [Recipient(name, state, times.to_datetime(queued_at)) for name, state, queued_at in rows]


def matches(tx: Transaction, scope: Scope, subscriber: str, since: int, n: int, *, ago: bool) -> list[Match]:
    """`since` is a time or, with `ago`, a length of time before now."""
    channel, key = subscriptions.require(tx, scope, subscriber, any_owner=True)
    now = tx.now()
    until = channel.moment(now)
    period = {"since": clamp(until - since) if ago else since, "until": until}
    found = _matches.rows(tx, channel=channel.id, subscription=key, n=n, now=now, **period)
    rows = item_rows.by_key(tx, [item for item, _, _ in found])
    return [Match(item_rows.to_item(*rows[item][2:]), worth, verdict) for item, worth, verdict in found]


def bars(tx: Transaction, scope: Scope, subscriber: str) -> Bars | None:
    _, key = subscriptions.require(tx, scope, subscriber, any_owner=True)
    for row in _bars.rows(tx, subscription=key):
        if pacing.Bars(*row) not in (pacing.NO_BARS, pacing.FIRST_BARS):
            return Bars(*row)
    return None


@Query
def _failures() -> Statement:
    """The first `n` subscribers after a name that have failed deliveries, with the latest item of each."""
    latest = func.max(tables.pending.c.item_id).label("item_id")
    failing = (
        select(_rule.id, _rule.name, func.count().label("n"), latest)
        .select_from(tables.subscriptions.join(tables.pending, pending.of(_rule.id)))
        .where(_rule.channel_id == param("channel"), _rule.name > param("after", Text))
        .where(states.queue_state(NOW) == "failed")
        .group_by(_rule.name, _rule.id)
        .order_by(_rule.name)
        .limit(param("n"))
        .subquery()
    )
    its_own = and_(deliveries.c.item_id == items.c.id, deliveries.c.subscription_id == failing.c.id)
    return standalone(
        select(failing.c.name, failing.c.n, items.c.name, deliveries.c.last_error)
        .select_from(failing.join(items, items.c.id == failing.c.item_id).outerjoin(deliveries, its_own))
        .order_by(failing.c.name)
    )


@Query
def _recipients() -> Statement:
    """An item's deliveries to the first `n` subscribers after a name."""
    return standalone(
        select(_rule.name, states.delivery_state(NOW), deliveries.c.queued_at)
        .select_from(states.deliveries_with_items())
        .where(deliveries.c.item_id == param("item"), _rule.name > param("after", Text))
        .order_by(_rule.name)
        .limit(param("n"))
    )


@Query
def _matches() -> Statement:
    """The key, priority and verdict of a period's best `n` items on a subscriber's topics."""
    recent = items.c.channel_id == param("channel"), items.c.timestamp.between(param("since"), param("until"))
    best_first = priority.best_first()
    # The limit has all of them put in order first, so that only as many are judged as it takes.
    ordered = select(items.c.id).select_from(states.pairs()).where(progress.BY_KEY, *recent)
    in_order = ordered.order_by(*best_first).limit(INT_MAX).correlate(None).subquery()
    judged = select(items.c.id).select_from(why.judged_pairs(items.c.id == in_order.c.id)).correlate(in_order)
    is_match = judged.where(progress.BY_KEY, why.VERDICT.not_in(_NO_MATCH)).exists()
    best = select(in_order.c.id).where(is_match).limit(param("n"))
    found = select(items.c.id, priority.of_item(), why.VERDICT)
    rows = found.select_from(why.judged_pairs(among(items.c.id, best))).where(progress.BY_KEY)
    return standalone(rows.order_by(*best_first))


@Query
def _bars() -> Statement:
    """A subscription's bars, if it is paced and has had them worked out."""
    return select(_rule.bar, _rule.high_bar).where(progress.BY_KEY, _rule.pace, _rule.bar.is_not(None))
