"""One subscriber's deliveries, newest first."""

from sqlalchemy import Text, or_, select, tuple_

from newsdb.repository import subscriptions
from newsdb.repository.channels import Scope
from newsdb.repository.inspection import states
from newsdb.repository.inspection.reports import Before
from newsdb.repository.item_rows import ITEM_COLUMNS, to_item
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import param, unindexed
from newsdb.storage.tables import deliveries, items
from newsdb.storage.transaction import Transaction
from newsdb.values import times
from newsdb.values.model import HistoryEntry, State


def page(
    tx: Transaction, scope: Scope, subscriber: str, n: int, before: Before, state: State | None
) -> list[HistoryEntry]:
    channel, key = subscriptions.require(tx, scope, subscriber, any_owner=True)
    rows = _history.dicts(
        tx,
        channel=channel.id,
        subscription=key,
        n=n,
        state=state or "",
        now=tx.now(),
        **before.bounds(tx, channel, key),
    )
    return [
        HistoryEntry(
            state=row.pop("state"),
            time=times.to_datetime(row.pop("queued_at")),
            error=row.pop("last_error"),
            item=to_item(**row),
        )
        for row in rows
    ]


@Query
def _history() -> Statement:
    """Walks the channel's deliveries back in time: an index by subscriber would cost a page a delivery."""
    time, item, state = deliveries.c.queued_at, deliveries.c.item_id, param("state", Text)
    as_handed = [states.as_handed(column.name) for column in ITEM_COLUMNS if column is not items.c.name]
    return (
        select(
            states.delivery_state(param("now")).label("state"),
            time,
            deliveries.c.last_error,
            items.c.name,
            *as_handed,
        )
        .select_from(states.deliveries_with_items())
        .where(
            deliveries.c.channel_id == param("channel"),
            time <= param("time"),
            tuple_(time, item) < tuple_(param("time"), param("item")),
            unindexed(deliveries.c.subscription_id) == param("subscription"),
            or_(state == "", states.delivery_state(param("now")) == state),
        )
        .order_by(time.desc(), item.desc())
        .limit(param("n"))
    )
