"""Adding, correcting and retracting items."""

from typing import Any

from fastapi import APIRouter, Request, Response

from newsdb import InvalidInputError, Item, NotFoundError
from newsdb.web.api import shapes, wire
from newsdb.web.api.describing import described
from newsdb.web.api.shapes import list_of, named, record
from newsdb.web.api.wire import Body, Fields, answer
from newsdb.web.context import database

router = APIRouter()

_ONE = "/items/{id:newsdb_name}"
_NEEDED = "id", "topics"
_ITEM = Fields(
    required={name: shapes.NEW_ITEM[name] for name in _NEEDED},
    optional={name: schema for name, schema in shapes.NEW_ITEM.items() if name not in _NEEDED},
)
_REVISION = Fields(
    optional={name: schema for name, schema in shapes.STORED_ITEM.items() if name != "id"}
    | {"notify": shapes.SWITCH}
)


@router.post(
    "/items", **described(record(new=shapes.INTEGER), body={"oneOf": [_ITEM.schema, list_of(_ITEM.schema)]})
)
def add(request: Request, body: Body) -> Response:
    """Add one item or a list, all or none, and count the new ones."""
    db, given = database(request), wire.parsed(body)
    if isinstance(given, list):
        return answer({"new": db.add_many(_listed(place, each) for place, each in enumerate(given))})
    return answer({"new": int(db.add(**_arguments(_ITEM, given)))})


@router.post("/preview", **described(named("Reach"), body=_ITEM.schema))
def preview(request: Request, body: Body) -> Response:
    """Say what `reach` would straight after an item was added. Nothing is stored."""
    return answer(database(request).preview(Item(**_arguments(_ITEM, wire.parsed(body)))))


@router.get(_ONE, **described(named("Item"), path="id"))
def item(request: Request) -> Response:
    """Find the item that has an id or alias."""
    if (found := database(request).item(id := request.path_params["id"])) is None:
        raise NotFoundError(f"the item {id!r} has been retracted or pruned")
    return answer(found.to_dict())


@router.patch(_ONE, **described(record(revised=shapes.SWITCH), path="id", body=_REVISION.schema))
def revise(request: Request, body: Body) -> Response:
    """Change the fields that are given, and say whether anything changed."""
    changes = _arguments(_REVISION, wire.parsed(body))
    return answer({"revised": database(request).revise(request.path_params["id"], **changes)})


@router.delete(_ONE, **described(record(received_by=list_of(shapes.TEXT)), path="id"))
def retract(request: Request) -> Response:
    """Withdraw an item for good, even one that has yet to arrive, and say who had received it."""
    return answer({"received_by": database(request).retract(request.path_params["id"])})


def _listed(place: int, given: object) -> Item:
    try:
        return Item(**_arguments(_ITEM, given))
    except InvalidInputError as error:
        raise InvalidInputError(f"items[{place}]: {error}") from None


def _arguments(fields: Fields, given: object) -> dict[str, Any]:
    arguments = fields.checked("the item", given)
    if arguments.get("time") is not None:
        arguments["time"] = wire.time("time", arguments["time"])
    return arguments
