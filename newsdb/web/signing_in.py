"""Exchanging a token for a cookie, and giving the cookie up."""

import re
from urllib.parse import parse_qsl, urlencode

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import RedirectResponse

from newsdb.web import cookies, credentials
from newsdb.web.context import Caller, link, reader, visit
from newsdb.web.credentials import OPERATOR

router = APIRouter(include_in_schema=False)

#: Anyone may post the form, so it is not given the time that a large body would take.
_MAX_FORM_BYTES = 2**16


def by_link(request: Request, who: Caller, token: str) -> Response:
    """Go on to the same page without the token, to keep that out of the address bar and any `Referer`."""
    query = [
        each for each in request.query_params.multi_items() if who == OPERATOR or each[0] != "subscriber"
    ]
    page = link(request, visit(request).path)
    return _signed_in(
        request, who, token, f"{page}{'&' if '?' in page else '?'}{urlencode(query)}".rstrip("?&")
    )


@router.post("/sign-in")
async def sign_in(request: Request) -> Response:
    form = dict(parse_qsl((await request.body())[:_MAX_FORM_BYTES].decode("latin-1")))
    if not credentials.is_operators(request, token := form.get("token", "").strip()):
        raise HTTPException(401, "the token is wrong")
    return _signed_in(request, OPERATOR, token, form.get("next", ""))


@router.post("/sign-out")
async def sign_out(request: Request) -> Response:
    response = RedirectResponse(link(request, "/sign-in"), 303)
    cookies.take_back(request, response, OPERATOR)
    return response


@router.post("/reader/sign-out")
async def sign_reader_out(request: Request) -> Response:
    response = RedirectResponse(link(request, "/reader"), 303)
    cookies.take_back(request, response, Caller("reader", reader(request)))
    return response


def _signed_in(request: Request, who: Caller, token: str, page: str) -> Response:
    home = link(request, "/")
    is_ours = re.fullmatch(rf"{re.escape(home)}(?![/\\])[!-~]*", page)  # "//host" is another site.
    response = RedirectResponse(page if is_ours else home, 303)
    cookies.give(request, response, who, token)
    return response
