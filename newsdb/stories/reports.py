"""The little that is kept of an item in order to compare it."""

import re
from dataclasses import dataclass
from hashlib import blake2b
from typing import NamedTuple

from newsdb import Item
from newsdb.ingest.identity import canonical
from newsdb.stories import titles
from newsdb.values import checks

_LEAST_CONTENT_WORDS = 4
_MOST_CHARS = 2000
_PAGE = re.compile(r"//[^/?#]+(?!/(?:index|default|home)(?:\.\w+)?$|/?#)[/?].+", re.IGNORECASE)
_MADE_NAME = re.compile(r"story-[0-9a-f]{16}")


class Clues(NamedTuple):
    """What an item says that bears on its story. Missing text is empty."""

    id: str
    time_ms: int
    source: str | None
    story: str | None
    title: str
    link: str
    feed: str


def clues_of(item: Item, time_ms: int) -> Clues:
    data = item.data if isinstance(item.data, dict) else {}
    link, feed = data.get("url"), data.get("feed_key") or data.get("feed") or item.source or ""
    link = link.strip() if isinstance(link, str) and len(link) <= _MOST_CHARS else ""
    source = None if item.source is None else checks.identifier("source", item.source)
    story = None if item.story is None else checks.identifier("story", item.story)
    title, link, feed = (str(text)[:_MOST_CHARS] for text in (item.title or "", link, feed))
    return Clues(checks.identifier("id", item.id), time_ms, source, story, title, link, feed)


def name_after(id: str) -> str:
    """The name of the story that an item begins. The id itself might be what a caller calls another story."""
    return "story-" + blake2b(id.encode(), digest_size=8).hexdigest()


def was_found(story: str) -> bool:
    """Whether a story's name is one that `Stories` made, and not one that a caller gave."""
    return bool(_MADE_NAME.fullmatch(story))


@dataclass(slots=True, eq=False)
class Report:
    """One item's telling of a story."""

    id: str
    time_ms: int
    source: str | None
    feed: str
    title: str
    terms: titles.Terms
    #: A wire's label, such as "update 2", and the rest of the title's words.
    label: str
    wording: str
    #: What an equal link or title has in common with this one. Empty if that would prove nothing.
    link_key: str
    title_key: str
    story: str
    #: Whether the story is named after this item, and so was begun by it.
    is_first: bool
    is_stored: bool

    @classmethod
    def of(cls, clues: Clues, *, is_stored: bool) -> "Report":
        """An item that has no story yet begins its own."""
        id, time_ms, source, story, title, link, feed = clues
        words, label, terms, content_words = titles.read(title)
        wording = " ".join(words)
        title_key = wording if content_words >= _LEAST_CONTENT_WORDS else ""
        link = link and canonical(link)
        link_key = link if _PAGE.fullmatch(link) else ""
        own = name_after(id)
        story = story or own
        text = title, terms, label, wording
        return cls(id, time_ms, source, feed, *text, link_key, title_key, story, story == own, is_stored)

    @property
    def may_be_first(self) -> bool:
        """Whether it began its story, or may have: nothing tells which item began one that a caller named."""
        return self.is_first or not was_found(self.story)
