"""Times, durations and rate limits: from what users write to integer milliseconds, and back."""

import math
import re
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from functools import lru_cache

from newsdb.checks import INT_MAX, refusal

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)
EARLIEST_MS = (datetime.min.replace(tzinfo=UTC) - _EPOCH) // _MILLISECOND
LATEST_MS = (datetime.max.replace(tzinfo=UTC) - _EPOCH) // _MILLISECOND

UNITS_MS = {"d": 86_400_000, "h": 3_600_000, "m": 60_000, "s": 1000, "ms": 1}
#: In a limit, a unit may be spelled out. Each spelling starts with the unit's letter.
_SPELLED_OUT = re.compile(r"(?<![a-z])(sec|second|min|minute|hr|hour|day)s?$")
_LONGEST_MS = timedelta.max // _MILLISECOND
_DURATION = re.compile(r" *([0-9]{1,18}(?:\.[0-9]{1,9})?) *(ms|s|m|h|d) *")
_LIMIT = re.compile(r" *([0-9]{1,19}) */ *(.{1,40})")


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


def duration_ms(name: str, value: object, *, zero: bool = False) -> int:
    """A timedelta or text such as "30s" as milliseconds, rounded up. It must be positive unless `zero`."""
    if isinstance(value, timedelta):
        ms = -(-value // _MILLISECOND) if value < timedelta.max - _MILLISECOND else _LONGEST_MS
    elif isinstance(value, str) and len(value) < 64 and (parsed := _parse_duration(value)) is not None:
        ms = parsed
    else:
        raise refusal(name, 'a timedelta or text with a unit (ms, s, m, h or d), such as "30s"', value)
    if ms < (0 if zero else 1):
        raise refusal(name, "zero or longer" if zero else 'longer than zero, such as "30s"', value)
    return min(ms, _LONGEST_MS)


@lru_cache(maxsize=64)
def _parse_duration(text: str) -> int | None:
    match = _DURATION.fullmatch(text)
    return math.ceil(Fraction(match[1]) * UNITS_MS[match[2]]) if match else None


def to_timedelta(ms: int) -> timedelta:
    return _MILLISECOND * max(0, min(ms, _LONGEST_MS))


def rate_limit(name: str, value: object) -> tuple[int, int]:
    """Text such as "5/h" or "3/10s" as a count and a window in milliseconds."""
    if isinstance(value, str) and (match := _LIMIT.fullmatch(value)):
        count, window = int(match[1]), _SPELLED_OUT.sub(lambda unit: unit[0][0], match[2].strip())
        window_ms = UNITS_MS.get(window) or _parse_duration(window)
        if 1 <= count <= INT_MAX and window_ms:
            return count, min(window_ms, _LONGEST_MS)
    raise refusal(
        name,
        'a positive count over ms, s, m, h or d (or second, min, hour, day), such as "5/h" or "3/10s"',
        value,
    )


def to_text(ms: int) -> str:
    """A time as the views show it."""
    return to_datetime(ms).isoformat(timespec="milliseconds").replace("+00:00", "Z")
