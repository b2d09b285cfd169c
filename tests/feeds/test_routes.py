"""Where an address may lead. The transport and the resolver are mocks, so nothing here opens a connection."""

import asyncio
import socket
import threading
from datetime import timedelta

import httpx
import pytest

from newsdb.feeds import asking, download
from newsdb.repository.feeds import overrule
from tests.feeds.server import entry, rss
from tests.support import sqlite_only

pytestmark = sqlite_only
NEWS = rss(entry("ferry"))
HOME = "https://pebble.example/feed"


class Web:
    """An address with no page of its own serves a feed."""

    def __init__(self):
        self.pages, self.requests = {}, []
        self.names = {
            "pebble.example": ["203.0.113.1"],
            "wire.example": ["203.0.113.2", "2001:db8::2"],
            "nas.example": ["192.168.1.5"],
            "both.example": ["203.0.113.3", "10.0.0.3"],
        }

    def answer(self, address, status, body="", headers=None):
        self.pages[address] = status, headers, body

    def redirect(self, address, onward, status=301, headers=None):
        self.answer(address, status, headers={"Location": onward} | (headers or {}))

    def page(self, address, onward):
        self.answer(address, 200, f'<html><link rel="alternate" type="application/rss+xml" href="{onward}">')

    def handle(self, request):
        self.requests.append(request)
        status, headers, body = self.pages.get(str(request.url.copy_with(fragment=None)), (200, None, NEWS))
        return httpx.Response(status, headers=headers, stream=httpx.ByteStream(body.encode()))

    def resolve(self, name, port, *_):
        if name not in self.names:
            raise socket.gaierror("unknown name")
        return [(socket.AF_INET, socket.SOCK_STREAM, 6, "", (each, port)) for each in self.names[name]]

    def asked(self):
        """The addresses asked since the last call."""
        requests, self.requests = self.requests, []
        return [str(request.url) for request in requests]


@pytest.fixture
def web(monkeypatch):
    web = Web()
    monkeypatch.setattr(socket, "getaddrinfo", lambda *arguments: web.resolve(*arguments))
    monkeypatch.setattr(
        asking, "new_client", lambda: httpx.AsyncClient(transport=httpx.MockTransport(web.handle))
    )
    return web


@pytest.fixture(params=["redirect", "page"])
def lead(web, request):
    return getattr(web, request.param)


def fetch_one(feeds, address):
    feeds.follow(address, backlog=True)
    return feeds.fetch()[0]


@pytest.mark.parametrize(
    "host",
    [
        *("127.0.0.1:8080", "10.1.2.3", "169.254.1.1", "100.64.0.1", "0.0.0.0", "2130706433", "0x7f.1"),
        *("[::1]", "[fe80::1]", "[fd00::1]", "[::ffff:10.0.0.1]", "[64:ff9b::a00:1]"),
        *("nas.example", "both.example"),
        *("localhost", "router", "db.internal."),  # These do not resolve, as may happen behind a proxy.
    ],
)
def test_a_public_address_cannot_lead_to_the_local_network(feeds, web, lead, host):
    lead(HOME, f"http://{host}/admin")
    assert "on the local network" in fetch_one(feeds, HOME).feed.error
    assert web.asked() == [HOME]


@pytest.mark.parametrize(
    ("start", "onward"),
    [
        ("http://nas.example/feed", "http://10.0.0.7/feed"),
        ("http://nas.example/feed", HOME),
        (HOME, "https://wire.example/feed"),
        (HOME, "https://known-to-a-proxy.example/feed"),
    ],
)
def test_other_steps_are_taken_and_remembered(feeds, web, lead, start, onward):
    lead(start, onward)
    assert fetch_one(feeds, start).new == 1
    feeds.fetch()
    assert web.asked() == [start, onward, onward]


def test_a_local_feed_cannot_be_led_back_in_from_outside(feeds, web):
    web.redirect("http://nas.example/feed", HOME)
    web.redirect(HOME, "https://nas.example/admin")
    assert "on the local network" in fetch_one(feeds, "http://nas.example/feed").feed.error


def test_a_redirect_to_http_is_no_way_round_a_proxy_for_https(feeds, web, monkeypatch):
    async def handle(_, request):
        return web.handle(request)

    monkeypatch.setattr(httpx.AsyncHTTPTransport, "handle_async_request", handle)
    monkeypatch.setattr(asking, "new_client", download.new_client)
    monkeypatch.setenv("https_proxy", "http://proxy.example:3128")
    del web.names["pebble.example"]  # Only the proxy knows it.
    web.redirect(HOME, "http://nas.example/admin")
    assert "on the local network" in fetch_one(feeds, HOME).feed.error
    assert web.asked() == [HOME]


