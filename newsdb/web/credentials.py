"""Who a caller is: by a token that it shows, by a cookie, or by the host's own login."""

import asyncio
import hmac
import inspect
from collections.abc import Awaitable, Callable

from fastapi import Request
from fastapi.concurrency import run_in_threadpool

from newsdb.web import cookies
from newsdb.web.context import Caller, Role, visit

Authorize = Callable[[Request], bool | Awaitable[bool]]
OPERATOR = Caller("operator")


def bearer_token(request: Request) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def is_operators(request: Request, token: str) -> bool:
    own = visit(request).token
    return own is not None and hmac.compare_digest(token.encode(), own.encode())


async def holder_of(request: Request, token: str) -> Caller | None:
    return OPERATOR if is_operators(request, token) else await _reader_with(request, token)


async def without_token(request: Request, roles: set[Role], authorize: Authorize | None) -> Caller | None:
    """A browser may be signed in as several. It comes as the first of them that the address is for."""
    if "operator" in roles and (cookies.show_operator(request) or await is_authorized(request, authorize)):
        return OPERATOR
    if "reader" in roles and (
        token := cookies.readers_token(request, request.query_params.get("subscriber"))
    ):
        return await _reader_with(request, token)
    return None


async def is_authorized(request: Request, authorize: Authorize | None) -> bool:
    """Only True will do, so that a login that returns a redirect or an error lets nobody in."""
    if authorize is None:
        return False
    is_async = inspect.iscoroutinefunction(authorize)
    answer = authorize(request) if is_async else await run_in_threadpool(authorize, request)
    return (await answer if inspect.isawaitable(answer) else answer) is True


async def _reader_with(request: Request, token: str) -> Caller | None:
    if (holder := await asyncio.to_thread(visit(request).db.link_holder, token)) is None:
        return None
    visit(request).readers_token = token
    return Caller(holder.kind, holder.subscriber)
