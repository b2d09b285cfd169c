"""How long a channel's subscribers have stalled, and the longest of those times.

Working out every stall of a crowd takes seconds, which is too long for `stats`. But a subscriber can have
stalled only if it is worth serving: a timer of its has run out, or something has arrived for it. So `stats`
looks just at the *suspects*, whose timers or arrivals are the oldest. A stall that it reports is therefore
always real, and in a channel of up to `SUSPECTS` subscribers it is always the longest.
"""

import json
from datetime import timedelta
from itertools import chain, islice, zip_longest

from sqlalchemy import and_, case, exists, func, literal, or_, select

from newsdb.repository import channels
from newsdb.repository.channels import ChannelRow, Scope
from newsdb.repository.delivery import pending, progress
from newsdb.repository.delivery.ranked import rankings
from newsdb.repository.inspection.parts import standalone
from newsdb.repository.inspection.stalls import stalls
from newsdb.repository.policy.topics import NO_SCORE
from newsdb.storage import tables
from newsdb.storage.columns import SCORE
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, Rows, greatest, json_list, param, unindexed
from newsdb.storage.tables import ranked_items, subscription_topics, subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values.checks import INT_MAX, to_json
from newsdb.values.times import to_timedelta

#: So many are taken by their timers, so many by their queues, and so many by their rankings.
SUSPECTS = 25

_rule, _wanted, _entry, _row = subscriptions.c, subscription_topics.c, ranked_items.c, tables.pending.c
_is_active = and_(_rule.channel_id == param("channel"), _rule.paused.is_(None))


def of_everyone(tx: Transaction, scope: Scope) -> dict[str, timedelta]:
    if (channel := channels.find(tx, scope, any_owner=True)) is None:
        return {}
    rows = _stalls_of_all.rows(tx, channel=channel.id, now=tx.now())
    return {name: to_timedelta(ms) for name, ms in sorted(rows) if ms is not None}


def longest_ms(tx: Transaction, channel: ChannelRow, now: int) -> int | None:
    values = {"channel": channel.id, "now": now, "n": SUSPECTS}
    alike = [json.loads(keys) for keys in _with_arrivals.column(tx, channel=channel.id)]
    # One of each kind comes first, since the filters of all those of one kind may refuse the arrival.
    in_turn = dict.fromkeys(
        filter(None, chain.from_iterable(zip_longest(*(keys[:SUSPECTS] for keys in alike))))
    )
    suspects = {
        *_with_timers.column(tx, **values),
        *_with_queues.column(tx, **values),
        *islice(in_turn, SUSPECTS),
    }
    if not suspects:  # The statement takes a tenth of a second to build.
        return None
    found = _stalls.column(tx, subscriptions=to_json(sorted(suspects)), now=now)
    return max((ms for ms in found if ms is not None), default=None)


def _oldest(since: Expression, *which: Expression) -> Rows:
    # The limit has `since` worked out once for each.
    found = select(_rule.id, since.label("since")).where(_is_active, *which).limit(INT_MAX).subquery()
    return select(found.c.id).where(found.c.since.is_not(None)).order_by(found.c.since).limit(param("n"))


@Query
def _with_timers() -> Statement:
    """Those whose timers ran out first, if there is anything at all that they could get."""
    has_queue = exists().where(pending.of(_rule.id)).correlate(subscriptions)
    has_anything = or_(has_queue, rankings.entries(_rule.id, _entry.item_id > 0).exists())
    since = greatest(_rule.ready_at, func.coalesce(_rule.active_at, 0))
    return _oldest(since, _rule.ready_at <= param("now"), has_anything)


@Query
def _with_queues() -> Statement:
    """The instant subscriptions whose queues have the oldest arrivals."""
    unread = select(func.min(_row.item_id)).where(pending.of(_rule.id), _row.item_id > _rule.read_to_item)
    return _oldest(unread.correlate(subscriptions).scalar_subquery(), ~_rule.ranked)


@Query
def _with_arrivals() -> Statement:
    """The ranked subscriptions that an arrival is worth a visit to, oldest arrival first, as lists of keys.

    Those in one list have read one ranking equally far and need the same score, so it is searched only once.
    """
    if_held = func.coalesce(_rule.urgent_score, literal(NO_SCORE, SCORE))
    lowest = case((_rule.held_by.is_(None), _wanted.min_score), else_=if_held).label("lowest")
    kind = _wanted.ranking_id, _rule.read_to_item, lowest
    alike = (
        select(*kind, json_list(_rule.id).label("subscriptions"))
        .select_from(subscriptions.join(subscription_topics, _wanted.subscription_id == _rule.id))
        .where(_is_active, _rule.ranked, or_(_rule.held_by.is_(None), _rule.urgent_score.is_not(None)))
        .group_by(*kind, _wanted.has_filters)
        .subquery("alike")
    )
    unread = select(_entry.item_id).where(
        _entry.ranking_id == alike.c.ranking_id,
        _entry.item_id > alike.c.read_to_item,
        unindexed(_entry.score) >= alike.c.lowest,
    )
    first = unread.order_by(_entry.item_id).limit(1).correlate(alike).scalar_subquery()
    found = select(alike.c.subscriptions, first.label("item")).limit(INT_MAX).subquery()
    return select(found.c.subscriptions).where(found.c.item.is_not(None)).order_by(found.c.item)


@Query
def _stalls() -> Statement:
    """How long each of the listed subscriptions has stalled."""
    each = select(stalls.of_subscription(stalls.c.stalled_for_ms)).select_from(subscriptions)
    return standalone(each.where(progress.LISTED))


@Query
def _stalls_of_all() -> Statement:
    """The name of each of the channel's subscriptions, and how long it has stalled."""
    return standalone(select(_rule.name, stalls.of_subscription(stalls.c.stalled_for_ms)).where(_is_active))
