"""The rule by which an item is judged: the one in force when the item last had its chance."""

from sqlalchemy import Numeric, and_, case, cast, exists, func, or_, select

from newsdb.repository.channels import CALLERS_CLOCK, PREFIXES, STAR
from newsdb.repository.inspection import states
from newsdb.repository.policy import topics
from newsdb.repository.policy.filters import PRESENT, RuleRow
from newsdb.storage.sql import Expression, elements
from newsdb.storage.tables import channels, items, past_rules, subscriptions
from newsdb.values.rules import UNSET

_now, _then, _item = subscriptions.c, past_rules.c, items.c

#: Whether the item is judged by the row of `past_rules` that `its_past_rule` joins.
IS_PAST = _then.number.is_not(None)


def _was_young(age_limit_ms: Expression, time: Expression) -> Expression:
    age_ms = case((CALLERS_CLOCK, channels.c.max_age_ms), else_=age_limit_ms)
    young_until = cast(_item.timestamp, Numeric) + age_ms  # Numeric cannot overflow.
    return and_(age_ms.is_not(None), or_(time.is_(None), young_until >= time))


def changed_at(clock: Expression) -> Expression:
    return func.coalesce(_now.changed_at, states.moment(clock))


def _predates_present_rule(clock: Expression) -> Expression:
    arrived_earlier = and_(_now.changed_after_item.is_not(None), _item.id <= _now.changed_after_item)
    return and_(arrived_earlier, ~_was_young(_now.age_limit_ms, changed_at(clock)))


def its_past_rule(clock: Expression) -> Expression:
    """Joins the latest rule that the item arrived under or was young for, if that is a past one."""
    past = past_rules.alias("past")
    had_a_chance = or_(_item.id > past.c.began_after_item, _was_young(past.c.age_limit_ms, past.c.began_at))
    latest = (
        select(past.c.number)
        .where(past.c.subscription_id == _now.id, had_a_chance)
        .order_by(past.c.number.desc())
    )
    number = case((_predates_present_rule(clock), latest.limit(1).correlate_except(past).scalar_subquery()))
    return and_(_then.subscription_id == _now.id, _then.number == number)


def is_unrecorded(clock: Expression) -> Expression:
    """Whether it had its chance under a rule that is not on record, as in a database of the first format."""
    in_reach = or_(_item.id > _now.created_after_item, _was_young(_now.age_limit_ms, _now.created_at))
    return and_(~IS_PAST, _predates_present_rule(clock), in_reach)


def rule(clock: Expression) -> RuleRow:
    each = elements(_then.topics)
    follows = (
        exists().select_from(each).where(topics.covers(each.c.value, STAR, PREFIXES)).correlate_except(each)
    )
    past = {**{name: _then[name] for name in UNSET}, "follows": follows}
    either = {name: case((IS_PAST, value), else_=PRESENT[name]) for name, value in past.items()}
    return states.at_moment({**either, "id": _now.id}, clock)
