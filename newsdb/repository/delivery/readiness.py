"""Finding out, by reading alone, which subscribers are worth serving: `look` at one, or `scan` a label's.

A subscriber that these pass over has nothing to receive. One that they name nearly always has something;
if it has not, serving it records that, and it is not named again.
"""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Boolean, Text, and_, case, exists, func, literal, or_, select, union_all

from newsdb.repository import channels
from newsdb.repository.channels import Scope
from newsdb.repository.delivery.ranked import rankings
from newsdb.repository.policy import priority, topics
from newsdb.storage import tables
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import (
    Expression,
    Rows,
    among,
    database_epoch,
    elements,
    greatest,
    least,
    listed,
    param,
    unindexed,
    whole,
)
from newsdb.storage.tables import deliveries, items, pending, ranked_items, subscription_topics, subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values.checks import INT_MAX, to_json
from newsdb.values.model import Owner
from newsdb.values.rules import NO_LABEL

# With more arrivals than this to go through, it is quicker to ask each subscription.
_MOST_ARRIVALS = 1000
_MOST_PASSED_OVER = 256


class Readiness(NamedTuple):
    worth_serving: bool
    #: How long until the clock alone may make it so. None means that it will not.
    idle_ms: int | None


class Mark(NamedTuple):
    """How far a channel's arrivals have been gone through."""

    item: int = 0
    #: A failover can undo commits and give their keys to others, so a mark is good only within its epoch.
    epoch: str = ""


class Summary(NamedTuple):
    """What one cheap query says of a channel, for the workers of one label."""

    id: int
    owner: Owner
    last_item: int
    epoch: str
    subscribers: int
    removals: int
    via_key: int
    #: The next higher key that any of the channel's subscriptions has.
    next_via_key: int | None
    #: These three are of the subscriptions with this label.
    last_turn: int
    first_ready_at: int | None
    last_dated_at: int | None

    @property
    def mark(self) -> Mark:
        return Mark(self.last_item, self.epoch)

    @property
    def whose(self) -> dict[str, int]:
        """The parameters that name the subscriptions with this label."""
        return {"channel": self.id, "via_key": self.via_key}

    @property
    def has_labels(self) -> bool:
        return self.via_key != NO_LABEL or self.next_via_key is not None

    def scanned(self, mark: Mark) -> int:
        """The key up to which a mark is still good."""
        return mark.item if mark.epoch == self.epoch and mark.item <= self.last_item else 0

    def has_timers(self, now: int) -> bool:
        """Whether time has made anyone worth serving."""
        is_due = self.first_ready_at is not None and self.first_ready_at <= now
        return is_due or (self.last_dated_at is not None and now < self.last_dated_at)


class Ready(NamedTuple):
    """A subscription that is worth serving. They sort in the order of their turns."""

    turn: int
    id: int
    name: str
    #: The room that it needs in a batch. It is 1, or enough for a whole digest.
    size: int


def look(tx: Transaction, scope: Scope, subscriber: str) -> Readiness:
    """Look at one subscriber, in one query. If there is none, it is worth serving: that raises the error."""
    found = _one.rows(tx, channel_name=scope.name, owner=scope.owner, name=subscriber, last=INT_MAX)
    if not found:
        return Readiness(True, None)
    [(has_news, ready_at, dated_at)], now = found, tx.now()
    idle_ms = None if ready_at is None else ready_at - now
    stepped_back = dated_at is not None and now < dated_at
    return Readiness(bool(has_news) or stepped_back or (idle_ms is not None and idle_ms <= 0), idle_ms)


def summary(tx: Transaction, scope: Scope, via_key: int, *, for_scan: bool = True) -> Summary | None:
    """None means that nothing has been written to the channel. Refuses one that another class owns.

    Only `scan` needs the two times. While a crowd is being served they are slow to find on PostgreSQL, whose
    indexes then have many dead entries.
    """
    for found in _summary.records(tx, Summary, name=scope.name, via_key=via_key, for_scan=for_scan):
        channels.check_owner(scope, found.owner)
        return found
    return None


