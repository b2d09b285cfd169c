"""RSS, Atom and JSON Feed."""

import html
import io
import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import feedparser

from newsdb import checks
from newsdb.errors import InvalidInputError
from newsdb.ingest.dates import read_time
from newsdb.ingest.options import Options
from newsdb.ingest.problems import Problem, at
from newsdb.ingest.records import stable_id
from newsdb.ingest.scores import Boosts
from newsdb.ingest.text import Text, tidy
from newsdb.model import Item

_XML_DECLARATION = re.compile(r"\A\s*(<\?xml[^>]*>)?")
_ENTRY_TAG = re.compile(r"<(?:\w+:)?(?:item|entry)\b")
_LAST_TAG = re.compile(r"</(\w+:)?(rss|feed|rdf)\s*>", re.IGNORECASE)
_INLINE_TAG = re.compile(r"</?(a|b|code|em|i|span|strong|sub|sup|u)\b[^<>]*>", re.IGNORECASE)
_ANY_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")


@dataclass(frozen=True)
class _Entry:
    """What the three formats have in common. Missing text is empty."""

    id: str
    url: str
    title: str
    summary: str
    dates: list[str]
    categories: list[str]
    record: dict[str, Any]


@dataclass(frozen=True)
class _Feed:
    id: str
    site: str
    title: str
    entries: list[_Entry]


def xml_feed_items(text: Text, options: Options) -> Iterator[Item]:
    """An item for each RSS or Atom entry. Sloppy XML is read; a download that was cut short is not."""
    document = _XML_DECLARATION.sub("", text.whole())  # It names an encoding that no longer applies.
    _refuse_runaways(document)
    try:
        # Given anything but a stream, feedparser would take it for a URL or a path, and open it.
        parsed = feedparser.parse(io.BytesIO(document.encode()))
    except Exception as error:  # It promises to raise nothing, but odd markup trips it in many ways.
        raise Problem(f"is too malformed to read as a feed: {error}") from None
    if not parsed.get("version"):
        raise Problem("is not an RSS or Atom feed; it may be a web page or an error page")
    if parsed.bozo and not _LAST_TAG.search(document):
        raise Problem("ends before its closing tag; the download may have been cut short")
    head = parsed.feed
    own_urls = [_string(link, "href") for link in _objects(head, "links") if link.get("rel") == "self"]
    id = _string(head, "id") or next(iter(own_urls), "")
    entries = [_xml_entry(entry) for entry in parsed.entries]
    return _items(_Feed(id, _string(head, "link"), _plain(head, "title"), entries), options)


def _refuse_runaways(document: str) -> None:
    """feedparser expands entities without a bound, and compares each category with all before it."""
    if "<!ENTITY" in document:
        raise Problem("declares XML entities, which can grow without limit or name other files")
    if any(part.count("<category") > checks.MAX_TOPICS for part in _ENTRY_TAG.split(document)):
        raise Problem(f"an entry may have at most {checks.MAX_TOPICS:,} categories")


def _xml_entry(entry: Any) -> _Entry:
    # A plain dict has none of feedparser's aliases, some of which warn.
    fields = {name: value for name, value in dict.items(entry) if not name.endswith(("_detail", "_parsed"))}
    if fields.pop("guidislink", False) and "://" not in _string(fields, "link"):
        fields.pop("link", None)  # feedparser copies any id here, even "17".
    return _Entry(
        id=_string(fields, "id"),
        url=_string(fields, "link"),
        title=_plain(entry, "title"),
        summary=_plain(entry, "summary"),
        dates=[_string(fields, name) for name in ("published", "updated", "created")],
        categories=[_string(tag, "term") or _string(tag, "label") for tag in _objects(fields, "tags")],
        record=json.loads(json.dumps(fields, default=str)),  # Coordinates come as tuples.
    )


def is_json_feed(value: object) -> bool:
    return isinstance(value, dict) and "items" in value and "jsonfeed.org" in str(value.get("version"))


def json_feed_items(feed: dict[str, Any], options: Options) -> Iterator[Item]:
    if not isinstance(feed["items"], list) or not all(isinstance(entry, dict) for entry in feed["items"]):
        raise Problem("must be an array of objects", field="items")
    id, site, title = (_string(feed, name) for name in ("feed_url", "home_page_url", "title"))
    return _items(_Feed(id, site, title, [_json_entry(entry) for entry in feed["items"]]), options)


def _json_entry(entry: dict[str, Any]) -> _Entry:
    tags = entry.get("tags")
    summary = _string(entry, "summary") or _string(entry, "content_text")
    return _Entry(
        id=_string(entry, "id"),
        url=_string(entry, "url") or _string(entry, "external_url"),
        title=_string(entry, "title"),
        summary=summary or _without_markup(_string(entry, "content_html")),
        dates=[_string(entry, name) for name in ("date_published", "date_modified")],
        categories=[tag for tag in (tags if isinstance(tags, list) else [tags]) if isinstance(tag, str)],
        record=entry,
    )


def _items(feed: _Feed, options: Options) -> Iterator[Item]:
    boost = Boosts(options.boosts)
    # One site has many feeds, so its address alone does not tell them apart.
    source = list(filter(None, [options.feed_name or feed.id])) or list(filter(None, [feed.site, feed.title]))
    uses = Counter([feed.site, *(entry.url for entry in feed.entries)])
    for number, entry in enumerate(feed.entries, 1):
        own_url = entry.url if uses[entry.url] == 1 else ""
        # In a feed with no identity, an id such as "1" could be any other feed's too.
        key = (entry.id if source else "") or own_url or [entry.url, entry.title, entry.summary, entry.dates]
        named = {"title": entry.title, "url": entry.url, "feed": feed.title}
        data = entry.record | {name: value for name, value in named.items() if value}
        try:
            topics = checks.topics("topics", [*filter(None, map(tidy, entry.categories)), *options.topics])
            score = boost(options.score, entry.title, entry.summary, *topics)
            checks.data("an entry", data)
        except InvalidInputError as error:
            raise at(f"entry {number}", error) from None
        yield Item(stable_id(source, key), topics, score, _first_readable(entry.dates, options), data)


def _first_readable(dates: list[str], options: Options) -> datetime | None:
    """feedparser's own dates are not used: it reads "02:02 PM" as 02:02, and an unknown zone as UTC."""
    for date in filter(None, dates):
        # --time-format may be meant for a table in the same command.
        for time_format in dict.fromkeys([options.time_format, None]):
            try:
                time = read_time(date, time_format, options.tz or UTC)
            except Problem:
                continue
            if time.year > 1970:  # Site generators write the year 1 or 1970 for "no date".
                return time
    return None


def _string(fields: Mapping[str, Any], name: str) -> str:
    value = fields.get(name)
    return tidy(str(value)) if isinstance(value, str | int | float) else ""


def _objects(fields: Mapping[str, Any], name: str) -> list[Any]:
    """feedparser's list, unless a feed's own element of the same name has replaced it with text."""
    value = fields.get(name)
    return value if isinstance(value, list) else []


def _plain(element: Any, name: str) -> str:
    detail = element.get(f"{name}_detail")
    is_markup = not isinstance(detail, dict) or "html" in _string(detail, "type")
    return _without_markup(_string(element, name)) if is_markup else _string(element, name)


def _without_markup(markup: str) -> str:
    return tidy(html.unescape(_ANY_TAG.sub(" ", _INLINE_TAG.sub("", markup))))
