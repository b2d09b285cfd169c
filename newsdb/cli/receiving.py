"""`receive`, `ack`, `release` and `requeue`."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from itertools import islice
from typing import Annotated

import typer

from newsdb import Delivery, InvalidInputError, NewsDB, Status
from newsdb.cli import output, settling
from newsdb.cli.handler import Handler
from newsdb.cli.item_tables import item_cells, item_columns
from newsdb.cli.options import AsJson, Subscriber, SubscriberOrAll, argument, text_option
from newsdb.cli.phrases import minute, span
from newsdb.cli.target import database, note_nothing
from newsdb.sending import LARGEST_BATCH, MARKS, Pause, Sender, Settler, retries_of
from newsdb.values.outages import PASSING_FAULTS
from newsdb.values.phrases import counted, limits_of

DEFAULT_MOST = 100
#: How soon a follower that is waiting for a busy service notices `newsdb release`.
_LOOK_EVERY_S = 2


def receive(
    context: typer.Context,
    subscriber: SubscriberOrAll = None,
    most: Annotated[
        int | None,
        typer.Option(
            "-n",
            min=1,
            metavar="N",
            help="Stop after this many. Default 100; 10,000 to a batch with --batch; no end with --follow.",
        ),
    ] = None,
    via: Annotated[
        str | None,
        text_option("LABEL", "With no SUBSCRIBER, serve those with this label, not those with none."),
    ] = None,
    follow: Annotated[bool, typer.Option("--follow", "-f", help="Keep waiting for more.")] = False,
    command: Annotated[
        str | None,
        text_option("COMMAND", "Run this for each, with JSON as input. Exit 0 acknowledges.", "--exec"),
    ] = None,
    notify: Annotated[
        str | None, text_option("URL", "Send each to this Apprise URL. Default: NEWSDB_NOTIFY.")
    ] = None,
    batched: Annotated[
        bool, typer.Option("--batch", help="Hand all that is available to one --exec or one message.")
    ] = False,
    no_ack: Annotated[bool, typer.Option("--no-ack", help="Leave them pending, for `newsdb ack`.")] = False,
    lease: Annotated[
        str | None,
        text_option("DURATION", "How long an unacknowledged one stays away: 30s, or half of --max-age."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Print what is available, hand it to a program, or send it as a notification.

    With no SUBSCRIBER, all that have no label are served in turn. A delivery is acknowledged once it is
    written or sent, or once the program exits with 0. Otherwise it comes back.

    \b
    Examples:
      newsdb receive big --json
      newsdb receive phone --follow --exec ./send-to-chat.sh
      newsdb receive phone --follow --notify ntfys://example.org/mine
    """
    by_default = notify is None and command is None and not (as_json or no_ack)
    if by_default:
        notify = os.environ.get("NEWSDB_NOTIFY") or None
    _check_outlet(command, notify, batched=batched, no_ack=no_ack)
    handler = None if command is None else Handler(command)
    with database(context) as db:
        settler = Settler(db, lease, on_outage=output.complain if follow else None)
        sender = None if notify is None else Sender(notify, settler)
        if by_default and notify and subscriber is None:
            subscriber = _only_subscriber(db, via, follow=follow)
        batches: Iterator[list[Delivery]]
        if batched:
            batches = (_batches_as_they_come if follow else _batch_for_each)(db, subscriber, via, most, lease)
        elif follow:
            batches = ([delivery] for delivery in islice(db.listen(subscriber, lease=lease, via=via), most))
        elif handler or sender:  # One at a time, so that no lease runs out while its delivery waits its turn.
            receive_one = partial(db.receive, subscriber, n=1, lease=lease, via=via)
            batches = islice(iter(receive_one, []), most or DEFAULT_MOST)
        else:
            batches = filter(None, [db.receive(subscriber, n=most or DEFAULT_MOST, lease=lease, via=via)])

        has_failed = not follow and _report_pause(db, subscriber, via, sender, batched=batched)
        if sender:
            batches = _outside_pauses(batches, partial(sender.pause, subscriber, via), follow=follow)
        received = 0
        for batch in batches:
            complaints = []
            if sender:
                complaints = sender.send(batch)
            elif handler:
                complaints = settling.hand_over(settler, handler, batch)
            else:
                with settling.printing(settler, batch, acknowledge=not no_ack) as written:
                    _write(batch, written, as_json=as_json, named=subscriber is None, header=not follow)
            for complaint in complaints:
                output.complain(complaint)
                has_failed = True
            if (received := received + len(batch)) == most:
                break
        if not (received or has_failed) and output.is_terminal():
            rows = _served(db, subscriber, via)
            for row in rows:
                output.note(f"Nothing for {row.subscriber}: {_why_nothing(row)}.")
            if not rows:
                label = f" with --via {via}" if via else " without a label" if db.subscribers(n=1) else ""
                note_nothing(context, db, f"There are no subscribers{label}.")
    raise typer.Exit(int(has_failed and not follow))


def _check_outlet(command: str | None, notify: str | None, *, batched: bool, no_ack: bool) -> None:
    if command is not None and notify is not None:
        raise InvalidInputError("pass either --exec or --notify")
    if command is None and notify is None:
        if batched:
            raise InvalidInputError("--batch needs --exec or --notify")
    elif no_ack:
        means = "--exec the exit status" if notify is None else "--notify a sent message"
        raise InvalidInputError(f"with {means} acknowledges, so --no-ack cannot apply")


