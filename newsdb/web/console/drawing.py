"""Turning a template into a page. Every value is escaped, unless a function here has made it markup."""

import hashlib
import re
from datetime import UTC, datetime
from functools import partial
from importlib.resources import files
from typing import Any

from fastapi import HTTPException, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from newsdb import Item
from newsdb.sending import link_of, opening_of
from newsdb.values.model import json_time
from newsdb.values.phrases import counted, figure
from newsdb.web.console import charts, rule_wording, wording
from newsdb.web.context import caller, database, has_token, link

STATIC = {file.name: file.read_bytes() for file in files(__package__).joinpath("static").iterdir()}
#: It is in the address of each static file, so a browser may keep those for good.
_EDITION = hashlib.sha256(b"".join(STATIC[name] for name in sorted(STATIC))).hexdigest()[:12]
_LONGEST_SUMMARY = 280
_UTC_TIME = re.compile(r"(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{3})?Z)", re.ASCII)


def page(request: Request, template: str, *, status_code: int = 200, **values: Any) -> Response:
    """One of the operator's pages."""
    db = database(request)
    return bare_page(
        request, template, status_code, channel=db.channel, owner=db.owner(), now=db.now(), **values
    )


def bare_page(request: Request, template: str, status_code: int = 200, **values: Any) -> Response:
    """A page that says nothing of the channel, and that can be drawn while the database is away."""
    text = _templates.get_template(f"{template}.html").render(
        link=partial(link, request),
        query=dict(request.query_params),
        visitor=caller(request),
        has_token=has_token(request),
        **values,
    )
    return HTMLResponse(text.encode(errors="replace"), status_code)


def go_to(request: Request, path: str, /, **query: object) -> Response:
    """The answer to a form that has done its work, so that reloading the page does not do it again."""
    return RedirectResponse(link(request, path, **query), 303)


def changeable(request: Request) -> None:
    """A dependency of the routes that change the channel, or prepare to."""
    if (owner := database(request).owner()) != "NewsDB":
        raise HTTPException(403, f"this channel belongs to a {owner}, so it can be looked at and not changed")


def _time(time: datetime) -> Markup:
    """The page's script puts this into the viewer's zone."""
    time = time.astimezone(UTC)
    return Markup('<time datetime="{}">{} {} UTC</time>').format(
        json_time(time), time.day, f"{time:%b %Y, %H:%M}"
    )


def _with_times(sentence: str) -> Markup:
    """One of the library's sentences, with its times marked as `_time` does."""

    def marked(part: str) -> str:
        try:
            return _time(datetime.fromisoformat(part)) if _UTC_TIME.fullmatch(part) else part
        except ValueError:  # A stranger's error may hold what only looks like a time.
            return part

    return Markup("").join(map(marked, _UTC_TIME.split(sentence)))


def _headline(item: Item) -> str:
    return wording.shortened((item.title or "").strip() or item.id)


_templates = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals.update(
    edition=_EDITION, periods=charts.PERIODS, wording=wording, rule_wording=rule_wording
)
_templates.filters.update(
    time=_time,
    with_times=_with_times,
    json_time=json_time,
    summary=partial(opening_of, most_chars=_LONGEST_SUMMARY),
    headline=_headline,
    web_link=link_of,
    counted=counted,
    figure=figure,
    number="{:,}".format,
    roughly=wording.roughly,
    shortened=wording.shortened,
    sentence=wording.sentence,
    share=wording.share,
)
