"""`preview`: what would become of an item that has not been added.

Every filter and cause reads its item from the tables. So the draft is stored, in a transaction that the
caller rolls back, and is judged as `reach` would judge it. Nobody's queue is touched. Its id and key are made
up, so on PostgreSQL it needs no lock, and meets nothing that another transaction writes.
"""

import json
import random
import secrets
from itertools import accumulate
from typing import NamedTuple

from sqlalchemy import Text, and_, case, exists, select

from newsdb.repository import channels, items, used_ids
from newsdb.repository.channels import ChannelRow, Scope
from newsdb.repository.delivery import progress
from newsdb.repository.delivery.ranked import rankings
from newsdb.repository.inspection import explaining, states, why
from newsdb.repository.inspection.parts import NOW, standalone
from newsdb.repository.inspection.waiting import waiting
from newsdb.repository.items import NewItem
from newsdb.repository.policy import episodes, filters
from newsdb.storage import tables
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, Rows, elements, param
from newsdb.storage.tables import KEYS_PER_CHANNEL, subscription_topics, subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values.checks import to_json

#: Of those who follow the draft's topics, and of the others, this many are judged.
SAMPLE_SIZE = 2000
#: A draft takes one of the last so many of its channel's keys, which puts it after every real item.
_KEYS_FOR_DRAFTS = 10**9

_rule, _item = subscriptions.c, tables.items.c


class Sample(NamedTuple):
    """The keys of some subscriptions, in random order, and how many they stand for."""

    keys: list[int]
    stands_for: int


def reach_if_used(tx: Transaction, scope: Scope, draft: NewItem) -> dict[str, int] | None:
    """If `add` would take the draft for a duplicate, the `reach` of the item that is there already."""
    channel, names = channels.find(tx, scope), (draft.name, *draft.aliases)
    used = used_ids.holders(tx, channel, names) if channel else {}
    return next((explaining.reach(tx, scope, name) for name in names if name in used), None)


def samples(tx: Transaction, scope: Scope, draft: NewItem) -> list[Sample]:
    """Those who follow its topics are sampled apart from the others, so a small audience is counted whole."""
    if (channel := channels.find(tx, scope)) is None:
        return []
    paths = (accumulate(f"{part}/" for part in topic.split("/")) for topic in json.loads(draft.topics))
    patterns = ["*", *json.loads(draft.topics), *(f"{prefix}*" for path in paths for prefix in path)]
    rows = _audience.rows(tx, channel=channel.id, topics=to_json(patterns))
    groups = ([key for key, follows in rows if follows == wanted] for wanted in (True, False))
    # A fixed seed, so that an editor who asks twice is told the same.
    return [Sample(random.Random(0).sample(keys, min(len(keys), SAMPLE_SIZE)), len(keys)) for keys in groups]


def prepare(tx: Transaction) -> None:
    """Compile the statements of `judge`, which is slow, while no writer is waiting."""
    for query in _verdicts, _causes:
        query.rows(tx, subscriptions="[]", item=0, now=0)


def judge(tx: Transaction, scope: Scope, draft: NewItem, keys: list[int]) -> list[str]:
    """The cause, or else the verdict, for each of the subscriptions. The caller must roll this back."""
    channel, now = channels.find(tx, scope), tx.now()
    assert channel is not None
    values = {"item": _store(tx, channel, draft, now), "now": now}
    verdicts = dict[int, str](_verdicts.rows(tx, subscriptions=to_json(keys), **values))
    candidates = to_json([key for key, verdict in verdicts.items() if verdict == "waiting"])
    causes = dict[int, str](_causes.rows(tx, subscriptions=candidates, **values))
    return [causes.get(key) or verdict for key, verdict in verdicts.items()]


def _store(tx: Transaction, channel: ChannelRow, draft: NewItem, now: int) -> int:
    key = channel.first_key + KEYS_PER_CHANNEL - 1 - secrets.randbelow(_KEYS_FOR_DRAFTS)
    items.insert(tx, channel, [(key, draft._replace(name=secrets.token_hex(), data=None))], now)
    if draft.story:
        episodes.note_arrivals(tx, channel.id, key, key)
    rankings.enter(tx, channel, key, key)
    return key


@Query
def _audience() -> Statement:
    """The key of each of the channel's subscriptions, and whether it has any of the listed topics."""
    wanted, listed = subscription_topics.c, select(elements(param("topics", Text)).c.value)
    follows = exists().where(wanted.subscription_id == _rule.id, wanted.topic.concat("").in_(listed))
    return select(_rule.id, follows).where(_rule.channel_id == param("channel")).order_by(_rule.name)


def _for_each_listed(value: Expression) -> Rows:
    pairs = states.subscribers().join(tables.items, _item.id == param("item"))
    return standalone(select(_rule.id, value).select_from(pairs).where(progress.LISTED))


@Query
def _verdicts() -> Statement:
    """The verdict on the draft for each listed subscription, as if it had been fanned out."""
    is_queued = and_(~_rule.ranked, filters.passes_all(filters.present()))
    if_queued = case((_item.timestamp > NOW, "not_due"), else_="pending")
    return _for_each_listed(case((is_queued, if_queued), else_=why.verdicts.of_item(why.verdicts.c.verdict)))


@Query
def _causes() -> Statement:
    """What would keep the draft back from each listed subscription."""
    return _for_each_listed(waiting.of_item(waiting.c.cause))
