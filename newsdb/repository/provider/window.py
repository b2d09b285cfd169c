"""Keeps `staged` equal to the items inside the publish window, by moving only what enters and leaves it."""

from sqlalchemy import Subquery, select, true, union_all

from newsdb.repository.channels import ChannelRow
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, Rows, elements, insert_from, param, unindexed, whole
from newsdb.storage.tables import items, staged
from newsdb.storage.transaction import Transaction
from newsdb.values.checks import INT_MAX, INT_MIN, clamp

_NO_TIMES = INT_MAX, INT_MIN


def bounds(channel: ChannelRow, now: int, max_age: int) -> dict[str, int]:
    """The parameters that describe the window, and the two stretches of time that it has gained."""
    oldest, newest = (clamp(now - max_age), now) if max_age >= 0 else _NO_TIMES
    (later_from, later_to), (earlier_from, earlier_to) = _NO_TIMES, _NO_TIMES
    if (last := channel.last_publish) is not None and channel.window_start is not None:
        later_from, later_to = max(oldest, last + 1), newest
        if oldest < channel.window_start:
            earlier_from, earlier_to = oldest, min(channel.window_start - 1, last)
    window = {"channel": channel.id, "oldest": oldest, "newest": newest, "last_item": channel.last_item}
    gained = {
        "later_from": later_from,
        "later_to": later_to,
        "earlier_from": earlier_from,
        "earlier_to": earlier_to,
    }
    return {**window, **gained, "staged_item": channel.staged_item or channel.first_key}


def advance(tx: Transaction, window: dict[str, int]) -> int:
    """Move the window, and return how many rows entered it."""
    _leave.run(tx, channel=window["channel"], tie_time=~window["oldest"])
    return _enter.run(tx, **window)


def entering() -> Subquery:
    """The items that are in the window now and were not at the last publish, once for each topic.

    They are new arrivals, future items whose time has come, and old ones that a larger `max_age` brings back.
    """

    def rows(*where: Expression) -> Rows:
        topic = elements(items.c.topics)
        rank = whole(items.c.score).label("score"), items.c.tie_time, items.c.tie_id
        columns = items.c.channel_id, topic.c.value.label("topic"), *rank, items.c.id.label("item_id")
        return select(*columns).select_from(items.join(topic, true())).where(*where)

    def known(stretch: str) -> Rows:
        return rows(
            items.c.channel_id == param("channel"),
            items.c.timestamp.between(param(f"{stretch}_from"), param(f"{stretch}_to")),
            unindexed(items.c.id) <= param("staged_item"),
        )

    arrived = rows(
        items.c.id.between(param("staged_item") + 1, param("last_item")),
        unindexed(items.c.timestamp).between(param("oldest"), param("newest")),
    )
    return union_all(arrived, known("later"), known("earlier")).subquery("entering")


@Query
def _enter() -> Statement:
    """Stage the items that enter the window."""
    rows = entering()
    return insert_from(staged, rows, **dict(rows.c.items()))


@Query
def _leave() -> Statement:
    """Drop the items that have grown too old."""
    return staged.delete().where(
        staged.c.channel_id == param("channel"), staged.c.tie_time > param("tie_time")
    )


@Query
def clear() -> Statement:
    """Empty the window."""
    return staged.delete().where(staged.c.channel_id == param("channel"))
