"""Checks a database when it is opened, and creates or upgrades it.

A new database is made by `creation`, and an old one is upgraded by Alembic. A test proves that both ways give
the same schema.

A program may still be running when a later release upgrades its database. So each format has a marker, a view
named after it, which every call reads first and an upgrade drops. On PostgreSQL a row would not do, since a
snapshot can show an old row beside new tables. There the marker is also the lock by which an upgrade waits
for the calls that are under way, and later calls wait for it.
"""

import re
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from importlib import resources
from typing import TYPE_CHECKING, NamedTuple, cast

from sqlalchemy import (
    Column,
    Connection,
    MetaData,
    Table,
    event,
    inspect,
    literal,
    select,
)
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError

from newsdb.errors import BusyError, NotFoundError, SchemaError
from newsdb.storage import creation, forks
from newsdb.storage.creation import VERSION_TABLE
from newsdb.storage.query import Query
from newsdb.storage.sql import Rows
from newsdb.storage.store import Store
from newsdb.storage.tables import metadata
from newsdb.storage.transaction import Transaction

if TYPE_CHECKING:
    from alembic.config import Config

#: Alembic's head. Knowing it here saves importing Alembic for a database that is up to date.
REVISION = "0004"

#: A view of one row that says which edition of the views the database has.
_EDITION_VIEW = "newsdb_views"

#: The views for users that the first format did not have, and the revision with which each came.
_LATER_VIEWS = {"v_feeds": "0004"}

#: It is given the name of each table as an upgrade turns to it.
_Progress = Callable[[str], object]


class Views(NamedTuple):
    """The views by name, in the order in which to create them, and a mark that changes when they do."""

    edition: str
    definitions: Mapping[str, Callable[[], Rows]]

    def all(self) -> dict[str, Callable[[], Rows]]:
        own = {_EDITION_VIEW: _edition_view(self.edition), _marker(REVISION): _marker_view}
        return {**self.definitions, **own}


@cache
def _edition_view(edition: str) -> Callable[[], Rows]:
    """It is the same function each time, since `_renderings` keeps an entry for each that it meets."""
    return lambda: select(literal(edition).label("edition"))


def _marker(revision: str) -> str:
    return f"newsdb_format_{revision}"


def _marker_view() -> Rows:
    """It reads a table, or SQLite would not look whether its schema has changed."""
    return select(creation.version)


class _Rendered(NamedTuple):
    columns: list[str]
    sql: str


# Alembic keeps its state in module globals, so one thread at a time may run it, whatever the database.
_alembic_lock = threading.Lock()
_renderings: dict[tuple[str, object], _Rendered] = {}


def admit(store: Store, views: Views, *, create: bool, migrate: bool) -> None:
    """Make a database ready for a handle's calls. One that is refused is left as it was."""
    if not store.read(_is_current, views):
        revision = store.read(_revision, views)
        if revision is None and not create:
            raise _no_database(store)
        if revision is None or migrate:
            _bring_up_to_date(store, views, may_upgrade=migrate)
        elif not store.read(_is_usable, views):
            raise _upgrade_is_due(store)
    store.backend.marker = None if store.backend.in_memory else _marker(REVISION)


def create_without_views(tx: Transaction) -> None:
    """In place of `admit`, for a new database in memory. Calls read no view there."""
    for statement in creation.statements(sqlite.dialect(), REVISION):
        tx.cursor.execute(statement)


def migrate(store: Store, views: Views, *, check: bool, progress: _Progress | None) -> bool:
    """Create or upgrade the database unless `check`, and return whether that was due."""
    if store.read(_is_current, views):
        return False
    if not check:
        _bring_up_to_date(store, views, may_upgrade=True, progress=progress)
    elif store.read(_revision, views) is None:
        raise _no_database(store)
    return True


def require_any_format(store: Store) -> None:
    """Raise unless some release of newsdb, older or newer, has stored its tables here."""
    if VERSION_TABLE not in store.read(lambda tx: tx.link.table_names()):
        raise _no_database(store)


def _no_database(store: Store) -> NotFoundError:
    return NotFoundError(f"there is no newsdb database in {store.backend.label}")


def _upgrade_is_due(store: Store) -> SchemaError:
    return SchemaError(
        f"{store.backend.label} is in the format of an older newsdb; stop the programs that use it, "
        "and upgrade it with `newsdb migrate`"
    )


def _bring_up_to_date(
    store: Store, views: Views, *, may_upgrade: bool, progress: _Progress | None = None
) -> None:
    try:
        with migrating(store, views) as connection:
            # Another program may have done the work while this one waited for the lock.
            revision = store.read(_revision, views)
            if revision is None:
                for statement in creation.statements(connection.dialect, REVISION):
                    connection.exec_driver_sql(statement)
            elif revision != REVISION:
                if not may_upgrade:
                    raise _upgrade_is_due(store)
                store.write_without_savepoint(lambda tx: tx.link.check_alterable())
                _upgrade(connection, progress)
    except BusyError:
        raise BusyError(
            f"{store.backend.label} is busy: its tables must be created or upgraded, and another program is "
            "doing that or has them locked; open it again later, or with a longer timeout"
        ) from None


def _upgrade(connection: Connection, progress: _Progress | None) -> None:
    from alembic import command

    our_table, latest = re.compile(rf"\b(?:{'|'.join(metadata.tables)})\b"), None

    @event.listens_for(connection, "before_cursor_execute")
    def report(_: Connection, __: object, statement: str, *___: object) -> None:
        nonlocal latest
        if progress and (table := our_table.search(statement)) and table[0] != latest:
            progress(latest := table[0])

    config = _config()
    config.attributes["connection"] = connection
    with _alembic_lock, _sparing_the_host():
        command.upgrade(config, REVISION)


