"""`NewsProvider.publish`: one ranking query, between staging its input and recording what it spent.

A subscriber whose allowance outlasted its candidates is *caught up*. It has had everything in the window, so
only items that enter the window can be new to it. Any other is *behind*: see `catch_up`. It costs nothing
until its allowance comes back, and then reads its first few unseen items from the window.
"""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from sqlalchemy import CTE, Subquery, and_, case, func, null, or_, select, union_all

from newsdb.repository import channels
from newsdb.repository.channels import ChannelRow, Scope
from newsdb.repository.policy import allowance, order, topics
from newsdb.repository.provider import catch_up, window
from newsdb.storage import tables
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import (
    Expression,
    JoinEach,
    Rows,
    greatest,
    insert_from,
    json_list,
    param,
    params_for,
    whole,
)
from newsdb.storage.tables import deliveries, items, staged, subscription_topics, subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values.checks import INT_MAX, clamp

# When this many rows enter at once, short lists are cheaper than pairing each with all of its subscribers.
_BURST = 256
_BANDS = 0, 1, 2, 3, 10, 100, 1000, INT_MAX

Result = dict[int, list[int]]


class Published(NamedTuple):
    """One item of one publish. The two lists are JSON, in the same order."""

    time: int
    news_id: int
    sub_ids: str
    subscription_keys: str


class NotLaterError(Exception):
    """The publish time is not after the last one, which is the argument."""


def publish(tx: Transaction, scope: Scope, now: int, max_age: int) -> Result:
    channel = channels.claim(tx, scope)
    if channel.last_publish is not None and now <= channel.last_publish:
        raise NotLaterError(channel.last_publish)
    bounds, moment = window.bounds(channel, now, max_age), catch_up.moment(now)
    if window.advance(tx, bounds) > _BURST:
        catch_up.put_all_behind(tx, channel)

    (_deliver if tx.backend.limits_by_row else _deliver_in_bands).run(tx, **bounds, **moment)

    rows = delivered.records(tx, Published, channel=channel.id, first=now, last=now)
    counts = Counter(chain.from_iterable(_arrays(row.subscription_keys for row in rows)))
    catch_up.record(tx, channel, counts, moment)
    remember(tx, channel, now, max_age, staged_item=channel.last_item)
    return to_result(rows)


def _ranking_query(*short_lists: Rows) -> Statement:
    """Rank the short lists of those behind and the entering items of the rest, and record the winners."""
    candidates = union_all(*short_lists, _entering_for_caught_up())
    best = order.winners(candidates.subquery("candidates"), _allowance_of)
    row = {"item_id": best.c.item_id, "subscription_id": best.c.subscription_id}
    return insert_from(deliveries, best, channel_id=param("channel"), queued_at=param("now"), **row)


@Query
def _deliver() -> Statement:
    """The ranking query, in which each short list is as long as its subscriber's allowance."""
    behind = _behind_and_ready()
    return _ranking_query(
        _first_unseen(behind, behind.c.allowance > 0, limit=greatest(behind.c.allowance, 0))
    )


@Query
def _deliver_in_bands() -> Statement:
    """Where LIMIT cannot depend on the row, subscribers with a like allowance share the largest of theirs."""
    behind, short_lists = _behind_and_ready(), []
    for above, up_to in pairwise(_BANDS):
        band = behind.c.allowance.between(above + 1, up_to)
        largest = select(func.coalesce(func.max(behind.c.allowance), 0)).where(band).correlate(None)
        limit = up_to if up_to == above + 1 else largest.scalar_subquery()
        short_lists.append(_first_unseen(behind, band, limit))
    return _ranking_query(*short_lists)


def _behind_and_ready() -> CTE:
    left = allowance.left_by_limit(param("since")).label("allowance")
    return (
        select(subscriptions.c.id, left).where(catch_up.is_ready()).cte("behind").prefix_with("MATERIALIZED")
    )


