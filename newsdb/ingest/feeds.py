"""RSS, Atom and JSON Feed."""

import io
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any
from xml.sax.saxutils import unescape

import feedparser

from newsdb.errors import InvalidInputError
from newsdb.ingest import markup, titles
from newsdb.ingest.dates import read_time
from newsdb.ingest.fields import flagged_names
from newsdb.ingest.identity import Entry, Feed, identities
from newsdb.ingest.options import Options
from newsdb.ingest.problems import Problem, at, shown
from newsdb.ingest.records import Record, storable
from newsdb.ingest.scores import Boosts
from newsdb.ingest.text import MIB, Text, tidy, tidy_link
from newsdb.values import checks

_RECORD_FIELDS = {"time", "score", "topic", "topics", "date", "published", "created_at", "timestamp"}
# What is left of the limit is for the keys that following a feed adds.
_MOST_DATA_BYTES = checks.MAX_DATA_BYTES - 2000
_EDITED = 1  # the position in `Entry.dates`
_UNDATED = datetime.max.replace(tzinfo=UTC)
_PICTURE = re.compile(r"\.(avif|gif|jpe?g|png|svg|webp)($|[?#])", re.IGNORECASE)


def xml_feed_records(text: Text, options: Options) -> Iterator[Record]:
    """A record for each RSS or Atom entry. Sloppy XML is read; a download that was cut short is not."""
    entities, document = markup.split_prolog(text.whole())
    document = markup.contained(document)
    mended = markup.mended(document, entities, room=max(MIB, len(document)))
    try:
        parsed = _parse(mended)
    except Problem as problem:
        parsed = _parse(_without_unreadable_entries(mended))
        text.notes["unreadable"] = f"left out an entry that {problem}"
    if not parsed.get("version"):
        raise Problem("is not an RSS or Atom feed; it may be a web page or an error page")
    if parsed.bozo and markup.is_cut_short(document):
        raise Problem("ends before its closing tag; the download may have been cut short")
    # An entry may be stored under the id that it gets when the feed is parsed loosely or decoded otherwise.
    other_readings = []
    with suppress(Problem):
        if parsed.bozo or not markup.is_well_formed(document):
            other_readings.append(_xml_feed(_parse(document), escaped=False))
        if "\ufffd" in document:
            misread = markup.contained(markup.split_prolog(text.misread())[1])
            other_readings.append(_xml_feed(_parse(misread), escaped=False))
    return _records(_xml_feed(parsed, escaped=parsed.bozo), options, text.notes, other_readings)


def _parse(document: str) -> Any:
    try:
        # Given anything but a stream, feedparser would take it for a URL or a path, and open it.
        return feedparser.parse(io.BytesIO(document.encode()))
    except Exception as error:  # It promises to raise nothing, but odd markup trips it in many ways.
        raise Problem(f"is too malformed to read: {shown(str(error))}") from None


def _without_unreadable_entries(document: str) -> str:
    head, *entries = markup.ENTRY_START.split(document)
    root = head[: head.find(">", 0, 10_000) + 1]
    readable = [head]
    for entry in entries:
        try:
            _parse(root + entry)
        except Problem:
            entry = markup.ENTRY_END.split(entry)[-1]  # The feed's own closing tags follow its last entry.
        readable.append(entry)
    return "".join(readable)


def _xml_feed(parsed: Any, *, escaped: bool) -> Feed:
    """`escaped` says that the loose parser has left "&amp;" in the text of ids and categories."""
    head = parsed.feed
    links = [(link.get("rel"), _string(link, "href")) for link in _objects(head, "links")]
    address = next((href for rel, href in links if rel == "self"), "")
    id, site = _string(head, "id"), _string(head, "link")
    if site == id and ("alternate", site) not in links:
        site = ""  # feedparser lets the id stand in for a missing link.
    entries = [_xml_entry(entry, escaped) for entry in parsed.entries]
    return _feed(_unescaped(id) if escaped else id, address, site, _plain(head, "title"), entries)


def _feed(id: str, address: str, site: str, title: str, entries: list[Entry]) -> Feed:
    """What a feed says of itself goes into every entry, so its length is bounded."""
    id, address, site, title = (text[: checks.MAX_TEXT_BYTES] for text in (id, address, site, title))
    return Feed(id, address, site, title, entries)


