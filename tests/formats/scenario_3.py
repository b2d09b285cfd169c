"""The second scenario, and beside it what the third format added.

The calls use only what release 0.3.0 offered.
"""

import json
import os
from contextlib import contextmanager
from datetime import timedelta
from unittest import mock

from newsdb import Item, NewsDB
from newsdb.feeds import Feeds
from tests.feeds.server import entry, rss, running
from tests.formats import scenario_2
from tests.formats.scenario_1 import HANDOVER, STATUS_FIELDS, Clock

OPTIONS = [*scenario_2.OPTIONS, "pace", "topic_weights", "source_weights", "word_weights", "backfill"]
WEIGHTS = {
    "topic_weights": {"tech/gadgets": -2},
    "source_weights": {"small blog": 3.5},
    "word_weights": {"Crème": 4},
}
LINKS, SITE, EMPTY, GONE, LOST, BUSY = (
    f"http://{name}.example/" for name in ("links", "site", "empty", "gone", "lost", "busy")
)


def write(target):
    scenario_2.write(target)
    for channel, write_part in [
        ("paced", _write_paced),
        ("weighted", _write_weighted),
        ("causes", _write_causes),
        ("signals", _write_signals),
    ]:
        clock = Clock(HANDOVER - timedelta(hours=1))
        with NewsDB(target, channel=channel, clock=clock) as db:
            write_part(db, clock)


def _write_paced(db, clock):
    """Only outstanding items are sent and only dull ones wait, so no answer depends on the exact bar."""
    rule = {"topics": ["quakes"], "limit": ["5/d", "4/h"], "max_age": "3h", "pace": True}
    db.subscribe_many({"paced": rule, "paced and weighted": rule | {"source_weights": {"north": 0.5}}})
    hours = range(4, 70)
    db.add_many(Item(f"past-{n}", ["quakes"], 10 + n % 6, time=clock.after(hours=-n)) for n in hours)
    for minute, score in enumerate([90, 91]):
        clock.now = clock.after(minutes=minute)
        db.add(f"great-{score}", ["quakes"], score=score)
        db.ack_many(db.receive(wait="1ms"))
    db.add("brief", ["quakes"], score=1, time=clock.after(minutes=-170))
    for score, source in (1, "north"), (1.25, "south"), (2, "south"), (0, "north"):
        db.add(f"tremor-{score}", ["quakes"], score=score, source=source)
    db.receive(wait="1ms")
    clock.now = HANDOVER
    db.receive(wait="1ms")


def _write_weighted(db, clock):
    """There are more candidates than a short list keeps, and some arrive after the last `receive`."""
    db.add_many(Item(f"filler-{n}", ["tech/misc"], n / 100) for n in range(300))
    db.subscribe("coder", ["tech/*"], limit="3/h", mute=["coupon"], **WEIGHTS)
    db.subscribe("capped", ["tech/*"], limit="3/h", per_source=1, distinct=True, urgent_score=50, **WEIGHTS)
    db.subscribe("newcomer", ["tech/*"], limit=["4/d", "2/h"], backfill=False, notices=True)
    db.subscribe("changeable", ["tech/*"], limit=["9/d", "1/h"], pace=True, backfill=False, **WEIGHTS)
    db.update("changeable", pace=None, backfill=None, min_score=2)
    for n in range(5):
        db.add(f"phone-{n}", ["tech/gadgets"], score=6 + n / 10, source="shop", story="phone")
        db.add(f"essay-{n}", ["tech"], score=2 + n / 10, source="small blog")
        db.add(f"recipe-{n}", ["tech"], score=1 + n / 10, data={"title": "A robot makes creme"})
    db.add("offer", ["tech"], score=9, data={"title": "One coupon each"})
    db.add("launch", ["tech"], score=8, time=HANDOVER + timedelta(minutes=90))
    db.ack_many(db.receive())
    db.revise("offer", data={"title": "One coupon for all"}, notify=False)
    db.weigh("coder", topic_weights={"tech/misc": 2.5})
    clock.now = clock.after(minutes=30)
    db.receive()
    db.add("late essay", ["tech"], score=3, source="small blog")


def _write_causes(db, clock):
    """Each item that ages out was held back by one thing only, for all of its time."""
    db.subscribe("limited", ["limit"], limit="1/d", max_age="10m")
    db.subscribe("full", ["full"], max_pending=1, max_age="10m")
    db.subscribe("outranked", ["rank"], limit="1/d", max_age="10m", urgent_score=9)
    db.subscribe("tardy", ["late"], limit="2/h", max_age="10m", distinct=True)
    db.subscribe("dead", ["dead"], limit="5/h")
    for topic in "limit", "full", "rank", "late", "dead":
        db.add(f"{topic}-first", [topic], score=5, story=topic)
    db.add("rank-second", ["rank"], score=1)
    db.add("late-other", ["late"], score=1, story="other")
    held = {delivery.item.id: delivery for delivery in db.receive(lease="1m")}
    db.ack_many([held["limit-first"], held["rank-first"]])
    held["full-first"].extend("3h")
    held["dead-first"].fail("the address is unknown")
    clock.now = clock.after(minutes=1)
    db.add_many(Item(f"{topic}-second", [topic]) for topic in ("limit", "full"))
    clock.now = clock.after(minutes=20)
    db.receive()
    held["late-first"].ack()
    db.subscribe("leaving", ["dead"], limit="5/h")
    db.ack_many(db.receive("leaving"))
    # As if the program were killed before it had swept the subscriber's history away.
    with mock.patch("newsdb.repository.departures.sweep", return_value=True):
        db.unsubscribe("leaving")


