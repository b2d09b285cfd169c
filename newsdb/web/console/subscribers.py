"""The list of subscribers, and the page of one: what did it get, what is next, what was missed, and why?"""

from datetime import timedelta
from operator import attrgetter

from fastapi import APIRouter, Depends, Request, Response

from newsdb import Missed, NewsDB, Status
from newsdb.values.model import Score
from newsdb.values.phrases import figure
from newsdb.values.rules import WEIGHTS
from newsdb.web.console import charts, paging
from newsdb.web.console.drawing import changeable, go_to, page
from newsdb.web.context import database, link

router = APIRouter()

MOST_DOTS = 400
_MOST_LEFT_OUT = 40
#: The mark for each verdict that is not simply a miss.
_MARKS = {
    **dict.fromkeys(["delivered", "pending"], "sent"),
    **dict.fromkeys(["failed", "expired"], "lost"),
    **dict.fromkeys(["excluded", "below_threshold", "repeat"], "filtered"),
    "waiting": "waiting",
}


@router.get("/subscribers")
def subscribers(request: Request, q: str = "") -> Response:
    db = database(request)
    found = paging.by_cursor(
        request,
        "list",
        lambda n, after: db.subscribers(match=q.strip(), n=n, after=after),
        attrgetter("subscriber"),
        paging.LONG,
    )
    return page(request, "subscribers", found=found, q=q)


@router.get("/subscriber")
def subscriber(request: Request, name: str, period: str = "3d", q: str = "") -> Response:
    db, length, size = database(request), charts.length_of(period), paging.SHORT
    [status] = db.status(name)
    sent = paging.by_cursor(
        request,
        "sent",
        lambda n, after: db.history(name, n=n, before=after or None),
        attrgetter("cursor"),
        size,
    )
    found = paging.by_number(request, "found", lambda n: db.search(q.strip(), n=n) if q.strip() else [], size)
    return page(
        request,
        "subscriber",
        name=name,
        status=status,
        has_address=db.owner() == "NewsDB" and db.has_address(name),
        period=period,
        chart=_chart(db, status, length),
        most_dots=MOST_DOTS,
        q=q,
        found=found,
        answers={item.id: db.why(name, item.id) for item in found.rows},
        sent=sent,
        upcoming=paging.by_number(request, "next", lambda n: db.peek(name, n=n), size),
        missed=paging.by_number(request, "missed", lambda n: _missed(db, status, length, n), size),
    )


def _missed(db: NewsDB, status: Status, length: timedelta, n: int) -> list[Missed]:
    """The best of those that may still go are listed as next, and so are left out here."""
    most_left_out = min(status.waiting or 0, _MOST_LEFT_OUT)
    found = db.missed(status.subscriber, since=length, n=n + most_left_out)
    left_out = set([each.item.id for each in found if each.verdict == "waiting"][:most_left_out])
    return [each for each in found if each.item.id not in left_out]


def _chart(db: NewsDB, status: Status, length: timedelta) -> charts.Dots | None:
    matches = db.matches(status.subscriber, since=length, n=MOST_DOTS)
    points = [
        charts.Point(each.item, each.item.time, each.priority, _MARKS.get(each.verdict, "missed"))
        for each in matches
    ]
    if not points:
        return None
    levels: dict[str, tuple[Score, str]] = {}
    urgent_score = status.rule["urgent_score"]
    # Urgency goes by the score, so under weights it has no one place on an axis of priorities.
    if urgent_score is not None and not any(map(status.rule.get, WEIGHTS)):
        levels["urgent"] = urgent_score, f"Urgent from {figure(urgent_score)}"
    if bars := db.bars(status.subscriber):
        levels["bar"] = bars.bar, f"The bar: {figure(bars.bar)} goes at once"
        if bars.high_bar > bars.bar:
            levels["high-bar"] = bars.high_bar, f"{figure(bars.high_bar)} if it had to wait"
    times = [point.time for point in points]
    if db.owner() == "NewsProvider":  # Its times are the caller's own, and have nothing to do with the clock.
        return charts.dots(points, levels, min(times), max(times))
    now = db.now()
    return charts.dots(points, levels, min(now - length, *times), now)


@router.post("/subscriber/pause", dependencies=[Depends(changeable)])
def pause(request: Request, name: str, paused: bool) -> Response:
    database(request).update(name, paused=paused)
    return go_to(request, "/subscriber", name=name, done="paused" if paused else "resumed")


@router.post("/subscriber/requeue", dependencies=[Depends(changeable)])
def requeue(request: Request, name: str) -> Response:
    database(request).requeue(name)
    return go_to(request, "/subscriber", name=name, done="requeued")


@router.post("/subscriber/remove", dependencies=[Depends(changeable)])
def remove(request: Request, name: str) -> Response:
    database(request).unsubscribe(name)
    return go_to(request, "/subscribers", done="removed")


@router.post("/subscriber/link", dependencies=[Depends(changeable)])
def readers_link(request: Request, name: str, renew: bool = False) -> Response:
    """This is a POST because the first call stores the link, and so that the link is seen only on purpose."""
    path = link(request, "/reader", token=database(request).link(name, renew=renew).token)
    return page(request, "readers_link", name=name, path=path, is_renewed=renew)
