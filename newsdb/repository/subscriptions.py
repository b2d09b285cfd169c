"""Creating, changing and removing subscriptions."""

import secrets
from typing import NamedTuple

from sqlalchemy import Table, Text, func, select

from newsdb.checks import to_json
from newsdb.repository import channels
from newsdb.repository.channels import ChannelRow, Scope
from newsdb.repository.delivery import backlog, candidates, pending, progress, rankings
from newsdb.repository.delivery.progress import BY_KEY, BY_NAME, Subscription
from newsdb.repository.policy import topics
from newsdb.rules import UNSET, StoredRule
from newsdb.storage import tables
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import (
    Expression,
    among,
    elements,
    greatest,
    insert_from,
    listed,
    on_conflict,
    param,
    params_for,
)
from newsdb.storage.tables import subscription_topics, subscriptions, topic_shapes
from newsdb.storage.transaction import Transaction

_RULE_COLUMNS = tuple(column for column in UNSET if column != "topics")


class _Topic(NamedTuple):
    topic: str
    ranking_id: int | None


def put(tx: Transaction, scope: Scope, name: str, rule: StoredRule) -> None:
    """Create the subscription or replace its rule, keeping its history, spent allowance and queue."""
    channel = channels.claim(tx, scope)
    if (key := key_of.value(tx, channel=channel.id, name=name)) is None:
        _create(tx, channel, name, rule)
    elif rule != _rule_of(tx, key) and (locked := progress.keyed(tx, key)):
        with locked as subscription:  # What has expired or failed did so under the old rule.
            _change(tx, channel, subscription, rule)


def remove(tx: Transaction, scope: Scope, name: str) -> bool:
    """Forget a subscription. Its key is never used again, so its deliveries can wait for `prune`."""
    channel = channels.find(tx, scope, lock=True)
    if channel is None or (key := key_of.value(tx, channel=channel.id, name=name)) is None:
        return False
    progress.keyed(tx, key)  # A reader that is in mid-call finishes first.
    _leave_index(tx, channel, _stored_topics.records(tx, _Topic, subscription=key))
    for statement in *_forget_everything, pending.remove_all, _delete, _count_removal:
        statement.send(tx, channel=channel.id, subscription=key)
    return True


def require(tx: Transaction, scope: Scope, name: str, *, any_owner: bool = False) -> tuple[ChannelRow, int]:
    """The channel and the subscription's key, without a lock."""
    channel = channels.find(tx, scope, any_owner=any_owner)
    if channel is None or (key := key_of.value(tx, channel=channel.id, name=name)) is None:
        raise progress.unknown(name)
    return channel, key


def _create(tx: Transaction, channel: ChannelRow, name: str, rule: StoredRule) -> None:
    key = channel.last_subscription + 1
    _set_last_key.run(tx, channel=channel.id, key=key)
    row = dict.fromkeys(subscriptions.c.keys()) | rule | progress.at_start(channel, ranked=rule["ranked"])
    row.update(
        id=key,
        channel_id=channel.id,
        name=name,
        secret=secrets.token_hex(16),
        longest_window_ms=rule["window_ms"] or 0,
    )
    created_at = channel.last_publish if channel.traits.callers_clock else tx.now()
    _insert.run(tx, **row | {"created_at": created_at, "created_after_item": channel.last_item})
    _index_topics(tx, channel, key, rule)


def _change(tx: Transaction, channel: ChannelRow, subscription: Subscription, rule: StoredRule) -> None:
    # On the caller's clock, a rule takes effect and is dated at the next publish.
    changed_at = None if channel.traits.callers_clock else subscription.now
    earlier = _stored_topics.records(tx, _Topic, subscription=subscription.id)
    changed = {"changed_at": changed_at, "changed_after_item": channel.last_item}
    for statement in _update, _forget_topics, candidates.clear:
        statement.send(tx, subscription=subscription.id, **changed, **rule)
    _index_topics(tx, channel, subscription.id, rule)
    _leave_index(tx, channel, earlier)  # Only now, so that a ranking which both rules read is kept.
    if rule["ranked"] and not subscription.ranked:
        backlog.make_ranked(tx, subscription)
    elif subscription.ranked and not rule["ranked"]:
        backlog.make_instant(tx, channel, subscription)
    if rule["topics"] and not rule["ranked"]:  # A paused subscriber gets nothing new.
        backlog.restore(tx, channel, subscription)
    subscription.must_gather, subscription.blocked = rule["ranked"], False
    subscription.wake()


def _rule_of(tx: Transaction, key: int) -> StoredRule:
    [columns] = _stored_rule.dicts(tx, subscription=key)
    stored = _stored_topics.records(tx, _Topic, subscription=key)
    return {**columns, "topics": frozenset(each.topic for each in stored)}


