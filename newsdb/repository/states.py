"""What the tables mean at a given moment. The views and the API share these, so they cannot disagree."""

from sqlalchemy import FromClause, Text, and_, case, cast, func, literal, or_, select

from newsdb.checks import INT_MIN
from newsdb.repository import retries
from newsdb.storage.sql import Expression, greatest, json_list
from newsdb.storage.tables import channels, deliveries, pending, subscription_topics, subscriptions
from newsdb.times import UNITS_MS


def subscribers() -> FromClause:
    return subscriptions.join(channels, channels.c.id == subscriptions.c.channel_id)


def is_provider() -> Expression:
    return channels.c.owner == "NewsProvider"


def moment(clock: Expression) -> Expression:
    """A `NewsProvider` channel is judged at its last publish."""
    return case((is_provider(), channels.c.last_publish), else_=clock)


def max_age_ms() -> Expression:
    return case((is_provider(), channels.c.max_age_ms), else_=subscriptions.c.age_limit_ms)


def oldest_wanted(clock: Expression) -> Expression:
    return case((is_provider(), channels.c.window_start), else_=clock - subscriptions.c.age_limit_ms)


def rate_window_start(clock: Expression) -> Expression:
    window_ms = subscriptions.c.window_ms
    return greatest(func.coalesce(moment(clock), INT_MIN), INT_MIN + window_ms - 1) - (window_ms - 1)


def is_leased(clock: Expression) -> Expression:
    return and_(pending.c.state == "leased", pending.c.due_at > clock)


def queue_state(clock: Expression) -> Expression:
    """The state of a `pending` row: what `queue.settle` would record now."""
    last_lease_over = and_(pending.c.state == "leased", pending.c.attempts >= subscriptions.c.max_attempts)
    return case(
        (pending.c.state.is_(None), None),
        (is_leased(clock), "pending"),
        (pending.c.item_time < clock - subscriptions.c.age_limit_ms, "expired"),
        (or_(pending.c.state == "failed", last_lease_over), "failed"),
        (or_(pending.c.state == "requeued", pending.c.state == "deferred"), "waiting"),
        (and_(pending.c.token.is_(None), pending.c.due_at > clock), "not_due"),
        else_="pending",
    )


def holds_a_place(clock: Expression) -> Expression:
    """Whether a `pending` row counts against `max_pending`, given or implied."""
    strict = subscriptions.c.max_pending.is_not(None)
    return and_(queue_state(clock) == "pending", or_(strict, ~retries.is_failing(clock)))


def delivery_state(clock: Expression) -> Expression:
    """The state of a `deliveries` row that is outer-joined to its `pending` row."""
    return func.coalesce(deliveries.c.outcome, queue_state(clock), "delivered", type_=Text)


def topics_json() -> Expression:
    wanted = subscription_topics.c
    topics = select(wanted.topic).where(wanted.subscription_id == subscriptions.c.id).order_by(wanted.topic)
    return select(json_list(topics.correlate(subscriptions).subquery().c.topic)).scalar_subquery()


def as_text(value: Expression) -> Expression:
    return cast(value, Text)


def duration_text(ms: Expression) -> Expression:
    """In the largest unit that divides it, as `subscribe` takes it."""
    return case(*((ms // size * size == ms, as_text(ms // size) + unit) for unit, size in UNITS_MS.items()))


def limit_text() -> Expression:
    window_ms = subscriptions.c.window_ms
    window = case(
        {size: literal(unit) for unit, size in UNITS_MS.items()},
        value=window_ms,
        else_=duration_text(window_ms),
    )
    return as_text(subscriptions.c.rate) + "/" + window
