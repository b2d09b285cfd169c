"""`NewsProvider.publish`: move the window, rank what is in it for everyone, and record what that spent.

The *window* is the table `staged`. It holds the items that are young enough, and a publish moves only those
that enter and leave it.

A subscriber whose allowance outlasted its candidates is *caught up*. It has had everything in the window, so
only an item that enters the window can be new to it. It has no `ready_at`, and its topics are on the route
`CAUGHT_UP`, so that an entering item finds it without meeting the others.

Any other subscriber is *behind*, on a route that no index has. It costs nothing until its `ready_at`, when it
may have allowance again. Then it reads its first few unseen items from the window.
"""

import json
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from sqlalchemy import CTE, Subquery, and_, case, func, null, or_, select, true, union_all

from newsdb.repository import channels
from newsdb.repository.channels import ChannelRow, Scope
from newsdb.repository.delivery import progress
from newsdb.repository.policy import order, spending, topics
from newsdb.storage import tables
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import (
    Expression,
    JoinEach,
    Rows,
    among,
    elements,
    greatest,
    insert_from,
    json_list,
    listed,
    param,
    params_for,
    unindexed,
    whole,
)
from newsdb.storage.tables import deliveries, items, staged, subscription_topics, subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values.checks import INT_MAX, INT_MIN, clamp, to_json
from newsdb.values.rules import NO_LABEL

#: A rate counts what was sent in this long.
RATE_WINDOW_MS = 1000
_NO_TIMES = INT_MAX, INT_MIN
# When this many rows enter at once, short lists are cheaper than pairing each with all of its subscribers.
_BURST = 256
# The edges of the ranges of allowance that `_deliver_in_bands` treats alike.
_BANDS = 0, 1, 2, 3, 10, 100, 1000, INT_MAX
# None has a label, but the index of `ready_at` is by label first.
_IN_CHANNEL = and_(subscriptions.c.channel_id == param("channel"), subscriptions.c.via_key == NO_LABEL)

Result = dict[int, list[int]]


class Published(NamedTuple):
    """One item of one publish."""

    time: int
    news_id: int
    #: A JSON array.
    sub_ids: str


class NotLaterError(Exception):
    """The publish time is not after the last one, which is the argument."""


def publish(tx: Transaction, scope: Scope, now: int, max_age: int) -> Result:
    channel = channels.claim(tx, scope)
    if channel.last_publish is not None and now <= channel.last_publish:
        raise NotLaterError(channel.last_publish)
    bounds, moment = _window_bounds(channel, now, max_age), time_parameters(now)
    if _move_window(tx, bounds) > _BURST:
        put_all_behind(tx, channel)

    (_deliver if tx.backend.limits_by_row else _deliver_in_bands).send(tx, **bounds, **moment)

    rows = delivered.records(tx, Published, channel=channel.id, first=now, last=now)
    _record_spending(tx, channel, moment, has_delivered=bool(rows))
    remember(tx, channel, now, max_age, staged_item=channel.last_item)
    return to_result(rows)


def time_parameters(now: int) -> dict[str, int]:
    """The parameters for a publish time: itself, and the start of its rate window."""
    return {"now": now, "since": clamp(now - RATE_WINDOW_MS + 1)}


# The window


def _window_bounds(channel: ChannelRow, now: int, max_age: int) -> dict[str, int]:
    """The parameters that describe the window, and the times that it has gained at its two ends."""
    oldest, newest = (clamp(now - max_age), now) if max_age >= 0 else _NO_TIMES
    (later_from, later_to), (earlier_from, earlier_to) = _NO_TIMES, _NO_TIMES
    if (last := channel.last_publish) is not None and channel.window_start is not None:
        later_from, later_to = max(oldest, last + 1), newest
        if oldest < channel.window_start:
            earlier_from, earlier_to = oldest, min(channel.window_start - 1, last)
    window = {"channel": channel.id, "oldest": oldest, "newest": newest, "last_item": channel.last_item}
    gained = {
        "later_from": later_from,
        "later_to": later_to,
        "earlier_from": earlier_from,
        "earlier_to": earlier_to,
    }
    return {**window, **gained, "staged_item": channel.staged_item or channel.first_key}


def _move_window(tx: Transaction, window: dict[str, int]) -> int:
    """Move the window, and return how many rows entered it."""
    _leave.send(tx, channel=window["channel"], tie_time=~window["oldest"])
    return _enter.run(tx, **window)


