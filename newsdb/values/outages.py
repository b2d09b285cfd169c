"""What a program that keeps running waits out, and for how long."""

from newsdb.errors import BusyError, DisconnectedError

#: Any other error, such as a refused login, ends it.
PASSING_FAULTS = BusyError, DisconnectedError


def pause_s(earlier_pauses: int) -> float:
    """The pause before the next try. It doubles from a tenth of a second up to five seconds."""
    return min(0.1 * (1 << min(earlier_pauses, 6)), 5.0)
