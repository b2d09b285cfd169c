"""Runs migrations on the connection that newsdb passes in, or for the `alembic` command on NEWSDB_URL."""

import os
from contextlib import closing
from typing import Any

from alembic import context
from alembic.util import CommandError
from sqlalchemy import Connection

from newsdb.errors import NewsDBError
from newsdb.repository.inspection.views import VIEWS
from newsdb.storage.backend import Settings
from newsdb.storage.columns import declare_for_postgresql
from newsdb.storage.creation import VERSION_TABLE
from newsdb.storage.schema import migrating
from newsdb.storage.store import Store
from newsdb.storage.tables import metadata
from newsdb.storage.targets import backend_for
from newsdb.values import words


def is_ours(name: str | None, kind: str, _: Any) -> bool:
    """Leaves an application's own tables out of comparisons."""
    return kind != "table" or name in metadata.tables


def migrate(connection: Connection) -> None:
    context.configure(
        connection,
        target_metadata=metadata,
        version_table=VERSION_TABLE,
        include_name=is_ours,
        render_as_batch=True,
        spaced=words.spaced,  # Revisions import nothing from newsdb, and some must store titles afresh.
    )
    context.run_migrations()


def migrate_from_command_line() -> None:
    if context.is_offline_mode() or not (target := os.environ.get("NEWSDB_URL")):
        raise CommandError("set NEWSDB_URL to the database's path or URL; --sql is not supported")
    declare_for_postgresql()  # A revision that is generated on SQLite must serve both databases.
    settings = Settings(channel="", durability="full", timeout_s=30, create=True)
    try:
        with (
            closing(Store(backend_for(target, settings), 30)) as store,
            migrating(store, VIEWS) as connection,
        ):
            migrate(connection)
    except NewsDBError as error:
        raise CommandError(str(error)) from None


if "connection" in context.config.attributes:
    migrate(context.config.attributes["connection"])
else:
    migrate_from_command_line()
