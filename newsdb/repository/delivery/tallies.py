"""How many deliveries were acknowledged, expired or failed at each moment, for `stats`.

`deliveries` could tell that only with another index, which a broadcast would write to for every recipient.
Here a batch adds one row. The row is filed under a subscription that its writer has locked, so no two
transactions ever wait for the same one.
"""

from collections.abc import Mapping
from typing import Literal, get_args

from sqlalchemy import Text, select, tuple_

from newsdb.repository.delivery.progress import Account
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import insert_from, on_conflict, param, proposed
from newsdb.storage.tables import tallies
from newsdb.storage.transaction import Transaction

Event = Literal["delivered", "expired", "failed"]
EVENTS: tuple[Event, ...] = get_args(Event)

_ROWS_PER_STEP = 5000


def note(tx: Transaction, locked: Account, event: Event, counts: Mapping[int, int]) -> None:
    """Add to an event's count at each moment. The counts may be of any subscriptions of the same channel."""
    _add.send(tx, list(counts.items()), channel=locked.channel_id, subscription=locked.id, event=event)


def forget_some(tx: Transaction, channel: int, before: int) -> bool:
    """Drop some counts from before a time, and return whether there may be more."""
    dropped = [_forget.run(tx, channel=channel, event=event, before=before) for event in EVENTS]
    return _ROWS_PER_STEP in dropped


@for_each(time=int, n=int)
def _add(given: Given) -> Statement:
    """Add to the counts of an event."""
    row = {
        "channel_id": param("channel"),
        "event": param("event", Text),
        "filed_under": param("subscription"),
    }
    insert = insert_from(tallies, given.table, happened_at=given.time, n=given.n, **row)
    return on_conflict(insert, n=tallies.c.n + proposed("n"))


@Query
def _forget() -> Statement:
    """Drop a step's worth of the oldest counts of an event."""
    old, key = tallies.alias("old"), tallies.primary_key.columns.keys()
    its_own = old.c.channel_id == param("channel"), old.c.event == param("event", Text)
    some = (
        select(*old.c[tuple(key)]).where(*its_own, old.c.happened_at < param("before")).limit(_ROWS_PER_STEP)
    )
    return tallies.delete().where(tuple_(*tallies.primary_key).in_(some))
