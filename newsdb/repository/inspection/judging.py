"""The rule by which an item is judged: the one in force when the item last had its chance."""

from sqlalchemy import Numeric, and_, case, cast, exists, func, literal, or_, select, true

from newsdb.repository.channels import CALLERS_CLOCK, PREFIXES, STAR
from newsdb.repository.inspection import candidates, states
from newsdb.repository.inspection.parts import NOW, part
from newsdb.repository.policy import topics
from newsdb.repository.policy.filters import FILTERS, PRESENT, RuleRow
from newsdb.repository.policy.sentences import at, say
from newsdb.storage.sql import Expression, Rows, elements, json_integer, let
from newsdb.storage.tables import channels, items, past_rules, subscriptions

_now, _then, _item = subscriptions.c, past_rules.c, items.c
_KEYS = _now.id.label("subscription_id"), _item.id.label("item_id")

CHANGED_AT = func.coalesce(_now.changed_at, states.moment(NOW))


def _was_young(age_limit_ms: Expression, time: Expression) -> Expression:
    age_ms = case((CALLERS_CLOCK, channels.c.max_age_ms), else_=age_limit_ms)
    young_until = cast(_item.timestamp, Numeric) + age_ms  # Numeric cannot overflow.
    return and_(age_ms.is_not(None), or_(time.is_(None), young_until >= time))


@part
def earlier_chances() -> Rows:
    """The items that had their last chance before the present rule, and the past rule of that time.

    It has no number if it is not on record, as in a database of the first format.
    """
    had_a_chance = or_(_item.id > _then.began_after_item, _was_young(_then.age_limit_ms, _then.began_at))
    latest = (
        select(_then.number)
        .where(_then.subscription_id == _now.id, had_a_chance)
        .order_by(_then.number.desc())
    )
    in_reach = or_(_item.id > _now.created_after_item, _was_young(_now.age_limit_ms, _now.created_at))
    number = latest.limit(1).correlate_except(past_rules).scalar_subquery()
    return (
        select(*_KEYS, number.label("number"), in_reach.label("was_in_reach"))
        .select_from(states.pairs())
        .where(_item.id <= _now.changed_after_item, ~_was_young(_now.age_limit_ms, CHANGED_AT))
    )


#: The columns of a rule that an explanation needs.
_NEEDED = (
    *("ranked", "age_limit_ms", "window_ms", "max_pending", "per_source", "urgent_score", "skips_earlier"),
    *(
        "min_score",
        "require",
        "exclude_key",
        "mute_key",
        "distinct_stories",
        "quiet_zone",
        "quiet_from_ms",
        "quiet_for_ms",
    ),
)


def _earlier(name: str) -> Expression:
    return case((_item.id <= _now.changed_after_item, earlier_chances.of_item(earlier_chances.c[name])))


@part
def item_rules() -> Rows:
    """The rule that judges each item and, with `today` set, the present one. Only a past one has `topics`."""
    today = elements(literal("[0, 1]"))
    its_past_rule = (
        json_integer(today.c.value) == 0,
        _then.subscription_id == _now.id,
        _then.number == _earlier("number"),
    )
    is_past = _then.number.is_not(None)
    return select(
        *_KEYS,
        json_integer(today.c.value).label("today"),
        is_past.label("is_past"),
        and_(~is_past, _earlier("was_in_reach")).label("is_unrecorded"),
        *_then["topics", "began_at", "ended_at"],
        *(case((is_past, _then[name]), else_=_now[name]).label(name) for name in _NEEDED),
    ).select_from(states.pairs().outerjoin(today, true()).outerjoin(past_rules, and_(*its_past_rule)))


def judged(*columns: Expression, with_today: bool = False) -> Rows:
    """A part with a row for each pair, in which the columns of `item_rules` are at hand."""
    rule = item_rules.c
    rows = (
        item_rules.table.join(subscriptions, _now.id == rule.subscription_id)
        .join(channels, channels.c.id == _now.channel_id)
        .join(items, _item.id == rule.item_id)
    )
    found = select(rule.subscription_id, rule.item_id, *columns).select_from(rows)
    return found.add_columns(rule.today) if with_today else found.where(rule.today == 0)


def _as_rule_row() -> RuleRow:
    rule = item_rules.c
    each = elements(rule.topics)
    followed = (
        exists().select_from(each).where(topics.covers(each.c.value, STAR, PREFIXES)).correlate_except(each)
    )
    own = {
        "id": _now.id,
        "follows": case((rule.is_past, followed), else_=PRESENT["follows"]),
        "topics": func.coalesce(rule.topics, PRESENT["topics"]),
    }
    return candidates.unsettled({**rule, **own})


@part
def refusals() -> Rows:
    """The option of the first filter that each item fails."""
    rule = _as_rule_row()
    option = case(*((~each.passes(rule), each.option) for each in FILTERS))
    return judged(option.label("option"), with_today=True)


def _refused_by(*, today: bool) -> Expression:
    option = refusals.rows(refusals.c.option).where(
        refusals.c.item_id == _item.id, refusals.c.today == int(today)
    )
    return option.scalar_subquery()


def refusal() -> Expression:
    """The verdict of that filter. If only a past rule refuses the item, the rule's change is the news."""
    is_accepted_today = case((item_rules.c.is_past, _refused_by(today=True).is_(None)), else_=False)
    return let(
        lambda verdict: case((verdict.is_(None), None), (is_accepted_today, "rule_changed"), else_=verdict),
        verdict=case({each.option: each.verdict for each in FILTERS}, value=_refused_by(today=False)),
    )


def refusal_sentence(came_too_early: Expression) -> Expression:
    """An item from before an instant subscription gets the sentence of `backfill`."""
    rule = _as_rule_row()
    earlier = case(
        (rule["is_past"], say("Under the rule in force until {}: ", at(rule["ended_at"]))), else_=""
    )
    option = case((came_too_early, "backfill"), else_=_refused_by(today=False))
    return earlier + case({each.option: each.sentence(rule) for each in FILTERS}, value=option)
