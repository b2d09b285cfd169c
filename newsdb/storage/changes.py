"""Waiting for somebody to commit."""

import itertools
import weakref
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue

from newsdb.errors import BusyError, NewsDBError
from newsdb.storage import forks
from newsdb.storage.backend import Backend, Link
from newsdb.storage.locks import Patience
from newsdb.storage.pool import Pool
from newsdb.storage.transaction import closed_error

# The database is watched for a short while at a time, so that a fork or a close can have the connection.
_LONGEST_WATCH_S = 0.05

_numbers = itertools.count()


class Changes:
    """Counts commits, so that one thread at a time can sleep until there is one that it has not seen.

    There is no lock, so neither a stalled server nor Ctrl-C can keep a writer from announcing.
    """

    def __init__(self, backend: Backend, timeout_s: float) -> None:
        #: Changes with each commit. No two handles ever have the same count.
        self.count = next(_numbers)
        self._backend = backend
        self._pool = Pool(backend, 1, timeout_s)
        self._start()
        _all.add(self)

    def _start(self) -> None:
        #: What `close` calls.
        self.on_close: set[Callable[[], None]] = set()
        self._bell: SimpleQueue[None] | None = None
        self._watching = False

    def announce(self) -> None:
        self.count = next(_numbers)
        if bell := self._bell:
            bell.put(None)

    def wait(self, seen: int | None, timeout_s: float, bell: SimpleQueue[None]) -> None:
        """Sleep until `count` has moved on from `seen`, the bell rings or time is up. It may end sooner."""
        if self._backend.in_memory:
            try:
                self._bell = bell
                if self.count == seen:
                    with suppress(Empty):
                        bell.get(timeout=timeout_s)
            finally:
                self._bell = None
        else:
            # It asks even if the count has moved, since notifications that nobody reads pile up.
            for_s = min(timeout_s, _LONGEST_WATCH_S) if self.count == seen else 0
            self._watching = True
            if self._use(lambda link: link.wait_for_change(for_s), self._check_open):
                self.announce()

    def stop_watching(self, *, hang_up: bool = False) -> None:
        """Call this when no `wait` will follow soon. With `hang_up`, it waits for no answer from a server."""
        if self._watching:
            self._watching = False
            if hang_up:
                self._pool.disconnect_idle()
            elif self._pool.is_connected():
                with suppress(NewsDBError):
                    self._use(lambda link: link.stop_waiting(), _give_up)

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
        for call in self.on_close.copy():
            call()


def _give_up() -> None:
    raise BusyError("another waiter has come")


_all: weakref.WeakSet[Changes] = weakref.WeakSet()


@forks.in_child
def _after_fork() -> None:
    for changes in list(_all):
        changes._start()
