"""Keeps newsdb's tables out of the migrations that an application's own Alembic generates."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from sqlalchemy import Connection, column, inspect, select, table

from newsdb.storage.creation import VERSION_TABLE
from newsdb.storage.tables import metadata

# The tables that a database has only until newsdb next opens and upgrades it, by revision.
_RENAMED = {"candidates", "channels", "spending", "staged", "topic_shapes", "used_ids"}
_RETIRED = {"0001": {"arrivals", *_RENAMED}, "0002": _RENAMED, "0003": _RENAMED}


def alembic_filter(connection: Connection) -> Callable[[str | None, str, Mapping[Any, str | None]], bool]:
    """The `include_name` for an application's `context.configure`, which hides newsdb's tables.

    Without it, `--autogenerate` would drop them. An application's own table of the same name, in another
    schema or database, stays in view. The connection is not used until Alembic compares tables.
    """

    @cache
    def our_tables(schema: str | None) -> set[str]:
        if not inspect(connection).has_table(VERSION_TABLE, schema):
            return set()
        revision = connection.scalar(select(table(VERSION_TABLE, column("version_num"), schema=schema)))
        return {VERSION_TABLE, *metadata.tables, *_RETIRED.get(str(revision), ())}

    def include_name(name: str | None, kind: str, parent_names: Mapping[Any, str | None]) -> bool:
        return kind != "table" or name not in our_tables(parent_names.get("schema_name"))

    return include_name
