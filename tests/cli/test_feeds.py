import re
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from newsdb import DisconnectedError
from newsdb.cli import output
from newsdb.feeds import Feeds
from tests.feeds.conftest import server as server
from tests.feeds.server import entry, rss


def opml(*addresses):
    outlines = "".join(f'<outline text="A feed" xmlUrl="{address}"/>' for address in addresses)
    return f'<opml version="2.0"><body><outline text="Local">{outlines}</outline></body></opml>'


def test_a_list_is_followed_fetched_shown_and_exported(newsdb, server):
    good, bad = (
        server.serve("/good", rss(entry("a", datetime.now(UTC)), entry("b"))),
        server.answer("/bad", 503),
    )
    Path("subs.opml").write_text(opml(good, bad))
    assert newsdb("follow subs.opml --topic all").out.splitlines()[0] == f"Following {good} in Local, all"
    assert newsdb("fetch")[1:] == (
        "Asked 2 feeds: 1 new entry; 1 old or undated withheld (see --backlog); 1 failed\n",
        f"newsdb: {bad}: answered HTTP 503 Service Unavailable\n",
    )
    assert [(each["outcome"], each["http_status"]) for each in newsdb("fetch --json").objects] == [
        ("failed", 503),
        ("unchanged", 304),
    ]
    assert "HTTP 503 Service Unavailable; 2 failures in a row" in newsdb("feeds").out
    newsdb(f"fetch {bad}", status=1)
    assert newsdb("status --check 1h", status=1).out.startswith(f"{bad}: answered HTTP 503")
    assert newsdb(f"unfollow {bad}").out == f"Unfollowed {bad}\n"
    assert newsdb("status --check 1h").out == ""
    copied = newsdb("--db other.db follow - --json", stdin=newsdb("feeds --opml").out).objects
    assert [(feed["address"], feed["topics"]) for feed in copied] == [(good, ["Local", "all"])]


def test_importing_a_list_again_keeps_each_feeds_own_options(newsdb):
    newsdb("follow https://pebble.example/a --score 5 --boost sqlite=4 --revise --stories similar")
    [feed] = newsdb("follow - --json", stdin=opml("https://pebble.example/a")).objects
    names = "is_new", "topics", "score", "boosts", "revise", "stories"
    assert [feed[name] for name in names] == [False, ["Local"], 5, {"sqlite": 4}, True, "similar"]


def test_following_again_says_what_it_replaced_and_can_clear(newsdb):
    address = "https://pebble.example/a"
    newsdb(f"follow feed:{address} --topic a --topic b --score 5 --boost sqlite=4")
    assert newsdb(f"follow {address} --topic c --score 5").out == (
        f"Still following {address} in c; replaced topics a, b with c\n"
    )
    newsdb(f"follow {address} --clear topics --topic d", status=2)
    newsdb(f"follow {address} --clear score", status=2)
    [feed] = newsdb(f"follow {address} --clear topics --clear boost --json").objects
    assert (feed["topics"], feed["boosts"], feed["score"]) == ([], {}, 5)
    assert feed["replaced"] == {"topics": ["c"], "boosts": {"sqlite": 4}}
    assert newsdb(f"follow {address}").out == f"Still following {address}\n"


def test_the_list_says_why_a_healthy_feed_is_not_asked(newsdb, server):
    busy = server.answer("/busy", 429)
    newsdb(f"follow {busy} {server.serve('/a', rss())}")
    newsdb(f"fetch {busy}", status=1)
    assert "its host asked for a pause until" in newsdb("feeds").out


def test_a_bad_address_in_a_list_costs_only_itself(newsdb):
    result = newsdb("follow -", stdin=opml("ftp://pebble.example/a", "https://pebble.example/b"), status=1)
    assert "feed 1: a feed's address must begin with http" in result.err
    assert len(newsdb("feeds --json").objects) == 1


