"""The gate, which every request must pass before it is routed and before its body is read."""

from dataclasses import dataclass, field
from urllib.parse import quote, unquote_plus

from fastapi import HTTPException, Request, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from newsdb import NewsDB
from newsdb.web import audiences, credentials, origins, signing_in
from newsdb.web.context import VISIT, Caller, Role, Visit, visit
from newsdb.web.credentials import OPERATOR, Authorize
from newsdb.web.refusals import REFUSALS, Refuser

MAX_BODY_BYTES = 16 * 2**20

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
#: An answer has each of these unless its route has given another.
_HEADERS = {
    b"content-security-policy": _POLICY.encode(),
    b"cross-origin-resource-policy": b"same-origin",
    b"x-content-type-options": b"nosniff",
    b"cache-control": b"no-store",
    b"referrer-policy": b"same-origin",  # With "no-referrer", our own forms would have the origin "null".
}
_WITH_TOKEN_IN_ADDRESS = _HEADERS | {b"referrer-policy": b"strict-origin"}


@dataclass
class Gate:
    app: ASGIApp
    db: NewsDB
    token: str | None = field(repr=False)
    authorize: Authorize | None
    refuser: Refuser

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            return await send({"type": "websocket.close"})
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        mount = scope.get("root_path", "")
        path = scope["path"].removeprefix(mount) if scope["path"].startswith(f"{mount}/") else scope["path"]
        scope[VISIT] = Visit(self.db, self.token, quote(mount.rstrip("/")), path)
        in_address, request = _take_token(scope), Request(scope)
        try:
            response = await self._admit(request, in_address)
        except REFUSALS as error:
            response = await self.refuser.answer(request, error)
        headers = _HEADERS if in_address is None else _WITH_TOKEN_IN_ADDRESS
        return await (response or self.app)(scope, _limited(receive), _adding(headers, send))

    async def _admit(self, request: Request, in_address: str | None) -> Response | None:
        """Note who the caller is, or raise. A token in the address of a page is answered with a cookie."""
        path, token = visit(request).path, in_address or credentials.bearer_token(request)
        roles = audiences.roles_for(request.method, path)
        needs_no_cookie = request.method in ("GET", "HEAD") and roles in (None, {"feed"})
        if not needs_no_cookie and origins.is_foreign(request, has_token=bool(token)):
            raise HTTPException(403, "a request from another origin is refused")
        if roles is not None:
            who = visit(request).caller = await self._caller(request, roles, token)
            is_link = request.method == "GET" and audiences.is_page(path)
            if is_link and in_address and await credentials.holder_of(request, in_address) == who:
                return signing_in.by_link(request, who, in_address)
        if float(request.headers.get("content-length", 0)) > MAX_BODY_BYTES:
            raise _too_large()
        return None

    async def _caller(self, request: Request, roles: set[Role], token: str | None) -> Caller:
        if not token:
            who = await credentials.without_token(request, roles, self.authorize)
        elif not (who := await credentials.holder_of(request, token)) and "operator" in roles:
            who = OPERATOR if await credentials.is_authorized(request, self.authorize) else None
        if who is None:
            raise HTTPException(
                401, "the token is wrong, or has been ended" if token else "a token is needed"
            )
        if who.role not in roles:
            raise HTTPException(403, "this token is not for this address")
        return who


def _take_token(scope: Scope) -> str | None:
    """Remove a token from the query, in the very scope from which the server will write its access log."""
    pairs = [(each, each.decode("latin-1").partition("=")) for each in scope["query_string"].split(b"&")]
    tokens = [unquote_plus(value) for _, (name, _, value) in pairs if name == "token"]
    scope["query_string"] = b"&".join(whole for whole, (name, _, _) in pairs if name != "token")
    return tokens[-1] if tokens else None


def _limited(receive: Receive) -> Receive:
    """A body that comes in chunks has not said how long it is."""
    size = 0

    async def counting() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > MAX_BODY_BYTES:
            raise _too_large()
        return message

    return counting


def _too_large() -> HTTPException:
    return HTTPException(413, f"the body must be at most {MAX_BODY_BYTES // 2**20} MiB")


def _adding(headers: dict[bytes, bytes], send: Send) -> Send:
    async def with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            given = dict(own := message.get("headers", []))
            message["headers"] = [*own, *(each for each in headers.items() if each[0] not in given)]
        await send(message)

    return with_headers
