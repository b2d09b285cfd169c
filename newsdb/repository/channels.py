"""Channels: who owns one, its lock, and the keys that it gives out."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Boolean, Text, Update, select

from newsdb.errors import InvalidInputError
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, Rows, is_one_of, on_conflict, param
from newsdb.storage.tables import KEYS_PER_CHANNEL, channels, subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values.model import Owner


class Traits(NamedTuple):
    """Everything in which the channels of the three classes differ."""

    #: Whether times are the caller's own numbers, and "now" is the last publish.
    callers_clock: bool
    #: Whether the topic `*` matches every item.
    star: bool
    #: Whether the topic `a/*` matches `a` and all below it.
    prefixes: bool
    #: Whether a rule can be other than plain: see `rule_rows`.
    has_options: bool
    #: Whether deliveries are handed out under leases, so that the clock can change a queue.
    has_leases: bool
    #: Whether it is recorded when each delivery ended, for `history` and `stats`.
    records_ends: bool
    #: Gives an item's `tie_time` and `tie_id` from its id, key and time. Among equal scores, higher wins.
    tie_break: Callable[[str, int, int], tuple[int, int]]


def _newest_then_first(name: str, key: int, time: int) -> tuple[int, int]:
    return time, -key


def _oldest_then_highest_id(name: str, key: int, time: int) -> tuple[int, int]:
    return ~time, int(name)  # Unlike minus, ~ cannot overflow.


TRAITS: dict[Owner, Traits] = {
    "NewsDB": Traits(
        callers_clock=False,
        star=True,
        prefixes=True,
        has_options=True,
        has_leases=True,
        records_ends=True,
        tie_break=_newest_then_first,
    ),
    "NewsSubscriptionEngine": Traits(
        callers_clock=False,
        star=True,
        prefixes=False,
        has_options=False,
        has_leases=False,
        records_ends=False,
        tie_break=_newest_then_first,
    ),
    "NewsProvider": Traits(
        callers_clock=True,
        star=False,
        prefixes=False,
        has_options=False,
        has_leases=False,
        records_ends=False,
        tie_break=_oldest_then_highest_id,
    ),
}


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
    topics_after: int | None
    words_after: int | None
    #: Whether any subscription has ever been instant, and whether one of those had filters.
    has_instant_rules: bool
    has_instant_filters: bool

    @property
    def has_item_topics(self) -> bool:
        """Whether new items are listed by topic, as they are from the first ranked subscription on."""
        return self.topics_after is not None

    @property
    def has_title_words(self) -> bool:
        """Whether new titles are stored as `mute` searches them, as they are from the first mute on."""
        return self.words_after is not None

    @property
    def traits(self) -> Traits:
        return TRAITS[self.owner]

    def moment(self, now: int) -> int:
        """The time at which the channel is judged. On the caller's clock, that is its last publish."""
        return (self.last_publish or 0) if self.traits.callers_clock else now

    @property
    def first_key(self) -> int:
        """Every key of the channel is above this one."""
        return (self.id - 1) * KEYS_PER_CHANNEL


def _owned_by(has_trait: Callable[[Traits], bool]) -> Expression:
    return is_one_of(channels.c.owner, *(owner for owner in TRAITS if has_trait(TRAITS[owner])))


#: `ChannelRow.first_key` and three of the `Traits`, for a query that has the channel's row.
FIRST_KEY: Expression = (channels.c.id - 1) * KEYS_PER_CHANNEL
CALLERS_CLOCK = _owned_by(lambda traits: traits.callers_clock)
STAR, PREFIXES = _owned_by(lambda traits: traits.star), _owned_by(lambda traits: traits.prefixes)


def find(tx: Transaction, scope: Scope, *, lock: bool = False, any_owner: bool = False) -> ChannelRow | None:
    """The channel, or None if nothing has been written to it. Refuses one that another class owns.

    Adding items, changing rules and publishing take its `lock`.
    """
    for channel in (_locked if lock else _unlocked).records(tx, ChannelRow, name=scope.name):
        if not any_owner:
            check_owner(scope, channel.owner)
        return channel
    return None


def check_owner(scope: Scope, owner: Owner) -> None:
    if owner != scope.owner:
        raise InvalidInputError(
            f"channel {scope.name!r} belongs to {owner}; give this {scope.owner} another channel"
        )


def refuse_if_foreign(tx: Transaction, scope: Scope) -> None:
    """For a call that has found nothing `IN_SCOPE`, which may be because another class owns the channel."""
    if owner := _owner.value(tx, name=scope.name):
        check_owner(scope, owner)


def claim(tx: Transaction, scope: Scope) -> ChannelRow:
    """Lock the channel, creating it if this is the first write."""
    while (channel := find(tx, scope, lock=True)) is None:
        if _create.run(tx, name=scope.name, owner=scope.owner):
            _start_keys.run(tx, name=scope.name)
    return channel


def note_instant_rule(tx: Transaction, channel: ChannelRow, *, has_filters: bool) -> ChannelRow:
    """Have arriving items fanned out from now on. The channel must be locked."""
    is_noted = channel.has_instant_filters if has_filters else channel.has_instant_rules
    if is_noted:
        return channel
    _note_instant_rule.send(tx, channel=channel.id, has_filters=has_filters)
    return channel._replace(has_instant_rules=True, has_instant_filters=has_filters)


def key_in(scope_name: Expression, owner: Expression) -> Expression:
    """The key of a channel, or NULL if there is none or another class owns it."""
    return (
        select(channels.c.id)
        .where(channels.c.name == scope_name, channels.c.owner == owner)
        .scalar_subquery()
    )


#: The subscription of a name, given the channel's name and the handle's class in place of the channel's key.
IN_SCOPE = (subscriptions.c.name == param("name", Text)) & (
    subscriptions.c.channel_id == key_in(param("channel_name", Text), param("owner", Text))
)


def updating() -> Update:
    return channels.update().where(channels.c.id == param("channel"))


def _by_name() -> Rows:
    return select(*channels.c[ChannelRow._fields]).where(channels.c.name == param("name", Text))


@Query
def _unlocked() -> Statement:
    """The channel of a name."""
    return _by_name()


@Query
def _locked() -> Statement:
    """The channel of a name, once its lock is free."""
    return _by_name().with_for_update(key_share=True)


@Query
def _owner() -> Statement:
    """The class that owns the channel of a name."""
    return _by_name().with_only_columns(channels.c.owner)


@Query
def _create() -> Statement:
    """Create a channel, unless another writer has just done so."""
    empty = {"last_item": 0, "last_subscription": 0, "has_used_ids": False, "removals": 0}
    return on_conflict(
        channels.insert().values(name=param("name", Text), owner=param("owner", Text), **empty).inline()
    )


@Query
def _start_keys() -> Statement:
    """Move a new channel's counters to the start of its range of keys."""
    new = channels.update().where(channels.c.name == param("name", Text))
    return new.values(last_item=FIRST_KEY, last_subscription=FIRST_KEY)


@Query
def _note_instant_rule() -> Statement:
    """Record that the channel has had an instant rule."""
    return updating().values(has_instant_rules=True, has_instant_filters=param("has_filters", Boolean))


@Query
def set_last_item() -> Statement:
    """Record the last key given to an item."""
    return updating().values(last_item=param("key"))
