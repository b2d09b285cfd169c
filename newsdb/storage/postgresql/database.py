"""The PostgreSQL backend, and how a transaction runs there."""

import hashlib
import math
import selectors
import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import psycopg
from psycopg import errors, pq
from psycopg.sql import SQL, Identifier
from sqlalchemy import Engine
from sqlalchemy.sql.expression import ClauseElement

from newsdb.errors import InvalidInputError, StorageError
from newsdb.storage import hosts
from newsdb.storage.backend import Backend, Borrowed, Cursor, Link, Settings, engine_around
from newsdb.storage.locks import WriteLock
from newsdb.storage.postgresql import search_path, views
from newsdb.storage.postgresql.address import Address
from newsdb.storage.postgresql.borrowed import BorrowedPostgreSQL
from newsdb.storage.postgresql.compiler import SCHEMA, render
from newsdb.storage.postgresql.connection import Connection, connect, translate
from newsdb.storage.postgresql.identity import WHEREABOUTS, Ask, Identity, Whereabouts
from newsdb.storage.postgresql.pipeline import Pipeline
from newsdb.storage.postgresql.settings import PLANNER, for_a_lost_client, for_every_call, setting
from newsdb.storage.sql import Row

OLDEST_VERSION = 14  # Earlier ones have no `enable_memoize`, and do not report that they are read-only.
#: How much longer than `timeout` a statement may go unanswered, and then how long cancelling it may take.
GRACE_S = 5.0
_UPGRADE_LOCK = int.from_bytes(b"newsdb")
_POOLER_POLL_S = 0.2
# A plan made for a tiny table may scan it, and the server would keep that plan until the next ANALYZE. So a
# connection plans afresh each time that it has worked for this long. One that is mostly idle seldom does.
_PLAN_LIFE_S = 2.0
_IDLE_LIMIT = "idle_in_transaction_session_timeout"

_FAIL_ON_A_STANDBY = "SELECT pg_current_xact_id() WHERE pg_is_in_recovery()"
# An upgrade takes as long as the data needs, and ending it would only start it again. The second of these
# settings came with PostgreSQL 17.
_LIFT_TIME_LIMITS = (
    "SELECT set_config(name, '0', true) FROM pg_settings "
    "WHERE name IN ('statement_timeout', 'transaction_timeout')"
)

_OUR_PLANNER = setting(PLANNER)
_THEIR_SETTINGS = setting(dict.fromkeys([*PLANNER, _IDLE_LIMIT]))


