"""The names that files give to time zones."""

from datetime import datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from newsdb.ingest.problems import Problem, shown
from newsdb.values.time_zones import REGIONS

# RFC 822's names, and others that mean one thing. AST, BST, GST and IST do not.
_NAMES_BY_HOURS = {
    -10: "HST",
    -9: "AKST",
    -8: "PST AKDT",
    -7: "MST PDT",
    -6: "CST MDT",
    -5: "EST CDT COT PET",
    -4: "EDT BOT CLT VET",
    -3.5: "NST",
    -3: "ART BRT CLST UYT",
    -2.5: "NDT",
    -2: "BRST",
    0: "GMT UT UTC WET Z",
    1: "CET MET MEZ WAT WEST",
    2: "CAT CEST EET MESZ MEST SAST",
    3: "EAT EEST MSK TRT",
    3.5: "IRST",
    5: "PKT UZT",
    5.75: "NPT",
    7: "ICT WIB",
    8: "AWST HKT MYT PHT SGT WITA",
    9: "JST KST WIT",
    9.5: "ACST",
    10: "AEST",
    10.5: "ACDT",
    11: "AEDT",
    12: "NZST",
    13: "NZDT",
}
_FIXED = {
    name: timezone(timedelta(hours=hours))
    for hours, names in _NAMES_BY_HOURS.items()
    for name in names.split()
}


def zone_named(name: str, users_zone: tzinfo | None) -> tzinfo:
    """The zone for an abbreviation or a name such as Europe/Paris. Raises Problem if that is in doubt."""
    # CST is also China's: a zone that the user named has the first claim to its own abbreviations.
    if users_zone and name in (datetime(2020, month, 1, tzinfo=users_zone).tzname() for month in (1, 7)):
        return users_zone
    if name in _FIXED:
        return _FIXED[name]
    try:
        return ZoneInfo(name if "/" in name else REGIONS[name])
    except (LookupError, ValueError, OSError):
        raise Problem(
            f"the time zone {shown(name)} is unknown or ambiguous; "
            "pass --tz with a place that uses it, as Asia/Kolkata uses IST"
        ) from None
