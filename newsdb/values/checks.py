"""Argument checks. Each returns the value in its stored form or raises an error that names the argument."""

import json
import math
import numbers
import operator
import reprlib
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import islice
from typing import Any

from newsdb.errors import InvalidInputError
from newsdb.values.model import Score

INT_MIN, INT_MAX = -(2**63), 2**63 - 1
MAX_TEXT_BYTES = 2000
MAX_TOPICS = 10_000
MAX_ALIASES = 16
MAX_ERROR_CHARS = 500
MAX_DATA_BYTES = 2**20
MAX_DATA_DEPTH = 100

to_json = json.JSONEncoder(
    ensure_ascii=False, allow_nan=False, check_circular=False, separators=(",", ":")
).encode


def refusal(name: str, wanted: str, value: object) -> InvalidInputError:
    """Build the error for a bad argument, with the value shortened and escaped."""
    try:
        shown = reprlib.repr(value)
    except ValueError:  # Python will not print an integer of thousands of digits.
        shown = f"this {type(value).__name__}"
    return InvalidInputError(f"{name} must be {wanted}, not {shown}")


def clamp(number: int) -> int:
    """The nearest 64-bit integer."""
    return max(INT_MIN, min(number, INT_MAX))


def integer(name: str, value: Any, *, least: int = INT_MIN) -> int:
    """A 64-bit integer. Integer-like values such as NumPy's pass; `True` does not."""
    if type(value) is not int:
        if isinstance(value, bool) or not isinstance(value, numbers.Integral):
            raise refusal(name, "an integer", value)
        value = operator.index(value)
    if not INT_MIN <= value <= INT_MAX:
        raise refusal(name, "an integer that fits in 64 bits", value)
    if value < least:
        raise refusal(name, f"at least {least}", value)
    return int(value)


def score(name: str, value: Any) -> Score:
    """An integer or a finite float. Whole floats become integers, so every database compares them alike."""
    if type(value) is int or (type(value) is not float and isinstance(value, numbers.Integral)):
        return integer(name, value)
    try:
        number = float(value) if type(value) is float or isinstance(value, numbers.Real) else math.nan
    except OverflowError:
        number = math.inf
    if not math.isfinite(number):
        raise refusal(name, "an integer or a finite float, such as 7 or 7.5", value)
    return int(number) if number.is_integer() and INT_MIN <= number <= INT_MAX else number


def text(name: str, value: object) -> str:
    """Valid Unicode without NUL, of at most 2,000 bytes."""
    if type(value) is str and len(value) <= MAX_TEXT_BYTES and value.isascii() and "\0" not in value:
        return value  # The usual case.
    if not isinstance(value, str):
        raise refusal(name, "a string", value)
    if len(value) > MAX_TEXT_BYTES or len(_encoded(name, value)) > MAX_TEXT_BYTES:
        raise refusal(name, f"at most {MAX_TEXT_BYTES:,} bytes long", value)
    if "\0" in value:
        raise refusal(name, "text without NUL", value)
    return str.__str__(value)  # str() would give the member's name for a string Enum.


def identifier(name: str, value: object) -> str:
    """Text that names something. It cannot be empty, which is what an unset variable gives."""
    if type(value) is str and 0 < len(value) <= MAX_TEXT_BYTES and value.isascii() and "\0" not in value:
        return value  # The usual case, which a large batch would otherwise pay two calls for.
    if checked := text(name, value):
        return checked
    raise refusal(name, "a string that is not empty", value)


def error(name: str, value: object) -> str | None:
    """The start of an error's text. Whatever it holds is made storable, so that reporting it cannot fail."""
    if value is None:
        return None
    if not isinstance(value, str | BaseException):
        raise refusal(name, "a string or an exception", value)
    if isinstance(value, str):
        whole = str.__str__(value)
    else:
        whole = f"{type(value).__name__}: {value}".removesuffix(": ")
    start = whole if len(whole) <= MAX_ERROR_CHARS else whole[: MAX_ERROR_CHARS - 3] + "..."
    return start.encode(errors="replace").decode().replace("\0", "\ufffd")


