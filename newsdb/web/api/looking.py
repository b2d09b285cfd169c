"""The calls that only look."""

from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Request, Response

from newsdb import NewsDB, State
from newsdb.web import readers
from newsdb.web.api import shapes, wire
from newsdb.web.api.describing import described
from newsdb.web.api.shapes import BEFORE, INTEGER, SINCE, TEXT, list_of, named
from newsdb.web.api.wire import Fields, answer
from newsdb.web.context import database

router = APIRouter()

_WHY = Fields({"item": TEXT}, {"subscriber": shapes.SUBSCRIBER})
_PEEK = Fields(optional={"subscriber": shapes.SUBSCRIBER, "n": INTEGER})
_MISSED = Fields(optional=_PEEK.optional | {"since": SINCE})
_HISTORY = Fields(optional=_PEEK.optional | {"before": BEFORE, "state": shapes.of(State)})
_REACH, _STATS = Fields({"item": TEXT}), Fields(optional={"since": SINCE})


@router.get("/why", **described(named("Explanation"), query=_WHY))
def why(request: Request) -> Response:
    """Say why a subscriber did or did not get an item."""
    arguments = _WHY.in_query(request)
    arguments["id"] = arguments.pop("item")
    return answer(_look(request, arguments, NewsDB.why, readers.why).to_dict())


@router.get("/peek", **described(list_of(named("Upcoming")), query=_PEEK))
def peek(request: Request) -> Response:
    """List what a subscriber has still to get, in the order in which it would go. This spends nothing."""
    entries = _look(request, _PEEK.in_query(request), NewsDB.peek, readers.peek)
    return answer([each.to_dict() for each in entries])


@router.get("/missed", **described(list_of(named("Missed")), query=_MISSED))
def missed(request: Request) -> Response:
    """List the best items that matched and were never sent, or expired or failed."""
    entries = _look(request, _MISSED.in_query(request), NewsDB.missed, readers.missed)
    return answer([each.to_dict() for each in entries])


@router.get("/history", **described(list_of(named("HistoryEntry")), query=_HISTORY))
def history(request: Request) -> Response:
    """List a subscriber's deliveries, newest first."""
    entries = _look(request, _HISTORY.in_query(request), NewsDB.history, readers.history)
    return answer([each.to_dict() for each in entries])


@router.get("/reach", **described(named("Reach"), query=_REACH))
def reach(request: Request) -> Response:
    """Count the subscribers by what keeps an item from them, or else by the verdict on it."""
    return answer(database(request).reach(_REACH.in_query(request)["item"]))


@router.get("/stats", **described(named("Stats"), query=_STATS))
def stats(request: Request) -> Response:
    """Show the channel at a glance."""
    return answer(database(request).stats(**_STATS.in_query(request)).to_dict())


def _look(
    request: Request,
    arguments: dict[str, Any],
    for_operator: Callable[..., Any],
    for_reader: Callable[..., Any],
) -> Any:
    name = wire.named_subscriber(request, arguments)
    call = for_reader if wire.own_subscriber(request) else for_operator
    return call(database(request), name, **arguments)
