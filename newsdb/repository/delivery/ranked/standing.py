"""Where ranked subscriptions stand before they are served, and when they are next worth a look after."""

from typing import NamedTuple

from sqlalchemy import case, exists, func, or_, select

from newsdb.repository.delivery import pending
from newsdb.repository.delivery.ranked import rankings, retries
from newsdb.repository.policy import allowance, pacing, quiet, sources, spending
from newsdb.storage import tables
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Statement
from newsdb.storage.sql import Expression, greatest, param
from newsdb.storage.tables import candidates, channels, parked_sources, ranked_items, subscriptions

_rule, _now = subscriptions.c, param("now")
_since = allowance.window_start(_now)


class Standing(NamedTuple):
    subscription: int
    #: What each of `allowance.QUOTAS` leaves. None means any number.
    left_by_quiet: int | None
    left_by_limit: int | None
    left_by_max_pending: int
    #: The date of its last spending, if that is in the future.
    spent_ahead_at: int | None
    #: How many arrivals it has not looked at, up to `most`.
    unread: int
    #: The time of the oldest item in its short list, and the first end of an embargo there.
    oldest_time: int | None
    first_due_at: int | None
    #: Whether there may be urgent candidates at or below the floor of its short list.
    floor_is_urgent: bool
    last_item: int

    def left(self, chosen: int = 0) -> tuple[int, str]:
        """How many ordinary items it may have after those chosen, and the first option that leaves none."""
        if self.left_by_quiet is not None:
            return -chosen, "quiet"
        if self.left_by_limit is not None and self.left_by_limit <= max(chosen, self.left_by_max_pending):
            return min(self.left_by_limit, self.left_by_max_pending) - chosen, "limit"
        return self.left_by_max_pending - chosen, "max_pending"


def _first_listed(time: Expression, *where: Expression) -> Expression:
    listed = candidates.c.subscription_id == _rule.id, time.is_not(None)
    return select(func.min(time)).where(*listed, *where).correlate(subscriptions).scalar_subquery()


@for_each(subscription=int, holding=int, may_be_failing=bool)
def before(given: Given) -> Statement:
    """The `Standing` of each. Of the deliveries that are `holding` a place, some may not count."""
    failing = case((given.may_be_failing, retries.count_failing(_rule.id, _now)), else_=0)
    usage = allowance.Usage(_now, _since, given.holding - failing)
    unread = rankings.entries(_rule.id, ranked_items.c.item_id > _rule.read_to_item).limit(param("most"))
    return select(
        _rule.id,
        *(quota.left(usage) for quota in allowance.QUOTAS),
        spending.last_spent_at(_rule.id, after=_now),
        select(func.count()).select_from(unread.subquery()).scalar_subquery(),
        _first_listed(candidates.c.tie_time),
        _first_listed(candidates.c.due_at),
        allowance.is_urgent(_rule.floor_priority),
        select(channels.c.last_item).where(channels.c.id == param("channel")).scalar_subquery(),
    ).select_from(given.rules)


@for_each(subscription=int, minds_expiry=bool)
def next_moments(given: Given) -> Statement:
    """Each one's key, and when each thing that can hold its items back next lets up."""
    item_time = tables.pending.c.item_time
    young = pending.of(_rule.id), item_time >= _now - _rule.age_limit_ms
    oldest = select(func.min(item_time)).where(*young).correlate(subscriptions).scalar_subquery()
    # Any candidate that a reader with allowance has left behind is of a capped source.
    left_behind = (
        exists().where(table.c.subscription_id == _rule.id) for table in (candidates, parked_sources)
    )
    return select(
        _rule.id,
        _first_listed(candidates.c.due_at, candidates.c.due_at > _now),
        allowance.limit_opens_at(_since),
        case((_rule.per_source.is_(None), None), (or_(*left_behind), sources.grows_at(_since))),
        quiet.ends_at(_now),
        case((_rule.pace, pacing.frees_a_place_at(_now))),
        case((_rule.pace, func.nullif(greatest(func.coalesce(pacing.overdue_at(_now), _now), _now), _now))),
        case((given.minds_expiry, oldest + _rule.age_limit_ms + 1)),  # It frees its place and its story.
    ).select_from(given.rules)
