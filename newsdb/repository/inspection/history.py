"""One subscriber's deliveries, newest first.

No index holds deliveries by subscriber, because that would make every write cost a page for each recipient.
So the search goes back through `deliveries_by_time`, in which the deliveries of one item at one time form a
*group*. Where items have few recipients, it simply reads the index. Where they have a crowd, it takes steps
that double in length, and each goes the way that suits what lies ahead:

- Large groups are skipped, with one lookup of the subscriber's delivery for each.
- Small groups are read row by row.
- A ranked item may be *scattered*: given to a crowd at many times, in as many groups. Then, if the channel
  has delivered few enough items, one lookup for each of them ends the search.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from sqlalchemy import Text, func, or_, select, tuple_

from newsdb.repository import subscriptions
from newsdb.repository.channels import ChannelRow, Scope
from newsdb.repository.inspection import states
from newsdb.repository.inspection.reports import Before
from newsdb.repository.item_rows import ITEM_COLUMNS, to_item
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, Rows, among, listed, param, unindexed
from newsdb.storage.tables import deliveries, items
from newsdb.storage.transaction import Transaction
from newsdb.values import times
from newsdb.values.checks import INT_MIN, to_json
from newsdb.values.model import HistoryEntry, State

#: Skipping a group costs about as much as reading this many rows, so a larger group is skipped.
_ROWS_PER_SKIP = 16
_LONGEST_FIRST_STEP = 1000


class _Place(NamedTuple):
    """A group's place in `deliveries_by_time`."""

    time: int
    item: int


class _Ahead(NamedTuple):
    """A group that stands for those around it. Larger groups are likelier to be met."""

    time: int
    item: int
    is_large: bool
    is_scattered: bool | None


def page(
    tx: Transaction, scope: Scope, subscriber: str, n: int, before: Before, state: State | None
) -> list[HistoryEntry]:
    channel, key = subscriptions.require(tx, scope, subscriber, any_owner=True)
    bounds = before.bounds(tx, channel, key)
    start = _Place(bounds["time"], max(bounds["item"], 0) - 1)
    wanted = {"channel": channel.id, "subscription": key, "state": state or "", "now": tx.now()}
    rows: list[dict[str, Any]] = []
    for query, stretch in _steps(tx, channel, start, min(n, _LONGEST_FIRST_STEP)):
        rows += query.dicts(tx, n=n - len(rows), **wanted, **stretch)
        if len(rows) == n:
            break
    return [
        HistoryEntry(
            state=row.pop("state"),
            time=times.to_datetime(row.pop("queued_at")),
            error=row.pop("last_error"),
            handed_at=times.to_optional_datetime(row.pop("handed_at")),
            acknowledged_at=times.to_optional_datetime(row.pop("acknowledged_at")),
            attempts=row.pop("attempts"),
            item=to_item(**row),
        )
        for row in rows
    ]


def _steps(
    tx: Transaction, channel: ChannelRow, start: _Place, skips: int
) -> Iterator[tuple[Query, dict[str, Any]]]:
    """For each stretch of the index from `start` back, the query that reads it and its arguments."""
    beginning, keys = _Place(INT_MIN, 0), {"first": channel.first_key, "last": channel.last_item}
    may_have_crowd = channel.last_subscription - channel.first_key > _ROWS_PER_SKIP
    ahead = _look_ahead(tx, channel, start, skips) if may_have_crowd else None
    if ahead and not (ahead.is_large or ahead.is_scattered):
        ahead = None  # Looking ahead at every step would read each row twice, and find nothing to skip.
    while ahead:
        if ahead.is_scattered:
            delivered = _delivered_items.column(tx, most=skips + 1, **keys)
            if len(delivered) <= skips:
                yield _entries_of_items, _stretch(start, beginning, items=to_json(delivered))
                return
        if ahead.is_large:
            groups = _next_groups.records(tx, _Place, channel=channel.id, most=skips, **start._asdict())
            end = min(groups, default=beginning)
            yield _entries_of_items, _stretch(start, end, items=to_json([group.item for group in groups]))
        else:
            end = _Place(ahead.time, ahead.item)
            yield _entries_by_time, _stretch(start, end)
        start, skips = _Place(end.time, end.item - 1), 2 * skips
        ahead = _look_ahead(tx, channel, start, skips)
    yield _entries_by_time, _stretch(start, beginning)


