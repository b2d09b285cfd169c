"""Serving ranked subscriptions: the best of each one's candidates, up to its allowance.

One pass reads where they all stand, runs the ranking query for them all, chooses, and records the result.
That nearly always settles it. A subscriber whose page was cut short, as when its filters pass little, has its
place in the walk stored and goes into another pass, with a longer page and a longer walk.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import repeat
from operator import attrgetter

from sqlalchemy import case, func, literal, null, select

from newsdb.repository.delivery import progress, settling
from newsdb.repository.delivery.pending import Outlook
from newsdb.repository.delivery.progress import Subscription
from newsdb.repository.delivery.ranked import (
    best,
    choosing,
    filling,
    parking,
    rankings,
    retries,
    short_list,
    standing,
)
from newsdb.repository.delivery.ranked.best import EDGE, LISTED, Asked, Candidate
from newsdb.repository.delivery.ranked.choosing import Choice
from newsdb.repository.delivery.ranked.parking import Reopened
from newsdb.repository.delivery.ranked.standing import Standing
from newsdb.repository.delivery.shares import ENTRIES_PER_TRANSACTION, Offer, Serving, Share
from newsdb.repository.policy import sources, spending, stories, topics
from newsdb.storage.columns import SCORE
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Statement
from newsdb.storage.sql import Row, greatest, insert_from, on_conflict, param
from newsdb.storage.tables import deliveries, subscription_topics, subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values.checks import to_json

_LONGEST_FIRST_PAGE = 10_000
_SPARE_FOR_SOURCES = choosing.MOST_PASSED_OVER + 1
#: Each pass's pages and walks are this many times as long as those of the one before.
_GROWTH = 4


class UnfilledError(Exception):
    """The rankings of the subscriptions with these keys must be filled before they can be served."""


@dataclass(slots=True)
class _Turn:
    """One subscriber in one pass."""

    share: Share
    standing: Standing
    #: How many ordinary items it may be given, and how many if they are urgent.
    ordinary: int
    room: int
    afresh: bool
    has_list: bool
    page: list[Candidate]
    reopened: tuple[Reopened, ...] = ()
    size: int = 0


@dataclass(slots=True)
class _Changes:
    """What one pass has to write, as rows for the statements."""

    delivered: list[Row] = field(default_factory=list)
    told: list[Row] = field(default_factory=list)
    of_sources: list[Row] = field(default_factory=list)
    spent: defaultdict[int, dict[int, int]] = field(default_factory=lambda: defaultdict(dict))
    unlisted: list[Row] = field(default_factory=list)
    listed: list[Row] = field(default_factory=list)
    parked: list[Row] = field(default_factory=list)
    unparked: list[Row] = field(default_factory=list)
    collecting: list[Row] = field(default_factory=list)


def offer_best(tx: Transaction, serving: Serving, shares: list[Share], queues: dict[int, Outlook]) -> None:
    """Offer each share its best candidates, and spend the allowance."""
    if not shares:
        return
    gathering = [share.subscription.id for share in shares if share.subscription.must_gather]
    if gathering and filling.gaps(tx, gathering, serving.now):  # The clock has stepped back.
        raise UnfilledError(gathering)
    were_held = [share.subscription.held_by is not None for share in shares]
    waiting, scale, listing = shares, 1, set[int]()
    while waiting and (turns := _begin(tx, serving, waiting)):
        steps, changes, waiting = _read_pages(tx, serving, turns, scale), _Changes(), []
        for turn in turns:
            choice = choosing.choose(turn.page, turn.size, turn.ordinary, turn.room, serving.now)
            _settle_turn(turn, choice, steps, serving.now, changes)
            if choice.is_cut_short and not (serving.entries_left <= 0 and _leave_unfinished(turn.share)):
                waiting.append(turn.share)
        _write(tx, serving, changes, turns[0].standing.last_item)
        listing.update([turn.share.subscription.id for turn in turns if turn.has_list])
        listing.update([row[0] for row in changes.listed + changes.collecting])
        progress.save(tx, [share.subscription for share in waiting], serving.now)
        scale = min(scale * _GROWTH, 2**20)
    _schedule(tx, serving.now, shares, queues, listing)
    for is_held in False, True:
        changed = zip(shares, were_held, strict=True)
        keys = [
            each.subscription.id
            for each, was in changed
            if was != is_held == (each.subscription.held_by is not None)
        ]
        _set_lowest_score.send(tx, [(key, is_held) for key in keys])


def _begin(tx: Transaction, serving: Serving, shares: list[Share]) -> list[_Turn]:
    """Read where each stands, and bring the short lists of those that could take anything up to date."""
    now, by_key = serving.now, {share.subscription.id: share for share in shares}
    most = max(short_list.capacity(share.subscription) + share.room for share in shares)
    holdings = [retries.holding(share) for share in shares]
    rows = standing.before.rows(tx, holdings, channel=serving.channel, now=now, most=min(most + 1, 2**31))
    turns, aged, due = [], [], []
    for stands in map(tuple.__new__, repeat(Standing), rows):
        share = by_key[stands.subscription]
        subscription, (left, option) = share.subscription, stands.left()
        room = ordinary = max(0, min(left, share.room))
        if subscription.urgent_score is not None:
            room = (
                max(0, min(stands.left_by_max_pending, share.room))
                if subscription.max_pending
                else share.room
            )
        elif left <= 0:
            subscription.hold(option)
            continue
        is_too_long = subscription.collected + stands.unread > short_list.capacity(subscription) + ordinary
        afresh = subscription.must_gather or (stands.unread > 0 and is_too_long)
        turns.append(_Turn(share, stands, left, room, afresh, stands.oldest_time is not None, []))
        if stands.oldest_time is not None and not afresh:
            if stands.oldest_time < now - (subscription.age_limit_ms or 0):
                aged.append(subscription)
            if stands.first_due_at is not None and stands.first_due_at <= now:
                due.append(subscription)
    if aged:
        before = now - min(each.age_limit_ms or 0 for each in aged)
        short_list.drop_aged.send(tx, [(each.id,) for each in aged], now=now, before=before)
    short_list.end_embargoes.send(tx, [(each.id,) for each in due], now=now)
    for subscription in aged + due:
        subscription.note_time(now)
    _start_afresh(tx, now, [turn for turn in turns if turn.afresh])
    _find_reopened(
        tx, now, [turn for turn in turns if turn.share.subscription.per_source and not turn.afresh]
    )
    return turns


def _start_afresh(tx: Transaction, now: int, turns: list[_Turn]) -> None:
    """Empty their lists, but for the candidates that no walk would find."""
    afresh = [turn.share.subscription for turn in turns]
    if not afresh:
        return
    short_list.clear.send(tx, [(turn.share.subscription.id,) for turn in turns if turn.has_list])
    parking.unpark_all.send(tx, [(each.id,) for each in afresh if each.per_source or each.must_gather])
    listed = short_list.add_requeued.rows(tx, [(each.id,) for each in afresh], now=now)
    listed += short_list.add_future_periods.rows(
        tx, [(each.id, _period_bits(each)) for each in afresh], now=now
    )
    with_list = {key for (key,) in listed}
    for turn in turns:
        turn.has_list = turn.share.subscription.id in with_list
        turn.share.subscription.start_list()


def _period_bits(subscription: Subscription) -> int:
    return rankings.period_bits(subscription.age_limit_ms or 0)


def _find_reopened(tx: Transaction, now: int, turns: list[_Turn]) -> None:
    by_key = {turn.share.subscription.id: turn for turn in turns}
    for source in map(Reopened._make, parking.reopened.rows(tx, [(key,) for key in by_key], now=now)):
        by_key[source.subscription].reopened += (source,)


def _read_pages(tx: Transaction, serving: Serving, turns: list[_Turn], scale: int) -> int:
    """Run the ranking query, and give each turn its page. Returns the length of the walks."""
    asked, by_key, last_item = [], {}, turns[0].standing.last_item
    for turn in turns:
        subscription, start = turn.share.subscription, None
        # One more than is wanted shows whether there is more, and whether that is urgent.
        size = max(0, min(turn.ordinary, turn.room, _LONGEST_FIRST_PAGE)) + 1
        turn.size = size = (size + _SPARE_FOR_SOURCES * bool(subscription.per_source)) * scale
        if turn.reopened and (above := [each for each in turn.reopened if each.is_above_floor]):
            start = max(above, key=attrgetter("rank")).source
        walks = turn.afresh or subscription.floor_item is not None or start is not None
        has_arrivals = turn.standing.unread > 0 and not turn.afresh
        if turn.has_list or has_arrivals or walks:
            by_key[subscription.id] = turn
            bits = _period_bits(subscription)
            asked.append(
                Asked(subscription.id, size, turn.has_list, has_arrivals, walks, turn.afresh, start, bits)
            )
    if not asked:
        return 0
    most = max(each.size for each in asked)
    steps = most + short_list.SPARE * scale
    if scale > 1:  # Each step is taken in each ranking.
        walks = rankings.count_read.value(tx, subscriptions=to_json(list(by_key)))
        steps = min(steps, max(short_list.SPARE, ENTRIES_PER_TRANSACTION // 2 // max(walks, 1)))
        serving.entries_left -= steps * walks
    rows = best.query.rows(tx, asked, most=most, steps=steps, now=serving.now, last=last_item)
    for candidate in map(tuple.__new__, repeat(Candidate), sorted(rows)):
        by_key[candidate.subscription].page.append(candidate)
    return steps


def _settle_turn(turn: _Turn, choice: Choice, steps: int, now: int, changes: _Changes) -> None:
    """Note what follows from one subscriber's choice."""
    share, stands, stop = turn.share, turn.standing, choice.stopped_at
    subscription, key, chosen = share.subscription, share.subscription.id, choice.chosen
    if choice.is_cut_short and not choice.rests_on_chosen():
        # The choice is put off until the rest is known, so that a call can stop with nothing handed out.
        changes.listed += [(key, each.item) for each in (*chosen, *choice.echoes)]
        chosen = []
    elif choice.echoes:
        changes.unlisted += [(key, each.item) for each in choice.echoes if each.origin == LISTED]
    if choice.kept or choice.repeats or choice.parked:
        changes.listed += [(key, each.item) for each in choice.kept if each.origin != LISTED]
        changes.unlisted += [(key, each.item) for each in choice.repeats]
    if turn.reopened or choice.parked:
        _move_parked(turn, choice, changes)
    if chosen:
        _spend(turn, chosen, now, changes)

    if stop is not None and stop.is_at_or_below_floor:
        subscription.lower_floor(stop.item, steps if stop.origin == EDGE else stop.place - 1)
    elif stop is None and (turn.afresh or subscription.floor_item is not None):
        subscription.lower_floor(None, len(turn.page))
    if turn.afresh:
        subscription.read_up_to(stands.last_item)
    elif stands.unread:
        left_over = stands.unread - sum([each.item > subscription.read_to_item for each in chosen])
        if left_over > 0:
            changes.collecting.append((key,))
        subscription.collect_up_to(stands.last_item, max(left_over, 0))

    left, option = stands.left(len(chosen))
    subscription.hold(option if left <= 0 else None)
    # If only urgent items could follow, `max_pending` may be what stopped it.
    share.has_more = (
        choice.has_more and not share.room and (left > 0 or subscription.urgent_score is not None)
    )


