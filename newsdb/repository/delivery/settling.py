"""Recording what the clock has done to locked subscriptions, and how their deliveries have ended."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from newsdb.repository.delivery import audit, digesting, holds, pending, progress, tallies
from newsdb.repository.delivery.pending import QueueState
from newsdb.repository.delivery.progress import Account, Subscription
from newsdb.repository.policy import sources, spending, stories
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Statement
from newsdb.storage.sql import Row
from newsdb.storage.tables import candidates
from newsdb.storage.transaction import Transaction
from newsdb.values.checks import to_json

A = TypeVar("A", bound=Account)
Locked = dict[int, Subscription]


def by_key(locked: Iterable[A]) -> dict[int, A]:
    return {each.id: each for each in locked}


def lock_and_settle(tx: Transaction, keys: Sequence[int]) -> tuple[list[Subscription], int]:
    """For upkeep, which must first expire what an absent reader has not. Returns them, and the time."""
    locked = progress.lock(tx, keys)
    record_what_time_did(tx, locked, now := tx.now())
    return locked, now


def record_what_time_did(tx: Transaction, locked: list[Subscription], now: int) -> dict[int, QueueState]:
    """End the leases, pauses and embargoes that are over, and fail or expire what has earned it.

    Returns the state of each queue after that.
    """
    if stepped_back := [each for each in locked if each.dated_at is not None and now < each.dated_at]:
        _step_back(tx, stepped_back, now)
    if not (queues := look_at_queues(tx, locked)):
        return queues
    with_ended_timers, with_old_items = [], []
    for each in locked:
        timer_ends_at, oldest_time, *_ = queues.get(each.id, (None, None))
        if timer_ends_at is not None and timer_ends_at <= now:
            with_ended_timers.append(each)
        if oldest_time is not None and oldest_time < now - (each.age_limit_ms or 0):
            with_old_items.append(each)
    if with_ended_timers or with_old_items:
        changed = by_key(with_ended_timers + with_old_items)
        _end_timers(tx, by_key(with_ended_timers), now)
        _expire(tx, by_key(with_old_items), now)
        queues = {key: queues[key] for key in queues.keys() - changed.keys()}
        queues |= look_at_queues(tx, changed.values())
    return queues


def look_at_queues(tx: Transaction, locked: Iterable[Subscription]) -> dict[int, QueueState]:
    """The state of each of the queues that are not empty."""
    rows = pending.queue_states.rows(tx, [(each.id,) for each in locked])
    return {row[0]: QueueState(*row[1:]) for row in rows}


def _end_timers(tx: Transaction, locked: Locked, now: int) -> None:
    failed_at = []
    for key, state, notice, ended_at in pending.end_timers.rows(tx, [(key,) for key in locked], now=now):
        subscription = locked[key]
        subscription.change_timers(now)
        if state == "requeued":
            subscription.regather()
        elif state == "failed" and not notice:
            failed_at.append(ended_at)
            if subscription.ranked:
                subscription.free_places(1)
    if failed_at:
        tallies.note(tx, subscription, "failed", Counter(failed_at))


def _expire(tx: Transaction, locked: Locked, now: int) -> None:
    before = now - min((each.age_limit_ms or 0 for each in locked.values()), default=0)
    removed = pending.remove_expired.rows(tx, [(key,) for key in locked], now=now, before=before)
    close(tx, locked, removed, "expired", now)


def _step_back(tx: Transaction, locked: list[Subscription], now: int) -> None:
    """Bring back to the present every timer that was set by a later reading of the clock."""
    listed = {"subscriptions": to_json([each.id for each in locked]), "now": now}
    for statement in pending.restart_timers, pending.restore_embargoes, holds.step_back:
        statement.send(tx, **listed)
    spending.step_back.send(tx, [(each.id, each.window_ms or 0) for each in locked], now=now)
    sources.step_back(tx, [(each.id, each.window_ms) for each in locked if each.per_source], now)
    digesting.step_back.send(tx, [(each.id,) for each in locked if each.digest_zone], now=now)
    for each in locked:
        each.step_back(now)


def close(
    tx: Transaction, locked: Mapping[int, Account], removed: Iterable[Row], outcome: str | None, now: int
) -> None:
    """Record the end of the deliveries whose `Removed` rows these are. No outcome is an acknowledgement."""
    requeued, expired, too_old_at = [], [], []
    # Deliveries that were handed out together have the same audit, and one statement records it.
    by_audit: defaultdict[tuple[int | None, int], list[Row]] = defaultdict(list)
    for key, item, notice, state, _, item_time, hand_out, first_handed_at, attempts in removed:
        if notice:
            continue
        account = locked[key]
        by_audit[first_handed_at, attempts].append((key, item))
        if outcome is None:
            account.count_acknowledged(1)
        elif outcome == "expired":
            account.count_expired(1)
            expired.append((key, hand_out))
            too_old_at.append(item_time + account.age_limit_ms + 1)
        if state == "requeued":
            requeued.append((key, item))
        elif account.ranked and state not in pending.SET_ASIDE:
            account.free_places(1)
    if not by_audit:
        return
    drop_candidates.send(tx, requeued)
    ended, acknowledged_at = [], None if outcome else now
    for (first_handed_at, attempts), pairs in by_audit.items():
        ending = audit.Ending(outcome, first_handed_at, acknowledged_at, attempts)
        audit.record(tx, pairs, ending, subscribers=len(locked))
        ended += pairs
    if outcome is None:
        tallies.note(tx, account, "delivered", {now: len(ended)})
    else:
        tallies.note(tx, account, "expired", Counter(too_old_at))
        progress.count_expired_since_ack(tx, list(set(expired)))
        freed = stories.forget_ended.rows(tx, ended)
        stories.note_freed.send(tx, list(set(freed)), now=now)
        for key, _ in freed:
            locked[key].regather()  # The other items of those stories may be candidates again.


@for_each(subscription=int, item=int)
def drop_candidates(given: Given) -> Statement:
    """Take items out of short lists."""
    return candidates.delete().where(given.picks(candidates, subscription_id="subscription", item_id="item"))
