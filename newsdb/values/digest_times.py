"""The times of day of a digest, as users write them."""

import re
from typing import NamedTuple

from newsdb.values.checks import refusal, to_json
from newsdb.values.quiet_hours import EITHER_HALF, TIME, minute_of_day, named_zone, spelled_out
from newsdb.values.times import UNITS_MS

MOST_TIMES = 48
_LONGEST_TEXT = 600
_BETWEEN = r" ?, ?(?:and )?| and "
_DIGEST = re.compile(
    rf"(?:at )?((?:{TIME})(?:(?:{_BETWEEN})(?:{TIME})(?=[ ,]))*+),? (?:in )?\(?(.+?)\)?",
    re.ASCII | re.IGNORECASE,
)
_EXAMPLE = 'such as "07:00 Europe/Paris" or "07:00,18:00 UTC"'


class DigestTimes(NamedTuple):
    text: str
    zone: str
    #: A JSON array of milliseconds from local midnight.
    times: str


def parse(name: str, value: object) -> DigestTimes:
    """Times by either clock, such as "7am and 6pm" or "07:00,18:00", and then a zone."""
    typed = " ".join(value.split()) if isinstance(value, str) and len(value) <= _LONGEST_TEXT else ""
    if not (match := _DIGEST.fullmatch(typed)):
        raise refusal(name, f"local times of day and a time zone, {_EXAMPLE}", value)
    times = [spelled_out(time) for time in re.split(_BETWEEN, match[1].lower())]
    has_half_day = any("m" in time for time in times)
    if any(EITHER_HALF.fullmatch(time) and (has_half_day or time.isdigit()) for time in times):
        raise refusal(name, f"times with am or pm on each, or by the 24-hour clock, {_EXAMPLE}", value)
    minutes = sorted({minute_of_day(name, time, _EXAMPLE) for time in times})
    if len(minutes) > MOST_TIMES:
        raise refusal(name, f"at most {MOST_TIMES} times of day", value)
    shown, key = named_zone(f"the zone in {name}", match[2], _EXAMPLE)
    text = ",".join(f"{minute // 60:02}:{minute % 60:02}" for minute in minutes)
    return DigestTimes(f"{text} {shown}", key, to_json([minute * UNITS_MS["m"] for minute in minutes]))
