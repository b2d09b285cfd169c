"""The short lists of subscriptions with weights.

The shared rankings are in the order of scores, so no walk down them can tell where the best priorities are.
Instead, each arrival is weighed, and listed if it is above the floor. A list that has grown long is cut,
which raises its floor. When a list runs out above its floor, the whole window is weighed again, as if it had
just arrived. A list may hold a sixteenth of the window, which spreads that cost thin.
"""

from sqlalchemy import Integer, and_, exists, func, or_, select, tuple_

from newsdb.repository.delivery import progress
from newsdb.repository.delivery.progress import Subscription
from newsdb.repository.delivery.ranked import rankings, short_list
from newsdb.repository.delivery.ranked.best import EDGE, Candidate
from newsdb.repository.delivery.ranked.turns import WEIGHED_PER_STEP, Turn, period_bits
from newsdb.repository.delivery.shares import Serving
from newsdb.repository.policy import order
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Statement
from newsdb.storage.sql import param
from newsdb.storage.tables import candidates, items, ranked_items, subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values.model import Score

_SHARE_OF_WINDOW = 16
# Weighing so few arrivals is a part of any delivery's work. More count as twice as many entries passed over.
_FREE_ARRIVALS = 4
_AT_THE_FLOOR = Candidate(0, 0, 0, EDGE, 0, 0, False, True, None, None, 0, False, None)


def _capacity(subscription: Subscription) -> int:
    return max(2 * short_list.SPARE, subscription.passed // _SHARE_OF_WINDOW)


def weigh(tx: Transaction, serving: Serving, turns: list[Turn]) -> list[Turn]:
    """Take a step in weighing each one's arrivals, and return the turns for which that was not the last."""
    unread = {turn.subscription.id: turn.standing.unread for turn in turns}
    unread |= _start(tx, serving.now, [turn for turn in turns if turn.afresh])
    steps, behind = [], []
    for turn in turns:
        subscription, count, last = turn.subscription, unread[turn.subscription.id], turn.standing.last_item
        if count > _FREE_ARRIVALS:
            if serving.entries_left <= 0 and turn.share.leave_unfinished():
                behind.append(turn)
                continue
            serving.entries_left -= 2 * min(count, WEIGHED_PER_STEP)
        if count > WEIGHED_PER_STEP and subscription.read_to_item + WEIGHED_PER_STEP < last:
            last = subscription.read_to_item + WEIGHED_PER_STEP
            behind.append(turn)
        if count:
            steps.append((subscription.id, last))
            subscription.collect_up_to(last, min(count, WEIGHED_PER_STEP))
            turn.has_list = True
    short_list.weigh.send(tx, steps, now=serving.now)
    locked = (turn.subscription for turn in turns)
    _cut(tx, serving.now, [each for each in locked if each.collected > _capacity(each)])
    return behind


def _start(tx: Transaction, now: int, turns: list[Turn]) -> dict[int, int]:
    """Go back to the start of each one's window, and return how many entries that has."""
    by_key, counts = {turn.subscription.id: turn for turn in turns}, {}
    asked = [(turn.subscription.id, period_bits(turn.subscription)) for turn in turns]
    for key, count, first in _windows.rows(tx, asked, now=now):
        turn, counts[key] = by_key[key], count
        wanted = min(max(turn.ordinary, 0), turn.room) + short_list.SPARE
        passed = max(count, turn.subscription.passed, _SHARE_OF_WINDOW * min(wanted, count))
        turn.subscription.start_weighing(first or turn.standing.last_item + 1, passed)
        turn.afresh = False
    progress.save(tx, [turn.subscription for turn in turns], now)
    return counts


def _cut(tx: Transaction, now: int, locked: list[Subscription]) -> None:
    floors = dict[int, int](_first_too_many.rows(tx, [(each.id, _capacity(each)) for each in locked]))
    for subscription in locked:
        subscription.note_list_is_short()
        if subscription.id in floors:
            subscription.raise_floor(floors[subscription.id])
    progress.save(tx, [each for each in locked if each.id in floors], now)
    _drop_below_floor.send(tx, [(key,) for key in floors])


def mark_the_floors(tx: Transaction, turns: list[Turn]) -> None:
    """Put an edge in each page where the list stops being whole. Only pacing reads the edge's priority."""
    with_floor = [turn for turn in turns if turn.subscription.floor_item is not None]
    priorities = dict[int, Score](
        _floors.rows(tx, [(turn.subscription.id,) for turn in with_floor if turn.pace])
    )
    for turn in with_floor:
        whole = [each for each in turn.page if each.is_urgent or not each.is_at_or_below_floor]
        if len(whole) < turn.size:
            turn.page = [*whole, _AT_THE_FLOOR._replace(priority=priorities.get(turn.subscription.id, 0))]


def start_again(tx: Transaction, locked: list[Subscription]) -> None:
    """These lists have run out. One that is still long holds much that may not go, so it must grow."""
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
