"""What the enclosing query's subscription has not received: its candidates, and how long it has stalled."""

from collections.abc import Callable

from sqlalchemy import CTE, FromClause, and_, case, exists, func, or_, select, tuple_

from newsdb.repository.channels import CALLERS_CLOCK
from newsdb.repository.inspection import states
from newsdb.repository.policy import allowance, filters, quiet, ranking, sources
from newsdb.storage.sql import Expression, Rows, elements, greatest, unindexed
from newsdb.storage.tables import (
    deliveries,
    items,
    pending,
    ranked_items,
    rankings,
    subscription_topics,
    subscriptions,
)

#: `why` counts the candidates ahead of an item up to this many.
MOST_AHEAD = 1000

_rule, _entry, _row, _wanted = subscriptions.c, ranked_items.c, pending.c, subscription_topics.c


def _unsent(
    name: str, clock: Expression, in_periods: Callable[[Expression], Expression], *also: Expression
) -> CTE:
    """The entries of each subscription's rankings that are out, pass its filters and are unseen.

    It stands at the head of its statement because SQLite's parser cannot nest much deeper. Both databases put
    it back in its place, so only the subscription in question is read.
    """
    source = (
        subscriptions.join(subscription_topics, _wanted.subscription_id == _rule.id)
        .join(rankings, rankings.c.id == _wanted.ranking_id)
        .join(ranked_items, and_(_entry.ranking_id == rankings.c.id, in_periods(_period(clock))))
    )
    tests = filters.passes_all(states.at_moment(filters.PRESENT, clock), from_index=True)
    passes = exists().where(items.c.id == _entry.item_id, tests).correlate_except(items)
    return (
        select(_rule.id.label("subscription_id"), _entry.item_id, *ranking.rank_of(ranked_items).values())
        .select_from(source)
        .where(unindexed(_entry.tie_time) <= clock, *also)
        .where(or_(_rule.min_score.is_(None), unindexed(_entry.score) >= _rule.min_score))
        .where(ranking.unseen(_entry.item_id, _rule.id), or_(~_wanted.has_filters, passes))
        .cte(name)
        .prefix_with("NOT MATERIALIZED")
    )


def _period(time: Expression) -> Expression:
    return time.op(">>")(rankings.c.period_bits)


def _candidates(clock: Expression, *, above: Expression | None = None) -> Rows:
    young = unindexed(_entry.tie_time) >= clock - _rule.age_limit_ms
    rows = _unsent("unsent", clock, lambda present: _entry.period.in_([present - 1, present]), young)
    keys = select(rows.c.item_id).distinct().where(rows.c.subscription_id == _rule.id).correlate_except(rows)
    return keys if above is None else keys.where(ranking.as_row(rows) > above)


def _published_candidates(other: FromClause, clock: Expression) -> Rows:
    """On the caller's clock there are no rankings, and the window is short."""
    own = elements(other.c.topics)
    on_topic = own.join(
        subscription_topics, and_(_wanted.subscription_id == _rule.id, _wanted.topic == own.c.value)
    )
    young = other.c.timestamp.between(states.oldest_wanted(clock), states.moment(clock))
    matches = other.c.score >= _rule.min_score, exists().select_from(on_topic).correlate_except(on_topic)
    unseen = ranking.unseen(other.c.id, _rule.id)
    return (
        select(other.c.id)
        .where(other.c.channel_id == _rule.channel_id, young, *matches, unseen)
        .correlate_except(other)
    )


def _counted(published: Rows, shared: Rows) -> Expression:
    counts = (
        select(func.count()).select_from(rows.subquery()).scalar_subquery() for rows in (published, shared)
    )
    return case((CALLERS_CLOCK, next(counts)), (_rule.ranked, next(counts)), else_=0)


def count(clock: Expression) -> Expression:
    """How many candidates it has that were never handed out."""
    return _counted(_published_candidates(items.alias("candidate"), clock), _candidates(clock))


def count_ahead(clock: Expression) -> Expression:
    """How many of those outrank the enclosing query's item, up to `MOST_AHEAD`."""
    # SQLite searches an index by the whole of a row only if the row's parts are not bare columns.
    other, rank = items.alias("candidate"), tuple_(*map(unindexed, ranking.rank_of(items).values()))
    published = _published_candidates(other, clock).where(ranking.as_row(other) > rank)
    shared = _candidates(clock, above=rank)
    return _counted(published.limit(MOST_AHEAD), shared.limit(MOST_AHEAD))


def free_since(clock: Expression) -> Expression:
    """Since when a `pending` row could have been handed out. This is in the future while it is held."""
    free_at = func.coalesce(_row.due_at, _row.held_at, _row.notice_at, deliveries.c.queued_at)
    return case((states.queue_state(clock) == "pending", quiet.first_open(free_at)))


def requeued_since(clock: Expression) -> Expression:
    """The same for a row that competes for allowance again, given that there is some."""
    competes_from = greatest(func.coalesce(_row.due_at, _row.held_at), _limit_opened_at())
    return case((states.queue_state(clock) == "waiting", competes_from))


def _limit_opened_at() -> Expression:
    """When the limit first left anything since the reader was last active. Nothing has been spent since."""
    active_at = func.coalesce(_rule.active_at, 0)
    since = active_at - _rule.window_ms + 1
    return case((allowance.left_by_limit(since) <= 0, allowance.limit_grows_at(since)), else_=active_at)


def chosen_since(clock: Expression) -> tuple[Expression, Expression]:
    """Since when one of its ordinary items, and one of its urgent ones, could have been chosen.

    An item counts even if it has aged out since, so that a reader which died last week shows a week.
    """
    active_at = func.coalesce(_rule.active_at, 0)
    oldest = active_at - _rule.age_limit_ms
    rows = _unsent(
        "unseen",
        clock,
        lambda present: _entry.period.between(_period(oldest), present),
        unindexed(_entry.tie_time) >= oldest,
    )
    young_until = items.c.timestamp + _rule.age_limit_ms

    def since(
        opened_at: Expression, first_open: Callable[[Expression], Expression], which: Expression
    ) -> Expression:
        span = (
            select(
                greatest(opened_at, func.min(greatest(items.c.timestamp, items.c.arrived_at))).label("first"),
                func.max(items.c.timestamp).label("newest"),
            )
            .select_from(rows.join(items, items.c.id == rows.c.item_id))
            .where(rows.c.subscription_id == _rule.id, items.c.arrived_at <= young_until, which)
            .correlate(subscriptions)
            .subquery("span")
        )
        start = first_open(span.c.first)
        found = select(case((start <= span.c.newest + _rule.age_limit_ms, start))).select_from(span)
        return case((opened_at <= clock, found.correlate(subscriptions).scalar_subquery()))

    is_urgent = allowance.is_urgent(items.c.score)
    is_capped = func.coalesce(sources.left(items.c.source, clock - _rule.window_ms + 1) <= 0, False)
    return since(_limit_opened_at(), quiet.first_open, and_(~is_urgent, ~is_capped)), since(
        active_at, lambda time: time, is_urgent
    )
