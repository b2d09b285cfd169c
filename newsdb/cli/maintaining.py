"""`prune`, `backup`, `copy` and `migrate`."""

import time
from typing import Annotated

import typer

import newsdb
from newsdb.cli.options import AsJson, argument, text_option
from newsdb.cli.output import note, report
from newsdb.cli.target import database, location, note_nothing
from newsdb.values.phrases import counted


def prune(
    context: typer.Context,
    older_than: Annotated[str, text_option("DURATION", "Remove items that arrived over this long ago.")],
    forget_ids_after: Annotated[
        str | None, text_option("DURATION", "Drop their ids too after this long; a repeat is then new.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Remove old items that nobody is waiting for.

    \b
    Example:
      newsdb prune --older-than 30d --forget-ids-after 365d
    """
    with database(context) as db:
        count = db.prune(older_than, forget_ids_after=forget_ids_after)
        if not count:
            note_nothing(context, db)
    report(as_json, {"pruned": count}, f"Pruned {counted(count, 'item')}")


def backup(
    context: typer.Context,
    path: Annotated[str, argument("PATH")],
    as_json: AsJson = False,
) -> None:
    """Copy a live SQLite database to a new file, without upgrading it.

    \b
    Example:
      newsdb backup news-monday.db
    """
    if "://" in path:
        raise typer.BadParameter("a backup is a file; for a URL, use `newsdb copy`", param_hint="PATH")
    newsdb.backup(location(context), path)
    report(as_json, {"path": path}, f"Backed up to {path}")


def copy(
    source: Annotated[str, argument("SOURCE")],
    target: Annotated[str, argument("TARGET")],
    as_json: AsJson = False,
) -> None:
    """Copy all channels to another database, such as PostgreSQL.

    Each is a path or a URL, and TARGET must hold no newsdb data yet. Stop the writers first.

    \b
    Example:
      newsdb copy news.db postgresql://localhost/news
    """
    rows = newsdb.copy(source, target)
    report(as_json, rows, f"Copied {counted(sum(rows.values()), 'row')} in {counted(len(rows), 'table')}")


def migrate(
    context: typer.Context,
    check: Annotated[
        bool, typer.Option("--check", help="Change nothing, and exit with 1 if an upgrade is due.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Upgrade the database to this newsdb's format, or create it.

    Stop the programs of the older release first. Progress goes to standard error.

    \b
    Example:
      newsdb migrate --check || newsdb migrate
    """
    started = time.monotonic()

    def show(table: str) -> None:
        note(f"{time.monotonic() - started:6.1f} s  upgrading {table}")

    was_due = newsdb.migrate(location(context), check=check, progress=show)
    if check:
        due = "An upgrade is due: run `newsdb migrate`"
        report(as_json, {"due": was_due}, due if was_due else "The database is up to date")
        raise typer.Exit(1 if was_due else 0)
    done = f"Brought the database up to date in {time.monotonic() - started:.1f} s"
    report(as_json, {"migrated": was_due}, done if was_due else "The database is up to date")
