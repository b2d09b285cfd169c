"""The reports near a time, read from the database a day at a time and found by link, title, story or term.

Every question is asked of exactly the 48 hours on either side of a time. So an answer depends only on which
items exist, and not on what else happens to be in memory, or on whether an earlier run stored them.
"""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import islice
from operator import attrgetter

from newsdb import NewsDB, StoredItem
from newsdb.stories.reports import Report, clues_of
from newsdb.values import times

_DAY_MS = times.UNITS_MS["d"]
REACH_MS = 2 * _DAY_MS
#: Of a day with more items than this, only the latest are sure to be compared.
MOST_IN_A_DAY = 20_000
#: How many reports may be added before those that are out of reach are let go.
_SLACK = 20_000
_PAGE = 500
#: The key under which `by_term` has all its reports.
ANY_TERM = ""

_time_of = attrgetter("time_ms")


class Index:
    """Reports in order of time, under each of their keys."""

    def __init__(self) -> None:
        self._under: dict[str, list[Report]] = {}

    def add(self, report: Report, keys: Iterable[str]) -> None:
        for key in keys:
            if (reports := self._under.get(key)) is None:
                self._under[key] = [report]
            elif reports[-1].time_ms <= report.time_ms:
                reports.append(report)
            else:
                insort(reports, report, key=_time_of)

    def count(self, key: str, time_ms: int) -> int:
        """How many are within reach of a time."""
        if (reports := self._under.get(key)) is None:
            return 0
        start, end = _within_reach(reports, time_ms)
        return end - start

    def near(self, key: str, time_ms: int, most: int) -> list[Report]:
        """Those within reach of a time, oldest first, but at most `most` on either side of it."""
        if (reports := self._under.get(key)) is None:
            return []
        start, end = _within_reach(reports, time_ms)
        if end - start > most:
            middle = bisect_right(reports, time_ms, key=_time_of)
            start, end = max(start, middle - most), min(end, middle + most)
        return reports[start:end]


def _within_reach(reports: list[Report], time_ms: int) -> tuple[int, int]:
    start, latest_ms = bisect_left(reports, time_ms - REACH_MS, key=_time_of), time_ms + REACH_MS
    if reports[-1].time_ms <= latest_ms:
        return start, len(reports)
    return start, bisect_right(reports, latest_ms, key=_time_of)


class Window:
    """The stored items that have a story, and those that were added here and may not be stored yet."""

    def __init__(self, db: NewsDB, *, with_terms: bool) -> None:
        self._db, self._with_terms = db, with_terms
        self._days_read: set[int] = set()
        self.items_read = 0
        self._start_with([])

    def _start_with(self, reports: Iterable[Report]) -> None:
        self.by_id: dict[str, Report] = {}
        self.by_link, self.by_title, self.by_story = Index(), Index(), Index()
        #: Only the reports that may have begun a story are here.
        self.by_term = Index()
        for report in reports:
            self.add(report)
        self._full_at = len(self.by_id) + _SLACK

    def add(self, report: Report) -> None:
        self.by_id[report.id] = report
        self.by_story.add(report, [report.story])
        if report.link_key:
            self.by_link.add(report, [report.link_key])
        if report.wording:
            self.by_title.add(report, [report.wording])
        if self._with_terms and report.may_be_first:
            self.by_term.add(report, {ANY_TERM, *report.terms})

    def has_link_or_title_of(self, report: Report) -> bool:
        time_ms = report.time_ms
        return bool(
            self.by_link.count(report.link_key, time_ms) or self.by_title.count(report.title_key, time_ms)
        )

    def move_to(self, time_ms: int) -> None:
        """Have everything within reach of a time, and let go of the rest if there is much of it."""
        if len(self.by_id) >= self._full_at:
            self._keep_only(_days_around(time_ms))
        self.read_around(time_ms)

    def read_around(self, time_ms: int) -> None:
        for day in _days_around(time_ms):
            if day not in self._days_read:
                self._read(day)
                self._days_read.add(day)

    def _read(self, day: int) -> None:
        unknown = []
        start, end = times.to_datetime(day * _DAY_MS), times.to_datetime((day + 1) * _DAY_MS)
        for item in islice(stored_items(self._db, start, end), MOST_IN_A_DAY):
            self.items_read += 1
            if known := self.by_id.get(item.id):
                known.is_stored = True
            elif item.story:
                unknown.append(Report.of(clues_of(item, times.time_ms("time", item.time)), is_stored=True))
        for report in reversed(unknown):
            self.add(report)

    def forget_stored(self) -> None:
        """Read the database again from now on, for what others have added, revised or retracted."""
        self._days_read.clear()
        self.items_read = 0
        self._start_with([report for report in self.by_id.values() if not report.is_stored])

    def _keep_only(self, days: range) -> None:
        by_day: dict[int, list[Report]] = {day: [] for day in days}
        for report in sorted(self.by_id.values(), key=_time_of):
            by_day.get(report.time_ms // _DAY_MS, []).append(report)
        self._days_read.intersection_update(days)
        self._start_with(report for reports in by_day.values() for report in reports[-MOST_IN_A_DAY:])


def stored_items(
    db: NewsDB, since: datetime, before: datetime | StoredItem | None = None
) -> Iterator[StoredItem]:
    """All the items between two times, newest first, read a page at a time."""
    while page := db.items(since=since, before=before, n=_PAGE):
        yield from page
        if len(page) < _PAGE:
            return
        before = page[-1]


def _days_around(time_ms: int) -> range:
    return range((time_ms - REACH_MS) // _DAY_MS, (time_ms + REACH_MS) // _DAY_MS + 1)
