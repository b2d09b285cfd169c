"""`NewsDB`: ranked, rate-limited and acknowledged delivery that explains itself."""

import hmac
import logging
import os
from collections.abc import AsyncGenerator, Callable, Generator, Iterable, Mapping
from datetime import datetime
from enum import Enum
from functools import partial
from itertools import islice
from typing import Any

from newsdb.api import maintenance, new_items
from newsdb.api.contacts import Contacts
from newsdb.errors import InvalidInputError, NotFoundError
from newsdb.receiving.asynchronous import AsyncReceiver
from newsdb.receiving.blocking import Receiver
from newsdb.receiving.delivery import Delivery
from newsdb.receiving.receipts import read as read_receipt
from newsdb.receiving.taking import Call, Taken
from newsdb.receiving.watcher import Whom
from newsdb.repository import channels, corrections, subscriptions
from newsdb.repository.delivery import acknowledging, leases
from newsdb.repository.items import ITEMS_PER_STEP, add, add_one
from newsdb.storage.store import Store
from newsdb.storage.targets import Target, file_path
from newsdb.values import checks, rules, times
from newsdb.values.model import Durability, Duration, Item, Score
from newsdb.values.rules import parse_many

_log = logging.getLogger("newsdb")
_NO_SUCH_DELIVERY = "there is no delivery with this receipt"


class _Keep(Enum):
    KEEP = "keep"

    def __repr__(self) -> str:
        return "<unchanged>"