class PostgreSQL(Backend):
    name = "postgresql"
    errors = (psycopg.Error,)
    max_connections = 16
    locks_rows = limits_by_row = True

    def __init__(self, address: Address, settings: Settings) -> None:
        self.address, self._settings = address, settings
        self.label, self.identity = address.label, (address.identity, settings.channel)
        self.write_lock = WriteLock()
        self._path_checked = False
        self._patience_s = settings.timeout_s + GRACE_S
        self._options = {
            "application_name": "newsdb",
            "connect_timeout": math.ceil(min(self._patience_s, 10)),
            **address.options,
            "client_encoding": "UTF8",
        }
        self._ask = partial(_ask, self._options)
        self._database = Identity(self._ask, self._patience_s)

    def connect(self) -> Link:
        connection = connect(self._options, self._patience_s)
        connection.grace_s = GRACE_S
        try:
            if (version := connection.info.server_version // 10_000) < OLDEST_VERSION:
                raise StorageError(
                    f"newsdb needs PostgreSQL {OLDEST_VERSION} or later; {self.label} is on version {version}"
                )
            if not self._path_checked:
                search_path.check(connection, self.label, migrating=False)
                self._path_checked = True
            link = _Link(connection, self._settings, self.label, self._ask)
            self._database.last_seen, self._database.pooled = link.whereabouts, link.pooled
            return link
        except BaseException:
            connection.close()
            raise

    def borrow(self, connection: Any, *, is_own: bool) -> Borrowed:
        if isinstance(connection, sqlite3.Connection):
            raise hosts.another_database(self.label)

        def check_database(theirs: Whereabouts) -> None:
            if not (is_own or self._database.matches(theirs)):
                raise hosts.another_database(self.label)

        settings, topic = for_every_call(self._settings.timeout_s), _topic_of(self._settings.channel)
        return BorrowedPostgreSQL(connection, settings, topic, check_database)

    def render(
        self, statement: ClauseElement, *, ordered_joins: bool = True, positional: bool = False
    ) -> str:
        return render(statement, ordered_joins=ordered_joins, positional=positional)

    def define_view(self, cursor: Cursor, name: str, columns: Sequence[str], query: str) -> None:
        views.define(cursor, name, columns, query)

    def empty_view(self, cursor: Cursor, name: str, columns: Sequence[str]) -> None:
        views.empty(cursor, name)

    def store_comments(self, cursor: Cursor, table: str, comments: Mapping[str, str]) -> None:
        for name, text in comments.items():
            statement = SQL("COMMENT ON COLUMN {} IS {}").format(Identifier(SCHEMA, table, name), text)
            cursor.execute(statement.as_string())

    def is_transient(self, error: Exception) -> bool:
        return isinstance(error, errors.DeadlockDetected | errors.InvalidSqlStatementName)

    def translate(self, error: Exception) -> StorageError:
        assert isinstance(error, psycopg.Error)
        if isinstance(error, errors.UndefinedTable) and self.marker and self.marker in str(error):
            return self._upgraded()
        return translate(error, self.label)


def _ask(options: Mapping[str, Any], sql: str, patience_s: float) -> list[Row]:
    """A query's rows, from a connection that is opened just for it."""
    with closing(connect(options, patience_s)) as connection:
        return connection.execute(sql).fetchall()


def _is_upgrading(ask: Ask, pid: int, patience_s: float) -> bool:
    """Whether the server says that this process of its own has the upgrade's lock, and is not idle."""
    sql = (
        f"SELECT 1 FROM pg_locks JOIN pg_stat_activity USING (pid) WHERE pid = {pid} "
        "AND locktype = 'advisory' AND wait_event_type IS DISTINCT FROM 'Client'"
    )
    try:
        return bool(ask(sql, patience_s))
    except psycopg.Error:
        return False


def _topic_of(channel: str) -> str:
    """The name under which a channel's commits are announced."""
    return "newsdb_" + hashlib.sha256(channel.encode()).hexdigest()[:16]


class _Link(Link):
    def __init__(self, connection: Connection, settings: Settings, label: str, ask: Ask) -> None:
        self._connection, self._label, self._ask = connection, label, ask
        # If psycopg prepared statements too, it would at times deallocate all, and the pipeline's with them.
        connection.prepare_threshold = None
        self.cursor = self._pipeline = Pipeline(connection)
        self._engine: Engine | None = None
        [(pid, commit_mode, encoding, path, role, *whereabouts)] = self._execute(
            "SELECT pg_backend_pid(), current_setting('synchronous_commit'), "
            "current_setting('server_encoding'), current_setting('search_path'), current_user, " + WHEREABOUTS
        ).fetchall()
        self.whereabouts = Whereabouts(*whereabouts)
        if encoding != "UTF8":
            raise StorageError(f"newsdb needs a database encoded in UTF8; this one is in {encoding}")
        # A pooler reports a process id of its own, and loses prepared statements and LISTEN between commits.
        self.pooled = pid != connection.info.backend_pid
        if settings.durability == "process":
            commit_mode = "off"
        elif commit_mode == "off":
            commit_mode = "on"
        # A client that is cut off in mid-call would otherwise keep its locks until TCP gave up, hours later.
        idle_limit_ms = min(round(connection.patience_s * 1000), 2**31 - 1)
        if not self.pooled:  # That limit does not run while the server awaits the rest of a long batch.
            self._execute(setting(for_a_lost_client(connection.patience_s), local=False))
        for_all = for_every_call(settings.timeout_s)
        # Only under READ COMMITTED does a statement see what the lock's last holder wrote.
        self._begin_write = (
            "BEGIN ISOLATION LEVEL READ COMMITTED",
            setting({"synchronous_commit": commit_mode, _IDLE_LIMIT: idle_limit_ms, **for_all}),
        )
        self._begin_read = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", setting(for_all)
        self._topic = _topic_of(settings.channel)
        self._on_search_path = search_path.has_our_schema(path, role)
        self._has_our_settings = self._must_mend_path = self._listening = False
        self._next_poll = self._replan_after_s = 0.0

    def _execute(self, sql: str) -> psycopg.Cursor[Row]:
        """Run a statement at once, ahead of any that are queued."""
        return self._connection.execute(sql)

    def begin(self, *, write: bool, migrate: bool, poll: bool, marker: str | None) -> None:
        # A write that finds nothing to do would not notice. A pooler's report may be of an earlier server.
        needs_primary = write or poll
        if needs_primary and not self.pooled and self._connection.server_is_read_only:
            self._connection.refused_to_write = True
            raise errors.ReadOnlySqlTransaction("the server is read-only")
        begin, settings = self._begin_write if write else self._begin_read
        if marker:  # Naming it finds and locks it, and a statement of its own would cost a tenth of a poll.
            settings += f", false AND EXISTS (SELECT FROM {SCHEMA}.{marker})"
        check = [_FAIL_ON_A_STANDBY] if needs_primary and self.pooled else []
        self._pipeline.start(begin, settings, *check, single_query=poll)
        self._pipeline.prepares = not (self.pooled or migrate)
        self._discard_old_plans()
        self._has_our_settings = True
        self._must_mend_path = self._on_search_path and not migrate
        self._connection.is_at_work = None
        if migrate:
            self._begin_migration()

    def _begin_migration(self) -> None:
        if not self.pooled:
            self._pipeline.forget_prepared()  # The types of their columns may change.
        self._pipeline.send(_LIFT_TIME_LIMITS)
        locking = f"SELECT pg_backend_pid(), pg_advisory_xact_lock({_UPGRADE_LOCK})"
        [(pid, _)] = self._pipeline.execute(locking).fetchall()
        self._connection.is_at_work = partial(_is_upgrading, self._ask, pid, self._connection.patience_s)
        search_path.check(self._connection, self._label, migrating=True)
        # IF NOT EXISTS would need the right to create schemas even when this one is there.
        if not self._execute(f"SELECT 1 FROM pg_namespace WHERE nspname = '{SCHEMA}'").fetchall():
            self._execute(f"CREATE SCHEMA {SCHEMA}")
        self._execute(f"SET LOCAL search_path = {SCHEMA}")

    def send(self, sql: str, values: Mapping[str, Any]) -> None:
        self._pipeline.send(sql, values)

    def commit(self, *, announce: bool) -> None:
        if self._connection.pgconn.transaction_status == pq.TransactionStatus.INERROR:
            raise StorageError("the transaction was rolled back by an earlier statement")
        # Inside the transaction, NOTIFY would make all commits on the server queue up for the disk.
        # If it fails, that only delays a waiter's next look.
        self._pipeline.commit(afterwards=f"NOTIFY {self._topic}" if announce else None)

    def commit_missed(self, error: BaseException) -> bool:
        return isinstance(error, psycopg.Error) and self._pipeline.commit_skipped

    def reset(self) -> bool:
        self._pipeline.start()
        try:
            pgconn = self._connection.pgconn
            in_mid_statement = pgconn.transaction_status == pq.TransactionStatus.ACTIVE
            if in_mid_statement or pgconn.pipeline_status or self._connection.should_seek_primary:
                self.close()
            elif self.is_open():
                self._connection.rollback()
        except psycopg.Error:
            self.close()
        return not self._connection.closed

    def is_open(self) -> bool:
        status = self._connection.pgconn.transaction_status
        return status in (pq.TransactionStatus.INTRANS, pq.TransactionStatus.INERROR)

    def close(self) -> None:
        self._connection.close()

    def engine(self) -> Engine:
        if not self._engine:
            self._engine = engine_around("postgresql+psycopg://", self._connection, use_native_hstore=False)
        return self._engine

    def share(self) -> None:
        if self._has_our_settings:
            self._pipeline.send(_THEIR_SETTINGS, {})
            self._has_our_settings = False
        if self._must_mend_path:
            self._must_mend_path = False
            self._pipeline.send(search_path.UNHIDE_THEIR_TABLES)
        self._pipeline.flush()  # The application's statements do not pass through the queue.

    def begin_call(self) -> None:
        self._pipeline.send(_OUR_PLANNER, {})
        self._has_our_settings = True
        self._discard_old_plans()  # A long block can fill a table that was tiny when it began.

    def _discard_old_plans(self) -> None:
        if self._pipeline.busy_s >= self._replan_after_s:
            self._pipeline.send("DISCARD PLANS")
            self._replan_after_s = self._pipeline.busy_s + _PLAN_LIFE_S

    def now_ms(self) -> int:
        return self._pipeline.now_ms()

    def table_names(self) -> set[str]:
        sql = (
            "SELECT relname FROM pg_class JOIN pg_namespace n ON n.oid = relnamespace "
            f"WHERE nspname = '{SCHEMA}'"
        )
        return {name for (name,) in self._pipeline.execute(sql).fetchall()}

    def stream(self, sql: str, batch: int) -> Iterator[list[Row]]:
        self._pipeline.send(f"DECLARE newsdb_stream NO SCROLL CURSOR FOR {sql}")
        while rows := self._pipeline.execute(f"FETCH {batch} FROM newsdb_stream").fetchall():
            yield rows
        self._pipeline.send("CLOSE newsdb_stream")

    def resume_keys(self) -> None:
        channels = f"{SCHEMA}.newsdb_channels"
        self._pipeline.send(f"SELECT setval('{channels}_id_seq', max(id)) FROM {channels}")

    def wait_for_change(self, timeout_s: float) -> bool:
        if self.pooled:
            time.sleep(timeout_s)
            if due := time.monotonic() >= self._next_poll:
                self._next_poll = time.monotonic() + _POOLER_POLL_S
            return due
        if not self._listening:
            self._execute(f"LISTEN {self._topic}")
            self._listening = True
            return True  # Whatever was committed until now went unheard.
        # psycopg's own wait spins through its last millisecond.
        with selectors.DefaultSelector() as selector:
            selector.register(self._connection, selectors.EVENT_READ)
            return self._notified() or (bool(selector.select(timeout_s)) and self._notified())

    def _notified(self) -> bool:
        return bool(list(self._connection.notifies(timeout=0)))

    def stop_waiting(self) -> None:
        # Notifications that nobody reads pile up on the server.
        if self._listening:
            self._listening = False
            self._execute(f"UNLISTEN {self._topic}")
            self._notified()

    def backup(self, path: Path) -> None:
        raise InvalidInputError(
            "backup is for SQLite; on PostgreSQL use `newsdb copy URL backup.db` or `pg_dump -n newsdb`"
        )
