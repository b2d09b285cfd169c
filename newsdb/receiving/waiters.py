"""Where a process's calls wait for deliveries from one channel, whichever handles they came through.

A waiter enters, looks for itself, and sleeps until it is rung. The first of the sleeping threads keeps watch
for all: after a commit it asks the `Watcher` who has something, and rings only those. So waiting takes no
thread of its own, unless tasks wait, for whom one thread stands in.
"""

import logging
import threading
import time
import weakref
from abc import ABC, abstractmethod
from collections.abc import Hashable
from contextlib import suppress
from queue import Empty, SimpleQueue

from newsdb.receiving.taking import Taken
from newsdb.receiving.threads import Threads
from newsdb.receiving.watcher import Watcher, Whom
from newsdb.repository.channels import Scope
from newsdb.storage import forks
from newsdb.storage.store import Store
from newsdb.values.rules import NO_LABEL

_log = logging.getLogger("newsdb")

# Ctrl-C does not end a wait for a queue on every system.
_LONGEST_DOZE_S = 1.0
# The stand-in checks this often that it is still needed, so it outlasts the gap between a loop's calls.
_SHIFT_S = 0.5


class Waiter(ABC):
    """One call that waits for the deliveries of a subscriber, or of anyone with a label."""

    def __init__(self, store: Store, whom: Whom, wait_s: float = 0, *, sure: bool = False) -> None:
        self.store, self.whom, self._deadline = store, whom, time.monotonic() + wait_s
        #: Whether it has been told to try again since it last began to try.
        self.rung = False
        #: Whether that try should go straight to writing, without a look.
        self.sure = sure

    def ring(self, *, sure: bool = False) -> None:
        self.sure, self.rung = self.sure or sure, True
        self.wake()

    def answer(self) -> bool:
        """Call this just before each try. Returns `sure`."""
        self.rung = False
        return self.sure

    def sleep_after(self, taken: Taken) -> float:
        """How long to sleep after a try, unless it is rung sooner. 0 means that the wait is over."""
        self.sure = False  # What was seen during the try may be what the try dealt with.
        return 0 if taken.deliveries else max(0, min(self._deadline - time.monotonic(), taken.idle_s))

    @abstractmethod
    def wake(self) -> None:
        """End its sleep, from any thread."""

    def is_abandoned(self) -> bool:
        """Whether it will never run again, and so cannot leave by itself."""
        return False


class ThreadWaiter(Waiter):
    def __init__(self, store: Store, whom: Whom, wait_s: float = 0, *, sure: bool = False) -> None:
        super().__init__(store, whom, wait_s, sure=sure)
        self.bell = SimpleQueue[None]()

    def wake(self) -> None:
        if self.bell.empty():
            self.bell.put(None)

    def doze(self, seconds: float) -> None:
        with suppress(Empty):
            self.bell.get(timeout=min(seconds, _LONGEST_DOZE_S))


