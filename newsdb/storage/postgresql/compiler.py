"""How statements are written for PostgreSQL."""

import re
from typing import Any, ClassVar

from sqlalchemy import Table
from sqlalchemy.dialects.postgresql import psycopg as psycopg_dialect
from sqlalchemy.sql.expression import ClauseElement, Exists, Join, UnaryExpression

from newsdb.storage.sql import Compiler, JoinEach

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
        "json_rows": "jsonb_array_elements(CAST({0} AS jsonb))",
        "json_field": "({0} ->> {1})",
        "picked": "ctid = ANY (ARRAY{2})",
        "json_row": "ARRAY[{all}]",
        "among": "{0} = ANY (ARRAY{1})",
        "joined": "string_agg({0}, '')",
        "any_of": "max({0})",
        "find": "strpos({all})",
        "json_list": "coalesce(CAST(array_to_json(array_agg({0})) AS text), '[]')",
        "utc_text": (
            "CASE WHEN {0} BETWEEN -62135596800000 AND 253402300799999 THEN to_char("
            "timestamp 'epoch' + CAST(({0}) || ' ms' AS interval), 'YYYY-MM-DD\"T\"HH24:MI:SS.MS\"Z\"') END"
        ),
        # Another server has another start. Recovery from a crash resets the statistics.
        "epoch": (
            "concat(extract(epoch FROM pg_postmaster_start_time()), ' ',"
            " extract(epoch FROM pg_stat_get_bgwriter_stat_reset_time()))"
        ),
        "clock_ms": "CAST(floor(extract(epoch FROM statement_timestamp()) * 1000) AS bigint)",
    }


class _QueryCompiler(_ViewCompiler):
    """Makes each join and EXISTS a lookup for each outer row. OFFSET 0 stops the planner undoing that."""

    def visit_join(self, join: Join, asfrom: bool = False, from_linter: Any = None, **options: Any) -> str:
        if not isinstance(join.right, Table):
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
