"""`newsdb ingest` on a large CSV file, against `add_many` given the same items ready-made.

Run with `python -m benchmarks.ingest`. The exit status is 1 if a target is missed.
"""

import argparse
import csv
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import islice
from pathlib import Path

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


def time_command(folder: Path, rows: int, columns: int) -> tuple[float, float]:
    """Seconds and peak megabytes for the whole process, start-up included."""
    table = folder / "events.csv"
    with table.open("w", newline="") as file:
        writer = csv.DictWriter(file, next(records(1, columns)))
        writer.writeheader()
        writer.writerows(records(rows, columns))
    command = [
        sys.executable,
        "-m",
        "newsdb",
        "--db",
        str(folder / "command.db"),
        "ingest",
        str(table),
        "--json",
    ]
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        report = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status or json.loads(report)["new"] != rows:
        raise SystemExit(f"ingest did not add every row: {report!r}")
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


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000)
    rows = parser.parse_args().rows
    # The commands run first: a child's peak memory starts from its parent's, which the baseline raises.
    commands = {}
    for columns in COLUMNS:
        with tempfile.TemporaryDirectory() as folder:
            commands[columns] = time_command(Path(folder), rows, columns)
    print(f"{rows:,} rows. Targets: a ratio of at least {LEAST_RATIO}, within {MOST_MEGABYTES} MB.")
    print("columns  ingest rows/s  add_many rows/s  ratio  peak MB")
    missed = False
    for columns, (seconds, megabytes) in commands.items():
        with tempfile.TemporaryDirectory() as folder:
            baseline = time_add_many(Path(folder), rows, columns)
        ratio = baseline / seconds
        print(
            f"{columns:7}  {rows / seconds:13,.0f}  {rows / baseline:15,.0f}  {ratio:5.2f}  {megabytes:7.0f}"
        )
        missed |= ratio < LEAST_RATIO or megabytes > MOST_MEGABYTES
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
