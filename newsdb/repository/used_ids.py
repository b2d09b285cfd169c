"""Which ids are taken, by which item, and when each was last offered.

An id that was offered once needs nothing but its row of `items`. `used_ids` has a row for every other: an
alias, an id that was offered again, and the id of a pruned item.
"""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import CompoundSelect, Insert, Select, Text, and_, func, select, union_all

from newsdb.checks import to_json
from newsdb.repository import channels
from newsdb.repository.channels import ChannelRow
from newsdb.storage.sql import (
    Expression,
    OnConflict,
    Query,
    RowInserter,
    among,
    elements,
    greatest,
    insert_from,
    listed,
    param,
    proposed,
)
from newsdb.storage.tables import items, used_ids
from newsdb.storage.transaction import Transaction


class Owner(NamedTuple):
    """The item that an id belongs to. Once it is pruned, its key is None or leads nowhere."""

    item: int | None
    arrived_at: int


def owners(tx: Transaction, channel: ChannelRow, names: Iterable[str]) -> dict[str, Owner]:
    """The owner of each of the ids that is taken."""
    rows = _owners.rows(tx, channel=channel.id, names=to_json(list(names)))
    return {name: Owner(item, arrived_at) for name, item, arrived_at in rows}


def offer(
    tx: Transaction, channel: ChannelRow, names_of_items: Sequence[Sequence[str]], first_key: int, now: int
) -> set[int]:
    """Record that items were offered, each under its id and aliases, and return the keys of the new ones.

    The items have consecutive keys. One is a duplicate if any of its ids is taken, and its other ids then
    go to the item that has that one.
    """
    taken = owners(tx, channel, (name for names in names_of_items for name in names))
    new, offered = set(), dict[str, Owner]()
    for key, names in enumerate(names_of_items, first_key):
        owner = next((taken[name] for name in names if name in taken), Owner(key, now))
        if owner.item == key:
            new.add(key)
            taken[names[0]] = owner
        offered.update({name: taken.setdefault(name, owner) for name in names[owner.item == key :]})
    # A NewsProvider's "now" is the item's own time, which says nothing of when it was offered again.
    offered_at = now if channel.last_publish is None else max(now, channel.last_publish)
    rows = [(channel.id, name, owner.arrived_at, offered_at, owner.item) for name, owner in offered.items()]
    if _offers.run(tx, rows):
        _note_use.run(tx, channel=channel.id)
    return new


def keep(tx: Transaction, channel: ChannelRow, keys: list[int]) -> None:
    """Keep the ids of items that are about to be pruned."""
    _keep.run(tx, items=to_json(keys))
    _note_use.run(tx, channel=channel.id)


def key_of(name: Expression) -> Expression:
    """The key of the channel's item that has this id or alias."""
    own = items.alias("own")
    by_id = select(own.c.id).where(own.c.name == name, own.c.channel_id == param("channel"))
    by_alias = select(used_ids.c.item_id).where(_in_channel(used_ids.c.name == name))
    return func.coalesce(by_id.scalar_subquery(), by_alias.scalar_subquery())


def _in_channel(condition: Expression) -> Expression:
    return and_(used_ids.c.channel_id == param("channel"), condition)


@Query
def _owners() -> CompoundSelect[*tuple[Any, ...]]:
    names = select(elements(param("names", Text)).c.value)
    return union_all(
        select(used_ids.c.name, used_ids.c.item_id, used_ids.c.arrived_at).where(
            _in_channel(among(used_ids.c.name, names))
        ),
        select(items.c.name, items.c.id, items.c.arrived_at).where(
            among(items.c.name, names), items.c.channel_id == param("channel")
        ),
    )


def _offered_again() -> OnConflict:
    return OnConflict(used_ids, offered_at=greatest(used_ids.c.offered_at, proposed("offered_at")))


@Query
def _keep() -> Insert:
    ids: Select[*tuple[Any, ...]] = select(
        items.c.channel_id, items.c.name, items.c.arrived_at, items.c.arrived_at.label("offered_at")
    )
    return insert_from(used_ids, ids.where(among(items.c.id, listed("items")))).ext(_offered_again())


_offers = RowInserter(used_ids, _offered_again())
_note_use = Query(lambda: channels.updating().values(has_used_ids=True))