def summaries(tx: Transaction, scope: Scope) -> list[Summary]:
    """One for the subscriptions without a label, and one for each label in use."""
    found, via_key = list[Summary](), NO_LABEL
    while each := summary(tx, scope, via_key):
        found.append(each)
        if each.next_via_key is None:
            break
        via_key = each.next_via_key
    return found


def scan(
    tx: Transaction,
    channel: Summary,
    mark: Mark,
    now: int,
    most: int,
    also: Collection[int] = (),
    *,
    quickly: bool = False,
) -> list[Ready] | None:
    """Those that time, or an arrival after the mark, has made worth serving, and those of `also` that are.

    They are in turn. If there are over `most`, it gives one more than that. None means that it could not be
    done `quickly`, which is in time proportional to `most`. The queries need not share a snapshot, since they
    stop at the summary's last item.
    """
    scanned = channel.scanned(mark)
    if scanned == channel.last_item and not also and not channel.has_timers(now):
        return []
    values = {**channel.whose, "scanned": scanned, "last": channel.last_item, "now": now, "n": most + 1}
    values_also = {**values, "also": to_json(list(also))}
    if scanned and channel.last_item - scanned <= _MOST_ARRIVALS:
        query = _by_arrivals_among_labels if channel.has_labels else _by_arrivals
        ready = query.records(tx, Ready, **values_also)
        if ready[:1] != [_TOO_MANY]:
            return ready
    if quickly and channel.subscribers > most:
        return None
    return _by_asking.records(tx, Ready, after_turn=-1, after_id=0, last_turn=INT_MAX, **values_also)


def scan_on(
    tx: Transaction, channel: Summary, mark: Mark, now: int, n: int, *, after: Ready, last_turn: int
) -> list[Ready]:
    """The next `n` of a scan that found too many, among those whose turn is no later than `last_turn`."""
    arrivals = {"scanned": channel.scanned(mark), "last": channel.last_item}
    turns = {"after_turn": after.turn, "after_id": after.id, "last_turn": last_turn}
    return _by_asking.records(tx, Ready, now=now, n=n, also="[]", **channel.whose, **arrivals, **turns)


def idle_ms(tx: Transaction, channel: Summary, now: int) -> int | None:
    """How long until the clock alone may make another subscriber worth serving."""
    if (ready_at := channel.first_ready_at) is not None and ready_at <= now:
        ready_at = _next_ready_at.value(tx, now=now, **channel.whose)
    return None if ready_at is None else ready_at - now


def count_timers(tx: Transaction, channel: Summary, now: int) -> int:
    """A count that changes when a timer makes anyone worth serving. It costs far less than a scan."""
    return int(_count_timers.value(tx, now=now, **channel.whose)) if channel.has_timers(now) else 0


def missing(tx: Transaction, channel: Summary, names: Collection[str]) -> list[str]:
    """Those of the names that no subscriber of the channel has."""
    return _missing.column(tx, channel=channel.id, names=to_json(list(names)))


#: The only row of a scan by arrivals that has given up, because it met too many subscriptions.
_TOO_MANY = Ready(-1, 0, "", 0)
_subscription, _wanted, _entry = subscriptions.c, subscription_topics.c, ranked_items.c
_can_take = or_(_subscription.held_by.is_(None), _subscription.urgent_score.is_not(None))
_in_channel = _subscription.channel_id == param("channel")
_with_label = and_(_in_channel, _subscription.via_key == param("via_key"))
_first, _last = param("scanned") + 1, param("last")
_timers = _subscription.ready_at <= param("now"), _subscription.dated_at > param("now")


def _may_go() -> Expression:
    """Whether an entry that the topic index lets through is urgent, or else not held and at the bar."""
    return case(
        (_entry.score >= _subscription.urgent_score, True),
        (_subscription.held_by.is_not(None), False),
        (or_(_subscription.weighted.is_(None), _subscription.wakes_for.is_(None)), True),
        else_=priority.of_item() >= _subscription.bar,
    )


