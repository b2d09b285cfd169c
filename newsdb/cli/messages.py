"""What a notification says: one item, or a digest of several as text or as a page."""

import re
from collections.abc import Sequence
from html import escape
from typing import Any, NamedTuple

from newsdb import Delivery, Item
from newsdb.cli import inert
from newsdb.cli.output import printable
from newsdb.ingest.text import tidy
from newsdb.ingest.titles import shortened, without_markup

#: What goes before the title of each kind of delivery.
MARKS = {"item": "", "correction": "Correction: ", "retraction": "Retracted: "}
_LONGEST_TITLE, _LONGEST_SUBJECT, _LONGEST_NAME, _LONGEST_SUMMARY = 250, 100, 50, 160
_WEB_LINK = re.compile(r"https?://\S{1,2000}", re.IGNORECASE)
#: How much of an item's text is searched for a summary.
_OPENING_CHARS = 20_000
_NOT_PROSE = re.compile(r"<(script|style)\b.*?(?:</\1\s*>|\Z)|<!--.*?(?:-->|\Z)", re.IGNORECASE | re.DOTALL)
# All that a Hacker News feed says of a link.
_BOILERPLATE = re.compile(r"(?:Article|Comments) URL: \S+|Points: \d+ # Comments: \d+")

# Mail programs drop style sheets, so each element carries its own style.
_PAGE = """\
<!DOCTYPE html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"></head><body>
<div style="max-width:640px;margin:0 auto;padding:8px;font:15px/1.45 sans-serif;word-wrap:break-word">
{}
</div></body></html>"""
_HEADLINE = '<div dir="auto" style="font-size:17px;font-weight:600">{}</div>'
_LINKED = '<a href="{}" style="color:#1a56b0;text-decoration:none">{}</a>'
_SUMMARY = '<div dir="auto">{}</div>'
_SMALL = '<div dir="auto" style="font-size:13px;color:#6b6b6b">{}</div>'
_RULE = '\n<hr style="border:0;border-top:1px solid #ddd;margin:14px 0"/>\n'


class Message(NamedTuple):
    title: str
    body: str
    format: str = "text"


class Outlet(NamedTuple):
    """What a service can be sent."""

    #: It shows text as it is, and finds no markup in it.
    is_literal: bool
    takes_pages: bool
    most_bytes: int


class _Entry(NamedTuple):
    """What is said of one delivery, in this order. Each part is one line. All but the first may be empty."""

    headline: str
    byline: str
    summary: str
    link: str


def message_for(deliveries: Sequence[Delivery], outlet: Outlet) -> Message:
    """One item is its title and feed over its link. Several are a digest."""
    entries = [*map(_entry, deliveries)]
    shown = entries if outlet.is_literal else [*map(_inert, entries)]
    first = shown[0]
    feed = f" \u2014 {first.byline}" if first.byline and "feed" in _fields(deliveries[0].item) else ""
    if len(entries) == 1:
        title = first.headline + feed
        return Message(title, first.link) if first.link else Message("", title)  # A message must have a body.
    subject = f"{shortened(first.headline, _LONGEST_SUBJECT)}{feed}, and {len(entries) - 1:,} more"
    if outlet.takes_pages:
        return Message(subject, _PAGE.format(_RULE.join(map(_html, entries))), "html")
    # A service may refuse a long message, so the summaries give way, and then the bylines.
    for left_out in {}, {"summary": ""}, {"summary": "", "byline": ""}:
        body = "\n\n".join("\n".join(filter(None, entry._replace(**left_out))) for entry in shown)
        if len(f"{subject}\r\n{body}".encode()) <= outlet.most_bytes:
            break
    return Message(subject, body)


def _html(entry: _Entry) -> str:
    """The link is spelt out too, since the plain twin of a mail is the text of its page."""
    headline, byline, summary, link = map(escape, entry)
    title = _LINKED.format(link, headline) if link else headline
    parts = (_HEADLINE, title), (_SMALL, byline), (_SUMMARY, summary), (_SMALL, link)
    return "".join(element.format(text) for element, text in parts if text)


def _inert(entry: _Entry) -> _Entry:
    headline, byline, summary = map(inert.text, (entry.headline, entry.byline, entry.summary))
    return _Entry(headline, byline, summary, inert.link(entry.link))


def _entry(delivery: Delivery) -> _Entry:
    item = delivery.item
    title, data = (item.title or "").strip() or item.id, _fields(item)
    link = next((data[name] for name in ("url", "link") if _WEB_LINK.fullmatch(data.get(name, ""))), "")
    summary = "" if delivery.kind == "retraction" else _summary(data, title)
    return _Entry(
        MARKS[delivery.kind] + shortened(printable(title), _LONGEST_TITLE),
        printable(_byline(data.get("feed", ""), item.source or "", link)),
        printable(summary),
        printable(link),
    )


def _fields(item: Item) -> dict[str, str]:
    """Those of its data that hold text. A followed feed that has no title has an empty one."""
    data: dict[str, Any] = item.data if isinstance(item.data, dict) else {}
    texts = {name: value for name, value in data.items() if isinstance(value, str)}
    return {"feed": ""} | texts if "feed_key" in texts else texts


def _byline(feed: str, source: str, link: str) -> str:
    """The feed's title, and the source too unless the title or the link's host has said it."""
    feed, source = (shortened(tidy(name), _LONGEST_NAME) for name in (feed, source))
    host = link.lower().partition("//")[2].partition("/")[0]
    is_said = source.casefold() in feed.casefold() or f".{host}".endswith(f".{source}")
    return source if not feed else feed if is_said else f"{feed} ({source})"


def _summary(data: dict[str, str], title: str) -> str:
    """The opening of the item's text, unless the title is that already."""
    for name in "summary", "description", "content_text", "content_html":
        text = data.get(name, "")[:_OPENING_CHARS]
        text = tidy(text) if name == "content_text" else without_markup(_NOT_PROSE.sub(" ", text))
        if text := tidy(_BOILERPLATE.sub("", text)):
            is_in_title = tidy(title).startswith(text[:_LONGEST_SUMMARY])
            return "" if is_in_title else shortened(text, _LONGEST_SUMMARY)
    return ""
