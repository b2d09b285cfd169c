"""An application's `DELETE FROM pending` must not find newsdb's table of that name."""

from contextlib import closing

import psycopg
import pytest
from sqlalchemy import text

from newsdb import NewsDB, SchemaError
from newsdb.api.handle import new_store
from newsdb.repository.inspection.views import VIEWS
from newsdb.storage import schema
from tests.postgresql_server import running_server

pytestmark = pytest.mark.postgresql


def run(url, *statements):
    with psycopg.connect(url, autocommit=True) as connection:
        for statement in statements:
            cursor = connection.execute(statement)
        return cursor.description and cursor.fetchall()


@pytest.fixture(scope="module")
def server():
    with running_server() as server:
        yield server


@pytest.fixture
def url_as(server):
    """Makes a role that owns an empty database, and gives the URL for the two."""
    roles = []

    def create(role):
        roles.append(role)
        run(server.url, f"CREATE ROLE {role} LOGIN PASSWORD 'pw'", f"CREATE DATABASE shop OWNER {role}")
        return f"postgresql://{role}:pw@127.0.0.1:{server.port}/shop"

    yield create
    run(server.url, "DROP DATABASE shop WITH (FORCE)", *(f"DROP ROLE {role}" for role in roles))


@pytest.mark.parametrize(
    ("role", "setup", "query"),
    [
        ("newsdb", "SELECT", ""),
        ("newsdb", "CREATE SCHEMA newsdb", ""),
        ("newsdb", "SELECT", "?options=-csearch_path%3Dpublic"),  # The role's other connections lack this.
        ("shop", "SELECT", "?options=-csearch_path%3DNewsDB,public"),
        ("shop", 'ALTER ROLE shop SET search_path = public, "newsdb"', ""),
        ("shop", "ALTER DATABASE shop SET search_path = newsdb", ""),
        ("shop", "ALTER DATABASE shop SET search_path = newsdb", "?options=-csearch_path%3Dpublic"),
    ],
)
def test_no_tables_are_created_on_the_search_path_and_the_cure_works(url_as, role, setup, query):
    url = url_as(role)
    run(url, setup)
    with pytest.raises(SchemaError, match="search_path") as refusal:
        NewsDB(url + query)
    assert run(url, "SELECT FROM pg_tables WHERE schemaname = 'newsdb'") == []
    run(url, str(refusal.value).split("`")[1], "CREATE TABLE public.pending (id int)")
    with NewsDB(url) as db:
        db.subscribe("desk", ["*"])
        db.add("a", [])
        run(url, "DELETE FROM pending")
        assert len(db.receive("desk")) == 1


@pytest.mark.parametrize("path", ['"NewsDB", public', '"a, newsdb, b"', "newsdb2", "''"])
def test_a_search_path_that_only_resembles_ours_is_accepted_in_silence(url_as, path, caplog):
    url = url_as("newsdb")
    run(url, f"ALTER ROLE newsdb SET search_path = {path}")
    for id in "ab":
        with NewsDB(url) as db:
            assert db.add(id, []) is True
    assert caplog.text == ""


@pytest.fixture
def exposed(url_as):
    """A database with one pending item, in a schema that is first on the search path."""
    url = url_as("newsdb")
    run(url, "ALTER ROLE newsdb SET search_path = public")
    with NewsDB(url) as db:
        db.subscribe("desk", ["*"])
        db.add("a", [])
    run(url, "ALTER ROLE newsdb RESET search_path")
    return url


def test_data_on_the_search_path_opens_with_one_warning_and_can_be_migrated(exposed, caplog):
    run(exposed, "CREATE TABLE public.pending (id int)")
    with closing(new_store(exposed, "", "full", "30s")) as store:
        with schema.migrating(store, VIEWS) as connection:
            assert connection.scalar(text("SELECT count(*) FROM pending")) == 1
        [warning] = caplog.messages
    assert "ALTER ROLE" in warning
    with NewsDB(exposed) as db:
        assert len(db.receive("desk")) == 1


def test_inside_a_transaction_the_applications_table_comes_before_ours(exposed):
    run(exposed, "CREATE TABLE public.pending AS SELECT 1 AS id")
    with NewsDB(exposed) as db:
        for id, own_rows in ("b", 1), ("c", 0):
            with db.transaction() as connection:
                db.add(id, [])
                assert connection.execute(text("DELETE FROM pending")).rowcount == own_rows
        assert len(db.receive("desk")) == 3


def test_a_table_that_the_application_keeps_in_our_schema_is_still_found(exposed):
    run(exposed, "CREATE TABLE orders AS SELECT 17 AS id")
    with NewsDB(exposed) as db, db.transaction() as connection:
        connection.execute(text("CREATE TABLE IF NOT EXISTS orders (id int)"))
        assert connection.scalar(text("SELECT id FROM orders")) == 17