def _index_topics(tx: Transaction, channel: ChannelRow, key: int, rule: StoredRule) -> None:
    route = topics.RANKED if rule["ranked"] else topics.INSTANT
    min_score = topics.ANY_SCORE if rule["min_score"] is None else rule["min_score"]
    entry = {"subscription_id": key, "channel_id": channel.id, "route": route, "min_score": min_score}
    _add_topics.run(tx, topics=to_json(sorted(rule["topics"])), **entry)
    for length in topics.shapes_of(channel.traits, rule["topics"]):
        _add_shape.send(tx, channel_id=channel.id, prefix_length=length)
    if rule["age_limit_ms"]:
        rankings.join(tx, channel, key, rule["age_limit_ms"])


def _leave_index(tx: Transaction, channel: ChannelRow, entries: list[_Topic]) -> None:
    """Give up the shapes and rankings of these topics, so that those which nobody uses cost items nothing."""
    lengths = sorted(topics.shapes_of(channel.traits, (each.topic for each in entries)))
    for statement in _leave_shapes, _drop_unused_shapes:
        statement.send(tx, channel=channel.id, lengths=to_json(lengths))
    if keys := [each.ranking_id for each in entries if each.ranking_id]:
        rankings.leave.send(tx, rankings=to_json(keys))


@Query
def key_of() -> Statement:
    """The key of the subscription of a name."""
    return select(subscriptions.c.id).where(BY_NAME)


@Query
def _stored_rule() -> Statement:
    """A subscription's rule, but for its topics."""
    return select(*subscriptions.c[_RULE_COLUMNS]).where(BY_KEY)


@Query
def _stored_topics() -> Statement:
    """A subscription's topics."""
    return select(*subscription_topics.c[_Topic._fields]).where(
        subscription_topics.c.subscription_id == param("subscription")
    )


@Query
def _set_last_key() -> Statement:
    """Record the last key given to a subscription."""
    return channels.updating().values(last_subscription=param("key"))


@Query
def _insert() -> Statement:
    """Create a subscription."""
    return subscriptions.insert().values(params_for(subscriptions, subscriptions.c.keys()))


@Query
def _update() -> Statement:
    """Replace a subscription's rule, and remember what is still needed of the old one."""
    rule, row = (
        params_for(subscriptions, (*_RULE_COLUMNS, "changed_at", "changed_after_item")),
        subscriptions.c,
    )
    longest_window_ms = greatest(row.longest_window_ms, func.coalesce(rule["window_ms"], 0))
    remembered = {"earlier_age_limit_ms": row.age_limit_ms, "longest_window_ms": longest_window_ms}
    return subscriptions.update().where(BY_KEY).values(**rule, **remembered)


@Query
def _add_topics() -> Statement:
    """Enter a subscription in the topic index."""
    listed = elements(param("topics", Text))
    same_for_all = params_for(subscription_topics, ("subscription_id", "channel_id", "route", "min_score"))
    return insert_from(subscription_topics, listed, topic=listed.c.value, **same_for_all)


@Query
def _add_shape() -> Statement:
    """Count a subscription as a user of a shape."""
    shape = params_for(topic_shapes, ("channel_id", "prefix_length"))
    return on_conflict(topic_shapes.insert().values(**shape, uses=1), uses=topic_shapes.c.uses + 1)


def _listed_shapes() -> Expression:
    return (topic_shapes.c.channel_id == param("channel")) & among(
        topic_shapes.c.prefix_length, listed("lengths")
    )


@Query
def _leave_shapes() -> Statement:
    """Stop counting a subscription as a user of the listed shapes."""
    return topic_shapes.update().where(_listed_shapes()).values(uses=topic_shapes.c.uses - 1)


@Query
def _drop_unused_shapes() -> Statement:
    """Drop those of the listed shapes that nobody uses."""
    return topic_shapes.delete().where(_listed_shapes(), topic_shapes.c.uses == 0)


def _forgetting(table: Table) -> Query:
    def statement() -> Statement:
        """Drop a subscription's rows of one table."""
        return table.delete().where(table.c.subscription_id == param("subscription"))

    return Query(statement)


_forget_topics = _forgetting(subscription_topics)
_owned = subscription_topics, tables.candidates, tables.short_lists, tables.backlog, tables.spending
_forget_everything = [_forgetting(table) for table in _owned]


@Query
def _delete() -> Statement:
    """Drop a subscription's row."""
    return subscriptions.delete().where(BY_KEY)


@Query
def _count_removal() -> Statement:
    """Tell the next `prune` that there are deliveries to sweep."""
    return channels.updating().values(removals=tables.channels.c.removals + 1)
