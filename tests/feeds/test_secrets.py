"""A password or token in an address is never printed, exported or put in an item."""

import logging
from urllib.parse import quote
from xml.sax.saxutils import escape

import httpx
import pytest

from newsdb import InvalidInputError, NotFoundError
from newsdb.feeds import addresses, to_opml
from tests.feeds.server import entry, rss
from tests.support import sqlite_only

SECRET = "f00d" * 8


@pytest.mark.parametrize(
    ("rest", "shown"),
    [
        ("/feed?token=abc&page=2", "/feed?token=***&page=2"),
        ("/feed?a=1&apiKey=abc&feed_token=x&auth=y", "/feed?a=1&apiKey=***&feed_token=***&auth=***"),
        (f"/.rss?feed={SECRET}&user=ana", "/.rss?feed=***&user=ana"),
        (f"/feed?{SECRET}", "/feed?***"),
        (f"/feeds/{SECRET}.xml", "/feeds/***.xml"),
        (f"/private/{SECRET}/feed", "/private/***/feed"),
        ("/podcast/7/private/0b1c2d3e-aaaa-4bbb-8ccc-123456789abc.rss", "/podcast/7/private/***.rss"),
        (
            "/feed?session=9f8e7d6c5b&accessToken=a&client_secret=b",
            "/feed?session=***&accessToken=***&client_secret=***",
        ),
        ("/bills?session=2025-2026&secretariat=Education&tokenomics=1&sessionId=119th", None),
        ("/videos.xml?channel_id=UC0a1b2c3d4e5f6g7h8i9j0k", None),
        (f"/videos.xml?playlist_id=PL{SECRET}", None),
        ("/shows/0b1c2d3e-aaaa-4bbb-8ccc-123456789abc", None),
        ("/the-best-of-2024-and-a-good-deal-more/private/feed?feed=rss2&author=ana&keyword=key", None),
    ],
)
def test_tokens_are_hidden_and_public_ids_are_not(rest, shown):
    assert (
        addresses.shown(f"https://ana:p@ss@pebble.example{rest}") == f"https://pebble.example{shown or rest}"
    )


@sqlite_only
@pytest.mark.parametrize(
    ("login", "path"),
    [(f"ana:{SECRET}@", "/a"), (f"{SECRET}@", "/a"), ("", f"/a?token={SECRET}"), ("", f"/{SECRET}/a")],
)
def test_a_secret_reaches_the_server_and_nothing_else(feeds, server, db, clock, caplog, login, path):
    caplog.set_level(logging.DEBUG)
    address = server.url(path).replace("//", f"//{login}")
    entries = [
        entry("relative", clock.now, link="#top"),
        entry(
            "echo",
            clock.now,
            title=f"Manage {address}",
            link=f"https://pebble.example/?from={quote(address, safe='')}",
        ),
        entry("topic", clock.now, more=f"<category>{escape(address)}</category>"),
    ]
    head = (
        f'<link xmlns="http://www.w3.org/2005/Atom" rel="self" href="{address}"/><title>For {address}</title>'
    )
    server.serve(path, rss(*entries, head=head, site=address))
    said = [feeds.follow(address, title=address), feeds.fetch(), db.items()]
    assert len(db.items()) == 3
    server.answer(path, 401)
    said += [feeds.fetch(), feeds.list(), to_opml(feeds.list()), feeds.unfollow(address)]
    with pytest.raises(NotFoundError) as refusal:
        feeds.unfollow(address)
    assert "HTTP Request" in caplog.text
    assert SECRET not in f"{said} {refusal.value} {caplog.text}"


def test_a_password_that_is_a_word_does_not_spoil_the_news():
    secrets = addresses.Secrets("https://ana:harbour@pebble.example/?key=ferry")
    text = "The harbour ferry: https://ana:harbour@pebble.example/1?key=ferry"
    assert secrets.removed_from(text) == "The harbour ferry: https://pebble.example/1?key=***"


@pytest.mark.parametrize(
    ("rest", "text"),
    [
        ("?session=2025-2026", "Budget for 2025-2026: /bill?session=2025-2026"),
        ("?secretary=Education", "Education: /news?secretary=Education"),
        ("?key=climate-change", "https://pebble.example/climate-change/1"),
        ("?token=Ethereum", "Ethereum falls"),
        ("?key=1", "/a?key=12&monkey=1"),
        ("key/Elections-2025/feed", "https://pebble.example/Elections-2025/1"),
    ],
)
def test_a_public_value_stays_in_the_news(rest, text):
    assert addresses.Secrets(f"https://pebble.example/{rest}").removed_from(text) == text


@sqlite_only
def test_no_log_shows_a_redirects_token_or_a_cookie(feeds, server, caplog):
    caplog.set_level(logging.DEBUG)
    server.serve(target := f"/b/s3cr3t?sig={SECRET}", rss())
    feeds.follow(
        server.answer("/a?token=s3cr3t", 301, headers={"Location": target, "Set-Cookie": "id=crumb"})
    )
    said = f"{feeds.fetch()} {caplog.text}"
    assert "receive_response_headers.complete" in said
    assert [secret for secret in ("s3cr3t", SECRET, "crumb") if secret in said] == []
    httpx.get(server.url("/a?token=s3cr3t"))
    assert "crumb" in caplog.text  # The application's own requests are logged as ever.


def test_a_new_password_is_the_same_feed_and_none_keeps_the_old(feeds, server):
    address = server.serve("/a", rss())
    for login in "", "ana:old@", "ana:new@", "":
        feeds.follow(address.replace("//", f"//{login}"))
    feeds.fetch()
    assert [request.headers["Authorization"] for request in server.requests] == ["Basic YW5hOm5ldw=="]


def test_a_feed_can_be_named_as_it_is_shown_unless_two_look_alike(feeds):
    shown = feeds.follow("https://pebble.example/?token=one").feed.address
    assert feeds.follow(shown, score=2).is_new is False
    second, _ = feeds.follow("https://pebble.example/?token=two")
    with pytest.raises(InvalidInputError, match=second.key):
        feeds.unfollow(shown)
    feeds.unfollow(second.key)
    assert feeds.unfollow(shown).score == 2
    with pytest.raises(InvalidInputError, match="where its token should be"):
        feeds.follow(shown)


def test_a_password_for_a_feeds_new_home_is_not_sent_to_its_old_one(feeds, server):
    new = server.serve("/new", rss()).replace("127.0.0.1", "localhost")
    feeds.follow(server.answer("/old", 301, headers={"Location": new}))
    assert feeds.fetch()[0].feed.moved_to == new
    with pytest.raises(InvalidInputError, match="unfollow it"):
        feeds.follow(new.replace("//", "//ana:new@"))
