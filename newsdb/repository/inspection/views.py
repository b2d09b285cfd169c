"""The views that users read. They are built from the parts in the other modules, which are views too."""

from sqlalchemy import and_, case, false, func, null, or_, select, true

from newsdb.repository.channels import CALLERS_CLOCK
from newsdb.repository.inspection import candidates, queues, states, why
from newsdb.repository.inspection.candidates import MOST_COUNTED
from newsdb.repository.inspection.parts import NOW, PARTS
from newsdb.repository.inspection.queues import queue
from newsdb.repository.inspection.stalls import stalls
from newsdb.repository.item_rows import IS_RETRACTED
from newsdb.repository.policy import digests, quiet, sentences, spending
from newsdb.storage.feed_tables import feeds
from newsdb.storage.schema import Views
from newsdb.storage.sql import Expression, Rows, database_clock, greatest, json_text, least, once, utc_text
from newsdb.storage.tables import channels, deliveries, items, subscriptions
from newsdb.values.rules import OPTIONS

#: The views' column for each option of the rule. Two of the names are keywords of SQL.
OPTION_COLUMNS = {name: name for name in OPTIONS} | {"limit": "rate_limit", "distinct": "distinct_stories"}
#: The options that have been released in the views, before their other columns and after them. A released
#: column keeps its place, so any option that is not named here comes last.
_FIRST_OPTIONS = (
    *("topics", "min_score", "limit", "max_age", "max_pending", "urgent_score", "max_attempts"),
    *("require", "exclude", "mute", "distinct", "per_source", "quiet", "notices"),
)
_LATER_OPTIONS = "pace", "topic_weights", "source_weights", "word_weights", "backfill"

_CHANNEL = channels.c.name.label("channel")
_SUBSCRIBER = subscriptions.c.name.label("subscriber")
_ITEM = items.c.name.label("item")


def _queued_at() -> Expression:
    """When a row of `queue` was queued."""
    return func.coalesce(queue.c.notice_at, queues.queued_at(queue.c.item_id))


def _time(name: str, ms: Expression) -> tuple[Expression, Expression]:
    return utc_text(ms).label(name), ms.label(f"{name}_ms")


def _with_rule(*columns: Expression) -> tuple[Expression, ...]:
    """A subscription's names and rule, with the other columns."""
    kind = case((subscriptions.c.ranked, "ranked"), else_="instant").label("kind")
    options = {name: sentences.option(name).label(column) for name, column in OPTION_COLUMNS.items()}
    first, later = ([options.pop(name) for name in names] for names in (_FIRST_OPTIONS, _LATER_OPTIONS))
    story_gap = sentences.duration(subscriptions.c.story_gap_ms).label("story_gap")
    return _CHANNEL, _SUBSCRIBER, kind, *first, *columns, *later, story_gap, *options.values()


def item_list() -> Rows:
    return select(
        _CHANNEL,
        _ITEM,
        *items.c["title", "score", "topics"],
        *_time("time", items.c.timestamp),
        utc_text(items.c.arrived_at).label("arrived"),
        IS_RETRACTED.label("retracted"),
        *items.c["data", "source", "story"],
        func.coalesce(json_text(items.c.data, "url"), json_text(items.c.data, "link")).label("url"),
        json_text(items.c.data, "feed").label("feed"),
    ).select_from(items.join(channels, channels.c.id == items.c.channel_id))


def feed_list() -> Rows:
    """Of an address it shows only the host. A token may be anywhere in the rest, where SQL cannot find it."""
    feed = feeds.c
    return select(
        feed.channel,
        feed.title.label("feed"),
        _host(func.coalesce(feed.moved_to, feed.address)).label("host"),
        feed.name.label("feed_key"),
        feed.entries_per_day,
        utc_text(feed.succeeded_at).label("last_success"),
        utc_text(feed.added_at).label("last_new_entry"),
        *feed["failures", "error", "http_status"],
        utc_text(feed.retry_at).label("retry_at"),
        (func.coalesce(feed.gone, 0) == 1).label("gone"),
    )


def _host(address: Expression) -> Expression:
    """A stored address always has a path. Its password may hold an @, so the host follows the last one."""
    rest = func.substr(address, func.find(address, "://") + 3)
    authority = func.substr(rest, 1, func.find(rest, "/") - 1)
    login = func.rtrim(authority, func.replace(authority, "@", ""))
    return func.substr(authority, func.length(login) + 1)


def subscription_list() -> Rows:
    dates = (utc_text(subscriptions.c[f"{name}_at"]).label(name) for name in ("created", "changed"))
    return select(*_with_rule(*dates)).select_from(states.subscribers())


def delivery_list() -> Rows:
    handed_at, acknowledged_at, attempts = states.audit_columns()
    return select(
        _CHANNEL,
        _SUBSCRIBER,
        _ITEM,
        *map(states.as_handed, ("title", "score")),
        states.delivery_state(NOW).label("state"),
        *_time("time", deliveries.c.queued_at),
        deliveries.c.last_error,
        utc_text(handed_at).label("handed_at"),
        utc_text(acknowledged_at).label("acknowledged_at"),
        attempts.label("attempts"),
    ).select_from(states.deliveries_with_items().join(channels, channels.c.id == items.c.channel_id))


