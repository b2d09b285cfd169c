"""Creating, changing and removing subscriptions."""

from collections.abc import Callable, Collection, Iterable, Mapping
from operator import itemgetter
from typing import NamedTuple

from sqlalchemy import Table, select

from newsdb.repository import addresses, channels, departures, preparing, rule_rows, topic_index
from newsdb.repository.channels import ChannelRow, Scope
from newsdb.repository.delivery import backlog, digesting, pending, progress, settling
from newsdb.repository.delivery.progress import BY_KEY, BY_NAME, Subscription
from newsdb.repository.delivery.ranked import filling, short_list, sleeping
from newsdb.repository.policy import (
    look_back,
    priority,
    quiet,
    sources,
    stories,
    terms,
)
from newsdb.repository.rule_rows import Stored
from newsdb.storage import tables
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import param
from newsdb.storage.tables import subscription_topics, subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values.addresses import LABEL
from newsdb.values.checks import refusal
from newsdb.values.rules import WEIGHTS, StoredRule, completed

_weights_of = itemgetter(*WEIGHTS)


class Change(NamedTuple):
    """How far one transaction got with a change of rules. `maintenance.change_rules` takes it from there."""

    #: False if the transaction only prepared the channel for the change, which must be asked for again.
    is_stored: bool
    #: The keys of the subscriptions whose rankings are still to be filled.
    unfilled: list[int]


def put(tx: Transaction, scope: Scope, rules: Mapping[str, StoredRule]) -> Change:
    """Create subscriptions or replace their rules, keeping their history, spent allowance and queues."""
    for name, rule in rules.items():
        if rule["unless_sent_to"] == name:
            raise refusal("unless_sent_to", "another subscriber than the one whose rule it is", name)
    channel = channels.claim(tx, scope)
    if channel.traits.has_options and not _prepare(tx, channel, rules.values()):
        return Change(False, [])
    stored = rule_rows.find(tx, channel, list(rules))
    if channel.traits.has_options:
        was_paused = {name: each.rule["paused"] for name, each in stored.items()}
        rules = {name: {"paused": was_paused.get(name), **rule} for name, rule in rules.items()}
        rules |= _keep_labels_of_addresses(tx, stored, rules)
    new, former, changed = {}, {}, {}
    for name, rule in rules.items():
        if (each := stored.get(name)) is None:
            new[name] = rule
        elif each.rule != rule:
            former[each.key], changed[each.key] = each, rule
    created = _create(tx, channel, new) if new else {}
    if changed:
        _change(tx, channel, former, changed)
    ranked = [key for key, rule in (created | changed).items() if rule["age_limit_ms"]]
    return Change(True, ranked if ranked and not filling.step(tx, channel, ranked) else [])


def update(tx: Transaction, scope: Scope, name: str, change: Callable[[StoredRule], StoredRule]) -> Change:
    """Replace a rule with a function of it. The channel's lock keeps others from changing it meanwhile."""
    channel = channels.find(tx, scope, lock=True)
    if channel is None or not (stored := rule_rows.find(tx, channel, [name])):
        raise progress.unknown(name)
    return put(tx, scope, {name: completed(change(stored[name].rule))})


def set_address(tx: Transaction, scope: Scope, name: str, url: str | None) -> Change:
    """Store or clear an address, and change the subscription's label to suit."""
    channel = channels.find(tx, scope, lock=True)
    if channel is None or (stored := rule_rows.find(tx, channel, [name]).get(name)) is None:
        raise progress.unknown(name)
    via = stored.rule["via"]
    if url is not None:
        addresses.store.send(tx, subscription_id=stored.key, url=url, own_via=via)
        via = LABEL
    elif own_label := addresses.clear.column(tx, subscription=stored.key):
        [via], tx.changed = own_label, True
    return put(tx, scope, {name: addresses.labelled(stored.rule, via)})


def fill(tx: Transaction, scope: Scope, keys: list[int]) -> bool:
    """Take a step in filling these subscriptions' rankings, and return whether it was the last."""
    return filling.step(tx, channels.claim(tx, scope), keys)


