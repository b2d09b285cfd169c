"""What messages say of a feed's entries, as text and as mail."""

import email
import email.policy
import json
import smtplib
from unittest.mock import patch
from xml.etree import ElementTree

import pytest

from tests.feeds.conftest import server as server

RELEASE = {"title": "0.2.0", "url": "https://forge.example/anchor/0.2.0", "feed": "Releases", "feed_key": "1"}
FERRY = {
    "title": 'Ferry <script>alert(1)</script> & "fares"',
    "url": 'https://www.pebble.example/?a="><img>&b',
    "feed": "Pebble <Bay> News",
    "summary": "<style>p {}</style><p>It sails <b>today</b>.</p><p>Write to &lt;crew&gt; @here</p>",
}
FERRY_TEXT = [FERRY["title"], FERRY["feed"], "It sails today. Write to <crew> @here", FERRY["url"]]
RELEASE_TEXT = ["0.2.0", "Releases (anchor)", RELEASE["url"]]


@pytest.fixture(autouse=True)
def queue(db):
    db.subscribe("reader", ["*"])
    db.add("release", [], data=RELEASE, source="anchor")
    db.add("ferry", [], data=FERRY, source="pebble.example")


@pytest.fixture
def hooked(newsdb, server):
    def hooked(options):
        newsdb(f"receive reader --notify {server.answer('/', 200).replace('http', 'json')}{options}")
        return [
            (sent["title"], sent["message"]) for sent in (json.loads(each.body) for each in server.requests)
        ]

    return hooked


@pytest.fixture
def mailed(newsdb):
    def mailed(query=""):
        with patch.object(smtplib, "SMTP") as smtp:
            smtp().sendmail.return_value = {}
            newsdb(
                f"receive reader --batch --notify 'mailto://localhost?from=a@b.example&to=c@b.example{query}'"
            )
        return email.message_from_string(smtp().sendmail.call_args.args[2], policy=email.policy.default)

    return mailed


def test_a_message_names_its_feed(hooked):
    assert hooked("") == [
        ("0.2.0 \u2014 Releases (anchor)", RELEASE["url"]),
        (f"{FERRY['title']} \u2014 Pebble <Bay> News", FERRY["url"]),
    ]


def test_a_digest_gives_each_item_its_source_summary_and_link(hooked):
    [(subject, body)] = hooked(" --batch")
    assert subject == "0.2.0 \u2014 Releases (anchor), and 1 more"
    assert body.splitlines() == [*RELEASE_TEXT, "", *FERRY_TEXT]


@pytest.mark.parametrize(
    ("data", "summary"),
    [
        ({"summary": "word " * 99}, ["word " * 30 + "word..."]),
        ({"content_text": "3 <b 4>\n5"}, ["3 <b 4> 5"]),
        ({"content_html": "<script>x</script>Fares &amp; tolls"}, ["Fares & tolls"]),
        ({"summary": "Title"}, []),
        ({"summary": {"no": "text"}}, []),
        ({"summary": "<p>Article URL: <a>http://a</a></p><p>Points: 3</p><p># Comments: 0</p>"}, []),
    ],
)
def test_a_summary_is_one_line_of_prose(db, hooked, data, summary):
    db.add("last", [], data={"title": "Title"} | data)
    [(_, body)] = hooked(" --batch")
    assert body.split("\n\n")[-1].splitlines() == ["Title", *summary]


def test_mail_is_a_page_with_a_plain_twin_and_a_feeds_text_stays_text(mailed):
    mail = mailed()
    assert mail["Subject"] == "0.2.0 \u2014 Releases (anchor), and 1 more"
    assert mail.get_body(("plain",)).get_content().splitlines() == [*RELEASE_TEXT, "---", *FERRY_TEXT]
    html = mail.get_body(("html",)).get_content()
    page = ElementTree.fromstring(html[html.index("<body>") : html.index("</html>")])
    assert {element.tag for element in page.iter()} == {"body", "div", "a", "hr"}
    assert [(a.text, a.get("href")) for a in page.iter("a")] == [
        (d["title"], d["url"]) for d in (RELEASE, FERRY)
    ]


@pytest.mark.parametrize("query", ["&format=text", "&overflow=split"])
def test_mail_is_plain_where_a_page_is_unwanted_or_might_be_cut(mailed, query):
    mail = mailed(query)
    assert mail.get_content_type() == "text/plain"
    assert mail.get_content().splitlines() == [*RELEASE_TEXT, "", *FERRY_TEXT]


@pytest.mark.parametrize(("items", "has_summaries"), [(2, True), (30, False)])
def test_a_chat_digest_has_no_live_markup_and_drops_summaries_to_fit(
    newsdb, db, server, items, has_summaries
):
    for n in range(items):
        db.add(f"n{n}", [], data={"feed": "@all", "summary": "@here " + "word " * 40})
    address = server.answer("/hooks/token", 200).replace("http", "mmost").replace("/hooks", "")
    newsdb(f"receive reader --batch --notify {address}")
    text = json.loads(server.requests[-1].body)["text"]
    assert (text.count("@\u200ball"), "@\u200bhere" in text) == (items, has_summaries)
    assert "@here" not in text
