"""Finding a row of `items`, and turning it into an `Item`."""

import json
from functools import lru_cache
from typing import Any

from sqlalchemy import and_

from newsdb.model import Item, Score
from newsdb.storage.sql import Expression, param
from newsdb.storage.tables import items
from newsdb.times import to_datetime

#: The columns that `to_item` takes, under the names of its arguments.
ITEM_COLUMNS = tuple(items.c["name", "topics", "score", "timestamp", "data", "source", "story"])

# What newsdb wrote has no space around it, and `json.loads` takes as long to look for that as to decode.
_parse = json.JSONDecoder().raw_decode
_MOST_REMEMBERED_CHARS = 8000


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
) -> Item:
    """Each call gives data of its own, which the caller may change."""
    if data is not None and len(topics) + len(data) <= _MOST_REMEMBERED_CHARS:
        own_topics, flat_data = _remembered(topics, data)
        own_data = _parse(data)[0] if flat_data is None else flat_data.copy()
    else:
        own_topics, own_data = tuple(_parse(topics)[0]), data and _parse(data)[0]
    return Item(name, own_topics, score, to_datetime(timestamp), own_data, (), source, story)


@lru_cache(maxsize=256)
def _remembered(topics: str, data: str) -> tuple[tuple[str, ...], dict[str, Any] | None]:
    """An item for many subscribers is decoded once. Its data is kept only if a shallow copy is whole."""
    document = _parse(data)[0]
    is_flat = type(document) is dict and {dict, list}.isdisjoint(map(type, document.values()))
    return tuple(_parse(topics)[0]), document if is_flat else None
