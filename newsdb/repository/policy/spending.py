"""Spent allowance. Each entry carries a running total, so two lookups count a window of any size."""

from sqlalchemy import Delete, FromClause, Insert, Update, case, func, select

from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Query, RowInserter, Statement
from newsdb.storage.sql import Expression, among, insert_from, least, listed, param
from newsdb.storage.tables import spending
from newsdb.storage.transaction import Transaction
from newsdb.values.checks import INT_MAX
from newsdb.values.times import UNITS_MS

_REMEMBERED_MS = 31 * UNITS_MS["d"]
_UNMERGED_ENTRIES = 100


def _last(column: str, subscription: Expression, after: Expression | None = None) -> Expression:
    entry = spending.alias()
    return (
        select(entry.c[column])
        .where(entry.c.subscription_id == subscription, *[] if after is None else [entry.c.spent_at > after])
        .order_by(entry.c.spent_at.desc(), entry.c.total.desc())
        .limit(1)
        .correlate_except(entry)
        .scalar_subquery()
    )


def _first(value: Expression, subscription: Expression, since: Expression, *where: Expression) -> Expression:
    return (
        select(value)
        .select_from(spending)
        .where(spending.c.subscription_id == subscription, spending.c.spent_at >= since, *where)
        .order_by(spending.c.spent_at, spending.c.total)
        .limit(1)
        .correlate_except(spending)
        .scalar_subquery()
    )


def total(subscription: Expression) -> Expression:
    return func.coalesce(_last("total", subscription), 0)


def last_spent_at(subscription: Expression, *, after: Expression | None = None) -> Expression:
    """The date of the last entry. With `after`, it is NULL unless it is later than that."""
    return _last("spent_at", subscription, after)


def spent(subscription: Expression, since: Expression) -> Expression:
    """How many items count against the limit, in a window whose first millisecond is `since`."""
    return func.coalesce(_first(_spent_from_here(subscription), subscription, since), 0)


def _spent_from_here(subscription: Expression) -> Expression:
    return _last("total", subscription) - (spending.c.total - spending.c.n)


def grows_at(
    subscription: Expression, since: Expression, rate: Expression, window_ms: Expression
) -> Expression:
    """When the limit next leaves more than it does now, or NULL if nothing is spent."""
    counts = spending.c.total > _last("total", subscription) - rate
    return _first(_leaves_window(window_ms), subscription, since, counts)


def spent_until(subscription: Expression, since: Expression, rate: Expression, window_ms: int) -> Expression:
    """NULL if the limit leaves something now. Otherwise, when its oldest entry leaves the window."""
    used_up = _spent_from_here(subscription) >= rate
    return _first(case((used_up, _leaves_window(window_ms))), subscription, since)


def _leaves_window(window_ms: Expression | int) -> Expression:
    return least(spending.c.spent_at, INT_MAX - window_ms) + window_ms


def entering(source: FromClause, subscription: Expression, n: Expression, time: Expression) -> Insert:
    """Spend `n` for each row of `source`. The time must not precede the subscription's last entry."""
    row = {"subscription_id": subscription, "spent_at": time, "n": n}
    return insert_from(spending, source, total=total(subscription) + n, **row)


def trimming(*which: Expression) -> Delete:
    return spending.delete().where(*which, spending.c.spent_at < param("since"))


def redating(*which: Expression) -> Update:
    return spending.update().where(*which).values(spent_at=param("now"))


@Query
def redate() -> Statement:
    """Date from now what the listed subscriptions have spent since a call began."""
    served = among(spending.c.subscription_id, listed("subscriptions"))
    return redating(served, spending.c.spent_at.between(param("began"), param("now")))


def tidy(tx: Transaction, subscription: int, exact_from: int, now: int) -> None:
    """Keep entries whole from `exact_from`, and for 31 days enough of the others for a wider limit to hold.

    Beyond the latest hundred of those, each day's entries become one, dated by the last. That can only give
    allowance back late, never early.
    """
    values = {"subscription": subscription, "before": exact_from}
    _trim.run(tx, since=min(exact_from, now - _REMEMBERED_MS), **values)
    if (newest := _newest_to_merge.value(tx, **values)) is not None:
        days = _days.rows(tx, subscription=subscription, newest=newest)
        _trim.run(tx, subscription=subscription, since=newest + 1)
        _entries.run(tx, days)


_mine = spending.c.subscription_id == param("subscription")
_entries = RowInserter(spending)


@for_each(subscription=int, n=int, time=int)
def spend(given: Given) -> Statement:
    """Record how many items each subscription was given."""
    return entering(given.table, given.subscription, given.n, given.time)


@for_each(subscription=int, window_ms=int)
def step_back(given: Given) -> Statement:
    """If the clock has stepped back by more than a window, make entries in the future count from now."""
    too_far = last_spent_at(given.subscription) > param("now") + given.window_ms
    keys = select(given.subscription).select_from(given.table).where(too_far)
    return redating(among(spending.c.subscription_id, keys), spending.c.spent_at > param("now"))


@Query
def _trim() -> Statement:
    """Drop a subscription's entries from before a time."""
    return trimming(_mine)


@Query
def _newest_to_merge() -> Statement:
    """The time of the latest entry that need not stay whole."""
    older = select(spending.c.spent_at).where(_mine, spending.c.spent_at < param("before"))
    return older.order_by(spending.c.spent_at.desc()).limit(1).offset(_UNMERGED_ENTRIES)


@Query
def _days() -> Statement:
    """One entry in place of each day's."""
    entry = spending.c
    merged = select(entry.subscription_id, func.max(entry.spent_at), func.max(entry.total), func.sum(entry.n))
    days = entry.subscription_id, entry.spent_at // UNITS_MS["d"]
    return merged.where(_mine, entry.spent_at <= param("newest")).group_by(*days)