@contextmanager
def _sparing_the_host() -> Iterator[None]:
    """Put Alembic's globals back: the application may be opening newsdb from one of its own migrations."""
    from alembic import context, op

    saved = [(vars(module), dict(vars(module))) for module in (context, op)]
    try:
        yield
    finally:
        for live, before in saved:
            live.update(before)


@contextmanager
def migrating(store: Store, views: Views) -> Iterator[Connection]:
    """One transaction for migrations to run in. Views are emptied before them and defined afresh after."""
    try:
        with store.transaction(migrate=True) as tx:
            assert tx.connection
            with tx.guard():
                if before := _revision(tx, views):
                    _check_new_names(tx, before)
                    # Calls lock their marker before anything else, so this cannot deadlock with them.
                    for name, build in {_marker(before): _marker_view, **views.all()}.items():
                        tx.backend.empty_view(tx.cursor, name, _rendered(tx, build).columns)
                    _drop_retired_views(tx, {_marker(before), *views.all()})
            yield tx.connection
            with tx.guard():
                after = _revision(tx, views)
                if before and after != before:
                    tx.cursor.execute(f"DROP VIEW IF EXISTS {_marker(before)}")
                if after == REVISION:
                    if after != before:
                        creation.store_comments(tx)
                    define_views(tx, views)
    except DBAPIError as error:
        raise store.backend.translate(cast(Exception, error.orig)) from None


def define_views(tx: Transaction, views: Views) -> None:
    for name, build in views.all().items():
        tx.backend.define_view(tx.cursor, name, *_rendered(tx, build))


def _check_new_names(tx: Transaction, revision: str) -> None:
    """Defining a view would replace one that the application has under the same name."""
    names = tx.link.table_names()
    for name, first_revision in _LATER_VIEWS.items():
        if revision < first_revision and name in names:
            raise SchemaError(
                f"{tx.backend.label} has another program's {name!r}, a name that newsdb now needs; "
                "rename that, and open the database again"
            )


def _drop_retired_views(tx: Transaction, present: set[str]) -> None:
    """Drop the inner views that only an earlier release had. One may read another until it is emptied."""
    assert tx.connection
    names = inspect(tx.connection).get_view_names()
    retired = [name for name in names if re.fullmatch("newsdb_[a-z_]+", name) and name not in present]
    for name in retired:
        tx.backend.empty_view(tx.cursor, name, ["nothing_left"])
    for name in retired:
        tx.cursor.execute(f"DROP VIEW {name}")


def _rendered(tx: Transaction, build: Callable[[], Rows]) -> _Rendered:
    key = tx.backend.name, build
    if key not in _renderings:
        query = build()
        columns = list(query.selected_columns.keys())
        _renderings[key] = _Rendered(columns, tx.backend.render(query, ordered_joins=False))
    return _renderings[key]


def _is_current(tx: Transaction, views: Views) -> bool:
    if _revision(tx, views) != REVISION:
        return False
    names = tx.link.table_names()
    if not names.issuperset(metadata.tables):
        raise _tables_are_gone(tx, names)
    return names.issuperset(views.all()) and _stored_edition.value(tx) == views.edition


def _is_usable(tx: Transaction, views: Views) -> bool:
    """Calls read no view but the marker, so the others may be of any edition."""
    return _revision(tx, views) == REVISION and _marker(REVISION) in tx.link.table_names()


def _tables_are_gone(tx: Transaction, names: set[str]) -> SchemaError:
    gone = sorted({VERSION_TABLE, *metadata.tables} - names)
    which = f"table {gone[0]!r} is" if len(gone) == 1 else "tables are"
    return SchemaError(
        f"newsdb's {which} gone from {tx.backend.label}; restore a backup or, to start afresh, drop what is "
        "left of newsdb's tables and views. An application's Alembic drops them unless its env.py uses "
        "alembic_filter"
    )


_stored_edition = Query(lambda: select(Table(_EDITION_VIEW, MetaData(), Column("edition"))))


def _revision(tx: Transaction, views: Views) -> str | None:
    """The database's revision, or None if newsdb has not been there. Refuses a foreign or newer one."""
    names = tx.link.table_names()
    revision: str | None = _stored_revision.value(tx) if VERSION_TABLE in names else None
    if revision is None:
        # Views outlast a migration that drops every table. Another program would not have most of ours.
        for_users = [name for name in views.definitions if name.startswith("v_")]
        if 2 * len(names.intersection(for_users)) > len(for_users):
            raise _tables_are_gone(tx, names)
        indexes = [str(index.name) for ours in metadata.tables.values() for index in ours.indexes]
        if taken := sorted(names.intersection([*metadata.tables, *views.all(), *indexes])):
            raise SchemaError(
                f"{tx.backend.label} has another program's table {taken[0]!r}, a name that newsdb needs; "
                "give newsdb a database of its own"
            )
    elif revision != REVISION and revision not in _known_revisions():
        raise SchemaError(
            f"{tx.backend.label} was written by a newer newsdb (revision {revision!r}); upgrade newsdb"
        )
    return revision


_stored_revision = Query(lambda: select(creation.version))


def _known_revisions() -> set[str]:
    from alembic.script import ScriptDirectory

    return {script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()}


def _config() -> "Config":
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", scripts_folder().replace("%", "%%"))
    return config


def scripts_folder() -> str:
    return str(resources.files("newsdb.migrations"))


@forks.in_child
def _renew_lock() -> None:
    global _alembic_lock
    _alembic_lock = threading.Lock()
