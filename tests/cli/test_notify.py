"""`receive --notify` and `--batch`."""

import json
import logging
import sys
import threading
from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace

import pytest

from newsdb import Delivery, NewsDB, StorageError
from newsdb.cli import receiving
from newsdb.sending import chat_escaping
from tests.feeds.conftest import server as server
from tests.feeds.server import entry, rss, running

SECRET = "hunter2"


@pytest.fixture(autouse=True)
def queue(db):
    db.subscribe("phone", ["*"])
    db.add("a", [], data={"title": "<b>Fish</b> & \\n chips\x1b", "url": "https://pebble.example/a?b&c"})
    db.add("b", [], data={"url": "javascript:void(0)"})


@pytest.fixture
def hook(server):
    return server.answer(f"/{SECRET}", 200).replace("http", "json")


def messages(server):
    return [(sent["title"], sent["message"]) for sent in (json.loads(each.body) for each in server.requests)]


def delivered(db):
    return db.status("phone")[0].delivered


def test_a_message_is_the_title_and_link_as_plain_text(newsdb, db, server, hook):
    assert newsdb(f"receive phone --notify {hook}") == (0, "", "")
    assert messages(server) == [("<b>Fish</b> & \\n chips\\x1b", "https://pebble.example/a?b&c"), ("", "b")]
    assert delivered(db) == 2


def test_an_edit_in_a_feed_and_a_retraction_arrive_marked(newsdb, db, server, hook):
    db.subscribe("reader", ["local"], notices=True)
    now, link = datetime.now(UTC), "https://pebble.example/ferry"
    with running() as site:
        newsdb(f"follow {site.url('/feed')} --topic local --revise")
        for title in "Ferry late", "Ferry cancelled":
            site.serve("/feed", rss(entry("ferry", now, title=title)))
            newsdb("fetch")
            newsdb(f"receive reader --notify {hook}")
    db.retract(db.items(match="Ferry")[0].id)
    newsdb(f"receive reader --notify {hook}")
    titles = "Ferry late", "Correction: Ferry cancelled", "Retracted: Ferry cancelled"
    assert messages(server) == [(f"{title} \u2014 Pebble Bay News", link) for title in titles]


def test_a_refused_message_is_retried_and_the_url_is_not_printed(newsdb, db, server, hook):
    server.answer(f"/{SECRET}", 503)
    result = newsdb(f"receive phone -n 1 --notify {hook}", status=1)
    assert result[1:] == ("", "newsdb: the notification failed with HTTP 503 on a (attempt 1)\n")
    assert [each.error for each in db.history("phone") if each.error] == [
        "the notification failed with HTTP 503"
    ]
    assert delivered(db) == 0


def test_the_environment_gives_the_url_unless_another_outlet_is_named(newsdb, server, hook, monkeypatch):
    monkeypatch.setenv("NEWSDB_NOTIFY", hook)
    assert newsdb("receive phone -n 1 --json").ids == ["a"]
    newsdb("receive phone")
    assert messages(server) == [("", "b")]


@pytest.mark.parametrize(
    "options",
    [
        f"--notify nosuch://{SECRET}",
        "--notify ''",
        "--notify {0} --no-ack",
        "--notify {0} --exec true",
        "{0}",
        "--batch",
    ],
)
def test_a_wrong_use_takes_no_delivery_and_prints_no_url(newsdb, db, hook, options):
    assert SECRET not in newsdb(f"receive phone {options.format(hook)}", status=2).err
    assert len(db.receive("phone")) == 2


def test_without_apprise_the_error_names_the_extra(newsdb, hook, monkeypatch):
    monkeypatch.setitem(sys.modules, "apprise", None)
    assert "newsdb[notify]" in newsdb(f"receive phone --notify {hook}", status=2).err


def test_the_lease_is_renewed_while_a_service_is_slow(newsdb, server, hook, monkeypatch):
    renewed = threading.Event()
    monkeypatch.setattr(Delivery, "extend", lambda *_: renewed.set())
    server.handle_with(f"/{SECRET}", lambda handler: handler.reply(200 if renewed.wait(3) else 500))
    newsdb(f"receive phone -n 1 --lease 90ms --notify {hook}")
    assert renewed.is_set()


