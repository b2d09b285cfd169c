"""Who gets through the gate. The routes are taken from the application, so a new one is tried too."""

import re
import threading

import pytest
from fastapi import FastAPI, HTTPException, routing
from fastapi.responses import RedirectResponse

from newsdb import InvalidInputError, NewsDB
from newsdb.web import create_app
from tests.web.helpers import TOKEN, bearer, client_of, ok, refusal

FOR_ANYONE = {"GET /healthz", "GET /sign-in", "POST /sign-in"}
FEED = "/reader/feed.atom"


def requests_for(app):
    """A method and a path for each route, with "bob" for whatever the path names."""
    routes = getattr(routing, "iter_route_contexts", iter)(app.routes)  # Early releases keep a flat list.
    found = {(method, re.sub("{.*?}", "bob", route.path)) for route in routes for method in route.methods}
    assert {("POST", "/api/ack"), ("DELETE", "/api/items/bob"), ("GET", FEED), ("POST", "/sign-out")} <= found
    return sorted(
        each for each in found if " ".join(each) not in FOR_ANYONE and not each[1].startswith("/static/")
    )


@pytest.fixture
def ask_about_bob(db):
    """Makes every request about bob, and returns each one's status. Nothing of bob's may change."""
    db.subscribe("alice", ["hers"]), db.subscribe("bob", ["his"], mute=["golf"])
    db.add("bob", ["his"], data={"title": "For his eyes"}), db.add("next", ["his"])
    receipt = db.receive("bob", n=1)[0].receipt
    settling = {f"/api/{verb}": {"receipts": [receipt]} for verb in ("ack", "retry", "fail", "release")}
    bodies = settling | {"/api/receive": {"subscriber": "bob"}, "/api/subscribers/bob": {"paused": True}}

    def state():
        return db.status("bob"), db.history("bob"), db.items(), db.link("bob")

    def ask(client, requests, headers=None, **query):
        before, statuses = state(), {}
        for method, path in requests:
            about = (
                {} if "bob" in path else {"subscriber": "bob"} | ({"item": "bob"} if "why" in path else {})
            )
            answer = client.request(
                method, path, params=about | query, json=bodies.get(path), headers=headers
            )
            assert "For his eyes" not in answer.text, path
            assert "golf" not in answer.text, path
            statuses[method, path] = answer.status_code
        assert state() == before
        return statuses

    return ask


def others_than(status, statuses):
    return {request: got for request, got in statuses.items() if got != status}


def test_every_route_refuses_no_token_and_a_wrong_one(app, browser, ask_about_bob):
    requests = requests_for(app)
    for way in (
        {},
        {"headers": bearer(TOKEN[:-1])},
        {"token": TOKEN + "é"},
        {"headers": {"Authorization": TOKEN}},
    ):
        assert others_than(401, ask_about_bob(browser, requests, **way)) == {}
    assert not browser.cookies


def test_every_route_keeps_another_readers_token_from_a_subscriber(app, db, browser, ask_about_bob):
    token, requests = db.link("alice").token, requests_for(app)
    hers = [each for each in requests if each[1].startswith("/reader") and each[1] != FEED]
    others = [each for each in requests if each not in hers]
    for way in {"headers": bearer(token)}, {"token": token}:
        assert others_than(403, ask_about_bob(browser, others, **way)) == {}
    ask_about_bob(browser, hers, headers=bearer(token))  # Her pages are about her, whoever is named.
    browser.get("/reader", params={"token": token})
    assert set(ask_about_bob(browser, requests).values()) <= {401, 403}


def test_the_feeds_token_opens_only_the_feed(app, db, browser, ask_about_bob):
    requests, token = [each for each in requests_for(app) if each[1] != FEED], db.link("bob").feed_token
    for way in {"headers": bearer(token)}, {"token": token}:
        assert others_than(403, ask_about_bob(browser, requests, **way)) == {}
    assert browser.get(FEED, params={"token": token}).status_code == 200
    assert not browser.cookies


@pytest.mark.parametrize(
    "headers",
    [
        {"Sec-Fetch-Site": "cross-site", "Origin": "https://elsewhere.test"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "iframe"},
        {"Origin": "http://news.test:8080"},
        {"Origin": "http://news.test.elsewhere.test"},
        {"Origin": "null"},
    ],
    ids=str,
)
def test_every_route_refuses_a_signed_in_browser_that_another_origin_drives(
    app, db, browser, ask_about_bob, headers
):
    browser.get("/", params={"token": TOKEN}), browser.get("/reader", params={"token": db.link("bob").token})
    requests = [("POST", "/sign-in"), *(each for each in requests_for(app) if each[1] != FEED)]
    assert others_than(403, ask_about_bob(browser, requests, headers)) == {}
    assert ok(browser.get("/api/stats"))["subscribers"] == 2


LINK = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
SILENT = {"User-Agent": "Mozilla/5.0"}


