"""A ranked `NewsDB` subscription's short list: the candidates that a walk down its rankings would not find.

A subscription has walked down its rankings as far as a certain rank, which is the *floor* of its list. Every
candidate above the floor is listed, but for those that `parking` leaves out. So what has been seen, or has
failed a filter, is passed over only once. An item that is chosen as soon as it is met is never listed at all.

Arrivals above the floor that are not chosen at once join the list. If they grow many, the list is emptied and
the walk starts afresh from the top. That means passing over the same entries again, so the list may grow in
proportion to them, which spreads the cost thin.

Two kinds of candidate are listed whatever their rank, because no walk would find them: a requeued delivery,
which is a candidate whatever the rule now says, and an item whose time is in a period still to come.
"""

from sqlalchemy import FromClause, Insert, Integer, and_, case, exists, func, literal, or_, select, tuple_

from newsdb.repository.delivery import pending
from newsdb.repository.delivery.progress import Subscription
from newsdb.repository.delivery.ranked import parking
from newsdb.repository.policy import filters, order, topics
from newsdb.repository.policy.order import FLOOR
from newsdb.storage import tables
from newsdb.storage.columns import SCORE
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Statement
from newsdb.storage.sql import Expression, insert_from, on_conflict, param, unindexed
from newsdb.storage.tables import candidates, items, ranked_items, subscription_topics, subscriptions

#: A walk's first steps beyond what is wanted, and half of the arrivals that any list may take.
SPARE = 16
_LARGEST_CAPACITY = 10_000

_rule, _wanted, _entry, _now = subscriptions.c, subscription_topics.c, ranked_items.c, param("now")
HAS_FLOOR = _rule.floor_item.is_not(None)


def capacity(subscription: Subscription) -> int:
    """How many arrivals the list may take before starting afresh is the better course."""
    return min(max(2 * SPARE, subscription.passed // 4), _LARGEST_CAPACITY)


def is_above_floor(ranked: FromClause) -> Expression:
    return or_(~HAS_FLOOR, order.as_row(ranked) > tuple_(*FLOOR))


def passes(item: Expression, is_not_parked: Expression) -> Expression:
    """Whether an entry of a ranking passes the rest of the subscription's filters, and is not parked."""
    tests = (
        filters.passes_all(filters.PRESENT, from_index=True),
        or_(_rule.per_source.is_(None), is_not_parked),
    )
    has_tests = or_(_wanted.has_filters, _rule.per_source.is_not(None))
    return or_(~has_tests, exists().where(items.c.id == item, *tests).correlate_except(items))


def _entries(rules: FromClause, *which: Expression) -> tuple[FromClause, list[Expression]]:
    """Some entries of each subscription's rankings, and the tests for those that a list could hold."""
    source = rules.join(subscription_topics, _wanted.subscription_id == _rule.id).join(
        ranked_items, and_(_entry.ranking_id == _wanted.ranking_id, *which)
    )
    return source, [
        unindexed(_entry.tie_time) >= _now - _rule.age_limit_ms,
        unindexed(_entry.score) >= func.coalesce(_rule.min_score, literal(topics.ANY_SCORE, SCORE)),
        order.unseen(_entry.item_id, _rule.id),
        passes(_entry.item_id, or_(items.c.timestamp > _now, ~parking.is_parked())),
    ]


def arrivals(rules: FromClause) -> tuple[FromClause, list[Expression]]:
    """The arrivals up to the key `last` that each has not looked at, and the tests for those to list."""
    source, tests = _entries(rules, _entry.item_id > _rule.read_to_item, _entry.item_id <= param("last"))
    unindexed_rank = tuple_(*map(unindexed, order.rank_of(ranked_items).values()))
    return source, [
        or_(~HAS_FLOOR, unindexed_rank > tuple_(*FLOOR), unindexed(_entry.tie_time) > _now),
        *tests,
    ]


def adding(
    subscription: Expression, item: Expression, ranked: FromClause, source: FromClause, *where: Expression
) -> Insert:
    """List items. For `NewsDB`, an item's `tie_time` is its time."""
    due_at = case((ranked.c.tie_time > _now, ranked.c.tie_time))
    row = {"subscription_id": subscription, "item_id": item, **order.rank_of(ranked), "due_at": due_at}
    return on_conflict(insert_from(candidates, source, *where, **row))


def _rules(given: Given) -> FromClause:
    return given.table.join(subscriptions, _rule.id == given.subscription)


def _theirs(given: Given) -> Expression:
    return given.picks(candidates, subscription_id="subscription")


@for_each(subscription=int, item=int)
def keep(given: Given) -> Statement:
    """List items that a walk has found."""
    return adding(given.subscription, items.c.id, items, given.table.join(items, items.c.id == given.item))


@for_each(subscription=int)
def collect(given: Given) -> Statement:
    """List the arrivals that belong in the lists, and have not been chosen."""
    source, belong = arrivals(_rules(given))
    return adding(_rule.id, _entry.item_id, ranked_items, source, *belong)


@for_each(subscription=int, period_bits=int)
def add_future_periods(given: Given) -> Statement:
    """List the candidates whose time is in a period still to come. Returns their subscriptions."""
    source, tests = _entries(_rules(given), _entry.period > _now.op(">>")(given.period_bits.cast(Integer)))
    return adding(_rule.id, _entry.item_id, ranked_items, source, *tests).returning(
        candidates.c.subscription_id
    )


@for_each(subscription=int)
def add_requeued(given: Given) -> Statement:
    """List the requeued deliveries. Returns their subscriptions."""
    requeued = given.table.join(
        tables.pending, and_(pending.of(given.subscription), pending.in_state("requeued"))
    )
    source = requeued.join(items, items.c.id == tables.pending.c.item_id)
    return adding(given.subscription, items.c.id, items, source).returning(candidates.c.subscription_id)


@for_each(subscription=int)
def clear(given: Given) -> Statement:
    """Empty the lists."""
    return candidates.delete().where(_theirs(given))


@for_each(subscription=int)
def drop_aged(given: Given) -> Statement:
    """Drop the candidates that have grown too old. All of them are from `before` a time."""
    age_limit_ms = (
        select(_rule.age_limit_ms).where(_rule.id == candidates.c.subscription_id).scalar_subquery()
    )
    time = candidates.c.tie_time
    return candidates.delete().where(
        _theirs(given), time < param("before"), unindexed(time) < _now - age_limit_ms
    )


@for_each(subscription=int)
def end_embargoes(given: Given) -> Statement:
    """Let the candidates whose time has come compete."""
    return candidates.update().where(_theirs(given), candidates.c.due_at <= _now).values(due_at=None)
