"""`newsdb serve`, as a process of its own."""

import os
import re
import signal
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta

import httpx
import pytest

from newsdb import NewsDB, NewsProvider
from newsdb.feeds import Feeds
from newsdb.sending import Dispatcher
from tests.feeds.conftest import server as server
from tests.postgresql_server import running_server
from tests.safety.running import DEADLINE_S, eventually
from tests.sending.phones import add_stories, give_address, messages, titles

TOKEN = "the-operators-token-0123456789"
NAMES = [f"phone{number}" for number in range(40)]


@pytest.fixture(autouse=True)
def token(monkeypatch):
    monkeypatch.setenv("NEWSDB_TOKEN", TOKEN)
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture
def start(spawn):
    """Start a server. The result has a `client` with the operator's token."""
    with ExitStack() as clients:

        def start(options=""):
            process = spawn(f"serve --port 0 {options}")
            lines = (line for line in process.stdout if line.startswith("Serving at "))
            url = next(lines, None) or pytest.fail(process.stderr.read())
            headers = {"Authorization": f"Bearer {TOKEN}"}
            client = httpx.Client(base_url=url.split()[-1], headers=headers, timeout=DEADLINE_S)
            process.client = clients.enter_context(client)
            return process

        yield start


def stop(process, how=signal.SIGTERM):
    """Its exit status, and what it has written to standard error."""
    process.send_signal(how)
    _, errors = process.communicate(timeout=DEADLINE_S)
    return process.returncode, errors


class Stall:
    """A service that takes some messages, and then keeps the rest waiting until it is told to go on."""

    def __init__(self, after):
        self._places, self.has_begun, self.end = (
            threading.Semaphore(after),
            threading.Event(),
            threading.Event(),
        )

    def __call__(self, handler):
        if not self._places.acquire(blocking=False):
            self.has_begun.set()
            self.end.wait(DEADLINE_S)
        handler.reply(200)


def delivered(db):
    return sum(row.delivered for row in db.status(brief=True))


def test_it_ends_cleanly_with_a_stream_a_fetch_and_a_message_open_and_has_shown_no_secret(db, server, start):
    stall = Stall(after=0)
    give_address(db, server, "phone", stall, max_attempts=1)
    db.subscribe("browser", ["*"])
    Feeds(db).follow(server.handle_with("/feed", stall))
    add_stories(db, "a")
    link, running = db.link("phone"), start()
    browser = httpx.Client(base_url=running.client.base_url, follow_redirects=True, timeout=DEADLINE_S)
    try:
        shown = ""
        for path in (
            *(f"/?token={TOKEN}", f"/reader?token={link.token}"),
            f"/reader/feed.atom?token={link.feed_token}",
            *("/subscribers", "/subscriber?name=phone", "/subscriber/rule?name=phone"),
        ):
            shown += browser.get(path).raise_for_status().text
        for path in "/api/subscribers/phone", "/metrics":
            shown += running.client.get(path).raise_for_status().text
        with running.client.stream("GET", "/api/stream?subscriber=browser") as stream:
            lines = stream.iter_lines()
            assert any(line.startswith("data:") for line in lines)
            eventually(lambda: {"/feed", "/phone"} <= {*server.paths})
            running.terminate()
            assert running.communicate(timeout=DEADLINE_S) == ("", "")
    finally:
        stall.end.set()
        browser.close()
    assert running.returncode == 0
    assert "notify" in shown
    assert "hush" not in shown
    assert [each.attempt for each in db.receive("phone")] == [1]


def test_killing_it_during_a_broadcast_loses_nothing(server, start, target, monkeypatch):
    monkeypatch.setenv("NEWSDB_URL", str(target))
    stall = Stall(after=15)
    with NewsDB(target) as db:
        for name in NAMES:
            give_address(db, server, name, stall, **({"limit": "5/h"} if name < "phone3" else {}))
        running = start()
        item = {"id": "a", "topics": ["news"], "data": {"title": "a", "url": "https://pebble.example/a"}}
        assert running.client.post("/api/items", json=item).json() == {"new": 1}
        eventually(lambda: stall.has_begun.is_set() and delivered(db) == 15)
        assert stop(running, signal.SIGKILL)[0] == -signal.SIGKILL
        stall.end.set()
        had_it = [row.subscriber for row in db.status(brief=True) if row.delivered]
    # What comes next need not wait for the leases to run out.
    with NewsDB(target, clock=lambda: datetime.now(UTC) + timedelta(seconds=31)) as db:
        Dispatcher(db, pytest.fail).send_round()
        assert delivered(db) == len(NAMES)
    assert set(messages(server)) == {(name, "a") for name in NAMES}
    assert [titles(server, name) for name in had_it] == [["a"]] * 15


def test_two_servers_send_each_message_once(server, start, target, monkeypatch):
    monkeypatch.setenv("NEWSDB_URL", str(target))
    with NewsDB(target) as db:
        for name in NAMES:
            give_address(db, server, name, **({"limit": "5/h"} if name < "phone3" else {}))
        both = [start(), start()]
        add_stories(db, *"abc")
        eventually(lambda: delivered(db) == 3 * len(NAMES))
    assert [stop(both[0]), stop(both[1], signal.SIGINT)] == [(0, "")] * 2
    assert messages(server) == {(name, story): 1 for name in NAMES for story in "abc"}


