"""What the enclosing query's subscription has not received: its candidates, and how long it has stalled."""

from sqlalchemy import CTE, FromClause, and_, case, exists, func, literal, or_, select, true, tuple_

from newsdb.repository.channels import CALLERS_CLOCK
from newsdb.repository.inspection import states
from newsdb.repository.policy import allowance, filters, order, quiet, sources, topics
from newsdb.storage.columns import SCORE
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

#: Where a whole window for each row would be too much to read, candidates are counted up to this many.
MOST_COUNTED = 1000
# The first few missed items show when a stall began, even if some of them were embargoed.
_FIRST_FEW = 8

_rule, _entry, _row, _wanted = subscriptions.c, ranked_items.c, pending.c, subscription_topics.c
_active_at = func.coalesce(_rule.active_at, 0)


def _unsent(name: str, clock: Expression, *also: Expression) -> CTE:
    """The entries of each subscription's rankings that are out, pass its filters and are unseen.

    It stands at the head of its statement because SQLite's parser cannot nest much deeper. Both databases put
    it back in its place, so only the subscription in question is read.
    """
    source = (
        subscriptions.join(subscription_topics, _wanted.subscription_id == _rule.id)
        .join(rankings, rankings.c.id == _wanted.ranking_id)
        .join(ranked_items, _entry.ranking_id == rankings.c.id)
    )
    tests = filters.passes_all(states.at_moment(filters.PRESENT, clock), from_index=True)
    passes = exists().where(items.c.id == _entry.item_id, tests).correlate_except(items)
    entries = (
        select(_wanted.subscription_id, _wanted.topic, _entry.item_id, *order.rank_of(ranked_items).values())
        .select_from(source)
        .where(unindexed(_entry.tie_time) <= clock, *also)
        .where(order.unseen(_entry.item_id, _rule.id), or_(~_wanted.has_filters, passes))
    )
    return _at_head(name, entries)


def _at_head(name: str, rows: Rows) -> CTE:
    return rows.cte(name).prefix_with("NOT MATERIALIZED")


def _period(time: Expression) -> Expression:
    return time.op(">>")(rankings.c.period_bits)


_lowest_score = func.coalesce(_rule.min_score, literal(topics.ANY_SCORE, SCORE))


def _count_candidates(clock: Expression, most: int | None, *, above: Expression | None = None) -> Expression:
    young = (
        _entry.period.in_([_period(clock) - 1, _period(clock)]),
        unindexed(_entry.tie_time) >= clock - _rule.age_limit_ms,
    )
    score = _entry.score if above is None else unindexed(_entry.score)
    rows = _unsent("unsent", clock, *young, score >= _lowest_score)
    keys = select(rows.c.item_id).where(rows.c.subscription_id == _rule.id).correlate_except(rows)
    keys = keys if above is None else keys.where(order.as_row(rows) > above)
    if most is None:
        return _count(keys.distinct())
    # PostgreSQL reads all the rows for DISTINCT, so first see whether one topic alone has enough.
    last_of_topic = keys.where(rows.c.topic == _wanted.topic).limit(1).offset(most - 1).scalar_subquery()
    has_enough = exists().where(_wanted.subscription_id == _rule.id, last_of_topic.is_not(None))
    return case((has_enough.correlate(subscriptions), most), else_=_count(keys.distinct().limit(most)))


def _published_candidates(other: FromClause, clock: Expression) -> Rows:
    """On the caller's clock there are no rankings, and the window is short."""
    own = elements(other.c.topics)
    on_topic = own.join(
        subscription_topics, and_(_wanted.subscription_id == _rule.id, _wanted.topic == own.c.value)
    )
    young = other.c.timestamp.between(states.oldest_wanted(clock), states.moment(clock))
    matches = other.c.score >= _rule.min_score, exists().select_from(on_topic).correlate_except(on_topic)
    unseen = order.unseen(other.c.id, _rule.id)
    return (
        select(other.c.id)
        .where(other.c.channel_id == _rule.channel_id, young, *matches, unseen)
        .correlate_except(other)
    )


def _count(rows: Rows) -> Expression:
    return select(func.count()).select_from(rows.subquery()).scalar_subquery()


def count(clock: Expression, most: int | None) -> Expression:
    """How many candidates it has that were never handed out, up to `most`."""
    published = _published_candidates(items.alias("candidate"), clock)
    return case(
        (CALLERS_CLOCK, _count(published.limit(most))),
        (_rule.ranked, _count_candidates(clock, most)),
        else_=0,
    )