def _move_parked(turn: _Turn, choice: Choice, changes: _Changes) -> None:
    """The walk has been through the reopened sources as far as the choice got."""
    key, stop = turn.share.subscription.id, choice.stopped_at
    newly_parked = {each.source: each.item for each in choice.parked}
    for source in turn.reopened:
        if source.source in newly_parked:
            continue
        if stop is None or stop.is_at_or_below_floor or not source.is_above_floor:
            changes.unparked.append((key, source.source))
        elif stop.rank < source.rank:
            changes.parked.append((key, source.source, stop.item))
    changes.parked += [(key, source, item) for source, item in newly_parked.items()]


def _spend(turn: _Turn, chosen: list[Candidate], now: int, changes: _Changes) -> None:
    share, subscription, key = turn.share, turn.share.subscription, turn.share.subscription.id
    # The totals of spending must rise with time, even when the clock has stepped back.
    spent_at = turn.standing.spent_ahead_at or now
    changes.spent[spent_at][key] = len(chosen)
    subscription.take_places(len(chosen))
    share.offer([Offer(each.item, 0, each.attempts or 0) for each in chosen])
    for each in chosen:
        changes.delivered.append((key, each.item))
        if each.origin == LISTED:
            changes.unlisted.append((key, each.item))
            if each.attempts and retries.will_be_failing(each.attempts):
                share.look_again_at(now)  # It takes no place.
        if each.story is not None:
            changes.told.append((key, each.item))
        if each.source is not None:
            changes.of_sources.append((key, each.item, spent_at))


