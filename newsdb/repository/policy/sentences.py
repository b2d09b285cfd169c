"""Building text in SQL, so that the shell says what the API says."""

from collections.abc import Callable

from sqlalchemy import ColumnClause, Text, case, cast, func, literal, select, type_coerce
from sqlalchemy.sql import operators

from newsdb.repository.channels import CALLERS_CLOCK
from newsdb.storage.sql import Expression, json_integer, json_list, let, members, utc_text
from newsdb.storage.tables import subscription_topics, subscriptions
from newsdb.values import option_kinds, rules
from newsdb.values.checks import to_json
from newsdb.values.times import UNITS_MS


def say(template: str, *values: Expression) -> Expression:
    """The template with each `{}` filled in. It is NULL if a value is."""
    first, *rest = template.split("{}")
    sentence: Expression = literal(first, Text)
    for value, words in zip(values, rest, strict=True):
        sentence += type_coerce(value.self_group(against=operators.mul), Text)  # Both databases make it text.
        sentence = sentence + words if words else sentence
    return sentence


def utc(ms: Expression) -> Expression:
    """A time that a `NewsProvider` has no part in."""
    return func.coalesce(utc_text(ms) if isinstance(ms, ColumnClause) else let(utc_text, ms=ms), "?")


def at(ms: Expression) -> Expression:
    """A time in UTC, or as the caller's own number."""

    def text(ms: Expression) -> Expression:
        return func.coalesce(case((~CALLERS_CLOCK, utc_text(ms))), cast(ms, Text))

    return text(ms) if isinstance(ms, ColumnClause) else let(text, ms=ms)


def shortened(text: Expression) -> Expression:
    def start(text: Expression) -> Expression:
        return func.substr(text, 1, 200, type_=Text) + case((func.length(text) > 200, "..."), else_="")

    return start(text) if isinstance(text, ColumnClause) else let(start, text=text)


def _in_units(ms: Expression, count: Callable[[Expression], Expression]) -> Expression:
    unit = members(literal(to_json(UNITS_MS)))
    size = json_integer(unit.c.value)
    texts = select(count(ms // size) + cast(unit.c.key, Text)).where(ms % size == 0).limit(1)
    return case((ms.is_not(None), texts.correlate_except(unit).scalar_subquery()))


def duration(ms: Expression) -> Expression:
    """In the largest unit that divides it, as `subscribe` takes it."""
    return _in_units(ms, lambda count: cast(count, Text))


def limit(rate: Expression, window_ms: Expression) -> Expression:
    """As in "5/h" and "5/2h"."""
    window = _in_units(window_ms, lambda count: func.coalesce(cast(func.nullif(count, 1), Text), ""))
    return cast(rate, Text) + "/" + window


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
        # On PostgreSQL a view's column keeps the collation that it was released with.
        return func.uncollated(func.coalesce(rule.limits, limit(rule.rate, rule.window_ms)), type_=Text)
    value = subscriptions.c[columns[0]]
    if kind is option_kinds.ON_UNLESS_FALSE:
        return value.is_(None)
    if kind in (option_kinds.SWITCH, option_kinds.SWITCH_OR_GAP):
        return func.coalesce(value, False)
    return duration(value) if kind is option_kinds.DURATION else value
