"""The views. Each is a function of the clock: the database's own in the shell, the handle's in the API."""

from collections.abc import Callable

from sqlalchemy import BigInteger, FromClause, case, func, literal, literal_column, select

from newsdb.repository.channels import CALLERS_CLOCK
from newsdb.repository.delivery.pending import row_of
from newsdb.repository.inspection import states, why
from newsdb.repository.policy import allowance, sentences, spending
from newsdb.rules import OPTIONS
from newsdb.storage.schema import Views
from newsdb.storage.sql import Expression, Rows, database_clock, greatest, utc_text
from newsdb.storage.tables import channels, deliveries, items, pending, subscriptions

#: The views' column for each option of the rule. "limit" is a keyword of SQL.
OPTION_COLUMNS = {name: "rate_limit" if name == "limit" else name for name in OPTIONS}


def _channel() -> Expression:
    return channels.c.name.label("channel")


def _subscriber() -> Expression:
    return subscriptions.c.name.label("subscriber")


def _item() -> tuple[Expression, ...]:
    return items.c.name.label("item"), items.c.title, items.c.score


def _time(name: str, ms: Expression) -> tuple[Expression, Expression]:
    return utc_text(ms).label(name), ms.label(f"{name}_ms")


def _rule() -> tuple[Expression, ...]:
    kind = case((subscriptions.c.ranked, "ranked"), else_="instant").label("kind")
    return kind, *(sentences.option(name).label(column) for name, column in OPTION_COLUMNS.items())


def item_list(_: Expression) -> Rows:
    return select(
        _channel(),
        *_item(),
        items.c.topics,
        *_time("time", items.c.timestamp),
        utc_text(items.c.arrived_at).label("arrived"),
        items.c.retracted,
        items.c.data,
        items.c.source,
        items.c.story,
    ).select_from(items.join(channels, channels.c.id == items.c.channel_id))


def subscription_list(_: Expression) -> Rows:
    return select(
        _channel(),
        _subscriber(),
        *_rule(),
        utc_text(subscriptions.c.created_at).label("created"),
        utc_text(subscriptions.c.changed_at).label("changed"),
    ).select_from(states.subscribers())


def delivered() -> FromClause:
    """Deliveries to subscriptions that still exist, with their items and queue rows."""
    return (
        deliveries.join(subscriptions, subscriptions.c.id == deliveries.c.subscription_id)
        .join(items, items.c.id == deliveries.c.item_id)
        .outerjoin(pending, row_of(deliveries))
    )


def delivery_list(clock: Expression) -> Rows:
    return select(
        _channel(),
        _subscriber(),
        *_item(),
        states.delivery_state(clock).label("state"),
        *_time("time", deliveries.c.queued_at),
        deliveries.c.last_error,
    ).select_from(delivered().join(channels, channels.c.id == items.c.channel_id))


def pending_list(clock: Expression) -> Rows:
    rows = (
        states.subscribers()
        .join(pending, pending.c.subscription_id == subscriptions.c.id)
        .join(deliveries, row_of(deliveries))
        .join(items, items.c.id == pending.c.item_id)
    )
    state = states.queue_state(clock)
    return (
        select(
            _channel(),
            _subscriber(),
            *_item(),
            state.label("state"),
            pending.c.attempts,
            func.coalesce(states.is_leased(clock), False).label("leased"),
            utc_text(case((pending.c.due_at > clock, pending.c.due_at))).label("held_until"),
            *_time("time", deliveries.c.queued_at),
            items.c.id.label("arrival"),
        )
        .select_from(rows)
        .where(state.not_in([literal("expired"), literal("waiting")]))
    )


def status(clock: Expression) -> Rows:
    subscription, state = subscriptions.c, states.queue_state(clock)

    def count(condition: Expression) -> Expression:
        return func.count(case((condition, 1)))

    usage = allowance.Usage(states.rate_window_start(clock), count(states.holds_a_place(clock)))
    held_by = case(*((each.left(usage) <= 0, each.option) for each in allowance.QUOTAS))
    oldest = func.min(case((state == "pending", deliveries.c.queued_at)))
    delivered = case((CALLERS_CLOCK, spending.total(subscription.id)), else_=subscription.acknowledged)
    rows = (
        states.subscribers()
        .outerjoin(pending, pending.c.subscription_id == subscription.id)
        .outerjoin(deliveries, row_of(deliveries))
    )
    return (
        select(
            _channel(),
            _subscriber(),
            *_rule(),
            states.max_age_ms().label("max_age_ms"),
            case((subscription.ranked, greatest(0, allowance.ordinary(usage)))).label("allowance"),
            *_time("next_allowance", allowance.limit_grows_at(usage.since)),
            count(state == "pending").label("pending"),
            count(states.is_leased(clock)).label("leased"),
            count(state == "not_due").label("not_due"),
            count(state == "failed").label("failed"),
            (subscription.expired + count(state == "expired")).label("expired"),
            delivered.label("delivered"),
            (clock - oldest).label("oldest_pending_age_ms"),
            held_by.label("held_by"),
        )
        .select_from(rows)
        # The names are here so that a filter on them is applied before the counting.
        .group_by(
            subscription.id, subscription.name, *channels.c["name", "owner", "last_publish", "max_age_ms"]
        )
    )


def _in_the_shell(view: Callable[[Expression], Rows]) -> Callable[[], Rows]:
    return lambda: view(literal_column("(SELECT now_ms FROM v_clock)", BigInteger))


_DEFINITIONS = {
    "v_clock": lambda: select(database_clock().label("now_ms")),
    "v_items": _in_the_shell(item_list),
    "v_subscriptions": _in_the_shell(subscription_list),
    "v_deliveries": _in_the_shell(delivery_list),
    "v_pending": _in_the_shell(pending_list),
    "v_status": _in_the_shell(status),
    "v_why": _in_the_shell(why.why),
}

#: A test holds the edition to the definitions. A database with another has its views renewed at opening.
VIEWS = Views(edition="8d23c42104ba", definitions=_DEFINITIONS)
