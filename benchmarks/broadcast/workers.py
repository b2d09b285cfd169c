"""A broadcast that is shared: between several workers, and with callers that have other things to do."""

import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from statistics import median
from threading import Event

from benchmarks.broadcast.job import (
    BATCH,
    PER_DAY,
    REPORTS,
    Crowd,
    Ours,
    Push,
    crowd_size,
    drain,
    readers,
    sample_size,
    take_batch,
)
from benchmarks.databases import Database, on_both
from benchmarks.harness import Remote, Stopwatch, expect
from benchmarks.report import Ratio
from newsdb import NewsDB


def _drain_in_turns(workers: Sequence[NewsDB]) -> list[Push]:
    """Each worker goes on until it has itself been told that there is nothing."""
    pushes = []
    while workers:
        batches = [(worker, take_batch(worker)) for worker in workers]
        pushes += [push for _, batch in batches for push in batch]
        workers = [worker for worker, batch in batches if batch]
    return pushes


def _drain_at_once(workers: Sequence[Remote]) -> list[Push]:
    for worker in workers:
        worker.start(drain)
    return [push for worker in workers for push in worker.result()]


def _seconds_for_a_story(database: Database, size: int, most: int, *, processes: bool) -> list[float]:
    """With `most` workers, and with one."""
    teams = []
    for number in most, 1:
        crowd = Crowd(database, size)
        workers = (
            Remote(NewsDB, crowd.place.target) if processes else NewsDB(crowd.place.target)
            for _ in range(number)
        )
        watch = Stopwatch() if processes else crowd.place.stopwatch()
        teams.append((crowd, [database.resources.enter_context(each) for each in workers], watch))
    for report in REPORTS[:PER_DAY]:
        for crowd, team, watch in teams:
            crowd.add(report)
            with watch:
                pushes = _drain_at_once(team) if processes else _drain_in_turns(team)
            crowd.expect_all_got(pushes, [report.id])
    return [watch.seconds / PER_DAY for *_, watch in teams]


@on_both
def teams(database: Database, quick: bool) -> Iterator[Ratio]:
    """Workers that share a broadcast.

    The time for a story. For workers that take turns, each with its own handle, it is processor time with the
    server's. For processes it is elapsed time, on cores that they share with the server.
    """
    eight, one = _seconds_for_a_story(database, sample_size(quick), 8, processes=False)
    yield Ratio("Eight that take turns", eight, "one", one, at_most=1.3)
    if database.name == "PostgreSQL":
        four, one = _seconds_for_a_story(database, crowd_size(quick), 4, processes=True)
        yield Ratio("Four processes", four, "one", one, at_most=1)


class Bystander:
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


def _rehearsed(rehearsal: Path | str, target: Path | str, size: int) -> NewsDB:
    """A process's first calls compile their statements, under the lock."""
    with NewsDB(rehearsal) as db:
        Ours(db).subscribe(crowd := readers(size))
        numbers = count()
        for report in REPORTS:
            Ours(db).add(report)
            while take_batch(db):  # A batch in which one rule has changed needs other statements.
                db.update(crowd[-1].name, min_score=-next(numbers))
    return NewsDB(target)


def _time_full_batches(db: NewsDB, size: int) -> list[float]:
    seconds, delivered = [], 0
    for report in REPORTS:
        Ours(db).add(report)
        started = time.perf_counter()
        while batch := db.receive(n=BATCH):
            if len(batch) == min(BATCH, size):
                seconds.append(time.perf_counter() - started)
            delivered += db.ack_many(batch)
            started = time.perf_counter()
    expect("deliveries", delivered, PER_DAY * size)
    return seconds


@on_both
def waits(database: Database, quick: bool) -> Iterator[Ratio]:
    """Other callers during a broadcast.

    Elapsed time. Six items arrive, and the last finds every limit spent. Another process calls `add` and
    `update` throughout. Both have compiled their statements.
    """
    crowd = Crowd(database, size := sample_size(quick))
    rehearsal, target = database.new_place().target, crowd.place.target
    # The worker has its own process, or its garbage collections would go through every benchmark's data.
    with (
        Remote(_rehearsed, rehearsal, target, min(size, 3 * BATCH)) as worker,
        Remote(Bystander, target, crowd.readers[size // 2].name) as bystander,
    ):
        batch = median(worker.call(_time_full_batches, size))
        longest = bystander.call(Bystander.longest_call)
    yield Ratio("The other's longest call", longest, f"a full `receive(n={BATCH})`", batch, at_most=2)
