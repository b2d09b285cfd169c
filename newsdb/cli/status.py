"""`status` and `stats`: how a channel and its subscribers stand. They change and create nothing."""

from contextlib import suppress
from dataclasses import asdict, replace
from datetime import UTC, datetime, timedelta
from typing import Annotated, NamedTuple

import typer

from newsdb import Loss, NewsDB, NotFoundError, Stats, Status
from newsdb.cli.options import AsJson, SubscriberOrAll, text_option
from newsdb.cli.output import Column, emit, numeric, report, say, table
from newsdb.cli.phrases import flags, minute, span
from newsdb.cli.target import database, note_nothing
from newsdb.values import times
from newsdb.values.phrases import counted

_WORTH_A_MENTION = timedelta(minutes=1)
#: Each costs a query. For more than this, the status of all is read, in which `waiting` is capped.
_MOST_ASKED_BY_NAME = 2000
#: A loss cannot be mended, so it fails `--check` only for long enough to be noticed.
_LOSS_COUNTS_FOR = timedelta(days=1)
#: A row of the table of `stats` adds up this many steps of the series.
_STEPS_IN_ROW = 10
_EVENTS = "added", "delivered", "expired", "failed"


class _Finding(NamedTuple):
    """What the check reports, for a program and for a person."""

    fields: dict[str, object]
    line: str


def status(
    context: typer.Context,
    subscriber: SubscriberOrAll = None,
    check: Annotated[
        str | None,
        text_option(
            "DURATION",
            "Name only stalls this long, failures, a day's losses and failing feeds; exit 1 if any.",
        ),
    ] = None,
    most: Annotated[
        int, typer.Option("-n", min=1, metavar="N", help="The table has at most this many subscribers.")
    ] = 25,
    as_json: AsJson = False,
) -> None:
    """Show the channel's totals, and each subscriber's rule, allowance and counts.

    Of a crowd, the table has those with the most failures and the oldest pending deliveries.

    \b
    Examples:
      newsdb status phone --json
      newsdb status --check 15m
    """
    if check is not None:
        patience = times.to_timedelta(times.duration_ms("--check", check, zero=True))
        raise typer.Exit(0 if _passes_check(context, subscriber, patience, as_json) else 1)
    if subscriber is None and not as_json:
        _show_channel(context, most)
        return
    with database(context) as db:
        if not (rows := db.status(subscriber)):
            note_nothing(context, db)
    if as_json:
        emit(map(asdict, rows))
    else:
        _status_table(rows)


def _passes_check(context: typer.Context, subscriber: str | None, patience: timedelta, as_json: bool) -> bool:
    """Report each subscriber or feed that is in trouble, and return whether there is none."""
    with database(context) as db:
        if not (rows := _without_waiting(db) if subscriber is None else db.status(subscriber)):
            note_nothing(context, db)
        losses = {each.subscriber: each for each in db.losses(subscriber, since=_LOSS_COUNTS_FOR)}
        if as_json and subscriber is None:
            rows = _in_full(db, [row for row in rows if _trouble(row, losses.get(row.subscriber), patience)])
        found = []
        for row in rows:
            if trouble := _trouble(row, loss := losses.get(row.subscriber), patience):
                fields = asdict(row) | {"loss": loss and asdict(loss)}
                found.append(_Finding(fields, f"{row.subscriber}: {trouble}"))
        if subscriber is None:
            found += _failing_feeds(db)
    for fields, line in found:
        report(as_json, fields, line)
    return not found


def _without_waiting(db: NewsDB) -> list[Status]:
    """All that `--check` judges. Counting a crowd's candidates too would take four times as long."""
    stalls = db.stalls()
    return [replace(row, stalled_for=stalls.get(row.subscriber)) for row in db.status(brief=True)]


def _failing_feeds(db: NewsDB) -> list[_Finding]:
    """Only the check waits for the code of feeds to load."""
    from newsdb.cli.following import trouble
    from newsdb.feeds import Feeds

    failing = [feed for feed in Feeds(db).list() if feed.error]
    return [_Finding(asdict(feed), f"{feed.address}: {trouble(feed)}") for feed in failing]


