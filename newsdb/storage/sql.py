"""Queries: built once with SQLAlchemy Core, compiled once per database, run on the driver's cursor.

Two things differ from stock SQLAlchemy. Joins run in the order written, so a plan never depends on
statistics. And the functions declared here are spelled by each backend's `spellings`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from sqlalchemy import (
    BigInteger,
    Boolean,
    Insert,
    Select,
    Table,
    Text,
    bindparam,
    cast,
    func,
    literal_column,
    select,
)
from sqlalchemy.sql.base import SyntaxExtension
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.expression import (
    BindParameter,
    ClauseElement,
    ColumnElement,
    FromClause,
    Join,
    TableValuedAlias,
)
from sqlalchemy.sql.functions import Function

if TYPE_CHECKING:
    from newsdb.storage.transaction import Transaction

Row = tuple[Any, ...]
Expression = ColumnElement[Any]


class Query:
    """Decorates a function that builds a statement. Keyword arguments fill the statement's `param`s."""

    def __init__(self, build: Callable[[], ClauseElement], *, positional: bool = False) -> None:
        self.build, self._positional = build, positional
        self._compiled: dict[str, str] = {}

    def sql(self, tx: "Transaction") -> str:
        backend = tx.backend
        try:
            return self._compiled[backend.name]
        except KeyError:
            sql = backend.render(self.build(), positional=self._positional)
            return self._compiled.setdefault(backend.name, sql)

    def rows(self, tx: "Transaction", /, **values: Any) -> list[Row]:
        # Always a whole list: a half-read cursor would keep SQLite from resetting its log.
        return tx.cursor.execute(self.sql(tx), values).fetchall()

    def row(self, tx: "Transaction", /, **values: Any) -> Row | None:
        rows = tx.cursor.execute(self.sql(tx), values).fetchall()
        return rows[0] if rows else None

    def value(self, tx: "Transaction", /, **values: Any) -> Any:
        rows = tx.cursor.execute(self.sql(tx), values).fetchall()
        return rows[0][0] if rows else None

    def run(self, tx: "Transaction", /, **values: Any) -> int:
        """Change rows and return how many. A transaction that did so wakes waiters when it commits."""
        count = tx.cursor.execute(self.sql(tx), values).rowcount
        tx.changed = tx.changed or count != 0
        return count


class RowInserter:
    """Inserts whole rows, given as tuples in column order. It skips duplicates by default."""

    def __init__(self, table: Table, on_conflict: "OnConflict | None" = None) -> None:
        insert = table.insert().values(params_for(table, table.c.keys())).inline()
        clause = SKIP_DUPLICATES if on_conflict is None else on_conflict
        self._query = Query(lambda: insert.ext(clause), positional=True)

    def run(self, tx: "Transaction", rows: Sequence[Row]) -> int:
        if not rows:
            return 0
        tx.cursor.executemany(self._query.sql(tx), rows)
        count = tx.cursor.rowcount
        tx.changed = tx.changed or count != 0
        return count


def param(name: str, type_: Any = BigInteger) -> BindParameter[Any]:
    return bindparam(name, type_=type_, required=True)


def params_for(table: Table, names: Iterable[str]) -> dict[str, BindParameter[Any]]:
    """A parameter for each named column, of the same name and type."""
    return {name: param(name, table.c[name].type) for name in names}


def insert_from(table: Table, rows: Select[*tuple[Any, ...]]) -> Insert:
    """Insert the selected rows, column by column name."""
    return table.insert().from_select(list(rows.selected_columns.keys()), rows)


class OnConflict(SyntaxExtension, ClauseElement):
    """For `insert.ext`: what to do with a row whose key is taken. Both databases spell it alike."""

    __visit_name__ = "on_conflict"
    inherit_cache = False

    def __init__(self, table: Table | None = None, **changes: Expression) -> None:
        self.table, self.changes = table, changes

    def apply_to_insert(self, insert_stmt: Insert) -> None:
        insert_stmt.apply_syntax_extension_point(lambda existing: [*existing, self], "post_values")


