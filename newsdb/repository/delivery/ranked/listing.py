"""Choosing with the help of a short list, and keeping that list right.

One pass brings the lists up to date, runs the ranking query for them all, and chooses. That nearly always
settles it. A subscriber whose page was cut short, as when its filters pass little, has its place in the walk
stored and goes into another pass, with a longer page and a longer walk.
"""

from dataclasses import dataclass, field
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from newsdb.repository.delivery import shares
from newsdb.repository.delivery.ranked import best, choosing, parking, recording, short_list, weighing
from newsdb.repository.delivery.ranked.best import EDGE, LISTED, Candidate
from newsdb.repository.delivery.ranked.choosing import Choice
from newsdb.repository.delivery.ranked.parking import Reopened
from newsdb.repository.delivery.ranked.picks import Pick, are_lean
from newsdb.repository.delivery.shares import Serving
from newsdb.storage.query import as_records
from newsdb.storage.sql import Row
from newsdb.storage.transaction import Transaction

_LONGEST_FIRST_PAGE = 10_000
_SPARE_FOR_SOURCES = choosing.MOST_PASSED_OVER + 1


@dataclass(slots=True)
class Changes:
    """What one pass has to add to the lists, as rows for the statements."""

    listed: list[Row] = field(default_factory=list)
    parked: list[Row] = field(default_factory=list)
    unparked: list[Row] = field(default_factory=list)
    collecting: list[Row] = field(default_factory=list)


class Unsettled(NamedTuple):
    """The picks that need another pass."""

    #: These have chosen from a page that did not go far enough, and those have not come to choosing yet.
    cut_short: list[Pick]
    put_off: list[Pick]


def serve(
    tx: Transaction, serving: Serving, picks: list[Pick], scale: int, chosen: recording.Changes
) -> Unsettled:
    """Choose, and write the choices with those already `chosen`. `scale` lengthens pages and walks."""
    steps, costs = _plan(tx, serving, picks, scale)
    ready, put_off = list(costs), [pick for pick in picks if pick not in costs]
    _bring_up_to_date(tx, ready, serving.now)
    if behind := weighing.weigh(tx, serving, [pick for pick in ready if pick.subscription.weighted]):
        ready, put_off = [pick for pick in ready if pick not in behind], put_off + behind
    is_lean = are_lean(ready)
    _read_pages(tx, serving, ready, steps, is_lean=is_lean)
    weighing.mark_the_floors(tx, [pick for pick in ready if pick.subscription.weighted])
    changes, cut_short, outgrown, has_made_headway = Changes(), [], [], False
    for pick in ready:
        choice = pick.choose(pick.page, serving.now, is_full=len(pick.page) == pick.size)
        _note(pick, choice, steps, serving.now, chosen, changes)
        if pick.turn_to_spare_place(choice):
            put_off.append(pick)  # Its page left out the candidates that had waited.
            continue
        has_made_headway |= not choice.needs_a_longer_page()
        if choice.is_cut_short:
            cut_short.append(pick)
            if pick.subscription.weighted and not choice.needs_a_longer_page():
                outgrown.append(pick.subscription)
    # A pass that only found its pages too short stores nothing. If it could use up the budget, the next
    # transaction would begin with the same pass, and the call would never end.
    if has_made_headway:
        serving.entries_left -= sum(costs.values())
    recording.write(tx, serving, chosen)
    _write(tx, changes, serving.now, is_lean=is_lean)
    weighing.start_again(tx, outgrown)
    return Unsettled(cut_short, put_off)


def _plan(tx: Transaction, serving: Serving, picks: list[Pick], scale: int) -> tuple[int, dict[Pick, int]]:
    """Size the pages. Returns the length of a walk, and the cost of each pick that fits in the budget."""
    if uncounted := {pick.subscription.id: pick for pick in picks if pick.standing.unlisted is None}:
        most = short_list.worth_counting([pick.share for pick in picks])
        for key, unlisted, rankings in short_list.count_arrears.rows(tx, list(zip(uncounted)), most=most):
            pick = uncounted[key]
            pick.standing = pick.standing._replace(unlisted=unlisted, rankings=rankings)
    walks = {}
    for pick in picks:
        _size_up(pick, scale)
        subscription = pick.subscription
        may_walk = pick.afresh or subscription.floor_item is not None or subscription.per_source
        walks[pick] = (pick.standing.rankings or 0) if may_walk and not subscription.weighted else 0
    steps = max([pick.size for pick in picks]) + short_list.SPARE * scale
    if scale > 1:
        in_budget = shares.ENTRIES_PER_TRANSACTION // 2 // max(sum(walks.values()), 1)
        steps = min(steps, max(short_list.SPARE, in_budget))
        costs = {pick: rankings * steps for pick, rankings in walks.items()}
    else:  # What is on a first page is wanted, and not passed over. Weighing counts its own arrivals.
        costs = {
            pick: serving.beyond_free(rankings * short_list.SPARE + pick.unlisted * pick.takes_in_arrivals)
            for pick, rankings in walks.items()
        }
    return steps, serving.afford(costs)


