"""Each page's jobs, done in a real browser under a host's path. `make test-browser` runs these."""

import shutil
from datetime import UTC, datetime, timedelta

import pytest
from fastapi import FastAPI

from newsdb import Item
from newsdb.feeds import Feeds
from tests.support import sqlite_only
from tests.web.console.test_rule_form import EVERY_OPTION
from tests.web.helpers import TOKEN, serving

pytestmark = [pytest.mark.browser, sqlite_only]

LONG = "Unbroken" * 40


@pytest.fixture(scope="module")
def chromium():
    from playwright.sync_api import sync_playwright  # The other tests must not need it.

    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    assert path, "these tests need Chromium on the PATH"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-gpu", "--disable-quic"])
        yield browser
        browser.close()


class Tab:
    def __init__(self, page, home):
        self.page, self.home = page, home

    def open(self, path):
        self.page.goto(self.home + path)

    def fill(self, values):
        for label, value in values.items():
            self.page.get_by_label(label, exact=True).fill(value)

    def press(self, name, role="button"):
        with self.page.expect_navigation():
            self.page.get_by_role(role, name=name, exact=role == "button").first.click()

    def unfold(self, text):
        self.page.locator("summary", has_text=text).first.click()

    def enter(self):
        with self.page.expect_navigation():
            self.page.keyboard.press("Enter")

    def text(self, selector="main"):
        return " ".join(self.page.inner_text(selector).split())


@pytest.fixture
def tab(app, chromium):
    """Signed in, in Tokyo. A script's error, a breach of the policy or a missing file fails the test."""
    (host := FastAPI()).mount("/news", app)
    faults = []
    with serving(host) as client, chromium.new_context(timezone_id="Asia/Tokyo", locale="en-GB") as context:
        tab = Tab(context.new_page(), f"{client.base_url}/news")
        tab.page.on("pageerror", lambda error: faults.append(error))
        tab.page.on("dialog", lambda dialog: (faults.append(dialog), dialog.dismiss()))
        tab.page.on("console", lambda said: "status of 40" in said.text or faults.append(said.text))
        tab.page.on("response", lambda answer: answer.status == 404 and faults.append(answer.url))
        tab.open(f"/?token={TOKEN}")
        yield tab
    assert faults == []


def rule_of(db):
    return db.status("phone")[0].rule


def test_signing_out_and_in_by_keyboard(tab):
    tab.press("Sign out")
    tab.open("/items")
    # A browser honours `autofocus` only when it first draws the page.
    tab.page.wait_for_selector("#token:focus")
    tab.page.keyboard.type(TOKEN)
    tab.enter()
    assert tab.page.url == f"{tab.home}/items"
    for _ in range(4):  # The link past the header, the name, and two sections.
        tab.page.keyboard.press("Tab")
    tab.enter()
    assert tab.text("h1") == "Subscribers"


def test_the_overview_shows_a_failure_and_requeues_it(tab, db, news):
    db.subscribe("phone", ["town"])
    news("Fog")
    db.receive()[0].fail("the mailbox is full")
    tab.open("/")
    assert "the mailbox is full" in tab.text("#failures")
    tab.press("7 days", "link")
    assert tab.page.locator(".chart rect.failed").bounding_box()["height"] > 50
    tab.press("Try again for phone")
    assert [each.item.id for each in db.receive()] == ["Fog"]


def test_a_subscriber_is_created_tried_saved_and_paused(tab, db, clock):
    db.add_many(Item(f"s{n}", ["town"], n, clock.now - timedelta(hours=7 - n)) for n in range(1, 7))
    tab.press("New subscriber", "link")
    tab.fill({"Name": "phone", "Limit": "two"})
    tab.press("Create")
    assert "“Limit” must be" in tab.text("[role=alert]")
    tab.fill({"Limit": "2 a day"})
    tab.press("Create")
    assert "Gets the best 2 a day." in tab.text("#rule")
    tab.press("What if it were different", "link")
    tab.fill({"Lowest score": "5"})
    tab.enter()
    assert "Would also get 2 s6" in tab.text("#what-if")
    assert rule_of(db)["min_score"] is None
    tab.press("Save")
    tab.press("Pause")
    assert (rule_of(db)["min_score"], rule_of(db)["paused"]) == (5, True)


def test_a_browser_gives_back_every_untouched_option_as_it_was(tab, db):
    db.subscribe("phone", **EVERY_OPTION)
    before = rule_of(db)
    tab.open("/subscriber/rule?name=phone")
    tab.page.get_by_label("Muted words").press("Control+End")
    tab.page.keyboard.type("\nnew")
    tab.press("Save")
    assert rule_of(db) == before | {"mute": sorted([*before["mute"], "new"])}


