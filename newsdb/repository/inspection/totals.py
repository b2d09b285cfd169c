"""`stats`: a channel's totals. Nothing here reads a subscriber's candidates."""

from collections import Counter, defaultdict
from typing import NamedTuple

from sqlalchemy import CompoundSelect, and_, exists, func, literal, or_, select, union_all

from newsdb.repository import channels
from newsdb.repository.channels import ChannelRow, Scope
from newsdb.repository.delivery import pending, tallies
from newsdb.repository.inspection import explaining, lag, queues, states
from newsdb.repository.inspection.parts import NOW, standalone
from newsdb.storage import tables
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, Rows, least, param, unindexed, whole
from newsdb.storage.tables import deliveries, items, subscription_topics, subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values import times
from newsdb.values.checks import INT_MAX, clamp
from newsdb.values.stats import Stats, Step

STEPS = 100

_rule, _row, _item = subscriptions.c, tables.pending.c, items.c
_in_channel = _rule.channel_id == param("channel")


class _Period(NamedTuple):
    """The time from `since` to `until`, both included, in equal steps. Only the first may be cut short."""

    since: int
    until: int
    step_ms: int
    steps: int

    @classmethod
    def between(cls, since: int, until: int) -> "_Period":
        length_ms = max(1, until - since)
        step_ms = -(-length_ms // STEPS)
        return cls(since, until, step_ms, -(-length_ms // step_ms))

    def start_of(self, steps_back: int) -> int:
        return max(self.since, self.until - (steps_back + 1) * self.step_ms)


def stats(tx: Transaction, scope: Scope, since: int, *, ago: bool) -> Stats:
    """`since` is a time or, with `ago`, a length of time before now."""
    channel, now = channels.find(tx, scope, any_owner=True), tx.now()
    until = channel.moment(now) if channel else now
    period = _Period.between(clamp(until - since) if ago else since, until)
    values = {"channel": channel.id if channel else 0, "now": now}
    holders = Counter(dict[str | None, int](_holders.rows(tx, **values)))
    [(pending_now, leased, failed)] = _queues.rows(tx, **values)
    events = _events(tx, channel, period, now) if channel else defaultdict(Counter)
    lag_ms = lag.longest_ms(tx, channel, now) if channel else None
    return Stats(
        subscribers=holders.total(),
        paused=_paused.value(tx, **values),
        held_by=explaining.largest_first({option: n for option, n in holders.items() if option}),
        pending=pending_now,
        leased=leased,
        failed=failed,
        lag=None if lag_ms is None else times.to_timedelta(lag_ms),
        added=events["added"].total(),
        delivered=events["delivered"].total(),
        expired=events["expired"].total(),
        series=[
            Step(
                times.to_datetime(period.start_of(back)),
                **{event: events[event][back] for event in ("added", *tallies.EVENTS)},
            )
            for back in reversed(range(period.steps))
        ],
    )


def _events(tx: Transaction, channel: ChannelRow, period: _Period, now: int) -> dict[str, Counter[int]]:
    """For each kind of event, how many there were in each step. The steps are numbered from the last."""
    queries = [_added_by_callers_clock if channel.traits.callers_clock else _added]
    queries += [_tallied, _not_yet_tallied] if channel.traits.records_ends else [_delivered_by_queueing]
    keys = {"channel": channel.id, "first": channel.first_key, "last": channel.last_item}
    events = defaultdict[str, Counter[int]](Counter)
    for query in queries:
        for event, back, n in query.rows(tx, now=now, **keys, **period._asdict()):
            events[event][back] += n
    return events


@Query
def _holders() -> Statement:
    """How many subscriptions each option holds. The row with no option counts the rest."""
    held_by = queues.held_by(queues.quiet_ends_at(), queues.left_by_limit(), queues.left_by_max_pending())
    # The limit has the option worked out once for each.
    each = select(held_by.label("option")).where(_in_channel).limit(INT_MAX).subquery()
    return standalone(select(each.c.option, func.count()).group_by(each.c.option))


@Query
def _paused() -> Statement:
    """How many subscriptions are paused."""
    has_topics = exists().where(subscription_topics.c.subscription_id == _rule.id)
    return select(func.count()).select_from(subscriptions).where(_in_channel, or_(_rule.paused, ~has_topics))


def _of_queues(*columns: Expression) -> Rows:
    return (
        select(*columns)
        .select_from(subscriptions.join(tables.pending, pending.of(_rule.id)))
        .where(_in_channel)
    )


@Query
def _queues() -> Statement:
    """How many deliveries are pending, leased and failed."""
    state = states.queue_state(NOW)
    tests = state == "pending", states.is_leased(NOW), state == "failed"
    return _of_queues(*(func.count().filter(test) for test in tests))


def _by_step(events: "Rows | CompoundSelect[str, int, int]") -> Rows:
    """Add up rows of a kind of event, a time and a count, by kind and by how many steps back they are."""
    event, time, n = events.subquery().c
    back = least((param("until") - time) // param("step_ms"), param("steps") - 1)
    steps = (
        select(event, back.label("back"), n).where(time.between(param("since"), param("until"))).subquery()
    )
    event, back, n = steps.c
    return select(event, back, whole(func.sum(n))).group_by(event, back)


def _event(name: str, time: Expression) -> tuple[Expression, ...]:
    return literal(name).label("event"), time.label("time"), literal(1).label("n")


@Query
def _added() -> Statement:
    """The items by their arrival. Keys are given out in that order, so the search stops at an earlier one."""
    own_keys = _item.id.between(param("first"), param("last"))
    earlier = select(_item.id).where(own_keys, _item.arrived_at < param("since")).order_by(_item.id.desc())
    after = func.coalesce(earlier.limit(1).correlate(None).scalar_subquery(), param("first"))
    # This is the row that `retract` stores for an id that has not arrived.
    is_stand_in = and_(_item.retracted, _item.topics == "[]", _item.data.is_(None))
    later = _item.id > after, _item.id <= param("last"), ~is_stand_in
    return _by_step(select(*_event("added", _item.arrived_at)).where(*later))


@Query
def _added_by_callers_clock() -> Statement:
    """The items by their own times."""
    return _by_step(select(*_event("added", _item.timestamp)).where(_item.channel_id == param("channel")))


@Query
def _tallied() -> Statement:
    """The events that have been recorded."""
    tally = tables.tallies.c
    its_own = tally.channel_id == param("channel"), tally.event.in_(tallies.EVENTS)
    return _by_step(select(*tally["event", "happened_at", "n"]).where(*its_own))


@Query
def _not_yet_tallied() -> Statement:
    """The expiries and failures that the clock has brought about, and that the next call will record."""
    too_old_at = unindexed(_row.item_time) + _rule.age_limit_ms + 1
    expired = _of_queues(*_event("expired", too_old_at)).where(
        _rule.ranked, pending.is_too_old(NOW), ~func.coalesce(states.is_leased(NOW), False)
    )
    has_run_out = _row.due_at <= NOW, _row.state == "leased", pending.IS_ITEM, pending.on_last_attempt()
    failed = _of_queues(*_event("failed", _row.due_at)).where(_rule.max_attempts.is_not(None), *has_run_out)
    return _by_step(union_all(expired, failed))


@Query
def _delivered_by_queueing() -> Statement:
    """Where no end is recorded: the deliveries that are in no queue, by when they were made."""
    is_open = exists().where(pending.row_of(deliveries)).correlate(deliveries)
    made = select(*_event("delivered", deliveries.c.queued_at))
    return _by_step(made.where(deliveries.c.channel_id == param("channel"), ~is_open))
