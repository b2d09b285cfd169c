"""Waiting without blocking the event loop, in a call that SQLAlchemy's `run_sync` makes.

`run_sync` runs ordinary code in a greenlet, in which `await_only` gives way to the loop until an awaitable is
done. On PostgreSQL the call stays there, and each statement is awaited. aiosqlite is a sqlite3 connection
with a thread of its own, so the whole call is sent to that thread, where it may wait as any other does.
"""

import asyncio
import contextvars
import sys
import time
from collections.abc import Callable
from typing import Any, TypeVar

from sqlalchemy.exc import MissingGreenlet
from sqlalchemy.util import await_only

T = TypeVar("T")


async def _nothing() -> None:
    pass


def is_under_run_sync() -> bool:
    if "greenlet" not in sys.modules:
        return False
    try:
        await_only(_nothing())
    except MissingGreenlet:
        return False
    return True


def sleep(seconds: float) -> None:
    if is_under_run_sync():
        await_only(asyncio.sleep(seconds))
    else:
        time.sleep(seconds)


def off_the_loop(call: Callable[[], T]) -> T:
    """Make a call that blocks. Under `run_sync` that is done on another thread."""
    return await_only(asyncio.to_thread(call)) if is_under_run_sync() else call()


def sqlite3_beneath(aiosqlite_connection: Any) -> Any:
    """None if it is closed. aiosqlite has no public name for this, nor for the next."""
    return aiosqlite_connection._connection


def on_the_thread_of(aiosqlite_connection: Any, call: Callable[[], T]) -> T:
    """Make a call in its turn among the connection's statements. Cancelling the task does not stop it."""
    result: T = await_only(aiosqlite_connection._execute(contextvars.copy_context().run, call))
    return result
