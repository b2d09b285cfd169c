"""A ranked `NewsDB` subscription's short list: the best of its candidates, and no more.

The list has every candidate from a certain rank up, which is its *floor*, but for those that `parking` leaves
out. Arrivals above the floor join it.

If it runs short, the subscription walks on down its rankings and lowers the floor. If it grows long, the
floor is raised. So its size does not depend on the window, and what has been seen is passed over only once.

Raising the floor or starting afresh means passing over those entries again. The list may therefore grow in
proportion to them, which spreads that cost thin.

Two kinds of candidate are listed whatever their rank, because no walk would find them: a requeued delivery,
which is a candidate whatever the rule now says, and an item whose time is in a period still to come.
"""

from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import FromClause, Text, Update, and_, case, exists, func, or_, select

from newsdb.checks import to_json
from newsdb.model import Score
from newsdb.repository.delivery import pending
from newsdb.repository.delivery.progress import Subscription
from newsdb.repository.delivery.ranked import parking, rankings
from newsdb.repository.policy import filters, ranking, topics
from newsdb.repository.policy.ranking import BOTTOM, TOP, Rank
from newsdb.storage import tables
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import (
    Expression,
    JoinEach,
    among,
    greatest,
    insert_from,
    listed,
    on_conflict,
    param,
    params_for,
    proposed,
    unindexed,
)
from newsdb.storage.tables import (
    SCORE,
    candidates,
    items,
    ranked_items,
    short_lists,
    subscription_topics,
)
from newsdb.storage.transaction import Transaction

#: How many candidates a walk lists beyond those that are wanted at once.
SPARE = 16

_subscription, _entry = param("subscription"), ranked_items.c
_mine = candidates.c.subscription_id == _subscription
_my_list = short_lists.c.subscription_id == _subscription


class Survey(NamedTuple):
    """The state of a short list, as `survey` selects it. The first five are None if there is no list yet."""

    score: Score
    tie_time: int
    tie_id: int
    capacity: int
    collected: int
    #: How many arrivals it has not looked at. The count stops once starting afresh would be quicker.
    unread: int
    oldest_time: int | None
    first_due_at: int | None


def survey() -> list[Expression]:
    """The columns of a `Survey`, for a query that has the subscription's row of `short_lists`."""
    capacity = select(_capacity).where(_my_list).correlate(None).scalar_subquery()
    unread = rankings.entries(_subscription, _entry.item_id > param("after")).limit(
        func.coalesce(capacity, 0) + param("n") + 1
    )
    oldest_time = select(func.min(candidates.c.tie_time)).where(_mine, candidates.c.tie_time.is_not(None))
    first_due_at = select(func.min(candidates.c.due_at)).where(_mine, candidates.c.due_at.is_not(None))
    counted = select(func.count()).select_from(unread.subquery()), oldest_time, first_due_at
    stored = *ranking.rank_of(short_lists).values(), _capacity, short_lists.c.collected
    return [*stored, *(query.scalar_subquery() for query in counted)]


