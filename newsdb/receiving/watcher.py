"""Finding out, on behalf of all who wait, whose wait is over. It only reads."""

import math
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
# That must cover one survey that compiles its statements or meets the collector, or a long rest would follow.
_SHARE_OF_A_CORE, _LONGEST_SAVING_S = 0.05, 2.0
# A scan's time on a server counts too, up to this much. The rest is likely spent on the network.
_MOST_SERVER_TIME_S = 0.002

#: Whom a call is for: the subscriber of a name, or all with the label that has a `via_key`.
Whom = str | int


class Survey(NamedTuple):
    #: The subscribers that are worth serving, and the labels that have such a subscriber.
    ready: list[Whom]
    #: How long until the clock alone may add another. None means that it will not.
    idle_ms: int | None


class _Scanned(NamedTuple):
    """What the scans so far have seen."""

    #: By `via_key`.
    marks: dict[int, Mark]
    #: Each label's summary and its count of timers, as they were at the last tick.
    last_tick: list[tuple[Summary, int]]


class Watcher:
    """What has been seen of a channel, and when to look again. One thread at a time uses it."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        #: The `Changes.count` at the start of the last survey.
        self.seen: int | None = None
        #: These four are readings of `time.monotonic`.
        self.rests_until = self.next_tick = self.next_timer = self._scans_timer = 0.0
        self._scanned = _Scanned({}, [])

    def forget(self) -> None:
        """Make the next survey start afresh, since the last one may not have reached the waiters."""
        self.seen, self._scanned, self.next_tick = None, _Scanned({}, []), 0.0

    def survey(self, store: Store, awaited: Collection[Whom]) -> list[Whom]:
        """Name those that are worth serving or are gone, and perhaps some that nobody awaits.

        Other threads change `awaited`, and each newcomer takes a first look itself.
        """
        began, cpu_before_s, seen = time.monotonic(), time.thread_time(), store.changes.count
        is_tick, has_cause = began >= self.next_tick, seen != self.seen or began >= self.next_timer
        everyone, scan_s = list(awaited), 0.0
        names = [each for each in everyone if isinstance(each, str)]
        via_keys = [each for each in everyone if isinstance(each, int)]
        few, many = (names, []) if len(names) <= _FEW else ([], names)
        ready, idle_ms = self._look_at_each(store, few)
        if many or via_keys:
            found, self._scanned = store.look(self._scan, via_keys, many, is_tick, has_cause)
            if found:
                ready += found.ready
                self._scans_timer = time.monotonic() + idle_seconds(found.idle_ms)
                scan_s = min(time.monotonic() - began, _MOST_SERVER_TIME_S)
        else:
            self._scans_timer = math.inf
        self.seen, now = seen, time.monotonic()
        self.next_timer = min(self._scans_timer, now + idle_seconds(idle_ms))
        if is_tick:
            self.next_tick = now + TICK_S
        rest_s = max(time.thread_time() - cpu_before_s, scan_s) / _SHARE_OF_A_CORE
        self.rests_until = min(max(self.rests_until, began - _LONGEST_SAVING_S) + rest_s, self.next_tick)
        return ready

    def _look_at_each(self, store: Store, names: list[str]) -> Survey:
        found = {name: store.look(readiness.look, self._scope, name) for name in names}
        timers = [each.idle_ms for each in found.values() if each.idle_ms and not each.worth_serving]
        return Survey([name for name in names if found[name].worth_serving], min(timers, default=None))

    def _scan(
        self, tx: Transaction, via_keys: list[int], names: list[str], is_tick: bool, has_cause: bool
    ) -> tuple[Survey | None, _Scanned]:
        """At a tick it also looks for changes that no commit has announced."""
        if names:  # They may have any label.
            labels = readiness.summaries(tx, self._scope)
        else:
            labels = [each for key in via_keys if (each := readiness.summary(tx, self._scope, key))]
        if not labels:
            return Survey([], None), _Scanned({}, [])
        now, ready, (marks, earlier) = tx.now(), list[Whom](), self._scanned
        last_tick = [(each, readiness.count_timers(tx, each, now)) for each in labels] if is_tick else earlier
        if is_tick and names and not (earlier and earlier[0][0].removals == labels[0].removals):
            ready += readiness.missing(tx, labels[0], names)
        if not has_cause and last_tick == earlier:
            return None, self._scanned
        for label in labels:
            if found := readiness.scan(tx, label, marks.get(label.via_key, Mark()), now, INT_MAX - 1):
                ready += [*(each.name for each in found), label.via_key]
        timers = [ms for each in labels if (ms := readiness.idle_ms(tx, each, now)) is not None]
        marks = marks | {each.via_key: each.mark for each in labels}
        return Survey(ready, min(timers, default=None)), _Scanned(marks, last_tick)


def idle_seconds(idle_ms: int | None) -> float:
    """How long to sleep for an `idle_ms` of the repository."""
    return math.inf if idle_ms is None else max(idle_ms, 1) / 1000
