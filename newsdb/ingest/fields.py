"""Which field of a row or JSON object holds each part of an item."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import Any, NamedTuple

from newsdb.ingest.options import Options
from newsdb.ingest.problems import Problem, shown
from newsdb.ingest.text import tidy

ABSENT: Any = object()
_PARTS = ("id", "time", "score", "topic", "topics", "title")
_OPTIONAL_PARTS = ("source", "url", "story")
_USUAL_LINKS = ("url", "link")
# Best first, and without the "_", "-" or space that may part their words.
_USUAL_DATES = (
    *("published", "publishedat", "publisheddate", "datepublished", "publicationdate", "pubdate"),
    *("createdat", "created", "createdutc", "timestamp", "datetime", "date"),
)
_BETWEEN_WORDS = re.compile(r"[ _-]")


class Fields(NamedTuple):
    """The record's own name or dotted path for each part of an item, where it has one."""

    id: str | None
    time: str | None
    score: str | None
    topic: str | None
    topics: str | None
    title: str | None
    #: Fields with another usual name for a time, best first. Unlike `time`, they need not be readable.
    dates: tuple[str, ...]
    #: Fields with a usual name for a link, best first. They need not hold one.
    links: tuple[str, ...]


@lru_cache(maxsize=1024)
def folded_name(name: str) -> str:
    return tidy(name).casefold()


def flagged_names(options: Options) -> dict[str, str]:
    names = {part: getattr(options, f"{part}_field", None) for part in (*_PARTS, *_OPTIONAL_PARTS)}
    return {part: name for part, name in names.items() if name is not None}


def wanted_names(options: Options) -> dict[str, str]:
    """The name to look for, for each part of an item."""
    flagged = flagged_names(options)
    if "topic" in flagged:
        flagged["topics"] = flagged["topic"]
    return {part: flagged.get(part, part) for part in _PARTS}


def find_fields(wanted: dict[str, str], names: tuple[str, ...]) -> Fields:
    """Match the wanted names in any letter case. One with a dot that matches no name is taken for a path."""
    found = {}
    for part, name in wanted.items():
        alike = [own for own in names if folded_name(own) == folded_name(name)]
        matches = [own for own in alike if own == name] or alike
        if len(matches) > 1:
            raise Problem(f"the fields {shown(matches)} could each be the {part}; rename all but one")
        found[part] = matches[0] if matches else name if "." in name else None
    joined = {_BETWEEN_WORDS.sub("", folded_name(own)): own for own in names}
    usual = _USUAL_DATES if folded_name(wanted["time"]) == "time" else ()
    links = tuple(own for name in _USUAL_LINKS for own in names if folded_name(own) == name)
    return Fields(**found, dates=tuple(joined[name] for name in usual if name in joined), links=links)


def value_at(value: Any, path: str) -> Any:
    """What a dotted path leads to, or ABSENT.

    In a list, a number picks one element, and a name is looked up in every element.
    """
    if isinstance(value, list):
        step, _, rest = path.partition(".")
        if step.isdecimal() and len(step) < 10:
            inner = value[int(step)] if int(step) < len(value) else ABSENT
            return value_at(inner, rest) if rest else inner
        found = (value_at(element, path) for element in value if isinstance(element, dict))
        lists = [each if isinstance(each, list) else [each] for each in found if each is not ABSENT]
        return [each for inner in lists for each in inner] if lists or not value else ABSENT
    if not isinstance(value, dict):
        return ABSENT
    if path in value:
        return value[path]
    step, _, rest = path.partition(".")
    name = step if step in value else next((n for n in value if folded_name(n) == folded_name(step)), None)
    if name is None:
        return ABSENT
    return value_at(value[name], rest) if rest else value[name]


def require_fields(names: Collection[str], options: Options) -> None:
    """Refuse a file that lacks a field which a flag names, or has none that means anything.

    Such a file would use up its ids on items with the wrong time or score.
    """
    require_flagged_fields(names, options)
    require_meaningful_field(names, options)


def require_flagged_fields(names: Collection[str], options: Options) -> None:
    present = set(map(folded_name, names))
    for part, name in flagged_names(options).items():
        if folded_name(name) not in present:
            raise Problem(
                f"has no field {shown(name)} for --{part}-field; its fields are {shown(list(names))}"
            )


def require_meaningful_field(names: Collection[str], options: Options) -> None:
    if set(map(folded_name, names)).isdisjoint(map(folded_name, wanted_names(options).values())):
        raise Problem(
            "has no field named id, time, score, topic or title; say which is which with --title-field "
            f"and the like, or add a header. It begins with {shown(list(names))}"
        )
