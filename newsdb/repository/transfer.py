"""Reading and writing whole tables, for `copy`."""

from collections.abc import Iterator
from functools import cache

from sqlalchemy import Boolean, Table, select

from newsdb.storage.query import Query, RowInserter, Statement
from newsdb.storage.sql import Row
from newsdb.storage.tables import channels
from newsdb.storage.transaction import Transaction

_BATCH = 500  # Rows may hold 1 MiB each.


@Query
def _any_channel() -> Statement:
    """The key of one channel, if there is any."""
    return select(channels.c.id).limit(1)


def holds_data(tx: Transaction) -> bool:
    return _any_channel.value(tx) is not None


def read(tx: Transaction, table: Table) -> Iterator[list[Row]]:
    return tx.link.stream(tx.backend.render(select(table)), _BATCH)


def write(tx: Transaction, table: Table, rows: list[Row]) -> None:
    flags = {place for place, column in enumerate(table.c) if isinstance(column.type, Boolean)}
    if flags:  # SQLite gives them as 0 and 1.
        rows = [
            tuple(bool(v) if place in flags and v is not None else v for place, v in enumerate(row))
            for row in rows
        ]
    _inserter(table).run(tx, rows)


_inserter = cache(RowInserter)
