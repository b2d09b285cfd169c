"""The short lists of subscriptions with weights.

The shared rankings are in the order of scores, so no walk down them can tell where the best priorities are.
Instead, each arrival is weighed, and listed if it is above the floor. A list that has grown long is cut,
which raises its floor. When a list runs out above its floor, the whole window is weighed again, as if it had
just arrived. A list may have a sixteenth of the window, which spreads that cost thin.
"""

from sqlalchemy import Integer, and_, exists, func, or_, select, tuple_

from newsdb.repository.delivery import progress
from newsdb.repository.delivery.progress import Subscription
from newsdb.repository.delivery.ranked import best, rankings, short_list
from newsdb.repository.delivery.ranked.picks import Pick, are_lean
from newsdb.repository.delivery.shares import Serving
from newsdb.repository.policy import order
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Statement
from newsdb.storage.sql import param
from newsdb.storage.tables import candidates, items, ranked_items, subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values.model import Score

_SHARE_OF_WINDOW = 16
#: What weighing an entry costs, counted in entries passed over.
_COST = 2
#: So many entries can be counted for the cost of passing over one.
_COUNTED_FOR_ONE = 4
#: Weighing so few arrivals keeps nobody waiting.
_FEW_ARRIVALS = 4


def _capacity(subscription: Subscription) -> int:
    return max(2 * short_list.SPARE, subscription.passed // _SHARE_OF_WINDOW)


def is_behind(pick: Pick) -> bool:
    """Whether a subscriber has more than a few arrivals to weigh, or may have."""
    subscription, unlisted = pick.subscription, pick.standing.unlisted
    is_nearly_done = subscription.has_whole_list and unlisted is not None and unlisted <= _FEW_ARRIVALS
    return bool(subscription.weighted) and not is_nearly_done


def weigh(tx: Transaction, serving: Serving, picks: list[Pick]) -> list[Pick]:
    """Take a step in weighing each one's arrivals, and return those for which that was not the last."""
    if not picks:
        return []
    behind, steps, step = (
        _start(tx, serving, [pick for pick in picks if pick.afresh]),
        [],
        short_list.WEIGHED_PER_STEP,
    )
    costs = serving.afford(
        {pick: serving.beyond_free(_COST * min(pick.unlisted, step)) for pick in picks if not pick.afresh}
    )
    serving.entries_left -= sum(costs.values())
    behind += [pick for pick in picks if not (pick.afresh or pick in costs)]
    for pick in costs:
        subscription, last = pick.subscription, pick.last_item
        if pick.unlisted > step and (end_of_step := (subscription.listed_to_item or 0) + step) < last:
            last = end_of_step
            behind.append(pick)
        if pick.unlisted:
            steps.append((subscription.id, last))
            subscription.list_up_to(last, min(pick.unlisted, step))
            pick.has_list = True
    short_list.weigh.lean_if(are_lean(costs)).send(tx, steps, now=serving.now)
    locked = (pick.subscription for pick in costs)
    _cut(tx, serving.now, [each for each in locked if each.collected > _capacity(each)])
    return behind


def _start(tx: Transaction, serving: Serving, picks: list[Pick]) -> list[Pick]:
    """Go back to the start of each one's window. Returns those for which the budget had no room."""
    by_key = {pick.subscription.id: pick for pick in picks}
    for group in serving.in_groups(picks):
        asked = [(pick.subscription.id, pick.period_bits) for pick in group]
        for key, count, first in _windows.rows(tx, asked, now=serving.now):
            pick = by_key[key]
            wanted = max(0, min(pick.bounds.ordinary, pick.bounds.room)) + short_list.SPARE
            passed = max(count, pick.subscription.passed, _SHARE_OF_WINDOW * min(wanted, count))
            pick.subscription.start_weighing(first or pick.standing.last_item + 1, passed)
            pick.afresh, pick.unlisted = False, count
            serving.entries_left -= serving.beyond_free(count // _COUNTED_FOR_ONE)
    progress.save(tx, [pick.subscription for pick in picks], serving.now)
    return [pick for pick in picks if pick.afresh]


def _cut(tx: Transaction, now: int, locked: list[Subscription]) -> None:
    floors = dict[int, int](_first_too_many.rows(tx, [(each.id, _capacity(each)) for each in locked]))
    for subscription in locked:
        subscription.note_list_is_short()
        if subscription.id in floors:
            subscription.raise_floor(floors[subscription.id])
    progress.save(tx, [each for each in locked if each.id in floors], now)
    _drop_below_floor.send(tx, [(key,) for key in floors])


def mark_the_floors(tx: Transaction, picks: list[Pick]) -> None:
    """Put an edge in each page where the list stops being whole. Only pacing reads the edge's priority."""
    with_floor = [pick for pick in picks if pick.subscription.floor_item is not None]
    priorities = dict[int, Score](
        _floors.rows(tx, [(pick.subscription.id,) for pick in with_floor if pick.pace])
    )
    for pick in with_floor:
        whole = [each for each in pick.page if each.is_urgent or not each.is_beyond_list]
        if len(whole) < pick.size:
            pick.page = [*whole, best.edge(priorities.get(pick.subscription.id, 0))]


def start_again(tx: Transaction, locked: list[Subscription]) -> None:
    """These lists have run out. One that is still long is full of items that may not go, so it must grow."""
    lengths = dict[int, int](_lengths.rows(tx, [(each.id,) for each in locked]))
    for subscription in locked:
        subscription.outgrow_list(2 * _SHARE_OF_WINDOW * lengths[subscription.id])


_rule, _listed = subscriptions.c, candidates.c
_rank = tuple_(_listed.priority, _listed.tie_time, _listed.tie_id)
#: The candidates that may be cut, since weighing the window again would find them.
_may_be_cut = and_(
    _listed.due_at.is_(None), ~_listed.urgent, order.unseen(_listed.item_id, _listed.subscription_id)
)


@for_each(subscription=int, period_bits=int)
def _windows(given: Given) -> Statement:
    """Each one's key, the number of entries in its window, and the lowest key among them."""
    entry, oldest = ranked_items.c, param("now") - _rule.age_limit_ms
    young = entry.period >= oldest.op(">>")(given.period_bits.cast(Integer)), entry.tie_time + 0 >= oldest
    entries = rankings.entries(_rule.id, *young)
    aggregates = (
        entries.with_only_columns(each).scalar_subquery()
        for each in (func.count(), func.min(entry.item_id + 0))
    )
    return select(_rule.id, *aggregates).select_from(given.rules)


@for_each(subscription=int, capacity=int)
def _first_too_many(given: Given) -> Statement:
    """For each list that has more than its capacity above the floor, the first candidate beyond that."""
    place = func.row_number().over(partition_by=_rule.id, order_by=order.best_first(candidates))
    placed = (
        select(_rule.id, _listed.item_id, (place - given.capacity).label("beyond"))
        .select_from(given.rules.join(candidates, _listed.subscription_id == _rule.id))
        .where(_may_be_cut, or_(~short_list.HAS_FLOOR, _rank > tuple_(*order.FLOOR)))
        .where(exists().where(items.c.id == _listed.item_id))
        .subquery()
    )
    return select(placed.c.id, placed.c.item_id).where(placed.c.beyond == 1)


@for_each(subscription=int)
def _drop_below_floor(given: Given) -> Statement:
    """Drop what the floor has been raised over."""
    is_below = exists().where(_rule.id == _listed.subscription_id, _rank <= tuple_(*order.FLOOR))
    theirs = given.picks(candidates, subscription_id="subscription")
    return candidates.delete().where(theirs, is_below.correlate(candidates), _may_be_cut)


@for_each(subscription=int)
def _lengths(given: Given) -> Statement:
    """Each one's key, and the length of its list."""
    length = select(func.count()).where(_listed.subscription_id == given.subscription).correlate(given.table)
    return select(given.subscription, length.scalar_subquery()).select_from(given.table)


@for_each(subscription=int)
def _floors(given: Given) -> Statement:
    """Each one's key, and the priority of its floor."""
    return select(_rule.id, _rule.floor_priority).select_from(given.rules)