def test_a_name_is_connected_to_as_it_was_checked(feeds, web):
    found, handle = [], web.handle

    async def connect(request):
        if request.url.host == "wire.example":
            web.names["wire.example"] = ["127.0.0.1"]
            found.extend(await asyncio.get_running_loop().getaddrinfo(b"wire.example", 443))
        return handle(request)

    web.handle = connect
    web.redirect(HOME, "https://wire.example/feed")
    fetch_one(feeds, HOME)
    assert [each[-1] for each in found] == [("203.0.113.2", 443), ("2001:db8::2", 443)]


def test_a_slow_lookup_holds_up_neither_other_feeds_nor_the_end(feeds, web):
    release, finished, resolve = threading.Event(), threading.Event(), web.resolve

    def slowly(name, *rest):
        if name == "slow.example":
            release.wait(30)
            finished.set()
        return resolve(name, *rest)

    web.resolve = slowly
    for path, host in ("a", "slow.example"), ("b", "wire.example"):
        web.redirect(f"{HOME}/{path}", f"https://{host}/")
        feeds.follow(f"{HOME}/{path}")
    outcomes = [fetched.outcome for fetched in feeds.fetch(timeout="500ms")]
    assert (outcomes, finished.is_set()) == (["failed", "changed"], False)
    release.set()


@pytest.mark.parametrize("remembered", ["https://nas.example/feed", "http://pebble.example/feed"])
def test_a_remembered_address_is_checked_at_each_fetch(feeds, web, db, remembered):
    db._store.write(overrule, db._scope, feeds.follow(HOME).feed.key, moved_to=remembered)
    assert (feeds.fetch()[0].feed.moved_to, web.asked()) == (None, [HOME])


def test_a_downgrade_is_followed_without_password_or_cookie_and_never_remembered(feeds, web, lead):
    plain = "http://pebble.example/feed"
    web.redirect(f"{HOME}/start", HOME, headers={"Set-Cookie": "id=1; Path=/"})
    lead(HOME, plain)
    fetched = fetch_one(feeds, f"{HOME}/start".replace("//", "//ana:pw@"))
    assert (fetched.new, fetched.feed.moved_to) == (1, HOME)
    sent = [("Authorization" in each.headers, "Cookie" in each.headers) for each in web.requests]
    assert sent == [(True, False), (True, True), (False, False)]
    web.asked()
    assert (feeds.fetch()[0].outcome, web.asked()) == ("unchanged", [HOME, plain])


@pytest.mark.parametrize(
    "onward",
    ["pebble.example/?token=abc", "wire.example/abc/feed", "wire.example/?sig=x", "a:b@wire.example/"],
)
def test_a_downgrade_that_would_carry_a_secret_is_refused(feeds, web, lead, onward):
    lead(f"{HOME}?token=abc", f"http://{onward}")
    error = fetch_one(feeds, f"{HOME}?token=abc").feed.error
    assert ("unencrypted" in error, "abc" in error, len(web.asked())) == (True, False, 1)


def test_a_password_does_not_go_to_another_server_that_a_page_names(feeds, web):
    web.page(HOME, "https://wire.example/feed")
    fetch_one(feeds, HOME.replace("//", "//ana:pw@"))
    assert ["Authorization" in request.headers for request in web.requests] == [True, False]


def test_cookies_stay_within_one_feeds_redirects(feeds, web, monkeypatch):
    monkeypatch.setattr(asking, "AT_ONCE", 1)
    web.redirect(HOME, f"{HOME}/", 302, {"Set-Cookie": "id=1; Path=/"})
    feeds.follow(f"{HOME}#work")
    fetch_one(feeds, HOME)
    assert [request.headers.get("Cookie") for request in web.requests] == [None, "id=1"] * 2


@pytest.mark.parametrize(
    ("headers", "is_kept"),
    [
        ({"Cache-Control": "no-store"}, False),
        ({"Cache-Control": "private, No-Cache"}, False),
        ({"Cache-Control": "max-age=3600"}, False),
        ({"Expires": "0"}, False),
        ({"Cache-Control": "max-age=31536000", "Expires": "0"}, True),
    ],
)
def test_a_permanent_redirect_that_is_not_to_be_kept_is_no_move(feeds, web, headers, is_kept):
    web.redirect(HOME, "/new", headers=headers)
    assert bool(fetch_one(feeds, HOME).feed.moved_to) == is_kept


@pytest.fixture
def moved(feeds, web):
    web.redirect(HOME, new := "https://wire.example/feed")
    fetch_one(feeds, HOME)
    web.asked()
    return new


@pytest.mark.parametrize(("status", "tries"), [(404, 2), (200, 2), (410, 1)])
def test_a_move_is_taken_back_when_the_new_address_keeps_failing(feeds, web, moved, status, tries):
    web.answer(moved, status, "<html>For sale</html>")
    web.answer(HOME, 200, rss(entry("road")))
    results = [feeds.fetch()[0] for _ in range(tries + 1)]
    assert (web.asked(), results[-1].new, results[-1].feed.moved_to) == ([moved] * tries + [HOME], 1, None)


