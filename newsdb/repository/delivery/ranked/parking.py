"""Keeping a capped source from filling a short list.

Under `per_source`, a capped source may have more candidates above the floor than all others together. Such a
source is *parked*: its candidates below a certain rank are left out, and fetched when it may have more again.
"""

from sqlalchemy import Text, exists, or_

from newsdb.repository.policy import ranking
from newsdb.repository.policy.ranking import Rank
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, on_conflict, param, params_for, proposed
from newsdb.storage.tables import candidates, items, parked_sources

_subscription = param("subscription")
_mine = candidates.c.subscription_id == _subscription


def not_parked() -> Expression:
    parked = parked_sources.c
    below = (
        parked.subscription_id == _subscription,
        parked.source == items.c.source,
        ranking.as_row(items) < ranking.as_row(parked_sources),
    )
    return or_(items.c.source.is_(None), ~exists().where(*below).correlate_except(parked_sources))


def _unparking(*which: Expression) -> Statement:
    return parked_sources.delete().where(parked_sources.c.subscription_id == _subscription, *which)


@Query
def park() -> Statement:
    """Park a source below a rank."""
    row = params_for(parked_sources, ("source", *Rank._fields))
    insert = parked_sources.insert().values(subscription_id=_subscription, **row)
    return on_conflict(insert, **{name: proposed(name) for name in Rank._fields})


@Query
def drop_parked() -> Statement:
    """Drop the candidates that are parked, unless no walk would find them again."""
    parked = exists().where(items.c.id == candidates.c.item_id, ~not_parked()).correlate(candidates)
    findable = candidates.c.due_at.is_(None), ranking.unseen(candidates.c.item_id, _subscription)
    return candidates.delete().where(_mine, parked, *findable)


@Query
def unpark() -> Statement:
    """Record that a source's candidates are all listed, down to the floor."""
    return _unparking(parked_sources.c.source == param("source", Text))


@Query
def unpark_all() -> Statement:
    """Forget which sources were parked."""
    return _unparking()
