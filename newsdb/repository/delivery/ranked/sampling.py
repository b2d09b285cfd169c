"""Giving each paced subscriber's turn its `Pace`, from bars that are worked out now and then.

The bars come from a sample of the history: the 2,000 best-scoring items of each period of each of the
subscriber's rankings, which is all of them unless the stream is dense. A sample of under 32 items is taken at
every turn. A larger one is taken again once a sixteenth as many items have arrived, which spreads its cost
thin.
"""

import json
from collections import defaultdict

from sqlalchemy import Integer, case, func, literal, or_, select, union_all

from newsdb.repository.delivery.holds import PassedOver
from newsdb.repository.delivery.progress import Subscription
from newsdb.repository.delivery.ranked import rankings
from newsdb.repository.delivery.ranked.filling import REACH_MS
from newsdb.repository.delivery.ranked.turns import Turn, period_bits
from newsdb.repository.delivery.shares import Serving, Share
from newsdb.repository.policy import filters, order, pacing, priority, topics
from newsdb.repository.policy.pacing import Bars, Pace, Past
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Statement
from newsdb.storage.sql import among, param, unindexed
from newsdb.storage.tables import items, ranked_items, subscription_topics, subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values.checks import to_json

_MOST_IN_PERIOD = 2000
_ARRIVALS_IN_SAMPLE = 16
_SMALL_SAMPLE = 2 * _ARRIVALS_IN_SAMPLE
_FIRST_BATCH = 8


def is_paced(subscription: Subscription, serving: Serving) -> bool:
    """A call that does not wait, from a reader that has not asked for a whole window, is a digest."""
    asked_at = subscription.asked_at
    return serving.request.waits or (
        asked_at is not None and serving.now - asked_at < (subscription.window_ms or 0)
    )


def _limit(subscription: Subscription) -> tuple[int, int]:
    assert subscription.rate is not None
    assert subscription.window_ms is not None
    return subscription.rate, subscription.window_ms


def _turn_ms(subscription: Subscription) -> int:
    return pacing.turn_ms(*_limit(subscription))


def note_asking(share: Share, serving: Serving) -> None:
    """Record once a turn that a paced subscriber's reader has asked, and set a timer to do so again.

    By that timer, a call for everyone counts as its asking too. A digest that such a call has only begun to
    hand out stays a digest.
    """
    subscription = share.subscription
    goes_on = share.has_more and serving.request.is_for_all and not is_paced(subscription, serving)
    if not (goes_on or share.is_unfinished):
        if subscription.asked_at is None or serving.now >= subscription.asked_at + _turn_ms(subscription):
            subscription.note_asking(serving.now)
            _note_what_pace_held(share)
        elif (subscription.age_limit_ms or 0) < 2 * _turn_ms(subscription) and share.paced_to_item:
            _note_what_pace_held(share)  # Once a turn would miss the whole life of some items.
        share.look_again_at((subscription.asked_at or serving.now) + _turn_ms(subscription))


def _note_what_pace_held(share: Share) -> None:
    share.subscription.note_standing(
        PassedOver(paced_to_item=share.paced_to_item) if share.paced_to_item else None
    )


