"""The owner of the columns that say where a subscription's digests stand: see `policy.digests`.

They are read and written apart from the rest of its progress, so that other subscriptions do not pay for
them. The subscription must be locked.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter

from sqlalchemy import case, func, null, select

from newsdb.repository.policy import digests
from newsdb.repository.policy.digests import Cutoff
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Statement
from newsdb.storage.sql import Expression, Row, let, param
from newsdb.storage.tables import subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values.times import UNITS_MS

_rule, _now = subscriptions.c, param("now")


@dataclass(slots=True, eq=False)
class Digest:
    """Where one subscription's digests stand, during a transaction."""

    subscription: int
    limit_clock: int
    #: From when the next is due, and how many more items the one that has begun may have.
    due_at: int
    left: int
    began_at: int
    to_item: int
    #: The first scheduled time that is still to come.
    next_time: int
    #: Whether it has begun, been spent from or closed in this transaction.
    has_changed: bool = False
    _saved: Row = ()

    def is_due(self, now: int) -> bool:
        return self.due_at <= now

    @property
    def cutoff(self) -> Cutoff:
        return Cutoff(self.to_item, self.began_at)

    def begin(self, size: int, last_item: int, now: int) -> None:
        """However many scheduled times have passed, this is the one digest for them all."""
        self.due_at, self.left, self.began_at, self.to_item = self.next_time, max(size, 0), now, last_item
        self.has_changed = True

    def spend(self, count: int) -> None:
        if self.left:
            self.left, self.has_changed = max(self.left - count, 0), True

    def close(self) -> None:
        self.spend(self.left)


_to_save = attrgetter("subscription", "limit_clock", "due_at", "left", "began_at", "to_item")


def read(tx: Transaction, keys: Sequence[int], now: int) -> list[Digest]:
    """The digests of these subscriptions. Their limit clocks are stored, for the queries that follow."""
    found = [Digest(*row) for row in _standings.rows(tx, list(zip(keys)), now=now)]
    save(tx, found)
    return found


def save(tx: Transaction, some: Iterable[Digest]) -> None:
    rows = []
    for each in some:
        if (row := _to_save(each)) != each._saved:
            rows.append(row)
            each._saved = row
    _save.send(tx, rows)


def schedule(tx: Transaction, has_new_zone: dict[int, bool], now: int) -> dict[int, int | None]:
    """Follow the new times of these subscriptions, if they have any, and return when each is first due."""
    _set_offsets.send(tx, [(key,) for key, is_new in has_new_zone.items() if is_new], now=now)
    return dict(_start.rows(tx, list(zip(has_new_zone)), now=now))


def _next_time() -> Expression:
    return let(digests.first_after, reading=digests.local_clock(_now))


@for_each(subscription=int)
def _standings(given: Given) -> Statement:
    """The `Digest` of each."""
    limit_clock = let(lambda local: digests.limit_clock(_now, local), local=digests.local_clock(_now))
    begun = (func.coalesce(each, 0) for each in _rule["digest_began_at", "digest_to_item"])
    stored = *_rule["digest_at", "digest_left"], *begun
    return select(_rule.id, limit_clock, *stored, _next_time()).select_from(given.rules)


@for_each(subscription=int, clock=int, due_at=int, places=int, began_at=int, to_item=int)
def _save(given: Given) -> Statement:
    """Store where digests stand."""
    return (
        subscriptions.update()
        .where(_rule.id == given.subscription)
        .values(
            limit_clock=given.clock,
            digest_at=given.due_at,
            digest_left=given.places,
            digest_began_at=given.began_at,
            digest_to_item=given.to_item,
        )
    )


@for_each(subscription=int)
def _set_offsets(given: Given) -> Statement:
    """Set limit clocks to agree with the real one for as long as their zones keep their present offsets."""
    theirs = subscriptions.update().where(given.picks(subscriptions, id="subscription"))
    return theirs.values(digest_offset_ms=digests.offset_ms(_now))


@for_each(subscription=int)
def _start(given: Given) -> Statement:
    """Make the next scheduled time the first. Without `digest` this leaves NULLs."""
    has_digest = _rule.digest.is_not(None)
    started = {"digest_at": case((has_digest, _next_time())), "digest_left": case((has_digest, 0))}
    theirs = subscriptions.update().where(given.picks(subscriptions, id="subscription"))
    return theirs.values(limit_clock=null(), **started).returning(_rule.id, _rule.digest_at)


@for_each(subscription=int)
def step_back(given: Given) -> Statement:
    """Bring back the digests that a clock which was over a day ahead has put off. Others are not repeated."""
    is_far_off = _rule.digest_at > _next_time() + UNITS_MS["d"]
    theirs = subscriptions.update().where(given.picks(subscriptions, id="subscription"), is_far_off)
    return theirs.values(digest_at=_next_time(), digest_left=0)
