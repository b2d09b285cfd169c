"""From a request to the arguments of a Python call, and from its result to an answer.

This checks only what Python itself would: that the names are known, and that none is missing. The call judges
the values, so the API and the library cannot disagree.
"""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated, Any, NoReturn

from fastapi import Depends, HTTPException, Request, Response
from starlette.convertors import PathConvertor, register_url_convertor

from newsdb import InvalidInputError
from newsdb.values import checks
from newsdb.web.api import shapes
from newsdb.web.api.shapes import Schema
from newsdb.web.context import caller


class _AnyName(PathConvertor):
    """The rest of a path. `path` would refuse a line break, or drop it from the end."""

    regex = r"[\s\S]+"


register_url_convertor("newsdb_name", _AnyName())

#: It is ASCII, and all on one line.
to_json = json.JSONEncoder(check_circular=False, separators=(",", ":")).encode


def answer(value: object) -> Response:
    return Response(to_json(value), media_type="application/json")


async def _body(request: Request) -> bytes:
    return await request.body()


#: Lets a route that runs on a thread do the parsing there too.
Body = Annotated[bytes, Depends(_body)]


def parsed(body: bytes) -> Any:
    """A body is JSON whatever its `Content-Type` says, since `curl -d` says that it is a form."""
    try:
        return json.loads(body, parse_constant=_refuse_constant)
    except ValueError as error:
        raise InvalidInputError(f"the body must be JSON: {error}") from None
    except RecursionError:
        raise InvalidInputError("the body is nested too deeply") from None


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"it has no {name}")


@dataclass(frozen=True)
class Fields:
    """The names that a body or a query may have. One declaration both checks and describes them."""

    required: dict[str, Schema] = field(default_factory=dict)
    optional: dict[str, Schema] = field(default_factory=dict)

    @property
    def schema(self) -> Schema:
        properties, required = self.required | self.optional, list(self.required)
        return shapes.record(**properties) | {"required": required, "additionalProperties": False}

    def in_body(self, body: bytes) -> dict[str, Any]:
        return self.checked("the body", parsed(body))

    def in_query(self, request: Request) -> dict[str, Any]:
        given = dict(pairs := request.query_params.multi_items())
        if len(given) < len(pairs):
            raise InvalidInputError("the query must give each name once")
        schemas = self.required | self.optional
        return {
            name: _typed(name, text, schemas[name]) for name, text in self.checked("the query", given).items()
        }

    def checked(self, what: str, given: object) -> dict[str, Any]:
        if not isinstance(given, dict):
            raise checks.refusal(what, "a JSON object", given)
        for name in given:
            if name not in self.optional and name not in self.required:
                known = ", ".join(self.required | self.optional)
                raise checks.refusal(f"each name in {what}", f"one of {known}", name)
        for name in self.required:
            if name not in given:
                raise InvalidInputError(f"{what} must have {name}")
        return given


def _typed(name: str, text: str, schema: Schema) -> object:
    """A query has only text. What is not of its type stays text, for the call to refuse."""
    if schema is shapes.INTEGER and re.fullmatch("-?[0-9]{1,30}", text):
        return int(text)
    if schema is shapes.SWITCH:
        if text not in ("true", "false"):
            raise checks.refusal(name, "true or false", text)
        return text == "true"
    if schema in (shapes.SINCE, shapes.BEFORE) and re.fullmatch(r"\d{4}-\d\d-[\dT:.+ Z-]+", text):
        return time(name, text)
    return text


def time(name: str, text: object) -> datetime:
    with suppress(TypeError, ValueError):
        if (found := datetime.fromisoformat(text)).tzinfo:  # type: ignore[arg-type]
            return found
    raise checks.refusal(name, 'a time with its zone, such as "2030-01-31T09:00:00Z"', text)


def own_subscriber(request: Request) -> str | None:
    """The only subscriber that the caller may ask about. None for the operator, who may ask about any."""
    who = caller(request)
    assert who is not None
    return who.subscriber


def subscriber(request: Request, named: Any) -> Any:
    """The subscriber that a request is about. A reader need not name its own, and is refused any other."""
    own = own_subscriber(request)
    if own is not None and named not in (None, own):
        raise HTTPException(403, "this token is for another subscriber")
    return own or named


def named_subscriber(request: Request, arguments: dict[str, Any]) -> str:
    """Take `subscriber` out of a query that must be about one."""
    name: str | None = subscriber(request, arguments.pop("subscriber", None))
    if name is None:
        raise InvalidInputError("the query must have subscriber")
    return name
