"""From a row of `items` to an `Item`."""

import json
from functools import lru_cache

from newsdb.model import Item, Score
from newsdb.storage.sql import Expression
from newsdb.storage.tables import items
from newsdb.times import to_datetime

# What newsdb wrote has no space around it, and `json.loads` takes as long to look for that as to decode.
_decode = json.JSONDecoder().raw_decode


def item_columns() -> tuple[Expression, ...]:
    return items.c.name, items.c.topics, items.c.score, items.c.timestamp, items.c.data


def to_item(name: str, topics: str, score: Score, timestamp: int, data: str | None) -> Item:
    """Each item gets its own copy of the data, since a reader may change it. The rest can be shared."""
    own_topics = _short_topics(topics) if len(topics) < 500 else _topics(topics)
    return Item(name, own_topics, score, to_datetime(timestamp), data and _decode(data)[0])


def _topics(document: str) -> tuple[str, ...]:
    return tuple(json.loads(document))


_short_topics = lru_cache(maxsize=1024)(_topics)
