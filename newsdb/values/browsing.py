"""What the calls for browsing a crowd return."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from newsdb.values.model import Score, State, StoredItem, Verdict


@dataclass(frozen=True)
class Failure:
    """A subscriber that has failed deliveries."""

    subscriber: str
    count: int
    #: Of their items, the one that was added last, and what `retry` or `fail` was last told of it.
    item_id: str
    error: str | None


@dataclass(frozen=True)
class Recipient:
    """One delivery of an item: `time` is when it was queued for the subscriber or chosen for it."""

    subscriber: str
    state: State
    time: datetime


@dataclass(frozen=True)
class Match:
    """An item on one of a subscriber's topics, with its priority under the present weights."""

    item: StoredItem
    priority: Score
    verdict: Verdict


@dataclass(frozen=True)
class Bars:
    """Under `pace`, the priority that a fresh item must reach, and that which one must if it had to wait."""

    bar: Score
    high_bar: Score


@dataclass(frozen=True)
class AgeLimit:
    """One subscriber's `max_age`."""

    max_age: timedelta
    subscriber: str

    def count_too_old(self, times: Iterable[datetime | None], now: datetime) -> int:
        """How many items of these times it could not be sent. None stands for an item without a time."""
        return sum(now - time > self.max_age for time in times if time)
