"""The small named queries from which the views and the API's answers are both built.

In the database each part is a view, and they read the time from `v_clock`. A statement of the API carries the
parts that it needs at its head, under the same names, and takes the time from the handle's clock.

A part is a plain join with no aggregate of its own, and others look its rows up by key. So both databases put
it back in its place, and read only the rows in question.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from sqlalchemy import ColumnClause, TableClause, column, select, table

from newsdb.storage.sql import NOW as NOW
from newsdb.storage.sql import Expression, Rows
from newsdb.storage.tables import items, subscriptions

#: By name, each after those that it reads.
PARTS: dict[str, "Part"] = {}


class _Outline(NamedTuple):
    table: TableClause
    #: The names of the part and of all that it reads.
    needs: set[str]


_OUTLINES: dict[str, _Outline] = {}


class Part:
    """A named query. Its columns are the attributes of `c`."""

    def __init__(self, name: str, build: Callable[[], Rows]) -> None:
        self.name, self._build = name, build
        #: The query that was built for the outline, until the statement that wanted the outline takes it.
        self._spare: Rows | None = None
        PARTS[name] = self

    def build(self) -> Rows:
        """Only its outline is kept, since every run of the garbage collector would go through the rest."""
        spare, self._spare = self._spare, None
        query = self._build() if spare is None else spare
        if self.name not in _OUTLINES:
            columns = (column(name, each.type) for name, each in query.selected_columns.items())
            _OUTLINES.setdefault(
                self.name, _Outline(table(self.name, *columns), {self.name} | _needed_by(query))
            )
        return query

    @property
    def outline(self) -> _Outline:
        if self.name not in _OUTLINES:
            self._spare = self.build()
        return _OUTLINES[self.name]

    @property
    def table(self) -> TableClause:
        return self.outline.table

    @property
    def c(self) -> Any:
        return self.table.c

    def rows(self, *columns: Expression) -> Rows:
        """A query over the rows of the enclosing query's subscription."""
        its_own = select(*columns).select_from(self.table).where(self.c.subscription_id == subscriptions.c.id)
        return its_own.correlate_except(self.table)

    def of_subscription(self, value: Expression) -> Expression:
        return self.rows(value).scalar_subquery()

    def of_item(self, value: Expression, item: Expression = items.c.id) -> Expression:
        """A value from the row for the enclosing query's subscription and item."""
        return self.rows(value).where(self.c.item_id == item).scalar_subquery()


def part(build: Callable[[], Rows]) -> Part:
    """Decorates the function that builds a part, which is named after it."""
    return Part(f"newsdb_{build.__name__}", build)


def standalone(statement: Rows, **read_once: Expression) -> Rows:
    """The statement with its parts at its head. Those named are read once, for the rows that pass a test."""
    needed = _needed_by(statement)
    for name, each in PARTS.items():
        if name in needed and name in read_once:
            statement = statement.add_cte(
                each.build().where(read_once[name]).cte(name).prefix_with("MATERIALIZED")
            )
        elif name in needed:
            statement = statement.add_cte(each.build().cte(name).prefix_with("NOT MATERIALIZED"))
    return statement


def _needed_by(statement: Rows) -> set[str]:
    """The names of the parts that a statement reads, itself or through others."""
    found, seen, ahead = set[str](), set[Any](), list[Any]([statement])
    while ahead:
        each = ahead.pop()
        source = each.table if isinstance(each, ColumnClause) else each
        if type(source) is TableClause:
            found |= PARTS[source.name].outline.needs
        elif each not in seen:
            seen.add(each)
            ahead += each.get_children()
    return found
