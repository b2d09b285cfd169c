"""How well a replayed rule did: on the best items that its limit had room for, by time, and by score."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from itertools import count
from math import floor

from newsdb import NewsDB, Rule
from newsdb.replay.past import Arrival
from newsdb.values import times
from newsdb.values.phrases import limits_of
from newsdb.values.rules import WEIGHTS

PROMPT = timedelta(minutes=10)
#: With the weights, these options say which items a reader wants. The rest say how many may go, and when.
_TASTE = ("topics", "require", "exclude", "exclude_sources", "mute", "keywords", "distinct")
_MS = timedelta(milliseconds=1)

_MOST_PERIODS = 16
_MOST_BANDS = 10
_PERIODS = [
    *(timedelta(minutes=minutes) for minutes in (1, 5, 15, 30, 60, 120, 180, 360, 720)),
    *(timedelta(days=days) for days in (1, 2, 4, 7, 14, 30, 90, 365, 3650, 36_500, 365_000)),
]
_ORIGIN = datetime.min.replace(tzinfo=UTC)  # a Monday at midnight


@dataclass(frozen=True)
class Best:
    """How many of the best items there were, how many were delivered, and how many within ten minutes."""

    items: int
    delivered: int
    prompt: int
    #: Of those that were delivered.
    median_delay: timedelta | None


def best_of(arrivals: Sequence[Arrival], rule: Rule) -> Best | None:
    """Score the rule on the items that it would choose if it knew all the arrivals, which are oldest first.

    Returns None if the rule has no limit, or wants none of them.
    """
    if not (limits := limits_of(rule)):
        return None
    span_ms = (arrivals[-1].time - arrivals[0].time) // _MS
    room = min(
        n * (span_ms // window_ms + 1)
        for n, window_ms in (times.rate_limit("limit", each) for each in limits)
    )
    delays = _delays(arrivals, by_story=bool(rule["distinct"]))
    # Items of equal rank are equally good choices, so the rule gets credit for those that it sent soonest.
    soonest_first = sorted(arrivals, key=lambda arrival: delays.get(arrival.id, timedelta.max))
    if not (best := _chosen(soonest_first, rule, min(room, len(arrivals)))):
        return None
    waits = sorted(delays[id] for id in best if id in delays)
    median = waits[len(waits) // 2] if waits else None
    return Best(len(best), len(waits), sum(wait <= PROMPT for wait in waits), median)


def _delays(arrivals: Sequence[Arrival], *, by_story: bool) -> dict[str, timedelta]:
    """How long after each item the reader had it, or another of its story. Those never had are left out."""
    told: dict[str, datetime] = {}
    for each in arrivals:
        if by_story and each.story and each.delivered_at:
            told[each.story] = min(each.delivered_at, told.get(each.story, each.delivered_at))
    had = ((each, each.delivered_at or told.get(each.story or "")) for each in arrivals)
    return {each.id: max(at - each.time, timedelta(0)) for each, at in had if at}


def _chosen(arrivals: Sequence[Arrival], rule: Rule, room: int) -> list[str]:
    """The ids that the engine picks when it sees all the items at once. Of equals it takes the first."""
    now = arrivals[0].time
    taste = {name: value for name, value in rule.items() if name in _TASTE or name in WEIGHTS}
    with NewsDB(":memory:", clock=lambda: now) as db:
        db.add_many(replace(each, time=now - place * _MS).item() for place, each in enumerate(arrivals))
        db.subscribe_many({"judge": taste | {"limit": f"{room}/d"}})
        chosen: list[str] = []
        while deliveries := db.receive("judge", n=room):
            chosen += [delivery.item.id for delivery in deliveries]
        return chosen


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
