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


def where(condition: str, *, on_postgresql: str | None = None) -> dict[str, Any]:
    """Makes the index partial."""
    return {"sqlite_where": text(condition), "info": {"postgresql_where": on_postgresql or condition}}


def only_for(column: str) -> dict[str, Any]:
    """Makes the index partial, so that PostgreSQL uses it only when a query filters on this column."""
    return {"info": {"postgresql_where": f'"{column}" IS NOT NULL'}}


def declare_for_postgresql() -> None:
    """Give the indexes their conditions there, before their definitions are written out.

    Naming a dialect's option imports the dialect, which a program on SQLite would pay for as it starts.
    """
    for table in metadata.tables.values():
        for index in table.indexes:
            if condition := index.info.get("postgresql_where"):
                index.dialect_kwargs["postgresql_where"] = text(condition)
