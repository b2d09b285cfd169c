"""Recording what has been chosen: the deliveries, and what they spend."""

from dataclasses import dataclass, field
from functools import lru_cache

from sqlalchemy import null

from newsdb.repository.delivery import holds, settling
from newsdb.repository.delivery.ranked import retries
from newsdb.repository.delivery.ranked.best import Candidate
from newsdb.repository.delivery.ranked.picks import Pick
from newsdb.repository.delivery.shares import Offer, Serving
from newsdb.repository.policy import pacing, sources, spending, stories
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Statement
from newsdb.storage.sql import Row, insert_from, on_conflict, param
from newsdb.storage.tables import deliveries
from newsdb.storage.transaction import Transaction

# A crowd is offered the same few items, and can share the offers.
_offer = lru_cache(maxsize=256)(Offer)


@dataclass(slots=True)
class Changes:
    """What the choices of one pass have to write, as rows for the statements."""

    delivered: list[Row] = field(default_factory=list)
    told: list[Row] = field(default_factory=list)
    of_sources: list[Row] = field(default_factory=list)
    spent: list[Row] = field(default_factory=list)
    #: The items that leave the short lists.
    unlisted: list[Row] = field(default_factory=list)


def note(pick: Pick, chosen: list[Candidate], has_more: bool, now: int, changes: Changes) -> None:
    """Offer one subscriber its chosen items, and note what that leaves it."""
    if chosen:
        _spend(pick, chosen, now, changes)
    left, option = pick.standing.left(len(chosen))
    pick.subscription.hold(option if left <= 0 else None)
    if chosen and left <= 0:
        _note_outranked(pick, len(chosen))
        if option == "max_pending":
            # The oldest of them may outlive `max_age` under its lease, and free its place.
            age_limit_ms = pick.subscription.age_limit_ms or 0
            pick.share.look_again_at(min(each.time for each in chosen) + age_limit_ms + 1)
    pick.share.has_more = has_more and not pick.share.room


def _note_outranked(pick: Pick, chosen: int) -> None:
    """The allowance has run out. Under a bar, the items that are left may have had no claim to it."""
    subscription, standing = pick.subscription, pick.standing
    is_under_bar = pick.is_paced and subscription.bars != pacing.NO_BARS
    last_rival = pick.digest.to_item if pick.digest else standing.last_item
    ordinary = last_rival if pick.bounds.ordinary > 0 and not is_under_bar else None
    urgent = (
        standing.last_item if subscription.max_pending and standing.left_by_max_pending <= chosen else None
    )
    subscription.log_hold(holds.PassedOver(ordinary, urgent))


def _spend(pick: Pick, chosen: list[Candidate], now: int, changes: Changes) -> None:
    share, subscription, key = pick.share, pick.subscription, pick.subscription.id
    # The totals of spending must rise with time, even when the clock has stepped back.
    spent_at = pick.standing.spent_ahead_at or (pick.digest.limit_clock if pick.digest else now)
    if pick.digest:
        pick.digest.spend(len(chosen))
    changes.spent.append((key, len(chosen), spent_at))
    subscription.take_places(len(chosen))
    share.room -= len(chosen)
    pick.has_chosen = True
    for each in chosen:
        share.offers.append(_offer(each.item, 0, each.attempts or 0))
        changes.delivered.append((key, each.item))
        if each.attempts is not None:
            subscription.risk_deliveries()  # This may be its last attempt.
        if each.attempts and retries.will_be_failing(each.attempts):
            share.look_again_at(now)  # It takes no place.
        if each.story is not None:
            changes.told.append((key, each.item))
        if each.source is not None:
            changes.of_sources.append((key, each.item, spent_at))


def write(tx: Transaction, serving: Serving, changes: Changes) -> None:
    _record.send(tx, changes.delivered, channel=serving.channel, now=serving.now)
    stories.tell.send(tx, changes.told)
    sources.spend.send(tx, changes.of_sources)
    spending.spend.send(tx, changes.spent)
    settling.drop_candidates.send(tx, changes.unlisted)


@for_each(subscription=int, item=int)
def _record(given: Given) -> Statement:
    """Record deliveries. A requeued one has its row already."""
    row = {"subscription_id": given.subscription, "channel_id": param("channel"), "queued_at": param("now")}
    return on_conflict(insert_from(deliveries, given.table, item_id=given.item, **row), version_id=null())
