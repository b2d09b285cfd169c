"""`paused`: when the enclosing query's subscription was paused. Its past rules are the record of that."""

from sqlalchemy import and_, case, func, select

from newsdb.storage.sql import Expression, Rows
from newsdb.storage.tables import items, past_rules, subscriptions
from newsdb.values.checks import INT_MIN

_rule, _item, _past = subscriptions.c, items.c, past_rules.c


def _ended_pauses(value: Expression) -> Rows:
    its_own = and_(_past.subscription_id == _rule.id, _past.paused.is_not(None))
    return select(value).where(its_own).correlate_except(past_rules)


def arrived_in_one() -> Expression:
    """Whether the enclosing query's item arrived while it was paused."""
    came_under_present_rule = _item.id > func.coalesce(_rule.changed_after_item, _rule.created_after_item)
    around_it = _past.ended_after_item >= _item.id, _past.began_after_item < _item.id
    return case(
        (came_under_present_rule, _rule.paused.is_not(None)),
        (_rule.changed_after_item.is_(None), False),
        else_=_ended_pauses(_past.number).where(*around_it).exists(),
    )


def resumed_at() -> Expression:
    """When its last pause ended. NULL if none is on record."""
    return case((_rule.changed_at.is_not(None), _ended_pauses(func.max(_past.ended_at)).scalar_subquery()))


def none_since() -> Expression:
    """A time since which it has had no pause. A rule that `prune` has forgotten may have been one."""
    kept = select(func.count()).where(_past.subscription_id == _rule.id).correlate_except(past_rules)
    has_forgotten = kept.scalar_subquery() < _rule.rule_number - 1
    since = case((_rule.changed_at.is_(None), None), (has_forgotten, _rule.changed_at), else_=resumed_at())
    return func.coalesce(since, INT_MIN)
