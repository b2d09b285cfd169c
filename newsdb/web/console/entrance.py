"""What anyone may be shown: the form for signing in, a refusal, and the static files."""

from fastapi import APIRouter, HTTPException, Request, Response

from newsdb.web.console.drawing import STATIC, bare_page
from newsdb.web.context import is_readers_page, link, visit

router = APIRouter()

_MEDIA_TYPES = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}


@router.get("/sign-in")
def sign_in_form(request: Request) -> Response:
    return bare_page(request, "sign_in", is_wrong=False, next=link(request, "/"))


@router.get("/static/{name}")
async def static_file(name: str) -> Response:
    if name not in STATIC:
        raise HTTPException(404, "there is no such file")
    headers = {"Cache-Control": "max-age=31536000, immutable"}
    return Response(STATIC[name], media_type=_MEDIA_TYPES[name.rpartition(".")[2]], headers=headers)


def refusal_page(request: Request, status: int, detail: str) -> Response:
    """It reads nothing from the database, which may be what has failed."""
    path = visit(request).path
    if status != 401 or is_readers_page(path):
        return bare_page(
            request, "refusal", status, status=status, detail=detail, is_readers=is_readers_page(path)
        )
    can_return = request.method == "GET" and path != "/sign-in"
    wanted = link(request, path, **request.query_params) if can_return else link(request, "/")
    return bare_page(request, "sign_in", status, is_wrong=path == "/sign-in", next=wanted)
