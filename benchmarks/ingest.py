"""`newsdb ingest` on a large CSV file, against `add_many` given the same items ready-made."""

import csv
import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import chain, islice
from pathlib import Path

from benchmarks.harness import Remote, Stopwatch, expect, scratch
from benchmarks.report import Ratio, Table, Target, ratios
from newsdb import Item, NewsDB

LEAST_RATIO = 0.4
MOST_MEGABYTES = 200
COLUMNS = (5, 22)
BASELINE_BATCH = 10_000


def records(rows: int, columns: int) -> Iterator[dict[str, str]]:
    chance = random.Random(0)
    start = datetime(2024, 1, 1, tzinfo=UTC)
    for n in range(rows):
        yield {
            "id": f"event-{n:08}",
            "time": (start + timedelta(seconds=n)).isoformat(),
            "score": f"{chance.expovariate(0.7):.2f}",
            "topic": f"region-{chance.randrange(20)}",
            "title": f"{chance.randrange(200)} km north of station {chance.randrange(5000)}, inland",
        } | {f"reading{column}": f"{chance.random():.4f}" for column in range(5, columns)}


def save(path: Path, rows: Iterator[dict[str, str]]) -> Path:
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, first := next(rows))
        writer.writeheader()
        writer.writerows(chain([first], rows))
    return path


def _ingesting(database: Path, table: Path) -> list[str]:
    return [sys.executable, "-m", "newsdb", "--db", str(database), "ingest", str(table), "--json"]


def time_command(folder: Path, rows: int, columns: int) -> tuple[float, float]:
    """Seconds and peak megabytes for the whole process, start-up included."""
    command = _ingesting(folder / "command.db", save(folder / "events.csv", records(rows, columns)))
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        report = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    expect("the exit status and the new rows", (status, json.loads(report)["new"]), (0, rows))
    return seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


def time_add_many(folder: Path, rows: int, columns: int) -> float:
    """Seconds inside `add_many` alone."""
    items = (
        Item(row["id"], [row["topic"]], float(row["score"]), datetime.fromisoformat(row["time"]), row)
        for row in records(rows, columns)
    )
    seconds = 0.0
    with NewsDB(folder / "library.db") as db:
        while batch := list(islice(items, BASELINE_BATCH)):
            start = time.perf_counter()
            db.add_many(batch)
            seconds += time.perf_counter() - start
    return seconds


def run(quick: bool) -> Iterator[Table]:
    """`newsdb ingest` on a large file, against `add_many`; and what another writer waits meanwhile."""
    count, rows, targets = 500 if quick else 250_000, [], []
    for columns in COLUMNS:
        # From a fresh process, because a child's peak memory starts from its parent's.
        with scratch() as folder, Remote(Path, folder) as launcher:
            seconds, megabytes = launcher.call(time_command, count, columns)
            baseline = time_add_many(folder, count, columns)
        rows.append((columns, count / seconds, count / baseline, megabytes))
        targets += [
            Target(f"{columns} columns: `ingest` ÷ `add_many`", baseline / seconds, "at least", LEAST_RATIO),
            Target(f"{columns} columns: peak MB", megabytes, "at most", MOST_MEGABYTES),
        ]
    yield Table(
        "Ingesting a CSV file",
        f"Rows a second, for {count:,} rows. The command is timed whole, start-up included; `add_many` is "
        f"given ready-made items, {BASELINE_BATCH:,} at a time.",
        ("Columns", "`ingest`", "`add_many`", "Peak memory of `ingest` (MB)"),
        rows,
        targets,
    )
    yield _beside_a_writer(*(10, 50) if quick else (1000, 2000))


def _beside_a_writer(readers: int, rows: int) -> Table:
    with scratch() as folder, NewsDB(folder / "news.db") as db:
        db.subscribe_many({f"reader{n}": {"topics": ["*"]} for n in range(readers)})
        command = _ingesting(folder / "news.db", save(folder / "events.csv", records(rows, COLUMNS[0])))
        with NewsDB(folder / "news.db", channel="other") as other, (whole := Stopwatch()):
            ingest, calls = subprocess.Popen(command, stdout=subprocess.DEVNULL), []
            while ingest.poll() is None:
                with (call := Stopwatch()):
                    other.add(f"other{len(calls)}", [])
                calls.append(call.seconds)
                time.sleep(0.005)
        expect("the queue", db.status("reader0")[0].pending, rows)
    return ratios(
        "A writer beside `ingest`",
        f"The command adds {rows:,} rows for {readers:,} instant subscribers, while another process adds.",
        [Ratio("The other's longest call", max(calls), "the command", whole.seconds, at_most=0.15)],
    )
