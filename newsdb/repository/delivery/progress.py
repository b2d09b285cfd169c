"""The owner of a subscription's progress. No other module writes those columns.

All work on one subscription is a block that locks it, records what the clock has done, and saves:

    with progress.named(tx, channel, "phone") as subscription: ...

These hold after every transaction, and the model tests assert them:

- `in_flight` is the number of its pending rows that are not set aside, or 0 if it is instant.
- Every row that is `new` has a key above `read_to_item`.
- `hand_outs` is at least the `hand_out` of each row, and `dated_at` at least the `held_at` of each held one.
- If `receive` would give it something, then `ready_at` has come, or an item has arrived after `read_to_item`,
  or the clock is before `dated_at`. So it is safe to pass over any other subscription.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from operator import attrgetter

from sqlalchemy import Text, Update, func, select

from newsdb.checks import INT_MIN, to_json
from newsdb.errors import NotFoundError
from newsdb.model import Score
from newsdb.repository.channels import ChannelRow
from newsdb.repository.delivery import pending
from newsdb.repository.policy import spending
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, Row, Rows, among, listed, param, params_for
from newsdb.storage.tables import candidates, deliveries, subscriptions
from newsdb.storage.transaction import Transaction

#: A `ready_at` that has always passed.
AT_ONCE = INT_MIN


@dataclass(slots=True)
class Subscription:
    """A locked subscription: the parts of its rule that Python needs, and then its progress."""

    id: int
    name: str
    ranked: bool
    rate: int | None
    window_ms: int | None
    max_pending: int | None
    urgent_score: Score | None
    age_limit_ms: int | None
    longest_window_ms: int

    #: It has looked at every arrival up to the item with this key.
    read_to_item: int
    #: Its candidates must be gathered afresh from the whole of its window.
    must_gather: bool
    #: It had no allowance left when it was last served, so only an urgent arrival is worth a look.
    blocked: bool
    #: When subscribers are served in turn, the lowest goes first.
    turn: int
    #: How many of a ranked subscription's deliveries are leased, paused or returned.
    in_flight: int
    #: The last number given to a hand-out. Deliveries come back in the order of their numbers.
    hand_outs: int
    acknowledged: int
    expired: int
    #: When it may next have something, though nothing arrives. None means that only an arrival can.
    ready_at: int | None
    #: The latest clock reading used for this subscription. An earlier one means that the clock stepped back.
    dated_at: int | None

    #: The time of the block.
    now: int = 0

    def wake(self) -> None:
        self.ready_at = AT_ONCE

    def sleep_until(self, *moments: int | None) -> None:
        """Leave it alone until the first of these, or until something arrives."""
        self.ready_at = min((moment for moment in moments if moment is not None), default=None)


_COLUMNS = tuple(column.name for column in fields(Subscription) if column.name != "now")
_TIMES = "ready_at", "dated_at"
_COUNTS = _COLUMNS[_COLUMNS.index("read_to_item") : -len(_TIMES)]
_counts_of, _times_of = attrgetter(*_COUNTS), attrgetter(*_TIMES)


def at_start(channel: ChannelRow, *, ranked: bool) -> dict[str, int | None]:
    """The progress of a new subscription."""
    start = {"read_to_item": channel.last_item, "must_gather": ranked, "blocked": False}
    return {**dict.fromkeys(_COUNTS, 0), **start, "ready_at": AT_ONCE if ranked else None, "dated_at": None}


class Locked:
    """A subscription's lock. A `with` block gives the subscription, and saves it unless it raises."""

    __slots__ = ("_counts", "_settle_instant", "_subscription", "_times", "_tx")

    def __init__(self, tx: Transaction, row: Row, settle_instant: bool) -> None:
        self._tx, self._subscription, self._settle_instant = tx, Subscription(*row), settle_instant

    def __enter__(self) -> Subscription:
        subscription = self._subscription
        self._counts, self._times = _counts_of(subscription), _times_of(subscription)
        subscription.now = self._tx.now()
        if subscription.ranked or self._settle_instant:
            _settle(self._tx, subscription)
        return subscription

    def __exit__(self, error: object, *_: object) -> None:
        """A subscriber with nothing to do must cost no write, and so no sync."""
        subscription = self._subscription
        counts, times = _counts_of(subscription), _times_of(subscription)
        if error is None and (counts, times) != (self._counts, self._times):
            values = dict(zip(_COUNTS + _TIMES, counts + times, strict=True))
            (_save_counts if times == self._times else _save).run(
                self._tx, subscription=subscription.id, **values
            )


def named(
    tx: Transaction, channel: ChannelRow | None, name: str, *, settle_instant: bool = True
) -> Locked | None:
    """Lock a subscription, if there is one of that name. Receiving and acknowledging take only this lock.

    Time cannot change whether an instant delivery may be acknowledged, so an ack need not `settle_instant`.
    """
    rows = _lock_by_name.rows(tx, channel=channel.id, name=name) if channel else []
    return Locked(tx, rows[0], settle_instant) if rows else None