@pytest.mark.parametrize(
    ("asked", "headers", "is_refused"),
    [
        ("GET /page", LINK, False),
        ("GET /page", {"Referer": "http://mail.test/"}, False),
        ("POST /page", LINK, True),
        ("GET /api/stats", LINK, True),
        ("GET /api/stream", LINK, True),
        ("GET /api/stream", {"Referer": "http://news.test:8080/"}, True),
        ("GET /api/stream", SILENT, True),
        ("POST /page", SILENT, True),
        ("GET /api/stats", SILENT, False),
        ("POST /page", SILENT | bearer(TOKEN), False),
        ("GET /api/stream", SILENT | {"Referer": "http://news.test/page"}, False),
        ("POST /page", {"Origin": "https://NEWS.test"}, False),
        # A proxy that ends TLS has put its own Host in.
        ("POST /page", {"Sec-Fetch-Site": "same-origin", "Origin": "https://public.test"}, False),
    ],
    ids=str,
)
def test_a_link_may_open_a_page_and_no_more(browser, asked, headers, is_refused):
    browser.get("/", params={"token": TOKEN})
    status = browser.request(*asked.split(), headers=headers).status_code
    assert status in ([403] if is_refused else [200, 400, 404])


def test_a_new_route_is_the_operators_alone(app, operator, alice, browser):
    app.get("/api/new")(lambda: "secret")
    assert [each.get("/api/new").status_code for each in (operator, alice, browser)] == [200, 403, 401]


def test_every_answer_forbids_what_comes_from_elsewhere(operator, browser):
    for answer in (
        operator.get("/api/stats"),
        operator.get("/docs"),
        browser.get("/"),
        browser.get("/sign-in"),
    ):
        policy = dict(
            each.strip().split(" ", 1) for each in answer.headers["content-security-policy"].split(";")
        )
        assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
        assert set(" ".join(policy.values()).split()) == {"'none'", "'self'", "data:"}
        assert (answer.headers["referrer-policy"], answer.headers["cache-control"]) == (
            "same-origin",
            "no-store",
        )
    assert browser.get("/?token=wrong").headers["referrer-policy"] == "strict-origin"


async def login_on_the_loop(request):
    return request.headers.get("x-user") == "editor"


def login_on_a_thread(request):
    assert threading.current_thread() is not threading.main_thread()
    return request.headers.get("x-user") == "editor"


@pytest.mark.parametrize(
    "login", [login_on_the_loop, login_on_a_thread, lambda request: login_on_the_loop(request)]
)
def test_the_hosts_login_grants_the_operators_rights(db, login):
    client, editor = client_of(create_app(db, authorize=login)), {"X-User": "editor"}
    assert client.get("/api/stats", headers={"X-User": "guest"}).status_code == 401
    assert client.post("/sign-in", data={"token": ""}).status_code == 401
    assert client.get("/api/stats", headers=editor | bearer("the-hosts-own")).status_code == 200
    assert (
        client.post("/api/receive", headers=editor | {"Origin": "http://elsewhere.test"}).status_code == 403
    )
    db.subscribe("alice", [])
    assert ok(client.get("/api/peek", headers=bearer(db.link("alice").token))) == []


@pytest.mark.parametrize("answer", [None, "no", RedirectResponse("/login")])
def test_only_true_is_a_yes(db, answer):
    assert client_of(create_app(db, authorize=lambda _: answer)).get("/api/stats").status_code == 401


def test_the_hosts_login_may_send_a_stranger_to_its_own_form(db):
    def login(request):
        raise HTTPException(303, headers={"Location": "/login"})

    answer = client_of(create_app(db, authorize=login)).get("/")
    assert (answer.status_code, answer.headers["location"]) == (303, "/login")


@pytest.mark.parametrize(
    "options", [{}, {"token": ""}, {"token": "a\n"}, {"token": b"a"}, {"authorize": True}], ids=str
)
def test_an_application_that_nothing_guards_is_refused(options):
    with NewsDB(":memory:") as db, pytest.raises(InvalidInputError):
        create_app(db, **options)


@pytest.mark.parametrize("mount", ["/news", "/reader", "/static/é x"])
def test_it_works_under_any_path_of_a_host(app, db, mount):
    db.subscribe("alice", [])
    (host := FastAPI()).mount(mount, app)
    client = client_of(host)
    assert refusal(client.get(f"{mount}/api/stats")) == (401, "a token is needed")
    assert client.get(f"{mount}/api/stats", headers=bearer(db.link("alice").token)).status_code == 403
    home = client.get(f"{mount}/", params={"token": TOKEN}).headers["location"]
    assert home == client.build_request("GET", f"{mount}/").url.raw_path.decode()
    assert ok(client.post(f"{mount}/api/items", json={"id": "a/b", "topics": []})) == {"new": 1}
    assert ok(client.get(f"{mount}/api/items/a/b"))["id"] == "a/b"
    assert ok(client.get(f"{mount}/openapi.json"))["servers"] == [{"url": home[:-1]}]