class Waiters:
    def __init__(self, scope: Scope) -> None:
        self.threads = Threads()
        self._watcher = Watcher(scope)
        self._lock = threading.RLock()  # The collector may end an abandoned call at any point.
        #: The waiters for each subscriber or label, in the order in which they came.
        self._lines: dict[Whom, list[Waiter]] = {}
        self._sleepers: list[ThreadWaiter] = []
        #: The waiters that have no thread to keep watch with, as an ordered set.
        self._tasks: dict[Waiter, None] = {}
        self._has_stand_in = False

    def enter(self, waiter: Waiter) -> None:
        """Call this before the waiter's first look. `leave` must follow even if this raises."""
        waiter.store.changes.on_close.add(waiter.ring)
        with self._lock:
            self._lines.setdefault(waiter.whom, []).append(waiter)

    def leave(self, waiter: Waiter) -> None:
        """Take the waiter out, and ring the next in its line for what it left. A second call does no harm."""
        waiter.store.changes.on_close.discard(waiter.ring)
        with self._lock:
            self._tasks.pop(waiter, None)
            line = self._lines.get(waiter.whom, [])
            if waiter in line:
                line.remove(waiter)
            if not line:
                self._lines.pop(waiter.whom, None)
        self._ring(waiter.whom, sure=False)
        if isinstance(waiter, ThreadWaiter):
            self._get_up(waiter)

    def sleep(self, waiter: ThreadWaiter, seconds: float) -> None:
        """Return when the waiter is rung, or the time is up. If it keeps watch, it raises what that meets."""
        deadline = time.monotonic() + seconds
        try:
            self._sleepers.append(waiter)
            self.stop_watching(waiter.store)
            while not (waiter.rung or waiter.store.closed) and (left_s := deadline - time.monotonic()) > 0:
                if self._sleepers[0] is waiter:
                    self._keep_watch(waiter, left_s)
                else:
                    waiter.doze(left_s)
        finally:
            self._get_up(waiter)

    def stop_watching(self, store: Store, *, hang_up: bool = False) -> None:
        """Have a handle stop collecting word of commits, unless the watch is being kept through it."""
        if not any(first.store is store for first in self._sleepers[:1]):
            store.changes.stop_watching(hang_up=hang_up)

    def watch_for(self, task: Waiter) -> None:
        """See that a thread keeps watch until this waiter, which cannot do so itself, has left."""
        with self._lock:
            self._tasks[task] = None
            if not self._has_stand_in:
                threading.Thread(target=self._stand_in, name="newsdb-watch", daemon=True).start()
                self._has_stand_in = True

    def _get_up(self, waiter: ThreadWaiter) -> None:
        with suppress(ValueError):
            self._sleepers.remove(waiter)
        for first in self._sleepers[:1]:
            first.wake()

    def _keep_watch(self, waiter: ThreadWaiter, left_s: float) -> None:
        """Take one step: rest, or wait for a commit and then ring those to whom it brought something."""
        watcher, store, now = self._watcher, waiter.store, time.monotonic()
        if now < watcher.rests_until:
            waiter.doze(min(left_s, watcher.rests_until - now))
            return
        due_at = min(watcher.next_tick, watcher.next_timer)
        try:
            store.changes.wait(watcher.seen, min(left_s, max(due_at - now, 0)), waiter.bell)
            if (now := time.monotonic()) >= watcher.next_tick:
                self._pass_over_the_slow()
            if now >= due_at or store.changes.count != watcher.seen:
                for whom in watcher.survey(store, self._lines):
                    self._ring(whom, sure=True)
        except BaseException as error:
            watcher.forget()
            if isinstance(error, Exception) and not store.closed:
                # Each must meet the fault for itself. Only a write notices a server that is read-only.
                for line in self._lines.copy().values():
                    for other in line[:]:
                        other.ring(sure=True)
            raise

    def _ring(self, whom: Whom, *, sure: bool) -> None:
        """Ring one more of the waiters in a line. If there is enough for several, each rings the next."""
        for waiter in self._lines.get(whom, [])[:]:
            was_rung = waiter.rung
            waiter.ring(sure=sure)
            if not was_rung:
                break

    def _pass_over_the_slow(self) -> None:
        """A task whose event loop is held up must not keep deliveries from those behind it."""
        for whom, line in self._lines.copy().items():
            for first in line[:1]:
                if first.rung:
                    self._ring(whom, sure=False)

    def _stand_in(self) -> None:
        store = self._store_of_a_task()
        while store:
            try:
                self.sleep(ThreadWaiter(store, NO_LABEL), _SHIFT_S)
            except Exception as error:
                if not store.closed:
                    _log.warning("watching for deliveries will resume in %g s: %s", _SHIFT_S, error)
                    time.sleep(_SHIFT_S)
            last, store = store, self._store_of_a_task()
            if store is not last:
                self.stop_watching(last)

    def _store_of_a_task(self) -> Store | None:
        """An open handle through which a task waits. If there is none, the stand-in must end."""
        for task in self._tasks.copy():
            if task.is_abandoned():
                self.leave(task)
        with self._lock:
            store = next((task.store for task in self._tasks.copy() if not task.store.closed), None)
            self._has_stand_in = store is not None
        return store


_by_channel: weakref.WeakValueDictionary[Hashable, Waiters] = weakref.WeakValueDictionary()


def waiters_for(store: Store, scope: Scope, settings: Hashable) -> Waiters:
    """Those of all handles on this channel that have equal `settings`. They last while they are held."""
    key = store.backend.identity, scope, settings
    if waiters := _by_channel.get(key):
        return waiters
    with _creating:
        return _by_channel.setdefault(key, Waiters(scope))


@forks.in_child
def _start_afresh() -> None:
    """A child inherits none of the threads that wait or work for its parent."""
    global _creating
    _creating = threading.RLock()
    _by_channel.clear()


_creating = threading.RLock()
