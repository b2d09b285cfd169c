"""The first scenario, and beside it what the second format added: a row in each new table and state.

The calls use only what release 0.2.0 offered.
"""

import json
import os
from contextlib import contextmanager
from datetime import timedelta
from unittest import mock

from newsdb import Item, NewsDB
from newsdb.feeds import Feeds
from tests.feeds.server import entry, rss, running
from tests.formats import scenario_1
from tests.formats.scenario_1 import HANDOVER, RULE_FIELDS, STATUS_FIELDS, Clock

OPTIONS = [*RULE_FIELDS, "require", "exclude", "mute", "distinct", "per_source", "quiet", "notices"]
#: A subscriber that was removed, and three texts of its own that release 0.2.0 left behind.
LEAVER, ITS_ERROR, ITS_TOPIC, ITS_ZONE = "leaver", "mailbox is full", "clinic/*", "Pacific/Chatham"
FEED, MOVED, BROKEN = (f"http://pebble.example/{name}.xml" for name in ("feed", "moved", "broken"))


def write(target):
    scenario_1.write(target)
    clock = Clock(HANDOVER - timedelta(minutes=30))
    with NewsDB(target, channel="options", clock=clock) as db:
        _write_filters(db)
        _write_notices(db)
        _write_backlog(db)
        _write_stories(db)
        _write_sources(db)
        _write_outage(db, clock)
        _write_leaver(db)
    with NewsDB(target, channel="feeds", clock=clock) as db, _web("today"):
        db.subscribe("reader", ["*"])
        feeds = Feeds(db)
        feeds.follow(FEED, topics=["bay"], score=2, boosts={"today": 3}, revise=True)
        feeds.follow(MOVED, title="Moved")
        feeds.follow(BROKEN)
        feeds.fetch()


def _write_filters(db):
    db.subscribe("picky", ["food/*"], mute=["Gruyère"])
    db.add("cheese", ["food/dairy", "local"], data={"title": "GRUYÈRE is dearer"}, aliases=["fromage"])
    db.update("picky", require=["local"], exclude=["food/meat"], mute=["crème brûlée", "Zürich"])
    db.subscribe("sleeper", ["food/*"], limit="9/h", quiet="01:00-03:00 Europe/Paris", urgent_score=9)
    db.subscribe("gourmet", ["food/*"], limit="9/h", mute=["Café"])
    db.add("pudding", ["food/sweet", "local"], score=1, data={"title": "Crème Brûlée returns"})
    db.add("coffee", ["food/drink", "local"], score=2, data={"title": "Cafe\u0301 opens in São Paulo"})
    db.add("ham", ["food/meat", "local"], score=3)
    db.add("imported", ["food/fruit"], score=4)
    db.add("recall", ["food/fruit", "local"], score=9)
    db.add("ham", [])


def _write_notices(db):
    db.subscribe("editor", ["court"], notices=True)
    for name in "notice leased", "corrected", "taken back":
        db.add(name, ["court"], data={"title": "Guilty"}, source="agency", story=name)
    db.ack("editor", [delivery.item.id for delivery in db.receive("editor")])
    db.revise("notice leased", data={"title": "Fined"})
    db.receive("editor", lease="2h")
    db.revise("corrected", score=5, data={"title": "Not guilty"})
    db.retract("taken back")


def _write_backlog(db):
    db.subscribe("switcher", ["port"])
    db.add_many(Item(f"ship-{score}", ["port"], score) for score in range(3))
    db.update("switcher", limit="1/h")


def _write_stories(db):
    db.subscribe("once", ["storm"], distinct=True)
    db.subscribe("once ranked", ["storm"], distinct=True, limit="5/h")
    db.add_many(Item(f"storm-{score}", ["storm"], score, story="storm") for score in (1, 2))
    db.receive("once ranked")[0].ack()


