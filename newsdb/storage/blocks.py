"""`with` blocks that Ctrl-C cannot leave open.

Python may raise KeyboardInterrupt as `__enter__` returns or as `__exit__` starts, where no `try` reaches. A
plain `contextmanager` then stays suspended for as long as the traceback lives. For a transaction that means a
held lock, and calls in the `except` clause that join it and are later rolled back without a word.

What the `with` statement does on every way out is drop its reference to `__exit__`. So that is watched.
"""

import weakref
from collections.abc import Callable, Generator
from contextlib import AbstractContextManager, _GeneratorContextManager
from functools import partial, wraps
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def block(steps: Callable[P, Generator[T, None, None]]) -> Callable[P, AbstractContextManager[T]]:
    """Like `contextmanager`, but the generator is closed if the block is left without resuming it."""

    @wraps(steps)
    def start(*args: P.args, **kwargs: P.kwargs) -> AbstractContextManager[T]:
        return _Block(steps, args, kwargs)

    return start


class _WatchedExit:
    def __get__(self, block: "_Block | None", _: type) -> Callable[..., bool | None]:
        if block is None:  # ExitStack looks it up on the class.
            return _Block.leave
        leave = partial(_Block.leave, block)
        if not block.gen.gi_suspended:  # A `with` statement looks it up before it enters.
            block.watch = weakref.ref(leave, block.abandon)
        return leave


class _Block(_GeneratorContextManager[Any]):
    gen: Any
    watch: object = None
    __exit__: Any = _WatchedExit()

    def leave(self, *error: Any) -> bool | None:
        try:
            return super().__exit__(*error)
        finally:
            self.gen.close()
            self.watch = None

    def abandon(self, _: object) -> None:
        if self.gen.gi_suspended:
            self.gen.close()
