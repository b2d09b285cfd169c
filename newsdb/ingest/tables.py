"""CSV and TSV, as spreadsheets and exports save them."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from newsdb import checks
from newsdb.errors import InvalidInputError
from newsdb.ingest.options import Options
from newsdb.ingest.problems import Problem, at, shown
from newsdb.ingest.records import ItemMaker, require_fields, wanted_names
from newsdb.ingest.text import Text, folded
from newsdb.model import Item

_SEPARATORS = ",\t;|"
_HEADER_WITHIN_LINES = 50
_TOTAL = re.compile(r"(grand |sub)?totals?:?|sum:?", re.IGNORECASE)
# JSON spends at most 6 bytes on a character or on the punctuation of a cell, and the title is kept twice.
_SURELY_FITS_CHARS = checks.MAX_DATA_BYTES // 16


class _Header(NamedTuple):
    line: int
    separator: str
    cells: list[str]


def table_items(text: Text, options: Options) -> Iterator[Item]:
    """An item for each row below the header. Blank rows and repeats of the header are passed over."""
    # The limit is one for the whole process, so it is only ever raised.
    csv.field_size_limit(max(csv.field_size_limit(), checks.MAX_DATA_BYTES + 1))
    header = _find_header(list(islice(text.head().split("\n"), _HEADER_WITHIN_LINES)), options)
    rows = _rows(islice(text.lines(), header.line - 1, None), header.separator, header.line)
    _, _, cells = next(rows)
    titles = cells[: max((n for n, cell in enumerate(cells, 1) if cell), default=0)]
    require_fields(titles, options)
    # Spreadsheets separate with semicolons where a comma is the decimal mark, so 1.234 may be thousands.
    maker = ItemMaker(options, doubt_points=header.separator == ";")
    fields = maker.fields_among(tuple(titles))
    names, width = _distinct(titles), len(titles)
    names_size = sum(map(len, names))
    for line, size, row in rows:
        if not any(row) or row == cells:
            continue
        try:
            if len(row) < width or any(row[width:]):
                hint = (
                    f"; quote text that holds {header.separator!r}" if len(row) > width else f": {shown(row)}"
                )
                raise Problem(f"the header has {width} fields and this row has {len(row)}{hint}")
            if _is_total(row):
                raise Problem("this is a row of totals, not an item; remove it")
            item = maker.item(dict(zip(names, row, strict=False)), fields)
            if names_size + size > _SURELY_FITS_CHARS:
                checks.data("a row", item.data)
        except InvalidInputError as error:
            raise at(f"line {line}", error) from None
        yield item


def _find_header(lines: list[str], options: Options) -> _Header:
    """The line and separator that give the most wanted names, then the most columns.

    A title or notes may stand above it, but never a row as full as itself, so no data is passed over.
    """
    wanted = set(map(folded, wanted_names(options).values()))
    candidates = []
    for separator in _SEPARATORS:
        fullest = 0
        for number, line in enumerate(lines, 1):
            row = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
            cells = [cell for cell in map(folded, row) if cell]
            if len(cells) > fullest:
                fullest = len(cells)
                candidates.append(_Header(number, separator, cells))
    if not candidates:
        raise Problem(f"has no header in its first {_HEADER_WITHIN_LINES} lines")
    known = [header for header in candidates if wanted.intersection(header.cells)]
    if not known:  # The first line stands in, for the message that lists its fields.
        return min(candidates, key=lambda header: (header.line, -len(header.cells)))
    return max(known, key=lambda header: (len(wanted.intersection(header.cells)), len(header.cells)))


def _rows(lines: Iterable[str], separator: str, number: int) -> Iterator[tuple[int, int, list[str]]]:
    """Each row's first line number, length in characters and cells. A quoted cell may span lines."""
    pending: list[str] = []
    size = 0

    def watched() -> Iterator[str]:
        nonlocal size
        for line in lines:
            pending.append(line)
            size += len(line)
            if size > checks.MAX_DATA_BYTES:
                raise Problem("a row may be at most 1 MiB; is a quote left open?", place=f"line {number}")
            yield line

    reader = csv.reader(watched(), delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        try:
            row = next(reader)
        except StopIteration:
            return
        except csv.Error:
            if separator != "\t" or len(pending) > 1:
                reason = 'a quote is left open, or one inside quoted text is not doubled ("")'
                raise Problem(reason, place=f"line {number}") from None
            row = pending[0].split("\t")  # Most programs write TSV without quoting.
        yield number, size, list(map(str.strip, row))
        number, size = number + len(pending), 0
        pending.clear()


def _distinct(titles: list[str]) -> list[str]:
    """Keys for the data: a column with no name, or a repeated one, is told apart by its position."""
    names: dict[str, None] = {}
    for position, title in enumerate(titles, 1):
        name = title or f"column {position}"
        while name in names:
            name = f"{name} ({position})"
        names[name] = None
    return list(names)


def _is_total(row: list[str]) -> bool:
    """A label such as "Total" with only numbers beside it. A story about the firm Total has more."""
    filled = filter(None, row)
    return bool(_TOTAL.fullmatch(next(filled))) and all(re.fullmatch(r"-?[\d\s.,]+", c) for c in filled)
