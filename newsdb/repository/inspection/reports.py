"""The calls that list a channel's subscribers and items, whichever class owns it."""

from collections import namedtuple
from datetime import timedelta
from itertools import product
from operator import attrgetter
from typing import Any, NamedTuple

from sqlalchemy import Table, Text, and_, func, or_, select, tuple_

from newsdb.repository import channels, subscriptions, used_ids
from newsdb.repository.channels import ChannelRow, Scope
from newsdb.repository.delivery import progress
from newsdb.repository.inspection import present_rules, views
from newsdb.repository.inspection.parts import standalone
from newsdb.repository.item_rows import IS_RETRACTED, ITEM_COLUMNS, to_item, with_id
from newsdb.storage import tables
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, among, contains, param
from newsdb.storage.tables import deliveries, items, pending
from newsdb.storage.transaction import Transaction
from newsdb.values import times
from newsdb.values.checks import INT_MAX, INT_MIN
from newsdb.values.model import Channel, Retry, StoredItem
from newsdb.values.status import Status


def status(tx: Transaction, scope: Scope, subscriber: str | None, *, brief: bool) -> list[Status]:
    query = _STATUS[subscriber is None, brief]
    channel = channels.find(tx, scope, any_owner=True)
    rows = query.records(tx, _StatusRow, channel=channel.id, name=subscriber, now=tx.now()) if channel else []
    if subscriber is not None and not rows:
        raise progress.unknown(subscriber)
    return sorted(map(_to_status, rows), key=attrgetter("subscriber"))


def subscribers(tx: Transaction, scope: Scope, match: str, n: int, after: str) -> list[Status]:
    if (channel := channels.find(tx, scope, any_owner=True)) is None:
        return []
    match = match.encode().lower().decode()  # Only ASCII, as both databases do with a stored name.
    rows = _status_of_page.records(
        tx, _StatusRow, channel=channel.id, match=match, n=n, after=after, now=tx.now()
    )
    return sorted(map(_to_status, rows), key=attrgetter("subscriber"))


#: The columns of `v_status` that `_to_status` takes.
_STATUS_COLUMNS = (
    *("subscriber", "kind", "allowance", "held_by", "unknown_zone", "waiting", "waiting_capped"),
    *("pending", "leased", "not_due", "failed", "expired", "delivered", "lost_since_ack"),
    *("max_age_ms", "oldest_pending_age_ms", "stalled_for_ms", "next_allowance_ms", "last_delivery_ms"),
    *present_rules.COLUMNS,
)
_StatusRow = namedtuple("_StatusRow", _STATUS_COLUMNS)  # type: ignore[misc]


def _to_status(row: Any) -> Status:
    return Status(
        subscriber=row.subscriber,
        rule=present_rules.to_rule(row),
        ranked=row.kind == "ranked",
        max_age=_duration(row.max_age_ms),
        allowance=row.allowance,
        next_allowance_at=times.to_optional_datetime(row.next_allowance_ms),
        pending=row.pending,
        leased=row.leased,
        not_due=row.not_due,
        failed=row.failed,
        expired=row.expired,
        delivered=row.delivered,
        oldest_pending_age=_duration(row.oldest_pending_age_ms),
        held_by=row.held_by,
        waiting=row.waiting,
        last_delivery_at=times.to_optional_datetime(row.last_delivery_ms),
        stalled_for=_duration(row.stalled_for_ms),
        unknown_zone=row.unknown_zone,
        waiting_capped=bool(row.waiting_capped),
        lost_since_ack=row.lost_since_ack,
    )


def _duration(ms: int | None) -> timedelta | None:
    return None if ms is None else times.to_timedelta(ms)


class Before(NamedTuple):
    """Where a page starts: earlier than a time, or at that time and with items that arrived before one."""

    time: int | None
    item: str | None

    def bounds(self, tx: Transaction, channel: ChannelRow, subscription: int | None = None) -> dict[str, int]:
        """The time is the item's own or, given a subscription, that of its delivery."""
        time = INT_MAX if self.time is None else self.time
        if self.item is None:
            return {"time": time, "item": INT_MAX if self.time is None else INT_MIN}
        found = _item_and_times.rows(tx, channel=channel.id, name=self.item, subscription=subscription or 0)
        for key, timestamp, queued_at in found:
            stored = timestamp if subscription is None else queued_at
            # A datetime cannot show every number that a `NewsProvider` takes for a time.
            if stored is not None and times.to_datetime(stored) == times.to_datetime(time):
                time = stored
            return {"time": time, "item": key}
        return {"time": time, "item": INT_MAX}  # It has been pruned. Entries repeat rather than go missing.


def list_items(
    tx: Transaction, scope: Scope, match: str | None, n: int, since: int, before: Before
) -> list[StoredItem]:
    if (channel := channels.find(tx, scope, any_owner=True)) is None:
        return []
    bounds = before.bounds(tx, channel)
    rows = _items.dicts(tx, channel=channel.id, match=match or "", n=n, since=since, **bounds)
    return [to_item(**row) for row in rows]


