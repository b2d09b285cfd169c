"""Who opened a `transaction()` block, and whether the present call is theirs.

The thread does not say. Tasks share one, a pool lends one to a request after another, and a generator hands
it back to its caller at each `yield`. Nor does the context: children inherit it, and a pool may run the two
halves of one generator under two. So an opener is known by its thread, its context, its task, and the
generator or job that it runs in.

Only the call stack shows those last two, and this is the one module that reads it. A version that went by
thread, task and context alone failed 14 of the 46 tests of who joins a block, some by letting a stranger join
without a word. Where the stack leaves a doubt, the caller is a stranger, and waits or is refused.
"""

import dis
import os
import sys
import threading
import weakref
from collections.abc import Iterator
from contextlib import suppress
from contextvars import ContextVar
from functools import lru_cache
from inspect import CO_ASYNC_GENERATOR, CO_COROUTINE, CO_GENERATOR
from itertools import takewhile
from types import CodeType, FrameType

# A job of these pools can wait for a block that the last job left open. One of any other pool is refused.
_THREAD_POOLS = frozenset(
    {"concurrent.futures.thread", "multiprocessing.pool", "anyio._backends._asyncio", "trio._threads"}
)
_TEST_RUNNERS = frozenset({"_pytest.fixtures", "unittest.async_case"})
# A frame that is making one call may be at any of these.
_PARTS_OF_A_CALL = frozenset({"PRECALL", "CALL", "YIELD_VALUE", "RESUME"})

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
        #: The test runner's call, if it is running this as a fixture.
        self._set_up = next((frame for frame in stack if _module(frame) in _TEST_RUNNERS), None)
        #: The calls that led here within the job, innermost first, each with the offset of its instruction.
        self._calls = {
            frame: frame.f_lasti
            for frame in takewhile(lambda frame: _module(frame) not in _THREAD_POOLS, stack)
            if _module(frame) != "contextlib"
        }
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
        if same_thread and self._was_left_by_a_fixture():
            return True
        if self._task and task and task is not self._task:
            return False
        if same_thread and not (self._iterator or self._job) and self._shares_context():
            return (task is self._task or not self._task) and self._has_carried_on()
        for frame in _stack():
            if frame in self._generators:
                return True
            if frame is self._job:
                return not self._iterator and self._shares_context() and self._has_carried_on()
        return False

    def _was_left_by_a_fixture(self) -> bool:
        """A fixture opens its block for the next test, though that runs outside its generator or task."""
        if self._set_up is None or self._set_up in _stack():
            return False
        # A task that is still running, unless it drives the fixture's generator, has the block for itself.
        return not self._task or self._iterator is not None or _is_done(self._task)

    def _has_carried_on(self) -> bool:
        """Whether the code that opened the block has gone on to its next step, and not on to its next job.

        Any loop that runs jobs, in a pool of whatever make, is at the same call for each of them.
        """
        if frame := self._innermost_running_call():
            return not _is_same_call(frame.f_code, self._calls[frame], frame.f_lasti)
        return self._task is not None  # A greenlet in the task has a stack of its own.

    def forget_ended_calls(self) -> None:
        """Their frames keep their variables alive, and a block that nothing else holds must roll back."""
        same_thread = threading.current_thread() is self._thread
        # Ctrl-C inside `Thread.is_alive` can mark a live thread as ended for good.
        if _is_done(self._task) or not (same_thread or self._thread in threading.enumerate()):
            self._calls = {}
        elif same_thread and _current_task() is self._task and (running := self._innermost_running_call()):
            for frame in list(takewhile(lambda frame: frame is not running, self._calls)):
                if frame not in self._generators:
                    del self._calls[frame]

    def _innermost_running_call(self) -> FrameType | None:
        """The nearest call that led both to the opening and to the present call."""
        return next(filter(self._calls.__contains__, _stack()), None)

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


def _is_done(task: object) -> bool:
    """Only asyncio's tasks tell."""
    return hasattr(task, "done") and bool(task.done())


@lru_cache(maxsize=1024)
def _is_same_call(code: CodeType, one: int, other: int) -> bool:
    """Whether two offsets in the bytecode are those of one call."""
    first, last = sorted((one, other))
    return all(
        step.opname in _PARTS_OF_A_CALL for step in dis.get_instructions(code) if first < step.offset <= last
    )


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
