"""When a ranked subscriber that has been served is next worth a visit: at what time, and for which arrivals.

The aim is to visit it only when it can probably be sent something. Arrivals that it could not be sent are
kept from it by raising its lowest score in the topic index.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from sqlalchemy import and_, case, exists, func, or_, select

from newsdb.repository.delivery import digesting, pending, progress
from newsdb.repository.delivery.progress import WakesFor
from newsdb.repository.delivery.ranked import short_list
from newsdb.repository.delivery.ranked.picks import Pick
from newsdb.repository.delivery.shares import Serving, Share
from newsdb.repository.policy import allowance, others, pacing, quiet, sources, topics
from newsdb.repository.policy.topics import ANY_SCORE, NO_SCORE
from newsdb.storage import tables
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Statement, as_records
from newsdb.storage.sql import Expression, let, param, unindexed
from newsdb.storage.tables import (
    candidates,
    items,
    parked_sources,
    ranked_items,
    subscription_topics,
    subscriptions,
)
from newsdb.storage.transaction import Transaction

#: So many of the channel's embargoed items are looked through for a subscriber's next.
EMBARGOES_LOOKED_AT = 32


class _Moments(NamedTuple):
    """When each thing that can hold a subscriber's items back next lets up. None means that it holds none."""

    subscription: int
    #: When it may have ordinary items again. Under `pace`, if it may now, when it next has a spare place.
    allowance_at: int | None
    has_spare_place: bool | None
    limit_full_until: int | None
    listed_embargo_ends_at: int | None
    source_opens_at: int | None
    delivery_expires_at: int | None


def put_to_sleep(tx: Transaction, serving: Serving, picks: list[Pick]) -> None:
    """Set the timers and the topic index of those whose pick is finished."""
    now, asked, by_key, with_spare_place = serving.now, [], {}, set()
    for pick in picks:
        subscription, queue = pick.subscription, pick.queue
        is_held = subscription.held_by is not None
        # Without backfill, the `distinct` of a past rule may still be making repeats.
        has_repeats = subscription.distinct_stories or subscription.skips_earlier
        minds_expiry = bool(queue and queue.oldest_time is not None and (is_held or has_repeats))
        if subscription.regather_at is not None and (not is_held or subscription.urgent_score is not None):
            pick.share.look_again_at(subscription.regather_at)
        may_open = is_held or minds_expiry or subscription.per_source or pick.has_list
        if subscription.held_by == "digest" and subscription.urgent_score is None and not queue:
            continue  # Nothing can go before the next digest.
        if subscription.pace or (may_open and not pick.share.has_more):
            by_key[subscription.id] = pick
            # A retry or notice goes when quiet hours end, whatever the limit. A digest goes by its schedule.
            has_to_resend = queue and queue.has_returned_or_unread and pick.standing.left_by_quiet is not None
            minds_limit = not (has_to_resend or pick.digest)
            asked.append(
                (subscription.id, minds_limit, minds_expiry, pick.has_left_capped, not pick.has_read_top)
            )
        if pick.last_item < pick.standing.last_item and not (is_held or pick.has_read_top):
            pick.share.await_next_call(now)  # The arrivals beyond this call's horizon are still to be seen.
    for moments in as_records(_Moments, _moments.rows(tx, asked, now=now)):
        pick = by_key[moments.subscription]
        is_free_of_bars = pick.subscription.bars == pacing.NO_BARS and not pick.subscription.held_by
        pick.share.look_again_at(None if is_free_of_bars else moments.allowance_at)
        pick.share.look_again_at(moments.listed_embargo_ends_at)
        pick.share.look_again_at(moments.source_opens_at)
        pick.share.look_again_at(moments.delivery_expires_at)
        if pick.subscription.pace:
            _note_pacing(pick, serving, moments)
        if moments.has_spare_place:
            with_spare_place.add(pick)
    may_be_hidden = [
        pick for pick in picks if (its := pick.subscription).pace or its.held_by or its.wakes_for
    ]
    _index.send(
        tx, [row for pick in may_be_hidden if (row := _entry_in_index(pick, pick in with_spare_place))]
    )
    if by_key := {
        pick.subscription.id: pick for pick in picks if pick.has_read_top and pick.standing.has_embargoes
    }:
        looked_at = {"channel": serving.channel, "most": EMBARGOES_LOOKED_AT}
        for key, moment in _next_embargoes.rows(tx, list(zip(by_key)), now=now, **looked_at):
            by_key[key].share.look_again_at(moment)


