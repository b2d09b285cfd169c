"""`using` needs no connection but the application's, which may be the last that a pooler has."""

from contextlib import ExitStack, contextmanager

import psycopg
import pytest

from newsdb import InvalidInputError, NewsDB
from tests.postgresql_server import running_pair, running_server
from tests.safety.relays import pgbouncer

pytestmark = pytest.mark.postgresql


@contextmanager
def every_connection(pooled):
    """Takes the pooler's three connections, and yields one of them."""
    with ExitStack() as stack:
        for _ in range(3):
            connection = stack.enter_context(psycopg.connect(pooled))
            connection.execute("SELECT 1")
        yield connection


def test_the_first_call_asks_for_no_second_connection(url, monkeypatch):
    with pgbouncer(url) as pooled, NewsDB(pooled, timeout="1s") as db:
        with every_connection(pooled) as connection:
            monkeypatch.setattr(psycopg.Connection, "connect", None)
            assert db.using(connection).add("a", []) is True
        assert [item.id for item in db.items()] == ["a"]


def test_the_first_call_after_a_restart_does_not_stall():
    with running_server(fsync="off") as server, pgbouncer(server.url) as pooled, NewsDB(pooled) as db:
        server.stop()
        server.start()
        with every_connection(pooled) as connection:
            assert db.using(connection).add("a", []) is True


def test_a_copy_of_the_database_on_another_server_is_still_refused():
    with running_pair() as pair, pgbouncer(pair.primary.url) as pooled, NewsDB(pooled) as db:
        pair.cut_replication()
        pair.standby.ask("SELECT pg_promote()")
        with (
            psycopg.connect(pair.standby.url) as copy,
            pytest.raises(InvalidInputError, match="another database"),
        ):
            db.using(copy).add("a", [])
