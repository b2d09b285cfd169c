"""The reports near a time, read from the database a day at a time and found by link, title, story or term.

Every question is asked of exactly the 48 hours on either side of a time. So an answer depends only on which
items exist, and not on what else happens to be in memory, or on whether an earlier run stored them.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import islice
from operator import attrgetter

from newsdb import NewsDB, StoredItem, times
from newsdb.stories.reports import Report, clues_of

_DAY_MS = times.UNITS_MS["d"]
REACH_MS = 2 * _DAY_MS
#: Of a day with more items than this, only the latest are sure to be compared.
MOST_IN_A_DAY = 20_000
#: How many reports may be added before those that are out of reach are let go.
_SLACK = 20_000
_PAGE = 500


class Timeline:
    """Reports in order of time."""

    __slots__ = ("_reports", "_times")

    def __init__(self) -> None:
        self._times: list[int] = []
        self._reports: list[Report] = []

    def add(self, report: Report) -> None:
        place = bisect_right(self._times, report.time_ms)
        self._times.insert(place, report.time_ms)
        self._reports.insert(place, report)

    def count(self, time_ms: int) -> int:
        return bisect_right(self._times, time_ms + REACH_MS) - bisect_left(self._times, time_ms - REACH_MS)

    def near(self, time_ms: int, most: int) -> list[Report]:
        """Those within reach of a time, oldest first, but at most `most` on either side of it."""
        start, end = (
            bisect_left(self._times, time_ms - REACH_MS),
            bisect_right(self._times, time_ms + REACH_MS),
        )
        if end - start > most:
            middle = bisect_right(self._times, time_ms)
            start, end = max(start, middle - most), min(end, middle + most)
        return self._reports[start:end]


class Index(defaultdict[str, Timeline]):
    """The reports under each key."""

    def __init__(self) -> None:
        super().__init__(Timeline)

    def near(self, key: str, time_ms: int, most: int) -> list[Report]:
        return self[key].near(time_ms, most) if key in self else []


class Window:
    """The stored items that have a story, and those that were added here and may not be stored yet."""

    def __init__(self, db: NewsDB, *, with_terms: bool) -> None:
        self._db, self._with_terms = db, with_terms
        self._days_read: set[int] = set()
        self._start_with([])

    def _start_with(self, reports: Iterable[Report]) -> None:
        self.by_id: dict[str, Report] = {}
        self.by_link, self.by_title, self.by_story = Index(), Index(), Index()
        #: Only the reports that may have begun a story are in these two.
        self.by_term, self.firsts = Index(), Timeline()
        for report in reports:
            self.add(report)
        self._full_at = len(self.by_id) + _SLACK

    def add(self, report: Report) -> None:
        self.by_id[report.id] = report
        self.by_story[report.story].add(report)
        if report.link_key:
            self.by_link[report.link_key].add(report)
        if report.title_key:
            self.by_title[report.title_key].add(report)
        if self._with_terms and (report.is_first or report.has_given_story):
            self.firsts.add(report)
            for term in set(report.terms):
                self.by_term[term].add(report)

    def move_to(self, time_ms: int) -> None:
        """Have everything within reach of a time, and let go of the rest if there is much of it."""
        if len(self.by_id) >= self._full_at:
            self._keep_only(_days_around(time_ms, 2 * REACH_MS))
        self.read_around(time_ms)

    def read_around(self, time_ms: int) -> None:
        days = _days_around(time_ms, REACH_MS)
        if self._days_read.issuperset(days):
            return
        for day in sorted(set(days) - self._days_read):
            for item in islice(self._stored_on(day), MOST_IN_A_DAY):
                if known := self.by_id.get(item.id):
                    known.is_stored = True
                elif item.story:
                    self.add(Report.of(clues_of(item, times.time_ms("time", item.time)), is_stored=True))
            self._days_read.add(day)

    def forget_stored(self) -> None:
        """Read the database again from now on, for what others have added, revised or retracted."""
        self._days_read.clear()
        self._start_with([report for report in self.by_id.values() if not report.is_stored])

    def _keep_only(self, days: range) -> None:
        by_day: dict[int, list[Report]] = {day: [] for day in days}
        for report in sorted(self.by_id.values(), key=attrgetter("time_ms")):
            by_day.get(report.time_ms // _DAY_MS, []).append(report)
        self._days_read.intersection_update(days)
        self._start_with(report for reports in by_day.values() for report in reports[-MOST_IN_A_DAY:])

    def _stored_on(self, day: int) -> Iterator[StoredItem]:
        """Newest first."""
        since = times.to_datetime(day * _DAY_MS)
        before: datetime | StoredItem = times.to_datetime((day + 1) * _DAY_MS)
        while page := self._db.items(since=since, before=before, n=_PAGE):
            yield from page
            if len(page) < _PAGE:
                return
            before = page[-1]


def _days_around(time_ms: int, reach_ms: int) -> range:
    return range((time_ms - reach_ms) // _DAY_MS, (time_ms + reach_ms) // _DAY_MS + 1)
