"""What each subscription has not been given, and which of that outranks an item."""

from typing import Any

from sqlalchemy import (
    CompoundSelect,
    GenerativeSelect,
    and_,
    case,
    exists,
    func,
    literal,
    or_,
    select,
    tuple_,
    union_all,
)

from newsdb.repository.channels import CALLERS_CLOCK
from newsdb.repository.inspection import queues, states
from newsdb.repository.inspection.parts import NOW, part
from newsdb.repository.inspection.queues import queue
from newsdb.repository.policy import allowance, digests, filters, order, pacing, sources, topics
from newsdb.repository.policy.filters import RuleRow
from newsdb.repository.policy.topics import LOWEST_SCORE
from newsdb.storage.columns import SCORE
from newsdb.storage.sql import Expression, OpenJoin, Rows, elements, let, unindexed
from newsdb.storage.tables import items, ranked_items, rankings, subscription_topics, subscriptions, told
from newsdb.values.checks import INT_MAX, INT_MIN

#: Where a whole window for each row would be too much to read, candidates are counted up to this many.
MOST_COUNTED = 1000

_rule, _entry, _wanted = subscriptions.c, ranked_items.c, subscription_topics.c
#: Whether the bars of the enclosing query's subscription apply to a call that does not wait.
IS_PACED = and_(_rule.pace, pacing.lapses_at() > NOW)


def _with_expiry(rule: RuleRow) -> RuleRow:
    its_row = queue.c.subscription_id == told.c.subscription_id, queue.c.item_id == told.c.item_id
    has_expired = exists().where(*its_row, queue.c.state == "expired").correlate_except(queue.table)
    return {**rule, "has_expired": has_expired}


@part
def past_refusals() -> Rows:
    """The items that each past rule refused."""
    return filters.refused_by_past_rules(_with_expiry)


def unsettled(rule: RuleRow) -> RuleRow:
    """The rule for a reader that records nothing: a story is free once its item's delivery has expired."""
    return {**_with_expiry(rule), "is_withheld": filters.is_withheld(rule, past_refusals.table)}


@part
def unsent() -> Rows:
    """The entries of each subscription's rankings that are out, pass its filters and were never chosen."""
    wanted = OpenJoin(subscriptions, subscription_topics, _wanted.subscription_id == _rule.id)
    read = wanted.join(rankings, rankings.c.id == _wanted.ranking_id)
    source = OpenJoin(read, ranked_items, _entry.ranking_id == rankings.c.id)
    tests = filters.passes_all(unsettled(filters.present()), from_index=True)
    passes = exists().where(items.c.id == _entry.item_id, tests).correlate_except(items)
    return (
        select(
            states.SUBSCRIPTION_KEY,
            _wanted.topic,
            rankings.c.period_bits,
            topics.score_to_go(_rule.bar - func.abs(_rule.bar * 1e-11)).label("score_at_bar"),
            *_entry["period", "item_id", "score", "tie_time", "tie_id"],
        )
        .select_from(source)
        .where(unindexed(_entry.tie_time) <= NOW, order.unseen(_entry.item_id, _rule.id))
        .where(or_(~_wanted.has_filters, passes))
    )


def period_of(time: Expression) -> Expression:
    return time.op(">>")(unsent.c.period_bits)


@part
def candidates() -> Rows:
    """Those that are young enough. An item on two of the subscription's topics counts under the first."""
    entry, earlier = unsent.c, subscription_topics.alias("earlier")
    is_earlier = earlier.c.subscription_id == _rule.id, earlier.c.topic < entry.topic
    own_topics, topic = topics.with_topics(None)
    on_earlier = exists().select_from(own_topics.join(earlier, and_(*is_earlier, earlier.c.topic == topic)))
    on_earlier = on_earlier.where(topics.SAME_CHANNEL).correlate(items, subscriptions, unsent.table)
    is_first = case(
        (
            exists().where(*is_earlier).correlate_except(earlier),
            ~exists().where(items.c.id == entry.item_id, on_earlier).correlate_except(items),
        ),
        else_=True,
    )
    return (
        select(
            *entry["subscription_id", "item_id", "score", "tie_time", "tie_id"],
            queues.priority_of(entry.item_id, entry.score).label("priority"),
        )
        .select_from(subscriptions.join(unsent.table, entry.subscription_id == _rule.id))
        .where(entry.period.in_([period_of(NOW) - 1, period_of(NOW)]), unindexed(entry.score) >= LOWEST_SCORE)
        .where(unindexed(entry.tie_time) >= NOW - _rule.age_limit_ms, is_first)
    )


@part
def unpublished() -> Rows:
    """The candidates on the caller's clock, where there are no rankings and the window is short."""
    own = elements(items.c.topics)
    on_topic = own.join(
        subscription_topics, and_(_wanted.subscription_id == _rule.id, _wanted.topic == own.c.value)
    )
    young = items.c.timestamp.between(states.oldest_wanted(NOW), states.moment(NOW))
    matches = items.c.score >= _rule.min_score, exists().select_from(on_topic).correlate_except(on_topic)
    ranked = states.for_each_pair(*order.rank_of(items).values())
    return ranked.where(CALLERS_CLOCK, young, *matches, order.unseen(items.c.id, _rule.id))


