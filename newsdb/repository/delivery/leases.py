"""Handing deliveries out, and what a reader does with them short of acknowledging."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Text, select

from newsdb.repository import channels, item_rows
from newsdb.repository.channels import Scope
from newsdb.repository.delivery import pending, progress, settling, tallies
from newsdb.repository.delivery.shares import Serving, Share
from newsdb.repository.item_rows import ItemRow
from newsdb.storage.given import Given, QueryForEach, for_each
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import param
from newsdb.storage.tables import deliveries, subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values.checks import to_json

# A run of this many rows is worth a statement of its own.
_LONG_RUN = 20


class Lease(NamedTuple):
    """One hand-out of one delivery."""

    subscription: int
    item: int
    notice: int
    token: int


class Recipient(NamedTuple):
    """What a delivery needs to know of its subscription."""

    id: int
    name: str
    secret: str
    age_limit_ms: int | None


def find(tx: Transaction, scope: Scope, leases: Sequence[Lease]) -> list[tuple[Recipient, ItemRow] | None]:
    """The subscription and the item that each lease names, if the channel still has both."""
    keys = to_json(list({lease.subscription for lease in leases}))
    found = _recipients.records(tx, Recipient, channel_name=scope.name, owner=scope.owner, subscriptions=keys)
    recipients = {each.id: each for each in found}
    items = item_rows.by_key(tx, {each.item for each in leases})
    return [
        (recipients[key], items[item]) if key in recipients and item in items else None
        for key, item, _, _ in leases
    ]


def hand_out(tx: Transaction, serving: Serving, shares: list[Share]) -> None:
    """Lease the shares' offers to one worker."""
    terms = {"token": serving.request.token, "now": serving.now}
    rows, repeated = [], set[tuple[int, int]]()
    for share in shares:
        subscription, offers = share.subscription, share.offers
        key, ranked = subscription.id, subscription.ranked
        until = serving.now + serving.request.lease_ms_under(subscription.age_limit_ms)
        if share.repeated:
            subscription.risk_deliveries()  # This may be a last attempt.
        if ranked and len(offers) > share.repeated:
            share.leases_end_at = until
        if not ranked or share.repeated:
            share.look_again_at(until)
        if share.is_run and (len(shares) == 1 or len(offers) >= _LONG_RUN):
            first, last = offers[0].item, offers[-1].item
            number = subscription.number_hand_outs(last - first + 1)
            pending.hand_out_run.send(
                tx, subscription=key, first=first, last=last, number=number, until=until, **terms
            )
            continue
        for number, (item, notice, _) in enumerate(offers, subscription.number_hand_outs(len(offers))):
            rows.append((key, item, notice, number, ranked and not notice, until))
        if share.repeated:
            repeated.update((key, offer.item) for offer in offers[: share.repeated])
    pending.hand_out.send(tx, rows, **terms)
    _note_present_version.send(tx, list(repeated))


def change(tx: Transaction, how: QueryForEach, leases: Sequence[Lease], ms: int = 0) -> int:
    """Apply a statement such as `pending.extend` to one call's hand-outs, and count the current ones."""
    locked, now = settling.lock_and_settle(tx, list({lease.subscription for lease in leases}))
    by_key = settling.by_key(locked)
    changed = how.rows(tx, [lease[:3] for lease in leases], token=leases[0].token, now=now, until=now + ms)
    for key, state, notice in changed:
        by_key[key].change_timers(now)
        if state == "failed" and by_key[key].ranked and not notice:
            by_key[key].free_places(1)
        tx.changed = True
    if failed := sum(state == "failed" and not notice for _, state, notice in changed):
        tallies.note(tx, locked[0], "failed", {now: failed})
    progress.save(tx, locked, now)
    return len(changed)


def give_up(tx: Transaction, how: QueryForEach, lease: Lease, error: str | None, pause_ms: int = 0) -> bool:
    """Apply `pending.retry`, `fail`, `release` or `postpone`, and keep the error."""
    if (changed := change(tx, how, [lease], pause_ms) > 0) and error is not None:
        _note_error.send(tx, subscription=lease.subscription, item=lease.item, error=error)
    return changed


def release_unseen(tx: Transaction, unseen: Sequence[Lease]) -> None:
    """Give back one call's hand-outs, which never reached a worker, counting no attempt."""
    locked, now = progress.lock(tx, list({lease.subscription for lease in unseen})), tx.now()
    # This comes before settling, which would fail a last attempt whose lease has ended meanwhile.
    pending.release.send(tx, [lease[:3] for lease in unseen], token=unseen[0].token, now=now)
    settling.record_what_time_did(tx, locked, now)
    for subscription in locked:
        subscription.change_timers(now)
    progress.save(tx, locked, now)


def release_all(tx: Transaction, scope: Scope, subscriber: str) -> int:
    """End a subscriber's leases and retry pauses, and return how many there were."""
    return _change_queue(tx, scope, subscriber, pending.release_all)


def requeue(tx: Transaction, scope: Scope, subscriber: str) -> int:
    """Give failed deliveries a fresh set of attempts, and return how many."""
    return _change_queue(tx, scope, subscriber, pending.requeue)


def _change_queue(tx: Transaction, scope: Scope, subscriber: str, how: Query) -> int:
    subscription = progress.lock_existing(tx, scope, subscriber)
    settling.record_what_time_did(tx, [subscription], now := tx.now())
    if states := how.column(tx, subscription=subscription.id, now=now):
        subscription.change_timers(now)
        tx.changed = True
    if "requeued" in states:
        subscription.regather()
    progress.save(tx, [subscription], now)
    return len(states)


@Query
def _recipients() -> Statement:
    """The listed subscriptions, if they are in the handle's channel."""
    channel = channels.key_in(param("channel_name", Text), param("owner", Text))
    return select(*subscriptions.c[Recipient._fields]).where(
        progress.LISTED, subscriptions.c.channel_id + 0 == channel
    )


@Query
def _note_error() -> Statement:
    """Keep what went wrong with a delivery."""
    which = deliveries.c.item_id == param("item"), deliveries.c.subscription_id == param("subscription")
    return deliveries.update().where(*which).values(last_error=param("error", Text))


@for_each(subscription=int, item=int)
def _note_present_version(given: Given) -> Statement:
    """Record that subscribers have now been handed items as they are."""
    handed = given.picks(deliveries, item_id="item", subscription_id="subscription")
    return deliveries.update().where(handed, deliveries.c.version_id.is_not(None)).values(version_id=None)
