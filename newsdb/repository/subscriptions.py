"""Creating, changing and removing subscriptions."""

import secrets
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from operator import itemgetter
from typing import NamedTuple

from sqlalchemy import Numeric, Table, and_, case, func, select

from newsdb.repository import addresses, channels, departures, preparing, topic_index
from newsdb.repository.channels import ChannelRow, Scope
from newsdb.repository.delivery import backlog, digesting, pending, progress, settling
from newsdb.repository.delivery.progress import BY_KEY, BY_NAME, Subscription
from newsdb.repository.delivery.ranked import filling, short_list, sleeping
from newsdb.repository.policy import (
    allowance,
    filters,
    look_back,
    priority,
    quiet,
    sentences,
    sources,
    stories,
    terms,
)
from newsdb.storage import tables
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, Row, greatest, insert_from, param, params_for
from newsdb.storage.tables import subscription_topics, subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values.addresses import LABEL
from newsdb.values.checks import INT_MAX, refusal
from newsdb.values.rules import UNSET, WEIGHTS, StoredRule, completed

_RULE_COLUMNS = tuple(column for column in UNSET if column != "topics")
#: Scores cannot travel in the rows of a `QueryForEach`, so rules are written in groups that have the same.
_SCORES = tuple(name for name in _RULE_COLUMNS if isinstance(subscriptions.c[name].type, Numeric))
_REST = {name: subscriptions.c[name].type.python_type for name in _RULE_COLUMNS if name not in _SCORES}
_scores_of, _rest_of = itemgetter(*_SCORES), itemgetter(*_REST)
_weights_of = itemgetter(*WEIGHTS)


class _Stored(NamedTuple):
    key: int
    name: str
    rule: StoredRule
    entries: topic_index.Entries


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
    has_words = any(rule["mute"] or rule["keywords"] or rule["word_weights"] for rule in rules.values())
    if has_words and not preparing.for_words(tx, channel):
        return Change(False, [])
    if any(rule["age_limit_ms"] for rule in rules.values()) and not preparing.for_ranking(tx, channel):
        return Change(False, [])
    for zone in _zones_of(rules.values()):
        quiet.store_zone(tx, zone, tx.now())
    stored = _find(tx, channel, list(rules))
    was_paused = {name: each.rule["paused"] for name, each in stored.items()}
    rules = {name: {"paused": was_paused.get(name), **rule} for name, rule in rules.items()}
    rules |= _keep_labels_of_addresses(tx, stored, rules)
    changed = {each.key: each for name, each in stored.items() if each.rule != rules[name]}
    by_key = _create(tx, channel, {name: rule for name, rule in rules.items() if name not in stored})
    topic_index.replace(tx, channel, {}, by_key)
    terms.store(tx, by_key)
    priority.store_weights(tx, by_key)
    if with_digests := {key: True for key, rule in by_key.items() if rule["digest"]}:
        sleeping.await_first_digests(tx, digesting.schedule(tx, with_digests, now := tx.now()), now)
    if changed:
        by_key |= _change(tx, channel, changed, {key: rules[each.name] for key, each in changed.items()})
    ranked = [key for key, rule in by_key.items() if rule["age_limit_ms"]]
    return Change(True, ranked if ranked and not filling.step(tx, channel, ranked) else [])


def update(tx: Transaction, scope: Scope, name: str, change: Callable[[StoredRule], StoredRule]) -> Change:
    """Replace a rule with a function of it. The channel's lock keeps others from changing it meanwhile."""
    channel = channels.find(tx, scope, lock=True)
    if channel is None or not (stored := _find(tx, channel, [name])):
        raise progress.unknown(name)
    return put(tx, scope, {name: completed(change(stored[name].rule))})


