"""Finding out, by reading alone, which subscribers are worth serving.

A subscriber that these pass over has nothing to receive. One that they name nearly always has something;
if it has not, serving it records that, and it is not named again.
"""

from typing import NamedTuple

from sqlalchemy import and_, case, exists, func, or_, select, union

from newsdb.checks import INT_MAX, to_json
from newsdb.repository import channels
from newsdb.repository.channels import ChannelRow, Scope
from newsdb.repository.delivery import progress
from newsdb.repository.delivery.ranked import rankings
from newsdb.repository.policy import topics
from newsdb.storage import tables
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, Rows, among, greatest, listed, param, unindexed
from newsdb.storage.tables import deliveries, items, pending, subscription_topics, subscriptions
from newsdb.storage.transaction import Transaction

# With more arrivals than this to go through, it is quicker to ask each subscription.
_MOST_ARRIVALS = 1000
_MOST_PASSED_OVER = 256


class Ready(NamedTuple):
    """A subscription that is worth serving."""

    id: int
    turn: int
    name: str


class Outlook(NamedTuple):
    worth_serving: bool
    #: How long until the clock alone may make it so. None means that it will not.
    idle_ms: int | None


class Scan(NamedTuple):
    """The subscribers that are worth serving, as far as one scan can tell."""

    names: list[str]
    #: The key up to which arrivals have been gone through. Pass it to the next scan.
    scanned: int
    #: How long until the clock alone may add another subscriber. None means that it will not.
    idle_ms: int | None


def look(tx: Transaction, scope: Scope, subscriber: str) -> Outlook:
    """Look at one subscriber, in one query. If there is none, it is worth serving: that raises the error."""
    found = _one.rows(
        tx, channel_name=scope.name, owner=scope.owner, name=subscriber, scanned=0, last=INT_MAX
    )
    if not found:
        return Outlook(True, None)
    [(has_news, ready_at, dated_at)], now = found, tx.now()
    idle_ms = None if ready_at is None else ready_at - now
    stepped_back = dated_at is not None and now < dated_at
    return Outlook(bool(has_news) or stepped_back or (idle_ms is not None and idle_ms <= 0), idle_ms)


def scan(tx: Transaction, scope: Scope, scanned: int) -> Scan:
    """Name the subscribers that time has made worth serving, or an item with a key above `scanned`."""
    if (channel := channels.find(tx, scope)) is None:
        return Scan([], scanned, None)
    now = tx.now()
    names = [each.name for each in in_turn(tx, channel, scanned, frozenset(), now)]
    ready_at = next_ready_at.value(tx, channel=channel.id, now=now)
    return Scan(names, channel.last_item, None if ready_at is None else ready_at - now)


def in_turn(
    tx: Transaction, channel: ChannelRow, scanned: int, also: frozenset[int], now: int
) -> list[Ready]:
    """The same subscriptions, and those with the keys in `also`, longest unserved first."""
    query = _ready_by_arrivals if scanned and channel.last_item - scanned <= _MOST_ARRIVALS else _ready_of_all
    since = {"scanned": scanned, "last": channel.last_item, "missed": to_json(list(also))}
    return query.records(tx, Ready, channel=channel.id, now=now, latest=tx.now(), **since)


_subscription = subscriptions.c
_entry = tables.ranked_items.c
_can_take = or_(~_subscription.blocked, _subscription.urgent_score.is_not(None))
_in_channel = select(_subscription.id).where(_subscription.channel_id == param("channel"))


def _has_news() -> Expression:
    """Whether an arrival that the round has not scanned is something that the subscription could be given."""
    after, last = greatest(_subscription.read_to_item, param("scanned")), param("last")
    queued = exists().where(
        pending.c.subscription_id == _subscription.id, pending.c.item_id > after, pending.c.item_id <= last
    )
    arrived = rankings.entries(_subscription.id, _entry.item_id > after, _entry.item_id <= last)
    high_enough = unindexed(_entry.score) >= subscription_topics.c.min_score
    # SQLite works out both sides of an AND whose value is wanted, but only the branch of a CASE that applies.
    return case((~_subscription.ranked, queued), (_can_take, exists(arrived.where(high_enough))), else_=False)


def _worth_a_look(may_have_news: Rows) -> Statement:
    keys = union(
        may_have_news.where(_has_news()),
        _in_channel.where(_subscription.ready_at <= param("now")),
        _in_channel.where(_subscription.dated_at > param("latest")),
        listed("missed"),
    ).subquery()
    row = subscriptions.alias("ready")
    return (
        select(row.c.id, row.c.turn, row.c.name)
        .where(among(row.c.id, select(keys)))
        .order_by(row.c.turn, row.c.id)
    )


@Query
def _ready_by_arrivals() -> Statement:
    """The subscriptions that are worth a look, in turn, found from the items that have arrived."""
    first, last = param("scanned") + 1, param("last")
    arrived = topics.covering(items.c.id.between(first, last))
    on_topic = topics.subscribed_to(arrived.c.topic, topics.RANKED, param("channel"))
    subscribed = and_(on_topic, subscription_topics.c.min_score <= arrived.c.score)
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
def next_ready_at() -> Statement:
    """When time alone next makes one of the channel's subscriptions worth a look."""
    return _in_channel.with_only_columns(func.min(_subscription.ready_at)).where(
        _subscription.ready_at > param("now")
    )


@Query
def _one() -> Statement:
    """Whether one subscription has news, and its two times. Serving it now and then keeps this look short."""
    unread = rankings.entries(_subscription.id, _entry.item_id > _subscription.read_to_item)
    far_behind = unread.limit(1).offset(_MOST_PASSED_OVER).scalar_subquery().is_not(None)
    has_news = case((and_(_can_take, far_behind), True), else_=_has_news())
    return select(has_news, _subscription.ready_at, _subscription.dated_at).where(progress.IN_SCOPE)
