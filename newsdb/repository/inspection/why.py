"""Why a subscriber did or did not get an item."""

from typing import NamedTuple

from sqlalchemy import Numeric, and_, case, cast, func, literal, or_, select

from newsdb.repository.channels import CALLERS_CLOCK
from newsdb.repository.delivery import pending
from newsdb.repository.inspection import states
from newsdb.repository.policy import allowance
from newsdb.repository.policy.filters import FILTERS
from newsdb.repository.policy.sentences import at, duration, say
from newsdb.storage import tables
from newsdb.storage.sql import Expression, Rows
from newsdb.storage.tables import channels, deliveries, items, subscriptions

_subscription, _item, _row = subscriptions.c, items.c, tables.pending.c
_not_due = say("It is held back until its time, {}.", at(_item.timestamp))


class _Finding(NamedTuple):
    applies: Expression
    verdict: Expression | str
    detail: Expression


def why(clock: Expression, *which_items: Expression) -> Rows:
    """A row for each subscriber and item of a channel. Filter on both, and it is a few index lookups."""
    its_delivery = and_(deliveries.c.item_id == _item.id, deliveries.c.subscription_id == _subscription.id)
    pairs = (
        states.subscribers()
        .join(items, and_(_item.channel_id == channels.c.id, *which_items))
        .outerjoin(deliveries, its_delivery)
        .outerjoin(tables.pending, pending.row_of(deliveries))
    )
    findings = _findings(clock)
    return select(
        channels.c.name.label("channel"),
        _subscription.name.label("subscriber"),
        _item.name.label("item"),
        _item.title,
        case(*((each.applies, each.verdict) for each in findings)).label("verdict"),
        case(*((each.applies, each.detail) for each in findings)).label("detail"),
    ).select_from(pairs)


def _findings(clock: Expression) -> list[_Finding]:
    """The first that applies is the answer."""
    ranked, state = _subscription.ranked, states.delivery_state(clock)
    last_error = func.coalesce(" The last error was: " + deliveries.c.last_error, "")
    matches = and_(*(each.passes for each in FILTERS))
    rule_changed = and_(
        _item.id <= _subscription.changed_after_item, or_(~ranked, _aged_out_under_earlier_rule(clock))
    )
    return [
        _Finding(_item.retracted, "retracted", literal("It was retracted.")),
        _Finding(
            deliveries.c.item_id.is_not(None),
            state,
            case(_details_of_deliveries(clock), value=state) + last_error,
        ),
        _Finding(and_(ranked, _item.timestamp > states.moment(clock), matches), "not_due", _not_due),
        _Finding(
            and_(~ranked, _item.id <= _subscription.created_after_item),
            "before_subscription",
            say(
                "It arrived at {}, before the subscription began at {}.",
                at(_item.arrived_at),
                at(_subscription.created_at),
            ),
        ),
        _Finding(
            rule_changed,
            "rule_changed",
            say(
                "Its chance passed under an earlier rule; the present one dates from {}.",
                at(_changed_at(clock)),
            ),
        ),
        *(_Finding(~each.passes, each.verdict, each.sentence) for each in FILTERS),
        _Finding(
            and_(ranked, _item.timestamp < states.oldest_wanted(clock)),
            "aged_out",
            say(
                "Its time {} is past the max_age of {}, and it was never chosen.",
                at(_item.timestamp),
                duration(states.max_age_ms()),
            ),
        ),
        _Finding(ranked, "waiting", _waiting(clock)),
    ]


def _changed_at(clock: Expression) -> Expression:
    return func.coalesce(_subscription.changed_at, states.moment(clock))


def _aged_out_under_earlier_rule(clock: Expression) -> Expression:
    """The subscription had a chance at it, but it was too old for either rule when today's began."""
    young_until = cast(_item.timestamp, Numeric) + states.max_age_ms()  # Numeric cannot overflow.
    began_at, earlier_age_ms = _subscription.created_at, _subscription.earlier_age_limit_ms
    had_a_chance = or_(
        _item.id > _subscription.created_after_item, began_at.is_(None), young_until >= began_at
    )
    was_too_old = or_(earlier_age_ms.is_(None), _item.timestamp + earlier_age_ms < _changed_at(clock))
    return and_(young_until < _changed_at(clock), was_too_old, had_a_chance)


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
        "waiting": _waiting(clock),
    }


def _waiting(clock: Expression) -> Expression:
    holding = select(func.count()).where(
        _row.subscription_id == _subscription.id, states.holds_a_place(clock)
    )
    usage = allowance.Usage(
        states.rate_window_start(clock), holding.correlate(subscriptions).scalar_subquery()
    )
    ordinary = ~allowance.is_urgent(_item.score)
    deferred = and_(_row.state == "deferred", _row.due_at > clock)
    ending = case(
        (deferred, say("; better items are being retried, so it competes again from {}", at(_row.due_at))),
        *(
            (and_(or_(ordinary, each.binds_urgent), each.left(usage) <= 0), "; " + each.sentence(usage))
            for each in allowance.QUOTAS
        ),
        else_=", and competes when deliveries are next asked for",
    )
    return say("It is a candidate with score {}{}.", _item.score, ending)
