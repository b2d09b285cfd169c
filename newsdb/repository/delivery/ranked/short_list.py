"""A ranked `NewsDB` subscription's short list: the candidates that a walk down its rankings would not find.

A subscription has walked down its rankings as far as a certain rank, which is the *floor* of its list. Every
candidate above the floor is listed, but for those that `parking` leaves out. So what has been seen, or has
failed a filter, is passed over only once. An item that is chosen as soon as it is met is never listed at all.

Arrivals above the floor that are not chosen at once join the list. If they grow many, the list is emptied and
the walk starts afresh from the top. That means passing over the same entries again, so the list may grow in
proportion to them, which spreads the cost thin.

Under weights no walk can tell where the best are, and `weighing` keeps the list instead. A subscription that
is served from the `top` of its rankings leaves its list behind, and catches up when it next needs it.

Two kinds of candidate are listed whatever their rank, because no walk would find them: a requeued delivery,
which is a candidate whatever the rule now says, and an item whose time is in a period still to come.
"""

from operator import attrgetter

from sqlalchemy import FromClause, Insert, Integer, and_, case, exists, func, or_, select, true, tuple_

from newsdb.repository.delivery import pending
from newsdb.repository.delivery.progress import Subscription
from newsdb.repository.delivery.ranked import parking, rankings
from newsdb.repository.delivery.shares import Share
from newsdb.repository.policy import allowance, filters, order, priority, topics
from newsdb.repository.policy.order import FLOOR
from newsdb.storage import tables
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Statement
from newsdb.storage.sql import Expression, insert_from, on_conflict, param, unindexed, unless_lean
from newsdb.storage.tables import candidates, items, ranked_items, subscription_topics, subscriptions

#: A walk's first steps beyond what is wanted, and half of the arrivals that any list may take.
SPARE = 16
_LARGEST_CAPACITY = 10_000
#: Under weights, arrivals are counted up to this many, and weighed at most this many at a time.
WEIGHED_PER_STEP = 2000

_rule, _wanted, _entry, _now = subscriptions.c, subscription_topics.c, ranked_items.c, param("now")
HAS_FLOOR = _rule.floor_item.is_not(None)


def capacity(subscription: Subscription) -> int:
    """How many arrivals the list may take before starting afresh is the better course."""
    earned = subscription.passed // 4
    return 2 * SPARE if earned < 2 * SPARE else min(earned, _LARGEST_CAPACITY)


def worth_counting(shares: list[Share]) -> int:
    """From this many arrivals on, their number makes no difference to any of these subscribers."""
    walkers = [share.subscription for share in shares if not share.subscription.weighted]
    most = WEIGHED_PER_STEP if len(walkers) < len(shares) else 0
    if walkers:
        room = max([share.room for share in shares])
        most = max(most, capacity(max(walkers, key=attrgetter("passed"))) + room)
    return min(most, 2**31) + 1


def arrears() -> tuple[Expression, Expression]:
    """How many arrivals a list has yet to take in, up to `most`, and from how many rankings."""
    unlisted = rankings.entries(_rule.id, _entry.item_id > _rule.listed_to_item).limit(param("most"))
    its_rankings = select(func.count()).where(_wanted.subscription_id == _rule.id).correlate(subscriptions)
    return select(func.count()).select_from(
        unlisted.subquery()
    ).scalar_subquery(), its_rankings.scalar_subquery()


def earliest(time: Expression, *where: Expression) -> Expression:
    """The least of a column of times in the list of the enclosing query's subscription."""
    listed = candidates.c.subscription_id == _rule.id, time.is_not(None)
    return select(func.min(time)).where(*listed, *where).correlate(subscriptions).scalar_subquery()


def is_above_floor() -> Expression:
    """Whether the enclosing query's item is. Under weights, so is every urgent item."""
    rank = tuple_(priority.of_item(), items.c.tie_time, items.c.tie_id)
    return or_(~HAS_FLOOR, and_(_rule.weighted, allowance.is_urgent(items.c.score)), rank > tuple_(*FLOOR))


