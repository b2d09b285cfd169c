"""What every benchmark needs: a stopwatch, alternating turns, scratch space and other processes."""

import multiprocessing
import statistics
import sys
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, Self, TypeVar

from benchmarks.report import UnavailableError

Side = TypeVar("Side", bound=Hashable)

#: Surrounds the part of a turn that is measured, leaving out its preparation and its checks.
Meter = AbstractContextManager[None]
#: A meter for any name of a step.
Meters = Mapping[str, Meter]


class WrongWorkError(Exception):
    """A side did not do the work, so its figure would mean nothing."""


def expect(what: str, actual: object, expected: object) -> None:
    if actual != expected:
        raise WrongWorkError(f"{what}: expected {expected!r:.200}, got {actual!r:.200}")


class Stopwatch:
    """Adds up the time spent inside its `with` blocks."""

    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self.seconds, self._clock = 0.0, clock

    def __enter__(self) -> None:
        self._start = self._clock()

    def __exit__(self, *_: object) -> None:
        self.seconds += self._clock() - self._start


class Clock:
    """A clock for a handle, which moves only when `now` is set. It starts at a midnight in UTC."""

    now = datetime(2030, 1, 7, tzinfo=UTC)

    def __call__(self) -> datetime:
        return self.now


def in_turns(sides: Sequence[Side], rounds: int) -> Iterator[Side]:
    """Every side once a round, with a different one going first each time."""
    for round_ in range(rounds):
        first = round_ % len(sides)
        yield from (*sides[first:], *sides[:first])


def median_seconds_by_step(
    turns: Mapping[Side, Callable[[Meters], object]], rounds: int
) -> dict[Side, dict[str, float]]:
    """For each side, the median over its turns of each step that it measures."""
    samples: dict[Side, list[dict[str, Stopwatch]]] = {side: [] for side in turns}
    for side in in_turns(list(turns), rounds):
        samples[side].append(defaultdict(Stopwatch))
        turns[side](samples[side][-1])
    return {
        side: {step: statistics.median(turn[step].seconds for turn in taken) for step in taken[0]}
        for side, taken in samples.items()
    }


def median_seconds(turns: Mapping[Side, Callable[[Meter], object]], rounds: int) -> dict[Side, float]:
    """For each side, the median of its turns."""
    one_step = {side: lambda meters, turn=turn: turn(meters["all"]) for side, turn in turns.items()}
    return {side: steps["all"] for side, steps in median_seconds_by_step(one_step, rounds).items()}


@contextmanager
def scratch() -> Iterator[Path]:
    """A temporary folder. TMPDIR chooses the disk."""
    with tempfile.TemporaryDirectory(prefix="newsdb-bench-") as folder:
        yield Path(folder)


def process_seconds(pid: int) -> float:
    """The processor time that another process's main thread has used."""
    if sys.platform != "linux":
        raise UnavailableError("reading a server's processor time needs Linux")
    nanoseconds, *_ = Path(f"/proc/{pid}/schedstat").read_text().split()
    return int(nanoseconds) / 1e9


class LoopbackServer(ThreadingHTTPServer):
    """A web server on a free port. It serves from the moment that it is made."""

    request_queue_size = 128

    def __init__(self, handler: type[BaseHTTPRequestHandler]) -> None:
        super().__init__(("127.0.0.1", 0), handler)
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def port(self) -> int:
        return self.server_port


class Remote:
    """Holds `make(*arguments)` in a fresh process, and runs functions on it there."""

    def __init__(self, make: Callable[..., object], *arguments: object) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end, make, arguments), daemon=True)
        self._process.start()
        far_end.close()
        self.result()

    def start(self, function: Callable[..., object], *arguments: object) -> None:
        """Begin `function(held, *arguments)` without waiting for it."""
        self._pipe.send((function, arguments))

    def result(self) -> Any:
        """What the function returned. If it raised, the process prints why and this raises `EOFError`."""
        return self._pipe.recv()

    def call(self, function: Callable[..., object], *arguments: object) -> Any:
        self.start(function, *arguments)
        return self.result()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()


def _serve(pipe: Connection, make: Callable[..., object], arguments: tuple[object, ...]) -> None:
    held = make(*arguments)
    pipe.send(None)
    while True:
        function, arguments = pipe.recv()
        pipe.send(function(held, *arguments))
