"""The owner of a subscription's progress. No other module assigns those columns.

Work on subscriptions has three steps, whether there is one of them or a crowd: `lock` them, apply the
transitions of `Subscription`, and `save` them. An acknowledgement takes the same steps with an `Account`,
which is a third of the columns. Where nothing needs to be read first, the statements at the end of this
module change many at once.

These are true after every transaction, and the model tests assert them:

- `in_flight` is the number of its pending items that are not set aside, or 0 if it is instant.
- Every row that is `new` has a key above `read_to_item`.
- `hand_outs` is at least the `hand_out` of each row, and `dated_at` at least the `held_at` of each with a
  timer.
- If `receive` would give it something, then `ready_at` has come, or an item has arrived after `read_to_item`,
  or the clock is before `dated_at`. So it is safe to pass over any other subscription.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, fields
from functools import lru_cache
from itertools import chain, compress, starmap
from operator import attrgetter, itemgetter, ne
from typing import Generic, Literal, TypeVar

from sqlalchemy import FromClause, Text, Update, and_, case, exists, func, literal, or_, select, union

from newsdb.errors import NotFoundError
from newsdb.repository import channels
from newsdb.repository.channels import ChannelRow, Scope
from newsdb.repository.delivery import holds, pending
from newsdb.repository.policy import priority, topics
from newsdb.repository.policy.pacing import FIRST_BARS, Bars
from newsdb.storage import tables
from newsdb.storage.columns import SCORE
from newsdb.storage.given import Given, QueryForEach, for_each
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, Row, Rows, among, greatest, least, listed, param
from newsdb.storage.tables import deliveries, items, subscription_topics, subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values.checks import INT_MIN, to_json
from newsdb.values.model import Score

#: A `ready_at` that has always passed.
AT_ONCE = INT_MIN
#: Which arrivals the topic index lets through besides urgent ones: those that could reach the bar, none, or
#: all.
WakesFor = Literal["bar", "urgent"] | None


@dataclass(slots=True, eq=False)
class Account:
    """The part of a locked subscription that the end of a delivery reads or changes."""

    id: int
    channel_id: int
    secret: str
    ranked: bool
    rate: int | None
    least_rate: int | None
    max_pending: int | None
    age_limit_ms: int | None
    notices: bool | None

    #: Its short list must be gathered afresh from the whole of its window, which its rankings may yet lack.
    must_gather: bool
    #: The option that left it no allowance when it was last served. Only an urgent arrival is worth a look.
    held_by: str | None
    #: How many of a ranked subscription's deliveries are leased, paused or returned.
    in_flight: int
    acknowledged: int
    expired: int
    #: When it may next have something, though nothing arrives. None means that only an arrival can.
    ready_at: int | None
    #: What `ready_at` becomes once a ranked subscription has no delivery in flight.
    idle_until: int | None

    #: Its progress as it is stored, from which a save tells what has changed.
    _stored: Row = field(init=False)
    #: If set, the next save adds a row to `holds`.
    _to_note: holds.PassedOver | None = field(init=False, default=None)

    def count_acknowledged(self, count: int) -> None:
        self.acknowledged += count

    def count_expired(self, count: int) -> None:
        self.expired += count

    def free_places(self, count: int) -> None:
        """Some ranked deliveries are no longer in flight. If `max_pending` may be holding it, it wakes."""
        self._note_if_full()
        self.in_flight -= count
        if self.held_by == "max_pending" or (self.held_by and self.max_pending):
            self.ready_at = AT_ONCE
        elif not self.in_flight and self.ready_at != AT_ONCE:
            self.ready_at = self.idle_until

    def regather(self) -> None:
        """Some item that it has passed over may be a candidate again."""
        self.must_gather, self.ready_at = self.ranked, AT_ONCE

    def _note_if_full(self) -> None:
        """While `max_pending` is reached, any change to its deliveries may move the end of that hold."""
        if self.ranked and self.in_flight >= (self.max_pending or self.least_rate or self.rate or 0):
            self._to_note = self._to_note or holds.NOTHING


@dataclass(slots=True, eq=False)
class Subscription(Account):
    """A locked subscription: the parts of its rule that Python needs, its progress, and the transitions."""

    name: str
    via_key: int
    window_ms: int | None
    distinct_stories: bool | None
    skips_earlier: bool | None
    per_source: int | None
    quiet_zone: str | None
    urgent_score: Score | None
    weighted: bool | None
    pace: bool | None
    paused: bool | None
    unless_sent_to: str | None
    #: None unless it has `digest`.
    digest_zone: str | None

    #: These two are written by `store_bars`, and not by `save`. They are None until the first renewal.
    bar: Score | None
    high_bar: Score | None
    #: It has looked at every arrival up to the item with this key.
    read_to_item: int
    #: Its short list has taken in the arrivals up to this key. None means that it keeps no list.
    listed_to_item: int | None
    #: The key of the item whose rank the floor of its short list has. None means the bottom.
    floor_item: int | None
    #: Since its short list was last gathered: how many entries of its rankings it has walked past, and how
    #: many arrivals it has left for later.
    passed: int
    collected: int
    wakes_for: WakesFor
    #: Under `pace`: when its reader last asked, to within half a window.
    asked_at: int | None
    #: From when a delivery renews its bars. `AT_ONCE` means that the next choice does, even if it sends
    #: nothing.
    renew_at: int | None
    #: When its longest limit last stopped being full, or will.
    limit_full_until: int | None
    #: When subscribers are served in turn, the lowest goes first.
    turn: int
    #: The last number given to a hand-out. Deliveries come back in the order of their numbers.
    hand_outs: int
    #: Under `unless_sent_to`: from when an item that it has passed over may be a candidate again.
    regather_at: int | None
    #: The latest clock reading used for this subscription. An earlier one means that the clock stepped back.
    dated_at: int | None

    #: Whether `dated_at` must be saved, even if nothing else has changed.
    _is_redated: bool = False
    #: Whether the floor must be saved even if it is at the same item, whose rank may have changed.
    _floor_has_moved: bool = False
    #: If set, the next save wakes those whose `unless_sent_to` names it.
    _may_lose_deliveries: bool = False

    # Transitions of any subscription

    def wake(self) -> None:
        self.ready_at = AT_ONCE

    def sleep_until(self, moment: int | None, leases_end_at: int | None = None) -> None:
        """Leave it alone until then, or until its new leases end, or until something arrives."""
        leases_end_first = leases_end_at is not None and (moment is None or leases_end_at < moment)
        self.ready_at = leases_end_at if leases_end_first else moment
        if self.ranked:
            self.idle_until = moment

    def is_asleep(self, now: int) -> bool:
        """Whether only an arrival can have changed what it would be given."""
        return self.ready_at is None or now < self.ready_at

    def read_up_to(self, item: int) -> None:
        if item > self.read_to_item:
            self.read_to_item = item

    def number_hand_outs(self, count: int) -> int:
        """Use up some numbers of hand-outs, and return the first."""
        self.hand_outs += count
        self._note_if_full()
        return self.hand_outs - count + 1

    def go_to_the_back(self, turn: int) -> None:
        self.turn = turn

    def note_time(self, now: int) -> None:
        """The caller has stored something that would be wrong if the clock stepped back to before `now`."""
        if now != self.dated_at:
            self.dated_at, self._is_redated = now, True

    def change_timers(self, now: int) -> None:
        """A lease, pause or rest has begun or ended, so its timer must be worked out again."""
        self.note_time(now)
        self.wake()
        self._note_if_full()
        self.risk_deliveries()

    def risk_deliveries(self) -> None:
        """Some of its deliveries may have failed, or may now fail or expire sooner than was foreseen."""
        self._may_lose_deliveries = True

    def step_back(self, now: int) -> None:
        """Its timer may be far ahead, and items that it dropped as too old may be young again."""
        self.note_time(now)
        self._doubt_bars(now)
        self.asked_at = None if self.asked_at is None else min(self.asked_at, now)
        self.regather()
        self.log_hold()

    def change_rule(self, now: int, *, ranked: bool) -> None:
        self.must_gather, self.held_by, self.wakes_for = ranked, None, None
        self._doubt_bars(now)
        self.change_timers(now)
        self._to_note = holds.UNDONE

    def become_instant(self, last_item: int) -> None:
        self.read_to_item, self.in_flight = last_item, 0

    # Transitions of a ranked subscription

    def take_places(self, count: int) -> None:
        self.in_flight += count

    def hold(self, option: str | None) -> None:
        self.held_by = option

    def wake_for(self, arrivals: WakesFor) -> None:
        self.wakes_for = arrivals

    def log_hold(self, passed_over: holds.PassedOver | None = None) -> None:
        """What holds it back has changed, so the next save records that."""
        self._to_note = passed_over or self._to_note or holds.NOTHING

    def regather_if_due(self, now: int) -> None:
        if self.regather_at is not None and self.regather_at <= now:
            self.regather_at = None
            self.regather()

    def regather_by(self, moment: int) -> None:
        self.regather_at = moment if self.regather_at is None else min(self.regather_at, moment)

    @property
    def has_whole_list(self) -> bool:
        """Whether its short list lacks only the arrivals after `listed_to_item`."""
        return not self.must_gather and self.listed_to_item is not None

    def give_up_list(self) -> None:
        self.must_gather, self.listed_to_item = False, None

    def start_list(self) -> None:
        """Its short list has been emptied. The floor must be moved before it is saved."""
        self.must_gather, self.passed, self.collected = False, 0, 0

    def start_weighing(self, first_item: int, passed: int) -> None:
        """Its short list has been emptied, and every item from this one on is to count as an arrival."""
        self.must_gather, self.listed_to_item, self.passed = False, first_item - 1, passed
        self.read_up_to(first_item - 1)
        self.raise_floor(None)

    def outgrow_list(self, passed: int) -> None:
        """Its short list had too few that could go. A new one is gathered, and `passed` sets its capacity."""
        self.must_gather, self.passed = True, passed

    def raise_floor(self, item: int | None) -> None:
        self.floor_item, self._floor_has_moved, self.collected = item, True, 0

    def note_list_is_short(self) -> None:
        self.collected = 0

    def list_up_to(self, item: int, left_over: int) -> None:
        """Its short list has taken in the arrivals up to this item, of which so many were not chosen."""
        self.read_up_to(item)
        self.listed_to_item = item
        self.collected += left_over

    def lower_floor(self, item: int | None, passed: int) -> None:
        self.floor_item, self._floor_has_moved = item, True
        self.passed += passed

    # Transitions of a paced subscription

    @property
    def bars(self) -> Bars:
        return FIRST_BARS if self.bar is None or self.high_bar is None else Bars(self.bar, self.high_bar)

    @property
    def owes_renewal(self) -> bool:
        return self.renew_at == AT_ONCE

    def owe_renewal(self) -> None:
        self.renew_at = AT_ONCE

    def renew_bars(self, bars: Bars, renew_at: int) -> None:
        """The caller stores the bars, with `store_bars`."""
        (self.bar, self.high_bar), self.renew_at = bars, renew_at

    def _doubt_bars(self, now: int) -> None:
        """The next choice renews them, and finds out whether the limit is still full."""
        self.owe_renewal()
        self.limit_full_until = None if self.limit_full_until is None else min(self.limit_full_until, now)

    def note_limit_is_full(self, until: int) -> None:
        self.limit_full_until = until

    def has_asked_lately(self, now: int) -> bool:
        return self.asked_at is not None and now - self.asked_at < (self.window_ms or 0)

    def note_asking(self, now: int) -> None:
        self.asked_at = now


A = TypeVar("A", bound=Account)

#: The columns that the transitions change, and that a save compares with what is stored.
_SAVED = (
    *("read_to_item", "listed_to_item", "must_gather", "floor_item", "passed", "collected"),
    *("held_by", "wakes_for", "asked_at", "renew_at", "limit_full_until", "turn", "in_flight", "hand_outs"),
    *("acknowledged", "expired", "ready_at", "idle_until", "regather_at"),
)
#: The rest of the floor's rank. It is kept, because the floor must stay if its item is revised or pruned.
_FLOOR = "floor_priority", "floor_time"
#: These are in no index, and change in many mixes. Each set is written whole, to compile few statements.
_WRITTEN_TOGETHER = (
    {"held_by", "wakes_for", "asked_at", "renew_at", "limit_full_until", "idle_until"},
    {"must_gather", "passed", "collected"},
)
#: All that this module owns.
COLUMNS = (
    *_SAVED,
    "dated_at",
    *_FLOOR,
    *Bars._fields,
    "handed_at",
    "active_at",
    "hand_outs_at_ack",
    "expired_since_ack",
)


def at_start(
    last_item: Expression, now: Expression, *, ranked: Expression, backfills: Expression
) -> dict[str, Expression]:
    """The progress of a new subscription. The other columns are NULL."""
    counts = ["passed", "collected", "turn", "in_flight", "hand_outs", "acknowledged", "expired"]
    counts += ["hand_outs_at_ack", "expired_since_ack"]
    start = {
        "read_to_item": last_item,
        "listed_to_item": last_item,
        "must_gather": and_(ranked, backfills),
        "active_at": now,
        "ready_at": case((ranked, AT_ONCE)),
    }
    return {**dict.fromkeys(counts, literal(0)), **start}


def after_plain_change(now: Expression) -> dict[str, Expression]:
    """The progress that changes when one plain rule replaces another. Nothing need be read first."""
    return {"ready_at": literal(AT_ONCE), "active_at": now}


class _Reading(Generic[A]):
    """The ways to lock subscriptions, and read each as an `Account` or as a whole `Subscription`."""

    def __init__(self, kind: type[A]) -> None:
        columns = tuple(each.name for each in fields(kind) if each.name in subscriptions.c)
        #: The names of its progress, and a function that gives the values.
        self.saved = tuple(name for name in _SAVED if name in columns)
        self.progress_of = attrgetter(*self.saved)
        self._kind, self._progress_in = kind, itemgetter(*map(columns.index, self.saved))

        def locking(which: Expression, *, skip_locked: bool = False) -> Rows:
            rows = select(*subscriptions.c[columns]).where(which)
            return rows.with_for_update(key_share=True, skip_locked=skip_locked)

        self._by_name = Query(lambda: locking(channels.IN_SCOPE))
        self._by_key = Query(lambda: locking(BY_KEY))
        self._listed = Query(lambda: locking(LISTED).order_by(subscriptions.c.id))
        self._listed_if_free = Query(lambda: locking(LISTED, skip_locked=True))

    def lock(self, tx: Transaction, keys: Sequence[int], *, wait: bool = True) -> list[A]:
        """Lock those that exist, in the order of their keys. Without `wait`, skip any that are locked."""
        if wait and len(keys) == 1:
            return self._from_rows(self._by_key.rows(tx, subscription=keys[0]))
        query = self._listed if wait else self._listed_if_free
        return self._from_rows(query.rows(tx, subscriptions=to_json(keys))) if keys else []

    def lock_named(self, tx: Transaction, scope: Scope, name: str) -> list[A]:
        """Lock the subscription of a name, if any. Receiving and acknowledging take no other lock."""
        if not (rows := self._by_name.rows(tx, channel_name=scope.name, owner=scope.owner, name=name)):
            channels.refuse_if_foreign(tx, scope)
        return self._from_rows(rows)

    def _from_rows(self, rows: list[Row]) -> list[A]:
        locked = list(starmap(self._kind, rows))
        for each, stored in zip(locked, map(self._progress_in, rows), strict=True):
            each._stored = stored
        return locked


_whole, _accounts = _Reading(Subscription), _Reading(Account)
lock, lock_named = _whole.lock, _whole.lock_named
lock_accounts, lock_named_account = _accounts.lock, _accounts.lock_named


def lock_existing(tx: Transaction, scope: Scope, name: str) -> Subscription:
    for subscription in lock_named(tx, scope, name):
        return subscription
    raise unknown(name)


def lock_concerned(tx: Transaction, channel: ChannelRow, keys: list[int]) -> None:
    """Before changing items, lock the subscriptions that have them or might be choosing them."""
    if tx.backend.locks_rows:
        _lock_concerned.rows(tx, channel=channel.id, items=to_json(keys))


def unknown(name: str) -> NotFoundError:
    return NotFoundError(f"there is no subscriber {name!r}")


def save(tx: Transaction, locked: Collection[Subscription], now: int, *, by_reader: bool = True) -> None:
    """Write what has changed. A subscriber with nothing to do costs no write, and so no sync.

    `dated_at` moves to `now`, so the caller must have looked for a step back of the clock, with `settling`.
    Changes that are not `by_reader` are no sign that the reader is alive.
    """
    alike: defaultdict[tuple[bool, bool], list[_Change]] = defaultdict(list)
    at_risk = []
    for each, after in zip(locked, map(_whole.progress_of, locked), strict=True):
        if after != (before := each._stored) or each._floor_has_moved or each._is_redated:
            was_handed = after[_HAND_OUTS_PLACE] != before[_HAND_OUTS_PLACE]
            alike[was_handed, each._floor_has_moved].append((each, before, after))
            each._stored, each.dated_at = after, now
            each._floor_has_moved = each._is_redated = False
        if each._may_lose_deliveries:
            at_risk.append((each.id,))
            each._may_lose_deliveries = False
    stamps = ("dated_at", "active_at") if by_reader else ("dated_at",)
    for (_, floor_has_moved), changes in alike.items():
        _write(tx, _whole.saved, changes, stamps, now, floor_has_moved=floor_has_moved)
    _note_holds(tx, locked, now)
    regather_those_naming.send(tx, at_risk, now=now)


def save_accounts(tx: Transaction, locked: Collection[Account], now: int) -> None:
    """The same for a reader's acknowledgements. `dated_at` stays, so a step back can still be noticed.

    The lease for which an instant subscription's timer was set may be gone, so that is read from its queue.
    """
    alike: defaultdict[bool, list[_Change]] = defaultdict(list)
    for each, after in zip(locked, map(_accounts.progress_of, locked), strict=True):
        if after != each._stored:
            has_instant_timer = not each.ranked and each.ready_at not in (None, AT_ONCE)
            alike[has_instant_timer].append((each, each._stored, after))
            each._stored = after
    for has_instant_timer, changes in alike.items():
        _write(tx, _accounts.saved, changes, ("active_at",), now, timer_from_queue=has_instant_timer)
    _note_holds(tx, locked, now)


_HAND_OUTS_PLACE = _SAVED.index("hand_outs")
#: A subscription, with its progress before and after.
_Change = tuple[Account, Row, Row]


def _write(
    tx: Transaction,
    saved: tuple[str, ...],
    changes: list[_Change],
    stamps: tuple[str, ...],
    now: int,
    *,
    floor_has_moved: bool = False,
    timer_from_queue: bool = False,
) -> None:
    """Write those of the `saved` columns that differ in any of the changes, and set the `stamps` to now."""
    names = _to_write(saved, _differing(changes), floor_has_moved)
    statement, its_fields = _saving(names, stamps, floor_has_moved, timer_from_queue)
    statement.send(tx, [its_fields(each) for each, _, _ in changes], now=now)


def _note_holds(tx: Transaction, locked: Collection[Account], now: int) -> None:
    rows = []
    for each in locked:
        if each._to_note:
            rows.append((each.id, *each._to_note))
            each._to_note = None
    holds.note.send(tx, rows, now=now)


def _differing(changes: list[_Change]) -> tuple[bool, ...]:
    """For each column, whether it has changed in any row. The rows of a crowd are compared by columns."""
    _, before, after = changes[0]
    if len(changes) == 1:
        return tuple(map(ne, before, after))
    old, new = (list(chain.from_iterable(map(itemgetter(side), changes))) for side in (1, 2))
    return tuple(old[place :: len(after)] != new[place :: len(after)] for place in range(len(after)))


@lru_cache(maxsize=1024)
def _to_write(saved: tuple[str, ...], differing: tuple[bool, ...], floor_has_moved: bool) -> tuple[str, ...]:
    """Columns that have not changed are left out, which leaves the indexes on them alone."""
    names = {*compress(saved, differing), *["floor_item"] * floor_has_moved}
    names.update(*[together for together in _WRITTEN_TOGETHER if together & names])
    return tuple(name for name in saved if name in names)


@lru_cache(maxsize=256)
def _saving(
    names: tuple[str, ...], stamps: tuple[str, ...], floor_has_moved: bool, timer_from_queue: bool
) -> tuple[QueryForEach, Callable[[Account], Row]]:
    """The statement that writes these columns, and a function that gives a subscription's row for it."""

    def statement(given: Given) -> Statement:
        values = {name: getattr(given, name) for name in names}
        if floor_has_moved:
            for name, column in zip(_FLOOR, (priority.of_item(), items.c.tie_time), strict=True):
                of_item = select(column).where(items.c.id == given.floor_item).correlate_except(items)
                values[name] = of_item.scalar_subquery()
        if timer_from_queue:
            values["ready_at"] = pending.earliest(tables.pending.c.due_at, subscriptions.c.id)
        if "acknowledged" in names:
            has_acknowledged = given.acknowledged > subscriptions.c.acknowledged
            for name, value in ("hand_outs_at_ack", subscriptions.c.hand_outs), ("expired_since_ack", 0):
                values[name] = case((has_acknowledged, value), else_=subscriptions.c[name])
        if "hand_outs" in names:
            values["handed_at"] = param("now")
        saved = subscriptions.update().where(subscriptions.c.id == given.subscription)
        return saved.values(values | dict.fromkeys(stamps, param("now")))

    types = {name: subscriptions.c[name].type.python_type for name in names}
    its_fields = attrgetter("id", *names) if names else lambda each: (each.id,)
    return QueryForEach(statement, {"subscription": int, **types}), its_fields


