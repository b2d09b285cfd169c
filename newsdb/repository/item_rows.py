"""Finding a row of `items`, and turning it into an `Item`."""

import json
from collections.abc import Collection
from datetime import datetime
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from sqlalchemy import and_, exists, select

from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Statement, as_records
from newsdb.storage.sql import Expression, param
from newsdb.storage.tables import items
from newsdb.storage.transaction import Transaction
from newsdb.values.model import Score, StoredItem
from newsdb.values.times import to_datetime

#: The columns that `to_item` takes, under the names of its arguments.
ITEM_COLUMNS = tuple(items.c["name", "topics", "score", "timestamp", "data", "source", "story"])
#: Whether users see the item as retracted. The column is also true for the items of an unfollowed feed.
IS_RETRACTED = and_(items.c.retracted, items.c.unfollowed.is_(None))

# What newsdb wrote has no space around it, and `json.loads` takes as long to look for that as to decode.
_parse = json.JSONDecoder().raw_decode
LARGE_CHARS = 8000


class ItemRow(NamedTuple):
    """An item that is being handed out. All of one call's deliveries of it share this."""

    id: int
    retracted: bool
    name: str
    topics: str
    score: Score
    timestamp: int
    data: str | None
    source: str | None
    story: str | None


class SharedData(str):
    """The JSON of a large item that one call hands to many subscribers. They share the strings in it."""

    @cached_property
    def document(self) -> Any:
        return _parse(self)[0]


def _copied(value: Any) -> Any:
    if type(value) is dict:
        return {key: _copied(each) for key, each in value.items()}
    return list(map(_copied, value)) if type(value) is list else value


def by_key(tx: Transaction, keys: Collection[int], *, shared: bool = False) -> dict[int, ItemRow]:
    """The items that have these keys. `shared` says that some go to several subscribers."""
    rows = as_records(ItemRow, _by_key.rows(tx, list(zip(keys))))
    if shared:
        rows = [
            row._replace(data=SharedData(row.data)) if len(row.data or "") > LARGE_CHARS else row
            for row in rows
        ]
    return {row.id: row for row in rows}


@for_each(item=int)
def _by_key(given: Given) -> Statement:
    """The `ItemRow` of each key."""
    return select(*items.c[ItemRow._fields]).select_from(given.table.join(items, items.c.id == given.item))


def with_id(name: Expression) -> Expression:
    """The channel's item with the caller's id `name`."""
    return and_(items.c.name == name, items.c.channel_id == param("channel"))


def is_named(key: Expression, name: Expression) -> Expression:
    """Whether the item of a key has the caller's id `name`."""
    return exists().where(items.c.id == key, items.c.name == name).correlate_except(items)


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
    if len(topics) + len(data or "") <= LARGE_CHARS:
        own_topics, time, flat_data = _remembered(topics, timestamp, data)
        own_data = flat_data.copy() if flat_data is not None else data and _parse(data)[0]
    else:
        own_topics, time = tuple(_parse(topics)[0]), to_datetime(timestamp)
        own_data = _copied(data.document) if isinstance(data, SharedData) else data and _parse(data)[0]
    return StoredItem(name, own_topics, score, time, own_data, (), source, story)


@lru_cache(maxsize=256)
def _remembered(
    topics: str, timestamp: int, data: str | None
) -> tuple[tuple[str, ...], datetime, dict[str, Any] | None]:
    """An item for many subscribers is decoded once. Its data is kept only if a shallow copy is whole."""
    document = _parse(data or "null")[0]
    is_flat = type(document) is dict and {dict, list}.isdisjoint(map(type, document.values()))
    return tuple(_parse(topics)[0]), to_datetime(timestamp), document if is_flat else None