def _count(rows: GenerativeSelect, most: int | None = None) -> Expression:
    return select(func.count()).select_from(rows.limit(most).subquery()).scalar_subquery()


def count_unsent(most: int | None) -> Expression:
    """How many candidates the enclosing query's subscription has that were never handed out, up to `most`."""
    entries = candidates.rows(candidates.c.item_id).where(candidates.c.score >= LOWEST_SCORE)
    return case(
        (CALLERS_CLOCK, _count(unpublished.rows(unpublished.c.item_id), most)),
        (_rule.ranked, _count(entries, most)),
        else_=0,
    )


def is_requeued() -> Expression:
    """Whether a row of `queue` competes for allowance now, if its item's time has come."""
    return and_(queue.c.state == "waiting", func.coalesce(queue.c.due_at <= NOW, True))


def rivals(
    urgent: Expression, priority: Expression, tie_time: Expression, tie_id: Expression
) -> CompoundSelect[Any]:
    """The candidates of the enclosing query's subscription above a rank, and whether each is requeued."""
    entry, rank = candidates.c, tuple_(urgent, priority, tie_time, tie_id)
    # Without weights this is the same test, and SQLite searches the index by it if its parts are not bare.
    lowest = (
        case((_rule.weighted, LOWEST_SCORE), else_=priority),
        case((_rule.weighted, INT_MIN), else_=tie_time),
    )
    never_chosen = candidates.rows(entry.item_id, literal(False).label("requeued")).where(
        tuple_(entry.score, entry.tie_time) >= tuple_(*lowest),
        tuple_(
            allowance.is_urgent(entry.score, item=entry.item_id), entry.priority, entry.tie_time, entry.tie_id
        )
        > rank,
    )
    its_item = items.c.id == queue.c.item_id, items.c.timestamp <= NOW
    is_above = exists().where(*its_item, tuple_(*queues.rank().values()) > rank).correlate_except(items)
    requeued = queue.rows(queue.c.item_id, literal(True)).where(is_requeued(), is_above)
    published = unpublished.rows(unpublished.c.item_id, literal(False)).where(
        order.as_row(unpublished.table) > tuple_(priority, tie_time, tie_id)
    )
    return union_all(never_chosen, requeued, published)


def everything() -> CompoundSelect[Any]:
    """The same for all of its candidates."""
    return rivals(literal(False), literal(topics.ANY_SCORE, SCORE), literal(INT_MIN), literal(INT_MIN))


@part
def places() -> Rows:
    """How many candidates outrank each item, up to `MOST_COUNTED`."""
    ahead = let(lambda **rank: _count(rivals(**rank), MOST_COUNTED), **queues.rank())
    return states.for_each_pair(ahead.label("ahead"))


@part
def pacing_times() -> Rows:
    """When each paced subscription's candidates last had to wait, and from when it has a spare place."""
    times = pacing.waited_until(NOW).label("waited_until"), pacing.spare_at(NOW).label("spare_at")
    return select(states.SUBSCRIPTION_KEY, *times).where(_rule.pace)


def its_bar() -> Expression:
    """The bar that the enclosing query's item needs, if its subscription is paced."""
    return pacing.bar_of_item(pacing_times.of_subscription(pacing_times.c.waited_until))


def is_under_bar() -> Expression:
    """Whether the enclosing query's item is under its bar, in a call that does not wait."""
    return case((and_(IS_PACED, ~states.IS_URGENT), queues.priority_of() < its_bar()), else_=False)


def awaits_digest() -> Expression:
    """Whether the enclosing query's item must wait for the next digest."""
    return and_(~states.IS_URGENT, digests.leaves_out(NOW))


def left_by_source() -> Expression:
    """The enclosing query's item passes `per_source` until this many of its source have been chosen."""
    left = sources.left(items.c.source, allowance.window_start(queues.limit_clock()))
    return func.coalesce(case((~states.IS_URGENT, left)), INT_MAX)


@part
def spare_places() -> Rows:
    """The candidate that would take each subscription's spare place, unless one reaches its bar.

    In that case it is such a candidate, which needs no spare place.
    """
    keys = everything().subquery("rivals")
    facts = select(
        items.c.id,
        is_under_bar().label("is_under_bar"),
        *(value.label(name) for name, value in queues.rank().items()),
    )
    rows = facts.select_from(keys.join(items, items.c.id == keys.c.item_id)).where(left_by_source() > 0)
    able = rows.correlate_except(keys, items).subquery("able")
    first = select(able.c.id).order_by(able.c.is_under_bar, *order.best_first(able)).limit(1)
    has_one = pacing_times.of_subscription(pacing_times.c.spare_at) <= NOW
    return select(states.SUBSCRIPTION_KEY, case((has_one, first.scalar_subquery())).label("item_id"))
