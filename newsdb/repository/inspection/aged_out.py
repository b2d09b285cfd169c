"""What kept an item back until it aged out, from the record in `delivery.holds`."""

from sqlalchemy import and_, case, exists, func, or_

from newsdb.repository.channels import CALLERS_CLOCK
from newsdb.repository.inspection import judging, lifetimes, states
from newsdb.repository.inspection.judging import item_rules
from newsdb.repository.inspection.parts import part
from newsdb.repository.policy import allowance, others, stories
from newsdb.repository.policy.sentences import at, duration, say, utc
from newsdb.storage.sql import Expression, Rows, greatest, let
from newsdb.storage.tables import holds, items, subscriptions, told

_subscription, _item, _hold = subscriptions.c, items.c, holds.c


def _cause(first_at: Expression, last_at: Expression, urgent: Expression) -> Expression:
    """The cause for an item that was a candidate from `first_at` to `last_at`. NULL if it is not known."""
    outranked_to_item = case((urgent, _hold.urgent_outranked_to_item), else_=_hold.outranked_to_item)
    was_outranked = exists().where(
        _hold.subscription_id == _subscription.id,
        _hold.noted_at.between(first_at, last_at),
        outranked_to_item >= func.coalesce(_item.revised_key, _item.id),
        or_(urgent, ~lifetimes.was_capped(func.coalesce(_hold.limit_clock, _hold.noted_at))),
    )
    return case(
        (first_at > last_at, None),
        (item_rules.c.paused, "paused"),
        (was_outranked.correlate_except(holds), "outranked"),
        else_=lifetimes.longest_cause(),
    )


@part
def aged_out() -> Rows:
    """The cause for each item that has aged out: being outranked, or else what held it for longest."""
    rule = item_rules.c
    cause = let(
        _cause,
        first_at=lifetimes.first_at(),
        last_at=lifetimes.last_at(),
        urgent=allowance.is_urgent(_item.score, rule),
    )
    # A row that is still there for its story has expired, at a time that is not recorded yet.
    its_episode = stories.of_its_episode({"id": _subscription.id, "story_gap_ms": rule.story_gap_ms})
    was_told = and_(rule.distinct_stories.is_not(None), exists().where(its_episode).correlate_except(told))
    return judging.judged(
        case((and_(~CALLERS_CLOCK, rule.ranked, ~was_told, ~others.may_have_kept_back(rule)), cause)).label(
            "cause"
        )
    )


_REASONS = {
    "paused": " The subscriber was paused.",
    "outranked": " It was outranked by what was sent in its time.",
    "digest": " Waiting for a digest held it for longest.",
    "quiet": " Quiet hours held it for longest.",
    "limit": " The limit was used up, which held it for longest.",
    "max_pending": " Deliveries that awaited acknowledgement filled max_pending, which held it for longest.",
    "per_source": " Its source had had its share under per_source, which held it for longest.",
    "pace": " Pacing held it under the bar for longest.",
    "not_received": " For longest it was free to go, but nothing was received in that time.",
}


@part
def aged_out_sentences() -> Rows:
    """What `why` says of each item that has aged out."""
    rule = item_rules.c
    too_old_at = _item.timestamp + rule.age_limit_ms
    cut_short = and_(rule.is_past, ~CALLERS_CLOCK, or_(~rule.ranked, too_old_at >= rule.ended_at))
    had_no_chance = too_old_at < greatest(_item.arrived_at, _subscription.created_at)
    rule_ended = say(
        "It had not been sent when its rule ended at {}, and the next does not reach back to it.",
        utc(rule.ended_at),
    )
    too_old = say(
        "Its time {} is past the max_age of {}{}.",
        at(_item.timestamp),
        let(duration, ms=states.max_age_ms(rule.age_limit_ms)),
        case((had_no_chance, ", as it was before it had any chance"), else_=""),
    )
    reason = case(_REASONS, value=aged_out.of_item(aged_out.c.cause), else_="")
    return judging.judged((case((cut_short, rule_ended), else_=too_old) + reason).label("detail"))
