"""Times, durations and rate limits: from what users write to integer milliseconds, and back."""

import math
import re
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from functools import lru_cache

from newsdb.values.checks import INT_MAX, refusal

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)
EARLIEST_MS = (datetime.min.replace(tzinfo=UTC) - _EPOCH) // _MILLISECOND
LATEST_MS = (datetime.max.replace(tzinfo=UTC) - _EPOCH) // _MILLISECOND

UNITS_MS = {"d": 86_400_000, "h": 3_600_000, "m": 60_000, "s": 1000, "ms": 1}
_SPELLINGS = {
    7 * UNITS_MS["d"]: "w wk wks week weeks weekly",
    UNITS_MS["d"]: "d day days daily",
    UNITS_MS["h"]: "h hr hrs hour hours hourly",
    UNITS_MS["m"]: "m min mins minute minutes",
    UNITS_MS["s"]: "s sec secs second seconds",
    UNITS_MS["ms"]: "ms msec msecs millisecond milliseconds",
}
_TYPED_UNITS_MS = {unit: size for size, units in _SPELLINGS.items() for unit in units.split()}
_LONGEST_MS = timedelta.max // _MILLISECOND
_LONGEST_TEXT = 80
# A comma before three digits could mark thousands, so it is no decimal mark.
_AMOUNT = r"[0-9]{1,18}(?:\.[0-9]{1,9}|,[0-9]{1,2})?|\.[0-9]{1,9}|(?:an?|one)(?= )"
_PART = re.compile(rf"({_AMOUNT}) ?([a-z]++)")
_DURATION = re.compile(rf"{_PART.pattern}(?:,? ?(?:and )?{_PART.pattern})*")
_COUNTS = {"once": "1", "one": "1", "twice": "2"}
_LIMIT = re.compile(
    r"(once|one|twice|[0-9]{1,19}|[1-9][0-9]{0,2}(?:,[0-9]{3})+) ?(?:x|times?|items?)?"
    r"(?: ?/ ?| ?(?:per|every|each|in|an?) | (?=[a-z]+ly$))(.+)"
)
# A capital M means a month to many programs, and a minute to others.
_CALENDAR_UNIT = re.compile(r"(?<![A-Za-z])(?:M|(?i:mos?|month(?:s|ly)?|y|yrs?|year(?:s|ly)?))(?![A-Za-z])")


def time_ms(name: str, value: object) -> int:
    """An aware datetime as milliseconds since 1970, rounded down."""
    if not isinstance(value, datetime) or value.utcoffset() is None:
        raise refusal(name, "a datetime with a time zone, such as datetime.now(UTC)", value)
    ms = (value - _EPOCH) // _MILLISECOND
    if not EARLIEST_MS <= ms <= LATEST_MS:
        raise refusal(name, "within the years 1 to 9999 in UTC", value)
    return ms


@lru_cache(maxsize=1024)
def to_datetime(ms: int) -> datetime:
    """The time in UTC. A `NewsProvider` time outside the years 1 to 9999 gives the nearest one inside."""
    return _EPOCH + _MILLISECOND * max(EARLIEST_MS, min(ms, LATEST_MS))


def to_optional_datetime(ms: int | None) -> datetime | None:
    return None if ms is None else to_datetime(ms)


def duration_ms(name: str, value: object, *, zero: bool = False) -> int:
    """A timedelta or text such as "30s" as milliseconds, rounded up. It must be positive unless `zero`."""
    if isinstance(value, timedelta):
        ms = -(-value // _MILLISECOND) if value < timedelta.max - _MILLISECOND else _LONGEST_MS
    elif (parsed := _parse_duration(_tidied(name, value))) is not None:
        ms = parsed
    else:
        raise refusal(name, 'a timedelta or text with a unit (ms, s, m, h, d or w), such as "30s"', value)
    if ms < (0 if zero else 1):
        raise refusal(name, "zero or longer" if zero else 'longer than zero, such as "30s"', value)
    return min(ms, _LONGEST_MS)


def _tidied(name: str, value: object) -> str:
    """A duration or limit in small letters and with single spaces, or nothing if it cannot be one."""
    return _tidied_text(name, value) if isinstance(value, str) and len(value) <= _LONGEST_TEXT else ""


@lru_cache(maxsize=64)
def _tidied_text(name: str, value: str) -> str:
    if _CALENDAR_UNIT.search(value):
        raise refusal(name, 'in a unit of fixed length: write "30d" for a month, "1m" for a minute', value)
    return " ".join(value.lower().split())


@lru_cache(maxsize=64)
def _parse_duration(text: str) -> int | None:
    """The sum of the parts of "90min", "an hour" or "1h 30m"."""
    parts = _PART.findall(text) if _DURATION.fullmatch(text) else []
    if not parts or any(unit not in _TYPED_UNITS_MS for _, unit in parts):
        return None
    return math.ceil(
        sum(
            (1 if amount.isalpha() else Fraction(amount.replace(",", "."))) * _TYPED_UNITS_MS[unit]
            for amount, unit in parts
        )
    )


def to_timedelta(ms: int) -> timedelta:
    return _MILLISECOND * max(0, min(ms, _LONGEST_MS))


def rate_limit(name: str, value: object) -> tuple[int, int]:
    """Text such as "5/h", "3/10s" or "5 per day" as a count and a window in milliseconds."""
    if match := _LIMIT.fullmatch(_tidied(name, value)):
        count = int(_COUNTS.get(match[1], match[1]).replace(",", ""))
        window_ms = _TYPED_UNITS_MS.get(match[2]) or _parse_duration(match[2])
        if 1 <= count <= INT_MAX and window_ms:
            return count, min(window_ms, _LONGEST_MS)
    raise refusal(name, 'a positive count over a duration, such as "5/h", "3/10s" or "5 per day"', value)


def limit_text(count: int, window_ms: int) -> str:
    """A limit as the views show it."""
    unit, size = next((unit, size) for unit, size in UNITS_MS.items() if window_ms % size == 0)
    return f"{count}/{window_ms // size if window_ms > size else ''}{unit}"


def to_text(ms: int) -> str:
    """A time as the views show it."""
    return to_datetime(ms).isoformat(timespec="milliseconds").replace("+00:00", "Z")
