"""Serving every subscriber in turn, without asking those that have nothing."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import CompoundSelect, Select, and_, case, exists, func, or_, select, union

from newsdb.checks import to_json
from newsdb.repository import arrivals, channels, matching, receiving, subscriptions
from newsdb.repository.channels import ChannelRow, Scope
from newsdb.repository.receiving import Batch, Request, Served
from newsdb.storage import tables
from newsdb.storage.sql import Expression, Query, among, greatest, listed, param
from newsdb.storage.tables import deliveries, items, pending, subscription_topics
from newsdb.storage.transaction import Transaction

# With more arrivals than this to go through, it is quicker to ask each subscription.
_MOST_ARRIVALS = 1000
_LOCKED_RETRY_MS = 20


@dataclass(frozen=True)
class Rota:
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


def receive(tx: Transaction, scope: Scope, rota: Rota, request: Request) -> tuple[Served, Rota]:
    """Share `request.n` deliveries among the subscribers that have any, longest unserved first."""
    if (channel := channels.find(tx, scope)) is None:
        return Served([], None), rota
    began = now = tx.now()
    wanted = request.n
    line, place, carried, scanned, turn = rota.line, rota.place, rota.missed, rota.scanned, rota.turn
    batches: list[Batch] = []
    missed: set[int] = set()
    while wanted:
        if place == len(line):
            ready = _ready(tx, channel, scanned, carried, now)
            line = tuple(key for key, _ in ready if key not in missed)
            place, carried, scanned = 0, frozenset(), max(scanned, channel.last_item)
            if not line:
                break
            turn = max(turn, ready[-1][1])
        key, share = line[place], max(1, wanted // (len(line) - place))
        place += 1
        if (subscription := subscriptions.lock_key(tx, key, wait=False)) is None:
            missed.add(key)
            continue
        if subscription.dated_at is not None and subscription.dated_at > now:
            now = tx.now()  # Another worker may have served it since this call read the clock.
        batch = receiving.serve(tx, channel, subscription, request._replace(n=share), now)
        if batch.rows:
            subscription.turn = turn = turn + 1
            batches.append(batch)
            wanted -= len(batch.rows)
        subscriptions.save(tx, subscription)
    receiving.date_at_hand_out(tx, batches, request, began)
    idle_ms = None
    if not batches:
        ready_at = _next_ready_at.value(tx, channel=channel.id)
        idle_ms = _LOCKED_RETRY_MS if missed else None if ready_at is None else ready_at - now
    return Served(batches, idle_ms), Rota(line, place, carried | missed, scanned, turn)


def _ready(tx: Transaction, channel: ChannelRow, scanned: int, missed: frozenset[int], now: int) -> list[Any]:
    """The key and turn of each subscription that is worth a look, in the order in which to serve them."""
    query = _ready_by_arrivals if scanned and channel.last_item - scanned <= _MOST_ARRIVALS else _ready_of_all
    return query.rows(
        tx, channel=channel.id, scanned=scanned, last=channel.last_item, missed=to_json(list(missed)), now=now
    )


def _in_channel() -> Select[int]:
    return select(tables.subscriptions.c.id).where(tables.subscriptions.c.channel_id == param("channel"))


def _has_news() -> Expression:
    """Whether an arrival that the rota has not scanned is something that the subscription could be given."""
    subscription = tables.subscriptions.c
    after = greatest(func.coalesce(subscription.read_to_item, 0), param("scanned"))
    queued = exists().where(
        pending.c.subscription_id == subscription.id,
        pending.c.item_id > after,
        pending.c.item_id <= param("last"),
    )
    arrived = arrivals.matching_since(subscription.id, after).where(
        tables.arrivals.c.item_id <= param("last"),
        or_(~subscription.blocked, tables.arrivals.c.score >= subscription.urgent_score),
    )
    can_take = or_(~subscription.blocked, subscription.urgent_score.is_not(None))
    return case((subscription.ranked, and_(can_take, exists(arrived))), else_=queued)


def _worth_a_look(with_news: Select[int]) -> Select[int, int]:
    subscription = tables.subscriptions.c
    keys = union(
        with_news.where(_has_news()),
        _in_channel().where(subscription.ready_at <= param("now")),
        _in_channel().where(subscription.dated_at > param("now")),
        listed("missed"),
    ).subquery()
    row = tables.subscriptions.alias("ready")
    return select(row.c.id, row.c.turn).where(among(row.c.id, select(keys))).order_by(row.c.turn, row.c.id)


def _touched_by_arrivals() -> CompoundSelect[int]:
    first, last = param("scanned") + 1, param("last")
    source, topic = matching.with_topics()
    topics = (
        select(topic.label("topic"))
        .distinct()
        .select_from(source)
        .where(items.c.id.between(first, last))
        .subquery()
    )
    subscribed = matching.subscribed_to(topics.c.topic, matching.RANKED, param("channel"))
    return union(
        select(deliveries.c.subscription_id).where(deliveries.c.item_id.between(first, last)),
        select(subscription_topics.c.subscription_id).select_from(
            topics.join(subscription_topics, subscribed)
        ),
    )


@Query
def _ready_by_arrivals() -> Select[int, int]:
    key = tables.subscriptions.c.id
    return _worth_a_look(select(key).where(among(key, select(_touched_by_arrivals().subquery()))))


_ready_of_all = Query(lambda: _worth_a_look(_in_channel()))


@Query
def _next_ready_at() -> Select[int]:
    ready_at = tables.subscriptions.c.ready_at
    return _in_channel().with_only_columns(func.min(ready_at)).where(ready_at.is_not(None))
