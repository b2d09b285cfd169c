"""Waiting for somebody to commit."""

import os
import threading
import time
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from newsdb.errors import NewsDBError
from newsdb.storage.backend import Backend, Session
from newsdb.storage.pool import Pool
from newsdb.storage.transaction import closed_error


class Changes:
    """Counts commits, so that a waiter can sleep until there is one that it has not seen.

    There is no background thread. One of the waiters watches the database, and wakes the others.
    """

    def __init__(self, backend: Backend, timeout_s: float) -> None:
        self.count = 0
        self._backend = backend
        self._pool = Pool(backend, 1, timeout_s)
        self._start()
        _all.add(self)

    def _start(self) -> None:
        self._lock = threading.RLock()
        self._changed = threading.Condition(self._lock)
        self._watcher: object = None
        self._waiters = 0

    def announce(self) -> None:
        with self._lock:
            self.count += 1
            if self._waiters:
                self._changed.notify_all()

    @contextmanager
    def waiter(self) -> Iterator[None]:
        """Surrounds a series of `wait` calls."""
        try:
            with self._lock:
                self._waiters += 1
            yield
        finally:
            with self._lock:
                self._waiters -= 1
                if not self._waiters and self._pool.is_connected():
                    with suppress(NewsDBError):
                        self._use(lambda session: session.stop_waiting())

    def wait(self, seen: int, timeout_s: float) -> None:
        """Return when `count` has moved on from `seen`, or after the timeout."""
        deadline, me = time.monotonic() + timeout_s, object()
        try:
            while self.count == seen and (left_s := deadline - time.monotonic()) > 0:
                with self._lock:
                    if self._watcher is None and not self._backend.in_memory:
                        self._watcher = me
                    if self._watcher is not me and self.count == seen:
                        self._changed.wait(left_s)
                # A short while at a time, so that a fork or a close can have the connection.
                if self._watcher is me and self._watch(min(left_s, 0.05)):
                    self.announce()
        finally:
            with self._lock:
                if self._watcher is me:
                    self._watcher = None
                    self._changed.notify_all()

    def _watch(self, for_s: float) -> bool | None:
        return self._use(lambda session: session.wait_for_change(for_s))

    def _use(self, work: Callable[[Session], bool | None]) -> bool | None:
        borrower = object()
        try:
            return work(self._pool.take(borrower, self._check_open))
        except self._backend.errors as error:
            if self._backend.is_transient(error):
                return True
            raise self._backend.translate(error) from None
        finally:
            self._pool.give_back(borrower)

    def _check_open(self) -> None:
        if self._pool.closed:
            raise closed_error()

    def close(self) -> None:
        self._pool.close()
        self.announce()


_all: weakref.WeakSet[Changes] = weakref.WeakSet()


def _after_fork() -> None:
    for changes in list(_all):
        changes._start()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)
