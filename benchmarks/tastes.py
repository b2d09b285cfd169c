"""What weights, several limits and pacing cost: in a broadcast, and for one reader with a large window."""

import random
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import Any

from benchmarks import databases
from benchmarks.broadcast.job import PER_DAY, REPORTS, TOPIC, Ours, crowd_size, expect_everyone, readers
from benchmarks.databases import Database
from benchmarks.harness import expect
from benchmarks.report import Table, Target, growth
from newsdb import Item

_WORDS = ["quake", "vote", "football", "bank", "storm", "opera"]
_WEIGHTS = {
    "topic_weights": {TOPIC: 1, "sport/*": -2, "arts/*": 2},
    "source_weights": {"wire": 1, "blog": 3, "tabloid": -3},
    "word_weights": dict(zip(_WORDS, [2, 1, -1, 3], strict=False)),
}
_OPTIONS = {"With weights": _WEIGHTS, "Paced": {"pace": True}, "Both": {**_WEIGHTS, "pace": True}}
_GAP = timedelta(minutes=1)
#: The limit lets one item in this many through.
_ITEMS_FOR_EACH_PLACE = 10


def _plain_and_personal(database: Database, size: int) -> list[float]:
    crowd, sides = readers(size), []
    for options in {}, {**_WEIGHTS, "limit": [f"{PER_DAY}/d", f"{PER_DAY}/h"], "pace": True}:
        db, place = database.open()
        Ours(db).subscribe(crowd, **options)
        sides.append((Ours(db), place.stopwatch()))
    for report in REPORTS[:PER_DAY]:
        for ours, watch in sides:
            with watch:
                pushes = ours.send(report)
            expect_everyone(pushes, crowd, [report.id])
    return [watch.seconds / (PER_DAY * size) for _, watch in sides]


def broadcast(quick: bool) -> Iterator[Table]:
    """A broadcast to subscribers that each have ten weights, two limits and pacing, beside a plain one."""
    size = crowd_size(quick)
    seconds = {database.name: _plain_and_personal(database, size) for database in databases.both()}
    yield Table(
        "A crowd with tastes",
        f"Processor time, with the server's, for each delivery of {PER_DAY} stories to {size:,}.",
        ("Database", "Plain (µs)", "Ten weights, two limits and pacing (µs)"),
        [(name, plain * 1e6, personal * 1e6) for name, (plain, personal) in seconds.items()],
        [
            Target(f"{name}: with tastes ÷ plain", personal / plain, "at most", 3)
            for name, (plain, personal) in seconds.items()
        ],
    )


def _steady_receive(database: Database, window: int, calls: int, options: dict[str, Any]) -> float:
    """The mean cost of receiving after each arrival, so that occasional scans of the window count."""
    now, chance, span = datetime(2030, 1, 1, tzinfo=UTC), random.Random(0), window * _GAP
    db, place = database.open(clock=lambda: now, durability="process")

    def item(number: int) -> Item:
        title = " ".join(chance.sample(_WORDS, 2))
        return Item(
            f"item{number}", [TOPIC], 10 * chance.random(), now + min(number, 0) * _GAP, {"title": title}
        )

    db.add_many(map(item, range(-window, 0)))
    db.subscribe("reader", [TOPIC], limit=f"20/{20 * _ITEMS_FOR_EACH_PLACE}m", max_age=span, **options)
    db.ack_many(db.receive("reader"))
    watch, received = place.stopwatch(), 0
    for number in range(calls):
        now += _GAP
        db.add_many([item(number)])
        with watch:
            deliveries = db.receive("reader")
        received += db.ack_many(deliveries)
    places = calls // _ITEMS_FOR_EACH_PLACE
    expect(f"most of {places} places filled by {received}", places / 2 < received <= places, True)
    return watch.seconds / calls


def window(quick: bool) -> Iterator[Table]:
    """A weighted or paced `receive` in the steady state, with ten times the window."""
    small = 200 if quick else 1000
    sizes, calls = (small, 10 * small), 4 * small
    with databases.sqlite() as database:
        seconds = {
            name: [_steady_receive(database, size, calls, options) for size in sizes]
            for name, options in _OPTIONS.items()
        }
    yield growth(
        "Tastes with a large window",
        f"The window is `max_age`. The mean processor time of {calls:,} calls, each after one arrival. "
        "A tenth of the items are sent.",
        (f"{sizes[0]:,} items", f"{sizes[1]:,} items"),
        seconds,
        bound=2,
    )
