"""The feeds: which are failing, noisy or silent?"""

import re
from datetime import datetime, timedelta
from typing import Any

from fastapi import APIRouter, Depends, Request, Response
from starlette.datastructures import UploadFile

from newsdb import InvalidInputError
from newsdb.feeds import Feed, Feeds, read_opml
from newsdb.feeds.rates import rate_text
from newsdb.values import words
from newsdb.values.checks import refusal
from newsdb.web.console import paging
from newsdb.web.console.drawing import changeable, go_to, page
from newsdb.web.console.forms import LINES, TEXT, Field, Form, Posted
from newsdb.web.console.wording import Label, sentence
from newsdb.web.context import database

router = APIRouter()

NOISY_PER_DAY = 24
SILENT_AFTER = timedelta(days=30)

#: A feed is in the first of these that is true of it. The list has them in this order.
_HEALTH = {
    "failing": Label("Failing", "bad"),
    "noisy": Label("Noisy", "waiting"),
    "silent": Label("Silent", "plain"),
    "new": Label("Not fetched yet", "plain"),
    "fine": Label("Fine", "good"),
}
_FIELDS = [
    Field(
        "address", TEXT, "Address", "Of a feed, or of a site that has one.", "https://example.org/feed.xml"
    ),
    Field("topics", LINES, "Topics", "Given to each of its entries. One on each line."),
]


def is_failing(feed: Feed) -> bool:
    return feed.error is not None or feed.gone


def _health(feed: Feed, now: datetime) -> str:
    if is_failing(feed):
        return "failing"
    if feed.last_success_at is None:
        return "new"
    if (feed.entries_per_day or 0) > NOISY_PER_DAY:
        return "noisy"
    if feed.last_new_entry_at is None or now - feed.last_new_entry_at > SILENT_AFTER:
        return "silent"
    return "fine"


@router.get("/feeds")
def feeds(request: Request, q: str = "", show: str = "") -> Response:
    if show and show not in _HEALTH:
        raise refusal("show", f"one of {', '.join(_HEALTH)}", show)
    db = database(request)
    now, part, followed = db.now(), words.plain(q.strip()), Feeds(db).list() if db.owner() == "NewsDB" else []
    groups: dict[str, list[Feed]] = {health: [] for health in _HEALTH}
    for feed in sorted(followed, key=lambda feed: -(feed.entries_per_day or 0)):
        if any(part in words.plain(text) for text in (feed.title or "", feed.address, *feed.topics)):
            groups[_health(feed, now)].append(feed)
    rows = [(feed, _HEALTH[health]) for health in groups if show in ("", health) for feed in groups[health]]
    return page(
        request,
        "feeds",
        q=q,
        show=show,
        total=len(followed),
        counts={health: len(group) for health, group in groups.items()},
        found=paging.by_number(request, "list", lambda n: rows[:n], paging.LONG),
        rate_text=rate_text,
        noisy_per_day=NOISY_PER_DAY,
        silent_after=SILENT_AFTER,
    )


@router.get("/feeds/follow", dependencies=[Depends(changeable)])
def follow_form(request: Request) -> Response:
    return _follow_page(request, Form.of(_FIELDS, {}))


@router.post("/feeds/follow", dependencies=[Depends(changeable)])
def follow(request: Request, posted: Posted) -> Response:
    form = Form.of(_FIELDS, {}).filled(posted)
    with form.noting_refusal():
        followed = Feeds(database(request)).follow(
            form.value("address") or "", topics=form.value("topics") or None
        )
        return go_to(request, "/feeds", done="followed" if followed.is_new else "followed_already")
    return _follow_page(request, form, status_code=400)


@router.post("/feeds/import", dependencies=[Depends(changeable)])
def follow_file(request: Request, posted: Posted) -> Response:
    """A bad address in the file costs only itself. Each feed has its own commit, so others write between."""
    followed, blank, refusals, new = Feeds(database(request)), Form.of(_FIELDS, {}), [], 0
    try:
        if not (isinstance(upload := posted.get("file"), UploadFile) and upload.size):
            raise InvalidInputError("choose an OPML file first")
        if not (outlines := read_opml(upload.file)):
            raise InvalidInputError("the file lists no feeds")
    except InvalidInputError as error:
        message = re.sub("^standard input:?", "the file", str(error))  # That is the name of any stream.
        return _follow_page(request, blank, status_code=400, file_error=sentence(message))
    for number, outline in enumerate(outlines, 1):
        own: dict[str, Any] = {"title": outline.title, "topics": outline.topics or None}
        try:
            new += followed.follow(outline.address, **own | outline.settings).is_new
        except InvalidInputError as error:
            refusals.append(f"Feed {number}: {error}")
    return page(request, "imported", new=new, known=len(outlines) - new - len(refusals), refusals=refusals)


@router.post("/feeds/unfollow", dependencies=[Depends(changeable)])
def unfollow(request: Request, key: str) -> Response:
    Feeds(database(request)).unfollow(key)
    return go_to(request, "/feeds", done="unfollowed")


def _follow_page(request: Request, form: Form, status_code: int = 200, file_error: str = "") -> Response:
    return page(request, "follow", status_code=status_code, form=form, file_error=file_error)