def _write(tx: Transaction, serving: Serving, changes: _Changes, last_item: int) -> None:
    """The arrivals are collected last, so that those which have been chosen or ruled out are not."""
    now = serving.now
    _record.send(tx, changes.delivered, channel=serving.channel, now=now)
    stories.tell.send(tx, changes.told)
    sources.spend.send(tx, changes.of_sources)
    for spent_at, counts in changes.spent.items():
        spending.spend(tx, counts, spent_at)
    settling.drop_candidates.send(tx, changes.unlisted)
    short_list.keep.send(tx, changes.listed, now=now)
    parking.unpark.send(tx, changes.unparked)
    parking.park.send(tx, changes.parked)
    parking.drop_parked.send(tx, list({row[:1] for row in changes.parked}))
    short_list.collect.send(tx, changes.collecting, now=now, last=last_item)


def _leave_unfinished(share: Share) -> bool:
    """Take back the share's offers, unless some of them have been recorded. Returns whether it did."""
    if len(share.offers) == share.repeated:
        share.offers, share.repeated, share.is_unfinished = [], 0, True
    return share.is_unfinished


def _schedule(
    tx: Transaction, now: int, shares: list[Share], queues: dict[int, Outlook], listing: set[int]
) -> None:
    """Find when those that have been given everything may next have more."""
    by_key, asked = {}, []
    for share in shares:
        subscription = share.subscription
        key, is_held = subscription.id, subscription.held_by is not None
        queue = queues.get(key)
        minds_expiry = bool(
            queue and queue.oldest_time is not None and (is_held or subscription.distinct_stories)
        )
        if not share.has_more and (is_held or minds_expiry or subscription.per_source or key in listing):
            by_key[key] = share
            asked.append((key, minds_expiry))
    for key, *moments in standing.next_moments.rows(tx, asked, now=now):
        for moment in moments:
            by_key[key].look_again_at(moment)


@for_each(subscription=int, item=int)
def _record(given: Given) -> Statement:
    """Record deliveries. A requeued one has its row already."""
    row = {"subscription_id": given.subscription, "channel_id": param("channel"), "queued_at": param("now")}
    return on_conflict(insert_from(deliveries, given.table, item_id=given.item, **row), version_id=null())


@for_each(subscription=int, is_held=bool)
def _set_lowest_score(given: Given) -> Statement:
    """While a subscription has no allowance, hide it in the topic index from all but urgent arrivals."""
    rule = subscriptions.c
    lowest = func.coalesce(rule.min_score, literal(topics.ANY_SCORE, SCORE))
    urgent = greatest(lowest, func.coalesce(rule.urgent_score, literal(topics.NO_SCORE, SCORE)))
    score = select(case((given.is_held, urgent), else_=lowest)).where(
        rule.id == subscription_topics.c.subscription_id
    )
    theirs = given.picks(subscription_topics, subscription_id="subscription")
    return subscription_topics.update().where(theirs).values(min_score=score.scalar_subquery())
