"""A `NewsProvider` subscriber's allowance, and its moves between caught up and behind.

One that is behind has a `ready_at`, when it may next have allowance. One that is caught up has none, and its
topics are on the route `CAUGHT_UP`, so that an entering item finds it without meeting the others.
"""

from collections.abc import Mapping

from sqlalchemy import Update, and_, case, func
from sqlalchemy.sql.dml import ReturningUpdate

from newsdb.checks import clamp, to_json
from newsdb.repository import ledger, matching
from newsdb.repository.channels import ChannelRow
from newsdb.repository.subscriptions import AT_ONCE
from newsdb.storage.sql import Expression, Query, among, listed, param
from newsdb.storage.tables import spending, subscription_topics, subscriptions
from newsdb.storage.transaction import Transaction

WINDOW_MS = 1000


def moment(now: int) -> dict[str, int]:
    """The parameters for a publish time: itself, and the start of its rate window."""
    return {"now": now, "since": clamp(now - WINDOW_MS + 1)}


def allowance() -> Expression:
    return subscriptions.c.rate - ledger.spent(subscriptions.c.id, param("since"))


def is_ready() -> Expression:
    return and_(subscriptions.c.channel_id == param("channel"), subscriptions.c.ready_at <= param("now"))


def record(tx: Transaction, channel: ChannelRow, counts: Mapping[int, int], moment: dict[str, int]) -> None:
    """Spend what each subscriber was given, and decide for each that had a turn whether it is caught up."""
    if counts:
        ledger.spend(tx, counts, moment["now"])
        _trim_ledger.run(tx, served=to_json(list(counts)), **moment)
    turns = {key: ready_at for key, ready_at in _end_turns.rows(tx, channel=channel.id, **moment)}
    moved = [key for key, ready_at in turns.items() if ready_at is None]
    if were_caught_up := list(counts.keys() - turns):
        moved += [key for (key,) in _fall_behind.rows(tx, served=to_json(were_caught_up), **moment)]
    _switch_routes(tx, moved)


def put_all_behind(tx: Transaction, channel: ChannelRow) -> None:
    _switch_routes(tx, [key for (key,) in _wake_caught_up.rows(tx, channel=channel.id)])


def _switch_routes(tx: Transaction, moved: list[int]) -> None:
    if moved:
        _other_route.run(tx, subscriptions=to_json(moved))


def _spent_until() -> Expression:
    return ledger.spent_until(subscriptions.c.id, param("since"), subscriptions.c.rate, WINDOW_MS)


_trim_ledger = Query(lambda: ledger.trimming(among(spending.c.subscription_id, listed("served"))))


@Query
def _fall_behind() -> ReturningUpdate[int]:
    spent = subscriptions.update().where(among(subscriptions.c.id, listed("served")), allowance() <= 0)
    return spent.values(ready_at=_spent_until()).returning(subscriptions.c.id)


@Query
def _end_turns() -> ReturningUpdate[int, int]:
    """A changed rule is dated by its first turn."""
    changed = subscriptions.c.changed_after_item.is_not(None)
    return (
        subscriptions.update()
        .where(is_ready())
        .values(
            ready_at=_spent_until(),
            changed_at=func.coalesce(subscriptions.c.changed_at, case((changed, param("now")))),
        )
        .returning(subscriptions.c.id, subscriptions.c.ready_at)
    )


@Query
def _wake_caught_up() -> ReturningUpdate[int]:
    caught_up = subscriptions.c.channel_id == param("channel"), subscriptions.c.ready_at.is_(None)
    return subscriptions.update().where(*caught_up).values(ready_at=AT_ONCE).returning(subscriptions.c.id)


@Query
def _other_route() -> Update:
    wanted = subscription_topics.c
    other = case((wanted.route == matching.CAUGHT_UP, matching.RANKED), else_=matching.CAUGHT_UP)
    return (
        subscription_topics.update()
        .where(among(wanted.subscription_id, listed("subscriptions")))
        .values(route=other)
    )
