"""The library's terms, in words for people who have not read the manual."""

from datetime import timedelta
from typing import Literal, NamedTuple

from newsdb import Status
from newsdb.values.phrases import counted

Tone = Literal["good", "waiting", "bad", "plain"]
#: News that has waited this long for a worker is called late.
LATE = timedelta(minutes=5)
_UNITS = {
    "day": timedelta(days=1),
    "hour": timedelta(hours=1),
    "minute": timedelta(minutes=1),
    "second": timedelta(seconds=1),
    "millisecond": timedelta(milliseconds=1),
}


class Label(NamedTuple):
    text: str
    tone: Tone


#: For each verdict, cause and state.
OUTCOMES = {
    "delivered": Label("Delivered", "good"),
    "pending": Label("On its way", "good"),
    "failed": Label("Failed", "bad"),
    "expired": Label("Not delivered in time", "bad"),
    "not_due": Label("Scheduled", "waiting"),
    "waiting": Label("Waiting", "waiting"),
    "not_received": Label("Not picked up", "waiting"),
    "paused": Label("Paused", "waiting"),
    "digest": Label("Held for the digest", "waiting"),
    "quiet": Label("Quiet hours", "waiting"),
    "limit": Label("Limit reached", "waiting"),
    "max_pending": Label("Too many unconfirmed", "waiting"),
    "per_source": Label("Enough from this source", "waiting"),
    "pace": Label("Room kept for better news", "waiting"),
    "outranked": Label("Better items came first", "waiting"),
    "aged_out": Label("Grew too old", "plain"),
    "repeat": Label("Had the story already", "plain"),
    "excluded": Label("Muted or filtered out", "plain"),
    "below_threshold": Label("Score too low", "plain"),
    "topic_mismatch": Label("Follows other topics", "plain"),
    "before_subscription": Label("Subscribed later", "plain"),
    "rule_changed": Label("Had another rule then", "plain"),
    "retracted": Label("Retracted", "plain"),
    "unfollowed": Label("Feed unfollowed", "plain"),
    "pruned": Label("No longer stored", "plain"),
    "unknown_item": Label("No such item", "plain"),
    "unknown_subscriber": Label("No such subscriber", "plain"),
}
READY = Label("Ready to go", "good")

#: What a page says after a form has done its work. An address can name one of these, and not supply its own.
DONE = {
    "created": "The subscriber has been created.",
    "saved": "The rule has been saved.",
    "unchanged": "Nothing was changed.",
    "paused": "Paused. What arrives from now on will not be sent, even later.",
    "resumed": "Resumed.",
    "removed": "The subscriber has been removed.",
    "requeued": "The failed deliveries will be tried again.",
    "sent": "The item has been added, and goes to those whose rules take it.",
    "corrected": "The item has been corrected.",
    "retracted": "The item has been retracted.",
    "followed": "The feed is followed. Its entries come with the next fetch.",
    "followed_already": "That feed was followed already.",
    "unfollowed": "The feed is no longer followed.",
}


def standing(status: Status) -> Label:
    """The one thing to know of a subscriber."""
    if status.rule["paused"]:
        return OUTCOMES["paused"]
    if status.failed:
        return Label(f"{status.failed:,} failed", "bad")
    if not status.rule["topics"]:
        return Label("Follows nothing", "plain")
    return OUTCOMES[status.held_by] if status.held_by else Label("Active", "good")


def roughly(length: timedelta) -> str:
    """In the largest unit of which there are two: "90 minutes", "3 days"."""
    unit = next((unit for unit in ("day", "hour", "minute") if length >= 2 * _UNITS[unit]), "second")
    return counted(max(0, length // _UNITS[unit]), unit)


def exactly(length: timedelta) -> str:
    """In the largest unit that measures it: "1 day", "36 hours"."""
    unit = next(unit for unit, size in _UNITS.items() if not length % size)
    return counted(length // _UNITS[unit], unit)


def share(part: int, total: int) -> str:
    """Rounding must not turn "nearly all" into 100% or "a few" into 0%."""
    percent = 100 * part // max(total, 1)
    return "<1%" if part and not percent else f"{percent}%"


def shortened(text: str, most: int = 200) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def sentence(message: str) -> str:
    """An error's message, which begins with a small letter and has no full stop."""
    return message[:1].upper() + message[1:].removesuffix(".") + "."
