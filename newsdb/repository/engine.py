"""What only `NewsSubscriptionEngine` needs: reading a queue, and taking an item out of it.

Nothing in such a queue is leased, embargoed or a notice, and nothing expires. So the clock has done nothing
that must be recorded first, and the subscription's progress need not be read.
"""

from sqlalchemy import select

from newsdb.repository import channels
from newsdb.repository.channels import IN_SCOPE, Scope
from newsdb.repository.delivery import pending, progress
from newsdb.storage import tables
from newsdb.storage.query import Query, Statement
from newsdb.storage.tables import items, subscriptions
from newsdb.storage.transaction import Transaction


def pending_ids(tx: Transaction, scope: Scope, subscriber: str) -> list[str]:
    if not (ids := _pending_ids.column(tx, channel_name=scope.name, owner=scope.owner, name=subscriber)):
        channels.refuse_if_foreign(tx, scope)
    return ids


def acknowledge(tx: Transaction, scope: Scope, subscriber: str, item: str) -> bool:
    """Take an item out of a queue, and return whether it was there."""
    # Every writer locks a subscription before its queue. Where writers take turns, there is no need.
    if tx.backend.locks_rows and not progress.lock_named(tx, scope, subscriber):
        return False
    channel, owner = scope
    if not pending.remove_one_in_scope.run(tx, channel_name=channel, owner=owner, name=subscriber, item=item):
        channels.refuse_if_foreign(tx, scope)
        return False
    progress.count_acknowledgement.send(tx, channel_name=channel, owner=owner, name=subscriber, now=tx.now())
    return True


@Query
def _pending_ids() -> Statement:
    """The ids in a subscriber's queue, in the order of arrival."""
    row, key = tables.pending.c, select(subscriptions.c.id).where(IN_SCOPE).scalar_subquery()
    queued = select(items.c.name).select_from(tables.pending.join(items, items.c.id == row.item_id))
    return queued.where(pending.of(key)).order_by(row.item_id)
