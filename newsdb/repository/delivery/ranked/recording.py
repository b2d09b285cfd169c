"""Recording what has been chosen: the deliveries, what they spend, and what that does to the short lists."""

from dataclasses import dataclass, field

from sqlalchemy import null

from newsdb.repository.delivery import holds, settling
from newsdb.repository.delivery.ranked import parking, retries, short_list
from newsdb.repository.delivery.ranked.best import EDGE, LISTED, Candidate
from newsdb.repository.delivery.ranked.choosing import Choice
from newsdb.repository.delivery.ranked.turns import Turn
from newsdb.repository.delivery.shares import Offer, Serving
from newsdb.repository.policy import sources, spending, stories
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Statement
from newsdb.storage.sql import Row, insert_from, on_conflict, param
from newsdb.storage.tables import deliveries
from newsdb.storage.transaction import Transaction

_new = tuple.__new__  # It spares a named tuple's own constructor, which is written in Python.


@dataclass(slots=True)
class Changes:
    """What one pass has to write, as rows for the statements."""

    delivered: list[Row] = field(default_factory=list)
    told: list[Row] = field(default_factory=list)
    of_sources: list[Row] = field(default_factory=list)
    spent: list[Row] = field(default_factory=list)
    unlisted: list[Row] = field(default_factory=list)
    listed: list[Row] = field(default_factory=list)
    parked: list[Row] = field(default_factory=list)
    unparked: list[Row] = field(default_factory=list)
    collecting: list[Row] = field(default_factory=list)


def note(turn: Turn, choice: Choice, steps: int, now: int, changes: Changes) -> None:
    """Note what follows from one subscriber's choice."""
    share, stands = turn.share, turn.standing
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
    if chosen:
        _spend(turn, chosen, now, changes)
    if not subscription.weighted:
        _move_on(turn, choice, chosen, steps, changes)
    left, option = stands.left(len(chosen))
    subscription.hold(option if left <= 0 else None)
    if turn.pace and left > 0 and not choice.has_more:
        share.paced_to_item = stands.last_item
    elif chosen and left <= 0:
        _note_outranked(turn, len(chosen))
    share.has_more = (
        choice.has_more and not share.room and (left > 0 or subscription.urgent_score is not None)
    )


def _note_outranked(turn: Turn, chosen: int) -> None:
    """The allowance has run out. Under a bar, what is left may have had no claim to it."""
    subscription, stands = turn.subscription, turn.standing
    ordinary = stands.last_item if turn.ordinary > 0 and not turn.pace else None
    urgent = stands.last_item if subscription.max_pending and stands.left_by_max_pending <= chosen else None
    subscription.note_standing(holds.PassedOver(ordinary, urgent))


def _move_on(turn: Turn, choice: Choice, chosen: list[Candidate], steps: int, changes: Changes) -> None:
    """Lower the floor to where the choice stopped, and list the arrivals above it that are left over."""
    subscription, stands, stop = turn.subscription, turn.standing, choice.stopped_at
    if turn.reopened or choice.parked:
        _move_parked(turn, choice, changes)
    if turn.walks and (turn.afresh or subscription.floor_item is not None):
        if stop is None:
            subscription.lower_floor(None, len(turn.page))
        elif stop.is_at_or_below_floor:
            subscription.lower_floor(stop.item, steps if stop.origin == EDGE else stop.place - 1)
    if turn.afresh:
        subscription.read_up_to(stands.last_item)
    elif stands.unread:
        left_over = stands.unread - sum([each.item > subscription.read_to_item for each in chosen])
        if left_over > 0:
            changes.collecting.append((subscription.id,))
        subscription.collect_up_to(stands.last_item, max(left_over, 0))


def _move_parked(turn: Turn, choice: Choice, changes: Changes) -> None:
    """The walk has been through the reopened sources as far as the choice got."""
    key, stop = turn.subscription.id, choice.stopped_at
    newly_parked = {each.source: each.item for each in choice.parked}
    for source in turn.reopened:
        if source.source in newly_parked:
            continue
        if stop is None or stop.is_at_or_below_floor or not source.is_above_floor:
            changes.unparked.append((key, source.source))
        elif stop.rank < source.rank:
            changes.parked.append((key, source.source, stop.item))
    changes.parked += [(key, source, item) for source, item in newly_parked.items()]


def _spend(turn: Turn, chosen: list[Candidate], now: int, changes: Changes) -> None:
    share, subscription, key = turn.share, turn.subscription, turn.subscription.id
    # The totals of spending must rise with time, even when the clock has stepped back.
    spent_at = turn.standing.spent_ahead_at or now
    changes.spent.append((key, len(chosen), spent_at))
    subscription.take_places(len(chosen))
    share.room -= len(chosen)
    for each in chosen:
        share.offers.append(_new(Offer, (each.item, 0, each.attempts or 0)))
        changes.delivered.append((key, each.item))
        if each.origin == LISTED:
            changes.unlisted.append((key, each.item))
            if each.attempts and retries.will_be_failing(each.attempts):
                share.look_again_at(now)  # It takes no place.
        if each.story is not None:
            changes.told.append((key, each.item))
        if each.source is not None:
            changes.of_sources.append((key, each.item, spent_at))


def write(tx: Transaction, serving: Serving, changes: Changes, last_item: int) -> None:
    """The arrivals are collected last, so that those which have been chosen or ruled out are not."""
    now = serving.now
    _record.send(tx, changes.delivered, channel=serving.channel, now=now)
    stories.tell.send(tx, changes.told)
    sources.spend.send(tx, changes.of_sources)
    spending.spend.send(tx, changes.spent)
    settling.drop_candidates.send(tx, changes.unlisted)
    short_list.keep.send(tx, changes.listed, now=now)
    parking.unpark.send(tx, changes.unparked)
    if changes.parked:
        parking.park.send(tx, changes.parked)
        parking.drop_parked.send(tx, list({row[:1] for row in changes.parked}))
    short_list.collect.send(tx, changes.collecting, now=now, last=last_item)


@for_each(subscription=int, item=int)
def _record(given: Given) -> Statement:
    """Record deliveries. A requeued one has its row already."""
    row = {"subscription_id": given.subscription, "channel_id": param("channel"), "queued_at": param("now")}
    return on_conflict(insert_from(deliveries, given.table, item_id=given.item, **row), version_id=null())
