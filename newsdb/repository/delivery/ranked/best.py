"""The ranking query of `receive`: the best candidates of each of many subscribers, numbered by `ROW_NUMBER`.

A subscriber's candidates are in three places: its short list, the arrivals that it has not looked at, and its
rankings from the floor of the list down. The walk down the rankings takes a bounded number of steps. Where it
ends, the query puts an *edge* among the candidates, to say that nothing is known beyond.
"""

from typing import NamedTuple

from sqlalchemy import (
    FromClause,
    Integer,
    and_,
    case,
    exists,
    func,
    literal,
    null,
    or_,
    select,
    tuple_,
    union_all,
)

from newsdb.repository.delivery import pending
from newsdb.repository.delivery.ranked import parking, rankings, short_list
from newsdb.repository.delivery.ranked.short_list import HAS_FLOOR
from newsdb.repository.policy import (
    allowance,
    episodes,
    filters,
    order,
    others,
    pacing,
    sources,
    stories,
    topics,
)
from newsdb.repository.policy.order import FLOOR, TOP
from newsdb.storage import tables
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Statement
from newsdb.storage.sql import Expression, JoinEach, Rows, param, unindexed, unless_lean
from newsdb.storage.tables import (
    candidates,
    items,
    parked_sources,
    ranked_items,
    subscription_topics,
    subscriptions,
)
from newsdb.values.model import Score

#: Where a candidate comes from. If it is in two places, the higher counts.
RANKED, LISTED, EDGE = 0, 1, 2

_rule, _wanted, _entry, _now = subscriptions.c, subscription_topics.c, ranked_items.c, param("now")
_since = allowance.window_start(allowance.clock_at_visit(_now))


class Candidate(NamedTuple):
    subscription: int
    place: int
    item: int
    origin: int
    priority: Score
    time: int
    #: Since when it has been a candidate.
    since: int
    is_urgent: bool
    #: Whether it is at or below the floor of the short list, where only a walk finds candidates.
    is_beyond_list: bool
    #: These two are None unless the rule has `distinct`, and `per_source`.
    story: str | None
    source: str | None
    #: What `per_source` leaves for its source.
    source_left: int
    #: Whether it has become a repeat since it was listed.
    is_repeat: bool
    #: None unless it is a requeued delivery.
    attempts: int | None

    @property
    def tie_id(self) -> int:
        return -self.item

    @property
    def rank(self) -> order.Rank:
        return order.Rank(self.priority, self.time, self.tie_id)


def edge(priority: Score) -> Candidate:
    """Stands for all the candidates that have not been read. None of them has a higher priority."""
    return Candidate(0, 0, 0, EDGE, priority, 0, 0, False, True, None, None, 0, False, None)


def facts(**others: Expression) -> list[Expression]:
    """The columns of a `Candidate`. The keywords give those that its subscription and item do not tell."""
    has_source = and_(_rule.per_source.is_not(None), items.c.source.is_not(None))
    columns = {
        "subscription": _rule.id,
        "item": items.c.id,
        "time": items.c.timestamp,
        "since": pacing.candidate_since(),
        "is_urgent": allowance.is_urgent(items.c.score),
        "story": unless_lean(episodes.of_item(), null()),
        "source": case((has_source, items.c.source)),
        "source_left": unless_lean(case((has_source, sources.left(items.c.source, _since)), else_=0), 0),
        **others,
    }
    return [columns[name].label(name) for name in Candidate._fields]


@for_each(
    subscription=int,
    size=int,
    has_list=bool,
    has_arrivals=bool,
    walks=bool,
    afresh=bool,
    reopened=str,
    period_bits=int,
    last_item=int,
    waited_until=int,
)
def query(given: Given) -> Statement:
    """Up to `size` `Candidate`s of each. `most` is the largest size, and `steps` the length of a walk.

    Three flags say in which places it may have any. The walk starts at the floor, or at the top if the list
    has just been started `afresh`, or at the rank of a parked source that has `reopened`. Items count
    up to `last_item`. Under a bar, `waited_until` is that of the `Pace`.
    """
    # As a subquery of `winners`, this would nest almost too deeply for SQLite before 3.46.
    found = union_all(_listed(given), _arrived(given), *_walked(given)).cte("found")
    origin, afresh = func.max(found.c.origin).label("origin"), func.max(found.c.afresh).label("afresh")
    best = order.winners(found, order.as_listed, origin, afresh, found.c.priority)

    is_listed = best.c.origin == LISTED
    attempts = select(tables.pending.c.attempts).where(pending.row_of(best)).correlate(best)
    is_below_floor = and_(
        HAS_FLOOR, tuple_(best.c.priority, items.c.tie_time, items.c.tie_id) <= tuple_(*FLOOR)
    )
    is_told = and_(_rule.distinct_stories, exists(stories.standing_items(filters.present())))
    is_repeat = case((~is_listed, False), (is_told, True), else_=~others.lets_through(filters.present()))
    columns = facts(
        place=best.c.place,
        origin=best.c.origin,
        priority=best.c.priority,
        is_beyond_list=or_(best.c.afresh == 1, is_below_floor),
        is_repeat=unless_lean(is_repeat, False),
        attempts=case((is_listed, attempts.scalar_subquery())),
    )
    return select(*columns).select_from(
        best.join(subscriptions, _rule.id == best.c.subscription_id).join(items, items.c.id == best.c.item_id)
    )


