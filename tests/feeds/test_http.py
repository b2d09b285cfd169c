"""What is asked of a server, and what is made of its answer."""

import gzip
import json
import threading
import tracemalloc
import zlib
from datetime import timedelta
from functools import reduce

import feedparser
import pytest

from newsdb import InvalidInputError
from newsdb.feeds import asking, bodies, entries, storing
from tests.feeds.server import entry, rss, running
from tests.support import sqlite_only

pytestmark = sqlite_only
NEWS = rss(entry("ferry"))
PACKED = gzip.compress(NEWS.encode())
LAST_MODIFIED = "Tue, 01 Jan 2030 00:00:00 GMT"


def fetch_one(feeds, address, **options):
    feeds.follow(address, backlog=True)
    [fetched] = feeds.fetch(**options)
    return fetched


def test_validators_are_sent_back_as_they_came(feeds, server):
    fetch_one(feeds, server.answer("/a", 200, NEWS, {"ETag": 'W/"1"', "Last-Modified": LAST_MODIFIED}))
    server.answer("/a", 304)
    assert [feeds.fetch()[0].outcome for _ in range(2)] == ["unchanged"] * 2
    sent = [(each.headers["If-None-Match"], each.headers["If-Modified-Since"]) for each in server.requests]
    assert sent == [(None, None), *[('W/"1"', LAST_MODIFIED)] * 2]
    assert server.requests[0].headers["User-Agent"].startswith("newsdb/")


def test_a_document_that_comes_again_is_not_parsed(feeds, server, monkeypatch):
    fetch_one(feeds, server.answer("/a", 200, NEWS))
    monkeypatch.delattr(storing, "records_of")
    assert feeds.fetch()[0].outcome == "unchanged"


def test_an_etag_that_cannot_be_sent_does_not_break_the_next_fetch(feeds, server):
    fetch_one(feeds, server.answer("/a", 200, NEWS, {"ETag": '"caf\xe9"'}))
    assert feeds.fetch()[0].outcome == "unchanged"


@pytest.mark.parametrize(
    ("coding", "body"),
    [
        ("gzip", gzip.compress(NEWS[:40].encode()) + gzip.compress(NEWS[40:].encode())),
        ("deflate", zlib.compress(NEWS.encode())),
        ("deflate", zlib.compress(NEWS.encode(), wbits=-15)),
        ("UTF-8", NEWS),
        ("identity", PACKED),
        ("gzip", gzip.compress(PACKED)),
        ("gzip, GZIP", gzip.compress(PACKED)),
        ("deflate, gzip", gzip.compress(zlib.compress(NEWS.encode()))),
        ("deflate", PACKED),
        ("gzip", PACKED + b"\n<!-- cached -->"),
        ("gzip", b"".join(gzip.compress(letter.encode()) for letter in NEWS + " " * 2000)),
    ],
    ids=[
        "gzip",
        "deflate",
        "bare deflate",
        "mislabelled",
        "undeclared",
        "twice",
        "declared twice",
        "both",
        "misnamed",
        "trailing bytes",
        "many members",
    ],
)
def test_a_compressed_feed_is_read(feeds, server, coding, body):
    assert fetch_one(feeds, server.answer("/a", 200, body, {"Content-Encoding": coding})).new == 1
    assert server.requests[0].headers["Accept-Encoding"] == "gzip, deflate"


@pytest.mark.parametrize(
    ("served", "declared", "real"),
    [
        ("koi8-r", None, "koi8-r"),
        ("koi8-r", "windows-1251", "koi8-r"),
        ("utf-8", "windows-1251", "cp1251"),
        ("iso-8859-1", "windows-1251", "cp1251"),
        ("iso-8859-1", None, "utf-8"),
    ],
)
def test_the_servers_charset_counts_unless_it_is_a_default(feeds, server, received, served, declared, real):
    prolog = f'<?xml version="1.0" encoding="{declared}"?>' if declared else ""
    body = (prolog + rss(entry("a", title="Паром"))).encode(real)
    fetch_one(feeds, server.answer("/a", 200, body, {"Content-Type": f"text/xml; charset={served}"}))
    assert received() == ["Паром"]


def test_a_json_feed_is_read(feeds, server, received):
    document = {"version": "https://jsonfeed.org/version/1.1", "items": [{"id": "1", "title": "Ferry"}]}
    fetch_one(feeds, server.answer("/a", 200, json.dumps(document)))
    assert received() == ["Ferry"]


