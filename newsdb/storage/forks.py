"""What happens when the process forks.

A child that inherits an open SQLite connection believes that it holds locks which it does not, and silently
loses commits. One that inherits a server's connection shares a socket with its parent. So, in order:

1. The fork is announced. From then on a pool lends only to threads that the fork is already waiting for.
2. It waits for other threads' calls to end, and each pool closes its idle connections.
3. It takes `no_fork`, so that the records of open descriptors are whole.
4. The child disowns what it inherited: lock files, guards, and the places of threads that it does not have.
   A connection that was still in use is never touched again, and its pool refuses every call.
"""

import os
import threading
import time
import weakref
from collections.abc import Callable
from functools import partial

#: A fork waits this long for other threads' calls to end, or for the handle's timeout if that is longer.
WAIT_S = 10.0

#: No fork happens while this is held. It guards the records that a child needs to disown what it inherits.
no_fork = threading.RLock()

#: An entry for each fork that has been announced and has not yet happened.
under_way: list[None] = []


class Participant:
    """An object that takes part in every fork from the time that it is passed to `enrol`."""

    timeout_s = 0.0

    def busy_threads(self) -> set[int]:
        """The threads that a fork should wait for."""
        return set()

    def before_fork(self) -> None:
        pass

    def after_fork_in_child(self) -> None:
        pass


_participants: weakref.WeakSet[Participant] = weakref.WeakSet()


def enrol(participant: Participant) -> None:
    with no_fork:
        _participants.add(participant)


def in_child(renew: Callable[[], None]) -> Callable[[], None]:
    """Decorates a function that renews a module's own state in each child."""
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=renew)
    return renew


def are_waiting_for_this_thread() -> bool:
    return any(threading.get_ident() in each.busy_threads() for each in _enrolled())


def _enrolled() -> list[Participant]:
    with no_fork:
        return list(_participants)


def _prepare() -> None:
    me, started = {threading.get_ident()}, time.monotonic()

    def is_worth_waiting_for(each: Participant) -> bool:
        return bool(each.busy_threads() - me) and time.monotonic() < started + max(each.timeout_s, WAIT_S)

    while any(map(is_worth_waiting_for, _enrolled())):
        time.sleep(0.001)
    for each in _enrolled():
        each.before_fork()


def _disown() -> None:
    for each in _enrolled():
        each.after_fork_in_child()


if hasattr(os, "register_at_fork"):
    # The `before` hooks run from last to first. Those that are built-in cannot be cut short by Ctrl-C.
    os.register_at_fork(
        before=no_fork.acquire, after_in_parent=no_fork.release, after_in_child=no_fork.release
    )
    os.register_at_fork(before=_prepare, after_in_child=_disown)
    os.register_at_fork(
        before=partial(under_way.append, None), after_in_parent=under_way.pop, after_in_child=under_way.clear
    )
