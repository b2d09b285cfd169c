"""`Courier`: takes one subscriber's deliveries to its stored address, a turn at a time."""

import threading
from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import Literal

from newsdb import Address, Delivery, InvalidInputError, NotFoundError, StorageError
from newsdb.sending.sender import LARGEST_BATCH, Pause, Sender
from newsdb.sending.settling import Settler, give_back

#: After this many messages, others have their turn.
MESSAGES_PER_TURN = 10
#: The items of a digest that failed come back within this time of each other.
_TOGETHER = timedelta(seconds=1)

#: How a turn ends, unless in a `Pause`. The subscriber has nothing more, or may have; it is a moment too
#: early for its digest; or a fault has been reported that is not the service's.
Ending = Literal["done", "more", "early", "broken"]


class Courier:
    """It leases a delivery only when it can send it at once. One thread at a time may take its turns."""

    def __init__(self, subscriber: str, settler: Settler, complain: Callable[[str, str], object]) -> None:
        self.subscriber, self._settler, self._complain = subscriber, settler, complain
        #: How many deliveries have been sent, and how many messages have failed since the last that was.
        self.sent = self.failures = 0
        #: The deliveries that are on their way.
        self._carried: Sequence[Delivery] = ()
        self._sender: tuple[Address, Sender] | None = None

    def take_turn(self, stopping: threading.Event, *, holds_digests: bool) -> Ending | Pause:
        """Send a few messages. Only a failure of the database is raised: no other concerns anyone else."""
        try:
            for _ in range(MESSAGES_PER_TURN):
                if stopping.is_set():
                    break
                if ending := self._settler.persist(lambda: self._take(holds_digests=holds_digests)):
                    return ending
                self._send()
        except NotFoundError:  # It has just unsubscribed.
            return "done"
        except StorageError:
            raise
        except Exception as error:
            # Another library's error may quote the address.
            reason = str(error) if isinstance(error, InvalidInputError) else f"of a {type(error).__name__}"
            self._complain(self.subscriber, f"nothing can be sent, because {reason}")
            self.failures += 1
            return "broken"
        return "more"

    def give_back(self) -> None:
        """Release what a turn is still sending, because the program is ending. Any thread may call this."""
        give_back(self._carried)

    def _take(self, *, holds_digests: bool) -> Ending | Pause | None:
        """Lease the next message's deliveries, or else say how the turn ends."""
        db, name = self._settler.db, self.subscriber
        if (address := db.addresses([name]).get(name)) is None:
            self._sender = None
            return "done"
        if self._sender is None or self._sender[0] != address:
            self._sender = address, Sender(address.url, self._settler, names_mailboxes=False)
        if pause := self._sender[1].pause(name):
            return pause
        has_digest = db.status(name, brief=True)[0].rule["digest"] is not None
        if has_digest and (holds_digests or any(each.due_in < _TOGETHER for each in db.retries(name))):
            return "early"
        self._carried = db.receive(name, n=LARGEST_BATCH if has_digest else 1)
        return None if self._carried else "done"

    def _send(self) -> None:
        assert self._sender
        sender = self._sender[1]
        before = sender.sent
        for complaint in sender.send(self._carried):
            self._complain(self.subscriber, complaint)
        self.sent += sender.sent - before
        self.failures = 0 if sender.sent > before else self.failures + 1
        self._carried = ()
