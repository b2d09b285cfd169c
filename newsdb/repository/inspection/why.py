"""Why a subscriber did or did not get an item."""

from typing import NamedTuple

from sqlalchemy import Text, and_, case, cast, exists, func, literal, or_, select

from newsdb.repository.channels import CALLERS_CLOCK
from newsdb.repository.delivery import pending
from newsdb.repository.inspection import judging, states, unsent
from newsdb.repository.inspection.judging import IS_PAST
from newsdb.repository.policy import allowance
from newsdb.repository.policy.filters import FILTERS, PRESENT, RuleRow, passes_all
from newsdb.repository.policy.sentences import at, duration, say
from newsdb.storage import tables
from newsdb.storage.sql import Expression, Rows, greatest
from newsdb.storage.tables import channels, deliveries, items, subscriptions

_subscription, _item, _row = subscriptions.c, items.c, tables.pending.c
_not_due = say("It is held back until its time, {}.", at(_item.timestamp))


class _Finding(NamedTuple):
    """A verdict and its sentence. Both are NULL where the finding does not apply."""

    verdict: Expression
    detail: Expression


def _finding(applies: Expression, verdict: Expression | str, detail: Expression) -> _Finding:
    return _Finding(case((applies, verdict)), case((applies, detail)))


def why(clock: Expression, *which_items: Expression) -> Rows:
    """A row for each subscriber and item of a channel. Filter on both, and it is a few index lookups."""
    its_delivery = and_(deliveries.c.item_id == _item.id, deliveries.c.subscription_id == _subscription.id)
    pairs = (
        states.subscribers()
        .join(items, and_(_item.channel_id == channels.c.id, *which_items))
        .outerjoin(deliveries, its_delivery)
        .outerjoin(tables.pending, pending.row_of(deliveries))
        .outerjoin(tables.past_rules, judging.its_past_rule(clock))
    )
    findings = _findings(clock)
    return select(
        channels.c.name.label("channel"),
        _subscription.name.label("subscriber"),
        _item.name.label("item"),
        _item.title,
        func.coalesce(*(each.verdict for each in findings), type_=Text).label("verdict"),
        func.coalesce(*(each.detail for each in findings), type_=Text).label("detail"),
    ).select_from(pairs)


def _findings(clock: Expression) -> list[_Finding]:
    """The first that applies is the answer."""
    rule, state = judging.rule(clock), states.delivery_state(clock)
    ranked, has_delivery = rule["ranked"], deliveries.c.item_id.is_not(None)
    last_error = func.coalesce(" The last error was: " + deliveries.c.last_error, "")
    began = say(
        "It arrived at {}, before the subscription began at {}.",
        at(_item.arrived_at),
        at(_subscription.created_at),
    )
    changed = say(
        "Its chance passed under an earlier rule; the present one dates from {}.",
        at(judging.changed_at(clock)),
    )
    # A requeued delivery is waiting, whatever the rules say.
    by_the_rules = [
        _finding(and_(~ranked, _item.id <= _subscription.created_after_item), "before_subscription", began),
        _finding(judging.is_unrecorded(clock), "rule_changed", changed),
        _refusal(rule, clock),
        _finding(and_(~IS_PAST, ranked, _item.timestamp > states.moment(clock)), "not_due", _not_due),
        _finding(or_(IS_PAST, _item.timestamp < states.oldest_wanted(clock)), "aged_out", _aged_out(rule)),
    ]
    return [
        _finding(_item.retracted, "retracted", literal("It was retracted.")),
        _finding(
            and_(has_delivery, state != "waiting"),
            state,
            case(_details_of_deliveries(clock), value=state) + last_error,
        ),
        *(_finding(~has_delivery, *each) for each in by_the_rules),
        _finding(_subscription.ranked, "waiting", _waiting(clock) + last_error),
        # An instant subscription has every item that passes, unless it was a repeat when it arrived.
        _finding(rule["distinct_stories"], "repeat", literal("Its story had been told when it arrived.")),
    ]


