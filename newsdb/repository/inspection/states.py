"""What the tables mean at a given moment. The views and the API share these, so they cannot disagree."""

from sqlalchemy import FromClause, Text, and_, case, func, or_

from newsdb.checks import INT_MIN
from newsdb.repository.channels import CALLERS_CLOCK
from newsdb.repository.delivery import pending, retries
from newsdb.storage import tables
from newsdb.storage.sql import Expression, greatest, is_one_of
from newsdb.storage.tables import channels, deliveries, subscriptions

_row = tables.pending.c


def subscribers() -> FromClause:
    return subscriptions.join(channels, channels.c.id == subscriptions.c.channel_id)


def moment(clock: Expression) -> Expression:
    """A channel on the caller's clock is judged at its last publish."""
    return case((CALLERS_CLOCK, channels.c.last_publish), else_=clock)


def max_age_ms() -> Expression:
    return case((CALLERS_CLOCK, channels.c.max_age_ms), else_=subscriptions.c.age_limit_ms)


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
        (_row.item_time < clock - subscriptions.c.age_limit_ms, "expired"),
        (or_(_row.state == "failed", and_(_row.state == "leased", pending.on_last_attempt())), "failed"),
        (is_one_of(_row.state, "requeued", "deferred"), "waiting"),
        (and_(_row.state == "embargoed", _row.due_at > clock), "not_due"),
        else_="pending",
    )


def holds_a_place(clock: Expression) -> Expression:
    """Whether a `pending` row counts against `max_pending`, given or implied."""
    strict = subscriptions.c.max_pending.is_not(None)
    return and_(queue_state(clock) == "pending", or_(strict, ~retries.is_failing(clock)))


def delivery_state(clock: Expression) -> Expression:
    """The state of a `deliveries` row that is outer-joined to its `pending` row."""
    return func.coalesce(deliveries.c.outcome, queue_state(clock), "delivered", type_=Text)
