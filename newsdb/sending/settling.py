"""Keeping deliveries leased while they are handled, and telling the database what became of them."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from itertools import count
from typing import TypeVar

from newsdb import Delivery, InvalidInputError, NewsDB, StorageError
from newsdb.values.outages import PASSING_FAULTS, pause_s
from newsdb.values.times import duration_ms

T = TypeVar("T")
_RENEWALS_PER_LEASE = 3


@dataclass(frozen=True)
class Settler:
    """Settles batches, each of which holds deliveries of one subscriber."""

    db: NewsDB
    #: The lease that the batches were received with. None is each subscriber's default.
    lease: str | None
    #: If given, an outage of the database is waited out, as by `listen`, and this is told of each failed try.
    on_outage: Callable[[str], object] | None = None
    #: Each call to the database is made within this. If many threads share a settler, it is a semaphore.
    admission: AbstractContextManager[object] = field(default_factory=nullcontext)

    @contextmanager
    def holding(self, batch: Sequence[Delivery]) -> Iterator[None]:
        """Renew the leases while the block runs. If it raises, give back at once what it has not settled."""
        lease = self.lease or batch[0].default_lease
        ended, every_s = threading.Event(), duration_ms("lease", lease) / 1000 / _RENEWALS_PER_LEASE

        def renew() -> None:
            while not ended.wait(every_s):
                # An outage is no reason to stop the work; the next beat retries. A program that is ending
                # may close the handle while a service still has the message.
                with suppress(StorageError, InvalidInputError), self.admission:
                    self._for_all(batch, lambda delivery: delivery.extend(lease))

        renewer = threading.Thread(target=renew, name="newsdb-leases", daemon=True)
        renewer.start()
        try:
            yield
        except BaseException:
            give_back(batch)
            raise
        finally:
            ended.set()
            renewer.join()

    def settle(self, batch: Sequence[Delivery], outcome: Callable[[Delivery], object]) -> None:
        """Apply an outcome, such as `Delivery.ack`, to all of the batch or to none."""
        self.persist(lambda: self._for_all(batch, outcome))

    def persist(self, call: Callable[[], T]) -> T:
        """Make a call to the database, until it succeeds if outages are waited out. These do not nest."""
        pauses = map(pause_s, count())
        while True:
            try:
                with self.admission:
                    return call()
            except PASSING_FAULTS as error:
                if self.on_outage is None:
                    raise
                length_s = next(pauses)
                self.on_outage(f"will try again in {length_s:g} s: {error}")
            time.sleep(length_s)

    def _for_all(self, batch: Sequence[Delivery], call: Callable[[Delivery], object]) -> None:
        with self.db.transaction() if len(batch) > 1 else nullcontext():
            for delivery in batch:
                call(delivery)


def give_back(deliveries: Iterable[Delivery]) -> None:
    """A failure here must not hide why the work is ending. The leases run out by themselves."""
    with suppress(StorageError):
        for delivery in deliveries:
            delivery.release()


def named(batch: Sequence[Delivery]) -> str:
    """The batch as a complaint names it."""
    return batch[0].item.id + (f" and {len(batch) - 1:,} more" if len(batch) > 1 else "")
