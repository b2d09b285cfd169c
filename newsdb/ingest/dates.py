"""Times as files write them. Where two readings are possible, neither is taken."""

import re
from datetime import UTC, datetime, timedelta, tzinfo
from decimal import Decimal
from typing import Any

from dateutil import parser

from newsdb.ingest.problems import Problem, shown

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_EXCEL_EPOCH = datetime(1899, 12, 30)  # noqa: DTZ001 (a spreadsheet's days have no zone)
_LONGEST = 100
_NUMBER = re.compile(r"-?\d+(\.\d+)?", re.ASCII)
_ALL_NUMERIC_DATE = re.compile(r"(?<![\d:./-])(\d\d?)([/. -]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?![\d:])")
# A weekday may be in any language, a closing "(Central European Time)" repeats the offset, and dateutil
# would read "GMT+2" as POSIX does, two hours behind.
_NOISE = re.compile(r"^[^\W\d]+\.?,|\([^()]*\)$|(?:GMT|UTC) ?(?=[+-]\d)")
# RFC 822's names, and others that mean one thing. IST and BST do not.
_ZONE_HOURS = {
    **{"UT": 0, "EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7},
    **{"WET": 0, "WEST": 1, "CET": 1, "CEST": 2, "EET": 2, "EEST": 3, "MSK": 3, "JST": 9, "KST": 9},
    **{"AEST": 10, "AEDT": 11, "NZST": 12, "NZDT": 13},
}
# Feeds often abbreviate months in Dutch, French, German, Italian, Portuguese or Spanish.
_MONTHS: list[Any] = [
    ("jan", "january", "ene", "gen", "janv"),
    ("feb", "february", "fev", "fév", "févr"),
    ("mar", "march", "mär", "mrz", "mrt", "mars"),
    ("apr", "april", "abr", "avr"),
    ("may", "mai", "mag", "mei"),
    ("jun", "june", "giu", "juin"),
    ("jul", "july", "lug", "juil"),
    ("aug", "august", "ago", "août"),
    ("sep", "sept", "september", "set"),
    ("oct", "october", "okt", "ott", "out"),
    ("nov", "november"),
    ("dec", "december", "dez", "dic", "déc"),
]


class _Months(parser.parserinfo):
    MONTHS = _MONTHS


_parse = parser.parser(_Months()).parse


def read_time(value: object, time_format: str | None, zone: tzinfo | None) -> datetime:
    """The instant in UTC, or a Problem that names the flag which would settle it.

    `zone` applies to a time that states none. In the hour that daylight saving repeats, that is the first.
    """
    text = str(value)
    try:
        if len(text) > _LONGEST:
            raise ValueError(text)
        time = _as_written(text, time_format, zone)
        if time.tzinfo is None:
            if zone is None:
                raise Problem(f"{shown(text)} has no time zone; pass --tz, such as UTC or Europe/Paris")
            time = time.replace(tzinfo=zone)
        return time.astimezone(UTC)  # This overflows outside the years that newsdb can store.
    except Problem:
        raise
    except (ValueError, ArithmeticError, re.error):
        if time_format:
            raise Problem(f"{shown(text)} does not fit --time-format {shown(time_format)}") from None
        raise Problem(f"{shown(text)} is not a date; if it is, give its form with --time-format") from None


def _as_written(text: str, time_format: str | None, zone: tzinfo | None) -> datetime:
    if time_format and "%" in time_format:
        return _by_pattern(text, time_format)
    if time_format == "excel":
        return _EXCEL_EPOCH + timedelta(milliseconds=round(float(text.replace(",", ".")) * 86_400_000))
    if time_format in ("unix", "unix-ms") or _NUMBER.fullmatch(text):
        return _unix(Decimal(text), time_format)
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        return _free_form(_NOISE.sub(" ", text).strip(), time_format, zone)


def _by_pattern(text: str, pattern: str) -> datetime:
    if not re.search("%[YyGcx]", pattern):
        raise Problem(f"--time-format {shown(pattern)} has no year")
    return datetime.strptime(text, pattern)  # noqa: DTZ007 (the caller adds the zone)


def _unix(number: Decimal, unit: str | None) -> datetime:
    # From 2001 to 2033 a Unix time shows its unit, and cannot be a date such as 2024030110.
    if unit == "unix" or (unit is None and 10**9 <= number < 2 * 10**9):
        return _EPOCH + timedelta(seconds=float(number))
    if unit == "unix-ms" or (unit is None and 10**12 <= number < 2 * 10**12):
        return _EPOCH + timedelta(milliseconds=float(number))
    raise Problem(f"{number} is a bare number; pass --time-format excel, unix, unix-ms or a pattern")


def _free_form(text: str, order: str | None, zone: tzinfo | None) -> datetime:
    def offset_of(name: str | None, seconds: int | None) -> int | tzinfo | None:
        if seconds is not None or name is None:
            return seconds
        # CST is also China's: a zone that the user named has the first claim to its own abbreviations.
        if zone and name in (zone.tzname(datetime(2020, month, 1, tzinfo=zone)) for month in (1, 7)):
            return zone
        return _ZONE_HOURS[name] * 3600 if name in _ZONE_HOURS else None

    if re.search(r" 00\d\d\b", text):  # dateutil would take the year 0001 for 2001.
        raise ValueError(text)
    text = _ALL_NUMERIC_DATE.sub(lambda date: _in_iso_order(date, order, zone), text, count=1)
    # dateutil takes what is missing from its default, so two defaults agree only on a whole date.
    one, other = (
        _parse(text, default=datetime(2000 + 4 * n, n, n), tzinfos=offset_of)  # noqa: DTZ001
        for n in (1, 3)
    )
    if one.date() != other.date():
        raise Problem(f"{shown(text)} lacks a year, month or day")
    return one


def _in_iso_order(date: re.Match[str], order: str | None, zone: tzinfo | None) -> str:
    first, separator, second, year = int(date[1]), date[2], int(date[3]), date[4]
    if order is None:
        if len(year) == 4 and (first > 12 or first == second or (separator == "." and second <= 12)):
            order = "dmy"
        elif len(year) == 4 and second > 12:
            order = "mdy"
        else:
            also = "" if zone else ", and --tz if it has no time zone"
            raise Problem(
                f"the order of day and month in {shown(date.string)} is ambiguous; "
                f"pass --time-format dmy, mdy or a pattern{also}"
            )
    day, month = (first, second) if order == "dmy" else (second, first)
    written = datetime.strptime(f"{year} {month} {day}", "%Y %m %d" if len(year) == 4 else "%y %m %d")  # noqa: DTZ007
    return written.date().isoformat()
