"""`address`, `send` and `link`, and what no command may show."""

import sqlite3
import sys
from contextlib import closing
from urllib.parse import parse_qs, urlsplit

import pytest

from newsdb import Address, LinkHolder, NewsDB
from tests.feeds.conftest import server as server
from tests.sending.phones import add_stories, give_address, titles

URL = "ntfys://example.org/hush-hush"


@pytest.fixture(autouse=True)
def phone(db):
    db.subscribe("phone", ["*"])


@pytest.mark.parametrize(("given", "stdin"), [(URL, ""), ("-", f"{URL}\n"), ("-", f"\ufeff{URL}\r\n")])
def test_an_address_is_stored_and_cleared(newsdb, db, given, stdin):
    assert newsdb(f"address phone {given}", stdin=stdin).out.startswith("Stored the address of phone")
    assert db.addresses(["phone"]) == {"phone": Address(URL)}
    assert newsdb("address phone --clear").out == "Removed the address of phone\n"
    assert newsdb("address phone --clear").out == "phone has no address\n"


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("phone", 2, "pass either a URL"),
        (URL, 2, "pass either a URL"),
        (f"phone {URL} --clear", 2, "pass either a URL"),
        ("phone -", 2, "no URL that Apprise knows"),
        ("phone nosuch://hush-hush", 2, "no URL that Apprise knows"),
        (f"phone {URL} {URL}", 2, "extra argument"),
        (f"{URL} phone", 1, "its name goes before the URL"),
        (f"nobody {URL}", 1, "nobody"),
    ],
)
def test_a_mistake_is_explained_without_the_address(newsdb, db, arguments, status, message):
    error = newsdb(f"address {arguments}", status=status).err
    assert message in error
    assert "hush" not in error
    assert not db.has_address("phone")


def test_without_apprise_the_extra_is_named(newsdb, db, monkeypatch):
    db.set_address("phone", URL)
    add_stories(db, "a")
    monkeypatch.setitem(sys.modules, "apprise", None)
    assert "pip install 'newsdb[notify]'" in newsdb(f"address phone {URL}", status=2).err
    assert "pip install 'newsdb[notify]'" in newsdb("send", status=1).err
    newsdb("address phone --clear")
    assert [each.attempt for each in db.receive()] == [1]


def test_send_fails_if_any_message_does_and_a_new_address_is_tried_at_once(newsdb, db, server):
    give_address(db, server, "phone")
    give_address(db, server, "dead", lambda handler: handler.reply(404))
    add_stories(db, "a")
    result = newsdb("send", status=1)
    assert result.out == "Sent 1 delivery\n"
    assert result.err.startswith("newsdb: dead: the notification failed with HTTP 404")
    newsdb(f"address dead {server.answer('/mended', 200).replace('http', 'json')}")
    assert newsdb("send --json").objects == [{"sent": 1, "has_failed": False}]
    assert titles(server, "phone") == titles(server, "mended") == ["a"]


def test_link_prints_the_readers_page_until_it_is_renewed(newsdb, db):
    def holder(url):
        return db.link_holder(parse_qs(urlsplit(url).query)["token"][0])

    assert newsdb("link phone").out == f"http://127.0.0.1:8765/reader?token={db.link('phone').token}\n"
    [old] = newsdb("link phone --base-url https://example.org/news/ --json").objects
    assert old["feed_url"].startswith("https://example.org/news/reader/feed.atom?token=")
    assert holder(old["feed_url"]) == LinkHolder("phone", "feed")
    assert "--base-url must" in newsdb("link phone --renew --base-url example.org", status=2).err
    assert holder(old["url"])
    assert holder(newsdb("link phone --renew").out.strip()) == LinkHolder("phone", "reader")
    assert holder(old["url"]) is holder(old["feed_url"]) is None


def test_no_command_view_or_other_table_shows_an_address(newsdb, db, server):
    give_address(db, server, "phone", lambda handler: handler.reply(500, str(handler.headers)))
    add_stories(db, "a")
    lines = ["subscribe phone --topic news --limit 5/h", "update phone --via mail", "status", "status phone"]
    lines += ["history phone", "why phone a", "missed phone", "peek phone", "stats", "link phone", "reach a"]
    shown = [newsdb("send", status=1), *(newsdb(line + flag) for line in lines for flag in ("", " --json"))]
    newsdb("copy news.db with-views.db")  # The fixture's file lacks the large ones.
    with closing(sqlite3.connect("with-views.db")) as file:
        names = file.execute("SELECT name FROM sqlite_master WHERE type IN ('table', 'view')").fetchall()
        rows = {name: file.execute(f"SELECT * FROM {name}").fetchall() for (name,) in names}
    assert "HTTP 500" in str(shown)
    assert "hush" not in str(shown)
    assert [name for name in rows if "hush" in str(rows[name])] == ["newsdb_addresses"]


def test_a_backup_has_the_address_until_its_subscriber_is_gone(newsdb, db, folder):
    db.set_address("phone", URL)
    newsdb("backup before.db")
    newsdb("unsubscribe phone")
    newsdb("backup after.db")
    with NewsDB("before.db") as backup:
        assert backup.addresses(["phone"]) == {"phone": Address(URL)}
    assert b"hush" not in (folder / "after.db").read_bytes()
