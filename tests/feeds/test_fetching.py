"""Which entries become items, whatever happens between and during fetches."""

import asyncio
import itertools
from datetime import timedelta

import pytest

from newsdb import InvalidInputError, NewsDB, NewsProvider, NotFoundError, copy
from newsdb.feeds import Feeds, storing
from newsdb.storage.transaction import Transaction
from tests.feeds.server import entry, rss
from tests.support import sqlite_only

HOUR = timedelta(hours=1)


def test_an_entry_gets_its_feeds_settings(feeds, server, db, clock):
    document = rss(entry("a", clock.now, title="SQLite 4", more="<category>db</category>"))
    feed, _ = feeds.follow(server.serve("/a", document), topics=["tech"], score=5, boosts={"sqlite": 4})
    [fetched] = feeds.fetch()
    [item] = db.items()
    assert (item.topics, item.score, item.time, item.data["feed_key"]) == (
        ("category/db", "tech"),
        9.5,
        clock.now,
        feed.key,
    )
    assert item.source == "pebble.example"
    assert (fetched.feed.title, fetched.feed.last_new_entry_at) == ("Pebble Bay News", clock.now)


def test_a_feed_that_names_no_site_takes_it_from_its_address(feeds, server, db, clock):
    feeds.follow(server.serve("/blog/feed", rss(entry("a", clock.now, link="posts/1"), site="")))
    feeds.fetch()
    [item] = db.items()
    assert (item.data["url"], item.source) == (server.url("/blog/posts/1"), f"127.0.0.1:{server.server_port}")


def test_a_first_fetch_withholds_what_is_old_or_undated_for_good(feeds, server, received, clock):
    first = [entry("old", clock.now - 25 * HOUR), entry("undated"), entry("fresh", clock.now - 23 * HOUR)]
    feeds.follow(server.answer("/a", 500))
    feeds.fetch()
    server.serve("/a", rss(*first))
    assert (feeds.fetch()[0].withheld, received()) == (2, ["fresh"])
    for entries in [], [entry("other")], [*first, entry("late", clock.now - 99 * HOUR)]:
        server.serve("/a", rss(*entries))
        feeds.fetch()
    assert received() == ["other", "late"]


def test_a_first_fetch_of_two_year_old_entries_sends_none(feeds, server, received, clock):
    years_old = [entry(f"s{n}", clock.now - timedelta(days=730 + n)) for n in range(25)]
    feeds.follow(server.serve("/a", rss(*years_old)))
    assert (feeds.fetch()[0].withheld, received()) == (25, [])
    assert (feeds.fetch(backlog=True)[0].new, len(received())) == (25, 25)
    assert feeds.fetch(backlog=True)[0].outcome == "unchanged"


def test_ids_in_the_last_document_outlast_prune_even_if_it_is_unchanged(feeds, server, received, db, clock):
    feeds.follow(server.serve("/a", rss(entry("a", clock.now))))
    feeds.fetch()
    assert received() == ["a"]
    kept, id = entry("a", clock.now), db.items()[0].id
    clock.advance(days=400)
    assert feeds.fetch()[0].outcome == "unchanged"
    db.prune("1d", forget_ids_after="2d")
    with pytest.raises(NotFoundError):
        db.item(id)
    for entries in [], [kept, entry("b")], [kept, entry("c")]:
        server.serve("/a", rss(*entries))
        feeds.fetch()
    assert received() == ["b", "c"]


def test_following_again_after_unfollow_repeats_nothing(feeds, server, received, clock):
    address = server.serve("/a", rss(entry("a", clock.now), entry("undated")))
    for titles in ["a"], []:
        feeds.follow(address)
        feeds.fetch()
        assert received() == titles
        feeds.unfollow(address)
    assert feeds.list() == []


