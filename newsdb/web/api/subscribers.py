"""Subscribers and their rules."""

from fastapi import APIRouter, HTTPException, Request, Response

from newsdb.web import readers
from newsdb.web.api import shapes, wire
from newsdb.web.api.describing import described
from newsdb.web.api.shapes import named
from newsdb.web.api.wire import Body, Fields, answer
from newsdb.web.context import database

router = APIRouter()

_ONE = "/subscribers/{name:newsdb_name}"
_TOPICS = {"topics": shapes.RULE["topics"]}
_OPTIONS = {name: shapes.or_null(schema) for name, schema in shapes.RULE.items() if name != "topics"}
_RULE, _CHANGES = Fields(_TOPICS, _OPTIONS), Fields(optional=_TOPICS | _OPTIONS)
_STATUS = Fields(optional={"brief": shapes.SWITCH})


@router.get(_ONE, **described(named("Status"), path="name", query=_STATUS))
def status(request: Request) -> Response:
    """Say where a subscriber stands."""
    return _status(request, **_STATUS.in_query(request))


@router.put(_ONE, **described(named("Status"), path="name", body=_RULE.schema))
def subscribe(request: Request, body: Body) -> Response:
    """Create or replace a subscriber's rule. The answer is its brief status."""
    database(request).subscribe(_name(request), **_RULE.in_body(body))
    return _status(request, brief=True)


@router.patch(_ONE, **described(named("Status"), path="name", body=_CHANGES.schema))
def update(request: Request, body: Body) -> Response:
    """Change only the options that are given. Null clears one. The answer is its brief status."""
    name, changes = _name(request), _CHANGES.in_body(body)
    if wire.own_subscriber(request) and not changes.keys() <= set(readers.OPTIONS):
        raise HTTPException(403, f"a reader may change only {', '.join(readers.OPTIONS)}")
    database(request).update(name, **changes)
    return _status(request, brief=True)


@router.delete(_ONE, **described(shapes.record(removed=shapes.SWITCH), path="name"))
def unsubscribe(request: Request) -> Response:
    """Forget a subscriber, its queue and its history, and say whether there was one."""
    return answer({"removed": database(request).unsubscribe(_name(request))})


def _name(request: Request) -> str:
    name: str = wire.subscriber(request, request.path_params["name"])
    return name


def _status(request: Request, *, brief: bool = False) -> Response:
    db, name = database(request), _name(request)
    [found] = (
        readers.status(db, name, brief=brief)
        if wire.own_subscriber(request)
        else db.status(name, brief=brief)
    )
    return answer(found.to_dict())
