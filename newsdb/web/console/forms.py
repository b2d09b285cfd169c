"""Forms that change only what the person has touched.

A form carries the text that each field was first shown with. A field that comes back with that text is left
alone, so its value is never rewritten, and a change that someone else has made meanwhile is kept.
"""

import json
import re
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple, Self

from fastapi import Depends, Request
from starlette.datastructures import FormData

from newsdb import InvalidInputError
from newsdb.values.checks import refusal
from newsdb.web.console.wording import sentence

#: The gate bounds the whole body, and a rule's lists may be longer than Starlette allows a field by default.
_LONGEST_FIELD = 2**24


async def _posted(request: Request) -> AsyncIterator[FormData]:
    async with request.form(max_part_size=_LONGEST_FIELD) as posted:
        yield posted


#: The fields of the request's form.
Posted = Annotated[FormData, Depends(_posted)]


def text_in(posted: FormData, name: str, default: str = "") -> str:
    value = posted.get(name)
    return value.replace("\r\n", "\n") if isinstance(value, str) else default


class Kind(NamedTuple):
    """How a value is shown as text, and read back. None is always shown as nothing."""

    widget: str
    show: Callable[[Any], str]
    #: It is given the field's name and its text.
    read: Callable[[str, str], Any]


def _number(name: str, text: str) -> int | float | None:
    for number in int, float:
        with suppress(ValueError):
            return number(text)
    if text:
        raise refusal(name, "a number, such as 7 or 7.5", text)
    return None


def _as_line(entry: str) -> str:
    """An entry that a line cannot hold as it is goes in quotes, as in JSON."""
    is_plain = entry and entry == entry.strip() and not re.search(r'^"|[\x00-\x1f]', entry)
    return entry if is_plain else json.dumps(entry, ensure_ascii=False)


def _from_line(line: str) -> str:
    with suppress(ValueError):
        return str(json.loads(line)) if line.startswith('"') else line
    return line


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.split("\n") if line.strip()]


def _weights(name: str, text: str) -> dict[str, Any]:
    weights = {}
    for line in _lines(text):
        term, _, weight = map(str.strip, line.rpartition("="))
        if not (term and weight):
            raise refusal(f"each line of {name}", "a name, = and a number, such as “sport = -2”", line)
        weights[_from_line(term)] = _number(f"each weight in {name}", weight)
    return weights


def _as_typed(text: str) -> str:
    """What a browser makes of a text in a field."""
    return re.sub(r"\r\n?", "\n", text).replace("\0", "\N{REPLACEMENT CHARACTER}")


TEXT = Kind("text", lambda text: _as_typed(text).replace("\n", " "), lambda _, text: text or None)
PROSE = Kind("prose", _as_typed, TEXT.read)
TIME = TEXT._replace(widget="time")
NUMBER = Kind("text", str, _number)
SWITCH = Kind("checkbox", lambda value: "on" if value else "", lambda _, text: bool(text))
LINES = Kind(
    "lines",
    lambda entries: "\n".join(map(_as_line, entries)),
    lambda _, text: list(map(_from_line, _lines(text))),
)
WEIGHTS = Kind(
    "lines", lambda weights: "\n".join(f"{_as_line(term)} = {n}" for term, n in weights.items()), _weights
)


class Field(NamedTuple):
    name: str
    kind: Kind
    label: str
    hint: str = ""
    example: str = ""


#: Where a message of the library is for programmers, and what to say in its place.
_PLAINER = {
    r" is for ranked subscriptions: .*": " works only with a limit",
    r'\b\w+=("[^"]*")': r"\1",
    r"a timedelta or text": "a length of time",
    r"an integer or a finite float": "a number",
    r"an integer": "a whole number",
    r"\bmax_age\b": "“Too old after”",
}


@dataclass
class Form:
    fields: Mapping[str, Field]
    #: The text of each field, as the form first had it and as it has it now.
    shown: dict[str, str]
    typed: dict[str, str]
    #: Why it was refused, and the field that is at fault, if one is.
    error: str | None = None
    faulty: str | None = None

    @classmethod
    def of(cls, fields: Sequence[Field], values: Mapping[str, Any]) -> Self:
        texts = {
            each.name: "" if (value := values.get(each.name)) is None else each.kind.show(value)
            for each in fields
        }
        return cls({each.name: each for each in fields}, texts, dict(texts))

    def filled(self, posted: FormData) -> Self:
        """The form as it has come back. A browser sends nothing for a switch that is off."""
        try:
            first = dict(json.loads(text_in(posted, "shown", "{}")))
        except (ValueError, TypeError, RecursionError):
            raise InvalidInputError("the form is damaged; load it again") from None
        shown = {name: str(first.get(name, text)) for name, text in self.shown.items()}
        typed = {
            name: text_in(posted, name, "" if each.kind is SWITCH and name in first else shown[name])
            for name, each in self.fields.items()
        }
        return type(self)(self.fields, shown, typed)

    @property
    def shown_as_json(self) -> str:
        return json.dumps(self.shown)

    def value(self, name: str) -> Any:
        return self.fields[name].kind.read(name, self.typed[name].strip())

    def changes(self, present: Mapping[str, Any]) -> dict[str, Any]:
        """The new value of each field that was touched. In a list, only the touched entries change."""
        changes = {}
        for name, each in self.fields.items():
            if self.typed[name].strip() == self.shown[name].strip():
                continue
            value = self.value(name)
            if each.kind is LINES:
                first = dict.fromkeys(each.kind.read(name, self.shown[name]))
                value = list(_merged(dict.fromkeys(present[name] or ()), first, dict.fromkeys(value)))
            elif each.kind is WEIGHTS:
                value = _merged(present[name] or {}, each.kind.read(name, self.shown[name]), value)
            changes[name] = value
        return changes

    @contextmanager
    def noting_refusal(self) -> Iterator[None]:
        """Keep a refusal for the page to show, in the form's own words and beside the field that it names."""
        try:
            yield
        except InvalidInputError as error:
            message, joint, value = str(error).partition(", not ")
            if named := re.search(rf"\b(?:{'|'.join(self.fields)})\b", message):
                self.faulty = named[0]
                message = message.replace(named[0], f"“{self.fields[named[0]].label}”", 1)
            for pattern, plainer in _PLAINER.items():
                message = re.sub(pattern, plainer, message)
            self.error = sentence(message + joint + value)


def _merged(present: Mapping[str, Any], first: Mapping[str, Any], last: Mapping[str, Any]) -> dict[str, Any]:
    """The present entries, with the changes that led from `first` to `last`."""
    kept = {term: value for term, value in present.items() if term in last or term not in first}
    return kept | {term: value for term, value in last.items() if term not in first or first[term] != value}
