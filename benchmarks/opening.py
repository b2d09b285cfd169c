"""What a new database costs, beside opening one that exists."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from pathlib import Path

from benchmarks.harness import Meter, median_seconds, scratch
from benchmarks.report import Table, Target
from newsdb import NewsDB

_OLD_FILE, _IN_MEMORY = "A file that exists", "A new database in memory"


def run(quick: bool) -> Iterator[Table]:
    """A new database, in memory and in a file, beside opening a file."""
    rounds, numbers = 5 if quick else 51, count()
    with scratch() as folder:
        NewsDB(folder / "old.db").close()
        targets = {
            _OLD_FILE: lambda: folder / "old.db",
            _IN_MEMORY: lambda: ":memory:",
            "A new file": lambda: folder / f"{next(numbers)}.db",
        }
        seconds = median_seconds({name: partial(_open, target) for name, target in targets.items()}, rounds)
    ratio = seconds[_IN_MEMORY] / seconds[_OLD_FILE]
    yield Table(
        "Opening",
        f"Opening and closing, after the process's first new database. The median of {rounds} rounds.",
        ("Database", "Time (ms)"),
        [(name, each * 1000) for name, each in seconds.items()],
        [Target("A new database in memory ÷ opening a file", ratio, "at most", 4)],
    )


def _open(target: Callable[[], Path | str], meter: Meter) -> None:
    with meter:
        NewsDB(target()).close()
