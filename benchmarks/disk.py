"""Threads on a disk that is slow to sync."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count
from pathlib import Path
from unittest.mock import patch

from benchmarks.harness import Meters, Remote, expect, median_seconds_by_step, scratch
from benchmarks.report import Table, Target, UnavailableError
from newsdb import NewsDB

_THREADS = 16


def run(quick: bool) -> Iterator[Table]:
    """Sixteen threads on a disk with 2 ms syncs."""
    if sys.platform != "linux" or not shutil.which("cc"):
        raise UnavailableError("the slow disk needs Linux and a C compiler")
    calls = _THREADS * (2 if quick else 40)
    with scratch() as folder:
        source, library = Path(__file__).with_name("slow_disk.c"), folder / "slow_disk.so"
        subprocess.run(["cc", "-shared", "-fPIC", "-pthread", "-o", library, source], check=True)
        with patch.dict(os.environ, LD_PRELOAD=str(library)), Remote(NewsDB, folder / "news.db") as remote:
            seconds = remote.call(_race_threads, calls, 1 if quick else 3)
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
