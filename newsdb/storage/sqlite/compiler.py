"""How statements are written for SQLite."""

import re
from textwrap import indent
from typing import Any, ClassVar

from sqlalchemy.dialects.sqlite import base
from sqlalchemy.sql.expression import Case, ClauseElement, Join, Label

from newsdb.storage.sql import Compiler


class _Compiler(Compiler, base.SQLiteCompiler):
    spellings: ClassVar[dict[str, str]] = {
        "elements": "json_each({0})",
        "members": "json_each({0})",
        "json_rows": "json_each({0})",
        "json_field": "json_extract({0}, '$[{1}]')",
        "picked": "{0} IN {1}",
        "json_row": "json_array({all})",
        "among": "{0} IN {1}",
        "least": "min({all})",
        "greatest": "max({all})",
        "joined": "group_concat({0}, '')",
        "any_of": "{0}",
        "find": "instr({all})",
        "json_list": "json_group_array({0})",
        "utc_text": "strftime('%Y-%m-%dT%H:%M:%fZ', ({0}) / 1000.0, 'unixepoch')",
        "epoch": "''",
        "clock_ms": "CAST(round((julianday('now') - 2440587.5) * 86400000) AS INTEGER)",
    }


class ViewCompiler(_Compiler):
    """SQLite keeps a view's text as it is given, so this lays it out for a reader of `.schema`."""

    def visit_case(self, clause: Case[Any], **options: Any) -> str:
        def sql(part: ClauseElement) -> str:
            return self.process(part, **options)

        branches = [f"WHEN {sql(condition)} THEN {sql(result)}" for condition, result in clause.whens]
        branches += [] if clause.else_ is None else [f"ELSE {sql(clause.else_)}"]
        start = "CASE" if clause.value is None else f"CASE {sql(clause.value)}"
        if len(one_line := " ".join([start, *branches, "END"])) < 100:
            return one_line
        return "\n".join([start, *(indent(branch, "  ") for branch in branches), "END"])

    def visit_label(self, label: Label[Any], **options: Any) -> str:  # type: ignore[override]
        sql: str = super().visit_label(label, **options)  # type: ignore[no-untyped-call]
        return "\n" + indent(sql, "  ") if options.get("within_columns_clause") else sql

    def visit_join(self, *arguments: Any, **options: Any) -> str:
        sql: str = super().visit_join(*arguments, **options)  # type: ignore[no-untyped-call]
        return re.sub(r"(?<=\S) (LEFT OUTER |(?<!OUTER ))JOIN ", r"\n  \1JOIN ", sql)


class QueryCompiler(_Compiler):
    def visit_join(self, join: Join, asfrom: bool = False, from_linter: Any = None, **options: Any) -> str:
        """SQLite keeps the order of a CROSS JOIN."""
        assert join.onclause is not None
        left, right = self.sides_of(join, **options)
        kind = "LEFT" if join.isouter else "CROSS"
        return f"{left} {kind} JOIN {right} ON {self.process(join.onclause, **options)}"