@for_each(subscription=int, bar=int, high_bar=int)
def store_bars(given: Given) -> Statement:
    """Set each bar to the priority of an item, which keeps it exact. With no item, it is the `lowest`."""

    def priority_of(item: Expression) -> Expression:
        its_priority = select(priority.of_item()).where(items.c.id == item).correlate_except(items)
        return func.coalesce(its_priority.scalar_subquery(), param("lowest", SCORE))

    renewed = subscriptions.update().where(subscriptions.c.id == given.subscription)
    return renewed.values(bar=priority_of(given.bar), high_bar=priority_of(given.high_bar))


BY_NAME = (subscriptions.c.name == param("name", Text)) & (subscriptions.c.channel_id == param("channel"))
BY_KEY = subscriptions.c.id == param("subscription")
LISTED = among(subscriptions.c.id, listed("subscriptions"))


@Query
def _lock_concerned() -> Statement:
    """Lock the listed items' recipients and the ranked subscriptions on their topics, in key order."""
    covering = topics.covering(among(items.c.id, listed("items")))
    on_topic = covering.join(
        subscription_topics, topics.subscribed_to(covering.c.topic, topics.RANKED, param("channel"))
    )
    keys = union(
        select(subscription_topics.c.subscription_id).select_from(on_topic),
        select(deliveries.c.subscription_id).where(among(deliveries.c.item_id, listed("items"))),
    )
    concerned = select(subscriptions.c.id).where(among(subscriptions.c.id, select(keys.subquery())))
    return select(func.count()).select_from(
        concerned.order_by(subscriptions.c.id).with_for_update(key_share=True).subquery()
    )


