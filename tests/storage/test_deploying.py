"""An upgrade happens when it is asked for, and programs that outlive it stop cleanly."""

import asyncio
import json
from contextlib import closing

import pytest

import newsdb
from newsdb import BusyError, NewsDB, NewsProvider, NewsSubscriptionEngine, NotFoundError, SchemaError
from newsdb.cli import main
from newsdb.cli import target as cli_target
from newsdb.storage import schema
from tests.formats.test_released_formats import HERE, released  # noqa: F401
from tests.safety.running import eventually, in_background
from tests.safety.using.applications import OnDriver, async_engine_for
from tests.storage.helpers import contents
from tests.storage.test_migrations import add_revision, definitions  # noqa: F401
from tests.support import is_postgresql

on_a_server = pytest.mark.parametrize(
    "new_target", [pytest.param("postgresql", marks=pytest.mark.postgresql)], indirect=True
)
_WAITING = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"


@pytest.fixture
def folder():
    """Where `released` finds its data."""
    return HERE / "2"


@pytest.fixture
def revision(sql):
    return lambda: sql("SELECT version_num FROM newsdb_version")[0][0]


@pytest.fixture
def upgrade(target, add_revision):  # noqa: F811
    """Upgrades as a later release would, in a way that breaks none of this release's statements."""
    return lambda **options: (add_revision(), newsdb.migrate(target, **options))


@pytest.mark.usefixtures("released")
def test_without_migrate_an_older_format_is_refused_and_left_as_it_was(target, revision):
    before = definitions(target)
    for cls in NewsDB, NewsProvider, NewsSubscriptionEngine:
        with pytest.raises(SchemaError, match=r"older newsdb.*`newsdb migrate`"):
            cls(target, migrate=False)
    assert newsdb.migrate(target, check=True) is True
    assert (definitions(target), revision()) == (before, "0002")
    assert [newsdb.migrate(target), newsdb.migrate(target), newsdb.migrate(target, check=True)] == [
        True,
        False,
        False,
    ]
    with NewsDB(target, migrate=False) as db:
        assert db.items()


def test_without_migrate_a_missing_database_is_still_created(new_blank):
    with NewsDB(new_blank(), migrate=False) as db:
        assert db.add("a", [])


def test_without_migrate_views_of_another_edition_are_left_alone(target, sql):
    sql("DROP VIEW newsdb_views")
    with NewsDB(target, migrate=False) as db:
        assert db.add("a", [])
        assert newsdb.migrate(target, check=True)
        assert newsdb.migrate(target)
        assert db.add("b", [])


def test_migrate_creates_a_missing_database_unless_it_only_checks(new_blank):
    with pytest.raises(NotFoundError):
        newsdb.migrate(target := new_blank(), check=True)
    assert newsdb.migrate(target)
    NewsDB(target, create=False).close()


@pytest.mark.usefixtures("released")
def test_the_command_checks_and_upgrades_with_progress(target, revision, capsys):
    def run(*words):
        return main(["--db", target, "migrate", *words]), *capsys.readouterr()

    assert run("--check") == (1, "An upgrade is due: run `newsdb migrate`\n", "")
    assert revision() == "0002"
    status, out, err = run("--json")
    assert (status, json.loads(out), revision()) == (0, {"migrated": True}, schema.REVISION)
    assert " s  upgrading subscriptions\n" in err
    assert run("--check") == run() == (0, "The database is up to date\n", "")


@on_a_server
@pytest.mark.usefixtures("released")
def test_commands_that_only_read_upgrade_no_server(target, revision, capsys, tmp_path):
    arguments = {
        "history": ["a"],
        "missed": ["a"],
        "peek": ["a"],
        "reach": ["a"],
        "why": ["a", "b"],
        "replay": ["--since", "1d", "--limit", "1/h"],
    }
    for name in sorted(cli_target._ONLY_READING):
        assert main(["--db", target, name, *arguments.get(name, [])]) == 1, name
        assert "`newsdb migrate`" in capsys.readouterr().err, name
    with pytest.raises(SchemaError, match="older newsdb"):
        newsdb.copy(target, tmp_path / "copy.db")
    assert revision() == "0002"
    assert main(["--db", target, "add", "new", "--topic", "a"]) == 0
    assert revision() == schema.REVISION


def test_every_call_is_refused_once_the_database_has_been_upgraded(target, db, provider, engine, upgrade):
    db.subscribe("desk", ["*"])
    db.add("a", [])
    [delivery] = db.receive("desk")
    with closing(OnDriver(target, "psycopg" if is_postgresql(target) else "sqlite3")) as app:
        joined = db.using(app.connection)
        calls = [
            *(lambda: db.add("b", []), lambda: db.receive("desk"), db.receive, db.status, db.items),
            *(lambda: joined.add("b", []), joined.items, delivery.ack, lambda: db.transaction().__enter__()),
            *(lambda: provider.last_publish, lambda: engine.publish_item("b", "t", 1)),
        ]
        for call in db.receive, db.items, joined.items:  # Their statements are now prepared.
            call()
        app.connection.commit()
        upgrade()
        before = contents(target)
        for call in calls:
            with pytest.raises(SchemaError, match="upgraded by a newer newsdb"):
                call()
        app.connection.commit()
    assert contents(target) == before


def test_so_is_a_call_in_an_asynchronous_transaction(target, db, upgrade):
    async def add():
        engine = async_engine_for(target, "asyncpg")
        async with engine.begin() as connection:
            with pytest.raises(SchemaError, match="upgraded by a newer newsdb"):
                await connection.run_sync(lambda c: db.using(c).add("a", []))
        await engine.dispose()

    upgrade()
    asyncio.run(add())


def test_a_listener_ends_when_its_database_is_upgraded(db, upgrade):
    db.subscribe("desk", ["*"])
    heard = in_background(next, db.listen("desk"))
    eventually(lambda: db._store.changes._watching)
    upgrade()
    with pytest.raises(SchemaError, match="upgraded by a newer newsdb"):
        heard()


@on_a_server
def test_an_upgrade_waits_for_a_call_and_later_calls_wait_to_be_refused(db, upgrade, sql):
    with db.transaction():
        upgraded = in_background(upgrade)
        eventually(lambda: len(sql(_WAITING)) == 1)
        late = [in_background(db.items), in_background(db.add, "late", [])]
        eventually(lambda: len(sql(_WAITING)) == 3)
        db.add("in time", [])
    upgraded()
    for call in late:
        with pytest.raises(SchemaError, match="upgraded by a newer newsdb"):
            call()
    assert sql("SELECT name FROM items") == [("in time",)]


def test_an_upgrade_that_gives_up_leaves_running_programs_alone(db, upgrade):
    with db.transaction(), pytest.raises(BusyError):
        in_background(lambda: upgrade(timeout="50ms"))()
    assert db.add("a", [])
