"""`pace`: keeping a part of the limit for better items, so that a great one can go at once.

For a limit of N in a window, an *interval* is the window divided by N. With several limits, these are the
longest one's.

1. An item that reaches the reader's *bar* goes at once, if a place is free.
2. An item that had to wait, because that limit was full or in quiet hours, needs the *high bar*.
3. While over half the limit is free and nothing has been sent for an interval, the best candidate goes
   regardless. It takes a *spare place*, and only if no other candidate can go.
4. A call that does not wait, from a reader that has not asked for a whole window, is not paced.

The bars come from the reader's `History`. They change only at the end of a choice, so the stored ones are
always those that the next choice uses.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from operator import neg
from typing import Any, NamedTuple

from sqlalchemy import case, func, literal

from newsdb.repository.policy import allowance, quiet, spending
from newsdb.repository.policy.topics import ANY_SCORE, NO_SCORE
from newsdb.storage.columns import SCORE
from newsdb.storage.sql import Expression, greatest
from newsdb.storage.tables import items, subscriptions
from newsdb.values.checks import INT_MIN
from newsdb.values.model import Score

WINDOWS_OF_HISTORY = 3
#: Distances below the bar, as shares of that between the bars.
_STEPS_DOWN = 0.3, 1

_rule = subscriptions.c


class Bars(NamedTuple):
    bar: Score
    high_bar: Score

    def next_below(self, priority: Score) -> Score:
        """How far down to read, if reading to a priority was not enough. After a few steps it is the bottom.

        With long-tailed scores, each step lets about twice as many items through.
        """
        steps = (max(ANY_SCORE, self.bar - (self.high_bar - self.bar) * share) for share in _STEPS_DOWN)
        return next((lower for lower in steps if lower < priority), ANY_SCORE)


#: Every item reaches these.
NO_BARS = Bars(ANY_SCORE, ANY_SCORE)
#: Before the first renewal, only a spare place can be used.
FIRST_BARS = Bars(NO_SCORE, NO_SCORE)


class Pace(NamedTuple):
    """What one subscriber's ordinary candidates must reach in one choice."""

    bars: Bars
    #: Those that were candidates before this time have had to wait.
    waited_until: int

    def permits(self, priority: Score, candidate_since: int) -> bool:
        return priority >= (self.bars.high_bar if candidate_since < self.waited_until else self.bars.bar)


class History(NamedTuple):
    """The time whose matching items, sent or not, decide the bars of a limit."""

    rate: int
    window_ms: int
    span_ms: int

    @classmethod
    def of(cls, rate: int, window_ms: int, channel_age_ms: int) -> "History":
        return cls(rate, window_ms, max(0, min(channel_age_ms, WINDOWS_OF_HISTORY * window_ms)))

    def places(self, *, fifths: int = 5) -> int:
        """How many items the limit allows in this time, or some fifths of that, rounded up to at least 1."""
        return max(1, -(-self.rate * self.span_ms * fifths // (5 * self.window_ms)))

    def bars(self, priorities: Sequence[Score]) -> Bars:
        """The bars, given the priorities of its items, best first."""
        if len(priorities) <= self.places():
            return NO_BARS
        return Bars(*(_reached_by(priorities, self.places(fifths=fifths)) for fifths in (4, 1)))

    def bars_last_ms(self, bars: Bars) -> int:
        """How long until a delivery renews them: a window, or until a young history has doubled."""
        return 0 if bars == NO_BARS else min(self.span_ms, self.window_ms)


def _reached_by(priorities: Sequence[Score], count: int) -> Score:
    """The priority that about `count` of these reach. In a tie, the count that is nearer by ratio wins."""
    tied = priorities[count - 1]
    above, with_the_tied = (search(priorities, -tied, key=neg) for search in (bisect_left, bisect_right))
    return priorities[above - 1] if above * with_the_tied > count * count else tied


# The same in SQL, for the enclosing query's subscription and item


def candidate_since() -> Expression:
    """Since when the item has been a candidate as it is now."""
    as_it_is = func.coalesce(items.c.revised_at, items.c.arrived_at)
    return greatest(items.c.timestamp, as_it_is, func.coalesce(_rule.created_at, INT_MIN))


def waited_until(time: Expression, rule: Any = _rule, record: Any = _rule) -> Expression:
    """When the last wait before a time ended, by the quiet hours of a rule and a record of the limit."""
    ends = record.limit_full_until, quiet.last_ended_at(time, rule)
    return greatest(*(func.coalesce(end, INT_MIN) for end in ends))


def bar_of_item(waited_until: Expression, record: Any = _rule) -> Expression:
    """The one of the recorded bars that the item needs."""
    needed = case((candidate_since() < waited_until, record.high_bar), else_=record.bar)
    return func.coalesce(needed, literal(FIRST_BARS.bar, SCORE))


def spare_at(clock: Expression) -> Expression:
    """From when there is a spare place, unless something is sent first. That may have passed."""
    interval_ms = greatest(1, _rule.window_ms // _rule.rate)
    half_is_free_at = _fewer_are_spent_at(clock, than=_rule.rate - _rule.rate // 2)
    moments = spending.last_spent_at(_rule.id) + interval_ms, half_is_free_at
    return greatest(*(func.coalesce(moment, INT_MIN) for moment in moments))


def limit_full_until(clock: Expression) -> Expression:
    """When the longest limit has a free place again. NULL if it has one now."""
    return _fewer_are_spent_at(clock, than=_rule.rate)


def _fewer_are_spent_at(clock: Expression, *, than: Expression) -> Expression:
    since = allowance.window_start(clock)
    grows_at = spending.grows_at(_rule.id, since, than, _rule.window_ms)
    return case((spending.spent(_rule.id, since) >= than, grows_at))


def lapses_at() -> Expression:
    """From when a call that does not wait is no longer paced."""
    return _rule.asked_at + _rule.window_ms