@pytest.mark.parametrize("options", ["", "--follow -n 2"])
def test_a_batch_is_one_message(newsdb, db, server, hook, options):
    newsdb(f"receive phone --batch --notify {hook} {options}")
    title = "<b>Fish</b> & \\n chips\\x1b"
    assert messages(server) == [(f"{title}, and 1 more", f"{title}\nhttps://pebble.example/a?b&c\n\nb")]
    assert delivered(db) == 2


def test_each_subscriber_gets_one_run_of_the_command_with_all_that_it_has(newsdb, db):
    db.subscribe("desk", ["*"])
    for n in range(120):
        db.add(f"n{n}", [])
    newsdb("""receive --batch --exec "sh -c 'wc -l >> counts'" """)
    assert Path("counts").read_text().split() == ["120", "122"]


def test_a_run_in_batches_asks_only_those_of_its_label_that_have_something(newsdb, db, monkeypatch):
    db.subscribe_many({name: {"topics": [name], "via": "mail"} for name in ("busy", "idle")})
    db.add("c", ["busy"])
    asked, receive = [], NewsDB.receive
    monkeypatch.setattr(
        NewsDB, "receive", lambda db, name, **options: asked.append(name) or receive(db, name, **options)
    )
    newsdb("receive --via mail --batch --exec true")
    assert asked == ["busy"]
    assert [row.delivered for row in db.status()] == [1, 0, 0]


def test_a_pausing_batch_concerns_only_the_runs_for_its_label(newsdb, db):
    db.subscribe("inbox", ["*"], via="mail")
    db.add("c", [])
    newsdb("receive --via mail --batch --exec false", status=1)
    assert "of an earlier batch cannot go" in newsdb("receive --via mail --batch --exec true", status=1).err
    assert newsdb("receive --batch --exec true").err == ""


def test_a_batch_that_fails_comes_back_whole_and_release_ends_the_pause(newsdb, db):
    assert "exited with 1 on a and 1 more" in newsdb("receive phone --batch --exec false", status=1).err
    assert [each.error for each in db.history("phone")] == ["the command exited with 1"] * 2
    assert db.receive("phone") == []
    assert newsdb("release phone").out == "Released 2 deliveries\n"
    assert len(db.receive("phone")) == 2


def test_a_batch_is_never_half_acknowledged(newsdb, db, monkeypatch):
    ack = Delivery.ack

    def failing(delivery):
        if delivery.item.id == "b":
            raise StorageError("the disk is full")
        return ack(delivery)

    monkeypatch.setattr(Delivery, "ack", failing)
    newsdb("receive phone --batch --exec true", status=1)
    assert delivered(db) == 0


@pytest.mark.parametrize("options", ["", "--batch"])
def test_a_chat_service_gets_no_live_markup(newsdb, db, server, options):
    db.subscribe("chat", ["*"])
    for id in "cd":
        title, url = "@channel see [a](https://b.example) *now*", "https://c.example/[d](e)/@all"
        db.add(id, [], data={"title": title, "url": url})
    address = server.answer(f"/hooks/{SECRET}", 200).replace("http", "mmost").replace("/hooks", "")
    newsdb(f"receive chat --notify {address} {options}")
    text = json.loads(server.requests[-1].body)["text"]
    assert text.splitlines()[-2:] == [
        "@\u200bchannel see [a]\u200b(https://b.example) \u2217now\u2217",
        "https://c.example/[d]%28e)/%40all",
    ]


@pytest.mark.parametrize(
    "markup",
    ["@here", "<@&17>", "<!here>", "<b>", "](", "] [", "||", "$$", "\\.", "&lt;", ":x:", "# ", "> ", "1. "],
)
def test_markup_is_broken_up_by_what_does_not_show(markup):
    assert not chat_escaping.text(markup).startswith(markup)
    assert chat_escaping.text(markup).replace("\u200b", "") == markup


@pytest.mark.parametrize("markup", ["**a**", "__a__", "_a_", "~~a~~", "`a`"])
def test_the_signs_of_emphasis_are_replaced(markup):
    assert set(chat_escaping.text(markup)) & set(markup) == {"a"}


