"""Instant subscriptions: items are queued for them on arrival, and handed out in that order."""

import json
from itertools import repeat

from sqlalchemy import Text, and_, func, select

from newsdb.repository.channels import ChannelRow
from newsdb.repository.delivery import pending, progress
from newsdb.repository.delivery.shares import Offer, Share
from newsdb.repository.policy import filters, order, stories, topics
from newsdb.storage import tables
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Query, Statement, as_records
from newsdb.storage.sql import Expression, Rows, as_json, elements, insert_from, on_conflict, param, whole
from newsdb.storage.tables import deliveries, items, story_arrivals, subscription_topics, subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values.checks import INT_MAX, to_json

_row, _matched = tables.pending.c, subscription_topics.c.subscription_id
_parse = json.JSONDecoder().raw_decode


def fan_out(tx: Transaction, channel: ChannelRow, first: int, last: int, now: int) -> int:
    """Queue the new items with keys from `first` to `last`, and return how many deliveries that made."""
    if not channel.has_instant_rules:
        return 0
    if count := _deliver.lean_if(not channel.has_instant_filters).run(tx, first=first, last=last, now=now):
        pending.enqueue_many.send(tx, first=first, last=last, now=now)
    return count


def fan_out_one(tx: Transaction, channel: ChannelRow, key: int, now: int) -> None:
    """The same for one item, without waiting for the count."""
    if channel.has_instant_rules:
        _deliver.lean_if(not channel.has_instant_filters).send(tx, first=key, last=key, now=now)
        pending.enqueue_one.send(tx, first=key, last=key, now=now)


def claim_stories(tx: Transaction, channel: ChannelRow, first: int, last: int) -> None:
    """Before the fan-out, let the first new item of each story stand for it under `distinct`."""
    if channel.has_instant_filters:
        _claim_stories.send(tx, first=first, last=last)


def deliver_revised(tx: Transaction, channel: ChannelRow, item: int, keys: set[int], now: int) -> None:
    """Queue an item for these subscriptions behind all that has arrived. The caller uses up that position."""
    values = {"channel": channel.id, "item": item, "subscriptions": to_json(sorted(keys)), "now": now}
    _deliver_to_listed.run(tx, **values)
    pending.enqueue_revised.run(tx, position=channel.last_item + 1, **values)


def deliver_next_of_story(
    tx: Transaction, channel: ChannelRow, item: int, story: str, keys: list[int], now: int
) -> None:
    """Queue the first later item of a story that each of these subscriptions wants, in place of `item`."""
    waiting = set(keys)
    for later in _later_of_story.column(tx, channel=channel.id, item=item, story=story):
        if wanting := waiting.intersection(matching_unsent.column(tx, item=later)):
            deliver_revised(tx, channel, later, wanting, now)
            stories.tell_recipients.send(tx, item=later)
            progress.wake_listed.send(tx, subscriptions=to_json(sorted(wanting)))
            if not (waiting := waiting - wanting):
                break


def offer_next(tx: Transaction, shares: list[Share]) -> None:
    """Offer each share the next deliveries of its queue that were never handed out."""
    by_key = {share.subscription.id: share for share in shares}
    cursors = [(share.subscription.id, share.subscription.read_to_item) for share in shares]
    n = max([share.room for share in shares])
    # One more than is wanted shows whether there is more.
    for key, new_json, due_json, newest in _next.rows(tx, cursors, n=min(n + 1, INT_MAX)):
        share, new = by_key[key], sorted(_parse(new_json)[0])
        if due_json == "[]":
            share.is_run = not share.offers
            new_left = new[share.room :]
            share.offer(as_records(Offer, zip(new, repeat(0), repeat(0))))
        else:  # A new row's place is its key.
            queue = sorted([[item, item, 0] for item in new] + _parse(due_json)[0])
            new_left = sorted(set(new).intersection(item for _, item, _ in queue[share.room :]))
            share.offer([Offer(item, 0, attempts) for _, item, attempts in queue])
            share.repeated = len(share.offers)
        # This steps over the rows that are due or embargoed, which are found by their states.
        share.subscription.read_up_to(new_left[0] - 1 if new_left else newest or 0)


def _passes() -> Expression:
    return filters.if_any(filters.passed(_matched, from_index=True))


@Query
def _claim_stories() -> Statement:
    """Record the first of each story, among the new items that each subscription wants."""
    first = (
        select(_matched, func.min(items.c.id).label("item_id"))
        .select_from(topics.sieve(topics.INSTANT))
        .where(items.c.id.between(param("first"), param("last")), items.c.story.is_not(None))
        .where(subscription_topics.c.has_filters, _passes())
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
    return on_conflict(insert_from(deliveries, topics.sieve(topics.INSTANT), arrived, _passes(), **row))


@Query
def matching_unsent() -> Statement:
    """The instant subscriptions that an item matches, that began before it, and that have not had it."""
    item = param("item")
    began_after = select(subscriptions.c.created_after_item).where(subscriptions.c.id == _matched)
    in_time = began_after.correlate(subscription_topics).scalar_subquery() < item
    matched = select(_matched).select_from(topics.sieve(topics.INSTANT))
    return matched.where(items.c.id == item, order.unseen(item, _matched), in_time, _passes())


@Query
def _later_of_story() -> Statement:
    """The items of a story that arrived after one, in order."""
    arrival = story_arrivals.c
    in_story = arrival.channel_id == param("channel"), arrival.story == param("story", Text)
    still_there = story_arrivals.join(
        items, and_(items.c.id == arrival.item_id, items.c.story == arrival.story)
    )
    later = arrival.item_id > param("item"), ~items.c.retracted
    return select(arrival.item_id).select_from(still_there).where(*in_story, *later).order_by(arrival.item_id)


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


@for_each(subscription=int, after=int)
def _next(given: Given) -> Statement:
    """Each one's first rows that were queued on arrival, its first that were queued later, and its newest."""

    def its(*columns: Expression) -> Rows:
        return select(*columns).where(pending.of(given.subscription)).correlate(given.table)

    new = its(_row.item_id).where(_row.item_id > given.after, _row.state == "new").order_by(_row.item_id)
    due = its(_row.position, _row.item_id, _row.attempts).where(_row.state == "due", _row.position >= 0)
    firsts = (as_json(rows.limit(param("n"))) for rows in (new, due.order_by(_row.position, _row.item_id)))
    newest = its(func.max(_row.item_id)).scalar_subquery()
    return select(given.subscription, *firsts, newest).select_from(given.table)
