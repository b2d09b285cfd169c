"""What held a candidate back for longest, from the record in `delivery.holds`.

An item's life as a candidate is cut into *spans* at each moment when something may have begun or ceased to
hold it. Each option is charged with the spans in which it held the item, whether or not another did too. The
time in which none did is charged to `not_received`.
"""

from typing import Any

from sqlalchemy import and_, case, func, literal, or_, select, true, union

from newsdb.repository.delivery.holds import ENDS
from newsdb.repository.inspection import judging, queues
from newsdb.repository.inspection.judging import item_rules
from newsdb.repository.inspection.parts import part
from newsdb.repository.policy import allowance, pacing, quiet
from newsdb.storage.sql import Expression, Rows, as_json, elements, greatest, json_integer, least, let
from newsdb.storage.tables import channels, freed_stories, holds, items, source_spending, subscriptions
from newsdb.values.checks import INT_MAX, INT_MIN, to_json

_subscription, _item, _hold, _spent = subscriptions.c, items.c, holds.c, source_spending.c
_its_source = _spent.subscription_id == _subscription.id, _spent.source == _item.source
#: The moments in a row of `holds`.
_MOMENTS = _hold["noted_at", *ENDS]


def freed_at() -> Expression:
    """When the enclosing query's item last stopped being a repeat, if it has been one."""
    its_story = freed_stories.c.subscription_id == _subscription.id, freed_stories.c.story == _item.story
    found = select(freed_stories.c.freed_at).where(*its_story).correlate_except(freed_stories)
    return func.coalesce(found.scalar_subquery(), INT_MIN)


def first_at() -> Expression:
    """From when the enclosing query's item is known to have been a candidate as it is now."""
    began_at = case(
        (item_rules.c.is_past, item_rules.c.began_at),
        else_=func.coalesce(_subscription.changed_at, _subscription.created_at),
    )
    as_it_is = func.coalesce(_item.revised_at, _item.arrived_at)
    on_record = func.coalesce(channels.c.pruned_before, INT_MIN)
    return greatest(_item.timestamp, as_it_is, began_at, on_record, freed_at() + 1)


def last_at() -> Expression:
    """The last moment at which the enclosing query's item was a candidate."""
    rule = item_rules.c
    return least(_item.timestamp + rule.age_limit_ms, func.coalesce(rule.ended_at - 1, INT_MAX))


def was_capped(time: Expression) -> Expression:
    """Whether the source of the enclosing query's item had had its share at a time."""
    rule = item_rules.c
    in_window = _spent.spent_at > time - rule.window_ms, _spent.spent_at <= time
    count = select(func.count()).where(*_its_source, *in_window).correlate_except(source_spending)
    return case((rule.per_source.is_(None), False), else_=count.scalar_subquery() >= rule.per_source)


def last_noted_at(time: Expression) -> Expression:
    """The time of the row of `holds` that was in force at a time."""
    earlier = holds.alias("earlier")
    until_then = earlier.c.subscription_id == _subscription.id, earlier.c.noted_at <= time
    latest = select(func.coalesce(func.max(earlier.c.noted_at), INT_MIN)).where(*until_then)
    return latest.correlate_except(earlier).scalar_subquery()


def _each_of(*moments: Expression) -> tuple[Any, Expression]:
    """A table to join, which gives a row for each of some expressions, and the expression of that row."""
    place = elements(literal(to_json(list(range(len(moments))))))
    return place, case(dict(enumerate(moments)), value=json_integer(place.c.value)).label("at")


def _cut(first_at: Expression, last_at: Expression, quiet_ended_at: Expression) -> Expression:
    """A life as a JSON array of spans. Each has its first moment, and the first after it."""
    window_ms, in_life = item_rules.c.window_ms, _hold.noted_at.between(last_noted_at(first_at), last_at)
    place, moment = _each_of(*_MOMENTS)
    noted = select(moment).select_from(holds.outerjoin(place, true())).correlate_except(holds, place)
    place, moment = _each_of(_spent.spent_at, _spent.spent_at + window_ms)
    spent = select(moment).select_from(source_spending.outerjoin(place, true()))
    moments = union(
        noted.where(_hold.subscription_id == _subscription.id, in_life),
        spent.where(*_its_source, _spent.spent_at.between(first_at - window_ms, last_at)).correlate_except(
            source_spending, place
        ),
        # After quiet hours a paced item needs the high bar.
        *(select(each).correlate_except(None) for each in (first_at, quiet_ended_at)),
    ).subquery("moments")
    at = moments.c.at
    ends_at = func.coalesce(func.lead(at).over(order_by=at), last_at + 1).label("ends_at")
    cuts = select(at, ends_at).where(at.between(first_at, last_at)).correlate_except(moments)
    return as_json(cuts)


