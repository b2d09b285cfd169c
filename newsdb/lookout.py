"""Finding out, on behalf of all who wait, whose wait is over. It only reads."""

import time
from collections.abc import Collection
from typing import NamedTuple

from newsdb.repository.channels import Scope
from newsdb.repository.delivery import overview, readiness
from newsdb.storage.store import Store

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


class Lookout:
    """What has been seen of a channel, and when to look again. One thread at a time uses it."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        #: The `Changes.count` at the start of the last survey.
        self.seen: int | None = None
        #: These three are readings of `time.monotonic`.
        self.rests_until = self.next_tick = self.next_timer = 0.0
        self._scanned = 0
        self._census: overview.Census | None = None

    def forget(self) -> None:
        """Make the next survey start afresh, since the last one may not have reached the waiters."""
        self.seen, self._scanned, self._census, self.next_tick = None, 0, None, 0.0

    def survey(self, store: Store, awaited: Awaited) -> list[str | None]:
        """Name the subscribers that are worth serving or are gone, and perhaps some that nobody awaits."""
        began, cpu_before_s, seen = time.monotonic(), time.thread_time(), store.changes.count
        is_tick, has_cause = began >= self.next_tick, seen != self.seen or began >= self.next_timer
        ready: list[str | None] = []
        scan_s = 0.0
        if len(awaited) <= _FEW and None not in awaited:
            ready += self._follow(self._look_at_each(store, _names(awaited)))
        else:
            before = self._census
            if is_tick:
                self._census = store.look(overview.census, self._scope)
            if (census := self._census) and (not before or census.removed != before.removed):
                ready += store.look(overview.missing, census.channel, _names(awaited))
            if has_cause or census != before:
                ready += self._follow(self._scan(store))
                scan_s = min(time.monotonic() - began, _MOST_SERVER_TIME_S)
        self.seen, now = seen, time.monotonic()
        if is_tick:
            self.next_tick = now + TICK_S
        rest_s = max(time.thread_time() - cpu_before_s, scan_s) / _SHARE_OF_A_CORE
        self.rests_until = min(max(self.rests_until, began - _LONGEST_SAVING_S) + rest_s, self.next_tick)
        return ready

    def _follow(self, survey: Survey) -> list[str | None]:
        self.next_timer = time.monotonic() + idle_seconds(survey.idle_ms)
        return survey.ready

    def _look_at_each(self, store: Store, names: list[str]) -> Survey:
        outlooks = {name: store.look(readiness.look, self._scope, name) for name in names}
        timers = [each.idle_ms for each in outlooks.values() if each.idle_ms and not each.worth_serving]
        return Survey([name for name in names if outlooks[name].worth_serving], min(timers, default=None))

    def _scan(self, store: Store) -> Survey:
        scan = store.read(readiness.scan, self._scope, self._scanned)
        if scan.scanned < self._scanned:  # The database has been restored to an earlier state.
            scan = store.read(readiness.scan, self._scope, 0)
        self._scanned = scan.scanned
        return Survey([*scan.names, None] if scan.names else [], scan.idle_ms)


def _names(awaited: Awaited) -> list[str]:
    return [name for name in list(awaited) if name is not None]


def idle_seconds(idle_ms: int | None) -> float:
    """How long to sleep for an `idle_ms` of the repository."""
    return float("inf") if idle_ms is None else max(idle_ms, 1) / 1000
