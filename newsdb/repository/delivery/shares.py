"""What one call to `receive` asks for, and each subscriber's part in it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, TypeVar

from newsdb.repository.delivery.progress import Subscription
from newsdb.values import rules

T = TypeVar("T")

#: The budget of one transaction, counted in entries of rankings that it passes over.
ENTRIES_PER_TRANSACTION = 10_000
#: Each visit may pass over this many entries without being charged, so that an ordinary batch is never cut
#: short. That work is bounded too, because the call's `n` bounds the number of visits.
FREE_ENTRIES = 64
#: Some work cannot be priced until it is done. It is done for this many subscribers, then for four times as
#: many, and so on, with a look at the budget after each group.
FIRST_GROUP = 8

_default_lease_ms = lru_cache(maxsize=64)(rules.default_lease_ms)


class Request(NamedTuple):
    n: int
    #: None leaves the length of each lease to its subscriber's rule.
    lease_ms: int | None
    #: Marks this call's hand-outs. It is random, so that a rolled-back call's tokens never come again.
    token: int
    #: Whether the call would wait for a delivery, and whether it is for every subscriber.
    waits: bool
    is_for_all: bool
    #: For each subscriber that the call has left unfinished, the channel's last item then. Later arrivals are
    #: left to the next call, so that they cannot keep this one going.
    horizons: Mapping[int, int] = {}
    #: The subscribers that this call has served up to their horizons, and does not visit again.
    done: frozenset[int] = frozenset()

    def lease_ms_under(self, age_limit_ms: int | None) -> int:
        return self.lease_ms or _default_lease_ms(age_limit_ms)


class Offer(NamedTuple):
    """A row of a queue that is about to be handed out."""

    item: int
    #: 0 for the item itself, and otherwise the number of a notice about it.
    notice: int
    #: How many times it has been handed out before.
    attempts: int


@dataclass(slots=True)
class Share:
    """What one subscriber is given in one visit."""

    subscription: Subscription
    #: How many more it may be given.
    room: int
    offers: list[Offer]
    #: How many of the offers, from the first, may have been handed out before. Their items may have been
    #: revised since, and this may be their last attempt.
    repeated: int = 0
    #: Whether the offers are the next new rows of an instant queue, so that a range of keys names them all.
    is_run: bool = False
    #: Whether it may have more than there was room for.
    has_more: bool = False
    #: Whether the search for its candidates must go on in another transaction. It is then given nothing.
    is_unfinished: bool = False
    #: The first moment at which time alone may give it more.
    opens_at: int | None = None
    #: When the leases of the new ranked deliveries end. That is worth a visit only if some are still open.
    leases_end_at: int | None = None
    #: Whether all that it has left arrived after this call's horizon, and so waits for the next call.
    is_done: bool = False

    def offer(self, offers: list[Offer]) -> None:
        """Take as many as there is room for."""
        if len(offers) > self.room:
            offers, self.has_more = offers[: self.room], True
        self.offers += offers
        self.room -= len(offers)

    def leave_unfinished(self) -> bool:
        """Give it nothing in this transaction, and return True, unless items have been chosen for it.

        Those have spent allowance, so they must be handed out now.
        """
        if len(self.offers) == self.repeated:
            self.offers, self.repeated, self.is_unfinished = [], 0, True
        return self.is_unfinished

    def await_next_call(self, now: int) -> None:
        self.is_done = True
        self.look_again_at(now)

    def look_again_at(self, moment: int | None) -> None:
        if moment is not None and (self.opens_at is None or moment < self.opens_at):
            self.opens_at = moment


@dataclass(slots=True)
class Serving:
    """One transaction of a call. All of it goes by one reading of the clock."""

    channel: int
    request: Request
    now: int
    #: The channel's last item, once a ranked subscriber has been looked at.
    last_item: int = 0
    #: How many more entries of rankings it may pass over, which bounds how long it keeps others waiting.
    #: Only work that the next transaction need not repeat may count, or a call might never end.
    entries_left: int = field(default_factory=lambda: ENTRIES_PER_TRANSACTION)

    @staticmethod
    def beyond_free(entries: int) -> int:
        """What the budget is charged for one visit that passes over so many entries."""
        return entries - FREE_ENTRIES if entries > FREE_ENTRIES else 0

    def afford(self, costs: dict[T, int]) -> dict[T, int]:
        """The jobs that fit in the budget. The first always does, so that a call makes headway."""
        if not any(costs.values()):
            return costs
        left, taken = self.entries_left, {}
        for job, cost in costs.items():
            if cost <= max(left, 0) or left == self.entries_left:
                taken[job], left = cost, left - cost
        return taken

    def in_groups(self, jobs: list[T]) -> Iterator[list[T]]:
        """The jobs in growing groups, for as long as the budget lasts. The caller counts what each costs."""
        size = FIRST_GROUP
        while jobs and (size == FIRST_GROUP or self.entries_left > 0):
            yield jobs[:size]
            jobs, size = jobs[size:], 4 * size
