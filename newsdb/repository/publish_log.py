"""Past publishes: reading them back, and recovering from one that was dated far in the future."""

from itertools import groupby
from operator import itemgetter

from sqlalchemy import Delete, Insert, Update, case, func, select

from newsdb.checks import INT_MAX
from newsdb.errors import InvalidInputError
from newsdb.repository import channels, ledger, pacing, publishing, staging
from newsdb.repository.channels import Scope
from newsdb.repository.publishing import Result
from newsdb.repository.subscriptions import AT_ONCE
from newsdb.storage.sql import SKIP_DUPLICATES, Expression, Query, among, insert_from, param
from newsdb.storage.tables import deliveries, spending, subscriptions
from newsdb.storage.transaction import Transaction


def last_publish(tx: Transaction, scope: Scope) -> int | None:
    channel = channels.find(tx, scope)
    return channel.last_publish if channel else None


def published_since(tx: Transaction, scope: Scope, timestamp: int) -> dict[int, Result]:
    channel = channels.find(tx, scope)
    if channel is None or timestamp == INT_MAX:
        return {}
    rows = publishing.delivered.rows(tx, channel=channel.id, first=timestamp + 1, last=INT_MAX)
    return {time: publishing.to_result(list(same)) for time, same in groupby(rows, itemgetter(0))}


def rewind(tx: Transaction, scope: Scope, timestamp: int) -> None:
    """Make `timestamp` the last publish time. Whatever happened later is dated then."""
    channel = channels.find(tx, scope, lock=True)
    last = channel.last_publish if channel else None
    if channel is None or last is None or timestamp > last:
        raise InvalidInputError(f"timestamp must not be later than last_publish, which is {last}")
    pacing.put_all_behind(tx, channel)
    steps = _redate_deliveries, _rebuild_ledger, _drop_future_entries, _start_over, staging.clear
    for statement in steps:
        statement.run(tx, channel=channel.id, **pacing.moment(timestamp))
    publishing.remember(tx, channel, timestamp, channel.max_age_ms or 0, staged_item=None)


@Query
def _redate_deliveries() -> Update:
    later = deliveries.c.channel_id == param("channel"), deliveries.c.delivered_at > param("now")
    return deliveries.update().where(*later).values(delivered_at=param("now"))


@Query
def _rebuild_ledger() -> Insert:
    """Later publishes have trimmed the entries that count again now, so make them anew from deliveries."""
    subscription, time = deliveries.c.subscription_id, deliveries.c.delivered_at
    later = func.sum(func.count()).over(partition_by=subscription, order_by=time.desc()) - func.count()
    entries = (
        select(
            subscription,
            time.label("spent_at"),
            (ledger.total(subscription) - later).label("total"),
            func.count().label("n"),
        )
        .where(
            deliveries.c.channel_id == param("channel"),
            time >= param("since"),
            ledger.total(subscription) > 0,
        )
        .group_by(subscription, time)
    )
    return insert_from(spending, entries).ext(SKIP_DUPLICATES)


@Query
def _drop_future_entries() -> Delete:
    everyone = select(subscriptions.c.id).where(subscriptions.c.channel_id == param("channel"))
    return spending.delete().where(
        among(spending.c.subscription_id, everyone), spending.c.spent_at > param("now")
    )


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
