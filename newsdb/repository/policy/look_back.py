"""The recent deliveries that an option must count when a change of rule turns it on.

No index holds deliveries by subscriber, so they are found through the recent items. Each item is read in the
cheaper of two ways: all its recipients if it has few, or else one lookup for each subscription that changed.
So a crowd's change does not cost readers times items, and one reader's change does not read the crowd's rows.
"""

from collections.abc import Sequence

from sqlalchemy import FromClause, and_, func, literal, select, true, union_all

from newsdb.storage.sql import Expression, among, greatest, listed, param, unindexed
from newsdb.storage.tables import deliveries, items, past_rules, subscriptions
from newsdb.values.checks import to_json
from newsdb.values.times import UNITS_MS

_AT_LEAST_MS = 7 * UNITS_MS["d"]
_NO_LONGER = literal(0)

_item, _rule, _past = items.c, subscriptions.c, past_rules.c


def arguments(channel: int, keys: Sequence[int], now: int) -> dict[str, object]:
    """The parameters of `recent_deliveries`, for subscriptions whose rules have just been replaced."""
    return {"channel": channel, "subscriptions": to_json(keys), "count": len(keys), "now": now}


def recent_deliveries(
    *which_items: Expression, longer_by_ms: Expression = _NO_LONGER
) -> tuple[FromClause, FromClause]:
    """The listed subscriptions' deliveries of recent items, and those joined to their rules and items."""
    oldest = param("now") - _reach_ms() - longer_by_ms
    oldest_of_all = select(func.min(oldest)).where(among(_rule.id, listed("subscriptions"))).correlate(None)
    in_channel = _item.channel_id == param("channel")
    found = _deliveries_of(in_channel, _item.timestamp >= oldest_of_all.scalar_subquery(), *which_items)
    with_rules = found.join(subscriptions, _rule.id == found.c.subscription_id)
    return found, with_rules.join(items, and_(_item.id == found.c.item_id, _item.timestamp >= oldest))


def _reach_ms() -> Expression:
    """The longest of a week, the enclosing query's rule's gap, and twice its own or its former age limit."""
    former = select(_past.age_limit_ms).where(_past.subscription_id == _rule.id).order_by(_past.number.desc())
    age_limits = _rule.age_limit_ms, former.limit(1).correlate_except(past_rules).scalar_subquery()
    gap_ms = func.coalesce(_rule.story_gap_ms, 0)
    return greatest(_AT_LEAST_MS, gap_ms, *(2 * func.coalesce(each, 0) for each in age_limits))


def _deliveries_of(*which_items: Expression) -> FromClause:
    recipient, of_item = deliveries.c.subscription_id, deliveries.c.item_id == _item.id
    one_too_many = select(recipient).where(of_item).limit(1).offset(param("count"))
    has_few = one_too_many.correlate_except(deliveries).scalar_subquery().is_(None)
    # Without IS TRUE, PostgreSQL would make this a join, and go through the list again for each row.
    is_listed = unindexed(recipient).in_(listed("subscriptions")).is_(true())
    read = items.join(deliveries, of_item), has_few, is_listed
    looked_up = items.join(deliveries, and_(of_item, among(recipient, listed("subscriptions")))), ~has_few
    columns = deliveries.c["subscription_id", "item_id", "queued_at", "outcome"]
    ways = (
        select(*columns).select_from(rows).where(*which_items, *tests) for rows, *tests in (read, looked_up)
    )
    return union_all(*ways).subquery("recent")
