"""JSON Lines, a JSON array, a wrapper, or objects one after another as jq prints them."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from newsdb.errors import InvalidInputError
from newsdb.ingest.feeds import is_json_feed, json_feed_records
from newsdb.ingest.fields import ABSENT, flagged_names, require_fields, value_at
from newsdb.ingest.options import Options
from newsdb.ingest.problems import Problem, at, shown
from newsdb.ingest.records import Record, storable
from newsdb.ingest.rows import RecordMaker
from newsdb.ingest.text import Text
from newsdb.ingest.wrappers import Unwrapper
from newsdb.values import checks

Values = Iterator[tuple[int, Any]]  # each with the number of its first line

_decode = json.JSONDecoder().raw_decode
_NOT_SPACE = re.compile(r"\S|\Z")
_MOST_NAMES = 10_000


def json_records(text: Text, options: Options) -> Iterator[Record]:
    """A record for each object, or for each entry if the file is a JSON Feed."""
    head = text.head().lstrip()
    values = _by_line(text) if _starts_with_a_line(head) else _in_document(text.whole())
    first = list(islice(values, 2))
    if len(first) == 1 and is_json_feed(first[0][1], options):
        return json_feed_records(first[0][1], options, text.notes)
    alone = len(first) == 1 and not head.startswith("[")
    return _records(chain(first, values), options, text.notes, alone=alone)


def _records(values: Values, options: Options, notes: dict[str, str], *, alone: bool) -> Iterator[Record]:
    finder = RecordFinder(options, notes)
    yield from finder.records(values, alone=alone)
    if finder.count:
        require_fields(finder.names, options)


class RecordFinder:
    """Makes records of the JSON values of one file or stream."""

    def __init__(self, options: Options, notes: dict[str, str]) -> None:
        self._options, self._maker, self._unwrapper = options, RecordMaker(options, notes), Unwrapper(options)
        self._paths = [name for name in flagged_names(options).values() if "." in name]
        #: How many records there have been, and the names and flagged paths that any of them had.
        self.count = 0
        self.names: dict[str, object] = {}

    def records(self, values: Iterable[tuple[int, Any]], *, alone: bool) -> Iterator[Record]:
        """`alone` says that one value is all of the file."""
        for line, value in values:
            place = f"line {line}"
            try:
                if is_json_feed(value, self._options):
                    raise Problem("this is a JSON Feed; give each feed as a file of its own")
                for number, data in enumerate(self._unwrapper.objects_in(value, alone=alone), 1):
                    if data is not value:
                        place = f"line {line}, record {number}"
                    yield self._record(data)
            except InvalidInputError as error:
                raise at(place, error) from None

    def _record(self, data: Any) -> Record:
        if not isinstance(data, dict):
            raise Problem(f"a record must be a JSON object, not {shown(data)}")
        names, fields = self.names, self._maker.fields_among(tuple(data))
        names.update(dict.fromkeys(data if len(names) < _MOST_NAMES else data.keys() & fields))
        for path in self._paths:
            if path not in names and value_at(data, path) is not ABSENT:
                names[path] = None
        self.count += 1
        return _checked(self._maker.record(data, fields))


def _checked(record: Record) -> Record:
    try:
        checks.data("a record", record.data)
    except InvalidInputError:
        record = record._replace(data=storable(record.data))
        checks.data("a record", record.data)
    return record


def _starts_with_a_line(head: str) -> bool:
    """Whether the first line is a whole object, which makes the file JSON Lines."""
    line = head.lstrip().partition("\n")[0].rstrip()
    try:
        return line.startswith("{") and _decode(line)[1] == len(line)
    except (ValueError, RecursionError):
        return False


def _by_line(text: Text) -> Values:
    for number, line in enumerate(text.lines(), 1):
        if line := line.strip():
            yield number, value_of_line(line, number)


def value_of_line(line: str, number: int) -> Any:
    """The one value in a line that has no space around it."""
    value, end = _value_at(line, 0, first_line=number)
    if end < len(line):
        raise Problem("is not JSON Lines: more follows the record", place=f"line {number}")
    return value


def _in_document(document: str) -> Values:
    """The values at the top, with each array there replaced by its elements."""
    line, position = 1, 0

    def peek(end: int | None = None) -> str:
        """Move to the first character that is not a space, from `end` if given, and return it."""
        nonlocal line, position
        match = _NOT_SPACE.search(document, position if end is None else end)
        assert match is not None
        line, position = line + document.count("\n", position, match.start()), match.start()
        return match[0]

    def take() -> tuple[int, Any]:
        start = line
        value, end = _value_at(document, position, first_line=1)
        peek(end)
        return start, value

    while peek():
        if peek() != "[":
            yield take()
            continue
        peek(position + 1)
        while peek() != "]":
            yield take()
            if peek() == ",":
                peek(position + 1)
            elif peek() != "]":
                raise Problem("is not JSON: expecting ',' or ']'", place=f"line {line}")
        peek(position + 1)


def _value_at(text: str, position: int, *, first_line: int) -> tuple[Any, int]:
    try:
        return _decode(text, position)
    except json.JSONDecodeError as error:
        position, rest = error.pos, text[error.pos : error.pos + 20].partition("\n")[0]
        reason = f"is not JSON: {error.msg.removesuffix(' at')} at {shown(rest) if rest else 'the end'}"
    except RecursionError:
        reason = f"a record must be nested at most {checks.MAX_DATA_DEPTH} deep"
    except ValueError:
        reason = "a number has too many digits"
    line = first_line + text.count("\n", 0, position)
    raise Problem(reason, place=f"line {line}")
