"""The types and shorthands in which the tables are declared."""

from typing import Any

from sqlalchemy import BigInteger, Column, Integer, MetaData, Numeric, Text, text

# Only a key spelled INTEGER is SQLite's rowid.
INT = BigInteger().with_variant(Integer(), "sqlite")
TEXT = Text().with_variant(Text(collation="C"), "postgresql")
# REAL would merge large integers.
SCORE = Numeric[Any]()

metadata = MetaData()


def required(name: str, type_: Any = INT, *, comment: str | None = None) -> Column[Any]:
    return Column(name, type_, nullable=False, comment=comment)


def key(*, comment: str | None = None) -> Column[int]:
    return Column("id", INT, primary_key=True, autoincrement=False, comment=comment)


def where(condition: str) -> dict[str, Any]:
    return {"sqlite_where": text(condition), "postgresql_where": text(condition)}


def only_for(column: str) -> dict[str, Any]:
    """Makes the index partial, so that PostgreSQL uses it only when a query filters on this column."""
    return {"postgresql_where": text(f'"{column}" IS NOT NULL')}
