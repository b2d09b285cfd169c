"""`unless_sent_to`: what the *other* subscriber, the one that a rule names, has been sent.

Its deliveries are read as they are, and nothing is copied. One stops counting when it fails or expires, even
if no call has recorded that yet. The items that it kept back are then candidates again, which a subscription
that has passed over them learns in two ways. It sets a timer for what the clock alone can do: see
`first_lapse_at`. Any call that changes the other's deliveries in another way wakes it: see `progress`.
"""

from collections.abc import Mapping

from sqlalchemy import FromClause, and_, case, exists, func, or_, select

from newsdb.repository.policy import episodes
from newsdb.repository.policy.allowance import is_urgent
from newsdb.repository.policy.sentences import say
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Statement
from newsdb.storage.sql import NOW, Expression, Rows, greatest, least
from newsdb.storage.tables import deliveries, items, pending, story_arrivals, subscriptions
from newsdb.values.checks import INT_MAX

_Rule = Mapping[str, Expression]

_others, _deliveries = subscriptions.alias("other"), deliveries.alias("its_delivery")
_rows, _sent_items = pending.alias("its_row"), items.alias("sent")
_other, _delivery, _row, _sent, _item = _others.c, _deliveries.c, _rows.c, _sent_items.c, items.c

_is_leased, _on_last_attempt = _row.state == "leased", _row.attempts >= _other.max_attempts
#: Whether a delivery has been handed out, and has neither failed nor expired.
_COUNTS = case(
    (_row.state.is_(None), _delivery.outcome.is_(None)),
    (_row.hand_out.is_(None), False),
    (and_(_is_leased, _row.due_at > NOW), True),
    (_row.item_time < NOW - _other.age_limit_ms, False),
    (and_(_is_leased, _on_last_attempt), False),
    else_=_row.state != "failed",
)


def _is_other(rule: _Rule, channel: Expression = _item.channel_id) -> Expression:
    return and_(_other.channel_id == channel, _other.name == rule["unless_sent_to"])


def _with_deliveries(others: FromClause, item: Expression) -> FromClause:
    its_row = _row.subscription_id == _other.id, _row.item_id == _delivery.item_id, _row.notice == 0
    its_delivery = _delivery.item_id == item, _delivery.subscription_id == _other.id
    return others.join(_deliveries, and_(*its_delivery)).outerjoin(_rows, and_(*its_row))


def _of_item(rule: _Rule) -> Rows:
    """The other's delivery of the enclosing query's item."""
    source = _with_deliveries(_others, _item.id)
    return select(_other.id).select_from(source).where(_is_other(rule)).correlate_except(source)


def _of_story(rule: _Rule) -> Rows:
    """The ids of the items in the same episode of its story, of which the other has a delivery."""
    arrival = story_arrivals.alias("its_arrival")
    delivered = _with_deliveries(arrival.join(_others, _is_other(rule)), arrival.c.item_id)
    source = delivered.join(_sent_items, _sent.id == arrival.c.item_id)
    in_story = arrival.c.channel_id == _item.channel_id, arrival.c.story == _item.story
    found = select(_sent.name).select_from(source).correlate_except(source)
    return found.where(*in_story, episodes.includes(arrival.c.arrived_at, rule))


def _telling_story(rule: _Rule) -> Rows:
    """As under `distinct` alone, an urgent item is a repeat only of one that is urgent too."""
    is_as_urgent = or_(is_urgent(_sent.score, rule, _sent.id), ~is_urgent(_item.score, rule))
    return _of_story(rule).where(_COUNTS, _sent.story == _item.story, ~_sent.retracted, is_as_urgent)


def _minds_story(rule: _Rule) -> Expression:
    return and_(rule["distinct_stories"].is_not(None), _item.story.is_not(None))


def lets_through(rule: _Rule) -> Expression:
    """Whether the other has been sent neither the enclosing query's item nor, under `distinct`, its story."""
    return case(
        (rule["unless_sent_to"].is_(None), True),
        (exists(_of_item(rule).where(_COUNTS)), False),
        (_minds_story(rule), ~exists(_telling_story(rule))),
        else_=True,
    )


def sentence(rule: _Rule) -> Expression:
    other, teller = rule["unless_sent_to"], _telling_story(rule).limit(1).scalar_subquery()
    return case(
        (exists(_of_item(rule).where(_COUNTS)), say('It was sent to "{}".', other)),
        else_=say('Its story has been told to "{}" by the item "{}".', other, teller),
    )


def may_have_kept_back(rule: _Rule) -> Expression:
    """Whether the item may once have been a repeat. If the other has been removed, nothing shows it."""
    was_there = (
        exists().where(_is_other(rule), _other.created_after_item < _item.id).correlate_except(_others)
    )
    is_from_before = _item.id <= subscriptions.c.created_after_item
    return case(
        (rule["unless_sent_to"].is_(None), False),
        (or_(exists(_of_item(rule)), ~or_(was_there, is_from_before)), True),
        (_minds_story(rule), exists(_of_story(rule))),
        else_=False,
    )


@for_each(subscription=int)
def first_lapse_at(given: Given) -> Statement:
    """Each one's key, and the first moment at which one of its other's deliveries may fail or expire."""

    def first(moment: Expression, *which: Expression) -> Expression:
        rows = select(func.min(moment)).where(_row.subscription_id == _other.id, *which)
        return rows.correlate_except(_rows).scalar_subquery()

    # A lease that began in the future, by a clock that has stepped back, will be started again.
    lease_ends_at = _row.due_at - greatest(_row.held_at - NOW, 0)
    is_too_old_by_then = _row.item_time < _row.due_at - _other.age_limit_ms
    moments = (
        first(lease_ends_at, _row.due_at > NOW, _is_leased, or_(_on_last_attempt, is_too_old_by_then)),
        first(_row.item_time, _row.item_time >= NOW - _other.age_limit_ms) + _other.age_limit_ms + 1,
    )
    moment = func.nullif(least(*(func.coalesce(each, INT_MAX) for each in moments)), INT_MAX)
    rule = subscriptions.c
    return select(rule.id, moment).select_from(
        given.rules.join(_others, _is_other(dict(rule.items()), rule.channel_id))
    )
