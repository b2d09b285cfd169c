"""Tokens become cookies, and go nowhere else."""

import logging
import time

import pytest
from fastapi import FastAPI, Request

from newsdb.web import create_app
from newsdb.web.context import reader
from tests.web.helpers import TOKEN, bearer, client_of, ok, serving


def is_operator(client, at=""):
    return client.get(f"{at}/api/stats").status_code == 200


def test_the_link_gives_a_cookie_and_leads_to_the_page_without_the_token(browser):
    answer = browser.get("/any/page", params={"q": "a b", "token": TOKEN})
    assert (answer.status_code, answer.headers["location"]) == (303, "/any/page?q=a+b")
    cookie = answer.headers["set-cookie"]
    assert ("HttpOnly" in cookie, "SameSite=lax" in cookie, "Secure" in cookie) == (True, True, False)
    assert TOKEN not in cookie
    assert is_operator(browser)
    assert browser.get("/api/stats", headers=bearer(*browser.cookies.values())).status_code == 401
    assert browser.post("/sign-out").headers["location"] == "/sign-in"
    assert not is_operator(browser)


def test_a_cookie_that_is_given_over_https_stays_on_https(app, browser):
    direct = client_of(app, base_url="https://news.test").get("/", params={"token": TOKEN})
    proxied = browser.get("/", params={"token": TOKEN}, headers={"X-Forwarded-Proto": "https"})
    assert all("Secure" in each.headers["set-cookie"] for each in (direct, proxied))


@pytest.mark.parametrize(
    "elsewhere", ["//elsewhere.test", "/\\elsewhere.test", "/\t/elsewhere.test", "https://elsewhere.test", ""]
)
def test_the_form_leads_only_to_our_own_pages(browser, elsewhere):
    assert browser.post("/sign-in", data={"token": "wrong"}).status_code == 401
    assert browser.post("/sign-in", data={"token": TOKEN, "next": "/a?b=c"}).headers["location"] == "/a?b=c"
    assert (
        browser.post("/sign-in", data={"token": f" {TOKEN}\n", "next": elsewhere}).headers["location"] == "/"
    )
    assert is_operator(browser)


def test_the_operators_cookie_ends_with_time_and_with_the_token(db, browser, monkeypatch):
    browser.get("/", params={"token": TOKEN})
    [(name, value)] = browser.cookies.items()

    def passes(token, value):
        client = client_of(create_app(db, token=token))
        return client.get("/api/stats", headers={"Cookie": f"{name}={value}"}).status_code == 200

    assert (passes(TOKEN, value), passes("another", value), passes(TOKEN, f"9{value}")) == (
        True,
        False,
        False,
    )
    later = time.time() + 31 * 86400
    monkeypatch.setattr(time, "time", lambda: later)
    assert not passes(TOKEN, value)


def test_an_operator_and_two_readers_share_a_browser(app, db, browser):
    @app.get("/reader/who")
    def who(request: Request):
        return reader(request)

    pages = {}
    for name in "alice", "bob & é":
        db.subscribe(name, [])
        pages[name] = browser.get("/reader/who", params={"token": db.link(name).token}).headers["location"]
        assert db.link(name).token not in pages[name]
    assert not is_operator(browser)
    assert browser.get("/reader/who").status_code == 401  # It could be either.
    browser.get("/", params={"token": TOKEN})
    assert {name: ok(browser.get(page)) for name, page in pages.items()} == {name: name for name in pages}
    browser.post("/reader/sign-out?subscriber=alice")
    assert browser.get(pages["alice"]).status_code == 401
    assert (ok(browser.get("/reader/who")), is_operator(browser)) == ("bob & é", True)
    db.link("bob & é", renew=True)
    assert browser.get(pages["bob & é"]).status_code == 401


def test_applications_on_other_paths_and_ports_keep_their_own_cookies(db):
    host = FastAPI()
    host.mount("/inner", create_app(db, token="inner")), host.mount("", create_app(db, token="outer"))
    client, places = client_of(host), {"": "outer", "/inner": "inner", "http://news.test:81": "outer"}
    for place, token in places.items():
        assert not is_operator(client, place)
        client.get(f"{place}/", params={"token": token})
    client.post("/inner/sign-out")
    assert [is_operator(client, place) for place in places] == [True, False, True]


def test_no_token_reaches_the_access_log_of_a_host(app, db, caplog):
    db.subscribe("alice", [])
    link = db.link("alice")
    (host := FastAPI()).mount("/news", app)
    with caplog.at_level(logging.INFO, "uvicorn.access"), serving(host, token=None) as client:
        for path, token in ("", TOKEN), ("reader", link.token), ("reader/feed.atom", link.feed_token):
            assert client.get(f"/news/{path}?token={token}&a=1").status_code in (200, 303)
    logged = [each.args[2] for each in caplog.records if each.name == "uvicorn.access"]
    assert logged == ["/news/?a=1", "/news/reader?a=1", "/news/reader/feed.atom?a=1"]