@pytest.mark.parametrize(
    ("status", "for_good"), [(301, True), (308, True), (302, False), (303, False), (307, False)]
)
def test_only_a_permanent_redirect_is_remembered_and_the_feed_stays_itself(feeds, server, status, for_good):
    old = server.serve("/old", NEWS)
    fetch_one(feeds, old)
    new = server.serve("/new", rss(entry("ferry"), entry("road")))
    server.answer("/old", status, headers={"Location": "/new"})
    [fetched] = feeds.fetch()
    assert (fetched.new, fetched.feed.address, fetched.feed.moved_to) == (1, old, new if for_good else None)
    server.requests.clear()
    assert feeds.fetch()[0].feed.http_status == 304
    assert server.paths == (["/new"] if for_good else ["/old", "/new"])
    assert feeds.follow(new).is_new != for_good


def test_a_permanent_redirect_behind_a_temporary_one_is_no_move(feeds, server):
    server.answer("/b", 301, headers={"Location": server.serve("/c", NEWS)})
    assert fetch_one(feeds, server.answer("/a", 302, headers={"Location": "/b"})).feed.moved_to is None


def test_a_move_to_a_login_page_is_not_believed(feeds, server):
    server.answer("/login", 200, "<html><body>Welcome to the hotel</body></html>")
    assert fetch_one(feeds, server.answer("/a", 301, headers={"Location": "/login"})).outcome == "failed"
    server.serve("/a", NEWS)
    assert feeds.fetch()[0].new == 1


def test_validators_go_only_to_the_address_that_gave_them(feeds, server):
    server.answer("/monday", 200, NEWS, {"ETag": '"1"'})
    server.answer("/tuesday", 200, NEWS, {"ETag": '"1"'})
    fetch_one(feeds, server.answer("/latest", 302, headers={"Location": "/monday"}))
    server.answer("/latest", 302, headers={"Location": "/tuesday"})
    feeds.fetch()
    assert [request.headers["If-None-Match"] for request in server.requests] == [None] * 4


def test_a_password_follows_redirects_only_on_its_own_server(feeds, server):
    with running() as other:
        server.answer("/b", 301, headers={"Location": other.serve("/c", NEWS)})
        address = server.answer("/a", 301, headers={"Location": server.url("/b")})
        fetch_one(feeds, address.replace("//", "//ana:p%40ss@"))
        feeds.fetch()
    assert [request.headers["Authorization"] for request in server.requests] == ["Basic YW5hOnBAc3M="] * 2
    assert [request.headers["Authorization"] for request in other.requests] == [None] * 2


@pytest.mark.parametrize(
    ("status", "headers", "wait"),
    [
        (503, {"Retry-After": "120"}, timedelta(minutes=2)),
        (429, {"Retry-After": "7200"}, timedelta(hours=2)),
        (429, {}, timedelta(minutes=15)),
        (
            503,
            {"Retry-After": "Sun Nov  6 09:00:00 1994", "Date": "Sun, 06 Nov 1994 08:00:00 GMT"},
            timedelta(hours=1),
        ),
        (503, {"Retry-After": "9" * 5000}, timedelta(days=7)),
    ],
)
def test_a_server_that_asks_for_a_pause_gets_it(feeds, server, clock, status, headers, wait):
    feed = fetch_one(feeds, server.answer("/a", status, headers=headers)).feed
    assert (feed.http_status, feed.retry_at) == (status, clock.now + wait)
    clock.now += wait - timedelta(seconds=1)
    assert (feeds.fetch()[0].outcome, len(server.requests)) == ("skipped", 1)
    clock.advance(seconds=1)
    assert feeds.fetch()[0].outcome == "failed"


def test_a_feed_that_keeps_failing_backs_off_until_it_recovers(feeds, server, clock):
    feeds.follow(server.answer("/a", 500, headers={"Retry-After": "soon"}))
    pauses = []
    for _ in range(9):
        until = feeds.fetch()[0].feed.retry_at or clock.now
        pauses.append((until - clock.now) / timedelta(minutes=1))
        clock.now = until
    assert pauses == [0, 0, 15, 30, 60, 120, 240, 360, 360]
    server.serve("/a", NEWS)
    feed = feeds.fetch()[0].feed
    assert (feed.failures, feed.error, feed.retry_at, feed.last_success_at) == (0, None, None, clock.now)


