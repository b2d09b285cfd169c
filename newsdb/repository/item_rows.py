"""Finding a row of `items`, and turning it into an `Item`."""

import json
from functools import lru_cache

from sqlalchemy import and_

from newsdb.model import Item, Score
from newsdb.storage.sql import Expression, param
from newsdb.storage.tables import items
from newsdb.times import to_datetime

#: The columns that `to_item` takes, under the names of its arguments.
ITEM_COLUMNS = tuple(items.c["name", "topics", "score", "timestamp", "data"])

# What newsdb wrote has no space around it, and `json.loads` takes as long to look for that as to decode.
_parse = json.JSONDecoder().raw_decode
_MOST_REMEMBERED_CHARS = 8000


def with_id(name: Expression) -> Expression:
    """The channel's item with the caller's id `name`."""
    return and_(items.c.name == name, items.c.channel_id == param("channel"))


def to_item(name: str, topics: str, score: Score, timestamp: int, data: str | None) -> Item:
    """An item for many subscribers is decoded once. Each gets data of its own, which it may change."""
    if data is not None and len(topics) + len(data) <= _MOST_REMEMBERED_CHARS:
        item, is_flat = _remembered(name, topics, score, timestamp, data)
        if is_flat:
            return Item(name, item.topics, score, item.time, item.data.copy())
    return _decode(name, topics, score, timestamp, data)


def _decode(name: str, topics: str, score: Score, timestamp: int, data: str | None) -> Item:
    return Item(name, tuple(_parse(topics)[0]), score, to_datetime(timestamp), data and _parse(data)[0])


@lru_cache(maxsize=256)
def _remembered(name: str, topics: str, score: Score, timestamp: int, data: str) -> tuple[Item, bool]:
    """The item, and whether a shallow copy of its data is a whole one."""
    item = _decode(name, topics, score, timestamp, data)
    return item, type(item.data) is dict and {dict, list}.isdisjoint(map(type, item.data.values()))
