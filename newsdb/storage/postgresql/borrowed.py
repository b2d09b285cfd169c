"""One call on an application's connection to PostgreSQL."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

import psycopg

from newsdb.errors import InvalidInputError
from newsdb.storage import hosts
from newsdb.storage.backend import Borrowed
from newsdb.storage.locks import Patience
from newsdb.storage.postgresql.compiler import SCHEMA
from newsdb.storage.postgresql.cursors import TheirCursor, cursor_on
from newsdb.storage.postgresql.identity import WHEREABOUTS, Whereabouts
from newsdb.storage.postgresql.settings import setting

_CONDITIONS = "transaction_isolation", "transaction_read_only", "client_encoding"
_READ_CLOCK = "SELECT CAST(floor(extract(epoch FROM clock_timestamp()) * 1000) AS bigint)"


class BorrowedPostgreSQL(Borrowed):
    """`check_database` is given the connection's whereabouts, and raises if they are not the handle's."""

    cursor: TheirCursor

    def __init__(
        self,
        connection: Any,
        settings: Mapping[str, object],
        topic: str,
        check_database: Callable[[Whereabouts], None],
    ) -> None:
        super().__init__()
        self._connection, self._topic, self._check_database = connection, topic, check_database
        self._our_settings, self._their_settings = settings, dict[str, object]()
        self._must_undo = False

    def begin(self, *, write: bool, patience: Patience, marker: str | None) -> None:
        self.cursor = cursor_on(self._connection)
        self.cursor.check_connection()
        readings = ", ".join(f"current_setting('{name}')" for name in (*_CONDITIONS, *self._our_settings))
        try:
            [row] = self.cursor.execute(f"SELECT {WHEREABOUTS}, {readings}").fetchall()
        except psycopg.errors.InFailedSqlTransaction:
            raise hosts.unusable("its transaction has failed, and must be rolled back") from None
        database, started_at, isolation, read_only, encoding, *theirs = row
        if encoding != "UTF8":
            raise hosts.unusable("its client_encoding is not UTF8")
        self._check_database(Whereabouts(database, started_at))
        if write and read_only == "on":
            raise hosts.unusable("its transaction is read-only")
        if write and isolation not in ("read committed", "read uncommitted"):
            raise InvalidInputError(
                f"using cannot write in a transaction that is {isolation.upper()}: it would not see what "
                "others have committed meanwhile, and could break a limit; use READ COMMITTED"
            )
        self._their_settings = dict(zip(self._our_settings, theirs, strict=True))
        self._must_undo = True
        check = f"; SELECT FROM {SCHEMA}.{marker} LIMIT 0" if marker else ""
        self.cursor.run_script(f"SAVEPOINT {self.savepoint}; {setting(self._our_settings)}{check}")

    def now_ms(self) -> int:
        now: int = self.cursor.execute(_READ_CLOCK).fetchall()[0][0]
        return now

    def keep(self, *, announce: bool) -> None:
        # The server sends the notification when the application commits, and drops it on a rollback.
        notify = f"NOTIFY {self._topic}; " if announce else ""
        self.cursor.run_script(f"{setting(self._their_settings)}; {notify}RELEASE {self.savepoint}")
        self._must_undo = False

    def give_back(self) -> None:
        """Rolling back restores the settings too. If it fails, the server lets nothing commit."""
        if self._must_undo:
            with suppress(psycopg.Error):
                self.cursor.run_script(f"ROLLBACK TO {self.savepoint}; RELEASE {self.savepoint}")
            self._must_undo = False
