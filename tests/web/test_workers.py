"""Two workers that share nothing but the database."""

import os
import signal
from contextlib import contextmanager

import httpx
import pytest

from newsdb import NewsDB
from tests.safety.running import DEADLINE_S, eventually
from tests.web.helpers import bearer, following
from tests.web.workers import TOKEN, running_service


@pytest.fixture(scope="module", params=["sqlite", pytest.param("postgresql", marks=pytest.mark.postgresql)])
def target(request):
    databases = request.getfixturevalue(f"{request.param}_databases")
    yield databases.new()
    databases.discard()


@pytest.fixture(scope="module")
def service(target):
    with running_service(target) as running:
        yield running
        assert "Traceback" not in running.log(), running.log()


@pytest.fixture
def db(target):
    with NewsDB(target) as handle:
        yield handle


@pytest.fixture
def client(service):
    """Each request has a connection of its own, which either worker may take."""
    options = {"limits": httpx.Limits(max_keepalive_connections=0), "timeout": DEADLINE_S, "trust_env": False}
    with httpx.Client(base_url=service.url, headers=bearer(TOKEN), **options) as http:
        yield http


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
        db.add("yen", ["fx"])
        event = next(events)
    with paused(first):
        answers = [client.post("/api/ack", json={"receipts": [event["receipt"]]}).json() for _ in range(2)]
    assert answers == [{"count": 1}, {"count": 0}]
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
