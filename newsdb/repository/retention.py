"""Pruning, as a series of short transactions. Each function here is one of them."""

from typing import NamedTuple

from sqlalchemy import and_, case, exists, func, or_, select, tuple_

from newsdb.repository import channels, used_ids
from newsdb.repository.channels import ChannelRow, Scope
from newsdb.repository.delivery import audit, backlog, holds, pending, progress, settling, tallies
from newsdb.repository.delivery.ranked import rankings
from newsdb.repository.policy import episodes, sources, spending, stories, terms
from newsdb.storage import tables
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, among, listed, param, unindexed
from newsdb.storage.tables import deliveries, items, subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values.checks import INT_MIN, clamp, to_json

_ROWS_PER_STEP = 10_000
_ITEMS_PER_STEP = 1000
SUBSCRIPTIONS_PER_STEP = 100
_IDS_PER_STEP = 2000


class Plan(NamedTuple):
    """What one `prune` call is to do."""

    scope: Scope
    channel: ChannelRow
    older_than_ms: int
    now: int
    arrived_before: int
    forget_before: int
    #: What explains the time from here on is kept.
    explained_from: int


class Found(NamedTuple):
    """Some items to work on, and the key after which to look for more."""

    keys: list[int]
    searched_to: int


class Removed(NamedTuple):
    items: int
    #: The ranked subscriptions that had been given any of the items, and so have old spending.
    spenders: list[int]


