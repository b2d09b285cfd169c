"""The calls of `NewsDB` that only look. But for `preview`, they work on any class's channel, and never wait
for a writer.
"""

from datetime import datetime, timedelta
from typing import get_args

from newsdb.api import new_items, previewing
from newsdb.api.handle import Handle
from newsdb.repository import channels
from newsdb.repository.inspection import (
    browsing,
    explaining,
    history,
    lag,
    losses,
    present_rules,
    reports,
    searching,
    totals,
    upcoming,
)
from newsdb.values import checks, cursors, times, words
from newsdb.values.browsing import AgeLimit, Bars, Failure, Match, Recipient
from newsdb.values.model import (
    Channel,
    Duration,
    Explanation,
    HistoryEntry,
    Item,
    Loss,
    Missed,
    Owner,
    Retry,
    State,
    StoredItem,
    Upcoming,
)
from newsdb.values.rules import Rule
from newsdb.values.stats import Stats
from newsdb.values.status import Status


class Inspector(Handle):
    """Says what is stored, what each subscriber was sent, and why."""

    def why(self, subscriber: str | int, id: str | int) -> Explanation:
        """Say why a subscriber did or did not get an item."""
        name, item = _any_name("subscriber", subscriber), _any_name("id", id)
        return self._store.read(explaining.explain, self._scope, name, item)

    def missed(
        self, subscriber: str | int, *, since: Duration | datetime = "7d", n: int = 100
    ) -> list[Missed]:
        """The best items that matched and were never sent, or expired or failed, of those dated `since`."""
        name, n = _any_name("subscriber", subscriber), checks.integer("n", n, least=1)
        since_ms, ago = _since(since)
        return self._store.read(explaining.missed, self._scope, name, since_ms, n, ago=ago)

    def reach(self, id: str | int) -> dict[str, int]:
        """Count the subscribers by what keeps or kept an item from them, or else by the verdict on it.

        The largest count comes first. Raises `NotFoundError` for an unknown id.
        """
        return self._store.read(explaining.reach, self._scope, _any_name("id", id))

    def peek(self, subscriber: str | int, *, n: int = 20) -> list[Upcoming]:
        """The first `n` that a subscriber has still to get, in the order in which they would go.

        It spends nothing, and leaves out what is embargoed or leased. Raises `NotFoundError` for an unknown
        subscriber.
        """
        name, n = _any_name("subscriber", subscriber), checks.integer("n", n, least=1)
        return self._store.read(upcoming.peek, self._scope, name, n)

    def preview(self, item: Item) -> dict[str, int]:
        """What `reach` would say straight after an item was added. Nothing is stored, and its id stays free.

        Above 2,000 subscribers, the counts may be scaled up from a sample.
        """
        return previewing.preview(self._store, self._scope, new_items.checked_item("item", item))

    def stats(self, *, since: Duration | datetime = "1d") -> Stats:
        """The channel at a glance: its subscribers and queues now, and what has happened since a time.

        It reads nobody's candidates, so it stays quick while the workers are away.
        """
        since_ms, ago = _since(since)
        return self._store.read(totals.stats, self._scope, since_ms, ago=ago)

    def status(self, subscriber: str | int | None = None, *, brief: bool = False) -> list[Status]:
        """A row for each subscriber, sorted by name, or for the one named (`NotFoundError` if unknown).

        A `brief` one has no `waiting` or `stalled_for`, and is much quicker for many subscribers.
        """
        name = None if subscriber is None else _any_name("subscriber", subscriber)
        return self._store.read(reports.status, self._scope, name, brief=bool(brief))

    def rule(self, subscriber: str | int) -> Rule:
        """The `rule` of a subscriber's status, at far less cost. Raises `NotFoundError` if there is none."""
        return self._store.read(present_rules.of_subscriber, self._scope, _any_name("subscriber", subscriber))

    def shortest_max_age(self) -> AgeLimit | None:
        """The shortest among the subscribers that follow any topic, or None if none of them has one."""
        return self._store.read(present_rules.shortest_max_age, self._scope)

    def stalls(self) -> dict[str, timedelta]:
        """The `stalled_for` of each subscriber that has one. For a crowd it is much quicker than `status`."""
        return self._store.read(lag.of_everyone, self._scope)

    def subscribers(self, *, match: str = "", n: int = 100, after: str = "") -> list[Status]:
        """A page of `status(brief=True)`: the first `n` subscribers whose name contains `match`.

        The case of ASCII letters makes no difference. For the next page, pass the last name as `after`.
        """
        return self._store.read(
            reports.subscribers, self._scope, checks.text("match", match), *_by_name(n, after)
        )

    def failures(self, *, n: int = 100, after: str = "") -> list[Failure]:
        """The subscribers that have failed deliveries, sorted by name and paged as in `subscribers`."""
        return self._store.read(browsing.failures, self._scope, *_by_name(n, after))

    def recipients(self, id: str | int, *, n: int = 100, after: str = "") -> list[Recipient]:
        """An item's deliveries, sorted by subscriber and paged as in `subscribers`.

        Raises `NotFoundError` for an unknown id.
        """
        return self._store.read(browsing.recipients, self._scope, _any_name("id", id), *_by_name(n, after))

    def matches(
        self, subscriber: str | int, *, since: Duration | datetime = "1d", n: int = 100
    ) -> list[Match]:
        """The best items on a subscriber's topics, sent or not, of those dated from `since` until now."""
        name, n = _any_name("subscriber", subscriber), checks.integer("n", n, least=1)
        since_ms, ago = _since(since)
        return self._store.read(browsing.matches, self._scope, name, since_ms, n, ago=ago)

    def bars(self, subscriber: str | int) -> Bars | None:
        """A subscriber's bars. None before its first delivery, in a sparse stream, or without pace."""
        return self._store.read(browsing.bars, self._scope, _any_name("subscriber", subscriber))

    def retries(self, subscriber: str | int | None = None) -> list[Retry]:
        """The deliveries that are pausing after `retry` or `release`, soonest first. None is everyone."""
        name = None if subscriber is None else _any_name("subscriber", subscriber)
        return self._store.read(reports.retries, self._scope, name)

    def losses(self, subscriber: str | int | None = None, *, since: Duration = "1d") -> list[Loss]:
        """Each subscriber's latest urgent item that expired, or aged out because nobody asked for it.

        It looks back as far as `since`, and leaves out paused subscribers. The list is sorted by subscriber.
        """
        name = None if subscriber is None else _any_name("subscriber", subscriber)
        since_ms = times.duration_ms("since", since, zero=True)
        return self._store.read(losses.latest, self._scope, name, since_ms)

    def history(
        self,
        subscriber: str | int,
        *,
        n: int = 100,
        before: str | HistoryEntry | datetime | None = None,
        state: State | None = None,
    ) -> list[HistoryEntry]:
        """A subscriber's deliveries, newest first, each item as the subscriber was last handed it.

        For the next page, pass the last entry or its `cursor` as `before`.
        """
        name, n = _any_name("subscriber", subscriber), checks.integer("n", n, least=1)
        if state is not None and state not in get_args(State):
            raise checks.refusal("state", f"one of {', '.join(get_args(State))}", state)
        page = _page(before.cursor if isinstance(before, HistoryEntry) else before)
        return self._store.read(history.page, self._scope, name, n, page, state)

    def item(self, id: str | int) -> StoredItem | None:
        """The item with this id or alias: None if it was retracted or pruned, `NotFoundError` if unknown."""
        return self._store.read(reports.find_item, self._scope, _any_name("id", id))

    def items(
        self,
        *,
        match: str | None = None,
        n: int = 100,
        since: datetime | None = None,
        before: str | Item | datetime | None = None,
    ) -> list[StoredItem]:
        """Items that are not retracted, newest first, whose id or title contains `match` exactly.

        They are dated from `since`. For the next page, pass the last item or its `cursor` as `before`.
        """
        part = None if match is None else checks.text("match", match)
        since_ms = checks.INT_MIN if since is None else times.time_ms("since", since)
        page = _page(before.cursor if isinstance(before, Item) else before)
        n = checks.integer("n", n, least=1)
        return self._store.read(reports.list_items, self._scope, part, n, since_ms, page)

    def search(self, text: str, *, n: int = 100) -> list[StoredItem]:
        """The newest items whose id, title or link has `text` in it, whatever the letter case and accents."""
        part, n = words.plain(checks.text("text", text)), checks.integer("n", n, least=1)
        return self._store.read(searching.search, self._scope, part, n)

    def channels(self) -> list[Channel]:
        """Every channel of the database, sorted by name."""
        return self._store.read(reports.list_channels)

    @property
    def channel(self) -> str:
        """The name of this handle's channel."""
        return self._scope.name

    def owner(self) -> Owner:
        """The class that this handle's channel belongs to. That of another class can only be looked at."""
        found = self._store.read(channels.find, self._scope, any_owner=True)
        return found.owner if found else self._scope.owner

    def now(self) -> datetime:
        """The time by which embargoes, limits and leases are judged: the `clock`'s, or the database's."""
        return times.to_datetime(self._store.read(lambda tx: tx.now()))


def _by_name(n: object, after: object) -> tuple[int, str]:
    """The length of a page, and the name that it follows."""
    return checks.integer("n", n, least=1), checks.text("after", after)


def _since(since: object) -> tuple[int, bool]:
    """A time or a duration in milliseconds, and whether it is a duration."""
    if isinstance(since, datetime):
        return times.time_ms("since", since), False
    return times.duration_ms("since", since, zero=True), True


def _page(before: object) -> reports.Before:
    """Where a page starts, given a cursor, a time or None."""
    if not isinstance(before, str):
        return reports.Before(None if before is None else times.time_ms("before", before), None)
    if (place := cursors.read(before)) is None:
        raise checks.refusal("before", "the cursor of an entry or item, or a datetime", before)
    time, item_id = place
    return reports.Before(times.time_ms("before", time), checks.text("the id in before", item_id))


def _any_name(name: str, value: object) -> str:
    """An id of any of the three classes, as it is stored."""
    return str(checks.integer(name, value)) if hasattr(value, "__index__") else checks.text(name, value)
