"""A keyed query on `v_why`, as the `sqlite3` shell would run it."""

import random
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from benchmarks.harness import Meter, expect, median_seconds, scratch
from benchmarks.report import Table, growth
from newsdb import Item, NewsDB

_QUERY = "SELECT verdict, detail FROM v_why WHERE subscriber = 'phone' AND item = ?"
_QUERIES = 20
_CHUNK = 1000
#: Items take these topics and scores in rotation, and so get these verdicts.
_KINDS = (("sport", 9, "topic_mismatch"), ("oil", 1, "below_threshold"), ("oil", 9, "waiting"))


def _fill(path: Path, size: int) -> None:
    with NewsDB(path, durability="process") as db:
        db.subscribe("phone", ["oil"], min_score=5, limit="5/h")
        for start in range(0, size, _CHUNK):
            kinds = ((n, _KINDS[n % len(_KINDS)]) for n in range(start, start + _CHUNK))
            db.add_many(Item(f"item{n}", [topic], score) for n, (topic, score, _) in kinds)
        db.add("best", ["oil"], score=10)
        db.receive("phone", n=1)[0].ack()


def _ask(connection: sqlite3.Connection, size: int, chance: random.Random, meter: Meter) -> None:
    for n in chance.sample(range(size), _QUERIES):
        with meter:
            rows = connection.execute(_QUERY, [f"item{n}"]).fetchall()
        expect(f"the verdict on item{n}", [verdict for verdict, _ in rows], [_KINDS[n % len(_KINDS)][2]])


def run(quick: bool) -> Iterator[Table]:
    """A keyed `v_why` query with ten thousand and with a million items."""
    small, large = 10_000, 20_000 if quick else 1_000_000
    with scratch() as folder, ExitStack() as stack:
        turns = {}
        for size in (small, large):
            _fill(folder / f"{size}.db", size)
            connection = stack.enter_context(closing(sqlite3.connect(folder / f"{size}.db")))
            turns[size] = partial(_ask, connection, size, random.Random(0))
        seconds = median_seconds(turns, rounds=15)
    yield growth(
        "Asking why",
        f"`{_QUERY}` for random items, on a plain `sqlite3` connection. A third of them are waiting, and "
        "for those it counts up to 1,000 candidates ahead.",
        (f"{small:,} items", f"{large:,} items"),
        {"`v_why`": [each / _QUERIES for each in seconds.values()]},
        bound=2,
    )
