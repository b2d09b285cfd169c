"""Serving ranked subscriptions: the best of each one's candidates, up to its allowance.

One pass reads where they all stand, runs the ranking query for them all, chooses, and records the result.
That nearly always settles it. A subscriber whose page was cut short, as when its filters pass little, has its
place in the walk stored and goes into another pass, with a longer page and a longer walk.
"""

from operator import attrgetter

from sqlalchemy import Boolean, case, func, literal, select

from newsdb.errors import NewsDBError
from newsdb.repository.delivery import progress
from newsdb.repository.delivery.pending import Outlook
from newsdb.repository.delivery.ranked import (
    best,
    choosing,
    filling,
    rankings,
    recording,
    refreshing,
    sampling,
    short_list,
    standing,
    weighing,
)
from newsdb.repository.delivery.ranked.best import Candidate
from newsdb.repository.delivery.ranked.turns import Turn, begin, period_bits
from newsdb.repository.delivery.shares import ENTRIES_PER_TRANSACTION, Serving, Share
from newsdb.repository.policy import topics
from newsdb.storage.columns import SCORE
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Statement, as_records
from newsdb.storage.sql import greatest, param
from newsdb.storage.tables import subscription_topics, subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values.checks import to_json

_LONGEST_FIRST_PAGE = 10_000
_SPARE_FOR_SOURCES = choosing.MOST_PASSED_OVER + 1
#: Each pass's pages and walks are this many times as long as those of the one before.
_GROWTH = 4


class UnfilledError(NewsDBError):
    """The rankings of the subscriptions with these keys must be filled before they can be served."""


def offer_best(tx: Transaction, serving: Serving, shares: list[Share], queues: dict[int, Outlook]) -> None:
    """Offer each share its best candidates, and spend the allowance."""
    gathering = [share.subscription.id for share in shares if share.subscription.must_gather]
    if gathering and filling.gaps(tx, gathering, serving.now):  # The clock has stepped back.
        raise UnfilledError(gathering)
    were_held = _those_held(shares)
    waiting, scale, listing = shares, 1, set[int]()
    while waiting:
        turns, behind = _prepare(tx, serving, waiting)
        cut_short = _choose(tx, serving, turns, scale, listing) if turns else []
        if not (waiting := [turn.share for turn in behind + cut_short]):
            break
        progress.save(tx, [share.subscription for share in waiting], serving.now)
        if serving.entries_left <= 0:
            waiting = [share for share in waiting if not share.leave_unfinished()]
        if cut_short:
            scale = min(scale * _GROWTH, 2**20)
    _schedule(tx, serving, shares, queues, listing)
    _hide_those_held(tx, shares, were_held)


def _prepare(tx: Transaction, serving: Serving, shares: list[Share]) -> tuple[list[Turn], list[Turn]]:
    """The turns that are ready for the ranking query, and those that need another pass first."""
    turns, behind = begin(tx, serving, shares), []
    # This comes first, because a list that has been emptied must be gathered again in the same pass.
    if paced := [turn for turn in turns if turn.subscription.pace]:
        behind += sampling.set_pace(tx, serving, paced)
        turns = [turn for turn in turns if turn not in behind]
    refreshing.refresh(tx, turns, serving.now)
    if weighted := [turn for turn in turns if turn.subscription.weighted]:
        behind += weighing.weigh(tx, serving, weighted)
    return [turn for turn in turns if turn not in behind] if behind else turns, behind


def _choose(
    tx: Transaction, serving: Serving, turns: list[Turn], scale: int, listing: set[int]
) -> list[Turn]:
    """Rank, choose and record. Returns the turns that were cut short. Those with lists join `listing`."""
    steps, entries = _read_pages(tx, serving, turns, scale)
    changes, cut_short, outgrown, pages_too_short = recording.Changes(), [], [], 0
    if weighted := [turn for turn in turns if turn.subscription.weighted]:
        weighing.mark_the_floors(tx, weighted)
    for turn in turns:
        choice = choosing.choose(turn.page, turn.size, turn.ordinary, turn.room, serving.now, turn.pace)
        recording.note(turn, choice, steps, serving.now, changes)
        if choice.is_cut_short:
            cut_short.append(turn)
            if turn.pace and choice.is_past_the_old_bar:
                turn.share.fresh_from = turn.pace.fresh_from
            if choice.needs_a_longer_page():
                pages_too_short += 1
            elif turn.subscription.weighted:
                outgrown.append(turn.subscription)
    if pages_too_short < len(turns):  # Otherwise the next transaction would have to do this pass again.
        serving.entries_left -= entries
    recording.write(tx, serving, changes, turns[0].standing.last_item)
    if outgrown:
        weighing.start_again(tx, outgrown)
    listing.update([turn.subscription.id for turn in turns if turn.has_list])
    listing.update([row[0] for row in changes.listed + changes.collecting])
    return cut_short