SKIP_DUPLICATES = OnConflict()


def proposed(name: str) -> Expression:
    """In `OnConflict`, a column of the row that could not be inserted."""
    return literal_column(f"excluded.{name}")


def elements(json_array: Expression) -> TableValuedAlias:
    """A JSON array as a table with the columns `value` and `key`, its place from 0."""
    return func.elements(json_array).table_valued("value", "key")


def members(json_object: Expression) -> TableValuedAlias:
    """A JSON object as a table with the columns `key` and `value`."""
    return func.members(json_object).table_valued("key", "value")


def whole(value: Any) -> Expression:
    return cast(value, BigInteger)


def listed(name: str) -> Select[Any]:
    """The keys in a parameter that holds a JSON array."""
    return select(whole(elements(param(name, Text)).c.value))


def unindexed(number: Expression) -> Expression:
    """The same number, in a form that no planner will pick an index for."""
    return number + 0


def among(column: Expression, rows: Select[Any]) -> Expression:
    """`column IN rows`, run as one index lookup for each of the rows."""
    return func.among(column, rows.scalar_subquery(), type_=Boolean).as_comparison(1, 2)


class JoinEach(Join):
    """Joins each row of `source` to the rows of `table` that a correlated query picks, as LATERAL does.

    `picked` selects the table's `id`, and every other column of it that will be read. SQLite has no LATERAL,
    and looks the ids up.
    """

    inherit_cache = False

    def __init__(
        self, source: FromClause, table: Table, picked: Select[*tuple[Any, ...]], *, at_most_one: bool
    ) -> None:
        ids = picked.with_only_columns(picked.selected_columns.id)
        super().__init__(
            source, table, table.c.id == ids.scalar_subquery() if at_most_one else among(table.c.id, ids)
        )
        self.picked = picked


def least(*values: Any) -> Expression:
    """The smallest of the values, none of which may be NULL."""
    return func.least(*values, type_=BigInteger)


def greatest(*values: Any) -> Expression:
    return func.greatest(*values, type_=BigInteger)


def contains(whole_text: Expression, part: Expression) -> Expression:
    return func.find(whole_text, part) > 0


def json_list(value: Expression) -> Expression:
    """Aggregates into the text of a JSON array."""
    return func.json_list(value, type_=Text)


def any_of(value: Expression) -> Expression:
    """Aggregates a value that is the same throughout its group."""
    return func.any_of(value, type_=value.type)


def utc_text(ms: Expression) -> Expression:
    """ISO 8601, or NULL outside the years 1 to 9999."""
    return func.utc_text(ms, type_=Text)


def database_clock() -> Expression:
    return func.clock_ms(type_=BigInteger)


class Compiler(SQLCompiler):
    """What both backends' compilers share."""

    #: Templates for the functions above: `{0}` is the first argument, and `{all}` the whole list.
    spellings: ClassVar[Mapping[str, str]]

    def visit_bindparam(self, bindparam: BindParameter[Any], **options: Any) -> str:  # type: ignore[override]
        # Constants go into the text, where partial indexes can see them. Users' values are always `param`s.
        options["literal_binds"] = not bindparam.required
        return super().visit_bindparam(bindparam, **options)  # type: ignore[no-untyped-call, no-any-return]

    def visit_function(self, func: Function[Any], add_to_result_map: Any = None, **options: Any) -> str:
        if func.name not in self.spellings:
            return super().visit_function(func, add_to_result_map, **options)
        arguments = [self.process(argument, **options) for argument in func.clauses]
        return self.spellings[func.name].format(*arguments, all=", ".join(arguments))

    def visit_on_conflict(self, clause: OnConflict, **options: Any) -> str:
        if clause.table is None:
            return "ON CONFLICT DO NOTHING"
        key = ", ".join(clause.table.primary_key.columns.keys())
        changes = (f"{name} = {self.process(value, **options)}" for name, value in clause.changes.items())
        return f"ON CONFLICT ({key}) DO UPDATE SET {', '.join(changes)}"
