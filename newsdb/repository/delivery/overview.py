"""Questions about all of a channel's subscribers at once, which need no transaction."""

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


class Census(NamedTuple):
    """Counts that change when a subscriber is removed or becomes worth serving."""

    channel: int
    last_item: int
    removed: int
    ready: int
    stepped_back: int


def look(tx: Transaction, scope: Scope, scanned: int) -> tuple[Outlook, int]:
    """Whether anyone is worth serving, and the key up to which arrivals are now known to bring nothing.

    It is one query, or two if items have arrived after `scanned`. They need not share a snapshot, since the
    second stops at the last item that the first saw. Another class's channel is worth serving: that raises.
    """
    if not (found := _channel_and_times.rows(tx, name=scope.name)):
        return Outlook(False, None), scanned
    [(*columns, ready_at, dated_at)], now = found, tx.now()
    channel = ChannelRow(*columns)
    is_due = ready_at is not None and ready_at <= now
    stepped_back = dated_at is not None and now < dated_at
    if is_due or stepped_back or channel.owner != scope.owner:
        return Outlook(True, None), scanned
    if channel.last_item > scanned and readiness.in_turn(tx, channel, scanned, frozenset(), now):
        return Outlook(True, None), scanned
    return Outlook(False, None if ready_at is None else ready_at - now), max(scanned, channel.last_item)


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
