"""Statements that share a round trip."""

import socket
import struct
import time
from contextlib import closing, suppress

import psycopg
import pytest
from sqlalchemy import BigInteger, Column, MetaData, Table, literal_column, select

from newsdb import BusyError, DisconnectedError, NewsDB, StorageError
from newsdb.api.handle import new_store
from newsdb.repository.inspection.views import VIEWS
from newsdb.storage import schema
from newsdb.storage.query import Query, RowInserter
from newsdb.storage.sql import param
from newsdb.storage.tables import channels
from tests.safety.relays import Proxy, TripCounter, pgbouncer
from tests.safety.running import eventually, in_background

pytestmark = pytest.mark.postgresql

counter = Query(lambda: select(channels.c.removals))
locked_counter = Query(lambda: select(channels.c.removals).with_for_update())
append_digit = Query(lambda: channels.update().values(removals=channels.c.removals * 10 + param("digit")))
divide_by_zero = Query(lambda: channels.update().values(removals=literal_column("removals / 0")))
end_the_session = Query(
    lambda: select(literal_column("pg_terminate_backend(pg_backend_pid()), pg_sleep(60)"))
)


@pytest.fixture(autouse=True)
def channel(url):
    with NewsDB(url) as db:
        db.add("a", [])


def store_on(url, timeout="30s"):
    store = new_store(url, "default", "full", timeout)
    schema.admit(store, VIEWS, create=False, migrate=False)
    return closing(store)


@pytest.fixture(params=["direct", "pooled"])
def relay(request, url):
    if request.param == "direct":
        with closing(TripCounter(url)) as relay:
            yield relay
    else:
        with pgbouncer(url) as pooled, closing(TripCounter(pooled)) as relay:
            yield relay


@pytest.fixture
def store(relay):
    with store_on(relay.url) as store:
        yield store


def test_what_is_sent_travels_in_order_with_the_next_query_or_the_commit(relay, store):
    def work(tx):
        append_digit.send(tx, digit=1)
        append_digit.send(tx, digit=2)
        seen = counter.value(tx)
        tx.now()
        append_digit.send(tx, digit=3)
        return seen

    assert relay.count(store.write, work) == (2, 12)
    assert relay.count(store.write, work) == (2, 12312)
    assert store.read(counter.value) == 123123


def test_many_rows_are_inserted_and_counted_in_one_round_trip(relay, store):
    store.write(lambda tx: tx.cursor.execute("CREATE TABLE newsdb.numbers (n bigint PRIMARY KEY)"))
    inserter = RowInserter(Table("numbers", MetaData(), Column("n", BigInteger, primary_key=True)))

    def insert(tx, count):
        append_digit.send(tx, digit=1)
        return relay.count(inserter.run, tx, [(n,) for n in range(count)])

    assert store.write(insert, 5) == (1, 5)
    assert store.write(insert, 20) == (1, 15)
    # A batch that outgrows the sockets' buffers is answered while it is still being sent.
    assert store.write(insert, 20_000)[1] == 19_980


def test_a_look_and_its_time_are_one_round_trip(relay, store):
    for _ in "prepared now", "prepared before":
        before = time.time() * 1000
        trips, (seen, now) = relay.count(store.look, lambda tx: (counter.value(tx), tx.now()))
        assert (trips, seen) == (1, 0)
        assert before - 1 <= now <= time.time() * 1000


@pytest.mark.parametrize("then", [lambda tx: None, counter.value], ids=["commit", "query"])
def test_a_sent_statement_that_fails_commits_nothing(store, then):
    def work(tx):
        append_digit.run(tx, digit=1)
        divide_by_zero.send(tx)
        append_digit.send(tx, digit=2)
        then(tx)

    with pytest.raises(StorageError, match="division by zero") as failure:
        store.write(work)
    assert failure.type is StorageError
    with (
        pytest.raises(StorageError, match=r"rolled back: .*by zero"),
        store.transaction(),
        suppress(StorageError),
    ):
        store.write(work)
    store.write(append_digit.send, digit=7)
    assert store.read(counter.value) == 7


def test_a_call_that_the_server_ends_before_its_commit_is_repeated(url):
    runs = []

    def work(tx):
        runs.append(append_digit.run(tx, digit=1))
        if len(runs) == 1:
            end_the_session.send(tx)

    with store_on(url) as store:
        store.write(work)
        assert (len(runs), store.read(counter.value)) == (2, 1)


class CrashAfterCommit(Proxy):
    """Answers a commit as PgBouncer does when the server's connection breaks before the answers arrive."""

    def _forward(self, source):
        if source.getpeername() != self._server or b"NOTIFY" not in source.recv(65536, socket.MSG_PEEK):
            return super()._forward(source)
        source.recv(65536)
        fields = b"SFATAL\0C08P01\0Mserver conn crashed?\0\0"
        self._peers[source].sendall(b"E" + struct.pack("!i", 4 + len(fields)) + fields)
        for end in self._peers[source], source:
            del self._peers[end]
            end.close()
        return None


def test_a_poolers_report_of_a_lost_server_leaves_the_outcome_unknown(url):
    with closing(CrashAfterCommit(url)) as proxy, store_on(proxy.url) as store:
        with pytest.raises(DisconnectedError):
            store.write(append_digit.send, digit=1)
        assert store.read(counter.value) == 1


def test_the_time_never_runs_backwards_across_the_holders_of_a_lock(url):
    def time_with_lock(tx):
        counter.value(tx)
        locked_counter.value(tx)
        return tx.now()

    waiting = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
    with (
        store_on(url) as store,
        store_on(url, "1ms") as hasty,
        psycopg.connect(url, autocommit=True) as other,
    ):
        with store.transaction() as tx:
            first = store.write(time_with_lock)
            successor = in_background(store.write, time_with_lock)
            eventually(lambda: other.execute(waiting).rowcount)
            with pytest.raises(BusyError):
                in_background(lambda: hasty.write(append_digit.send, digit=1))()
            time.sleep(0.05)
            last = tx.now()
        assert first + 50 <= last <= successor()


def test_a_call_survives_the_application_deallocating_its_statements(url):
    with NewsDB(url) as db:
        db.add("b", [])
        with db.transaction() as connection:
            connection.exec_driver_sql("DEALLOCATE ALL")
        assert db.add("c", []) is True
