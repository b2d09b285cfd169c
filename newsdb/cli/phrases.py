"""Times and rules as the command prints them."""

import shlex
from datetime import datetime, timedelta

from newsdb import Rule
from newsdb.cli.options import flag_of
from newsdb.values.times import UNITS_MS


def span(duration: timedelta | None) -> str:
    """The largest unit and the next: "2d 5h", "19m 3s", "6h"."""
    if duration is None:
        return ""
    left_ms = 1000 * max(0, round(duration.total_seconds()))
    parts: list[str] = []
    for unit, size_ms in UNITS_MS.items():
        count, left_ms = divmod(left_ms, size_ms)
        if count or parts:
            parts.append(f"{count}{unit}" if count else "")
    return " ".join(parts[:2]).strip() or "0s"


def minute(time: datetime | None) -> str:
    return "" if time is None else time.replace(tzinfo=None).isoformat(" ", "minutes")


def flags(rule: Rule) -> str:
    """The options that would make this rule again. They do not say whether it is `paused`."""
    words = [f"--topic {shlex.quote(topic)}" for topic in rule["topics"]] or ["--paused"]
    for name, value in rule.items():
        if name in ("topics", "paused") or value is None:
            continue
        if name == "backfill":  # The only switch that is on by default.
            words += [] if value else ["--no-backfill"]
        elif name == "distinct" and isinstance(value, str):
            words.append(f"--story-gap {value}")
        elif isinstance(value, bool):
            words += [flag_of(name)] if value else []
        elif isinstance(value, dict):
            words += [f"{flag_of(name)} {shlex.quote(f'{term}={weight}')}" for term, weight in value.items()]
        else:
            values = value if isinstance(value, list) else [value]
            words += [f"{flag_of(name)} {shlex.quote(str(each))}" for each in values]
    return " ".join(words)