def test_ordinary_titles_and_links_are_unchanged():
    title = "AT&T [video] at 10:30:15: 3 < 4, snake_case, C# (again) | $5 @ noon"
    link = "https://social.example/@allan/a_(b)?c[]=1&d=~e#f"
    assert (chat_escaping.text(title), chat_escaping.link(link)) == (title, link)


@pytest.mark.parametrize("status", [200, 503])
def test_no_log_holds_the_url(newsdb, server, hook, status):
    server.answer(f"/{SECRET}", status)
    root, handler, lines = logging.getLogger(), logging.Handler(), []
    handler.emit = lambda record: lines.append(record.getMessage())
    level = root.level
    root.addHandler(handler)
    root.setLevel(logging.DEBUG)
    try:
        newsdb(f"receive phone --notify {hook}", status=int(status != 200))
    finally:
        root.removeHandler(handler)
        root.setLevel(level)
    assert server.requests
    assert SECRET not in "".join(lines)


def test_the_example_in_a_refusal_is_not_masked(newsdb):
    assert "ntfys://example.org/mine" in newsdb("receive phone --notify nosuch://x", status=2).err


@pytest.mark.parametrize("options", ["", "--batch", "--follow"])
def test_the_environments_url_is_not_sent_everyones_items(newsdb, db, server, hook, monkeypatch, options):
    monkeypatch.setenv("NEWSDB_NOTIFY", hook)
    db.subscribe("desk", ["*"])
    assert "2 subscribers" in newsdb(f"receive {options}", status=2).err
    assert messages(server) == []
    newsdb(f"receive -n 2 --notify {hook} {options}")
    assert delivered(db) == 2


def test_the_environments_url_serves_only_the_subscriber_that_was_alone(
    newsdb, db, server, hook, monkeypatch
):
    def subscribe_another(handler):
        db.subscribe("desk", ["*"])
        db.add("for the desk too", [])
        handler.reply(200)

    monkeypatch.setenv("NEWSDB_NOTIFY", hook)
    server.handle_with(f"/{SECRET}", subscribe_another)
    newsdb("receive")
    assert delivered(db) == 3
    assert len(db.receive("desk")) == 1


def test_a_busy_service_is_left_alone_by_later_runs_until_the_pause_is_ended(newsdb, db, server, hook):
    server.answer(f"/{SECRET}", 429, headers={"Retry-After": "300"})
    assert "HTTP 429" in newsdb(f"receive phone --notify {hook}", status=1).err
    assert "nothing is sent for another" in newsdb(f"receive phone --notify {hook}", status=1).err
    assert len(server.requests) == 1
    server.answer(f"/{SECRET}", 200)
    newsdb("release phone")
    newsdb(f"receive phone --notify {hook}")
    assert delivered(db) == 2


def test_a_follower_waits_for_a_busy_service_and_keeps_the_order(newsdb, db, server, hook, monkeypatch):
    asked_before_waiting = []

    def wait(_):
        asked_before_waiting.append(len(server.requests))
        server.answer(f"/{SECRET}", 200)
        db.release("phone")

    server.answer(f"/{SECRET}", 429)
    monkeypatch.setattr(receiving, "time", SimpleNamespace(sleep=wait))
    newsdb(f"receive phone --follow -n 3 --notify {hook}")
    assert asked_before_waiting == [1]
    assert [body[0] for _, body in messages(server)] == ["h", "h", "b"]


@pytest.mark.parametrize("subscriber", ["phone", ""])
def test_a_batch_reports_no_success_while_an_earlier_one_is_pausing(newsdb, db, subscriber):
    newsdb("receive phone --batch --exec false", status=1)
    db.add("c", [])
    for _ in range(2):
        said = newsdb(f"receive {subscriber} --batch --exec true", status=1).err
        assert "2 deliveries of an earlier batch" in said
        assert "because the command exited with 1" in said
    newsdb("release phone")
    newsdb(f"receive {subscriber} --batch --exec true")
    assert delivered(db) == 3
