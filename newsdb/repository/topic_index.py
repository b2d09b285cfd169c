"""Entering subscriptions in the topic index, and counting the shapes and rankings that they use.

Shapes and rankings that nobody uses are given up, so that they cost an arriving item nothing.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping

from sqlalchemy import and_, case, literal, or_, select

from newsdb.repository import channels
from newsdb.repository.channels import ChannelRow
from newsdb.repository.delivery.ranked import rankings
from newsdb.repository.policy import filters, pauses, topics
from newsdb.storage.columns import SCORE
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Statement
from newsdb.storage.sql import Row, insert_from, on_conflict, param, proposed
from newsdb.storage.tables import subscription_topics, subscriptions, topic_shapes
from newsdb.storage.transaction import Transaction
from newsdb.values.rules import StoredRule

#: A subscription's topics, each with the key of the ranking that it reads for that topic, if it is ranked.
Entries = dict[str, int | None]

_wanted = subscription_topics.c


def entries_of(tx: Transaction, keys: list[int]) -> defaultdict[int, Entries]:
    found: defaultdict[int, Entries] = defaultdict(dict)
    for key, topic, ranking in _entries.rows(tx, list(zip(keys))):
        found[key][topic] = ranking
    return found


def replace(
    tx: Transaction, channel: ChannelRow, earlier: Mapping[int, Entries], rules: Mapping[int, StoredRule]
) -> None:
    """Take the `earlier` entries out, and enter these rules, which must be stored already."""
    traits, wanted = channel.traits, list[Row]()
    for key, rule in rules.items():
        bits = rule["age_limit_ms"] and rankings.period_bits(
            rule["age_limit_ms"], rule["pace"] and rule["window_ms"]
        )
        has_filters = traits.has_options and filters.go_beyond_index(rule)
        if not rule["ranked"]:
            channel = channels.note_instant_rule(tx, channel, has_filters=has_filters)
        most_weights = _most_weights(rule) if rule["weighted"] else {}
        for topic in sorted(rule["topics"]):
            wanted.append((key, topic, bits, has_filters, most_weights.get(topic)))
    # Readers join before any leave, so that a ranking which both an old and a new rule read is kept.
    if joining := [(topic, bits) for _, topic, bits, _, _ in wanted if bits]:
        keys = rankings.join(tx, channel, Counter(joining))
        wanted = [(key, topic, keys.get((topic, bits)), *rest) for key, topic, bits, *rest in wanted]
    _remove.send(tx, [(key, topic) for key, entries in earlier.items() for topic in entries])
    if leaving := [ranking for entries in earlier.values() for ranking in entries.values() if ranking]:
        rankings.leave.send(tx, list(Counter(leaving).items()))
    _add.send(tx, wanted)
    _recount_shapes(tx, channel, earlier, rules)


def _recount_shapes(
    tx: Transaction, channel: ChannelRow, earlier: Mapping[int, Entries], rules: Mapping[int, StoredRule]
) -> None:
    more: dict[int, int] = {}
    for rule in rules.values():
        for shape in topics.shapes_of(channel.traits, rule["topics"]):
            more[shape] = more.get(shape, 0) + 1
    for entries in earlier.values():
        for shape in topics.shapes_of(channel.traits, entries):
            more[shape] = more.get(shape, 0) - 1
    if changes := [(shape, count) for shape, count in more.items() if count]:
        _count_shapes.send(tx, changes, channel=channel.id)
        _drop_unused_shapes.send(tx, [(shape,) for shape, count in changes if count < 0], channel=channel.id)


def _most_weights(rule: StoredRule) -> dict[str, float]:
    """For each of a rule's topics, the most that weights add to an item that must be found by that topic.

    An item on several of the topics need only be found by the one that weighs most.
    """
    by_topic, by_source, by_word = (
        json.loads(rule[f"{kind}_weights"] or "{}") for kind in ("topic", "source", "word")
    )
    unfollowed = [weight for topic, weight in by_topic.items() if topic not in rule["topics"]]
    most = max([0, *by_source.values()]) + sum(max(0, weight) for weight in (*by_word.values(), *unfollowed))
    sizes = sum(abs(weight) for weights in (by_topic, by_source, by_word) for weight in weights.values())
    most += 2e-6 + sizes * 1e-11  # A priority is rounded.
    found = {}
    for weight, topic in sorted((by_topic.get(topic, 0), topic) for topic in rule["topics"]):
        found[topic], most = most + weight, most + max(0, weight)
    return found


@for_each(subscription=int)
def _entries(given: Given) -> Statement:
    """The topics of subscriptions."""
    rows = given.table.join(subscription_topics, _wanted.subscription_id == given.subscription)
    return select(*_wanted["subscription_id", "topic", "ranking_id"]).select_from(rows)


@for_each(subscription=int, topic=str)
def _remove(given: Given) -> Statement:
    """Drop topics of subscriptions."""
    return subscription_topics.delete().where(
        given.picks(subscription_topics, subscription_id="subscription", topic="topic")
    )


@for_each(subscription=int, topic=str, ranking=int, has_filters=bool, most_weight=float)
def _add(given: Given) -> Statement:
    """Enter topics of subscriptions. What arrived in a pause must be filtered out after it too."""
    rule = subscriptions.c
    has_ranking = given.ranking.is_not(None)
    return insert_from(
        subscription_topics,
        given.rules,
        subscription_id=rule.id,
        topic=given.topic,
        channel_id=rule.channel_id,
        route=case((has_ranking, topics.RANKED), (rule.ranked, topics.BEHIND), else_=topics.INSTANT),
        min_score=case(
            (and_(rule.ranked, rule.paused), literal(topics.NO_SCORE, SCORE)), else_=topics.LOWEST_SCORE
        ),
        ranking_id=given.ranking,
        has_filters=or_(given.has_filters, pauses.resumed_at().is_not(None)),
        most_weight=given.most_weight,
        via_key=rule.via_key,
    )


@for_each(length=int, more=int)
def _count_shapes(given: Given) -> Statement:
    """Count more users of shapes, or fewer."""
    row = {"channel_id": param("channel"), "prefix_length": given.length, "uses": given.more}
    return on_conflict(
        insert_from(topic_shapes, given.table, **row), uses=topic_shapes.c.uses + proposed("uses")
    )


@for_each(length=int)
def _drop_unused_shapes(given: Given) -> Statement:
    """Drop those of some shapes that nobody uses."""
    shape = topic_shapes.c
    theirs = shape.channel_id == param("channel"), given.picks(topic_shapes, prefix_length="length")
    return topic_shapes.delete().where(*theirs, shape.uses == 0)
