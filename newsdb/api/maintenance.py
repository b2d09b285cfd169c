"""The jobs that may go through a whole channel or database. Other writers get a turn between two steps."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from itertools import islice

from newsdb.api.handle import new_store
from newsdb.errors import InvalidInputError
from newsdb.repository import channels, departures, retention, subscriptions, transfer
from newsdb.repository.channels import Scope
from newsdb.repository.inspection.views import VIEWS
from newsdb.repository.retention import Plan
from newsdb.storage import schema
from newsdb.storage.store import Store
from newsdb.storage.tables import metadata
from newsdb.storage.targets import Target, file_path
from newsdb.storage.transaction import Transaction
from newsdb.values.model import Duration


def change_rules(store: Store, scope: Scope, change: Callable[[Transaction], subscriptions.Change]) -> None:
    """Make a change of rules, with any steps that must come before or after it."""
    while not (outcome := store.write_without_savepoint(change)).is_stored:
        pass
    while outcome.unfilled and not store.write(subscriptions.fill, scope, outcome.unfilled):
        pass


def unsubscribe(store: Store, scope: Scope, name: str) -> bool:
    """Remove a subscriber and sweep. If there is none, this still finishes a sweep that was cut short."""

    def first_step(tx: Transaction) -> tuple[bool, bool]:
        existed = subscriptions.remove(tx, scope, name)
        return existed, channels.find(tx, scope) is None or departures.sweep(tx, scope)

    existed, is_swept = store.write(first_step)
    while not is_swept:
        is_swept = store.write(departures.sweep, scope)
    return existed


def prune(store: Store, scope: Scope, older_than_ms: int, forget_ms: int | None) -> int:
    if (plan := store.read(retention.plan, scope, older_than_ms, forget_ms)) is None:
        return 0
    while not store.write(departures.sweep, plan.scope):
        pass
    removed, spenders = 0, set()
    for keys in _batches(store, plan):
        step = store.write(retention.remove, plan, keys)
        removed += step.items
        spenders.update(step.spenders)
    for forget_from in retention.forget_bundles, retention.forget_holds:
        first: int | None = plan.channel.first_key
        while first is not None:
            first = store.write(forget_from, plan, first)
    in_order = iter(sorted(spenders))
    while keys := list(islice(in_order, retention.SUBSCRIPTIONS_PER_STEP)):
        store.write(retention.tidy_spending, plan, keys)
    forgetting = [retention.forget_rules, retention.forget_tallies]
    if forget_ms is not None:
        forgetting += retention.forget_stories, retention.forget_ids
    for forget in forgetting:
        while store.write(forget, plan):
            pass
    story = None if forget_ms is None else ""
    while story is not None:
        story = store.write(retention.forget_arrivals, plan, story)
    return removed


def _batches(store: Store, plan: Plan) -> Iterator[list[int]]:
    """Go through the channel's items in order, without a lock."""
    after = plan.channel.first_key
    while found := store.read(retention.find_prunable, plan, after):
        if found.keys:
            yield found.keys
        after = found.searched_to


def migrate(
    target: Target,
    *,
    check: bool = False,
    timeout: Duration = "30s",
    progress: Callable[[str], object] | None = None,
) -> bool:
    """Upgrade a database in one commit, or create it, and return whether there was anything to do.

    With `check` nothing changes, and a missing database raises `NotFoundError`. `progress` is called with
    the name of each table as an upgrade turns to it. `timeout` bounds only the waits for locks.
    """
    with closing(new_store(target, "", "full", timeout, create=not check)) as store:
        return schema.migrate(store, VIEWS, check=check, progress=progress)


def backup(source: Target, path: str | os.PathLike[str], *, timeout: Duration = "30s") -> None:
    """Write one moment of a live SQLite database to a new file, in whatever format it has.

    Nothing is upgraded, so the release that wrote `source` can open both. Raises `NotFoundError` if there is
    no source, and `InvalidInputError` if `path` exists.
    """
    destination = file_path("path", path)
    with closing(new_store(source, "", "full", timeout, create=False)) as store:
        schema.require_any_format(store)
        store.read(lambda tx: tx.link.backup(destination))


def copy(source: Target, target: Target, *, timeout: Duration = "30s") -> dict[str, int]:
    """Copy every channel, with its queues, history and spent allowance. Returns the rows copied per table.

    The copy is one snapshot of `source` and one commit in `target`; stop the writers first, or their later
    work stays behind. Raises `NotFoundError` if there is no source, and `InvalidInputError` if `target`
    already holds newsdb data. A source on PostgreSQL is not upgraded: an older format raises `SchemaError`.
    """
    with ExitStack() as stack:
        reader = stack.enter_context(closing(new_store(source, "", "full", timeout, create=False)))
        schema.admit(reader, VIEWS, create=False, migrate=reader.backend.name == "sqlite")
        writer = stack.enter_context(closing(new_store(target, "", "full", timeout)))
        schema.admit(writer, VIEWS, create=True, migrate=True)
        stack.enter_context(writer.transaction())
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
