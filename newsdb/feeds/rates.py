"""How many entries a feed gives in a day, in all or as popular as some entry.

One document is too little to go by: a busy feed's covers an hour, and another may hold a single entry. So a
feed remembers its latest entries.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence, Set
from datetime import datetime
from operator import attrgetter

from newsdb.feeds.counts import count_of
from newsdb.ingest.records import Record
from newsdb.repository.feeds import Sighting

_HOUR_S, _DAY_S = 3600, 86_400
_PERIOD_S, _MOST_REMEMBERED = 30 * _DAY_S, 1000
#: At most one entry in so many is taken for pinned, and only beyond a gap of so many usual ones.
_ENTRIES_FOR_EACH_PINNED, _GAPS_BEFORE_PINNED = 5, 10


def sightings_after(
    earlier: Iterable[Sighting],
    records: Iterable[Record],
    fresh_ids: Set[str],
    last_read: datetime | None,
    now: datetime,
) -> list[Sighting]:
    """What a feed remembers once it has shown these entries, of which some are about to be added."""
    by_id = {sighting.id: sighting for sighting in earlier}
    known_times_s = {sighting.time_s for sighting in by_id.values()}
    for record in records:
        if known := next(filter(None, map(by_id.get, record.ids)), None):
            id, time_s = known.id, known.time_s
        else:
            if record.id in fresh_ids:  # Whatever date it claims, it has come since the last read.
                time = max(filter(None, (record.time or now, last_read)))
            else:
                time = record.time or datetime.fromtimestamp(0, now.tzinfo)
            id, time_s = record.id, int(min(time, now).timestamp())
            is_counted = time_s in known_times_s if record.time else bool(known_times_s)
            if record.id not in fresh_ids and is_counted:
                continue  # It is not new, so it was counted under an id that it has since lost.
        by_id[id] = Sighting(id, time_s, count_of(record.data) or 0)
    return sorted(by_id.values(), key=attrgetter("time_s"))[-_MOST_REMEMBERED:]


class Rates:
    """How often a feed gives entries of some popularity, for their signals."""

    def __init__(self, sightings: Sequence[Sighting], now: datetime) -> None:
        now_s = now.timestamp()
        ages = [(now_s - each.time_s, each.popularity) for each in sightings]
        self._of_period = sorted(count for age_s, count in ages if age_s <= _PERIOD_S)
        self._of_last_day = sorted(count for age_s, count in ages if age_s < _DAY_S)
        span_s = min(max((age_s for age_s, _ in ages), default=0), _PERIOD_S)
        # A feed whose only entry is a minute old has not shown that it gives one a minute.
        self._days = max(span_s / _DAY_S, 1 / max(1, len(ages)))

    def as_popular_as(self, count: int) -> float:
        """The usual number, or else that of the last day's other entries if it is more.

        So a quiet feed that bursts, or a busy one with an old entry pinned to it, does not pass for rare.
        """
        usual, lately = (
            len(each) - bisect_left(each, count) for each in (self._of_period, self._of_last_day)
        )
        return max(max(1, usual) / self._days, lately - 1)


def entries_per_day(sightings: Sequence[Sighting], now: datetime) -> float:
    """How many entries a feed has given in a day, over the last 30 days or as far back as it remembers."""
    ages_s = _without_pinned(sorted(now.timestamp() - each.time_s for each in sightings))
    span_s = min(max(ages_s, default=0), _PERIOD_S)
    # A batch that is an hour old says nothing of the other 23, unless earlier entries have been forgotten.
    shortest_span_s = _HOUR_S if len(sightings) >= _MOST_REMEMBERED else _DAY_S
    in_period = sum(age_s <= _PERIOD_S for age_s in ages_s)
    return round(in_period * _DAY_S / max(span_s, shortest_span_s), 2)


def _without_pinned(ages_s: list[float]) -> list[float]:
    """The entries' ages, newest first, less the few that are far older than the rest.

    A document holds its feed's latest entries, and perhaps a pinned one. It is silent about the time between.
    """
    for kept in range(len(ages_s) - len(ages_s) // _ENTRIES_FOR_EACH_PINNED, len(ages_s)):
        usual_gap_s, gap_s = ages_s[kept - 1] / kept, ages_s[kept] - ages_s[kept - 1]
        if gap_s > max(_DAY_S, _GAPS_BEFORE_PINNED * usual_gap_s):
            return ages_s[:kept]
    return ages_s


def rate_text(per_day: float) -> str:
    return f"{per_day:.2g}" if per_day < 10 else f"{per_day:,.0f}"


def rate_phrase(per_day: float) -> str:
    """Such as "30 entries a day" or "about 1 entry in 7 days"."""
    if per_day >= 1.5:
        return f"{rate_text(per_day)} entries a day"
    days = round(1 / max(per_day, _DAY_S / _PERIOD_S))  # No rate is measured over longer.
    return "about 1 entry a day" if days == 1 else f"about 1 entry in {days} days"