# Transitions that need nothing read first


def count_expired_since_ack(tx: Transaction, expired: list[Row]) -> None:
    """Count those of some expired deliveries that were handed out since the last acknowledgement.

    Each is the key of a subscription and the number of a hand-out.
    """
    counts = Counter(key for (key,) in _since_ack.rows(tx, expired))
    _add_expired_since_ack.send(tx, list(counts.items()))


@for_each(subscription=int, hand_out=int)
def _since_ack(given: Given) -> Statement:
    """The subscription of each hand-out that came after its last acknowledgement."""
    is_since = given.hand_out > subscriptions.c.hand_outs_at_ack
    return select(subscriptions.c.id).select_from(given.rules).where(is_since)


@for_each(subscription=int, count=int)
def _add_expired_since_ack(given: Given) -> Statement:
    """Add to the counts."""
    counted = subscriptions.update().where(subscriptions.c.id == given.subscription)
    return counted.values(expired_since_ack=subscriptions.c.expired_since_ack + given.count)


@Query
def count_acknowledgement() -> Statement:
    """Count one for the subscription of a name, to which nothing is ever handed out."""
    counted = subscriptions.update().where(channels.IN_SCOPE)
    return counted.values(acknowledged=subscriptions.c.acknowledged + 1, active_at=param("now"))


