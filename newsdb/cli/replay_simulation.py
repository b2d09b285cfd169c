"""Gathers past items, and runs them through the real engine on a clock that jumps from event to event."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from operator import attrgetter
from typing import TYPE_CHECKING

from newsdb import Explanation, Item, NewsDB, Rule
from newsdb.cli.ingesting import checked, mode_for
from newsdb.cli.output import note
from newsdb.ingest import Options
from newsdb.stories import Mode, Stories, was_found
from newsdb.stories.window import stored_items
from newsdb.values import times

if TYPE_CHECKING:
    from rich.progress import Progress


_READER = "reader"
_PAGE = 10_000
#: The verdicts on an item that the rule did not want, which is therefore no loss.
_UNWANTED = ("topic_mismatch", "excluded", "repeat")

_time_of = attrgetter("time")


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


def from_files(files: list[str], options: Options, stories: Mode | None, bar: "Progress") -> Past:
    """The items that `ingest` would add, with the stories that it would give them."""
    past, seen = Past(), set[str]()

    def dated_and_new() -> Iterator[tuple[Item, bool]]:
        for file in files:
            with checked(file, options, bar) as items:
                past.undated += items.undated
                for line in items.notes:
                    note(f"{items.name}: {line}")
                needs_stories = mode_for(items, stories) != "off"
                for item in items:
                    if item.time is None:
                        continue
                    if seen.isdisjoint(ids := (item.id, *item.aliases)):
                        yield item, needs_stories
                    seen.update(ids)

    past.arrivals = _arrivals(dated_and_new(), stories or "copies")
    return past


def from_database(db: NewsDB, since: datetime, now: datetime, stories: Mode | None) -> Past:
    """The stored items as they are now. With `stories`, the stories that newsdb named are named afresh."""
    past = Past()

    def due() -> Iterator[tuple[Item, bool]]:
        for item in stored_items(db, since):
            if item.time > now:
                past.future += 1
            elif stories and item.story and was_found(item.story):
                yield replace(item, story=None), True
            else:
                yield item, bool(stories)

    past.arrivals = _arrivals(due(), stories or "off")[::-1]
    return past


def _arrivals(items: Iterable[tuple[Item, bool]], mode: Mode) -> list[Arrival]:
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


@dataclass(frozen=True)
class Outcome:
    #: Oldest first.
    arrivals: list[Arrival]
    #: In the order of delivery.
    delivered: list[Arrival] = field(default_factory=list)
    best_missed: list[tuple[Arrival, Explanation]] = field(default_factory=list)
    #: How many items the rule did not want, by verdict, and the best with each verdict.
    unwanted: Counter[str] = field(default_factory=Counter)
    best_unwanted: list[tuple[Arrival, Explanation]] = field(default_factory=list)


def simulate(
    history: Iterable[Arrival],
    rule: Rule,
    *,
    explain: int,
    progress: Callable[[int], object],
    until: datetime | None = None,
) -> Outcome:
    """What a reader gets if it is always listening, and acknowledges at once.

    The run ends at `until`, or else with the last item. There must be at least one item, and ids must be
    distinct. `explain` is how many of the best missed items come with their reason. `progress` is told how
    many items have arrived.
    """
    outcome = Outcome(sorted(history, key=_time_of))
    arrivals, by_id = outcome.arrivals, {arrival.id: arrival for arrival in outcome.arrivals}
    now, end, arrived = arrivals[0].time, until or arrivals[-1].time, 0
    with NewsDB(":memory:", clock=lambda: now) as db:
        db.subscribe_many({_READER: {**rule, "paused": False, "unless_sent_to": None}})
        while True:
            if due := arrivals[arrived : bisect_right(arrivals, now, key=_time_of)]:
                db.add_many(arrival.item() for arrival in due)
                progress(arrived := arrived + len(due))
            while (taken := db._take(_READER, _PAGE)).deliveries:
                db.ack(_READER, ids := [delivery.item.id for delivery in taken.deliveries])
                for id in ids:
                    by_id[id].delivered_at = now
                    outcome.delivered.append(by_id[id])
            if now >= end:
                break
            # The engine says when the clock alone may bring more, so nothing here knows the rule's options.
            next_arrival = arrivals[arrived].time if arrived < len(arrivals) else end
            if taken.idle_s > (next_arrival - now).total_seconds():
                now = next_arrival
            else:
                now = times.to_datetime(times.time_ms("now", now) + round(1000 * taken.idle_s))
        _explain(db, rule, outcome, explain)
    return outcome


def _explain(db: NewsDB, rule: Rule, outcome: Outcome, most: int) -> None:
    wants_all = "*" in rule["topics"] and not any(
        rule.get(name) for name in ("require", "exclude", "exclude_sources", "mute", "keywords", "distinct")
    )
    undelivered = (arrival for arrival in outcome.arrivals if arrival.delivered_at is None)
    for arrival in sorted(undelivered, key=lambda arrival: -arrival.score):
        if wants_all and len(outcome.best_missed) == most:
            break
        why = db.why(_READER, arrival.id)
        if why.verdict in _UNWANTED:
            outcome.unwanted[why.verdict] += 1
            if outcome.unwanted[why.verdict] <= most:
                outcome.best_unwanted.append((arrival, why))
        elif len(outcome.best_missed) < most:
            outcome.best_missed.append((arrival, why))
