"""The views. Each is a function of the clock: the database's own in the shell, the handle's in the API."""

from collections.abc import Callable

from sqlalchemy import BigInteger, and_, case, func, literal, literal_column, null, or_, select

from newsdb.repository.channels import CALLERS_CLOCK
from newsdb.repository.delivery.pending import rows_about
from newsdb.repository.inspection import states, unsent, why
from newsdb.repository.policy import allowance, quiet, sentences, spending
from newsdb.storage.schema import Views
from newsdb.storage.sql import Expression, Rows, database_clock, greatest, least, utc_text
from newsdb.storage.tables import channels, deliveries, items, pending, subscriptions
from newsdb.values.rules import OPTIONS

#: The views' column for each option of the rule. Two of the names are keywords of SQL.
OPTION_COLUMNS = {name: name for name in OPTIONS} | {"limit": "rate_limit", "distinct": "distinct_stories"}


_queued_at = func.coalesce(pending.c.notice_at, deliveries.c.queued_at)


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


def delivery_list(clock: Expression) -> Rows:
    return select(
        _channel(),
        _subscriber(),
        items.c.name.label("item"),
        *map(states.as_handed, ("title", "score")),
        states.delivery_state(clock).label("state"),
        *_time("time", deliveries.c.queued_at),
        deliveries.c.last_error,
    ).select_from(states.deliveries_with_items().join(channels, channels.c.id == items.c.channel_id))


def pending_list(clock: Expression) -> Rows:
    rows = (
        states.subscribers()
        .join(pending, pending.c.subscription_id == subscriptions.c.id)
        .join(deliveries, rows_about(deliveries))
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
            *_time("time", _queued_at),
            items.c.id.label("arrival"),
            case(
                (pending.c.notice == 0, "item"), (items.c.retracted, "retraction"), else_="correction"
            ).label("kind"),
        )
        .select_from(rows)
        .where(state.not_in([literal("expired"), literal("waiting")]))
    )


def status(clock: Expression, *, brief: bool = False, most_waiting: int | None = unsent.MOST_COUNTED) -> Rows:
    """A `brief` one does not look at the subscribers' candidates."""
    subscription, state = subscriptions.c, states.queue_state(clock)

    def count(condition: Expression) -> Expression:
        return func.count(case((condition, 1)))

    usage = allowance.Usage(clock, states.rate_window_start(clock), count(states.holds_a_place(clock)))
    held_by = case(*((each.left(usage) <= 0, each.option) for each in allowance.QUOTAS))
    oldest = func.min(case((state == "pending", _queued_at)))
    delivered = case((CALLERS_CLOCK, spending.total(subscription.id)), else_=subscription.acknowledged)
    rows = (
        states.subscribers()
        .outerjoin(pending, pending.c.subscription_id == subscription.id)
        .outerjoin(deliveries, rows_about(deliveries))
    )
    return (
        select(
            _channel(),
            _subscriber(),
            *_rule(),
            states.max_age_ms().label("max_age_ms"),
            case((subscription.ranked, greatest(0, allowance.ordinary(usage)))).label("allowance"),
            *_time("next_allowance", allowance.grows_at(usage)),
            count(state == "pending").label("pending"),
            count(states.is_leased(clock)).label("leased"),
            count(state == "not_due").label("not_due"),
            count(state == "failed").label("failed"),
            (subscription.expired + count(state == "expired")).label("expired"),
            delivered.label("delivered"),
            (clock - oldest).label("oldest_pending_age_ms"),
            held_by.label("held_by"),
            (null() if brief else unsent.count(clock, most_waiting) + count(state == "waiting")).label(
                "waiting"
            ),
            *_time(
                "last_delivery",
                case((CALLERS_CLOCK, spending.last_spent_at(subscription.id)), else_=subscription.handed_at),
            ),
            (null() if brief else _stalled_for(clock, usage)).label("stalled_for_ms"),
            quiet.unknown_zone(clock).label("unknown_zone"),
        )
        .select_from(rows)
        # The names are here so that a filter on them is applied before the counting.
        .group_by(
            subscription.id,
            subscription.name,
            *channels.c["name", "owner", "last_publish", "max_age_ms", "window_start"],
        )
    )


def _stalled_for(clock: Expression, usage: allowance.Usage) -> Expression:
    has_place, rule = allowance.BY_OPTION["max_pending"].left(usage) > 0, subscriptions.c
    has_urgent_place = and_(rule.urgent_score.is_not(None), or_(rule.max_pending.is_(None), has_place))
    has_ordinary_place = and_(rule.age_limit_ms.is_not(None), has_place)
    moments = (
        func.min(unsent.free_since(clock)),
        case((and_(has_place, quiet.ends_at(clock).is_(None)), func.min(unsent.requeued_since(clock)))),
        *(case((has_ordinary_place, since)) for since in unsent.chosen_since(clock, urgent=False)),
        *(case((has_urgent_place, since)) for since in unsent.chosen_since(clock, urgent=True)),
    )
    # Any moment that is still to come is brought to the next millisecond, which stands for none.
    return func.nullif(clock - least(clock + 1, *(func.coalesce(each, clock + 1) for each in moments)), -1)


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
VIEWS = Views(edition="0cf829617529", definitions=_DEFINITIONS)