def _has_news(after: Expression) -> Expression:
    """Whether an arrival after a key is something that the subscription could be given."""
    queued = exists().where(
        pending.c.subscription_id == _subscription.id, pending.c.item_id > after, pending.c.item_id <= _last
    )
    in_ranking = _entry.ranking_id == _wanted.ranking_id, _entry.item_id > after, _entry.item_id <= _last
    entries = select(_entry.item_id).select_from(ranked_items.join(items, items.c.id == _entry.item_id))
    high_enough = entries.where(*in_ranking, unindexed(_entry.score) >= _wanted.min_score, _may_go())
    # The newest comes first, since behind an urgent item there may be many that did not count as news.
    newest = high_enough.order_by(_entry.item_id.desc()).limit(1).correlate_except(ranked_items, items)
    on_a_topic = _wanted.subscription_id == _subscription.id, newest.scalar_subquery().is_not(None)
    arrived = exists().where(*on_a_topic).correlate(subscriptions)
    # SQLite works out both sides of an AND whose value is wanted, but only the branch of a CASE that applies.
    return case(
        (or_(after >= _last, _subscription.paused), False),
        (~_subscription.ranked, queued.correlate(subscriptions)),
        (_can_take, arrived),
        else_=False,
    )


def _is_worth_serving() -> Expression:
    """Whether a timer or an arrival makes the subscription worth serving.

    An earlier scan dealt with the arrivals up to `scanned`, except for the subscriptions listed as `also`.
    """
    was_missed = and_(param("also", Text) != "[]", unindexed(_subscription.id).in_(listed("also")))
    read_to_item = _subscription.read_to_item
    return or_(
        *_timers, _has_news(case((was_missed, read_to_item), else_=greatest(read_to_item, param("scanned"))))
    )


def _with_timers() -> list[Rows]:
    return [select(_subscription.id).where(_with_label, timer) for timer in _timers]