def _refusal(rule: RuleRow, clock: Expression) -> _Finding:
    """The first filter that the item fails. If only a past rule refuses it, the rule's change is the news."""
    reason = case(*((~each.passes(rule), each.verdict) for each in FILTERS))
    accepted_today = and_(IS_PAST, passes_all(states.at_moment(PRESENT, clock)))
    verdict = case((and_(accepted_today, ~passes_all(rule)), "rule_changed"), else_=reason)
    earlier = case(
        (IS_PAST, say("Under the rule in force until {}: ", at(tables.past_rules.c.ended_at))), else_=""
    )
    return _Finding(verdict, earlier + case(*((~each.passes(rule), each.sentence(rule)) for each in FILTERS)))


def _aged_out(rule: RuleRow) -> Expression:
    ended_at, age_ms = (
        tables.past_rules.c.ended_at,
        case((CALLERS_CLOCK, channels.c.max_age_ms), else_=rule["age_limit_ms"]),
    )
    too_old_at = _item.timestamp + age_ms
    spent = tables.spending.c
    in_its_time = spent.spent_at.between(greatest(_item.timestamp, _item.arrived_at), too_old_at)
    others_came = (
        exists()
        .where(spent.subscription_id == _subscription.id, in_its_time)
        .correlate_except(tables.spending)
    )
    cause = case(
        (CALLERS_CLOCK, ", and it was never chosen"),
        (
            too_old_at < greatest(_item.arrived_at, _subscription.created_at),
            ", as it was before it had any chance",
        ),
        (others_came, ", and it was outranked by what was sent in that time"),
        else_=", and nothing was received in that time",
    )
    cut_short = and_(IS_PAST, ~CALLERS_CLOCK, or_(~rule["ranked"], too_old_at >= ended_at))
    return case(
        (
            cut_short,
            say(
                "It had not been sent when its rule ended at {}, and the next does not reach back to it.",
                at(ended_at),
            ),
        ),
        else_=say("Its time {} is past the max_age of {}{}.", at(_item.timestamp), duration(age_ms), cause),
    )


def _details_of_deliveries(clock: Expression) -> dict[str, Expression]:
    queued_at, due_at = at(deliveries.c.queued_at), at(_row.due_at)
    return {
        "expired": say(
            "It was chosen at {} but not acknowledged in time: its time is {}.",
            queued_at,
            at(_item.timestamp),
        ),
        "failed": say("It failed: attempt {} was the last, and was not acknowledged.", _row.attempts),
        "not_due": _not_due,
        "pending": case(
            (states.is_leased(clock), say("Attempt {} is leased until {}.", _row.attempts, due_at)),
            (_row.due_at > clock, say("Attempt {} is due at {}.", _row.attempts + 1, due_at)),
            else_=say("It has been queued since {}, and awaits acknowledgement.", queued_at),
        ),
        "delivered": case(
            (CALLERS_CLOCK, say("It was published at {}.", queued_at)),
            else_=say("It was queued at {}, and has been acknowledged.", queued_at),
        ),
    }


def _waiting(clock: Expression) -> Expression:
    holding = select(func.count()).where(
        _row.subscription_id == _subscription.id, states.holds_a_place(clock)
    )
    usage = allowance.Usage(
        clock, states.rate_window_start(clock), holding.correlate(subscriptions).scalar_subquery()
    )
    ordinary = ~allowance.is_urgent(_item.score)
    deferred = and_(_row.state == "deferred", _row.due_at > clock)
    holds = [
        (and_(or_(ordinary, each.binds_urgent), each.left(usage) <= 0), "; " + each.sentence(usage))
        for each in (*allowance.QUOTAS, allowance.PER_SOURCE)
    ]
    ending = case(
        (deferred, say("; better items are being retried, so it competes again from {}", at(_row.due_at))),
        *holds,
        else_=", and competes when deliveries are next asked for",
    )
    ahead = func.nullif(unsent.count_ahead(clock), unsent.MOST_COUNTED)
    place = func.coalesce("in place " + cast(ahead + 1, Text), f"behind {unsent.MOST_COUNTED:,} or more")
    return say("It is a candidate with score {}, {}{}.", _item.score, place, ending)