def test_a_subscribers_page_says_why_with_times_in_the_viewers_zone(tab, db, news):
    db.subscribe("phone", ["town"], limit="1/h")
    news("Fog", score=9)
    news("Rain")
    db.ack_many(db.receive())
    tab.press("Subscribers", "link")
    tab.fill({"Part of a name": "PHO"})
    tab.enter()
    tab.press("phone", "link")
    assert "09:00" in tab.text("#sent")
    tab.unfold("Why?")
    assert "is used up until 1 Jan 2030, 10:00" in tab.text("#next").replace("1 Jan, ", "1 Jan 2030, ")
    tab.page.wait_for_selector(".axis:has-text('31 Dec')")  # The labels are made when the page is drawn.
    assert "31 Dec" in tab.text(".axis")
    with tab.page.expect_navigation():
        tab.page.locator(".chart circle.sent").click()
    assert tab.text("h1") == "Fog"


def test_a_draft_is_previewed_sent_corrected_and_retracted(tab, db):
    db.subscribe("phone", ["town"])
    tab.press("Write an item", "link")
    tab.fill({"Topics": "town", "Hold until": "2030-01-02T09:00", "Title": "Fgo"})
    tab.enter()
    assert "1 of 1 subscriber could get it" in tab.text("#reach")
    assert db.items() == []
    tab.press("Send")
    tab.press("Correct", "link")
    tab.fill({"Title": "Fog"})
    tab.press("Save the correction")
    assert [(each.title, each.time) for each in db.items()] == [("Fog", datetime(2030, 1, 2, tzinfo=UTC))]
    tab.unfold("Retract")
    tab.press("Retract for good")
    assert db.items() == []


def test_feeds_are_followed_by_address_and_by_file_and_unfollowed(tab, db):
    tab.press("Follow feeds", "link")
    tab.fill({"Address": "https://example.org/one"})
    tab.enter()
    tab.press("Follow feeds", "link")
    opml = b'<opml><body><outline text="Two" xmlUrl="https://example.org/two"/></body></opml>'
    tab.page.get_by_label("OPML file").set_input_files(
        {"name": "a.opml", "mimeType": "text/xml", "buffer": opml}
    )
    tab.press("Follow them all")
    tab.press("See the feeds", "link")
    tab.unfold("Unfollow")
    tab.press("Unfollow")
    assert [feed.title for feed in Feeds(db).list()] == ["Two"]


def test_a_reader_weighs_mutes_pauses_and_undoes(tab, db, news):
    db.subscribe("phone", ["town"], limit="5/d")
    news("Fog", source="gazette")
    db.ack_many(db.receive())
    before = rule_of(db)
    tab.open("/subscriber?name=phone")
    tab.press("Show the link to their own page")
    link = tab.page.get_by_label("The link").input_value()
    tab.page.context.clear_cookies()
    tab.page.goto(link)
    assert (
        tab.page.get_by_label("The address of your feed")
        .input_value()
        .startswith(f"{tab.home}/reader/feed.atom?")
    )
    for button, undo in ("Less like this", "Undo"), ("Mute this source", "Undo"), ("Pause my news", "Resume"):
        tab.press(button)
        assert rule_of(db) != before
        tab.press(undo)
        assert rule_of(db) == before
    tab.fill({"Mute a word or phrase": "rain"})
    tab.enter()
    assert rule_of(db)["mute"] == ["rain"]


def test_every_page_fits_a_phone_in_light_and_dark_whatever_its_text(tab, db):
    text = f"<img src=x onerror=alert(1)>{LONG}"
    db.subscribe(LONG, [text], limit="5/d", mute=[text + "m"])
    db.add(LONG, [text], score=0.1 + 0.2, data={"title": text, "url": f"https://a.test/{LONG}"}, source=text)
    db.receive()[0].fail(text)
    Feeds(db).follow(f"https://example.org/{LONG}", title=text, topics=[text])
    tab.page.set_viewport_size({"width": 340, "height": 700})
    paths = [
        "/",
        "/subscribers",
        "/subscribers/new",
        "/items",
        "/items/new",
        "/feeds",
        "/feeds/follow",
        "/sign-in",
    ]
    paths += [
        f"{path}={LONG}"
        for path in ("/subscriber?name", "/subscriber/rule?name", "/item?id", "/item/correct?id")
    ]
    for path in *paths, f"/reader?token={db.link(LONG).token}":
        tab.open(path)
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= 340, path
    backgrounds = set()
    for scheme in "light", "dark":
        tab.page.emulate_media(color_scheme=scheme)
        backgrounds.add(tab.page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(backgrounds) == 2
