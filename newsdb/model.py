"""The values that go into newsdb and come out of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, Literal, TypedDict

Score = int | float
Duration = timedelta | str
Durability = Literal["full", "process"]
Owner = Literal["NewsDB", "NewsProvider", "NewsSubscriptionEngine"]
State = Literal["retracted", "expired", "failed", "not_due", "pending", "delivered", "waiting"]
Verdict = Literal[
    "unknown_subscriber",
    "unknown_item",
    "pruned",
    "retracted",
    "expired",
    "failed",
    "not_due",
    "pending",
    "delivered",
    "before_subscription",
    "rule_changed",
    "topic_mismatch",
    "below_threshold",
    "aged_out",
    "waiting",
]


@dataclass(frozen=True, init=False)
class Item:
    """A news item. One that newsdb returns has a tuple of topics, a time in UTC and no aliases."""

    id: str
    topics: Sequence[str]
    score: Score = 0
    time: datetime | None = None
    data: Any = None
    #: Further ids. The item is a duplicate if its id or any of these has been used.
    aliases: Sequence[str] = field(default=(), compare=False, repr=False)

    def __init__(
        self,
        id: str,
        topics: Sequence[str],
        score: Score = 0,
        time: datetime | None = None,
        data: Any = None,
        aliases: Sequence[str] = (),
    ) -> None:
        # A third of the cost of the generated one, which matters once for every delivery.
        own = self.__dict__
        own["id"], own["topics"], own["score"], own["time"], own["data"] = id, topics, score, time, data
        if aliases != ():
            own["aliases"] = aliases

    @property
    def title(self) -> str | None:
        """The text under "title" in the data, if there is any."""
        return title_of(self.data)


def title_of(data: object) -> str | None:
    title = data.get("title") if isinstance(data, dict) else None
    return title if isinstance(title, str) else None


class Rule(TypedDict):
    """A subscription as it was asked for: `db.subscribe(name, **rule)` changes nothing."""

    topics: list[str]
    min_score: Score | None
    limit: str | None
    max_age: str | None
    max_pending: int | None
    urgent_score: Score | None
    max_attempts: int | None


@dataclass(frozen=True)
class Status:
    """Where one subscriber stands."""

    subscriber: str
    rule: Rule
    ranked: bool
    #: The age limit in force, default included. None for an instant subscription.
    max_age: timedelta | None
    #: How many ordinary items it may be given now. None for an instant subscription.
    allowance: int | None
    #: When the rate window next gives allowance back. None if none is spent.
    next_allowance_at: datetime | None
    pending: int
    #: How many of the pending deliveries a worker holds now.
    leased: int
    not_due: int
    failed: int
    #: `expired` and `delivered` count since the subscription began; `prune` does not lower them.
    expired: int
    delivered: int
    oldest_pending_age: timedelta | None


@dataclass(frozen=True)
class HistoryEntry:
    """One delivery: `time` is when the item was queued for the subscriber or chosen for it."""

    item: Item
    state: State
    time: datetime


@dataclass(frozen=True)
class Explanation:
    """Why a subscriber did or did not get an item."""

    verdict: Verdict
    detail: str


@dataclass(frozen=True)
class Channel:
    """A namespace in the database, and the class that it belongs to."""

    name: str
    owner: Owner
    items: int
    subscriptions: int
