"""/metrics and /healthz."""

import re
from contextlib import closing
from pathlib import Path

import pytest
from prometheus_client.parser import text_string_to_metric_families

from newsdb import NewsDB
from newsdb.feeds import Feeds
from newsdb.web import create_app
from tests.postgresql_server import free_port
from tests.safety.relays import Proxy
from tests.safety.running import eventually
from tests.web.helpers import TOKEN, client_of, ok, refusal


def figures(client, **query):
    families = text_string_to_metric_families(client.get("/metrics", params=query).text)
    return {(each.name, *each.labels.values()): each.value for family in families for each in family.samples}


def test_the_metrics_are_the_channels_and_name_no_subscriber(operator, db, clock):
    db.subscribe("desk", ["oil"]), db.subscribe("phone", ["oil"], limit="1/d")
    for id in "abcd":
        db.add(id, ["oil"])
    first, second = db.receive("desk", n=2)
    first.ack(), second.fail(), db.receive("phone", lease="1h")
    clock.advance(minutes=10)
    counts = {
        "subscribers": 2,
        "subscribers_paused": 0,
        "pending": 3,
        "leased": 1,
        "failed": 1,
        "lag_seconds": 600,
    }
    counts |= {"recently_added": 4, "recently_delivered": 1, "recently_expired": 0, "recently_failed": 1}
    counts |= {"feeds": 0, "feeds_failing": 0}
    held = {("newsdb_subscribers_held", "limit"): 1}
    assert figures(operator) == {(f"newsdb_{name}",): count for name, count in counts.items()} | held
    assert figures(operator, since="5m")["newsdb_recently_added",] == 0


def test_a_failing_feed_shows_without_its_password(operator, db):
    feed, _ = (feeds := Feeds(db)).follow(f"http://me:hunter2@127.0.0.1:{free_port()}/feed")
    feeds.fetch()
    found = figures(operator)
    assert found["newsdb_feeds_failing",] == 1
    assert [value for names, value in found.items() if feed.key in names] == [1]
    assert "hunter2" not in str(found)


def test_the_manual_explains_every_metric(operator):
    names = re.findall(r"^# TYPE (\w+)", operator.get("/metrics").text, re.MULTILINE)
    page = (Path(__file__).parents[2] / "docs/monitoring.md").read_text()
    assert set(names) == set(re.findall(r"\bnewsdb_[a-z_]+", page))


def test_anyone_may_ask_for_the_health(browser):
    assert ok(browser.get("/healthz")) == {"status": "ok"}


@pytest.mark.parametrize(
    "new_target", [pytest.param("postgresql", marks=pytest.mark.postgresql)], indirect=True
)
def test_a_database_that_is_away_gives_503_until_it_is_back(target):
    with closing(Proxy(target)) as network, NewsDB(network.url, timeout="200ms") as db:
        db.subscribe("alice", [])
        app = create_app(db, token=TOKEN)
        stranger, operator, alice = (client_of(app, token) for token in (None, TOKEN, db.link("alice").token))
        network.stall()
        assert refusal(stranger.get("/healthz")) == (503, "the database is away; try again soon")
        assert refusal(operator.post("/api/receive"))[0] == alice.get("/reader").status_code == 503
        network.resume()
        eventually(lambda: stranger.get("/healthz").status_code == 200)
        assert ok(alice.get("/api/peek")) == []
