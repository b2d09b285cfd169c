"""Text from strangers stays text on every page, and no form can be posted from another site."""

import sys
from datetime import UTC, datetime
from html import escape

import pytest
from fastapi import FastAPI

from examples.console import publisher
from newsdb.feeds import Feeds
from newsdb.web import console
from tests.web.console.pages import Page, crawl, values_of, visit
from tests.web.helpers import TOKEN, client_of

HOSTILE = "\"'></textarea></title><evil evil=1>&lt;{{7*7}}%s/../?#\u202e\n2030-99-99T00:00:00Z"
LINKS = [
    "javascript:alert(1)",
    " JaVaScRiPt:alert(1)",
    "data:text/html,x",
    "//evil.test",
    'https://a.test/"evil="1',
]
MOUNT = "/some/where"


@pytest.fixture
def site(app, db, clock):
    """A signed-in operator and reader, and every page that they can get to, under a host's path."""
    rule = {
        "mute": [HOSTILE + "m"],
        "topic_weights": {HOSTILE: 1},
        "exclude_sources": [HOSTILE + "s"],
        "via": HOSTILE,
    }
    db.subscribe(HOSTILE, [HOSTILE], limit="4/d", **rule)
    for n, link in enumerate(LINKS):
        data = {"title": HOSTILE, "summary": HOSTILE, "url": link, HOSTILE: HOSTILE}
        score = (-1) ** n * sys.float_info.max if n < 2 else n
        db.add(f"{HOSTILE}{n}", [HOSTILE], score=score, data=data, source=HOSTILE, story=HOSTILE)
    db.add("..", [HOSTILE], time=datetime.max.replace(tzinfo=UTC))
    db.add(".", [HOSTILE], time=datetime.min.replace(tzinfo=UTC))
    db.receive(HOSTILE)[0].fail(HOSTILE)
    with publisher.publishing(clock) as address:
        Feeds(db).follow(f"{address}/<evil>", title=HOSTILE, topics=[HOSTILE])
        Feeds(db).fetch()
    (host := FastAPI()).mount(MOUNT, app)
    with client_of(host) as client:
        home = visit(client, f"{MOUNT}/", token=TOKEN)
        own = visit(client, f"{MOUNT}/reader", token=db.link(HOSTILE).token)
        subscriber = visit(client, f"{MOUNT}/subscriber", name=HOSTILE, q=HOSTILE[:9])
        opml = f'<opml><body><outline xmlUrl="{escape(HOSTILE)}"/></body></opml>'
        yield [
            *crawl(home, own, subscriber),
            *(visit(client, MOUNT + path, q=HOSTILE) for path in ("/subscribers", "/items", "/feeds")),
            visit(client, f"{MOUNT}/item", id=f"{HOSTILE}0", q=HOSTILE),
            subscriber.follow("Edit the rule").press("What if?", limit="1/d"),
            subscriber.press("Show the link to their own page"),
            visit(client, f"{MOUNT}/items/new").press(
                "Preview", title=HOSTILE, summary=HOSTILE, topics=HOSTILE
            ),
            visit(client, f"{MOUNT}/feeds/follow").press(
                "Follow them all", files={"file": (HOSTILE, opml.encode())}
            ),
            own.press("Less like this"),
        ]


def assert_is_only_text(page):
    for element in page.root.all():
        assert "evil" not in (element.tag, *element.attributes)
        assert not any(name == "style" or name.startswith("on") for name in element.attributes)
        for name in element.attributes.keys() & {"href", "src", "action"}:
            allowed = (f"{MOUNT}/", "#", "https://a.test/") if element.tag == "a" else f"{MOUNT}/"
            assert element.attributes[name].startswith(allowed)


def test_hostile_text_stays_text_on_every_page(site):
    assert {page.status for page in site} == {200}
    pages = {MOUNT + route.path for route in routes("GET")} - {f"{MOUNT}/sign-in", f"{MOUNT}/static/{{name}}"}
    assert {page.response.url.path for page in site} >= pages
    client = site[0].client
    refused = [
        visit(client, f"{MOUNT}/item", id=HOSTILE),
        visit(client, f"{MOUNT}/subscribers/new").press("Create", name=HOSTILE, limit=HOSTILE, mute=HOSTILE),
        visit(client, f"{MOUNT}/feeds/follow").press("Follow", address=HOSTILE),
    ]
    client.cookies.clear()
    refused.append(visit(client, f"{MOUNT}/items", q=HOSTILE))
    assert [page.status for page in refused] == [404, 400, 400, 401]
    for page in *site, *refused:
        assert_is_only_text(page)
    shown = {page.response.url.path.removeprefix(MOUNT) for page in site if "<evil evil=1>" in page.text}
    assert shown >= {"/", "/subscribers", "/subscriber", "/items", "/item", "/feeds", "/reader"}


def routes(method):
    subjects = (
        getattr(console, name)
        for name in ("entrance", "overview", "subscribers", "rules", "items", "feeds", "reader")
    )
    return [route for subject in subjects for route in subject.router.routes if method in route.methods]


@pytest.mark.parametrize(
    "headers", [{"Origin": "http://evil.test"}, {"Origin": "null", "Sec-Fetch-Site": "cross-site"}]
)
def test_no_form_can_be_posted_from_another_origin(site, db, headers):
    forms = {
        form.attributes["action"]: form for page in site for form in page.root.all("form", method="post")
    }
    assert {action.partition("?")[0] for action in forms} >= {MOUNT + route.path for route in routes("POST")}
    client, before = site[0].client, (db.status(), db.items(), Feeds(db).list(), db.link(HOSTILE))
    for action, form in forms.items():
        values = values_of(form) | {"save": "", "send": "", "min_score": "1", "word": "x", "score": "1"}
        assert Page(client, client.post(action, data=values, headers=headers)).status == 403
    assert (db.status(), db.items(), Feeds(db).list(), db.link(HOSTILE)) == before
