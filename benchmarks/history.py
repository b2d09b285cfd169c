"""One subscriber's `history` costs about the same whatever the number of other subscribers."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from statistics import median

from benchmarks import databases
from benchmarks.broadcast.job import drain
from benchmarks.databases import Database
from benchmarks.harness import expect, in_turns
from benchmarks.report import Table, growth
from newsdb import Item, NewsDB, NewsProvider

_ITEMS = 50
_ROUNDS = 15
_TOPICS = ["news"]

#: Fills a database, in which every one of so many subscribers gets every item.
Fill = Callable[[ExitStack, databases.Place, int], NewsDB]


def _with_items(resources: ExitStack, place: databases.Place, size: int, limit: str | None) -> NewsDB:
    db = resources.enter_context(NewsDB(place.target, durability="process"))
    db.subscribe_many({str(n): {"topics": _TOPICS, "limit": limit} for n in range(size)})
    db.add_stream(Item(f"item{n}", _TOPICS) for n in range(_ITEMS))
    return db


def _instant(resources: ExitStack, place: databases.Place, size: int) -> NewsDB:
    return _with_items(resources, place, size, None)


def _ranked_together(resources: ExitStack, place: databases.Place, size: int) -> NewsDB:
    drain(db := _with_items(resources, place, size, f"{_ITEMS}/d"))
    return db


def _ranked_by_name(resources: ExitStack, place: databases.Place, size: int) -> NewsDB:
    db = _with_items(resources, place, size, f"{_ITEMS}/d")
    for n in range(size):
        db.receive(str(n))
    return db


def _published(resources: ExitStack, place: databases.Place, size: int) -> NewsDB:
    with NewsProvider(place.target, durability="process") as provider:
        for n in range(size):
            provider.add_subscription(n, 0, _ITEMS, _TOPICS)
        for n in range(_ITEMS):
            provider.news_received(n, 1000 * n, 1, _TOPICS)
            provider.publish(1000 * n, 500)
    return resources.enter_context(NewsDB(place.target, channel="provider"))


_KINDS: dict[str, Fill] = {
    "Instant": _instant,
    "Ranked, served together": _ranked_together,
    "Ranked, served by name": _ranked_by_name,
    "`NewsProvider`": _published,
}


def _seconds(database: Database, fill: Fill, sizes: tuple[int, int]) -> list[float]:
    places = {size: database.new_place() for size in sizes}
    dbs = {size: fill(database.resources, place, size) for size, place in places.items()}
    samples: dict[int, list[float]] = {size: [] for size in sizes}
    for size in in_turns(sizes, _ROUNDS):
        with (watch := places[size].stopwatch()):
            entries = dbs[size].history("0")
        expect("entries", len(entries), _ITEMS)
        samples[size].append(watch.seconds)
    return [median(samples[size]) for size in sizes]


def run(quick: bool) -> Iterator[Table]:
    """One subscriber's `history`, with a hundred times the subscribers."""
    sizes = (2, 200) if quick else (30, 3000)
    for database in databases.both():
        yield growth(
            f"One subscriber's history on {database.name}",
            f"Everyone has had the same {_ITEMS} items. Processor time includes the server's.",
            (f"{sizes[0]:,} subscribers", f"{sizes[1]:,} subscribers"),
            {f"{kind}, on {database.name}": _seconds(database, fill, sizes) for kind, fill in _KINDS.items()},
            bound=2,
        )
