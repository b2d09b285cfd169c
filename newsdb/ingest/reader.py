"""Reads a whole file before anyone sees its first item."""

import marshal
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, BinaryIO

from newsdb.errors import NotFoundError
from newsdb.ingest.identity import is_same_entry
from newsdb.ingest.options import Options
from newsdb.ingest.records import Record
from newsdb.ingest.text import MIB, Text, name_of, opened
from newsdb.values.model import Item

BATCH_ITEMS = 2000
_BATCH_CHARS = 2 * MIB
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
    # Imported here, so that a command which reads no file does not wait for the parsers to load.
    from newsdb.ingest.formats import records_in

    options = options or Options()
    with tempfile.TemporaryFile() as spool:
        checked = CheckedFile(name := name_of(source), spool)
        with opened(source, options.encoding, options.served_as) as text:
            for batch in _batched(records_in(name, text, options), text):
                checked._append(batch)
                progress(text.consumed / text.size)
            checked.notes += text.notes.values()
        yield checked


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
