"""How statements are written for PostgreSQL."""

import re
from typing import Any, ClassVar

from sqlalchemy import Table
from sqlalchemy.dialects.postgresql import psycopg as psycopg_dialect
from sqlalchemy.sql.expression import ClauseElement, Exists, Grouping, Join, ScalarSelect, UnaryExpression

from newsdb.storage.sql import Compiler, JoinEach, OpenJoin

SCHEMA = "newsdb"


def render(statement: ClauseElement, *, ordered_joins: bool, positional: bool) -> str:
    """The statement as text for psycopg. Each table has its schema, so the search path plays no part."""
    dialect = psycopg_dialect.dialect(paramstyle="format" if positional else "pyformat")  # type: ignore[no-untyped-call]
    compiler = _QueryCompiler if ordered_joins else _ViewCompiler
    sql = str(compiler(dialect, statement, schema_translate_map={None: SCHEMA}, render_schema_translate=True))
    # A column's table may be a lookup of the same name.
    return re.sub(rf"\b{SCHEMA}\.(?=\w+\.)", "", sql)


class _ViewCompiler(Compiler, psycopg_dialect.PGCompiler_psycopg):
    spellings: ClassVar[dict[str, str]] = {
        "elements": (
            "LATERAL (SELECT value, ordinality - 1 AS key"
            " FROM json_array_elements_text(CAST({0} AS json)) WITH ORDINALITY)"
        ),
        "members": "json_each_text(CAST({0} AS json))",
        "words_of": "LATERAL (SELECT unnest(string_to_array({0}, ' ')) AS value)",
        "once": "LATERAL (SELECT {0} AS value OFFSET 0)",
        "trimmed": "trim_scale({0})",
        "json_integer": "CAST({0} AS bigint)",
        "uncollated": '({0} COLLATE "default")',
        "json_rows": "jsonb_array_elements(CAST({0} AS jsonb))",
        "json_field": "({0} ->> {1})",
        # PostgreSQL refuses to read any member of a document that has an escaped NUL anywhere.
        "json_text": (
            "(SELECT member #>> '{{}}' FROM json_extract_path("
            r"CAST(replace({0}, E'\\u0000', E'\\ufffd') AS json), {1}) AS member"
            " WHERE json_typeof(member) = 'string')"
        ),
        "picked": "ctid = ANY (ARRAY{2})",
        "json_row": "ARRAY[{all}]",
        "among": "{0} = ANY (ARRAY{1})",
        "joined": "string_agg({0}, '')",
        "any_of": "max({0})",
        "find": "strpos({all})",
        "may_be_like": "(lower({0}) LIKE {1})",
        "byte_length": "octet_length({0})",
        "json_list": "coalesce(CAST(array_to_json(array_agg({0})) AS text), '[]')",
        # The product is a float, whose error of some microseconds the cast rounds away.
        "utc_text": (
            "CASE WHEN {0} BETWEEN -62135596800000 AND 253402300799999 THEN to_char("
            "CAST(timestamp 'epoch' + ({0}) * interval '1 ms' AS timestamp(3)),"
            ' \'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"\') END'
        ),
        # Another server has another start. Recovery from a crash resets the statistics.
        "epoch": (
            "concat(extract(epoch FROM pg_postmaster_start_time()), ' ',"
            " extract(epoch FROM pg_stat_get_bgwriter_stat_reset_time()))"
        ),
        "clock_ms": "CAST(floor(extract(epoch FROM statement_timestamp()) * 1000) AS bigint)",
    }

    def visit_grouping(self, grouping: Grouping[Any], *arguments: Any, **options: Any) -> str:
        """In a view that is `branching`, the planner is told that each subquery costs next to nothing.

        It would add up the costs of all the branches, though a row takes one, and on that sum decide to spend
        ten seconds compiling them. It charges a LIMIT its share of the rows, and a series is made only as far
        as it is read.
        """
        sql: str = super().visit_grouping(grouping, *arguments, **options)  # type: ignore[no-untyped-call]
        is_outermost = self.is_for_view and isinstance(grouping, ScalarSelect) and len(self.stack) == 1
        if is_outermost and self.execution_options.get("branching"):
            # Without a reference to the row beside it, its cost would count as one that comes before any row.
            per_row = f"(SELECT {sql} WHERE one.n = 1) AS value"
            many = f"SELECT {per_row}, generate_series(1, 1000000000) FROM (SELECT 1 AS n OFFSET 0) AS one"
            return f"(SELECT value FROM ({many}) AS cheap LIMIT 1)"
        return sql


class _QueryCompiler(_ViewCompiler):
    """Makes each join and EXISTS a lookup for each outer row. OFFSET 0 stops the planner undoing that."""

    is_for_view = False

    def visit_join(self, join: Join, asfrom: bool = False, from_linter: Any = None, **options: Any) -> str:
        if not isinstance(join.right, Table) or isinstance(join, OpenJoin):
            return super().visit_join(join, asfrom, from_linter, **options)  # type: ignore[no-untyped-call, no-any-return]
        assert join.onclause is not None
        left, right = self.sides_of(join, **options)
        if isinstance(join, JoinEach):
            lookup = self.process(join.picked.scalar_subquery(), **options)
        else:
            lookup = f"(SELECT * FROM {right} WHERE {self.process(join.onclause, **options)} OFFSET 0)"
        return (
            f"{left} {'LEFT JOIN' if join.isouter else 'JOIN'} LATERAL {lookup} AS {join.right.name} ON true"
        )

    def visit_unary(self, unary: UnaryExpression[Any], *arguments: Any, **options: Any) -> str:
        sql: str = super().visit_unary(unary, *arguments, **options)  # type: ignore[no-untyped-call]
        return f"{sql[:-1]} OFFSET 0)" if isinstance(unary, Exists) else sql
