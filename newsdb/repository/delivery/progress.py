"""The owner of a subscription's progress. No other module writes those columns.

All work on one subscription is a block that locks it, records what the clock has done, and saves:

    with progress.named(tx, channel, "phone") as subscription: ...

These hold after every transaction, and the model tests assert them:

- `in_flight` is the number of its pending items that are not set aside, or 0 if it is instant.
- Every row that is `new` has a key above `read_to_item`.
- `hand_outs` is at least the `hand_out` of each row, and `dated_at` at least the `held_at` of each held one.
- If `receive` would give it something, then `ready_at` has come, or an item has arrived after `read_to_item`,
  or the clock is before `dated_at`. So it is safe to pass over any other subscription.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from enum import Enum, auto
from functools import cache
from itertools import compress
from operator import attrgetter, ne

from sqlalchemy import Text, Update, func, select, union

from newsdb.checks import INT_MIN, to_json
from newsdb.errors import NotFoundError
from newsdb.model import Score
from newsdb.repository import channels
from newsdb.repository.channels import ChannelRow, Scope
from newsdb.repository.delivery import pending
from newsdb.repository.policy import sources, spending, stories, topics
from newsdb.storage import tables
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, Row, Rows, among, listed, param, params_for
from newsdb.storage.tables import candidates, deliveries, items, subscription_topics, subscriptions
from newsdb.storage.transaction import Transaction

#: A `ready_at` that has always passed.
AT_ONCE = INT_MIN


@dataclass(slots=True)
class Subscription:
    """A locked subscription: the parts of its rule that Python needs, and then its progress."""

    id: int
    channel_id: int
    name: str
    secret: str
    ranked: bool
    min_score: Score | None
    rate: int | None
    window_ms: int | None
    max_pending: int | None
    urgent_score: Score | None
    age_limit_ms: int | None
    distinct_stories: bool | None
    per_source: int | None
    quiet_zone: str | None
    notices: bool | None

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

    #: The key of the channel's last item, read no later than the lock was taken.
    last_item: int
    #: The time of the block.
    now: int = 0
    #: Whether the block has handed anything out.
    was_handed: bool = False

    def wake(self) -> None:
        self.ready_at = AT_ONCE

    def sleep_until(self, *moments: int | None) -> None:
        """Leave it alone until the first of these, or until something arrives."""
        self.ready_at = min((moment for moment in moments if moment is not None), default=None)


_COLUMNS = tuple(column.name for column in fields(Subscription) if column.name in subscriptions.c)
_PROGRESS = _COLUMNS[_COLUMNS.index("read_to_item") :]
_progress_of = attrgetter(*_PROGRESS)


def at_start(channel: ChannelRow, now: int | None, *, ranked: bool) -> dict[str, int | None]:
    """The progress of a new subscription."""
    start = {"read_to_item": channel.last_item, "must_gather": ranked, "blocked": False}
    times = {"ready_at": AT_ONCE if ranked else None, "dated_at": None, "handed_at": None, "active_at": now}
    return {**dict.fromkeys(_PROGRESS, 0), **start, **times}


class Purpose(Enum):
    """Who wants a subscription's lock, and what for."""

    READING = auto()
    #: Time cannot change whether an instant delivery may be acknowledged, so this settles only a ranked one.
    ACKNOWLEDGING = auto()
    #: Somebody other than its reader, whose changes are no sign that the reader is alive.
    UPKEEP = auto()


class Locked:
    """A subscription's lock. A `with` block gives the subscription, and saves it unless it raises."""

    __slots__ = ("_before", "_purpose", "_subscription", "_tx")

    def __init__(self, tx: Transaction, row: Row, purpose: Purpose) -> None:
        self._tx, self._subscription, self._purpose = tx, Subscription(*row), purpose

    def __enter__(self) -> Subscription:
        subscription = self._subscription
        self._before = _progress_of(subscription)
        subscription.now = self._tx.now()
        if subscription.ranked or self._purpose is Purpose.READING:
            _settle(self._tx, subscription)
        return subscription

    def __exit__(self, error: object, *_: object) -> None:
        """A subscriber with nothing to do must cost no write, and so no sync."""
        subscription, after = self._subscription, _progress_of(self._subscription)
        if error is None and after != self._before:
            changes = dict(compress(zip(_PROGRESS, after, strict=True), map(ne, after, self._before)))
            if self._purpose is not Purpose.UPKEEP:
                changes["active_at"] = subscription.now
            if subscription.was_handed:
                changes["handed_at"] = subscription.now
            _saving(*changes).send(self._tx, subscription=subscription.id, **changes)


def named(tx: Transaction, scope: Scope, name: str, purpose: Purpose = Purpose.READING) -> Locked | None:
    """Lock a subscription, if there is one of that name. Receiving and acknowledging take only this lock."""
    if rows := _lock_by_name.rows(tx, channel_name=scope.name, owner=scope.owner, name=name):
        return Locked(tx, rows[0], purpose)
    channels.find(tx, scope)  # This refuses another class's channel.
    return None


def existing(tx: Transaction, scope: Scope, name: str) -> Locked:
    if (locked := named(tx, scope, name)) is None:
        raise unknown(name)
    return locked


def keyed(
    tx: Transaction, key: int, purpose: Purpose = Purpose.READING, *, wait: bool = True
) -> Locked | None:
    """Lock a subscription by key. None means that it is gone or, without `wait`, locked by someone else."""
    rows = (_lock_by_key if wait else _lock_if_free).rows(tx, subscription=key)
    return Locked(tx, rows[0], purpose) if rows else None


def lock_concerned(tx: Transaction, channel: ChannelRow, keys: list[int]) -> None:
    """Before changing items, hold off the readers that have them or might be choosing them."""
    if tx.backend.locks_rows:
        _lock_concerned.rows(tx, channel=channel.id, items=to_json(keys))


