"""Why a subscriber did or did not get an item."""

from typing import Any

from sqlalchemy import Numeric, Select, String, Text, and_, case, cast, func, literal, or_, select

from newsdb.repository import ledger, matching, queue, states
from newsdb.repository.states import as_text, duration_text
from newsdb.storage.sql import Expression, utc_text
from newsdb.storage.tables import channels, deliveries, items, pending, subscriptions


def why(clock: Expression, *which_items: Expression) -> Select[*tuple[Any, ...]]:
    """A row for each subscriber and item of a channel. Filter on both, and it is a few index lookups."""
    its_delivery = and_(
        deliveries.c.item_id == items.c.id, deliveries.c.subscription_id == subscriptions.c.id
    )
    pairs = (
        states.subscribers()
        .join(items, and_(items.c.channel_id == channels.c.id, *which_items))
        .outerjoin(deliveries, its_delivery)
        .outerjoin(pending, queue.row_of(deliveries))
    )
    return select(
        channels.c.name.label("channel"),
        subscriptions.c.name.label("subscriber"),
        items.c.name.label("item"),
        items.c.title,
        _verdict(clock).label("verdict"),
        case(_details(clock), value=_verdict(clock)).label("detail"),
    ).select_from(pairs)


def _verdict(clock: Expression) -> Expression:
    subscription, item = subscriptions.c, items.c
    on_topic = matching.shares_topic(subscription.id)
    high_enough = or_(subscription.min_score.is_(None), item.score >= subscription.min_score)
    arrived_under_earlier_rule = item.id <= subscription.changed_after_item
    instant = case(
        (item.id <= subscription.created_after_item, "before_subscription"),
        (arrived_under_earlier_rule, "rule_changed"),
        (~on_topic, "topic_mismatch"),
        else_="below_threshold",
    )
    ranked = case(
        (and_(item.timestamp > states.moment(clock), high_enough, on_topic), "not_due"),
        (and_(arrived_under_earlier_rule, _aged_out_under_earlier_rule(clock)), "rule_changed"),
        (~on_topic, "topic_mismatch"),
        (~high_enough, "below_threshold"),
        (item.timestamp < states.oldest_wanted(clock), "aged_out"),
        else_="waiting",
    )
    return case(
        (item.retracted, "retracted"),
        (deliveries.c.item_id.is_not(None), states.delivery_state(clock)),
        (subscription.ranked, ranked),
        else_=instant,
    )


def _aged_out_under_earlier_rule(clock: Expression) -> Expression:
    """The subscription had a chance at it, but it was too old for either rule when today's began."""
    subscription = subscriptions.c
    young_until = cast(items.c.timestamp, Numeric) + states.max_age_ms()  # Numeric cannot overflow.
    had_a_chance = or_(
        items.c.id > subscription.created_after_item,
        subscription.created_at.is_(None),
        young_until >= subscription.created_at,
    )
    changed_at, earlier_age_ms = (
        func.coalesce(subscription.changed_at, states.moment(clock)),
        subscription.earlier_age_limit_ms,
    )
    was_too_old = or_(earlier_age_ms.is_(None), items.c.timestamp + earlier_age_ms < changed_at)
    return and_(young_until < changed_at, was_too_old, had_a_chance)


def _details(clock: Expression) -> dict[str, Expression]:
    subscription, item = subscriptions.c, items.c
    max_age = duration_text(states.max_age_ms())
    return {
        "retracted": literal("It was retracted."),
        "expired": _say(
            "It was chosen at {} but not acknowledged in time: its time is {}.",
            _at(deliveries.c.delivered_at),
            _at(item.timestamp),
        ),
        "failed": _say("It failed: attempt {} was the last, and was not acknowledged.", pending.c.attempts),
        "not_due": _say("It is held back until its time, {}.", _at(item.timestamp)),
        "pending": case(
            (
                states.is_leased(clock),
                _say("Attempt {} is leased until {}.", pending.c.attempts, _at(pending.c.due_at)),
            ),
            (
                pending.c.due_at > clock,
                _say("Attempt {} is due at {}.", pending.c.attempts + 1, _at(pending.c.due_at)),
            ),
            else_=_say(
                "It has been queued since {}, and awaits acknowledgement.", _at(deliveries.c.delivered_at)
            ),
        ),
        "delivered": case(
            (states.is_provider(), _say("It was published at {}.", _at(deliveries.c.delivered_at))),
            else_=_say("It was queued at {}, and has been acknowledged.", _at(deliveries.c.delivered_at)),
        ),
        "before_subscription": _say(
            "It arrived at {}, before the subscription began at {}.",
            _at(item.arrived_at),
            _at(subscription.created_at),
        ),
        "rule_changed": _say(
            "Its chance passed under an earlier rule; the present one dates from {}.",
            _at(func.coalesce(subscription.changed_at, states.moment(clock))),
        ),
        "topic_mismatch": _say(
            "Its topics {} match none of the subscription's, {}.",
            _shortened(item.topics),
            _shortened(states.topics_json()),
        ),
        "below_threshold": _say(
            "Its score {} is below the minimum of {}.", item.score, subscription.min_score
        ),
        "aged_out": _say(
            "Its time {} is past the max_age of {}, and it was never chosen.", _at(item.timestamp), max_age
        ),
        "waiting": _say("It is a candidate with score {}", item.score) + _holding_back(clock),
    }


def _holding_back(clock: Expression) -> Expression:
    """The end of the sentence on a waiting item. An urgent one is held back only by an explicit bound."""
    subscription, since = subscriptions.c, states.rate_window_start(clock)
    ordinary = or_(subscription.urgent_score.is_(None), items.c.score < subscription.urgent_score)
    used_up = and_(ordinary, ledger.spent(subscription.id, since) >= subscription.rate)
    grows_at = ledger.grows_at(subscription.id, since, subscription.rate, subscription.window_ms)
    most_pending = func.coalesce(subscription.max_pending, case((ordinary, subscription.rate)))
    in_flight = select(func.count()).where(
        pending.c.subscription_id == subscription.id, states.holds_a_place(clock)
    )
    return case(
        (
            and_(pending.c.state == "deferred", pending.c.due_at > clock),
            _say("; better items are being retried, so it competes again from {}.", _at(pending.c.due_at)),
        ),
        (used_up, _say("; the limit of {} is used up until {}.", states.limit_text(), _at(grows_at))),
        (
            in_flight.correlate(subscriptions).scalar_subquery() >= most_pending,
            _say("; max_pending is {}, and as many await acknowledgement.", most_pending),
        ),
        else_=", and competes when deliveries are next asked for.",
    )


def _say(template: str, *values: Expression) -> Expression:
    first, *rest = template.split("{}")
    sentence: Expression = literal(first, Text)
    for value, words in zip(values, rest, strict=True):
        sentence = (
            sentence + func.coalesce(value if isinstance(value.type, String) else as_text(value), "?") + words
        )
    return sentence


def _at(ms: Expression) -> Expression:
    """A `NewsProvider`'s times are the caller's own numbers."""
    return case((states.is_provider(), as_text(ms)), else_=utc_text(ms))


def _shortened(text: Expression) -> Expression:
    return func.substr(text, 1, 200, type_=Text) + case((func.length(text) > 200, "..."), else_="")