def _entering() -> Subquery:
    """The items that are in the window now and were not at the last publish, once for each topic.

    They are new arrivals, future items whose time has come, and old ones that a larger `max_age` brings back.
    """

    def rows(*where: Expression) -> Rows:
        topic = elements(items.c.topics)
        rank = whole(items.c.score).label("score"), items.c.tie_time, items.c.tie_id
        columns = items.c.channel_id, topic.c.value.label("topic"), *rank, items.c.id.label("item_id")
        return select(*columns).select_from(items.join(topic, true())).where(*where)

    def known(stretch: str) -> Rows:
        return rows(
            items.c.channel_id == param("channel"),
            items.c.timestamp.between(param(f"{stretch}_from"), param(f"{stretch}_to")),
            unindexed(items.c.id) <= param("staged_item"),
        )

    arrived = rows(
        items.c.id.between(param("staged_item") + 1, param("last_item")),
        unindexed(items.c.timestamp).between(param("oldest"), param("newest")),
    )
    return union_all(arrived, known("later"), known("earlier")).subquery("entering")


@Query
def _enter() -> Statement:
    """Stage the items that enter the window."""
    rows = _entering()
    return insert_from(staged, rows, **dict(rows.c.items()))


@Query
def _leave() -> Statement:
    """Drop the items that have grown too old."""
    return staged.delete().where(
        staged.c.channel_id == param("channel"), staged.c.tie_time > param("tie_time")
    )


@Query
def clear_window() -> Statement:
    """Empty the window."""
    return staged.delete().where(staged.c.channel_id == param("channel"))


# The ranking query


def _ranking_query(*short_lists: Rows) -> Statement:
    """Record the winners among the short lists of those behind, and the entering items of those caught up."""
    candidates = union_all(*short_lists, _entering_for_caught_up())
    best = order.winners(candidates.subquery("candidates"), _allowance_of)
    row = {"item_id": best.c.item_id, "subscription_id": best.c.subscription_id}
    when = {"channel_id": param("channel"), "queued_at": param("now")}
    # In the table's own order, a crowd's rows go in with fewer searches.
    return insert_from(deliveries, best, order_by=row.values(), **row, **when)


@Query
def _deliver() -> Statement:
    """The ranking query, in which each short list is as long as its subscriber's allowance."""
    behind = _behind_and_ready()
    return _ranking_query(
        _first_unseen(behind, behind.c.allowance > 0, limit=greatest(behind.c.allowance, 0))
    )


@Query
def _deliver_in_bands() -> Statement:
    """The ranking query for a database in which LIMIT cannot depend on the row.

    Subscribers are grouped by allowance, and each short list is as long as its group's largest allowance.
    """
    behind, short_lists = _behind_and_ready(), []
    for above, up_to in pairwise(_BANDS):
        band = behind.c.allowance.between(above + 1, up_to)
        largest = select(func.coalesce(func.max(behind.c.allowance), 0)).where(band).correlate(None)
        limit = up_to if up_to == above + 1 else largest.scalar_subquery()
        short_lists.append(_first_unseen(behind, band, limit))
    return _ranking_query(*short_lists)


def _behind_and_ready() -> CTE:
    left = _left().label("allowance")
    return select(subscriptions.c.id, left).where(_is_ready()).cte("behind").prefix_with("MATERIALIZED")


