"""A call's time, and a subscriber's stored state, do not grow with what is unrelated to them."""

import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from subprocess import DEVNULL, Popen

from benchmarks.harness import Meters, expect, scratch
from benchmarks.receiving import Turn, compare
from benchmarks.report import Table, Target, UnavailableError, growth
from newsdb import Item, NewsDB

_LONG_AGO = datetime(2001, 1, 1, tzinfo=UTC)


def _subscribe(db: NewsDB, names: range, topic: str, limit: str | None = None) -> None:
    with db.transaction():
        for n in names:
            db.subscribe(f"reader{n}", [topic.format(n)], limit=limit)


def first_receive(quick: bool) -> Iterator[Table]:
    """New ranked subscribers on quiet topics, beside a hundred times the unrelated items."""
    readers, small = (50, 100) if quick else (1000, 1000)

    def prepare(db: NewsDB, size: int) -> Turn:
        db.add_many(Item(f"other{n}", ["busy"], n) for n in range(size))
        firsts = count(0, readers)

        def turn(meters: Meters) -> None:
            names = range(first := next(firsts), first + readers)
            db.add_many(Item(f"item{n}", [f"quiet/{n}"]) for n in names)
            with meters["`subscribe`"]:
                _subscribe(db, names, "quiet/{}", "5/h")
            with meters["First `receive()`"]:
                deliveries = db.receive(n=readers)
            expect("deliveries", sum(delivery.ack() for delivery in deliveries), readers)

        return turn

    yield growth(
        "New subscribers on quiet topics",
        f"The cost for each of {readers:,} ranked subscribers, which have one item each.",
        (f"{small:,} unrelated items", f"{100 * small:,} unrelated items"),
        compare(prepare, (small, 100 * small), rounds=5, calls=readers),
        bound=3,
    )


def _bytes_in_use(path: Path) -> int:
    with closing(sqlite3.connect(path)) as file:
        pages, free, size = (
            file.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("page_count", "freelist_count", "page_size")
        )
    return int((pages - free) * size)


def _bytes_for_a_reader(window: int, readers: int) -> float:
    with scratch() as folder, NewsDB(folder / "news.db", durability="process") as db:
        db.add_many(Item(f"item{n}", ["news"], n * 7919 % 1000) for n in range(window))
        db.subscribe("first", ["*"], limit="5/h")
        db.receive("first")  # The first reader makes the ranking that all share.
        before = _bytes_in_use(folder / "news.db")
        _subscribe(db, range(readers), "*", "5/h")
        expect("deliveries", len(db.receive(n=5 * readers)), 5 * readers)
        return (_bytes_in_use(folder / "news.db") - before) / readers


def stored_state(quick: bool) -> Iterator[Table]:
    """What a ranked subscriber on `*` stores, with a hundred times the window."""
    readers, small = (100, 100) if quick else (1000, 1000)
    few, many = (_bytes_for_a_reader(window, readers) for window in (small, 100 * small))
    yield Table(
        "Stored state",
        f"How much the file grows for each of {readers:,} ranked subscribers on `*`, after one `receive`.",
        ("Items in the window", "Bytes"),
        [(small, few), (100 * small, many)],
        [Target("Bytes with a hundred times the window", many / few, "at most", 3)],
    )


def _prepare_corrections(db: NewsDB, size: int) -> Turn:
    db.subscribe("instant", ["news"])
    db.subscribe("ranked", ["news"], limit="1000/h")
    _subscribe(db, range(size // 2), "other/{}")
    _subscribe(db, range(size // 2, size), "other/{}", "5/h")
    expect("deliveries before any item", db.receive(), [])
    turns = count()

    def turn(meters: Meters) -> None:
        id = f"item{next(turns)}"
        db.add(id, ["news"])
        db.add_many(Item(f"{id}.{n}", ["unread"], time=_LONG_AGO) for n in range(20))
        db.receive()
        with meters["`revise`"]:
            revised = db.revise(id, score=1)
        with meters["`retract`"]:
            readers = db.retract(id)
        time.sleep(0.002)  # The items must have arrived before now.
        with meters["`prune`"]:
            pruned = db.prune(timedelta(0))
        expect("the results", (revised, readers, pruned >= 20), (True, ["instant", "ranked"], True))

    return turn


def corrections(quick: bool) -> Iterator[Table]:
    """`revise`, `retract` and `prune` beside five hundred times the unrelated subscribers."""
    small = 2 if quick else 20
    yield growth(
        "Corrections in a crowd",
        "Each item has two subscribers. `prune` removes twenty items.",
        (f"{small:,} others", f"{500 * small:,} others"),
        compare(_prepare_corrections, (small, 500 * small), rounds=51),
        bound=3,
    )


def beside_ingest(quick: bool) -> Iterator[Table]:
    """Another writer's longest wait while `newsdb ingest` fans a file out."""
    readers, rows = (1000, 400) if quick else (1000, 2000)
    with scratch() as folder, NewsDB(folder / "news.db") as db:
        _subscribe(db, range(readers), "news")
        (folder / "news.csv").write_text("id,topic\n" + "".join(f"item{n},news\n" for n in range(rows)))
        command = [sys.executable, "-m", "newsdb", "--db", "news.db", "ingest", "news.csv"]
        longest, started = 0.0, time.perf_counter()
        with Popen(command, cwd=folder, stdout=DEVNULL) as ingest:
            while ingest.poll() is None:
                before = time.perf_counter()
                db.add(f"other{before}", [])
                longest = max(longest, time.perf_counter() - before)
                time.sleep(0.005)
        seconds = time.perf_counter() - started
        expect("the queue", db.status("reader0")[0].pending, rows)
    yield Table(
        "A writer beside `ingest`",
        f"The command adds {rows:,} rows for {readers:,} instant subscribers, while another process adds.",
        ("The command (s)", "The other's longest call (s)"),
        [(seconds, longest)],
        [Target("Longest call ÷ the command", longest / seconds, "at most", 0.15)],
    )


def _bytes_written() -> int:
    try:
        return int(Path("/proc/self/io").read_text().split("wchar:")[1].split()[0])
    except OSError:
        raise UnavailableError("counting written bytes needs Linux") from None


def _bytes_for_a_delivery(readers: int, behind: int, batch: int) -> float:
    with scratch() as folder, NewsDB(folder / "news.db", durability="process") as db:
        _subscribe(db, range(readers), "news")
        db.add_stream(Item(f"old{n}", ["news"]) for n in range(behind))
        before = _bytes_written()
        expect("new items", db.add_many(Item(f"item{n}", ["news"]) for n in range(batch)), batch)
        return (_bytes_written() - before) / (readers * batch)


def bytes_written(quick: bool) -> Iterator[Table]:
    """The bytes that `add_many` writes for a delivery, with ten times the subscribers."""
    small, behind, batch = (100, 150, 100) if quick else (1000, 150, 100)
    few, many = (_bytes_for_a_delivery(readers, behind, batch) for readers in (small, 10 * small))
    yield Table(
        "Bytes written",
        f"`add_many` of {batch} items, for instant subscribers that are each {behind} behind.",
        ("Subscribers", "Bytes for a delivery"),
        [(small, few), (10 * small, many)],
        [Target("Bytes with ten times the subscribers", many / few, "at most", 2)],
    )
