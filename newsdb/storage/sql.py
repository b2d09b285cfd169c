"""The parts from which statements are built.

Two things differ from stock SQLAlchemy. Joins run in the order written, so a plan never depends on
statistics. And the functions declared here are spelled by each backend's `spellings`.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, TypeAlias

from sqlalchemy import (
    BigInteger,
    Boolean,
    CompoundSelect,
    Insert,
    Select,
    Table,
    Text,
    bindparam,
    cast,
    column,
    func,
    literal_column,
    or_,
    select,
    true,
)
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.expression import (
    BindParameter,
    ColumnElement,
    FromClause,
    Join,
    TableValuedAlias,
)
from sqlalchemy.sql.functions import Function

Row = tuple[Any, ...]
Expression = ColumnElement[Any]
Rows: TypeAlias = "Select[*tuple[Any, ...]]"


def param(name: str, type_: Any = BigInteger) -> BindParameter[Any]:
    return bindparam(name, type_=type_, required=True)


#: The time, for SQL that views share with statements. A view reads the clock, and a statement is given `now`.
NOW = func.moment_of_inspection(param("now"), type_=BigInteger)


def params_for(table: Table, names: Iterable[str]) -> dict[str, BindParameter[Any]]:
    """A parameter for each named column, of the same name and type."""
    return {name: param(name, table.c[name].type) for name in names}


def insert_from(
    table: Table,
    source: FromClause | None,
    /,
    *where: Expression,
    order_by: Any = (),
    **values: Any,
) -> Insert:
    """Insert a row for each row of `source` that meets `where`. The keywords name the columns."""
    # Without a WHERE, SQLite takes the ON of an ON CONFLICT for a join's.
    rows = select(*values.values()).where(*where or [true()]).order_by(*order_by)
    return table.insert().from_select(list(values), rows if source is None else rows.select_from(source))


def on_conflict(insert: Insert, **changes: Expression) -> Insert:
    """Where a row's key is taken, make these changes to the row that has it. With none, skip the new row."""
    return insert.execution_options(on_conflict=changes)


def proposed(name: str) -> Expression:
    """In `on_conflict`, a column of the row that could not be inserted."""
    return literal_column(f"excluded.{name}")


def elements(json_array: Expression) -> TableValuedAlias:
    """A JSON array as a table with the columns `value` and `key`, its place from 0."""
    return func.elements(json_array).table_valued("value", "key")


def members(json_object: Expression) -> TableValuedAlias:
    """A JSON object as a table with the columns `key` and `value`."""
    return func.members(json_object).table_valued("key", "value")


def words_of(text: Expression) -> TableValuedAlias:
    """The parts of a text between its spaces, as a table with the column `value`."""
    return func.words_of(text).table_valued("value")


def once(value: Expression, name: str | None = None) -> TableValuedAlias:
    """An integer or text as a table of one row, to join so that its `value` is not worked out at each use."""
    return func.once(value).table_valued(column("value", value.type), name=name)


def whole(value: Any) -> Expression:
    return cast(value, BigInteger)


def trimmed(number: Expression) -> Expression:
    """The number without the zeros that PostgreSQL keeps at the end of a fraction."""
    return func.trimmed(number, type_=number.type)


def json_integer(value: Expression) -> Expression:
    """An integer from a JSON array or object. PostgreSQL gives it as text."""
    return func.json_integer(value, type_=BigInteger)


def json_text(document: Expression, name: str) -> Expression:
    """The string that a JSON object has under a name. NULL for any other value, or any other JSON."""
    return func.json_text(document, name, type_=Text)


def listed(name: str) -> Rows:
    """The keys in a parameter that holds a JSON array."""
    return select(whole(elements(param(name, Text)).c.value))


def unindexed(number: Expression) -> Expression:
    """The same number, in a form that no planner will pick an index for."""
    return number + 0


def among(column: Expression, rows: "Rows | CompoundSelect[Any]") -> Expression:
    """`column IN rows`, run as one index lookup for each of the rows."""
    return func.among(column, rows.scalar_subquery(), type_=Boolean).as_comparison(1, 2)


class JoinEach(Join):
    """Joins each row of `source` to the rows of `table` that a correlated query picks, as LATERAL does.

    `picked` selects the table's `id`, and every other column of it that will be read. SQLite has no LATERAL,
    and looks the ids up.
    """

    inherit_cache = False

    def __init__(self, source: FromClause, table: Table, picked: Rows, *, at_most_one: bool) -> None:
        ids = picked.with_only_columns(picked.selected_columns.id)
        super().__init__(
            source, table, table.c.id == ids.scalar_subquery() if at_most_one else among(table.c.id, ids)
        )
        self.picked = picked


class OpenJoin(Join):
    """A join whose right side an enclosing query may narrow, which a lookup of its own would prevent."""

    inherit_cache = False


def is_one_of(text: Expression, *choices: str) -> Expression:
    """Spelled with OR, for which SQLite builds no temporary table."""
    return or_(*(text == choice for choice in choices))


