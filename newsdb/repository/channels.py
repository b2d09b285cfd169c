"""Channels: who owns one, its lock, and the keys that it gives out."""

from typing import Any, NamedTuple

from sqlalchemy import Insert, Select, Text, Update, select

from newsdb.errors import InvalidInputError
from newsdb.model import Owner
from newsdb.storage.sql import SKIP_DUPLICATES, Query, param
from newsdb.storage.tables import KEYS_PER_CHANNEL, channels
from newsdb.storage.transaction import Transaction


class Scope(NamedTuple):
    """The channel that a handle works on, and the handle's class."""

    name: str
    owner: Owner


class ChannelRow(NamedTuple):
    id: int
    owner: Owner
    last_item: int
    last_subscription: int
    last_publish: int | None
    max_age_ms: int | None
    window_start: int | None
    staged_item: int | None
    has_used_ids: bool
    removals: int


def find(tx: Transaction, scope: Scope, *, lock: bool = False, any_owner: bool = False) -> ChannelRow | None:
    """The channel, or None if nothing has been written to it. Refuses one that another class owns.

    Adding items, changing rules and publishing take its `lock`.
    """
    row = (_locked if lock else _by_name).row(tx, name=scope.name)
    if row is None:
        return None
    channel = ChannelRow._make(row)
    if channel.owner != scope.owner and not any_owner:
        raise InvalidInputError(
            f"channel {scope.name!r} belongs to {channel.owner}; give this {scope.owner} another channel"
        )
    return channel


def claim(tx: Transaction, scope: Scope) -> ChannelRow:
    """Lock the channel, creating it if this is the first write."""
    while (channel := find(tx, scope, lock=True)) is None:
        if _create.run(tx, name=scope.name, owner=scope.owner):
            _start_keys.run(tx, name=scope.name)
    return channel


def first_key(channel: ChannelRow) -> int:
    """Every key of the channel is above this one."""
    return (channel.id - 1) * KEYS_PER_CHANNEL


#: `first_key` in SQL.
FIRST_KEY = (channels.c.id - 1) * KEYS_PER_CHANNEL


def _by_name_query() -> Select[*tuple[Any, ...]]:
    return select(*channels.c[ChannelRow._fields]).where(channels.c.name == param("name", Text))


_by_name = Query(_by_name_query)
_locked = Query(lambda: _by_name_query().with_for_update(key_share=True))


@Query
def _create() -> Insert:
    return (
        channels.insert()
        .values(
            name=param("name", Text),
            owner=param("owner", Text),
            last_item=0,
            last_subscription=0,
            has_used_ids=False,
            removals=0,
        )
        .inline()
        .ext(SKIP_DUPLICATES)
    )


@Query
def _start_keys() -> Update:
    return (
        channels.update()
        .where(channels.c.name == param("name", Text))
        .values(last_item=FIRST_KEY, last_subscription=FIRST_KEY)
    )


def updating() -> Update:
    return channels.update().where(channels.c.id == param("channel"))


set_last_item = Query(lambda: updating().values(last_item=param("key")))
set_last_subscription = Query(lambda: updating().values(last_subscription=param("key")))
