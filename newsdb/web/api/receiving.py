"""Handing deliveries out, in one answer or as a stream of events. A request that waits holds no thread.

Streams come, and are woken, by the thousand. So they borrow the loop's few threads, and not FastAPI's forty,
which would only contend for the interpreter and open more connections.
"""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import suppress
from typing import Any, TypeVar

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse
from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope, Send

from newsdb import Delivery, InvalidInputError, NotFoundError, StorageError
from newsdb.values import times
from newsdb.web.api import shapes, wire
from newsdb.web.api.describing import described
from newsdb.web.api.shapes import DURATION, TEXT, or_null
from newsdb.web.api.wire import Body, Fields, answer
from newsdb.web.context import database, visit

router = APIRouter()

#: An idle stream says something this often, or a proxy would close it.
HEARTBEAT = "15s"
_PAUSE_IN_OUTAGE_S = 1

_RECEIVE = Fields(
    optional={
        "subscriber": or_null(TEXT),
        "via": or_null(TEXT),
        "n": shapes.INTEGER,
        "lease": or_null(DURATION),
        "wait": or_null(DURATION),
    }
)
_STREAM = Fields(optional={"subscriber": shapes.SUBSCRIBER, "lease": DURATION})
_EVENTS = TEXT | {"description": "Server-sent events. The data of each is a Delivery"}

_Result = TypeVar("_Result")


@router.post("/receive", **described(shapes.list_of(shapes.named("Delivery")), body=_RECEIVE.schema))
async def receive(request: Request, body: Body) -> Response:
    """Lease up to `n` deliveries. With no subscriber, serve in turn all whose label is `via`."""
    arguments = await run_in_threadpool(_RECEIVE.in_body, body or b"{}")
    name = wire.subscriber(request, arguments.pop("subscriber", None))
    if wire.own_subscriber(request) and arguments.get("via") is not None:
        raise HTTPException(403, "a reader receives for its own subscriber, and not by label")
    deliveries = await _while_connected(request.receive, database(request).areceive(name, **arguments))
    return await run_in_threadpool(lambda: answer(_hand_over(request, deliveries)))


@router.get("/stream", **described(_EVENTS, query=_STREAM, media_type="text/event-stream"))
async def stream(request: Request) -> Response:
    """Send a subscriber's deliveries as they come. What it has left unacknowledged comes first, at once."""
    arguments = _STREAM.in_query(request)
    name, lease = wire.named_subscriber(request, arguments), arguments.get("lease")
    if lease is not None:
        times.duration_ms("lease", lease)  # Once the stream has begun, it is too late to refuse.
    if request.method != "GET":
        raise HTTPException(405)  # A HEAD would spend allowance, and be sent nothing.
    await asyncio.to_thread(_begin, request, name)
    # nginx would otherwise hold the events back until it had a buffer full of them.
    return _EventStream(_events(request, name, lease), headers={"X-Accel-Buffering": "no"})


def _begin(request: Request, name: str) -> None:
    _check(request, streaming=name)
    database(request).release(name)


async def _events(request: Request, name: str, lease: str | None) -> AsyncIterator[str]:
    """It ends when it would be refused, and the client learns why as it connects again."""

    def as_events(deliveries: list[Delivery]) -> str:
        return "".join(f"data: {wire.to_json(each)}\n\n" for each in _hand_over(request, deliveries, name))

    yield "retry: 1000\n\n"  # A browser connects again after this many milliseconds.
    with suppress(NotFoundError, InvalidInputError, HTTPException):
        while True:
            try:
                deliveries = await database(request).areceive(name, lease=lease, wait=HEARTBEAT)
                events = await asyncio.to_thread(as_events, deliveries)
            except StorageError:  # A browser that was answered 503 would never connect again.
                events = await asyncio.sleep(_PAUSE_IN_OUTAGE_S, "")
            yield events or ": heartbeat\n\n"


def _hand_over(
    request: Request, deliveries: list[Delivery], streaming: str | None = None
) -> list[dict[str, Any]]:
    """The deliveries as they are sent. If the caller has lost its right while it waited, they go back."""
    try:
        _check(request, streaming)
    except (HTTPException, InvalidInputError):
        for each in deliveries:
            each.release()
        raise
    return [each.to_dict() | {"receipt": each.receipt} for each in deliveries]


def _check(request: Request, streaming: str | None) -> None:
    db, token = database(request), visit(request).readers_token
    if token is not None and db.link_holder(token) is None:
        raise HTTPException(401, "the token has been ended")
    if streaming is not None and db.has_address(streaming):
        raise InvalidInputError(f"{streaming!r} has an address, and a stream would take its news from that")


class _EventStream(StreamingResponse):
    """Under some servers, its base class would learn that the client has gone only by sending to it."""

    media_type = "text/event-stream"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with suppress(ClientDisconnect, OSError):
            await _while_connected(receive, self.stream_response(send))


async def _while_connected(receive: Receive, work: Coroutine[Any, Any, _Result]) -> _Result:
    """Cancel the work as soon as the client has gone. A cancelled `areceive` spends nothing."""

    async def watch() -> None:
        with suppress(HTTPException):  # The gate has cut off a body that has no end.
            while (await receive())["type"] != "http.disconnect":
                pass
        patience.reschedule(0)

    try:
        async with asyncio.timeout(None) as patience:
            watching = asyncio.create_task(watch())
            try:
                return await work
            finally:
                watching.cancel()
    except TimeoutError:
        raise ClientDisconnect from None
