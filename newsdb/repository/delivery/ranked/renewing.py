"""Renewing the bars of paced subscribers, at the end of a choice.

Only the best items of a history decide its bars. So each ranking is read from the top, a little past the old
bar, and further only if that leaves a doubt.
"""

import math
from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import FromClause, case, func, null, select, union_all

from newsdb.repository.delivery import progress
from newsdb.repository.delivery.ranked import rankings, top
from newsdb.repository.delivery.ranked.picks import Pick, are_lean
from newsdb.repository.delivery.shares import Serving
from newsdb.repository.policy import episodes, filters, order, pacing, priority, topics
from newsdb.repository.policy.pacing import FIRST_BARS, NO_BARS, Bars, History, Pace
from newsdb.repository.policy.topics import ANY_SCORE
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, among, param, unindexed, unless_lean
from newsdb.storage.tables import items, ranked_items, subscription_topics, subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values.model import Score

#: How many of the best-scoring entries of a ranking's period are read at first.
FIRST_DEPTH = 32
#: The depth at which what has been read stands for the whole history, unless the limit needs more.
LAST_DEPTH = 2048
_GROWTH = 4
# A history this many times shorter than a period is found by arrival, since few of the period's best are in
# it.
_SHORT_HISTORY = 16


class _Past(NamedTuple):
    """An item of a history."""

    priority: Score
    item: int


@dataclass(slots=True, eq=False)
class _Renewal:
    pick: Pick
    history: History
    #: How far down it reads next: to a priority, and for at most so many entries.
    lowest: Score
    depth: int

    @classmethod
    def of(cls, pick: Pick, channel_age_ms: int) -> "_Renewal":
        subscription = pick.subscription
        history = History.of(subscription.rate or 0, subscription.window_ms or 0, channel_age_ms)
        bars = subscription.bars
        lowest = ANY_SCORE if bars == FIRST_BARS else bars.next_below(bars.bar)
        depth = FIRST_DEPTH * _GROWTH if subscription.weighted else FIRST_DEPTH
        while depth <= min(history.places(), 2**30):
            depth *= _GROWTH
        return cls(pick, history, lowest, depth)

    @property
    def is_short(self) -> bool:
        return (
            _SHORT_HISTORY * pacing.WINDOWS_OF_HISTORY * self.history.window_ms < 1 << self.pick.period_bits
        )

    def read_further(self, priorities: list[Score], best_unread: Score | None) -> bool:
        """Go deeper if entries that the depth cut off, or that are under `lowest`, could change the bars."""
        is_enough = len(priorities) > self.history.places()
        if best_unread is not None:
            deciding = priorities[self.history.places(fifths=4) - 1] if is_enough else -math.inf
            is_sure = deciding > best_unread or (is_enough and deciding == best_unread == priorities[0])
            if not is_sure and self.depth < max(LAST_DEPTH, _GROWTH * self.history.places()):
                self.depth *= _GROWTH
                return True
        if not is_enough and self.lowest != ANY_SCORE:
            self.lowest = self.pick.subscription.bars.next_below(self.lowest)
            return True
        return False


def renew(tx: Transaction, serving: Serving, paced: list[Pick]) -> None:
    """Renew the bars that are due, and wake those whose new bars let a waiting candidate go."""
    now, due = serving.now, []
    for pick in paced:
        if not pick.share.is_unfinished:
            pick.owed_renewal = pick.subscription.owes_renewal
            if pick.owed_renewal or (pick.has_chosen and pick.renews_if_it_sends()):
                if pick.share.has_more:  # A small `n` splits one choice among several calls.
                    pick.subscription.owe_renewal()
                else:
                    due.append(pick)
    if not due:
        return
    earlier = {pick: pick.subscription.bars for pick in due}
    _work_out_bars(tx, serving, due)
    lowered = []
    for pick, before in earlier.items():
        bars = pick.subscription.bars
        pick.has_new_bars = bars != before
        if not pick.subscription.held_by and (bars.bar < before.bar or bars.high_bar < before.high_bar):
            pick.pace = Pace(bars, pick.standing.waited_until or 0)
            lowered.append(pick)
    with_requeued = [pick for pick in lowered if pick.queue and pick.queue.has_requeued]
    for pick in with_requeued + top.may_have_more(tx, serving, lowered):
        pick.share.await_next_call(now)


def _work_out_bars(tx: Transaction, serving: Serving, due: list[Pick]) -> None:
    now, changed = serving.now, []
    oldest_time = _oldest_time.value(tx, channel=serving.channel)
    waiting = [_Renewal.of(pick, 0 if oldest_time is None else now - oldest_time) for pick in due]
    while waiting:
        alike = defaultdict[tuple[int, bool], list[_Renewal]](list)
        for renewal in waiting:
            alike[renewal.depth, renewal.is_short].append(renewal)
        waiting = []
        for renewals in alike.values():
            for renewal, past, best_unread in _read(tx, serving, renewals):
                priorities = [each.priority for each in past]
                if renewal.read_further(priorities, best_unread):
                    waiting.append(renewal)
                    continue
                subscription, bars = renewal.pick.subscription, renewal.history.bars(priorities)
                if bars != subscription.bars:
                    changed.append((subscription.id, *_items_at(bars, past)))
                subscription.renew_bars(bars, now + renewal.history.bars_last_ms(bars))
    progress.store_bars.send(tx, changed, lowest=ANY_SCORE)


