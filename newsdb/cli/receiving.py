"""`receive`, `ack` and `requeue`. A delivery is acknowledged only after it has been handled."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from functools import partial
from itertools import groupby, islice
from operator import attrgetter
from typing import Annotated

import typer

from newsdb import BusyError, Delivery, DisconnectedError, InvalidInputError, NewsDB, Status, StorageError
from newsdb.cli import output
from newsdb.cli.handler import Handler
from newsdb.cli.options import AsJson, Subscriber, SubscriberOrAll, argument, text_option
from newsdb.cli.phrases import counted, item_cells, item_columns, span
from newsdb.cli.target import database, note_nothing
from newsdb.times import duration_ms

DEFAULT_MOST = 100
_FIRST_PAUSE_S, _LONGEST_PAUSE_S = 0.1, 5.0


def receive(
    context: typer.Context,
    subscriber: SubscriberOrAll = None,
    most: Annotated[
        int | None,
        typer.Option("-n", min=1, metavar="N", help="Stop after this many. Default 100; none with --follow."),
    ] = None,
    follow: Annotated[bool, typer.Option("--follow", "-f", help="Keep waiting for more.")] = False,
    command: Annotated[
        str | None,
        text_option("COMMAND", "Run this for each, with JSON as input. Exit 0 acknowledges.", "--exec"),
    ] = None,
    no_ack: Annotated[bool, typer.Option("--no-ack", help="Leave them pending, for `newsdb ack`.")] = False,
    lease: Annotated[str, text_option("DURATION", "How long an unacknowledged one stays away.")] = "30s",
    as_json: AsJson = False,
) -> None:
    """Print what is available, or hand it to a program.

    With no SUBSCRIBER, all are served in turn. A delivery is acknowledged once it is written, or once the
    program exits with 0. Otherwise it comes back.

    \b
    Examples:
      newsdb receive big --json
      newsdb receive phone --follow --exec ./send-to-chat.sh
    """
    if command is not None and no_ack:
        raise InvalidInputError("with --exec the exit status acknowledges, so --no-ack cannot apply")
    handler = None if command is None else Handler(command)
    with database(context) as db:
        batches: Iterable[list[Delivery]]
        if follow:
            batches = ([delivery] for delivery in islice(db.listen(subscriber, lease=lease), most))
        elif handler:  # One at a time, so that no lease runs out while its delivery waits its turn.
            batches = islice(
                iter(partial(db.receive, subscriber, n=1, lease=lease), []), most or DEFAULT_MOST
            )
        else:
            batches = filter(None, [db.receive(subscriber, n=most or DEFAULT_MOST, lease=lease)])
        received = failed = 0
        for batch in batches:
            received += len(batch)
            if handler:
                failed += not _hand_over(batch[0], handler, lease, patient=follow)
                continue
            with _settling(db, batch, acknowledge=not no_ack, patient=follow) as handled:
                if as_json:
                    for delivery in batch:
                        output.write(_as_json(delivery))
                        handled.append(delivery)
                else:
                    _print(batch, named=subscriber is None, header=not follow)
                    handled += batch
        if not received and output.is_terminal():
            rows = db.status(subscriber)
            for row in rows:
                output.note(f"Nothing for {row.subscriber}: {_why_nothing(row)}.")
            if not rows:
                note_nothing(context, db, "There are no subscribers.")
    raise typer.Exit(int(failed > 0 and not follow))


def _record(outcome: Callable[[], object], *, patient: bool) -> None:
    """Tell the database what became of a delivery. If patient, wait out an outage, as `listen` does."""
    pause_s = _FIRST_PAUSE_S
    while True:
        try:
            outcome()
            return
        except (BusyError, DisconnectedError) as error:
            if not patient:
                raise
            output.complain(f"will try again in {pause_s:g} s: {error}")
        time.sleep(pause_s)
        pause_s = min(2 * pause_s, _LONGEST_PAUSE_S)


def _give_back(deliveries: Iterable[Delivery]) -> None:
    """A failure here must not hide why the command is ending. The leases run out by themselves."""
    with suppress(StorageError):
        for delivery in deliveries:
            delivery.release()


@contextmanager
def _settling(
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


def _print(batch: Sequence[Delivery], *, named: bool, header: bool) -> None:
    skip = 0 if named else 1
    rows = ([delivery.subscriber, *item_cells(delivery.item)][skip:] for delivery in batch)
    output.table([output.whole("For"), *item_columns()][skip:], rows, header=header)


def _as_json(delivery: Delivery) -> str:
    return output.to_json(delivery.to_dict())


def _hand_over(delivery: Delivery, handler: Handler, lease: str, *, patient: bool) -> bool:
    """Run the handler under a live lease, and return whether it succeeded."""

    def keep_alive() -> None:
        with suppress(StorageError):  # An outage is no reason to stop a handler; the next beat retries.
            delivery.extend(lease)

    beat_seconds = duration_ms("--lease", lease) / 3000
    try:
        status = handler.run(_as_json(delivery), keep_alive=keep_alive, every_seconds=beat_seconds)
    except BaseException:
        _give_back([delivery])
        raise
    _record(delivery.ack if status == 0 else delivery.retry, patient=patient)
    if status != 0:
        ending = f"exited with {status}" if status > 0 else f"was ended by signal {-status}"
        output.complain(f"the command {ending} on {delivery.item.id} (attempt {delivery.attempt})")
    return status == 0


def _why_nothing(row: Status) -> str:
    reasons = []
    if not row.rule["topics"]:
        reasons.append("it is paused")
    elif row.held_by == "limit" and row.next_allowance_at:
        wait = span(row.next_allowance_at - datetime.now(UTC))
        reasons.append(f"its limit of {row.rule['limit']} is spent, and more is allowed in {wait}")
    elif row.held_by == "max_pending":
        reasons.append("it has as many pending as it may")
    elif row.ranked:
        reasons.append(f"no unseen item from the last {span(row.max_age)} matches its rule")
    else:
        reasons.append("no new item has matched its rule (it sees only items added after it subscribed)")
    if row.pending:
        reasons.append(f"{row.pending:,} pending will come back when a lease or retry pause ends")
    if row.not_due:
        reasons.append(f"{row.not_due:,} dated in the future")
    if row.failed:
        reasons.append(f"{row.failed:,} failed (see `newsdb requeue`)")
    return "; ".join(reasons)


def ack(
    context: typer.Context,
    subscriber: Subscriber,
    ids: Annotated[list[str], argument("ID")],
    as_json: AsJson = False,
) -> None:
    """Acknowledge pending or failed deliveries.

    \b
    Example:
      newsdb ack phone wire-17 wire-18
    """
    with database(context) as db:
        db.status(subscriber)  # A misspelt name should be an error, not "0 acknowledged".
        count = db.ack(subscriber, ids)
    asked = len(set(ids))
    rest = f"; {asked - count:,} not pending" if count < asked else ""
    output.report(as_json, {"acknowledged": count}, f"Acknowledged {count:,}{rest}")


def requeue(context: typer.Context, subscriber: Subscriber, as_json: AsJson = False) -> None:
    """Give failed deliveries a fresh set of attempts.

    \b
    Example:
      newsdb requeue phone
    """
    with database(context) as db:
        count = db.requeue(subscriber)
    output.report(as_json, {"requeued": count}, f"Requeued {counted(count, 'delivery', 'deliveries')}")
