"""Who opened a `transaction()` block, and whether the present call is theirs.

Code that opens a block and leaves it open owns it, in a loop too. The strangers are another thread or task,
another job of a known thread pool, and the caller of a generator that has paused inside the block.

The thread alone does not tell them apart. Tasks share one, a pool lends one to a request after another, and
a generator hands it back to its caller at each `yield`. Nor does the context: children inherit it, and a pool
may run the two halves of one generator under two. Only the call stack shows the generator and the job, and
this is the one module that reads it.
"""

import os
import sys
import threading
import weakref
from collections.abc import Iterator
from contextlib import suppress
from contextvars import ContextVar
from inspect import CO_ASYNC_GENERATOR, CO_COROUTINE, CO_GENERATOR
from types import FrameType

_THREAD_POOLS = frozenset(
    {"concurrent.futures.thread", "multiprocessing.pool", "anyio._backends._asyncio", "trio._threads"}
)
_TEST_RUNNERS = frozenset({"_pytest.fixtures", "unittest.async_case"})

#: The openers that this context has run, or that the context it was copied from had.
_in_context: ContextVar[tuple["weakref.ref[Opener]", ...]] = ContextVar("newsdb_openers", default=())


class Opener:
    """The code that is running when this is made."""

    def __init__(self) -> None:
        self._process, self._thread, self._task = os.getpid(), threading.current_thread(), _current_task()
        #: The generators that are paused with the block open when they yield, and whether the code of each is
        #: inside the block. It is not if it iterates over the one before it.
        self._generators: dict[FrameType, bool] = {}
        #: Whether ordinary code iterates over the last of them, and so is outside the block.
        self._is_iterated = False
        #: What a thread pool was asked to run, if one is running this.
        self._job: FrameType | None = None
        stack = list(_stack())
        #: The test runner's call, if it is running this as a fixture.
        self._set_up = next((frame for frame in stack if _module(frame) in _TEST_RUNNERS), None)
        self._find_bounds(stack)
        _in_context.set((*(known for known in _in_context.get() if known()), weakref.ref(self)))

    def _find_bounds(self, stack: list[FrameType]) -> None:
        outermost, is_inside = None, True
        for frame in stack:
            if frame.f_code.co_flags & CO_COROUTINE:
                return
            if _module(frame) in _THREAD_POOLS:
                self._job = outermost
                return
            if _is_generator(frame) and not self._is_iterated:
                self._generators[frame] = is_inside
                caller = frame.f_back
                is_inside = caller is not None and caller.f_code.co_name in ("__enter__", "__aenter__")
                # A generator that iterates may pass the block on to a `with`, as by `yield from`.
                self._is_iterated = not (is_inside or (caller and _is_generator(caller)))
            # Holding one of contextlib's frames would keep a block that was dropped from rolling back.
            if _module(frame) != "contextlib":
                outermost = frame

    def is_calling(self) -> bool:
        """Whether the present call is the opener's own."""
        same_thread, task = threading.current_thread() is self._thread, _current_task()
        if same_thread and self._was_left_by_a_fixture():
            return True
        if self._task and task and task is not self._task:
            return False
        for frame in _stack() if self._generators or self._job else ():
            if frame in self._generators:
                return self._generators[frame]
            if frame is self._job:
                return not self._is_iterated and self._shares_context()
        if self._is_iterated or self._job:
            return False
        return same_thread and self._shares_context() and (task is self._task or not self._task)

    def _was_left_by_a_fixture(self) -> bool:
        """A fixture opens its block for the next test, though that runs outside its generator or task."""
        if self._set_up is None or self._set_up in _stack():
            return False
        # A task that is still running, unless it drives the fixture's generator, has the block for itself.
        return not self._task or self._is_iterated or _is_done(self._task)

    def needs_this_thread(self) -> bool:
        """For a caller that is not the opener: whether the block could never end while this thread waited."""
        thread = threading.current_thread()
        if thread is not self._thread:
            # Only the event loop can start the job that will end the block.
            return self._is_job_in_this_process() and bool(_current_task()) and self._is_between_jobs()
        if self._task or _current_task() or thread is threading.main_thread():
            return True
        # A pool that has lent the thread to other work can end the block on another.
        return self._shares_context() and not self._is_between_jobs()

    def may_come_to_need_this_thread(self) -> bool:
        """Whether this is an event loop, and the block is in a job that may yield to it before it ends."""
        return self._is_job_in_this_process() and self._job in self._generators and bool(_current_task())

    def _shares_context(self) -> bool:
        return any(known() is self for known in _in_context.get())

    def _is_job_in_this_process(self) -> bool:
        return self._job is not None and self._process == os.getpid()

    def _is_between_jobs(self) -> bool:
        if self._job is None:
            return False
        if _is_generator(self._job):
            return self._job.f_back is None
        return self._job not in _frames_from(sys._current_frames().get(self._thread.ident or 0))


def _current_task() -> object:
    """The task that is running, or the event loop between its tasks, or None."""
    if asyncio := sys.modules.get("asyncio"):
        with suppress(RuntimeError, AttributeError):  # No loop runs, or another thread is still importing.
            return asyncio.current_task() or asyncio.get_running_loop()
    if trio := sys.modules.get("trio"):
        with suppress(RuntimeError, AttributeError):
            return trio.lowlevel.current_task()
    return None


def _stack() -> Iterator[FrameType]:
    """The frames that lead to the caller. Its own is left out, since a list of them would then be a cycle."""
    return _frames_from(sys._getframe(2))


def _frames_from(frame: FrameType | None) -> Iterator[FrameType]:
    while frame:
        yield frame
        frame = frame.f_back


def _module(frame: FrameType) -> object:
    return frame.f_globals.get("__name__")


def _is_done(task: object) -> bool:
    """Only asyncio's tasks tell."""
    return hasattr(task, "done") and bool(task.done())


def _is_generator(frame: FrameType) -> bool:
    code = frame.f_code
    return bool(code.co_flags & (CO_GENERATOR | CO_ASYNC_GENERATOR)) and code.co_name != "<genexpr>"
