"""How a file is refused: each layer adds what it knows of the field, the line and the file."""

import reprlib

from newsdb.errors import InvalidInputError

_short = reprlib.Repr()
_short.maxstring, _short.maxlist = 70, 30
shown = _short.repr


class BadFileError(InvalidInputError):
    """A file cannot be read. The message names it, with the line and field where there is one."""


class Problem(InvalidInputError):
    """What is wrong inside a file whose name the raiser does not know."""

    def __init__(self, reason: object, *, place: str | None = None, field: str | None = None) -> None:
        super().__init__(str(reason))
        self.place = place
        self.field = field

    def in_file(self, name: str) -> BadFileError:
        where = [name, self.place, self.field and f"field {shown(self.field)}"]
        return BadFileError(f"{', '.join(filter(None, where))}: {self}")


def at(place: str, error: InvalidInputError) -> Problem:
    """The same complaint, with the line or entry that caused it."""
    return Problem(error, place=place, field=error.field if isinstance(error, Problem) else None)
