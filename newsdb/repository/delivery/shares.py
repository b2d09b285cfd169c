"""What one call to `receive` asks for, and each subscriber's part in it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from newsdb.repository.delivery.progress import Subscription
from newsdb.values.checks import INT_MIN

ENTRIES_PER_TRANSACTION = 10_000


class Request(NamedTuple):
    n: int
    lease_ms: int
    #: Marks this call's hand-outs. It is random, so that a rolled-back call's tokens never come again.
    token: int
    #: Whether the call would wait for a delivery, and whether it is for every subscriber.
    waits: bool
    is_for_all: bool


class Offer(NamedTuple):
    """A row of a queue that is about to be handed out."""

    item: int
    #: 0 for the item itself, and otherwise the number of a notice about it.
    notice: int
    #: How many times it has been handed out before.
    attempts: int


@dataclass(slots=True)
class Share:
    """What one subscriber is given in one turn."""

    subscription: Subscription
    #: How many more it may be given.
    room: int
    offers: list[Offer]
    #: How many of the first offers may have been handed out before, in an earlier version.
    repeated: int = 0
    #: Whether the offers are new rows of an instant queue, with no other new row between them.
    is_run: bool = False
    #: Whether it may have more than there was room for.
    has_more: bool = False
    #: Whether the search for its candidates must go on in another transaction. It is then given nothing.
    is_unfinished: bool = False
    #: The first moment at which time alone may give it more.
    opens_at: int | None = None
    #: The channel's last item, if pacing's bar kept back all the candidates that are left.
    paced_to_item: int | None = None
    #: Once pacing is known to hold all its older candidates: the time from which one may still go.
    fresh_from: int = INT_MIN

    def offer(self, offers: list[Offer]) -> None:
        """Take as many as there is room for."""
        if len(offers) > self.room:
            offers, self.has_more = offers[: self.room], True
        self.offers += offers
        self.room -= len(offers)

    def leave_unfinished(self) -> bool:
        """Take back the offers, unless some of them have been recorded. Returns whether it did."""
        if len(self.offers) == self.repeated:
            self.offers, self.repeated, self.is_unfinished = [], 0, True
        return self.is_unfinished

    def look_again_at(self, moment: int | None) -> None:
        if moment is not None and (self.opens_at is None or moment < self.opens_at):
            self.opens_at = moment


@dataclass(slots=True)
class Serving:
    """One transaction of a call. All of it goes by one reading of the clock."""

    channel: int
    request: Request
    now: int
    #: How many more entries of rankings it may pass over, which bounds how long it keeps others waiting.
    #: Only work that the next transaction need not repeat may count, or a call might never end.
    entries_left: int = field(default_factory=lambda: ENTRIES_PER_TRANSACTION)