def await_next_digests(tx: Transaction, picks: Collection[Pick], now: int) -> None:
    """Close the digests that have been handed out whole, and store them all, before `put_to_sleep`."""
    digests = {pick: pick.digest for pick in picks if pick.digest}
    for pick, digest in digests.items():
        if not (digest.is_due(now) or pick.share.is_unfinished):
            if not pick.share.has_more and pick.standing.left_by_quiet is None:
                digest.close()
            if not digest.left:
                pick.subscription.hold("digest")
            pick.share.look_again_at(digest.due_at)
        if digest.has_changed:
            pick.subscription.log_hold()
    digesting.save(tx, digests.values())


def await_first_digests(tx: Transaction, due_at: Mapping[int, int | None], now: int) -> None:
    """Put new subscriptions to sleep without a first visit, unless that could find an urgent item."""
    locked, hidden = progress.lock(tx, list(due_at)), []
    for subscription in locked:
        subscription.log_hold()
        if subscription.urgent_score is None:
            subscription.hold("digest")
            subscription.sleep_until(due_at[subscription.id])
            subscription.wake_for("urgent")
            hidden.append((subscription.id, topics.with_margin(NO_SCORE)))
    _index.send(tx, hidden)
    progress.save(tx, locked, now)


def foresee_lapses(tx: Transaction, serving: Serving, shares: dict[int, Share]) -> None:
    """Under `unless_sent_to`, note when what has been passed over may be a candidate again."""
    for key, moment in others.first_lapse_at.rows(tx, list(zip(shares)), now=serving.now):
        if moment is not None:
            shares[key].subscription.regather_by(moment)


def _note_pacing(pick: Pick, serving: Serving, moments: _Moments) -> None:
    """Record that the reader has asked, and what `why` will need to know of this visit.

    Asking is recorded only with a delivery, or after half a window, for which a timer is set. That makes a
    call for everyone count as the reader's asking, and does not depend on which other visits there are.
    """
    subscription, now = pick.subscription, serving.now
    if moments.limit_full_until is not None and (pick.has_chosen or pick.owed_renewal):
        subscription.note_limit_is_full(moments.limit_full_until)
    half_window_ms = ((subscription.window_ms or 0) + 1) // 2
    is_due = subscription.asked_at is None or now >= subscription.asked_at + half_window_ms
    # A reader that has not asked lately gets its best without pacing. If a call for everyone had room for
    # only some of those, the asking is not recorded yet, or the bars would hold back the rest.
    is_catching_up = pick.share.has_more and serving.request.is_for_all and not pick.is_paced
    if (pick.has_chosen or is_due) and not is_catching_up:
        subscription.note_asking(now)
    if pick.has_new_bars or (pick.has_chosen and subscription.bars != pacing.NO_BARS):
        subscription.log_hold()
    pick.share.look_again_at((subscription.asked_at or now) + half_window_ms)


def _entry_in_index(pick: Pick, has_spare_place: bool) -> tuple[int, float | None] | None:
    """The subscriber's key and the lowest priority that is now worth a visit, if that has changed.

    A paced subscriber stays at its bar while it is held. Few items reach that, and it saves two writes.
    """
    subscription = pick.subscription
    wakes_for: WakesFor = None
    if (
        subscription.pace
        and subscription.bars != pacing.NO_BARS
        and (subscription.held_by or not has_spare_place)
    ):
        wakes_for = "bar"
    elif subscription.held_by:
        wakes_for = "urgent"
    if wakes_for == subscription.wakes_for and not (wakes_for == "bar" and pick.has_new_bars):
        return None
    subscription.wake_for(wakes_for)
    lowest = {None: ANY_SCORE, "bar": subscription.bars.bar, "urgent": NO_SCORE}[wakes_for]
    return subscription.id, topics.with_margin(lowest)


