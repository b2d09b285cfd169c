"""Creating, changing and removing subscriptions."""

import secrets
from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Table, Text, case, func, select

from newsdb.repository import channels, departures, preparing
from newsdb.repository.channels import ChannelRow, Scope
from newsdb.repository.delivery import backlog, pending, progress, settling
from newsdb.repository.delivery.progress import BY_KEY, BY_NAME, Subscription
from newsdb.repository.delivery.ranked import filling, rankings
from newsdb.repository.policy import filters, quiet, sentences, sources, stories, topics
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
from newsdb.values.checks import to_json
from newsdb.values.rules import OPTIONS, UNSET, StoredRule, parse

_RULE_COLUMNS = tuple(column for column in UNSET if column != "topics")


class _Topic(NamedTuple):
    topic: str
    ranking_id: int | None


class Change(NamedTuple):
    """How far one transaction got with a change of rules. `upkeep.change_rules` takes it from there."""

    #: False if the transaction only prepared the channel for the change, which must be asked for again.
    is_stored: bool
    #: The keys of the subscriptions whose rankings are still to be filled.
    unfilled: list[int]


def put(tx: Transaction, scope: Scope, name: str, rule: StoredRule) -> Change:
    """Create the subscription or replace its rule, keeping its history, spent allowance and queue."""
    channel = channels.claim(tx, scope)
    if rule["mute"] and not preparing.for_mute(tx, channel):
        return Change(False, [])
    if rule["age_limit_ms"] and not preparing.for_ranking(tx, channel):
        return Change(False, [])
    if rule["quiet_zone"]:
        quiet.store_zone(tx, rule["quiet_zone"], tx.now())
    if (key := key_of.value(tx, channel=channel.id, name=name)) is None:
        key = _create(tx, channel, name, rule)
    elif rule != _rule_of(tx, key):
        [subscription], now = settling.lock_and_settle(tx, [key])  # What has ended did so under the old rule.
        _change(tx, channel, subscription, rule, now)
        progress.save(tx, [subscription], now)
    return Change(True, [key] if rule["age_limit_ms"] and not filling.step(tx, channel, [key]) else [])


def update(tx: Transaction, scope: Scope, name: str, changes: Mapping[str, object]) -> Change:
    """Replace some options of a rule. The channel's lock keeps others from changing it meanwhile."""
    channel = channels.find(tx, scope, lock=True)
    if not (found := _as_asked_for.dicts(tx, channel=channel.id, name=name) if channel else []):
        raise progress.unknown(name)
    return put(
        tx,
        scope,
        name,
        parse(
            {option: OPTIONS[option].kind.read(shown) for option, shown in found[0].items()} | dict(changes)
        ),
    )


def fill(tx: Transaction, scope: Scope, keys: list[int]) -> bool:
    """Take a step in filling these subscriptions' rankings, and return whether it was the last."""
    return filling.step(tx, channels.claim(tx, scope), keys)


def remove(tx: Transaction, scope: Scope, name: str) -> bool:
    """Forget a subscription. Its key is never used again, so its deliveries can wait for a sweep."""
    channel = channels.find(tx, scope, lock=True)
    if channel is None or (key := key_of.value(tx, channel=channel.id, name=name)) is None:
        return False
    progress.lock(tx, [key])  # A reader that is in mid-call finishes first.
    zone = _rule_of(tx, key)["quiet_zone"]
    _leave_index(tx, channel, _stored_topics.records(tx, _Topic, subscription=key))
    for statement in departures.announce, *_forget_everything, pending.remove_all, _delete, _count_removal:
        statement.send(tx, channel=channel.id, first_key=channel.first_key, subscription=key)
    if zone:
        quiet.forget_unused_zone.send(tx, zone=zone)
    return True


def require(tx: Transaction, scope: Scope, name: str, *, any_owner: bool = False) -> tuple[ChannelRow, int]:
    """The channel and the subscription's key, without a lock."""
    channel = channels.find(tx, scope, any_owner=any_owner)
    if channel is None or (key := key_of.value(tx, channel=channel.id, name=name)) is None:
        raise progress.unknown(name)
    return channel, key


def _create(tx: Transaction, channel: ChannelRow, name: str, rule: StoredRule) -> int:
    key = channel.last_subscription + 1
    _set_last_key.run(tx, channel=channel.id, key=key)
    created_at = channel.last_publish if channel.traits.callers_clock else tx.now()
    row = (
        dict.fromkeys(subscriptions.c.keys())
        | rule
        | progress.at_start(channel, created_at, ranked=rule["ranked"])
    )
    row.update(
        id=key,
        channel_id=channel.id,
        name=name,
        secret=secrets.token_hex(16),
        longest_window_ms=rule["window_ms"] or 0,
    )
    _insert.run(tx, **row | {"created_at": created_at, "created_after_item": channel.last_item})
    _index_topics(tx, channel, key, rule)
    return key


