"""What a crowd of listeners costs: to a writer while they are idle, in threads, and when all are woken."""

import asyncio
import statistics
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple
from uuid import uuid4

from benchmarks.harness import Remote, Stopwatch, expect, in_turns, scratch
from benchmarks.postgresql import new_database, server
from benchmarks.report import Table, Target
from newsdb import NewsDB

_PATIENCE_S = 120
_SMALL_CROWD = 50
_ALISTEN, _ARECEIVE = "`alisten`s", "`areceive` loops"
_THREADS, _HANDLES = "`listen` threads", "`listen` threads with a handle each"


class _Shape(NamedTuple):
    kind: str
    size: int

    def __str__(self) -> str:
        return f"{self.size:,} {self.kind}"


def _open(target: str) -> NewsDB:
    return NewsDB(target, durability="process")


def _subscribed(target: str, size: int) -> str:
    with _open(target) as db, db.transaction():
        for n in range(size):
            db.subscribe(f"s{n}", ["everyone", f"s{n}"])
    return target


class _Crowd:
    """Listeners that acknowledge what they get, and a handle that they share with a writer."""

    def __init__(self, target: str, shape: _Shape) -> None:
        self.db, self._size, self._heard = _open(target), shape.size, threading.Semaphore(0)
        self._most_threads = 0
        names = [f"s{n}" for n in range(shape.size)]
        if shape.kind in (_ALISTEN, _ARECEIVE):
            threading.Thread(target=asyncio.run, args=[self._run_tasks(shape, names)], daemon=True).start()
        else:
            for name in names:
                db = _open(target) if shape.kind == _HANDLES else self.db
                threading.Thread(target=self._listen, args=[db, name], daemon=True).start()
        if names:
            self.broadcast()  # Shows that every listener has started.

    def _listen(self, db: NewsDB, name: str) -> None:
        for delivery in db.listen(name):
            self._count(delivery.ack())

    async def _run_tasks(self, shape: _Shape, names: list[str]) -> None:
        await asyncio.gather(*map(self._alisten if shape.kind == _ALISTEN else self._areceive, names))

    async def _alisten(self, name: str) -> None:
        async for delivery in self.db.alisten(name):
            self._count(await asyncio.to_thread(delivery.ack))

    async def _areceive(self, name: str) -> None:
        while True:
            for delivery in await self.db.areceive(name, wait="15s"):
                self._count(await asyncio.to_thread(delivery.ack))

    def _count(self, acknowledged: bool) -> None:
        if acknowledged:
            others = [thread for thread in threading.enumerate() if not thread.name.startswith("asyncio")]
            self._most_threads = max(self._most_threads, len(others) - 1)
            self._heard.release()

    def broadcast(self) -> float:
        """The seconds from adding an item until every listener has acknowledged it."""
        watch = Stopwatch()
        with watch:
            self.db.add(uuid4().hex, ["everyone"])
            heard = all(self._heard.acquire(timeout=_PATIENCE_S) for _ in range(self._size))
        expect("that every listener acknowledged", heard, True)
        _wait_until_idle()
        return watch.seconds

    def add(self, n: int) -> float:
        """The seconds that it takes to add items which nobody wants."""
        watch, prefix = Stopwatch(), uuid4().hex
        with watch:
            added = sum(self.db.add(f"{prefix}-{number}", ["nobody"]) for number in range(n))
        expect("items added", added, n)
        return watch.seconds

    def threads(self) -> int:
        return self._most_threads


def _wait_until_idle() -> None:
    """After its acknowledgement, each listener has yet to find that there is nothing more."""
    used_s = 1.0
    while used_s > 0.02:
        before_s = time.process_time()
        time.sleep(0.1)
        used_s = time.process_time() - before_s


def _medians(turns: Mapping[str, Callable[[], float]], rounds: int) -> dict[str, float]:
    seconds = defaultdict(list)
    for side in in_turns(list(turns), rounds):
        seconds[side].append(turns[side]())
    return {side: statistics.median(taken) for side, taken in seconds.items()}


