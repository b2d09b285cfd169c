"""Finding a row of `items`, and turning it into an `Item`."""

import json
from functools import cached_property, lru_cache
from typing import Any

from sqlalchemy import and_

from newsdb.model import Score, StoredItem
from newsdb.storage.sql import Expression, param
from newsdb.storage.tables import items
from newsdb.times import to_datetime

#: The columns that `to_item` takes, under the names of its arguments.
ITEM_COLUMNS = tuple(items.c["name", "topics", "score", "timestamp", "data", "source", "story"])

# What newsdb wrote has no space around it, and `json.loads` takes as long to look for that as to decode.
_parse = json.JSONDecoder().raw_decode
LARGE_CHARS = 8000


class SharedData(str):
    """The JSON of a large item that one call hands to many subscribers. They share the strings in it."""

    @cached_property
    def document(self) -> Any:
        return _parse(self)[0]


def _copied(value: Any) -> Any:
    if type(value) is dict:
        return {key: _copied(each) for key, each in value.items()}
    return list(map(_copied, value)) if type(value) is list else value


def with_id(name: Expression) -> Expression:
    """The channel's item with the caller's id `name`."""
    return and_(items.c.name == name, items.c.channel_id == param("channel"))


def to_item(
    name: str,
    topics: str,
    score: Score,
    timestamp: int,
    data: str | None,
    source: str | None,
    story: str | None,
) -> StoredItem:
    """Each call gives data of its own, which the caller may change."""
    if data is not None and len(topics) + len(data) <= LARGE_CHARS:
        own_topics, flat_data = _remembered(topics, data)
        own_data = _parse(data)[0] if flat_data is None else flat_data.copy()
    else:
        own_topics = tuple(_parse(topics)[0])
        own_data = _copied(data.document) if isinstance(data, SharedData) else data and _parse(data)[0]
    return StoredItem(name, own_topics, score, to_datetime(timestamp), own_data, (), source, story)


@lru_cache(maxsize=256)
def _remembered(topics: str, data: str) -> tuple[tuple[str, ...], dict[str, Any] | None]:
    """An item for many subscribers is decoded once. Its data is kept only if a shallow copy is whole."""
    document = _parse(data)[0]
    is_flat = type(document) is dict and {dict, list}.isdisjoint(map(type, document.values()))
    return tuple(_parse(topics)[0]), document if is_flat else None
