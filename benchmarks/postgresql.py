"""PostgreSQL beside SQLite, on a throwaway server with default settings on this machine."""

from collections.abc import Iterator
from contextlib import nullcontext
from functools import partial
from pathlib import Path

from benchmarks import databases, publish
from benchmarks.databases import Database
from benchmarks.harness import Meters, expect, median_seconds_by_step
from benchmarks.peers import Newsdb
from benchmarks.report import Ratio, Table, Target, ratios
from benchmarks.scripts import CROWD, SPECIFIED
from benchmarks.work import fan_out_work
from newsdb import NewsProvider


def beside_sqlite(quick: bool) -> Iterator[Table]:
    """The fan-out and `publish` on PostgreSQL, beside SQLite."""
    shape, rounds = (SPECIFIED, 1) if quick else (CROWD, 3)
    with databases.sqlite() as file, databases.postgresql() as server:

        class OnPostgresql(Newsdb):
            name = server.name

            def location(self, folder: Path) -> str:
                return str(server.new_place().target)

        rates = fan_out_work(quick).rates([Newsdb, OnPostgresql], "full", rounds)
        turns = {
            each.name: publish.prepared(
                each.resources.enter_context(NewsProvider(each.new_place().target)), shape
            )
            for each in (file, server)
        }
        seconds = publish.seconds_per_publish(turns, 5 * rounds)
    yield Table(
        "PostgreSQL beside SQLite",
        "Default settings, over loopback TCP. The fan-out is the one that the peers run. The publish has "
        f"{shape.subscribers:,} subscribers and about {shape.window} items in the window.",
        ("Database", "Fan-out (deliveries a second)", "`publish` (ms)"),
        [(name, rate, 1000 * seconds[name]) for name, rate in zip(seconds, rates.values(), strict=True)],
        [Target("`publish`: PostgreSQL ÷ SQLite", seconds[server.name] / seconds[file.name], "at most", 3)],
    )


def _call_each(server: Database, calls: int, inside: bool, meters: Meters) -> None:
    (db, _), ids = server.open(), [str(n) for n in range(calls)]
    db.subscribe("desk", ["news"])
    block = db.transaction if inside else nullcontext
    with meters["`subscribe`"], block():
        for id in ids:
            db.subscribe(id, ["sport"], limit="5/h")
    with meters["`add`"], block():
        for id in ids:
            db.add(id, ["news"])
    with meters["`receive` and `ack`"], block():
        acknowledged = [db.receive("desk", n=1)[0].ack() for _ in ids]
    expect("the acknowledgements", acknowledged, [True] * calls)


def blocks(quick: bool) -> Iterator[Table]:
    """Calls inside `transaction()` on PostgreSQL, beside the same calls outside."""
    rows = []
    with databases.postgresql() as server:
        for calls, rounds in [(5, 1)] if quick else [(50, 5), (1000, 1)]:
            turns = {inside: partial(_call_each, server, calls, inside) for inside in (True, False)}
            inside, outside = median_seconds_by_step(turns, rounds).values()
            rows += [
                Ratio(f"{calls:,} of {call}", inside[call], "a commit each", outside[call], 1)
                for call in inside
            ]
    yield ratios(
        "Calls inside `transaction()` on PostgreSQL", "Elapsed time, in one block for each kind.", rows
    )