@pytest.mark.parametrize(
    ("line", "status", "advice"),
    [
        ("follow https://pebble.example/a ftp://ana:hunter2@pebble.example/", 2, "must begin with http"),
        ("follow https://ana:hunter2/x@pebble.example/", 2, "%2F"),
        ("follow pebble.example/a?token=hunter2", 1, "neither a file nor an address"),
        ("follow missing.opml", 1, "missing.opml is neither"),
        ("feeds https://pebble.example/a?token=hunter2", 2, "unexpected extra argument"),
        ("ingest https://pebble.example/a?token=hunter2", 1, "`newsdb follow URL`"),
        ("ingest -", 1, "`newsdb follow`"),
        ("fetch --every soon", 2, "--every"),
    ],
)
def test_a_mistake_gets_advice_that_repeats_no_secret_and_leaves_no_database(newsdb, line, status, advice):
    result = newsdb(line, stdin=opml("https://pebble.example/a"), status=status)
    assert advice in result.err
    assert "hunter2" not in result.err
    assert not Path("news.db").exists()


def test_an_export_says_which_addresses_lack_their_secret(newsdb):
    newsdb("follow https://ana:hunter2@pebble.example/a https://pebble.example/b")
    result = newsdb("feeds --opml")
    assert result.err == "Exported without its password or token: https://pebble.example/a\n"
    assert "hunter2" not in result.out


def test_every_goes_on_through_an_outage_until_it_is_stopped(newsdb, server, monkeypatch):
    newsdb(f"follow {server.serve('/a', rss(entry('a')))} --backlog")
    fetch, troubles = Feeds.fetch, [KeyboardInterrupt(), None, None, DisconnectedError("away")]

    def troubled(*arguments, **options):
        if trouble := troubles.pop():
            raise trouble
        return fetch(*arguments, **options)

    monkeypatch.setattr(Feeds, "fetch", troubled)
    start = time.monotonic()
    result = newsdb("fetch --every 100ms --json", status=130)
    assert [each["outcome"] for each in result.objects] == ["changed", "unchanged"]
    assert "will try again at the next fetch: away" in result.err
    assert time.monotonic() - start >= 0.3


def test_sigterm_ends_a_fetch_that_is_waiting_for_a_server(newsdb, spawn, server):
    newsdb(f"follow {server.handle_with('/a', lambda _: (process.terminate(), server.stopping.wait()))}")
    process = spawn("fetch --timeout 1h")
    assert (process.wait(60), process.stderr.read()) == (143, "")


def test_a_doubtful_topic_or_boost_gets_one_warning_and_a_folder_gets_none(newsdb):
    line = "follow https://pebble.example/a https://pebble.example/b --topic a,b --boost 'ferr*=2'"
    boost, topic = newsdb(line).err.splitlines()
    assert "is not a pattern" in boost
    assert "is one topic, not a list" in topic
    folder = '<outline text="Sea, sky"><outline xmlUrl="https://pebble.example/c"/></outline>'
    assert newsdb("follow -", stdin=f"<opml><body>{folder}</body></opml>").err == ""


def test_feeds_shows_the_scoring_and_an_export_keeps_it(newsdb, server):
    now = datetime.now(UTC)
    address = server.serve("/a", rss(*(entry(f"n{n}", now - timedelta(days=2 * n)) for n in range(11))))
    newsdb(f"follow {address} --score 5 --boost sqlite=4 --source anchor --no-signals --stories related")
    newsdb("fetch")
    row, *beneath = newsdb("feeds").out.splitlines()[2:]
    assert (row.split()[3:5], beneath) == (["5", "0.55"], [f"  {address}", "  boosts sqlite=4"])
    exported, names = newsdb("feeds --opml").out, ("score", "boosts", "source", "signals", "stories")
    line = newsdb("--db other.db follow - --score 6", stdin=exported).out
    assert line == f"Following {address}, with score 6 and boosts sqlite=4\n"
    [feed] = newsdb("--db other.db feeds --json").objects
    assert [feed[name] for name in names] == [6, {"sqlite": 4}, "anchor", False, "related"]
    assert newsdb(f"follow {address} --clear source").out.endswith("replaced source anchor with none\n")
    newsdb(f"follow {address} --source ' '", status=2)


