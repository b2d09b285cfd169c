"""Reads a whole file before anyone sees its first item."""

import os
import pickle
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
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

    def batches(self) -> Iterator[list[Item]]:
        """The items in the file's order, in lists small enough for a short transaction."""
        remaining = self.count
        self._spool.seek(0)
        while remaining:
            batch = [Item(*values) for values in pickle.load(self._spool)]
            remaining -= len(batch)
            yield batch

    def __iter__(self) -> Iterator[Item]:
        for batch in self.batches():
            yield from batch

    def _append(self, batch: list[Item]) -> None:
        pickle.dump([(item.id, item.topics, item.score, item.time, item.data) for item in batch], self._spool)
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