def _found(given: Given, source: FromClause, origin: int, item: Expression, ranked: FromClause) -> Rows:
    """Only those without weights take candidates from the rankings, so there priority is the score."""
    rank = order.rank_of(ranked)
    if "score" in rank:
        score = rank.pop("score")
        rank = {"urgent": allowance.reaches_urgent_score(score), "priority": score, **rank}
    return select(
        _rule.id.label("subscription_id"),
        *(column.label(name) for name, column in rank.items()),
        item.label("item_id"),
        given.size.label("allowance"),
        literal(origin).label("origin"),
        given.afresh.cast(Integer).label("afresh"),
    ).select_from(source)


def _listed(given: Given) -> Rows:
    """The head of the short list. `prune` leaves its items in the lists of absent readers.

    Under weights no source is parked, so those that are capped are passed over here. So are the candidates
    that reach the bar but need the high bar, of which there may be many.
    """
    its_own = candidates.c.subscription_id == _rule.id
    left = sources.left(items.c.source, _since)
    is_open = unless_lean(
        or_(_rule.weighted.is_(None), candidates.c.urgent, func.coalesce(left, 1) > 0), True
    )
    is_between_bars = and_(candidates.c.priority >= _rule.bar, candidates.c.priority < _rule.high_bar)
    has_to_wait = and_(pacing.candidate_since() < given.waited_until, is_between_bars, ~candidates.c.urgent)
    may_go = case((given.waited_until.is_(None), True), (has_to_wait, False), else_=True)
    head = (
        select(candidates.c.item_id.label("id"))
        .where(its_own, candidates.c.due_at.is_(None))
        .where(exists().where(items.c.id == candidates.c.item_id, is_open, may_go).correlate_except(items))
        .order_by(*order.best_first(candidates))
        .limit(param("most"))
        .correlate(subscriptions, given.table)
    )
    heads = JoinEach(given.rules, items, head, at_most_one=False)
    source = heads.join(candidates, and_(its_own, candidates.c.item_id == items.c.id))
    return _found(given, source, LISTED, items.c.id, candidates).where(given.has_list)


def _arrived(given: Given) -> Rows:
    """The arrivals that are out, and that belong in the short list."""
    source, belong = short_list.arrivals(given.rules, given.last_item)
    out = _entry.tie_time + 0 <= _now
    return _found(given, source, RANKED, _entry.item_id, ranked_items).where(given.has_arrivals, out, *belong)


def _walked(given: Given) -> tuple[Rows, Rows]:
    """The first candidates within the walk's steps, and its edge, in each period of each of the rankings."""
    reopened = parked_sources.c.subscription_id == _rule.id, parked_sources.c.source == given.reopened
    oldest = _now - _rule.age_limit_ms
    followed = given.rules.outerjoin(parked_sources, and_(*reopened)).join(
        subscription_topics, _wanted.subscription_id == _rule.id
    )
    walks, period = rankings.periods(followed, given.period_bits, since=oldest)
    starts = zip(TOP, order.rank_of(parked_sources).values(), FLOOR, strict=True)
    start = (
        case((given.afresh, literal(top, parked.type)), else_=func.coalesce(parked, floor))
        for top, parked, floor in starts
    )
    onward = (
        select(_entry.item_id.label("id"), *order.rank_of(ranked_items).values())
        .where(_entry.ranking_id == _wanted.ranking_id, _entry.period == period)
        .where(order.as_row(ranked_items) <= tuple_(*start), _entry.score >= topics.LOWEST_SCORE)
        .where(unindexed(_entry.item_id) <= given.last_item)
        .order_by(*order.best_first(ranked_items))
        .correlate_except(ranked_items)
    )
    steps = onward.limit(param("steps")).subquery("steps")
    passes = short_list.passes(steps.c.id, ~parking.is_parked(capped_at=_now))
    head = select(steps).where(steps.c.tie_time >= oldest, order.unseen(steps.c.id, _rule.id), passes)
    head = head.limit(param("most")).correlate_except(steps)
    edge = onward.limit(1).offset(param("steps"))
    heads = _found(given, JoinEach(walks, items, head, at_most_one=False), RANKED, items.c.id, items)
    edges = _found(given, JoinEach(walks, items, edge, at_most_one=True), EDGE, items.c.id, items)
    return heads.where(given.walks), edges.where(given.walks)