def test_a_feed_that_is_gone_is_asked_only_by_name_or_once_followed_again(feeds, server, clock):
    address = server.answer("/a", 410)
    assert fetch_one(feeds, address).feed.gone
    clock.advance(days=400)
    assert feeds.fetch()[0].outcome == "skipped"
    assert feeds.fetch([address])[0].outcome == "failed"
    server.serve("/a", NEWS)
    assert fetch_one(feeds, address).new == 1


def stall(handler):
    handler.server.stopping.wait()


def drip(handler, start=b"HTTP/1.1 200 OK\r\n\r\n"):
    handler.wfile.write(start)
    while not handler.server.stopping.wait(0.02):
        handler.wfile.write(b"x")


def endless(handler, status=200, headers=None):
    handler.start(status, headers or {})
    while not handler.server.stopping.is_set():
        handler.wfile.write(b"<rss>" * 20_000)


def replying(*reply):
    return lambda handler: handler.reply(*reply)


def hang_up(handler):
    handler.close_connection = True


def short_of_its_length(handler):
    handler.reply(200, NEWS, {"Content-Length": len(NEWS) + 1})
    handler.close_connection = True


SLOW_FEEDS = {
    "stall": (stall, "did not answer in 1 s"),
    "dripping body": (drip, "did not finish its answer in 1 s"),
    "dripping header": (lambda handler: drip(handler, b"HTTP/1.1 200 OK\r\nX: "), "did not answer in 1 s"),
}
BAD_FEEDS = {
    "endless body": (endless, "is larger than 32 MiB"),
    "huge length": (replying(200, b"", {"Content-Length": 2**40}), "is larger than 32 MiB"),
    "loop": (replying(302, b"", {"Location": "/bad"}), "redirects more than 10 times"),
    "loop with endless bodies": (
        lambda handler: endless(handler, 302, {"Location": "/bad"}),
        "redirects more",
    ),
    "redirect to a file": (
        replying(302, b"", {"Location": "file://localhost/no-such.xml"}),
        "not http or https",
    ),
    "web page": (replying(200, "<!DOCTYPE html><html><body>Hello</body></html>"), "a web page"),
    "table": (replying(200, "id,title\n1,Not found\n"), "is not an RSS, Atom or JSON feed"),
    "JSON error": (replying(200, '{"id": 1, "title": "Not found"}'), "is not an RSS, Atom or JSON feed"),
    "list of feeds": (replying(200, "<opml><body/></opml>"), "is a list of feeds"),
    "empty": (replying(200), "is empty"),
    "cut short": (replying(200, NEWS[:-20]), "cut short"),
    "deflate cut short": (
        replying(200, zlib.compress(NEWS.encode())[:-6], {"Content-Encoding": "deflate"}),
        "cut short",
    ),
    "JSON cut short": (replying(200, '{"version": "https://jsonfeed.org/version/1.1", "it'), "cut short"),
    "shorter than its length": (short_of_its_length, "without sending complete"),
    "page with a picture": (replying(200, "<html><svg><rdf:RDF></rdf:RDF></svg></html>"), "a web page"),
    "bad gzip": (replying(200, NEWS, {"Content-Encoding": "gzip"}), "is not the gzip data"),
    "gzip cut short": (replying(200, PACKED[:-9]), "is not the gzip data"),
    "gzip in gzip": (replying(200, reduce(lambda body, _: gzip.compress(body), range(9), b"")), "times over"),
    "empty gzip members": (replying(200, gzip.compress(b"") * 200_000), "more than 100,000 pieces"),
    "hang-up": (hang_up, "gave no usable answer"),
    "unasked 304": (replying(304), "answered HTTP 304"),
    "not found": (replying(404, NEWS), "answered HTTP 404 Not Found"),
}


@pytest.mark.parametrize("name", BAD_FEEDS)
def test_a_bad_feed_costs_only_itself(feeds, server, received, name):
    page, error = BAD_FEEDS[name]
    feeds.follow(server.handle_with("/bad", page), backlog=True)
    feeds.follow(server.serve("/good", NEWS), backlog=True)
    bad, good = feeds.fetch(timeout="30s")
    assert (bad.outcome, good.outcome, received()) == ("failed", "changed", ["ferry"])
    assert error in feeds.list()[0].error


