"""Which ids are taken, by which item, and when each was last offered.

An id that was offered once needs nothing but its row of `items`. `used_ids` has a row for every other: an
alias, an id that was offered again, and the id of a pruned item.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import Text, func, select, union_all

from newsdb.errors import NotFoundError
from newsdb.repository import channels
from newsdb.repository.channels import ChannelRow
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Query, RowInserter, Statement
from newsdb.storage.sql import (
    Expression,
    among,
    elements,
    greatest,
    insert_from,
    listed,
    on_conflict,
    param,
    proposed,
)
from newsdb.storage.tables import items, used_ids
from newsdb.storage.transaction import Transaction
from newsdb.values.checks import to_json


class Holder(NamedTuple):
    """The item that an id belongs to. Once it is pruned, its key is None or leads nowhere."""

    item: int | None
    arrived_at: int


def holders(tx: Transaction, channel: ChannelRow, names: Iterable[str]) -> dict[str, Holder]:
    """The holder of each of the ids that is taken."""
    rows = _holders.rows(tx, channel=channel.id, names=to_json(list(names)))
    return {name: Holder(item, arrived_at) for name, item, arrived_at in rows}


def must_offer_first(tx: Transaction, channel: ChannelRow, names_of_items: Sequence[tuple[str, ...]]) -> bool:
    """Whether any of some items might be a duplicate that the key of `items` would not refuse."""
    if _have_aliases(names_of_items):
        return True
    return channel.has_used_ids and bool(_one_listed.rows(tx, list(set(names_of_items)), channel=channel.id))


def _have_aliases(names_of_items: Sequence[Sequence[str]]) -> bool:
    return max(map(len, names_of_items)) > 1


def offer(
    tx: Transaction, channel: ChannelRow, names_of_items: Sequence[Sequence[str]], first_key: int, now: int
) -> set[int]:
    """Record that items were offered, each under its id and aliases, and return the keys of the new ones.

    The items have consecutive keys. One is a duplicate if any of its ids is taken, and its other ids then
    go to the item that has that one.
    """
    taken = holders(tx, channel, (name for names in names_of_items for name in names))
    new, offered = set(), dict[str, Holder]()
    for key, names in enumerate(names_of_items, first_key):
        holder = next((taken[name] for name in names if name in taken), Holder(key, now))
        if is_new := holder.item == key:
            new.add(key)
            taken[names[0]] = holder
        for name in names[1:] if is_new else names:  # A new item's own id needs no row.
            offered[name] = taken.setdefault(name, holder)
    # A NewsProvider's "now" is the item's own time, which says nothing of when it was offered again.
    offered_at = now if channel.last_publish is None else max(now, channel.last_publish)
    rows = [
        (channel.id, name, holder.arrived_at, offered_at, holder.item) for name, holder in offered.items()
    ]
    if _offers.run(tx, rows) and _have_aliases(names_of_items):
        note_use.send(tx, channel=channel.id)
    return new


def require(tx: Transaction, channel: ChannelRow | None, name: str) -> None:
    """For an id with no item: return if the item was pruned, and raise if there never was one."""
    if channel is None or not holders(tx, channel, [name]):
        raise NotFoundError(f"there is no item {name!r}")


def known_as(name: Expression) -> Expression:
    """The channel's item with `name` as its id or as an alias."""
    own = items.alias("own")
    by_id = select(own.c.id).where(own.c.name == name, own.c.channel_id == param("channel"))
    by_alias = select(used_ids.c.item_id).where(_IN_CHANNEL, used_ids.c.name == name)
    return items.c.id == func.coalesce(by_id.scalar_subquery(), by_alias.scalar_subquery())


_IN_CHANNEL = used_ids.c.channel_id == param("channel")
_latest_offer = greatest(used_ids.c.offered_at, proposed("offered_at"))
_offers = RowInserter(used_ids, offered_at=_latest_offer)


@for_each(name=str)
def _one_listed(given: Given) -> Statement:
    """A row if any of the ids is in `used_ids`."""
    listed_ids = given.table.join(used_ids, _IN_CHANNEL & (used_ids.c.name == given.name))
    return select(used_ids.c.arrived_at).select_from(listed_ids).limit(1)


@Query
def _holders() -> Statement:
    """The key and arrival of the item that has each of the listed ids. An item's own row comes last."""
    names = select(elements(param("names", Text)).c.value)
    used = select(*used_ids.c["name", "item_id", "arrived_at"]).where(
        _IN_CHANNEL, among(used_ids.c.name, names)
    )
    own = select(*items.c["name", "id", "arrived_at"]).where(among(items.c.name, names))
    return union_all(used, own.where(items.c.channel_id == param("channel")))


@Query
def keep() -> Statement:
    """Keep the ids of the listed items, which are about to be pruned."""
    row = {name: items.c[name] for name in ("channel_id", "name", "arrived_at")}
    ids = insert_from(
        used_ids, items, among(items.c.id, listed("items")), offered_at=items.c.arrived_at, **row
    )
    return on_conflict(ids, offered_at=_latest_offer)


@Query
def note_use() -> Statement:
    """Record that some id is taken without a row of `items`, so that adding must look in `used_ids`."""
    return channels.updating().values(has_used_ids=True)
