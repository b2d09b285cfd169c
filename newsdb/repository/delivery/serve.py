"""Serving one subscriber: what it gets now, and when it may next get more."""

from typing import NamedTuple

from newsdb.checks import to_json
from newsdb.repository.channels import Scope
from newsdb.repository.delivery import instant, leases, pending, progress, ranked, retries
from newsdb.repository.delivery.leases import Offer, Request
from newsdb.repository.delivery.progress import Subscription
from newsdb.repository.policy import spending
from newsdb.storage import tables
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import among, listed, param
from newsdb.storage.transaction import Transaction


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
    """Lease up to `request.n` deliveries: those that have come back, then new ones."""
    retries.defer_surplus(tx, subscription)
    may_have_any = subscription.in_flight or not subscription.ranked
    returned = _returned.records(tx, Offer, subscription=subscription.id, n=request.n) if may_have_any else []
    offers = leases.hand_out(tx, subscription, returned, request)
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


@Query
def _returned() -> Statement:
    """The first deliveries that have come back, in the order in which they first went out."""
    row = tables.pending.c
    return (
        leases.offers(tables.pending, row.attempts, row.hand_out)
        .where(pending.in_state("returned"))
        .limit(param("n"))
    )


@Query
def _redate_spending() -> Statement:
    """Date from now what the listed subscriptions have spent since the call began."""
    entry = tables.spending.c
    served = among(entry.subscription_id, listed("subscriptions"))
    return spending.redating(served, entry.spent_at.between(param("began"), param("now")))
