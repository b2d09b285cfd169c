"""Building text in SQL, so that the shell says what the API says."""

from sqlalchemy import String, Text, case, cast, func, literal, select

from newsdb.repository.channels import CALLERS_CLOCK
from newsdb.storage.sql import Expression, json_list, utc_text
from newsdb.storage.tables import subscription_topics, subscriptions
from newsdb.values import option_kinds, rules
from newsdb.values.times import UNITS_MS


def say(template: str, *values: Expression) -> Expression:
    """The template with each `{}` filled in."""
    first, *rest = template.split("{}")
    sentence: Expression = literal(first, Text)
    for value, words in zip(values, rest, strict=True):
        sentence += func.coalesce(value if isinstance(value.type, String) else cast(value, Text), "?") + words
    return sentence


def at(ms: Expression) -> Expression:
    """A time in UTC, or as the caller's own number."""
    return case((CALLERS_CLOCK, cast(ms, Text)), else_=utc_text(ms))


def shortened(text: Expression) -> Expression:
    return func.substr(text, 1, 200, type_=Text) + case((func.length(text) > 200, "..."), else_="")


def duration(ms: Expression) -> Expression:
    """In the largest unit that divides it, as `subscribe` takes it."""
    return case(
        *((ms // size * size == ms, cast(ms // size, Text) + unit) for unit, size in UNITS_MS.items())
    )


def limit(rate: Expression, window_ms: Expression) -> Expression:
    units = {size: literal(unit) for unit, size in UNITS_MS.items()}
    return cast(rate, Text) + "/" + case(units, value=window_ms, else_=duration(window_ms))


def option(name: str) -> Expression:
    """An option of the subscription's rule, as `subscribe` takes it. A list is JSON."""
    kind, _, columns = rules.OPTIONS[name]
    if kind is option_kinds.TOPICS:
        wanted = subscription_topics.c
        topics = (
            select(wanted.topic).where(wanted.subscription_id == subscriptions.c.id).order_by(wanted.topic)
        )
        return select(json_list(topics.correlate(subscriptions).subquery().c.topic)).scalar_subquery()
    if kind is option_kinds.LIMITS:
        rule = subscriptions.c
        return func.coalesce(rule.limits, limit(rule.rate, rule.window_ms))
    value = subscriptions.c[columns[0]]
    if kind is option_kinds.ON_UNLESS_FALSE:
        return value.is_(None)
    if kind is option_kinds.SWITCH:
        return func.coalesce(value, False)
    return duration(value) if kind is option_kinds.DURATION else value