def _xml_entry(entry: Any, escaped: bool) -> Entry:
    # A plain dict has none of feedparser's aliases, some of which warn.
    fields = {name: value for name, value in dict.items(entry) if not name.endswith(("_detail", "_parsed"))}
    if fields.pop("guidislink", False) and "://" not in _string(fields, "link"):
        fields.pop("link", None)  # feedparser copies any id here, even "17".
    fields = storable(fields)  # Coordinates come as tuples.
    if escaped:
        for owner in (fields, *_objects(fields, "tags"), *_objects(fields, "authors")):
            for name in owner.keys() & {"id", "link", "author", "name", "term"}:
                owner[name] = _unescaped(owner[name]) if isinstance(owner[name], str) else owner[name]
    return Entry(
        id=_string(fields, "id"),
        link=_string(fields, "link"),
        title=_plain(entry, "title"),
        summary=_plain(entry, "summary"),
        dates=[_string(fields, name) for name in ("published", "updated", "created")],
        categories=[_string(tag, "term") or _string(tag, "label") for tag in _objects(fields, "tags")],
        data=fields,
        attachment=_attachment(
            [link for link in _objects(fields, "links") if link.get("rel") == "enclosure"]
            + _objects(fields, "media_content")
        ),
        shown_link=_link(fields, "link") or _alternate_link(fields),
    )


def _alternate_link(fields: dict[str, Any]) -> str:
    """`Entry.link` lacks a relative link that follows the id, and stored ids depend on that."""
    links = _objects(fields, "links")
    return next((_link(link, "href") for link in links if link.get("rel") == "alternate"), "")


def _unescaped(text: str) -> str:
    return unescape(text, {"&quot;": '"', "&apos;": "'"})


def is_json_feed(value: object, options: Options) -> bool:
    """Some feeds give a bare "1.1" as their version. So may an API, whose records have fields to read."""
    if not isinstance(value, dict) or "items" not in value or options.records:
        return False
    version, entries = str(value.get("version")), _objects(value, "items")
    return "jsonfeed.org" in version or (
        version in ("1", "1.0", "1.1")
        and "title" in value
        and not flagged_names(options)
        and not any(entry.keys() & _RECORD_FIELDS for entry in entries)
    )


def json_feed_records(feed: dict[str, Any], options: Options, notes: dict[str, str]) -> Iterator[Record]:
    if not isinstance(feed["items"], list):
        raise Problem("must be an array of objects", field="items")
    feed = storable(feed)
    entries = [_json_entry(entry) for entry in _objects(feed, "items")]
    if len(entries) < len(feed["items"]):
        notes["unreadable"] = "left out an entry that is not an object"
    address, site, title = (_string(feed, name) for name in ("feed_url", "home_page_url", "title"))
    return _records(_feed("", address, site, title, entries), options, notes)


def _json_entry(entry: dict[str, Any]) -> Entry:
    tags = entry.get("tags")
    summary = _string(entry, "summary") or _string(entry, "content_text")
    return Entry(
        id=_string(entry, "id"),
        link=_string(entry, "url") or _string(entry, "external_url"),
        title=_string(entry, "title"),
        summary=summary or titles.without_markup(_string(entry, "content_html")),
        dates=[_string(entry, name) for name in ("date_published", "date_modified")],
        categories=[tag for tag in (tags if isinstance(tags, list) else [tags]) if isinstance(tag, str)],
        data=entry,
        attachment=_attachment(_objects(entry, "attachments")),
        shown_link=_link(entry, "url") or _link(entry, "external_url") or _alternate_link(entry),
    )


def _attachment(files: list[dict[str, Any]]) -> str:
    """The first that is no picture: a picture only illustrates an entry, and many entries may share one."""
    for file in files:
        if address := _link(file, "href") or _link(file, "url"):
            kind = _string(file, "type") or _string(file, "mime_type") or _string(file, "medium")
            if not (kind.lower().startswith("image") or (not kind and _PICTURE.search(address))):
                return address
    return ""


def _records(
    feed: Feed, options: Options, notes: dict[str, str], other_readings: Sequence[Feed] = ()
) -> Iterator[Record]:
    boost, source = Boosts(options.boosts), feed.source
    dated = [_first_readable(entry.dates, options, notes) for entry in feed.entries]
    times = [time for time, _ in dated]
    records = []
    for identity in identities(feed, times, options, other_readings):
        entry, (time, by_edit) = feed.entries[identity.latest], dated[identity.latest]
        place = f"entry {identity.latest + 1}"
        own = _categories(entry, options)
        topics = list(dict.fromkeys([*(options.category_prefix + name for name in own), *options.topics]))
        texts = titles.without_entities(entry.title), entry.summary, *own, *options.topics
        try:
            score = boost(options.score or 0, *texts)
        except InvalidInputError as error:
            raise at(place, error) from None
        records.append(
            Record(
                identity.id,
                topics,
                score,
                time,
                _fitted(_data(entry, feed, options.served_from), place, notes),
                has_topics=bool(own),
                has_score=options.score is not None or bool(options.boosts),
                source=source,
                aliases=identity.aliases,
                contested=identity.contested,
                likely=identity.likely,
                dated_by_edit=by_edit,
                is_entry=True,
            )
        )
    return _oldest_first(records)


