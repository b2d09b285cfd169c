"""A busy wire, with a live worker for many ranked desks."""

import random
import time
from collections.abc import Iterator

from benchmarks.databases import Database, on_both
from benchmarks.harness import Remote, expect
from benchmarks.report import Ratio
from newsdb import Item, NewsDB

_ITEMS_PER_SECOND, _BATCH = 500, 25
_TICKERS = [f"ticker/{number}" for number in range(200)]


def _work(db: NewsDB, count: int, pause_s: float) -> tuple[float, list[tuple[str, str]]]:
    """Runs in the worker's process. Returns its processor time, and who got what."""
    started, sent = time.process_time(), list[tuple[str, str]]()
    while len(sent) < count and (batch := db.receive(n=500, wait="30s")):
        sent += [(each.subscriber, each.item.id) for each in batch]
        db.ack_many(batch)
        time.sleep(pause_s)
    return time.process_time() - started, sent


def _publish(db: NewsDB, items: list[Item], size: int) -> None:
    started = time.monotonic()
    for place in range(0, len(items), size):
        time.sleep(max(0, started + place / _ITEMS_PER_SECOND - time.monotonic()))
        if size == 1:
            db.add(items[place].id, items[place].topics, score=items[place].score, data=items[place].data)
        else:
            db.add_many(items[place : place + size])


@on_both
def run(database: Database, quick: bool) -> Iterator[Ratio]:
    """Single `add` calls on a busy wire, beside small batches.

    Processor time for each item, of the producer, the worker's process and the server. For three seconds, 500
    items a second arrive for 200 ranked desks, each of which follows 3 of 200 tickers. A batch is 25 items,
    which is 50 ms of the wire. The worker that pauses sleeps as long after each batch that it receives.
    """
    (db, place), chance, count = database.open(), random.Random(1), _BATCH if quick else 1500
    desks = {f"desk-{number}": chance.sample(_TICKERS, 3) for number in range(200)}
    db.subscribe_many({name: {"topics": tickers, "limit": "600/m"} for name, tickers in desks.items()})
    worker = database.resources.enter_context(Remote(NewsDB, place.target))

    def seconds(name: str, size: int, pause_s: float = 0, count: int = count) -> float:
        items = [
            Item(f"{name}-{n}", [chance.choice(_TICKERS)], chance.random(), data={"title": f"Headline {n}"})
            for n in range(count)
        ]
        owed = sorted((desk, item.id) for item in items for desk in desks if item.topics[0] in desks[desk])
        watch = place.stopwatch()
        with watch:
            worker.start(_work, len(owed), pause_s)
            _publish(db, items, size)
            worker_seconds, sent = worker.result()
        expect("who got what", sorted(sent), owed)
        return float(watch.seconds + worker_seconds) / count

    for size in 1, _BATCH:  # The worker's process compiles its statements.
        seconds(f"rehearsal-{size}", size, count=min(count, 200))
    in_batches = seconds("batched", _BATCH)
    yield Ratio("Single calls", seconds("single", 1), "batches", in_batches, 2)
    pausing = seconds("pausing", 1, _BATCH / _ITEMS_PER_SECOND)
    yield Ratio("Single calls, and a worker that pauses", pausing, "batches", in_batches, 2)