def count_ahead(clock: Expression) -> Expression:
    """How many of those outrank the enclosing query's item, up to `MOST_COUNTED`."""
    # SQLite searches an index by the whole of a row only if the row's parts are not bare columns.
    other, rank = items.alias("candidate"), tuple_(*map(unindexed, order.rank_of(items).values()))
    published = _published_candidates(other, clock).where(order.as_row(other) > rank)
    shared = _count_candidates(clock, MOST_COUNTED, above=rank)
    return case((CALLERS_CLOCK, _count(published.limit(MOST_COUNTED))), else_=shared)


def free_since(clock: Expression) -> Expression:
    """Since when a `pending` row could have been handed out. This is in the future while it is held."""
    free_at = func.coalesce(_row.due_at, _row.held_at, _row.notice_at, deliveries.c.queued_at)
    # A reader that came in quiet hours was given nothing, but is not to blame.
    came_at = func.coalesce(case((_rule.quiet.is_not(None), _rule.active_at)), 0)
    return case((states.queue_state(clock) == "pending", quiet.first_open(greatest(free_at, came_at))))


def requeued_since(clock: Expression) -> Expression:
    """The same for a row that competes for allowance again, given that there is some."""
    competes_from = greatest(func.coalesce(_row.due_at, _row.held_at), _row.item_time, _limit_opened_at())
    return case((states.queue_state(clock) == "waiting", competes_from))


def _limit_opened_at() -> Expression:
    """When the limit first left anything since the reader was last active. Nothing has been spent since."""
    since = _active_at - _rule.window_ms + 1
    return func.coalesce(allowance.limit_opens_at(since), _active_at)


def chosen_since(clock: Expression, *, urgent: bool) -> list[Expression]:
    """Since when an ordinary or an urgent item could have been chosen: one that it had met, and a later one.

    An item counts even if it has aged out since, so that a reader which died last week shows a week.
    """
    name = "urgent" if urgent else "ordinary"
    oldest = _active_at - _rule.age_limit_ms
    lowest = greatest(_lowest_score, _rule.urgent_score) if urgent else _lowest_score
    young = unindexed(_entry.tie_time) >= oldest
    met = _unsent(
        f"{name}_met",
        clock,
        young,
        _entry.period.between(_period(oldest), _period(clock)),
        _entry.score >= lowest,
        unindexed(_entry.item_id) <= _rule.read_to_item,
    )
    later = _unsent(
        f"{name}_later", clock, young, _entry.item_id > _rule.read_to_item, unindexed(_entry.score) >= lowest
    )
    met, later = (_chances(rows, clock, urgent) for rows in (met, later))
    of_topic = select(later.c.since).where(
        later.c.subscription_id == _wanted.subscription_id, later.c.topic == _wanted.topic
    )
    first_of_topic = _earliest(of_topic.order_by(later.c.item_id).correlate_except(later))
    first_later = (
        select(func.min(first_of_topic)).where(_wanted.subscription_id == _rule.id).correlate(subscriptions)
    )
    first_met = _earliest(select(met.c.since).where(met.c.subscription_id == _rule.id).correlate_except(met))
    is_open = true() if urgent else _limit_opened_at() <= clock
    # Until `ready_at`, only an arrival can give it anything.
    return [
        case((and_(_rule.ready_at <= clock, is_open), first_met)),
        case((is_open, first_later.scalar_subquery())),
    ]


def _chances(entries: CTE, clock: Expression, urgent: bool) -> CTE:
    """The entries that could have been chosen while they were young, and `since` when."""
    opened_at = _active_at if urgent else _limit_opened_at()
    is_capped = func.coalesce(sources.left(items.c.source, clock - _rule.window_ms + 1) <= 0, False)
    keys = "subscription_id", "topic", "item_id"
    free_at = greatest(opened_at, items.c.timestamp, items.c.arrived_at).label("free_at")
    with_rule = entries.join(subscriptions, _rule.id == entries.c.subscription_id)
    free = select(*entries.c[keys], items.c.timestamp, free_at).select_from(
        with_rule.join(items, items.c.id == entries.c.item_id)
    )
    rows = _at_head(f"{entries.name}_free", free if urgent else free.where(~is_capped))
    since = rows.c.free_at if urgent else quiet.first_open(rows.c.free_at)
    return _at_head(
        f"{entries.name}_in_time",
        select(*rows.c[keys], since.label("since"))
        .select_from(rows.join(subscriptions, _rule.id == rows.c.subscription_id))
        .where(since <= rows.c.timestamp + _rule.age_limit_ms),
    )


def _earliest(times: Rows) -> Expression:
    first_few = times.limit(_FIRST_FEW).subquery()
    return select(func.min(first_few.c.since)).scalar_subquery()
