"""Plain rules cost what they did at an earlier commit. Each side runs its own code in its own process."""

import os
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import newsdb
from benchmarks.harness import Remote, expect, in_turns, scratch
from benchmarks.report import Table, Target, UnavailableError

#: The default is release 0.2.0.
BEFORE = os.environ.get("BEFORE", "ab6e018")
ROOT = Path(__file__).parent.parent
_CALLS = 100


class _Side:
    def __init__(self, code: Path, folder: Path) -> None:
        expect("where the code is", Path(newsdb.__file__).parent.parent, code)
        self._db, self._numbers = newsdb.NewsDB(folder / f"{code.name}.db", durability="process"), count()
        self._db.subscribe("ranked", ["ranked"], limit="1000000/h")
        self._db.subscribe("instant", ["instant"])
        self._db.add_many(newsdb.Item(f"old{n}", ["ranked"], n * 7919 % 1000) for n in range(5000))

    def turn(self) -> dict[str, float]:
        """The processor time of each step."""
        seconds: dict[str, float] = defaultdict(float)
        for kind in ["instant", "ranked"] * _CALLS:
            n, started = next(self._numbers), time.process_time()
            self._db.add(f"item{n}", [kind], score=n * 37 % 1000, data={"title": f"Report {n}"})
            added = time.process_time()
            [delivery] = self._db.receive(kind, n=1)
            received = time.process_time()
            expect("acknowledged", delivery.ack(), True)
            seconds[f"`ack`, {kind}"] += time.process_time() - received
            seconds[f"`receive`, {kind}"] += received - added
            seconds[f"`add`, {kind}"] += added - started
        return seconds


def check_out(folder: Path) -> Path:
    archive = subprocess.run(["git", "archive", BEFORE], cwd=ROOT, capture_output=True)
    if archive.returncode:
        raise UnavailableError(f"this copy of the project has no commit {BEFORE}")
    folder.mkdir()
    subprocess.run(["tar", "-x"], input=archive.stdout, cwd=folder, check=True)
    (folder / "benchmarks").rename(folder / "its_benchmarks")
    return folder


def _start(code: Path, folder: Path) -> Remote:
    sys.path.insert(0, str(code))  # A new process takes this one's path.
    try:
        return Remote(_Side, code, folder)
    finally:
        del sys.path[0]


def run(quick: bool) -> Iterator[Table]:
    """Plain rules against an earlier commit, which the variable BEFORE can name."""
    before: list[dict[str, float]] = []
    now: list[dict[str, float]] = []
    with scratch() as folder:
        codes = check_out(folder / "before"), ROOT
        for _ in range(1 if quick else 5):  # One process can be several percent faster than its twin.
            with scratch() as files, _start(codes[0], files) as old, _start(codes[1], files) as new:
                turns = {old: before, new: now}
                for side in in_turns([old, new], rounds=1 if quick else 8):
                    turns[side].append(side.call(_Side.turn))
    ratios = {
        step: statistics.median(new[step] / old[step] for old, new in zip(before, now, strict=True))
        for step in sorted(now[0])
    }
    yield Table(
        "Against an earlier commit",
        f"Processor time for one item of one subscriber, beside that of {BEFORE}.",
        ("Call", "Now (µs)"),
        [(step, statistics.median(turn[step] for turn in now) / _CALLS * 1e6) for step in ratios],
        [Target(f"{step}: now ÷ before", ratio, "at most", 1.05) for step, ratio in ratios.items()],
    )