def set_address(tx: Transaction, scope: Scope, name: str, url: str | None) -> Change:
    """Store or clear an address, and change the subscription's label to suit."""
    channel = channels.find(tx, scope, lock=True)
    if channel is None or (stored := _find(tx, channel, [name]).get(name)) is None:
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
    if channel is None or (stored := _find(tx, channel, [name]).get(name)) is None:
        return False
    [subscription] = progress.lock(tx, [stored.key])  # A reader that is in mid-call finishes first.
    if subscription.age_limit_ms:  # What has expired still counts in `stats`.
        settling.record_what_time_did(tx, [subscription], tx.now())
    progress.regather_those_naming.send(tx, [(stored.key,)], now=tx.now())
    topic_index.replace(tx, channel, {stored.key: stored.entries}, {})
    for statement in departures.announce, *_forget_everything, pending.remove_all, _delete, _count_removal:
        statement.send(tx, channel=channel.id, first_key=channel.first_key, subscription=stored.key)
    _forget_unused_zones(tx, [stored])
    return True


def require(tx: Transaction, scope: Scope, name: str, *, any_owner: bool = False) -> tuple[ChannelRow, int]:
    """The channel and the subscription's key, without a lock."""
    channel = channels.find(tx, scope, any_owner=any_owner)
    if channel is None or (key := key_of.value(tx, channel=channel.id, name=name)) is None:
        raise progress.unknown(name)
    return channel, key


def _find(tx: Transaction, channel: ChannelRow, names: list[str]) -> dict[str, _Stored]:
    """The subscriptions that have these names."""
    rows = _stored_rules.rows(tx, [(name,) for name in names], channel=channel.id)
    entries = topic_index.entries_of(tx, [key for key, *_ in rows]) if rows else {}
    found = {}
    for key, name, *columns in rows:
        rule = dict(zip(_RULE_COLUMNS, columns, strict=True), topics=frozenset(entries[key]))
        rule["weighted"] = any(rule[each] for each in WEIGHTS) or None  # See `_urgency_after`.
        found[name] = _Stored(key, name, rule, entries[key])
    return found


def _keep_labels_of_addresses(
    tx: Transaction, stored: Mapping[str, _Stored], rules: Mapping[str, StoredRule]
) -> dict[str, StoredRule]:
    """Those of the new rules that would take a subscriber with an address from its sender, put right."""
    leaving = {
        each.key: name for name, each in stored.items() if each.rule["via"] == LABEL != rules[name]["via"]
    }
    with_address = addresses.put_labels_aside(tx, {key: rules[name] for key, name in leaving.items()})
    return {leaving[key]: addresses.labelled(rules[leaving[key]]) for key in with_address}


def _create(tx: Transaction, channel: ChannelRow, rules: Mapping[str, StoredRule]) -> dict[int, StoredRule]:
    """Store new subscriptions, and return their rules by key."""
    if not rules:
        return {}
    by_key, with_scores = {}, defaultdict[Row, list[Row]](list)
    for key, (name, rule) in enumerate(rules.items(), channel.last_subscription + 1):
        by_key[key] = rule
        with_scores[_scores_of(rule)].append((key, name, secrets.token_hex(16), *_rest_of(rule)))
    created_at = channel.last_publish if channel.traits.callers_clock else tx.now()
    start = {"channel": channel.id, "created_at": created_at, "last_item": channel.last_item}
    for scores, rows in with_scores.items():
        _insert.send(tx, rows, **start, **dict(zip(_SCORES, scores, strict=True)))
    _set_last_key.send(tx, channel=channel.id, key=channel.last_subscription + len(rules))
    return by_key


def _change(
    tx: Transaction, channel: ChannelRow, former: dict[int, _Stored], rules: dict[int, StoredRule]
) -> dict[int, StoredRule]:
    """Replace the rules of these keys, and return them."""
    locked, now = settling.lock_and_settle(tx, list(rules))  # What has ended did so under the old rule.
    _replace_rules(tx, channel, former, rules, now)
    topic_index.replace(tx, channel, {key: each.entries for key, each in former.items()}, rules)
    terms.store(tx, rules)
    _replace_weights(tx, former, rules)
    _reschedule_digests(tx, former, rules, now)
    _carry_over_queues(tx, channel, locked, rules, now)
    _count_recent_deliveries(tx, channel, former, rules, now)
    for subscription in locked:
        subscription.change_rule(now, ranked=rules[subscription.id]["ranked"])
    progress.save(tx, locked, now)
    _forget_unused_zones(tx, former.values())
    return rules


