"""`NewsProvider.publish`: one ranking query, between staging its input and recording what it spent.

A subscriber whose allowance outlasted its candidates is *caught up* (`ready_at` is NULL): it has had everything
in the window, so only items that enter the window can be new to it. Any other is *behind*. It costs nothing
until `ready_at`, when its allowance comes back, and then reads its first few unseen items from the window.
"""

from collections import Counter
from typing import Any

from sqlalchemy import (
    CTE,
    BigInteger,
    Select,
    Subquery,
    Update,
    and_,
    case,
    func,
    literal_column,
    or_,
    select,
    union,
)
from sqlalchemy.sql.dml import ReturningInsert

from newsdb.checks import clamp, to_json
from newsdb.repository import channels, ledger, matching, ranking, staging
from newsdb.repository.channels import Scope
from newsdb.repository.subscriptions import AT_ONCE
from newsdb.storage.sql import (
    Expression,
    Query,
    among,
    insert_from,
    listed,
    param,
    params_for,
    unindexed,
    whole,
)
from newsdb.storage.tables import channels as channels_table
from newsdb.storage.tables import deliveries, items, spending, staged, subscription_topics, subscriptions
from newsdb.storage.transaction import Transaction

WINDOW_MS = 1000
# When this many rows enter at once, short lists are cheaper than pairing each with all of its subscribers.
_BURST = 256

Result = dict[int, list[int]]


class NotLaterError(Exception):
    """The publish time is not after the last one, which is the argument."""


def publish(tx: Transaction, scope: Scope, now: int, max_age: int) -> Result:
    channel = channels.claim(tx, scope)
    if channel.last_publish is not None and now <= channel.last_publish:
        raise NotLaterError(channel.last_publish)
    window = staging.bounds(channel, now, max_age)
    if staging.advance(tx, window) > _BURST:
        _all_behind.run(tx, channel=channel.id)
    moment = {"now": now, "since": clamp(now - WINDOW_MS + 1)}

    rows = _deliver.rows(tx, **window, **moment)

    if counts := Counter([row[0] for row in rows]):
        served = to_json(list(counts))
        ledger.spend(tx, counts, now)
        _trim_ledger.run(tx, served=served, **moment)
        _fall_behind.run(tx, served=served, **moment)
    _catch_up.run(tx, channel=channel.id, **moment)
    remember.run(
        tx,
        channel=channel.id,
        last_publish=now,
        max_age_ms=max_age,
        window_start=clamp(now - max_age),
        staged_item=channel.last_item,
    )
    return grouped(rows)


def grouped(rows: list[Any]) -> Result:
    """Rows that end in an item's and a subscriber's id, as `publish` returns them."""
    result: Result = {}
    for _, item, subscriber in rows:
        result.setdefault(item, []).append(subscriber)
    return {item: sorted(result[item]) for item in sorted(result)}


@Query
def _deliver() -> ReturningInsert[*tuple[Any, ...]]:
    """The ranking query."""
    behind = _behind_with_allowance()
    # SQLite's LIMIT cannot depend on the row, so subscribers are banded by how many items they may take.
    most = select(func.coalesce(func.max(behind.c.allowance), 0)).scalar_subquery()
    candidates = union(
        _entering_for_caught_up(),
        _first_unseen(behind, behind.c.allowance == 1, limit=1),
        _first_unseen(behind, behind.c.allowance == 2, limit=2),
        _first_unseen(behind, behind.c.allowance > 2, limit=most),
    )
    best = ranking.winners(candidates.subquery("candidates"), _allowance_of).subquery("best")
    rows = select(
        best.c.item_id,
        best.c.subscription_id,
        param("channel").label("channel_id"),
        param("now").label("delivered_at"),
    )
    return insert_from(deliveries, rows).returning(deliveries.c.subscription_id, *callers_ids())


def _allowance() -> Expression:
    return subscriptions.c.rate - ledger.spent(subscriptions.c.id, param("since"))


