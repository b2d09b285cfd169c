"""What a crowd of idle listeners costs a writer."""

import asyncio
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from uuid import uuid4

from benchmarks.harness import Remote, expect, in_turns, scratch
from benchmarks.report import Table, Target
from newsdb import NewsDB

_PATIENCE_S = 120


class _Listeners:
    """Tasks or threads that acknowledge what they get, and a handle that they share with a writer."""

    def __init__(self, path: Path, kind: str = "threads", size: int = 0) -> None:
        self._db, self._heard = NewsDB(path, durability="process"), threading.Semaphore(0)
        names = [f"s{n}" for n in range(size)]
        if kind == "tasks":
            threading.Thread(target=asyncio.run, args=[self._run_tasks(names)], daemon=True).start()
        for name in names if kind == "threads" else []:
            threading.Thread(target=self._listen, args=[name], daemon=True).start()
        if names:
            self._db.add("first", ["everyone"])
            expect(
                "that all have started", all(self._heard.acquire(timeout=_PATIENCE_S) for _ in names), True
            )
            _wait_until_idle()

    def _listen(self, name: str) -> None:
        for delivery in self._db.listen(name):
            delivery.ack()
            self._heard.release()

    async def _run_tasks(self, names: list[str]) -> None:
        await asyncio.gather(*map(self._alisten, names))

    async def _alisten(self, name: str) -> None:
        async for delivery in self._db.alisten(name):
            await asyncio.to_thread(delivery.ack)
            self._heard.release()

    def add(self, count: int) -> float:
        """The seconds that it takes to add items which nobody wants."""
        start, prefix = time.perf_counter(), uuid4().hex
        expect("items added", sum(self._db.add(f"{prefix}-{n}", ["nobody"]) for n in range(count)), count)
        return time.perf_counter() - start


def _wait_until_idle() -> None:
    """After its acknowledgement, each listener has yet to find that there is nothing more."""
    used_s = 1.0
    while used_s > 0.02:
        before_s = time.process_time()
        time.sleep(0.1)
        used_s = time.process_time() - before_s


def _shares_of_the_rate(kind: str, size: int, adds: int) -> tuple[float, float]:
    """How fast `add` is in the listeners' process, and in another, as shares of its rate with none."""
    with scratch() as folder, ExitStack() as stack:
        busy, quiet = folder / "busy.db", folder / "quiet.db"
        for path in busy, quiet:
            with NewsDB(path) as db:
                db.subscribe_many({f"s{n}": {"topics": ["everyone", f"s{n}"]} for n in range(size)})
        writers = [
            stack.enter_context(Remote(_Listeners, *each)) for each in ([quiet], [busy, kind, size], [busy])
        ]
        seconds: dict[Remote, list[float]] = {writer: [] for writer in writers}
        for writer in in_turns(writers, rounds=9):
            seconds[writer].append(writer.call(_Listeners.add, adds))
    alone, inside, outside = map(median, seconds.values())
    return alone / inside, alone / outside


def run(quick: bool) -> Iterator[Table]:
    """`add` beside thousands of idle listeners."""
    sizes, adds = ({"tasks": 20, "threads": 5}, 5) if quick else ({"tasks": 2000, "threads": 200}, 1000)
    rows = [(f"{size:,} {kind}", *_shares_of_the_rate(kind, size, adds)) for kind, size in sizes.items()]
    yield Table(
        "`add` beside idle listeners",
        "The rate of single adds that no listener wants, as a share of the rate on a like file with no "
        "listener. Each listener has a subscriber of its own. Durability is `process`.",
        ("Listeners", "In their process", "In another"),
        rows,
        [
            Target(f"`add` beside {name} ÷ beside none", min(shares), "at least", 0.7)
            for name, *shares in rows
        ],
    )
