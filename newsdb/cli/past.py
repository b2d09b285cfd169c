"""The past items that `replay` runs on: those of files, or those that the database has stored."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import TYPE_CHECKING

from newsdb import Item, NewsDB
from newsdb.cli.ingesting import checked, mode_for
from newsdb.cli.output import note
from newsdb.cli.simulation import Arrival
from newsdb.ingest import Options
from newsdb.stories import Mode, Stories, was_found
from newsdb.stories.window import stored_items

if TYPE_CHECKING:
    from rich.progress import Progress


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
    """The stored items as they are now. With `stories`, those that newsdb found are found afresh."""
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
    """Each item comes with whether a story is to be found for it. Its data is let go as it passes."""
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
