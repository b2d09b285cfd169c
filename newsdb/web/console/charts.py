"""Where things go on a chart. Places are percentages from the top left, so a chart fits any width."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from decimal import Decimal
from itertools import count
from math import ceil, floor
from typing import NamedTuple

from newsdb import Item, Step
from newsdb.values import times
from newsdb.values.checks import refusal
from newsdb.values.model import Score

#: The periods that a chart can show.
PERIODS = {"1h": "1 hour", "1d": "24 hours", "3d": "3 days", "7d": "7 days", "30d": "30 days"}
_STEPS_PER_COLUMN = 2


def length_of(period: str) -> timedelta:
    if period not in PERIODS:
        raise refusal("the period", f"one of {', '.join(PERIODS)}", period)
    return times.to_timedelta(times.duration_ms("the period", period))


class Line(NamedTuple):
    y: float
    label: str


class Scale:
    """A vertical axis that covers some values, and begins and ends at round ones.

    It works in decimals, in which the distance between two floats cannot overflow.
    """

    def __init__(self, values: Iterable[Score], most_steps: int, least_step: int = 0) -> None:
        exact = [Decimal(str(value)) for value in values] or [Decimal(0)]
        low, high = min(exact), max(exact)
        if low == high:
            low, high = (low - 1 if low else low), high + 1
        powers = count((high - low).adjusted() - 1)
        steps = (Decimal(digit).scaleb(power) for power in powers for digit in (1, 2, 5))
        step = next(s for s in steps if s >= least_step and ceil(high / s) - floor(low / s) <= most_steps)
        self._ticks = [n * step for n in range(floor(low / step), ceil(high / step) + 1)]

    def y(self, value: Score | Decimal) -> float:
        low, high = self._ticks[0], self._ticks[-1]
        return round(float(100 * (high - Decimal(value)) / (high - low)), 2)

    @property
    def grid(self) -> list[Line]:
        return [Line(self.y(tick), _short(tick)) for tick in self._ticks]


def _short(number: Decimal) -> str:
    for size, suffix in (10**6, "M"), (10**3, "k"):
        if size <= abs(number) < 1000 * size:
            return f"{float(number / size):.4g}{suffix}"
    return f"{float(number):.5g}"


@dataclass(frozen=True)
class Chart:
    start: datetime
    end: datetime
    grid: list[Line]


class Block(NamedTuple):
    """One count in one column."""

    x: float
    y: float
    width: float
    height: float
    event: str
    n: int
    time: datetime


@dataclass(frozen=True)
class Columns(Chart):
    blocks: list[Block]


def columns(series: Sequence[Step], events: Sequence[str], length: timedelta) -> Columns:
    """The counts of some events over time, stacked in the order given."""
    groups = [series[at : at + _STEPS_PER_COLUMN] for at in range(0, len(series), _STEPS_PER_COLUMN)]
    counts = [{event: sum(getattr(step, event) for step in group) for event in events} for group in groups]
    scale = Scale([0, *(sum(each.values()) for each in counts)], most_steps=3, least_step=1)
    width, blocks = 100 / len(groups), []
    for place, (group, stack) in enumerate(zip(groups, counts, strict=True)):
        base = 100.0
        for event, n in stack.items():
            if n:
                height = max(100 - scale.y(n), 1.5)  # One failure among thousands must still be seen.
                base -= height
                box = (round(each, 2) for each in ((place + 0.12) * width, base, 0.76 * width, height))
                blocks.append(Block._make((*box, event, n, group[0].time)))
    start = series[0].time  # That of a `NewsProvider` may be at the very end of the calendar.
    return Columns(start, start + min(length, times.to_datetime(times.LATEST_MS) - start), scale.grid, blocks)


class Point(NamedTuple):
    item: Item
    time: datetime
    value: Score
    #: One of `MARKS`.
    mark: str


#: The marks, in the order in which they are drawn, and what the legend calls them.
MARKS = {
    "filtered": "Filtered out",
    "missed": "Not sent",
    "waiting": "May still go",
    "lost": "Failed",
    "sent": "Sent",
}


class Dot(NamedTuple):
    x: float
    y: float
    point: Point


@dataclass(frozen=True)
class Dots(Chart):
    dots: list[Dot]
    #: By their kind.
    lines: dict[str, Line]

    @property
    def legend(self) -> dict[str, str]:
        used = {dot.point.mark for dot in self.dots}
        return {mark: MARKS[mark] for mark in reversed(MARKS) if mark in used}


def dots(
    points: Sequence[Point], levels: Mapping[str, tuple[Score, str]], start: datetime, end: datetime
) -> Dots:
    """Items by time and worth. Each of the `levels` is a line across them, and its label."""
    values = [*(point.value for point in points), *(value for value, _ in levels.values())]
    scale, length, order = Scale(values, most_steps=6), max(end - start, timedelta(seconds=1)), list(MARKS)
    placed = [
        Dot(round(100 * ((point.time - start) / length), 2), scale.y(point.value), point)
        for point in sorted(points, key=lambda point: order.index(point.mark))
    ]
    lines = {kind: Line(scale.y(value), label) for kind, (value, label) in levels.items()}
    return Dots(start, end, scale.grid, placed, lines)
