"""Questions about all of a channel's subscribers at once, each answered by one query."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Text, exists, func, select

from newsdb.checks import to_json
from newsdb.repository.channels import ChannelRow, Scope
from newsdb.repository.delivery import readiness
from newsdb.repository.delivery.readiness import Outlook
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, elements, param
from newsdb.storage.tables import channels, subscriptions
from newsdb.storage.transaction import Transaction


class Glance(NamedTuple):
    """A channel, and what the clock alone says about its subscribers."""

    #: None if nothing has been written to it.
    channel: ChannelRow | None
    outlook: Outlook
    now: int


class Census(NamedTuple):
    """Counts that change when a subscriber is removed or becomes worth serving."""

    channel: int
    last_item: int
    removed: int
    ready: int
    stepped_back: int


def glance(tx: Transaction, scope: Scope) -> Glance:
    """Look at everyone's times, not at arrivals. Another class's channel is worth serving: that raises."""
    found, now = _channel_and_times.rows(tx, name=scope.name), tx.now()
    if not found:
        return Glance(None, Outlook(False, None), now)
    [(*columns, ready_at, dated_at)] = found
    channel = ChannelRow(*columns)
    idle_ms = None if ready_at is None else ready_at - now
    is_due = idle_ms is not None and idle_ms <= 0
    stepped_back = dated_at is not None and now < dated_at
    return Glance(channel, Outlook(is_due or stepped_back or channel.owner != scope.owner, idle_ms), now)


def anyone_has_news(tx: Transaction, channel: ChannelRow, scanned: int, now: int) -> bool:
    """Whether an item with a key above `scanned` has made any subscriber worth serving."""
    return bool(readiness.in_turn(tx, channel, scanned, frozenset(), now))


def census(tx: Transaction, scope: Scope) -> Census | None:
    """Count the channel's subscribers. None means that nothing has been written to it."""
    return next(iter(_census.records(tx, Census, name=scope.name, now=tx.now())), None)


def missing(tx: Transaction, channel: int, names: Collection[str]) -> list[str]:
    """Those of the names that no subscriber of the channel has."""
    return _missing.column(tx, channel=channel, names=to_json(list(names)))


_subscription, _BY_NAME = subscriptions.c, channels.c.name == param("name", Text)


def _over_subscriptions(aggregate: Expression, *which: Expression) -> Expression:
    in_channel = _subscription.channel_id == channels.c.id
    return select(aggregate).where(in_channel, *which).correlate(channels).scalar_subquery()


@Query
def _channel_and_times() -> Statement:
    """The channel of a name, with the first `ready_at` and the last `dated_at` of its subscriptions."""
    ready_at, dated_at = _subscription.ready_at, _subscription.dated_at
    return select(
        *channels.c[ChannelRow._fields],
        _over_subscriptions(func.min(ready_at), ready_at.is_not(None)),
        _over_subscriptions(func.max(dated_at), dated_at.is_not(None)),
    ).where(_BY_NAME)


@Query
def _census() -> Statement:
    """The `Census` of a channel. Keys are never used again, so `removed` grows with each removal."""
    return select(
        channels.c.id.label("channel"),
        channels.c.last_item,
        (channels.c.last_subscription - _over_subscriptions(func.count())).label("removed"),
        _over_subscriptions(func.count(), _subscription.ready_at <= param("now")).label("ready"),
        _over_subscriptions(func.count(), _subscription.dated_at > param("now")).label("stepped_back"),
    ).where(_BY_NAME)


@Query
def _missing() -> Statement:
    """The listed names that no subscription of a channel has."""
    names = elements(param("names", Text))
    known = exists().where(_subscription.channel_id == param("channel"), _subscription.name == names.c.value)
    return select(names.c.value).where(~known.correlate(names))
