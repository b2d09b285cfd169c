"""An entry is sent once, although its link or its counts change at every fetch."""

from datetime import timedelta
from email.utils import format_datetime
from xml.sax.saxutils import escape

import pytest

from tests.feeds.server import entry, rss

MINUTE, DAY = timedelta(minutes=1), timedelta(days=1)
CLICK_ID = "https://search.example/click?tid={}&url=ferry"
IN_PATH = "https://search.example/read/{}"


def result(link, time, *, title="Ferry resumes", text="Boats sail again.", guid=""):
    """`{link}` in the text or guid stands for the link."""
    parts = {"title": title, "link": link, "description": text, "guid": guid}
    parts["pubDate"] = format_datetime(time) if time else ""
    elements = (
        f"<{name}>{escape(value.format(link=link))}</{name}>" for name, value in parts.items() if value
    )
    return f"<item>{''.join(elements)}</item>"


@pytest.fixture
def kinds_sent(db, feeds, server):
    """Fetch each document in turn, and give the kinds of delivery that a reader with notices gets."""
    db.subscribe("desk", ["*"], notices=True)

    def kinds_sent(*documents, backlog=True):
        kinds = []
        for document in documents:
            feeds.follow(server.serve("/a", rss(document)), revise=True, backlog=backlog)
            assert feeds.fetch()[0].outcome == "changed"
            db.ack_many(deliveries := db.receive("desk"))
            kinds += [delivery.kind for delivery in deliveries]
        return kinds

    return kinds_sent


@pytest.mark.parametrize(
    ("link", "age", "parts"),
    [
        (CLICK_ID, 7 * MINUTE, {}),
        (CLICK_ID, 0 * MINUTE, {}),
        (CLICK_ID, None, {}),
        (CLICK_ID, 7 * MINUTE, {"guid": "{link}"}),
        (CLICK_ID, 7 * MINUTE, {"guid": "hash-of-{link}"}),
        (CLICK_ID, None, {"guid": "steady"}),
        (CLICK_ID, 7 * MINUTE, {"text": '<a href="{link}">Read on</a>'}),
        ("https://search.example/ferry;jsessionid={}", None, {"text": ""}),
        (IN_PATH, 7 * MINUTE, {}),
    ],
)
def test_an_entry_whose_link_changes_is_sent_once(kinds_sent, db, feeds, clock, link, age, parts):
    time = None if age is None else clock.now - age
    assert kinds_sent(*(result(link.format(n), time, **parts) for n in range(4))) == ["item"]
    assert (len(db.items()), feeds.list()[0].entries_per_day) == (1, 1)


@pytest.mark.parametrize("age", [2 * DAY, None])
def test_a_withheld_entry_whose_link_changes_stays_withheld_until_it_is_released(
    kinds_sent, feeds, clock, age
):
    documents = [result(CLICK_ID.format(n), age and clock.now - age) for n in range(6)]
    assert kinds_sent(*documents[:3], backlog=False) == []
    assert feeds.list()[0].entries_per_day == (0.5 if age else 0)
    assert kinds_sent(*documents[3:]) == ["item"]


def test_a_changing_link_adds_no_ids_to_remember(kinds_sent, clock, sql):
    documents = [result(CLICK_ID.format(n), clock.now - MINUTE) for n in range(4)]
    kinds_sent(*documents[:2])
    before = sql("SELECT count(*) FROM newsdb_used_ids")
    kinds_sent(*documents[2:])
    assert sql("SELECT count(*) FROM newsdb_used_ids") == before


def test_entries_that_differ_in_more_than_such_a_link_are_all_sent(kinds_sent, clock):
    time = clock.now - 7 * MINUTE
    documents = [
        result(CLICK_ID.format(1), time),
        result(CLICK_ID.format(2), time + MINUTE),
        result(CLICK_ID.format(3), time, text="The other boat sails."),
        result(CLICK_ID.format(4), time, title="Bus resumes"),
        *(result(IN_PATH.format(n), time, title="With ids", guid=f"id-{n}") for n in (5, 6)),
        *(result(IN_PATH.format(n), clock.now, title="Dated by the day") for n in (7, 8)),
        *(result(IN_PATH.format(n), None, title="Undated") for n in (9, 10)),
    ]
    assert kinds_sent(*documents) == ["item"] * len(documents)


@pytest.mark.parametrize("is_dated", [True, False])
def test_twins_in_one_document_are_both_sent(kinds_sent, clock, is_dated):
    one, other = (result(CLICK_ID.format(n), clock.now - MINUTE if is_dated else None) for n in range(2))
    assert kinds_sent(one, other + one, other) == ["item", "item"]


def test_an_undated_notice_that_comes_again_after_a_gap_is_sent_again(kinds_sent):
    titles = "Bridge shut", "Bridge open", "Bridge shut"
    documents = (result(CLICK_ID.format(n), None, title=title) for n, title in enumerate(titles))
    assert kinds_sent(*documents) == ["item"] * 3


def test_a_new_query_in_a_link_is_stored_quietly_and_a_new_page_is_a_correction(kinds_sent, db):
    signed = (entry("a", link=f"https://pebble.example/a?signature={n}") for n in range(2))
    assert kinds_sent(*signed) == ["item"]
    assert db.items()[0].data["url"].endswith("signature=1")
    assert kinds_sent(entry("a", link="https://pebble.example/b")) == ["correction"]


def with_text(text):
    return entry("a", more=f"<description>{escape(text)}</description>")


@pytest.mark.parametrize(
    "form",
    [
        'submitted by <a href="https://l.example/u/a">a</a><br>{0} points | <a href="/1">{0} comments</a>',
        "<p>A post</p><p><b>{0}</b> votes \u00b7 {0} replies</p>",
        "A post<br>Likes: {0}",
        "A post\n({0} upvotes)",
    ],
)
def test_a_vote_is_no_correction(kinds_sent, form):
    assert kinds_sent(*(with_text(form.format(n)) for n in (1, 13, "1,300"))) == ["item"]


def test_votes_below_zero_are_no_correction(kinds_sent):
    assert kinds_sent(*(with_text(f"By a<br>{n} points | 3 comments") for n in (1, -2))) == ["item"]


@pytest.mark.parametrize("form", ["The index fell {} points", "She won by <b>{} votes</b> in the end"])
def test_a_figure_in_the_news_is_a_correction(kinds_sent, form):
    assert kinds_sent(with_text(form.format(300)), with_text(form.format(400))) == ["item", "correction"]
