"""Keeps `staged` equal to the items inside the publish window, by moving only what enters and leaves it."""

from typing import Any

from sqlalchemy import CompoundSelect, Delete, Insert, Select, select, true, union_all

from newsdb.checks import INT_MAX, INT_MIN, clamp
from newsdb.repository import channels
from newsdb.repository.channels import ChannelRow
from newsdb.storage.sql import Expression, Query, elements, insert_from, param, unindexed, whole
from newsdb.storage.tables import items, staged
from newsdb.storage.transaction import Transaction

_NO_TIMES = INT_MAX, INT_MIN


def bounds(channel: ChannelRow, now: int, max_age: int) -> dict[str, int]:
    """The parameters that describe the window, and the two stretches of time that it has gained."""
    oldest, newest = (clamp(now - max_age), now) if max_age >= 0 else _NO_TIMES
    later = earlier = _NO_TIMES
    if (last := channel.last_publish) is not None and channel.window_start is not None:
        later = max(oldest, last + 1), newest
        if oldest < channel.window_start:
            earlier = oldest, min(channel.window_start - 1, last)
    return {
        "channel": channel.id,
        "oldest": oldest,
        "newest": newest,
        "staged_item": channel.staged_item or channels.first_key(channel),
        "last_item": channel.last_item,
        "later_from": later[0],
        "later_to": later[1],
        "earlier_from": earlier[0],
        "earlier_to": earlier[1],
    }


def advance(tx: Transaction, window: dict[str, int]) -> int:
    """Move the window, and return how many rows entered it."""
    _leave.run(tx, channel=window["channel"], tie_time=~window["oldest"])
    return _enter.run(tx, **window)


def entering() -> CompoundSelect[*tuple[Any, ...]]:
    """The items that are in the window now and were not at the last publish, once for each topic.

    They are new arrivals, future items whose time has come, and old ones that a larger `max_age` brings back.
    """

    def rows(*where: Expression) -> Select[*tuple[Any, ...]]:
        topic = elements(items.c.topics)
        return (
            select(
                items.c.channel_id,
                topic.c.value.label("topic"),
                whole(items.c.score).label("score"),
                items.c.tie_time,
                items.c.tie_id,
                items.c.id.label("item_id"),
            )
            .select_from(items.join(topic, true()))
            .where(*where)
        )

    def known(stretch: str) -> Select[*tuple[Any, ...]]:
        return rows(
            items.c.channel_id == param("channel"),
            items.c.timestamp.between(param(f"{stretch}_from"), param(f"{stretch}_to")),
            unindexed(items.c.id) <= param("staged_item"),
        )

    arrived = rows(
        items.c.id.between(param("staged_item") + 1, param("last_item")),
        unindexed(items.c.timestamp).between(param("oldest"), param("newest")),
    )
    return union_all(arrived, known("later"), known("earlier"))


@Query
def _enter() -> Insert:
    return insert_from(staged, select(entering().subquery()))


@Query
def _leave() -> Delete:
    return staged.delete().where(
        staged.c.channel_id == param("channel"), staged.c.tie_time > param("tie_time")
    )


clear = Query(lambda: staged.delete().where(staged.c.channel_id == param("channel")))
