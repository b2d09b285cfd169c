"""The values that go into newsdb and come out of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Any, Literal

from newsdb.values import cursors

Score = int | float
Duration = timedelta | str
Durability = Literal["full", "process"]
Owner = Literal["NewsDB", "NewsProvider", "NewsSubscriptionEngine"]
DeliveryKind = Literal["item", "correction", "retraction"]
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
    "unfollowed",
    "before_subscription",
    "rule_changed",
    "topic_mismatch",
    "below_threshold",
    "excluded",
    "paused",
    "repeat",
    "aged_out",
    "waiting",
]
#: What keeps, or kept, an item back. Where several do, `waiting` gives the first.
Cause = Literal[
    "paused", "digest", "quiet", "limit", "max_pending", "per_source", "pace", "outranked", "not_received"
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
    #: Who reported it, and what it reports. Items of one story tell the same news.
    source: str | None = None
    story: str | None = None

    def __init__(
        self,
        id: str,
        topics: Sequence[str],
        score: Score = 0,
        time: datetime | None = None,
        data: Any = None,
        aliases: Sequence[str] = (),
        source: str | None = None,
        story: str | None = None,
    ) -> None:
        # A third of the cost of the generated one, which matters once for every delivery.
        own = self.__dict__
        own["id"], own["topics"], own["score"], own["time"], own["data"] = id, topics, score, time, data
        if aliases != () or source is not None or story is not None:
            own["aliases"], own["source"], own["story"] = aliases, source, story

    @property
    def title(self) -> str | None:
        """The text under "title" in the data, if there is any."""
        return title_of(self.data)

    @property
    def cursor(self) -> str | None:
        """Text that `items` takes as `before`, to go on after this item. None if the item has no time."""
        return None if self.time is None else cursors.write(self.time, self.id)

    def to_dict(self) -> dict[str, Any]:
        """The JSON object that `newsdb items --json` prints."""
        return {
            "id": self.id,
            "topics": list(self.topics),
            "score": self.score,
            "time": json_time(self.time),
            "data": self.data,
            "source": self.source,
            "story": self.story,
        }


if TYPE_CHECKING:

    class StoredItem(Item):
        """An item that newsdb returns. Only type checkers tell it from `Item`, so the two compare equal."""

        topics: tuple[str, ...]
        time: datetime
        cursor: str

else:
    StoredItem = Item


def json_time(time: datetime | None) -> str | None:
    if time is None:
        return None
    return time.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def title_of(data: object) -> str | None:
    title = data.get("title") if isinstance(data, dict) else None
    return title if isinstance(title, str) else None


@dataclass(frozen=True)
class HistoryEntry:
    """One delivery: `time` is when the item was queued for the subscriber or chosen for it."""

    item: StoredItem
    state: State
    time: datetime
    #: What `retry` or `fail` was last told.
    error: str | None = None
    #: When it was first handed out, and when it was acknowledged, even if that came too late.
    handed_at: datetime | None = field(default=None, compare=False)
    acknowledged_at: datetime | None = field(default=None, compare=False)
    #: As `max_attempts` counts them. None, like the two times, where that was not recorded.
    attempts: int | None = field(default=None, compare=False)

    @property
    def cursor(self) -> str:
        """Text that `history` takes as `before`, to go on after this entry."""
        return cursors.write(self.time, self.item.id)

    def to_dict(self) -> dict[str, Any]:
        """The JSON object that `newsdb history --json` prints."""
        return self.item.to_dict() | {
            "state": self.state,
            "queued": json_time(self.time),
            "error": self.error,
            "cursor": self.cursor,
            "handed_at": json_time(self.handed_at),
            "acknowledged_at": json_time(self.acknowledged_at),
            "attempts": self.attempts,
        }


@dataclass(frozen=True)
class Retry:
    """A delivery that was given back, and comes again when its pause ends."""

    subscriber: str
    item_id: str
    #: How much of the pause is left, by the database's clock.
    due_in: timedelta
    error: str | None = None
    #: Its subscriber's label.
    via: str | None = None


@dataclass(frozen=True)
class Explanation:
    """Why a subscriber did or did not get an item."""

    verdict: Verdict
    detail: str
    #: None unless the verdict is `waiting` or `aged_out`, and where the record does not show it.
    cause: Cause | None = None

    def to_dict(self) -> dict[str, Any]:
        """The JSON object that `newsdb why --json` prints."""
        return {"verdict": self.verdict, "detail": self.detail, "cause": self.cause}


@dataclass(frozen=True)
class Missed:
    """An item that matched a subscriber's rule and was never sent, or expired or failed, and why."""

    item: StoredItem
    verdict: Verdict
    detail: str
    cause: Cause | None = None

    def to_dict(self) -> dict[str, Any]:
        """The JSON object that `newsdb missed --json` prints."""
        return self.item.to_dict() | {"verdict": self.verdict, "detail": self.detail, "cause": self.cause}


@dataclass(frozen=True)
class Upcoming:
    """An item that a subscriber has still to get, and what keeps it back. It is `pending` or `waiting`."""

    item: StoredItem
    verdict: Verdict
    detail: str
    cause: Cause | None
    #: Whether a `receive` that had room for it would hand it out now.
    is_ready: bool
    kind: DeliveryKind = "item"

    def to_dict(self) -> dict[str, Any]:
        """The JSON object that `newsdb peek --json` prints."""
        why = {"verdict": self.verdict, "detail": self.detail, "cause": self.cause}
        return self.item.to_dict() | why | {"is_ready": self.is_ready, "kind": self.kind}


@dataclass(frozen=True)
class Loss:
    """An urgent item that `aged_out` because nobody asked for it, or was handed out and `expired`."""

    subscriber: str
    item_id: str
    verdict: Verdict
    #: When it reached `max_age`.
    time: datetime


@dataclass(frozen=True)
class Channel:
    """A namespace in the database, and the class that it belongs to."""

    name: str
    owner: Owner
    items: int
    subscriptions: int
