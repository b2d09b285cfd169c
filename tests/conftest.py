"""The fixtures that run every behaviour test on both databases."""

import gc
import itertools
import os
import shutil
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings
from sqlalchemy import make_url, text

from newsdb import NewsDB, NewsProvider, NewsSubscriptionEngine
from tests.support import POSTGRESQL_URL, Clock, is_postgresql, plain_connection

# By default the collector would go through the libraries' many long-lived objects again and again.
gc.set_threshold(50_000)

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


class SQLiteFiles:
    """Fresh databases, copied from one that newsdb created: that is quicker than creating each."""

    def __init__(self, folder):
        self._folder, self._numbers = folder, itertools.count()
        NewsDB(folder / "template.db").close()

    def new(self):
        return str(shutil.copy(self._folder / "template.db", self._folder / f"{next(self._numbers)}.db"))

    def discard(self):
        pass


class PostgreSQLDatabases:
    """The same on the test server."""

    def __init__(self):
        self._prefix, self._names = f"test_{os.getpid()}", []
        NewsDB(self._create(f"{self._prefix}_template", "template0")).close()

    def _create(self, name, template):
        with plain_connection(POSTGRESQL_URL) as server:
            server.execute(text(f"CREATE DATABASE {name} TEMPLATE {template}"))
        return make_url(POSTGRESQL_URL).set(database=name).render_as_string(hide_password=False)

    def new(self):
        self._names.append(f"{self._prefix}_{len(self._names)}")
        return self._create(self._names[-1], f"{self._prefix}_template")

    def discard(self):
        with plain_connection(POSTGRESQL_URL) as server:
            while self._names:
                server.execute(text(f"DROP DATABASE {self._names.pop()} WITH (FORCE)"))


@pytest.fixture(scope="session")
def sqlite_databases(tmp_path_factory):
    return SQLiteFiles(tmp_path_factory.mktemp("databases"))


@pytest.fixture(scope="session")
def postgresql_databases():
    if not POSTGRESQL_URL:
        pytest.skip("needs a server: run `make test-postgresql`")
    return PostgreSQLDatabases()


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.postgresql)])
def new_target(request):
    """A function that gives the path or URL of another empty database."""
    databases = request.getfixturevalue(f"{request.param}_databases")
    yield databases.new
    databases.discard()


@pytest.fixture
def target(new_target):
    return new_target()


@pytest.fixture
def new_blank(new_target):
    """Gives targets that newsdb has never opened."""

    def blank():
        if is_postgresql(target := new_target()):
            with plain_connection(target) as connection:
                connection.exec_driver_sql("DROP SCHEMA newsdb CASCADE")
        else:
            os.remove(target)
        return target

    return blank


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def opened(target, clock):
    """Opens a handle of a class on `target`, and closes it after the test."""
    with ExitStack() as handles:

        def open_handle(cls, **options):
            defaults = {"clock": clock} if cls is NewsDB else {}
            return handles.enter_context(cls(target, **defaults | options))

        yield open_handle


@pytest.fixture
def db(opened):
    return opened(NewsDB)


@pytest.fixture
def provider(opened):
    return opened(NewsProvider)


@pytest.fixture
def engine(opened):
    return opened(NewsSubscriptionEngine)


@pytest.fixture
def sql(target):
    """Runs a statement as another program would, and returns its rows."""

    def run(statement, **values):
        with plain_connection(target) as connection:
            result = connection.execute(text(statement), values)
            return [tuple(row) for row in result] if result.returns_rows else []

    return run
