"""`Courier`: takes one subscriber's deliveries to its stored address, a turn at a time."""

import threading
from collections.abc import Callable, Sequence
from datetime import timedelta
from functools import partial
from typing import Literal

from newsdb import Address, Delivery, InvalidInputError, Lookout, NotFoundError, StorageError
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

    def __init__(
        self, subscriber: str, settler: Settler, lookout: Lookout, complain: Callable[[str, str], object]
    ) -> None:
        self.subscriber, self._settler, self._complain = subscriber, settler, complain
        self._is_ready = partial(lookout.is_ready, subscriber)
        #: How many deliveries have been sent, and how many messages have failed since the last that was.
        self.sent = self.failures = 0
        #: The deliveries that are on their way.
        self._carried: Sequence[Delivery] = ()
        self._address: Address | None = None
        self._sender: Sender | None = None

    def take_turn(self, stopping: threading.Event, *, holds_digests: bool) -> Ending | Pause:
        """Send a few messages. Only a failure of the database is raised: no other concerns anyone else."""
        try:
            for _ in range(MESSAGES_PER_TURN):
                if stopping.is_set():
                    break
                if ending := self._send_next(holds_digests=holds_digests):
                    return ending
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

    def is_waiting_since(self, moment: float) -> bool:
        """Whether a service has had a message since then, on the monotonic clock. Any thread may ask."""
        since = self._sender.waiting_since if self._sender else None
        return since is not None and since <= moment

    def give_back(self) -> None:
        """Release what a turn is still sending, because the program is ending. Any thread may call this."""
        give_back(self._carried)

    def _send_next(self, *, holds_digests: bool) -> Ending | Pause | None:
        """Send a message if one can go, and say how the turn ends if it does."""
        if (sender := self._present_sender()) is None:
            return "done"
        if pause := sender.pause(self.subscriber):
            return pause
        if (batch := self._settler.persist(partial(self._receive, holds_digests=holds_digests))) is None:
            return "early"
        if not batch:
            return "done"
        self._carried, before = batch, sender.sent
        for complaint in (complaints := sender.send(batch)):
            self._complain(self.subscriber, complaint)
        self._carried = ()
        self.sent += sender.sent - before
        self.failures = 0 if sender.sent > before else self.failures + 1
        if complaints:  # A pause may have begun, which the next try finds.
            return None
        return None if self._settler.persist(self._is_ready) else "done"

    def _present_sender(self) -> Sender | None:
        """The address may have been changed or cleared since the last message."""
        stored = self._settler.persist(partial(self._settler.db.addresses, [self.subscriber]))
        if (address := stored.get(self.subscriber)) != self._address:
            self._sender = Sender(address.url, self._settler, names_mailboxes=False) if address else None
            self._address, self.failures = address, 0
        return self._sender

    def _receive(self, *, holds_digests: bool) -> list[Delivery] | None:
        """The deliveries of the next message. None means that it is too early for a digest."""
        db, name = self._settler.db, self.subscriber
        if db.rule(name)["digest"] is None:
            return db.receive(name, n=1)
        if holds_digests or any(each.due_in < _TOGETHER for each in db.retries(name)):
            return None
        return db.receive(name, n=LARGEST_BATCH)
