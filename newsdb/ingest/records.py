"""From a record of named fields to an Item: the step that tables and JSON share."""

import hashlib
import json
import re
from collections.abc import Callable, Iterable
from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from newsdb import checks
from newsdb.errors import InvalidInputError
from newsdb.ingest.dates import read_time
from newsdb.ingest.options import Options
from newsdb.ingest.problems import Problem, shown
from newsdb.ingest.scores import Boosts, ScoreReader
from newsdb.ingest.text import folded, tidy
from newsdb.model import Item

T = TypeVar("T")
_TOPIC_SEPARATOR = re.compile(r"[,;|\n]")


class Fields(NamedTuple):
    """The record's own name for each part of an item, where it has one."""

    id: str | None
    time: str | None
    score: str | None
    topic: str | None
    topics: str | None
    title: str | None


def stable_id(*parts: object) -> str:
    """An id that depends on the parts alone. Changing how it is made would deliver old items again."""
    return hashlib.blake2b(json.dumps(parts, sort_keys=True).encode(), digest_size=8).hexdigest()


def wanted_names(options: Options) -> dict[str, str]:
    """The name to look for, for each of `Fields`."""
    flagged = _flagged(options)
    if "topic" in flagged:
        flagged["topics"] = flagged["topic"]
    return {part: flagged.get(part, part) for part in Fields._fields}


def _flagged(options: Options) -> dict[str, str]:
    names = {part: getattr(options, f"{part}_field", None) for part in Fields._fields}
    return {part: name for part, name in names.items() if name is not None}


def require_fields(names: Iterable[str], options: Options) -> None:
    """Refuse a file that lacks a field which a flag names, or has none that means anything.

    Such a file would use up its ids on items with the wrong time or score.
    """
    names = list(names)
    present = set(map(folded, names))
    for part, name in _flagged(options).items():
        if folded(name) not in present:
            raise Problem(f"has no field {shown(name)} for --{part}-field; its fields are {shown(names)}")
    if present.isdisjoint(map(folded, wanted_names(options).values())):
        raise Problem(
            "has no field named id, time, score, topic or title; say which is which with --title-field "
            f"and the like, or add a header. It begins with {shown(names)}"
        )


class ItemMaker:
    """Makes the items of one file. It checks all but the size and depth of the data."""

    def __init__(self, options: Options, *, doubt_points: bool = False) -> None:
        self._options = options
        self._wanted = wanted_names(options)
        self._score = ScoreReader(options.decimal, doubt_points=doubt_points)
        self._boost = Boosts(options.boosts)
        self.fields_among = lru_cache(maxsize=16)(self._fields_among)

    def _fields_among(self, names: tuple[str, ...]) -> Fields:
        found = {}
        for part, wanted in self._wanted.items():
            alike = [name for name in names if folded(name) == folded(wanted)]
            matches = [name for name in alike if name == wanted] or alike
            if len(matches) > 1:
                raise Problem(f"the fields {shown(matches)} could each be the {part}; rename all but one")
            found[part] = matches[0] if matches else None
        return Fields(**found)

    def item(self, record: dict[str, Any], fields: Fields) -> Item:
        """The record becomes the item's data, with its title under "title"."""
        time = _read(record, fields.time, self._time)
        score = _read(record, fields.score, self._score)
        title = _read(record, fields.title, _text)
        topics = list(self._options.topics)
        for field in (fields.topics, fields.topic):
            if field is not None and (own := _read(record, field, _topics)):
                topics = list(dict.fromkeys([*own, *topics]))
        if len(topics) > checks.MAX_TOPICS:
            raise Problem(f"an item may have at most {checks.MAX_TOPICS:,} topics")
        if fields.id is None and self._options.id_field is None:
            id = _id_from_content(record, {fields.time: time and time.isoformat(), fields.score: score})
        elif (given := _read(record, fields.id, _id)) is not None:
            id = given
        else:
            raise Problem("the id is missing", field=fields.id or self._options.id_field)
        if title is not None:
            if fields.title != "title" and "title" in record:
                record.setdefault("original_title", record["title"])
            record["title"] = title
        score = self._boost(self._options.score if score is None else score, title or "", *topics)
        return Item(id, topics, score, time, record)

    def _time(self, value: object) -> datetime:
        return read_time(value, self._options.time_format, self._options.tz)


def _read(record: dict[str, Any], field: str | None, convert: Callable[[Any], T]) -> T | None:
    """The converted value, or None if the field is absent or empty."""
    value = None if field is None else record[field]
    if isinstance(value, str):
        value = value.strip() or None
    try:
        return None if value is None else convert(value)
    except InvalidInputError as error:
        raise Problem(error, field=field) from None


def _text(value: object) -> str:
    if isinstance(value, str):
        return tidy(value)
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise Problem(f"{shown(value)} is neither text nor a number")
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _id(value: object) -> str:
    # Ids are compared exactly, so nothing inside one is tidied.
    return checks.identifier("an id", value if isinstance(value, str) else _text(value))


def _topics(value: object) -> list[str]:
    if not isinstance(value, str):
        return _checked_topics(value if isinstance(value, list) else [value])
    # A column of topics repeats a few short values.
    return _topics_in_short_text(value) if len(value) < 200 else _topics_in_text(value)


def _topics_in_text(text: str) -> list[str]:
    if text[0] + text[-1] in ("[]", "{}"):  # A list as pandas or PostgreSQL writes it into a cell.
        return _checked_topics(topic.strip(" '\"") for topic in text[1:-1].split(","))
    return _checked_topics(_TOPIC_SEPARATOR.split(text))


_topics_in_short_text = lru_cache(maxsize=1024)(_topics_in_text)


def _checked_topics(values: Iterable[object]) -> list[str]:
    return checks.topics("the topics", [topic for topic in map(_text, values) if topic])


def _id_from_content(record: dict[str, Any], parsed: dict[str | None, object]) -> str:
    """Column order, empty fields and the spelling of names, time and score do not count."""
    values = ((name, parsed.get(name, value)) for name, value in record.items())
    pairs = [
        (_folded_name(name), tidy(value) if isinstance(value, str) else value)
        for name, value in values
        if value is not None and value != ""
    ]
    return stable_id(sorted(pairs, key=lambda pair: pair[0]))


_folded_name = lru_cache(maxsize=256)(folded)