def passes(item: Expression, is_not_parked: Expression) -> Expression:
    """Whether an entry of a ranking passes the rest of the subscription's filters, and is not parked."""
    tests = (
        filters.passes_all(filters.present(), from_index=True),
        or_(_rule.per_source.is_(None), is_not_parked),
    )
    has_tests = or_(_wanted.has_filters, _rule.per_source.is_not(None))
    return unless_lean(
        or_(~has_tests, exists().where(items.c.id == item, *tests).correlate_except(items)), true()
    )


def _entries(rules: FromClause, *which: Expression) -> tuple[FromClause, list[Expression]]:
    """Some entries of each subscription's rankings, and the tests for those that could join a list."""
    source = rules.join(subscription_topics, _wanted.subscription_id == _rule.id).join(
        ranked_items, and_(_entry.ranking_id == _wanted.ranking_id, *which)
    )
    return source, [
        unindexed(_entry.tie_time) >= _now - _rule.age_limit_ms,
        unindexed(_entry.score) >= topics.LOWEST_SCORE,
        order.unseen(_entry.item_id, _rule.id),
        passes(_entry.item_id, or_(items.c.timestamp > _now, ~parking.is_parked())),
    ]


def arrivals(rules: FromClause, last: Expression) -> tuple[FromClause, list[Expression]]:
    """The arrivals up to the key `last` that each list has not taken in, and the tests for those to list."""
    source, tests = _entries(rules, _entry.item_id > _rule.listed_to_item, _entry.item_id <= last)
    unindexed_rank = tuple_(*map(unindexed, order.rank_of(ranked_items).values()))
    is_above = or_(~HAS_FLOOR, unindexed_rank > tuple_(*FLOOR), unindexed(_entry.tie_time) > _now)
    return source, [is_above, *tests]


def adding(source: FromClause, *where: Expression) -> Insert:
    """List the items of a source that has both them and their subscriptions."""
    row = {
        "subscription_id": _rule.id,
        "item_id": items.c.id,
        "urgent": allowance.is_urgent(items.c.score),
        "priority": priority.of_item(),
        "tie_time": items.c.tie_time,
        "tie_id": items.c.tie_id,
        "due_at": case((items.c.timestamp > _now, items.c.timestamp)),
    }
    return on_conflict(insert_from(candidates, source, *where, **row))


def _adding_entries(source: FromClause, tests: list[Expression]) -> Insert:
    return adding(source.join(items, items.c.id == _entry.item_id), *tests)


def _theirs(given: Given) -> Expression:
    return given.picks(candidates, subscription_id="subscription")


@for_each(subscription=int, item=int)
def keep(given: Given) -> Statement:
    """List items that a walk has found."""
    return adding(given.rules.join(items, items.c.id == given.item))


@for_each(subscription=int)
def count_arrears(given: Given) -> Statement:
    """Each one's key, and its `arrears`."""
    return select(_rule.id, *arrears()).select_from(given.rules)


@for_each(subscription=int, last=int)
def collect(given: Given) -> Statement:
    """List the arrivals that belong in the lists, and have not been chosen."""
    return _adding_entries(*arrivals(given.rules, given.last))


@for_each(subscription=int, last=int)
def weigh(given: Given) -> Statement:
    """The same under weights, where an arrival's place in its ranking does not tell whether it belongs."""
    source, tests = _entries(given.rules, _entry.item_id > _rule.listed_to_item, _entry.item_id <= given.last)
    return _adding_entries(source, [*tests, or_(items.c.timestamp > _now, is_above_floor())])


@for_each(subscription=int, period_bits=int)
def add_future_periods(given: Given) -> Statement:
    """List the candidates whose time is in a period still to come. Returns their subscriptions."""
    source, tests = _entries(given.rules, _entry.period > _now.op(">>")(given.period_bits.cast(Integer)))
    return _adding_entries(source, tests).returning(candidates.c.subscription_id)


@for_each(subscription=int)
def add_requeued(given: Given) -> Statement:
    """List the requeued deliveries. Returns their subscriptions."""
    requeued = given.rules.join(tables.pending, and_(pending.of(_rule.id), pending.in_state("requeued")))
    source = requeued.join(items, items.c.id == tables.pending.c.item_id)
    return adding(source).returning(candidates.c.subscription_id)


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