def _change(
    tx: Transaction, channel: ChannelRow, subscription: Subscription, rule: StoredRule, now: int
) -> None:
    # On the caller's clock, a rule takes effect and is dated at the next publish.
    changed_at = None if channel.traits.callers_clock else now
    ended_at = channel.last_publish if channel.traits.callers_clock else now
    earlier = _stored_topics.records(tx, _Topic, subscription=subscription.id)
    changed = {"changed_at": changed_at, "changed_after_item": channel.last_item, "ended_at": ended_at}
    for statement in _keep_past_rule, _update, _forget_topics, _forget_list:
        statement.send(tx, subscription=subscription.id, **changed, **rule)
    _index_topics(tx, channel, subscription.id, rule)
    _leave_index(tx, channel, earlier)  # Only now, so that a ranking which both rules read is kept.
    if rule["ranked"] and not subscription.ranked:
        backlog.make_ranked(tx, subscription)
    elif subscription.ranked and not rule["ranked"]:
        backlog.make_instant(tx, channel, subscription, now)
    if rule["topics"] and not rule["ranked"]:  # A paused subscriber gets nothing new.
        backlog.restore(tx, channel, subscription, now)
    _start_options(tx, subscription, rule, now)
    if subscription.quiet_zone and subscription.quiet_zone != rule["quiet_zone"]:
        quiet.forget_unused_zone.send(tx, zone=subscription.quiet_zone)
    subscription.change_rule(now, ranked=rule["ranked"])


def _start_options(tx: Transaction, subscription: Subscription, rule: StoredRule, now: int) -> None:
    """Make the options that count deliveries count the recent ones, and drop notices that are not wanted."""
    values = {"channel": subscription.channel_id, "subscription": subscription.id}
    oldest = now - max(
        stories.LOOK_BACK_MS, 2 * max(rule["age_limit_ms"] or 0, subscription.age_limit_ms or 0)
    )
    changed_kind = rule["ranked"] != subscription.ranked
    if changed_kind:
        stories.forget_undelivered.send(tx, **values)
    if rule["distinct_stories"] and (not rule["ranked"] or changed_kind or not subscription.distinct_stories):
        stories.tell_recent.send(tx, oldest=oldest, **values)
    if rule["per_source"] and not (subscription.per_source and rule["window_ms"] == subscription.window_ms):
        sources.spend_recent.send(
            tx, oldest=oldest - rule["window_ms"], since=now - rule["window_ms"] + 1, **values
        )
    if subscription.notices and not rule["notices"]:
        pending.remove_notices.send(tx, **values)


def _rule_of(tx: Transaction, key: int) -> StoredRule:
    [columns] = _stored_rule.dicts(tx, subscription=key)
    stored = _stored_topics.records(tx, _Topic, subscription=key)
    return {**columns, "topics": frozenset(each.topic for each in stored)}


def _index_topics(tx: Transaction, channel: ChannelRow, key: int, rule: StoredRule) -> None:
    route = topics.RANKED if rule["ranked"] else topics.INSTANT
    min_score = topics.ANY_SCORE if rule["min_score"] is None else rule["min_score"]
    entry = {
        "subscription_id": key,
        "channel_id": channel.id,
        "route": route,
        "min_score": min_score,
        "has_filters": filters.go_beyond_index(rule),
    }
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
def _as_asked_for() -> Statement:
    """A subscriber's options, as the views show them."""
    return select(*(sentences.option(name).label(name) for name in OPTIONS)).where(BY_NAME)


@Query
def _keep_past_rule() -> Statement:
    """Copy the rule that is about to be replaced to `past_rules`."""
    row, past = subscriptions.c, tables.past_rules.c
    last_number = select(func.max(past.number)).where(past.subscription_id == param("subscription"))
    was_changed = row.changed_after_item.is_not(None)
    return insert_from(
        tables.past_rules,
        subscriptions,
        BY_KEY,
        subscription_id=row.id,
        number=func.coalesce(last_number.scalar_subquery(), 0) + 1,
        topics=sentences.option("topics"),
        began_at=case((was_changed, func.coalesce(row.changed_at, param("ended_at"))), else_=row.created_at),
        began_after_item=func.coalesce(row.changed_after_item, row.created_after_item),
        ended_at=param("ended_at"),
        ended_after_item=param("changed_after_item"),
        **{name: row[name] for name in ("channel_id", *_RULE_COLUMNS)},
    )


@Query
def _update() -> Statement:
    """Replace a subscription's rule."""
    rule = params_for(subscriptions, (*_RULE_COLUMNS, "changed_at", "changed_after_item"))
    longest_window_ms = greatest(subscriptions.c.longest_window_ms, func.coalesce(rule["window_ms"], 0))
    return subscriptions.update().where(BY_KEY).values(**rule, longest_window_ms=longest_window_ms)


@Query
def _add_topics() -> Statement:
    """Enter a subscription in the topic index."""
    listed = elements(param("topics", Text))
    same_for_all = params_for(
        subscription_topics, ("subscription_id", "channel_id", "route", "min_score", "has_filters")
    )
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


_forget_topics, _forget_list = _forgetting(subscription_topics), _forgetting(tables.candidates)
_forget_everything = [
    _forgetting(table)
    for table in tables.metadata.sorted_tables
    if "subscription_id" in table.c and table not in (tables.deliveries, tables.pending)
]


@Query
def _delete() -> Statement:
    """Drop a subscription's row."""
    return subscriptions.delete().where(BY_KEY)


@Query
def _count_removal() -> Statement:
    """Count a removal, so that those who wait can notice it."""
    return channels.updating().values(removals=tables.channels.c.removals + 1)
