"""How `receive` settles what it prints or hands to a command. One is acknowledged only once it is handled."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import groupby
from operator import attrgetter

from newsdb import Delivery
from newsdb.cli import output
from newsdb.cli.handler import Handler
from newsdb.sending.settling import Settler, give_back, named


@contextmanager
def printing(settler: Settler, batch: Sequence[Delivery], *, acknowledge: bool) -> Iterator[list[Delivery]]:
    """However the block ends, acknowledge what it listed as written, and give the rest back at once."""
    written: list[Delivery] = []
    try:
        yield written
    except BaseException:
        settler = replace(settler, on_outage=None)  # The command is ending.
        raise
    finally:
        output.sync()
        # One subscriber to a commit, because locking several could deadlock with a correction.
        for subscriber, same in groupby(written if acknowledge else (), attrgetter("subscriber")):
            settler.persist(partial(settler.db.ack, subscriber, [delivery.item.id for delivery in same]))
        give_back(batch[len(written) :])


def hand_over(settler: Settler, handler: Handler, batch: Sequence[Delivery]) -> list[str]:
    """Run the command on one subscriber's deliveries under live leases. Returns what went wrong."""
    with settler.holding(batch):
        error = handler.handle(batch)
    if error is None:
        settler.settle(batch, Delivery.ack)
        return []
    settler.settle(batch, partial(Delivery.retry, error=error))
    return [f"{error} on {named(batch)} (attempt {batch[0].attempt})"]
