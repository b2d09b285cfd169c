"""`Sender`: deliveries go to one address, and each is settled by what became of its message."""

import time
from collections.abc import Sequence
from datetime import timedelta
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from newsdb import Delivery, NewsDB, NotFoundError, Retry
from newsdb.sending.entries import Entry, entry_for
from newsdb.sending.settling import Settler, named
from newsdb.values.addresses import services_of
from newsdb.values.model import Score

if TYPE_CHECKING:
    from newsdb.sending.faults import Fault

#: The most deliveries that are leased for one message.
LARGEST_BATCH = 10_000
#: The pause for a service that names none. It doubles until a message arrives.
_FIRST_PAUSE_S, _LONGEST_PAUSE_S = 30, 3600
#: A delivery that pauses with this error keeps every process from sending to its subscriber.
_PUT_OFF = "the notification was put off after "


class Pause(NamedTuple):
    """A time in which an address is to be left alone."""

    left: timedelta
    reason: str


def is_pause(error: str | None) -> bool:
    """Whether a delivery that pauses with this error keeps all others from its address too."""
    return error is not None and error.startswith(_PUT_OFF)


def retries_of(db: NewsDB, subscriber: str | None, via: str | None) -> list[Retry]:
    """`db.retries`, for those whom a `receive` with these arguments serves."""
    return [each for each in db.retries(subscriber) if subscriber is not None or each.via == via]


class Sender:
    """Sends to an Apprise URL, or to several with commas between. One thread at a time may use it.

    Raises `InvalidInputError` if Apprise is not installed, or does not know the URL. Unless it
    `names_mailboxes`, its complaints do not say which recipient of a mail was refused.
    """

    def __init__(self, url: str, settler: Settler, *, names_mailboxes: bool = True) -> None:
        services = services_of(url)  # This comes first, since it says so if Apprise is missing.
        from newsdb.sending.address import Address

        self._address, self._settler = Address(services), settler
        self._names_mailboxes = names_mailboxes
        #: How many deliveries have arrived.
        self.sent = 0
        #: While a service has a message, since when on the monotonic clock.
        self.waiting_since: float | None = None
        self._next_pause_s = _FIRST_PAUSE_S
        #: A pause that no delivery records, because none was left: its end on the monotonic clock, and why.
        self._own_pause = 0.0, ""

    def pause(self, subscriber: str | None, via: str | None = None) -> Pause | None:
        """The pause that a busy or slow service has caused, if it still lasts. Receive nothing until it ends.

        With no subscriber, the address is taken to be that of everyone whose label is `via`.
        """
        retries = self._settler.persist(partial(retries_of, self._settler.db, subscriber, via))
        ends_at, reason = self._own_pause
        pauses = [Pause(each.due_in, each.error) for each in retries if each.error]
        pauses.append(Pause(timedelta(seconds=ends_at - time.monotonic()), reason))
        lasting = (each for each in pauses if is_pause(each.reason) and each.left > timedelta(0))
        return max(lasting, default=None)

    def send(self, batch: Sequence[Delivery]) -> list[str]:
        """Send one subscriber's deliveries as one message, or as few as fit. Returns what went wrong.

        The deliveries of a message are acknowledged once any recipient has it, since a retry would go to all
        of them again. If nobody has it they are retried, or put off with the rest of the batch, at the cost
        of no attempt, if the service is busy or slow.
        """
        settler, complaints = self._settler, []
        with settler.holding(batch):
            entries = settler.persist(lambda: [*map(entry_for, batch)])
            urgent_score = settler.persist(partial(self._urgent_score, batch[0].subscriber))
            for part, label in self._address.divide(entries):
                sent = batch[part]
                is_urgent = urgent_score is not None and any(each.item.score >= urgent_score for each in sent)
                has_arrived, faults = self._send_part(entries[part], label, is_urgent=is_urgent)
                if has_arrived:
                    self.sent += len(sent)
                    self._next_pause_s = _FIRST_PAUSE_S
                    complaints += self._acknowledge(sent, faults)
                    # A recipient that is only slow, or whose mailbox is full, must not hold up the others.
                    if busy := [fault for fault in faults if fault.kind == "busy"]:
                        return complaints + self._put_off(batch[part.stop :], busy)
                elif any(fault.kind != "refused" for fault in faults):
                    return complaints + self._put_off(batch[part.start :], faults)
                else:
                    error = f"the notification failed with {_causes(faults)}"
                    settler.settle(sent, partial(Delivery.retry, error=error))
                    complaints.append(f"{error} on {named(sent)} (attempt {sent[0].attempt})")
        return complaints

    def _send_part(self, part: Sequence[Entry], label: str, *, is_urgent: bool) -> "tuple[bool, list[Fault]]":
        self.waiting_since = time.monotonic()
        try:
            has_arrived, faults = self._address.send(part, label, is_urgent=is_urgent)
        finally:
            self.waiting_since = None
        if not self._names_mailboxes:
            faults = list(dict.fromkeys(fault.without_mailbox() for fault in faults))
        return has_arrived, faults

    def _urgent_score(self, subscriber: str) -> Score | None:
        if not self._address.shows_urgency:
            return None
        try:
            return self._settler.db.rule(subscriber)["urgent_score"]
        except NotFoundError:  # It has just unsubscribed.
            return None

    def _acknowledge(self, sent: Sequence[Delivery], faults: "list[Fault]") -> list[str]:
        if not faults:
            self._settler.settle(sent, Delivery.ack)
            return []
        error = f"the notification reached only some recipients, and failed with {_causes(faults)}"

        def keep_error_and_acknowledge(delivery: Delivery) -> None:
            with self._settler.db.transaction():
                delivery.release(error=error)
                delivery.ack()

        self._settler.settle(sent, keep_error_and_acknowledge)
        return [f"{error} on {named(sent)}"]

    def _put_off(self, unsent: Sequence[Delivery], faults: "list[Fault]") -> list[str]:
        asked_s = max(fault.wait_s or 0 for fault in faults)
        pause_s, error = asked_s or self._next_pause_s, _PUT_OFF + _causes(faults)
        self._next_pause_s = min(2 * self._next_pause_s, _LONGEST_PAUSE_S)
        if not unsent:
            self._own_pause = time.monotonic() + pause_s, error
            return []
        after = timedelta(seconds=round(pause_s))
        self._settler.settle(unsent, partial(Delivery.release, after=after, error=error))
        return [f"{error} on {named(unsent)} (for {after.total_seconds():,.0f} s, at no cost in attempts)"]


def _causes(faults: "list[Fault]") -> str:
    return " and ".join(fault.cause for fault in faults)