def _write_sources(db):
    """One source has enough of the best items to be parked."""
    db.subscribe("varied", ["town"], limit="3/h", per_source=1)
    db.add_many(Item(f"loud-{number}", ["town"], 100 + number, source="loud") for number in range(150))
    db.add("modest", ["town"], score=1, source="modest")
    db.add("fair", ["town"], score=999, time=HANDOVER + timedelta(minutes=90))
    db.ack("varied", [delivery.item.id for delivery in db.receive("varied")])
    db.receive("varied")


def _write_outage(db, clock):
    """More deliveries fail than the limit retries for free, so the worst is deferred."""
    db.subscribe("unlucky", ["grid"], limit="1/min")
    for score in 1, 2:
        db.add(f"blackout-{score}", ["grid"], score=score)
        db.receive("unlucky")[0].retry("10m", error="the gateway is down")
        clock.now = clock.after(minutes=2)
    clock.now = HANDOVER
    db.receive("unlucky", lease="1h")


def _write_leaver(db):
    db.subscribe(LEAVER, [ITS_TOPIC, "food/*"], limit="5/h", quiet=f"03:00-04:00 {ITS_ZONE}")
    acknowledged, failed, *_ = db.receive(LEAVER)
    acknowledged.ack()
    failed.retry(error=ITS_ERROR)
    db.unsubscribe(LEAVER)


@contextmanager
def _web(*names):
    """The feeds are served by a proxy on loopback, so that their addresses are the same in every run."""
    entries = [entry(name, HANDOVER - timedelta(minutes=5)) for name in names]
    with running() as server, mock.patch.dict(os.environ, http_proxy=server.url(""), no_proxy=""):
        server.serve(FEED, rss(*entries, entry("last year", HANDOVER - timedelta(days=365))))
        server.answer(MOVED, 301, headers={"Location": f"{MOVED}.new"})
        server.serve(f"{MOVED}.new", rss(entry("new home", HANDOVER), site="https://moved.example/"))
        server.answer(BROKEN, 503, headers={"Retry-After": 600})
        yield


def carry_on(target):
    """Read everything, work on for a day, and return every answer as JSON values."""
    answers, clock = scenario_1.carry_on(target), Clock(HANDOVER)
    with NewsDB(target, channel="options", clock=clock) as db:
        answers["options at first"] = _account(db)
        answers["alias"] = db.add("fromage", [])
        db.update("switcher", limit=None)
        for hour in 0, 1, 2, 3, 20:
            clock.now = HANDOVER + timedelta(hours=hour)
            db.add(f"later-{hour}", ["food/fruit", "local"], data={"title": "Zürich" if hour else "Bern"})
            db.add(f"storm again-{hour}", ["storm"], story="storm")
            for status in db.status():
                deliveries = db.receive(status.subscriber)
                handled = [[d.item.id, d.kind, d.item.title, d.attempt, d.ack()] for d in deliveries]
                answers[f"options, hour {hour}, {status.subscriber}"] = handled
        answers["options at last"] = _account(db)
    with NewsDB(target, channel="feeds", clock=clock) as db, _web("tomorrow", "today"):
        feeds = Feeds(db)
        answers["feeds"] = [
            [feed.address, feed.moved_to, feed.title, feed.topics, feed.score, feed.boosts, feed.failures]
            for feed in feeds.list()
        ]
        answers["fetched"] = [[fetched.outcome == "failed", fetched.new] for fetched in feeds.fetch()]
        answers["entries"] = sorted(delivery.item.title for delivery in db.receive("reader"))
    return json.loads(json.dumps(answers, default=str))


def _account(db):
    ids, account = [item.id for item in db.items(n=1000) if item.source != "loud"], {}
    for status in db.status():
        name = status.subscriber
        verdicts = {id: db.why(name, id).verdict for id in ids}
        account[name] = {
            "rule": [status.rule[field] for field in OPTIONS],
            "status": [getattr(status, field) for field in STATUS_FIELDS],
            "history": [[past.item.id, past.item.title, past.state, past.time] for past in db.history(name)],
            "verdicts": {id: verdict for id, verdict in verdicts.items() if verdict != "topic_mismatch"},
        }
    return account
