"""From a row of `items` to an `Item`."""

import json
from functools import lru_cache

from newsdb.model import Item
from newsdb.storage.sql import Expression, Row
from newsdb.storage.tables import items
from newsdb.times import to_datetime

# What newsdb wrote has no space around it, and `json.loads` takes as long to look for that as to decode.
_parse = json.JSONDecoder().raw_decode
_MOST_REMEMBERED_CHARS = 8000


def item_columns() -> tuple[Expression, ...]:
    return items.c.name, items.c.topics, items.c.score, items.c.timestamp, items.c.data


def to_item(row: Row) -> Item:
    """The item in a row of `item_columns`.

    An item that goes to many subscribers is decoded once. Each gets data of its own, which it may change.
    """
    if row[-1] is None or len(row[1]) + len(row[-1]) > _MOST_REMEMBERED_CHARS:
        return _decode(row)
    item, is_flat = _remembered(row)
    return Item(item.id, item.topics, item.score, item.time, item.data.copy()) if is_flat else _decode(row)


def _decode(row: Row) -> Item:
    name, topics, score, timestamp, data = row
    return Item(name, tuple(_parse(topics)[0]), score, to_datetime(timestamp), data and _parse(data)[0])


@lru_cache(maxsize=256)
def _remembered(row: Row) -> tuple[Item, bool]:
    """The item, and whether a shallow copy of its data is a whole one."""
    item = _decode(row)
    return item, type(item.data) is dict and {dict, list}.isdisjoint(map(type, item.data.values()))
