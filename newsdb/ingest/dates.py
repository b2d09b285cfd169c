"""Times as files write them. Where two readings are possible, neither is taken."""

import re
from datetime import UTC, datetime, timedelta, tzinfo
from decimal import Decimal
from typing import Any

from dateutil import parser

from newsdb.ingest.problems import Problem, shown
from newsdb.ingest.zones import zone_named

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_EXCEL_EPOCH = datetime(1899, 12, 30)  # noqa: DTZ001 (a spreadsheet's days have no zone)
_YEAR_ONE = datetime.min.replace(tzinfo=UTC)
_LONGEST = 100
_NUMBER = re.compile(r"-?\d+(\.\d+)?", re.ASCII)
_ALL_NUMERIC_DATE = re.compile(r"(?<![\d:./-])(\d\d?)([/. -]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?![\d:])")
_ZERO = re.compile(r"0|0000-00-00.*|.*\b0?1 Jan 0001 .*")
_OFFSET = r"[+-]\d\d?(?::?\d\d)?"
# A weekday may be in any language. A zone's name adds nothing to an offset that follows it, and dateutil
# would read "CET+0100" as POSIX does, an hour behind.
_NOISE = re.compile(rf"^[^\W\d]+(?:-feira)?\.?,|(?<=[\d ])(?![AP]M)[A-Z]{{2,5}} ?(?={_OFFSET}(?: |$))")
# JavaScript, Go and Java each name the zone again after the offset.
_AFTER_OFFSET = re.compile(
    rf"(:\d\d(?:\.\d+)?(?: ?[AP]M)? *(?:{_OFFSET}|Z|GMT|UTC)) *"
    rf"(?:\([^()]*\)|\[.*\]|(?<=\d )(?:[A-Z]{{2,5}}|{_OFFSET})(?: m=\S+)?)$"
)
_PLACE = re.compile(r"\b[A-Z][a-z]+(?:/[A-Z][A-Za-z_-]+)+")
_ABBREVIATION = re.compile(r"(?<![A-Za-z])(?![AP]M)[A-Z]{2,5}\b")
# In English, Dutch, French, German, Italian, Portuguese and Spanish.
_MONTHS = [
    "jan january ene enero gen gennaio janeiro januar januari janv janvier jän jänner",
    "feb february febbraio febrero februar februari fev fevereiro fév févr février",
    "mar march maart mars marzo março mrt mrz mär märz",
    "apr april abr abril aprile avr avril",
    "may mag maggio mai maio mayo mei",
    "jun june giu giugno juin junho juni junio",
    "jul july juil juillet julho juli julio lug luglio",
    "aug august ago agosto août augustus",
    "sep september sept septembre septiembre set setembro settembre",
    "oct october octobre octubre okt oktober ott ottobre out outubro",
    "nov november novembre novembro noviembre",
    "dec december dez dezember dezembro dic dicembre diciembre déc décembre",
]


class _Words(parser.parserinfo):
    MONTHS: list[Any] = [tuple(names.split()) for names in _MONTHS]  # noqa: RUF012
    JUMP = [*parser.parserinfo.JUMP, "de", "uhr", "um", "à", "(", ")", "[", "]"]  # noqa: RUF012


_parse = parser.parser(_Words()).parse


def is_placeholder(time: datetime) -> bool:
    """Whether this is the zero that programs write for "no date": the year 1, or the start of 1970."""
    return time.year == 1 or time == _EPOCH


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
            if time.year == 1:
                return _YEAR_ONE
            if zone is None:
                raise Problem(f"{shown(text)} has no time zone; pass --tz, such as UTC or Europe/Paris")
            time = time.replace(tzinfo=zone)
        return time.astimezone(UTC)  # This overflows outside the years that newsdb can store.
    except (Problem, ValueError, ArithmeticError, re.error) as error:
        if _ZERO.fullmatch(text[:_LONGEST]):
            return _YEAR_ONE
        if isinstance(error, Problem):
            raise
        if time_format:
            raise Problem(f"{shown(text)} does not fit --time-format {shown(time_format)}") from None
        raise Problem(f"{shown(text)} is not a date; if it is, give its form with --time-format") from None


def _as_written(text: str, time_format: str | None, zone: tzinfo | None) -> datetime:
    if time_format and "%" in time_format:
        return _by_pattern(text, time_format, zone)
    if time_format == "excel":
        return _EXCEL_EPOCH + timedelta(milliseconds=round(float(text.replace(",", ".")) * 86_400_000))
    if time_format in ("unix", "unix-ms") or _NUMBER.fullmatch(text):
        return _unix(Decimal(text), time_format)
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        return _free_form(_AFTER_OFFSET.sub(r"\1", _NOISE.sub(" ", text)).strip(), time_format, zone)


def _by_pattern(text: str, pattern: str, zone: tzinfo | None) -> datetime:
    if not re.search("%[YyGcx]", pattern):
        raise Problem(f"--time-format {shown(pattern)} has no year")
    if "%Z" in pattern and "%z" not in pattern and (names := _ABBREVIATION.findall(text)):
        # strptime knows few names, and forgets the one that it has read.
        named = zone_named(names[-1], zone)
        return datetime.strptime(text, pattern.replace("%Z", names[-1])).replace(tzinfo=named)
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
        return zone_named(name, zone) if name and seconds is None else seconds

    if place := _PLACE.search(text):
        time = _free_form(text.replace(place[0], " "), order, zone)
        return time if time.tzinfo else time.replace(tzinfo=zone_named(place[0], zone))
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