def _show_channel(context: typer.Context, most: int) -> None:
    with database(context) as db:
        totals = db.stats(since="1d")
        rows = db.status() if totals.subscribers <= most else _neediest(db, most)
        if not rows:
            note_nothing(context, db, "There are no subscribers.")
    for line in _lines_of(totals, "1d"):
        say(line)
    if rows:
        say()
        _status_table(rows)
    if (others := totals.subscribers - most) > 0:
        say(f"... and {counted(others, 'other')}. To see them, give a name, a larger -n, or --json.")


def _neediest(db: NewsDB, most: int) -> list[Status]:
    """Only these few get a full status, which for a crowd would take seconds."""
    brief = sorted(
        db.status(brief=True), key=lambda row: (-row.failed, -(row.oldest_pending_age or timedelta(0)))
    )
    return _in_full(db, brief[:most])


def _in_full(db: NewsDB, brief: list[Status]) -> list[Status]:
    """The full status of these subscribers, but for any that has been unsubscribed meanwhile."""
    if len(brief) > _MOST_ASKED_BY_NAME:
        by_name = {row.subscriber: row for row in db.status()}
        return [by_name[row.subscriber] for row in brief if row.subscriber in by_name]
    rows = []
    for row in brief:
        with suppress(NotFoundError):
            rows += db.status(row.subscriber)
    return rows


def _status_table(rows: list[Status]) -> None:
    counts = map(numeric, ("Allowance", "Pending", "Delivered"))
    table([Column("Subscriber", "cyan"), Column("Rule"), *counts, Column("Also")], map(_status_cells, rows))


def _trouble(row: Status, loss: Loss | None, patience: timedelta) -> str:
    if row.held_by == "paused":
        return ""
    troubles = []
    if row.stalled_for is not None and row.stalled_for >= patience:
        troubles.append(f"stalled for {span(row.stalled_for)}")
    if not row.rule["topics"]:  # It has been switched off, so its failures have been dealt with.
        return ", ".join(troubles)
    if row.failed:
        troubles.append(f"{row.failed:,} failed")
    if row.lost_since_ack > row.failed and _may_have_lost_lately(row):
        troubles.append(f"{row.lost_since_ack:,} expired or failed since its last acknowledgement")
    if loss:
        how = loss.verdict.replace("_", " ")
        troubles.append(f"the urgent item {loss.item_id!r} {how} at {minute(loss.time)} UTC")
    if row.unknown_zone:
        troubles.append(f"only urgent items, since the zone {row.unknown_zone} is not known at this date")
    return ", ".join(troubles)


def _may_have_lost_lately(row: Status) -> bool:
    """What a subscriber was handed expires within its `max_age`."""
    if row.last_delivery_at is None:
        return False
    return datetime.now(UTC) - row.last_delivery_at - _LOSS_COUNTS_FOR <= (row.max_age or timedelta(0))


def _status_cells(row: Status) -> list[object]:
    counts = {
        "or more waiting" if row.waiting_capped else "waiting": row.waiting,
        "leased": row.leased,
        "not due": row.not_due,
        "failed": row.failed,
        "expired": row.expired,
    }
    also = ["paused"] if row.held_by == "paused" else []
    also += [f"{count:,} {state}" for state, count in counts.items() if count]
    if row.oldest_pending_age is not None:
        also.append(f"oldest pending {span(row.oldest_pending_age)}")
    if row.stalled_for is not None and row.stalled_for >= _WORTH_A_MENTION:
        also.append(f"stalled for {span(row.stalled_for)}")
    if row.next_allowance_at:
        also.append(f"more in {span(row.next_allowance_at - datetime.now(UTC))}")
    allowance = "-" if row.allowance is None else f"{row.allowance:,}"
    pending, delivered = f"{row.pending:,}", f"{row.delivered:,}"
    return [row.subscriber, flags(row.rule), allowance, pending, delivered, ", ".join(also)]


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
    report(as_json, totals.to_dict(), *_lines_of(totals, since))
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


def _lines_of(totals: Stats, since: str) -> list[str]:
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
