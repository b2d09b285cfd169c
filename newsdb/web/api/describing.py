"""`/openapi.json`, and what each route contributes to it."""

from typing import Any

from fastapi import APIRouter, Request, Response

from newsdb.web.api import shapes
from newsdb.web.api.shapes import Schema
from newsdb.web.api.wire import Fields, answer
from newsdb.web.context import visit

router = APIRouter(include_in_schema=False)

_NO_FIELDS = Fields()
_REFUSALS = {
    400: "Something in the request is wrong. Nothing changed",
    401: "The token is missing or wrong",
    403: "The token is not for this, or the request came from another origin",
    404: "There is no such subscriber, item or receipt",
    413: "The body is over 16 MiB",
    503: "The database is busy or away. Try again",
}


def described(
    result: Schema,
    *,
    path: str | None = None,
    query: Fields = _NO_FIELDS,
    body: Schema | None = None,
    media_type: str = "application/json",
    needs_token: bool = True,
) -> dict[str, Any]:
    """The keywords that describe a route. `path` is the name of the parameter in its path."""
    parameters = [
        {"name": name, "in": "query", "required": name in query.required, "schema": schema}
        for name, schema in (query.required | query.optional).items()
    ]
    if path:
        parameters.append({"name": path, "in": "path", "required": True, "schema": shapes.TEXT})
    refusals = {
        str(status): {"description": meaning, **_content(shapes.named("Refusal"))}
        for status, meaning in _REFUSALS.items()
        if (needs_token and (body or status != 413)) or status == 503
    }
    operation = {
        "parameters": parameters,
        "responses": {"200": _content(result, media_type), **refusals},
        "security": [{"token": []}] if needs_token else [],
    }
    if body:
        operation["requestBody"] = {"required": True, **_content(body)}
    return {"openapi_extra": operation, "response_class": Response}


def _content(schema: Schema, media_type: str = "application/json") -> dict[str, Any]:
    return {"content": {media_type: {"schema": schema}}}


@router.get("/openapi.json")
def openapi(request: Request) -> Response:
    components = {"schemas": shapes.NAMED, "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}}
    servers = [{"url": visit(request).mount or "/"}]
    return answer(request.app.openapi() | {"servers": servers, "components": components})
