"""Choosing: go down the candidates best first, pass over what the rule forbids, and stop at the allowance."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from sqlalchemy import and_, case, exists, func, literal, select

from newsdb.checks import to_json
from newsdb.model import Score
from newsdb.repository.delivery import leases, pending, progress
from newsdb.repository.delivery.leases import Offer
from newsdb.repository.delivery.ranked import short_list
from newsdb.repository.delivery.ranked.short_list import ShortList
from newsdb.repository.policy import ranking, sources, stories
from newsdb.repository.policy.filters import PRESENT
from newsdb.repository.policy.ranking import BOTTOM, TOP, Rank
from newsdb.storage import tables
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import param
from newsdb.storage.tables import candidates, items, parked_sources, subscriptions

_LONGEST_FIRST_STEP = 10_000


class _Candidate(NamedTuple):
    offer: Offer
    #: None if it cannot be one: the rule is not `distinct`, or this is a requeued delivery.
    is_repeat: bool | None
    #: What `per_source` leaves for its source, before this call. None means any number.
    source_left: int | None

    @property
    def rank(self) -> Rank:
        return Rank(self.offer.score, self.offer.timestamp, -self.offer.key)


@dataclass(slots=True)
class Choice:
    """One call's choice of up to `ordinary` candidates, or up to `room` if they are urgent."""

    listed: ShortList
    ordinary: int
    room: int
    #: The first millisecond of the rate window.
    since: int

    chosen: list[Offer] = field(default_factory=list)
    _stories: set[str] = field(default_factory=set)
    #: What each source that has been met may still have, and how many of its candidates were passed over.
    _left: dict[str, int] = field(default_factory=dict)
    _passed_over: Counter[str] = field(default_factory=Counter)
    _parked: dict[str, Rank] = field(default_factory=dict)

    def make(self) -> list[Offer]:
        tx, subscription = self.listed.tx, self.listed.subscription
        values = {"subscription": subscription.id, "since": self.since}
        for source, left, *rank in _parked.rows(tx, **values) if subscription.per_source else []:
            self._parked[source], self._left[source] = Rank(*rank), left
        below, step = TOP, min(max(self.ordinary, 0), _LONGEST_FIRST_STEP) + short_list.SPARE
        # One more than is wanted shows whether the rest are urgent.
        size = min(self.room, step - short_list.SPARE + 1)
        if self._parked:  # Some are likely to be passed over.
            size += short_list.SPARE // 2
        while len(self.chosen) < self.room:
            whole_to, source = self._horizon()
            bounds = below.as_parameters("below") | whole_to.as_parameters("lowest")
            rows = _page.rows(tx, n=size, **values, **bounds) if below > whole_to else []
            page = [_Candidate(Offer._make(offer), is_repeat, left) for *offer, is_repeat, left in rows]
            if not self._go_through(page) or len(self.chosen) == self.room:
                break
            if len(page) == size:
                below, size = page[-1].rank, 2 * size
            elif whole_to == BOTTOM or not self._may_take(whole_to.score):
                break
            else:
                below, step = min(below, whole_to), 2 * step
                self._list_more(source, step // 2)
        return self.chosen

    def _may_take(self, score: Score) -> bool:
        return len(self.chosen) < self.ordinary or self._is_urgent(score)

    def _is_urgent(self, score: Score) -> bool:
        urgent_score = self.listed.subscription.urgent_score
        return urgent_score is not None and score >= urgent_score

    def _horizon(self) -> tuple[Rank, str | None]:
        """The rank down to which the list has all that may be chosen, and the parked source that sets it."""
        is_open = [(rank, source) for source, rank in self._parked.items() if self._left[source] > 0]
        return max([(self.listed.floor, None), *is_open], key=lambda bound: bound[0])

    def _list_more(self, source: str | None, step: int) -> None:
        if source is None:
            self.listed.lower_floor(step)
        elif self._left[source] > 0 and (
            below := self.listed.fetch_parked(source, self._parked.pop(source), step)
        ):
            self._parked[source] = below

    def _go_through(self, page: list[_Candidate]) -> bool:
        """Choose from the next candidates, and return whether any after them could still be chosen."""
        tx, subscription = self.listed.tx, self.listed.subscription
        already, repeats, go_on = len(self.chosen), [], True
        for candidate in page:
            offer = candidate.offer
            if len(self.chosen) == self.room or not self._may_take(offer.score):
                go_on = False
                break
            if candidate.is_repeat or (offer.story in self._stories and candidate.is_repeat is not None):
                repeats.append(offer.key)
            elif self._source_permits(candidate):
                self.chosen.append(offer)
                if offer.story is not None and subscription.distinct_stories:
                    self._stories.add(offer.story)
        keys = [offer.key for offer in self.chosen[already:]]
        if keys and self._stories:  # The next walk must leave these stories out.
            stories.tell.send(tx, subscription=subscription.id, items=to_json(keys))
        if keys or repeats:
            progress.drop_candidates.send(tx, subscription=subscription.id, items=to_json(keys + repeats))
        return go_on

    def _source_permits(self, candidate: _Candidate) -> bool:
        """Count the candidate against its source or, if that is capped, pass over it."""
        source = candidate.offer.source
        if source is None or candidate.source_left is None:
            return True
        if self._left.setdefault(source, candidate.source_left) > 0 or self._is_urgent(candidate.offer.score):
            self._left[source] -= 1
            return True
        self._passed_over[source] += 1
        if self._passed_over[source] == short_list.SPARE // 2 + 1:
            self._parked[source] = max(candidate.rank, self._parked.get(source, BOTTOM))
            self.listed.park(source, self._parked[source])
        return False


@Query
def _page() -> Statement:
    """The next `n` of a short list, as `_Candidate`s. `prune` leaves its items in absent readers' lists."""
    rank, key = ranking.as_row(candidates), candidates.c.subscription_id
    attempts = (
        select(tables.pending.c.attempts)
        .where(pending.row_of(candidates))
        .correlate(candidates)
        .scalar_subquery()
    )
    is_repeat = case(
        (and_(subscriptions.c.distinct_stories, attempts.is_(None)), exists(stories.standing_items(PRESENT)))
    )
    offers = leases.offers(candidates, func.coalesce(attempts, 0), literal(0))
    return (
        select(*offers.selected_columns, is_repeat, sources.left(items.c.source, param("since")))
        .select_from(
            candidates.join(items, items.c.id == candidates.c.item_id).join(
                subscriptions, subscriptions.c.id == key
            )
        )
        .where(key == param("subscription"), candidates.c.due_at.is_(None))
        .where(rank < ranking.parameter("below"), rank >= ranking.parameter("lowest"))
        .order_by(*ranking.best_first(candidates))
        .limit(param("n"))
    )


@Query
def _parked() -> Statement:
    """Each parked source, what `per_source` leaves for it, and the rank below which it is parked."""
    parked = parked_sources.c
    return (
        select(
            parked.source,
            sources.left(parked.source, param("since")),
            *ranking.rank_of(parked_sources).values(),
        )
        .select_from(subscriptions.join(parked_sources, parked.subscription_id == subscriptions.c.id))
        .where(progress.BY_KEY)
    )