def remove(tx: Transaction, scope: Scope, name: str) -> bool:
    """Forget a subscription. Its key is never used again, so its deliveries can wait for a sweep."""
    channel = channels.find(tx, scope, lock=True)
    if channel is None or (stored := rule_rows.find(tx, channel, [name]).get(name)) is None:
        return False
    if stored.rule["age_limit_ms"]:  # What has expired still counts in `stats`.
        settling.lock_and_settle(tx, [stored.key])
    elif tx.backend.locks_rows:  # A reader that is in mid-call finishes first.
        progress.lock(tx, [stored.key])
    topic_index.replace(tx, channel, {stored.key: stored.entries}, {})
    if channel.traits.has_options:
        progress.regather_those_naming.send(tx, [(stored.key,)], now=tx.now())
        for statement in _forget_for_options:
            statement.send(tx, subscription=stored.key)
    for statement in departures.announce, *_forget_for_any_rule, pending.remove_all, _delete, _count_removal:
        statement.send(tx, channel=channel.id, first_key=channel.first_key, subscription=stored.key)
    _forget_unused_zones(tx, [stored])
    return True


def require(tx: Transaction, scope: Scope, name: str, *, any_owner: bool = False) -> tuple[ChannelRow, int]:
    """The channel and the subscription's key, without a lock."""
    channel = channels.find(tx, scope, any_owner=any_owner)
    if channel is None or (key := key_of.value(tx, channel=channel.id, name=name)) is None:
        raise progress.unknown(name)
    return channel, key


def _prepare(tx: Transaction, channel: ChannelRow, rules: Collection[StoredRule]) -> bool:
    """Take a step in storing what these rules need beforehand, and return whether all of it is there."""
    has_words = any(rule["mute"] or rule["keywords"] or rule["word_weights"] for rule in rules)
    if has_words and not preparing.for_words(tx, channel):
        return False
    if any(rule["age_limit_ms"] for rule in rules) and not preparing.for_ranking(tx, channel):
        return False
    for zone in _zones_of(rules):
        quiet.store_zone(tx, zone, tx.now())
    return True


def _keep_labels_of_addresses(
    tx: Transaction, stored: Mapping[str, Stored], rules: Mapping[str, StoredRule]
) -> dict[str, StoredRule]:
    """Those of the new rules that would take a subscriber with an address from its sender, put right."""
    leaving = {
        each.key: name for name, each in stored.items() if each.rule["via"] == LABEL != rules[name]["via"]
    }
    with_address = addresses.put_labels_aside(tx, {key: rules[name] for key, name in leaving.items()})
    return {leaving[key]: addresses.labelled(rules[leaving[key]]) for key in with_address}


def _create(tx: Transaction, channel: ChannelRow, new: Mapping[str, StoredRule]) -> dict[int, StoredRule]:
    """Store new subscriptions, and return their rules by key."""
    plain = not channel.traits.has_options or all(map(rule_rows.is_plain, new.values()))
    rules = rule_rows.create(tx, channel, new, plain=plain)
    topic_index.replace(tx, channel, {}, rules)
    if not plain:
        terms.store(tx, rules)
        priority.store_weights(tx, rules)
        if with_digests := {key: True for key, rule in rules.items() if rule["digest"]}:
            sleeping.await_first_digests(tx, digesting.schedule(tx, with_digests, now := tx.now()), now)
    return rules


def _change(
    tx: Transaction, channel: ChannelRow, former: dict[int, Stored], rules: dict[int, StoredRule]
) -> None:
    """Replace the rules of these keys."""
    if channel.traits.has_leases:
        locked, now = settling.lock_and_settle(tx, list(rules))  # What has ended did so under the old rule.
    else:
        locked, now = [], tx.now()
    plain = not channel.traits.has_options or _stay_plain(former, rules)
    rule_rows.replace(tx, channel, former, rules, now, plain=plain)
    topic_index.replace(tx, channel, {key: each.entries for key, each in former.items()}, rules)
    if not plain:
        short_list.clear.send(tx, list(zip(rules)))
        terms.store(tx, rules)
        _replace_weights(tx, former, rules)
        _reschedule_digests(tx, former, rules, now)
        _carry_over_queues(tx, channel, locked, rules, now)
        _count_recent_deliveries(tx, channel, former, rules, now)
        for subscription in locked:
            subscription.change_rule(now, ranked=rules[subscription.id]["ranked"])
        _forget_unused_zones(tx, former.values())
    if locked:
        progress.save(tx, locked, now)


def _stay_plain(former: dict[int, Stored], rules: dict[int, StoredRule]) -> bool:
    """A rule with no topics does not count as plain, since it may have left a backlog waiting."""
    were_plain = all(rule_rows.is_plain(each.rule) and each.entries for each in former.values())
    return were_plain and all(map(rule_rows.is_plain, rules.values()))


