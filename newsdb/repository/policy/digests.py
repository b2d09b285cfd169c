"""`digest`: when one is due, which items it may have, and the clock by which its limit goes.

A digest is *due* from `digest_at`. The first `receive` then *begins* it, which fixes its size and the items
that it may have. It stays *open*, with `digest_left` above 0, only while a small `n` splits it among calls.

The limit of such a subscription goes by its *limit clock*, and so do the dates of its spending. That clock
follows the local one, so a day is always as long as a window of "1d". While a digest is due or open, it
stands still at the digest's scheduled time, so it does not matter how late the worker comes.

The functions here are for the enclosing query's subscription.
"""

from typing import NamedTuple

from sqlalchemy import and_, case, func, or_, select

from newsdb.storage.sql import Expression, elements, greatest, json_integer, least, let
from newsdb.storage.tables import items, subscriptions, zone_offsets
from newsdb.values.times import UNITS_MS

_DAY_MS = UNITS_MS["d"]
_rule, _stretch = subscriptions.c, zone_offsets.c
_in_zone = _stretch.zone == _rule.digest_zone


class Cutoff(NamedTuple):
    """The moment at which a digest began. An item that arrived or came out later waits for the next."""

    last_item: int
    time: int

    def leaves_out(self, item: int, time: int) -> bool:
        return item > self.last_item or time > self.time


def left(now: Expression) -> Expression:
    """How many ordinary items it may have. NULL means any number: a digest is due, or it has none."""
    return case((_rule.digest_at > now, _rule.digest_left))


def leaves_out(now: Expression) -> Expression:
    """Whether the enclosing query's item must wait for the next digest, unless it is urgent."""
    is_later = or_(items.c.id > _rule.digest_to_item, items.c.timestamp > _rule.digest_began_at)
    return func.coalesce(and_(_rule.digest_at > now, or_(_rule.digest_left == 0, is_later)), False)


def offset_ms(now: Expression) -> Expression:
    """The offset of its zone from UTC."""
    found = select(_stretch.offset_ms).where(_in_zone, _stretch.starts_at <= now, _stretch.ends_at > now)
    return found.correlate_except(zone_offsets).scalar_subquery()


def local_clock(now: Expression) -> Expression:
    """The limit clock between digests. When the local clock is put back, it waits for that to catch up."""
    latest = func.max(least(now, _stretch.ends_at - 1) + _stretch.offset_ms)
    recent = select(latest).where(_in_zone, _stretch.starts_at <= now, _stretch.ends_at > now - _DAY_MS)
    return recent.correlate_except(zone_offsets).scalar_subquery() - _rule.digest_offset_ms


def limit_clock(now: Expression, local: Expression) -> Expression:
    """The limit clock, given the `local_clock`."""
    stands_still = or_(_rule.digest_at <= now, _rule.digest_left > 0)
    return case((stands_still, local - _since_each_time("min", local)), else_=local)


def first_after(reading: Expression) -> Expression:
    """When the first scheduled time after a reading of the limit clock comes.

    A time that the local clock skips comes when it is skipped, and one that it repeats comes only once.
    """

    def in_utc(local: Expression) -> Expression:
        reached = select(greatest(_stretch.starts_at, local - _stretch.offset_ms))
        reached = reached.where(_in_zone, _stretch.ends_at + _stretch.offset_ms > local)
        return reached.order_by(_stretch.starts_at).limit(1).correlate_except(zone_offsets).scalar_subquery()

    return let(in_utc, local=reading + _rule.digest_offset_ms + _DAY_MS - _since_each_time("max", reading))


def _since_each_time(aggregate: str, reading: Expression) -> Expression:
    """The least or the most time since each of the times of day last came."""
    each = elements(_rule.digest_times)
    since = reading + _rule.digest_offset_ms - json_integer(each.c.value)
    over_times = select(getattr(func, aggregate)((since % _DAY_MS + _DAY_MS) % _DAY_MS)).select_from(each)
    return over_times.correlate_except(each).scalar_subquery()