def _read_pages(tx: Transaction, serving: Serving, turns: list[Turn], scale: int) -> tuple[int, int]:
    """Run the ranking query, and give each turn its page.

    Returns the length of the walks, and how many entries they may have passed over. A first pass is a part of
    any delivery's work, so its entries are not counted.
    """
    asked, by_key, last_item = [], {}, turns[0].standing.last_item
    for turn in turns:
        subscription, start = turn.subscription, None
        # One more than is wanted shows whether there is more. Past its allowance, one urgent item is
        # expected.
        size = min(max(turn.ordinary, 1), turn.room, _LONGEST_FIRST_PAGE) + 1
        turn.size = size = size * scale + _SPARE_FOR_SOURCES * bool(subscription.per_source)
        if turn.reopened and (above := [each for each in turn.reopened if each.is_above_floor]):
            start = max(above, key=attrgetter("rank")).source
        is_walker = not subscription.weighted
        turn.walks = is_walker and (turn.afresh or start is not None or turn.may_choose_below_floor())
        has_arrivals = is_walker and turn.standing.unread > 0 and not turn.afresh
        if turn.has_list or has_arrivals or turn.walks:
            by_key[subscription.id] = turn
            places = turn.has_list, has_arrivals, turn.walks
            bits, listed_from = period_bits(subscription), turn.share.fresh_from
            asked.append((subscription.id, size, *places, turn.afresh, start, bits, listed_from))
    if not asked:
        return 0, 0
    most = max([turn.size for turn in by_key.values()])
    steps, walks = most + short_list.SPARE * scale, 0
    if scale > 1:  # Each step is taken in each ranking.
        walks = rankings.count_read.value(tx, subscriptions=to_json(list(by_key)))
        steps = min(steps, max(short_list.SPARE, ENTRIES_PER_TRANSACTION // 2 // max(walks, 1)))
    rows = best.query.rows(tx, asked, most=most, steps=steps, now=serving.now, last=last_item)
    for candidate in as_records(Candidate, sorted(rows)):
        by_key[candidate.subscription].page.append(candidate)
    return steps, steps * walks


def _schedule(
    tx: Transaction, serving: Serving, shares: list[Share], queues: dict[int, Outlook], listing: set[int]
) -> None:
    """Find when those that have been given everything may next have more."""
    by_key, asked = {}, []
    for share in shares:
        subscription = share.subscription
        key, is_held = subscription.id, subscription.held_by is not None
        if subscription.pace:
            sampling.note_asking(share, serving)
        queue = queues.get(key)
        minds_expiry = bool(
            queue and queue.oldest_time is not None and (is_held or subscription.distinct_stories)
        )
        if not share.has_more and (
            is_held or minds_expiry or subscription.per_source or subscription.pace or key in listing
        ):
            by_key[key] = share
            asked.append((key, minds_expiry))
    for key, *moments in standing.next_moments.rows(tx, asked, now=serving.now):
        for moment in moments:
            by_key[key].look_again_at(moment)


def _hide_those_held(tx: Transaction, shares: list[Share], were_held: set[int]) -> None:
    if (are_held := _those_held(shares)) != were_held:
        _set_lowest_score.send(tx, [(key,) for key in were_held - are_held], is_held=False)
        _set_lowest_score.send(tx, [(key,) for key in are_held - were_held], is_held=True)


def _those_held(shares: list[Share]) -> set[int]:
    return {share.subscription.id for share in shares if share.subscription.held_by}


@for_each(subscription=int)
def _set_lowest_score(given: Given) -> Statement:
    """While a subscription has no allowance, hide it in the topic index from all but urgent arrivals."""
    rule, lowest = subscriptions.c, topics.LOWEST_SCORE
    urgent = greatest(lowest, func.coalesce(rule.urgent_score, literal(topics.NO_SCORE, SCORE)))
    its_rule = rule.id == subscription_topics.c.subscription_id
    score = select(case((param("is_held", Boolean), urgent), else_=lowest)).where(its_rule)
    theirs = given.picks(subscription_topics, subscription_id="subscription")
    return subscription_topics.update().where(theirs).values(min_score=score.scalar_subquery())
