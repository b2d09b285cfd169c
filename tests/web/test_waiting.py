"""Streams, and requests that wait, as their clients meet them on a real server."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest

from newsdb import NewsDB, StorageError
from newsdb.storage.store import Store
from newsdb.web.api import receiving
from tests.safety.running import eventually
from tests.web.helpers import bearer, following, ids, ok, refusal


@pytest.fixture
def waiting(monkeypatch):
    """Has an entry for each `areceive` that is under way."""
    calls, areceive = [], NewsDB.areceive

    async def noted(*arguments, **options):
        calls.append(1)
        try:
            return await areceive(*arguments, **options)
        finally:
            calls.pop()

    monkeypatch.setattr(NewsDB, "areceive", noted)
    return calls


def test_an_event_is_a_delivery_with_its_receipt(live, db):
    db.subscribe("desks/fx", ["fx"])
    data = {"title": "Yen\n\ndata: jumps\u2028é"}
    with following(live, "desks/fx") as events:
        db.add("yen", ["fx"], data=data)
        event = next(events)
    assert (event["id"], event["data"]) == ("yen", data)
    assert ok(live.post("/api/ack", json={"receipts": [event["receipt"]]})) == {"count": 1}


def test_a_subscriber_that_has_left_its_stream_spends_no_allowance(live, db, waiting):
    db.subscribe("phone", ["oil"], limit="1/h")
    with following(live, "phone"):
        eventually(lambda: waiting)
    eventually(lambda: not live.open_requests)
    db.add("small", ["oil"], score=1), db.add("big", ["oil"], score=9)
    assert (waiting, db.status("phone")[0].allowance) == ([], 1)
    live.head("/api/stream?subscriber=phone")
    assert db.status("phone")[0].allowance == 1
    with following(live, "phone") as events:
        assert next(events)["id"] == "big"


def test_a_client_that_gives_up_waiting_spends_no_allowance(live, db, waiting, caplog):
    db.subscribe("phone", ["oil"], limit="1/h")
    with pytest.raises(httpx.ReadTimeout):
        live.post(
            "/api/receive", json={"subscriber": "phone", "wait": "1h"}, timeout=httpx.Timeout(30, read=0.2)
        )
    eventually(lambda: not live.open_requests)
    db.add("a", ["oil"])
    assert (waiting, db.status("phone")[0].allowance, caplog.text) == ([], 1, "")


def test_a_request_that_waits_is_woken_by_an_item(live, db, waiting):
    db.subscribe("phone", ["oil"])
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(live.post, "/api/receive", json={"wait": "1h"})
        eventually(lambda: waiting)
        ok(live.post("/api/items", json={"id": "a", "topics": ["oil"]}))
        assert ids(ok(answer.result())) == ["a"]


def test_more_streams_than_threads_leave_the_server_answering(live, db):
    db.subscribe_many({str(number): {"topics": ["oil"]} for number in range(50)})
    with ExitStack() as stack:
        streams = [stack.enter_context(following(live, str(number))) for number in range(50)]
        ok(live.post("/api/items", json={"id": "a", "topics": ["oil"]}))
        assert [next(each)["subscriber"] for each in streams] == list(map(str, range(50)))


def test_an_idle_stream_has_a_heartbeat_and_outlasts_an_outage(live, db, monkeypatch):
    db.subscribe("idle", ["oil"])
    monkeypatch.setattr(receiving, "HEARTBEAT", "10ms")
    monkeypatch.setattr(receiving, "_PAUSE_IN_OUTAGE_S", 0.01)
    failed = threading.Event()

    async def away(*_, **__):
        failed.set()
        raise StorageError("away")

    with live.stream("GET", "/api/stream?subscriber=idle") as response:
        lines = filter(None, response.iter_lines())
        assert [next(lines) for _ in range(3)] == ["retry: 1000", ": heartbeat", ": heartbeat"]
        with monkeypatch.context() as outage:
            outage.setattr(db, "areceive", away)
            eventually(failed.is_set)
        db.add("a", ["oil"])
        assert '"id":"a"' in next(line for line in lines if line.startswith("data:"))


def test_a_stream_that_cannot_be_served_is_refused_before_it_begins(live, db):
    db.subscribe("phone", ["oil"]), db.subscribe("tablet", ["oil"])
    db.set_address("phone", "json://127.0.0.1:9/unused")
    assert live.get("/api/stream?subscriber=nobody").status_code == 404
    assert live.get("/api/stream?subscriber=tablet&lease=soon").status_code == 400
    assert refusal(live.get("/api/stream?subscriber=phone"))[1].startswith("'phone' has an address")


@pytest.mark.parametrize(
    "change",
    [
        lambda db: db.link("alice", renew=True),
        lambda db: db.set_address("alice", "json://127.0.0.1:9/unused"),
    ],
    ids=["renewed", "given an address"],
)
def test_a_stream_ends_with_its_right_and_gives_back_what_it_took(live, db, waiting, change):
    db.subscribe("alice", ["oil"])
    with following(live, "alice", headers=bearer(db.link("alice").token)) as events:
        eventually(lambda: waiting)
        change(db), db.add("a", ["oil"])
        assert list(events) == []
    assert [each.attempt for each in db.receive("alice")] == [1]


def test_a_wait_that_outlasts_its_token_gets_nothing(live, db, waiting):
    db.subscribe("alice", ["oil"])
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(
            live.post, "/api/receive", json={"wait": "1h"}, headers=bearer(db.link("alice").token)
        )
        eventually(lambda: waiting)
        db.link("alice", renew=True), db.add("a", ["oil"])
        assert refusal(answer.result()) == (401, "the token has been ended")


def test_a_stream_ends_when_its_subscriber_goes(live, db, waiting, caplog):
    db.subscribe("alice", ["oil"])
    with following(live, "alice") as events:
        eventually(lambda: waiting)
        db.unsubscribe("alice")
        assert list(events) == []
    assert caplog.text == ""


def test_the_loop_never_waits_for_the_database(live, db, monkeypatch):
    db.subscribe("alice", ["oil"]), db.add("a", ["oil"])
    link, on_loop = db.link("alice"), []

    def noting(call):
        return lambda *given, **options: (
            on_loop.append(bool(asyncio._get_running_loop())) or call(*given, **options)
        )

    for name in "read", "write", "write_without_savepoint":
        monkeypatch.setattr(Store, name, noting(getattr(Store, name)))
    with following(live, "alice", headers=bearer(link.token)) as events:
        next(events)
    for path, operations in ok(live.get("/openapi.json"))["paths"].items():
        for method in operations:
            live.request(method, path, json={}, headers=bearer(link.token) if "receive" in path else None)
    live.get("/reader", params={"token": link.token}), live.get(f"/reader/feed.atom?token={link.feed_token}")
    assert set(on_loop) == {False}
