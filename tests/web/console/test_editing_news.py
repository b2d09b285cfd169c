"""Drafts, corrections and retractions, and following feeds."""

from datetime import UTC, datetime, timedelta

import pytest

from examples.console import publisher
from newsdb import Item
from newsdb.feeds import Feeds
from tests.web.console.pages import Page, values_of, visit


def test_a_draft_is_previewed_and_then_sent_once(db, operator, clock):
    db.subscribe_many(
        {"a": {"topics": ["town"]}, "b": {"topics": ["town"], "limit": "1/d"}, "c": {"topics": ["x"]}}
    )
    typed = {
        "title": "Fog",
        "topics": "town\r\nweather",
        "score": "7.5",
        "url": "https://example.org/",
        "id": "fog",
    }
    page = visit(operator, "/items/new").press("Preview", **typed)
    assert "2 of 3 subscribers would get it now" in page.text
    assert db.items() == []
    assert "has been added" in page.press("Send").text
    data = {"title": "Fog", "url": "https://example.org/"}
    assert db.items() == [Item("fog", ("town", "weather"), 7.5, clock.now, data)]
    for button in "Send", "Preview":
        assert "added already" in page.press(button).part("error").text


def test_a_draft_is_held_until_a_time_in_the_viewers_zone(db, operator):
    db.subscribe("a", ["*"])
    page = visit(operator, "/items/new").press(
        "Preview", title="Later", time="2030-07-01T09:00", zone="Europe/Paris"
    )
    assert "1 of 1 subscriber could get it when its time comes" in page.text
    assert "It is held until" in page.press("Send").text
    assert db.items()[0].time == datetime(2030, 7, 1, 7, tzinfo=UTC)


@pytest.mark.parametrize(
    "bad", [{"title": ""}, {"score": "nan"}, {"url": "javascript:alert(1)"}, {"time": "soon"}, {"id": ""}]
)
def test_a_refused_draft_keeps_what_was_typed(db, operator, bad):
    typed = {"title": "Fog", "summary": "\r\nTwo\r\nlines"} | bad
    page = visit(operator, "/items/new").press("Preview", **typed)
    assert page.status == 400
    assert page.part(f"field-{next(iter(bad))}").attributes["aria-invalid"] == "true"
    assert values_of(page.form_with("Preview")[0]).items() >= typed.items()


def test_a_correction_changes_only_what_was_touched(db, operator, clock):
    data = {"title": "Fgo", "summary": "a\r\nb ", "link": "ftp://old", "extra": [1, None], "empty": None}
    time = clock.now - timedelta(milliseconds=1234)
    db.subscribe("a", ["*"], notices=True)
    db.add("fog", ["a\nb"], score=0.1 + 0.2, time=time, data=data, source="s\n", story=" x")
    db.ack_many(db.receive())
    form = visit(operator, "/item", id="fog").follow("Correct")
    assert "Nothing was changed" in form.press("Save the correction").text
    form.press("Save the correction", title="Fog", notify=None)
    assert db.item("fog") == Item("fog", ("a\nb",), 0.1 + 0.2, time, data | {"title": "Fog"}, (), "s\n", " x")
    assert db.receive() == []
    form.press("Save the correction", url="https://example.org/")
    [notice] = db.receive()
    assert notice.item.data == data | {"title": "Fog", "link": "https://example.org/"}


@pytest.mark.parametrize("data", [[1], "text", 0, {"title": {"en": "Fog"}}])
def test_data_of_another_shape_is_never_overwritten(db, operator, data):
    db.add("odd", [], data=data)
    operator.post("/item/correct?id=odd", data={"title": "New", "score": "3"})
    assert (db.item("odd").data, db.item("odd").score) == (data, 3)


def test_an_item_is_retracted_and_an_unknown_id_is_not_used_up(db, operator, news):
    news("fog")
    assert "has been retracted" in visit(operator, "/item", id="fog").press("Retract for good").text
    assert db.item("fog") is None
    assert visit(operator, "/item/correct", id="fog").status == 404
    assert operator.post("/item/retract?id=later").status_code == 404
    assert db.add("later", [])


def feeds_in(page):
    return [each.text for each in page.root.all("bdi", **{"class": "headline"})]


def test_feeds_are_sorted_into_failing_noisy_and_silent(db, operator, clock):
    with publisher.publishing(clock) as site:
        for path, (title, _, _) in publisher.FEEDS.items():
            Feeds(db).follow(site + path, title=title)
        assert visit(operator, "/feeds").text.count("Not fetched yet") == 4
        Feeds(db).fetch()
    page = visit(operator, "/feeds")
    shown = [feeds_in(page.follow(health)) for health in ("Failing", "Noisy", "Silent")]
    assert shown == [["Lifeboat station"], ["Ship arrivals"], ["Allotment society"]]
    assert feeds_in(page.press("Search", q="NOTICES")) == ["Harbour notices"]
    assert "404" in visit(operator, "/").part("feeds").text


def test_an_address_is_followed_without_showing_its_password_and_unfollowed(db, operator):
    form = visit(operator, "/feeds/follow")
    refused = form.press("Follow", address="ftp://example.org", topics="tech")
    assert (refused.status, refused.part("field-topics").text) == (400, "tech")
    page = refused.press("Follow", address="https://me:hunter2@example.org/feed.xml")
    assert [feed.topics for feed in Feeds(db).list()] == [["tech"]]
    assert "hunter2" not in page.response.text
    page.press("Unfollow")
    assert Feeds(db).list() == []


def test_a_bad_address_in_an_opml_file_costs_only_itself(db, operator):
    outlines = "".join(
        f'<outline text="Feed {n:02}" xmlUrl="https://example.org/{n:02}"/>' for n in range(30)
    )
    opml = f'<opml><body><outline text="tech">{outlines}<outline xmlUrl="file:///x"/></outline></body></opml>'
    page = visit(operator, "/feeds/follow").press(
        "Follow them all", files={"file": ("a.opml", opml.encode("utf-16"))}
    )
    assert "30 new feeds are followed" in page.text
    assert "Feed 31:" in page.text
    assert {tuple(feed.topics) for feed in Feeds(db).list()} == {("tech",)}
    assert [len(feeds_in(each)) for each in page.follow("See the feeds").pages("list")] == [25, 5]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "Choose an OPML file"),
        (b"a,b", "The file is not OPML"),
        (b"<opml><body/></opml>", "lists no feeds"),
    ],
)
def test_a_file_that_is_no_list_of_feeds_is_refused(operator, content, message):
    page = Page(operator, operator.post("/feeds/import", files={"file": ("a.opml", content)}))
    assert page.status == 400
    assert message in page.text
