"""Time zones as users name them."""

import re
from datetime import UTC, timedelta, timezone
from difflib import get_close_matches
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from newsdb.values import rule_warnings
from newsdb.values.checks import refusal

#: Short names that stand for a region's clocks all year, summer time included.
REGIONS = {
    "ET": "America/New_York",
    "CT": "America/Chicago",
    "MT": "America/Denver",
    "PT": "America/Los_Angeles",
    "AET": "Australia/Sydney",
    "NZT": "Pacific/Auckland",
}
# Names of one season's time, which people use for the whole year's.
_SEASONS_BY_PLACE = {
    "America/New_York": "EST EDT",
    "America/Chicago": "CST CDT",
    "America/Denver": "MST MDT",
    "America/Los_Angeles": "PST PDT",
    "America/Anchorage": "AKST AKDT",
    "America/Halifax": "AST ADT",
    "Europe/London": "GMT BST",
    "Europe/Paris": "CEST",
    "Europe/Athens": "EEST",
    "Australia/Sydney": "AEST AEDT",
    "Pacific/Auckland": "NZST NZDT",
}
_PLACES = {season: place for place, seasons in _SEASONS_BY_PLACE.items() for season in seasons.split()}
_OFFSET = re.compile(r"(?:UTC|GMT)? ?([+-]) ?([01]?[0-9]|2[0-3])(?::?([0-5][0-9]))?")
_REVERSED = re.compile(r"Etc/GMT([+-])([1-9][0-9]?)")


def parse(name: str, text: str) -> ZoneInfo | timezone:
    """The zone for a name in any letter case, or for an offset such as UTC+2. `str` gives its usual name."""
    typed = " ".join(text.replace("\u2212", "-").upper().split())
    if typed in ("UTC", "Z"):
        return UTC
    key = REGIONS.get(typed) or _keys().get(typed.replace(" ", "_"))
    if not key and (offset := _OFFSET.fullmatch(typed)):
        size = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return timezone(size if offset[1] == "+" else -size)
    try:
        zone = ZoneInfo(key or text)
    except (LookupError, ValueError, OSError):
        raise refusal(name, f"a place in the tz database, such as {_nearest_place(typed)}", text) from None
    _warn_if_misleading(name, zone.key)
    return zone


@cache
def _keys() -> dict[str, str]:
    return {key.upper(): key for key in available_timezones()}


def _warn_if_misleading(name: str, key: str) -> None:
    if key in _PLACES:
        rule_warnings.warn(
            name, key, f"has no summer time; for clocks that change, name a place: {_PLACES[key]}"
        )
    elif found := _REVERSED.fullmatch(key):
        side = "behind" if found[1] == "+" else "ahead of"
        rule_warnings.warn(name, key, f"is {side} UTC; for the other side, write UTC{found[1]}{found[2]}")


def _nearest_place(typed: str) -> str:
    keys = [key for key in sorted(_keys().values()) if "/" in key and not key.startswith("Etc/")]
    places = {key.upper().rpartition("/")[2]: key for key in keys}
    near = get_close_matches(typed[-64:].rpartition("/")[2].replace(" ", "_"), places, n=1, cutoff=0.8)
    return _PLACES.get(typed) or (places[near[0]] if near else "Europe/Paris")