def set_pace(tx: Transaction, serving: Serving, turns: list[Turn]) -> list[Turn]:
    """Set the pace of those that could take an ordinary item. Returns any whose first sample had to wait."""
    by_key = {turn.subscription.id: turn for turn in turns if turn.ordinary > 0}
    sizes = {key: turn.subscription.sample_size or 0 for key, turn in by_key.items()}
    most = max(sizes.values(), default=0) // _ARRIVALS_IN_SAMPLE
    usage = _usage.rows(tx, [(key,) for key in by_key], now=serving.now, most=most)
    stale = [
        by_key[key]
        for key, _, _, arrivals in usage
        if sizes[key] < _SMALL_SAMPLE or arrivals >= sizes[key] // _ARRIVALS_IN_SAMPLE
    ]
    batch = _FIRST_BATCH
    while stale and serving.entries_left > 0:
        _sample(tx, serving, stale[:batch])
        stale, batch = stale[batch:], 4 * batch
    for key, free, overdue_at, _ in usage:
        subscription = by_key[key].subscription
        if subscription.old_bars not in (None, "[]") and is_paced(subscription, serving):
            bars = Bars(json.loads(subscription.fresh_bars or ""), json.loads(subscription.old_bars or ""))
            is_overdue = overdue_at is None or overdue_at <= serving.now
            by_key[key].pace = Pace(bars, free, serving.now - _turn_ms(subscription), is_overdue)
    return [turn for turn in stale if not turn.subscription.sample_size and turn.share.leave_unfinished()]


def _sample(tx: Transaction, serving: Serving, turns: list[Turn]) -> None:
    asked = [(turn.subscription.id, period_bits(turn.subscription)) for turn in turns]
    rows, samples = _history.rows(tx, asked, now=serving.now), defaultdict[int, dict[int, Past | None]](dict)
    for key, item, its_priority, time, story in rows:
        samples[key][item] = None if its_priority is None else Past(its_priority, time, story)
    for turn in turns:
        subscription, sample = turn.subscription, samples[turn.subscription.id]
        fresh, old = pacing.bars_of(list(filter(None, sample.values())), *_limit(subscription))
        if len(sample) < _SMALL_SAMPLE:
            newest = max(sample, default=0)
        else:
            newest = turn.standing.last_item
            serving.entries_left -= len(sample) // 2
        subscription.set_bars(to_json(fresh), to_json(old), len(sample), newest)


_rule, _wanted, _entry, _now = subscriptions.c, subscription_topics.c, ranked_items.c, param("now")


@for_each(subscription=int)
def _usage(given: Given) -> Statement:
    """Each one's key, free places, when it is overdue, and arrivals since its sample, up to `most`."""
    since_sample = _entry.item_id > _rule.sampled_to_item, unindexed(_entry.score) >= topics.LOWEST_SCORE
    arrivals = rankings.entries(_rule.id, *since_sample).limit(param("most")).subquery()
    return select(
        _rule.id,
        _rule.rate - pacing.used(_now),
        pacing.overdue_at(_now),
        select(func.count()).select_from(arrivals).scalar_subquery(),
    ).select_from(given.rules)


@for_each(subscription=int, period_bits=int)
def _history(given: Given) -> Statement:
    """The keys of subscription and item, and the fields of a `Past`. A filtered item has no priority."""
    # The reach is three windows and a `max_age`, and a period is longer than either.
    periods = union_all(
        *(select(literal(back).label("back")) for back in range(pacing.WINDOWS_OF_HISTORY + 2))
    ).subquery()
    bits, oldest = given.period_bits.cast(Integer), _now - REACH_MS
    period = _now.op(">>")(bits) - periods.c.back
    followed = given.rules.join(subscription_topics, _wanted.subscription_id == _rule.id)
    read = followed.join(periods, period >= oldest.op(">>")(bits))
    best = (
        select(_entry.item_id.label("id"))
        .where(_entry.ranking_id == _wanted.ranking_id, _entry.period == period)
        .where(_entry.score >= topics.LOWEST_SCORE, unindexed(_entry.tie_time).between(oldest, _now))
        .order_by(*order.best_first(ranked_items))
        .limit(_MOST_IN_PERIOD)
        .correlate_except(ranked_items)
    )
    passes = or_(
        ~_wanted.has_filters,
        filters.passes_all(filters.PRESENT, from_index=True, but=("distinct", "backfill")),
    )
    story = case((_rule.distinct_stories, items.c.story))
    sampled = read.join(items, among(items.c.id, best))
    return select(
        _rule.id, items.c.id, case((passes, priority.of_item())), items.c.timestamp, story
    ).select_from(sampled)
