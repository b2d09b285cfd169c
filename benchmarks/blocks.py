"""What a call costs on PostgreSQL inside `transaction()`, beside the same call in a commit of its own."""

from collections.abc import Iterator
from contextlib import nullcontext
from functools import partial

from benchmarks.harness import Meters, expect, median_seconds_by_step
from benchmarks.postgresql import new_database, server
from benchmarks.report import Table, Target
from newsdb import NewsDB


def run(quick: bool) -> Iterator[Table]:
    """Calls inside transaction() on PostgreSQL, beside the same calls outside."""
    with server() as url:
        for calls, rounds in [(20, 1)] if quick else [(50, 9), (1000, 1)]:
            yield _compare(url, calls, rounds)


def _compare(url: str, calls: int, rounds: int) -> Table:
    turns = {inside: partial(_turn, url, calls, inside) for inside in (False, True)}
    seconds = median_seconds_by_step(turns, rounds)
    outside, inside = seconds[False], seconds[True]
    return Table(
        f"PostgreSQL: {calls} calls inside `transaction()`",
        f"In one block for each kind, or each in its own commit. The median of {rounds} rounds.",
        ("Call", "Outside (ms)", "Inside (ms)"),
        [(call, outside[call] / calls * 1000, inside[call] / calls * 1000) for call in outside],
        [
            Target(f"{calls} of {call}: inside ÷ outside", inside[call] / outside[call], "at most", 1)
            for call in outside
        ],
    )


def _turn(url: str, calls: int, inside: bool, meters: Meters) -> None:
    ids = [str(n) for n in range(calls)]
    with NewsDB(new_database(url)) as db:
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