def _first_unseen(behind: CTE, band: Expression, limit: int | Expression) -> Rows:
    """For each subscriber in the band, the best few items that it has not had on each of its topics."""
    wanted = subscription_topics.c
    head = (
        select(staged.c.item_id.label("id"), *order.rank_of(staged).values())
        .where(
            staged.c.channel_id == wanted.channel_id,
            staged.c.topic == wanted.topic,
            staged.c.score >= whole(wanted.min_score),
            order.unseen(staged.c.item_id, wanted.subscription_id),
        )
        .order_by(*order.best_first(staged))
        .limit(limit)
        .correlate(subscription_topics, behind)
    )
    its_topics = behind.join(subscription_topics, wanted.subscription_id == behind.c.id)
    heads = JoinEach(its_topics, items, head, at_most_one=isinstance(limit, int) and limit == 1)
    item = *order.rank_of(items).values(), items.c.id.label("item_id")
    return select(wanted.subscription_id, *item, behind.c.allowance).select_from(heads).where(band)


def _entering_for_caught_up() -> Rows:
    """Each item that enters the window, for each caught-up subscriber that it matches."""
    item, wanted = window.entering(), subscription_topics.c
    on_topic = topics.subscribed_to(item.c.topic, topics.CAUGHT_UP, param("channel"))
    just_arrived = item.c.item_id > param("staged_item")
    return (
        select(wanted.subscription_id, *order.rank_of(item).values(), item.c.item_id, whole(null()))
        .select_from(item.join(subscription_topics, and_(on_topic, wanted.min_score <= item.c.score)))
        .where(or_(just_arrived, order.unseen(item.c.item_id, wanted.subscription_id)))
    )


def _allowance_of(candidate: Subquery) -> Expression:
    """A caught-up subscriber has some allowance, so the ledger is read only if it has a second candidate."""
    its_own = subscriptions.c.id == candidate.c.subscription_id
    looked_up = select(allowance.left_by_limit(param("since"))).where(its_own)
    caught_up = case((candidate.c.place == 1, 1), else_=looked_up.correlate(candidate).scalar_subquery())
    return func.coalesce(candidate.c.allowance, caught_up)


@Query
def delivered() -> Statement:
    """What the publishes from `first` to `last` delivered, as rows of `Published`."""
    time, item = deliveries.c.queued_at, deliveries.c.item_id
    news_id = select(items.c.tie_id).where(items.c.id == item).scalar_subquery()
    columns = time, news_id, json_list(whole(subscriptions.c.name)), json_list(subscriptions.c.id)
    return (
        select(*(column.label(name) for column, name in zip(columns, Published._fields, strict=True)))
        .select_from(deliveries.join(subscriptions, subscriptions.c.id == deliveries.c.subscription_id))
        .where(deliveries.c.channel_id == param("channel"), time.between(param("first"), param("last")))
        .group_by(time, item)
        .order_by(time, item)
    )


def to_result(rows: Sequence[Published]) -> Result:
    """One publish's rows, as `publish` returns them."""
    sub_ids = map(sorted, _arrays(row.sub_ids for row in rows))
    return dict(sorted(zip([row.news_id for row in rows], sub_ids, strict=True)))


def _arrays(texts: Iterable[str]) -> list[list[int]]:
    """Decode several JSON arrays in one go."""
    return json.loads(f"[{','.join(texts)}]")  # type: ignore[no-any-return]


def remember(
    tx: Transaction, channel: ChannelRow, now: int, max_age: int, *, staged_item: int | None
) -> None:
    covered = {"max_age_ms": max_age, "window_start": clamp(now - max_age), "staged_item": staged_item}
    _remember.run(tx, channel=channel.id, last_publish=now, **covered)


@Query
def _remember() -> Statement:
    """Record the last publish."""
    columns = "last_publish", "max_age_ms", "window_start", "staged_item"
    return channels.updating().values(params_for(tables.channels, columns))
