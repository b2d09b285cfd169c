"""A `NewsProvider` subscriber's moves between caught up and behind.

One that is behind has a `ready_at`, when it may next have allowance. One that is caught up has none, and its
topics are on the route `CAUGHT_UP`, so that an entering item finds it without meeting the others.
"""

from collections.abc import Mapping

from sqlalchemy import and_, case, func

from newsdb.repository.channels import ChannelRow
from newsdb.repository.delivery import progress
from newsdb.repository.policy import allowance, spending, topics
from newsdb.storage import tables
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, among, listed, param
from newsdb.storage.tables import subscription_topics, subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values.checks import clamp, to_json

WINDOW_MS = 1000


def moment(now: int) -> dict[str, int]:
    """The parameters for a publish time: itself, and the start of its rate window."""
    return {"now": now, "since": clamp(now - WINDOW_MS + 1)}


def is_ready() -> Expression:
    return and_(subscriptions.c.channel_id == param("channel"), subscriptions.c.ready_at <= param("now"))


def record(tx: Transaction, channel: ChannelRow, counts: Mapping[int, int], moment: dict[str, int]) -> None:
    """Spend what each subscriber was given, and decide for each that had a turn whether it is caught up."""
    if counts:
        spending.spend.send(tx, [(key, n, moment["now"]) for key, n in counts.items()])
        _trim_spending.run(tx, served=to_json(list(counts)), **moment)
    turns: dict[int, int | None] = dict(_end_turns.rows(tx, channel=channel.id, **moment))
    moved = [key for key, ready_at in turns.items() if ready_at is None]
    if were_caught_up := list(counts.keys() - turns):
        moved += _fall_behind.column(tx, served=to_json(were_caught_up), **moment)
    _switch_routes(tx, moved)


def put_all_behind(tx: Transaction, channel: ChannelRow) -> None:
    _switch_routes(tx, _wake_caught_up.column(tx, channel=channel.id))


def _switch_routes(tx: Transaction, moved: list[int]) -> None:
    if moved:
        _other_route.run(tx, subscriptions=to_json(moved))


def _spent_until() -> Expression:
    return spending.spent_until(subscriptions.c.id, param("since"), subscriptions.c.rate, WINDOW_MS)


@Query
def _trim_spending() -> Statement:
    """Drop what the listed subscriptions spent before the rate window."""
    return spending.trimming(among(tables.spending.c.subscription_id, listed("served")))


@Query
def _fall_behind() -> Statement:
    """Put behind those of the listed subscriptions that have no allowance left."""
    spent = among(subscriptions.c.id, listed("served")), allowance.left_by_limit(param("since")) <= 0
    return progress.rescheduling(_spent_until(), *spent).returning(subscriptions.c.id)


@Query
def _end_turns() -> Statement:
    """Schedule the next turn of each subscription that had one. A changed rule is dated by its first turn."""
    row = subscriptions.c
    changed_at = func.coalesce(row.changed_at, case((row.changed_after_item.is_not(None), param("now"))))
    rescheduled = progress.rescheduling(_spent_until(), is_ready())
    return rescheduled.values(changed_at=changed_at).returning(row.id, row.ready_at)


@Query
def _wake_caught_up() -> Statement:
    """Give every caught-up subscription a turn."""
    caught_up = subscriptions.c.channel_id == param("channel"), subscriptions.c.ready_at.is_(None)
    return progress.rescheduling(progress.AT_ONCE, *caught_up).returning(subscriptions.c.id)


@Query
def _other_route() -> Statement:
    """Move the listed subscriptions' topics from one route to the other."""
    wanted = subscription_topics.c
    other = case((wanted.route == topics.CAUGHT_UP, topics.RANKED), else_=topics.CAUGHT_UP)
    moved = among(wanted.subscription_id, listed("subscriptions"))
    return subscription_topics.update().where(moved).values(route=other)