def rescheduling(ready_at: Expression | int, *which: Expression) -> Update:
    return subscriptions.update().where(*which).values(ready_at=ready_at)


def waking(keys: Rows) -> Update:
    return rescheduling(AT_ONCE, among(subscriptions.c.id, keys))


def regathering(keys: Rows) -> Update:
    return waking(keys).values(must_gather=subscriptions.c.ranked)


def _regathering_those_naming(others: FromClause, other: FromClause, *which: Expression) -> Update:
    """For the subscriptions whose `unless_sent_to` names some others. One that is held sleeps on.

    They are woken as of now, and not `AT_ONCE`, so that `stalled_for` counts from now.
    """
    row, naming, now = subscriptions.c, subscriptions.alias("naming"), param("now")
    names_it = naming.c.channel_id == other.c.channel_id, naming.c.unless_sent_to == other.c.name
    keys = select(naming.c.id).select_from(others.join(naming, and_(*names_it))).where(*which)
    can_take = or_(row.held_by.is_(None), row.urgent_score.is_not(None))
    timers = {
        name: case((can_take, least(func.coalesce(row[name], now), now)), else_=row[name])
        for name in ("ready_at", "idle_until")
    }
    dated_at = greatest(func.coalesce(row.dated_at, now), now)
    return (
        subscriptions.update()
        .where(among(row.id, keys))
        .values(must_gather=True, dated_at=dated_at, **timers)
    )


@for_each(subscription=int)
def regather_those_naming(given: Given) -> Statement:
    """Make those that pass over what these subscriptions were sent look again."""
    other = subscriptions.alias("other")
    return _regathering_those_naming(given.table.join(other, other.c.id == given.subscription), other)


@Query
def regather_those_naming_recipients() -> Statement:
    """The same for the recipients of the listed items, which are about to be changed or removed."""
    other, anyone = subscriptions.alias("other"), subscriptions.alias("anyone")
    is_in_use = exists().where(anyone.c.channel_id == param("channel"), anyone.c.unless_sent_to.is_not(None))
    recipients = deliveries.join(other, other.c.id == deliveries.c.subscription_id)
    return _regathering_those_naming(
        recipients, other, is_in_use, among(deliveries.c.item_id, listed("items"))
    )


@Query
def wake_listed() -> Statement:
    """Wake the listed subscriptions."""
    return waking(listed("subscriptions"))


@Query
def redate_listed() -> Statement:
    """Record that the listed subscriptions' leases have been dated afresh."""
    return subscriptions.update().where(LISTED).values(dated_at=param("now"))
