"""Moving a whole database, between SQLite and PostgreSQL or within either."""

from contextlib import closing

from newsdb.errors import InvalidInputError
from newsdb.handle import open_store
from newsdb.model import Duration
from newsdb.repository import transfer
from newsdb.storage.store import Store
from newsdb.storage.tables import metadata
from newsdb.storage.targets import Target
from newsdb.storage.transaction import Transaction


def copy(source: Target, target: Target, *, timeout: Duration = "30s") -> dict[str, int]:
    """Copy every channel, with its queues, history and spent allowance. Returns the rows copied per table.

    The copy is one snapshot of `source` and one commit in `target`; stop the writers first, or their later
    work stays behind. Raises `NotFoundError` if there is no source, and `InvalidInputError` if `target`
    already holds newsdb data.
    """
    with (
        closing(open_store(source, "", "full", timeout, create=False)) as reader,
        closing(open_store(target, "", "full", timeout)) as writer,
        writer.transaction(),
    ):
        if writer.read(transfer.holds_data):
            raise InvalidInputError(f"target {writer.backend.label} already holds newsdb data")
        counts = reader.read(_copy_tables, writer)
        writer.write(lambda tx: tx.session.resume_keys())
    return counts


def _copy_tables(source: Transaction, writer: Store) -> dict[str, int]:
    counts = dict.fromkeys(metadata.tables, 0)
    with writer.transaction():  # If the source's connection is lost, this runs again from the start.
        for table in metadata.sorted_tables:
            for rows in transfer.read(source, table):
                writer.write(transfer.write, table, rows)
                counts[table.name] += len(rows)
    return counts
