"""`status`, `history`, `items`, `why`, `missed` and `reach`. They change and create nothing."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from datetime import UTC, datetime, timedelta
from typing import Annotated

import typer

from newsdb import Loss, NewsDB, NotFoundError, State, Status
from newsdb.cli import following, looking
from newsdb.cli.options import AsJson, Most, Subscriber, SubscriberOrAll, argument, instant, text_option
from newsdb.cli.output import Column, emit, numeric, report, say, table
from newsdb.cli.phrases import flags, item_cells, item_columns, minute, span
from newsdb.cli.target import database, note_nothing
from newsdb.feeds import Feeds, signal_of
from newsdb.values import times
from newsdb.values.phrases import counted

_WORTH_A_MENTION = timedelta(minutes=1)
_MOST_CHOICES = 10
#: A loss cannot be mended, so it fails `--check` only for long enough to be noticed.
_LOSS_COUNTS_FOR = timedelta(days=1)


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
    if subscriber is None and check is None and not as_json:
        _show_channel(context, most)
        return
    patience = None if check is None else times.to_timedelta(times.duration_ms("--check", check, zero=True))
    with database(context) as db:
        rows = _without_waiting(db) if subscriber is None and not as_json else db.status(subscriber)
        if not rows:
            note_nothing(context, db)
        failing = [feed for feed in Feeds(db).list() if feed.error] if check and subscriber is None else []
        losses = (
            {each.subscriber: each for each in db.losses(subscriber, since=_LOSS_COUNTS_FOR)} if check else {}
        )
    if patience is not None:
        troubled = [
            (row, trouble) for row in rows if (trouble := _trouble(row, losses.get(row.subscriber), patience))
        ]
        for row, trouble in troubled:
            loss = losses.get(row.subscriber)
            report(as_json, asdict(row) | {"loss": loss and asdict(loss)}, f"{row.subscriber}: {trouble}")
        for feed in failing:
            report(as_json, asdict(feed), f"{feed.address}: {following.trouble(feed)}")
        raise typer.Exit(int(bool(troubled or failing)))
    if as_json:
        emit(map(asdict, rows))
    else:
        _status_table(rows)


def _without_waiting(db: NewsDB) -> list[Status]:
    """All that `--check` judges. Counting a crowd's candidates too would take four times as long."""
    stalls = db.stalls()
    return [replace(row, stalled_for=stalls.get(row.subscriber)) for row in db.status(brief=True)]


def _show_channel(context: typer.Context, most: int) -> None:
    with database(context) as db:
        totals = db.stats(since="1d")
        rows = db.status() if totals.subscribers <= most else _neediest(db, most)
        if not rows:
            note_nothing(context, db, "There are no subscribers.")
    for line in looking.lines_of(totals, "1d"):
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
    rows = []
    for row in brief[:most]:
        with suppress(NotFoundError):  # It has been unsubscribed meanwhile.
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


def reach(context: typer.Context, item: Annotated[str, argument("ITEM")], as_json: AsJson = False) -> None:
    """Count the subscribers that got an item, and the others by what kept it from them.

    \b
    Example:
      newsdb reach us60007idc
    """
    show_reach(context, lambda db: db.reach(item), as_json)


def show_reach(context: typer.Context, count: Callable[[NewsDB], dict[str, int]], as_json: bool) -> None:
    with database(context) as db:
        counts = count(db)
        if not counts:
            note_nothing(context, db, None if as_json else "There are no subscribers.")
    if as_json:
        emit([counts])
    elif counts:
        table([Column("Outcome"), numeric("Subscribers")], ([name, f"{n:,}"] for name, n in counts.items()))
