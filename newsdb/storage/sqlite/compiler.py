"""How statements are written for SQLite."""

from typing import Any, ClassVar

from sqlalchemy.dialects.sqlite import base
from sqlalchemy.sql.expression import Join

from newsdb.storage.sql import Compiler


class PlainCompiler(Compiler, base.SQLiteCompiler):
    spellings: ClassVar[dict[str, str]] = {
        "elements": "json_each({0})",
        "members": "json_each({0})",
        "words_of": "json_each('[' || replace(json_quote({0}), ' ', '\",\"') || ']')",
        "once": "json_each(json_array({0}))",
        "trimmed": "({0})",
        "json_integer": "{0}",
        "uncollated": "{0}",
        "json_rows": "json_each({0})",
        "json_field": "json_extract({0}, '$[{1}]')",
        "json_text": "CASE json_type({0}, '$.' || {1}) WHEN 'text' THEN json_extract({0}, '$.' || {1}) END",
        "picked": "{0} IN {1}",
        "json_row": "json_array({all})",
        "among": "{0} IN {1}",
        "least": "min({all})",
        "greatest": "max({all})",
        "joined": "group_concat({0}, '')",
        "any_of": "{0}",
        "find": "instr({all})",
        # An application can make LIKE mind letter case on its own connection.
        "may_be_like": "({0} LIKE {1} OR 'a' NOT LIKE 'A')",
        "byte_length": "length(CAST({0} AS BLOB))",
        "json_list": "json_group_array({0})",
        "utc_text": "strftime('%Y-%m-%dT%H:%M:%fZ', ({0}) / 1000.0, 'unixepoch')",
        "epoch": "''",
        "clock_ms": "CAST(round((julianday('now') - 2440587.5) * 86400000) AS INTEGER)",
    }


class QueryCompiler(PlainCompiler):
    is_for_view = False

    def visit_join(self, join: Join, asfrom: bool = False, from_linter: Any = None, **options: Any) -> str:
        """SQLite keeps the order of a CROSS JOIN."""
        assert join.onclause is not None
        left, right = self.sides_of(join, **options)
        kind = "LEFT" if join.isouter else "CROSS"
        return f"{left} {kind} JOIN {right} ON {self.process(join.onclause, **options)}"
