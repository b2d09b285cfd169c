"""JSON Lines from a pipe that stays open. Each line is judged alone, as soon as it is whole."""

import codecs
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import BufferedIOBase

from newsdb.ingest.fields import require_flagged_fields, require_meaningful_field
from newsdb.ingest.jsons import RecordFinder, value_of_line
from newsdb.ingest.options import Options
from newsdb.ingest.problems import Problem
from newsdb.ingest.records import Record
from newsdb.ingest.text import LINE_TOO_LONG
from newsdb.values.checks import MAX_DATA_BYTES

_MOST_BYTES_IN_A_READ = 2**16


@dataclass
class Arrival:
    """What came of the lines that arrived together."""

    records: list[Record] = field(default_factory=list)
    #: One for each line that was passed over.
    problems: list[Problem] = field(default_factory=list)
    #: Remarks on lines that were read all the same. Each kind is made once in a stream.
    notes: list[str] = field(default_factory=list)


def arrivals(stream: BufferedIOBase, options: Options) -> Iterator[Arrival]:
    """Read until the stream ends, never waiting for more while a whole line is in hand."""
    notes: dict[str, str] = {}
    finder, encoding = RecordFinder(options, notes), options.encoding or "utf-8"
    number = 0
    for lines in _lines_as_they_come(stream, encoding):
        arrival, earlier_notes = Arrival(), len(notes)
        for line in lines:
            number += 1
            try:
                arrival.records += _records_of(line, number, finder, options, notes)
            except Problem as problem:
                problem.place = problem.place or f"line {number}"
                arrival.problems.append(problem)
            else:
                if "\ufffd" in line:
                    damage = f"line {number} is damaged; if the input is not {encoding}, pass --encoding"
                    notes.setdefault("encoding", damage)
        arrival.notes = list(notes.values())[earlier_notes:]
        yield arrival


def _records_of(
    line: str, number: int, finder: RecordFinder, options: Options, notes: dict[str, str]
) -> list[Record]:
    """All the records of a line, or else a `Problem`. A line may hold an array or a wrapper."""
    if len(line) >= MAX_DATA_BYTES:
        raise Problem(LINE_TOO_LONG)
    if not (line := line.lstrip("\ufeff").strip()):
        return []
    value = value_of_line(line, number)
    finder.names.clear()
    values = value if isinstance(value, list) else [value]
    if records := list(finder.records(((number, each) for each in values), alone=False)):
        require_meaningful_field(finder.names, options)
        try:
            require_flagged_fields(finder.names, options)
        except Problem as problem:  # Later lines may have the field, so this is no reason to lose one.
            notes.setdefault("fields", f"line {number} {problem}")
    return records


def _lines_as_they_come(stream: BufferedIOBase, encoding: str) -> Iterator[list[str]]:
    """The lines that each read completes. One that is too long is cut short, and is still too long."""
    decoder, unfinished = codecs.getincrementaldecoder(encoding)("replace"), ""
    while block := stream.read1(_MOST_BYTES_IN_A_READ):
        *lines, unfinished = (unfinished + decoder.decode(block)).split("\n")
        unfinished = unfinished[:MAX_DATA_BYTES]
        if lines:
            yield lines
    yield [unfinished + decoder.decode(b"", final=True)]
