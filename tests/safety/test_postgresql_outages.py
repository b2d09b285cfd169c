"""Poolers, restarts and stalls, and what they may not give away."""

import logging
import os
import signal
import socket
import subprocess
import sys
import time
import traceback
from contextlib import closing, suppress

import psycopg
import pytest
from sqlalchemy import make_url, text

import newsdb
from newsdb import BusyError, DisconnectedError, NewsDB, NewsDBError, StorageError
from newsdb.repository import transfer
from newsdb.storage.postgresql import database as postgresql
from tests.postgresql_server import running_server
from tests.safety.relays import Proxy, pgbouncer, with_parts
from tests.safety.running import DEADLINE_S, eventually, hear, in_background, in_threads, tell
from tests.safety.script import Cast, steps

pytestmark = pytest.mark.postgresql


def wait_for_a_listener(url):
    listeners = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'"
    with psycopg.connect(url, autocommit=True) as connection:
        eventually(lambda: connection.execute(listeners).rowcount)


def test_the_script_and_contending_threads_work_through_pgbouncer(url):
    model = Cast.of_models()
    with pgbouncer(url) as pooled, Cast.on(pooled) as cast:
        for step in steps(rounds=1):
            assert cast.play(step) == model.play(step)
        added = in_threads(8, lambda _: [cast.db.add(str(id), []) for id in range(10)])
        assert [sum(results) for results in zip(*added, strict=True)] == [1] * 10


@pytest.fixture(scope="module")
def server():
    with running_server() as server:
        yield server


@pytest.mark.parametrize("mode", ["fast", "immediate"])
def test_a_restart_fails_only_calls_made_during_it_and_listen_carries_on(server, mode, caplog):
    with NewsDB(server.url, channel=mode) as db, NewsDB(server.url, channel=mode) as listener:
        db.subscribe("desk", ["*"])
        db.subscribe("idle", [])
        in_threads(4, lambda number: db.add(f"before{number}", []))
        assert len(db.receive("desk", lease="1h")) == 4
        db.receive("idle", wait="100ms")
        heard = in_background(next, listener.listen("desk"))
        wait_for_a_listener(server.url)
        with NewsDB(server.url, channel=mode) as unused:
            server.stop(mode)
            eventually(lambda: "listen will try again" in caplog.text)
            with pytest.raises(DisconnectedError):
                listener.add("during", [])
            server.start()
            with unused.transaction():
                unused.subscribe("late", [])
        assert db.receive("idle", wait="100ms") == []
        assert in_threads(4, lambda _: len(db.items())) == [4] * 4
        assert db.add("after", []) is True
        assert heard().item.id == "after"


def drop_connections(url):
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(
            "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity "
            "WHERE datname = current_database() AND application_name = 'newsdb'"
        )


@pytest.mark.parametrize("timeout", ["0s", "30s"])
def test_the_first_call_on_a_dropped_connection_succeeds(url, timeout):
    with NewsDB(url, timeout=timeout) as db:
        drop_connections(url)
        assert db.add("a", []) is True
        for id in "bc":  # A connection's first block starts differently from its later ones.
            drop_connections(url)
            with db.transaction():
                assert db.add(id, []) is True
        drop_connections(url)
        assert [item.id for item in db.items()] == ["c", "b", "a"]


def test_a_call_is_repeated_only_if_its_commit_was_never_sent(url, monkeypatch):
    commit, commits = postgresql._Link.commit, []

    def lose_the_answer(link, **options):
        commits.append(commit(link, **options))
        raise psycopg.OperationalError("the connection is lost")

    with NewsDB(url) as db:
        with monkeypatch.context() as patch:
            patch.setattr(postgresql._Link, "commit", lose_the_answer)
            with pytest.raises(DisconnectedError):
                db.add("a", [])
        assert (len(commits), len(db.items())) == (1, 1)


def test_a_copy_starts_again_when_its_source_is_dropped_midway(url, tmp_path, monkeypatch):
    with NewsDB(url) as db:
        db.add("a", [])
    read, drops = transfer.read, []

    def drop_once(tx, table):
        yield from read(tx, table)
        if table.name == "items" and not drops:
            drops.append(drop_connections(url))

    monkeypatch.setattr(transfer, "read", drop_once)
    assert newsdb.copy(url, tmp_path / "copy.db")["items"] == 1
    assert drops


@pytest.mark.parametrize("status", [0, 1])
def test_the_command_follows_through_a_restart_during_its_handler(server, tmp_path, status):
    channel = f"follow{status}"
    with NewsDB(server.url, channel=channel) as db:
        db.subscribe("desk", ["*"], max_attempts=1)
        db.add("a", [])
        db.add("b", [])
        handler = f"sh -c 'echo started; until [ -e go ]; do sleep 0.01; done; exit {status}'"
        words = ["--db", server.url, "--channel", channel, "receive", "desk", "-f", "-n2", "--lease=300ms"]
        with subprocess.Popen(
            [sys.executable, "-m", "newsdb", *words, "--exec", handler],
            cwd=tmp_path,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        ) as command:
            try:
                command.stdout.readline()
                server.stop("fast")
                time.sleep(0.3)  # The lease is due for renewal, and then runs out.
                (tmp_path / "go").touch()
                complaint = command.stderr.readline()
                server.start()
                assert command.wait(DEADLINE_S) == 0
            finally:
                command.kill()
        assert "will try again" in complaint
        [desk] = db.status("desk")
        assert (desk.delivered, desk.failed) == ((0, 2) if status else (2, 0))


