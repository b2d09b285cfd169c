"""A reader's Atom feed."""

from datetime import timedelta
from xml.etree import ElementTree

import feedparser
import pytest

ATOM = "{http://www.w3.org/2005/Atom}"
HOSTILE = ["<script>alert(1)</script>", "]]></title><entry>", "&amp; &x; \"'", "<?xml?><!DOCTYPE a>"]


@pytest.fixture
def feed(db, browser):
    """Sends alice what is due, and returns her feed."""
    db.subscribe("alice", ["*"])

    def read():
        db.ack_many(db.receive("alice"))
        answer = browser.get("/reader/feed.atom", params={"token": db.link("alice").feed_token})
        assert answer.headers["content-type"].startswith("application/atom+xml")
        return answer.content

    return read


def test_the_feed_has_what_was_sent_newest_first(db, clock, feed):
    assert (feedparser.parse(feed()).version, feedparser.parse(feed()).entries) == ("atom10", [])
    data = {
        "title": "Oil falls",
        "url": "https://example.org/oil?a=1&b=2",
        "summary": "<p>By a <b>tenth</b>.</p>",
    }
    (
        db.add("oil", ["markets"], data=data, source="wire"),
        db.add("untitled", ["other"]),
        db.add("wrong", ["other"]),
    )
    db.add("embargoed", ["other"], time=clock.now + timedelta(hours=1))
    first_ids = [each.id for each in feedparser.parse(feed()).entries]
    db.retract("wrong")
    wrong, untitled, oil = feedparser.parse(feed()).entries
    assert [wrong.id, untitled.id, oil.id] == first_ids
    assert (wrong.title, untitled.title) == ("Retracted: wrong", "untitled")
    assert (oil.title, oil.link, oil.summary, oil.author) == ("Oil falls", data["url"], "By a tenth.", "wire")


def test_reading_the_feed_spends_nothing(db, browser):
    db.subscribe("bob", ["*"], limit="1/d"), db.add("a", ["oil"])
    assert "<entry" not in browser.get("/reader/feed.atom", params={"token": db.link("bob").feed_token}).text
    assert db.status("bob")[0].allowance == 1


@pytest.mark.parametrize("text", HOSTILE)
def test_a_strangers_text_stays_text(db, feed, text):
    db.add(text, [text], data={"title": text, "url": f"https://example.org/{text}"}, source=text)
    [entry] = ElementTree.fromstring(feed()).iter(f"{ATOM}entry")
    title = entry.find(f"{ATOM}title")
    assert (title.text, title.get("type", "text"), len(title)) == (text, "text", 0)
    assert (entry.find(f"{ATOM}category").get("term"), entry.findtext(f"{ATOM}author/{ATOM}name")) == (
        text,
        text,
    )
    assert entry.find(f"{ATOM}link").get("href") == f"https://example.org/{text}".replace(" ", "%20")


def test_what_xml_cannot_hold_does_not_spoil_the_feed(db, feed):
    db.add("a\x01", ["\x1b"], data={"title": "a\0\x0b\uffffb"})
    assert ElementTree.fromstring(feed()).findtext(f"{ATOM}entry/{ATOM}title") == "a\ufffd\ufffd\ufffdb"


def test_only_a_web_address_is_a_link(db, feed):
    for link in (
        "javascript:alert(1)",
        " java\tscript:alert(1)",
        "data:text/html,a",
        "//example.org",
        "file:///a",
    ):
        db.add(link, ["oil"], data={"url": link, "title": "A title"})
    document = ElementTree.fromstring(feed())
    assert list(document.iter(f"{ATOM}link")) == []
    assert [each.text[:9] for each in document.iter(f"{ATOM}id")] == ["urn:uuid:"] * 6
