"""`status`, `history`, `items` and `why`. They change nothing and never create a database."""

from dataclasses import asdict
from datetime import UTC, datetime
from typing import Annotated

import typer

from newsdb import Status
from newsdb.cli.options import AsJson, ItemId, Most, Subscriber, SubscriberOrAll, instant, text_option
from newsdb.cli.output import emit, numeric, report, table, whole
from newsdb.cli.phrases import flags, item_cells, item_columns, span
from newsdb.cli.target import database, note_nothing


def status(
    context: typer.Context,
    subscriber: SubscriberOrAll = None,
    as_json: AsJson = False,
) -> None:
    """Show each subscriber's rule, allowance and counts.

    \b
    Example:
      newsdb status phone --json
    """
    with database(context) as db:
        rows = db.status(subscriber)
        if not rows:
            note_nothing(context, db, None if as_json else "There are no subscribers.")
    if as_json:
        emit(map(asdict, rows))
    elif rows:
        counts = map(numeric, ("Allowance", "Pending", "Delivered"))
        table([whole("Subscriber", "cyan"), whole("Rule"), *counts, whole("Also")], map(_status_cells, rows))


def _status_cells(row: Status) -> list[object]:
    counts = {"leased": row.leased, "not due": row.not_due, "failed": row.failed, "expired": row.expired}
    also = [f"{count:,} {state}" for state, count in counts.items() if count]
    if row.oldest_pending_age is not None:
        also.append(f"oldest pending {span(row.oldest_pending_age)}")
    if row.next_allowance_at:
        also.append(f"more in {span(row.next_allowance_at - datetime.now(UTC))}")
    allowance = "-" if row.allowance is None else f"{row.allowance:,}"
    return [
        row.subscriber,
        flags(row.rule),
        allowance,
        f"{row.pending:,}",
        f"{row.delivered:,}",
        ", ".join(also),
    ]


def history(
    context: typer.Context,
    subscriber: Subscriber,
    most: Most = 100,
    before: Annotated[
        datetime | None, typer.Option(parser=instant, metavar="TIME", help="Only deliveries before this.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show a subscriber's deliveries, newest first.

    \b
    Example:
      newsdb history phone -n 20 --before 2030-01-31T09:00Z
    """
    with database(context) as db:
        entries = db.history(subscriber, n=most, before=before)
        if not entries and not as_json:
            note_nothing(context, db, f"No deliveries to {subscriber}.")
    if as_json:
        emit(
            {**entry.item.to_dict(), "state": entry.state, "queued": entry.time, "error": entry.error}
            for entry in entries
        )
    elif entries:
        rows = ([entry.state, *item_cells(entry.item, entry.time)] for entry in entries)
        table([whole("State"), *item_columns("Queued (UTC)")], rows)


def items(
    context: typer.Context,
    match: Annotated[str | None, text_option("TEXT", "Only items whose id or title contains this.")] = None,
    most: Most = 100,
    as_json: AsJson = False,
) -> None:
    """Show stored items, newest first.

    \b
    Example:
      newsdb items --match Jamaica
    """
    with database(context) as db:
        found = db.items(match=match, n=most)
        if not found:
            message = (
                f"No id or title contains {match!r} (letter case matters)."
                if match
                else "There are no items."
            )
            note_nothing(context, db, None if as_json else message)
    if as_json:
        emit(item.to_dict() for item in found)
    elif found:
        rows = ([*item_cells(item), _first_few(list(item.topics))] for item in found)
        table([*item_columns(), whole("Topics", "dim")], rows)


def _first_few(topics: list[str]) -> str:
    return ", ".join(topics if len(topics) <= 3 else [*topics[:2], f"{len(topics) - 2:,} more"])


def why(context: typer.Context, subscriber: Subscriber, id: ItemId, as_json: AsJson = False) -> None:
    """Say why a subscriber did or did not get an item.

    \b
    Example:
      newsdb why phone us60007idc
    """
    with database(context) as db:
        answer = db.why(subscriber, id)
        if answer.verdict == "unknown_subscriber":
            note_nothing(context, db)
    report(as_json, asdict(answer), f"{answer.verdict}: {answer.detail}")
