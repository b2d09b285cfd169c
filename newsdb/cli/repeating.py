"""Work that a command which keeps running does again and again."""

import threading
import time
from collections.abc import Callable

from newsdb.cli import output
from newsdb.values.outages import PASSING_FAULTS

#: A long wait is made in pieces, since on Windows Ctrl-C does not end one.
_LONGEST_WAIT_S = 1.0


def repeat(name: str, work: Callable[[], object], interval_s: float, stopping: threading.Event) -> None:
    """Start the work at this interval until it is time to stop. An outage costs one turn."""
    while not stopping.is_set():
        next_at = time.monotonic() + interval_s
        try:
            work()
        except PASSING_FAULTS as error:
            output.complain(f"will try again at the next {name}: {error}")
        while (left_s := next_at - time.monotonic()) > 0 and not stopping.is_set():
            stopping.wait(min(left_s, _LONGEST_WAIT_S))
