"""CSV and TSV, as spreadsheets and exports save them."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from newsdb.errors import InvalidInputError
from newsdb.ingest.fields import folded_name, require_fields, wanted_names
from newsdb.ingest.options import Options
from newsdb.ingest.problems import Problem, at, shown
from newsdb.ingest.records import Record
from newsdb.ingest.rows import RecordMaker
from newsdb.ingest.text import Text
from newsdb.values import checks

_SEPARATORS = ",\t;|"
_HEADER_WITHIN_LINES = 50
_TOTAL = re.compile(r"(grand |sub)?totals?:?|sum:?", re.IGNORECASE)
# JSON spends at most 6 bytes on a character or on the punctuation of a cell, and the title is kept twice.
_SURELY_FITS_CHARS = checks.MAX_DATA_BYTES // 16


class _Header(NamedTuple):
    line: int
    separator: str
    cells: list[str]


def table_records(text: Text, options: Options) -> Iterator[Record]:
    """A record for each row below the header. Blank rows and repeats of the header are passed over."""
    # The limit is one for the whole process, so it is only ever raised.
    csv.field_size_limit(max(csv.field_size_limit(), checks.MAX_DATA_BYTES + 1))
    header = _find_header(list(islice(text.head().split("\n"), _HEADER_WITHIN_LINES)), options)
    rows = _rows(islice(text.lines(), header.line - 1, None), header.separator, header.line)
    _, _, cells = next(rows)
    titles = cells[: _width(cells)]
    require_fields(titles, options)
    # Spreadsheets separate with semicolons where a comma is the decimal mark, so 1.234 may be thousands.
    maker = RecordMaker(options, text.notes, doubt_points=header.separator == ";")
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
            record = maker.record(dict(zip(names, row, strict=False)), fields)
            if names_size + size > _SURELY_FITS_CHARS:
                checks.data("a row", record.data)
        except InvalidInputError as error:
            raise at(f"line {line}", error) from None
        yield record


def _find_header(lines: list[str], options: Options) -> _Header:
    """The line and separator that give the most wanted names, then the most columns.

    A title or notes may stand above it, but never a row as full as itself, so no data is passed over.
    """
    wanted = set(map(folded_name, wanted_names(options).values()))
    candidates = []
    for separator in _SEPARATORS:
        fullest = 0
        for number, line in enumerate(lines, 1):
            row = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
            cells = [cell for cell in map(folded_name, row) if cell]
            if len(cells) > fullest:
                fullest = len(cells)
                candidates.append(_Header(number, separator, cells))
    if not candidates:
        raise Problem(f"has no header in its first {_HEADER_WITHIN_LINES} lines")
    known = [header for header in candidates if wanted.intersection(header.cells)]
    if not known:  # The first line stands in, for the message that lists its fields.
        return min(candidates, key=lambda header: (header.line, -len(header.cells)))
    return max(known, key=lambda header: (len(wanted.intersection(header.cells)), len(header.cells)))


def _rows(lines: Iterator[str], separator: str, number: int) -> Iterator[tuple[int, int, list[str]]]:
    """Each row's first line number, length in characters and cells. A quoted cell may span lines.

    Most programs write TSV without quoting, so there a quote that would join rows or cells is plain text.
    """
    pending: list[str] = []  # the lines of the row being read
    put_back: list[str] = []  # last first
    size = width = 0

    def starts_with_a_tsv_row() -> bool:
        return separator == "\t" and pending[0].count("\t") + 1 >= width

    def watched() -> Iterator[str]:
        nonlocal size
        while line := put_back.pop() if put_back else next(lines, ""):
            pending.append(line)
            size += len(line)
            joins_rows = len(pending) > 1 and "\t" in line and starts_with_a_tsv_row()
            if joins_rows or size > checks.MAX_DATA_BYTES:
                raise csv.Error
            yield line

    reader = csv.reader(watched(), delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        try:
            row = next(reader)
            if len(row) < width and starts_with_a_tsv_row():
                raise csv.Error
        except StopIteration:
            return
        except csv.Error:
            if separator != "\t":
                reason = 'a quote is left open, or one inside quoted text is not doubled ("")'
                if size > checks.MAX_DATA_BYTES:
                    reason = "a row may be at most 1 MiB; is a quote left open?"
                raise Problem(reason, place=f"line {number}") from None
            put_back += reversed(pending[1:])
            del pending[1:]
            row, size = pending[0].split("\t"), len(pending[0])
            reader = csv.reader(watched(), reader.dialect)
        cells = list(map(str.strip, row))
        yield number, size, cells
        number, size, width = number + len(pending), 0, width or _width(cells)
        pending.clear()


def _width(header: list[str]) -> int:
    """How many cells there are, less the empty ones at the end."""
    return max((n for n, cell in enumerate(header, 1) if cell), default=0)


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
