"""Serving a ranked subscription: the best of its candidates, up to the allowance."""

from sqlalchemy import Text, and_, case, exists, func, null, or_, select

from newsdb.checks import to_json
from newsdb.repository.delivery import leases, pending, progress
from newsdb.repository.delivery.leases import Offer, Request
from newsdb.repository.delivery.progress import Subscription
from newsdb.repository.delivery.ranked import rankings, retries, short_list
from newsdb.repository.delivery.ranked.choosing import Choice
from newsdb.repository.policy import allowance, quiet, sources, spending, topics
from newsdb.storage import tables
from newsdb.storage.columns import SCORE
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import elements, insert_from, on_conflict, param, whole
from newsdb.storage.transaction import Transaction


def take(tx: Transaction, subscription: Subscription, request: Request) -> list[Offer]:
    """Lease the best candidates that the allowance permits, and spend it."""
    values = {"subscription": subscription.id, "now": subscription.now, "since": _window_start(subscription)}
    if subscription.must_gather:  # Even with no allowance, since `status` counts from the rankings too.
        assert subscription.age_limit_ms is not None
        rankings.fill(tx, subscription.id, subscription.now - subscription.age_limit_ms)
    holding = subscription.in_flight - retries.count_failing(tx, subscription, request.n)
    [(ordinary, urgent, last_spent_at, *survey)] = _standing.rows(
        tx,
        holding=holding,
        after=subscription.read_to_item,
        n=min(request.n, 2**31),
        spare=short_list.SPARE,
        **values,
    )
    chosen, wanted = [], min(ordinary, request.n)
    if ordinary > 0 or urgent is not None:
        listed = short_list.ShortList(tx, subscription)
        listed.refresh(short_list.Survey(*survey), wanted)
        if (room := wanted if urgent is None else min(urgent, request.n)) > 0:
            chosen = Choice(listed, wanted, room, values["since"]).make()
    _set_blocked(tx, subscription, len(chosen) >= ordinary)
    if chosen:
        # The totals of spending must rise with time, even when the clock has stepped back.
        spent_at = subscription.now if last_spent_at is None else max(subscription.now, last_spent_at)
        keys = to_json([offer.key for offer in chosen])
        for statement in (_record, sources.spend) if subscription.per_source else (_record,):
            statement.send(tx, channel=subscription.channel_id, items=keys, time=spent_at, **values)
        spending.spend(tx, {subscription.id: len(chosen)}, spent_at)
        subscription.in_flight += len(chosen)
    return leases.hand_out(tx, subscription, chosen, request)


def rest(tx: Transaction, subscription: Subscription) -> None:
    """Work out when a subscription that has been given everything is next worth a look."""
    assert subscription.age_limit_ms is not None
    now, age_limit_ms = subscription.now, subscription.age_limit_ms
    [(*moments, oldest)] = _outlook.rows(
        tx,
        subscription=subscription.id,
        now=now,
        since=_window_start(subscription),
        oldest=now - age_limit_ms,
    )
    if oldest is not None and (subscription.blocked or subscription.distinct_stories):
        moments.append(oldest + age_limit_ms + 1)  # It expires, and frees its place and its story.
    subscription.sleep_until(*moments)


def _set_blocked(tx: Transaction, subscription: Subscription, blocked: bool) -> None:
    """While it has no allowance, hide the subscription in the topic index from all but urgent arrivals."""
    if blocked != subscription.blocked:
        subscription.blocked, urgent_score = blocked, subscription.urgent_score
        lowest = topics.ANY_SCORE if subscription.min_score is None else subscription.min_score
        if blocked:
            lowest = topics.NO_SCORE if urgent_score is None else max(lowest, urgent_score)
        _set_lowest_score.send(tx, subscription=subscription.id, lowest=lowest)


def _window_start(subscription: Subscription) -> int:
    return subscription.now - (subscription.window_ms or 0) + 1


@Query
def _standing() -> Statement:
    """How many ordinary and urgent items a subscription may be given, when it last was, and its `Survey`."""
    usage = allowance.Usage(param("now"), param("since"), param("holding"))
    last_spent_at = spending.last_spent_at(param("subscription"))
    its_list = tables.short_lists.c.subscription_id == tables.subscriptions.c.id
    return (
        select(allowance.ordinary(usage), allowance.urgent(usage), last_spent_at, *short_list.survey())
        .select_from(tables.subscriptions.outerjoin(tables.short_lists, its_list))
        .where(progress.BY_KEY)
    )


@Query
def _set_lowest_score() -> Statement:
    """Set the lowest score for which the topic index finds a subscription."""
    index = tables.subscription_topics
    return (
        index.update()
        .where(index.c.subscription_id == param("subscription"))
        .values(min_score=param("lowest", SCORE))
    )


@Query
def _record() -> Statement:
    """Record the deliveries of the listed items. A requeued one has its row already."""
    chosen = elements(param("items", Text))
    row = {
        "subscription_id": param("subscription"),
        "channel_id": param("channel"),
        "queued_at": param("now"),
    }
    return on_conflict(
        insert_from(tables.deliveries, chosen, item_id=whole(chosen.c.value), **row), version_id=null()
    )


@Query
def _outlook() -> Statement:
    """When each thing that can hold items back next lets up, and the time of the next item to expire."""
    since, item_time = param("since"), tables.pending.c.item_time
    oldest = select(func.min(item_time)).where(pending.MINE, item_time >= param("oldest")).scalar_subquery()
    # Any candidate that a reader with allowance has left behind is of a capped source.
    left_behind = exists().where(tables.candidates.c.subscription_id == param("subscription"))
    is_parked = exists().where(tables.parked_sources.c.subscription_id == param("subscription"))
    return select(
        pending.next_hold_ends(),
        short_list.next_embargo_end(),
        case((allowance.left_by_limit(since) <= 0, allowance.limit_grows_at(since))),
        case(
            (
                and_(tables.subscriptions.c.per_source > 0, or_(left_behind, is_parked)),
                sources.grows_at(since),
            )
        ),
        quiet.ends_at(param("now")),
        oldest,
    ).where(progress.BY_KEY)