def least(*values: Any) -> Expression:
    """The smallest of the values, none of which may be NULL."""
    return func.least(*values, type_=BigInteger)


def greatest(*values: Any) -> Expression:
    return func.greatest(*values, type_=BigInteger)


def contains(whole_text: Expression, part: Expression) -> Expression:
    return func.find(whole_text, part) > 0


def may_be_like(text: Expression, pattern: Expression) -> Expression:
    """True at least where the text, with its ASCII letters in lower case, is LIKE the pattern."""
    return func.may_be_like(text, pattern, type_=Boolean).as_comparison(1, 2)


def is_ascii(text: Expression) -> Expression:
    return func.byte_length(text) == func.length(text)


def json_list(value: Expression) -> Expression:
    """Aggregates into the text of a JSON array."""
    return func.json_list(value, type_=Text)


def as_json(rows: Rows) -> Expression:
    """A correlated query's rows of integers, as the text of one JSON array. One column gives a flat array."""
    first, *others = rows.subquery().c
    return select(json_list(func.json_row(first, *others) if others else first)).scalar_subquery()


def joined(text: Expression) -> Expression:
    """Aggregates texts into one, with nothing between them."""
    return func.joined(text, type_=Text)


def any_of(value: Expression) -> Expression:
    """Aggregates a value that is the same throughout its group."""
    return func.any_of(value, type_=value.type)


def utc_text(ms: Expression) -> Expression:
    """ISO 8601, or NULL outside the years 1 to 9999."""
    return func.utc_text(ms, type_=Text)


def database_clock() -> Expression:
    return func.clock_ms(type_=BigInteger)


def let(body: Callable[..., Expression], **values: Expression) -> Expression:
    """Work each value out once, and give them to `body` as its keywords."""
    named = select(*(value.label(name) for name, value in values.items())).correlate_except(None)
    known = named.limit(1).subquery()  # The limit keeps PostgreSQL from copying a value to each use.
    return select(body(**known.c)).select_from(known).correlate_except(known).scalar_subquery()


def unless_lean(value: Expression, otherwise: Any) -> Expression:
    """A value, and what the lean form of a statement has in its place: see `Query.lean_if`."""
    marked = func.unless_lean(value, otherwise, type_=value.type)
    # As a comparison it gets no `= 1`, under which SQLite would work out both sides of an OR.
    return marked.as_comparison(1, 2) if isinstance(value.type, Boolean) else marked


def database_epoch() -> Expression:
    """Text that changes whenever commits may have been lost under a program that is running."""
    return func.epoch(type_=Text)


class Compiler(SQLCompiler):
    """What both backends' compilers share."""

    #: Templates for the functions above: `{0}` is the first argument, and `{all}` the whole list.
    spellings: ClassVar[Mapping[str, str]]
    is_for_view: ClassVar[bool] = True

    def visit_bindparam(self, bindparam: BindParameter[Any], **options: Any) -> str:  # type: ignore[override]
        # Constants go into the text, where partial indexes can see them. Users' values are always `param`s.
        options["literal_binds"] = not bindparam.required
        return super().visit_bindparam(bindparam, **options)  # type: ignore[no-untyped-call, no-any-return]

    def visit_function(self, func: Function[Any], add_to_result_map: Any = None, **options: Any) -> str:
        if func.name == "moment_of_inspection":  # A view reads the clock, and a query is told the time.
            return (
                "(SELECT now_ms FROM v_clock)" if self.is_for_view else self.process(func.clauses, **options)
            )
        if func.name == "unless_lean":
            value, otherwise = func.clauses
            return f"({self.process(otherwise if self.execution_options.get('lean') else value, **options)})"
        if func.name not in self.spellings:
            return super().visit_function(func, add_to_result_map, **options)
        arguments = [self.process(argument, **options) for argument in func.clauses]
        return self.spellings[func.name].format(*arguments, all=", ".join(arguments))

    def visit_insert(self, insert: Insert, **options: Any) -> str:  # type: ignore[override]
        """Both databases spell ON CONFLICT alike."""
        self.dialect.cte_follows_insert = True  # sqlite3 counts no rows of a statement that begins with WITH.
        sql: str = super().visit_insert(insert, **options)  # type: ignore[no-untyped-call]
        if (changes := insert.get_execution_options().get("on_conflict")) is None:
            return sql
        key = ", ".join(column.name for column in insert.table.primary_key)
        updates = ", ".join(f"{name} = {self.process(value, **options)}" for name, value in changes.items())
        action = f"({key}) DO UPDATE SET {updates}" if changes else "DO NOTHING"
        rows, *returning = sql.partition(" RETURNING ")
        return f"{rows} ON CONFLICT {action}{''.join(returning)}"

    def sides_of(self, join: Join, **options: Any) -> tuple[str, str]:
        """The two sides of a join that is to run in the order written."""
        if join.full:
            raise NotImplementedError("a full join cannot run in the order written")
        return self.process(join.left, asfrom=True, **options), self.process(
            join.right, asfrom=True, **options
        )
