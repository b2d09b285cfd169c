"""The cookies for which a browser exchanges a token.

A browser keeps one set of cookies for all the ports and paths of a host. So each name is made from the port,
the mount and the reader, and nobody who signs in signs another out.
"""

import hashlib
import hmac
import time
from datetime import timedelta

from fastapi import Request, Response

from newsdb.web.context import Caller, visit

_OPERATOR_STAYS, _READER_STAYS = timedelta(days=30), timedelta(days=400)


def give(request: Request, response: Response, who: Caller, token: str) -> None:
    """A reader's cookie is its token, and ends with that. The operator's only proves that it had one."""
    if who.subscriber is None:
        ends_at = int(time.time() + _OPERATOR_STAYS.total_seconds())
        _set(request, response, who, _signed(token, str(ends_at)), _OPERATOR_STAYS)
    else:
        _set(request, response, who, token, _READER_STAYS)


def take_back(request: Request, response: Response, who: Caller) -> None:
    _set(request, response, who, "", timedelta(0))


def show_operator(request: Request) -> bool:
    token, value = visit(request).token, request.cookies.get(_name(request, None), "")
    ends_at = value.partition(".")[0]
    is_signed = token is not None and hmac.compare_digest(value.encode(), _signed(token, ends_at).encode())
    return is_signed and int(ends_at) > time.time()


def readers_token(request: Request, subscriber: str | None) -> str | None:
    """That of the reader who is named. If none is, that of the only reader who has a cookie."""
    if subscriber is not None:
        return request.cookies.get(_name(request, subscriber))
    start = f"{_name(request, None)}-"
    tokens = [value for name, value in request.cookies.items() if name.startswith(start)]
    return tokens[0] if len(tokens) == 1 else None


def _set(request: Request, response: Response, who: Caller, value: str, life: timedelta) -> None:
    response.set_cookie(
        _name(request, who.subscriber),
        value,
        max_age=int(life.total_seconds()),
        path=visit(request).mount or "/",
        secure="https" in (request.scope["scheme"], request.headers.get("x-forwarded-proto")),
        httponly=True,
        samesite="lax",  # With "strict", a link in a mail would find its reader signed out.
    )


def _name(request: Request, subscriber: str | None) -> str:
    place = _short(request.headers.get("host", "").partition(":")[2] + visit(request).mount)
    return f"newsdb-{place}" if subscriber is None else f"newsdb-{place}-{_short(subscriber)}"


def _short(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def _signed(token: str, ends_at: str) -> str:
    signature = hmac.digest(token.encode(), f"newsdb operator until {ends_at}".encode(), "sha256")
    return f"{ends_at}.{signature.hex()}"
