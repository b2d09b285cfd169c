"""Queries: built once with SQLAlchemy Core, compiled once for each database, run on the driver's cursor."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import repeat
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import ClauseElement, Table

from newsdb.storage.sql import Expression, Row, on_conflict, params_for
from newsdb.storage.transaction import Transaction

Record = TypeVar("Record", bound=NamedTuple)
Statement = ClauseElement


def as_records(record: type[Record], rows: Iterable[Row]) -> list[Record]:
    """Rows as named tuples, without their own constructor, which is written in Python and slow."""
    return list(map(tuple.__new__, repeat(record), rows))


def as_lean(statement: Any) -> Statement:
    lean: Statement = statement.execution_options(lean=True)
    return lean


class Query:
    """Decorates a function that builds a statement. Keyword arguments fill the statement's `param`s."""

    def __init__(self, build: Callable[[], Statement], *, positional: bool = False) -> None:
        self.build, self._positional = build, positional
        self._compiled: dict[str, str] = {}
        self._column_names: tuple[str, ...] = ()

    def lean_if(self, is_lean: bool) -> "Query":
        """The statement, or its form without the parts that are marked `unless_lean`.

        PostgreSQL sets up every subquery each time that a statement runs, even one that no row reaches.
        """
        return self._lean if is_lean else self

    @cached_property
    def _lean(self) -> "Query":
        return Query(lambda: as_lean(self.build()))

    def sql(self, tx: Transaction) -> str:
        backend = tx.backend
        try:
            return self._compiled[backend.name]
        except KeyError:
            statement: Any = self.build()
            self._column_names = tuple(statement.exported_columns.keys())
            sql = backend.render(statement, positional=self._positional)
            return self._compiled.setdefault(backend.name, sql)

    def rows(self, tx: Transaction, /, **values: Any) -> list[Row]:
        # Always a whole list: a half-read cursor would keep SQLite from resetting its log.
        return tx.cursor.execute(self.sql(tx), values).fetchall()

    def records(self, tx: Transaction, record: type[Record], /, **values: Any) -> list[Record]:
        """The rows as named tuples, whose fields must be the statement's columns."""
        rows = tx.cursor.execute(self.sql(tx), values).fetchall()
        assert record._fields == self._column_names, self._column_names
        return as_records(record, rows)

    def dicts(self, tx: Transaction, /, **values: Any) -> list[dict[str, Any]]:
        return [dict(zip(self._column_names, row, strict=True)) for row in self.rows(tx, **values)]

    def column(self, tx: Transaction, /, **values: Any) -> list[Any]:
        """The values of a statement with one column."""
        return [value for (value,) in tx.cursor.execute(self.sql(tx), values).fetchall()]

    def value(self, tx: Transaction, /, **values: Any) -> Any:
        """The only value of the first row, or None if there is no row."""
        rows = tx.cursor.execute(self.sql(tx), values).fetchall()
        return rows[0][0] if rows else None

    def run(self, tx: Transaction, /, **values: Any) -> int:
        """Change rows and return how many. A transaction that did so wakes waiters when it commits."""
        count = tx.cursor.execute(self.sql(tx), values).rowcount
        tx.changed = tx.changed or count != 0
        return count

    def send(self, tx: Transaction, /, **values: Any) -> None:
        """Change rows without learning how many, which on a server costs no round trip.

        The statement keeps its place in order, but its error may come from a later query or from the commit.
        The transaction counts as changed.
        """
        tx.executor.send(self.sql(tx), values)
        tx.changed = True


class RowInserter:
    """Inserts rows, given as tuples of the `columns` or of all. With no `changes`, it skips duplicates."""

    def __init__(self, table: Table, columns: Sequence[str] = (), /, **changes: Expression) -> None:
        def insert() -> Statement:
            row = params_for(table, columns or table.c.keys())
            return on_conflict(table.insert().values(row).inline(), **changes)

        self._query = Query(insert, positional=True)

    def run(self, tx: Transaction, rows: Sequence[Row]) -> int:
        if not rows:
            return 0
        tx.cursor.executemany(self._query.sql(tx), rows)
        count = tx.cursor.rowcount
        tx.changed = tx.changed or count != 0
        return count
