"""A reference model of `digest`, which reads the local clock and knows nothing of stored offsets."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo

DAY, MINUTE, TICK = timedelta(days=1), timedelta(minutes=1), timedelta(milliseconds=1)


@cache
def wall_clock(zone, moment):
    """What the local clock shows or, if it has been put back, the most that it has shown."""
    local = moment.astimezone(ZoneInfo(zone))
    if local.fold:  # In the zones that the tests use, the clocks change on the hour.
        return wall_clock(zone, moment.replace(minute=0, second=0, microsecond=0) - TICK)
    return local.replace(tzinfo=UTC)


@cache
def first_showing(zone, reading):
    """The first moment at which the local clock has reached a whole minute."""
    moment = reading - 3 * 60 * MINUTE
    while wall_clock(zone, moment) < reading:
        moment += MINUTE
    return moment


@dataclass
class Digests:
    """One subscriber's schedule, and the digest that it has begun."""

    text: str
    #: The limit clock is the local one, less this.
    offset: timedelta
    due_at: datetime | None = None
    left: int = 0
    began: object = None  # a Moment

    @classmethod
    def starting(cls, text, now, earlier):
        zone = text.split()[1]
        keeps_offset = earlier and earlier.zone == zone
        digests = cls(text, earlier.offset if keeps_offset else now.astimezone(ZoneInfo(zone)).utcoffset())
        digests.due_at = digests.next_time(now)
        return digests

    @property
    def zone(self):
        return self.text.split()[1]

    def _around(self, reading):
        times = [time.fromisoformat(each) for each in self.text.split()[0].split(",")]
        days = [(reading + count * DAY).date() for count in (-1, 0, 1)]
        return [datetime.combine(day, each, UTC) for day in days for each in times]

    def next_time(self, now, limit_opens_at=None):
        after = wall_clock(self.zone, now)
        after = max(after, limit_opens_at + self.offset - TICK) if limit_opens_at else after
        return first_showing(self.zone, min(each for each in self._around(after) if each > after))

    def limit_clock(self, now):
        reading = wall_clock(self.zone, now)
        if self.is_due(now) or self.left:
            reading = max(each for each in self._around(reading) if each <= reading)
        return reading - self.offset

    def is_due(self, now):
        return self.due_at <= now

    def is_awaited(self, now):
        return not (self.is_due(now) or self.left)

    def leaves_out(self, stored, now):
        if self.is_due(now):
            return False
        return not self.left or stored.arrived > self.began or stored.item.time > self.began.time

    def begin(self, size, moment):
        self.due_at, self.left, self.began = self.next_time(moment.time), size, moment

    def step_back(self, now):
        if self.due_at > self.next_time(now) + DAY:
            self.due_at, self.left = self.next_time(now), 0
