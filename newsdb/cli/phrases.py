"""Times, rules and items as the command prints them."""

import shlex
from datetime import datetime, timedelta

from newsdb import Item, Rule
from newsdb.cli.options import flag_of
from newsdb.cli.output import Column, numeric
from newsdb.ingest.titles import shortened
from newsdb.sending import link_of
from newsdb.values.phrases import figure
from newsdb.values.times import UNITS_MS

_LONGEST_FEED_NAME = 40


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


def item_columns(time: str = "Time (UTC)") -> list[Column]:
    """The feed and the link are shown only if some item has one."""
    first = [Column(time, style="dim", no_wrap=True), numeric("Score"), Column("Id", "cyan"), Column("Title")]
    return [*first, Column("Feed", optional=True), Column("Link", optional=True, beneath=True)]


def item_cells(item: Item, time: datetime | None = None, *, before_title: str = "") -> list[str]:
    title = before_title + (item.title or "")
    return [minute(time or item.time), figure(item.score), item.id, title, _feed_of(item), link_of(item)]


def _feed_of(item: Item) -> str:
    """The name of an entry's feed. A followed feed that has none goes by its source."""
    data = item.data if isinstance(item.data, dict) else {}
    if isinstance(name := data.get("feed"), str) and name:
        return shortened(name, _LONGEST_FEED_NAME)
    return (item.source or "") if "feed_key" in data else ""
