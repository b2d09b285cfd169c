"""Makes a record of a table's row or a JSON object."""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from functools import lru_cache, partial
from typing import Any, TypeVar

from newsdb.errors import InvalidInputError
from newsdb.ingest.dates import is_placeholder, read_time
from newsdb.ingest.fields import ABSENT, Fields, find_fields, folded_name, value_at, wanted_names
from newsdb.ingest.options import Options
from newsdb.ingest.problems import Problem, shown
from newsdb.ingest.records import Record, stable_id
from newsdb.ingest.scores import Boosts, ScoreReader
from newsdb.ingest.text import tidy, tidy_link
from newsdb.values import checks

T = TypeVar("T")
_TOPIC_SEPARATOR = re.compile(r"[,;|\n]")
_WEB_ADDRESS = re.compile(r"\s*https?://", re.IGNORECASE)
_TIME_OF_DAY = re.compile(r"\d\d?(?::\d\d){1,2}(?:\.\d+)? ?[A-Za-z. ]*(?:[+-][\d:]+)?|\d\d? ?[AaPp][Mm]")


class RecordMaker:
    """Makes the records of one table or JSON file. It checks all but the size and depth of the data."""

    def __init__(self, options: Options, notes: dict[str, str], *, doubt_points: bool = False) -> None:
        self._options = options
        self._notes = notes
        self._score = ScoreReader(options.decimal, doubt_points=doubt_points)
        self._boost = Boosts(options.boosts)
        self.fields_among = lru_cache(maxsize=16)(partial(find_fields, wanted_names(options)))

    def record(self, data: dict[str, Any], fields: Fields) -> Record:
        """The row or object becomes the item's data, with its title and link under "title" and "url"."""
        time = _read(data, fields.time, partial(self._day_and_time, data) if fields.dates else self._time)
        score = _read(data, fields.score, self._score)
        title = _read(data, fields.title, _text)
        topics, has_topics = list(self._options.topics), False
        for field in (fields.topics, fields.topic):
            if field is not None and (own := _read(data, field, _topics)) is not None:
                topics, has_topics = list(dict.fromkeys([*own, *topics])), True
        if len(topics) > checks.MAX_TOPICS:
            raise Problem(f"an item may have at most {checks.MAX_TOPICS:,} topics")
        if fields.id is None and self._options.id_field is None:
            id = _id_from_content(data, {fields.time: time and time.isoformat(), fields.score: score})
        elif not (id := _read(data, fields.id, _id) or ""):
            raise Problem("the id is missing", field=fields.id or self._options.id_field)
        if time is None or is_placeholder(time):
            time = None if self._options.time_field else self._usual_time(data, fields.dates)
        source = _read(data, self._options.source_field, _name)
        story = _read(data, self._options.story_field, _name)
        link_field = self._options.url_field or _usual_link_field(data, fields.links)
        link = _read(data, link_field, _link)
        if title:
            _put(data, "title", title, fields.title)
        if link and len(link) <= checks.MAX_TEXT_BYTES:
            _put(data, "url", link, link_field)
        boosted = self._boost((self._options.score or 0) if score is None else score, title or "", *topics)
        return Record(id, topics, boosted, time, data, has_topics, score is not None, source, story)

    def _time(self, value: object) -> datetime | None:
        return None if _is_nan(value) else read_time(value, self._options.time_format, self._options.tz)

    def _day_and_time(self, data: dict[str, Any], value: object) -> datetime | None:
        """A time of day alone belongs to the day in the field named "date"."""
        if _TIME_OF_DAY.fullmatch(str(value)[:50]) and (day := _read(data, "date", str)):
            value = f"{day} {value}"
        return self._time(value)

    def _usual_time(self, data: dict[str, Any], fields: Sequence[str]) -> datetime | None:
        """The first readable date. Nobody asked for these fields, so a bad one gets a note, not a refusal."""
        doubt = None
        for field in fields:
            try:
                time = None if isinstance(data[field], bool) else _read(data, field, self._time)
            except Problem as problem:
                doubt = doubt or f"field {shown(field)} left items undated: {problem}"
            else:
                if time and not is_placeholder(time):
                    return time
        if doubt:
            self._notes.setdefault("time", doubt)
        return None


def _read(data: dict[str, Any], field: str | None, convert: Callable[[Any], T]) -> T | None:
    """The converted value, or None if the field is absent or empty."""
    if field is None:
        return None
    value = data[field] if field in data else value_at(data, field)
    if isinstance(value, str):
        value = value.strip() or None
    try:
        return None if value is None or value is ABSENT else convert(value)
    except InvalidInputError as error:
        raise Problem(error, field=field) from None


def _usual_link_field(data: dict[str, Any], fields: Sequence[str]) -> str | None:
    """The first that holds a web address, unless the data has something under "url" already."""
    if fields and not data.get("url"):
        for field in fields:
            if isinstance(data[field], str) and _WEB_ADDRESS.match(data[field]):
                return field
    return None


def _put(data: dict[str, Any], key: str, value: str, from_field: str | None) -> None:
    """Store a value under its usual key, and move aside any other field of that name."""
    if from_field != key and key in data:
        data.setdefault(f"original_{key}", data[key])
    data[key] = value


def _is_nan(value: object) -> bool:
    """Python and pandas write NaN into JSON for a missing value."""
    return isinstance(value, float) and math.isnan(value)


def _text(value: object) -> str:
    if isinstance(value, str):
        return tidy(value)
    if isinstance(value, bool) or not isinstance(value, int | float):
        hint = "; a dotted path such as title.rendered reaches inside it" if isinstance(value, dict) else ""
        raise Problem(f"{shown(value)} is neither text nor a number{hint}")
    if _is_nan(value):
        return ""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _link(value: object) -> str:
    return tidy_link(value) if isinstance(value, str) else _text(value)


def _id(value: object) -> str:
    # Ids are compared exactly, so nothing inside one is tidied.
    return checks.identifier("an id", value if isinstance(value, str) else _text(value))


def _name(value: object) -> str | None:
    return checks.text("a source or story", _text(value)) or None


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
        (folded_name(name), tidy(value) if isinstance(value, str) else value)
        for name, value in values
        if value is not None and value != ""
    ]
    return stable_id(sorted(pairs, key=lambda pair: pair[0]))
