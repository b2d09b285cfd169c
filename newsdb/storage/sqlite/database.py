"""Connections to SQLite."""

import ctypes
import os
import re
import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import Engine, Insert, Update
from sqlalchemy.dialects.sqlite import pysqlite
from sqlalchemy.sql.expression import ClauseElement

from newsdb.errors import BusyError, NotFoundError, SchemaError, StorageError
from newsdb.storage import hosts
from newsdb.storage.backend import Backend, Borrowed, Cursor, Link, Settings, engine_around, forked_too_soon
from newsdb.storage.locks import NEW_FILE_MODE, FileLock, WriteLock
from newsdb.storage.sql import Row
from newsdb.storage.sqlite import backups, column_comments, log
from newsdb.storage.sqlite.borrowed import BorrowedSQLite
from newsdb.storage.sqlite.compiler import PlainCompiler, QueryCompiler
from newsdb.storage.sqlite.file_guard import Guard, close_unused_guards, guard_for, refuse_live_index

OLDEST_VERSION = (3, 35, 5)  # RETURNING came with 3.35, whose first releases garble rows in DROP COLUMN.
# From this version, ALTER TABLE can be told to overlook a view or an index that it cannot make sense of.
_OVERLOOKS_FROM = (3, 38)
# A waiter polls at a hundredth of the time since the last commit, within these bounds.
_QUICKEST_POLL_S, _SLOWEST_POLL_S = 0.0003, 0.008
_FAILURES_BEFORE_SYNC = sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE

# Files on which this process inherited an open connection. SQLite's record of their locks is wrong for good.
_abandoned: set[Path] = set()


class SQLite(Backend):
    """A file, or with no path a private database in memory."""

    name = "sqlite"
    errors = (sqlite3.Error, OSError)

    def __init__(self, path: Path | None, settings: Settings) -> None:
        if sqlite3.sqlite_version_info < OLDEST_VERSION:
            raise StorageError(
                f"newsdb needs SQLite 3.35.5 or later; this Python has {sqlite3.sqlite_version}"
            )
        self._settings = settings
        self.in_memory = path is None
        if path is None:
            self._path, self.label, self.identity = None, "the in-memory database", object()
            self.write_lock, self.max_connections = WriteLock(), 1
        else:
            # A mistyped URL lands here, password and all.
            self.label = repr(re.sub(r":[^/\\]*@", ":***@", str(path)))
            try:
                self._path = Path(os.path.realpath(path))
                self._check_path(self._path)
            except OSError as error:
                raise self.translate(error) from None
            self.identity = str(self._path)
            self.write_lock, self.max_connections = FileLock(self._path), 32
            self.shares_commits = settings.durability == "full"

    def _check_path(self, path: Path) -> None:
        """Name the causes for which SQLite says only "unable to open". This must not open the file."""
        if not self._settings.create and not path.exists():
            raise NotFoundError(f"there is no database at {self.label}")
        if not path.parent.is_dir():
            raise StorageError(f"cannot open {self.label}: its folder does not exist")
        if path.is_dir():
            raise StorageError(f"cannot open {self.label}: it is a folder")
        if path.exists() and path.stat().st_size == 1:  # SQLite would take it for empty and overwrite it.
            raise SchemaError(f"{self.label} is not a SQLite database")
        refuse_live_index(path, self.label)

    def connect(self) -> Link:
        if self._path in _abandoned:
            raise forked_too_soon(self.label)
        if self._path:
            _create_if_missing(self._path)
        # SQLite's own wait is kept short because Ctrl-C cannot end it; the store tries again.
        connection = sqlite3.connect(
            self._path or ":memory:",
            timeout=min(0.05, self._settings.timeout_s),
            isolation_level=None,
            check_same_thread=False,
            cached_statements=256,
        )
        link = _Link(connection, self._path, self._settings.timeout_s)
        try:
            if self._path:
                link.guard = guard_for(self._path, self.label, link)
                link.guard.refuse_foreign_log()
            connection.executescript(
                f"""
                PRAGMA synchronous = {"EXTRA" if self._settings.durability == "full" else "NORMAL"};
                PRAGMA fullfsync = ON;
                PRAGMA foreign_keys = ON;
                PRAGMA mmap_size = 0;
                PRAGMA temp_store = MEMORY;
                PRAGMA cache_size = -32000;
                PRAGMA journal_size_limit = {log.USUAL_LIMIT};
                """
            )
        except BaseException:
            link.close()
            raise
        return link

    def borrow(self, connection: Any, *, is_own: bool) -> Borrowed:
        if not isinstance(connection, sqlite3.Connection) or (self.in_memory and not is_own):
            raise hosts.another_database(self.label)
        if self._path in _abandoned:
            raise forked_too_soon(self.label)
        return BorrowedSQLite(connection, self, None if is_own else self._path)

    def render(
        self, statement: ClauseElement, *, ordered_joins: bool = True, positional: bool = False
    ) -> str:
        dialect = pysqlite.dialect(paramstyle="qmark" if positional else "named")
        if isinstance(statement, Insert | Update):
            # Any error rolls back the whole call, so SQLite need not copy pages to undo one statement.
            statement = statement.prefix_with("OR FAIL")
        return str((QueryCompiler if ordered_joins else PlainCompiler)(dialect, statement))

    def define_view(self, cursor: Cursor, name: str, columns: Sequence[str], query: str) -> None:
        cursor.execute(f"DROP VIEW IF EXISTS {name}")
        cursor.execute(f"CREATE VIEW {name} AS\n{query}")

    def empty_view(self, cursor: Cursor, name: str, columns: Sequence[str]) -> None:
        nulls = ", ".join(f'NULL AS "{column}"' for column in columns)
        self.define_view(cursor, name, columns, f"SELECT {nulls} WHERE 0")

    def store_comments(self, cursor: Cursor, table: str, comments: Mapping[str, str]) -> None:
        column_comments.store(cursor, table, comments)

    def is_transient(self, error: Exception) -> bool:
        return _code(error) == sqlite3.SQLITE_BUSY

    def translate(self, error: Exception) -> StorageError:
        if isinstance(error, OSError):
            is_beside = str(error.filename).startswith(f"{self._path}-")
            which = f"{Path(error.filename).name}: " if is_beside else ""
            return StorageError(f"cannot use {self.label}: {which}{error.strerror}")
        if self.marker and str(error).endswith(self.marker):  # There is no such table.
            return self._upgraded()
        match _code(error):
            case sqlite3.SQLITE_BUSY:
                return BusyError(f"{self.label} is busy: another program held its lock past the timeout")
            case sqlite3.SQLITE_NOTADB:
                return SchemaError(f"{self.label} is not a SQLite database")
            case sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_READONLY:
                return StorageError(
                    f"cannot use {self.label}: {error}; check its and its folder's permissions"
                )
        return StorageError(f"cannot use {self.label}: {error}")

    def abandon(self) -> None:
        if self._path:
            _abandoned.add(self._path)