def _categories(entry: Entry, options: Options) -> list[str]:
    """Those that can be topics."""
    most_bytes = checks.MAX_TEXT_BYTES - len(options.category_prefix.encode())
    fitting = [name for name in map(tidy, entry.categories) if 0 < len(name.encode()) <= most_bytes]
    return fitting[: checks.MAX_TOPICS - len(options.topics)]


def _data(entry: Entry, feed: Feed, served_from: str) -> dict[str, Any]:
    """The entry's fields, and the title and link that a reader is shown."""
    own = {"title": titles.without_entities(entry.title), "url": feed.absolute(entry.shown_link, served_from)}
    spare = {"title": titles.opening(entry.summary), "url": feed.absolute(entry.attachment, served_from)}
    stand_ins = {name: value for name, value in spare.items() if value and not own[name]}
    named = own | stand_ins | {"feed": titles.without_entities(feed.title), titles.STAND_INS: list(stand_ins)}
    return entry.data | {name: value for name, value in named.items() if value}


def _oldest_first(records: list[Record]) -> Iterator[Record]:
    """Undated entries come last. Entries of equal time follow the direction in which the feed runs."""
    times = [record.time for record in records if record.time]
    if times and times[0] > times[-1]:
        records.reverse()
    return iter(sorted(records, key=lambda record: record.time or _UNDATED))


def _fitted(data: dict[str, Any], place: str, notes: dict[str, str]) -> dict[str, Any]:
    """The data, less its largest fields if it is too large to store."""
    if _size(data) <= _MOST_DATA_BYTES:
        return data
    contents = [part.get("value") for part in _objects(data, "content")]
    if data.get("summary") in contents:
        data.pop("summary", None)  # feedparser's own copy of the content
    if isinstance(data.get("title"), str):
        data["title"] = data["title"][: checks.MAX_TEXT_BYTES]
    sizes = {name: _size({name: value}) for name, value in data.items()}
    room = _MOST_DATA_BYTES
    for name in sorted(sizes, key=sizes.__getitem__):
        if (room := room - sizes[name]) < 0:
            del data[name]
            notes.setdefault("size", f"{place} is too large, so it is stored without {shown(name)}")
    return data


def _size(data: dict[str, Any]) -> int:
    """Bytes as JSON, or more than the limit if it cannot be stored."""
    try:
        return len((checks.data("an entry", data) or "").encode())
    except InvalidInputError:
        return checks.MAX_DATA_BYTES + 1


def _first_readable(
    dates: list[str], options: Options, notes: dict[str, str]
) -> tuple[datetime | None, bool]:
    """An entry's time, and whether that is the time of an edit.

    feedparser's own dates are not used: it reads "02:02 PM" as 02:02, and an unknown zone as UTC.
    """
    doubt = None
    for position, date in enumerate(dates):
        # --time-format may be meant for a table in the same command.
        for time_format in dict.fromkeys([options.time_format, None] if date else []):
            try:
                time = read_time(date, time_format, options.tz or UTC)
            except Problem as problem:
                doubt = problem
            else:
                if time.year > 1970:  # Site generators write the year 1 or 1970 for "no date".
                    return time, position == _EDITED
    if doubt:
        notes.setdefault("time", f"left entries undated: {doubt}")
    return None, False


def _string(fields: Mapping[str, Any], name: str) -> str:
    value = fields.get(name)
    return tidy(str(value)) if isinstance(value, str | int | float) else ""


def _link(fields: Mapping[str, Any], name: str) -> str:
    value = fields.get(name)
    return tidy_link(value) if isinstance(value, str) else _string(fields, name)


def _objects(fields: Mapping[str, Any], name: str) -> list[dict[str, Any]]:
    """The objects in a field's list. A feed's own element may have replaced feedparser's list with text."""
    value = fields.get(name)
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []


def _plain(element: Any, name: str) -> str:
    detail = element.get(f"{name}_detail")
    is_markup = not isinstance(detail, dict) or "html" in _string(detail, "type")
    return titles.without_markup(_string(element, name)) if is_markup else _string(element, name)
