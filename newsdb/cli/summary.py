"""A replay's outcome, grouped by time and by score."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from itertools import count
from math import floor

from newsdb.cli.simulation import Story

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
    best: Story | None = None


@dataclass(frozen=True)
class Band:
    """Scores from `low` up to, but not including, `high`. The two are equal for a single score."""

    low: float
    high: float
    items: int
    delivered: int
    median_delay: timedelta | None
    longest_delay: timedelta | None


def timeline(stories: Sequence[Story]) -> list[Period]:
    """Equal periods that cover the stories, which are oldest first."""
    first, last = stories[0].time - _ORIGIN, stories[-1].time - _ORIGIN
    step = next(step for step in _PERIODS if last // step - first // step < _MOST_PERIODS)
    periods = {n: Period(_ORIGIN + n * step) for n in range(first // step, last // step + 1)}
    for story in stories:
        periods[(story.time - _ORIGIN) // step].arrived += 1
        if story.delivered_at:
            period = periods[(story.delivered_at - _ORIGIN) // step]
            period.delivered += 1
            if period.best is None or story.score > period.best.score:
                period.best = story
    return list(periods.values())


def bands(stories: Sequence[Story]) -> list[Band]:
    """Highest first: each score by itself if there are few, or else ranges with round ends."""
    # In binary, 0.3 / 0.1 falls just short of 3, which would put a score in the band below.
    scores = {score: Decimal(str(score)) for score in {story.score for story in stories}}
    few = len(scores) <= _MOST_BANDS
    width = Decimal(0) if few else _round_width(min(scores.values()), max(scores.values()))
    groups: defaultdict[Decimal, list[Story]] = defaultdict(list)
    for story in stories:
        score = scores[story.score]
        groups[score if few else width * floor(score / width)].append(story)
    return [_band(low, low + width, groups[low]) for low in sorted(groups, reverse=True)]


def _round_width(low: Decimal, high: Decimal) -> Decimal:
    widths = (
        Decimal(digit).scaleb(power) for power in count((high - low).adjusted() - 1) for digit in (1, 2, 5)
    )
    return next(width for width in widths if floor(high / width) - floor(low / width) < _MOST_BANDS)


def _band(low: Decimal, high: Decimal, stories: list[Story]) -> Band:
    delays = [story.delay for story in stories if story.delay is not None]
    median = sorted(delays)[len(delays) // 2] if delays else None
    return Band(float(low), float(high), len(stories), len(delays), median, max(delays, default=None))
