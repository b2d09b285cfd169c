"""Short commands, whose time is nearly all start-up, against those of an earlier commit."""

import os
import resource
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.harness import Meter, expect, in_turns, median_seconds, scratch
from benchmarks.regression import BEFORE, ROOT, check_out
from benchmarks.report import Ratio, Table, ratios
from newsdb import NewsDB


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
    """Short commands against an earlier commit, which the variable BEFORE can name; and opening."""
    turns: dict[Path, list[dict[str, float]]] = defaultdict(list)
    with scratch() as folder:
        earlier = check_out(folder / "before")
        databases = {earlier: folder / "before.db", ROOT: folder / "now.db"}
        for code, database in databases.items():
            _newsdb(code, database, "subscribe", "phone", "--topic", "town", prints="Subscribed")
            if not quick:
                _turn(code, database, "first")  # This caches the bytecode.
        for number, code in enumerate(in_turns(list(databases), rounds=1 if quick else 5)):
            turns[code].append(_turn(code, databases[code], f"item{number}"))
    before, now = ({name: median(turn[name] for turn in side) for name in side[0]} for side in turns.values())
    yield ratios(
        "Starting the command",
        "Processor time of a whole run on an existing file, with cached bytecode.",
        [Ratio(f"`{name}`", now[name], f"commit {BEFORE}", before[name], at_most=0.75) for name in now],
    )
    yield _opening(rounds=1 if quick else 25)


def _open(target: Path | str, meter: Meter) -> None:
    with meter:
        NewsDB(target).close()


def _opening(rounds: int) -> Table:
    with scratch() as folder:
        NewsDB(path := folder / "old.db").close()
        new, old = median_seconds(
            {each: partial(_open, each) for each in (":memory:", path)}, rounds
        ).values()
    compared = Ratio("A new database in memory", new, "a file that exists", old, at_most=4)
    return ratios("Opening", "Opening and closing, after the process's first new database.", [compared])