def plan(tx: Transaction, scope: Scope, older_than_ms: int, forget_ms: int | None) -> Plan | None:
    if (channel := channels.find(tx, scope, any_owner=True)) is None:
        return None
    now = now_for_ids = tx.now()
    if channel.traits.callers_clock:
        spared_ms = max(older_than_ms, channel.max_age_ms or 0)
        now, now_for_ids = _publish_time(tx, channel, spared_ms), _publish_time(tx, channel, older_than_ms)
    return Plan(
        scope._replace(owner=channel.owner),
        channel,
        older_than_ms,
        now,
        arrived_before=clamp(now - older_than_ms),
        forget_before=INT_MIN if forget_ms is None else clamp(now_for_ids - forget_ms),
        explained_from=clamp(now - max(older_than_ms, _longest_age.value(tx, channel=channel.id) or 0)),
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


def find_prunable(tx: Transaction, plan: Plan, after: int) -> Found | None:
    """The next items that may go, with about a step's worth of deliveries. This only reads."""
    limits = _limits(tx, plan, plan.channel)
    if not (old := _next_old.column(tx, after=after, last=plan.channel.last_item, **limits)):
        return None
    last = _end_of_step.value(tx, items=to_json(old)) or old[-1]
    return Found(_not_owed_for_ever.column(tx, items=to_json([key for key in old if key <= last])), last)


def remove(tx: Transaction, plan: Plan, keys: list[int]) -> Removed:
    """Remove those of the items that are prunable now that the channel is locked."""
    channel = channels.claim(tx, plan.scope)
    progress.lock_concerned(tx, channel, keys)
    holders, now = settling.lock_and_settle(tx, _ranked_holders.column(tx, items=to_json(keys)))
    progress.save(tx, holders, now, by_reader=False)
    if not (keys := _prunable.column(tx, items=to_json(keys), **_limits(tx, plan, channel))):
        return Removed(0, [])
    spenders = _spenders.column(tx, items=to_json(keys)) if channel.has_item_topics else []
    progress.regather_those_naming_recipients.send(tx, channel=channel.id, items=to_json(keys), now=now)
    rankings.remove(tx, channel, keys)
    deletions = _delete_versions, _delete_deliveries, _delete_items
    for statement in used_ids.keep, used_ids.note_use, backlog.forget_items, *deletions:
        statement.send(tx, channel=channel.id, items=to_json(keys))
    return Removed(len(keys), spenders)


def tidy_spending(tx: Transaction, plan: Plan, keys: list[int]) -> None:
    locked, now = settling.lock_and_settle(tx, keys)
    for subscription in locked:
        # Two windows, so that the limit holds even if the clock then steps back by one.
        window_ms = _longest_window.value(tx, subscription=subscription.id)
        exact_ms = max(plan.older_than_ms, 2 * window_ms)
        spending.tidy(tx, subscription.id, now - exact_ms, now)
        since = min(now - exact_ms, clamp(plan.explained_from - window_ms))
        sources.trim.send(tx, subscription=subscription.id, since=since)
    progress.save(tx, locked, now, by_reader=False)


def forget_rules(tx: Transaction, plan: Plan) -> bool:
    """Drop some past rules that judge no stored item, and return whether there may be more."""
    channels.claim(tx, plan.scope)
    if keys := _forget_rules.column(tx, channel=plan.channel.id, before=plan.arrived_before):
        terms.forget_unused.send(tx, subscriptions=to_json(sorted(set(keys))))
    return len(keys) == _IDS_PER_STEP


def forget_tallies(tx: Transaction, plan: Plan) -> bool:
    """Drop some of the counts of the time that is pruned, and return whether there may be more."""
    return tallies.forget_some(tx, plan.channel.id, plan.arrived_before)


def forget_bundles(tx: Transaction, plan: Plan, key: int) -> int | None:
    """Drop some of the audit of the pruned items from a key on. Returns where to go on, if anywhere."""
    channels.claim(tx, plan.scope)
    return audit.forget_some(tx, key, plan.channel.last_item, plan.arrived_before)


def forget_holds(tx: Transaction, plan: Plan, first: int) -> int | None:
    """Drop some old explanations of the subscriptions from a key on. Returns where to go on, if anywhere."""
    channel = channels.claim(tx, plan.scope)
    values = {"first": first, "last": channel.last_subscription, "before": plan.explained_from}
    _note_pruned.send(tx, channel=channel.id, before=plan.explained_from)
    dropped = (
        each.column(tx, n=_IDS_PER_STEP, **values) for each in (holds.forget_old, stories.forget_freed)
    )
    return min([max(keys) for keys in dropped if len(keys) == _IDS_PER_STEP], default=None)


def forget_stories(tx: Transaction, plan: Plan) -> bool:
    """Drop some told stories whose items are old enough to forget, and return whether there may be more."""
    channel = channels.claim(tx, plan.scope)
    keys = {"first": channel.first_key, "last": channel.last_item}
    if freed := stories.forget_pruned.rows(tx, forget_before=plan.forget_before, n=_IDS_PER_STEP, **keys):
        _regather.send(tx, subscriptions=to_json(sorted({key for key, _ in freed})))
        stories.note_freed.send(tx, list(set(freed)), now=tx.now())
    return bool(freed)


def forget_arrivals(tx: Transaction, plan: Plan, story: str) -> str | None:
    """Drop some old arrivals of the stories from one on. Returns where to go on, if anywhere."""
    channels.claim(tx, plan.scope)
    return episodes.forget_some(tx, plan.channel.id, plan.forget_before, story)


def forget_ids(tx: Transaction, plan: Plan) -> bool:
    """Drop some ids that are old enough, and return whether there may be more."""
    channels.claim(tx, plan.scope)
    return _forget_ids.run(tx, channel=plan.channel.id, forget_before=plan.forget_before) == _IDS_PER_STEP


def _limits(tx: Transaction, plan: Plan, channel: ChannelRow) -> dict[str, int]:
    """An item must have arrived long enough ago, and be too old for any subscriber to want."""
    if channel.traits.callers_clock:
        window_start = INT_MIN if channel.window_start is None else channel.window_start
        wanted_from = min(window_start, clamp(plan.now - (channel.max_age_ms or 0)))
    else:
        age_ms = _longest_age.value(tx, channel=channel.id)
        wanted_from = tx.now() + 1 if age_ms is None else tx.now() - age_ms  # An embargo spares it too.
    return {"arrived_before": plan.arrived_before, "wanted_from": wanted_from}


def _is_old() -> Expression:
    return and_(
        items.c.arrived_at < param("arrived_before"), unindexed(items.c.timestamp) < param("wanted_from")
    )


def _is_owed(*in_queue: Expression) -> Expression:
    queued = exists().select_from(deliveries.join(tables.pending, pending.rows_about(deliveries)))
    return or_(queued.where(deliveries.c.item_id == items.c.id, *in_queue), backlog.owes(items.c.id))


def _listed(key: Expression) -> Expression:
    return among(key, listed("items"))


@Query
def _longest_age() -> Statement:
    """The longest `max_age` in force on the channel."""
    age = subscriptions.c.age_limit_ms
    return select(func.max(age)).where(subscriptions.c.channel_id == param("channel"), age.is_not(None))


@Query
def _newest_time() -> Statement:
    """The time of the newest item that is not after `latest`."""
    dated = items.c.channel_id == param("channel"), items.c.timestamp <= param("latest")
    return select(func.max(items.c.timestamp)).where(*dated)


@Query
def _next_old() -> Statement:
    """The next items that are old enough to go."""
    ahead = items.c.id.between(param("after") + 1, param("last"))
    return select(items.c.id).where(ahead, _is_old()).order_by(items.c.id).limit(_ITEMS_PER_STEP)


@Query
def _end_of_step() -> Statement:
    """The one of the listed items at which their deliveries come to a step's worth, if they do."""
    item = deliveries.c.item_id
    return select(item).where(_listed(item)).order_by(item).limit(1).offset(_ROWS_PER_STEP)


@Query
def _not_owed_for_ever() -> Statement:
    """Those of the listed items that are in no queue, or only in queues where they can expire."""
    return select(items.c.id).where(_listed(items.c.id), ~_is_owed(tables.pending.c.item_time.is_(None)))


@Query
def _ranked_holders() -> Statement:
    """The ranked subscriptions that have any of the listed items in their queues."""
    queued = deliveries.join(tables.pending, pending.row_of(deliveries))
    holders = select(deliveries.c.subscription_id).distinct().select_from(queued)
    return holders.where(_listed(deliveries.c.item_id), unindexed(tables.pending.c.item_time).is_not(None))


@Query
def _prunable() -> Statement:
    """Those of the listed items that may go."""
    return select(items.c.id).where(_listed(items.c.id), _is_old(), ~_is_owed())


@Query
def _spenders() -> Statement:
    """The subscriptions that were given any of the listed items, and have spent allowance."""
    given = select(deliveries.c.subscription_id).distinct().where(_listed(deliveries.c.item_id)).subquery()
    return select(given).where(spending.total(given.c.subscription_id) > 0)


@Query
def _delete_deliveries() -> Statement:
    """Drop the deliveries of the listed items."""
    return deliveries.delete().where(_listed(deliveries.c.item_id))


@Query
def _delete_versions() -> Statement:
    """Drop the earlier versions of the listed items."""
    return tables.versions.delete().where(_listed(tables.versions.c.item_id))


@Query
def _regather() -> Statement:
    """Make the listed subscriptions look again for items of the stories that they have forgotten."""
    return progress.regathering(listed("subscriptions"))


@Query
def _forget_rules() -> Statement:
    """Drop some rules that ended long enough ago, and that judge no stored item. Returns whose.

    A rule judges the items that arrived under it. One that binds judges the subscription's earlier ones too.
    """
    rules, old = tables.past_rules, tables.past_rules.alias()
    subscribed = select(subscriptions.c.created_after_item).where(subscriptions.c.id == old.c.subscription_id)
    after = case(
        (old.c.binds_to.is_(None), old.c.began_after_item), else_=subscribed.correlate(old).scalar_subquery()
    )
    has_items = exists().where(items.c.id > after, items.c.id <= old.c.ended_after_item)
    ended = old.c.channel_id == param("channel"), old.c.ended_at < param("before")
    some = select(old.c.subscription_id, old.c.number).where(*ended, ~has_items).limit(_IDS_PER_STEP)
    is_one_of_them = tuple_(rules.c.subscription_id, rules.c.number).in_(some)
    return rules.delete().where(is_one_of_them).returning(rules.c.subscription_id)


@Query
def _note_pruned() -> Statement:
    """Record the time before which explanations may be gone."""
    earlier = func.coalesce(tables.channels.c.pruned_before, INT_MIN)
    return channels.updating().where(earlier < param("before")).values(pruned_before=param("before"))


@Query
def _delete_items() -> Statement:
    """Drop the listed items."""
    return items.delete().where(_listed(items.c.id))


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


@Query
def _longest_window() -> Statement:
    """The longest window that a subscription's limit has had."""
    return select(subscriptions.c.longest_window_ms).where(progress.BY_KEY)