def _items_at(bars: Bars, past: list[_Past]) -> list[int | None]:
    by_priority = {} if bars == NO_BARS else dict(past)
    return [by_priority.get(bar) for bar in bars]


def _read(
    tx: Transaction, serving: Serving, renewals: list[_Renewal]
) -> list[tuple[_Renewal, list[_Past], Score | None]]:
    """Each one's history down to its `lowest`, best first, and the best priority that may lie deeper."""
    now, first = serving.now, renewals[0]
    since = [now - each.history.span_ms for each in renewals]
    asked = [
        (each.pick.subscription.id, each.pick.period_bits, oldest, topics.with_margin(each.lowest))
        for each, oldest in zip(renewals, since, strict=True)
    ]
    is_lean = are_lean(each.pick for each in renewals)
    if first.is_short:
        first_item = _first_item.value(tx, channel=serving.channel, oldest=min(since))
        rows = _by_arrival.lean_if(is_lean).rows(tx, asked, now=now, depth=first.depth, first_item=first_item)
    else:
        rows = _by_rank.lean_if(is_lean).rows(tx, asked, now=now, depth=first.depth)
    found, unread = defaultdict[int, dict[object, _Past]](dict), dict[int, Score]()
    for key, item, its_priority, story in rows:
        if item is None:
            unread[key] = max(its_priority, unread.get(key, ANY_SCORE))
        elif its_priority is not None:  # Under `distinct` a story counts once, by its best item.
            its_own, name = found[key], item if story is None else story
            if name not in its_own or its_own[name].priority < its_priority:
                its_own[name] = _Past(its_priority, item)
    serving.entries_left -= len(rows)
    results = []
    for each in renewals:
        key = each.pick.subscription.id
        past = sorted([past for past in found[key].values() if past.priority >= each.lowest], reverse=True)
        results.append((each, past, unread.get(key)))
    return results


_rule, _wanted, _entry, _now = subscriptions.c, subscription_topics.c, ranked_items.c, param("now")
_for_each_renewal = for_each(subscription=int, period_bits=int, oldest=int, lowest=float)


def _history(given: Given, source: FromClause, which: Expression) -> Statement:
    """The first `depth` of some entries of each ranking, and a row with no item for the next.

    The columns are the keys of subscription and item, the priority, and the story. An item that fails the
    rule's filters has no priority.
    """
    could_reach = _entry.score >= topics.score_to_reach(given.lowest)
    in_history = unindexed(_entry.tie_time).between(given.oldest, _now)
    entries = (
        select(_entry.item_id.label("id"))
        .where(_entry.ranking_id == _wanted.ranking_id, which, could_reach, in_history)
        .order_by(*order.best_first(ranked_items))
        .correlate_except(ranked_items)
    )
    tests = filters.passes_by_content(filters.present())
    its_priority = case((filters.if_any(tests), priority.of_item()))
    first = source.join(items, among(items.c.id, entries.limit(param("depth"))))
    after = source.join(items, items.c.id == entries.limit(1).offset(param("depth")).scalar_subquery())
    return union_all(
        select(_rule.id, items.c.id, its_priority, unless_lean(episodes.of_item(), null())).select_from(
            first
        ),
        select(_rule.id, null(), topics.best_priority(items.c.score), null()).select_from(after),
    )


def _followed(given: Given) -> FromClause:
    return given.rules.join(subscription_topics, _wanted.subscription_id == _rule.id)


@_for_each_renewal
def _by_rank(given: Given) -> Statement:
    """The best of each history, from each period of its rankings."""
    most = pacing.WINDOWS_OF_HISTORY + 1  # A period is longer than a window.
    periods, period = rankings.periods(_followed(given), given.period_bits, since=given.oldest, most=most)
    return _history(given, periods, _entry.period == period)


@_for_each_renewal
def _by_arrival(given: Given) -> Statement:
    """The best of each history, from the entries of its rankings that arrived since `first_item`."""
    return _history(given, _followed(given), _entry.item_id >= param("first_item"))


@Query
def _oldest_time() -> Statement:
    """The time of the channel's oldest item."""
    return select(func.min(items.c.timestamp)).where(items.c.channel_id == param("channel"))


@Query
def _first_item() -> Statement:
    """The first to arrive of the channel's items that are dated from a time on."""
    dated = items.c.channel_id == param("channel"), items.c.timestamp >= param("oldest")
    return select(func.min(unindexed(items.c.id))).where(*dated)