def _replace_rules(
    tx: Transaction,
    channel: ChannelRow,
    former: Mapping[int, _Stored],
    rules: Mapping[int, StoredRule],
    now: int,
) -> None:
    # On the caller's clock, a rule takes effect and is dated at the next publish.
    changed_at = None if channel.traits.callers_clock else now
    ended_at = channel.last_publish if channel.traits.callers_clock else now
    changed = {"changed_at": changed_at, "changed_after_item": channel.last_item, "ended_at": ended_at}
    keys, with_scores = [(key,) for key in rules], defaultdict[Row, list[Row]](list)
    backfill_again = [
        (key,)
        for key, rule in rules.items()
        if former[key].rule["skips_earlier"] and not rule["skips_earlier"]
    ]
    _end_binding.send(tx, backfill_again)
    binding = [(key, filters.must_bind(former[key].rule, rule)) for key, rule in rules.items()]
    _keep_past_rules.send(tx, binding, **changed)
    short_list.clear.send(tx, keys)
    for key, rule in rules.items():
        with_scores[_scores_of(rule)].append((key, *_rest_of(rule)))
    for scores, rows in with_scores.items():
        _update.send(tx, rows, **changed, **dict(zip(_SCORES, scores, strict=True)))


def _reschedule_digests(
    tx: Transaction, former: dict[int, _Stored], rules: dict[int, StoredRule], now: int
) -> None:
    """A digest that is due stays so, unless its times change."""
    has_new_zone = {
        key: rule["digest_zone"] != former[key].rule["digest_zone"]
        for key, rule in rules.items()
        if rule["digest"] != former[key].rule["digest"]
    }
    digesting.schedule(tx, has_new_zone, now)


def _replace_weights(tx: Transaction, former: dict[int, _Stored], rules: dict[int, StoredRule]) -> None:
    changed = {key: rule for key, rule in rules.items() if _weights_of(rule) != _weights_of(former[key].rule)}
    priority.forget_weights.send(tx, [(key,) for key in changed])
    priority.store_weights(tx, changed)


def _zones_of(rules: Iterable[StoredRule]) -> list[str]:
    return sorted({zone for rule in rules for zone in (rule["quiet_zone"], rule["digest_zone"]) if zone})


def _forget_unused_zones(tx: Transaction, former: Iterable[_Stored]) -> None:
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
    tx: Transaction, channel: ChannelRow, former: dict[int, _Stored], rules: dict[int, StoredRule], now: int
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


@for_each(name=str)
def _stored_rules(given: Given) -> Statement:
    """The key, name and rule, but for its topics, of the subscription of each name."""
    named = (subscriptions.c.channel_id == param("channel")) & (subscriptions.c.name == given.name)
    return select(*subscriptions.c["id", "name", *_RULE_COLUMNS]).select_from(
        given.table.join(subscriptions, named)
    )


@Query
def _set_last_key() -> Statement:
    """Record the last key given to a subscription."""
    return channels.updating().values(last_subscription=param("key"))


def _rule_of(given: Given) -> dict[str, Expression]:
    return {name: getattr(given, name) for name in _REST} | {
        name: param(name, Numeric).cast(Numeric) for name in _SCORES
    }


@for_each(subscription=int, name=str, secret=str, **_REST)
def _insert(given: Given) -> Statement:
    """Create subscriptions."""
    return insert_from(
        subscriptions,
        given.table,
        id=given.subscription,
        channel_id=param("channel"),
        name=given.name,
        secret=given.secret,
        created_at=param("created_at"),
        created_after_item=param("last_item"),
        longest_window_ms=func.coalesce(given.window_ms, 0),
        **_rule_of(given),
        **progress.at_start(
            param("last_item"),
            param("created_at"),
            ranked=given.ranked,
            backfills=given.skips_earlier.is_(None),
        ),
    )


