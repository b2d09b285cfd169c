"""`using` leaves the application's connection as it found it, and refuses what it cannot do right."""

import asyncio
import sqlite3
from contextlib import closing
from decimal import Decimal

import pytest

from newsdb import BusyError, InvalidInputError, NewsDB, NotFoundError
from tests.safety.running import eventually, in_background
from tests.safety.using.applications import (
    ASYNC_DRIVERS,
    PLAIN,
    OnAsyncConnection,
    OnConnection,
    OnDjango,
    OnDriver,
    OnSession,
    each_driver,
    engine_for,
    on_files,
    on_servers,
    on_sqlite3,
    through,
)

async_connections = [(OnAsyncConnection, driver) for driver in ASYNC_DRIVERS]


def use_in_every_way(joined):
    joined.subscribe("desk", ["*"], limit="5/h", min_score=0.5)
    joined.add("é", [], score=2**53 + 1)
    with pytest.raises(NotFoundError):
        joined.receive("nobody")
    [delivery] = joined.receive("desk")
    assert (delivery.item.id, delivery.item.score, delivery.attempt) == ("é", 2**53 + 1, 1)
    assert delivery.ack() is True
    assert joined.status()[0].rule["min_score"] == 0.5


@on_servers
def test_the_servers_settings_are_left_as_the_application_had_them(app, db):
    everything = "SELECT name, setting FROM pg_settings"
    app.run("SET jit = off")
    at_rest = app.run(everything)
    app.run("SET LOCAL join_collapse_limit = 3")
    app.run("SET LOCAL lock_timeout = '90s'")
    before = app.run(everything)
    use_in_every_way(db.using(app.connection))
    assert app.run(everything) == before
    app.connection.commit()
    assert app.run(everything) == at_rest


@through((OnDriver, "psycopg"))
def test_psycopgs_row_factory_and_adapters_neither_matter_nor_change(app, db):
    from psycopg import RawCursor
    from psycopg.rows import dict_row
    from psycopg.types.numeric import FloatLoader
    from psycopg.types.string import ByteaLoader

    app.connection.row_factory, app.connection.cursor_factory = dict_row, RawCursor
    for name, loader in {"numeric": FloatLoader, "int8": FloatLoader, "text": ByteaLoader}.items():
        app.connection.adapters.register_loader(name, loader)
    use_in_every_way(db.using(app.connection))
    assert repr(app.run("SELECT 1::numeric AS n, 'a'::text AS t")) == "[{'n': 1.0, 't': b'a'}]"


@through((OnDriver, "psycopg2"))
def test_psycopg2s_cursor_class_and_casts_neither_matter_nor_change(app, db):
    from psycopg2 import extensions, extras

    app.connection.cursor_factory = extras.RealDictCursor
    as_float = extensions.new_type((20, 1700), "FLOATS", lambda text, _: text and float(text))
    for cast in as_float, extensions.BYTES:
        extensions.register_type(cast, app.connection)
    use_in_every_way(db.using(app.connection))
    assert repr(dict(*app.run("SELECT 1::numeric AS n, 'a'::text AS t"))) == "{'n': 1.0, 't': b'a'}"


@on_sqlite3
def test_sqlite3s_factories_and_pragmas_neither_matter_nor_change(app, db):
    def settings():
        pragmas = [app.run(f"PRAGMA {name}") for name in ("busy_timeout", "foreign_keys", "synchronous")]
        return pragmas, app.run("SELECT 'a'"), app.connection.isolation_level

    app.connection.row_factory, app.connection.text_factory = (lambda _, row: {"row": row}), bytes
    before = settings()
    use_in_every_way(db.using(app.connection))
    assert settings() == before


@on_sqlite3
def test_a_converter_that_would_change_newsdbs_values_is_refused(app, db, target, monkeypatch):
    monkeypatch.setitem(sqlite3.converters, "NUMERIC", lambda digits: Decimal(digits.decode()))
    with app.transaction():
        use_in_every_way(db.using(app.connection))
    with (
        closing(sqlite3.connect(target, detect_types=sqlite3.PARSE_DECLTYPES)) as connection,
        pytest.raises(InvalidInputError, match="converter for NUMERIC"),
    ):
        db.using(connection).item("é")


@on_sqlite3
def test_a_read_or_a_refused_call_leaves_no_transaction_that_sqlite3_would_not_have_begun(app, db):
    assert db.using(app.connection).status() == []
    with pytest.raises(NotFoundError):
        db.using(app.connection).receive("nobody")
    assert not app.connection.in_transaction


@each_driver
def test_closing_what_using_returns_closes_nothing(app, db, stored):
    with app.transaction(), db.using(app.connection) as joined:
        joined.add("a", [])
    assert stored() == ([], ["a"])
    db.close()
    with pytest.raises(InvalidInputError, match="handle is closed"):
        joined.add("b", [])


@each_driver
def test_a_connection_to_another_database_is_refused(app, new_target, tmp_path):
    for elsewhere in new_target(), ":memory:", tmp_path / "other.db":
        with NewsDB(elsewhere) as db, pytest.raises(InvalidInputError, match="another database"):
            db.using(app.connection).add("a", [])
    assert app.run("SELECT count(*) FROM orders") == [(0,)]


@through((OnDriver, "psycopg"))
def test_a_file_is_refused_for_a_server(db):
    with closing(sqlite3.connect(":memory:")) as file, pytest.raises(InvalidInputError, match="another data"):
        db.using(file).status()