def _size_up(pick: Pick, scale: int) -> None:
    """Decide how long a page to ask for, and whether to start the list afresh."""
    subscription, bounds = pick.subscription, pick.bounds
    size, expected = _first_page(bounds.ordinary, bounds.most, bounds.room)
    pick.size = size * scale + (_SPARE_FOR_SOURCES if subscription.per_source else 0)
    pick.page, pick.reopened, pick.unlisted = [], (), pick.standing.unlisted or 0
    pick.afresh = not subscription.has_whole_list
    if pick.unlisted and pick.takes_in_arrivals:
        # Arrivals that came after the call's horizon must not make it start again for ever.
        if pick.unlisted > (up_to_horizon := pick.last_item - (subscription.listed_to_item or 0)):
            pick.unlisted = up_to_horizon
        pick.afresh = subscription.collected + pick.unlisted - expected > short_list.capacity(subscription)


@lru_cache(maxsize=256)
def _first_page(ordinary: int, most: int, room: int) -> tuple[int, int]:
    """The length of a first page under these `Bounds`, and how many ordinary items can be chosen from it."""
    room = min(room, most)
    # One more than is wanted shows whether there is more. Past its allowance, one urgent item is expected.
    return min(max(ordinary, 1), room, _LONGEST_FIRST_PAGE) + 1, max(0, min(ordinary, room))


def drop_aged(tx: Transaction, picks: list[Pick], now: int) -> None:
    """Drop from the lists the candidates that have grown too old."""
    aged = [
        pick.subscription
        for pick in picks
        if (time := pick.standing.oldest_time) is not None
        and time < now - (pick.subscription.age_limit_ms or 0)
    ]
    if aged:
        before = now - min(each.age_limit_ms or 0 for each in aged)
        short_list.drop_aged.send(tx, [(each.id,) for each in aged], now=now, before=before)
    for subscription in aged:
        subscription.note_time(now)


def _bring_up_to_date(tx: Transaction, picks: list[Pick], now: int) -> None:
    """Apply to the lists what the clock has done."""
    if afresh := [pick for pick in picks if pick.afresh]:
        _start_afresh(tx, now, afresh)
    if kept := [pick for pick in picks if pick.has_list and not pick.afresh]:
        drop_aged(tx, kept, now)
        due = [
            pick.subscription
            for pick in kept
            if pick.standing.first_due_at is not None and pick.standing.first_due_at <= now
        ]
        short_list.end_embargoes.send(tx, [(each.id,) for each in due], now=now)
        for subscription in due:
            subscription.note_time(now)
    if by_key := {
        pick.subscription.id: pick for pick in picks if pick.subscription.per_source and not pick.afresh
    }:
        for source in as_records(Reopened, parking.reopened.rows(tx, list(zip(by_key)), now=now)):
            by_key[source.subscription].reopened += (source,)


def _start_afresh(tx: Transaction, now: int, picks: list[Pick]) -> None:
    """Empty their lists, but for the candidates that no walk would find. This pass must fill them again."""
    keys = [(pick.subscription.id,) for pick in picks]
    short_list.clear.send(tx, [(pick.subscription.id,) for pick in picks if pick.has_list])
    parking.unpark_all.send(tx, keys)
    listed = short_list.add_requeued.rows(
        tx, [(pick.subscription.id,) for pick in picks if pick.queue and pick.queue.has_requeued], now=now
    )
    with_embargoes = [
        (pick.subscription.id, pick.period_bits) for pick in picks if pick.standing.has_embargoes
    ]
    listed += short_list.add_future_periods.rows(tx, with_embargoes, now=now)
    with_list = {key for (key,) in listed}
    for pick in picks:
        pick.has_list = pick.subscription.id in with_list
        if not pick.subscription.weighted:
            pick.subscription.start_list()


