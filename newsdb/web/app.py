"""Putting the application together."""

import re

from fastapi import FastAPI

from newsdb import InvalidInputError, NewsDB, __version__
from newsdb.values import checks
from newsdb.web import api, atom, console, monitoring, refusals, signing_in
from newsdb.web.credentials import Authorize
from newsdb.web.gate import Gate


def create_app(db: NewsDB, *, token: str | None = None, authorize: Authorize | None = None) -> FastAPI:
    """The console and the API for a handle's channel, to be served or mounted under any path.

    The operator is whoever has `token`, or makes a request for which `authorize(request)` returns True. That
    may be a coroutine, and cannot read the body. With neither, this raises `InvalidInputError`. The handle
    stays the caller's to close.
    """
    _check(db, token, authorize)
    # The usual pages of documentation are left out, since they load scripts from elsewhere.
    app = FastAPI(
        title="newsdb",
        version=__version__,
        openapi_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
    )
    refuser = refusals.Refuser(page=console.refusal_page)
    app.add_middleware(Gate, db=db, token=token, authorize=authorize, refuser=refuser)
    for kind in (*refusals.REFUSALS, Exception):
        app.add_exception_handler(kind, refuser.answer)
    for part in api, monitoring, atom, signing_in, console:
        app.include_router(part.router)
    return app


def _check(db: object, token: object, authorize: object) -> None:
    if not isinstance(db, NewsDB):
        raise checks.refusal("db", "a NewsDB", type(db).__name__)
    if token is None and authorize is None:
        raise InvalidInputError("create_app needs token or authorize, or anyone could do anything")
    if token is not None and not (isinstance(token, str) and re.fullmatch("[!-~]([ -~]*[!-~])?", token)):
        raise InvalidInputError(
            "the token must be printable ASCII, not empty, and with no space at either end"
        )
    if authorize is not None and not callable(authorize):
        raise checks.refusal("authorize", "a function that takes the request", type(authorize).__name__)
