"""Reading rules back as `subscribe` takes them, without the counts that make a status slow."""

from collections import namedtuple
from typing import Any, cast

from sqlalchemy import exists, select

from newsdb.repository import channels
from newsdb.repository.channels import Scope
from newsdb.repository.delivery import progress
from newsdb.repository.inspection import states, views
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import param
from newsdb.storage.tables import subscription_topics, subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values import times
from newsdb.values.browsing import AgeLimit
from newsdb.values.rules import OPTIONS, Rule

#: The columns of `v_subscriptions` and `v_status` that `to_rule` takes.
COLUMNS = (*views.OPTION_COLUMNS.values(), "story_gap")
_RuleRow = namedtuple("_RuleRow", COLUMNS)  # type: ignore[misc]
#: Most options are left out of most rules, so they are not read anew for each.
_RULE_IF_NULL = {name: option.kind.read(None) for name, option in OPTIONS.items()}


def of_subscriber(tx: Transaction, scope: Scope, subscriber: str) -> Rule:
    channel = channels.find(tx, scope, any_owner=True)
    for row in _rule.records(tx, _RuleRow, channel=channel.id, name=subscriber) if channel else []:
        return to_rule(row)
    raise progress.unknown(subscriber)


def to_rule(row: Any) -> Rule:
    options = {
        name: OPTIONS[name].kind.read(shown)
        for name, column in views.OPTION_COLUMNS.items()
        if (shown := getattr(row, column)) is not None
    }
    if row.story_gap:
        options["distinct"] = row.story_gap
    return cast(Rule, _RULE_IF_NULL | options)


def shortest_max_age(tx: Transaction, scope: Scope) -> AgeLimit | None:
    channel = channels.find(tx, scope, any_owner=True)
    for ms, subscriber in _shortest_max_age.rows(tx, channel=channel.id) if channel else []:
        return AgeLimit(times.to_timedelta(ms), subscriber)
    return None


@Query
def _rule() -> Statement:
    """The rule of the subscription of a name."""
    view = views.subscription_list().where(progress.BY_NAME)
    return view.with_only_columns(*view.selected_columns[COLUMNS])


@Query
def _shortest_max_age() -> Statement:
    """The shortest age limit of the subscriptions that have a topic, and the first name with that limit."""
    row = subscriptions.c
    max_age_ms = states.max_age_ms(row.age_limit_ms)
    has_topic = exists().where(subscription_topics.c.subscription_id == row.id)
    return (
        select(max_age_ms.label("max_age_ms"), row.name)
        .select_from(states.subscribers())
        .where(row.channel_id == param("channel"), max_age_ms.is_not(None), has_topic)
        .order_by("max_age_ms", row.name)
        .limit(1)
    )