def _read_pages(tx: Transaction, serving: Serving, picks: list[Pick], steps: int, *, is_lean: bool) -> None:
    """Run the ranking query, and give each pick its page."""
    asked, by_key = [], {}
    for pick in picks:
        subscription, start = pick.subscription, None
        if pick.reopened and (above := [each for each in pick.reopened if each.is_above_floor]):
            start = max(above, key=attrgetter("rank")).source
        may_choose_below_floor = subscription.floor_item is not None and (
            pick.bounds.ordinary > 0 or pick.standing.floor_is_urgent
        )
        is_walker = not subscription.weighted
        pick.walks = is_walker and (pick.afresh or start is not None or may_choose_below_floor)
        has_arrivals = pick.unlisted > 0 and pick.takes_in_arrivals
        if pick.has_list or has_arrivals or pick.walks:
            by_key[subscription.id] = pick
            waited_until = pick.pace.waited_until if pick.pace else None
            places = pick.has_list, has_arrivals, pick.walks
            terms = pick.afresh, start, pick.period_bits, pick.last_item, waited_until
            asked.append((subscription.id, pick.size, *places, *terms))
    if asked:
        most = max([pick.size for pick in by_key.values()])
        rows = best.query.lean_if(is_lean).rows(tx, asked, most=most, steps=steps, now=serving.now)
        for candidate in as_records(Candidate, sorted(rows)):
            by_key[candidate.subscription].page.append(candidate)


def _note(
    pick: Pick, choice: Choice, steps: int, now: int, chosen: recording.Changes, changes: Changes
) -> None:
    """Note what follows from one subscriber's choice."""
    key, taken, listed_before = pick.subscription.id, choice.chosen, len(changes.listed)
    if choice.is_cut_short and not choice.cannot_be_put_off():
        # The choice is made again once the rest is known, so that a call can stop with nothing handed out.
        changes.listed += [(key, each.item) for each in (*taken, *choice.echoes)]
        taken = []
    elif pick.has_list:
        chosen.unlisted += [(key, each.item) for each in (*taken, *choice.echoes) if each.origin == LISTED]
    if choice.kept or choice.repeats:
        changes.listed += [(key, each.item) for each in choice.kept if each.origin != LISTED]
        chosen.unlisted += [(key, each.item) for each in choice.repeats]
    recording.note(pick, taken, choice.has_more, now, chosen)
    if not pick.subscription.weighted:
        _move_on(pick, choice, taken, steps, changes)
    pick.has_list |= len(changes.listed) > listed_before


def _move_on(pick: Pick, choice: Choice, taken: list[Candidate], steps: int, changes: Changes) -> None:
    """Lower the floor to where the choice stopped, and list the arrivals above it that are left over."""
    subscription, stop = pick.subscription, choice.stopped_at
    if pick.reopened or choice.parked:
        _move_parked(pick, choice, changes)
    if pick.walks and (pick.afresh or subscription.floor_item is not None):
        if stop is None:
            subscription.lower_floor(None, len(pick.page))
        elif stop.is_beyond_list:
            subscription.lower_floor(stop.item, steps if stop.origin == EDGE else stop.place - 1)
    if pick.afresh:
        subscription.list_up_to(pick.last_item, 0)
    elif pick.unlisted:
        listed_to_item, left_over = subscription.listed_to_item or 0, pick.unlisted
        for each in taken:
            if left_over and listed_to_item < each.item <= pick.last_item:
                left_over -= 1
        if left_over:
            changes.collecting.append((subscription.id, pick.last_item))
            pick.has_list = True
        subscription.list_up_to(pick.last_item, left_over)


def _move_parked(pick: Pick, choice: Choice, changes: Changes) -> None:
    """The walk has been through the reopened sources as far as the choice got."""
    key, stop = pick.subscription.id, choice.stopped_at
    newly_parked = {each.source: each.item for each in choice.parked}
    for source in pick.reopened:
        if source.source in newly_parked:
            continue
        if stop is None or stop.is_beyond_list or not source.is_above_floor:
            changes.unparked.append((key, source.source))
        elif stop.rank < source.rank:
            changes.parked.append((key, source.source, stop.item))
    changes.parked += [(key, source, item) for source, item in newly_parked.items()]


def _write(tx: Transaction, changes: Changes, now: int, *, is_lean: bool) -> None:
    """The arrivals are collected last, so that those which have been chosen or ruled out are not."""
    short_list.keep.send(tx, changes.listed, now=now)
    parking.unpark.send(tx, changes.unparked)
    if changes.parked:
        parking.park.send(tx, changes.parked)
        parking.drop_parked.send(tx, list({row[:1] for row in changes.parked}))
    short_list.collect.lean_if(is_lean).send(tx, changes.collecting, now=now)
