"""Which faults `listen` waits out, which end it, and which must not fail a call that has committed."""

import gettext
import io
import shutil
import socket
import subprocess
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import psycopg
import pytest
from sqlalchemy import make_url

from newsdb import BusyError, DisconnectedError, NewsDB, StorageError
from newsdb.storage.postgresql import connection as postgresql_connection
from newsdb.storage.postgresql import database as postgresql
from tests.postgresql_server import PASSWORD, running_server
from tests.safety.relays import Proxy, pgbouncer, with_parts
from tests.safety.running import eventually, in_background

pytestmark = pytest.mark.postgresql

RETRY = "listen will try again"


def run(url, *statements):
    with psycopg.connect(url, autocommit=True) as connection:
        for statement in statements:
            cursor = connection.execute(statement)
        return cursor.description and cursor.fetchall()


def failure_of(call, *arguments, **options):
    with pytest.raises(StorageError) as failure:
        call(*arguments, **options)
    return failure.type


@pytest.fixture(scope="module", params=["C", "de_DE"])
def server(request):
    """A server that speaks English, and one that speaks German."""
    with running_server() as server, pytest.MonkeyPatch.context() as patch:
        if request.param != "C":
            locale = f"{request.param}.UTF-8"
            command = ["localedef", "-i", request.param, "-f", "UTF-8", server.folder / locale]
            if not shutil.which("localedef") or subprocess.run(command).returncode:
                pytest.skip("needs localedef and its sources")
            server.stop()
            patch.setenv("LOCPATH", str(server.folder))
            server.configure(lc_messages=locale)
            server.start()
            with pytest.raises(psycopg.Error) as error:
                run(server.url, "SELECT 1 / 0")
            if "division by zero" in str(error.value):
                pytest.skip("needs PostgreSQL's translations")
        yield server


@pytest.fixture
def reader(server):
    """The URL of an ordinary role's own database."""
    run(server.url, "CREATE ROLE reader LOGIN PASSWORD 'pw'", "CREATE DATABASE news OWNER reader")
    yield with_parts(server.url, username="reader", password="pw", database="news")
    run(server.url, "DROP DATABASE IF EXISTS news WITH (FORCE)", "DROP ROLE IF EXISTS reader")


def hang_up(server):
    run(server.url, "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE usename = 'reader'")


@pytest.fixture
def reject_reader(server):
    """A function that makes pg_hba.conf refuse the role, until the test ends."""
    rules = server.folder / "data/pg_hba.conf"
    before = rules.read_text()

    def restart_with(text):
        server.stop()
        rules.write_text(text)
        server.start()

    yield lambda: restart_with("host all reader all reject\n" + before)
    if rules.read_text() != before:
        restart_with(before)


@pytest.mark.parametrize(
    "fault",
    [
        ["ALTER ROLE reader PASSWORD 'changed'"],
        ["ALTER ROLE reader NOLOGIN"],
        ["REVOKE CONNECT ON DATABASE news FROM reader, public"],
        ["DROP DATABASE news WITH (FORCE)"],
        ["DROP DATABASE news WITH (FORCE)", "DROP ROLE reader"],
        "pg_hba.conf",
    ],
    ids=str,
)
def test_listen_ends_on_a_refusal_that_waiting_does_not_cure(server, reader, reject_reader, fault, caplog):
    with NewsDB(reader, timeout="100ms") as db:
        db.subscribe("desk", ["*"])
        deliveries = db.listen("desk")
        reject_reader() if fault == "pg_hba.conf" else run(server.url, *fault)
        hang_up(server)
        ended = []
        in_background(lambda: ended.append(failure_of(next, deliveries)))
        eventually(lambda: ended or caplog.text.count(RETRY) > 2)
        assert ended == [StorageError]


@pytest.mark.parametrize(
    ("fault", "cure"),
    [
        ("ALTER ROLE reader CONNECTION LIMIT 0", "ALTER ROLE reader CONNECTION LIMIT -1"),
        ("ALTER DATABASE news CONNECTION LIMIT 0", "ALTER DATABASE news CONNECTION LIMIT -1"),
        ("ALTER DATABASE news ALLOW_CONNECTIONS false", "ALTER DATABASE news ALLOW_CONNECTIONS true"),
        ("ALTER ROLE reader SET default_transaction_read_only = on", "ALTER ROLE reader RESET ALL"),
    ],
)
@pytest.mark.parametrize("subscriber", ["desk", None])
def test_listen_waits_for_a_server_that_is_full_or_read_only(server, reader, fault, cure, subscriber, caplog):
    with NewsDB(reader, timeout="100ms") as db:
        db.subscribe("desk", ["*"])
        db.add("a", [])
        run(server.url, fault)
        hang_up(server)
        heard = in_background(lambda: next(db.listen(subscriber)))
        for _ in "the old connection", "a new one":
            with pytest.raises(DisconnectedError):
                db.add("b", [])
        eventually(lambda: RETRY in caplog.text)
        run(server.url, cure)
        assert heard().item.id == "a"


def test_a_refusal_is_told_from_a_lack_of_room_in_every_translation():
    catalogues = list(Path("/usr/share/locale").glob("*/LC_MESSAGES/postgres-*.mo"))
    if not catalogues:
        pytest.skip("needs PostgreSQL's translations")
    is_refusal = {
        'password authentication failed for user "%s"': True,
        'role "%s" does not exist': True,
        'database "%s" does not exist': True,
        'too many connections for role "%s"': False,
        'too many connections for database "%s"': False,
        'database "%s" is not currently accepting connections': False,
        "sorry, too many clients already": False,
        "the database system is starting up": False,
    }
    attempt = SimpleNamespace(user=b"news", db=b"news", needs_password=False)
    for catalogue in catalogues:
        translations = gettext.GNUTranslations(io.BytesIO(catalogue.read_bytes()))
        for message, expected in is_refusal.items():
            said = translations.gettext(message).replace("%s", "news")
            failure = psycopg.OperationalError(f'server at "news" failed: FATAL:  {said}', pgconn=attempt)
            assert postgresql_connection._is_refusal(failure) is expected, said


