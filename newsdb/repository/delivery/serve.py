"""Serving subscribers, be it one or a crowd: what each gets now, and when it may next get more."""

import json
from collections.abc import Collection, Iterator
from typing import NamedTuple

from sqlalchemy import or_, select

from newsdb.repository import item_rows
from newsdb.repository.channels import Scope
from newsdb.repository.delivery import holds, instant, leases, pending, progress, settling
from newsdb.repository.delivery.ranked import picking, retries
from newsdb.repository.delivery.shares import Offer, Request, Serving, Share
from newsdb.repository.item_rows import ItemRow
from newsdb.repository.policy import allowance, quiet, sources, spending
from newsdb.storage import tables
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Statement
from newsdb.storage.sql import Expression, as_json, param
from newsdb.storage.tables import items, subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values.checks import INT_MAX, to_json


class Served(NamedTuple):
    """The result of one transaction."""

    #: The shares that have offers, and the items of those.
    shares: list[Share]
    items: dict[int, ItemRow]
    #: The subscribers whose visit the next transaction must finish. They may yet be given something.
    unfinished: Collection[int] = ()
    #: How long until the clock alone may bring more. None means that it will not, or is not known.
    idle_ms: int | None = None
    #: The subscribers that the call has served up to their horizons: see `Request`.
    done: Collection[int] = ()
    #: The channel's last item, if anyone is unfinished.
    last_item: int = 0


def receive(tx: Transaction, scope: Scope, subscriber: str, request: Request) -> Served:
    subscription = progress.lock_existing(tx, scope, subscriber)
    serving = Serving(subscription.channel_id, request, tx.now())
    try:
        [share] = serve(tx, serving, [Share(subscription, request.n, [])])
    except picking.UnfilledError:
        # Nothing is leased yet, but `settling` may have changed the queue. Inside the application's
        # `transaction()` that is not rolled back, so the progress must be saved to match it.
        progress.save(tx, [subscription], serving.now)
        raise
    progress.save(tx, [subscription], serving.now)
    if share.offers:
        return conclude(tx, serving, [share])
    if share.is_unfinished:
        return Served([], {}, [subscription.id], last_item=serving.last_item)
    ready_at = subscription.ready_at
    return Served([], {}, idle_ms=None if ready_at is None else ready_at - serving.now)


def serve(tx: Transaction, serving: Serving, shares: list[Share]) -> list[Share]:
    """Lease to each share what it has room for: deliveries that have come back, notices, and then new items.

    Returns the shares in the order in which they were served. The caller saves the subscriptions' progress.
    """
    if len(shares) == 1 or not any(share.subscription.unless_sent_to for share in shares):
        return _serve_together(tx, serving, shares) if shares else []
    return [share for group in _kept_apart(shares) for share in _serve_together(tx, serving, group)]


def _kept_apart(shares: list[Share]) -> Iterator[list[Share]]:
    """Groups in which nobody's `unless_sent_to` names another, since each must see what that one is sent."""
    left = sorted(shares, key=lambda share: share.subscription.unless_sent_to is not None)
    while left:
        group, later, named = dict[str, Share](), [], set()
        for share in left:
            name, other = share.subscription.name, share.subscription.unless_sent_to
            if other in group or name in named:
                later.append(share)
            else:
                group[name] = share
                named.add(other)
        yield list(group.values())
        left = later


def _serve_together(tx: Transaction, serving: Serving, shares: list[Share]) -> list[Share]:
    now, locked = serving.now, [each.subscription for each in shares]
    queues = settling.record_what_time_did(tx, locked, now)
    if deferred := retries.defer_surplus(tx, locked, now) if queues else None:
        queues |= settling.look_at_queues(tx, deferred)
    if zones := {zone for each in locked for zone in (each.quiet_zone, each.digest_zone) if zone}:
        quiet.check_zones(tx, zones, now)

    active = [each for each in shares if not each.subscription.paused]
    if returning := {key for key, queue in queues.items() if queue.has_returned_or_unread}:
        _offer_returned_and_unread(tx, [each for each in active if each.subscription.id in returning], now)
    if queued := [each for each in active if not (each.has_more or each.subscription.ranked)]:
        instant.offer_next(tx, queued)
    if ranked := [each for each in active if each.subscription.ranked and not each.has_more]:
        picking.offer_best(tx, serving, ranked, queues)

    leases.hand_out(tx, serving, [each for each in shares if each.offers])
    for share in shares:
        if queue := queues.get(share.subscription.id):
            share.look_again_at(queue.timer_ends_at)
        if share.subscription.paused:
            share.subscription.sleep_until(None)  # Resuming it is a change of rule, which wakes it.
        elif share.has_more or share.is_unfinished:
            share.subscription.wake()
        else:
            share.subscription.sleep_until(share.opens_at, share.leases_end_at)
    return shares


def conclude(tx: Transaction, serving: Serving, shares: list[Share]) -> Served:
    """Read the items that are being handed out, and make up for a slow transaction.

    Leases and spending were dated when the transaction began, but the worker gets them only now. If more
    than a hundredth of the shortest lease has gone by, they are dated again.
    """
    keys = {offer.item for share in shares for offer in share.offers}
    found = item_rows.by_key(tx, keys, shared=len(shares) > 1)
    request, now = serving.request, tx.now()
    shortest_lease_ms = min(map(request.lease_ms_under, {each.subscription.age_limit_ms for each in shares}))
    if now - serving.now > shortest_lease_ms // 100:
        served = to_json([share.subscription.id for share in shares])
        times = {"began": serving.now, "now": now}
        for statement in pending.redate_leases, progress.redate_listed:
            statement.send(tx, subscriptions=served, token=request.token, **times)
        # The spending of a digest is dated by its schedule.
        unscheduled = to_json(
            [share.subscription.id for share in shares if not share.subscription.digest_zone]
        )
        for statement in spending.redate, sources.redate:
            statement.send(tx, subscriptions=unscheduled, **times)
        # A subscriber that had several visits has a share for each.
        held = {share.subscription.id for share in shares if share.subscription.held_by}
        holds.note.send(tx, [(key, *holds.NOTHING) for key in held], now=now)
    return Served(shares, found)


def _offer_returned_and_unread(tx: Transaction, shares: list[Share], now: int) -> None:
    n = max([share.room for share in shares], default=0)
    by_key = {share.subscription.id: share for share in shares}
    for key, *lists in _returned_and_unread.rows(tx, list(zip(by_key)), n=min(n + 1, INT_MAX), now=now):
        share = by_key[key]
        for rows in lists:
            share.offer([Offer(*offer) for _, *offer in sorted(json.loads(rows))] if rows != "[]" else [])
        share.repeated = len(share.offers)


@for_each(subscription=int)
def _returned_and_unread(given: Given) -> Statement:
    """Each one's first deliveries that have come back, and its first unread notices, each with its place."""
    row = tables.pending.c
    is_urgent = select(allowance.is_urgent(items.c.score)).where(items.c.id == row.item_id)
    may_go = or_(quiet.ends_at(param("now")).is_(None), is_urgent.correlate_except(items).scalar_subquery())

    def first(which: Expression, place: Expression) -> Expression:
        offers = select(place.label("place"), row.item_id, row.notice, row.attempts)
        offers = offers.where(pending.of(subscriptions.c.id), which, may_go).correlate(subscriptions)
        return as_json(offers.order_by(place).limit(param("n")))

    return select(
        subscriptions.c.id,
        first(pending.in_state("returned"), row.hand_out),
        first(pending.is_unread(), row.notice),
    ).select_from(given.rules)
