"""Stops a computation that takes too long. feedparser has no limit of its own, and no place to add one."""

import ctypes
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import TypeVar

T = TypeVar("T")


class _Stop(BaseException):
    """No `except Exception` on its way can catch it."""


def within(seconds: float, work: Callable[[], T]) -> T:
    """What `work` returns, or `TimeoutError`. It may be stopped anywhere, so it must touch no database.

    It runs on a thread of its own, which is interrupted as Ctrl-C would interrupt the main one. A thread that
    was merely left running would slow every other feed down for minutes.
    """
    outcome, ending = Future[T](), threading.Lock()

    def run() -> None:
        with suppress(_Stop):
            try:
                settle = partial(outcome.set_result, work())
            except Exception as error:
                settle = partial(outcome.set_exception, error)
            with ending:  # The thread cannot end, and pass its id to another, while it is being stopped.
                settle()

    thread = threading.Thread(target=run, name="newsdb-parse", daemon=True)
    thread.start()
    try:
        return outcome.result(min(seconds, threading.TIMEOUT_MAX))
    finally:
        with ending:
            if not outcome.done():
                id = ctypes.c_ulong(thread.ident or 0)
                ctypes.pythonapi.PyThreadState_SetAsyncExc(id, ctypes.py_object(_Stop))
