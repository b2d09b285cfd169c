"""Invented items, and a short way to say which of them share a story."""

from datetime import UTC, datetime, timedelta
from itertools import count

from newsdb import Item

START = datetime(2030, 1, 1, tzinfo=UTC)
FERRY = "Harbour ferry service resumes after winter storm damage"
REWORDED = "After storm damage, harbour ferry service resumes for commuters"
_numbers = count()


def news(title, source=None, hours=0, *, id=None, story=None, aliases=(), **data):
    time = None if hours is None else START + timedelta(hours=hours)
    return Item(
        id or f"item-{next(_numbers)}", ["news"], 0, time, {"title": title, **data}, aliases, source, story
    )


def shape(items):
    """A letter for each item's story: "aab" means that the first two share one."""
    assert all(item.story for item in items)
    stories = list(dict.fromkeys(item.story for item in items))
    return "".join(chr(ord("a") + stories.index(item.story)) for item in items)
