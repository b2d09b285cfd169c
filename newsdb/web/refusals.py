"""What a caller is told when something is raised: a page for a person, and JSON for a program."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from fastapi import Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from newsdb import InvalidInputError, NewsDBError, NotFoundError, StorageError
from newsdb.web.audiences import is_page
from newsdb.web.context import caller, visit

_log = logging.getLogger("newsdb")

#: What may be raised on purpose. Anything else is a bug, for the server to log.
REFUSALS = (NewsDBError, HTTPException, RequestValidationError, ClientDisconnect)


class _Refusal(NamedTuple):
    status: int
    detail: str


@dataclass(frozen=True)
class Refuser:
    #: Draws a status and its detail for a person.
    page: Callable[[Request, int, str], Response]

    async def answer(self, request: Request, error: Exception) -> Response:
        status, detail = _refusal(request, error)
        detail = detail.encode(errors="backslashreplace").decode()  # It may quote a lone surrogate.
        if is_page(visit(request).path):
            response = await run_in_threadpool(self.page, request, status, detail)
        else:
            response = JSONResponse({"detail": detail}, status)
        response.headers.update(
            {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}.get(status, {})
        )
        if isinstance(error, HTTPException):
            response.headers.update(error.headers or {})  # The host's login may send the caller elsewhere.
        return response


def _refusal(request: Request, error: Exception) -> _Refusal:
    match error:
        case InvalidInputError():
            return _Refusal(400, str(error))
        case RequestValidationError():
            return _Refusal(400, "; ".join(f"{each['loc'][-1]}: {each['msg']}" for each in error.errors()))
        case ClientDisconnect():
            return _Refusal(400, "the request was cut short")
        case NotFoundError():
            return _Refusal(404, str(error))
        case HTTPException(status_code=405):
            return _Refusal(404, f"there is no {request.method} at this address")
        case HTTPException():
            return _Refusal(error.status_code, str(error.detail))
        case StorageError():
            _log.warning("a request was refused, since the database failed: %s", error)
            is_operator = (
                who := caller(request)
            ) and who.role == "operator"  # The error names paths and hosts.
            return _Refusal(503, str(error) if is_operator else "the database is away; try again soon")
    return _Refusal(500, "something went wrong; the server's log says what")
