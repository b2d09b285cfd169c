"""Saying what became of deliveries."""

from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response

from newsdb import Delivery
from newsdb.web.api import shapes, wire
from newsdb.web.api.describing import described
from newsdb.web.api.shapes import or_null
from newsdb.web.api.wire import Body, Fields, answer
from newsdb.web.context import database

router = APIRouter()

_COUNT = shapes.record(count=shapes.INTEGER)
_ACK = Fields({"receipts": shapes.list_of(shapes.TEXT)})
_FAIL = Fields(_ACK.required, {"error": or_null(shapes.TEXT)})
_GIVE_BACK = Fields(_ACK.required, _FAIL.optional | {"after": or_null(shapes.DURATION)})


@router.post("/ack", **described(_COUNT, body=_ACK.schema))
def ack(request: Request, body: Body) -> Response:
    """Confirm that deliveries were handled, in one commit, and count those that took effect."""
    deliveries = _deliveries(request, _ACK.in_body(body)["receipts"])
    return answer({"count": database(request).ack_many(deliveries)})


@router.post("/retry", **described(_COUNT, body=_GIVE_BACK.schema))
def retry(request: Request, body: Body) -> Response:
    """Give deliveries back, to come again after a pause. One that has had its last attempt fails."""
    return _each(request, Delivery.retry, _GIVE_BACK.in_body(body))


@router.post("/fail", **described(_COUNT, body=_FAIL.schema))
def fail(request: Request, body: Body) -> Response:
    """Fail deliveries now, whatever their attempts."""
    return _each(request, Delivery.fail, _FAIL.in_body(body))


@router.post("/release", **described(_COUNT, body=_GIVE_BACK.schema))
def release(request: Request, body: Body) -> Response:
    """Give deliveries back without counting the attempt."""
    return _each(request, Delivery.release, _GIVE_BACK.in_body(body))


def _each(request: Request, call: Callable[..., bool], arguments: dict[str, Any]) -> Response:
    deliveries = _deliveries(request, arguments.pop("receipts"))
    return answer({"count": sum(call(each, **arguments) for each in deliveries)})


def _deliveries(request: Request, receipts: Any) -> list[Delivery]:
    """Every receipt is checked before any is settled."""
    deliveries = database(request).deliveries(receipts)
    if (own := wire.own_subscriber(request)) and any(each.subscriber != own for each in deliveries):
        raise HTTPException(403, "a receipt is another subscriber's")
    return deliveries
