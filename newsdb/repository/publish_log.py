"""Past publishes: reading them back, and recovering from one that was dated far in the future."""

from itertools import groupby
from operator import itemgetter
from typing import Any

from sqlalchemy import Select, Update, case, select

from newsdb.checks import clamp
from newsdb.errors import InvalidInputError
from newsdb.repository import channels, ledger, publishing, staging
from newsdb.repository.channels import Scope
from newsdb.repository.publishing import Result
from newsdb.repository.subscriptions import AT_ONCE
from newsdb.storage import tables
from newsdb.storage.sql import Expression, Query, among, param
from newsdb.storage.tables import deliveries, spending, subscriptions
from newsdb.storage.transaction import Transaction


def last_publish(tx: Transaction, scope: Scope) -> int | None:
    channel = channels.find(tx, scope)
    return channel.last_publish if channel else None


def published_since(tx: Transaction, scope: Scope, timestamp: int) -> dict[int, Result]:
    channel = channels.find(tx, scope)
    rows = _delivered_later.rows(tx, channel=channel.id, now=timestamp) if channel else []
    still_subscribed = (row for row in rows if row[2] is not None)
    return {time: publishing.grouped(list(same)) for time, same in groupby(still_subscribed, itemgetter(0))}


def rewind(tx: Transaction, scope: Scope, timestamp: int) -> None:
    """Make `timestamp` the last publish time. Whatever happened later is dated then."""
    channel = channels.find(tx, scope, lock=True)
    last = channel.last_publish if channel else None
    if channel is None or last is None or timestamp > last:
        raise InvalidInputError(f"timestamp must not be later than last_publish, which is {last}")
    for statement in _redate_deliveries, _redate_ledger, _start_over, staging.clear:
        statement.run(tx, channel=channel.id, now=timestamp)
    max_age = _max_age.value(tx, channel=channel.id)
    publishing.remember.run(
        tx,
        channel=channel.id,
        last_publish=timestamp,
        max_age_ms=max_age,
        window_start=clamp(timestamp - max_age),
        staged_item=None,
    )


def _later() -> tuple[Expression, Expression]:
    return deliveries.c.channel_id == param("channel"), deliveries.c.delivered_at > param("now")


@Query
def _delivered_later() -> Select[*tuple[Any, ...]]:
    time = deliveries.c.delivered_at
    return select(time, *publishing.callers_ids()).where(*_later()).order_by(time)


@Query
def _redate_ledger() -> Update:
    everyone = select(subscriptions.c.id).where(subscriptions.c.channel_id == param("channel"))
    return ledger.redating(among(spending.c.subscription_id, everyone))


@Query
def _start_over() -> Update:
    def not_later(time: Expression) -> Expression:
        return case((time > param("now"), param("now")), else_=time)

    return (
        subscriptions.update()
        .where(subscriptions.c.channel_id == param("channel"))
        .values(
            ready_at=AT_ONCE,
            created_at=not_later(subscriptions.c.created_at),
            changed_at=not_later(subscriptions.c.changed_at),
        )
    )


_redate_deliveries = Query(lambda: deliveries.update().where(*_later()).values(delivered_at=param("now")))
_max_age = Query(lambda: select(tables.channels.c.max_age_ms).where(tables.channels.c.id == param("channel")))