_rule, _wanted, _now = subscriptions.c, subscription_topics.c, param("now")


@for_each(subscription=int, minds_limit=bool, minds_expiry=bool, has_left_capped=bool, has_used_list=bool)
def _moments(given: Given) -> Statement:
    """The `_Moments` of each."""
    since = allowance.window_start(_now)

    def allowance_at(limit_opens_at: Expression, spare_at: Expression) -> Expression:
        if_quiet = case((quiet.ends_at(_now).is_not(None), _now))
        opens_at = func.coalesce(limit_opens_at, if_quiet, case((spare_at > _now, spare_at)))
        return let(lambda time: case((time.is_not(None), quiet.first_open(time))), time=opens_at)

    spare_at = case((_rule.pace, pacing.spare_at(_now)))
    limit_opens_at = case((given.minds_limit, allowance.limit_opens_at(since)))
    has_no_source_timer = or_(_rule.per_source.is_(None), _rule.digest.is_not(None))
    item_time = tables.pending.c.item_time
    young = pending.of(_rule.id), item_time >= _now - _rule.age_limit_ms
    oldest = select(func.min(item_time)).where(*young).correlate(subscriptions).scalar_subquery()
    # Any candidate that a reader with allowance has left in its list may be of a capped source.
    is_left = (exists().where(table.c.subscription_id == _rule.id) for table in (candidates, parked_sources))
    has_left_capped = or_(given.has_left_capped, and_(given.has_used_list, or_(*is_left)))
    return select(
        _rule.id,
        let(allowance_at, limit_opens_at=limit_opens_at, spare_at=spare_at),
        spare_at <= _now,
        case((_rule.pace, pacing.limit_full_until(_now))),
        case((given.has_used_list, short_list.earliest(candidates.c.due_at, candidates.c.due_at > _now))),
        case((has_no_source_timer, None), (has_left_capped, sources.grows_at(since))),
        case((given.minds_expiry, oldest + _rule.age_limit_ms + 1)),  # It frees its place and its story.
    ).select_from(given.rules)


@for_each(subscription=int, lowest=float)
def _index(given: Given) -> Statement:
    """Hide each in the topic index from the arrivals that are not urgent, and cannot reach a priority."""
    its_rule = select(topics.score_to_go(given.lowest)).where(_rule.id == _wanted.subscription_id)
    score = its_rule.correlate_except(subscriptions).scalar_subquery()
    return (
        subscription_topics.update()
        .where(_wanted.subscription_id == given.subscription)
        .values(min_score=score)
    )


@for_each(subscription=int)
def _next_embargoes(given: Given) -> Statement:
    """Each one's key, and when the next embargoed item that is worth a visit comes out, or might."""
    future = select(items.c.id, items.c.timestamp).where(
        items.c.channel_id == param("channel"), items.c.timestamp > _now
    )
    in_order = future.order_by(items.c.timestamp, items.c.id)
    first, entry = in_order.limit(param("most")).subquery(), ranked_items.c
    its_entry = and_(entry.ranking_id == _wanted.ranking_id, entry.item_id == first.c.id)
    entries = exists().select_from(subscription_topics.join(ranked_items, its_entry))
    is_worth_it = entries.where(
        _wanted.subscription_id == _rule.id, unindexed(entry.score) >= _wanted.min_score
    )
    among_first = select(func.min(first.c.timestamp)).where(is_worth_it.correlate(subscriptions, first))
    after_them = in_order.with_only_columns(items.c.timestamp).limit(1).offset(param("most"))
    moment = func.coalesce(
        among_first.correlate(subscriptions).scalar_subquery(), after_them.scalar_subquery()
    )
    return select(_rule.id, moment).select_from(given.rules)