def pending_list() -> Rows:
    row = queue.c
    rows = states.subscribers().join(queue.table, row.subscription_id == subscriptions.c.id)
    kind = case((row.notice == 0, "item"), (items.c.retracted, "retraction"), else_="correction")
    return (
        select(
            _CHANNEL,
            _SUBSCRIBER,
            _ITEM,
            *items.c["title", "score"],
            *row["state", "attempts", "leased"],
            utc_text(case((row.due_at > NOW, row.due_at))).label("held_until"),
            *_time("time", _queued_at()),
            items.c.id.label("arrival"),
            kind.label("kind"),
        )
        .select_from(rows.join(items, items.c.id == row.item_id))
        .where(row.state.not_in(["expired", "waiting"]))
    )


def _count(*which: Expression) -> Expression:
    return queue.rows(func.count()).where(*which).scalar_subquery()


def status(*, brief: bool = False, is_capped: bool = True) -> Rows:
    """A `brief` one does not look at the subscribers' candidates."""
    subscription, state = subscriptions.c, queue.c.state
    lookups = [
        once(queues.left_by_limit(), "by_limit"),
        once(queues.left_by_max_pending(), "by_max_pending"),
        once(queues.quiet_ends_at(), "quiet_ends"),
        once(queues.limit_grows_at(), "limit_grows"),
    ]
    by_limit, by_max_pending, quiet_ends_at, limit_grows_at = (each.c.value for each in lookups)
    waiting: Expression = null()
    waiting_capped: Expression = false()
    stalled_for: Expression = null()
    if not brief:
        unsent = once(candidates.count_unsent(MOST_COUNTED + 1 if is_capped else None), "unsent")
        lookups.append(unsent)
        counted = least(unsent.c.value, MOST_COUNTED) if is_capped else unsent.c.value
        waiting, waiting_capped = counted + _count(state == "waiting"), unsent.c.value > counted
        stalled_for = stalls.of_subscription(stalls.c.stalled_for_ms)
    awaits_digest = digests.left(NOW) == 0
    is_quiet, is_spent = quiet_ends_at.is_not(None), by_limit <= 0
    ordinary = case(
        (or_(subscription.paused, is_quiet), 0), else_=greatest(0, queues.ordinary(by_limit, by_max_pending))
    )
    held_by = queues.held_by(quiet_ends_at, by_limit, by_max_pending)
    # Quiet hours end or the limit gives something back, whichever next leaves more.
    next_allowance = case(
        (subscription.paused, None),
        (awaits_digest, limit_grows_at),
        (and_(is_spent, limit_grows_at > quiet_ends_at), limit_grows_at),
        else_=func.coalesce(quiet_ends_at, limit_grows_at),
    )
    oldest = queue.rows(func.min(_queued_at())).where(state == "pending").scalar_subquery()
    was_handed_since_ack = queue.c.notice == 0, queue.c.hand_out > subscription.hand_outs_at_ack
    lost = _count(state.in_(["expired", "failed"]), *was_handed_since_ack)
    delivered = case((CALLERS_CLOCK, spending.total(subscription.id)), else_=subscription.acknowledged)
    last_published = case((CALLERS_CLOCK, spending.last_spent_at(subscription.id)))
    handed_at = func.coalesce(subscription.handed_at, last_published)
    columns = _with_rule(
        states.max_age_ms(subscription.age_limit_ms).label("max_age_ms"),
        case((subscription.ranked, ordinary)).label("allowance"),
        *_time("next_allowance", next_allowance),
        _count(state == "pending").label("pending"),
        _count(queue.c.leased).label("leased"),
        _count(state == "not_due").label("not_due"),
        _count(state == "failed").label("failed"),
        (subscription.expired + _count(state == "expired")).label("expired"),
        delivered.label("delivered"),
        (NOW - oldest).label("oldest_pending_age_ms"),
        held_by.label("held_by"),
        waiting.label("waiting"),
        *_time("last_delivery", handed_at),
        stalled_for.label("stalled_for_ms"),
        quiet.unknown_zone(NOW).label("unknown_zone"),
        waiting_capped.label("waiting_capped"),
        (subscription.expired_since_ack + lost).label("lost_since_ack"),
    )
    rows = states.subscribers()
    for each in lookups:
        rows = rows.outerjoin(each, true())
    return select(*columns).select_from(rows)


_DEFINITIONS = {
    "v_clock": lambda: select(database_clock().label("now_ms")),
    **{name: each.build for name, each in PARTS.items()},
    "v_items": item_list,
    "v_feeds": feed_list,
    "v_subscriptions": subscription_list,
    "v_deliveries": delivery_list,
    "v_pending": pending_list,
    "v_status": lambda: status().execution_options(branching=True),
    "v_why": lambda: why.why().execution_options(branching=True),
}

#: A test holds the edition to the definitions. A database with another has its views renewed at opening.
VIEWS = Views(edition="2f539b36e4cc", definitions=_DEFINITIONS)
