"""How many items a ranked subscription may be given now, for `receive`, `publish`, `status` and `why`."""

from collections.abc import Callable
from typing import Any, NamedTuple

from sqlalchemy import FromClause, Text, and_, case, func, or_, select

from newsdb.repository.policy import digests, quiet, sentences, spending
from newsdb.storage.sql import Expression, greatest, joined, json_integer, let, members, whole
from newsdb.storage.tables import items, subscriptions

_rule = subscriptions.c


class Usage(NamedTuple):
    """What the enclosing query's subscription has used up."""

    clock: Expression
    #: The first millisecond of its rate window.
    since: Expression
    #: How many of its deliveries count against `max_pending`.
    places_taken: Expression


class Quota(NamedTuple):
    """A bound on how many items may be handed out."""

    option: str
    #: How many more it permits, or NULL if the rule does not set it.
    left: Callable[[Usage], Expression]


def window_start(now: Expression) -> Expression:
    """The first millisecond of the rate window."""
    return now - func.coalesce(_rule.window_ms, 0) + 1


def clock_at_visit(now: Expression) -> Expression:
    """The time by which the limit of a subscription that is being served goes: see `digests`."""
    return func.coalesce(_rule.limit_clock, now)


class _Limit(NamedTuple):
    """One of a subscription's limits. `since` is the first millisecond of its window."""

    rate: Expression
    window_ms: Expression
    since: Expression

    def left(self) -> Expression:
        return self.rate - spending.spent(_rule.id, self.since)

    def grows_at(self) -> Expression:
        return spending.grows_at(_rule.id, self.since, self.rate, self.window_ms)


def _each_of_several(since: Expression) -> tuple[FromClause, _Limit]:
    """The limits of a rule that has several, given the start of the longest window."""
    entry = members(_rule.limit_rates)
    window_ms = whole(entry.c.key)
    return entry, _Limit(json_integer(entry.c.value), window_ms, since + _rule.window_ms - window_ms)


def left_by_limit(since: Expression) -> Expression:
    """What the tightest limit leaves."""
    entry, each = _each_of_several(since)
    several = select(func.min(each.left())).select_from(entry).correlate_except(entry)
    only = _Limit(_rule.rate, _rule.window_ms, since)
    return case((_rule.limit_rates.is_(None), only.left()), else_=several.scalar_subquery())


def limit_opens_at(since: Expression) -> Expression:
    """When the limits that are used up will all leave something again. NULL if none is used up."""
    entry, each = _each_of_several(since)
    several = (
        select(func.max(each.grows_at())).select_from(entry).where(each.left() <= 0).correlate_except(entry)
    )
    only = _Limit(_rule.rate, _rule.window_ms, since)
    return case(
        (_rule.limit_rates.is_not(None), several.scalar_subquery()), (only.left() <= 0, only.grows_at())
    )


def limit_holds_until(since: Expression) -> Expression:
    """As `limit_opens_at`, but under `digest` it is the first scheduled time from then on."""
    opens_at = limit_opens_at(since)
    return case((_rule.digest.is_(None), opens_at), else_=let(digests.first_after, reading=opens_at - 1))


def limit_grows_at(since: Expression) -> Expression:
    """When the limits next leave more than they do now, or NULL if nothing that is spent would let them."""
    entry, each = _each_of_several(since)
    columns = greatest(each.left(), 0).label("leaves"), each.grows_at().label("grows_at")
    limits = select(*columns).select_from(entry).correlate_except(entry).subquery()
    tightest = (
        select(limits.c.grows_at).order_by(limits.c.leaves, limits.c.grows_at.desc().nulls_first()).limit(1)
    )
    only = _Limit(_rule.rate, _rule.window_ms, since)
    return case((_rule.limit_rates.is_(None), only.grows_at()), else_=tightest.scalar_subquery())


def spent_limits(since: Expression) -> Expression:
    """The limits that are used up, as in "20/d and 3/h", given that some are."""
    entry, each = _each_of_several(since)
    texts = func.substr(
        joined(" and " + sentences.limit(each.rate, each.window_ms)), len(" and ") + 1, type_=Text
    )
    several = select(texts).select_from(entry).where(each.left() <= 0).correlate_except(entry)
    return case(
        (_rule.limit_rates.is_(None), sentences.limit(_rule.rate, _rule.window_ms)),
        else_=several.scalar_subquery(),
    )


#: `max_pending` with its default filled in.
MOST_PENDING = func.coalesce(_rule.max_pending, _rule.least_rate, _rule.rate)

#: The bounds on all of a subscription's items. Quiet hours are a bound of nothing, and so is the wait for a
#: digest.
QUOTAS = (
    Quota("digest", lambda usage: digests.left(usage.clock)),
    Quota("quiet", lambda usage: case((quiet.ends_at(usage.clock).is_not(None), 0))),
    Quota("limit", lambda usage: left_by_limit(usage.since)),
    Quota("max_pending", lambda usage: MOST_PENDING - usage.places_taken),
)


#: The columns of a rule that say which items are urgent.
URGENCY = "urgent_score", "urgent_after_item", "earlier_urgent_score"


def reaches_urgent_score(score: Expression) -> Expression:
    return func.coalesce(score >= _rule.urgent_score, False)


def is_urgent(score: Expression, rule: Any = _rule, item: Expression = items.c.id) -> Expression:
    """Under `backfill=False`, a lower `urgent_score` applies only to the items that arrive after it."""
    urgent_score, after_item, earlier_score = (rule[name] for name in URGENCY)
    applies = or_(after_item.is_(None), item > after_item, score >= earlier_score)
    return func.coalesce(and_(score >= urgent_score, applies), False)
