"""A subscription's row: locking it, and saving its progress."""

from dataclasses import dataclass, field, fields
from typing import Any

from sqlalchemy import Select, Text, Update, func, select

from newsdb.checks import INT_MIN
from newsdb.errors import NotFoundError
from newsdb.model import Score
from newsdb.repository import channels
from newsdb.repository.channels import ChannelRow, Scope
from newsdb.storage.sql import Expression, Query, Row, among, param, params_for
from newsdb.storage.tables import subscriptions
from newsdb.storage.transaction import Transaction

#: A `ready_at` that has always passed.
AT_ONCE = INT_MIN


@dataclass(slots=True)
class Subscription:
    """A locked row. Change its progress, then `save` it."""

    id: int
    name: str
    ranked: bool
    min_score: Score | None
    rate: int | None
    window_ms: int | None
    max_pending: int | None
    urgent_score: Score | None
    max_attempts: int | None
    age_limit_ms: int | None
    longest_window_ms: int

    #: It has looked at every arrival up to this item. None: its candidates must be gathered afresh.
    read_to_item: int | None
    #: It had no allowance left, so only an urgent arrival is worth a look.
    blocked: bool
    #: When subscribers are served in turn, the lowest goes first.
    turn: int
    #: Ranked only: the deliveries that count against `max_pending`.
    in_flight: int
    #: Numbers the hand-outs, so that deliveries come back in the order in which they first went out.
    next_position: int
    acknowledged: int
    expired: int

    #: When it may next have something, arrivals apart. None: never.
    ready_at: int | None
    #: The clock when something was last dated by it. An earlier reading means that the clock stepped back.
    dated_at: int | None

    stored: Row = field(default=(), repr=False)

    def wake(self) -> None:
        self.ready_at = AT_ONCE

    def counts(self) -> Row:
        return (
            self.read_to_item,
            self.blocked,
            self.turn,
            self.in_flight,
            self.next_position,
            self.acknowledged,
            self.expired,
        )

    def has_moved(self) -> bool:
        return (*self.counts(), self.ready_at, self.dated_at) != self.stored


_COLUMNS = tuple(column.name for column in fields(Subscription))[:-1]
_PROGRESS_START = _COLUMNS.index("read_to_item")
_COUNTS, _TIMES = _COLUMNS[_PROGRESS_START:-2], _COLUMNS[-2:]


def lock(tx: Transaction, channel: ChannelRow | None, name: str) -> Subscription | None:
    """Receiving and acknowledging take only this lock."""
    return _loaded(channel and _by_name.row(tx, channel=channel.id, name=name))


def lock_existing(tx: Transaction, scope: Scope, name: str) -> tuple[ChannelRow, Subscription]:
    channel = channels.find(tx, scope)
    if channel is None or (subscription := lock(tx, channel, name)) is None:
        raise unknown(name)
    return channel, subscription


def lock_key(tx: Transaction, key: int, *, wait: bool = True) -> Subscription | None:
    """None if the subscription is gone or, without `wait`, locked by someone else."""
    return _loaded((_by_key if wait else _by_key_if_free).row(tx, subscription=key))


def lock_all(tx: Transaction, channel: ChannelRow) -> None:
    """Hold off every reader, before changing an item that any of them might be choosing."""
    if tx.backend.locks_rows:
        _all.rows(tx, channel=channel.id)


def require(tx: Transaction, scope: Scope, name: str, *, any_owner: bool = False) -> tuple[ChannelRow, int]:
    """The channel and the subscription's key, without a lock."""
    channel = channels.find(tx, scope, any_owner=any_owner)
    if channel is None or (key := key_of.value(tx, channel=channel.id, name=name)) is None:
        raise unknown(name)
    return channel, key


def unknown(name: str) -> NotFoundError:
    return NotFoundError(f"there is no subscriber {name!r}")


def save(tx: Transaction, subscription: Subscription) -> None:
    """Write what has changed. A subscriber with nothing to do must cost no write, and so no sync."""
    counts, times = subscription.counts(), (subscription.ready_at, subscription.dated_at)
    if times != subscription.stored[-2:]:
        values = dict(zip(_COUNTS + _TIMES, counts + times, strict=True))
        _save_progress.run(tx, subscription=subscription.id, **values)
    elif counts != subscription.stored[:-2]:  # This leaves the indexes on the times alone.
        _save_counts.run(tx, subscription=subscription.id, **dict(zip(_COUNTS, counts, strict=True)))
    subscription.stored = counts + times


def _loaded(row: Row | None) -> Subscription | None:
    if row is None:
        return None
    subscription = Subscription(*row)
    subscription.stored = row[_PROGRESS_START:]
    return subscription


def named() -> tuple[Expression, Expression]:
    return subscriptions.c.name == param("name", Text), subscriptions.c.channel_id == param("channel")


def keyed() -> Expression:
    return subscriptions.c.id == param("subscription")


def waking(keys: Select[Any]) -> Update:
    """`Subscription.wake` for many at once."""
    return subscriptions.update().where(among(subscriptions.c.id, keys)).values(ready_at=AT_ONCE)


def _locking(*where: Expression, skip_locked: bool = False) -> Select[*tuple[Any, ...]]:
    return (
        select(*subscriptions.c[_COLUMNS])
        .where(*where)
        .with_for_update(key_share=True, skip_locked=skip_locked)
    )


_by_name = Query(lambda: _locking(*named()))
_by_key = Query(lambda: _locking(keyed()))
_by_key_if_free = Query(lambda: _locking(keyed(), skip_locked=True))
key_of = Query(lambda: select(subscriptions.c.id).where(*named()))


@Query
def _all() -> Select[int]:
    locked = _locking(subscriptions.c.channel_id == param("channel")).order_by(subscriptions.c.id)
    return select(func.count()).select_from(locked.subquery())


_save_counts = Query(lambda: subscriptions.update().where(keyed()).values(params_for(subscriptions, _COUNTS)))
_save_progress = Query(
    lambda: subscriptions.update().where(keyed()).values(params_for(subscriptions, _COUNTS + _TIMES))
)