def _first_unseen(behind: CTE, band: Expression, limit: int | Expression) -> Rows:
    """For each subscriber in the band, the best few items that it has not had on each of its topics."""
    wanted = subscription_topics.c
    head = (
        select(staged.c.item_id.label("id"), *order.rank_of(staged).values())
        .where(
            staged.c.channel_id == param("channel"),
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
    item, wanted = _entering(), subscription_topics.c
    on_topic = topics.subscribed_to(item.c.topic, topics.CAUGHT_UP, param("channel"))
    just_arrived = item.c.item_id > param("staged_item")
    return (
        select(wanted.subscription_id, *order.rank_of(item).values(), item.c.item_id, whole(null()))
        .select_from(item.join(subscription_topics, and_(on_topic, wanted.min_score <= item.c.score)))
        .where(or_(just_arrived, order.unseen(item.c.item_id, wanted.subscription_id)))
    )


def _allowance_of(candidate: Subquery) -> Expression:
    """How many items the candidate's subscriber may be sent.

    A caught-up subscriber may always be sent one, so its spending is read only if it has a second candidate.
    """
    its_own = subscriptions.c.id == candidate.c.subscription_id
    looked_up = select(_left()).where(its_own)
    caught_up = case((candidate.c.place == 1, 1), else_=looked_up.correlate(candidate).scalar_subquery())
    return func.coalesce(candidate.c.allowance, caught_up)


# Spending, and who is caught up


def _is_ready() -> Expression:
    return and_(_IN_CHANNEL, subscriptions.c.ready_at <= param("now"))


def _left() -> Expression:
    """The allowance of the enclosing query's subscription."""
    return subscriptions.c.rate - spending.spent(subscriptions.c.id, param("since"))


def _record_spending(
    tx: Transaction, channel: ChannelRow, moment: dict[str, int], *, has_delivered: bool
) -> None:
    """Spend what each subscriber was given, and decide for each that was read whether it is caught up."""
    values, fallen_behind = {"channel": channel.id, **moment}, []
    if has_delivered:
        _spend.send(tx, **values)
        _trim_spending.send(tx, **values)
        fallen_behind = _fall_behind.column(tx, **values)
    _reschedule_ready.send(tx, **values)
    _switch_routes(tx, fallen_behind + _catch_up.column(tx, **values))


def put_all_behind(tx: Transaction, channel: ChannelRow) -> None:
    _switch_routes(tx, _wake_caught_up.column(tx, channel=channel.id))


def _switch_routes(tx: Transaction, moved: list[int]) -> None:
    if moved:
        _flip_route.send(tx, subscriptions=to_json(moved))


def _spent_until() -> Expression:
    """When a subscription that has used up its rate may be sent more. NULL if it has not used it up."""
    return spending.spent_until(subscriptions.c.id, param("since"), subscriptions.c.rate, RATE_WINDOW_MS)


def _served() -> Rows:
    """The subscription of each delivery that this publish has made."""
    made_now = deliveries.c.channel_id == param("channel"), deliveries.c.queued_at == param("now")
    return select(deliveries.c.subscription_id).where(*made_now)


@Query
def _spend() -> Statement:
    """Record how many items each subscription was given."""
    counts = _served().add_columns(func.count().label("n")).group_by(deliveries.c.subscription_id).subquery()
    return spending.entering(counts, counts.c.subscription_id, counts.c.n, param("now"))


@Query
def _trim_spending() -> Statement:
    """Drop what those that were served had spent before the rate window."""
    return spending.trimming(among(tables.spending.c.subscription_id, _served()))


@Query
def _fall_behind() -> Statement:
    """Mark as behind the caught-up subscriptions that have just used up their allowance."""
    spent = among(subscriptions.c.id, _served()), subscriptions.c.ready_at.is_(None), _left() <= 0
    return progress.rescheduling(_spent_until(), *spent).returning(subscriptions.c.id)


@Query
def _reschedule_ready() -> Statement:
    """Set when each ready subscription that has used up its allowance has some again.

    Only `publish` is told the time, so a change of rule is dated by the first publish after it.
    """
    row = subscriptions.c
    changed_at = func.coalesce(row.changed_at, case((row.changed_after_item.is_not(None), param("now"))))
    rescheduled = progress.rescheduling(func.coalesce(_spent_until(), row.ready_at), _is_ready())
    return rescheduled.values(changed_at=changed_at)


@Query
def _catch_up() -> Statement:
    """Mark as caught up the subscriptions that are still ready, since their allowance has lasted."""
    return progress.rescheduling(null(), _is_ready()).returning(subscriptions.c.id)


@Query
def _wake_caught_up() -> Statement:
    """Make every caught-up subscription ready at once."""
    caught_up = subscriptions.c.channel_id == param("channel"), subscriptions.c.ready_at.is_(None)
    return progress.rescheduling(progress.AT_ONCE, *caught_up).returning(subscriptions.c.id)


@Query
def _flip_route() -> Statement:
    """Move the listed subscriptions' topics from one route to the other."""
    wanted = subscription_topics.c
    other = case((wanted.route == topics.CAUGHT_UP, topics.BEHIND), else_=topics.CAUGHT_UP)
    moved = among(wanted.subscription_id, listed("subscriptions"))
    return subscription_topics.update().where(moved).values(route=other)


# The result


@Query
def delivered() -> Statement:
    """What the publishes from `first` to `last` delivered, as rows of `Published`."""
    time, item = deliveries.c.queued_at, deliveries.c.item_id
    news_id = select(items.c.tie_id).where(items.c.id == item).scalar_subquery()
    columns = time, news_id, json_list(whole(subscriptions.c.name))
    return (
        select(*(column.label(name) for column, name in zip(columns, Published._fields, strict=True)))
        .select_from(deliveries.join(subscriptions, subscriptions.c.id == deliveries.c.subscription_id))
        .where(deliveries.c.channel_id == param("channel"), time.between(param("first"), param("last")))
        .group_by(time, item)
        .order_by(time, item)
    )


def to_result(rows: Sequence[Published]) -> Result:
    """One publish's rows, as `publish` returns them."""
    sub_ids = json.loads(f"[{','.join([row.sub_ids for row in rows])}]")  # All the arrays in one go.
    return dict(sorted(zip([row.news_id for row in rows], map(sorted, sub_ids), strict=True)))


def remember(
    tx: Transaction, channel: ChannelRow, now: int, max_age: int, *, staged_item: int | None
) -> None:
    covered = {"max_age_ms": max_age, "window_start": clamp(now - max_age), "staged_item": staged_item}
    _remember.send(tx, channel=channel.id, last_publish=now, **covered)


@Query
def _remember() -> Statement:
    """Record the last publish."""
    columns = "last_publish", "max_age_ms", "window_start", "staged_item"
    return channels.updating().values(params_for(tables.channels, columns))
