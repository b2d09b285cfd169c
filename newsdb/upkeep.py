"""The order of `prune`'s steps. Other writers get their turn between any two."""

from collections.abc import Callable

from newsdb.repository import retention
from newsdb.repository.channels import Scope
from newsdb.repository.retention import Plan
from newsdb.storage.store import Store
from newsdb.storage.transaction import Transaction


def prune(store: Store, scope: Scope, older_than_ms: int, forget_ms: int | None) -> int:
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
