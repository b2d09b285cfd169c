"""Sending deliveries as notifications, through Apprise. It stands on the public API, and prints nothing.

A `Sender` serves one address. It makes an `entries.Entry` of each delivery. `messages` divides those into
parts that fit each of the address's `outlets`. `address` hands a part to Apprise while `watching` notes what
happens, and `faults` puts that into words. `settling` keeps the leases alive, and records the outcome.

A sender works in the thread that calls it and shares nothing with the others, so a slow address delays only
its own thread. The `dispatcher` makes use of that for the stored addresses, with a `courier` for each.
Apprise is imported when the first sender is made.
"""

from newsdb.sending.dispatcher import Dispatcher
from newsdb.sending.entries import MARKS, link_of, opening_of
from newsdb.sending.sender import LARGEST_BATCH, Pause, Sender, retries_of
from newsdb.sending.settling import Settler

__all__ = [
    "LARGEST_BATCH",
    "MARKS",
    "Dispatcher",
    "Pause",
    "Sender",
    "Settler",
    "link_of",
    "opening_of",
    "retries_of",
]