def _report_pause(
    db: NewsDB, subscriber: str | None, via: str | None, sender: Sender | None, *, batched: bool
) -> bool:
    """Say so, and return True, if a pause keeps this run from finishing what an earlier one could not."""
    if sender and (pause := sender.pause(subscriber, via)):
        what, left, reason = "nothing is sent", pause.left, pause.reason
    elif batched and (retries := retries_of(db, subscriber, via)):
        what = f"{counted(len(retries), 'delivery', 'deliveries')} of an earlier batch cannot go"
        left, reason = retries[-1].due_in, retries[-1].error or "it failed"
    else:
        return False
    output.complain(f"{what} for another {span(left)}, because {reason}; `newsdb release` ends the pause")
    return True


def _outside_pauses(
    batches: Iterator[list[Delivery]], pause: Callable[[], Pause | None], *, follow: bool
) -> Iterator[list[Delivery]]:
    """Lease nothing while the service is to be left alone. A follower waits, and any other run ends."""
    while True:
        if lasting := pause():
            if not follow:
                return
            time.sleep(min(lasting.left.total_seconds(), _LOOK_EVERY_S))
        elif batch := next(batches, None):
            yield batch
        else:
            return


def _served(db: NewsDB, subscriber: str | None, via: str | None) -> list[Status]:
    """The subscriber that is named, or else those with the label."""
    return [row for row in db.status(subscriber, brief=True) if subscriber or row.rule["via"] == via]


def _only_subscriber(db: NewsDB, via: str | None, *, follow: bool) -> str | None:
    """Whose address NEWSDB_NOTIFY must be. One that subscribes later is then not served by mistake."""
    names = [str(row.subscriber) for row in _served(db, None, via)]
    if len(names) > 1 or (follow and not names):
        raise InvalidInputError(
            f"NEWSDB_NOTIFY is one address, and there are {counted(len(names), 'subscriber')}; "
            "name the one that it is for, or pass --notify to send everyone's items to one address"
        )
    return names[0] if names else None


def _batch_for_each(
    db: NewsDB, subscriber: str | None, via: str | None, most: int | None, lease: str | None
) -> Iterator[list[Delivery]]:
    """One batch for each subscriber that has anything, leased only when its turn comes."""
    received = 0
    for name in sorted(db.lookout(via=via).ready()) if subscriber is None else [subscriber]:
        if received != most and (batch := db.receive(name, n=_room(most, received), lease=lease)):
            received += len(batch)
            yield batch


def _batches_as_they_come(
    db: NewsDB, subscriber: str | None, via: str | None, most: int | None, lease: str | None
) -> Iterator[list[Delivery]]:
    """Wait for a delivery, and add whatever else its subscriber has by then."""
    received = 0
    for first in db.listen(subscriber, lease=lease, via=via):
        batch = [first]
        if room := _room(most, received) - 1:
            with suppress(*PASSING_FAULTS):  # The rest will make the next batch.
                batch += db.receive(first.subscriber, n=room, lease=lease)
        yield batch
        if (received := received + len(batch)) == most:
            return


def _room(most: int | None, received: int) -> int:
    return LARGEST_BATCH if most is None else most - received


def _write(
    batch: Sequence[Delivery], written: list[Delivery], *, as_json: bool, named: bool, header: bool
) -> None:
    """Print the batch, and add each delivery to `written` once it is."""
    if as_json:
        for delivery in batch:
            output.write(output.to_json(delivery.to_dict()))
            written.append(delivery)
    else:
        _print(batch, named=named, header=header)
        written += batch


def _print(batch: Sequence[Delivery], *, named: bool, header: bool) -> None:
    columns = [output.Column("For"), *item_columns()] if named else item_columns()
    rows = []
    for delivery in batch:
        cells = item_cells(delivery.item, before_title=MARKS[delivery.kind])
        rows.append([delivery.subscriber, *cells] if named else cells)
    output.table(columns, rows, header=header)


def _why_nothing(row: Status) -> str:
    reasons = []
    if row.held_by == "paused":
        return "it is paused until `newsdb resume`"
    if not row.rule["topics"]:
        reasons.append("it is paused, with no topics")
    elif row.held_by == "digest":
        reasons.append(f"its next digest is at {minute(row.next_allowance_at)} UTC")
    elif row.held_by == "quiet":
        reasons.append(f"it is quiet hours, and more is allowed at {minute(row.next_allowance_at)} UTC")
    elif row.held_by == "limit" and row.next_allowance_at:
        limits, wait = " or ".join(limits_of(row.rule)), span(row.next_allowance_at - datetime.now(UTC))
        reasons.append(f"its limit of {limits} is spent, and more is allowed in {wait}")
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
        db.rule(subscriber)  # A misspelt name should be an error, not "0 acknowledged".
        count = db.ack(subscriber, ids)
    asked = len(set(ids))
    rest = f"; {asked - count:,} not pending" if count < asked else ""
    output.report(as_json, {"acknowledged": count}, f"Acknowledged {count:,}{rest}")


def release(context: typer.Context, subscriber: Subscriber, as_json: AsJson = False) -> None:
    """End a subscriber's leases and retry pauses now, counting no attempt.

    \b
    Example:
      newsdb release phone
    """
    with database(context) as db:
        count = db.release(subscriber)
    output.report(as_json, {"released": count}, f"Released {counted(count, 'delivery', 'deliveries')}")


def requeue(context: typer.Context, subscriber: Subscriber, as_json: AsJson = False) -> None:
    """Give failed deliveries a fresh set of attempts.

    \b
    Example:
      newsdb requeue phone
    """
    with database(context) as db:
        count = db.requeue(subscriber)
    output.report(as_json, {"requeued": count}, f"Requeued {counted(count, 'delivery', 'deliveries')}")