def _allowance_of(candidate: Subquery) -> Expression:
    # Whoever has a candidate has some allowance, so a first place needs no look at the ledger.
    allowance = select(_allowance()).where(subscriptions.c.id == candidate.c.subscription_id)
    return case((candidate.c.place == 1, 1), else_=allowance.correlate(candidate).scalar_subquery())


def _is_ready() -> Expression:
    return and_(subscriptions.c.channel_id == param("channel"), subscriptions.c.ready_at <= param("now"))


def _behind_with_allowance() -> CTE:
    rows = select(subscriptions.c.id, _allowance().label("allowance")).where(_is_ready())
    return rows.cte("behind").prefix_with("MATERIALIZED")


def _entering_for_caught_up() -> Select[*tuple[Any, ...]]:
    """Each item that enters the window, for each caught-up subscriber that it matches."""
    item, wanted = staging.entering().subquery("entering"), subscription_topics.c
    on_topic = matching.subscribed_to(item.c.topic, ranked=True, channel=param("channel"))
    pairs = item.join(subscription_topics, and_(on_topic, wanted.min_score <= item.c.score)).join(
        subscriptions, subscriptions.c.id == wanted.subscription_id
    )
    return (
        select(wanted.subscription_id, *ranking.rank_of(item), item.c.item_id)
        .select_from(pairs)
        .where(
            unindexed(subscriptions.c.ready_at).is_(None),
            or_(item.c.item_id > param("staged_item"), ranking.unseen(item.c.item_id, subscriptions.c.id)),
        )
    )


def _first_unseen(behind: CTE, band: Expression, limit: int | Expression) -> Select[*tuple[Any, ...]]:
    """For each subscriber in the band, the best few items that it has not had on each of its topics."""
    wanted = subscription_topics.c
    head = (
        select(staged.c.item_id)
        .where(
            staged.c.channel_id == wanted.channel_id,
            staged.c.topic == wanted.topic,
            staged.c.score >= wanted.min_score,
            ranking.unseen(staged.c.item_id, wanted.subscription_id),
        )
        .order_by(*ranking.best_first(staged))
        .limit(limit)
        .correlate(subscription_topics)
    )
    pairs = behind.join(subscription_topics, wanted.subscription_id == behind.c.id).join(
        items, among(items.c.id, head)
    )
    return select(wanted.subscription_id, *ranking.rank_of(items), items.c.id).select_from(pairs).where(band)


def callers_ids() -> tuple[Expression, Expression]:
    """The item's and the subscriber's own ids, for a row of `deliveries`."""
    item, subscription = (
        literal_column(f"deliveries.{name}_id", BigInteger) for name in ("item", "subscription")
    )
    return (
        select(items.c.tie_id).where(items.c.id == item).scalar_subquery(),
        select(whole(subscriptions.c.name)).where(subscriptions.c.id == subscription).scalar_subquery(),
    )


def _reopens_at() -> Expression:
    return ledger.reopens_at(subscriptions.c.id, param("since"), subscriptions.c.rate, WINDOW_MS)


_trim_ledger = Query(lambda: ledger.trimming(among(spending.c.subscription_id, listed("served"))))


@Query
def _fall_behind() -> Update:
    was_caught_up = among(subscriptions.c.id, listed("served")), unindexed(subscriptions.c.ready_at).is_(None)
    return subscriptions.update().where(*was_caught_up, _allowance() <= 0).values(ready_at=_reopens_at())


@Query
def _catch_up() -> Update:
    """Each subscriber that had its turn is now caught up, or spent. A changed rule is dated by its first turn."""
    changed = subscriptions.c.changed_after_item.is_not(None)
    changed_at = func.coalesce(subscriptions.c.changed_at, case((changed, param("now"))))
    return subscriptions.update().where(_is_ready()).values(ready_at=_reopens_at(), changed_at=changed_at)


@Query
def _all_behind() -> Update:
    caught_up = subscriptions.c.channel_id == param("channel"), subscriptions.c.ready_at.is_(None)
    return subscriptions.update().where(*caught_up).values(ready_at=AT_ONCE)


@Query
def remember() -> Update:
    columns = "last_publish", "max_age_ms", "window_start", "staged_item"
    return channels.updating().values(params_for(channels_table, columns))
