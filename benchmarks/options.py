"""What the filters and quotas of a rule cost a `receive`."""

import random
from collections.abc import Iterator
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import count
from typing import Any

from benchmarks.harness import Meter, expect, median_seconds, scratch
from benchmarks.report import Table, Target
from newsdb import Item, NewsDB

_EVERY_OPTION: dict[str, Any] = {
    "require": ["lang/en"],
    "exclude": ["markets/crypto/*"],
    "mute": ["bitcoin", "price of gold"],
    "distinct": True,
    "per_source": 2,
    "quiet": "23:00-07:00 Europe/Paris",
    "notices": True,
}
_RULES: dict[str, dict[str, Any]] = {"plain": {}, "every option": _EVERY_OPTION}
#: What nine items in ten have in common. Those also score above all the others.
_SHAPES: dict[str, dict[str, str]] = {
    "Evenly spread": {},
    "One source holds 90%": {"source": "wire"},
}
_LIMIT, _ARRIVALS, _CALLS = 5, 10, 20


class _Reader:
    """A subscriber that receives once a minute, in a database of its own where the same news arrives."""

    def __init__(self, shared: dict[str, str]) -> None:
        self.now = datetime(2030, 1, 1, 7, tzinfo=UTC)
        self._shared, self._numbers, self._chance = shared, count(), random.Random(0)

    def news(self, how_many: int) -> Iterator[Item]:
        for _ in range(how_many):
            n, chance = next(self._numbers), self._chance
            labels = {"source": f"paper{chance.randrange(200)}", "story": f"story{n // 2}"}
            crowding = self._shared if n % 10 else {}
            score = chance.randrange(1000) + 1000 * len(crowding)
            data = {"title": f"Markets move on report {n}"}
            fields: dict[str, Any] = labels | crowding
            yield Item(f"item{n}", ["markets/fx", "lang/en"], score, data=data, **fields)

    def turn(self, db: NewsDB, meter: Meter) -> None:
        for _ in range(_CALLS):
            self.now += timedelta(minutes=1)
            db.add_many(self.news(_ARRIVALS))
            with meter:
                deliveries = db.receive("phone")
            expect("deliveries", db.ack("phone", [delivery.item.id for delivery in deliveries]), _LIMIT)


def _seconds(shared: dict[str, str], window: int, rounds: int) -> dict[str, float]:
    with scratch() as folder, ExitStack() as stack:
        turns = {}
        for name, options in _RULES.items():
            reader = _Reader(shared)
            clock = partial(getattr, reader, "now")
            db = stack.enter_context(NewsDB(folder / f"{name}.db", durability="process", clock=clock))
            db.subscribe("phone", ["markets/*"], limit=f"{_LIMIT}/m", **options)
            db.add_stream(reader.news(window))
            turns[name] = partial(reader.turn, db)
        return {name: each / _CALLS for name, each in median_seconds(turns, rounds).items()}


def run(quick: bool) -> Iterator[Table]:
    """A `receive` under every option of the rule, against a plain one."""
    window = 500 if quick else 30_000
    costs = {
        shape: list(_seconds(shared, window, 1 if quick else 15).values())
        for shape, shared in _SHAPES.items()
    }
    yield Table(
        "Every option at once",
        f"A ranked `receive` of {_LIMIT} items, after {_ARRIVALS} have joined a window of {window:,}. "
        "The median leaves out the first call.",
        ("The window", *(f"{name} (µs)" for name in _RULES)),
        [(shape, plain * 1e6, choosy * 1e6) for shape, (plain, choosy) in costs.items()],
        [
            Target(f"{shape}: every option ÷ plain", choosy / plain, "at most", 2)
            for shape, (plain, choosy) in costs.items()
        ],
    )
