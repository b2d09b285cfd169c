"""The checks of origin, with the headers that a real browser sends. `make test-browser` runs these."""

import re
import shutil
from pathlib import Path

import pytest
from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import HTMLResponse

from tests.support import sqlite_only
from tests.web.helpers import TOKEN, serving

# Over plain HTTP, a browser sends Sec-Fetch-Site to the first of these and not to the second.
pytestmark = [pytest.mark.browser, sqlite_only, pytest.mark.parametrize("name", ["127.0.0.1", "news.test"])]

TRIES = """async (news) => {
  const stream = `${news}/api/stream?subscriber=phone`;
  for (const referrerPolicy of ["unsafe-url", "no-referrer"]) {
    for (const mode of ["cors", "no-cors"]) {
      const options = { mode, referrerPolicy, credentials: "include" };
      const ask = (url, more) => fetch(url, { ...options, ...more }).catch(() => {});
      await ask(`${news}/api/receive`, { method: "POST", body: "{}" });
      await ask(stream, { headers: { Accept: "text/event-stream" } });
    }
  }
  await fetch(`${news}/subscribers`, { credentials: "include" });
}"""


@pytest.fixture(scope="module")
def chromium():
    from playwright.sync_api import sync_playwright  # The other tests must not need it.

    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    options = ["--no-proxy-server", "--host-resolver-rules=MAP news.test 127.0.0.1"]
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=options) as browser,
    ):
        yield browser


def site():
    (host := FastAPI()).get("/")(lambda: HTMLResponse("<title>A page</title>"))
    return host


def test_a_page_on_another_port_gets_nothing_even_where_the_host_allows_every_origin(app, db, chromium, name):
    db.subscribe("phone", ["oil"], limit="1/d"), db.add("a", ["oil"])
    (host := site()).mount("/news", app)
    host.add_middleware(CORSMiddleware, allow_origin_regex=".*", allow_credentials=True)
    statuses = []

    async def noting(scope, receive, send):
        async def note(message):
            if "status" in message and scope["path"].startswith(("/news/api", "/news/subscribers")):
                statuses.append(message["status"])
            await send(message)

        await host(scope, receive, note)

    with serving(noting) as ours, serving(site()) as theirs, chromium.new_page() as page:
        news = f"http://{name}:{ours.base_url.port}/news"
        page.goto(f"{news}/?token={TOKEN}")
        page.goto(f"http://{name}:{theirs.base_url.port}/")
        page.evaluate(TRIES, news)
        assert (statuses, db.status("phone")[0].allowance) == ([403] * 9, 1)
        with page.expect_navigation():
            page.evaluate("url => { location = url }", f"{news}/subscribers")
        assert (
            page.evaluate(f"fetch('{news}/api/receive', {{method: 'POST'}}).then(r => r.json())")[0]["id"]
            == "a"
        )


def test_the_manuals_page_shows_and_acknowledges_a_readers_news(app, db, chromium, name):
    db.subscribe("phone", ["oil"]), db.add("a", ["oil"])
    (host := site()).mount("/news", app)
    manual = (Path(__file__).parents[2] / "docs/api.md").read_text()
    [script] = re.findall(r"^```js\n(.*?)^```", manual, re.DOTALL | re.MULTILINE)
    with serving(host) as ours, chromium.new_page() as page:
        page.goto(f"http://{name}:{ours.base_url.port}/")
        with page.expect_response(lambda answer: "/api/ack" in answer.url):
            shown = page.evaluate(f"token => new Promise(show => {{ {script} }})", db.link("phone").token)
    assert (shown["id"], db.status("phone")[0].delivered) == ("a", 1)
