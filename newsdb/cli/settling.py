"""How `receive` tells the database what became of deliveries. One is acknowledged only once it is handled."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from functools import partial
from itertools import count, groupby
from operator import attrgetter

from newsdb import Delivery, NewsDB, StorageError
from newsdb.cli import output
from newsdb.cli.handler import Handler
from newsdb.cli.notifier import Notifier
from newsdb.values.outages import PASSING_FAULTS, pause_s
from newsdb.values.times import duration_ms


@contextmanager
def printing(
    db: NewsDB, batch: Sequence[Delivery], *, acknowledge: bool, patient: bool
) -> Iterator[list[Delivery]]:
    """However the block ends, acknowledge what it listed as written, and give the rest back at once."""
    written: list[Delivery] = []
    try:
        yield written
    except BaseException:
        patient = False  # The command is ending.
        raise
    finally:
        output.sync()
        # One subscriber to a commit, because locking several could deadlock with a correction.
        for subscriber, same in groupby(written if acknowledge else (), attrgetter("subscriber")):
            _record(partial(db.ack, subscriber, [delivery.item.id for delivery in same]), patient=patient)
        _give_back(batch[len(written) :])


def hand_over(
    db: NewsDB, batch: Sequence[Delivery], handler: Handler | Notifier, lease: str, *, patient: bool
) -> bool:
    """Run the handler on one subscriber's deliveries under live leases, and return whether it succeeded."""

    def for_all(call: Callable[[Delivery], object]) -> None:
        with db.transaction() if len(batch) > 1 else nullcontext():
            for delivery in batch:
                call(delivery)

    def keep_alive() -> None:
        with suppress(StorageError):  # An outage is no reason to stop a handler; the next beat retries.
            for_all(lambda delivery: delivery.extend(lease))

    try:
        error = handler.handle(
            batch, keep_alive=keep_alive, every_seconds=duration_ms("--lease", lease) / 3000
        )
    except BaseException:
        _give_back(batch)
        raise
    outcome = Delivery.ack if error is None else partial(Delivery.retry, error=error)
    _record(partial(for_all, outcome), patient=patient)
    if error is not None:
        others = f" and {len(batch) - 1:,} more" if len(batch) > 1 else ""
        output.complain(f"{error} on {batch[0].item.id}{others} (attempt {batch[0].attempt})")
    return error is None


def _record(outcome: Callable[[], object], *, patient: bool) -> None:
    """Tell the database what became of a delivery. If patient, wait out an outage, as `listen` does."""
    for length_s in map(pause_s, count()):
        try:
            outcome()
            return
        except PASSING_FAULTS as error:
            if not patient:
                raise
            output.complain(f"will try again in {length_s:g} s: {error}")
        time.sleep(length_s)


def _give_back(deliveries: Iterable[Delivery]) -> None:
    """A failure here must not hide why the command is ending. The leases run out by themselves."""
    with suppress(StorageError):
        for delivery in deliveries:
            delivery.release()
