"""Whom each address is for. One that is not named here is the operator's alone, so none can be forgotten."""

import re

from newsdb.web.context import Role, is_readers_page

FEED = "/reader/feed.atom"

_FOR_ANYONE = re.compile(r"GET /healthz|GET /static/.+|(GET|POST) /sign-in")
#: These routes keep a reader to its own subscriber.
_FOR_READERS_TOO = re.compile(
    r"POST /api/(receive|ack|retry|fail|release)"
    r"|GET /api/(stream|why|peek|missed|history)"
    r"|(GET|PATCH) /api/subscribers/.+",
    re.DOTALL,
)


def roles_for(method: str, path: str) -> set[Role] | None:
    """Who may make a request. None is anyone."""
    request = f"{'GET' if method == 'HEAD' else method} {path}"
    if _FOR_ANYONE.fullmatch(request):
        return None
    if path == FEED:
        return {"feed"}
    if is_readers_page(path):
        return {"reader"}
    return {"operator", "reader"} if _FOR_READERS_TOO.fullmatch(request) else {"operator"}


def is_page(path: str) -> bool:
    """Whether an address is for people. The others are for programs."""
    return not path.startswith("/api/") and path not in ("/healthz", "/metrics", "/openapi.json", FEED)