@pytest.mark.postgresql
def test_it_rides_out_a_database_that_stops_during_a_broadcast(server, start, spawn, monkeypatch):
    stall = Stall(after=15)
    with running_server() as postgresql:
        monkeypatch.setenv("NEWSDB_URL", postgresql.url)
        with NewsDB(postgresql.url) as db:
            for name in NAMES:
                give_address(db, server, name, stall)
            running = start()
            add_stories(db, "a", "b")
        assert stall.has_begun.wait(DEADLINE_S)
        postgresql.stop("immediate")
        stall.end.set()
        assert "sending waits for the database" in running.stderr.readline()
        assert running.client.get("/api/stats").status_code == 503
        starting = spawn("serve --port 0")
        assert "waiting for the database" in starting.stderr.readline()
        postgresql.start()
        assert starting.stdout.readline().startswith("Serving at")
        with NewsDB(postgresql.url) as db:
            eventually(lambda: delivered(db) == 2 * len(NAMES))
        assert set(messages(server)) == {(name, story) for name in NAMES for story in "ab"}
        assert running.client.get("/api/stats").status_code == 200
        postgresql.stop("immediate")
        endings = [stop(running), stop(starting)]
    assert [status for status, _ in endings] == [0, 0]
    assert not re.search("Traceback|hush|correct-horse", str(endings))


def test_it_ends_although_a_request_waits_for_the_database(db, start):
    db.subscribe("browser", ["*"])
    running, body = start(), b'{"id": "a", "topics": []}'
    head = f"POST /api/items HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {TOKEN}\r\n"
    head += f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
    with db.transaction(), socket.create_connection(("127.0.0.1", running.client.base_url.port)) as client:
        db.add("locks the file", [])
        client.sendall(head.encode() + body)
        running.client.get("/api/stats")  # By now it has read the other request.
        assert stop(running) == (0, "newsdb: stopping without waiting any longer for the database\n")


def test_it_prunes_only_when_told_what_to_keep(db, start):
    with NewsDB("news.db", clock=lambda: datetime.now(UTC) - timedelta(days=400)) as long_ago:
        add_stories(long_ago, "old")
    add_stories(db, "new")
    assert stop(start()) == (0, "")
    assert len(db.items()) == 2
    start("--keep 30d")
    eventually(lambda: [item.id for item in db.items()] == ["new"])


def test_the_channel_of_another_class_is_served_to_look_at(start):
    with NewsProvider("news.db", channel="default") as provider:
        provider.add_subscription(1, 0, 1, ["a"])
    running = start()
    assert running.client.get("/api/stats").json()["subscribers"] == 1
    assert stop(running) == (0, "")


def test_a_failure_of_the_database_that_is_no_outage_ends_it(db, start):
    db.subscribe("phone", ["*"], via="notify")
    running = start()
    with db.transaction() as connection:
        connection.exec_driver_sql("DROP TABLE newsdb_addresses")
    add_stories(db, "a")
    assert running.wait(DEADLINE_S) == 1
    assert re.fullmatch("newsdb: .*no such table: newsdb_addresses\n", running.stderr.read())


def test_a_terminal_is_shown_a_random_token_as_a_link(spawn, monkeypatch):
    monkeypatch.delenv("NEWSDB_TOKEN")
    ours, theirs = os.openpty()
    with open(ours) as terminal, open(theirs):
        spawn("serve --port 0", stdout=theirs)
        url, token = re.fullmatch(
            r"Serving at (http://127.0.0.1:\d+/)\?token=(\S{32})\n", terminal.readline()
        ).groups()
        with httpx.Client(base_url=url, timeout=DEADLINE_S) as client:
            answers = [
                client.get("/api/stats", headers={"Authorization": f"Bearer {each}"})
                for each in (token, TOKEN)
            ]
    assert [answer.status_code for answer in answers] == [200, 401]


@pytest.mark.parametrize(
    ("options", "token", "message"),
    [
        ("", "", "set NEWSDB_TOKEN"),
        ("", "caf\u00e9", "NEWSDB_TOKEN must be printable ASCII"),
        ("--keep 30", TOKEN, "--keep must be"),
        ("--fetch-every never", TOKEN, "--fetch-every must be"),
        ("--host ''", TOKEN, "--host is empty"),
        ("--port 70000", TOKEN, "--port"),
    ],
)
def test_a_mistake_is_refused_and_leaves_no_database(newsdb, folder, monkeypatch, options, token, message):
    monkeypatch.setenv("NEWSDB_TOKEN", token)
    port = "" if "--port" in options else "--port 0"
    assert message in newsdb(f"serve {port} {options}", status=2).err
    assert not list(folder.iterdir())


def test_a_busy_port_is_named(newsdb):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        error = newsdb(f"serve --port {port}", status=1).err
    assert error.startswith(f"newsdb: cannot listen on port {port} of 127.0.0.1: Address already in use;")


def test_without_the_extra_only_serve_fails_and_it_names_the_extra():
    code = """if True:
        import sys
        sys.modules.update(dict.fromkeys(["apprise", "fastapi", "jinja2", "starlette", "uvicorn"]))
        from newsdb.cli import main
        lines = ("subscribe phone --topic a", "link phone", "send", "serve")
        statuses = [main(line.split()) for line in lines]
        print(statuses, "newsdb.web" in sys.modules)
    """
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.stdout.endswith("[0, 0, 0, 2] False\n")
    assert result.stderr == "newsdb: serve needs uvicorn: pip install 'newsdb[web,notify]'\n"
