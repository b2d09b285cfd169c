"""A reference model of a `NewsDB` subscription's rule: what it matches, and its defaults."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from decimal import Decimal
from functools import cache, cached_property
from typing import NamedTuple
from zoneinfo import ZoneInfo

UNITS = {"ms": "milliseconds", "s": "seconds", "m": "minutes", "h": "hours", "d": "days"}


@cache
def duration(value):
    if isinstance(value, timedelta):
        return value
    amount, unit = re.fullmatch(r"([\d.]*)([a-z]+)", value).groups()
    return timedelta(**{UNITS[unit]: float(amount or 1)})


def covers(pattern, topics):
    if pattern == "*":
        return True
    if pattern.endswith("/*"):
        return any(f"{topic}/".startswith(pattern[:-1]) for topic in topics)
    return pattern in topics


def mentions(item, phrase):
    return re.search(rf"\b{phrase}\b", item.title or "", re.IGNORECASE)


class Lowered(NamedTuple):
    """Without backfill, the items from before `urgent_score` was lowered must still reach the earlier one."""

    came_before: Callable
    earlier_score: float | None


@dataclass(frozen=True)
class Rule:
    """The arguments of `subscribe`."""

    topics: list
    min_score: float | None = None
    limit: str | list | None = None
    max_age: str | None = None
    max_pending: int | None = None
    urgent_score: float | None = None
    max_attempts: int | None = None
    require: list | None = None
    exclude: list | None = None
    mute: list | None = None
    distinct: bool | str = False
    per_source: int | None = None
    quiet: str | None = None
    notices: bool = False
    pace: bool = False
    topic_weights: dict | None = None
    source_weights: dict | None = None
    word_weights: dict | None = None
    backfill: bool = True
    via: str | None = None
    keywords: list | None = None
    exclude_sources: list | None = None
    paused: bool = False
    unless_sent_to: str | None = None
    digest: str | None = None

    lowered = None  # This is no argument: see `succeed`.

    @property
    def ranked(self):
        return self.limit is not None or self.max_pending is not None

    @cached_property
    def limits(self):
        """Each limit's window and count, longest first."""
        texts = [self.limit] if isinstance(self.limit, str) else self.limit or []
        return sorted(
            ((duration(text.split("/")[1]), int(text.split("/")[0])) for text in texts), reverse=True
        )

    @property
    def per_window(self):
        return self.limits[0][1]

    @property
    def least_per_window(self):
        return min(count for _, count in self.limits)

    @cached_property
    def window(self):
        return self.limits[0][0] if self.limit else timedelta(0)

    @property
    def interval(self):
        return timedelta(milliseconds=self.window // timedelta(milliseconds=1) // self.per_window)

    @cached_property
    def age_limit(self):
        if not self.ranked:
            return None
        return duration(self.max_age) if self.max_age else max(timedelta(hours=24), 2 * self.window)

    @property
    def story_gap(self):
        return duration(self.distinct if isinstance(self.distinct, str) else "7d")

    @property
    def deciding(self):
        """All that decides whether an item is a candidate, apart from `backfill`."""
        lists = self.topics, self.require, self.exclude, self.mute, self.keywords, self.exclude_sources
        return (
            *(set(each or ()) for each in lists),
            self.min_score,
            self.distinct,
            self.age_limit,
            self.urgent_score,
        )

    @property
    def default_lease(self):
        return min(timedelta(seconds=30), (self.age_limit or timedelta.max) / 2)

    def follows(self, item):
        return any(covers(pattern, item.topics) for pattern in self.topics)

    def refusal(self, item):
        """The verdict of the first filter that the item fails, leaving out `distinct`."""
        if not self.follows(item):
            return "topic_mismatch"
        if self.min_score is not None and item.score < self.min_score:
            return "below_threshold"
        objections = (
            [not covers(pattern, item.topics) for pattern in self.require or []]
            + [covers(pattern, item.topics) for pattern in self.exclude or []]
            + [mentions(item, phrase) for phrase in self.mute or []]
            + [item.source in (self.exclude_sources or [])]
            + [self.keywords and not any(mentions(item, phrase) for phrase in self.keywords)]
        )
        return "excluded" if any(objections) else None

    def priority(self, item):
        weights = (
            [weight for pattern, weight in (self.topic_weights or {}).items() if covers(pattern, item.topics)]
            + [weight for source, weight in (self.source_weights or {}).items() if source == item.source]
            + [weight for word, weight in (self.word_weights or {}).items() if mentions(item, word)]
        )
        if not (added := sum(Decimal(str(weight)) for weight in weights)):
            return item.score
        return float(round(Decimal(str(item.score)) + added, 9))

    def is_quiet(self, now):
        if not self.quiet:
            return False
        start, end, zone = re.split("[- ]", self.quiet, maxsplit=2)
        local = f"{now.astimezone(ZoneInfo(zone)):%H:%M}"
        return start <= local < end if start < end else not end <= local < start

    def quiet_ends(self, now):
        minute = now.replace(second=0, microsecond=0)
        while self.is_quiet(minute):
            minute += timedelta(minutes=1)
        return minute

    def is_urgent(self, item):
        scores = [self.urgent_score]
        if self.lowered and self.lowered.came_before(item):
            scores.append(self.lowered.earlier_score)
        return all(score is not None and item.score >= score for score in scores)

    def succeed(self, old, came_before, *, after):
        """Take the place of a rule that has stood for a length of time. `came_before` tests an item."""
        kept = old.lowered if old.lowered and after <= old.age_limit else None
        if not self.backfill and self.urgent_score is not None:
            is_lower = old.urgent_score is None or self.urgent_score < old.urgent_score
            earlier_score = kept.earlier_score if kept else old.urgent_score
            vars(self)["lowered"] = Lowered(came_before, earlier_score) if is_lower else kept

    def is_too_old(self, item, now):
        return self.ranked and now - item.time > self.age_limit
