"""A few threads that make database calls for event loops.

The loop's own pool belongs to the application, and a `ThreadPoolExecutor` keeps its threads until it is shut
down, which nobody does for a handle that is dropped. These threads end when they have nothing to do.
"""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TypeVar

T = TypeVar("T")

_MOST_THREADS = 8
_LONGEST_IDLE_S = 0.5


class Threads:
    def __init__(self) -> None:
        self._jobs: deque[Callable[[], None]] = deque()
        self._has_job = threading.Condition()
        self._threads = self._idle = 0

    def submit(self, work: Callable[[], T]) -> Future[T]:
        """Run `work` on a thread, in its turn, unless the future is cancelled first."""
        future = Future[T]()
        with self._has_job:
            if len(self._jobs) >= self._idle and self._threads < _MOST_THREADS:
                threading.Thread(target=self._work, name="newsdb-worker", daemon=True).start()
                self._threads += 1
            self._jobs.append(partial(_run, work, future))
            self._has_job.notify()
        return future

    def _work(self) -> None:
        while job := self._next_job():
            job()
            del job  # It holds a handle, which the application may drop.

    def _next_job(self) -> Callable[[], None] | None:
        with self._has_job:
            self._idle += 1
            self._has_job.wait_for(lambda: self._jobs, _LONGEST_IDLE_S)
            self._idle -= 1
            if self._jobs:
                return self._jobs.popleft()
            self._threads -= 1
            return None


def run_before_exit(work: Callable[[], T]) -> Future[T]:
    """Run `work` now, on a thread of its own that the program waits for before it ends."""
    future = Future[T]()
    threading.Thread(target=_run, args=(work, future), name="newsdb-worker", daemon=False).start()
    return future


def _run(work: Callable[[], T], future: Future[T]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)
            del future  # The error's traceback holds this frame, and would make a cycle.