def identifiers(name: str, values: object) -> list[str]:
    label = f"each of {name}"
    return [identifier(label, value) for value in each(name, values, '["wire-17"]')]


def aliases(name: str, values: object) -> tuple[str, ...]:
    """Up to 16 further ids."""
    return tuple(identifiers(name, at_most(name, each(name, values, '["wire-17"]'), MAX_ALIASES, "ids")))


def each(name: str, values: object, example: str) -> Iterator[Any]:
    """Iterate over a collection. A string or a mapping in its place is a mistake."""
    if type(values) is not list and (
        isinstance(values, str | bytes | bytearray | Mapping) or not isinstance(values, Iterable)
    ):
        raise refusal(name, f"a list, such as {example}", values)
    return iter(values)


def at_most(name: str, values: Iterator[Any], most: int, noun: str) -> list[Any]:
    """The values as a list. An endless iterator is refused like any other that has too many."""
    given = list(islice(values, most + 1))
    if len(given) > most:
        raise InvalidInputError(f"{name} must hold at most {most:,} {noun}")
    return given


def topics(name: str, values: object) -> list[str]:
    """Up to 10,000 topics, in their order and without repeats."""
    given = at_most(name, each(name, values, '["markets"]'), MAX_TOPICS, "topics")
    label = f"each of {name}"
    return list({text(label, topic): None for topic in given})


def topics_json(name: str, values: object) -> str:
    """`topics` as JSON. A stream repeats a few short lists, so those are remembered."""
    if isinstance(values, (list, tuple)) and len(values) <= 8:
        try:
            return _few_topics_json(name, tuple(values))
        except TypeError:
            pass  # Something in it cannot be hashed, and is refused below.
    return to_json(topics(name, values))


@lru_cache(maxsize=512)
def _few_topics_json(name: str, values: tuple[object, ...]) -> str:
    return to_json(topics(name, values))


def data(name: str, value: object) -> str | None:
    """JSON text that reads back equal to the value, or None for no data."""
    if value is None:
        return None
    if isinstance(value, (dict, list)):
        _walk(name, value, 1, MAX_DATA_BYTES)
    else:
        _walk(name, [value], 0, MAX_DATA_BYTES + 1)
    try:
        document = to_json(value)
    except ValueError as error:  # NaN, an infinity, or an integer of thousands of digits
        raise InvalidInputError(f"{name} must be JSON: {error}") from None
    if len(document if document.isascii() else _encoded(name, document)) > MAX_DATA_BYTES:
        raise _too_large(name)
    return document


def _walk(name: str, container: list[Any] | dict[Any, Any], depth: int, room: int) -> int:
    """Check types and depth, and return the room left. Stops as soon as the size is sure to be too large."""
    if depth > MAX_DATA_DEPTH:
        raise InvalidInputError(f"{name} must be nested at most {MAX_DATA_DEPTH} deep")
    room -= len(container)
    values: Iterable[Any] = container
    if room >= 0 and isinstance(container, dict):
        values = container.values()
        for key in container:
            if not isinstance(key, str):
                raise refusal(f"each key in {name}", 'a string, such as "17"', key)
            room -= len(key)
    for value in values:
        if room < 0:
            break
        if isinstance(value, str):
            room -= len(value)
        elif isinstance(value, (dict, list)):
            room = _walk(name, value, depth + 1, room)
        elif value is not None and not isinstance(value, (int, float)):
            raise refusal(name, "made of dict, list, str, int, float, bool and None", value)
    if room < 0:
        raise _too_large(name)
    return room


def _too_large(name: str) -> InvalidInputError:
    return InvalidInputError(f"{name} must be at most 1 MiB as JSON")


def _encoded(name: str, value: str) -> bytes:
    try:
        return value.encode()
    except UnicodeEncodeError:
        raise refusal(name, "valid Unicode", value) from None
