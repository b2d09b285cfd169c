"""Finding out, on behalf of all who wait, whose wait is over. It only reads."""

import time
from collections.abc import Collection
from typing import NamedTuple

from newsdb.repository.channels import Scope
from newsdb.repository.delivery import readiness
from newsdb.repository.delivery.readiness import Mark, Summary
from newsdb.storage.store import Store
from newsdb.storage.transaction import Transaction
from newsdb.values.checks import INT_MAX

#: It looks this often even if it has heard of no commit: clocks step, and writers die before they announce.
TICK_S = 0.5

# For this many subscribers, a look at each costs less than a scan.
_FEW = 4
# However fast commits come, surveys use this share of a core. A burst may use what a quiet spell has saved.
_SHARE_OF_A_CORE, _LONGEST_SAVING_S = 0.05, 0.1
# A scan's time on a server counts too, up to this much. The rest is likely spent on the network.
_MOST_SERVER_TIME_S = 0.002

#: The subscribers that have a waiter. Other threads change it, and each newcomer takes a first look itself.
Awaited = Collection[str | None]


class Survey(NamedTuple):
    #: The subscribers that are worth serving. None stands for "anyone".
    ready: list[str | None]
    #: How long until the clock alone may add another. None means that it will not.
    idle_ms: int | None


class Watcher:
    """What has been seen of a channel, and when to look again. One thread at a time uses it."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        #: The `Changes.count` at the start of the last survey.
        self.seen: int | None = None
        #: These three are readings of `time.monotonic`.
        self.rests_until = self.next_tick = self.next_timer = 0.0
        self._mark = Mark()
        #: The channel's summary and its count of timers, as they were at the last tick.
        self._last_tick: tuple[Summary, int] | None = None

    def forget(self) -> None:
        """Make the next survey start afresh, since the last one may not have reached the waiters."""
        self.seen, self._mark, self._last_tick, self.next_tick = None, Mark(), None, 0.0

    def survey(self, store: Store, awaited: Awaited) -> list[str | None]:
        """Name the subscribers that are worth serving or are gone, and perhaps some that nobody awaits."""
        began, cpu_before_s, seen = time.monotonic(), time.thread_time(), store.changes.count
        is_tick, has_cause = began >= self.next_tick, seen != self.seen or began >= self.next_timer
        scan_s = 0.0
        if len(awaited) <= _FEW and None not in awaited:
            survey: Survey | None = self._look_at_each(store, _names(awaited))
        else:
            survey, self._mark, self._last_tick = store.look(
                self._scan, _names(awaited) if is_tick else None, has_cause
            )
            scan_s = min(time.monotonic() - began, _MOST_SERVER_TIME_S) if survey else 0
        if survey:
            self.next_timer = time.monotonic() + idle_seconds(survey.idle_ms)
        self.seen, now = seen, time.monotonic()
        if is_tick:
            self.next_tick = now + TICK_S
        rest_s = max(time.thread_time() - cpu_before_s, scan_s) / _SHARE_OF_A_CORE
        self.rests_until = min(max(self.rests_until, began - _LONGEST_SAVING_S) + rest_s, self.next_tick)
        return survey.ready if survey else []

    def _look_at_each(self, store: Store, names: list[str]) -> Survey:
        outlooks = {name: store.look(readiness.look, self._scope, name) for name in names}
        timers = [each.idle_ms for each in outlooks.values() if each.idle_ms and not each.worth_serving]
        return Survey([name for name in names if outlooks[name].worth_serving], min(timers, default=None))

    def _scan(
        self, tx: Transaction, awaited: list[str] | None, has_cause: bool
    ) -> tuple[Survey | None, Mark, tuple[Summary, int] | None]:
        """At a tick, which is given the names, it also looks for changes that no commit has announced."""
        if (channel := readiness.summary(tx, self._scope)) is None:
            return Survey([], None), Mark(), None
        now, last_tick, gone = tx.now(), self._last_tick, []
        if awaited is not None:
            last_tick = channel, readiness.count_timers(tx, channel, now)
            if not self._last_tick or self._last_tick[0].removals != channel.removals:
                gone = readiness.missing(tx, channel, awaited)
        if not has_cause and last_tick == self._last_tick:
            return None, self._mark, last_tick
        names = [each.name for each in readiness.scan(tx, channel, self._mark, now, INT_MAX - 1) or []]
        ready: list[str | None] = [*gone, *names, None] if names else [*gone]
        return Survey(ready, readiness.idle_ms(tx, channel, now)), channel.mark, last_tick


def _names(awaited: Awaited) -> list[str]:
    return [name for name in list(awaited) if name is not None]


def idle_seconds(idle_ms: int | None) -> float:
    """How long to sleep for an `idle_ms` of the repository."""
    return float("inf") if idle_ms is None else max(idle_ms, 1) / 1000