@each_driver
def test_the_same_database_is_known_by_any_address(app, target, tmp_path):
    (link := tmp_path / "link.db").symlink_to(target)
    with NewsDB(target.replace("127.0.0.1", "localhost") if "://" in target else link) as db:
        assert db.using(app.connection).add("a", [])


@through((OnSession, "sqlite3"))
def test_what_is_no_connection_or_has_another_driver_is_refused(app, db, monkeypatch):
    for wrong, message in (None, "a NoneType"), ("news.db", "a str"), (app.engine, "what its begin"):
        with pytest.raises(InvalidInputError, match=message):
            db.using(wrong)
    with monkeypatch.context() as patch:
        patch.setattr(app.connection.connection().connection, "dbapi_connection", Decimal())
        with pytest.raises(InvalidInputError, match="drivers sqlite3, psycopg and psycopg2"):
            db.using(app.connection).status()


@through((OnConnection, "sqlite3"), (OnConnection, "psycopg"), (OnConnection, "psycopg2"), *async_connections)
def test_a_connection_that_commits_by_itself_is_refused(app, db, stored):
    app.connection.execution_options(isolation_level="AUTOCOMMIT")
    with pytest.raises(InvalidInputError, match="no transaction to join"):
        db.using(app.connection).add("a", [])
    assert stored() == ([], [])


@through((OnDjango, "sqlite3"))
def test_django_is_refused_outside_atomic(app, db):
    with pytest.raises(InvalidInputError, match=r"inside atomic\(\)"):
        db.using(app.connection).add("a", [])


@through((OnConnection, "sqlite3"), *PLAIN, *async_connections)
def test_a_closed_connection_is_refused(app, db):
    app.connection.close()
    with pytest.raises(InvalidInputError, match="closed"):
        db.using(app.connection).add("a", [])


@on_servers
@pytest.mark.parametrize(
    "mode", ["ISOLATION LEVEL REPEATABLE READ", "ISOLATION LEVEL SERIALIZABLE", "READ ONLY"]
)
def test_a_transaction_that_could_break_a_limit_or_cannot_write_may_only_read(app, db, mode):
    app.run(f"SET TRANSACTION {mode}")
    with pytest.raises(InvalidInputError, match=r"use READ COMMITTED|read-only"):
        db.using(app.connection).add("a", [])
    assert db.using(app.connection).items() == []


@on_servers
def test_a_transaction_that_has_failed_is_refused(app, db):
    with pytest.raises(Exception, match="division by zero"):
        app.run("SELECT 1 / 0")
    with pytest.raises(InvalidInputError, match="must be rolled back"):
        db.using(app.connection).add("a", [])


@on_files
def test_waiting_and_what_needs_a_commit_are_refused(app, db, tmp_path):
    db.subscribe("desk", ["*"])
    joined = db.using(app.connection)

    async def alisten():
        await anext(joined.alisten("desk"))

    for call in (
        lambda: joined.receive("desk", wait="1s"),
        lambda: next(joined.listen("desk")),
        in_background(asyncio.run, joined.areceive("desk")),
        in_background(asyncio.run, alisten()),
        lambda: joined.backup(tmp_path / "backup.db"),
        lambda: joined.transaction().__enter__(),
    ):
        with pytest.raises(InvalidInputError, match="using"):
            call()


@each_driver
def test_a_plain_call_that_waits_for_the_callers_own_write_names_using(app, opened):
    db = opened(NewsDB, timeout="100ms")
    db.using(app.connection).add("a", [])
    with pytest.raises(BusyError, match=r"using\(connection\)"):
        db.add("b", [])


@each_driver
def test_a_joined_call_gives_up_after_the_handles_timeout_and_can_be_made_again(app, new_app, opened, stored):
    joined = opened(NewsDB, timeout="100ms").using(app.connection)
    with app.transaction():
        with closing(new_app()) as other, other.transaction():
            joined.using(other.connection).add("a", [])
            with pytest.raises(BusyError):
                joined.add("b", [])
        assert joined.add("b", [])
    assert stored() == ([], ["a", "b"])


@on_files
def test_an_application_that_has_written_does_not_wait_for_those_who_wait_for_it(app, opened, stored):
    db, lock = opened(NewsDB, timeout="0s"), opened(NewsDB)._store.backend.write_lock
    with app.transaction():
        app.order(1)
        lock.acquire(app, lambda: None)  # As a writer that is waiting for the application would.
        assert db.using(app.connection).add("a", [])
        lock.release(app)
    assert stored() == ([1], ["a"])


@on_sqlite3
def test_an_application_that_has_not_written_takes_its_turn_in_line(app, db):
    lock = db._store.backend.write_lock
    lock.acquire(app, lambda: None)
    added = in_background(db.using(app.connection).add, "a", [])
    eventually(lambda: len(lock._line.members) == 2 or app.connection.in_transaction)
    assert not app.connection.in_transaction
    lock.release(app)
    assert added()
    assert not lock.is_wanted()


@through((OnDjango, "sqlite3"))
def test_a_transaction_whose_snapshot_is_stale_is_told_how_to_begin(app, db):
    with app.transaction():
        app.run("SELECT * FROM orders")
        db.add("a", [])
        with pytest.raises(BusyError, match="BEGIN IMMEDIATE"):
            db.using(app.connection).add("b", [])
        assert app.run("SELECT * FROM orders") == []


@through((OnConnection, "sqlite3"))
def test_a_pooled_connection_of_an_engine_may_be_lent(app, db, target, stored):
    engine = engine_for(target, "sqlite3")
    with closing(engine.raw_connection()) as pooled:
        db.using(pooled).add("a", [])
        pooled.commit()
    engine.dispose()
    assert stored() == ([], ["a"])
