"""What a message says of one delivery, whatever the service."""

import re
from typing import Any, NamedTuple
from urllib.parse import quote

from newsdb import Delivery, Item
from newsdb.ingest.text import tidy
from newsdb.ingest.titles import shortened, without_markup

#: What goes before the title of each kind of delivery.
MARKS = {"item": "", "correction": "Correction: ", "retraction": "Retracted: "}
LONGEST_LINE = 1000
_LONGEST_NAME, _LONGEST_SUMMARY = 50, 160
#: How much of an item's text is searched for a summary.
_OPENING_CHARS = 20_000
_TEXT_FIELDS = ("summary", "description", "content_text", "content_html")

_WEB_LINK = re.compile(r"https?://[^\s/].{0,8000}", re.IGNORECASE)
_NOT_PROSE = re.compile(r"<(script|style)\b.*?(?:</\1\s*>|\Z)|<!--.*?(?:-->|\Z)", re.IGNORECASE | re.DOTALL)
# All that a Hacker News feed says of a link.
_BOILERPLATE = re.compile(r"(?:Article|Comments) URL: \S+|Points: \d+ # Comments: \d+")
_SENTENCE_END = re.compile(r"(?<=[.!?]) |(?<=\u3002)")
# These can make text read backwards, and one that is left open turns whatever follows it in the message.
_REORDERING_MARKS = re.compile("[\u202a-\u202e\u2066-\u2069]")
_LINE_BREAKS = re.compile("[\t\r\n\x85\u2028\u2029]")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
# Browsers drop tabs and line breaks from a link. Direction marks come along when one is copied from a page.
_NO_PART_OF_A_LINK = re.compile("[\t\r\n\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_ENDS_A_LINK = re.compile(rf"\s|{_CONTROLS.pattern}")


class Entry(NamedTuple):
    """Each text is one line, and all but the headline may be empty."""

    headline: str
    byline: str
    #: For a correction, what is new in the item's text. Otherwise the opening of that.
    summary: str
    link: str
    is_from_feed: bool
    is_correction: bool


def entry_for(delivery: Delivery) -> Entry:
    item, previous = delivery.item, delivery.previous()
    data, link = _fields(item), link_of(item)
    title = _one_line(item.title or "") or _one_line(item.id)
    if delivery.kind == "retraction":
        summary = ""
    elif delivery.kind == "correction":
        summary = _what_is_new(item, previous)
    else:
        summary = opening_of(item, _LONGEST_SUMMARY)
    return Entry(
        headline=shortened(MARKS[delivery.kind] + title, LONGEST_LINE),
        byline=_one_line(_byline(data.get("feed", ""), item.source or "", link)),
        summary=_one_line(summary),
        link=link,
        is_from_feed="feed" in data or "feed_key" in data,
        is_correction=delivery.kind == "correction",
    )


def link_of(item: Item) -> str:
    """The web link under `url` or `link` in its data, in any letter case, or "". Spaces are encoded."""
    data = _fields(item)
    for name in "url", "link":
        for key in name, *(key for key in data if key.strip().lower() == name):
            link = _NO_PART_OF_A_LINK.sub("", data.get(key, "")).strip()
            if _WEB_LINK.fullmatch(link):
                return _ENDS_A_LINK.sub(lambda found: quote(found[0], errors="replace"), link)
    return ""


def _one_line(text: str) -> str:
    """The text without the marks that reorder it, and with each control character spelled out."""
    text = _LINE_BREAKS.sub(" ", _REORDERING_MARKS.sub("", text))
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text).strip()


def _fields(item: Item) -> dict[str, str]:
    """Those of its data that hold text."""
    data: dict[str, Any] = item.data if isinstance(item.data, dict) else {}
    return {name: value for name, value in data.items() if isinstance(value, str)}


def _byline(feed: str, source: str, link: str) -> str:
    """The feed's title, and the source too unless the title or the link's host has said it."""
    feed, source = (shortened(tidy(name), _LONGEST_NAME) for name in (feed, source))
    host = link.lower().partition("//")[2].partition("/")[0]
    is_said = source.casefold() in feed.casefold() or f".{host}".endswith(f".{source}")
    return source if not feed else feed if is_said else f"{feed} ({source})"


def _prose(item: Item, field: str, most_chars: int | None = None) -> str:
    text = _fields(item).get(field, "")[:most_chars]
    text = tidy(text) if field == "content_text" else without_markup(_NOT_PROSE.sub(" ", text))
    return tidy(_BOILERPLATE.sub("", text))


def opening_of(item: Item, most_chars: int) -> str:
    """The start of the item's text, unless the title is that already."""
    for field in _TEXT_FIELDS:
        if text := _prose(item, field, _OPENING_CHARS):
            return "" if tidy(item.title or "").startswith(text[:most_chars]) else shortened(text, most_chars)
    return ""


def _what_is_new(item: Item, previous: Item | None) -> str:
    """The sentences that the previous version lacks, or else nothing if the title shows the change."""
    if previous is not None:
        title = tidy(item.title or "")
        for field in _TEXT_FIELDS:
            known = set(_SENTENCE_END.split(_prose(previous, field)))
            sentences = _SENTENCE_END.split(_prose(item, field))
            if new := [each for each in sentences if each not in known and each not in title]:
                return shortened(" ".join(new), LONGEST_LINE)
        if item.title != previous.title:
            return ""
    return opening_of(item, LONGEST_LINE)
