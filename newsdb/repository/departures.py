"""Sweeping away what removed subscriptions leave behind: their deliveries, and rankings that nobody reads.

Deliveries are keyed item first, so a subscription's are found by asking for each item. That is done in steps,
between which others write. `departed` says how far it has got, so any later sweep finishes one that was cut
short.
"""

from sqlalchemy import case, select

from newsdb.repository import channels
from newsdb.repository.channels import Scope
from newsdb.repository.delivery import audit
from newsdb.repository.delivery.progress import BY_KEY
from newsdb.repository.delivery.ranked import rankings
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import among, insert_from, param
from newsdb.storage.tables import deliveries, departed, items, subscriptions
from newsdb.storage.transaction import Transaction

_ROWS_PER_STEP = 10_000


def sweep(tx: Transaction, scope: Scope) -> bool:
    """Take one step, and return whether nothing is left."""
    channel = channels.claim(tx, scope)
    if waiting := _first_two.rows(tx, channel=channel.id):
        key, after = waiting[0]
        values = {"subscription": key, "after": after}
        end_of_step = _a_step_on.value(tx, step=_ROWS_PER_STEP, last=channel.last_item, **values)
        for statement in _delete_deliveries, _delete_bundles:
            statement.send(tx, last=end_of_step or channel.last_item, **values)
        (_note_progress if end_of_step else _note_end).send(tx, last=end_of_step, **values)
        if end_of_step or len(waiting) > 1:
            return False
    rows = 0
    for key in rankings.unread.column(tx, channel=channel.id, n=_ROWS_PER_STEP + 1):
        rows += rankings.empty_some.run(tx, ranking=key, n=_ROWS_PER_STEP) + 1
        if rows > _ROWS_PER_STEP:
            return False
        rankings.delete.send(tx, ranking=key)
    return True


@Query
def announce() -> Statement:
    """Record a subscription that is about to go. One that was always instant had only later items."""
    row = subscriptions.c
    was_always_instant = ~row.ranked & row.changed_after_item.is_(None)
    start = case((was_always_instant, row.created_after_item), else_=param("first_key"))
    return insert_from(
        departed, subscriptions, BY_KEY, id=row.id, channel_id=row.channel_id, swept_to_item=start
    )


_this_one = departed.c.id == param("subscription")
_in_step = select(items.c.id).where(items.c.id > param("after"), items.c.id <= param("last"))


@Query
def _first_two() -> Statement:
    """The next removed subscription to sweep for, and the one after it."""
    in_channel = departed.c.channel_id == param("channel")
    return select(departed.c.id, departed.c.swept_to_item).where(in_channel).order_by(departed.c.id).limit(2)


@Query
def _a_step_on() -> Statement:
    """The key of the item that is a step's worth after `after`, if there are so many."""
    return _in_step.order_by(items.c.id).limit(1).offset(param("step"))


@Query
def _delete_deliveries() -> Statement:
    """Drop a subscription's deliveries of a step's items."""
    its_own = deliveries.c.subscription_id == param("subscription")
    return deliveries.delete().where(among(deliveries.c.item_id, _in_step), its_own)


@Query
def _delete_bundles() -> Statement:
    """Drop the audit of those deliveries."""
    return audit.forgetting_subscription(_in_step)


@Query
def _note_progress() -> Statement:
    """Record how far the sweep for a subscription has got."""
    return departed.update().where(_this_one).values(swept_to_item=param("last"))


@Query
def _note_end() -> Statement:
    """Record that nothing of a subscription is left."""
    return departed.delete().where(_this_one)
