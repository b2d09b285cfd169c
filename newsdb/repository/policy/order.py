"""The order of a subscriber's candidates, and the ranking: its best ones, cut at its allowance.

Urgent items come first, then those of higher `priority`, and then the item's own tie-break decides. Without
weights the priority is the score, and every urgent item scores above every other. So items, and the indexes
that subscribers share, are in that order if they are in the order of scores.

`publish` and `receive` each feed the ranking a few candidates from their own source.
"""

import sys
from collections.abc import Callable
from typing import Any, NamedTuple

from sqlalchemy import FromClause, Subquery, UnaryExpression, exists, func, select, tuple_

from newsdb.storage.sql import Expression, any_of
from newsdb.storage.tables import deliveries, subscriptions
from newsdb.values.checks import INT_MAX
from newsdb.values.model import Score


class Rank(NamedTuple):
    """An item's place in the order of scores. Higher is better, and no two of a channel are the same."""

    score: Score
    tie_time: int
    tie_id: int


#: Above every item.
TOP = Rank(sys.float_info.max, INT_MAX, INT_MAX)
#: The floor of the short list of the enclosing query's subscription. An item's `tie_id` is its key, negated.
FLOOR = subscriptions.c.floor_priority, subscriptions.c.floor_time, -subscriptions.c.floor_item


def as_row(item: FromClause) -> Expression:
    """The rank as one value, to compare with another."""
    return tuple_(*rank_of(item).values())


def rank_of(item: FromClause) -> dict[str, Expression]:
    """The columns that decide the order: a table has either `score`, or `urgent` and `priority`."""
    return {name: item.c[name] for name in ("urgent", "priority", *Rank._fields) if name in item.c}


def best_first(item: FromClause) -> list[UnaryExpression[Any]]:
    return [column.desc() for column in rank_of(item).values()]


def unseen(item: Expression, subscription: Expression) -> Expression:
    delivered = exists().where(deliveries.c.item_id == item, deliveries.c.subscription_id == subscription)
    return ~delivered.correlate_except(deliveries)


def as_listed(candidate: Subquery) -> Expression:
    return candidate.c.allowance


def winners(
    candidates: FromClause, allowance: Callable[[Subquery], Expression] = as_listed, *aggregates: Expression
) -> Subquery:
    """Number each subscriber's candidates, best first, and keep each `place` within its `allowance`.

    A candidate may be listed more than once, as when it matches by two topics.
    """
    subscriber = candidates.c.subscription_id
    place = func.row_number().over(partition_by=subscriber, order_by=best_first(candidates))
    ranked = (
        select(
            subscriber,
            any_of(candidates.c.item_id).label("item_id"),
            any_of(candidates.c.allowance).label("allowance"),
            place.label("place"),
            *aggregates,
        )
        # No two items have the same rank, so this drops repeats, in the same sort that numbers the rows.
        .group_by(subscriber, *rank_of(candidates).values())
        .order_by(subscriber, *best_first(candidates))
        .subquery("ranked")
    )
    return select(ranked).where(ranked.c.place <= allowance(ranked)).subquery("winners")
