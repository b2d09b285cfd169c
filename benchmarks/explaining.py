"""What `status`, `missed` and `reach` cost as lists and crowds grow."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, nullcontext
from functools import partial
from typing import Any

from benchmarks.harness import Meter, Meters, expect, median_seconds, median_seconds_by_step
from benchmarks.report import Table, growth
from newsdb import Item, NewsDB

_ITEMS = 2000


def _timed(call: Callable[[], object], meter: Meter) -> None:
    with meter:
        call()


def _long_lists(stack: ExitStack) -> Table:
    rows = {}
    for option in "mute", "exclude":
        handles = [stack.enter_context(NewsDB(":memory:")) for _ in range(2)]
        for db, size in zip(handles, (10, 1000), strict=True):
            lists: dict[str, Any] = {option: [f"word{n}" for n in range(size)]}
            db.subscribe("phone", ["*"], limit="5/h", **lists)
            db.add_many(
                Item(str(n), ["port"], n % 100, data={"title": f"A calm day at quay {n}"})
                for n in range(_ITEMS)
            )
            expect("candidates", db.status("phone")[0].waiting, _ITEMS)
        for call in "status", "missed":
            turns = {n: partial(_timed, partial(getattr(db, call), "phone")) for n, db in enumerate(handles)}
            rows[f"`{call}` under `{option}`"] = list(median_seconds(turns, rounds=5).values())
    note = f"One subscriber with {_ITEMS:,} candidates."
    return growth("Long lists", note, ("10 entries", "1,000 entries"), rows, bound=10)


def _crowd(stack: ExitStack, size: int) -> NewsDB:
    db = stack.enter_context(NewsDB(":memory:"))
    db.subscribe_many({str(n): {"topics": ["news"], "limit": "5/d"} for n in range(size)})
    return db


def _broadcast(db: NewsDB, size: int, meters: Meters) -> None:
    id = str(len(db.items()))
    db.add(id, ["news"])
    with meters["waiting"]:
        expect("the reach before", db.reach(id), {"not_received": size})
    with meters["broadcast"]:
        while batch := db.receive(n=500):
            db.ack_many(batch)
    with meters["delivered"]:
        expect("the reach after", db.reach(id), {"delivered": size})


def run(quick: bool) -> Iterator[Table]:
    """Inspection with long lists of mutes and exclusions, and with a crowd."""
    size = 2000 if quick else 20_000
    with ExitStack() as stack:
        yield _long_lists(stack)
        few, many = _crowd(stack, 1000), _crowd(stack, size)
        [steps] = median_seconds_by_step({size: partial(_broadcast, many, size)}, rounds=3).values()
        rows = {
            f"`reach` of an item that is {name}": [steps["broadcast"], steps[name]]
            for name in ("waiting", "delivered")
        }
        yield growth("Reach", f"{size:,} ranked subscribers.", ("The broadcast", "`reach`"), rows, bound=1)
        for _ in range(3):
            _broadcast(few, 1000, dict.fromkeys(steps, nullcontext()))
        turns = {n: partial(_timed, partial(db.status, "7")) for n, db in enumerate((few, many))}
        yield growth(
            "The status of one",
            "One subscriber among many.",
            ("1,000 subscribers", f"{size:,} subscribers"),
            {"`status`": list(median_seconds(turns, rounds=25).values())},
            bound=2,
        )
