"""Cursors on an application's connection that read and write values as newsdb's own connections do.

The application's row factory, cursor class and adapters play no part, and are not changed.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from itertools import chain, islice
from typing import Any, Self

import psycopg
from psycopg import errors
from psycopg.rows import tuple_row
from psycopg.types import numeric, string
from psycopg.types.bool import BoolDumper, BoolLoader

from newsdb.storage.backend import Cursor
from newsdb.storage.postgresql.pipeline import adapt_numbers, read_score
from newsdb.storage.sql import Row

Values = Mapping[str, Any] | Row | None

_INSERT = re.compile(r"(.* VALUES )(\(.*\))( ON CONFLICT .*)", re.DOTALL)
_ROWS_PER_INSERT = 100


def cursor_on(connection: Any) -> Cursor:
    return _Psycopg(connection) if isinstance(connection, psycopg.Connection) else _Psycopg2(connection)


class _Cursor(ABC):
    rowcount = 0
    _cursor: Any

    @abstractmethod
    def _run(self, sql: str, values: Values) -> None: ...

    def execute(self, sql: str, values: Values = None, /) -> Self:
        self._run(sql, values)
        self.rowcount = self._cursor.rowcount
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
        return self._cursor.fetchall() if self._cursor.description is not None else []


class _Psycopg(_Cursor):
    def __init__(self, connection: psycopg.Connection[Any]) -> None:
        self._cursor = psycopg.Cursor(connection, row_factory=tuple_row)
        adapters = self._cursor.adapters
        adapt_numbers(adapters)
        adapters.register_dumper(str, string.StrDumperUnknown)
        adapters.register_dumper(bool, BoolDumper)
        adapters.register_loader("bool", BoolLoader)
        for name in "int2", "int4", "int8":
            adapters.register_loader(name, numeric.IntLoader)
        for name in "text", "varchar":
            adapters.register_loader(name, string.TextLoader)

    def _run(self, sql: str, values: Values) -> None:
        # A prepared statement would keep a plan that was made for tables of another size.
        self._cursor.execute(sql, values, prepare=False)


class _Psycopg2(_Cursor):
    """It raises psycopg 3's errors, which the backend knows."""

    def __init__(self, connection: Any) -> None:
        from psycopg2 import Error, extensions

        self._their_error, self._extensions = Error, extensions
        self._cursor = extensions.cursor(connection)
        oids = (psycopg.postgres.types["numeric"].oid,)
        score = extensions.new_type(oids, "SCORE", lambda text, _: text and read_score(text.encode()))
        usual = extensions.INTEGER, extensions.LONGINTEGER, extensions.BOOLEAN, extensions.UNICODE
        for reader in score, *usual:
            extensions.register_type(reader, self._cursor)

    def _run(self, sql: str, values: Values) -> None:
        if isinstance(values, Mapping):
            values = {name: self._literal(value) for name, value in values.items()}
        elif values:
            values = tuple(map(self._literal, values))
        try:
            self._cursor.execute(sql, values)
        except self._their_error as error:
            raise _class_of(error.pgcode)(error.diag.message_primary or str(error)) from None

    def _literal(self, value: object) -> object:
        """psycopg2 writes values into the statement, where a bare number would get a type by its size."""
        if isinstance(value, str):
            return self._extensions.QuotedString(value)
        if isinstance(value, bool):
            return self._extensions.Boolean(value)
        if isinstance(value, int | float):
            sql_type = "bigint" if isinstance(value, int) else "numeric"
            return self._extensions.AsIs(f"CAST('{value}' AS {sql_type})")
        return value


def _class_of(sqlstate: str | None) -> type[psycopg.Error]:
    try:
        return errors.lookup(sqlstate) if sqlstate else psycopg.OperationalError
    except KeyError:
        return psycopg.DatabaseError