@part
def spans() -> Rows:
    """For each span of each item's life: its length, how much of it is quiet, and what else held the item."""
    rule = item_rules.c
    urgent = allowance.is_urgent(_item.score, rule)
    cut = let(
        _cut, first_at=first_at(), last_at=last_at(), quiet_ended_at=quiet.last_ended_at(last_at(), rule)
    )
    span = func.json_rows(cut).table_valued("value")
    starts_at, ends_at = (json_integer(func.json_field(span.c.value, place)) for place in (0, 1))

    def stood(until: Expression, *only_if: Expression) -> Expression:
        return func.coalesce(and_(until > starts_at, *only_if), False)

    minds_places = or_(~urgent, rule.max_pending.is_not(None))
    is_paced = stood(_hold.paced_until, ~urgent)
    weights_may_differ = and_(rule.is_past, or_(rule.weighted, _subscription.weighted))
    knows_bar = case((weights_may_differ, False), else_=_hold.bar.is_not(None))
    bar = pacing.bar_of_item(pacing.waited_until(ends_at - 1, rule, _hold), _hold)
    awaits_digest = stood(_hold.digest_until, ~urgent)
    facts = {
        "length_ms": ends_at - starts_at,
        "quiet_ms": case((urgent, 0), else_=quiet.quiet_ms(starts_at, ends_at, rule)),
        "digest": awaits_digest,
        "limit": stood(_hold.limit_until, ~urgent, ~awaits_digest),
        "max_pending": stood(_hold.full_until, minds_places),
        "per_source": and_(~urgent, rule.digest.is_(None), was_capped(starts_at)),
        "pace": case((and_(is_paced, knows_bar), queues.priority_of() < bar), else_=False),
        "doubt": or_(
            stood(_hold.unrecorded_until),
            stood(_hold.maybe_full_until, minds_places, ~stood(_hold.full_until)),
            and_(is_paced, ~knows_bar),
            # The record lacks the limit clock of a digest that is due.
            and_(~urgent, ~awaits_digest, rule.digest.is_not(None), rule.per_source.is_not(None)),
        ),
    }
    in_force = and_(_hold.subscription_id == _subscription.id, _hold.noted_at == last_noted_at(starts_at))
    rows = judging.judged(*(fact.label(name) for name, fact in facts.items()))
    return rows.join(span, true()).outerjoin(holds, in_force)


def longest_cause() -> Expression:
    """The cause that held the enclosing query's item for longest. Of equals it is the first in `Cause`.

    It is NULL if the time that is in doubt could change the answer.
    """
    # The limit keeps each fact from being worked out anew at each use.
    facts = spans.rows(*spans.c).where(spans.c.item_id == _item.id).limit(INT_MAX).subquery("facts")
    span, options = facts.c, ("digest", "limit", "max_pending", "per_source", "pace")

    def total(*when: Expression, of: Expression = span.length_ms) -> Expression:
        return func.sum(case((and_(*when), of), else_=0))

    is_free = ~or_(*span[*options, "doubt"])
    lengths = {
        "digest": total(span.digest),
        "quiet": func.sum(span.quiet_ms),
        **{option: total(span[option]) for option in options[1:]},
        "not_received": total(is_free, of=span.length_ms - span.quiet_ms),
    }
    totals = select(*(ms.label(name) for name, ms in (lengths | {"doubt": total(span.doubt)}).items()))
    held = totals.correlate_except(facts).subquery("totals")
    at_most = {cause: held.c[cause] + (0 if cause == "quiet" else held.c.doubt) for cause in lengths}
    is_longest = (
        (held.c[cause] >= greatest(*(ms for other, ms in at_most.items() if other != cause)), cause)
        for cause in lengths
    )
    return select(case((held.c.quiet.is_(None), None), *is_longest)).correlate_except(held).scalar_subquery()
