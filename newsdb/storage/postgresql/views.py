"""Changes views in place. Dropping one would lose its grants, and fail if the application has a view on it.

PostgreSQL replaces a view only if its columns keep their order, names and types, with any new ones last.
"""

from collections.abc import Sequence
from typing import NamedTuple

from newsdb.storage.backend import Cursor
from newsdb.storage.postgresql.compiler import SCHEMA

_COLUMNS = """
SELECT attname, quote_ident(attname), format_type(atttypid, atttypmod),
    coalesce(' COLLATE ' || CAST(CAST(nullif(attcollation, 0) AS regcollation) AS text), '')
FROM pg_attribute WHERE attrelid = to_regclass(%(view)s) AND attnum > 0 ORDER BY attnum
"""
_OPTIONS = """
SELECT coalesce('WITH (' || array_to_string(reloptions, ', ') || ')', '')
FROM pg_class WHERE oid = to_regclass(%(view)s)
"""
# A rendered query has `%%` for `%`, which psycopg reads so only if it is given values.
_NO_VALUES: dict[str, object] = {}


class _Column(NamedTuple):
    name: str
    quoted_name: str
    type: str
    collate_clause: str

    def holding(self, value: str) -> str:
        return f"CAST({value} AS {self.type}){self.collate_clause} AS {self.quoted_name}"


def define(cursor: Cursor, name: str, columns: Sequence[str], query: str) -> None:
    """Create or replace a view. Columns that it has and `query` lacks stay, and are NULL."""
    view = {"view": f"{SCHEMA}.{name}"}
    existing = [_Column(*row) for row in cursor.execute(_COLUMNS, view).fetchall()]
    if not existing:
        cursor.execute(f"CREATE VIEW {name} AS {query}", _NO_VALUES)
        return
    kept = [old.holding(old.quoted_name if old.name in columns else "NULL") for old in existing]
    added = [f'"{column}"' for column in columns if column not in {old.name for old in existing}]
    [(options,)] = cursor.execute(_OPTIONS, view).fetchall()  # Replacing resets those that are not repeated.
    reordered = f"SELECT {', '.join(kept + added)} FROM ({query}) AS {name}"
    cursor.execute(f"CREATE OR REPLACE VIEW {name} {options} AS {reordered}", _NO_VALUES)


def empty(cursor: Cursor, name: str) -> None:
    """Make a view, if it exists, depend on no table."""
    if cursor.execute(_COLUMNS, {"view": f"{SCHEMA}.{name}"}).fetchall():
        define(cursor, name, [], "SELECT WHERE false")