def test_a_bad_setting_in_a_file_costs_only_its_feed(newsdb):
    listed = opml("https://a.example/", "https://b.example/")
    result = newsdb(
        "follow -", stdin=listed.replace("xmlUrl", """newsdb:settings='{"score": NaN}' xmlUrl""", 1), status=1
    )
    assert (result.out, "feed 1: score must be" in result.err) == (
        "Following https://b.example/ in Local\n",
        True,
    )


def test_fetch_says_how_many_new_entries_were_too_old(newsdb, server):
    now = datetime.now(UTC)
    newsdb(f"follow {server.serve('/a', rss(entry('new', now), entry('old', now - timedelta(hours=9))))}")
    newsdb("subscribe phone --topic '*' --limit 5/h --max-age 6h")
    assert newsdb("fetch").out == "Asked 1 feed: 2 new entries, of which 1 too old for phone (max age 6h)\n"


def test_a_feed_can_be_given_a_name(newsdb):
    newsdb("follow -", stdin=opml("https://pebble.example/a"))
    assert "replaced title A feed with Tides" in newsdb("follow https://pebble.example/a --title Tides").out


def test_the_list_fits_100_columns_and_keeps_each_address_whole_under_its_feed(newsdb, server):
    failing = server.answer(f"/a/{'long-' * 12}feed.xml", 503)
    boosts = " ".join(f"--boost word{n}=1" for n in range(20))
    newsdb(f"follow {failing} --title 'First {'long title ' * 9}' --topic {'Folder/' * 9}x {boosts}")
    newsdb(f"follow {(good := server.serve('/b', rss(entry('a', datetime.now(UTC)))))}")
    newsdb("fetch")
    lines = newsdb("feeds").out.splitlines()
    assert max(map(len, lines)) <= 100
    marks = "First", f"  {failing}", "  answered HTTP 503", "Pebble", f"  {good}"
    assert [mark for line in lines for mark in marks if line.startswith(mark)] == list(marks)


def test_unfollowing_with_one_wrong_name_changes_nothing(newsdb):
    newsdb("follow https://pebble.example/a")
    newsdb("unfollow https://pebble.example/a https://pebble.example/b", status=1)
    assert len(newsdb("feeds --json").objects) == 1


@pytest.fixture
def two_entries(newsdb, server):
    now, long = datetime.now(UTC), f"https://pebble.example/{'ferry-' * 20}time table.pdf"
    entries = (
        entry("a", now, title="Ferry resumes", link=long),
        entry("b", now, title=f"Ferry {'late ' * 30}"),
    )
    newsdb(f"follow {server.serve('/a', rss(*entries))} --title Tides")
    newsdb("subscribe phone --topic '*' --limit 5/h")
    newsdb("subscribe idle --topic '*' --limit 5/h")
    newsdb("fetch")
    return {"resumes": long.replace(" ", "%20"), "late": "https://pebble.example/b"}


def test_every_table_of_items_shows_the_feed_and_the_link(newsdb, two_entries):
    for line in "receive phone", "history phone", "items", "missed idle", "why phone Ferry":
        _, _, *rows = newsdb(line, status=int(line.startswith("why"))).out.splitlines()
        found = [
            (word, link) for row in rows for word, link in two_entries.items() if word in row and link in row
        ]
        assert (dict(found), ["Tides" in row for row in rows]) == (two_entries, [True, True])


def test_on_a_terminal_each_link_is_whole_beneath_its_row(newsdb, db, two_entries, monkeypatch):
    db.add("gaps", [], data={"title": f"Wide{' ' * 300}{'x' * 60}"})
    monkeypatch.setattr(output, "is_terminal", lambda: True)
    monkeypatch.setenv("COLUMNS", "80")
    rows = re.split(r"\n(?=\d{4}-)", newsdb("items").out)[1:]
    assert len(rows) == 3
    for word, link in two_entries.items():
        assert [word in row for row in rows] == [row.rstrip().endswith(f"\n  {link}") for row in rows]


def test_items_with_no_feed_and_no_link_get_no_such_columns(newsdb, db):
    db.add("a", ["town"], source="gazette")
    assert newsdb("items").out.split()[:6] == ["Time", "(UTC)", "Score", "Id", "Title", "Topics"]
