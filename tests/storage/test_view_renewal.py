"""A database always has the views of the newsdb that opened it last."""

import hashlib
import sqlite3
from contextlib import closing

import pytest

from newsdb import Item, NewsDB, SchemaError
from newsdb.repository.inspection.views import VIEWS
from newsdb.storage.backend import Settings
from newsdb.storage.targets import backend_for
from tests.formats.test_released_formats import HERE, released  # noqa: F401
from tests.storage.test_backup import application
from tests.support import is_postgresql, sqlite_only


def test_the_edition_changes_whenever_a_definition_does():
    backends = [
        backend_for(target, Settings("", "full", 1, True)) for target in (":memory:", "postgresql://")
    ]
    text = [
        (name, backend.render(build(), ordered_joins=False))
        for name, build in VIEWS.definitions.items()
        for backend in backends
    ]
    assert VIEWS.edition == hashlib.sha256(repr(text).encode()).hexdigest()[:12]


def test_views_of_another_edition_are_renewed(target, sql):
    with NewsDB(target) as db:
        db.add("a", [])
    for name, column in ("newsdb_views", "edition"), ("v_items", "channel"):
        sql(f"DROP VIEW {name}")
        sql(f"CREATE VIEW {name} AS SELECT CAST('old' AS text) AS {column}")
    NewsDB(target).close()
    assert sql("SELECT item FROM v_items") == [("a",)]


@pytest.mark.parametrize("view", ["v_why", "newsdb_views"])
def test_a_missing_view_comes_back(target, sql, view):
    before = sql(f"SELECT * FROM {view}")
    sql(f"DROP VIEW {view}")
    NewsDB(target, create=False).close()
    assert sql(f"SELECT * FROM {view}") == before


@pytest.fixture
def folder():
    """Where `released` finds its data."""
    return HERE / "1"


@pytest.fixture(params=["released", "another edition"])
def outdated(request, target, sql):
    """A database with items, whose views the next open will renew."""
    if request.param == "released":
        return request.getfixturevalue("released")
    with NewsDB(target) as db:
        db.add("a", [])
    sql("DROP VIEW newsdb_views")
    return target


def test_an_applications_views_on_ours_and_on_our_tables_still_work(outdated, sql):
    ours = [
        name for name in VIEWS.definitions if name.startswith("v_") and name not in ("v_clock", "v_feeds")
    ]
    for name in ours:
        sql(f"CREATE VIEW my_{name} AS SELECT * FROM {name}")
    sql("CREATE VIEW my_items AS SELECT item, time_ms FROM my_v_items, v_clock WHERE now_ms > 0")
    sql("CREATE VIEW my_subscribers AS SELECT name FROM subscriptions")

    def contents():
        counts = [sql(f"SELECT count(*) FROM my_{name}") for name in ours]
        return counts, set(sql("SELECT * FROM my_items")), set(sql("SELECT * FROM my_subscribers"))

    before = contents()
    NewsDB(outdated).close()
    assert contents() == before
    assert before[1]
    assert sql("SELECT edition FROM newsdb_views") == [(VIEWS.edition,)]
    assert sql("SELECT DISTINCT story FROM v_items") == [(None,)]


@pytest.mark.usefixtures("released")
def test_an_applications_view_follows_a_column_that_is_renamed(target, sql):
    sql("CREATE VIEW my_times AS SELECT item_id, delivered_at AS at FROM deliveries WHERE channel_id = 1")
    before = set(sql("SELECT * FROM my_times"))
    NewsDB(target).close()
    assert set(sql("SELECT * FROM my_times")) == before


@sqlite_only
def test_a_view_that_the_application_has_broken_does_not_keep_data_from_opening(outdated, sql):
    if sqlite3.sqlite_version_info < (3, 38):
        pytest.skip("an older SQLite alters no table beside a broken view")
    sql("CREATE VIEW broken AS SELECT * FROM long_gone")
    NewsDB(outdated).close()
    assert sql("SELECT count(*) FROM sqlite_master WHERE name = 'broken'") == [(1,)]


@sqlite_only
@pytest.mark.usefixtures("released")
@pytest.mark.parametrize(
    ("kind", "definition"),
    [
        ("view", "CREATE VIEW mine AS SELECT * FROM long_gone"),
        ("trigger", "CREATE TABLE notes (a); CREATE TRIGGER mine INSERT ON notes BEGIN DELETE FROM b; END"),
        ("index", "CREATE TABLE notes (body); CREATE INDEX mine ON notes (body COLLATE backwards)"),
    ],
    ids=["view", "trigger", "index"],
)
def test_before_sqlite_3_38_an_upgrade_names_the_object_that_stops_it(target, monkeypatch, kind, definition):
    """A newer SQLite refuses in the same way, unless newsdb tells it not to."""
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 37, 2))
    with closing(application(target)) as connection:
        connection.executescript(definition)
        with pytest.raises(SchemaError, match=f"{kind} mine.*drop that.*3.38"):
            NewsDB(target)
        connection.execute(f"DROP {kind} mine")
    NewsDB(target).close()


@pytest.mark.postgresql
@pytest.mark.parametrize("new_target", ["postgresql"], indirect=True)
def test_grants_and_options_are_kept(outdated, sql):
    sql("GRANT SELECT ON v_status TO public")
    sql("ALTER VIEW v_status SET (security_barrier = true)")
    access = "SELECT CAST(relacl AS text), reloptions FROM pg_class WHERE relname = 'v_status'"
    before = sql(access)
    NewsDB(outdated).close()
    assert sql(access) == before


def test_renewed_views_have_the_columns_of_new_ones(outdated, sql):
    """PostgreSQL keeps a column that a view once had, with its type, so no edition may drop or change one."""

    def columns():
        if not is_postgresql(outdated):
            return {name: sql(f"SELECT name FROM pragma_table_info('{name}')") for name in VIEWS.definitions}
        return set(
            sql(
                "SELECT table_name, column_name, data_type, collation_name FROM information_schema.columns "
                "WHERE table_schema = 'newsdb'"
            )
        )

    NewsDB(outdated).close()
    renewed = columns()
    for name in reversed(VIEWS.definitions):
        sql(f"DROP VIEW {name}")
    NewsDB(outdated).close()
    assert renewed == columns()


@pytest.mark.postgresql
@pytest.mark.parametrize("new_target", ["postgresql"], indirect=True)
@pytest.mark.parametrize("view", ["v_status", "v_why"])
def test_the_server_does_not_think_a_view_worth_compiling(db, sql, view):
    db.subscribe_many({str(n): {"topics": ["*"], "limit": "5/d"} for n in range(300)})
    db.add_many(Item(str(n), []) for n in range(100))
    sql("ANALYZE")
    [([explained],)] = sql(f"EXPLAIN (FORMAT JSON) SELECT * FROM {view}")
    [(threshold,)] = sql("SHOW jit_above_cost")
    assert explained["Plan"]["Total Cost"] < float(threshold)
