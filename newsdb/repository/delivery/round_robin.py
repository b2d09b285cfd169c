"""Serving every subscriber in turn, without asking those that have nothing."""

from typing import NamedTuple

from sqlalchemy import and_, case, exists, func, or_, select, union

from newsdb.checks import to_json
from newsdb.repository import channels
from newsdb.repository.channels import Scope
from newsdb.repository.delivery import arrivals, progress, serve
from newsdb.repository.delivery.leases import Request
from newsdb.repository.delivery.serve import Batch, Served
from newsdb.repository.policy import topics
from newsdb.storage import tables
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, Rows, among, greatest, listed, param
from newsdb.storage.tables import deliveries, items, pending, subscription_topics, subscriptions
from newsdb.storage.transaction import Transaction

# With more arrivals than this to go through, it is quicker to ask each subscription.
_MOST_ARRIVALS = 1000
_LOCKED_RETRY_MS = 20


class Round(NamedTuple):
    """A handle's place in the round. It only saves work: a handle that starts with none serves the same.

    Every subscription that an item up to `scanned` gave something to has been served, or is still in
    `line` from `place` on, or is in `missed` because another worker had it locked.
    """

    line: tuple[int, ...] = ()
    place: int = 0
    missed: frozenset[int] = frozenset()
    scanned: int = 0
    #: The highest turn given out.
    turn: int = 0


class _Ready(NamedTuple):
    id: int
    turn: int


def receive(tx: Transaction, scope: Scope, round_: Round, request: Request) -> tuple[Served, Round]:
    """Share `request.n` deliveries among the subscribers that have any, longest unserved first."""
    if (channel := channels.find(tx, scope)) is None:
        return Served([], None), round_
    line, place, missed_before, scanned, turn = round_
    began = tx.now()
    wanted, batches, missed = request.n, list[Batch](), set[int]()
    while wanted:
        if place == len(line):
            query = (
                _ready_by_arrivals
                if scanned and channel.last_item - scanned <= _MOST_ARRIVALS
                else _ready_of_all
            )
            since = {"scanned": scanned, "last": channel.last_item, "missed": to_json(list(missed_before))}
            ready = query.records(tx, _Ready, channel=channel.id, now=began, latest=tx.now(), **since)
            line = tuple(each.id for each in ready if each.id not in missed)
            place, missed_before, scanned = 0, frozenset(), max(scanned, channel.last_item)
            if not line:
                break
            turn = max(turn, ready[-1].turn)
        key, share = line[place], max(1, wanted // (len(line) - place))
        place += 1
        if (locked := progress.keyed(tx, key, wait=False)) is None:
            missed.add(key)
            continue
        with locked as subscription:
            batch = serve.serve(tx, channel, subscription, request._replace(n=share))
            if batch.offers:
                subscription.turn = turn = turn + 1
                batches.append(batch)
                wanted -= len(batch.offers)
    idle_ms = _LOCKED_RETRY_MS if missed else None
    if batches:
        serve.date_at_hand_out(tx, batches, request)
    elif not missed and (ready_at := _next_ready_at.value(tx, channel=channel.id)) is not None:
        idle_ms = ready_at - began
    return Served(batches, idle_ms), Round(line, place, missed_before | missed, scanned, turn)


_subscription = subscriptions.c
_in_channel = select(_subscription.id).where(_subscription.channel_id == param("channel"))


def _has_news() -> Expression:
    """Whether an arrival that the round has not scanned is something that the subscription could be given."""
    after, last = greatest(_subscription.read_to_item, param("scanned")), param("last")
    queued = exists().where(
        pending.c.subscription_id == _subscription.id, pending.c.item_id > after, pending.c.item_id <= last
    )
    arrived = arrivals.matching_since(_subscription.id, after).where(
        tables.arrivals.c.item_id <= last,
        or_(~_subscription.blocked, tables.arrivals.c.score >= _subscription.urgent_score),
    )
    can_take = or_(~_subscription.blocked, _subscription.urgent_score.is_not(None))
    return case((_subscription.ranked, and_(can_take, exists(arrived))), else_=queued)


def _worth_a_look(may_have_news: Rows) -> Statement:
    keys = union(
        may_have_news.where(_has_news()),
        _in_channel.where(_subscription.ready_at <= param("now")),
        _in_channel.where(_subscription.dated_at > param("latest")),
        listed("missed"),
    ).subquery()
    row = subscriptions.alias("ready")
    return select(row.c.id, row.c.turn).where(among(row.c.id, select(keys))).order_by(row.c.turn, row.c.id)


@Query
def _ready_by_arrivals() -> Statement:
    """The subscriptions that are worth a look, in turn, found from the items that have arrived."""
    first, last = param("scanned") + 1, param("last")
    source, topic = topics.with_topics()
    arrived = (
        select(topic.label("topic"))
        .distinct()
        .select_from(source)
        .where(items.c.id.between(first, last))
        .subquery()
    )
    subscribed = topics.subscribed_to(arrived.c.topic, topics.RANKED, param("channel"))
    touched = union(
        select(deliveries.c.subscription_id).where(deliveries.c.item_id.between(first, last)),
        select(subscription_topics.c.subscription_id).select_from(
            arrived.join(subscription_topics, subscribed)
        ),
    )
    return _worth_a_look(select(_subscription.id).where(among(_subscription.id, select(touched.subquery()))))


@Query
def _ready_of_all() -> Statement:
    """The subscriptions that are worth a look, in turn, found by asking each."""
    return _worth_a_look(_in_channel)


@Query
def _next_ready_at() -> Statement:
    """When time alone next makes one of the channel's subscriptions worth a look."""
    return _in_channel.with_only_columns(func.min(_subscription.ready_at)).where(
        _subscription.ready_at.is_not(None)
    )
