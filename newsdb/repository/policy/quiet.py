"""`quiet`: whether a moment is in a subscriber's quiet hours, and when they end.

SQLite has no time zones, so each zone's offsets from UTC are stored. The API and the views both read those.
"""

from sqlalchemy import Text, case, func, select

from newsdb import quiet_hours
from newsdb.storage.query import Query, RowInserter, Statement
from newsdb.storage.sql import Expression, greatest, param
from newsdb.storage.tables import subscriptions, zone_offsets
from newsdb.storage.transaction import Transaction
from newsdb.times import UNITS_MS

_DAY_MS = UNITS_MS["d"]
_rule, _stretch = subscriptions.c, zone_offsets.c


def _in_stretch(value: Expression, time: Expression) -> Expression:
    stretches = (
        select(value)
        .select_from(zone_offsets)
        .where(_stretch.zone == _rule.quiet_zone, _stretch.starts_at <= time)
    )
    return (
        stretches.order_by(_stretch.starts_at.desc())
        .limit(1)
        .correlate_except(zone_offsets)
        .scalar_subquery()
    )


def _quiet_left(time: Expression, offset_ms: Expression) -> Expression:
    """How much of the quiet hours is left by the local clock. It is 0 or less outside them."""
    return _rule.quiet_for_ms - ((time + offset_ms - _rule.quiet_from_ms) % _DAY_MS + _DAY_MS) % _DAY_MS


def ends_at(time: Expression) -> Expression:
    """When the quiet hours that a time is in end. NULL if it is in none."""
    left = _quiet_left(time, _stretch.offset_ms)
    # If the offset changes first, the local clock is read again at that moment.
    left_then = _quiet_left(_stretch.ends_at, _stretch.next_offset_ms)
    end = case(
        (left <= 0, None),
        (time + left < _stretch.ends_at, time + left),
        else_=_stretch.ends_at + greatest(left_then, 0),
    )
    return case((_rule.quiet.is_not(None), _in_stretch(end, time)))


def first_open(time: Expression) -> Expression:
    """The first moment from a time on that is not quiet."""
    return func.coalesce(ends_at(time), time)


def is_quiet_now(tx: Transaction, subscription: int, zone: str, now: int) -> bool:
    """If the stored offset is not the tz database's, as after a change of law, the zone is stored afresh."""
    [(end, offset_ms)] = _now.rows(tx, subscription=subscription, now=now)
    if offset_ms != quiet_hours.offset_ms(zone, now):
        store_zone(tx, zone, now)
        [(end, _)] = _now.rows(tx, subscription=subscription, now=now)
    return end is not None


def store_zone(tx: Transaction, zone: str, now: int) -> None:
    stretches = quiet_hours.stretches(zone, now)
    if _stored.records(tx, quiet_hours.Stretch, zone=zone) != stretches:
        _forget.send(tx, zone=zone)
        _inserter.run(tx, [(zone, *stretch) for stretch in stretches])


_inserter = RowInserter(zone_offsets)


@Query
def _now() -> Statement:
    """When a subscription's present quiet hours end, and its zone's stored offset."""
    now = param("now")
    return (
        select(ends_at(now), _in_stretch(_stretch.offset_ms, now))
        .select_from(subscriptions)
        .where(_rule.id == param("subscription"))
    )


@Query
def _stored() -> Statement:
    """A zone's stored offsets."""
    stretches = select(*_stretch[quiet_hours.Stretch._fields]).where(_stretch.zone == param("zone", Text))
    return stretches.order_by(_stretch.starts_at)


@Query
def _forget() -> Statement:
    """Drop a zone's stored offsets."""
    return zone_offsets.delete().where(_stretch.zone == param("zone", Text))
