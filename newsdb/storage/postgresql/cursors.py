"""Cursors on an application's connection that read and write values as newsdb's own connections do.

The application's row factory, cursor class and adapters play no part, and are not changed.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Iterable, Mapping
from decimal import Decimal
from itertools import chain, islice
from typing import Any, Self, cast

import psycopg
from psycopg import errors
from psycopg.rows import tuple_row
from psycopg.types import numeric, string
from psycopg.types.bool import BoolDumper, BoolLoader
from sqlalchemy.util import await_only

from newsdb.storage import hosts
from newsdb.storage.postgresql.pipeline import adapt_numbers, numbered_placeholders, read_score
from newsdb.storage.sql import Row

Values = Mapping[str, Any] | Row | None

_INSERT = re.compile(r"(.* VALUES )(\(.*\))( ON CONFLICT .*)", re.DOTALL)
_ROWS_PER_INSERT = 100
_ASYNCPG_TYPES = {"numeric": Decimal, "int4": int, "int8": int, "bool": bool, "text": str, "varchar": str}


def cursor_on(connection: Any) -> "TheirCursor":
    is_asyncpg = hosts.is_a(connection, "asyncpg", "Connection")
    if connection.is_closed() if is_asyncpg else connection.closed:
        raise hosts.unusable("it is closed")
    if is_asyncpg:
        return _Asyncpg(connection)
    if isinstance(connection, psycopg.AsyncConnection):
        return _AsyncPsycopg(connection)
    return _Psycopg(connection) if isinstance(connection, psycopg.Connection) else _Psycopg2(connection)


class TheirCursor(ABC):
    """Whatever the driver, it raises psycopg 3's errors, which the backend knows."""

    rowcount = 0
    _connection: Any
    _rows: list[Row]

    def check_connection(self) -> None:
        """Refuse one on which a statement would not join a transaction."""
        if self._connection.autocommit and not hosts.has_transaction(self._connection):
            raise hosts.no_transaction()

    @abstractmethod
    def _run(self, sql: str, values: Values) -> tuple[list[Row], int]:
        """The statement's rows, and how many it changed."""

    def run_script(self, statements: str) -> None:
        self._run(statements, None)

    def execute(self, sql: str, values: Values = None, /) -> Self:
        self._rows, self.rowcount = self._run(sql, values)
        return self

    def executemany(self, sql: str, values: Iterable[Row], /) -> None:
        """Inserts several rows with each statement.

        psycopg2's own method makes a round trip for each row, and psycopg's, after Ctrl-C, can leave the
        connection in pipeline mode.
        """
        insert = _INSERT.fullmatch(sql)
        assert insert, sql
        (start, one_row, on_conflict), rows, count = insert.groups(), iter(values), 0
        size = 1 if "DO UPDATE" in on_conflict else _ROWS_PER_INSERT  # That may touch a row only once.
        while batch := list(islice(rows, size)):
            several = start + ", ".join([one_row] * len(batch)) + on_conflict
            count += self.execute(several, tuple(chain.from_iterable(batch))).rowcount
        self.rowcount = count

    def fetchall(self) -> list[Row]:
        return self._rows


class _Psycopg(TheirCursor):
    _cursor_class: Any = psycopg.Cursor

    def __init__(self, connection: Any) -> None:
        self._connection, self._cursor = connection, self._cursor_class(connection, row_factory=tuple_row)
        adapters = self._cursor.adapters
        adapt_numbers(adapters)
        adapters.register_dumper(str, string.StrDumperUnknown)
        adapters.register_dumper(bool, BoolDumper)
        adapters.register_loader("bool", BoolLoader)
        for name in "int2", "int4", "int8":
            adapters.register_loader(name, numeric.IntLoader)
        for name in "text", "varchar":
            adapters.register_loader(name, string.TextLoader)

    def check_connection(self) -> None:
        if self._connection.pgconn.pipeline_status:
            raise hosts.unusable("it is in pipeline mode")
        super().check_connection()

    def _run(self, sql: str, values: Values) -> tuple[list[Row], int]:
        # A prepared statement would keep a plan that was made for tables of another size.
        cursor = self._cursor.execute(sql, values, prepare=False)
        return [] if cursor.description is None else cursor.fetchall(), cursor.rowcount


class _AsyncPsycopg(_Psycopg):
    _cursor_class = psycopg.AsyncCursor

    def _run(self, sql: str, values: Values) -> tuple[list[Row], int]:
        cursor = await_only(self._cursor.execute(sql, values, prepare=False))
        return [] if cursor.description is None else await_only(cursor.fetchall()), cursor.rowcount


