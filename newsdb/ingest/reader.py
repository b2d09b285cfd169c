"""Reads a whole file before anyone sees its first item."""

import marshal
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import PurePath
from typing import BinaryIO

from newsdb.ingest.feeds import xml_feed_items
from newsdb.ingest.jsons import json_items
from newsdb.ingest.options import Options
from newsdb.ingest.problems import Problem
from newsdb.ingest.tables import table_items
from newsdb.ingest.text import MIB, Text, opened
from newsdb.model import Item

BATCH_ITEMS = 2000
_BATCH_CHARS = 2 * MIB


@dataclass
class CheckedFile:
    """The items of a file, each of which `add_many` will accept.

    They wait in a private temporary file, so memory stays flat and a change to the original cannot matter.
    """

    name: str
    _spool: BinaryIO
    count: int = 0
    undated: int = 0
    _extents: list[tuple[int, int]] = field(default_factory=list)

    def batches(self) -> Iterator[list[Item]]:
        """The items in the file's order, in lists small enough for a short transaction."""
        for start, size in self._extents:
            self._spool.seek(start)
            yield [
                Item(id, topics, score, time and datetime.fromisoformat(time), data)
                for id, topics, score, time, data in marshal.loads(self._spool.read(size))
            ]

    def __iter__(self) -> Iterator[Item]:
        for batch in self.batches():
            yield from batch

    def _append(self, batch: list[Item]) -> None:
        # marshal is quicker than pickle, and holds everything here but the time.
        values = [(i.id, i.topics, i.score, i.time and i.time.isoformat(), i.data) for i in batch]
        self._extents.append((self._spool.tell(), self._spool.write(marshal.dumps(values))))
        self.count += len(batch)
        self.undated += sum(item.time is None for item in batch)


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
    name = os.fspath(source) if isinstance(source, str | os.PathLike) else "standard input"
    with tempfile.TemporaryFile() as spool:
        checked = CheckedFile(name, spool)
        try:
            with opened(source, options.encoding) as text:
                for batch in _batched(_format_of(name, text)(text, options), text):
                    checked._append(batch)
                    progress(text.consumed / text.size)
        except Problem as problem:
            raise problem.in_file(name) from None
        yield checked


def _format_of(name: str, text: Text) -> Callable[[Text, Options], Iterator[Item]]:
    """The first character decides, because a pipe has no name and a download may have the wrong one."""
    start, suffix = text.head().lstrip()[:1], PurePath(name).suffix.lower()
    if not start:
        raise Problem("is empty")
    if suffix in (".csv", ".tsv"):
        return table_items
    if start == "<":
        return xml_feed_items
    return json_items if start in "[{" or suffix in (".json", ".jsonl", ".ndjson") else table_items


def _batched(items: Iterator[Item], text: Text) -> Iterator[list[Item]]:
    batch: list[Item] = []
    start = 0
    for item in items:
        batch.append(item)
        if len(batch) == BATCH_ITEMS or text.consumed - start > _BATCH_CHARS:
            yield batch
            batch, start = [], text.consumed
    if batch:
        yield batch
