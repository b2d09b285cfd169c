"""Statements that do one thing for each of many rows of arguments, such as for each of 500 subscribers.

A field whose value is the same in all the rows is an ordinary parameter. The other fields travel together
as one JSON array. So a statement for one row costs what it would if it were written for one.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import chain
from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    FromClause,
    Numeric,
    Table,
    Text,
    and_,
    cast,
    func,
    literal,
    select,
    tuple_,
)
from sqlalchemy.sql.expression import literal_column

from newsdb.storage.query import Query, Statement, as_lean
from newsdb.storage.sql import Expression, Row, among, elements, param
from newsdb.storage.tables import subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values.checks import INT_MAX, to_json

# SQLite may round a float that it reads from JSON. So a float will do for a bound, but not for a score.
_TYPES: dict[type, Any] = {int: BigInteger, bool: Boolean, str: Text, float: Numeric}
# If more fields than this vary, all travel in the array. Otherwise each mix would be compiled by itself.
_FEW_FIELDS = 2


class Given:
    """The rows, as a statement sees them: it selects from `table`, and each field is an attribute."""

    def __init__(self, fields: Mapping[str, type], varying: tuple[str, ...]) -> None:
        self._varying = varying
        # PostgreSQL cannot tell the type of a NULL by itself.
        self._fields: dict[str, Expression] = {
            name: cast(param(name, _TYPES[fields[name]]), _TYPES[fields[name]]) for name in fields
        }
        self.table: FromClause = select(literal(1)).subquery("given")
        if len(varying) == 1:
            self.table = elements(param("given", Text))
            values: list[Expression] = [self.table.c.value]
        elif varying:
            self.table = func.json_rows(param("given", Text)).table_valued("value")
            values = [func.json_field(self.table.c.value, place) for place in range(len(varying))]
        for place, name in enumerate(varying):
            self._fields[name] = cast(values[place], _TYPES[fields[name]])
        if any(fields[name] is float for name in varying):
            # A float is slow to read from JSON. The limit has each row read once, and not at every use.
            unpacked = select(*(self._fields[name].label(name) for name in varying)).select_from(self.table)
            self.table = unpacked.limit(INT_MAX).subquery("given")
            self._fields.update(self.table.c.items())

    def __getattr__(self, name: str) -> Expression:
        return self._fields[name]

    @property
    def rules(self) -> FromClause:
        """Each row joined to the subscription whose key is its field `subscription`."""
        return self.table.join(subscriptions, subscriptions.c.id == self.subscription)

    def picks(self, table: Table, *only_if: Expression, **fields: str) -> Expression:
        """For UPDATE and DELETE: the rows of a table whose key is given. The keywords name its columns.

        `only_if` tests the given row.
        """
        key = {table.c[column]: self._fields[name] for column, name in fields.items()}
        if not self._varying:
            return and_(*(column == value for column, value in key.items()), *only_if)
        varying = [table.c[column] for column, name in fields.items() if name in self._varying]
        varying = varying or list(key)[:1]
        same = [column == value for column, value in key.items() if column not in set(varying)]
        keys = select(*(key[column] for column in varying)).select_from(self.table).where(*only_if)
        if len(varying) == 1:
            return and_(*same, among(varying[0], keys))
        # PostgreSQL might scan the table for a list of keys, so it is given the rows' addresses.
        other = table.alias("picked")
        is_given = (other.c[column.name] == value for column, value in key.items())
        address: Any = (
            select(literal_column("ctid")).select_from(other).where(*is_given).correlate(self.table)
        )
        addresses = keys.with_only_columns(address.scalar_subquery())
        by_key = func.picked(
            tuple_(*varying), keys.scalar_subquery(), addresses.scalar_subquery(), type_=Boolean
        )
        return and_(*same, by_key.as_comparison(1, 2))


class QueryForEach:
    """A `Query` that also takes rows of arguments, as tuples. With no rows, it does not run."""

    def __init__(self, build: Callable[[Given], Statement], fields: Mapping[str, type]) -> None:
        self.build, self.fields, self._names = build, fields, tuple(fields)
        self._query = lru_cache(maxsize=64)(lambda varying: Query(lambda: build(Given(fields, varying))))
        self._for_one = self._query(())

    def lean_if(self, is_lean: bool) -> "QueryForEach":
        """As `Query.lean_if`."""
        return self._lean if is_lean else self

    @cached_property
    def _lean(self) -> "QueryForEach":
        return QueryForEach(lambda given: as_lean(self.build(given)), self.fields)

    def _sql(self, tx: Transaction, given: Sequence[Row], values: dict[str, Any]) -> str:
        """The statement for these rows. Their parameters are added to `values`."""
        values.update(zip(self._names, given[0], strict=True))
        if len(given) == 1:
            return self._for_one.sql(tx)
        flat, width = list(chain.from_iterable(given)), len(self._names)
        assert set(map(len, given)) == {width}, "each row must have every field"
        columns = {name: flat[place::width] for place, name in enumerate(self._names)}
        varying = {name: column for name, column in columns.items() if column.count(column[0]) < len(column)}
        assert varying, "the rows must not all be the same"
        if len(varying) > _FEW_FIELDS:
            varying, values["given"] = columns, to_json(given)
        else:
            first, *others = varying.values()
            values["given"] = to_json(list(zip(first, *others, strict=True)) if others else first)
        return self._query(tuple(varying)).sql(tx)

    def rows(self, tx: Transaction, given: Sequence[Row], /, **values: Any) -> list[Row]:
        return tx.cursor.execute(self._sql(tx, given, values), values).fetchall() if given else []

    def run(self, tx: Transaction, given: Sequence[Row], /, **values: Any) -> int:
        count = tx.cursor.execute(self._sql(tx, given, values), values).rowcount if given else 0
        tx.changed = tx.changed or count != 0
        return count

    def send(self, tx: Transaction, given: Sequence[Row], /, **values: Any) -> None:
        if given:
            tx.executor.send(self._sql(tx, given, values), values)
            tx.changed = True


def for_each(**fields: type) -> Callable[[Callable[[Given], Statement]], QueryForEach]:
    """Decorates a function that builds a statement. The keywords are the fields of a row, in order."""
    return lambda build: QueryForEach(build, fields)
