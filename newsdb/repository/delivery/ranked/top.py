"""Choosing straight from the top of the rankings, without a short list.

Under `pace` only what reaches the bar can go, and with no allowance only what is urgent. Usually a few dozen
entries of the rankings have such a score, and reading them all costs less than keeping a list. They are
counted first, and a subscriber that has too many uses its short list after all.
"""

import math
from collections import defaultdict
from operator import attrgetter
from typing import NamedTuple

from sqlalchemy import FromClause, and_, case, false, func, literal, null, select

from newsdb.repository.delivery.ranked import best, rankings, recording, weighing
from newsdb.repository.delivery.ranked.best import RANKED, Candidate
from newsdb.repository.delivery.ranked.choosing import Choice
from newsdb.repository.delivery.ranked.picks import Pick, are_lean
from newsdb.repository.delivery.shares import Serving
from newsdb.repository.policy import allowance, filters, order, priority, topics
from newsdb.repository.policy.topics import ANY_SCORE, NO_SCORE
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Statement, as_records
from newsdb.storage.sql import param, unindexed
from newsdb.storage.tables import items, ranked_items, subscription_topics, subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values.model import Score

#: The most entries that are read for a subscriber. Under weights a list costs more, so more are worth it.
MOST_ENTRIES, MOST_WEIGHED_ENTRIES = 128, 512

_THE_REST = best.edge(priority=-math.inf)
_best_first = attrgetter("is_urgent", "priority", "time", "tie_id")


class Request(NamedTuple):
    """Asks for a pick's urgent candidates, and for the others down to a priority."""

    pick: Pick
    lowest: Score
    #: Only the items after this key count.
    after_item: int = 0

    def as_row(self) -> tuple[int, int, float | None]:
        return self.pick.subscription.id, self.pick.period_bits, topics.with_margin(self.lowest)


def serve(tx: Transaction, serving: Serving, picks: list[Pick], changes: recording.Changes) -> list[Pick]:
    """Choose for those that can do without a list, and return the others.

    A pick that comes back without `needs_list` did not fit in the transaction's budget.
    """
    requests, rest = [], []
    for pick in picks:
        if pick.needs_list or (lowest := _lowest_wanted(pick)) is None:
            pick.needs_list = True
            rest.append(pick)
        else:
            requests.append(Request(pick, lowest, _last_ruled_out(pick, serving.now)))
    while requests:
        counts, again = _count_entries(tx, serving, requests), []
        lowest_read = {pick: lowest for pick, lowest, _ in requests}
        for pick, *_ in requests:
            pick.needs_list = pick not in counts
        costs = serving.afford({pick: serving.beyond_free(count) for pick, count in counts.items()})
        rest += [pick for pick, *_ in requests if pick not in costs]
        for pick, page in _read(tx, serving, [each for each in requests if each.pick in costs]).items():
            choice = pick.choose(page, serving.now)
            if pick.turn_to_spare_place(choice):
                choice = pick.choose(page, serving.now)
            if not choice.is_cut_short:
                serving.entries_left -= costs[pick]
                _record(pick, choice, serving.now, changes)
            elif pick.takes_spare_place:
                again.append(Request(pick, pick.subscription.bars.next_below(lowest_read[pick])))
            else:
                pick.needs_list = True
                rest.append(pick)
        requests = again
    return rest


def may_have_more(tx: Transaction, serving: Serving, picks: list[Pick]) -> list[Pick]:
    """Those that have a candidate which their `pace` permits, or too many entries to tell."""
    requests = [Request(pick, pick.subscription.bars.bar) for pick in picks]
    counts = _count_entries(tx, serving, requests)
    serving.entries_left -= sum(map(serving.beyond_free, counts.values()))
    pages = _read(tx, serving, [each for each in requests if each.pick in counts])
    return [
        pick
        for pick in picks
        if pick not in pages
        or any(
            pick.pace and pick.pace.permits(each.priority, each.since) and each.time <= serving.now
            for each in pages[pick]
        )
    ]


def _lowest_wanted(pick: Pick) -> Score | None:
    """How far down to read. None means that there is no telling."""
    if pick.takes_spare_place:
        return ANY_SCORE
    if pick.pace:
        return pick.pace.bars.bar
    # If urgent items fill the call's room, the weighing of other arrivals can wait.
    may_put_off = pick.subscription.urgent_score is not None and weighing.is_behind(pick)
    return NO_SCORE if pick.bounds.ordinary <= 0 or may_put_off else None


