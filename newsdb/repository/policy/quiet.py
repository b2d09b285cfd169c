"""`quiet`: whether a moment is in a subscriber's quiet hours, and when they end.

SQLite has no time zones, so each zone's offsets from UTC are stored. The API and the views both read those,
and so does a host whose own tz database lacks the zone. Where the stored offsets do not reach, it is quiet.
"""

from contextlib import suppress
from typing import Any
from zoneinfo import ZoneInfoNotFoundError

from sqlalchemy import Text, and_, case, exists, func, or_, select

from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Query, RowInserter, Statement
from newsdb.storage.sql import Expression, greatest, least, param
from newsdb.storage.tables import subscriptions, zone_offsets
from newsdb.storage.transaction import Transaction
from newsdb.values import quiet_hours
from newsdb.values.times import UNITS_MS

_DAY_MS = UNITS_MS["d"]
_LOOK_AGAIN_MS = UNITS_MS["m"] * 10
_rule, _stretch = subscriptions.c, zone_offsets.c


def _in_stretch(value: Expression, time: Expression, zone: Expression) -> Expression:
    stretches = (
        select(value).select_from(zone_offsets).where(_stretch.zone == zone, _stretch.starts_at <= time)
    )
    return (
        stretches.order_by(_stretch.starts_at.desc())
        .limit(1)
        .correlate_except(zone_offsets)
        .scalar_subquery()
    )


def _quiet_left(time: Expression, offset_ms: Expression, rule: Any) -> Expression:
    """How much of the quiet hours is left by the local clock. It is 0 or less outside them."""
    left: Expression = (
        rule.quiet_for_ms - ((time + offset_ms - rule.quiet_from_ms) % _DAY_MS + _DAY_MS) % _DAY_MS
    )
    return left


def ends_at(time: Expression) -> Expression:
    """When the quiet hours that a time is in end. NULL if it is in none."""
    left = _quiet_left(time, _stretch.offset_ms, _rule)
    # If the offset changes first, the local clock is read again at that moment.
    left_then = _quiet_left(_stretch.ends_at, _stretch.next_offset_ms, _rule)
    end = case(
        (~_reaches(time), time + _LOOK_AGAIN_MS),
        (left <= 0, time),
        (time + left < _stretch.ends_at, time + left),
        else_=_stretch.ends_at + greatest(left_then, 0),
    )
    stored = func.coalesce(_in_stretch(end, time, _rule.quiet_zone), time + _LOOK_AGAIN_MS)
    return case((_rule.quiet.is_not(None), func.nullif(stored, time)))


def quiet_ms(start: Expression, end: Expression, rule: Any) -> Expression:
    """How much of a span is in the quiet hours that some columns give. NULL if the offsets do not say."""

    def up_to(time: Expression) -> Expression:
        """How much quiet there would have been since 1970, had the offset always been the stretch's."""
        since_first = time + _stretch.offset_ms - rule.quiet_from_ms
        today = (since_first % _DAY_MS + _DAY_MS) % _DAY_MS
        total: Expression = (since_first - today) // _DAY_MS * rule.quiet_for_ms + least(
            today, rule.quiet_for_ms
        )
        return total

    in_stretch = up_to(least(end, _stretch.ends_at)) - up_to(greatest(start, _stretch.starts_at))
    overlapping = _stretch.zone == rule.quiet_zone, _stretch.starts_at < end, _stretch.ends_at > start
    total = select(func.sum(in_stretch)).where(*overlapping, _reaches(start)).correlate_except(zone_offsets)
    return case((rule.quiet_zone.is_(None), 0), else_=total.scalar_subquery())


def last_ended_at(time: Expression, rule: Any) -> Expression:
    """When the quiet hours that some columns give last ended, up to a time. NULL if there are none."""
    last = least(time, _stretch.ends_at - 1)
    left = _quiet_left(last, _stretch.offset_ms, rule)
    by_clock = last - (_DAY_MS - left) % _DAY_MS
    # They also end if the local clock is put to a time outside them.
    by_change = (
        _stretch.ends_at <= time,
        left > 0,
        _quiet_left(_stretch.ends_at, _stretch.next_offset_ms, rule) <= 0,
    )
    end = case((and_(*by_change), _stretch.ends_at), (by_clock > _stretch.starts_at, by_clock))
    recent = (
        _stretch.zone == rule.quiet_zone,
        _stretch.starts_at <= time,
        _stretch.ends_at > time - 2 * _DAY_MS,
    )
    ends = select(end).where(*recent, end.is_not(None)).order_by(_stretch.starts_at.desc()).limit(1)
    return case((rule.quiet_zone.is_not(None), ends.correlate_except(zone_offsets).scalar_subquery()))


def _reaches(time: Expression) -> Expression:
    return (time - _stretch.stored_at).between(-quiet_hours.KNOWN_BEFORE_MS, quiet_hours.KNOWN_AFTER_MS)


def unknown_zone(time: Expression) -> Expression:
    """The zone of the enclosing query's subscription, if its stored offsets do not reach a time."""
    is_known = func.coalesce(_in_stretch(_reaches(time), time, _rule.quiet_zone), False)
    return case((and_(_rule.quiet_zone.is_not(None), ~is_known), _rule.quiet_zone))


def first_open(time: Expression) -> Expression:
    """The first moment from a time on that is not quiet."""
    return func.coalesce(ends_at(time), time)


def check_zones(tx: Transaction, zones: set[str], now: int) -> None:
    """Store a zone afresh if its offset is missing or is not this host's, as after a change of law."""
    for zone, offset_ms in _offsets.rows(tx, list(zip(zones)), now=now):
        with suppress(ZoneInfoNotFoundError):
            if offset_ms != quiet_hours.offset_ms(zone, now):
                store_zone(tx, zone, now)


def store_zone(tx: Transaction, zone: str, now: int) -> None:
    """A host that lacks the zone leaves the stored offsets alone."""
    with suppress(ZoneInfoNotFoundError):
        stretches = quiet_hours.stretches(zone, now)
        if _stored.records(tx, quiet_hours.Stretch, zone=zone) != stretches:
            _forget.send(tx, zone=zone)
            _inserter.run(tx, [(zone, *stretch) for stretch in stretches])


_inserter = RowInserter(zone_offsets)


@for_each(zone=str)
def _offsets(given: Given) -> Statement:
    """Each zone with its stored offset at present, which is NULL if the stored ones do not reach that far."""
    now = param("now")
    offset_ms = _in_stretch(case((_reaches(now), _stretch.offset_ms)), now, given.zone)
    return select(given.zone, offset_ms).select_from(given.table)


@Query
def _stored() -> Statement:
    """A zone's stored offsets."""
    stretches = select(*_stretch[quiet_hours.Stretch._fields]).where(_stretch.zone == param("zone", Text))
    return stretches.order_by(_stretch.starts_at)


@Query
def _forget() -> Statement:
    """Drop a zone's stored offsets."""
    return zone_offsets.delete().where(_stretch.zone == param("zone", Text))


@Query
def forget_unused_zone() -> Statement:
    """Drop a zone's stored offsets unless a subscription of any channel has it."""
    zone = param("zone", Text)
    return zone_offsets.delete().where(
        _stretch.zone == zone, ~exists().where(or_(_rule.quiet_zone == zone, _rule.digest_zone == zone))
    )
