"""How statements are written for SQLite."""

import re
from textwrap import indent
from typing import Any, ClassVar

from sqlalchemy.dialects.sqlite import base
from sqlalchemy.sql.expression import (
    Case,
    ClauseElement,
    ColumnClause,
    Grouping,
    Join,
    Label,
    SelectBase,
    TableClause,
)

from newsdb.storage.sql import Compiler


class _Compiler(Compiler, base.SQLiteCompiler):
    spellings: ClassVar[dict[str, str]] = {
        "elements": "json_each({0})",
        "members": "json_each({0})",
        "words_of": "json_each('[' || replace(json_quote({0}), ' ', '\",\"') || ']')",
        "once": "json_each(json_array({0}))",
        "json_integer": "{0}",
        "uncollated": "{0}",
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
    """SQLite keeps a view's text as it is given, and every new connection parses it.

    So this lays it out for a reader of `.schema`, and leaves out what says nothing.
    """

    def visit_table(self, table: TableClause, asfrom: bool = False, **options: Any) -> str:  # type: ignore[override]
        has_alias = getattr(options.get("enclosing_alias"), "element", None) is table
        if not has_alias and (short := _short_name(table.name)) != table.name:
            return f"{table.name} {short}"
        return table.name

    def visit_column(self, column: ColumnClause[Any], *arguments: Any, **options: Any) -> str:
        sql = super().visit_column(column, *arguments, **options)
        if isinstance(table := column.table, TableClause):
            return sql.replace(f"{table.name}.", f"{_short_name(table.name)}.", 1)
        return sql

    def visit_case(self, clause: Case[Any], **options: Any) -> str:
        def sql(part: ClauseElement) -> str:
            return self.process(
                part.element if type(part) is Grouping and not isinstance(part.element, SelectBase) else part,
                **options,
            )

        branches = [f"WHEN {sql(condition)} THEN {sql(result)}" for condition, result in clause.whens]
        branches += [] if clause.else_ is None else [f"ELSE {sql(clause.else_)}"]
        start = "CASE" if clause.value is None else f"CASE {sql(clause.value)}"
        if len(branches) == 1 or len(" ".join(branches)) < 160:
            return " ".join([start, *branches, "END"])
        return "\n".join([start, *(indent(branch, " ") for branch in branches), "END"])

    def visit_label(self, label: Label[Any], **options: Any) -> str:  # type: ignore[override]
        sql: str = super().visit_label(label, **options)  # type: ignore[no-untyped-call]
        if not options.get("within_columns_clause"):
            return sql
        value, _, name = sql.rpartition(" AS ")
        if label.name.startswith("%(") or re.fullmatch(rf"\w+\.{name}", value):  # The first is made up.
            sql = value
        return "\n" + indent(sql, " ") if len(self.stack) == 1 else sql

    def visit_join(self, *arguments: Any, **options: Any) -> str:
        sql: str = super().visit_join(*arguments, **options)  # type: ignore[no-untyped-call]
        return sql.replace(" LEFT OUTER JOIN ", "\nLEFT JOIN ").removesuffix(" ON 1 = 1")

    def visit_select(self, select: Any, *arguments: Any, **options: Any) -> str:  # type: ignore[override]
        """A short subquery takes one line."""
        sql: str = super().visit_select(select, *arguments, **options)  # type: ignore[no-untyped-call]
        sql = re.sub(r"\s+LIMIT (\d+) OFFSET 0$", r" LIMIT \1", sql.replace(" \n", "\n"))
        if not self.stack:
            return re.sub(r"\b(?:AS )?spending_(?=\d)", "sp", re.sub(r"\b(?:AS )?anon_(?=\d)", "t", sql))
        return re.sub(r"\n *", " ", sql) if len(sql) < 280 else sql


_SHORT_NAMES = {
    "channels": "c",
    "deliveries": "d",
    "items": "i",
    "subscriptions": "s",
    "subscription_topics": "st",
    "spending": "sp",
    "topic_shapes": "ts",
    "newsdb_bars": "b",
    "newsdb_chances": "ch",
    "newsdb_freed_stories": "fs",
    "newsdb_rankings": "rk",
    "newsdb_waiting_sentences": "ws",
    "newsdb_waiting": "w",
    "newsdb_aged_out_sentences": "said",
    "newsdb_refusal_sentences": "said",
    "newsdb_verdicts": "v",
    "newsdb_limits": "l",
    "newsdb_places": "pl",
    "newsdb_aged_out": "ao",
    "newsdb_refusals": "rf",
    "newsdb_queue": "q",
    "newsdb_holds": "h",
    "newsdb_in_flight": "f",
    "newsdb_unsent": "u",
    "newsdb_priorities": "p",
    "newsdb_ranked_items": "e",
    "newsdb_terms": "t",
    "newsdb_candidates": "ca",
    "newsdb_unpublished": "un",
    "newsdb_item_rules": "r",
    "newsdb_past_rules": "pr",
    "newsdb_earlier_chances": "ec",
    "newsdb_source_spending": "ss",
    "newsdb_zone_offsets": "z",
}


def _short_name(table: str) -> str:
    """Any other is known by its last word."""
    return _SHORT_NAMES.get(table, table.removeprefix("newsdb_").rpartition("_")[2])


class QueryCompiler(_Compiler):
    is_for_view = False

    def visit_join(self, join: Join, asfrom: bool = False, from_linter: Any = None, **options: Any) -> str:
        """SQLite keeps the order of a CROSS JOIN."""
        assert join.onclause is not None
        left, right = self.sides_of(join, **options)
        kind = "LEFT" if join.isouter else "CROSS"
        return f"{left} {kind} JOIN {right} ON {self.process(join.onclause, **options)}"
