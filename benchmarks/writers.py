"""Busy writers in separate processes take turns."""

import time
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial

from benchmarks.harness import Remote, expect, scratch
from benchmarks.peers import DURABILITIES
from benchmarks.report import Table, Target
from newsdb import NewsDB

_WRITERS = 8


def _write(db: NewsDB, writer: int, start: float, end: float) -> tuple[int, float]:
    """Add items without a pause. Returns how many, and the seconds that the longest call took."""
    time.sleep(max(0, start - time.monotonic()))
    commits, longest = 0, 0.0
    while (before := time.monotonic()) < end:
        db.add(f"{writer}-{commits}", ["news"])
        commits, longest = commits + 1, max(longest, time.monotonic() - before)
    return commits, longest


def run(quick: bool) -> Iterator[Table]:
    """Eight busy writers on one file."""
    rows, targets, seconds = [], [], 1 if quick else 5
    for level in DURABILITIES:
        with scratch() as folder, ExitStack() as stack:
            connect = partial(NewsDB, folder / "news.db", durability=level)
            db = stack.enter_context(connect())
            db.subscribe("reader", ["news"])
            writers = [stack.enter_context(Remote(connect)) for _ in range(_WRITERS)]
            for writer in writers:
                writer.call(_write, 0, 0, 0)  # Imports this module there, so that none starts late.
            start = time.monotonic() + 0.1
            for n, writer in enumerate(writers):
                writer.start(_write, n, start, start + seconds)
            commits, waits = zip(*(writer.result() for writer in writers), strict=True)
            expect("items queued", db.status("reader")[0].pending, sum(commits))
        rows.append((f"`{level}`", sum(commits) / seconds, min(commits), max(commits), 1000 * max(waits)))
        targets += [
            Target(
                f"Writers, `{level}`: fewest commits ÷ most", min(commits) / max(commits), "at least", 0.5
            ),
            Target(f"Writers, `{level}`: longest call (s)", max(waits), "at most", 1),
        ]
    yield Table(
        "Writers take turns",
        f"{_WRITERS} processes call `add` on one file without a pause, for {seconds} s.",
        ("Durability", "Commits a second, in all", "Fewest commits", "Most commits", "Longest call (ms)"),
        rows,
        targets,
    )
