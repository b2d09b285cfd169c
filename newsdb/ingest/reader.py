"""Reads a whole file before anyone sees its first item."""

import json
import marshal
import os
import re
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import PurePath
from typing import Any, BinaryIO

from newsdb.errors import NotFoundError
from newsdb.ingest import preambles
from newsdb.ingest.feeds import is_json_feed, json_feed_records, xml_feed_records
from newsdb.ingest.identity import is_same_entry
from newsdb.ingest.jsons import json_records
from newsdb.ingest.options import Options
from newsdb.ingest.problems import Problem
from newsdb.ingest.records import Record
from newsdb.ingest.tables import table_records
from newsdb.ingest.text import MIB, Text, name_of, opened
from newsdb.values.model import Item

BATCH_ITEMS = 2000
_BATCH_CHARS = 2 * MIB
_COMMENT, _FIRST_ELEMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL), re.compile(r"<(\w+)")
_TIME = Record._fields.index("time")

#: `NewsDB.item`: the stored item for an id, None if it is gone, and NotFoundError if there never was one.
Lookup = Callable[[str], Item | None]


@dataclass
class CheckedFile:
    """The items of a file, each of which `add_many` will accept.

    They wait in a private temporary file, so memory stays flat and a change to the original cannot matter.
    """

    name: str
    _spool: BinaryIO
    count: int = 0
    undated: int = 0
    is_feed: bool = False
    #: What the user should know about how the file was read, such as that its encoding is a guess.
    notes: list[str] = field(default_factory=list)
    _extents: list[tuple[int, int]] = field(default_factory=list)

    def batches(self, lookup: Lookup | None = None) -> Iterator[list[Item]]:
        """The items in lists small enough for a short transaction: a feed oldest first, the rest in order.

        Where a feed's entries share an id or link, `db.item` as `lookup` shows which of them is stored.
        """
        for batch in self.records(lookup):
            yield [record.item() for record in batch]

    def __iter__(self) -> Iterator[Item]:
        for batch in self.batches():
            yield from batch

    def records(self, lookup: Lookup | None) -> Iterator[list[Record]]:
        for start, size in self._extents:
            self._spool.seek(start)
            columns: list[Any] = marshal.loads(self._spool.read(size))
            columns[_TIME] = [time and datetime.fromisoformat(time) for time in columns[_TIME]]
            batch = map(Record._make, zip(*columns, strict=True))
            yield [_settled(record, lookup) if record.aliases else record for record in batch]

    def _append(self, batch: list[Record]) -> None:
        # marshal is quicker than pickle, and holds everything here but the time.
        columns: list[Any] = list(zip(*batch, strict=True))
        columns[_TIME] = [time and time.isoformat() for time in columns[_TIME]]
        self._extents.append((self._spool.tell(), self._spool.write(marshal.dumps(columns))))
        self.count += len(batch)
        self.is_feed = batch[0].is_entry
        self.undated += columns[_TIME].count(None)


def _settled(record: Record, lookup: Lookup | None) -> Record:
    """A feed's entry, with its ids arranged to match the right stored item if there is one."""
    if lookup is None:
        return record._replace(aliases=[*record.aliases, *record.likely])
    # Its own id may have passed to it from a neighbour, so the more particular aliases are tried first.
    for id in (*record.aliases, *record.contested):
        with suppress(NotFoundError):
            stored = lookup(id)
            if id in record.aliases or (stored and is_same_entry(stored.data, record.data)):
                return record._replace(id=id, aliases=[record.id, *record.aliases])
    return record


@contextmanager
def read(
    source: str | os.PathLike[str] | BinaryIO,
    options: Options | None = None,
    *,
    progress: Callable[[float], object] = lambda share: None,
) -> Iterator[CheckedFile]:
    """Check all of a path or binary stream, then give its items. Nothing that it names is opened.

    `progress` is told the share checked so far. Raises BadFileError for the first fault in the file.
    """
    options = options or Options()
    with tempfile.TemporaryFile() as spool:
        checked = CheckedFile(name := name_of(source), spool)
        with opened(source, options.encoding, options.served_as) as text:
            records_of = _format_of(name, text) if options.served_as is None else _served_feed_records
            for batch in _batched(records_of(text, options), text):
                checked._append(batch)
                progress(text.consumed / text.size)
            checked.notes += text.notes.values()
        yield checked


def _format_of(name: str, text: Text) -> Callable[[Text, Options], Iterator[Record]]:
    """The first character decides, because a pipe has no name and a download may have the wrong one."""
    start, suffix = text.head().lstrip()[:1], PurePath(name).suffix.lower()
    if not start and suffix in (".csv", ".tsv", ".xml", ".rss", ".atom"):
        raise Problem("is empty")  # Unlike JSON Lines, these have a header even when there is no news.
    if suffix in (".csv", ".tsv"):
        return table_records
    if preambles.before_json_feed(text.head()):
        return _served_feed_records
    if start == "<" or preambles.before_xml(text.head()):
        if is_opml(text):
            raise Problem("is a list of feeds (OPML); follow them with `newsdb follow`, then `newsdb fetch`")
        return xml_feed_records
    is_json = start in ("", "[", "{") or suffix in (".json", ".jsonl", ".ndjson")
    return json_records if is_json else table_records


def _served_feed_records(text: Text, options: Options) -> Iterator[Record]:
    """A server's error message must not be taken for a table, nor an empty answer for a feed with no news."""
    start = text.head().lstrip()[:1]
    skipped = preambles.before_json_feed(text.head())
    if not skipped and (start == "<" or preambles.before_xml(text.head(), is_served=True)):
        if is_opml(text):
            raise Problem("is a list of feeds (OPML); save it, and follow the file")
        return xml_feed_records(text, options)
    document = text.whole()[skipped:]
    try:
        value = json.loads(document)
    except (ValueError, RecursionError):
        if skipped:
            raise Problem(
                "has text before a JSON Feed, and a fault in the feed or more text after it"
            ) from None
        value = None
    if not is_json_feed(value, options):
        raise Problem("is not an RSS, Atom or JSON feed" if start else "is empty")
    return json_feed_records(value, options, text.notes)


def is_opml(text: Text) -> bool:
    """Whether the first element is <opml>."""
    first = _FIRST_ELEMENT.search(_COMMENT.sub("", text.head()))
    return first is not None and first[1].lower() == "opml"


def _batched(records: Iterator[Record], text: Text) -> Iterator[list[Record]]:
    batch: list[Record] = []
    start = 0
    for record in records:
        batch.append(record)
        if len(batch) == BATCH_ITEMS or text.consumed - start > _BATCH_CHARS:
            yield batch
            batch, start = [], text.consumed
    if batch:
        yield batch