def _create_if_missing(path: Path) -> None:
    """SQLite would let everyone read the file. Its log and the log's index take the file's mode."""
    with suppress(OSError):  # If it cannot be created, SQLite says so next.
        os.close(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, NEW_FILE_MODE))


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


class _Link(Link):
    #: None in memory.
    guard: Guard | None = None

    def __init__(self, connection: sqlite3.Connection, path: Path | None, timeout_s: float) -> None:
        self._connection, self._path, self._timeout_s = connection, path, timeout_s
        self.cursor: sqlite3.Cursor = connection.cursor()
        self._log_size_at_start = 0
        self._engine: Engine | None = None
        self._migrating: bool | None = False
        self._in_wal = self._guarded = self._writing = False
        self._drops_at_start: int | None = None
        self._counter_at_start: bytes | None = None
        self._data_version: list[Row] = []
        self._changed_at = 0.0

    def begin(self, *, write: bool, migrate: bool, poll: bool, marker: str | None) -> None:
        if write and not self._in_wal:
            # Here, under the write lock: processes that switch at the same moment fail each other.
            # A script runs to its end, so Ctrl-C cannot leave the switch half made.
            self.cursor.executescript("PRAGMA journal_mode = WAL")
            self._in_wal = True
        if migrate != self._migrating:
            self._migrating = None  # Ctrl-C may leave it half switched.
            # With foreign keys on, rebuilding a table would delete or refuse its children.
            self.cursor.execute(f"PRAGMA foreign_keys = {int(not migrate)}")
            # ALTER TABLE would refuse to go on beside a view on the table that is being rebuilt,
            self.cursor.execute(f"PRAGMA legacy_alter_table = {int(migrate)}")
            # or beside any view that the application has left broken.
            if sqlite3.sqlite_version_info >= _OVERLOOKS_FROM:
                self.cursor.execute(f"PRAGMA writable_schema = {int(migrate)}")
            self._migrating = migrate
        if guard := self.guard:
            if not self._guarded:
                self._start_guarding(guard)
            guard.check()
            self._writing, self._drops_at_start, self._counter_at_start = write, guard.drops, None
        self.cursor.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        if marker:
            self.cursor.execute(f"SELECT 1 FROM {marker} LIMIT 0")
        if guard and write:
            self._log_size_at_start = guard.log_size()
            if not guard.lasting:
                self._counter_at_start = guard.commit_counter()

    def check_alterable(self) -> None:
        """Alter a table of no importance. Only outside legacy mode does SQLite name what prevents that."""
        if sqlite3.sqlite_version_info >= _OVERLOOKS_FROM:
            return
        self.cursor.execute("CREATE TABLE newsdb_trial (one)")
        self.cursor.execute("PRAGMA legacy_alter_table = 0")
        try:
            self.cursor.execute("ALTER TABLE newsdb_trial RENAME COLUMN one TO other")
        except sqlite3.OperationalError as error:
            if _code(error) != sqlite3.SQLITE_ERROR:
                raise
            raise SchemaError(
                f"SQLite {sqlite3.sqlite_version} cannot upgrade newsdb's tables beside this: {error}; "
                "drop that object until the upgrade is done, or upgrade with SQLite 3.38 or later"
            ) from None
        finally:
            self.cursor.execute("PRAGMA legacy_alter_table = 1")
        self.cursor.execute("DROP TABLE newsdb_trial")

    def _start_guarding(self, guard: Guard) -> None:
        """A new or restored file has no log to guard until its first write, which may be another's."""
        self.cursor.execute("PRAGMA schema_version").fetchall()  # A read opens the log, if there is one.
        if self.cursor.execute("PRAGMA journal_mode").fetchall() == [("wal",)]:
            guard.watch(self)
            self._guarded = True

    def share(self) -> None:
        if self.guard and self._counter_at_start is None:
            self._counter_at_start = self.guard.commit_counter()

    def commit(self, *, announce: bool) -> None:
        if guard := self.guard:
            guard.check()
            if self._counter_at_start is None:
                guard.check_undisturbed(self._drops_at_start)
            else:  # This costs more, but needs no lasting locks, and spares a block unless harm was done.
                guard.check_still_writer(self._counter_at_start)
        self.cursor.execute("COMMIT")
        if guard and self._writing and not guard.lasting:
            guard.check_after_commit()

    def commit_missed(self, error: BaseException) -> bool:
        # After a failed sync the commit is whole in the log, and a crash could bring it to life.
        if isinstance(error, sqlite3.Error):
            return getattr(error, "sqlite_errorcode", 0) in _FAILURES_BEFORE_SYNC
        return self._connection.in_transaction

    def after_write(self) -> None:
        try:
            if self.guard and (size := self.guard.log_size()) > log.USUAL_LIMIT:
                log.empty_if_long(self.cursor, self._log_size_at_start, size, self._timeout_s)
        except SQLite.errors:
            pass  # The call has succeeded, and the next mark brings another try.

    def reset(self) -> bool:
        try:
            if self._connection.in_transaction:
                self.cursor.execute("SELECT 1").fetchall()  # Ends a statement that Ctrl-C left half read.
                self._connection.rollback()
        except sqlite3.Error:
            return False
        return True

    def is_open(self) -> bool:
        return self._connection.in_transaction

    def close(self) -> None:
        if self.guard and self.guard.closing_would_harm():
            ctypes.pythonapi.Py_IncRef(ctypes.py_object(self))  # Nothing may ever free the connection.
            return
        if self.guard:
            self.guard.leave(self)
        # This needs no write lock. Closing checkpoints only under SQLite's exclusive lock on the file,
        # that is, when there is no other connection whose commit could race it.
        with suppress(sqlite3.Error):
            self.cursor.close()  # A statement that Ctrl-C left half read would keep its lock.
        self._connection.close()
        close_unused_guards()

    def engine(self) -> Engine:
        self._engine = self._engine or engine_around("sqlite://", self._connection)
        return self._engine

    def now_ms(self) -> int:
        return time.time_ns() // 1_000_000

    def table_names(self) -> set[str]:
        sql = "SELECT lower(name) FROM sqlite_master WHERE type != 'trigger'"
        return {name for (name,) in self.cursor.execute(sql).fetchall()}

    def stream(self, sql: str, batch: int) -> Iterator[list[Row]]:
        with closing(self._connection.execute(sql)) as cursor:
            while rows := cursor.fetchmany(batch):
                yield rows

    def wait_for_change(self, timeout_s: float) -> bool:
        if self.guard and not self._guarded:
            self._start_guarding(self.guard)
        deadline, execute = time.monotonic() + timeout_s, self.cursor.execute
        while (version := execute("PRAGMA data_version").fetchall()) == self._data_version:
            if (now := time.monotonic()) >= deadline:
                return False
            time.sleep(min(max(_QUICKEST_POLL_S, (now - self._changed_at) / 100), _SLOWEST_POLL_S))
        self._data_version, self._changed_at = version, time.monotonic()
        return True

    def backup(self, path: Path) -> None:
        with backups.drafting(path) as draft:
            self.table_names()  # Takes the snapshot, where a busy database is tried again.
            backups.copy_pages(self._connection, draft)
            if self.guard:
                self.guard.check_undisturbed(self._drops_at_start)
            backups.finish(draft, self._path)
        self._drops_at_start = None  # The copy is sound, and there can be no second try.
