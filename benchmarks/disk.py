"""Threads on a disk that is slow to sync, and the write-ahead log beside readers that never pause."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from itertools import count
from pathlib import Path
from unittest.mock import patch

from benchmarks.harness import Meters, Remote, expect, median_seconds_by_step, scratch
from benchmarks.report import Table, Target, UnavailableError
from newsdb import Item, NewsDB

_THREADS = 16
_SUBSCRIBERS, _BEHIND = 200, 100
_MIB = 2**20


def slow_syncs(quick: bool) -> Iterator[Table]:
    """Sixteen threads on a disk with 2 ms syncs."""
    if sys.platform != "linux" or not shutil.which("cc"):
        raise UnavailableError("the slow disk needs Linux and a C compiler")
    calls = _THREADS * (10 if quick else 40)
    with scratch() as folder:
        source, library = Path(__file__).with_name("slow_disk.c"), folder / "slow_disk.so"
        subprocess.run(["cc", "-shared", "-fPIC", "-pthread", "-o", library, source], check=True)
        with patch.dict(os.environ, LD_PRELOAD=str(library)), Remote(NewsDB, folder / "news.db") as remote:
            seconds = remote.call(_race_threads, calls, 1 if quick else 5)
    alone, together = seconds[1], seconds[_THREADS]
    expect("the disk is slow", min(alone.values()) / calls > 0.002, True)
    yield Table(
        "Threads on a slow disk",
        f"Each sync is replaced by a 2 ms wait. The threads share a handle, and make {calls} calls a turn.",
        ("Call", "One thread (calls a second)", f"{_THREADS} threads"),
        [(f"`{call}`", calls / alone[call], calls / together[call]) for call in alone],
        [
            Target(
                f"Slow disk, `{call}`: {_THREADS} threads ÷ one", alone[call] / together[call], "at least", 4
            )
            for call in alone
        ],
    )


def _race_threads(db: NewsDB, calls: int, rounds: int) -> dict[int, dict[str, float]]:
    db.subscribe("reader", ["news"])
    numbers = count()

    def turn(threads: int, meters: Meters) -> None:
        shares = [[str(next(numbers)) for _ in range(calls // threads)] for _ in range(threads)]
        with ThreadPoolExecutor(threads) as pool:
            with meters["add"]:
                added = sum(pool.map(lambda ids: sum(db.add(id, ["news"]) for id in ids), shares))
            with meters["ack"]:
                acked = sum(pool.map(lambda ids: sum(db.ack("reader", [id]) for id in ids), shares))
        expect("items added and acknowledged", (added, acked), (calls, calls))

    return median_seconds_by_step({threads: partial(turn, threads) for threads in (1, _THREADS)}, rounds)


def log_size(quick: bool) -> Iterator[Table]:
    """The write-ahead log beside processes that loop `status()`."""
    seconds = 2 if quick else 10
    rows = [(readers, *_write_beside(readers, seconds)) for readers in (0, 1, 3)]
    yield Table(
        "The log beside readers",
        f"One process calls `add` without a pause for {seconds} s, while others loop `status()` over "
        f"{_SUBSCRIBERS} subscribers that are each {_BEHIND} items behind.",
        ("Reading processes", "Calls of `add` a second", "Longest call (ms)", "Largest log (MiB)"),
        rows,
        [Target(f"Log beside {readers} reading (MiB)", mib, "at most", 32) for readers, *_, mib in rows[1:]],
    )


def _write_beside(readers: int, seconds: float) -> tuple[float, float, float]:
    with scratch() as folder, ExitStack() as stack:
        db = stack.enter_context(NewsDB(folder / "news.db"))
        for n in range(_SUBSCRIBERS):
            db.subscribe(f"s{n}", ["old"])
        db.add_many(Item(f"old{n}", ["old"]) for n in range(_BEHIND))
        remotes = [stack.enter_context(Remote(NewsDB, folder / "news.db")) for _ in range(readers)]
        for remote in remotes:
            remote.call(_loop_status, 0)  # Imports this module there, so that none starts late.
        end, added, longest_s, largest = time.monotonic() + seconds, 0, 0.0, 0
        for remote in remotes:
            remote.start(_loop_status, end)
        while (before := time.monotonic()) < end:
            added += db.add(str(added), ["news"])
            longest_s = max(longest_s, time.monotonic() - before)
            largest = max(largest, (folder / "news.db-wal").stat().st_size)
        expect("every reader looped", all(remote.result() > 1 for remote in remotes), True)
    return added / seconds, 1000 * longest_s, largest / _MIB


def _loop_status(db: NewsDB, end: float) -> int:
    reads = 0
    while time.monotonic() < end:
        expect("rows of the status", len(db.status()), _SUBSCRIBERS)
        reads += 1
    return reads
