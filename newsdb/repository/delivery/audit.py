"""The audit of each delivery that has ended: its first hand-out, its acknowledgement and its attempts.

These go in its row of `deliveries`. But that table is keyed item first, so one subscriber's hundred
acknowledgements would rewrite a hundred of its pages. Deliveries that a subscriber was handed together and
acknowledged together therefore share one row of `bundles` instead.

A bundle's items are all in one *block* of a thousand keys, and it lists the place of each in that block.
"""

from collections import defaultdict
from typing import NamedTuple

from sqlalchemy import Text, cast, func, select, tuple_

from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, Row, Rows, among, contains, insert_from, param
from newsdb.storage.tables import bundles, deliveries, items
from newsdb.storage.transaction import Transaction

#: This is a part of the format.
KEYS_PER_BLOCK = 1000
SMALLEST_BUNDLE = 8
ROWS_PER_STEP = 5000

_bundle = bundles.c


class Ending(NamedTuple):
    """How some deliveries ended. No outcome is an acknowledgement."""

    outcome: str | None
    first_handed_at: int | None
    acknowledged_at: int | None
    attempts: int


def record(tx: Transaction, pairs: list[Row], ending: Ending, subscribers: int) -> None:
    """Record one ending for some deliveries, each given as the keys of its subscription and its item.

    They belong to at most so many `subscribers`, which spares a broadcast the search for bundles.
    """
    values = ending._asdict()
    if ending.outcome is None and len(pairs) >= SMALLEST_BUNDLE * subscribers:
        bundled, pairs = _bundled(pairs)
        _add_bundles.send(tx, bundled, **values)
    _update_deliveries.send(tx, pairs, **values)


def _bundled(pairs: list[Row]) -> tuple[list[Row], list[Row]]:
    """The rows for `_add_bundles`, and the pairs that are in none."""
    by_block = defaultdict[tuple[int, int], list[int]](list)
    for key, item in pairs:
        by_block[key, item // KEYS_PER_BLOCK].append(item)
    bundled, rest = list[Row](), list[Row]()
    for (key, _), its_items in by_block.items():
        if len(its_items) >= SMALLEST_BUNDLE:
            members = " ".join([str(item % KEYS_PER_BLOCK) for item in its_items])
            bundled.append((key, max(its_items), f" {members} "))
        else:
            rest += [(key, item) for item in its_items]
    return bundled, rest


def from_bundle(column: str) -> Expression:
    """A column of the bundle that has the enclosing query's delivery, or NULL if it is in none."""
    item = deliveries.c.item_id
    its_block = (
        _bundle.block == item // KEYS_PER_BLOCK,
        _bundle.subscription_id == deliveries.c.subscription_id,
    )
    is_member = contains(_bundle.members, " " + cast(item % KEYS_PER_BLOCK, Text) + " ")
    found = select(_bundle[column]).where(*its_block, _bundle.last_item >= item, is_member)
    return found.limit(1).correlate_except(bundles).scalar_subquery()


def forget_some(tx: Transaction, from_key: int, last_key: int, arrived_before: int) -> int | None:
    """Drop some of the next block's bundles if its items are gone. Returns where to go on, if anywhere."""
    block = _next_block.value(tx, first=from_key // KEYS_PER_BLOCK, last=last_key // KEYS_PER_BLOCK)
    if block is None:
        return None
    start: int = block * KEYS_PER_BLOCK
    if (last_arrival := _last_arrival.value(tx, start=start)) is None:
        if _forget_block.run(tx, block=block, n=ROWS_PER_STEP) == ROWS_PER_STEP:
            return start
    elif last_arrival >= arrived_before:
        return None
    return start + KEYS_PER_BLOCK


def forgetting_subscription(item_keys: Rows) -> Statement:
    """Drop a subscription's bundles in the blocks of some items."""
    blocks = item_keys.with_only_columns(items.c.id // KEYS_PER_BLOCK).distinct()
    return bundles.delete().where(
        among(_bundle.block, blocks), _bundle.subscription_id == param("subscription")
    )


@for_each(subscription=int, item=int)
def _update_deliveries(given: Given) -> Statement:
    """Record how deliveries ended. One that a backlog has queued again keeps its first hand-out."""
    ended = given.picks(deliveries, item_id="item", subscription_id="subscription")
    return (
        deliveries.update()
        .where(ended)
        .values(
            outcome=param("outcome", Text),
            first_handed_at=func.coalesce(deliveries.c.first_handed_at, param("first_handed_at")),
            acknowledged_at=param("acknowledged_at"),
            attempts=param("attempts"),
        )
    )


@for_each(subscription=int, last_item=int, members=str)
def _add_bundles(given: Given) -> Statement:
    """Store bundles that were acknowledged alike."""
    return insert_from(
        bundles,
        given.table,
        block=given.last_item // KEYS_PER_BLOCK,
        subscription_id=given.subscription,
        last_item=given.last_item,
        members=given.members,
        **{name: param(name) for name in ("first_handed_at", "acknowledged_at", "attempts")},
    )


@Query
def _next_block() -> Statement:
    """The lowest block from `first` to `last` that has bundles."""
    return select(func.min(_bundle.block)).where(_bundle.block.between(param("first"), param("last")))


@Query
def _last_arrival() -> Statement:
    """When the last item arrived, of those that are left in the block that begins at a key."""
    in_block = items.c.id >= param("start"), items.c.id < param("start") + KEYS_PER_BLOCK
    return select(func.max(items.c.arrived_at)).where(*in_block)


@Query
def _forget_block() -> Statement:
    """Drop up to `n` of a block's bundles."""
    old, key = bundles.alias("old"), bundles.primary_key.columns.keys()
    some = select(*old.c[tuple(key)]).where(old.c.block == param("block")).limit(param("n"))
    return bundles.delete().where(tuple_(*bundles.primary_key).in_(some))
