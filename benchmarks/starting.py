"""Short commands, whose time is nearly all start-up, against those of an earlier commit."""

import os
import resource
import statistics
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import expect, in_turns, scratch
from benchmarks.regression import BEFORE, ROOT, check_out
from benchmarks.report import Table, Target


def _processor_seconds_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _newsdb(code: Path, database: Path, *arguments: str, prints: str) -> float:
    """Run the command from the code in a folder, and return its processor time."""
    environment = os.environ | {"NEWSDB_URL": str(database), "NEWSDB_NOTIFY": ""}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    started = _processor_seconds_of_children()
    # Python looks for the module in the working folder first.
    output = subprocess.check_output(
        [sys.executable, "-m", "newsdb", *arguments], cwd=code, env=environment, text=True
    )
    expect(f"`{arguments[0]}` prints {prints!r}", prints in output, True)
    return _processor_seconds_of_children() - started


def _turn(code: Path, database: Path, id: str) -> dict[str, float]:
    return {
        "--help": _newsdb(code, database, "--help", prints="Usage"),
        "add": _newsdb(code, database, "add", id, "--topic", "town", prints="Added"),
        "receive": _newsdb(code, database, "receive", "phone", prints=id),
        "status": _newsdb(code, database, "status", prints="phone"),
    }


def run(quick: bool) -> Iterator[Table]:
    """Short commands against an earlier commit, which the variable BEFORE can name."""
    turns: dict[Path, list[dict[str, float]]] = defaultdict(list)
    with scratch() as folder:
        earlier = check_out(folder / "before")
        databases = {earlier: folder / "before.db", ROOT: folder / "now.db"}
        for code, database in databases.items():
            _newsdb(code, database, "subscribe", "phone", "--topic", "town", prints="Subscribed")
            _turn(code, database, "first")  # This caches the bytecode.
        for number, code in enumerate(in_turns(list(databases), rounds=1 if quick else 15)):
            turns[code].append(_turn(code, databases[code], f"item{number}"))
    before, now = turns[earlier], turns[ROOT]
    ratios = {
        command: statistics.median(new[command] / old[command] for old, new in zip(before, now, strict=True))
        for command in now[0]
    }
    yield Table(
        "Starting the command",
        f"Processor time of a whole run on an existing file, with cached bytecode, beside that of {BEFORE}.",
        ("Command", "Before (ms)", "Now (ms)"),
        [
            (
                f"`{command}`",
                *(statistics.median(turn[command] for turn in side) * 1e3 for side in (before, now)),
            )
            for command in ratios
        ],
        [Target(f"`{command}`: now ÷ before", ratio, "at most", 0.75) for command, ratio in ratios.items()],
    )