def test_a_connection_lost_inside_a_transaction_commits_nothing(url):
    with NewsDB(url) as db, psycopg.connect(url, autocommit=True) as other:
        with pytest.raises(StorageError), db.transaction() as connection:  # noqa: PT012
            db.add("before", [])
            other.execute(
                "SELECT pg_terminate_backend(%s, 60000)", [connection.scalar(text("SELECT pg_backend_pid()"))]
            )
            for id in "noticed", "after":
                with pytest.raises(StorageError):
                    db.add(id, [])
        assert db.items() == []


@pytest.fixture
def proxy(url):
    with closing(Proxy(url)) as proxy:
        yield proxy


@pytest.fixture
def hasty(proxy, monkeypatch):
    """A handle behind the proxy that gives up on a silent server after a second."""
    monkeypatch.setattr(postgresql, "GRACE_S", 1)
    with retrying(NewsDB, proxy.url, timeout="0s") as db:
        retrying(db.subscribe, "desk", ["*"])
        yield db


def retrying(call, *arguments, **options):
    """A loaded machine can be silent for a second too."""
    results = []

    def succeeds():
        with suppress(StorageError):
            results.append(call(*arguments, **options))
        return results

    eventually(succeeds)
    return results[0]


def test_a_stall_in_mid_call_fails_it_and_the_server_frees_its_locks(proxy, hasty, url):
    retrying(hasty.add, "first", [])  # It prepares the statements, so that the next batch is one packet.
    proxy.stall_at(b"COMMIT\0")
    while not proxy.stalled:
        with pytest.raises(StorageError):
            in_background(hasty.add, "a", [])()
    with pytest.raises(StorageError, match="timeout"):
        in_background(hasty.items)()
    proxy.resume()
    with NewsDB(url) as direct:
        assert direct.add("a", []) is True
    assert retrying(hasty.add, "b", []) is True


def test_the_server_probes_a_silent_client_since_it_may_be_lost_in_the_middle_of_a_batch(url):
    with NewsDB(url, timeout="10s") as db, db.transaction() as connection:
        names = "tcp_keepalives_idle", "tcp_keepalives_interval", "tcp_user_timeout"
        on_its_socket = [connection.exec_driver_sql(f"SHOW {name}").scalar() for name in names]
    assert on_its_socket == ["15", "2", "19000"]


def test_a_call_on_a_connection_that_went_silent_is_repeated_on_a_new_one(proxy, hasty):
    proxy.stall()
    proxy.resume()
    assert hasty.add("a", []) is True


def test_listen_carries_on_after_a_stall(proxy, hasty, url, caplog):
    heard = in_background(next, hasty.listen("desk", lease="100ms"))
    wait_for_a_listener(url)
    proxy.stall()
    eventually(lambda: "listen will try again" in caplog.text)
    proxy.resume()
    with NewsDB(url) as direct:
        direct.add("a", [])
    assert heard().item.id == "a"


def test_close_does_not_wait_for_a_stalled_server(proxy, url):
    db = NewsDB(proxy.url, timeout="1h")
    db.subscribe("desk", ["*"])
    heard = in_background(list, db.listen("desk"))
    wait_for_a_listener(url)
    proxy.stall()
    in_background(db.close)()
    proxy.close()
    assert heard() == []


def call(db):
    db.add("a", [])


def listen(db):
    next(db.listen("desk"))


def sleep_in_a_transaction(db):
    with db.transaction():
        tell()
        time.sleep(3600)


def run_until_interrupted(url, activity):
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with NewsDB(url, timeout="1h") as db:
            db.subscribe("desk", ["*"])
            if activity is call:
                tell()
                hear()
            activity(db)
    except KeyboardInterrupt:
        return "interrupted"


@pytest.mark.parametrize("activity", [call, listen, sleep_in_a_transaction])
def test_ctrl_c_does_not_wait_for_a_stalled_server(start, proxy, url, activity):
    child = start(run_until_interrupted, proxy.url, activity)
    wait_for_a_listener(url) if activity is listen else child.hear()
    proxy.stall()
    child.tell()
    time.sleep(1.2 if activity is listen else 0.1)  # By then it has asked the server again.
    os.kill(child.pid, signal.SIGINT)
    assert child.result() == "interrupted"


@pytest.fixture
def closed_port():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield reserved.getsockname()[1]


def chain(error):
    """Everything that a traceback or a logger could show."""
    return "".join(traceback.format_exception(error)) + repr(error)


def test_no_error_log_or_repr_shows_the_password(url, closed_port, caplog):
    caplog.set_level(logging.DEBUG)
    secret, wrong = make_url(url).password, "wrong-" + make_url(url).password
    bare = with_parts(url, password=None).replace(f":{secret}@", "@")
    refused = [
        with_parts(url, password=wrong),
        with_parts(url, database="missing"),
        with_parts(url, username="missing"),
        with_parts(url, port=closed_port),
        with_parts(url, query={"sslmode": "nonsense"}),
        with_parts(url, query={"nonsense": "1"}),
        with_parts(url, drivername="mysql"),
        f"{bare}?password={wrong}",
        url.replace("://", ":/"),
        url.replace(secret, f"a@{secret}"),
        url.replace(f":{make_url(url).port}", ":port"),
    ]
    shown = []
    for target in refused:
        with pytest.raises(NewsDBError) as refusal:
            NewsDB(target)
        shown.append(chain(refusal.value))
    for target in url, f"{bare}?password={secret}":
        with NewsDB(target, timeout="1ms") as db, db.transaction() as connection:
            db.subscribe("desk", ["*"])
            db.add(str(len(shown)), [])
            with pytest.raises(BusyError) as refusal:
                in_background(db.add, "b", [])()
            shown += [chain(refusal.value), repr(db), repr(db.receive()), repr(connection.engine)]
    assert [said for said in [*shown, caplog.text] if secret in said] == []