@for_each(subscription=int)
def _end_binding(given: Given) -> Statement:
    """Let the past rules that still bind do so no further than the rules that are about to be replaced."""
    past = tables.past_rules
    number = select(subscriptions.c.rule_number).where(subscriptions.c.id == past.c.subscription_id)
    still_binding = given.picks(past, subscription_id="subscription"), past.c.binds_to == INT_MAX
    return past.update().where(*still_binding).values(binds_to=number.scalar_subquery())


@for_each(subscription=int, binds=bool)
def _keep_past_rules(given: Given) -> Statement:
    """Copy the rules that are about to be replaced to `past_rules`."""
    row = subscriptions.c
    was_changed = row.changed_after_item.is_not(None)
    return insert_from(
        tables.past_rules,
        given.rules,
        subscription_id=row.id,
        number=row.rule_number,
        binds_to=case((given.binds, INT_MAX)),
        topics=sentences.option("topics"),
        began_at=case((was_changed, func.coalesce(row.changed_at, param("ended_at"))), else_=row.created_at),
        began_after_item=func.coalesce(row.changed_after_item, row.created_after_item),
        ended_at=param("ended_at"),
        ended_after_item=param("changed_after_item"),
        **{name: row[name] for name in ("channel_id", *_RULE_COLUMNS, *allowance.URGENCY)},
    )


@for_each(subscription=int, **_REST)
def _update(given: Given) -> Statement:
    """Replace subscriptions' rules."""
    changed = params_for(subscriptions, ("changed_at", "changed_after_item"))
    longest_window_ms = greatest(subscriptions.c.longest_window_ms, func.coalesce(given.window_ms, 0))
    each = subscriptions.update().where(subscriptions.c.id == given.subscription)
    number = subscriptions.c.rule_number + 1
    rule = _rule_of(given) | _urgency_after(_rule_of(given))
    return each.values(**rule, **changed, rule_number=number, longest_window_ms=longest_window_ms)


def _urgency_after(new: Mapping[str, Expression]) -> dict[str, Expression]:
    """The columns that keep a lower `urgent_score` from the earlier items, under `backfill=False`.

    An urgent item may then score less than an ordinary one, so the subscription ranks its candidates as a
    `weighted` one does. A later change ends all that, if it comes after the earlier items have aged out.
    """
    old = subscriptions.c
    is_lower = func.coalesce(new["urgent_score"] < old.urgent_score, old.urgent_score.is_(None))
    needs_two_scores = and_(new["skips_earlier"], new["urgent_score"].is_not(None))
    is_recent = old.changed_at >= param("changed_at") - old.age_limit_ms
    has_two_scores = and_(old.urgent_after_item.is_not(None), is_recent)
    kept = case((has_two_scores, old.urgent_after_item))
    after_item = case((needs_two_scores, case((is_lower, param("changed_after_item")), else_=kept)))
    return {
        "urgent_after_item": after_item,
        "earlier_urgent_score": case((has_two_scores, old.earlier_urgent_score), else_=old.urgent_score),
        "weighted": case((after_item.is_not(None), True), else_=new["weighted"]),
    }


def _forgetting(table: Table) -> Query:
    def statement() -> Statement:
        """Drop a subscription's rows of one table."""
        return table.delete().where(table.c.subscription_id == param("subscription"))

    return Query(statement)


_forget_everything = [
    _forgetting(table)
    for table in tables.metadata.sorted_tables
    if "subscription_id" in table.c and table not in (tables.deliveries, tables.pending, subscription_topics)
]


@Query
def _delete() -> Statement:
    """Drop a subscription's row."""
    return subscriptions.delete().where(BY_KEY)


@Query
def _count_removal() -> Statement:
    """Count a removal, so that those who wait can notice it."""
    return channels.updating().values(removals=tables.channels.c.removals + 1)
