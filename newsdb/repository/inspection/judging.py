"""The rule by which an item is judged: the one in force when the item last had its chance."""

from sqlalchemy import Numeric, and_, case, cast, func, literal, or_, select, true

from newsdb.repository.channels import PREFIXES, STAR
from newsdb.repository.inspection import candidates, states
from newsdb.repository.inspection.parts import NOW, part
from newsdb.repository.policy import allowance, filters, topics
from newsdb.repository.policy.filters import FILTERS, RuleRow, present
from newsdb.repository.policy.sentences import at, say
from newsdb.storage.sql import Expression, Rows, elements, json_integer, least, let
from newsdb.storage.tables import channels, items, past_rules, subscriptions

_present, _past, _item = subscriptions.c, past_rules.c, items.c

CHANGED_AT = func.coalesce(_present.changed_at, states.moment(NOW))


def _was_young(age_limit_ms: Expression, time: Expression) -> Expression:
    age_ms = states.max_age_ms(age_limit_ms)
    young_until = cast(_item.timestamp, Numeric) + age_ms  # Numeric cannot overflow.
    return and_(age_ms.is_not(None), or_(time.is_(None), young_until >= time))


@part
def earlier_chances() -> Rows:
    """The items that had their last chance before the present rule, and the past rule of that time.

    It has no number if it is not on record, as in a database of the first format.
    """
    had_a_chance = or_(_item.id > _past.began_after_item, _was_young(_past.age_limit_ms, _past.began_at))
    its_rules = select(_past.number).where(_past.subscription_id == _present.id, had_a_chance)
    latest = its_rules.order_by(_past.number.desc()).limit(1).correlate_except(past_rules)
    in_reach = or_(
        _item.id > _present.created_after_item, _was_young(_present.age_limit_ms, _present.created_at)
    )
    found = states.for_each_pair(latest.scalar_subquery().label("number"), in_reach.label("was_in_reach"))
    first_moment = least(CHANGED_AT, states.moment(NOW))  # The clock may have stepped back since the change.
    return found.where(
        _item.id <= _present.changed_after_item, ~_was_young(_present.age_limit_ms, first_moment)
    )


#: The columns of a rule that an explanation needs: those of the filters, and those that causes come from.
_NEEDED = (
    *filters.COLUMNS,
    *("ranked", "age_limit_ms", "window_ms", "max_pending", "per_source"),
    *allowance.URGENCY,
    *("quiet_zone", "quiet_from_ms", "quiet_for_ms", "weighted", "digest"),
)


def _earlier(name: str) -> Expression:
    return case((_item.id <= _present.changed_after_item, earlier_chances.of_item(earlier_chances.c[name])))


@part
def item_rules() -> Rows:
    """The rule that judges each item and, with `today` set, the present one. Only a past one has `topics`."""
    today = elements(literal("[0, 1]"))
    its_past_rule = (
        json_integer(today.c.value) == 0,
        _past.subscription_id == _present.id,
        _past.number == _earlier("number"),
    )
    is_past = _past.number.is_not(None)
    rules = states.for_each_pair(
        json_integer(today.c.value).label("today"),
        is_past.label("is_past"),
        and_(~is_past, _earlier("was_in_reach")).label("is_unrecorded"),
        func.coalesce(_past.number, _present.rule_number).label("rule_number"),
        *_past["topics", "began_at", "ended_at"],
        *(case((is_past, _past[name]), else_=_present[name]).label(name) for name in _NEEDED),
    )
    return rules.outerjoin(today, true()).outerjoin(past_rules, and_(*its_past_rule))


def judged(*columns: Expression, with_today: bool = False) -> Rows:
    """A part with a row for each pair, in which the columns of `item_rules` are at hand."""
    rule = item_rules.c
    rows = (
        item_rules.table.join(subscriptions, _present.id == rule.subscription_id)
        .join(channels, channels.c.id == _present.channel_id)
        .join(items, _item.id == rule.item_id)
    )
    found = select(rule.subscription_id, rule.item_id, *columns).select_from(rows)
    return found.add_columns(rule.today) if with_today else found.where(rule.today == 0)


def _as_rule_row() -> RuleRow:
    rule = item_rules.c
    followed = topics.any_covers(rule.topics, STAR, PREFIXES)
    own = {
        "id": _present.id,
        "follows": case((rule.is_past, followed), else_=present()["follows"]),
        "topics": func.coalesce(rule.topics, present()["topics"]),
    }
    return candidates.unsettled({**rule, **own})


@part
def refusals() -> Rows:
    """The place in `FILTERS` of the first that each item fails."""
    rule = _as_rule_row()
    place = case(*((~each.passes(rule), place) for place, each in enumerate(FILTERS)))
    return judged(place.label("place"), with_today=True)


def _refused_by(*, today: bool) -> Expression:
    its_own = refusals.c.item_id == _item.id, refusals.c.today == int(today)
    return refusals.rows(refusals.c.place).where(*its_own).scalar_subquery()


def refusal() -> Expression:
    """The verdict of that filter. If only a past rule refuses the item, the rule's change is the news."""
    widening = FILTERS.index(filters.BEFORE_WIDENING)  # It is the last, so the item passes all the others.
    passes_today = func.coalesce(_refused_by(today=True), widening) == widening
    is_accepted_today = case((item_rules.c.is_past, passes_today), else_=False)
    return let(
        lambda verdict: case((verdict.is_(None), None), (is_accepted_today, "rule_changed"), else_=verdict),
        verdict=case(dict(enumerate(each.verdict for each in FILTERS)), value=_refused_by(today=False)),
    )


def refusal_sentence(came_too_early: Expression) -> Expression:
    """An item from before an instant subscription gets the sentence of `backfill`."""
    rule = _as_rule_row()
    earlier = case(
        (rule["is_past"], say("Under the rule in force until {}: ", at(rule["ended_at"]))), else_=""
    )
    place = case((came_too_early, FILTERS.index(filters.BEFORE_SUBSCRIPTION)), else_=_refused_by(today=False))
    return earlier + case(dict(enumerate(each.sentence(rule) for each in FILTERS)), value=place)
