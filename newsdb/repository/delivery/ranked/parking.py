"""Keeping a capped source from filling a short list.

Under `per_source`, a capped source may have more candidates above the floor than all others together. Such a
source is *parked*: its candidates from a certain rank down are left out. When it may have more again, the
walk starts from that rank.
"""

from typing import NamedTuple

from sqlalchemy import and_, exists, or_, select, tuple_

from newsdb.repository.policy import allowance, order, sources
from newsdb.repository.policy.order import Rank
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Statement
from newsdb.storage.sql import Expression, insert_from, on_conflict, param, proposed
from newsdb.storage.tables import candidates, items, parked_sources, subscriptions
from newsdb.values.model import Score

_parked, _rule = parked_sources.c, subscriptions.c


class Reopened(NamedTuple):
    """A parked source that may have more again."""

    subscription: int
    source: str
    is_above_floor: bool
    score: Score
    tie_time: int
    tie_id: int

    @property
    def rank(self) -> Rank:
        return Rank(self.score, self.tie_time, self.tie_id)


def _is_capped(now: Expression) -> Expression:
    return sources.left(_parked.source, allowance.window_start(allowance.clock_at_visit(now))) <= 0


def is_parked(subscription: Expression = _rule.id, *, capped_at: Expression | None = None) -> Expression:
    """Whether the enclosing query's item is parked and, given a time, whether its source is then capped."""
    its_source = _parked.subscription_id == subscription, _parked.source == items.c.source
    is_below = order.as_row(items) <= order.as_row(parked_sources)
    capped = [] if capped_at is None else [_is_capped(capped_at)]
    return exists().where(*its_source, is_below, *capped).correlate_except(parked_sources)


@for_each(subscription=int)
def reopened(given: Given) -> Statement:
    """The `Reopened` sources of each subscription."""
    above_floor = or_(_rule.floor_item.is_(None), order.as_row(parked_sources) > tuple_(*order.FLOOR))
    return (
        select(_rule.id, _parked.source, above_floor, *order.rank_of(parked_sources).values())
        .select_from(given.rules.join(parked_sources, _parked.subscription_id == _rule.id))
        .where(~_is_capped(param("now")))
    )


@for_each(subscription=int, source=str, item=int)
def park(given: Given) -> Statement:
    """Park sources from the ranks of items down."""
    row = {"subscription_id": given.subscription, "source": given.source, **order.rank_of(items)}
    insert = insert_from(parked_sources, given.table.join(items, items.c.id == given.item), **row)
    return on_conflict(insert, **{name: proposed(name) for name in Rank._fields})


@for_each(subscription=int)
def drop_parked(given: Given) -> Statement:
    """Drop the listed candidates that are parked, unless no walk would find them again."""
    key = candidates.c.subscription_id
    parked = exists().where(items.c.id == candidates.c.item_id, is_parked(key)).correlate(candidates)
    findable = and_(candidates.c.due_at.is_(None), order.unseen(candidates.c.item_id, key))
    return candidates.delete().where(
        given.picks(candidates, subscription_id="subscription"), parked, findable
    )


@for_each(subscription=int, source=str)
def unpark(given: Given) -> Statement:
    """Record that the sources' candidates are all listed, down to the floor."""
    return parked_sources.delete().where(
        given.picks(parked_sources, subscription_id="subscription", source="source")
    )


@for_each(subscription=int)
def unpark_all(given: Given) -> Statement:
    """Forget which sources were parked."""
    return parked_sources.delete().where(given.picks(parked_sources, subscription_id="subscription"))
