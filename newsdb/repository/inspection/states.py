"""What the tables mean at a given moment. The views and the API share these, so they cannot disagree."""

from sqlalchemy import FromClause, Text, and_, case, func, or_, select

from newsdb.repository.channels import CALLERS_CLOCK
from newsdb.repository.delivery import audit, pending
from newsdb.repository.policy import allowance
from newsdb.storage import tables
from newsdb.storage.sql import Expression, OpenJoin, Rows, greatest, is_one_of
from newsdb.storage.tables import channels, deliveries, items, subscriptions, versions
from newsdb.values.checks import INT_MIN

_row = tables.pending.c

SUBSCRIPTION_KEY = subscriptions.c.id.label("subscription_id")
#: Whether the enclosing query's item is urgent for its subscription.
IS_URGENT = allowance.is_urgent(items.c.score)


def subscribers() -> FromClause:
    return subscriptions.join(channels, channels.c.id == subscriptions.c.channel_id)


def pairs() -> FromClause:
    """Each subscription with its channel and each item of that."""
    return OpenJoin(subscribers(), items, items.c.channel_id == channels.c.id)


def for_each_pair(*columns: Expression) -> Rows:
    """A row for each of the `pairs`, with its two keys and then these columns."""
    return select(SUBSCRIPTION_KEY, items.c.id.label("item_id"), *columns).select_from(pairs())


def moment(clock: Expression) -> Expression:
    """A channel on the caller's clock is judged at its last publish."""
    return case((CALLERS_CLOCK, channels.c.last_publish), else_=clock)


def max_age_ms(age_limit_ms: Expression) -> Expression:
    """A rule's age limit or, on the caller's clock, that of the last publish."""
    return case((CALLERS_CLOCK, channels.c.max_age_ms), else_=age_limit_ms)


def oldest_wanted(clock: Expression) -> Expression:
    return case((CALLERS_CLOCK, channels.c.window_start), else_=clock - subscriptions.c.age_limit_ms)


def rate_window_start(clock: Expression) -> Expression:
    window_ms = subscriptions.c.window_ms
    return greatest(func.coalesce(moment(clock), INT_MIN), INT_MIN + window_ms - 1) - (window_ms - 1)


def is_leased(clock: Expression) -> Expression:
    return and_(_row.state == "leased", _row.due_at > clock)


def queue_state(clock: Expression) -> Expression:
    """The state that users see for a `pending` row, given what the clock has done since it was written."""
    return case(
        (_row.state.is_(None), None),
        (is_leased(clock), "pending"),
        (pending.is_too_old(clock), "expired"),
        (or_(_row.state == "failed", and_(_row.state == "leased", pending.on_last_attempt())), "failed"),
        (is_one_of(_row.state, "requeued", "deferred"), "waiting"),
        (and_(_row.state == "embargoed", _row.due_at > clock), "not_due"),
        else_="pending",
    )


def delivery_state(clock: Expression) -> Expression:
    """The state of a `deliveries` row that is outer-joined to its `pending` row."""
    return func.coalesce(deliveries.c.outcome, queue_state(clock), "delivered", type_=Text)


def audit_columns() -> tuple[Expression, Expression, Expression]:
    """The first hand-out, acknowledgement and attempts of such a row. Until the end, `pending` has those."""
    handed_at = func.coalesce(deliveries.c.first_handed_at, _row.first_handed_at)
    is_audited = or_(_row.hand_out.is_(None), handed_at.is_not(None))  # An earlier format's may not be.
    return (
        func.coalesce(handed_at, audit.from_bundle("first_handed_at")),
        func.coalesce(deliveries.c.acknowledged_at, audit.from_bundle("acknowledged_at")),
        case(
            (_row.state.is_(None), func.coalesce(audit.from_bundle("attempts"), deliveries.c.attempts)),
            (is_audited, _row.attempts),
        ),
    )


def as_handed(column: str) -> Expression:
    """A column of the item, in the version that the subscriber was last handed."""
    return case((deliveries.c.version_id.is_(None), items.c[column]), else_=versions.c[column]).label(column)


def deliveries_with_items() -> FromClause:
    """Deliveries to subscriptions that still exist, with their items, versions and queue rows."""
    return (
        deliveries.join(subscriptions, subscriptions.c.id == deliveries.c.subscription_id)
        .join(items, items.c.id == deliveries.c.item_id)
        .outerjoin(versions, versions.c.id == deliveries.c.version_id)
        .outerjoin(tables.pending, pending.row_of(deliveries))
    )
