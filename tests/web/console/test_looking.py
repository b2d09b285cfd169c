"""The pages that answer questions."""

from datetime import timedelta
from typing import get_args

import pytest

from newsdb import Cause, Item, NewsDB, State, Verdict
from newsdb.web import create_app
from newsdb.web.console import wording
from tests.web.console.pages import crawl, visit
from tests.web.helpers import TOKEN, client_of


def test_each_empty_page_says_what_to_do_next(operator):
    steps = {
        "/": "Add a subscriber",
        "/subscribers": "Create the first",
        "/items": "write an item",
        "/feeds": "OPML",
    }
    for path, step in steps.items():
        assert step in visit(operator, path).text
    assert {page.status for page in crawl(visit(operator, "/"))} == {200}


def test_every_verdict_cause_and_state_has_plain_words():
    assert set(wording.OUTCOMES) == {*get_args(Verdict), *get_args(Cause), *get_args(State)}


def test_the_overview_says_whether_deliveries_are_late(operator, db, news, clock):
    db.subscribe("phone", ["town"], limit="1/h")
    news("one")
    assert "All is well" in visit(operator, "/").text
    clock.advance(minutes=12)
    assert "Deliveries are late. News has waited 12 minutes" in visit(operator, "/").text
    db.ack_many(db.receive())
    page = visit(operator, "/")
    assert "All is well" in page.text
    assert "Limit reached 1 100%" in page.text
    assert [each.text for each in page.part("main").all("title")] == ["1 added", "1 delivered"]


def test_failures_are_paged_and_requeued_singly_or_all_together(operator, db, news, monkeypatch):
    monkeypatch.setattr("newsdb.web.console.overview._FAILURES_PER_STEP", 4)
    db.subscribe_many({f"r{n:02}": {"topics": ["town"]} for n in range(11)})
    news("one")
    for delivery in db.receive():
        delivery.fail("the mailbox is full")
    page = visit(operator, "/")
    assert [each.part("failures").text.count("mailbox is full") for each in page.pages("failures")] == [8, 3]
    page = page.press("Try again")
    assert [each.subscriber for each in db.receive()] == ["r00"]
    assert "No delivery has failed" in page.press("Try all again").text
    assert len(db.receive()) == 10


def test_the_lists_are_paged_without_loss_and_can_be_searched(operator, db):
    names = [f"Name {n:02}" for n in range(60)]
    db.subscribe_many({name: {"topics": []} for name in names})
    db.add_many(Item(name, []) for name in names)

    def listed(page, id):
        return [row.text for each in page.pages(id) for row in each.part(id).all("th", scope="row")]

    subscribers, items = visit(operator, "/subscribers"), visit(operator, "/items")
    assert listed(subscribers, "list") == names
    assert listed(subscribers.press("Search", q="name 1"), "list") == names[10:20]
    assert listed(items, "list") == listed(items.press("Search", q="NAME"), "found") == names[::-1]
    assert "No item was found" in items.press("Search", q="nothing").text


def test_a_subscribers_page_has_what_was_sent_what_is_next_and_what_was_missed(operator, db, news, clock):
    db.subscribe("phone", ["town"], limit="1/d", max_age="1h", mute=["football"])
    news("best", score=9)
    news("second", score=8)
    db.ack_many(db.receive())
    clock.advance(hours=2)
    news("fresh")
    news("football")
    page = visit(operator, "/subscriber", name="phone")
    assert [page.titles(part) for part in ("sent", "next", "missed")] == [["best"], ["fresh"], ["second"]]
    assert "Limit reached" in page.part("next").text
    assert [each.attributes["datetime"] for each in page.part("next").all("time")][
        -1
    ] == "2030-01-02T00:00:00.000Z"
    assert "Gets the best 1 a day." in page.part("rule").text
    assert "Muted or filtered out" in page.press("Search", q="FOOT").part("found").text
    marks = {dot.text.split()[0]: dot.attributes["class"] for dot in page.root.all("circle") if dot.text}
    assert marks == {"best": "sent", "second": "missed", "fresh": "waiting", "football": "filtered"}


def test_the_chart_puts_items_at_their_priority_beside_the_bar(operator, db, clock):
    db.subscribe("phone", ["*"], limit="5/d", pace=True, source_weights={"friend": 60})
    db.add_many(Item(str(n), [], n, clock.now - timedelta(hours=n)) for n in range(73))
    db.ack_many(db.receive("phone"))
    db.add("liked", [], score=db.bars("phone").bar - 60, source="friend")
    page = visit(operator, "/subscriber", name="phone")
    [dot] = (each for each in page.root.all("circle") if each.text.startswith("liked"))
    bar = next(page.root.all("line", **{"class": "level bar"}))
    assert (dot.attributes["cx"], dot.attributes["cy"]) == ("100.0%", bar.attributes["y1"])


