"""How soon a waiter in another process has a new item, and what waiting costs."""

import random
import statistics
import time
from collections.abc import Iterator
from uuid import uuid4

from benchmarks import databases
from benchmarks.harness import Remote, expect
from benchmarks.report import Table, Target
from newsdb import NewsDB


def _arrivals(db: NewsDB, count: int) -> dict[str, float]:
    """Runs in the waiter's process. The monotonic clock is the same in both."""
    arrived_at = {}
    for _ in range(count):
        [delivery] = db.receive("reader", n=1, wait="30s")
        arrived_at[delivery.item.id] = time.monotonic()
        delivery.ack()
    return arrived_at


def _idle_percent(db: NewsDB, seconds: float) -> float:
    start = time.process_time()
    expect("deliveries", db.receive("reader", wait=f"{seconds}s"), [])
    return 100 * (time.process_time() - start) / seconds


def _median_delay_ms(db: NewsDB, waiter: Remote, count: int, pause_s: float) -> float:
    chance, sent_at = random.Random(0), {}
    waiter.start(_arrivals, count)
    for _ in range(count):
        time.sleep(pause_s * chance.uniform(0.75, 1.25))
        sent_at[id := uuid4().hex] = time.monotonic()
        db.add(id, ["news"], data={"summary": "." * 180})
    arrived_at = waiter.result()
    expect("what the waiter got", list(arrived_at), list(sent_at))
    return 1000 * statistics.median(arrived_at[id] - sent_at[id] for id in sent_at)


def run(quick: bool) -> Iterator[Table]:
    """Waking a waiter in another process."""
    rows = []
    busy, quiet = ((5, 0.01), (1, 0.1)) if quick else ((300, 0.01), (5, 2))
    for database in databases.both():
        db, place = database.open()
        db.subscribe("reader", ["news"])
        with Remote(NewsDB, place.target) as waiter:
            delays = [_median_delay_ms(db, waiter, *each) for each in (busy, quiet)]
            rows.append((database.name, *delays, waiter.call(_idle_percent, 0.1 if quick else 5)))
    yield Table(
        "Waking a waiter",
        "The median time from just before `add` until a waiter in another process holds the item. The idle "
        "time is the waiting process's own.",
        ("Database", "Items 10 ms apart (ms)", "Two seconds apart (ms)", "Idle (% of a core)"),
        rows,
        [Target(f"An idle waiter on {name} (% of a core)", idle, "at most", 1) for name, *_, idle in rows],
    )
