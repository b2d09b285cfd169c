"""Knowing a followed feed's entry again when its ids, or even its link, are not as they were.

Changing how any of these aliases is made would deliver old items again.
"""

import html
import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

from newsdb import NewsDB, NotFoundError
from newsdb.feeds import counts
from newsdb.ingest.identity import canonical
from newsdb.ingest.records import Record, stable_id
from newsdb.ingest.text import tidy

_AFTER_PATH = re.compile(r"[?#;]")


def with_lasting_aliases(db: NewsDB, feed_key: str, records: list[Record]) -> list[Record]:
    """Give each dated entry its aliases. One that is stored under such an alias gets an id that finds it."""
    with_link = _unless_shared(_alias_with_link(feed_key, record) for record in records)
    without_link = _unless_shared(
        _alias_without_link(feed_key, record) if record.time else None for record in records
    )
    return [_recognised(db, *each) for each in zip(records, with_link, without_link, strict=True)]


def undated_marks(feed_key: str, records: list[Record]) -> dict[str, str]:
    """For each undated entry that only its link identifies, by its id: what to look for in the last document.

    A mark is no alias, because a notice such as "The bridge is shut" may come again in the same words.
    """
    marks = _unless_shared(
        None if record.time or has_own_id(record.data) else _alias_without_link(feed_key, record)
        for record in records
    )
    return {record.id: mark for record, mark in zip(records, marks, strict=True) if mark}


def has_own_id(data: dict[str, Any]) -> bool:
    """Whether an entry has an id that is not just its link."""
    return bool(data.get("id")) and data["id"] not in (data.get("link"), data.get("url"))


def page_of(data: dict[str, Any]) -> str:
    """An entry's link up to the end of its path. Click ids, sessions and signatures come after that."""
    return canonical(_AFTER_PATH.split(_link(data), maxsplit=1)[0])


def steady_text(data: dict[str, Any]) -> list[str]:
    """An entry's text, in a form that stays the same while only its counts and its own link change."""
    link = _link(data)
    return [
        text.replace(link, "").replace(html.escape(link), "") for text in counts.text_without_counts(data)
    ]


def _recognised(db: NewsDB, record: Record, with_link: str | None, without_link: str | None) -> Record:
    known = record._replace(aliases=[*record.aliases, *filter(None, (with_link, without_link))])
    if not (with_link or without_link) or _is_used(db, record.id):
        return known
    if with_link and _is_used(db, with_link):
        return known._replace(id=with_link, aliases=[id for id in known.ids if id != with_link])
    if without_link and _is_used(db, without_link):
        # Its other ids come from a link that may be new at every fetch, so recording them would never end.
        stored = db.item(without_link)
        return record._replace(id=stored.id if stored else without_link, aliases=[without_link])
    return known


def _alias_with_link(feed_key: str, record: Record) -> str | None:
    """From its link, title and date."""
    if record.time is None:
        return None
    link, title = canonical(tidy(_link(record.data))), record.data.get("title") or ""
    text = None if link and title else [record.data.get(name) for name in counts.TEXTS]
    return stable_id("appearance", feed_key, link, title, record.time.timestamp(), text)


def _alias_without_link(feed_key: str, record: Record) -> str | None:
    """From its title, text and date, and from its link's path unless those leave no doubt."""
    time, data = record.time, record.data
    if not (data.get("title") and data.get("url")):
        return None
    # A time on the hour may stand for a whole day, on which two pages can well have one title.
    is_exact = time is not None and (time.minute, time.second) != (0, 0)
    page = None if is_exact and not has_own_id(data) else page_of(data)
    return stable_id("wording", feed_key, data["title"], steady_text(data), time and time.timestamp(), page)


def _unless_shared(aliases: Iterable[str | None]) -> list[str | None]:
    """An alias that two entries of one document would have identifies neither."""
    uses = Counter(listed := list(aliases))
    return [alias if uses[alias] == 1 else None for alias in listed]


def _link(data: dict[str, Any]) -> str:
    return str(data.get("url") or "")


def _is_used(db: NewsDB, id: str) -> bool:
    try:
        db.item(id)
    except NotFoundError:
        return False
    return True
