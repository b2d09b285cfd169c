"""The engine's calls, `publish`, and a program's start, each beside the least that it could cost."""

import os
import random
import resource
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from benchmarks.harness import Stopwatch, in_turns, scratch
from benchmarks.publish import prepared, seconds_per_publish
from benchmarks.report import Ratio, Table, ratios
from benchmarks.scripts import CROWD, SPECIFIED, Call, Shape, play
from benchmarks.specified import bare_sql
from newsdb import NewsProvider, NewsSubscriptionEngine

_SUBSCRIBERS, _TOPICS, _CALLS_PER_TURN = 200, 50, 1000
#: Of each hundred calls.
_MIX = {
    "ack_delivery": 55,
    "publish_item": 25,
    "get_pending": 15,
    "register_subscriber": 4,
    "unregister_subscriber": 1,
}
_LARGE_CROWD = Shape(
    "large crowd", 10_000, 500, items_per_publish=10, step_ms=100, max_age_ms=2000, top_rate=5
)
_SMALL_PROGRAM = """
from newsdb import NewsProvider
provider = NewsProvider()
provider.add_subscription(1, 5, 2, ["tech"])
provider.news_received(100, 1000, 7, ["tech"])
assert provider.publish(2000, 5000) == {100: [1]}
"""


def _engine_script(length: int) -> list[Call]:
    """An acknowledgement is of the oldest item in one of the longer queues. A few ids are repeated."""
    chance, names = random.Random("engine"), [f"desk{number}" for number in range(_SUBSCRIBERS)]
    with closing(bare_sql.Engine(":memory:")) as model:

        def call(method: str, name: str, number: int) -> Call:
            topic, urgency = f"topic{chance.randrange(_TOPICS)}", chance.randint(1, 10)
            arguments: tuple[object, ...] = (name,)
            if method == "register_subscriber":
                arguments = name, "*" if chance.random() < 0.02 else topic, urgency
            elif method == "publish_item":
                arguments = (
                    f"N{chance.randrange(number) if chance.random() < 0.03 else number}",
                    topic,
                    urgency,
                )
            elif method == "ack_delivery":
                queues = {each: model.get_pending(each) for each in chance.sample(names, 4)}
                name = max(queues, key=lambda each: len(queues[each]))
                arguments = name, next(iter(queues[name]), "nothing")
            return Call(method, arguments, getattr(model, method)(*arguments))

        script = [call("register_subscriber", name, 0) for name in names]
        for method in chance.choices(list(_MIX), list(_MIX.values()), k=length - len(script)):
            script.append(call(method, chance.choice(names), len(script)))
    return script


def _seconds_by_method(
    script: list[Call], target: Path | str, bare_target: Path | str
) -> list[dict[str, float]]:
    """Play the script on newsdb and on the bare driver, in turns. Reading the clock is not counted."""
    with NewsSubscriptionEngine(target) as ours, closing(bare_sql.Engine(bare_target)) as bare:
        meters: dict[object, dict[str, Stopwatch]] = {
            side: {method: Stopwatch(time.process_time) for method in _MIX} for side in (ours, bare)
        }
        for first in range(0, len(script), _CALLS_PER_TURN):
            for side, its_meters in meters.items():
                play(side, script[first : first + _CALLS_PER_TURN], its_meters)
    idle = {method: Stopwatch(time.process_time) for method in _MIX}
    for call in script:
        with idle[call.method]:
            pass
    return [
        {method: each[method].seconds - idle[method].seconds for method in _MIX} for each in meters.values()
    ]


def engine(quick: bool) -> Iterator[Table]:
    """`NewsSubscriptionEngine`'s calls, against bare sqlite3."""
    script = _engine_script(_CALLS_PER_TURN if quick else 100_000)
    counts, compared = Counter(call.method for call in script), []
    with scratch() as folder:
        ours, bare = _seconds_by_method(script, ":memory:", ":memory:")
        on_file = _seconds_by_method(script, folder / "news.db", folder / "bare.db")
    for method in _MIX:
        each, at_most = counts[method], 12 if method == "register_subscriber" else None
        compared.append(Ratio(f"`{method}`", ours[method] / each, "sqlite3", bare[method] / each, at_most))
    for job, sides, bound in ("Any call, in memory", [ours, bare], 3), ("Any call, on a file", on_file, 2.2):
        seconds, bare_seconds = (sum(side.values()) / len(script) for side in sides)
        compared.append(Ratio(job, seconds, "sqlite3", bare_seconds, bound))
    yield ratios(
        "The engine against bare sqlite3",
        f"Mean processor time over {len(script):,} mixed calls, with {_SUBSCRIBERS} subscribers on {_TOPICS} "
        "topics. The figures for single methods are in memory. Every answer is the same on both sides.",
        compared,
    )


def provider(quick: bool) -> Iterator[Table]:
    """`publish` on a file, against a hand-written query on bare sqlite3."""
    compared, rounds = [], 1 if quick else 7
    for shape in (SPECIFIED,) if quick else (SPECIFIED, CROWD, _LARGE_CROWD):
        with (
            scratch() as folder,
            NewsProvider(folder / "news.db") as ours,
            closing(bare_sql.Provider(folder / "bare.db")) as bare,
        ):
            seconds = seconds_per_publish(
                {"ours": prepared(ours, shape), "bare": prepared(bare, shape)}, rounds
            )
        job = f"{shape.subscribers:,} subscribers"
        compared.append(Ratio(job, seconds["ours"], "sqlite3", seconds["bare"], at_most=1))
    yield ratios(
        "`publish` against bare sqlite3",
        f"The time of a publish on a file, with the window full, from the median of {rounds} turns.",
        compared,
    )


def _processor_seconds_of(program: str) -> float:
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, "-c", program], env=environment, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def first_calls(quick: bool) -> Iterator[Table]:
    """A program that makes three calls of a `NewsProvider`, against importing SQLAlchemy."""
    samples: dict[str, list[float]] = {_SMALL_PROGRAM: [], "import sqlalchemy": []}
    for program in in_turns(list(samples), rounds=1 if quick else 7):
        samples[program].append(_processor_seconds_of(program))
    ours, least = map(min, samples.values())
    yield ratios(
        "A small program",
        "The least processor time of a whole run, which is one with cached bytecode.",
        [Ratio("`NewsProvider()` and three calls", ours, "importing SQLAlchemy", least, at_most=1.8)],
    )