def _shares_of_the_rate(new_target: Callable[[], str], shape: _Shape, quick: bool) -> tuple[float, float]:
    """How fast `add` is in the listeners' process, and in another, as shares of its rate with none."""
    busy, quiet = (_subscribed(new_target(), shape.size) for _ in range(2))
    nobody, adds = _Shape(_THREADS, 0), 200 if quick else 1000
    with (
        Remote(_Crowd, quiet, nobody) as alone,
        Remote(_Crowd, busy, nobody) as outside,
        Remote(_Crowd, busy, shape) as inside,
    ):
        writers = {"alone": alone, "inside": inside, "outside": outside}
        turns = {side: partial(writer.call, _Crowd.add, adds) for side, writer in writers.items()}
        seconds = _medians(turns, 3 if quick else 9)
    return seconds["alone"] / seconds["inside"], seconds["alone"] / seconds["outside"]


def _idle(database: str, new_target: Callable[[], str], quick: bool) -> Table:
    tasks, threads = (200, 20) if quick else (2000, 200)
    # A server with default settings takes 100 connections.
    handles = threads if database == "SQLite" else min(threads, 40)
    shapes = map(_Shape, (_ALISTEN, _ARECEIVE, _THREADS, _HANDLES), (tasks, tasks, threads, handles))
    rows = [(str(shape), *_shares_of_the_rate(new_target, shape, quick)) for shape in shapes]
    return Table(
        f"{database}: `add` beside idle listeners",
        "The rate of single adds that no listener wants, as a share of the rate on a like database with no "
        "listener. Each listener has a subscriber of its own. Durability is `process`.",
        ("Listeners", "In their process", "In another"),
        rows,
        [
            Target(f"{database}, `add` beside {shape}, {where} ÷ beside none", share, "at least", 0.7)
            for shape, *shares in rows
            for where, share in zip(("same process", "another process"), shares, strict=True)
        ],
    )


def _broadcast(database: str, new_target: Callable[[], str], quick: bool) -> Table:
    rows, targets = [], []
    for kind in _ALISTEN, _ARECEIVE:
        small, large = _Shape(kind, _SMALL_CROWD), _Shape(kind, 200 if quick else 2000)
        with (
            Remote(_Crowd, _subscribed(new_target(), small.size), small) as few,
            Remote(_Crowd, _subscribed(new_target(), large.size), large) as many,
        ):
            turns = {"few": partial(few.call, _Crowd.broadcast), "many": partial(many.call, _Crowd.broadcast)}
            seconds = _medians(turns, 2 if quick else 5)
            costs = seconds["few"] / small.size, seconds["many"] / large.size
            threads = few.call(_Crowd.threads), many.call(_Crowd.threads)
        rows += [(str(small), 1e6 * costs[0], threads[0]), (str(large), 1e6 * costs[1], threads[1])]
        targets += [
            Target(f"{database}, a delivery: {large} ÷ {small.size}", costs[1] / costs[0], "at most", 2),
            Target(f"{database}, threads for {large}", threads[1], "at most", 19),
        ]
    return Table(
        f"{database}: a broadcast to waiting tasks",
        "From the add until every task has acknowledged the item, with `asyncio.to_thread`. The threads are "
        "all that the process has at its peak, but for the main one and those of asyncio's own pool.",
        ("Listeners", "A delivery (µs)", "Threads"),
        rows,
        targets,
    )


def on_sqlite(quick: bool) -> Iterator[Table]:
    """Thousands of listeners on SQLite: `add` beside them, their threads, and a broadcast."""
    with scratch() as folder:
        for table in _idle, _broadcast:
            yield table("SQLite", lambda: str(folder / f"{uuid4().hex}.db"), quick)


def on_postgresql(quick: bool) -> Iterator[Table]:
    """Thousands of listeners on PostgreSQL."""
    with server() as url:
        for table in _idle, _broadcast:
            yield table("PostgreSQL", partial(new_database, url), quick)