_capacity = greatest(2 * param("spare"), short_lists.c.passed // 4)


@dataclass(slots=True)
class ShortList:
    """One subscription's list, for the length of one call."""

    tx: Transaction
    subscription: Subscription
    floor: Rank = TOP

    def _values(self) -> dict[str, Score]:
        subscription = self.subscription
        assert subscription.age_limit_ms is not None
        return {
            "subscription": subscription.id,
            "now": subscription.now,
            "oldest": subscription.now - subscription.age_limit_ms,
            "period": subscription.now >> rankings.period_bits(subscription.age_limit_ms),
            "min_score": topics.ANY_SCORE if subscription.min_score is None else subscription.min_score,
            **self.floor.as_parameters("floor"),
        }

    def refresh(self, found: Survey, wanted: int) -> None:
        """Bring the list up to date with the clock and the arrivals."""
        tx, subscription = self.tx, self.subscription
        afresh = subscription.must_gather or found.unread > found.capacity + max(wanted, 0)
        if not afresh:
            self.floor = Rank(found.score, found.tie_time, found.tie_id)
        values, statements = self._values(), []
        if afresh:
            statements += [clear, parking.unpark_all, _start, _add_requeued, _add_future_periods]
        else:
            if found.oldest_time is not None and found.oldest_time < values["oldest"]:
                statements.append(_drop_aged)
            if found.first_due_at is not None and found.first_due_at <= values["now"]:
                statements.append(_end_embargoes)
            if found.unread:
                statements += [_collect, _count_collected]
        for statement in statements:
            statement.send(tx, after=subscription.read_to_item, unread=found.unread, **values)
        if statements:
            subscription.read_to_item = max(subscription.read_to_item, subscription.last_item)
            subscription.must_gather, subscription.dated_at = False, subscription.now
        if not afresh and found.collected > found.capacity:
            self._shorten(found.capacity + max(wanted, 0))

    def lower_floor(self, step: int) -> None:
        """List the next candidates below the floor."""
        values, lowest = self._values(), self._walk(_below_floor, self.floor, BOTTOM, step)
        _lower_floor.send(self.tx, **values, **self._bounds(self.floor, lowest), **lowest._asdict())
        self.floor = lowest

    def park(self, source: str, below: Rank) -> None:
        for statement in parking.park, parking.drop_parked:
            statement.send(self.tx, subscription=self.subscription.id, source=source, **below._asdict())

    def fetch_parked(self, source: str, below: Rank, step: int) -> Rank | None:
        """List the next candidates of a parked source, and return the rank below which it is still parked."""
        lowest = self._walk(_of_source, below, self.floor, step, source=source)
        statement = parking.unpark if lowest == self.floor else parking.park
        statement.send(self.tx, subscription=self.subscription.id, source=source, **lowest._asdict())
        return None if lowest == self.floor else lowest

    def _walk(self, query: Query, below: Rank, down_to: Rank, step: int, **which: str) -> Rank:
        """List up to `step` candidates between two ranks, and return the rank down to which that was all.

        What the present period gives bounds the search of the one before.
        """
        values, found, lowest = self._values(), list[Rank](), down_to
        for period in values["period"], values["period"] - 1:
            bounds = values | self._bounds(below, lowest) | {"period": period}
            found = sorted(found + query.records(self.tx, Rank, n=step, **bounds, **which), reverse=True)[
                :step
            ]
            lowest = found[-1] if len(found) == step else down_to
        if found:
            # The last part of a rank is the item's key, negated.
            _add_listed.send(self.tx, items=to_json([-rank.tie_id for rank in found]), **values)
        self.subscription.dated_at = self.subscription.now
        return lowest

    def _bounds(self, below: Rank, down_to: Rank) -> dict[str, Score]:
        if self.subscription.min_score is not None:
            down_to = max(down_to, BOTTOM._replace(score=self.subscription.min_score))
        return below.as_parameters("below") | down_to.as_parameters("lowest")

    def _shorten(self, length: int) -> None:
        too_long = _rank_at.records(self.tx, Rank, place=length, **self._values())
        self.floor = too_long[0] if too_long else self.floor
        for statement in _drop_below_floor, _raise_floor:
            statement.send(self.tx, shrink=2 if too_long else 1, **self._values(), **self.floor._asdict())


def next_embargo_end() -> Expression:
    return (
        select(func.min(candidates.c.due_at))
        .where(_mine, candidates.c.due_at > param("now"))
        .scalar_subquery()
    )


_floor, _embargoed = ranking.parameter("floor"), items.c.timestamp > param("now")


def _within_bounds() -> Expression:
    rank = ranking.as_row(ranked_items)
    return and_(rank < ranking.parameter("below"), rank >= ranking.parameter("lowest"))


def _walking(which: Expression) -> Statement:
    """The ranks of the best `n` candidates within the bounds, in one period of each of the rankings."""
    wanted = subscription_topics.c
    passes = exists().where(
        items.c.id == _entry.item_id, which, filters.passed(_subscription, from_index=True)
    )
    head = (
        select(_entry.item_id.label("id"), *ranking.rank_of(ranked_items).values())
        .where(_entry.ranking_id == wanted.ranking_id, _entry.period == param("period"), _within_bounds())
        .where(unindexed(_entry.tie_time) >= param("oldest"), ranking.unseen(_entry.item_id, _subscription))
        .where(passes.correlate(ranked_items))
        .order_by(*ranking.best_first(ranked_items))
        .limit(param("n"))
        .correlate(subscription_topics)
    )
    return (
        select(*ranking.rank_of(items).values())
        .distinct()
        .select_from(JoinEach(subscription_topics, items, head, at_most_one=False))
        .where(wanted.subscription_id == _subscription)
        .order_by(*ranking.best_first(items))
        .limit(param("n"))
    )


@Query
def _below_floor() -> Statement:
    """The next candidates, leaving out the parked ones."""
    return _walking(parking.not_parked())


@Query
def _of_source() -> Statement:
    """The next candidates of one source."""
    return _walking(items.c.source == param("source", Text))


def adding(subscription: Expression, source: FromClause, *where: Expression) -> Statement:
    row = {"subscription_id": subscription, "item_id": items.c.id, **ranking.rank_of(items)}
    return on_conflict(
        insert_from(candidates, source, *where, due_at=case((_embargoed, items.c.timestamp)), **row)
    )


def _adding_entries(which: Expression, *where: Expression) -> Statement:
    young = unindexed(_entry.tie_time) >= param("oldest")
    entries = rankings.entries(_subscription, which).where(
        young, unindexed(_entry.score) >= param("min_score", SCORE), *where
    )
    wanted = (
        ranking.unseen(items.c.id, _subscription),
        or_(_embargoed, parking.not_parked()),
        filters.passed(_subscription, from_index=True),
    )
    return adding(_subscription, items, among(items.c.id, entries), *wanted)


@Query
def _add_listed() -> Statement:
    """List the items that a walk has found."""
    return adding(_subscription, items, among(items.c.id, listed("items")))


@Query
def _collect() -> Statement:
    """List the candidates that have arrived since the last look, if they are above the floor or embargoed."""
    listable = or_(ranking.as_row(ranked_items) >= _floor, _entry.tie_time > param("now"))
    return _adding_entries(_entry.item_id > param("after"), listable)


@Query
def _add_future_periods() -> Statement:
    """List the candidates whose time is in a period still to come."""
    return _adding_entries(_entry.period > param("period"))


@Query
def _add_requeued() -> Statement:
    """List the requeued deliveries."""
    requeued = select(tables.pending.c.item_id).where(pending.in_state("requeued"))
    return adding(_subscription, items, among(items.c.id, requeued))


@Query
def clear() -> Statement:
    """Empty the list."""
    return candidates.delete().where(_mine)


@Query
def _drop_aged() -> Statement:
    """Drop the candidates that have grown too old."""
    return candidates.delete().where(_mine, candidates.c.tie_time < param("oldest"))


@Query
def _end_embargoes() -> Statement:
    """Let the candidates whose time has come compete."""
    return candidates.update().where(_mine, candidates.c.due_at <= param("now")).values(due_at=None)


@Query
def _rank_at() -> Statement:
    """The rank at a place in the list, if the list goes that far above its floor."""
    ranks = select(*ranking.rank_of(candidates).values()).where(_mine, candidates.c.due_at.is_(None))
    above = ranks.where(ranking.as_row(candidates) >= _floor).order_by(*ranking.best_first(candidates))
    return above.limit(1).offset(param("place"))


@Query
def _drop_below_floor() -> Statement:
    """Drop the candidates below the floor that a walk would find again."""
    below = candidates.c.due_at.is_(None), ranking.as_row(candidates) < _floor
    return candidates.delete().where(_mine, *below, ranking.unseen(candidates.c.item_id, _subscription))


@Query
def _start() -> Statement:
    """Put the floor at the top."""
    empty = {**TOP._asdict(), "passed": 0, "collected": 0}
    insert = short_lists.insert().values(subscription_id=_subscription, **empty).inline()
    return on_conflict(insert, **{name: proposed(name) for name in empty})


def _moving_floor() -> Update:
    return short_lists.update().where(_my_list).values(params_for(short_lists, Rank._fields))


@Query
def _lower_floor() -> Statement:
    """Record a walk: its new floor, and how many entries it passed."""

    def passed(period: Expression) -> Expression:
        entries = rankings.entries(_subscription, _entry.period == period, _within_bounds())
        return entries.with_only_columns(func.count()).scalar_subquery()

    return _moving_floor().values(
        passed=short_lists.c.passed + passed(param("period")) + passed(param("period") - 1)
    )


@Query
def _raise_floor() -> Statement:
    """Record that the list's length has been checked."""
    return _moving_floor().values(passed=short_lists.c.passed // param("shrink"), collected=0)


@Query
def _count_collected() -> Statement:
    """Record how much the list may have grown."""
    return short_lists.update().where(_my_list).values(collected=short_lists.c.collected + param("unread"))
