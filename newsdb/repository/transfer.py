"""Reading and writing whole tables, for `copy`."""

from collections.abc import Iterator
from functools import cache

from sqlalchemy import Boolean, Table, select

from newsdb.storage.sql import Query, Row, params_for
from newsdb.storage.tables import channels
from newsdb.storage.transaction import Transaction

_BATCH = 500  # Rows may hold 1 MiB each.

_any_channel = Query(lambda: select(channels.c.id).limit(1))


def holds_data(tx: Transaction) -> bool:
    return _any_channel.row(tx) is not None


def read(tx: Transaction, table: Table) -> Iterator[list[Row]]:
    return tx.session.stream(tx.backend.render(select(table)), _BATCH)


def write(tx: Transaction, table: Table, rows: list[Row]) -> None:
    names = table.c.keys()
    records = [dict(zip(names, row, strict=True)) for row in rows]
    for column in table.c:
        if isinstance(column.type, Boolean):  # SQLite gives 0 and 1.
            for record in records:
                record[column.name] = bool(record[column.name])
    _insert(table).run_many(tx, records)


@cache
def _insert(table: Table) -> Query:
    return Query(lambda: table.insert().values(params_for(table, table.c.keys())))
