"""JSON Lines, a JSON array, or objects one after another as jq prints them."""

import json
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from newsdb import checks
from newsdb.errors import InvalidInputError
from newsdb.ingest.feeds import is_json_feed, json_feed_items
from newsdb.ingest.options import Options
from newsdb.ingest.problems import Problem, at, shown
from newsdb.ingest.records import ItemMaker, require_fields
from newsdb.ingest.text import Text
from newsdb.model import Item

Values = Iterator[tuple[int, Any]]  # each with the number of its first line

_decode = json.JSONDecoder().raw_decode
_NOT_SPACE = re.compile(r"\S|\Z")
_MOST_NAMES = 10_000


def json_items(text: Text, options: Options) -> Iterator[Item]:
    """An item for each object, or for each entry if the file is a JSON Feed."""
    values = _by_line(text) if _starts_with_a_line(text.head()) else _in_document(text.whole())
    first = list(islice(values, 2))
    if len(first) == 1 and is_json_feed(first[0][1]):
        return json_feed_items(first[0][1], options)
    return _items(chain(first, values), options, alone=len(first) == 1)


def _items(values: Values, options: Options, *, alone: bool) -> Iterator[Item]:
    maker = ItemMaker(options)
    names: dict[str, object] = {}
    count = 0
    for line, record in values:
        try:
            if not isinstance(record, dict):
                raise Problem(f"a record must be a JSON object, not {shown(record)}")
            if is_json_feed(record):
                raise Problem("this is a JSON Feed; give each feed as a file of its own")
            fields = maker.fields_among(tuple(record))
            if alone and not (fields.id or fields.score):
                _refuse_envelope(record)
            names.update(dict.fromkeys(record if len(names) < _MOST_NAMES else filter(None, fields)))
            item = maker.item(record, fields)
            checks.data("a record", item.data)
        except InvalidInputError as error:
            raise at(f"line {line}", error) from None
        count += 1
        yield item
    if count:
        require_fields(names, options)


def _refuse_envelope(record: dict[str, Any]) -> None:
    """An API's {"articles": [...]} would otherwise pass for one item."""
    for name, value in record.items():
        if isinstance(value, list) and value and all(isinstance(inner, dict) for inner in value):
            raise Problem("the records seem to be in here; pass this array alone, as jq can", field=name)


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
            value, end = _value_at(line, 0, first_line=number)
            if end < len(line):
                raise Problem("is not JSON Lines: more follows the record", place=f"line {number}")
            yield number, value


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
