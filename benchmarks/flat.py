"""A call to either specified class costs the same however much is stored.

The files use `durability="process"`: the fixed cost of a sync would hide growth.
"""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from itertools import count, islice

from benchmarks.harness import Meter, Remote, expect, in_turns, median_seconds, peak_megabytes, scratch
from benchmarks.report import Table, Target, growth
from benchmarks.scripts import SPECIFIED, Call, engine_script, seconds_to_play
from newsdb import NewsProvider, NewsSubscriptionEngine

_MOST_GROWTH = 1.3
_MOST_MEGABYTES = 150
_ROUNDS = 50


@dataclass(frozen=True)
class _Run:
    kind: type[NewsProvider | NewsSubscriptionEngine]
    script: Callable[[], Iterator[Call]]
    calls: int


def _runs(quick: bool) -> list[_Run]:
    """The sizes that the specifications name: 50,000 items with 5,000 publishes, and 100,000 calls."""
    fraction = 50 if quick else 1
    return [
        _Run(NewsProvider, SPECIFIED.script, 55_000 // fraction),
        _Run(NewsSubscriptionEngine, engine_script, 100_000 // fraction),
    ]


class _Player:
    """Plays a script on a new file, in a process that holds nothing else."""

    def __init__(self, run: _Run, stack: ExitStack) -> None:
        path = stack.enter_context(scratch()) / "news.db"
        self.process = stack.enter_context(Remote(partial(run.kind, path, durability="process")))
        self._script = run.script()

    def advance(self, calls: int) -> float:
        return self.process.call(seconds_to_play, list(islice(self._script, calls)))


def _seconds_per_call(calls: dict[_Player, int]) -> list[float]:
    """Each player's mean over its next calls. A median would leave out checkpoints."""
    seconds = dict.fromkeys(calls, 0.0)
    for player in in_turns(list(calls), _ROUNDS):
        share = calls[player] // _ROUNDS
        seconds[player] += player.advance(share) / share / _ROUNDS
    return list(seconds.values())


def _peak(_: object) -> float:
    return peak_megabytes()


def at_scale(quick: bool) -> Iterator[Table]:
    """The last tenth of a run at the specifications' scale, against the second tenth."""
    seconds = {}
    for run in _runs(quick):
        with ExitStack() as stack:
            early, late, tenth = _Player(run, stack), _Player(run, stack), run.calls // 10
            early.advance(tenth)
            late.advance(9 * tenth)
            label = f"`{run.kind.__name__}`, {run.calls:,} calls"
            seconds[label] = _seconds_per_call({early: tenth, late: tenth})
    yield growth(
        "Flat cost",
        "The mean call, with every answer checked. Two files play the same script, so that the second tenth "
        "on one alternates with the last tenth on the other. The provider gets ten items for each publish.",
        ("second tenth", "last tenth"),
        seconds,
        _MOST_GROWTH,
    )


def tenfold(quick: bool) -> Iterator[Table]:
    """Ten times the specifications' scale: cost for each call, and peak memory."""
    rows, targets = [], []
    for run in _runs(quick):
        with ExitStack() as stack:
            small, large = _Player(run, stack), _Player(run, stack)
            before, after = _seconds_per_call({small: run.calls, large: 10 * run.calls})
            peaks = small.process.call(_peak), large.process.call(_peak)
        name = f"`{run.kind.__name__}`"
        rows += [(name, run.calls, before * 1e6, peaks[0]), (name, 10 * run.calls, after * 1e6, peaks[1])]
        targets += [
            Target(f"{name}: cost at ten times the size ÷ at one", after / before, "at most", _MOST_GROWTH),
            Target(f"{name}: peak MB at ten times the size", peaks[1], "at most", _MOST_MEGABYTES),
        ]
    yield Table(
        "Ten times the size",
        "Each run has a file and a process of its own, and the two advance in turns. Every answer is "
        "checked. Memory includes the interpreter and a fiftieth of the script.",
        ("Class", "Calls", "Mean call (µs)", "Peak memory (MB)"),
        rows,
        targets,
    )


def bystanders(quick: bool) -> Iterator[Table]:
    """`publish_item` with few and with many subscribers that do not match."""
    sizes, calls, ids = (10, 500 if quick else 10_000), 200, count()

    def publish(engine: NewsSubscriptionEngine, meter: Meter) -> None:
        with meter:
            answers = [engine.publish_item(f"news{id}", "oil", 5) for id in islice(ids, calls)]
        expect("who was matched", answers, [["reader"]] * calls)

    seconds = {}
    for reason, topic, min_urgency in (
        ("on other topics", "topic{}", 1),
        ("on its topic, wanting more urgency", "oil", 9),
        ("on `*`, wanting more urgency", "*", 9),
    ):
        with scratch() as folder, ExitStack() as stack:
            turns = {}
            for size in sizes:
                engine = NewsSubscriptionEngine(folder / f"{size}.db", durability="process")
                stack.enter_context(engine).register_subscriber("reader", "oil", 1)
                with engine.transaction():
                    for n in range(size):
                        engine.register_subscriber(f"bystander{n}", topic.format(n), min_urgency)
                turns[size] = partial(publish, engine)
            medians = median_seconds(turns, 3 if quick else 15)
        seconds[f"`publish_item`, others {reason}"] = [each / calls for each in medians.values()]
    yield growth(
        "Subscribers that do not match",
        "Each item matches one subscriber.",
        (f"{sizes[0]:,} others", f"{sizes[1]:,} others"),
        seconds,
        _MOST_GROWTH,
    )
