"""Small things that many tests share."""

import os
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import URL, NullPool, create_engine, make_url, text

#: A server on which tests may create and drop databases. `make test-postgresql` starts one.
POSTGRESQL_URL = os.environ.get("NEWSDB_TEST_POSTGRESQL")

sqlite_only = pytest.mark.parametrize("new_target", ["sqlite"], indirect=True)


class Clock:
    """A clock that moves only when told to."""

    def __init__(self, now=datetime(2030, 1, 1, tzinfo=UTC)):
        self.now = now

    def __call__(self):
        return self.now

    def advance(self, **duration):
        self.now += timedelta(**duration)


def is_postgresql(target):
    return str(target).startswith("postgresql")


@contextmanager
def plain_connection(target):
    """A connection that newsdb knows nothing about, in autocommit."""
    if is_postgresql(target):
        url = make_url(target).set(
            drivername="postgresql+psycopg", query={"options": "-c search_path=newsdb,public -c jit=off"}
        )
    else:
        url = URL.create("sqlite", database=str(target))
    with create_engine(url, poolclass=NullPool, isolation_level="AUTOCOMMIT").connect() as connection:
        yield connection


def rows_of(connection, statement, values):
    result = connection.execute(text(statement), values)
    return [tuple(row) for row in result] if result.returns_rows else []


def set_the_views_clock(connection):
    """Make the views read the time from the table `test_clock`."""
    connection.exec_driver_sql("CREATE TABLE test_clock AS SELECT now_ms FROM v_clock")
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("DROP VIEW v_clock")
    create = "CREATE" if connection.dialect.name == "sqlite" else "CREATE OR REPLACE"
    connection.exec_driver_sql(f"{create} VIEW v_clock AS SELECT now_ms FROM test_clock")


def seeds(usual, soak):
    """The seeds of a random test. `make soak` adds more, of which slow PostgreSQL gets only two."""
    marks = [[]] * usual + [[pytest.mark.soak]] * 2 + [[pytest.mark.soak, pytest.mark.sweep]] * soak
    return [pytest.param(seed, marks=marks[seed]) for seed in range(soak)]