def _last_ruled_out(pick: Pick, now: int) -> int:
    """Until its timer runs out, nothing that a subscriber has looked at can go.

    Under `per_source` those items must be met again all the same, since they set the next timer.
    """
    subscription = pick.subscription
    return subscription.read_to_item if subscription.is_asleep(now) and not subscription.per_source else 0


def _count_entries(tx: Transaction, serving: Serving, requests: list[Request]) -> dict[Pick, int]:
    """How many entries each would read, for those that have few enough."""
    by_key, counts = {pick.subscription.id: pick for pick, *_ in requests}, {}
    asked = [each.as_row() for each in requests]
    for key, count in _counts.rows(tx, asked, now=serving.now, most=MOST_WEIGHED_ENTRIES + 1):
        if count <= (MOST_WEIGHED_ENTRIES if by_key[key].subscription.weighted else MOST_ENTRIES):
            counts[by_key[key]] = count
    return counts


def _read(tx: Transaction, serving: Serving, requests: list[Request]) -> dict[Pick, list[Candidate]]:
    """Each one's page of candidates, best first. An edge ends it, unless it goes down to the bottom."""
    found, pages = defaultdict[int, list[Candidate]](list), {}
    query = _candidates.lean_if(are_lean(each.pick for each in requests))
    rows = query.rows(tx, [(*each.as_row(), each.after_item) for each in requests], now=serving.now)
    for candidate in as_records(Candidate, set(rows)):  # An item on two of the topics comes twice.
        found[candidate.subscription].append(candidate)
    for pick, lowest, _ in requests:
        page = [each for each in found[pick.subscription.id] if each.is_urgent or each.priority >= lowest]
        page.sort(key=_best_first, reverse=True)
        pages[pick] = page if lowest == ANY_SCORE else [*page, _THE_REST]
    return pages


def _record(pick: Pick, choice: Choice, now: int, changes: recording.Changes) -> None:
    """The short list stays right as far as it goes, if the chosen items leave it."""
    subscription = pick.subscription
    recording.note(pick, choice.chosen, choice.has_more, now, changes)
    if pick.has_list:
        changes.unlisted += [(subscription.id, each.item) for each in choice.chosen]
    subscription.read_up_to(pick.standing.last_item)
    if subscription.must_gather or (pick.pace and not pick.has_list):
        subscription.give_up_list()  # Catching up would cost more and more, and save nothing.
    pick.has_read_top, pick.has_left_capped = True, bool(choice.kept and subscription.per_source)


_rule, _wanted, _entry, _now = subscriptions.c, subscription_topics.c, ranked_items.c, param("now")


def _entries(given: Given, followed: FromClause) -> FromClause:
    """The entries whose score is urgent, or could reach the `lowest` priority."""
    periods, period = rankings.periods(followed, given.period_bits, since=_now - _rule.age_limit_ms)
    in_period = _entry.ranking_id == _wanted.ranking_id, _entry.period == period
    return periods.join(ranked_items, and_(*in_period, _entry.score >= topics.score_to_go(given.lowest)))


@for_each(subscription=int, period_bits=int, lowest=float)
def _counts(given: Given) -> Statement:
    """Each one's key and its number of entries, up to `most`."""
    entries = select(_entry.item_id).select_from(_entries(given, subscription_topics))
    its_own = entries.where(_wanted.subscription_id == _rule.id).correlate(subscriptions, given.table)
    count = select(func.count()).select_from(its_own.limit(param("most")).subquery())
    return select(_rule.id, count.scalar_subquery()).select_from(given.rules)


@for_each(subscription=int, period_bits=int, lowest=float, after_item=int)
def _candidates(given: Given) -> Statement:
    """The `Candidate`s that are urgent or reach the `lowest` priority, embargoed ones too, in no order."""
    followed = given.rules.join(subscription_topics, _wanted.subscription_id == _rule.id)
    is_young = unindexed(_entry.tie_time) >= _now - _rule.age_limit_ms
    is_new = unindexed(_entry.item_id) > given.after_item
    is_urgent = allowance.is_urgent(items.c.score)
    may_fall_short = and_(_rule.weighted, given.lowest.is_not(None), ~is_urgent)
    reaches = case((may_fall_short, priority.of_item() >= given.lowest), else_=True)
    passes = filters.if_any(filters.passes_all(filters.present(), from_index=True))
    facts = best.facts(
        place=literal(0),
        origin=literal(RANKED),
        priority=priority.of_item(),
        is_beyond_list=false(),
        is_repeat=false(),
        attempts=null(),
    )
    return (
        select(*facts)
        .select_from(_entries(given, followed).join(items, items.c.id == _entry.item_id))
        .where(is_new, is_young, order.unseen(_entry.item_id, _rule.id), reaches, passes)
    )
