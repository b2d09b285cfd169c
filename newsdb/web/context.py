"""What a route may ask about its request, once that has passed the gate."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple
from urllib.parse import quote, urlencode

from fastapi import Request

from newsdb import NewsDB

Role = Literal["operator", "reader", "feed"]


class Caller(NamedTuple):
    role: Role
    #: Whose token it has. None for the operator.
    subscriber: str | None = None


@dataclass
class Visit:
    """What the gate leaves in a request's scope."""

    db: NewsDB
    #: The operator's, or None if only the host's login decides.
    token: str | None = field(repr=False)
    #: The path under which the application is mounted, as it is written in a link, and the path below that.
    mount: str
    path: str
    caller: Caller | None = None
    #: The token that a reader came with. A request that waits must see that it has not been ended meanwhile.
    readers_token: str | None = field(default=None, repr=False)


VISIT = "newsdb.visit"


def visit(request: Request) -> Visit:
    found: Visit = request.scope[VISIT]
    return found


def database(request: Request) -> NewsDB:
    return visit(request).db


def has_token(request: Request) -> bool:
    """Whether there is an operator's token to sign in with."""
    return visit(request).token is not None


def caller(request: Request) -> Caller | None:
    """None where anyone may come, and for a stranger who is being refused."""
    return visit(request).caller


def reader(request: Request) -> str:
    """The subscriber whose token the caller has, at an address that is only for those who have one."""
    who = caller(request)
    assert who is not None
    assert who.subscriber is not None
    return who.subscriber


def is_readers_page(path: str) -> bool:
    return f"{path}/".startswith("/reader/")


def link(request: Request, path: str, /, **query: object) -> str:
    """The address of one of the application's paths, wherever that is mounted. A None is left out.

    It has no host, so it is right behind any proxy. A link from one of a reader's pages to another names the
    reader, since a browser may hold the cookies of several.
    """
    if is_readers_page(path) and "token" not in query and (who := caller(request)):
        query = {"subscriber": who.subscriber} | query
    given = urlencode({name: value for name, value in query.items() if value is not None}, doseq=True)
    return visit(request).mount + quote(path) + (given and f"?{given}")
