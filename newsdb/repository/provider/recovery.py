"""Past publishes: reading them back, and recovering from one that was dated far in the future."""

from itertools import groupby
from operator import attrgetter

from sqlalchemy import Table, case, func, select

from newsdb.errors import InvalidInputError
from newsdb.repository import channels
from newsdb.repository.channels import Scope
from newsdb.repository.delivery import progress
from newsdb.repository.policy import spending
from newsdb.repository.provider import publish
from newsdb.repository.provider.publish import Published, Result
from newsdb.storage import tables
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, among, insert_from, on_conflict, param
from newsdb.storage.tables import deliveries, subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values.checks import INT_MAX


def last_publish(tx: Transaction, scope: Scope) -> int | None:
    channel = channels.find(tx, scope)
    return channel.last_publish if channel else None


def published_since(tx: Transaction, scope: Scope, timestamp: int) -> dict[int, Result]:
    channel = channels.find(tx, scope)
    if channel is None or timestamp == INT_MAX:
        return {}
    rows = publish.delivered.records(tx, Published, channel=channel.id, first=timestamp + 1, last=INT_MAX)
    return {time: publish.to_result(list(same)) for time, same in groupby(rows, attrgetter("time"))}


def rewind(tx: Transaction, scope: Scope, timestamp: int) -> None:
    """Make `timestamp` the last publish time. Whatever happened later is dated then."""
    channel = channels.find(tx, scope, lock=True)
    last = channel.last_publish if channel else None
    if channel is None or last is None or timestamp > last:
        raise InvalidInputError(f"timestamp must not be later than last_publish, which is {last}")
    publish.put_all_behind(tx, channel)
    steps = (
        _redate_deliveries,
        _rebuild_spending,
        _drop_future_entries,
        _start_over,
        _redate_past_rules,
        publish.clear_window,
    )
    for statement in steps:
        statement.run(tx, channel=channel.id, **publish.time_parameters(timestamp))
    publish.remember(tx, channel, timestamp, channel.max_age_ms or 0, staged_item=None)


@Query
def _redate_deliveries() -> Statement:
    """Move the deliveries that are dated after `now` back to it."""
    later = deliveries.c.channel_id == param("channel"), deliveries.c.queued_at > param("now")
    return deliveries.update().where(*later).values(queued_at=param("now"))


@Query
def _rebuild_spending() -> Statement:
    """Restore from `deliveries` the spending that later publishes dropped, since it counts again."""
    key, time = deliveries.c.subscription_id, deliveries.c.queued_at
    later = func.sum(func.count()).over(partition_by=key, order_by=time.desc()) - func.count()
    total = (spending.total(key) - later).label("total")
    entries = (
        select(key, time.label("spent_at"), total, func.count().label("n"))
        .where(deliveries.c.channel_id == param("channel"), time >= param("since"), spending.total(key) > 0)
        .group_by(key, time)
        .subquery()
    )
    return on_conflict(insert_from(tables.spending, entries, **dict(entries.c.items())))


@Query
def _drop_future_entries() -> Statement:
    """Drop what was spent later."""
    entry = tables.spending.c
    everyone = select(subscriptions.c.id).where(subscriptions.c.channel_id == param("channel"))
    return tables.spending.delete().where(
        among(entry.subscription_id, everyone), entry.spent_at > param("now")
    )


def _not_later(table: Table, *names: str) -> dict[str, Expression]:
    return {name: case((table.c[name] > param("now"), param("now")), else_=table.c[name]) for name in names}


@Query
def _start_over() -> Statement:
    """Make every subscription ready at once, and move its dates that are after `now` back to it."""
    everyone = progress.rescheduling(progress.AT_ONCE, subscriptions.c.channel_id == param("channel"))
    return everyone.values(_not_later(subscriptions, "created_at", "changed_at"))


@Query
def _redate_past_rules() -> Statement:
    """Move the dates of past rules that are after `now` back to it."""
    rules = tables.past_rules
    later = rules.c.channel_id == param("channel"), rules.c.ended_at > param("now")
    return rules.update().where(*later).values(_not_later(rules, "began_at", "ended_at"))
