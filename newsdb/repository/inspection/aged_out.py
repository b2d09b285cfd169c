"""What kept an item back until it aged out, from the record in `delivery.holds`."""

from sqlalchemy import and_, case, exists, func, or_, select

from newsdb.repository.channels import CALLERS_CLOCK
from newsdb.repository.inspection import judging, queues, states
from newsdb.repository.inspection.judging import item_rules
from newsdb.repository.inspection.parts import part
from newsdb.repository.policy import allowance, pacing, quiet, stories
from newsdb.repository.policy.sentences import at, duration, say, utc
from newsdb.storage.sql import Expression, Rows, greatest, least, let
from newsdb.storage.tables import channels, freed_stories, holds, items, source_spending, subscriptions, told
from newsdb.values.checks import INT_MAX, INT_MIN

_subscription, _item, _hold = subscriptions.c, items.c, holds.c


def freed_at() -> Expression:
    """When the enclosing query's item last stopped being a repeat, if it has been one."""
    its_story = freed_stories.c.subscription_id == _subscription.id, freed_stories.c.story == _item.story
    found = select(freed_stories.c.freed_at).where(*its_story).correlate_except(freed_stories)
    return func.coalesce(found.scalar_subquery(), INT_MIN)


def _first_at() -> Expression:
    """From when the enclosing query's item is known to have been a candidate as it is now."""
    began_at = case(
        (item_rules.c.is_past, item_rules.c.began_at),
        else_=func.coalesce(_subscription.changed_at, _subscription.created_at),
    )
    as_it_is = func.coalesce(_item.revised_at, _item.arrived_at)
    on_record = func.coalesce(channels.c.pruned_before, INT_MIN)
    return greatest(_item.timestamp, as_it_is, began_at, on_record, freed_at() + 1)


def _last_at() -> Expression:
    """The last moment at which the enclosing query's item was a candidate."""
    rule = item_rules.c
    return least(_item.timestamp + rule.age_limit_ms, func.coalesce(rule.ended_at - 1, INT_MAX))


@part
def last_bars() -> Rows:
    """The cause for each item that had allowance in its last moment, under the bars of that moment."""
    rule, earlier = item_rules.c, holds.alias("earlier")
    until_then = earlier.c.subscription_id == _subscription.id, earlier.c.noted_at <= _last_at()
    noted_at = select(func.max(earlier.c.noted_at)).where(*until_then).correlate_except(earlier)
    weights_may_differ = and_(rule.is_past, or_(rule.weighted, _subscription.weighted))
    cause = case(
        (or_(_hold.bar.is_(None), weights_may_differ), None),
        (
            queues.priority_of() < pacing.bar_of_item(pacing.waited_until(_last_at(), rule, _hold), _hold),
            "pace",
        ),
        else_="not_received",
    )
    then = and_(_hold.subscription_id == _subscription.id, _hold.noted_at == noted_at.scalar_subquery())
    return judging.judged(cause.label("cause")).join(holds, then)


def _cause(first_at: Expression, last_at: Expression, urgent: Expression) -> Expression:
    """The cause for an item that was a candidate from `first_at` to `last_at`. NULL if it is not known."""
    rule, spent = item_rules.c, source_spending.c
    its_own = _hold.subscription_id == _subscription.id

    def was_capped(time: Expression) -> Expression:
        its_source = spent.subscription_id == _subscription.id, spent.source == _item.source
        in_window = spent.spent_at > time - rule.window_ms, spent.spent_at <= time
        count = select(func.count()).where(*its_source, *in_window).correlate_except(source_spending)
        return func.coalesce(and_(~urgent, count.scalar_subquery() >= rule.per_source), False)

    def was_passed_over(up_to_item: Expression) -> Expression:
        in_life = _hold.noted_at.between(first_at, last_at)
        reached_it = up_to_item >= func.coalesce(_item.revised_key, _item.id)
        noted = exists().where(its_own, in_life, reached_it, ~was_capped(_hold.noted_at))
        return noted.correlate_except(holds)

    minds_places = or_(~urgent, rule.max_pending.is_not(None))
    standing = case(
        (_hold.unrecorded_until > last_at, "unrecorded"),
        (and_(~urgent, _hold.limit_until > last_at), "limit"),
        (and_(minds_places, _hold.full_until > last_at), "max_pending"),
        (and_(minds_places, _hold.maybe_full_until > last_at), "unknown"),
        (and_(~urgent, _hold.paced_until > last_at), "paced"),
    )
    until_the_end = select(standing).where(its_own, _hold.noted_at <= last_at)
    latest = until_the_end.order_by(_hold.noted_at.desc()).limit(1).correlate_except(holds)
    outranked_to_item = case((urgent, _hold.urgent_outranked_to_item), else_=_hold.outranked_to_item)

    def in_the_end(held_by: Expression, was_quiet: Expression) -> Expression:
        return case(
            (or_(held_by == "unrecorded", was_quiet.is_(None)), None),
            (was_quiet, "quiet"),
            (held_by.in_(["limit", "max_pending"]), held_by),
            (was_capped(last_at), "per_source"),
            (held_by.is_(None), "not_received"),
            (held_by == "paced", last_bars.of_item(last_bars.c.cause)),
        )

    return case(
        (first_at > last_at, None),
        (was_passed_over(outranked_to_item), "outranked"),
        else_=let(
            in_the_end,
            held_by=latest.scalar_subquery(),
            was_quiet=and_(~urgent, quiet.is_quiet(last_at, rule)),
        ),
    )


@part
def aged_out() -> Rows:
    """The cause for each item that has aged out: being outranked, or else what held it last."""
    rule = item_rules.c
    cause = let(
        _cause,
        first_at=_first_at(),
        last_at=_last_at(),
        urgent=allowance.is_urgent(_item.score, rule.urgent_score),
    )
    # A row that is still there for its story has expired, at a time that is not recorded yet.
    its_episode = stories.of_its_episode({"id": _subscription.id, "story_gap_ms": rule.story_gap_ms})
    was_told = and_(rule.distinct_stories.is_not(None), exists().where(its_episode).correlate_except(told))
    return judging.judged(case((and_(~CALLERS_CLOCK, rule.ranked, ~was_told), cause)).label("cause"))


_REASONS = {
    "outranked": " It was outranked by what was sent in its time.",
    "quiet": " Quiet hours held it to the end.",
    "limit": " The limit was used up, and held it to the end.",
    "max_pending": " Deliveries that awaited acknowledgement filled max_pending, and held it to the end.",
    "per_source": " Its source had had its share under per_source, which held it to the end.",
    "pace": " Pacing held it under the bar.",
    "not_received": " For its last while it was free to go, but nothing was received in that time.",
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
