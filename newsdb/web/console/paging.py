"""Lists, a page at a time. Each keeps its place in a parameter of its own, so a page may have several."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from fastapi import Request

from newsdb.values.checks import refusal
from newsdb.web.context import link, visit

T = TypeVar("T")

#: The rows of a list that has a page to itself, and of one that stands beside others.
LONG, SHORT = 25, 8
_LAST_NUMBER = 400


@dataclass(frozen=True)
class Page(Generic[T]):
    rows: Sequence[T]
    #: Addresses, or None where there is no such page.
    first: str | None
    next: str | None


def by_cursor(
    request: Request,
    name: str,
    read: Callable[[int, str], Sequence[T]],
    cursor: Callable[[T], str],
    size: int,
) -> Page[T]:
    """`read` is given how many rows to return, and the cursor that they follow, which is empty at first."""
    rows = read(size + 1, request.query_params.get(name, ""))
    return page_of(request, name, rows[:size], cursor(rows[size - 1]) if len(rows) > size else None)


def by_number(request: Request, name: str, read: Callable[[int], Sequence[T]], size: int) -> Page[T]:
    """For a call that can only give its first rows. `read` is given how many."""
    text = request.query_params.get(name, "1")
    if not (text.isdecimal() and len(text) < 9 and 1 <= (number := int(text)) <= _LAST_NUMBER):
        raise refusal("the page", f"a number from 1 to {_LAST_NUMBER}", text)
    rows = read(number * size + 1)[(number - 1) * size :]
    has_more = len(rows) > size and number < _LAST_NUMBER
    return page_of(request, name, rows[:size], str(number + 1) if has_more else None)


def page_of(request: Request, name: str, rows: Sequence[T], next_place: str | None) -> Page[T]:
    def address(place: str | None) -> str:
        query = {**request.query_params, name: place, "done": None}
        return f"{link(request, visit(request).path, **query)}#{name}"

    return Page(
        rows, address(None) if name in request.query_params else None, next_place and address(next_place)
    )
