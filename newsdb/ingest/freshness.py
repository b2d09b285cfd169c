"""Which of the items that are being added are too old to be sent."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

from newsdb import NewsDB


class AgeLimit(NamedTuple):
    """One subscriber's `max_age`."""

    max_age: timedelta
    subscriber: str

    def count_too_old(self, times: Iterable[datetime | None], now: datetime) -> int:
        return sum(now - time > self.max_age for time in times if time)


def strictest_limit(db: NewsDB) -> AgeLimit | None:
    """The shortest among the subscribers that follow any topic, or None if none of them has one."""
    following = (row for row in db.status(brief=True) if row.rule["topics"])
    limits = (AgeLimit(row.max_age, str(row.subscriber)) for row in following if row.max_age is not None)
    return min(limits, default=None)
