"""Waiting for somebody to commit."""

import itertools
import os
import time
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue

from newsdb.errors import BusyError, NewsDBError
from newsdb.storage.backend import Backend, Link
from newsdb.storage.locks import Patience
from newsdb.storage.pool import Pool
from newsdb.storage.transaction import closed_error


class Changes:
    """Counts commits, so that a waiter can sleep until there is one that it has not seen.

    There is no background thread. The first of the sleepers watches the database, and wakes the others.
    There is no lock either, so neither a stalled server nor Ctrl-C can keep a writer from announcing.
    """

    def __init__(self, backend: Backend, timeout_s: float) -> None:
        self._numbers = itertools.count()
        self.count = next(self._numbers)
        self._backend = backend
        self._pool = Pool(backend, 1, timeout_s)
        self._start()
        _all.add(self)

    def _start(self) -> None:
        self._waiters: set[object] = set()
        self._sleepers: list[SimpleQueue[None]] = []

    def announce(self) -> None:
        self.count = next(self._numbers)
        for bell in self._sleepers[:]:
            bell.put(None)

    @contextmanager
    def waiter(self) -> Iterator[None]:
        """Surrounds a series of `wait` calls."""
        me = object()
        try:
            self._waiters.add(me)
            yield
        except BaseException:
            self._pool.disconnect_idle()  # The server may be past answering a goodbye.
            raise
        finally:
            self._waiters.discard(me)
        if not self._waiters and self._pool.is_connected():
            with suppress(NewsDBError):
                self._use(lambda link: link.stop_waiting(), _give_up)

    def wait(self, seen: int, timeout_s: float) -> None:
        """Return when `count` has moved on from `seen`, or after the timeout."""
        deadline, sleepers, bell = time.monotonic() + timeout_s, self._sleepers, SimpleQueue[None]()
        try:
            sleepers.append(bell)
            while self.count == seen and (left_s := deadline - time.monotonic()) > 0:
                if sleepers[0] is not bell or self._backend.in_memory:
                    with suppress(Empty):
                        bell.get(timeout=left_s)
                # A short while at a time, so that a fork or a close can have the connection.
                elif self._watch(min(left_s, 0.05)):
                    self.announce()
        finally:
            sleepers.remove(bell)
            for successor in sleepers[:1]:
                successor.put(None)

    def _watch(self, for_s: float) -> bool | None:
        return self._use(lambda link: link.wait_for_change(for_s), self._check_open)

    def _use(self, work: Callable[[Link], bool | None], patience: Patience) -> bool | None:
        borrower, reused = object(), self._pool.is_connected()
        try:
            try:
                return work(self._pool.take(borrower, patience))
            finally:
                self._pool.give_back(borrower)
        except self._backend.errors as error:
            # An old connection may have died in an outage that is over. The waiter's next look will tell.
            if self._backend.is_transient(error) or (reused and not self._pool.is_connected()):
                return True
            raise self._backend.translate(error) from None
        finally:
            self._pool.give_back(borrower, interrupted=True)  # Only Ctrl-C leaves anything for this to do.

    def _check_open(self) -> None:
        if self._pool.closed:
            raise closed_error()

    def close(self) -> None:
        self._pool.close()
        self.announce()


def _give_up() -> None:
    raise BusyError("another waiter has come")


_all: weakref.WeakSet[Changes] = weakref.WeakSet()


def _after_fork() -> None:
    for changes in list(_all):
        changes._start()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)