def _look_ahead(tx: Transaction, channel: ChannelRow, start: _Place, skips: int) -> _Ahead | None:
    """The group at which a step would end if it read every row. None means that the index ends first."""
    found = _group_ahead.rows(tx, channel=channel.id, rows=skips * _ROWS_PER_SKIP, **start._asdict())
    return _Ahead(*found[0]) if found else None


def _stretch(start: _Place, end: _Place, **more: str) -> dict[str, Any]:
    return {**start._asdict(), "end_time": end.time, "end_item": end.item, **more}


_time, _item = deliveries.c.queued_at, deliveries.c.item_id
_start, _end = (param("time"), param("item")), (param("end_time"), param("end_item"))
_in_channel = deliveries.c.channel_id == param("channel")


def _going_back(time: Expression, item: Expression, *columns: Expression) -> Rows:
    """The channel's deliveries from a place back. The test for NULL lets PostgreSQL use the index."""
    from_there = _in_channel, _time.is_not(None), tuple_(_time, _item) <= tuple_(time, item)
    return (
        select(*columns).where(*from_there).order_by(_time.desc(), _item.desc()).correlate_except(deliveries)
    )


@Query
def _group_ahead() -> Statement:
    """The group that is `rows` rows on, whether it is large, and whether its item is scattered."""
    group = _going_back(*_start, _time, _item).limit(1).offset(param("rows")).subquery()

    def time_of_a_far_row(*which: Expression) -> Expression:
        rows = select(_time).where(_item == group.c.item_id, *which).correlate(group)
        return rows.limit(1).offset(_ROWS_PER_SKIP).scalar_subquery()

    is_large = time_of_a_far_row(_in_channel, _time == group.c.queued_at).is_not(None)
    return select(group.c.queued_at, group.c.item_id, is_large, time_of_a_far_row() != group.c.queued_at)


@Query
def _next_groups() -> Statement:
    """The places of up to `most` groups."""

    def newest(time: Expression, item: Expression) -> list[Expression]:
        columns = {"time": _time, "item": _item}
        return [
            _going_back(time, item, each).limit(1).scalar_subquery().label(name)
            for name, each in columns.items()
        ]

    groups = select(*newest(*_start)).cte("places", recursive=True)
    following = select(*newest(groups.c.time, groups.c.item - 1)).where(groups.c.item.is_not(None))
    groups = groups.union_all(following)
    return select(groups).where(groups.c.item.is_not(None)).limit(param("most"))


@Query
def _delivered_items() -> Statement:
    """The keys of up to `most` of the channel's items that have deliveries."""

    def next_after(key: Expression) -> Expression:
        later = select(func.min(_item)).where(_item > key, _item <= param("last"))
        return later.correlate_except(deliveries).scalar_subquery().label("item")

    found = select(next_after(param("first"))).cte("found", recursive=True)
    found = found.union_all(select(next_after(found.c.item)).where(found.c.item.is_not(None)))
    return select(found).where(found.c.item.is_not(None)).limit(param("most"))


def _entries(time: Expression, *which: Expression) -> Statement:
    """The subscriber's newest `n` entries in a stretch. `time` says whether to use the index by time."""
    state, wanted = states.delivery_state(param("now")), param("state", Text)
    as_handed = [states.as_handed(column.name) for column in ITEM_COLUMNS if column is not items.c.name]
    in_stretch = tuple_(time, _item) <= tuple_(*_start), tuple_(unindexed(_time), _item) >= tuple_(*_end)
    handed_at, acknowledged_at, attempts = states.audit_columns()
    audit = handed_at.label("handed_at"), acknowledged_at.label("acknowledged_at"), attempts.label("attempts")
    return (
        select(state.label("state"), _time, deliveries.c.last_error, *audit, items.c.name, *as_handed)
        .select_from(states.deliveries_with_items())
        .where(*which, *in_stretch, or_(wanted == "", state == wanted))
        .order_by(time.desc(), _item.desc())
        .limit(param("n"))
    )


@Query
def _entries_by_time() -> Statement:
    """The entries in a stretch, found by reading all of it."""
    its_own = unindexed(deliveries.c.subscription_id) == param("subscription")
    return _entries(_time, its_own, _in_channel, _time >= param("end_time"))


@Query
def _entries_of_items() -> Statement:
    """The entries in a stretch, found by one lookup for each of the listed items."""
    its_own = deliveries.c.subscription_id == param("subscription")
    return _entries(unindexed(_time), among(_item, listed("items")), its_own)
