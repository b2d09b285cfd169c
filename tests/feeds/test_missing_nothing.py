"""News arrives, once, from servers and feeds that make that hard."""

import threading
from datetime import timedelta

import pytest
from alembic import command
from alembic.config import Config

from newsdb import NewsDB
from newsdb.feeds import Feeds, asking, storing
from newsdb.storage import schema
from tests.feeds.server import entry, rss
from tests.support import plain_connection, sqlite_only

HOUR, DAY = timedelta(hours=1), timedelta(days=1)


def test_a_back_dated_entry_takes_the_time_at_which_it_is_first_seen(feeds, server, db, clock):
    start = clock.now
    feeds.follow(server.serve("/a", rss(entry("withheld", start - 2 * DAY))), revise=True)
    feeds.fetch()
    clock.now += HOUR
    dates = {"by day": start - 9 * HOUR, "a little late": start - HOUR, "archive": start - 30 * DAY}
    dates["withheld"] = start - 2 * DAY
    expected = dates | {"by day": clock.now}
    for more in "", "<description>Edited</description>":
        server.serve("/a", rss(*(entry(name, time, more=more) for name, time in dates.items())))
        feeds.fetch(backlog=True)
        assert {item.title: item.time for item in db.items()} == expected
        clock.now += HOUR
    [data] = [item.data for item in db.items() if "feed_time" in item.data]
    assert (data["feed_time"], data["summary"]) == (dates["by day"].isoformat(), "Edited")


def test_a_backlog_keeps_its_dates_even_if_its_first_release_dies(feeds, server, db, clock, monkeypatch):
    feeds.follow(server.serve("/a", rss(entry("old", clock.now - 2 * DAY))))
    feeds.fetch()
    with monkeypatch.context() as patch:
        patch.delattr(storing.Storer, "_add")
        with pytest.raises(AttributeError):
            feeds.fetch(backlog=True)
    feeds.fetch(backlog=True)
    assert [item.time for item in db.items()] == [clock.now - 2 * DAY]


@sqlite_only
@pytest.mark.parametrize(("count", "always_refused"), [(40, 0), (41, 0), (20, 3)])
def test_every_feed_of_a_host_with_a_rate_limit_gets_its_turn(feeds, server, clock, count, always_refused):
    def page(handler):
        if int(handler.path[1:]) >= always_refused and allowance.acquire(blocking=False):
            handler.reply(200, rss())
        else:
            handler.reply(429, headers={"Retry-After": 60})

    for n in range(count):
        feeds.follow(server.handle_with(f"/{n:02}", page))
    for run in range(14):
        allowance = threading.Semaphore(4)
        server.requests.clear()
        feeds.fetch()
        assert len(server.requests) <= (5 if run else 12)
        if run == 0:
            assert {fetched.outcome for fetched in feeds.fetch()} == {"skipped"}
        clock.now += HOUR
    assert sum(feed.last_success_at is None for feed in feeds.list()) == always_refused


def test_a_validator_that_never_changes_is_left_out_daily_and_for_a_named_feed(feeds, server, clock):
    def publish(name):
        def page(handler):
            is_stuck = "If-None-Match" in handler.headers
            handler.reply(*((304,) if is_stuck else (200, rss(entry(name)), {"ETag": '"1"'})))

        return server.handle_with("/a", page)

    feeds.follow(publish("a"))
    feeds.fetch()
    address, counts = publish("b"), []
    for _ in range(3):
        clock.now += 12 * HOUR
        counts.append((feeds.fetch()[0].new, "If-None-Match" in server.requests[-1].headers))
    assert counts == [(0, True), (1, False), (0, True)]
    publish("c")
    assert feeds.fetch([address])[0].new == 1


@pytest.mark.parametrize("revise", [False, True])
def test_new_ids_for_the_same_entries_are_no_news(feeds, server, received, clock, revise):
    for prefix in "abc":
        entries = (
            entry(f"{prefix}{n}", clock.now - 9 * n * DAY, title=f"n{n}", link=f"https://pebble.example/{n}")
            for n in range(3)
        )
        feeds.follow(server.serve("/a", rss(*entries)), revise=revise)
        assert feeds.fetch()[0].revised == 0
    assert received() == ["n0"]


def test_entries_that_only_look_alike_are_each_news(feeds, server, received, clock):
    def alert(id, time):
        return entry(id, time, title="Alert", link="https://pebble.example/alerts")

    now = clock.now
    for alerts in [("a", now)], [("a", now), ("b", now)], [("c", now - HOUR)], [("d", None)], [("e", None)]:
        feeds.follow(server.serve("/a", rss(*(alert(*each) for each in alerts))))
        feeds.fetch()
        assert received() == ["Alert"]


def test_an_empty_feed_does_not_use_up_the_first_fetch(feeds, server, received, clock):
    start = clock.now
    for padding in "", " ":
        feeds.follow(server.serve("/a", rss(padding)))
        feeds.fetch()
        clock.now += 5 * DAY
    server.serve(
        "/a", rss(entry("old", start - 25 * HOUR), entry("since", start - 23 * HOUR), entry("undated"))
    )
    assert (feeds.fetch()[0].withheld, sorted(received())) == (1, ["since", "undated"])


