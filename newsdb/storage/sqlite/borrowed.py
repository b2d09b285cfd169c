"""One call on an application's connection to SQLite.

newsdb's writers take its write lock and then SQLite's. An application that has written already holds SQLite's
alone, and must not wait for newsdb's, whose holder is waiting for it. So a call stands in newsdb's line only
if its connection does not hold SQLite's lock, and leaves the line as soon as it does.
"""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from newsdb.errors import BusyError, InvalidInputError
from newsdb.storage import hosts
from newsdb.storage.backend import Backend, Borrowed
from newsdb.storage.locks import Patience

# It changes nothing, but takes the write lock before the call's first read fixes the snapshot.
_EMPTY_WRITE = "DELETE FROM main.newsdb_version WHERE 0"
_DECLARED_TYPES = frozenset({"INTEGER", "NUMERIC", "TEXT", "BOOLEAN"})
_LEGACY_TRANSACTION_CONTROL = -1  # What `autocommit` is by default, from Python 3.12.


class BorrowedSQLite(Borrowed):
    """`path` is the file that the connection must be to. None means that this is known already."""

    def __init__(self, connection: sqlite3.Connection, backend: Backend, path: Path | None) -> None:
        super().__init__()
        self._connection, self._backend, self._path = connection, backend, path
        self._their_text_factory: Callable[[bytes], Any] | None = None
        self._their_busy_timeout: int | None = None
        self._began = self._must_undo = False

    def begin(self, *, write: bool, patience: Patience, marker: str | None) -> None:
        connection = self._connection
        try:
            cursor = self.cursor = (_CheckedCursor if _converts_our_types() else sqlite3.Cursor)(connection)
            cursor.row_factory = None
            self._their_text_factory = connection.text_factory
            connection.text_factory = str
            if self._path:
                self._check_file(self._path)
        except sqlite3.ProgrammingError as error:  # It is closed, or belongs to another thread.
            raise hosts.unusable(error) from None
        if not (connection.in_transaction or self._begins_by_itself()):
            raise hosts.no_transaction()
        self._must_undo = True
        if write:
            self._take_write_lock(patience)
        self.cursor.execute(f"SAVEPOINT {self.savepoint}")
        if marker:
            self.cursor.execute(f"SELECT 1 FROM main.{marker}").fetchall()

    def _check_file(self, path: Path) -> None:
        main = self.cursor.execute("PRAGMA database_list").fetchall()[0][2]
        if main != str(path) and not (main and os.path.exists(main) and os.path.samefile(main, path)):
            raise hosts.another_database(self._backend.label)

    def _begins_by_itself(self) -> bool:
        """Whether the driver would begin a transaction for the application's own next write."""
        mode = getattr(self._connection, "autocommit", _LEGACY_TRANSACTION_CONTROL)
        return mode == _LEGACY_TRANSACTION_CONTROL and self._connection.isolation_level is not None

    def _take_write_lock(self, patience: Patience) -> None:
        # Ctrl-C cannot end SQLite's own wait.
        [(self._their_busy_timeout,)] = self.cursor.execute("PRAGMA busy_timeout").fetchall()
        self.cursor.execute("PRAGMA busy_timeout = 0").fetchall()
        self._began = not self._connection.in_transaction
        if self._began or not self._try(_EMPTY_WRITE):
            self._backend.write_lock.acquire(self, patience)
            while not self._try("BEGIN IMMEDIATE" if self._began else _EMPTY_WRITE):
                patience()
                time.sleep(0.001)
            self._backend.write_lock.release(self)
        self._restore_busy_timeout()

    def _try(self, write: str) -> bool:
        try:
            self.cursor.execute(write)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY_SNAPSHOT:
                raise BusyError(
                    f"{self._backend.label} has changed since the application's transaction first read it, "
                    "so that cannot write; run it again, and begin it with BEGIN IMMEDIATE "
                    '(in Django, the option "transaction_mode": "IMMEDIATE")'
                ) from None
            if not self._backend.is_transient(error):
                raise
            return False
        return True

    def _restore_busy_timeout(self) -> None:
        if self._their_busy_timeout is not None:
            self.cursor.execute(f"PRAGMA busy_timeout = {self._their_busy_timeout}").fetchall()
            self._their_busy_timeout = None

    def now_ms(self) -> int:
        return time.time_ns() // 1_000_000

    def keep(self, *, announce: bool) -> None:
        """Waiters see the application's commit for themselves."""
        self.cursor.execute(f"RELEASE {self.savepoint}")
        self._must_undo = False

    def give_back(self) -> None:
        self._backend.write_lock.release(self)
        if self._must_undo:
            with suppress(sqlite3.Error):  # There is no savepoint yet, or SQLite has rolled everything back.
                self.cursor.execute("SELECT 1").fetchall()  # Ends a statement that Ctrl-C left half read.
                if self._began:  # The transaction holds nothing else, and would keep the write lock.
                    self.cursor.execute("ROLLBACK")
                else:
                    self.cursor.execute(f"ROLLBACK TO {self.savepoint}")
                    self.cursor.execute(f"RELEASE {self.savepoint}")
            self._must_undo = False
        self._restore_busy_timeout()
        if self._their_text_factory:
            self._connection.text_factory = self._their_text_factory
            self._their_text_factory = None


def _converts_our_types() -> bool:
    return not _DECLARED_TYPES.isdisjoint(sqlite3.converters)


class _CheckedCursor(sqlite3.Cursor):
    """A connection's `detect_types` can be neither read nor switched off, so its effect is looked for."""

    def fetchall(self) -> list[Any]:
        rows = super().fetchall()
        if not all(isinstance(value, int | float | str | None) for row in rows for value in row):
            raise InvalidInputError(
                "the connection given to using converts newsdb's own values, through detect_types and a "
                f"converter for {' or '.join(sorted(_DECLARED_TYPES.intersection(sqlite3.converters)))}; "
                "register that converter under a type name of your own"
            )
        return rows