def unknown(name: str) -> NotFoundError:
    return NotFoundError(f"there is no subscriber {name!r}")


def _settle(tx: Transaction, subscription: Subscription) -> None:
    """End the leases, pauses and embargoes that are over, and fail or expire what has earned it."""
    key, now = subscription.id, subscription.now
    if subscription.dated_at is not None and now < subscription.dated_at:
        pending.restart_holds.run(tx, subscription=key, now=now)
        spending.step_back.run(tx, subscription=key, now=now, window_ms=subscription.window_ms or 0)
        if subscription.per_source:
            future = sources.take_future.column(
                tx, subscription=key, now=now, window_ms=subscription.window_ms
            )
            sources.spend.send(tx, subscription=key, items=to_json(future), time=now)
        subscription.must_gather = subscription.ranked  # Items that were dropped as too old are young again.
        subscription.dated_at = now
        subscription.wake()
    [(hold_ends, oldest_time)] = pending.earliest_times.rows(tx, subscription=key)
    if hold_ends is not None and hold_ends <= now:
        ended = pending.end_holds.rows(tx, subscription=key, now=now)
        if subscription.ranked:
            states = [state for state, notice in ended if not notice]
            subscription.in_flight -= states.count("failed")
            subscription.must_gather |= "requeued" in states
    if (
        subscription.age_limit_ms
        and oldest_time is not None
        and oldest_time < (oldest := now - subscription.age_limit_ms)
    ):
        expired = pending.remove_expired.rows(tx, subscription=key, oldest=oldest)
        subscription.expired += close(tx, subscription, expired, "expired")


def close(tx: Transaction, subscription: Subscription, removed: Sequence[Row], outcome: str | None) -> int:
    """Account for the rows that a `pending.remove_` query returned, and count those that are not notices.

    No outcome is an acknowledgement.
    """
    states = {item: state for item, notice, state in removed if not notice}
    if states and subscription.ranked:
        subscription.in_flight -= sum(state not in pending.SET_ASIDE for state in states.values())
        if subscription.blocked:
            subscription.wake()
        if requeued := [item for item, state in states.items() if state == "requeued"]:
            drop_candidates.send(tx, subscription=subscription.id, items=to_json(requeued))
    if states and outcome:
        ended = {"subscription": subscription.id, "items": to_json(list(states))}
        _record_outcome.send(tx, outcome=outcome, **ended)
        if stories.forget_expired.run(tx, **ended) and subscription.distinct_stories:
            subscription.must_gather = True  # The other items of those stories are candidates again.
            subscription.wake()
    return len(states)


def rescheduling(ready_at: Expression | int, *which: Expression) -> Update:
    """Set `ready_at` for many subscriptions at once."""
    return subscriptions.update().where(*which).values(ready_at=ready_at)


def waking(keys: Rows) -> Update:
    return rescheduling(AT_ONCE, among(subscriptions.c.id, keys))


def regathering(keys: Rows) -> Update:
    return waking(keys).values(must_gather=subscriptions.c.ranked)


BY_NAME = (subscriptions.c.name == param("name", Text)) & (subscriptions.c.channel_id == param("channel"))
#: The same, given the channel's name and the handle's class in place of the channel's key.
IN_SCOPE = (subscriptions.c.name == param("name", Text)) & (
    subscriptions.c.channel_id == channels.key_in(param("channel_name", Text), param("owner", Text))
)
BY_KEY = subscriptions.c.id == param("subscription")


def _locking(which: Expression, *, skip_locked: bool = False) -> Rows:
    last_item = select(tables.channels.c.last_item).where(tables.channels.c.id == subscriptions.c.channel_id)
    return (
        select(*subscriptions.c[_COLUMNS], last_item.scalar_subquery())
        .where(which)
        .with_for_update(key_share=True, skip_locked=skip_locked)
    )


@Query
def _lock_by_name() -> Statement:
    """Lock and read the subscription of a name."""
    return _locking(IN_SCOPE)


@Query
def _lock_by_key() -> Statement:
    """Lock and read the subscription of a key."""
    return _locking(BY_KEY)


@Query
def _lock_if_free() -> Statement:
    """Lock and read the subscription of a key, unless that would mean waiting."""
    return _locking(BY_KEY, skip_locked=True)


@Query
def _lock_concerned() -> Statement:
    """Lock the listed items' recipients and the ranked subscriptions on their topics, in key order."""
    covering = topics.covering(among(items.c.id, listed("items")))
    on_topic = covering.join(
        subscription_topics, topics.subscribed_to(covering.c.topic, topics.RANKED, param("channel"))
    )
    keys = union(
        select(subscription_topics.c.subscription_id).select_from(on_topic),
        select(deliveries.c.subscription_id).where(among(deliveries.c.item_id, listed("items"))),
    )
    concerned = select(subscriptions.c.id).where(among(subscriptions.c.id, select(keys.subquery())))
    return select(func.count()).select_from(
        concerned.order_by(subscriptions.c.id).with_for_update(key_share=True).subquery()
    )


@cache
def _saving(*columns: str) -> Query:
    """Write only what has changed, which leaves the indexes on the other columns alone."""
    return Query(lambda: subscriptions.update().where(BY_KEY).values(params_for(subscriptions, columns)))


@Query
def redate() -> Statement:
    """Record that the listed subscriptions' leases have been dated afresh."""
    return (
        subscriptions.update()
        .where(among(subscriptions.c.id, listed("subscriptions")))
        .values(dated_at=param("now"))
    )


@Query
def wake_listed() -> Statement:
    """Wake the listed subscriptions."""
    return waking(listed("subscriptions"))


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