def test_a_refusal_is_told_from_an_outage_among_several_hosts_and_through_a_pooler(url):
    port = make_url(url).port
    wrong, up = url.replace(PASSWORD, "wrong"), f"127.0.0.1:{port}"
    with pgbouncer(url) as pooled, socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        down = f"127.0.0.1:{reserved.getsockname()[1]}"
        for target, expected in [
            (wrong.replace(up, f"{up},{down}"), StorageError),
            (wrong.replace(up, f"{down},{up}"), StorageError),
            (url.replace(f":{PASSWORD}", ""), StorageError),
            (pooled.replace(PASSWORD, "wrong"), StorageError),
            (url.replace(up, f"{down},{down}"), DisconnectedError),
            # The driver's words about the connection quote the host, which may be the role's name too.
            (f"postgresql://127.0.0.1@{down}/news", DisconnectedError),
        ]:
            assert failure_of(NewsDB, target, timeout="0s") is expected


def test_a_statement_timeout_is_busy_and_listen_carries_on(url, caplog):
    with NewsDB(url) as db, NewsDB(f"{url}?options=-cstatement_timeout%3D300") as hasty:
        db.subscribe("desk", ["*"])
        db.add("a", [])
        with psycopg.connect(url) as rival:
            rival.execute("SELECT FROM newsdb.subscriptions FOR UPDATE")
            with pytest.raises(BusyError, match="statement timeout"):
                hasty.receive("desk")
            heard = in_background(next, hasty.listen("desk"))
            eventually(lambda: RETRY in caplog.text)
        assert heard().item.id == "a"


def test_listen_follows_a_failover_to_the_new_primary(caplog):
    with running_server() as old, running_server() as new:
        both = f"postgresql://tester:{PASSWORD}@127.0.0.1:{old.port},127.0.0.1:{new.port}/postgres"
        with NewsDB(both, timeout="1s") as db:
            db.subscribe("desk", ["*"])
            heard = in_background(next, db.listen("desk"))
            new.stop()
            old.stop()
            shutil.rmtree(new.folder / "data")
            subprocess.run(["cp", "-a", old.folder / "data", new.folder], check=True)
            new.configure(port=new.port, unix_socket_directories=new.folder)
            for standby in old, new:
                (standby.folder / "data/standby.signal").touch()
            old.configure(hot_standby="off")  # It now turns clients away as one that is starting up does.
            old.start()
            with pytest.raises(DisconnectedError, match="not accepting connections"):
                NewsDB(old.url, timeout="0s")
            old.stop()
            old.configure(hot_standby="on")
            old.start()
            new.start()
            eventually(lambda: "read-only" in caplog.text)
            assert [status.subscriber for status in db.status()] == ["desk"]
            run(new.url, "SELECT pg_promote()")
            with NewsDB(f"{both}?target_session_attrs=prefer-standby", timeout="0s") as by_choice:
                assert failure_of(by_choice.add, "a", []) is DisconnectedError
            with NewsDB(new.url) as direct:
                direct.add("a", [])
            assert heard().item.id == "a"


class LossAfterCommit(Proxy):
    """Passes on the answer to one COMMIT, and then nothing more."""

    ANSWER = b"C\0\0\0\x0bCOMMIT\0"
    then = None

    def _forward(self, source):
        if not (self.then and source.getpeername() == self._server):
            return super()._forward(source)
        before, answer, _ = source.recv(65536).partition(self.ANSWER)
        client = self._peers[source]
        if not answer:
            return client.sendall(before)
        loss, self.then = self.then, None
        client.sendall(before + answer)
        del self._peers[source], self._peers[client]
        source.close()
        if loss == "close":
            client.close()
        return None


@pytest.mark.parametrize("loss", ["close", "silence"])
def test_a_connection_lost_after_the_commits_answer_does_not_fail_the_call(url, loss, monkeypatch):
    monkeypatch.setattr(postgresql, "GRACE_S", 2)
    with closing(LossAfterCommit(url)) as proxy, NewsDB(proxy.url, timeout="0s") as db:
        proxy.then = loss
        assert db.add("a", []) is True
        assert proxy.then is None
        assert db.add("a", []) is False


class SpoiltNotify(Proxy):
    """Puts a statement that fails in the place of each NOTIFY."""

    spoilt = 0

    def _forward(self, source):
        if source.getpeername() == self._server or b"NOTIFY" not in source.recv(65536, socket.MSG_PEEK):
            return super()._forward(source)
        self.spoilt += 1
        return self._peers[source].sendall(source.recv(65536).replace(b"NOTIFY", b"SELECT"))


def test_a_failed_notify_does_not_fail_the_call(url):
    with closing(SpoiltNotify(url)) as proxy, NewsDB(proxy.url) as db:
        assert db.add("a", []) is True
        with db.transaction():
            db.add("b", [])
        assert (proxy.spoilt, len(db.items())) == (2, 2)


def test_a_failed_commit_is_still_reported(url):
    with NewsDB(url) as db:
        with pytest.raises(StorageError, match="unique"), db.transaction() as connection:  # noqa: PT012
            db.add("a", [])
            connection.exec_driver_sql("CREATE TABLE orders (id int UNIQUE DEFERRABLE INITIALLY DEFERRED)")
            connection.exec_driver_sql("INSERT INTO orders VALUES (1), (1)")
        assert db.add("a", []) is True