def test_following_again_tries_the_followed_address_and_keeps_the_move_if_that_is_dead(feeds, web, moved):
    web.answer(HOME, 410)
    fetched = fetch_one(feeds, HOME)
    assert (fetched.outcome, fetched.feed.moved_to, web.asked()) == ("unchanged", moved, [HOME, moved])
    web.answer(HOME, 200, rss(entry("road")))
    assert (fetch_one(feeds, moved).new, fetch_one(feeds, HOME).new) == (0, 1)


def test_a_failing_move_to_https_does_not_send_a_token_back_to_http(feeds, web, clock):
    web.redirect(plain := "http://pebble.example/feed?token=abc", secure := f"{HOME}?token=abc")
    fetch_one(feeds, plain)
    web.answer(secure, 500)
    for _ in range(5):
        feeds.fetch()
        clock.now += timedelta(days=1)
    assert web.asked() == [plain, *[secure] * 6]


def test_a_feed_is_gone_only_if_the_410_is_its_own(feeds, web, moved):
    web.answer(moved, 410)
    assert [feeds.fetch()[0].feed.gone for _ in range(2)] == [False, True]
    feeds.unfollow(HOME)
    web.redirect(HOME, moved, 302)
    assert not fetch_one(feeds, HOME).feed.gone


@pytest.mark.parametrize(
    ("head", "path"),
    [
        ("<LINK HREF=a.xml TYPE='application/atom+xml' REL='home Alternate'>", "/blog/a.xml"),
        ('<base href="/x/"><link rel="alternate" type="application/feed+json" href="a"/>', "/x/a"),
        (
            '<link title="a > b" rel=alternate type="application/rss+xml" href="/?a=1&amp;b&copy=2">',
            "/?a=1&b&copy=2",
        ),
        ('<link rel="alternate" type="application/rss+xml" href="feed:https://pebble.example/a">', "/a"),
        ('<link rel="feed" type="application/atom+xml" href="/a">', "/a"),
        (
            '<link rel="alternate" type="text/xml" href="/oembed?of=anatomy">'
            '<link rel="alternate" type="application/rss+xml" href="itpc://pebble.example/b">'
            '<link rel="alternate" type="text/xml" title="RSS" href="/a">',
            "/a",
        ),
        (
            '<!-- <link rel="alternate" type="application/rss+xml" href="/old"> -->'
            '<link rel="alternate" type="application/json" href="/wp-json/">'
            '<link rel="alternate" type="application/rss+xml" href="/comments/feed">'
            '<link rel="alternate" type="application/rss+xml" href="/posts">',
            "/posts",
        ),
    ],
)
def test_a_sites_feed_is_found_from_its_page(feeds, web, head, path):
    web.answer(
        page := "https://pebble.example/blog/", 200, f"<!DOCTYPE html><html><head>{head}</head></html>"
    )
    fetched = fetch_one(feeds, page)
    assert (fetched.new, fetched.feed.moved_to) == (1, f"https://pebble.example{path}")


@pytest.mark.parametrize(
    "page",
    [
        "<!DOCTYPE html><html><head>{link}</head><body>{picture}</body></html>",
        "<html>{picture}{link}</html>",
        "{picture}{link}",
        "<title>Blog</title>{link}<textarea><rss version='2.0'></textarea>",
        "<html><body><feed class='latest'></feed>{link}</body></html>",
    ],
)
def test_a_feeds_tag_inside_a_page_does_not_hide_the_feed_that_it_names(feeds, web, page):
    link = '<link rel="alternate" type="application/rss+xml" href="/feed">'
    picture = '<svg viewBox="0 0 9 9"><metadata><rdf:RDF><cc:Work/></rdf:RDF></metadata></svg>'
    web.answer(blog := "https://pebble.example/blog/", 200, page.format(link=link, picture=picture))
    assert fetch_one(feeds, blog).feed.moved_to == HOME


def test_a_page_that_takes_a_feeds_place_is_not_believed(feeds, web):
    fetch_one(feeds, HOME)
    web.page(HOME, "/everything")
    assert (
        feeds.fetch()[0].feed.error == "is a web page, which names the feed https://pebble.example/everything"
    )


def test_a_feed_that_links_to_another_is_no_page(feeds, web):
    link = '<link rel="alternate" type="application/rss+xml" href="/other"/>'
    web.answer(HOME, 200, f"<!-- made today -->{rss(entry('ferry'), head=link)}")
    assert (fetch_one(feeds, HOME).new, web.asked()) == (1, [HOME])


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("feed://pebble.example/feed", "http://pebble.example/feed"),
        ("feed://pebble.example/feed?token=abc", f"{HOME}?token=***"),
        *((each, HOME) for each in (f"FEED:{HOME}", f"feed://{HOME}", "feeds://pebble.example/feed")),
    ],
)
def test_a_feed_address_is_followed_by_http_or_https(feeds, typed, address):
    assert feeds.follow(typed).feed.address == feeds.unfollow(typed).address == address