@sqlite_only
@pytest.mark.parametrize(
    ("base", "link", "path"),
    [("", "post", "/blog/post"), ("", "/post", "/post"), ('xml:base="/news/"', "post", "/news/post")],
)
def test_a_relative_link_is_resolved_against_the_documents_address(feeds, server, db, base, link, path):
    item = f'<entry><id>urn:x:1</id><link href="{link}"/></entry>'
    document = (
        f'<feed xmlns="http://www.w3.org/2005/Atom" {base}><link href="https://a.example/"/>{item}</feed>'
    )
    server.serve("/blog/feed", document)
    feeds.follow(server.answer("/a", 302, headers={"Location": "/blog/feed"}), backlog=True)
    feeds.fetch()
    assert db.items()[0].data["url"] == server.url(path)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({"score": 5}, {"score": 0}),
        ({"boosts": {"a": 4}}, {"boosts": {}}),
        ({"topics": ["x"]}, {"topics": []}),
    ],
)
def test_revising_applies_a_setting_that_has_become_nothing(feeds, server, db, clock, before, after):
    for settings in before, after:
        feeds.follow(server.serve("/a", rss(entry("a", clock.now))), revise=True, **settings)
        [fetched] = feeds.fetch()
    assert (fetched.revised, db.items()[0].score, db.items()[0].topics) == (1, 0.5, ())


def test_the_upgrade_forgets_downgrades_and_unspends_an_empty_first_fetch(
    tmp_path, server, clock, monkeypatch
):
    monkeypatch.setenv("NEWSDB_URL", str(path := tmp_path / "old.db"))
    config = Config()
    config.set_main_option("script_location", schema.scripts_folder())
    command.upgrade(config, "0002")
    empty = server.serve("/a", rss(entry("old", clock.now - 2 * DAY), entry("new", clock.now)))
    moves = {
        empty: None,
        "https://a.example/": "http://a.example/",
        "https://b.example/": "https://c.example/",
    }
    with plain_connection(path) as connection:
        for n, (address, moved_to) in enumerate(moves.items()):
            connection.exec_driver_sql(
                "INSERT INTO newsdb_feeds (channel, name, address, moved_to, settings, version, "
                "succeeded_at, added, withheld, failures) "
                "VALUES ('default', ?, ?, ?, '{}', 1, ?, 0, 0, 0)",
                (f"k{n}", address, moved_to, int(clock.now.timestamp() * 1000)),
            )
        connection.exec_driver_sql("INSERT INTO newsdb_feed_ids VALUES ('default', 'k0', '[]', '[]')")
    with NewsDB(path, clock=clock) as db:
        assert [feed.moved_to for feed in Feeds(db).list()] == [None, None, "https://c.example/"]
        [fetched] = Feeds(db).fetch(["k0"])
        assert (fetched.new, fetched.withheld) == (1, 1)


@pytest.mark.parametrize("ahead", [3 * DAY, 3650 * DAY])
@pytest.mark.parametrize("status", [429, 503])
def test_a_pause_that_began_under_a_clock_that_was_ahead_ends(feeds, server, clock, ahead, status):
    feeds.follow(server.answer("/a", status, headers={"Retry-After": 3600}))
    feeds.follow(server.serve("/b", rss()))
    clock.now += ahead
    feeds.fetch()
    clock.now -= HOUR / 2
    assert feeds.fetch()[0].outcome == "skipped"
    clock.now -= ahead
    assert [feed.retry_at for feed in feeds.list()] == [None, None]
    server.serve("/a", rss(entry("a", clock.now)))
    server.serve("/b", rss(entry("b", clock.now)))
    assert [fetched.new for fetched in feeds.fetch()] == [1, 1]


def test_a_turn_under_a_clock_that_was_ahead_does_not_keep_a_feed_last(feeds, server, clock, monkeypatch):
    monkeypatch.setattr(asking, "AT_ONCE", 1)
    first, second = (feeds.follow(server.serve(path, rss())).feed.key for path in ("/a", "/b"))
    clock.now += 3650 * DAY
    feeds.fetch([second])
    clock.now -= 3650 * DAY
    feeds.fetch([first])
    feeds.fetch()
    assert server.paths[-2:] == ["/b", "/a"]


def test_entries_keep_their_dates_after_a_read_under_a_clock_that_was_ahead(feeds, server, db, clock):
    feeds.follow(server.serve("/a", rss(entry("a", clock.now))))
    feeds.fetch()
    clock.now += 3650 * DAY
    feeds.fetch()
    clock.now -= 3650 * DAY
    dates = {"a": clock.now, "recent": clock.now - HOUR / 2}
    server.serve("/a", rss(*(entry(name, time) for name, time in dates.items())))
    feeds.fetch()
    assert "If-None-Match" not in server.requests[-1].headers
    assert {item.title: item.time for item in db.items()} == dates