class _Asyncpg(TheirCursor):
    """Its codecs belong to the connection, and cannot be set aside. So their effect is looked for."""

    def __init__(self, connection: Any) -> None:
        self._connection = connection

    def check_connection(self) -> None:
        if not hosts.has_transaction(self._connection):
            raise hosts.no_transaction()

    def run_script(self, statements: str) -> None:
        self._wait(self._connection.execute(statements))

    def _run(self, sql: str, values: Values) -> tuple[list[Row], int]:
        texts: list[str] = []
        if values is not None:
            numbered, keys = numbered_placeholders(sql)
            literals = [self._literal(values[key], texts) for key in keys]
            sql = re.sub(r"\$(\d+)", lambda number: literals[int(number[1]) - 1], numbered.decode())
        # A statement with no name is planned afresh, and leaves nothing behind for a pooler to lose.
        statement = self._wait(self._connection.prepare(sql, name=""))
        records = self._wait(statement.fetch(*texts))
        types = [column.type.name for column in statement.get_attributes()]
        count = statement.get_statusmsg().rpartition(" ")[2]
        return [tuple(map(self._read, types, record)) for record in records], int(
            count
        ) if count.isdigit() else 0

    @staticmethod
    def _literal(value: object, texts: list[str]) -> str:
        """Only text is a parameter: asyncpg would convert a number to the type that it is put beside."""
        if isinstance(value, str):
            texts.append(value)
            return f"CAST(${len(texts)} AS text)"
        if isinstance(value, int | float) and not isinstance(value, bool):
            return _typed_number(value)
        return {None: "NULL", True: "true", False: "false"}[cast(bool | None, value)]

    @staticmethod
    def _read(sql_type: str, value: object) -> object:
        if value is not None and type(value) is not _ASYNCPG_TYPES.get(sql_type, type(value)):
            raise hosts.unusable(f"its codec for {sql_type} would change newsdb's own values")
        return read_score(f"{value:f}".encode()) if isinstance(value, Decimal) else value

    @staticmethod
    def _wait(awaitable: Awaitable[Any]) -> Any:
        import asyncpg

        try:
            return await_only(awaitable)
        except asyncpg.PostgresError as error:
            raise _class_of(error.sqlstate)(error.args[0]) from None
        except TimeoutError:
            raise errors.QueryCanceled("a statement took longer than asyncpg's command_timeout") from None
        except (asyncpg.InterfaceError, asyncpg.InternalClientError, OSError) as error:
            raise psycopg.OperationalError(str(error)) from None


class _Psycopg2(TheirCursor):
    def __init__(self, connection: Any) -> None:
        from psycopg2 import Error, extensions

        self._their_error, self._extensions = Error, extensions
        self._connection, self._cursor = connection, extensions.cursor(connection)
        oids = (psycopg.postgres.types["numeric"].oid,)
        score = extensions.new_type(oids, "SCORE", lambda text, _: text and read_score(text.encode()))
        usual = extensions.INTEGER, extensions.LONGINTEGER, extensions.BOOLEAN, extensions.UNICODE
        for reader in score, *usual:
            extensions.register_type(reader, self._cursor)

    def _run(self, sql: str, values: Values) -> tuple[list[Row], int]:
        if isinstance(values, Mapping):
            values = {name: self._literal(value) for name, value in values.items()}
        elif values:
            values = tuple(map(self._literal, values))
        try:
            self._cursor.execute(sql, values)
        except self._their_error as error:
            raise _class_of(error.pgcode)(error.diag.message_primary or str(error)) from None
        return [] if self._cursor.description is None else self._cursor.fetchall(), self._cursor.rowcount

    def _literal(self, value: object) -> object:
        """psycopg2 writes values into the statement."""
        if isinstance(value, str):
            return self._extensions.QuotedString(value)
        if isinstance(value, bool):
            return self._extensions.Boolean(value)
        if isinstance(value, int | float):
            return self._extensions.AsIs(_typed_number(value))
        return value


def _typed_number(value: float) -> str:
    """A bare number would get a type by its size."""
    return f"CAST('{value}' AS {'bigint' if isinstance(value, int) else 'numeric'})"


def _class_of(sqlstate: str | None) -> type[psycopg.Error]:
    try:
        return errors.lookup(sqlstate) if sqlstate else psycopg.OperationalError
    except KeyError:
        return psycopg.DatabaseError
