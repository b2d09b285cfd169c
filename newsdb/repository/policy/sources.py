"""`per_source`: what each source has been given of a subscriber's limit.

`source_spending` has a row for each such delivery, but only from the time that the rule asks for it. The
deliveries of the window before are entered then.
"""

from collections.abc import Sequence

from sqlalchemy import FromClause, and_, case, exists, func, select

from newsdb.repository.policy import look_back
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, Row, among, insert_from, listed, on_conflict, param
from newsdb.storage.tables import items, source_spending, subscriptions
from newsdb.storage.transaction import Transaction

_entry, _rule, _item = source_spending.c, subscriptions.c, items.c
_mine = _entry.subscription_id == param("subscription")


def _in_window(value: Expression, since: Expression, *where: Expression) -> Expression:
    entries = select(value).where(_entry.subscription_id == _rule.id, _entry.spent_at >= since, *where)
    return entries.correlate_except(source_spending).scalar_subquery()


def left(source: Expression, since: Expression) -> Expression:
    """How many more items of a source the enclosing query's subscription may have. NULL means any number."""
    spent = _in_window(func.count(), since, _entry.source == source)
    return case((and_(_rule.per_source.is_not(None), source.is_not(None)), _rule.per_source - spent))


def grows_at(since: Expression, *, source: Expression | None = None) -> Expression:
    """When the oldest entry of a source, or of any source, leaves the window."""
    which = [] if source is None else [_entry.source == source]
    return _in_window(func.min(_entry.spent_at), since, *which) + _rule.window_ms


def _spending(
    subscription: Expression, time: Expression, source: FromClause, *where: Expression
) -> Statement:
    row = {
        "subscription_id": subscription,
        "source": _item.source,
        "spent_at": time,
        "item_id": _item.id,
    }
    return on_conflict(insert_from(source_spending, source, _item.source.is_not(None), *where, **row))


def step_back(tx: Transaction, windows: Sequence[Row], now: int) -> None:
    """Make entries that are over a window in the future count from now. Takes keys with their windows."""
    for key, window_ms in windows:
        future = set(_take_future.column(tx, subscription=key, now=now, window_ms=window_ms))
        spend.send(tx, [(key, item, now) for item in future])


@for_each(subscription=int, item=int, time=int)
def spend(given: Given) -> Statement:
    """Record items that have just been chosen."""
    return _spending(given.subscription, given.time, given.table.join(items, _item.id == given.item))


@Query
def redate() -> Statement:
    """Date from now what the listed subscriptions have spent since a call began."""
    served = among(_entry.subscription_id, listed("subscriptions"))
    in_call = _entry.spent_at.between(param("began"), param("now"))
    return source_spending.update().where(served, in_call).values(spent_at=param("now"))


@Query
def spend_recent() -> Statement:
    """Record the listed subscriptions' deliveries of the last window. It takes `look_back.arguments`."""
    recent, pairs = look_back.recent_deliveries(_item.source.is_not(None), longer_by_ms=_rule.window_ms)
    made = recent.c.queued_at
    same = _entry.subscription_id == _rule.id, _entry.source == _item.source, _entry.item_id == _item.id
    is_recorded = exists().where(*same).correlate_except(source_spending)
    return _spending(_rule.id, made, pairs, made > param("now") - _rule.window_ms, ~is_recorded)


@Query
def _take_future() -> Statement:
    """Drop the entries that are over a window in the future, and return their items."""
    future = _entry.spent_at > param("now") + param("window_ms")
    return source_spending.delete().where(_mine, future).returning(_entry.item_id)


@Query
def trim() -> Statement:
    """Drop a subscription's entries from before a time."""
    return source_spending.delete().where(_mine, _entry.spent_at < param("since"))
