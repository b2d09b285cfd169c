"""The fraction that an entry's score gains for being rare, popular or widely told.

The whole part of a score stays the user's. An item's data records its signal, and with it the score that the
feed's settings gave. A score that is not those two together was set by somebody, and is left alone.
"""

import math
import sys
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal

from newsdb import Item
from newsdb.feeds.counts import count_of
from newsdb.feeds.rates import Rates, rate_phrase
from newsdb.values.model import Score

#: The key in an item's data.
KEY = "signal"
Name = Literal["rarity", "popularity", "sources"]


@dataclass(frozen=True)
class Signal:
    """Why an entry's score is above the one that its feed's settings give it."""

    name: Name
    #: From 0 to 0.99.
    fraction: float
    #: The score from the feed's `score` and `boosts`.
    base: Score
    #: Its points, comments or views, or 0; and how many entries a day its feed gives with at least as many.
    count: int
    per_day: float
    #: How many sources told its story when it arrived.
    sources: int

    @property
    def score(self) -> Score:
        """At least the base, and under the next whole number."""
        ceiling = math.floor(self.base) + 1
        score = round(self.base + self.fraction * (ceiling - self.base), 10)
        # A float may be too coarse to lie between two large numbers.
        return score if self.base < score < ceiling else self.base

    def __str__(self) -> str:
        if not self.fraction:
            return f"{self.score:.10g}, with nothing added by signals"
        often = rate_phrase(self.per_day)
        reasons = {
            "rarity": f"its feed gives {often}",
            "popularity": f"it has a count of {self.count:,}, and its feed gives {often} with as much",
            "sources": f"{self.sources} sources tell its story",
        }
        parts = f"{self.base:.10g} plus {self.score - self.base:.2g} for {self.name}"
        return f"{self.score:.10g}, which is {parts}: {reasons[self.name]}"


def signal_of(item: Item) -> Signal | None:
    """The signal that is part of an item's score. None if it has none, or somebody has set its score."""
    signal = recorded(item)
    return signal if signal and signal.score == item.score else None


def recorded(item: Item) -> Signal | None:
    """The signal in an item's data. Any other data under its key is passed over."""
    match item.data.get(KEY) if isinstance(item.data, dict) else None:
        case {
            "name": "rarity" | "popularity" | "sources" as name,
            "fraction": int() | float() as fraction,
            "base": int() | float() as base,
            "count": int() as count,
            "per_day": int() | float() as per_day,
            "sources": int() as sources,
        } if 0 <= fraction < 1 and max(abs(base), abs(per_day)) <= sys.float_info.max:
            return Signal(name, fraction, base, count, per_day, sources)
    return None


def signalled(item: Item, rates: Rates, sources: int) -> Item:
    """A new item with its signal."""
    return with_signal(item, _strongest(item.score, count_of(item.data) or 0, rates, sources))


def raised(stored: Item, data: dict[str, Any], rates: Rates) -> Item | None:
    """The item with the higher score that the count in its entry's latest data earns, if it does."""
    old, count = signal_of(stored), count_of(data) or 0
    if old is None or count <= old.count:
        return None
    new = _strongest(old.base, count, rates, old.sources)
    return with_signal(stored, new) if new.score > old.score else None


def with_signal(item: Item, signal: Signal) -> Item:
    return replace(item, score=signal.score, data=item.data | {KEY: asdict(signal)})


def _strongest(base: Score, count: int, rates: Rates, sources: int) -> Signal:
    per_day = rates.as_popular_as(count)
    seldom, told = 1 / (1 + per_day), 1 - 2 / (sources + 1)
    # In whole hundredths, so that a count which creeps up seldom costs a revision.
    fraction = min(math.floor(round(100 * max(seldom, told), 6)), 99) / 100
    name: Name = (
        "sources" if told > seldom else "popularity" if per_day < rates.as_popular_as(0) else "rarity"
    )
    return Signal(name, fraction, base, count, round(per_day, 2), sources)
