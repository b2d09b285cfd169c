"""Pruning, as a series of short transactions. Each function here is one of them."""

from typing import NamedTuple

from sqlalchemy import exists, func, select

from newsdb.checks import INT_MIN, clamp, to_json
from newsdb.repository import channels, used_ids
from newsdb.repository.channels import ChannelRow, Scope
from newsdb.repository.delivery import arrivals, backlog, candidates, pending, progress
from newsdb.repository.policy import spending
from newsdb.storage import tables
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, Rows, among, listed, param, unindexed
from newsdb.storage.tables import deliveries, items, subscriptions
from newsdb.storage.transaction import Transaction

_ROWS_PER_STEP = 10_000
_SUBSCRIPTIONS_PER_STEP = 100
_IDS_PER_STEP = 2000


class Plan(NamedTuple):
    """What one `prune` call is to do."""

    scope: Scope
    channel: ChannelRow
    older_than_ms: int
    now: int
    arrived_before: int
    forget_before: int
    items_per_step: int
    subscriptions: list[list[int]]


def plan(tx: Transaction, scope: Scope, older_than_ms: int, forget_ms: int | None) -> Plan | None:
    if (channel := channels.find(tx, scope, any_owner=True)) is None:
        return None
    now = now_for_ids = tx.now()
    if channel.traits.callers_clock:
        spared_ms = max(older_than_ms, channel.max_age_ms or 0)
        now, now_for_ids = _publish_time(tx, channel, spared_ms), _publish_time(tx, channel, older_than_ms)
    keys = _subscription_keys.column(tx, channel=channel.id)
    steps = range(0, 0 if channel.traits.callers_clock else len(keys), _SUBSCRIPTIONS_PER_STEP)
    return Plan(
        scope._replace(owner=channel.owner),
        channel,
        older_than_ms,
        now,
        arrived_before=clamp(now - older_than_ms),
        forget_before=INT_MIN if forget_ms is None else clamp(now_for_ids - forget_ms),
        items_per_step=max(1, _ROWS_PER_STEP // (len(keys) + 10)),
        subscriptions=[keys[start : start + _SUBSCRIPTIONS_PER_STEP] for start in steps],
    )


def _publish_time(tx: Transaction, channel: ChannelRow, spared_ms: int) -> int:
    """The time by which to judge a `NewsProvider`'s items. It is the last publish, unless that looks wrong.

    A time after the clock is not believed. Nor is one by which every item is older than `spared_ms`: the
    newest item's time stands in for it.
    """
    if channel.last_publish is None:
        return INT_MIN
    # If every item is dated after the clock, then the caller's clock is simply another one.
    for latest in min(channel.last_publish, tx.now()), channel.last_publish:
        if (newest := _newest_time.value(tx, channel=channel.id, latest=latest)) is not None:
            return latest if newest >= latest - spared_ms else int(newest)
    return INT_MIN


def tidy_subscriptions(tx: Transaction, plan: Plan, keys: list[int]) -> None:
    """Do what an absent reader has not: expire its deliveries, and drop old candidates and spending."""
    for locked in filter(None, (progress.keyed(tx, key, settle_instant=False) for key in keys)):
        with locked as subscription:
            key, now, age_limit_ms = subscription.id, subscription.now, subscription.age_limit_ms
            if age_limit_ms and candidates.drop_aged.run(tx, subscription=key, oldest=now - age_limit_ms):
                subscription.dated_at = now
            # Two windows, so that the limit holds even if the clock then steps back by one.
            spending.tidy(tx, key, now - max(plan.older_than_ms, 2 * subscription.longest_window_ms), now)


def find_prunable(tx: Transaction, plan: Plan, after: int) -> list[int]:
    """The next items to remove. This only reads, so a long search holds up nobody."""
    bounds = {"after": after, "last": plan.channel.last_item, "n": plan.items_per_step}
    return _next_prunable.column(tx, **bounds, **_limits(tx, plan, plan.channel))


def remove(tx: Transaction, plan: Plan, keys: list[int]) -> int:
    """Remove those of the items that are still prunable now that the channel is locked, and count them."""
    channel = channels.claim(tx, plan.scope)
    progress.lock_all(tx, channel)
    if keys := _still_prunable.column(tx, items=to_json(keys), **_limits(tx, plan, channel)):
        arrivals.unlog(tx, channel, keys)
        for statement in (
            used_ids.keep,
            used_ids.note_use,
            backlog.forget_items,
            _delete_deliveries,
            _delete_items,
        ):
            statement.run(tx, channel=channel.id, items=to_json(keys))
    return len(keys)


def forget_ids(tx: Transaction, plan: Plan) -> bool:
    """Drop some ids that are old enough, and return whether there may be more."""
    channels.claim(tx, plan.scope)
    return _forget_ids.run(tx, channel=plan.channel.id, forget_before=plan.forget_before) == _IDS_PER_STEP


def end_sweep(tx: Transaction, plan: Plan) -> None:
    """If another subscription was removed meanwhile, the next `prune` must sweep again."""
    _clear_removals.run(tx, channel=plan.channel.id, seen=plan.channel.removals)


def find_orphaned(tx: Transaction, plan: Plan, after: int) -> list[int]:
    """The next items with deliveries to subscriptions that no longer exist, up to a step's worth of those."""
    return sorted(set(_next_orphaned.column(tx, after=after, last=plan.channel.last_item)))


def remove_orphans(tx: Transaction, plan: Plan, keys: list[int]) -> int:
    return _delete_orphans.run(tx, items=to_json(keys))


def _limits(tx: Transaction, plan: Plan, channel: ChannelRow) -> dict[str, int]:
    """An item must have arrived long enough ago, and be too old for any subscriber to want."""
    if channel.traits.callers_clock:
        window_start = INT_MIN if channel.window_start is None else channel.window_start
        wanted_from = min(window_start, clamp(plan.now - (channel.max_age_ms or 0)))
    else:
        age_ms = _longest_age.value(tx, channel=channel.id)
        wanted_from = tx.now() + 1 if age_ms is None else tx.now() - age_ms  # An embargo spares it too.
    return {"arrived_before": plan.arrived_before, "wanted_from": wanted_from}


def _prunable(*which: Expression) -> Rows:
    queued = exists().select_from(deliveries.join(tables.pending, pending.row_of(deliveries)))
    return (
        select(items.c.id)
        .where(
            *which,
            items.c.arrived_at < param("arrived_before"),
            unindexed(items.c.timestamp) < param("wanted_from"),
            ~queued.where(deliveries.c.item_id == items.c.id),
            ~backlog.holds(items.c.id),
        )
        .order_by(items.c.id)
    )


def _listed(key: Expression) -> Expression:
    return among(key, listed("items"))


def _next(key: Expression) -> Expression:
    return key.between(param("after") + 1, param("last"))


def _orphaned() -> Expression:
    return ~exists().where(subscriptions.c.id == deliveries.c.subscription_id).correlate(deliveries)


@Query
def _subscription_keys() -> Statement:
    """The keys of the channel's subscriptions."""
    return (
        select(subscriptions.c.id)
        .where(subscriptions.c.channel_id == param("channel"))
        .order_by(subscriptions.c.id)
    )


@Query
def _longest_age() -> Statement:
    """The longest `max_age` in force on the channel."""
    return select(func.max(subscriptions.c.age_limit_ms)).where(
        subscriptions.c.channel_id == param("channel")
    )


@Query
def _newest_time() -> Statement:
    """The time of the newest item that is not after `latest`."""
    dated = items.c.channel_id == param("channel"), items.c.timestamp <= param("latest")
    return select(func.max(items.c.timestamp)).where(*dated)


@Query
def _next_prunable() -> Statement:
    """The next items that may go."""
    return _prunable(_next(items.c.id)).limit(param("n"))


@Query
def _still_prunable() -> Statement:
    """Those of the listed items that may go."""
    return _prunable(_listed(items.c.id))


@Query
def _delete_deliveries() -> Statement:
    """Drop the deliveries of the listed items."""
    return deliveries.delete().where(_listed(deliveries.c.item_id))


@Query
def _delete_items() -> Statement:
    """Drop the listed items."""
    return items.delete().where(_listed(items.c.id))


@Query
def _next_orphaned() -> Statement:
    """The items of the next deliveries to subscriptions that no longer exist."""
    item = deliveries.c.item_id
    return select(item).where(_next(item), _orphaned()).order_by(item).limit(_ROWS_PER_STEP)


@Query
def _delete_orphans() -> Statement:
    """Drop the listed items' deliveries to subscriptions that no longer exist."""
    return deliveries.delete().where(_listed(deliveries.c.item_id), _orphaned())


@Query
def _clear_removals() -> Statement:
    """Record that the sweep is done, unless another subscription has been removed since it began."""
    return channels.updating().where(tables.channels.c.removals == param("seen")).values(removals=0)


@Query
def _forget_ids() -> Statement:
    """Drop some ids of pruned items that have not been offered for long enough."""
    ids, old = tables.used_ids, tables.used_ids.alias()
    names = select(old.c.name).where(
        old.c.channel_id == param("channel"),
        old.c.offered_at <= param("forget_before"),
        old.c.arrived_at < param("forget_before"),
        ~exists().where(items.c.id == old.c.item_id),
    )
    some = names.order_by(old.c.offered_at).limit(_IDS_PER_STEP)
    return ids.delete().where(ids.c.channel_id == param("channel"), among(ids.c.name, some))
