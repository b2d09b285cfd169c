"""The overview: is it working?"""

from contextlib import suppress
from operator import attrgetter

from fastapi import APIRouter, Depends, Request, Response

from newsdb import NotFoundError
from newsdb.feeds import Feeds
from newsdb.web.console import charts, paging
from newsdb.web.console.drawing import changeable, go_to, page
from newsdb.web.console.feeds import is_failing
from newsdb.web.console.wording import LATE
from newsdb.web.context import database

router = APIRouter()

_FAILURES_PER_STEP = 500


@router.get("/")
def overview(request: Request, period: str = "1d") -> Response:
    db, length = database(request), charts.length_of(period)
    stats, feeds = db.stats(since=length), Feeds(db).list() if db.owner() == "NewsDB" else []
    failures = paging.by_cursor(
        request,
        "failures",
        lambda n, after: db.failures(n=n, after=after) if stats.failed else [],
        attrgetter("subscriber"),
        paging.SHORT,
    )
    return page(
        request,
        "overview",
        period=period,
        stats=stats,
        is_late=stats.lag is not None and stats.lag >= LATE,
        has_items=bool(stats.added or db.items(n=1)),
        added=charts.columns(stats.series, ["added"], length),
        delivered=charts.columns(stats.series, ["delivered", "expired", "failed"], length),
        failures=failures,
        feed_count=len(feeds),
        failing_feeds=list(filter(is_failing, feeds)),
    )


@router.post("/requeue", dependencies=[Depends(changeable)])
def requeue(request: Request, name: str | None = None) -> Response:
    """With no name it takes everyone, each in a commit of its own, so that others write in between."""
    db, after = database(request), ""
    if name is not None:
        db.requeue(name)
    while name is None and (failures := db.failures(n=_FAILURES_PER_STEP, after=after)):
        for failure in failures:
            with suppress(NotFoundError):  # It has left meanwhile.
                db.requeue(failure.subscriber)
        after = failures[-1].subscriber
    return go_to(request, "/", done="requeued")
