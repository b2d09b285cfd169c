"""How many entries a feed gives in a day, in all or as popular as some entry.

One document is too little to go by: a busy feed's covers an hour, and another may hold a single entry. So a
feed remembers its latest entries.
"""

from bisect import bisect_left
from collections.abc import Iterable, Set
from datetime import datetime
from operator import attrgetter

from newsdb.feeds.counts import count_of
from newsdb.ingest.records import Record
from newsdb.repository.feeds import Sighting

_DAY_S = 86_400
_PERIOD_S, _MOST_REMEMBERED = 30 * _DAY_S, 1000


def sightings_after(
    earlier: Iterable[Sighting],
    records: Iterable[Record],
    fresh_ids: Set[str],
    last_read: datetime | None,
    now: datetime,
) -> list[Sighting]:
    """What a feed remembers once it has shown these entries, of which some are about to be added."""
    by_id = {sighting.id: sighting for sighting in earlier}
    for record in records:
        if known := next(filter(None, map(by_id.get, record.ids)), None):
            id, time_s = known.id, known.time_s
        else:
            if record.id in fresh_ids:  # Whatever date it claims, it has come since the last read.
                time = max(filter(None, (record.time or now, last_read)))
            else:
                time = record.time or datetime.fromtimestamp(0, now.tzinfo)
            id, time_s = record.id, int(min(time, now).timestamp())
        by_id[id] = Sighting(id, time_s, count_of(record.data) or 0)
    return sorted(by_id.values(), key=attrgetter("time_s"))[-_MOST_REMEMBERED:]


class Rates:
    """A feed's entries a day, over the last 30 days or as far back as it remembers."""

    def __init__(self, sightings: list[Sighting], now: datetime) -> None:
        now_s = now.timestamp()
        ages = [(now_s - each.time_s, each.popularity) for each in sightings]
        self._of_period = sorted(count for age_s, count in ages if age_s <= _PERIOD_S)
        self._of_last_day = sorted(count for age_s, count in ages if age_s < _DAY_S)
        span_s = min(max((age_s for age_s, _ in ages), default=0), _PERIOD_S)
        # A feed whose only entry is a minute old has not shown that it gives one a minute.
        self._days = max(span_s / _DAY_S, 1 / max(1, len(ages)))

    @property
    def in_all(self) -> float:
        return len(self._of_period) / self._days

    def as_popular_as(self, count: int) -> float:
        """The usual number, or else that of the last day's other entries if it is more.

        So a quiet feed that bursts, or a busy one with an old entry pinned to it, does not pass for rare.
        """
        usual, lately = (
            len(each) - bisect_left(each, count) for each in (self._of_period, self._of_last_day)
        )
        return max(max(1, usual) / self._days, lately - 1)


def rate_text(per_day: float) -> str:
    return f"{per_day:.2g}" if per_day < 10 else f"{per_day:,.0f}"
