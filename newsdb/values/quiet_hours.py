"""Quiet hours as users write them, and a time zone's offsets as SQL can read them."""

import re
from bisect import bisect_left
from datetime import UTC, datetime, timedelta
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple
from zoneinfo import ZoneInfo

from newsdb.values import rule_warnings, time_zones, times
from newsdb.values.checks import refusal

_MINUTE_MS, _DAY_MS = times.UNITS_MS["m"], times.UNITS_MS["d"]
_WEEK_MS, _YEAR_MS = 7 * _DAY_MS, 364 * _DAY_MS
_YEARS_BEFORE, _YEARS_AFTER = 2, 30
#: How far before and after their `stored_at` a zone's stretches are known to be right.
KNOWN_BEFORE_MS, KNOWN_AFTER_MS = _YEARS_BEFORE * _YEAR_MS, _YEARS_AFTER * _YEAR_MS
_ALWAYS = 2**62
TIME = r"noon|midday|midnight|[0-9]{1,2}(?:[:.h]?[0-5][0-9](?::00)?)?(?: ?[ap]\.?m\b\.?| ?h\b)?"
_QUIET = re.compile(
    rf"(?:from )?({TIME}) ?(?:[-\u2010-\u2015\u2212]|to|until|till) ?({TIME})(?:,? (?:in )?\(?(.+?)\)?)?",
    re.ASCII | re.IGNORECASE,
)
_CLOCK = re.compile(r"([0-9]{1,2}?)(?:[:.h]?([0-5][0-9])(?::00)?)? ?(?:([ap])\.?m\.?|h)?")
_NAMED_TIMES = {"noon": "12pm", "midday": "12pm", "midnight": "12am"}
# An hour that could be of either half of the day: no 0 before it, and no am, pm or h after it.
EITHER_HALF = re.compile(r"(?:[1-9]|1[0-2])(?:[:.][0-9]{2})?")
_LONGEST_TEXT = 120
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
    #: The time around which the zone's stretches were worked out.
    stored_at: int


def parse(name: str, value: object) -> QuietHours:
    """Hours by either clock, such as "11pm to 7am" or "23-7", and then a zone."""
    typed = " ".join(value.split()) if isinstance(value, str) and len(value) <= _LONGEST_TEXT else ""
    if not (match := _QUIET.fullmatch(typed)) or not match[3]:
        raise refusal(name, f"local hours and a time zone, {_EXAMPLE}", value)
    first, last = map(spelled_out, match.group(1, 2))
    start, end = minute_of_day(name, first, _EXAMPLE), minute_of_day(name, last, _EXAMPLE)
    if start == end:
        raise refusal(name, f"hours that end at another time than they start, {_EXAMPLE}", value)
    hours = f"{start // 60:02}:{start % 60:02}-{end // 60:02}:{end % 60:02}"
    open_ends = [time for time in (first, last) if EITHER_HALF.fullmatch(time)]
    if len(open_ends) == 2 and ":" in first and ":" in last:
        if end < start and last[1] == ":":  # Such as 10:00-6:00, which is legal and lasts twenty hours.
            rule_warnings.warn(name, value, f"is read as {hours}; for the evening, write pm")
    elif len(open_ends) == 2 or (open_ends and "m" in first + last):
        raise refusal(
            name, 'hours with am or pm on both, or by the 24-hour clock, as in "23:00-07:00"', value
        )
    shown, key = named_zone(f"the zone in {name}", match[3], _EXAMPLE)
    return QuietHours(f"{hours} {shown}", key, start * _MINUTE_MS, (end - start) * _MINUTE_MS % _DAY_MS)


def spelled_out(time: str) -> str:
    """A match of `TIME` in small letters, with "12pm" for "noon"."""
    return _NAMED_TIMES.get(time.lower(), time.lower())


def minute_of_day(name: str, time: str, example: str) -> int:
    if clock := _CLOCK.fullmatch(time):
        hour, minute, half = int(clock[1]), int(clock[2] or 0), clock[3]
        if half and 1 <= hour <= 12:
            return (hour % 12 + 12 * (half == "p")) * 60 + minute
        if not half and (hour, minute) <= (24, 0):
            return hour % 24 * 60 + minute
    raise refusal(f"each time in {name}", f"a time of day, {example}", time)


def named_zone(name: str, text: str, example: str) -> tuple[str, str]:
    """The zone as the rule shows it, and its key in the tz database."""
    zone = time_zones.parse(name, text)
    if str(zone) == "localtime":  # It would mean another zone on another machine.
        raise refusal(name, f"a name from the tz database, {example}", text)
    if isinstance(zone, ZoneInfo) or zone == UTC:
        return str(zone), str(zone)
    hours = zone.utcoffset(None) / timedelta(hours=1)
    if not (hours.is_integer() and -12 <= hours <= 14):
        raise refusal(name, "a place, such as Asia/Kolkata, or whole hours from UTC-12 to UTC+14", text)
    return str(zone), f"Etc/GMT{-hours:+.0f}"  # These keys count westwards.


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
    changes.append((_ALWAYS, changes[-1][1]))
    return [Stretch(*start, *end, year * _YEAR_MS) for start, end in pairwise(changes)]
