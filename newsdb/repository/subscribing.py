"""Creating, changing and removing subscriptions."""

from dataclasses import fields
from typing import Any

from sqlalchemy import Insert, Select, Table, Text, Update, func, select

from newsdb.checks import to_json
from newsdb.repository import backlog, candidates, channels, matching, queue, subscriptions
from newsdb.repository.channels import ChannelRow, Scope
from newsdb.repository.subscriptions import AT_ONCE, Subscription, keyed
from newsdb.rules import Terms
from newsdb.storage import tables
from newsdb.storage.sql import SKIP_DUPLICATES, Query, elements, greatest, insert_from, param, params_for
from newsdb.storage.transaction import Transaction

_TERMS = tuple(term.name for term in fields(Terms) if term.name != "topics")


def put(tx: Transaction, scope: Scope, name: str, terms: Terms) -> None:
    """Create the subscription or replace its rule, keeping its history, spent allowance and queue."""
    channel = channels.claim(tx, scope)
    values = {term: getattr(terms, term) for term in (*_TERMS, "ranked")}
    if (subscription := subscriptions.lock(tx, channel, name)) is None:
        key = _create(tx, channel, name, values)
    elif terms != _terms_of(tx, subscription):
        key = subscription.id
        _change(tx, channel, subscription, values)
    else:
        return
    _add_topics.run(
        tx,
        subscription=key,
        topics=to_json(sorted(terms.topics)),
        channel_id=channel.id,
        route=matching.RANKED if terms.ranked else matching.INSTANT,
        min_score=matching.ANY_SCORE if terms.min_score is None else terms.min_score,
    )
    for length in matching.shapes_of(scope.owner, terms.topics):
        _add_shape.run(tx, channel_id=channel.id, prefix_length=length)
    if subscription and not terms.ranked and terms.topics:  # A paused subscriber gets nothing new.
        backlog.restore(tx, channel, key, tx.now(), was_ranked=subscription.ranked)


def remove(tx: Transaction, scope: Scope, name: str) -> bool:
    """Forget a subscription. Its key is never used again, so its deliveries can wait for `prune`."""
    channel = channels.find(tx, scope, lock=True)
    if channel is None or (subscription := subscriptions.lock(tx, channel, name)) is None:
        return False
    owned = _forget_topics, candidates.clear, backlog.forget_subscription, _forget_queue, _forget_spending
    for forget in *owned, _delete:
        forget.run(tx, subscription=subscription.id)
    _count_removal.run(tx, channel=channel.id)
    return True


def _create(tx: Transaction, channel: ChannelRow, name: str, values: dict[str, Any]) -> int:
    key = channel.last_subscription + 1
    channels.set_last_subscription.run(tx, channel=channel.id, key=key)
    _insert.run(
        tx,
        id=key,
        channel_id=channel.id,
        name=name,
        created_at=channel.last_publish if channel.owner == "NewsProvider" else tx.now(),
        created_after_item=channel.last_item,
        read_to_item=None if values["ranked"] else channel.last_item,
        ready_at=AT_ONCE if values["ranked"] else None,
        **values,
    )
    return key


def _change(tx: Transaction, channel: ChannelRow, subscription: Subscription, values: dict[str, Any]) -> None:
    now = None  # A NewsProvider rule takes effect, and is dated, at the next publish.
    if channel.owner != "NewsProvider":
        now = tx.now()
        queue.settle(tx, subscription, now)  # What has expired or failed did so under the old rule.
    if values["ranked"]:
        if not subscription.ranked:
            backlog.keep(tx, subscription.id)
            queue.make_ranked(tx, subscription)
        subscription.read_to_item = None
    elif subscription.ranked:
        queue.make_instant(tx, subscription)
        subscription.read_to_item, subscription.blocked = channel.last_item, False
    subscription.wake()
    subscriptions.save(tx, subscription)
    _update.run(
        tx, subscription=subscription.id, changed_at=now, changed_after_item=channel.last_item, **values
    )
    for forget in _forget_topics, candidates.clear:
        forget.run(tx, subscription=subscription.id)


def _terms_of(tx: Transaction, subscription: Subscription) -> Terms:
    topics = frozenset(topic for (topic,) in _topics_of.rows(tx, subscription=subscription.id))
    [row] = _stored_terms.rows(tx, subscription=subscription.id)
    return Terms(topics, *row)


_stored_terms = Query(lambda: select(*tables.subscriptions.c[_TERMS]).where(keyed()))


@Query
def _topics_of() -> Select[str]:
    wanted = tables.subscription_topics.c
    return select(wanted.topic).where(wanted.subscription_id == param("subscription"))


@Query
def _insert() -> Insert:
    given = ("id", "channel_id", "name", "created_at", "created_after_item", "read_to_item", "ready_at")
    return tables.subscriptions.insert().values(
        **params_for(tables.subscriptions, (*given, *_TERMS, "ranked")),
        **dict.fromkeys(("turn", "in_flight", "next_position", "acknowledged", "expired"), 0),
        blocked=False,
        longest_window_ms=func.coalesce(param("window_ms"), 0),
    )


@Query
def _update() -> Update:
    changed = params_for(tables.subscriptions, (*_TERMS, "ranked", "changed_at", "changed_after_item"))
    return (
        tables.subscriptions.update()
        .where(keyed())
        .values(
            **changed,
            earlier_age_limit_ms=tables.subscriptions.c.age_limit_ms,
            longest_window_ms=greatest(
                tables.subscriptions.c.longest_window_ms, func.coalesce(param("window_ms"), 0)
            ),
        )
    )


@Query
def _add_topics() -> Insert:
    same_for_all = params_for(tables.subscription_topics, ("channel_id", "route", "min_score"))
    rows = select(
        param("subscription").label("subscription_id"),
        elements(param("topics", Text)).c.value.label("topic"),
        *(value.label(name) for name, value in same_for_all.items()),
    )
    return insert_from(tables.subscription_topics, rows)


@Query
def _add_shape() -> Insert:
    shape = params_for(tables.topic_shapes, ("channel_id", "prefix_length"))
    return tables.topic_shapes.insert().values(shape).ext(SKIP_DUPLICATES)


def _forgetting(table: Table) -> Query:
    return Query(lambda: table.delete().where(table.c.subscription_id == param("subscription")))


_forget_topics = _forgetting(tables.subscription_topics)
_forget_queue = _forgetting(tables.pending)
_forget_spending = _forgetting(tables.spending)
_delete = Query(lambda: tables.subscriptions.delete().where(keyed()))
_count_removal = Query(lambda: channels.updating().values(removals=tables.channels.c.removals + 1))