class NewsDB(Contacts):
    """Matches items to subscribers, ranks them under a limit, and tracks them until acknowledged.

    `target` is a path, a SQLite or PostgreSQL URL, or ":memory:". `clock` returns an aware datetime; the
    default is the database's clock. With `create=False`, a missing database raises `NotFoundError`. With
    `migrate=False`, an older format raises `SchemaError` and is not upgraded.
    Everywhere, a bad argument raises `InvalidInputError` and changes nothing.
    """

    _owner = "NewsDB"

    def __init__(
        self,
        target: Target,
        *,
        channel: str = "default",
        durability: Durability = "full",
        timeout: Duration = "30s",
        clock: Callable[[], datetime] | None = None,
        create: bool = True,
        migrate: bool = True,
    ) -> None:
        if clock is not None and not callable(clock):
            raise checks.refusal("clock", "a function, such as lambda: datetime.now(UTC)", clock)
        clock_ms = None if clock is None else lambda: times.time_ms("clock's result", clock())
        super().__init__(target, channel, durability, timeout, create=create, migrate=migrate, clock=clock_ms)
        self._waiting_settings = id(clock), timeout
        self._adopt(self._store)

    def _adopt(self, store: Store) -> None:
        super()._adopt(store)
        self._receiver = Receiver(store, self._scope, self._waiting_settings)
        self._async_receiver = AsyncReceiver(self._receiver)

    def subscribe(
        self,
        subscriber: str,
        topics: Iterable[str],
        *,
        min_score: Score | None = None,
        limit: str | list[str] | None = None,
        max_age: Duration | None = None,
        max_pending: int | None = None,
        urgent_score: Score | None = None,
        max_attempts: int | None = None,
        require: Iterable[str] | None = None,
        exclude: Iterable[str] | None = None,
        mute: Iterable[str] | None = None,
        distinct: bool | Duration | None = False,
        per_source: int | None = None,
        quiet: str | None = None,
        notices: bool | None = False,
        pace: bool | None = False,
        topic_weights: Mapping[str, Score] | None = None,
        source_weights: Mapping[str, Score] | None = None,
        word_weights: Mapping[str, Score] | None = None,
        backfill: bool | None = True,
        via: str | None = None,
        keywords: Iterable[str] | None = None,
        exclude_sources: Iterable[str] | None = None,
        paused: bool | None = None,
        unless_sent_to: str | None = None,
        digest: str | None = None,
    ) -> None:
        """Create or replace a subscriber's rule, keeping its history, spent allowance and queue.

        With `limit` (such as "5/h") or `max_pending` the subscription is ranked: it gets the best items
        within `max_age` that its allowance permits. Otherwise it gets every later item that matches, in
        arrival order. The topic `*` matches everything, and `a/*` matches `a` and all below it. A subscriber
        that is `paused` stays so unless that is given, and its address and link stay too.
        """
        arguments = locals()  # The keywords are the options of `Rule`.
        name = checks.identifier("subscriber", subscriber)
        self._put({name: rules.parse(arguments)})

    def subscribe_many(self, rules: Mapping[str, Mapping[str, Any]]) -> None:
        """`subscribe` each subscriber with its keywords, `topics` among them, in one commit.

        If any rule is refused, the error names its subscriber and nothing changes.
        """
        if parsed := parse_many(rules):
            self._put(parsed)
        else:
            self._store.read(channels.find, self._scope)  # This refuses another class's channel.

    def _put(self, parsed: dict[str, rules.StoredRule]) -> None:
        maintenance.change_rules(
            self._store, self._scope, partial(subscriptions.put, scope=self._scope, rules=parsed)
        )

    def update(self, subscriber: str, **changes: Any) -> None:
        """Change the options of `subscribe` that are given, and keep the others. None clears one.

        Raises `NotFoundError` for an unknown subscriber.
        """
        name, parsed = checks.identifier("subscriber", subscriber), rules.parse_options(changes)
        self._update(name, lambda rule: rule | parsed)

    def weigh(
        self,
        subscriber: str,
        *,
        topic_weights: Mapping[str, Score] | None = None,
        source_weights: Mapping[str, Score] | None = None,
        word_weights: Mapping[str, Score] | None = None,
    ) -> None:
        """Set some weights and keep the others, even those that are being set at the same time. 0 drops one.

        Raises `NotFoundError` for an unknown subscriber.
        """
        name = checks.identifier("subscriber", subscriber)
        parsed = rules.parse_options(
            {"topic_weights": topic_weights, "source_weights": source_weights, "word_weights": word_weights}
        )
        self._update(name, lambda rule: rules.with_weights(rule, parsed))

    def mute(
        self,
        subscriber: str,
        words: Iterable[str] = (),
        *,
        topics: Iterable[str] = (),
        sources: Iterable[str] = (),
    ) -> None:
        """Add entries to `mute`, `exclude` and `exclude_sources`, and keep the others as `weigh` does."""
        self._change_muted(subscriber, muted=True, mute=words, exclude=topics, exclude_sources=sources)

    def unmute(
        self,
        subscriber: str,
        words: Iterable[str] = (),
        *,
        topics: Iterable[str] = (),
        sources: Iterable[str] = (),
    ) -> None:
        """Undo `mute`. A word goes in every spelling that matches the same titles."""
        self._change_muted(subscriber, muted=False, mute=words, exclude=topics, exclude_sources=sources)

    def _change_muted(self, subscriber: str, *, muted: bool, **lists: Iterable[str]) -> None:
        name, parsed = checks.identifier("subscriber", subscriber), rules.parse_options(lists)
        self._update(name, lambda rule: rules.with_muted(rule, parsed, muted=muted))

    def _update(self, name: str, change: Callable[[rules.StoredRule], rules.StoredRule]) -> None:
        update = partial(subscriptions.update, scope=self._scope, name=name, change=change)
        maintenance.change_rules(self._store, self._scope, update)

    def unsubscribe(self, subscriber: str) -> bool:
        """Forget a subscriber, with its queue, history, address and link. Returns False if there is none."""
        return maintenance.unsubscribe(self._store, self._scope, checks.identifier("subscriber", subscriber))

    def add(
        self,
        id: str,
        topics: Iterable[str],
        *,
        score: Score = 0,
        time: datetime | None = None,
        data: Any = None,
        aliases: Iterable[str] = (),
        source: str | None = None,
        story: str | None = None,
    ) -> bool:
        """Add an item, or return False if its id or any of its `aliases` is used.

        A future `time` holds the item back until then.
        """
        item = new_items.checked(id, topics, score, time, data, source, story, aliases)
        return self._store.write_without_savepoint(add_one, self._scope, item) is not None

    def add_many(self, items: Iterable[Item]) -> int:
        """Add items in one commit, all or none, and return how many were new."""
        return self._store.write_without_savepoint(add, self._scope, list(new_items.each_checked(items))).new

    def add_stream(self, items: Iterable[Item]) -> int:
        """Add any number of items in short commits, between which others write. Returns how many were new.

        After an error the earlier items may be stored. Adding the same stream again is safe.
        """
        stream, new = new_items.each_checked(items), 0
        while rows := list(islice(stream, ITEMS_PER_STEP)):
            while rows:
                added = self._store.write_without_savepoint(add, self._scope, rows, step=True)
                rows, new = rows[added.offered :], new + added.new
        return new

    def revise(
        self,
        id: str,
        *,
        score: Score | _Keep = _Keep.KEEP,
        topics: Iterable[str] | _Keep = _Keep.KEEP,
        time: datetime | _Keep = _Keep.KEEP,
        data: Any = _Keep.KEEP,
        source: str | _Keep | None = _Keep.KEEP,
        story: str | _Keep | None = _Keep.KEEP,
        notify: bool = True,
    ) -> bool:
        """Change an item, and return whether anything changed. Nobody gets it twice.

        An instant subscriber gets it only if the old version fails its rule and the new one passes. A new
        `time` moves the embargo for everyone who has not been handed the item. Returns False for a retracted
        or pruned item, and raises `NotFoundError` for an unknown one. With `notify=False`, nobody is sent a
        notice.
        """
        if not isinstance(notify, bool):
            raise checks.refusal("notify", "True or False", notify)
        name = checks.identifier("id", id)
        changes: dict[str, Any] = {}
        if score is not _Keep.KEEP:
            changes["score"] = checks.score("score", score)
        if topics is not _Keep.KEEP:
            changes["topics"] = checks.topics_json("topics", topics)
        if time is not _Keep.KEEP:
            changes["timestamp"] = times.time_ms("time", time)
        if data is not _Keep.KEEP:
            changes.update(data=checks.data("data", data), title=new_items.title_in(data))
        for field, value in ("source", source), ("story", story):
            if value is not _Keep.KEEP:
                changes[field] = None if value is None else checks.identifier(field, value)
        return self._store.write(corrections.revise, self._scope, name, changes, notify=notify)

    def retract(self, id: str) -> list[str]:
        """Withdraw an item for good, and return who had received it.

        An unknown id now counts as used, so that a retraction may overtake its item. That is logged.
        """
        name = checks.identifier("id", id)
        if (readers := self._store.write(corrections.retract, self._scope, name)) is None:
            _log.warning("there is no item %r to retract; it will be refused if it arrives", name)
        return readers or []

    def receive(
        self,
        subscriber: str | None = None,
        *,
        n: int = 100,
        lease: Duration | None = None,
        wait: Duration | None = None,
        via: str | None = None,
    ) -> list[Delivery]:
        """Lease up to `n` deliveries. With no subscriber, serve in turn all whose label is `via`.

        Without `lease`, each has its `default_lease`: 30 seconds, or half of `max_age` if that is less.
        `wait` blocks that long for the first delivery. Raises `NotFoundError` for an unknown subscriber.
        """
        return self._receiver.receive(_call(_whom(subscriber, via), n, lease, wait))

    def _take(self, subscriber: str, n: int) -> Taken:
        """`receive` for `newsdb replay`, which waits by its own clock and must know when to ask again."""
        return self._receiver.take(_call(subscriber, n, "30s", wait="1s"))  # One try never sleeps.

    async def areceive(
        self,
        subscriber: str | None = None,
        *,
        n: int = 100,
        lease: Duration | None = None,
        wait: Duration | None = None,
        via: str | None = None,
    ) -> list[Delivery]:
        """`receive` for asyncio. It never blocks the loop. Cancelling it loses nothing and counts no attempt.

        It runs on another thread, so inside `transaction()` it raises `InvalidInputError`.
        """
        return await self._async_receiver.receive(_call(_whom(subscriber, via), n, lease, wait))

    def listen(
        self, subscriber: str | None = None, *, lease: Duration | None = None, via: str | None = None
    ) -> Generator[Delivery, None, None]:
        """Yield deliveries until `close()`, leasing each only when it is asked for.

        It carries on, with a warning in the log, while the database is busy or the server is away. Raises
        `NotFoundError` for an unknown subscriber.
        """
        return self._receiver.listen(_whom(subscriber, via), _lease_ms(lease))

    def alisten(
        self, subscriber: str | None = None, *, lease: Duration | None = None, via: str | None = None
    ) -> AsyncGenerator[Delivery, None]:
        """`listen` for `async for`. Cancelling it loses nothing.

        It never blocks the loop, so `NotFoundError` comes from the first iteration.
        """
        return self._async_receiver.listen(_whom(subscriber, via), _lease_ms(lease))

    def ack(self, subscriber: str, ids: Iterable[str]) -> int:
        """Acknowledge several items in one commit, and return how many were pending or failed.

        An id stands for the item until that is acknowledged, and after that for a notice that a worker holds.
        """
        name = checks.identifier("subscriber", subscriber)
        names = checks.identifiers("ids", ids)
        return self._store.write_without_savepoint(acknowledging.acknowledge_ids, self._scope, name, names)

    def ack_many(self, deliveries: Iterable[Delivery | str]) -> int:
        """Acknowledge deliveries of any subscribers in one commit, and return how many took effect.

        A receipt may stand for a delivery. One that is altered is refused as `delivery` refuses it, and
        nothing is acknowledged. One whose subscriber or item is gone takes no effect.
        """
        handled, texts = [], []
        for each in checks.each("deliveries", deliveries, "the list that receive returned"):
            if isinstance(each, Delivery):
                handled.append(each._handled())
            elif isinstance(each, str):
                texts.append(each)
            else:
                raise checks.refusal("each of deliveries", "a Delivery or its receipt", each)
        handled += [each._handled() for each in self.deliveries(texts)] if texts else []
        return self._store.write_without_savepoint(acknowledging.acknowledge, handled)

    def delivery(self, receipt: str) -> Delivery:
        """The hand-out that a `Delivery.receipt` names, with the item as it is now. This changes nothing.

        Raises `NotFoundError` if the receipt is made up or altered, or its subscriber or item is gone, and
        `InvalidInputError` if it has not even the form of one.
        """
        if found := self.deliveries([receipt]):
            return found[0]
        raise NotFoundError(_NO_SUCH_DELIVERY)

    def deliveries(self, receipts: Iterable[str]) -> list[Delivery]:
        """`delivery` for many receipts, in one read. One whose subscriber or item is gone is left out."""
        texts = list(checks.each("receipts", receipts, "[delivery.receipt]"))
        claims = [read_receipt(text) for text in texts]
        found = self._store.read(leases.find, self._scope, [lease for lease, _ in claims])
        store = self._store.for_later() if any(found) else self._store
        deliveries = [
            rows and Delivery(store, *rows, lease.notice, attempts, lease.token)
            for rows, (lease, attempts) in zip(found, claims, strict=True)
        ]
        if all(
            not each or hmac.compare_digest(each.receipt, text)
            for each, text in zip(deliveries, texts, strict=True)
        ):
            return [each for each in deliveries if each]
        raise NotFoundError(_NO_SUCH_DELIVERY)

    def release(self, subscriber: str) -> int:
        """End a subscriber's leases and retry pauses now, counting no attempt, and return how many."""
        return self._store.write(leases.release_all, self._scope, checks.identifier("subscriber", subscriber))

    def requeue(self, subscriber: str) -> int:
        """Give failed deliveries a fresh set of attempts, and return how many. Ranked ones compete again."""
        return self._store.write(leases.requeue, self._scope, checks.identifier("subscriber", subscriber))

    def prune(self, older_than: Duration, *, forget_ids_after: Duration | None = None) -> int:
        """Remove items that arrived over `older_than` ago, with their deliveries, and return how many.

        Items that are still owed, or within a subscription's `max_age`, are spared. An id stays used until
        `forget_ids_after` has passed since it was last offered.
        """
        older_than_ms, forget_ms = times.duration_ms("older_than", older_than, zero=True), None
        if forget_ids_after is not None:
            forget_ms = times.duration_ms("forget_ids_after", forget_ids_after, zero=True)
            if forget_ms < older_than_ms:
                raise checks.refusal("forget_ids_after", "at least as long as older_than", forget_ids_after)
        return maintenance.prune(self._store, self._scope, older_than_ms, forget_ms)

    def backup(self, path: str | os.PathLike[str]) -> None:
        """Write a consistent copy of a live SQLite database to a new file."""
        destination = file_path("path", path)
        if self._store.in_transaction():
            raise InvalidInputError("cannot back up inside transaction() or with using: it is not committed")
        self._add_missing_views()
        self._store.read(lambda tx: tx.link.backup(destination))


def _call(whom: Whom, n: object, lease: Duration | None, wait: Duration | None) -> Call:
    wait_s = 0 if wait is None else times.duration_ms("wait", wait, zero=True) / 1000
    return Call(whom, checks.integer("n", n, least=1), _lease_ms(lease), wait_s)


def _lease_ms(lease: Duration | None) -> int | None:
    return None if lease is None else times.duration_ms("lease", lease)


def _whom(subscriber: object, via: object) -> Whom:
    """A subscriber that is named is served whatever its label."""
    via_key = rules.checked_via_key(via)
    return via_key if subscriber is None else checks.identifier("subscriber", subscriber)
