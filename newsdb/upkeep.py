"""The jobs that go through a whole channel or database: `prune` and `copy`."""

from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import islice

from newsdb.errors import InvalidInputError
from newsdb.handle import open_store
from newsdb.model import Duration
from newsdb.repository import retention, transfer
from newsdb.repository.channels import Scope
from newsdb.repository.retention import Found, Plan
from newsdb.storage.store import Store
from newsdb.storage.tables import metadata
from newsdb.storage.targets import Target
from newsdb.storage.transaction import Transaction


def prune(store: Store, scope: Scope, older_than_ms: int, forget_ms: int | None) -> int:
    """Other writers get their turn between any two of these steps."""
    if (plan := store.read(retention.plan, scope, older_than_ms, forget_ms)) is None:
        return 0
    if plan.channel.removals:
        for keys in _batches(store, plan, retention.find_orphaned):
            store.write(retention.remove_orphans, plan, keys)
        store.write(retention.end_sweep, plan)
    removed, spenders = 0, set()
    for keys in _batches(store, plan, retention.find_prunable):
        step = store.write(retention.remove, plan, keys)
        removed += step.items
        spenders.update(step.spenders)
    in_order = iter(sorted(spenders))
    while keys := list(islice(in_order, retention.SUBSCRIPTIONS_PER_STEP)):
        store.write(retention.tidy_spending, plan, keys)
    while plan.channel.has_item_topics and store.write(retention.drop_unread_rankings, plan):
        pass
    while store.write(retention.forget_rules, plan):
        pass
    for forget in () if forget_ms is None else (retention.forget_stories, retention.forget_ids):
        while store.write(forget, plan):
            pass
    return removed


def _batches(
    store: Store, plan: Plan, find: Callable[[Transaction, Plan, int], Found | None]
) -> Iterator[list[int]]:
    """Go through the channel's items in order, without a lock."""
    after = plan.channel.first_key
    while found := store.read(find, plan, after):
        if found.keys:
            yield found.keys
        after = found.searched_to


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
