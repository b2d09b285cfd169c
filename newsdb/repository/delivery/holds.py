"""The record of what has held each ranked subscription's items back, for explaining those that aged out.

A row says where a subscription stood at a moment, and how long that would last if nobody called. So one is
written only when a call changes that: when the allowance runs out, while `max_pending` is reached, when the
rule changes, when a digest is scheduled or sent, and when a paced subscription gets new bars or is sent
something under them. Before a subscription's first row, nothing held it.
"""

from typing import NamedTuple

from sqlalchemy import and_, case, exists, func, or_, select, tuple_

from newsdb.repository.delivery import pending
from newsdb.repository.policy import allowance, pacing
from newsdb.storage import tables
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import (
    Expression,
    among,
    greatest,
    insert_from,
    least,
    listed,
    on_conflict,
    param,
    proposed,
)
from newsdb.storage.tables import holds, subscriptions

_rule, _row, _hold, _now = subscriptions.c, tables.pending.c, holds.c, param("now")
#: The columns that say until when something stands.
ENDS = "digest_until", "limit_until", "full_until", "maybe_full_until", "paced_until", "unrecorded_until"


class PassedOver(NamedTuple):
    """Why a choice left candidates behind. Each field is the channel's last item then, or None."""

    #: Better items used up the allowance of the ordinary candidates, and that of the urgent ones.
    outranked_to_item: int | None = None
    urgent_outranked_to_item: int | None = None


NOTHING = PassedOver()
#: For a change of rule. It undoes what a choice in the same millisecond recorded under the old rule.
UNDONE = PassedOver(0, 0)


def _full_until(*, surely: bool) -> Expression:
    """When the clock alone brings the deliveries that hold a place to fewer than `max_pending`.

    Under a `max_pending` that is only implied, it cannot be known `surely` for those that are paused, nor
    whether a surplus will be deferred: see `retries`.
    """
    is_strict, is_leased = _rule.max_pending.is_not(None), _row.state == "leased"
    expires_at = _row.item_time + _rule.age_limit_ms + 1
    next_attempt_counts = or_(is_strict, _row.attempts + 1 < pending.FAILING_FROM_ATTEMPT)
    lease_ends_at = case(
        (or_(pending.on_last_attempt(), ~next_attempt_counts), _row.due_at),
        else_=greatest(_row.due_at, expires_at),
    )
    ends_at = case(
        (and_(is_strict, is_leased), lease_ends_at),
        (and_(~is_strict, _row.attempts >= pending.FAILING_FROM_ATTEMPT), None),
        (is_leased, least(lease_ends_at, expires_at)),
        (next_attempt_counts, expires_at),
    )
    holding = [pending.of(_rule.id), pending.IS_ITEM, _row.state.not_in(pending.SET_ASIDE)]
    if surely:
        holding.append(
            or_(is_strict, and_(_row.state != "paused", _rule.in_flight <= allowance.MOST_PENDING))
        )
    place = func.row_number().over(order_by=ends_at.desc().nulls_last())
    ends = (
        select(ends_at.label("at"), place.label("place")).where(*holding).correlate(subscriptions).subquery()
    )
    last_needed = select(ends.c.at).where(ends.c.place == allowance.MOST_PENDING).correlate(subscriptions)
    return case((_rule.in_flight >= allowance.MOST_PENDING, last_needed.scalar_subquery()))


@for_each(subscription=int, outranked_to_item=int, urgent_outranked_to_item=int)
def note(given: Given) -> Statement:
    """Record where subscriptions stand, each with its `PassedOver`. Their progress must have been saved."""
    lasting = {
        "digest_until": case((_rule.digest_left == 0, _rule.digest_at)),
        # While a digest is open, it holds some items and not others.
        "unrecorded_until": case((_rule.digest_left > 0, _rule.digest_at)),
        "limit_clock": _rule.limit_clock,
        "limit_until": allowance.limit_holds_until(allowance.window_start(allowance.clock_at_visit(_now))),
        "full_until": _full_until(surely=True),
        "maybe_full_until": case((_rule.max_pending.is_(None), _full_until(surely=False))),
        "paced_until": case((_rule.pace, pacing.spare_at(_now))),
        **{name: case((_rule.pace, _rule[name])) for name in ("bar", "high_bar", "limit_full_until")},
    }
    passed_over = {name: getattr(given, name) for name in PassedOver._fields}
    row = {"subscription_id": _rule.id, "noted_at": _now, **lasting, **passed_over}
    return on_conflict(
        insert_from(holds, given.rules, _rule.age_limit_ms.is_not(None), **row),
        **{name: proposed(name) for name in lasting},
        **{name: func.coalesce(proposed(name), _hold[name]) for name in passed_over},
    )


@Query
def step_back() -> Statement:
    """Drop what was recorded of the listed subscriptions at times that are to come again."""
    return holds.delete().where(among(_hold.subscription_id, listed("subscriptions")), _hold.noted_at > _now)


@Query
def forget_old() -> Statement:
    """Drop up to `n` rows that say nothing of the time since `before`, and return their subscriptions."""
    old, later, before = holds.alias("old"), holds.alias("later"), param("before")
    is_replaced = exists().where(
        later.c.subscription_id == old.c.subscription_id,
        later.c.noted_at > old.c.noted_at,
        later.c.noted_at <= before,
    )
    ends = old.c[ENDS]
    has_ended = and_(*(func.coalesce(end, before) <= before for end in ends))
    some = (
        select(old.c.subscription_id, old.c.noted_at)
        .where(old.c.subscription_id.between(param("first"), param("last")), old.c.noted_at < before)
        .where(or_(has_ended, is_replaced))
        .order_by(old.c.subscription_id, old.c.noted_at)
        .limit(param("n"))
    )
    dropped = holds.delete().where(tuple_(_hold.subscription_id, _hold.noted_at).in_(some))
    return dropped.returning(_hold.subscription_id)
