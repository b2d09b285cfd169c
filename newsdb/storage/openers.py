"""Who opened a `transaction()` block, and whether the present call is theirs.

The thread does not say. Tasks share one, a pool lends one to a request after another, and a generator hands
it back to its caller at each `yield`. Nor does the context: children inherit it, and a pool may run the two
halves of one generator under two. So an opener is known by its thread, its context, its task, and the
generator or pool job that it runs in.
"""

import dis
import os
import sys
import threading
import weakref
from collections.abc import Iterator
from contextlib import suppress
from contextvars import ContextVar
from inspect import CO_ASYNC_GENERATOR, CO_COROUTINE, CO_GENERATOR
from types import FrameType

_THREAD_POOLS = frozenset({"concurrent.futures.thread", "anyio._backends._asyncio", "trio._threads"})

#: The openers that this context has run, or that the context it was copied from had.
_in_context: ContextVar[tuple["weakref.ref[Opener]", ...]] = ContextVar("newsdb_openers", default=())


class Opener:
    """The code that is running when this is made."""

    def __init__(self) -> None:
        self._process, self._thread, self._task = os.getpid(), threading.current_thread(), _current_task()
        #: The generators that are paused with the block open when they yield, innermost first.
        self._generators: list[FrameType] = []
        #: The one among them that yields to code outside the block, as a `contextmanager` does not.
        self._iterator: FrameType | None = None
        #: What a thread pool was asked to run, if one is running this.
        self._job: FrameType | None = None
        stack = list(_stack())
        #: A fixture opens its block for the next test, though that runs outside its generator or task.
        self._is_fixture = any(map(_sets_up_a_test, stack))
        self._find_bounds(stack)
        _in_context.set((*(known for known in _in_context.get() if known()), weakref.ref(self)))

    def _find_bounds(self, stack: list[FrameType]) -> None:
        outermost = None
        for frame in stack:
            if frame.f_code.co_flags & CO_COROUTINE:
                return
            if _module(frame) in _THREAD_POOLS:
                self._job = outermost
                return
            if _is_generator(frame) and not self._iterator:
                self._generators.append(frame)
                self._iterator = frame if _is_iterated(frame) else None
            # Holding one of contextlib's frames would keep a block that was dropped from rolling back.
            if _module(frame) != "contextlib":
                outermost = frame

    def is_calling(self) -> bool:
        """Whether the present call is the opener's own."""
        same_thread, task = threading.current_thread() is self._thread, _current_task()
        if self._is_fixture and same_thread:
            return True
        if self._task and task and task is not self._task:
            return False
        if same_thread and not (self._iterator or self._job) and self._shares_context():
            return task is self._task or not self._task
        for frame in _stack():
            if frame in self._generators:
                return True
            if frame is self._job:
                return not self._iterator and self._shares_context()
        return False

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
        return _instruction(self._job).startswith("RETURN_")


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
    frame: FrameType | None = sys._getframe(2)
    while frame:
        yield frame
        frame = frame.f_back


def _module(frame: FrameType) -> object:
    return frame.f_globals.get("__name__")


def _sets_up_a_test(frame: FrameType) -> bool:
    return _module(frame) == "_pytest.fixtures" or frame.f_code.co_name == "asyncSetUp"


def _is_generator(frame: FrameType) -> bool:
    code = frame.f_code
    return bool(code.co_flags & (CO_GENERATOR | CO_ASYNC_GENERATOR)) and code.co_name != "<genexpr>"


def _is_iterated(generator: FrameType) -> bool:
    """False for a generator that runs as a context manager, or under `yield from`."""
    caller = generator.f_back
    if caller is None:
        return True
    if caller.f_code.co_name in ("__enter__", "__aenter__"):
        return False
    return not (caller.f_code.co_flags & CO_GENERATOR and _instruction(caller) == "SEND")


def _instruction(frame: FrameType) -> str:
    """The name of the bytecode instruction that the frame is at."""
    offset = frame.f_lasti
    return [step.opname for step in dis.get_instructions(frame.f_code) if step.offset <= offset][-1]