@pytest.mark.parametrize(("mode", "stories"), [("copies", 1), ("off", 0)])
def test_two_feeds_of_a_site_that_carry_one_entry_give_two_items_of_one_story(
    feeds, server, db, clock, mode, stories
):
    for path in "/all.xml", "/travel.xml":
        feeds.follow(
            server.serve(path, rss(entry("ferry", clock.now, title="Ferry leaves late"))), stories=mode
        )
    feeds.fetch()
    assert len(db.items()) == 2
    assert len({item.story for item in db.items()} - {None}) == stories


@pytest.mark.parametrize(("revise", "title"), [(True, "Ferry cancelled"), (False, "Ferry late")])
def test_an_edit_is_applied_only_with_revise(feeds, server, db, clock, revise, title):
    feeds.follow(server.serve("/a", rss(entry("a", clock.now, title="Ferry late"))), revise=revise)
    feeds.fetch()
    server.serve("/a", rss(entry("a", clock.now, title="Ferry cancelled")))
    assert feeds.fetch()[0].revised == revise
    assert [item.title for item in db.items()] == [title]


def test_a_new_count_of_comments_is_no_edit(feeds, server, clock):
    for count in 1, 2:
        feeds.follow(server.serve("/a", rss(entry("a", clock.now, more=f"<comments>{count}</comments>"))))
        [fetched] = feeds.fetch(revise=True)
    assert (fetched.outcome, fetched.revised) == ("changed", 0)


def test_a_new_date_alone_changes_no_data_and_so_is_no_correction(feeds, server, db, clock):
    versions = []
    for time in clock.now - HOUR, clock.now:
        feeds.follow(server.serve("/a", rss(entry("a", time))), revise=True)
        feeds.fetch()
        versions += db.items()
    assert (versions[1].time, versions[1].data) == (clock.now, versions[0].data)


class Killed(BaseException):
    pass


@sqlite_only
def test_a_fetch_that_dies_at_any_commit_loses_and_repeats_nothing(new_target, server, clock, monkeypatch):
    fresh = [entry(f"n{n:02}", clock.now - HOUR) for n in range(25)]
    commit = Transaction.commit
    for fatal in itertools.count():
        commits = itertools.count()

        def dying(tx, commits=commits, fatal=fatal):
            if tx._writes and next(commits) == fatal:
                raise Killed
            commit(tx)

        with NewsDB(new_target(), clock=clock) as db:
            db.subscribe("desk", ["*"])
            feeds = Feeds(db)
            feeds.follow(server.serve("/a", rss(entry("undated"), *fresh)))
            with monkeypatch.context() as patch:
                patch.setattr(Transaction, "commit", dying)
                try:
                    feeds.fetch()
                    break
                except Killed:
                    pass
            feeds.fetch()
            assert [delivery.item.title for delivery in db.receive("desk")] == [f"n{n:02}" for n in range(25)]
    assert fatal >= 4


def overtaken_by(monkeypatch, owner, name, other_work):
    """Run `other_work` once, just after the named function first returns."""
    function = getattr(owner, name)

    def overtaken(*arguments):
        monkeypatch.setattr(owner, name, function)
        result = function(*arguments)
        other_work()
        return result

    monkeypatch.setattr(owner, name, overtaken)


@pytest.mark.parametrize("moment", [(storing, "records_of"), (storing.Storer, "_fresh_and_stored")])
def test_an_older_answer_never_undoes_a_newer_one(feeds, opened, server, db, clock, monkeypatch, moment):
    def publish(title, *others):
        return server.serve("/a", rss(entry("a", clock.now, title=title), *others))

    feeds.follow(publish("first"), revise=True)
    feeds.fetch()
    publish("second", entry("brief"), entry("both"))
    overtaken_by(
        monkeypatch, *moment, lambda: (publish("third", entry("both")), Feeds(opened(NewsDB)).fetch())
    )
    feeds.fetch()
    assert sorted(item.title for item in db.items()) == ["both", "brief", "third"]
    assert feeds.fetch()[0].feed.http_status == 304