def _in_turn(*which: Expression) -> Rows:
    queued = (
        select(func.count()).where(pending.c.subscription_id == _subscription.id).correlate(subscriptions)
    )
    most = least(func.coalesce(_subscription.least_rate, _subscription.rate), INT_MAX // 2)
    size = case((_subscription.digest.is_(None), 1), else_=most + queued.scalar_subquery())
    return select(*_subscription["turn", "id", "name"], size.label("size")).where(*which)


def _on_arrived_topics(route: int) -> Rows:
    """The keys of the label's subscriptions that the topic index finds for the arrivals."""
    arrived = topics.covering(items.c.id.between(_first, _last))
    on_topic = topics.subscribed_via(param("via_key"), arrived.c.topic, route, param("channel"))
    subscribed = arrived.join(subscription_topics, and_(on_topic, _wanted.min_score <= arrived.c.score))
    return select(_wanted.subscription_id).select_from(subscribed)


@Query
def _by_arrivals() -> Statement:
    """Those worth serving, found from the arrivals and the timers; or `_TOO_MANY` if that meets `n`."""
    return _among_those_met(
        select(deliveries.c.subscription_id).where(deliveries.c.item_id.between(_first, _last))
    )


@Query
def _by_arrivals_among_labels() -> Statement:
    """The same where an item's deliveries may be for another label's crowd, so the topic index is used.

    That cannot find who was sent an item before it was revised.
    """
    revised = items.c.id.between(_first, _last), items.c.revised_key.is_not(None)
    recipients = select(deliveries.c.subscription_id).select_from(
        items.join(deliveries, deliveries.c.item_id == items.c.id)
    )
    return _among_those_met(_on_arrived_topics(topics.INSTANT), recipients.where(*revised))


def _among_those_met(*instant: Rows) -> Statement:
    """Takes queries for the instant subscriptions that may have been sent an arrival."""
    met = union_all(*_with_timers(), *instant, _on_arrived_topics(topics.RANKED), listed("also"))
    keys = met.limit(param("n")).cte("met").prefix_with("MATERIALIZED")
    are_few = select(func.count()).select_from(keys).correlate(None).scalar_subquery() < param("n")
    has_label = unindexed(_subscription.via_key) == param("via_key")
    ready = _in_turn(
        among(_subscription.id, select(keys.c.id).where(are_few)), has_label, _is_worth_serving()
    )
    return union_all(ready, select(*map(literal, _TOO_MANY)).where(~are_few)).order_by("turn", "id")


@Query
def _by_asking() -> Statement:
    """The first `n` that are worth serving after a place in the order of turns, found by asking each."""
    is_worth_it = _is_worth_serving()
    same_turn = _subscription.turn == param("after_turn"), _subscription.id > param("after_id")
    later_turn = _subscription.turn > param("after_turn"), _subscription.turn <= param("last_turn")
    order = _subscription.turn, _subscription.id
    parts = (
        select(_in_turn(_with_label, *which, is_worth_it).order_by(*order).limit(param("n")).subquery())
        for which in (same_turn, later_turn)
    )
    return union_all(*parts).limit(param("n"))


@Query
def _next_ready_at() -> Statement:
    """When time alone next makes one of a label's subscriptions worth a look."""
    return select(func.min(_subscription.ready_at)).where(_with_label, _subscription.ready_at > param("now"))


@Query
def _count_timers() -> Statement:
    """How many of a label's timers have run out, or were set by a later clock."""
    return select(func.count()).select_from(union_all(*_with_timers()).subquery())


@Query
def _one() -> Statement:
    """Whether one subscription has news, and its `ready_at` and `dated_at`.

    The look passes over each unread arrival that is not news. So once those are many, it answers yes: the
    visit then moves `read_to_item` past them, and later looks are short again.
    """
    unread = rankings.entries(_subscription.id, _entry.item_id > _subscription.read_to_item)
    far_behind = unread.limit(1).offset(_MOST_PASSED_OVER).scalar_subquery().is_not(None)
    may_be_behind = and_(_subscription.ranked, _subscription.paused.is_(None), _can_take)
    has_news = case((and_(may_be_behind, far_behind), True), else_=_has_news(_subscription.read_to_item))
    return select(has_news, _subscription.ready_at, _subscription.dated_at).where(channels.IN_SCOPE)


@Query
def _summary() -> Statement:
    """The `Summary` of the channel of a name."""
    channel, for_scan = tables.channels.c, param("for_scan", Boolean)
    in_channel, via_key = _subscription.channel_id == channel.id, param("via_key")
    # The test of `turn` lets PostgreSQL use the index by turn.
    later_labels = in_channel, _subscription.via_key > via_key, _subscription.turn >= 0

    def over_subscriptions(aggregate: str, column: Expression) -> Expression:
        with_label = in_channel, _subscription.via_key == via_key, column.is_not(None)
        return select(getattr(func, aggregate)(column)).where(*with_label).scalar_subquery()

    return select(
        *channel["id", "owner", "last_item"],
        database_epoch().label("epoch"),
        (channel.last_subscription - channels.FIRST_KEY - channel.removals).label("subscribers"),
        channel.removals,
        whole(via_key).label("via_key"),
        select(func.min(_subscription.via_key)).where(*later_labels).scalar_subquery().label("next_via_key"),
        func.coalesce(over_subscriptions("max", _subscription.turn), 0).label("last_turn"),
        case((for_scan, over_subscriptions("min", _subscription.ready_at))).label("first_ready_at"),
        case((for_scan, over_subscriptions("max", _subscription.dated_at))).label("last_dated_at"),
    ).where(channel.name == param("name", Text))


@Query
def _missing() -> Statement:
    """The listed names that no subscription of a channel has."""
    names = elements(param("names", Text))
    known = exists().where(_in_channel, _subscription.name == names.c.value)
    return select(names.c.value).where(~known.correlate(names))
