"""A broadcast that is shared: between several workers, and with callers that have other things to do."""

import gc
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from statistics import median
from threading import Event

from benchmarks import databases
from benchmarks.broadcast.job import (
    BATCH,
    PER_DAY,
    REPORTS,
    Ours,
    Push,
    crowd_size,
    drain,
    expect_everyone,
    readers,
    take_batch,
)
from benchmarks.databases import Database
from benchmarks.harness import Remote, Stopwatch, expect
from benchmarks.report import Table, Target
from newsdb import NewsDB

_SENT = REPORTS[:PER_DAY]


def _drain_in_turns(workers: Sequence[NewsDB]) -> list[Push]:
    """Each worker goes on until it has itself been told that there is nothing."""
    pushes = []
    while workers:
        batches = [(worker, take_batch(worker)) for worker in workers]
        pushes += [push for _, batch in batches for push in batch]
        workers = [worker for worker, batch in batches if batch]
    return pushes


def taking_turns(quick: bool) -> Iterator[Table]:
    """Eight workers that take turns at a broadcast, beside one."""
    crowd, seconds = readers(crowd_size(quick)), {}
    for database in databases.both():
        teams = []
        for size in 1, 8:
            db, place = database.open()
            Ours(db).subscribe(crowd)
            workers = [database.resources.enter_context(NewsDB(place.target)) for _ in range(size)]
            teams.append((Ours(db), workers, place.stopwatch()))
        for report in _SENT:
            for editor, workers, watch in teams:
                editor.add(report)
                with watch:
                    pushes = _drain_in_turns(workers)
                expect_everyone(pushes, crowd, [report.id])
        seconds[database.name] = [watch.seconds / len(_SENT) for *_, watch in teams]
    yield Table(
        "Workers that take turns",
        f"Processor time, with the server's, for a story to {len(crowd):,}. Each worker has its own handle.",
        ("Database", "One worker (s)", "Eight (s)"),
        [(name, *pair) for name, pair in seconds.items()],
        [
            Target(f"{name}: eight ÷ one", eight / one, "at most", 1.3)
            for name, (one, eight) in seconds.items()
        ],
    )


def processes(quick: bool) -> Iterator[Table]:
    """Four processes that share a broadcast on PostgreSQL, beside one."""
    crowd, teams = readers(crowd_size(quick)), []
    with databases.postgresql() as database:
        for size in 1, 4:
            db, place = database.open()
            Ours(db).subscribe(crowd)
            workers = [database.resources.enter_context(Remote(NewsDB, place.target)) for _ in range(size)]
            teams.append((Ours(db), workers, Stopwatch()))
        for report in _SENT:
            for editor, workers, watch in teams:
                editor.add(report)
                with watch:
                    for worker in workers:
                        worker.start(drain)
                    pushes = [push for worker in workers for push in worker.result()]
                expect_everyone(pushes, crowd, [report.id])
    one, four = (watch.seconds / len(_SENT) for *_, watch in teams)
    yield Table(
        "Worker processes on PostgreSQL",
        f"Elapsed time for a story to {len(crowd):,}. The run stops if a worker raises an error or a lease "
        "is handed out twice. The workers share this machine's cores with the server.",
        ("One process (s)", "Four (s)"),
        [(one, four)],
        [Target("Four processes ÷ one", four / one, "at most", 1)],
    )


class _Bystander:
    """Keeps adding items that nobody wants and changing one reader's rule, and times each call."""

    def __init__(self, target: Path | str, reader: str) -> None:
        self._db, self._reader, self._done = NewsDB(target), reader, Event()
        self._calls(0)  # The first calls compile their statements.
        self._longest = ThreadPoolExecutor(1).submit(self._keep_calling)

    def _calls(self, number: int) -> float:
        with (adding := Stopwatch()):
            self._db.add(f"aside{number}", [])
        with (updating := Stopwatch()):
            self._db.update(self._reader, min_score=-number)
        return max(adding.seconds, updating.seconds)

    def _keep_calling(self) -> float:
        longest, numbers = 0.0, count(1)
        while not self._done.wait(0.005):
            longest = max(longest, self._calls(next(numbers)))
        return longest

    def longest_call(self) -> float:
        self._done.set()
        return self._longest.result()


def _rehearsed(rehearsal: Path | str, target: Path | str, frozen: bool) -> NewsDB:
    """A process's first calls compile their statements, under the lock."""
    with NewsDB(rehearsal) as db:
        Ours(db).subscribe(crowd := readers(3 * BATCH))
        numbers = count()
        for report in REPORTS:
            Ours(db).add(report)
            while take_batch(db):  # A batch in which one rule has changed needs other statements.
                db.update(crowd[-1].name, min_score=-next(numbers))
    if frozen:
        gc.freeze()
    return NewsDB(target)


def _time_full_batches(db: NewsDB, size: int) -> list[float]:
    seconds, delivered = [], 0
    for report in REPORTS:
        Ours(db).add(report)
        started = time.perf_counter()
        while batch := db.receive(n=BATCH):
            if len(batch) == BATCH:
                seconds.append(time.perf_counter() - started)
            delivered += db.ack_many(batch)
            started = time.perf_counter()
    expect("deliveries", delivered, PER_DAY * size)
    return seconds


def _batch_and_longest_wait(database: Database, size: int, frozen: bool) -> tuple[float, float]:
    """The worker has its own process, or its garbage collections would go through every benchmark's data."""
    crowd, (db, place) = readers(size), database.open()
    Ours(db).subscribe(crowd)
    with (
        Remote(_rehearsed, database.new_place().target, place.target, frozen) as worker,
        Remote(_Bystander, place.target, crowd[size // 2].name) as bystander,
    ):
        full_batches = worker.call(_time_full_batches, size)
        longest = bystander.call(_Bystander.longest_call)
    return median(full_batches), longest


def waits(quick: bool) -> Iterator[Table]:
    """Another caller's longest wait during a broadcast, beside the time of a full batch."""
    size = crowd_size(quick)
    seconds = {
        f"{database.name}{suffix}": _batch_and_longest_wait(database, size, frozen)
        for database in databases.both()
        for frozen, suffix in ((False, ""), (True, ", after `gc.freeze()`"))
    }
    yield Table(
        "Other callers during a broadcast",
        f"Elapsed time. {len(REPORTS)} items arrive for {size:,} subscribers, and the last finds every limit "
        "spent. Another process calls `add` and `update` throughout. Both have compiled their statements.",
        ("Database", f"A full `receive(n={BATCH})` (ms)", "The other's longest call (ms)"),
        [(name, 1000 * batch, 1000 * longest) for name, (batch, longest) in seconds.items()],
        [
            Target(f"{name}: the longest call ÷ a full batch", longest / batch, "at most", 2)
            for name, (batch, longest) in seconds.items()
        ],
    )
