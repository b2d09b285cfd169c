"""A reader's own page."""

from datetime import timedelta

from newsdb import Item
from tests.web.console.pages import crawl, visit


def rule_of(db):
    return db.status("phone")[0].rule


def test_it_lists_the_readers_news_with_links_and_a_feed(db, news, own_page):
    db.subscribe("phone", ["town"], limit="1/d")
    news(
        "sent", score=9, data={"title": "sent", "url": "https://example.org/a", "summary": "<p>In short</p>"}
    )
    news("later")
    db.ack_many(db.receive())
    page = own_page("phone")
    assert (page.titles("news"), page.titles("next")) == (["sent"], ["later"])
    assert next(page.part("news").all("a")).attributes["href"] == "https://example.org/a"
    assert "In short" in page.text
    [feed] = page.root.all("link", rel="alternate")
    assert "In short" in page.client.get(feed.attributes["href"]).text


def test_the_news_is_paged_and_searched_however_far_back(db, own_page, monkeypatch):
    monkeypatch.setattr("newsdb.web.console.reader._SEARCHED", 30)
    db.subscribe("phone", ["*"])
    titles = [f"{'Café' if n % 20 == 0 else 'Other'} {n}" for n in range(70)]
    db.add_many(Item(title, []) for title in titles)
    db.ack_many(db.receive())

    def listed(page):
        return [title for each in page.pages("news") for title in each.titles("news")]

    page = own_page("phone")
    assert listed(page) == titles[::-1]
    assert listed(page.press("Search", q="cafe")) == titles[::20][::-1]
    assert listed(page.press("Search", q="other")) == [title for title in titles[::-1] if "Other" in title]


def test_more_and_less_move_the_source_and_topics_and_can_be_undone(db, news, own_page):
    db.subscribe("phone", ["town"], limit="5/d", topic_weights={"town": 0.1, "other": 2})
    news("one", source="gazette")
    before, page = rule_of(db), own_page("phone")
    for button, step in ("Less like this", -1), ("More like this", 1):
        done = page.press(button)
        weights = {"source_weights": {"gazette": step}, "topic_weights": {"town": 0.1 + step, "other": 2}}
        assert rule_of(db) == before | weights
        assert "from “gazette”, and about “town”" in done.text
        done.press("Undo")
        assert rule_of(db) == before


def test_a_word_and_a_source_are_muted_and_any_choice_can_be_undone_later(db, news, own_page):
    db.subscribe("phone", ["town"], limit="5/d", word_weights={"fog": 2})
    news("one", source="gazette")
    assert (
        "“Football” are muted"
        in own_page("phone").press("Mute this source").press("Mute", word="Football").text
    )
    assert (rule_of(db)["mute"], rule_of(db)["exclude_sources"]) == (["Football"], ["gazette"])
    own_page("phone").press("Undo").press("Undo").press("Undo")
    assert [rule_of(db)[name] for name in ("mute", "exclude_sources", "word_weights")] == [None] * 3


def test_a_reader_who_gets_everything_can_mute_and_pause_but_has_nothing_to_weigh(db, news, own_page):
    db.subscribe("phone", ["town"])
    news("one", source="gazette")
    page = own_page("phone")
    assert "like this" not in page.text
    page = page.press("Pause my news")
    assert rule_of(db)["paused"]
    page.press("Resume")
    assert not rule_of(db)["paused"]


def test_it_shows_nothing_embargoed_and_nothing_of_another_subscriber(db, news, own_page, clock):
    db.subscribe("secret-other", ["*"])
    db.subscribe("phone", ["town"], limit="5/d", unless_sent_to="secret-other")
    db.subscribe("desk", ["town"])
    news("secret-embargoed", source="secret-source", time=clock.now + timedelta(hours=1))
    news("secret-withdrawn", time=clock.now + timedelta(hours=1))
    news("secret-elsewhere", topic="secret-topic")
    db.retract("secret-withdrawn")
    db.ack_many(db.receive("secret-other"))
    for name in "phone", "desk":
        page = own_page(name)
        pages = [*crawl(page), page.client.get("/reader", params={"subscriber": name, "q": "e"})]
        assert all("secret" not in getattr(each, "response", each).text for each in pages)
        for id in "secret-embargoed", "secret-elsewhere":
            query = {"subscriber": name, "done": "more", "what": id}
            assert "You will get" not in visit(page.client, "/reader", **query).text
            query = {"subscriber": name, "way": "more", "item": id}
            origin = {"Origin": "http://news.test"}
            assert page.client.post("/reader/weigh", params=query, headers=origin).status_code == 404


def test_a_made_up_address_puts_no_words_on_the_page(db, own_page):
    db.subscribe("phone", ["town"])
    client = own_page("phone").client
    for done in "word", "source", "less":
        assert "call us" not in visit(client, "/reader", subscriber="phone", done=done, what="call us").text


def test_the_operator_shows_a_readers_link_and_replaces_it(db, operator, browser):
    db.subscribe("phone", ["town"])
    page = visit(operator, "/subscriber", name="phone").press("Show the link to their own page")
    first, second = (
        next(each.root.all("input")).attributes["value"] for each in (page, page.press("Replace it"))
    )
    assert (visit(browser, first).status, visit(browser, second).status) == (401, 200)
