"""Serving one subscriber: what it gets now, and when it may next get more."""

from typing import NamedTuple

from newsdb.checks import to_json
from newsdb.repository.channels import Scope
from newsdb.repository.delivery import instant, leases, pending, progress
from newsdb.repository.delivery.leases import Offer, Request
from newsdb.repository.delivery.progress import Subscription
from newsdb.repository.delivery.ranked import retries
from newsdb.repository.delivery.ranked import serving as ranked
from newsdb.repository.policy import quiet, spending, topics
from newsdb.storage import tables
from newsdb.storage.columns import SCORE
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, among, listed, param
from newsdb.storage.transaction import Transaction

_row = tables.pending.c


class Batch(NamedTuple):
    """What one subscriber has been handed."""

    subscription: Subscription
    offers: list[Offer]


class Served(NamedTuple):
    batches: list[Batch]
    #: How long until the clock alone may bring more. None means that it will not.
    idle_ms: int | None


def receive(tx: Transaction, scope: Scope, subscriber: str, request: Request) -> Served:
    with progress.existing(tx, scope, subscriber) as subscription:
        batch = serve(tx, subscription, request)
    if batch.offers:
        date_at_hand_out(tx, [batch], request)
    return Served(
        [batch], None if subscription.ready_at is None else subscription.ready_at - subscription.now
    )


def serve(tx: Transaction, subscription: Subscription, request: Request) -> Batch:
    """Lease up to `request.n` deliveries: those that have come back, then notices, then new ones."""
    retries.defer_surplus(tx, subscription)
    zone, key, offers = subscription.quiet_zone, subscription.id, list[Offer]()
    lowest_score = topics.ANY_SCORE
    if zone and quiet.is_quiet_now(tx, key, zone, subscription.now):
        lowest_score = topics.NO_SCORE if subscription.urgent_score is None else subscription.urgent_score
    if subscription.in_flight or subscription.notices or not subscription.ranked:
        offers = _returned.records(tx, Offer, subscription=key, n=request.n, lowest_score=lowest_score)
    if subscription.notices:
        offers += _unread.records(
            tx, Offer, subscription=key, n=request.n - len(offers), lowest_score=lowest_score
        )
    leases.hand_out_again(tx, subscription, offers, request)
    kind = ranked if subscription.ranked else instant
    if len(offers) < request.n:
        offers += kind.take(
            tx, subscription, request._replace(n=request.n - len(offers)) if offers else request
        )
    if len(offers) == request.n:
        subscription.wake()
    else:
        kind.rest(tx, subscription)
    return Batch(subscription, offers)


def date_at_hand_out(tx: Transaction, batches: list[Batch], request: Request) -> None:
    """If serving has used over a hundredth of the lease, date its leases and spent allowance from now."""
    began, now = batches[0].subscription.now, tx.now()
    if now - began > request.lease_ms // 100:
        keys = to_json([batch.subscription.id for batch in batches])
        for statement in pending.redate_leases, _redate_spending, progress.redate:
            statement.run(
                tx,
                subscriptions=keys,
                token=request.token,
                began=began,
                now=now,
                until=now + request.lease_ms,
            )


def _first(place: Expression, *which: Expression) -> Statement:
    """In quiet hours only urgent items reach the lowest score."""
    offers = leases.offers(tables.pending, _row.attempts, place, _row.notice)
    return offers.where(*which, tables.items.c.score >= param("lowest_score", SCORE)).limit(param("n"))


@Query
def _returned() -> Statement:
    """The first deliveries that have come back, in the order in which they first went out."""
    return _first(_row.hand_out, pending.in_state("returned"))


@Query
def _unread() -> Statement:
    """The first notices that have not been handed out."""
    return _first(_row.notice, pending.MINE, _row.state == "unread", _row.notice > 0)


@Query
def _redate_spending() -> Statement:
    """Date from now what the listed subscriptions have spent since the call began."""
    entry = tables.spending.c
    served = among(entry.subscription_id, listed("subscriptions"))
    return spending.redating(served, entry.spent_at.between(param("began"), param("now")))