def test_an_items_page_says_who_got_it_and_what_kept_it_from_the_rest(operator, db, news):
    db.subscribe_many(
        {f"r{n}": {"topics": ["town"]} for n in range(9)} | {"picky": {"topics": ["*"], "min_score": 7}}
    )
    news("one")
    db.ack_many(db.receive())
    page = visit(operator, "/item", id="one")
    assert "9 of 10 subscribers got it" in page.text
    assert "Score too low 1 10%" in page.text
    assert [len(list(each.part("recipients").all("tr"))) for each in page.pages("recipients")] == [8, 1]
    assert "Its score 5 is below the minimum of 7." in page.press("Search", q="pick").part("found").text


def test_a_pruned_item_is_not_said_to_have_reached_nobody(operator, db, news, clock):
    db.subscribe("phone", ["town"])
    news("one")
    db.ack_many(db.receive())
    clock.advance(days=2)
    db.prune("1d")
    assert visit(operator, "/item", id="one").part("reach").text.endswith("cleared away with the item.")


def test_looking_spends_nothing_and_shows_no_address(operator, db, news, own_page):
    db.subscribe("phone", ["town"], limit="1/d")
    db.set_address("phone", "json://user:hunter2@127.0.0.1/secret-path")
    news("one")
    before = db.status()
    pages = list(crawl(visit(operator, "/"), own_page("phone")))
    assert any("stored address" in page.text for page in pages)
    assert [
        page for page in pages if "hunter2" in page.response.text or "secret-path" in page.response.text
    ] == []
    assert db.status() == before


def test_no_page_needs_the_lock_that_a_writer_holds(opened, db, news):
    db.subscribe("phone", ["town"], limit="1/d")
    news("one")
    token, impatient = db.link("phone").token, opened(NewsDB, timeout="0s")
    with client_of(create_app(impatient, token=TOKEN)) as client, db.transaction():
        news("uncommitted")
        db.update("phone", limit="2/d")
        pages = list(crawl(visit(client, "/", token=TOKEN), visit(client, "/reader", token=token)))
        pages.append(visit(client, "/subscriber/rule", name="phone").press("What if?"))
    assert {page.status for page in pages} == {200}


@pytest.mark.parametrize("time", [1000, 2**63 - 2000])
def test_the_channels_of_the_smaller_classes_can_be_looked_at_and_not_changed(opened, provider, engine, time):
    provider.add_subscription(1, 0, 1, ["a"])
    provider.news_received(100, time, 7, ["a"])
    provider.publish(time + 1000, 5000)
    engine.register_subscriber("1", "a", 1)
    engine.publish_item("100", "a", 3)
    for channel in "provider", "engine":
        db = opened(NewsDB, channel=channel)
        with client_of(create_app(db, token=TOKEN), TOKEN) as client:
            pages = list(crawl(visit(client, "/")))
            assert {page.response.url.path for page in pages} >= {"/subscriber", "/item"}
            assert all(page.status == 200 and "look at it but not change it" in page.text for page in pages)
            posts = {
                form.attributes["action"] for page in pages for form in page.root.all("form", method="post")
            }
            assert posts == {"/sign-out"}
            assert visit(client, "/subscriber", name="1").titles("sent") == ["100"]
            for path in "/subscriber/remove?name=1", "/item/retract?id=100", "/feeds/follow", "/items/new":
                assert client.post(path).status_code == 403


@pytest.mark.parametrize(
    ("address", "status"),
    [
        ("/nowhere", 404),
        ("/static/nothing.css", 404),
        ("/subscriber?name=nobody", 404),
        ("/item?id=nothing", 404),
        ("/subscriber", 400),
        ("/?period=forever", 400),
        ("/items?list=junk", 400),
        ("/items?q=a&found=0", 400),
        ("/subscribers?q=%00", 400),
        ("/feeds?show=all", 400),
    ],
)
def test_a_bad_address_gets_a_page_with_a_way_back(operator, address, status):
    page = visit(operator, address)
    assert (page.status, page.follow("Go to the overview").status) == (status, 200)


def test_signing_in_leads_to_the_page_that_was_asked_for(browser):
    page = visit(browser, "/items", q="fog")
    assert page.status == 401
    assert "not right" in page.press("Sign in", token="wrong").text
    assert page.press("Sign in", token=TOKEN).response.url.raw_path == b"/items?q=fog"