def test_overlapping_fetches_agree_on_a_story(feeds, opened, server, db, clock, monkeypatch):
    first, second = (
        server.serve(path, rss(entry(path, clock.now, link="https://wire.example/1")))
        for path in ("/a", "/b")
    )
    for address in first, second:
        feeds.follow(address)
    overtaken_by(monkeypatch, storing.Stories, "assign", lambda: Feeds(opened(NewsDB)).fetch([second]))
    feeds.fetch([first])
    assert [item.story for item in db.items()] == [db.items()[0].story] * 2


def test_a_feed_that_is_unfollowed_during_its_request_adds_nothing(feeds, server, db, clock):
    def page(handler):
        feeds.unfollow(address)  # This would wait for ever if the fetch had a transaction open.
        handler.reply(200, rss(entry("a", clock.now)))

    feeds.follow(address := server.handle_with("/a", page))
    assert (feeds.fetch(), feeds.list(), db.items()) == ([], [], [])


def test_fetching_inside_a_transaction_is_refused(feeds, db):
    with db.transaction(), pytest.raises(InvalidInputError, match="inside transaction"):
        feeds.fetch()


@sqlite_only
def test_fetch_works_where_an_event_loop_is_running(feeds, server, clock):
    async def main():
        return feeds.fetch()

    feeds.follow(server.serve("/a", rss(entry("a", clock.now))))
    assert asyncio.run(main())[0].new == 1


def test_listing_waits_for_no_writer(feeds, opened, db, server):
    feeds.follow(server.url("/a"))
    reader = Feeds(opened(NewsDB, timeout="0s"))
    with db.transaction():
        feeds.follow(server.url("/b"))
        assert len(reader.list()) == 1


def test_each_channel_has_its_own_feeds(feeds, opened, server):
    feeds.follow(server.url("/a"))
    assert Feeds(opened(NewsDB, channel="other")).list() == []
    opened(NewsProvider, channel="taken").add_subscription(1, 0, 1, ["a"])
    with pytest.raises(InvalidInputError, match="belongs to NewsProvider"):
        Feeds(opened(NewsDB, channel="taken")).follow(server.url("/a"))


def test_a_copy_goes_on_where_the_original_stopped(feeds, server, target, new_target, clock):
    feeds.follow(server.serve("/a", rss(entry("undated"))), topics=["é"], score=0.1)
    feeds.fetch()
    copy(target, other := new_target())
    server.serve("/a", rss(entry("undated"), entry("next")))
    with NewsDB(other, clock=clock) as db:
        assert Feeds(db).list() == feeds.list()
        Feeds(db).fetch()
        assert [item.title for item in db.items()] == ["next"]


def test_following_again_changes_only_what_is_given(feeds):
    feeds.follow("HTTPS://Pebble.example:443", topics=["a"], score=3, revise=True)
    feed, is_new = feeds.follow(" https://pebble.example/\n", score=4)
    assert (is_new, feed.topics, feed.score, feed.revise) == (False, ["a"], 4, True)


@pytest.mark.parametrize(
    "arguments",
    [
        *(
            {"address": each}
            for each in (7, "", "file:///feed.xml", "http://", "http://a:b/", "http://a/\0", "http://[a/")
        ),
        {"topics": "tech"},
        {"score": float("nan")},
        {"boosts": {" ": 1}},
        {"boosts": ["a"]},
        {"stories": "all"},
    ],
    ids=repr,
)
@sqlite_only
def test_a_bad_argument_follows_nothing(feeds, arguments):
    with pytest.raises(InvalidInputError):
        feeds.follow(**{"address": "https://pebble.example/"} | arguments)
    assert feeds.list() == []


def test_a_doubtful_boost_is_warned_of(feeds, caplog):
    feeds.follow("https://pebble.example/a", boosts={"ferry,bridge": 2})
    assert "is one phrase, not a list" in caplog.text
