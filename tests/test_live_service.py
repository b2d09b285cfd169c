"""examples/live_service, as its clients meet it."""

import json
import os
import signal
import time
from contextlib import contextmanager

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from newsdb import NewsDB
from tests.live_service import running_service
from tests.safety.running import DEADLINE_S, eventually


@pytest.fixture(scope="module", params=["sqlite", pytest.param("postgresql", marks=pytest.mark.postgresql)])
def target(request):
    databases = request.getfixturevalue(f"{request.param}_databases")
    yield databases.new()
    databases.discard()


@pytest.fixture(scope="module")
def service(target):
    with running_service(target, HEARTBEAT="1h") as running:
        yield running
        assert "Traceback" not in running.log(), running.log()


@pytest.fixture
def db(target):
    with NewsDB(target) as handle:
        yield handle


def client_of(service):
    """Each request has a connection of its own, which either worker may take."""
    one_use = httpx.Limits(max_keepalive_connections=0)
    return httpx.Client(base_url=service.url, timeout=DEADLINE_S, limits=one_use, trust_env=False)


@pytest.fixture
def client(service):
    with client_of(service) as http:
        yield http


@contextmanager
def following(client, subscriber):
    with client.stream("GET", f"/streams/{subscriber}") as response:
        assert response.headers["content-type"].startswith("text/event-stream")
        yield (json.loads(line[5:]) for line in response.iter_lines() if line.startswith("data:"))


@contextmanager
def paused(pid):
    os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


def test_an_item_from_one_worker_is_acknowledged_on_the_other(service, client, db):
    db.subscribe("desks/fx", ["fx"])
    first, second = service.workers()
    with paused(second), following(client, "desks/fx") as events:
        db.add("yen", ["fx"], data={"title": "Yen\n\ndata: jumps\u2028é"})
        event = next(events)
    assert (event["id"], event["data"]) == ("yen", {"title": "Yen\n\ndata: jumps\u2028é"})
    with paused(first):
        answers = [client.post(f"/acks/{event['receipt']}").json() for _ in range(2)]
    assert answers == [{"acknowledged": True}, {"acknowledged": False}]
    assert db.status("desks/fx")[0].pending == 0


def test_what_a_killed_worker_had_sent_comes_again_at_once_and_counts_no_attempt(service, client, db):
    db.subscribe("ledger", ["trades"])
    db.add("trade", ["trades"])
    first, second = service.workers()
    with paused(second), following(client, "ledger") as events:
        assert next(events)["attempt"] == 1
        os.kill(first, signal.SIGKILL)
    with following(client, "ledger") as events:
        event = next(events)
    assert (event["id"], event["attempt"]) == ("trade", 1)  # Had its lease run out, this would be 2.
    eventually(lambda: service.log().count("startup complete") == 3)


def test_a_subscriber_that_has_gone_offline_spends_no_allowance(client, db):
    db.subscribe("phone", ["oil"], limit="1/h")
    with following(client, "phone"):
        pass
    time.sleep(0.5)  # Nothing shows from outside when the worker has seen the connection close.
    db.add("small", ["oil"], score=1)
    time.sleep(1)
    db.add("big", ["oil"], score=9)
    assert db.status("phone")[0].allowance == 1
    with following(client, "phone") as events:
        assert next(events)["id"] == "big"


def test_an_idle_stream_has_a_heartbeat(target, db):
    db.subscribe("idle", [])
    with (
        running_service(target, workers=1, HEARTBEAT="20ms") as quick,
        client_of(quick) as http,
        http.stream("GET", "/streams/idle") as response,
    ):
        lines = filter(None, response.iter_lines())
        assert [next(lines) for _ in range(3)] == ["retry: 1000", ": heartbeat", ": heartbeat"]


def test_metrics_give_each_subscribers_figures(client, db):
    db.subscribe('a "quoted" name', ["gold"])
    for id in "abc":
        db.add(id, ["gold"])
    db.ack('a "quoted" name', ["a"])
    families = text_string_to_metric_families(client.get("/metrics").text)
    samples = [sample for family in families for sample in family.samples]
    assert {s.name: s.value for s in samples if s.labels == {"subscriber": 'a "quoted" name'}} == {
        "newsdb_delivered_total": 1,
        "newsdb_pending": 2,
        "newsdb_failed": 0,
    }


def test_the_page_is_served_and_mistakes_are_refused(client, db):
    assert "new EventSource" in client.get("/").text
    assert client.get("/streams/nobody").status_code == 404
    assert client.post("/acks/made-up").status_code == 400
    assert client.get("/", headers={"Host": "elsewhere.example"}).status_code == 400