def test_slow_feeds_cost_only_themselves(feeds, server, received):
    for number, (page, _) in enumerate(SLOW_FEEDS.values()):
        feeds.follow(server.handle_with(f"/bad{number}", page), backlog=True)
    feeds.follow(server.serve("/good", NEWS), backlog=True)
    *slow, good = feeds.fetch(timeout="1s")
    assert (good.outcome, received()) == ("changed", ["ferry"])
    for fetched, feed, (_, error) in zip(slow, feeds.list()[:-1], SLOW_FEEDS.values(), strict=True):
        assert fetched.outcome == "failed"
        assert error in feed.error


def test_a_document_that_trips_the_reader_is_one_feeds_failure(feeds, server, monkeypatch):
    monkeypatch.setattr(entries, "read", lambda *_: [][0])
    assert fetch_one(feeds, server.serve("/a", NEWS)).feed.error == "cannot be read: it caused IndexError"


def test_a_proxy_that_cannot_be_used_is_no_feeds_fault(feeds, server, monkeypatch):
    monkeypatch.setenv("https_proxy", server.url("/").replace("http://", "nosuch://ana:hunter2@"))
    with pytest.raises(InvalidInputError, match="environment's proxy"):
        fetch_one(feeds, server.serve("/a", NEWS))
    assert feeds.list()[0].error is None


def test_a_server_that_is_down_is_a_failure_with_no_status(feeds, server):
    with running() as gone:
        address = gone.url("/a")
    feed = fetch_one(feeds, address).feed
    assert (feed.http_status, feed.error.partition(":")[0]) == (None, "cannot be reached")


@pytest.mark.parametrize(("coding", "wbits"), [("gzip", 31), ("deflate", 15)])
def test_a_hugely_compressed_body_is_not_unpacked_far_past_the_limit(
    feeds, server, monkeypatch, coding, wbits
):
    monkeypatch.setattr(bodies, "MAX_DOCUMENT_BYTES", 2**20)
    body = zlib.compress(b" " * 2**26, wbits=wbits)
    address = server.answer("/a", 200, body, {"Content-Encoding": coding})
    assert "is larger than" in fetch_one(feeds, address).feed.error
    tracemalloc.start()
    try:
        feeds.fetch()
        assert tracemalloc.get_traced_memory()[1] < 2**24
    finally:
        tracemalloc.stop()


def test_a_host_is_asked_for_eight_feeds_at_once_and_no_more(feeds, server):
    together, places = (
        threading.Barrier(asking.AT_ONCE_FOR_A_HOST),
        threading.Semaphore(asking.AT_ONCE_FOR_A_HOST),
    )

    def page(handler):
        if allowed := places.acquire(blocking=False):
            together.wait(20)
            handler.server.stopping.wait(0.05)
            places.release()
        handler.reply(200 if allowed else 503, NEWS)

    for n in range(24):
        feeds.follow(server.handle_with(f"/{n}", page))
    assert [fetched.outcome for fetched in feeds.fetch()] == ["changed"] * 24


def test_nothing_that_a_feed_names_is_fetched(feeds, server):
    more = f'<enclosure url="{server.url("/sound.mp3")}"/>'
    prolog = f'<!DOCTYPE rss SYSTEM "{server.url("/rss.dtd")}">'
    assert fetch_one(
        feeds, server.serve("/a", prolog + rss(entry("a", link=server.url("/page"), more=more)))
    ).new
    assert server.paths == ["/a"]


def test_parsing_is_stopped_at_the_timeout(feeds, server, monkeypatch):
    parse, stopped = feedparser.parse, threading.Event()

    def endless(stream):
        if b"endless" not in stream.getvalue():
            return parse(stream)
        try:
            while not server.stopping.wait(0.001):
                pass
        finally:
            stopped.set()

    monkeypatch.setattr(feedparser, "parse", endless)
    feeds.follow(server.serve("/a", rss(entry("endless"))))
    feeds.follow(server.serve("/b", rss(entry("b"))))
    slow, other = feeds.fetch(timeout="1s", backlog=True)
    assert slow.feed.error.startswith("could not be read before the timeout")
    assert other.new == 1
    assert stopped.wait(10)
