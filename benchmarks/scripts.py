"""Endless, repeatable series of calls for a `NewsProvider`, each with its right answer."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate, count
from typing import Any, NamedTuple

from benchmarks import in_memory
from benchmarks.harness import Meters, Stopwatch, expect


class Call(NamedTuple):
    method: str
    arguments: tuple[Any, ...]
    answer: Any


def play(target: object, calls: Iterable[Call], meters: Meters) -> None:
    """Make the calls, measure each under the name of its method, and check its answer."""
    for method, arguments, answer in calls:
        function = getattr(target, method)
        with meters[method]:
            actual = function(*arguments)
        expect(f"{type(target).__name__}.{method}{arguments}", actual, answer)


def seconds_to_play(target: object, calls: Iterable[Call]) -> float:
    stopwatch = Stopwatch()
    play(target, calls, defaultdict(lambda: stopwatch))
    return stopwatch.seconds


def _call(model: object, method: str, *arguments: object) -> Call:
    return Call(method, arguments, getattr(model, method)(*arguments))


@dataclass(frozen=True)
class Shape:
    """Traffic for a `NewsProvider`. Topics follow Zipf's law, and items come up to two steps late."""

    name: str
    subscribers: int
    topics: int
    items_per_publish: int
    step_ms: int
    max_age_ms: int
    #: Each subscriber's `max_per_second` is drawn from 1 to this.
    top_rate: int

    @property
    def window(self) -> int:
        """About how many items are within `max_age`."""
        return self.items_per_publish * self.max_age_ms // self.step_ms

    def calls_until(self, publishes: int) -> int:
        """How many calls of the script it takes to reach that many publishes."""
        return self.subscribers + publishes * (self.items_per_publish + 1)

    def script(self) -> Iterator[Call]:
        chance, model, ids = random.Random(self.name), in_memory.Provider(), count()
        names = [f"topic{n}" for n in range(self.topics)]
        weights = list(accumulate(1 / rank for rank in range(1, self.topics + 1)))

        def topics() -> list[str]:
            return sorted(set(chance.choices(names, cum_weights=weights, k=chance.randint(1, 3))))

        for sub_id in range(self.subscribers):
            rule = chance.randrange(70), chance.randint(1, self.top_rate), topics()
            yield _call(model, "add_subscription", sub_id, *rule)
        for now in count(self.step_ms, self.step_ms):
            for _ in range(self.items_per_publish):
                timestamp = now - chance.randrange(2 * self.step_ms)
                yield _call(model, "news_received", next(ids), timestamp, chance.randrange(100), topics())
            yield _call(model, "publish", now, self.max_age_ms)


#: Ten items for each publish and a short `max_age`, as the specification has it.
SPECIFIED = Shape("specified", 50, 20, items_per_publish=10, step_ms=200, max_age_ms=1000, top_rate=3)
CROWD = Shape("crowd", 1000, 50, items_per_publish=10, step_ms=100, max_age_ms=2000, top_rate=5)
SHAPES = (
    SPECIFIED,
    CROWD,
    Shape("long window", 200, 50, items_per_publish=10, step_ms=100, max_age_ms=20_000, top_rate=5),
    Shape("generous limits", 200, 50, items_per_publish=10, step_ms=100, max_age_ms=5000, top_rate=500),
    Shape("sparse topics", 1000, 2000, items_per_publish=5, step_ms=100, max_age_ms=5000, top_rate=5),
)