def _write_signals(db, clock):
    db.subscribe("reader", ["*"], limit="2/h", distinct=True)
    feeds = Feeds(db)
    feeds.follow(LINKS, stories="related", source="link site")
    feeds.follow(SITE, signals=False)
    for address in EMPTY, GONE, LOST, BUSY:
        feeds.follow(address)
    with _web(ferry=40, harbour=5, lighthouse=12) as server:
        feeds.fetch()
        server.answer(f"{LOST}new", 404)
        clock.now = clock.after(minutes=30)
        feeds.fetch([LOST])
    db.ack_many(db.receive("reader"))


@contextmanager
def _web(**points):
    """The feeds are served by a proxy on loopback, so that their addresses are the same in every run."""
    time = HANDOVER - timedelta(hours=2)
    links = [
        entry(name, time, more=f"<description>Points: {count}</description>")
        for name, count in points.items()
    ]
    page = '<html><head><link rel="alternate" type="application/rss+xml" href="/feed"></head></html>'
    with running() as server, mock.patch.dict(os.environ, http_proxy=server.url(""), no_proxy=""):
        server.serve(LINKS, rss(*links, site=LINKS))
        server.answer(SITE, 200, page, {"Content-Type": "text/html"})
        server.serve(f"{SITE}feed", rss(entry("post", time), site=SITE))
        server.serve(EMPTY, rss(site=EMPTY))
        server.answer(GONE, 410)
        server.answer(LOST, 301, headers={"Location": f"{LOST}new"})
        server.serve(f"{LOST}new", rss(entry("found", time), site=LOST))
        server.answer(BUSY, 429, headers={"Retry-After": 7200})
        yield server


def carry_on(target):
    """Read everything, work on for some hours, and return every answer as JSON values."""
    answers = scenario_2.carry_on(target)
    for channel, carry_on_part in [
        ("paced", _carry_on_paced),
        ("weighted", _carry_on_weighted),
        ("causes", _carry_on_causes),
        ("signals", _carry_on_signals),
    ]:
        clock = Clock(HANDOVER)
        with NewsDB(target, channel=channel, clock=clock) as db:
            answers[f"{channel} at first"] = _account(db)
            answers[channel] = list(carry_on_part(db, clock))
            answers[f"{channel} at last"] = _account(db)
    return json.loads(json.dumps(answers, default=str))


def _carry_on_paced(db, clock):
    yield db.why("paced", "tremor-2").cause
    yield _take(db)
    db.add("great-92", ["quakes"], score=92)
    yield _take(db)
    for status in db.status():
        db.update(status.subscriber, pace=None)
    yield _take(db)


def _carry_on_weighted(db, clock):
    for hour in range(6):
        clock.now = HANDOVER + timedelta(hours=hour)
        db.add(f"later-{hour}", ["tech/gadgets"], score=10 * hour, source="shop")
        yield _take(db)


def _carry_on_causes(db, clock):
    for subscriber, topic in ("limited", "limit"), ("full", "full"), ("outranked", "rank"):
        yield db.why(subscriber, f"{topic}-second").cause
    yield db.requeue("dead")
    db.add("late-again", ["late"], story="other")
    yield _take(db)
    yield db.unsubscribe("leaving")


def _carry_on_signals(db, clock):
    feeds = Feeds(db)
    yield [[feed.address, feed.moved_to, feed.source, feed.signals, feed.gone] for feed in feeds.list()]
    with _web(ferry=40, harbour=90, lighthouse=12, pier=1):
        yield [[fetched.outcome, fetched.new] for fetched in feeds.fetch()]
    clock.now = clock.after(hours=1)
    yield [delivery.item.title for delivery in db.receive("reader")]


def _take(db):
    taken = {}
    for status in db.status():
        deliveries = db.receive(status.subscriber, wait="1ms")
        taken[status.subscriber] = [[each.item.id, each.kind, each.attempt] for each in deliveries]
        db.ack_many(deliveries)
    return taken


def _account(db):
    ids = [item.id for item in db.items(n=1000) if not item.id.startswith(("filler", "past"))]
    account = {}
    for status in db.status():
        name = status.subscriber
        verdicts = {id: db.why(name, id).verdict for id in ids}
        account[name] = {
            "rule": [status.rule[field] for field in OPTIONS],
            "status": [getattr(status, field) for field in [*STATUS_FIELDS, "waiting"]],
            "history": [[past.item.id, past.state, past.time, past.error] for past in db.history(name)],
            "verdicts": {id: verdict for id, verdict in verdicts.items() if verdict != "topic_mismatch"},
        }
    return account
