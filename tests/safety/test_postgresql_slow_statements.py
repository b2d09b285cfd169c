"""A slow statement is not an outage. A call's is cancelled, and an upgrade's is waited for."""

import os
import signal
from contextlib import closing, contextmanager, nullcontext

import psycopg
import pytest
from sqlalchemy.exc import OperationalError

from newsdb import BusyError, DisconnectedError, NewsDB, StorageError
from newsdb.storage import schema
from newsdb.storage.postgresql import database as postgresql
from tests.postgresql_server import major_version, running_server
from tests.safety.relays import Proxy, pgbouncer
from tests.safety.running import eventually, in_background
from tests.safety.test_postgresql_faults import run

pytestmark = [
    pytest.mark.postgresql,
    pytest.mark.skipif(not psycopg.capabilities.has_cancel_safe(), reason="needs libpq 17"),
]

#: A sequence counts the runs, since no rollback undoes that.
DAWDLE = """
CREATE SEQUENCE public.runs;
CREATE FUNCTION public.dawdling() RETURNS trigger LANGUAGE plpgsql
    AS $$ BEGIN PERFORM nextval('public.runs'), pg_sleep(600); RETURN NEW; END $$;
"""
SLOW_INSERT = "CREATE TRIGGER slow BEFORE INSERT ON newsdb.items FOR EACH ROW EXECUTE FUNCTION dawdling()"
SLOW_COMMIT = (
    "CREATE CONSTRAINT TRIGGER slow AFTER INSERT ON newsdb.items INITIALLY DEFERRED "
    "FOR EACH ROW EXECUTE FUNCTION dawdling()"
)


@pytest.fixture(autouse=True)
def short_grace(monkeypatch):
    monkeypatch.setattr(postgresql, "GRACE_S", 1)


def sleepers(url):
    asleep = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'"
    return run(url, f"SELECT count(*) FROM ({asleep}) AS asleep")[0][0]


def runs(url):
    return run(url, "SELECT nextval('public.runs') - 1")[0][0]


@pytest.mark.parametrize(
    ("trigger", "pooled"),
    [(SLOW_INSERT, False), (SLOW_INSERT, True), (SLOW_COMMIT, False)],
    ids=["direct", "pooled", "at commit"],
)
def test_a_slow_write_runs_once_and_is_cancelled(url, trigger, pooled):
    run(url, DAWDLE, trigger)
    with pgbouncer(url) if pooled else nullcontext(url) as target, NewsDB(target, timeout="0s") as db:
        with pytest.raises(BusyError, match="took over 1 s and was cancelled"):
            db.add("a", [])
        assert (runs(url), sleepers(url), db.items()) == (1, 0, [])


def test_a_slow_read_is_cancelled(url):
    with NewsDB(url, timeout="0s") as db:
        db.add("a", [])
        run(url, "ALTER TABLE newsdb.items RENAME TO stored")
        run(
            url,
            "CREATE VIEW newsdb.items AS SELECT * FROM newsdb.stored WHERE pg_sleep(600) IS NOT NULL",
        )
        with pytest.raises(BusyError, match=r"was cancelled; a longer timeout allows more$"):
            db.items()
        assert sleepers(url) == 0


def test_the_applications_slow_statement_in_a_block_is_cancelled_too(url):
    with NewsDB(url, timeout="0s") as db:
        with pytest.raises(StorageError, match="rolled back"), db.transaction() as connection:  # noqa: PT012
            db.add("a", [])
            with pytest.raises(OperationalError, match="cancel"):
                connection.exec_driver_sql("SELECT pg_sleep(600)")
        assert (sleepers(url), db.items()) == (0, [])


def add_until_interrupted(url):
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with NewsDB(url, timeout="1h") as db, pytest.raises(KeyboardInterrupt):
        db.add("a", [])


def test_ctrl_c_leaves_no_statement_running(start, url):
    run(url, DAWDLE, SLOW_INSERT)
    child = start(add_until_interrupted, url)
    eventually(lambda: sleepers(url))
    os.kill(child.pid, signal.SIGINT)
    child.result()
    eventually(lambda: not sleepers(url))


def test_a_commit_that_no_synchronous_standby_confirmed_is_not_reported_as_safe():
    with running_server(fsync="off") as server, NewsDB(server.url, timeout="0s") as db:
        server.stop()
        server.configure(synchronous_standby_names="absent")
        server.start()
        server.wait_until("current_setting('synchronous_standby_names') = 'absent'")
        with pytest.raises(DisconnectedError, match="did not confirm the commit"):
            db.add("a", [])


@pytest.fixture
def slow_upgrade(url, monkeypatch):
    """Makes the next open of `url` an upgrade, whose last statement lasts until the result is called."""
    run(url, "DROP VIEW newsdb.newsdb_views", "CREATE TABLE public.enough ()")
    migrating = schema.migrating

    @contextmanager
    def migrating_slowly(store, views):
        with migrating(store, views) as connection:
            yield connection
            connection.exec_driver_sql(
                "DO $$ BEGIN WHILE NOT EXISTS (SELECT FROM public.enough) "
                "LOOP PERFORM pg_sleep(0.1); END LOOP; END $$"
            )

    monkeypatch.setattr(schema, "migrating", migrating_slowly)
    return lambda: run(url, "INSERT INTO public.enough DEFAULT VALUES")


@pytest.mark.parametrize("pooled", [False, True])
def test_an_upgrade_outlasts_every_time_limit_and_others_are_told_of_it(url, slow_upgrade, pooled):
    limits = ["statement_timeout", "transaction_timeout"] if major_version() >= 17 else ["statement_timeout"]
    run(url, *(f"ALTER DATABASE {url.rpartition('/')[2]} SET {limit} = '2s'" for limit in limits))
    with pgbouncer(url) if pooled else nullcontext(url) as target:
        upgraded = in_background(lambda: NewsDB(target, timeout="0s"))
        eventually(lambda: sleepers(url))
        unlimited = f"{url}?options=" + " ".join(f"-c {limit}=0" for limit in limits)
        patient = in_background(NewsDB, unlimited)
        with pytest.raises(BusyError, match="upgraded, and another program is doing that"):
            NewsDB(unlimited, timeout="3s")
        slow_upgrade()
        with upgraded() as first, patient() as second:
            assert (first.add("a", []), second.add("a", [])) == (True, False)


@pytest.mark.parametrize("reachable", [False, True], ids=["the server", "only its connection"])
def test_an_upgrade_notices_what_has_died(url, slow_upgrade, reachable):
    with closing(Proxy(url)) as proxy:
        upgraded = in_background(lambda: NewsDB(proxy.url, timeout="0s"))
        eventually(lambda: sleepers(url))
        proxy.stall()
        if reachable:
            proxy.resume()
            slow_upgrade()
        with pytest.raises(DisconnectedError, match="no answer"):
            upgraded()
