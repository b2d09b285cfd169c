"""Quiet hours as users write them, and a time zone's offsets as SQL can read them."""

import re
from bisect import bisect_left
from datetime import UTC, datetime
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple
from zoneinfo import ZoneInfo

from newsdb import times
from newsdb.checks import refusal

_MINUTE_MS, _DAY_MS = times.UNITS_MS["m"], times.UNITS_MS["d"]
_WEEK_MS, _YEAR_MS = 7 * _DAY_MS, 364 * _DAY_MS
_YEARS_BEFORE, _YEARS_AFTER = 2, 30
_ALWAYS = 2**62
_TIME = r"([01]?[0-9]|2[0-3]|24(?=:00)):([0-5][0-9])"
_QUIET = re.compile(rf" *{_TIME} *[-\u2013] *{_TIME} +([\w/+-]{{1,64}}) *", re.ASCII)
_EXAMPLE = 'such as "23:00-07:00 Europe/Paris"'


class QuietHours(NamedTuple):
    text: str
    zone: str
    #: When they start, from local midnight, and how long they last by the local clock.
    from_ms: int
    for_ms: int


class Stretch(NamedTuple):
    """A stretch of time in which a zone has one offset from UTC."""

    starts_at: int
    offset_ms: int
    ends_at: int
    next_offset_ms: int


def parse(name: str, value: object) -> QuietHours:
    if not isinstance(value, str) or not (match := _QUIET.fullmatch(value)):
        raise refusal(name, f"local hours and a time zone, {_EXAMPLE}", value)
    start, end = (
        int(hour) % 24 * 60 + int(minute) for hour, minute in (match.group(1, 2), match.group(3, 4))
    )
    zone = match[5]
    if start == end:
        raise refusal(name, f"hours that end at another time than they start, {_EXAMPLE}", value)
    try:
        if zone == "localtime":  # It would mean another zone on another machine.
            raise LookupError
        offset_ms(zone, 0)
    except (LookupError, ValueError, OSError):
        raise refusal(f"the zone in {name}", f"a name from the tz database, {_EXAMPLE}", zone) from None
    text = f"{start // 60:02}:{start % 60:02}-{end // 60:02}:{end % 60:02} {zone}"
    return QuietHours(text, zone, start * _MINUTE_MS, (end - start) * _MINUTE_MS % _DAY_MS)


def offset_ms(zone: str, time_ms: int) -> int:
    time = times.to_datetime(max(times.EARLIEST_MS + _WEEK_MS, min(time_ms, times.LATEST_MS - _WEEK_MS)))
    local: datetime = time.astimezone(UTC if zone == "UTC" else ZoneInfo(zone))
    offset = local.utcoffset()
    return round(offset.total_seconds() * 1000) if offset else 0


def stretches(zone: str, now: int) -> list[Stretch]:
    """A zone's offsets from two years back to thirty ahead. The first and the last stand for all beyond."""
    return _stretches(zone, now // _YEAR_MS)


def _differs(zone: str, offset: int, time_ms: int) -> bool:
    return offset_ms(zone, time_ms) != offset


@lru_cache(maxsize=64)
def _stretches(zone: str, year: int) -> list[Stretch]:
    weeks = range((year - _YEARS_BEFORE) * _YEAR_MS, (year + _YEARS_AFTER + 1) * _YEAR_MS, _WEEK_MS)
    changes = [(-_ALWAYS, offset_ms(zone, weeks[0]))]
    for before, after in pairwise(weeks):
        earlier = changes[-1][1]
        if offset_ms(zone, after) != earlier:
            change = before + bisect_left(range(before, after), True, key=partial(_differs, zone, earlier))
            changes.append((change, offset_ms(zone, change)))
    return [Stretch(*start, *end) for start, end in pairwise([*changes, (_ALWAYS, changes[-1][1])])]