def _reschedule_digests(
    tx: Transaction, former: dict[int, Stored], rules: dict[int, StoredRule], now: int
) -> None:
    """A digest that is due stays so, unless its times change."""
    has_new_zone = {
        key: rule["digest_zone"] != former[key].rule["digest_zone"]
        for key, rule in rules.items()
        if rule["digest"] != former[key].rule["digest"]
    }
    digesting.schedule(tx, has_new_zone, now)


def _replace_weights(tx: Transaction, former: dict[int, Stored], rules: dict[int, StoredRule]) -> None:
    changed = {key: rule for key, rule in rules.items() if _weights_of(rule) != _weights_of(former[key].rule)}
    priority.forget_weights.send(tx, [(key,) for key in changed])
    priority.store_weights(tx, changed)


def _zones_of(rules: Iterable[StoredRule]) -> list[str]:
    return sorted({zone for rule in rules for zone in (rule["quiet_zone"], rule["digest_zone"]) if zone})


def _forget_unused_zones(tx: Transaction, former: Iterable[Stored]) -> None:
    for zone in _zones_of(each.rule for each in former):
        quiet.forget_unused_zone.send(tx, zone=zone)


def _carry_over_queues(
    tx: Transaction, channel: ChannelRow, locked: list[Subscription], rules: dict[int, StoredRule], now: int
) -> None:
    """Bring queues under the new rules, which are stored already. `locked` still has the old options."""
    turn_instant = any(each.ranked and not rules[each.id]["ranked"] for each in locked)
    embargoed = backlog.embargoed_by_topic(tx, channel, now) if turn_instant else {}
    for subscription in locked:
        rule = rules[subscription.id]
        if rule["ranked"] and not subscription.ranked:
            backlog.make_ranked(tx, subscription)
        elif subscription.ranked and not rule["ranked"]:
            on_its_topics = {item for topic in rule["topics"] for item in embargoed.get(topic, ())}
            backlog.make_instant(tx, channel, subscription, on_its_topics, now)
        if rule["topics"] and not rule["ranked"]:  # With no topics it gets nothing new.
            backlog.restore(tx, channel, subscription, now)
        if rule["ranked"] != subscription.ranked:
            stories.forget_undelivered.send(tx, subscription=subscription.id)
        if subscription.notices and not rule["notices"]:
            pending.remove_notices.send(tx, subscription=subscription.id)


def _count_recent_deliveries(
    tx: Transaction, channel: ChannelRow, former: dict[int, Stored], rules: dict[int, StoredRule], now: int
) -> None:
    """Enter the deliveries that `distinct` and `per_source` must count now, and have not counted so far."""
    lack_stories, lack_sources = [], []
    for key, new in rules.items():
        old = former[key].rule
        is_as_distinct = old["distinct_stories"] and old["story_gap_ms"] == new["story_gap_ms"]
        # Under an instant rule, or on leaving one, the change may have added or taken back deliveries.
        if new["distinct_stories"] and not (is_as_distinct and old["ranked"] and new["ranked"]):
            lack_stories.append(key)
        if new["per_source"] and not (old["per_source"] and new["window_ms"] == old["window_ms"]):
            lack_sources.append(key)
    for statement, keys in (stories.tell_recent, lack_stories), (sources.spend_recent, lack_sources):
        if keys:
            statement.send(tx, **look_back.arguments(channel.id, keys, now))


@Query
def key_of() -> Statement:
    """The key of the subscription of a name."""
    return select(subscriptions.c.id).where(BY_NAME)


def _forgetting(table: Table) -> Query:
    def statement() -> Statement:
        """Drop a subscription's rows of one table."""
        return table.delete().where(table.c.subscription_id == param("subscription"))

    return Query(statement)


_OF_ANY_RULE = tables.past_rules, tables.spending
_forget_for_any_rule = [_forgetting(table) for table in _OF_ANY_RULE]
_forget_for_options = [
    _forgetting(table)
    for table in tables.metadata.sorted_tables
    if "subscription_id" in table.c
    and table not in (*_OF_ANY_RULE, tables.deliveries, tables.bundles, tables.pending, subscription_topics)
]


@Query
def _delete() -> Statement:
    """Drop a subscription's row."""
    return subscriptions.delete().where(BY_KEY)


@Query
def _count_removal() -> Statement:
    """Count a removal, so that those who wait can notice it."""
    return channels.updating().values(removals=tables.channels.c.removals + 1)