def keyed(tx: Transaction, key: int, *, wait: bool = True, settle_instant: bool = True) -> Locked | None:
    """The same by key. Without `wait`, a subscription that someone else has locked gives None too."""
    rows = (_lock_by_key if wait else _lock_if_free).rows(tx, subscription=key)
    return Locked(tx, rows[0], settle_instant) if rows else None


def lock_all(tx: Transaction, channel: ChannelRow) -> None:
    """Hold off every reader, before changing an item that any of them might be choosing."""
    if tx.backend.locks_rows:
        _lock_channel.rows(tx, channel=channel.id)


def unknown(name: str) -> NotFoundError:
    return NotFoundError(f"there is no subscriber {name!r}")


def _settle(tx: Transaction, subscription: Subscription) -> None:
    """End the leases, pauses and embargoes that are over, and fail or expire what has earned it."""
    key, now = subscription.id, subscription.now
    if subscription.dated_at is not None and now < subscription.dated_at:
        pending.restart_holds.run(tx, subscription=key, now=now)
        spending.step_back.run(tx, subscription=key, now=now, window_ms=subscription.window_ms or 0)
        subscription.must_gather = subscription.ranked  # Items that were dropped as too old are young again.
        subscription.dated_at = now
        subscription.wake()
    states = pending.end_holds.column(tx, subscription=key, now=now)
    if subscription.age_limit_ms is not None:
        subscription.in_flight -= states.count("failed")
        subscription.must_gather |= "requeued" in states
        expired = pending.remove_expired.rows(tx, subscription=key, oldest=now - subscription.age_limit_ms)
        subscription.expired += close(tx, subscription, expired, "expired")


def close(tx: Transaction, subscription: Subscription, removed: Sequence[Row], outcome: str | None) -> int:
    """Account for the rows that a `pending.remove_` query returned, and count them. No outcome is an ack."""
    if removed and subscription.ranked:
        subscription.in_flight -= sum(state not in pending.SET_ASIDE for _, state in removed)
        if subscription.blocked:
            subscription.wake()
        if requeued := [item for item, state in removed if state == "requeued"]:
            drop_candidates.run(tx, subscription=subscription.id, items=to_json(requeued))
    if removed and outcome:
        keys = to_json([item for item, _ in removed])
        _record_outcome.run(tx, subscription=subscription.id, items=keys, outcome=outcome)
    return len(removed)


def rescheduling(ready_at: Expression | int, *which: Expression) -> Update:
    """Set `ready_at` for many subscriptions at once."""
    return subscriptions.update().where(*which).values(ready_at=ready_at)


def waking(keys: Rows) -> Update:
    return rescheduling(AT_ONCE, among(subscriptions.c.id, keys))


BY_NAME = (subscriptions.c.name == param("name", Text)) & (subscriptions.c.channel_id == param("channel"))
BY_KEY = subscriptions.c.id == param("subscription")


def _locking(which: Expression, *, skip_locked: bool = False) -> Rows:
    return (
        select(*subscriptions.c[_COLUMNS])
        .where(which)
        .with_for_update(key_share=True, skip_locked=skip_locked)
    )


@Query
def _lock_by_name() -> Statement:
    """Lock and read the subscription of a name."""
    return _locking(BY_NAME)


@Query
def _lock_by_key() -> Statement:
    """Lock and read the subscription of a key."""
    return _locking(BY_KEY)


@Query
def _lock_if_free() -> Statement:
    """Lock and read the subscription of a key, unless that would mean waiting."""
    return _locking(BY_KEY, skip_locked=True)


@Query
def _lock_channel() -> Statement:
    """Lock all of a channel's subscriptions, in one order so that two callers cannot deadlock."""
    locked = _locking(subscriptions.c.channel_id == param("channel")).order_by(subscriptions.c.id)
    return select(func.count()).select_from(locked.subquery())


@Query
def _save() -> Statement:
    """Write a subscription's progress."""
    return subscriptions.update().where(BY_KEY).values(params_for(subscriptions, _COUNTS + _TIMES))


@Query
def _save_counts() -> Statement:
    """Write its progress but for the times, which leaves the indexes on those alone."""
    return subscriptions.update().where(BY_KEY).values(params_for(subscriptions, _COUNTS))


@Query
def redate() -> Statement:
    """Record that the listed subscriptions' leases have been dated afresh."""
    return (
        subscriptions.update()
        .where(among(subscriptions.c.id, listed("subscriptions")))
        .values(dated_at=param("now"))
    )


@Query
def drop_candidates() -> Statement:
    """Take the listed items out of a subscription's candidates."""
    mine = candidates.c.subscription_id == param("subscription")
    return candidates.delete().where(mine, among(candidates.c.item_id, listed("items")))


@Query
def _record_outcome() -> Statement:
    """Record how the deliveries of the listed items ended."""
    which = (
        among(deliveries.c.item_id, listed("items")),
        deliveries.c.subscription_id == param("subscription"),
    )
    return deliveries.update().where(*which).values(outcome=param("outcome", Text))
