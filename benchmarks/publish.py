"""`NewsProvider.publish`, against the same rule in plain Python."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from functools import partial
from itertools import islice

from benchmarks import in_memory
from benchmarks.harness import Meters, median_seconds_by_step, scratch
from benchmarks.report import Table
from benchmarks.scripts import SHAPES, Call, Shape, play, seconds_to_play
from newsdb import NewsProvider

_PUBLISHES_PER_TURN = 10


def _turn(provider: object, script: Iterator[Call], calls: int, meters: Meters) -> None:
    play(provider, islice(script, calls), meters)


def prepared(provider: object, shape: Shape, publishes: int = 0) -> Callable[[Meters], None]:
    """Play that many publishes, or enough to fill the window, and return a turn that plays ten more."""
    script, publishes = shape.script(), max(publishes, shape.max_age_ms // shape.step_ms)
    seconds_to_play(provider, islice(script, shape.calls_until(publishes)))
    return partial(_turn, provider, script, _PUBLISHES_PER_TURN * (shape.items_per_publish + 1))


def seconds_per_publish(turns: Mapping[str, Callable[[Meters], None]], rounds: int) -> dict[str, float]:
    seconds = median_seconds_by_step(turns, rounds)
    return {side: steps["publish"] / _PUBLISHES_PER_TURN for side, steps in seconds.items()}


def run(quick: bool) -> Iterator[Table]:
    """`publish` on five shapes of traffic, against a plain in-memory implementation."""
    rows, rounds = [], 1 if quick else 7
    for shape in SHAPES[:1] if quick else SHAPES:
        with scratch() as folder, ExitStack() as stack:
            providers = {
                "python": in_memory.Provider(),
                "memory": stack.enter_context(NewsProvider()),
                "file": stack.enter_context(NewsProvider(folder / "news.db")),
            }
            turns = {side: prepared(provider, shape) for side, provider in providers.items()}
            python, memory, file = (1000 * each for each in seconds_per_publish(turns, rounds).values())
        rows.append((shape.name, shape.subscribers, shape.window, python, memory, file, file / python))
    yield Table(
        "`publish` against memory",
        f"Milliseconds for a publish, from the median of {rounds} turns of {_PUBLISHES_PER_TURN}, with the "
        "window full. The plain implementation keeps items by time and subscriptions by topic, and stores "
        "nothing. Every answer is the same on all three.",
        ("Shape", "Subscribers", "Window", "Plain Python", "`:memory:`", "File, `full`", "File ÷ Python"),
        rows,
    )
