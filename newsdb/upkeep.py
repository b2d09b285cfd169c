"""The jobs that go through a whole channel or database: `prune` and `copy`."""

from collections.abc import Callable
from contextlib import closing

from newsdb.errors import InvalidInputError
from newsdb.handle import open_store
from newsdb.model import Duration
from newsdb.repository import retention, transfer
from newsdb.repository.channels import Scope
from newsdb.repository.retention import Plan
from newsdb.storage.store import Store
from newsdb.storage.tables import metadata
from newsdb.storage.targets import Target
from newsdb.storage.transaction import Transaction


def prune(store: Store, scope: Scope, older_than_ms: int, forget_ms: int | None) -> int:
    """Other writers get their turn between any two of these steps."""
    if (plan := store.read(retention.plan, scope, older_than_ms, forget_ms)) is None:
        return 0
    for keys in plan.subscriptions:
        store.write(retention.tidy_subscriptions, plan, keys)
    # Orphans go first, so that each item goes with only as many deliveries as the plan expects.
    if plan.channel.removals:
        _sweep(store, plan, retention.find_orphaned, retention.remove_orphans)
        store.write(retention.end_sweep, plan)
    removed = _sweep(store, plan, retention.find_prunable, retention.remove)
    while forget_ms is not None and store.write(retention.forget_ids, plan):
        pass
    return removed


def _sweep(
    store: Store,
    plan: Plan,
    find: Callable[[Transaction, Plan, int], list[int]],
    remove: Callable[[Transaction, Plan, list[int]], int],
) -> int:
    """Go through the channel's items in order, finding without a lock and removing with one."""
    removed, after = 0, plan.channel.first_key
    while keys := store.read(find, plan, after):
        removed += store.write(remove, plan, keys)
        after = keys[-1]
    return removed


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
        writer.write(lambda tx: tx.link.resume_keys())
    return counts


def _copy_tables(source: Transaction, writer: Store) -> dict[str, int]:
    counts = dict.fromkeys(metadata.tables, 0)
    with writer.transaction():  # If the source's connection is lost, this runs again from the start.
        for table in metadata.sorted_tables:
            for rows in transfer.read(source, table):
                writer.write(transfer.write, table, rows)
                counts[table.name] += len(rows)
    return counts
