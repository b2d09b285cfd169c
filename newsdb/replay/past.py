"""The past items that a replay runs on."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from newsdb import Item, NewsDB, StoredItem
from newsdb.stories import Mode, Stories, was_found


@dataclass(slots=True)
class Arrival:
    """What a rule can see of an item, and when the rule delivered it, if it did."""

    id: str
    topics: tuple[str, ...]
    score: float
    time: datetime
    title: str | None
    source: str | None = None
    story: str | None = None
    delivered_at: datetime | None = None

    @classmethod
    def of(cls, item: Item) -> "Arrival":
        assert item.time is not None
        return cls(item.id, tuple(item.topics), item.score, item.time, item.title, item.source, item.story)

    def item(self) -> Item:
        data = self.title and {"title": self.title}
        return Item(self.id, self.topics, self.score, self.time, data, (), self.source, self.story)

    @property
    def delay(self) -> timedelta | None:
        return None if self.delivered_at is None else self.delivered_at - self.time


@dataclass
class Past:
    arrivals: list[Arrival] = field(default_factory=list)
    #: How many items were left out for having no time, and for having one that is still to come.
    undated: int = 0
    future: int = 0


def from_stored(items: Iterable[StoredItem], now: datetime, stories: Mode | None = None) -> Past:
    """Stored items, given newest first. With `stories`, the stories that newsdb named are named afresh."""
    past = Past()

    def due() -> Iterator[tuple[Item, bool]]:
        for item in items:
            if item.time > now:
                past.future += 1
            elif stories and item.story and was_found(item.story):
                yield replace(item, story=None), True
            else:
                yield item, bool(stories)

    past.arrivals = arrivals_of(due(), stories or "off")[::-1]
    return past


def arrivals_of(items: Iterable[tuple[Item, bool]], mode: Mode) -> list[Arrival]:
    """Find a story for each item that is paired with True. No item's data is kept, to save memory."""
    arrivals: list[Arrival] = []
    needing: list[Arrival] = []

    def those_needing_stories() -> Iterator[Item]:
        for item, needs_story in items:
            arrivals.append(Arrival.of(item))
            if needs_story:
                needing.append(arrivals[-1])
                yield item

    with NewsDB(":memory:") as empty:
        names = list(Stories(empty, mode).names(those_needing_stories()))
    for arrival, name in zip(needing, names, strict=True):
        arrival.story = name
    return arrivals
