"""A replay's outcome, grouped by time and by score."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from itertools import count
from math import floor

from newsdb.cli.simulation import Arrival

_MOST_PERIODS = 16
_MOST_BANDS = 10
_PERIODS = [
    *(timedelta(minutes=minutes) for minutes in (1, 5, 15, 30, 60, 120, 180, 360, 720)),
    *(timedelta(days=days) for days in (1, 2, 4, 7, 14, 30, 90, 365, 3650, 36_500, 365_000)),
]
_ORIGIN = datetime.min.replace(tzinfo=UTC)  # a Monday at midnight


@dataclass
class Period:
    start: datetime
    arrived: int = 0
    delivered: int = 0
    best: Arrival | None = None


@dataclass(frozen=True)
class Band:
    """Scores from `low` up to, but not including, `high`. The two are equal for a single score."""

    low: float
    high: float
    items: int
    delivered: int
    median_delay: timedelta | None
    longest_delay: timedelta | None


def timeline(arrivals: Sequence[Arrival]) -> list[Period]:
    """Equal periods that cover the arrivals, which are oldest first, and their deliveries."""
    first = arrivals[0].time - _ORIGIN
    last = max(arrival.delivered_at or arrival.time for arrival in arrivals) - _ORIGIN
    step = next(step for step in _PERIODS if last // step - first // step < _MOST_PERIODS)
    periods = {n: Period(_ORIGIN + n * step) for n in range(first // step, last // step + 1)}
    for arrival in arrivals:
        periods[(arrival.time - _ORIGIN) // step].arrived += 1
        if arrival.delivered_at:
            period = periods[(arrival.delivered_at - _ORIGIN) // step]
            period.delivered += 1
            if period.best is None or arrival.score > period.best.score:
                period.best = arrival
    return list(periods.values())


def bands(arrivals: Sequence[Arrival]) -> list[Band]:
    """Highest first: each score by itself if there are few, or else ranges with round ends."""
    # In binary, 0.3 / 0.1 falls just short of 3, which would put a score in the band below.
    scores = {score: Decimal(str(score)) for score in {arrival.score for arrival in arrivals}}
    few = len(scores) <= _MOST_BANDS
    width = Decimal(0) if few else _round_width(min(scores.values()), max(scores.values()))
    groups: defaultdict[Decimal, list[Arrival]] = defaultdict(list)
    for arrival in arrivals:
        score = scores[arrival.score]
        groups[score if few else width * floor(score / width)].append(arrival)
    return [_band(low, low + width, groups[low]) for low in sorted(groups, reverse=True)]


def _round_width(low: Decimal, high: Decimal) -> Decimal:
    widths = (
        Decimal(digit).scaleb(power) for power in count((high - low).adjusted() - 1) for digit in (1, 2, 5)
    )
    return next(width for width in widths if floor(high / width) - floor(low / width) < _MOST_BANDS)


def _band(low: Decimal, high: Decimal, arrivals: list[Arrival]) -> Band:
    delays = [arrival.delay for arrival in arrivals if arrival.delay is not None]
    median = sorted(delays)[len(delays) // 2] if delays else None
    return Band(float(low), float(high), len(arrivals), len(delays), median, max(delays, default=None))
