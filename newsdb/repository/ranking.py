"""The ranking: each subscriber's best candidates, cut at its allowance.

`publishing` and `candidates` each feed it a short list from their own source. Both order by the same three
columns, because an item carries its tie-break: see `tie_break`.
"""

from collections.abc import Callable
from typing import Any

from sqlalchemy import FromClause, Select, Subquery, UnaryExpression, exists, func, select

from newsdb.model import Owner
from newsdb.storage.sql import Expression
from newsdb.storage.tables import deliveries


def tie_break(owner: Owner, name: str, key: int, timestamp: int) -> tuple[int, int]:
    """What decides between equal scores, as `tie_time` and `tie_id`. Higher wins."""
    if owner == "NewsProvider":
        return ~timestamp, int(name)  # Oldest, then highest id. Unlike minus, ~ cannot overflow.
    return timestamp, -key  # Newest, then first to arrive.


def rank_of(item: FromClause) -> tuple[Expression, Expression, Expression]:
    return item.c.score, item.c.tie_time, item.c.tie_id


def best_first(item: FromClause) -> list[UnaryExpression[Any]]:
    return [column.desc() for column in rank_of(item)]


def unseen(item: Expression, subscription: Expression) -> Expression:
    delivered = exists().where(deliveries.c.item_id == item, deliveries.c.subscription_id == subscription)
    return ~delivered.correlate_except(deliveries)


def winners(candidates: Subquery, allowance: Callable[[Subquery], Expression]) -> Select[*tuple[Any, ...]]:
    """Number each subscriber's candidates, best first, and keep each `place` within its allowance.

    A candidate may be listed more than once, as when it matches by two topics.
    """
    subscriber = candidates.c.subscription_id
    place = func.row_number().over(partition_by=subscriber, order_by=best_first(candidates))
    # No two items have the same rank, so grouping by it drops repeats, in the sort that numbers the rows.
    same = subscriber, *rank_of(candidates)
    others = [func.max(column).label(column.name) for column in candidates.c if column not in set(same)]
    ranked = (
        select(subscriber, candidates.c.score, *others, place.label("place"))
        .group_by(*same)
        .subquery("ranked")
    )
    return select(ranked).where(ranked.c.place <= allowance(ranked))