def find_item(tx: Transaction, scope: Scope, name: str) -> StoredItem | None:
    channel = channels.find(tx, scope, any_owner=True)
    for row in _item.dicts(tx, channel=channel.id, name=name) if channel else []:
        return to_item(**row)
    used_ids.require(tx, channel, name)
    return None


def retries(tx: Transaction, scope: Scope, subscriber: str | None) -> list[Retry]:
    if subscriber is not None:
        _, key = subscriptions.require(tx, scope, subscriber, any_owner=True)
        rows = _retries_of_one.rows(tx, subscription=key, now=tx.now())
    else:
        channel = channels.find(tx, scope, any_owner=True)
        rows = _retries_of_all.rows(tx, channel=channel.id, now=tx.now()) if channel else []
    found = [Retry(name, item, timedelta(milliseconds=ms), error, via) for name, item, ms, error, via in rows]
    return sorted(found, key=attrgetter("due_in", "subscriber", "item_id"))


def list_channels(tx: Transaction) -> list[Channel]:
    return [Channel(**row) for row in _channels.dicts(tx)]


_IN_CHANNEL = tables.subscriptions.c.channel_id == param("channel")


def _retries(whose: Expression) -> Statement:
    row, subscription, now = pending.c, tables.subscriptions.c, param("now")
    its_delivery = and_(
        deliveries.c.item_id == row.item_id, deliveries.c.subscription_id == row.subscription_id
    )
    return (
        select(subscription.name, items.c.name, row.due_at - now, deliveries.c.last_error, subscription.via)
        .select_from(
            tables.subscriptions.join(pending, row.subscription_id == subscription.id)
            .join(items, items.c.id == row.item_id)
            .join(deliveries, its_delivery)
        )
        .where(whose, row.due_at > now, row.state == "paused")
    )


@Query
def _retries_of_one() -> Statement:
    """A subscription's deliveries that are pausing."""
    return _retries(progress.BY_KEY)


@Query
def _retries_of_all() -> Statement:
    """The channel's deliveries that are pausing."""
    return _retries(_IN_CHANNEL)


def _status_query(of_all: bool, brief: bool) -> Query:
    def statement() -> Statement:
        """The status of one subscriber, or of each of the channel's."""
        view = views.status(brief=brief, is_capped=of_all).where(_IN_CHANNEL if of_all else progress.BY_NAME)
        return standalone(view.with_only_columns(*view.selected_columns[_STATUS_COLUMNS]))

    return Query(statement)


_STATUS = {choice: _status_query(*choice) for choice in product((False, True), repeat=2)}


@Query
def _status_of_page() -> Statement:
    """The brief status of the first `n` subscribers after a name, of those whose name contains a text."""
    listed = tables.subscriptions.alias("listed").c
    is_match = contains(func.lower(listed.name), param("match", Text))
    keys = select(listed.id).where(
        listed.channel_id == param("channel"), listed.name > param("after", Text), is_match
    )
    page = keys.order_by(listed.name).limit(param("n"))
    view = views.status(brief=True).where(among(tables.subscriptions.c.id, page))
    return standalone(view.with_only_columns(*view.selected_columns[_STATUS_COLUMNS]))


@Query
def _item() -> Statement:
    """The item with an id or alias, unless it is retracted."""
    return select(*ITEM_COLUMNS).where(used_ids.known_as(param("name", Text)), ~IS_RETRACTED)


@Query
def _item_and_times() -> Statement:
    """The key and time of the item with an id, and when it was queued for a subscription."""
    its_own = and_(deliveries.c.item_id == items.c.id, deliveries.c.subscription_id == param("subscription"))
    times = select(items.c.id, items.c.timestamp, deliveries.c.queued_at)
    return times.select_from(items.outerjoin(deliveries, its_own)).where(with_id(param("name", Text)))


@Query
def _items() -> Statement:
    """The newest items whose id or title contains a text."""
    match = param("match", Text)
    found = or_(contains(items.c.name, match), contains(items.c.title, match))
    return (
        select(*ITEM_COLUMNS)
        .where(
            items.c.channel_id == param("channel"),
            items.c.timestamp.between(param("since"), param("time")),
            tuple_(items.c.timestamp, items.c.id) < tuple_(param("time"), param("item")),
            ~IS_RETRACTED,
            or_(match == "", found),
        )
        .order_by(items.c.timestamp.desc(), items.c.id.desc())
        .limit(param("n"))
    )


@Query
def _channels() -> Statement:
    """Each channel, with how many items and subscriptions it has."""
    channel = tables.channels.c

    def count(table: Table, last: Expression) -> Expression:
        return select(func.count()).where(table.c.id.between(channels.FIRST_KEY, last)).scalar_subquery()

    counts = (
        count(items, channel.last_item).label("items"),
        count(tables.subscriptions, channel.last_subscription).label("subscriptions"),
    )
    return select(channel.name, channel.owner, *counts).order_by(channel.name)
