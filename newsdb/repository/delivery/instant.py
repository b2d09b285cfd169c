"""Instant subscriptions: items are queued for them on arrival, and handed out in that order."""

from operator import attrgetter

from sqlalchemy import Text, func, or_, select

from newsdb.checks import to_json
from newsdb.repository.channels import ChannelRow
from newsdb.repository.delivery import leases, pending
from newsdb.repository.delivery.leases import Offer, Request
from newsdb.repository.delivery.progress import Subscription
from newsdb.repository.policy import filters, ranking, stories, topics
from newsdb.storage import tables
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import elements, insert_from, on_conflict, param, whole
from newsdb.storage.tables import deliveries, items, subscription_topics, subscriptions
from newsdb.storage.transaction import Transaction

_row, _matched = tables.pending.c, subscription_topics.c.subscription_id
_passes = or_(~subscription_topics.c.has_filters, filters.passed(_matched, from_index=True))


def fan_out(tx: Transaction, first: int, last: int, now: int) -> int:
    """Queue the new items with keys from `first` to `last`, and return how many deliveries that made."""
    if count := _deliver.run(tx, first=first, last=last, now=now):
        pending.enqueue_many.send(tx, first=first, last=last, now=now)
    return count


def fan_out_one(tx: Transaction, key: int, now: int) -> None:
    """The same for one item, without waiting for the count."""
    for statement in _deliver, pending.enqueue_one:
        statement.send(tx, first=key, last=key, now=now)


def deliver_revised(tx: Transaction, channel: ChannelRow, item: int, keys: set[int], now: int) -> None:
    """Queue an item for these subscriptions behind all that has arrived. The caller uses up that position."""
    values = {"channel": channel.id, "item": item, "subscriptions": to_json(sorted(keys)), "now": now}
    _deliver_to_listed.run(tx, **values)
    pending.enqueue_revised.run(tx, position=channel.last_item + 1, **values)


def take(tx: Transaction, subscription: Subscription, request: Request) -> list[Offer]:
    """Lease the next deliveries that were never handed out."""
    new = _new.records(tx, Offer, subscription=subscription.id, after=subscription.read_to_item, n=request.n)
    due = _due.records(tx, Offer, subscription=subscription.id, n=request.n)
    chosen = sorted(new + due, key=attrgetter("place"))[: request.n] if due else new
    if new:
        # A new row's place is its key, so this is the last new row that was chosen or passed.
        subscription.read_to_item = max(subscription.read_to_item, min(new[-1].key, chosen[-1].place))
    elif due:  # The next call need not search the due rows again.
        subscription.read_to_item = max(subscription.read_to_item, subscription.last_item)
    return (leases.hand_out_again if due else leases.hand_out_run)(tx, subscription, chosen, request)


def rest(tx: Transaction, subscription: Subscription) -> None:
    """Work out when a subscription that has been given everything is next worth a look."""
    [(hold_ends, newest)] = _outlook.rows(tx, subscription=subscription.id, last=subscription.last_item)
    # This steps over embargoed rows, which their own timers will bring.
    subscription.read_to_item = max(subscription.read_to_item, newest or 0)
    subscription.sleep_until(hold_ends)


@Query
def claim_stories() -> Statement:
    """Before the fan-out, let the first new item of each story stand for it under `distinct`."""
    first = (
        select(_matched, func.min(items.c.id).label("item_id"))
        .select_from(topics.sieve(topics.INSTANT))
        .where(items.c.id.between(param("first"), param("last")), items.c.story.is_not(None))
        .where(subscription_topics.c.has_filters, _passes)
        .group_by(_matched, items.c.story)
        .correlate(None)
        .subquery()
    )
    pairs = first.join(subscriptions, subscriptions.c.id == first.c.subscription_id)
    return stories.telling(pairs.join(items, items.c.id == first.c.item_id))


@Query
def _deliver() -> Statement:
    """The fan-out. It reads only the subscriptions that match, from one index."""
    arrived = items.c.id.between(param("first"), param("last"))
    row = {
        "item_id": items.c.id,
        "subscription_id": _matched,
        "channel_id": items.c.channel_id,
        "queued_at": param("now"),
    }
    return on_conflict(insert_from(deliveries, topics.sieve(topics.INSTANT), arrived, _passes, **row))


@Query
def matching_unsent() -> Statement:
    """The instant subscriptions that an item matches, that began before it, and that have not had it."""
    item, began_after = param("item"), subscriptions.c.created_after_item
    in_time = (
        select(began_after)
        .where(subscriptions.c.id == _matched)
        .correlate(subscription_topics)
        .scalar_subquery()
        < item
    )
    matched = select(_matched).select_from(topics.sieve(topics.INSTANT))
    return matched.where(items.c.id == item, ranking.unseen(item, _matched), in_time, _passes)


@Query
def _deliver_to_listed() -> Statement:
    """Record a delivery of one item to each listed subscription."""
    keys = elements(param("subscriptions", Text))
    row = {"item_id": param("item"), "channel_id": param("channel"), "queued_at": param("now")}
    return insert_from(deliveries, keys, subscription_id=whole(keys.c.value), **row)


@Query
def recipient_names() -> Statement:
    """The names of the subscribers that have a delivery of an item."""
    pairs = deliveries.join(subscriptions, subscriptions.c.id == deliveries.c.subscription_id)
    return select(subscriptions.c.name).select_from(pairs).where(deliveries.c.item_id == param("item"))


@Query
def _new() -> Statement:
    """The first rows that were queued on arrival."""
    unread = pending.MINE, _row.item_id > param("after"), _row.state == "new"
    return leases.offers(tables.pending, _row.attempts, _row.item_id).where(*unread).limit(param("n"))


@Query
def _due() -> Statement:
    """The first rows that were queued out of the order of arrival."""
    due = pending.MINE, _row.state == "due", _row.position >= 0
    return leases.offers(tables.pending, _row.attempts, _row.position).where(*due).limit(param("n"))


@Query
def _outlook() -> Statement:
    """When the next hold ends, and the newest item in the queue."""
    newest = select(func.max(_row.item_id)).where(pending.MINE, _row.item_id <= param("last"))
    return select(pending.next_hold_ends(), newest.scalar_subquery())
