"""Links, direction marks, corrections, and what ntfy is told besides."""

import json

import pytest

from newsdb import Item
from newsdb.sending import link_of
from tests.sending.services import (
    DISCORD,
    GOOGLE_CHAT,
    MATTERMOST,
    NTFY,
    ROCKET_CHAT,
    SLACK,
    TELEGRAM,
    WEBHOOK,
)


@pytest.mark.parametrize(
    ("data", "link"),
    [
        ({"url": " https://a.example/Town budget.pdf\n"}, "https://a.example/Town%20budget.pdf"),
        ({"url": "https://a.example/a\u00a0b\x1b\u200f"}, "https://a.example/a%C2%A0b%1B"),
        ({"url": "https://a.example/a%20b?c=d+e#f"}, "https://a.example/a%20b?c=d+e#f"),
        ({"URL": "https://a.example/"}, "https://a.example/"),
        ({"url": "javascript:void(0)", "Link": "https://a.example/"}, "https://a.example/"),
        ({"URL": "https://a.example/", "url": "https://b.example/"}, "https://b.example/"),
        ({"url": "https:// is how a link begins"}, ""),
        (["https://a.example/"], ""),
    ],
)
def test_the_link_of_an_item(data, link):
    assert link_of(Item("a", [], data=data)) == link


@pytest.mark.parametrize(
    "url",
    [DISCORD, f"{DISCORD}?format=markdown", GOOGLE_CHAT, MATTERMOST, ROCKET_CHAT, SLACK, TELEGRAM],
    ids=lambda url: url[:5] + url[-3:],
)
def test_links_with_an_at_sign_reach_a_chat_whole_and_mention_nobody(db, send, transport, url):
    in_text, link = "https://social.example/@ann_/~1", "https://social.example/@all-news/@1234/a_b-c"
    db.add_many(Item(id, [], data={"title": f"Hello @bob, see {in_text}.", "url": link}) for id in "ab")
    send(url)
    sent = json.dumps(transport.sent, ensure_ascii=False)
    assert (sent.count(in_text), sent.count(link)) == (3, 2)
    assert "@bob" not in sent
    assert "allow_mentions" not in sent


def test_telegrams_markdown_gets_a_links_underscore_escaped(db, send, transport):
    db.add("a", [], data={"url": "https://a.example/b_c"})
    send(f"{TELEGRAM}?format=markdown")
    assert transport.sent[0]["text"].endswith("https://a.example/b\\_c")


def test_the_mention_that_the_url_asks_for_is_kept(db, send, transport):
    db.add("a", [], data={"url": "https://social.example/@1234"})
    send(f"{DISCORD}?format=markdown&ping=@77")
    assert transport.sent[0]["allow_mentions"]["users"] == ["77"]


@pytest.mark.parametrize("mark", "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
def test_marks_that_reorder_text_are_dropped(db, send, transport, mark):
    data = {"title": f"{mark}שלום\u200f\u2028!", "feed": f"Feed{mark}", "summary": f"{mark}Text"}
    db.add_many([Item("a", [], data=data), Item("b", [], data={"title": mark})])
    send(WEBHOOK)
    assert transport.sent[0]["message"] == "שלום\u200f !\nFeed\nText\n\nb"


LONG = "The tide was high. " + "".join(f"Road {n} is open. " for n in range(200))


@pytest.mark.parametrize(
    ("change", "news"),
    [
        ({"summary": f"{LONG}<p>Update: the bridge is shut.</p>"}, "Update: the bridge is shut.\n"),
        ({"summary": LONG.replace("150 is open", "150 is shut")}, "Road 150 is shut.\n"),
        ({"content_text": "Two boats are lost."}, "Two boats are lost.\n"),
        ({"summary": "The tide was high."}, "The tide was high.\n"),
        ({"title": "Great flood"}, ""),
    ],
)
def test_a_correction_shows_what_is_new(db, send, transport, change, news):
    data = {"title": "Flood", "summary": LONG, "url": "https://a.example/"}
    db.add("a", [], data=data)
    send(WEBHOOK)
    db.revise("a", data=data | change)
    send(WEBHOOK)
    sent = transport.sent[1]
    assert (sent["title"], sent["message"]) == (f"Correction: {(data | change)['title']}", news + data["url"])


@pytest.mark.parametrize(
    ("link", "click"),
    [
        ("https://a.example/a b/@c;d?e=f+g%2Fh,i", "https://a.example/a%20b/@c;d?e=f+g%2Fh,i"),
        ("https://münchen.example/fähre", "https://xn--mnchen-3ya.example/f%C3%A4hre"),
        ("https://[ä/", None),
        ("", None),
    ],
)
def test_on_ntfy_a_tap_opens_the_link(db, send, transport, link, click):
    db.add("a", [], data={"url": link})
    assert send(NTFY) == []
    assert transport.headers[0].get("X-Click") == click


def test_the_urls_own_click_stays_and_a_digest_has_none(db, send, transport):
    for ids, url in ("a", f"{NTFY}?click=https://mine.example/"), ("bc", NTFY):
        db.add_many(Item(id, [], data={"url": "https://a.example/"}) for id in ids)
        send(url)
    assert [headers.get("X-Click") for headers in transport.headers] == ["https://mine.example/", None]


@pytest.mark.parametrize(
    ("query", "priorities"),
    [("", ["high", None]), ("?priority=low", ["high", "low"]), ("?priority=max", ["max", "max"])],
)
def test_on_ntfy_an_urgent_item_has_a_high_priority(db, send, transport, query, priorities):
    db.subscribe("reader", ["*"], limit="5/h", urgent_score=7)
    for score in 7, 6:
        db.add(str(score), [], score=score)
        send(NTFY + query)
    assert [headers.get("X-Priority") for headers in transport.headers] == priorities
