"""`pace`: keeping a part of the limit for better items, so that a great one can go at once.

For a limit of N a window, a *turn* is the window divided by N, and `free` is what the limit leaves.

1. The *history* is the items that pass the rule's filters, sent or not, within three windows of the newest.
   It spans `w` windows. If it holds at most N items for each, there is no bar.
2. An item that is at most one turn old needs the history's `free * round(sqrt(N)) * w`-th best priority, and
   an older one the `free * w`-th. A rank beyond the history is no bar, and a tie passes.
3. After `N - free + 1` turns without a delivery, or before the first, the best candidate goes regardless.
4. A call that does not wait, from a reader that has not asked for a whole window, is not paced.

With several limits, N and the window are those of the longest.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import case

from newsdb.repository.policy import allowance, spending
from newsdb.storage.sql import Expression, greatest, least
from newsdb.storage.tables import items, subscriptions
from newsdb.values.model import Score

WINDOWS_OF_HISTORY = 3

_rule = subscriptions.c


class Past(NamedTuple):
    """An item of the history."""

    priority: Score
    time: int
    #: None unless the rule has `distinct`, under which a story counts once.
    story: str | None


class Bars(NamedTuple):
    """The priority that an item needs with one place free, with two, and so on until any will do."""

    fresh: list[Score]
    old: list[Score]


def turn_ms(rate: int, window_ms: int) -> int:
    return max(1, window_ms // rate)


def bars_of(sample: Sequence[Past], rate: int, window_ms: int) -> Bars:
    """Rules 1 and 2. The sample may reach further back than the history does."""
    newest = max((each.time for each in sample), default=0)
    history = [each for each in sample if each.time > newest - WINDOWS_OF_HISTORY * window_ms]
    windows = (newest - min((each.time for each in history), default=0)) // window_ms + 1
    best_of_story = {each.story: each.priority for each in sorted(history, key=lambda each: each.priority)}
    best_of_story.pop(None, None)
    priorities = sorted(
        [*best_of_story.values(), *(each.priority for each in history if each.story is None)]
    )[::-1]
    if len(priorities) <= rate * windows:
        return Bars([], [])
    steps = round(math.sqrt(rate)) * windows, windows
    return Bars(*(priorities[step - 1 :: step][:rate] for step in steps))


class Pace(NamedTuple):
    """What one subscriber's candidates must reach in one choice."""

    bars: Bars
    free: int
    #: The time of the oldest item that counts as fresh.
    fresh_from: int
    is_overdue: bool

    def permits(self, priority: Score, time: int, chosen: int) -> bool:
        """Whether an item may go after so many have been chosen."""
        bars, place = self.bars.fresh if time >= self.fresh_from else self.bars.old, self.free - chosen - 1
        return (self.is_overdue and not chosen) or place >= len(bars) or priority >= bars[place]

    def permits_any(self, priority: Score, chosen: int) -> bool:
        """Whether an item of any age could."""
        return self.permits(priority, self.fresh_from, chosen)


# The same in SQL, for the enclosing query's subscription


def _turn_ms() -> Expression:
    return greatest(1, _rule.window_ms // _rule.rate)


def used(clock: Expression) -> Expression:
    return spending.spent(_rule.id, allowance.window_start(clock))


def overdue_at(clock: Expression) -> Expression:
    """When rule 3 lets the best candidate go. NULL before the first delivery."""
    return spending.last_spent_at(_rule.id) + least(used(clock) + 1, _rule.rate + 1) * _turn_ms()


def frees_a_place_at(clock: Expression) -> Expression:
    """When the oldest delivery leaves the window, which lowers the bar. NULL if there is none."""
    return spending.grows_at(_rule.id, allowance.window_start(clock), _rule.rate, _rule.window_ms)


def lapses_at() -> Expression:
    """From when a call that does not wait is no longer paced, by rule 4."""
    return _rule.asked_at + _rule.window_ms


def bars(clock: Expression) -> Expression:
    """The stored bars that apply to the enclosing query's item at its age, highest first, as JSON."""
    return case((items.c.timestamp >= clock - _turn_ms(), _rule.fresh_bars), else_=_rule.old_bars)
