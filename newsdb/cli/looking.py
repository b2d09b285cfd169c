"""`peek` and `stats`, which look without spending, and the totals that `status` opens with."""

from typing import Annotated

import typer

from newsdb import Stats, Upcoming
from newsdb.cli.options import AsJson, Most, Subscriber, text_option
from newsdb.cli.output import Column, emit, numeric, report, say, table
from newsdb.cli.phrases import item_cells, item_columns, minute, span
from newsdb.cli.target import database, note_nothing
from newsdb.sending import MARKS
from newsdb.values.phrases import counted

#: A row of the table of `stats` adds up this many steps of the series.
_STEPS_IN_ROW = 10
_EVENTS = "added", "delivered", "expired", "failed"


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


def stats(
    context: typer.Context,
    since: Annotated[str, text_option("DURATION", "Count what has happened in this long.")] = "1d",
    as_json: AsJson = False,
) -> None:
    """Show the channel at a glance: its subscribers, queues and lag, and what has happened lately.

    \b
    Example:
      newsdb stats --since 6h
    """
    with database(context) as db:
        totals = db.stats(since=since)
        if not totals.subscribers:
            note_nothing(context, db)
    report(as_json, totals.to_dict(), *lines_of(totals, since))
    if not as_json and (totals.added or totals.delivered or totals.expired):
        series = totals.series
        groups = (series[first : first + _STEPS_IN_ROW] for first in range(0, len(series), _STEPS_IN_ROW))
        rows = (
            [
                minute(steps[0].time),
                *(f"{sum(getattr(step, event) for step in steps):,}" for event in _EVENTS),
            ]
            for steps in groups
        )
        say()
        table([Column("From (UTC)", style="dim"), *(numeric(event.title()) for event in _EVENTS)], rows)


def lines_of(totals: Stats, since: str) -> list[str]:
    held = [f"{n:,} held by {option}" for option, n in totals.held_by.items() if option != "paused"]
    kinds = ", ".join([f"{totals.paused:,} paused"] * bool(totals.paused) + held)
    lag = (
        "Nobody is waiting for a worker"
        if totals.lag is None
        else f"Longest wait for a worker: {span(totals.lag)}"
    )
    lately = f"{totals.added:,} added, {totals.delivered:,} delivered, {totals.expired:,} expired"
    return [
        counted(totals.subscribers, "subscriber") + (kinds and f": {kinds}"),
        f"Now: {totals.pending:,} pending ({totals.leased:,} leased), {totals.failed:,} failed. {lag}",
        f"In the last {since}: {lately}",
    ]
