"""`peek`, `history`, `items`, `why` and `missed`. They change and create nothing."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Annotated

import typer

from newsdb import NotFoundError, State, Upcoming
from newsdb.cli.item_tables import item_cells, item_columns
from newsdb.cli.options import AsJson, Most, Subscriber, argument, instant, text_option
from newsdb.cli.output import Column, emit, report, table
from newsdb.cli.target import database, note_nothing
from newsdb.feeds import signal_of
from newsdb.sending import MARKS

_MOST_CHOICES = 10


def peek(context: typer.Context, subscriber: Subscriber, most: Most = 20, as_json: AsJson = False) -> None:
    """Show what a subscriber has still to get, in the order in which it would go. This spends nothing.

    \b
    Example:
      newsdb peek phone -n 5
    """
    with database(context) as db:
        entries = db.peek(subscriber, n=most)
        if not entries and not as_json:
            note_nothing(context, db, f"Nothing is waiting for {subscriber}.")
    if as_json:
        emit(each.to_dict() for each in entries)
    elif entries:
        rows = (
            [
                _when(each),
                *item_cells(each.item, before_title=MARKS[each.kind]),
            ]
            for each in entries
        )
        table([Column("Goes", no_wrap=True), *item_columns()], rows)


def _when(entry: Upcoming) -> str:
    return "now" if entry.is_ready else f"later: {entry.cause or entry.verdict}"


def history(
    context: typer.Context,
    subscriber: Subscriber,
    most: Most = 100,
    before: Annotated[
        str | None, text_option("TIME|CURSOR", "Only those before a time, or before a cursor from --json.")
    ] = None,
    state: Annotated[
        State | None, typer.Option("--state", metavar="STATE", help="Only those in a state, such as failed.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show a subscriber's deliveries, newest first.

    \b
    Example:
      newsdb history phone -n 20 --before 2030-01-31T09:00Z
    """
    start = instant(before) if before and before[0].isdigit() else before  # No cursor begins with a digit.
    with database(context) as db:
        entries = db.history(subscriber, n=most, before=start, state=state)
        if not entries and not as_json:
            note_nothing(context, db, f"No {f'{state} ' if state else ''}deliveries to {subscriber}.")
    if as_json:
        emit(entry.to_dict() for entry in entries)
    elif entries:
        has_errors = any(entry.error for entry in entries)
        rows = (
            [entry.state, *item_cells(entry.item, entry.time), *[entry.error or ""] * has_errors]
            for entry in entries
        )
        table([Column("State"), *item_columns("Queued (UTC)"), *[Column("Last error")] * has_errors], rows)


def items(
    context: typer.Context,
    match: Annotated[
        str | None,
        text_option("TEXT", "Only items with this in their id, title or link, in any letter case."),
    ] = None,
    most: Most = 100,
    as_json: AsJson = False,
) -> None:
    """Show stored items, newest first.

    \b
    Example:
      newsdb items --match Jamaica
    """
    with database(context) as db:
        found = db.search(match, n=most) if match else db.items(n=most)
        if not found:
            message = f"No id, title or link contains {match!r}." if match else "There are no items."
            note_nothing(context, db, None if as_json else message)
    if as_json:
        emit(item.to_dict() for item in found)
    elif found:
        rows = ([*item_cells(item), _first_few(item.topics)] for item in found)
        table([*item_columns(), Column("Topics", "dim")], rows)


def _first_few(topics: Sequence[str]) -> str:
    return ", ".join(topics if len(topics) <= 3 else [*topics[:2], f"{len(topics) - 2:,} more"])


def why(
    context: typer.Context,
    subscriber: Subscriber,
    item: Annotated[str, argument("ITEM")],
    as_json: AsJson = False,
) -> None:
    """Say why a subscriber did or did not get an item.

    ITEM is an id, or a part of a title or link in any letter case. If several items have that part, they are
    listed, and the exit status is 1.

    \b
    Examples:
      newsdb why phone us60007idc
      newsdb why phone 'yen jumps'
    """
    with database(context) as db:
        answer, heading = db.why(subscriber, item), []
        if answer.verdict == "unknown_subscriber":
            note_nothing(context, db)
        found = db.search(item, n=_MOST_CHOICES + 1) if answer.verdict == "unknown_item" and item else []
        if len(found) == 1:
            answer, heading = db.why(subscriber, found[0].id), [f"{found[0].id}  {found[0].title or ''}"]
        is_known = answer.verdict not in ("unknown_item", "unknown_subscriber")
        stored = db.item(found[0].id if found else item) if is_known else None
    if len(found) > 1:
        if as_json:
            emit(each.to_dict() for each in found[:_MOST_CHOICES])
        else:
            table(item_columns(), map(item_cells, found[:_MOST_CHOICES]))
        how_many = len(found) if len(found) <= _MOST_CHOICES else f"over {_MOST_CHOICES}"
        raise NotFoundError(f"{how_many} items match {item!r}; give an id, or more of the title")
    lines, fields = [*heading, f"{answer.verdict}: {answer.detail}"], asdict(answer)
    if stored and (signal := signal_of(stored)):
        lines, fields = [*lines, f"Its score is {signal}"], fields | {"signal": asdict(signal)}
    report(as_json, fields, *lines)


def missed(
    context: typer.Context,
    subscriber: Subscriber,
    since: Annotated[str, text_option("DURATION", "Among the items dated up to this long ago.")] = "7d",
    most: Most = 100,
    as_json: AsJson = False,
) -> None:
    """Show the best items that matched a subscriber's rule and were never sent, or expired or failed.

    \b
    Example:
      newsdb missed phone --since 2d -n 10
    """
    with database(context) as db:
        found = db.missed(subscriber, since=since, n=most)
        if not found and not as_json:
            note_nothing(context, db, f"{subscriber} has missed nothing in the last {since}.")
    if as_json:
        emit(each.to_dict() for each in found)
    elif found:
        rows = (
            [*item_cells(each.item), ": ".join(filter(None, (each.verdict, each.cause)))] for each in found
        )
        table([*item_columns(), Column("Why")], rows)
