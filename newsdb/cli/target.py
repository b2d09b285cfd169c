"""The database and channel that a command works on."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from typing import TypeVar

import typer

from newsdb import InvalidInputError, NewsDB, NotFoundError
from newsdb.cli.output import note

T = TypeVar("T")

#: These upgrade no server's database: a look from a laptop would stop every program of the older release.
_ONLY_READING = {
    "feeds",
    "history",
    "items",
    "missed",
    "peek",
    "preview",
    "reach",
    "replay",
    "stats",
    "status",
    "why",
}


@dataclass(frozen=True)
class Target:
    location: str | None = field(repr=False)  # It may hold a password.
    channel: str


def location(context: typer.Context) -> str:
    target: Target = context.obj
    if not target.location:
        raise InvalidInputError("no database: set NEWSDB_URL, or put --db news.db before the command")
    return target.location


@contextmanager
def database(context: typer.Context, *, create: bool = False) -> Iterator[NewsDB]:
    """Open the database. If something is not found on an empty channel, the error names the other ones."""
    where = location(context)
    is_file = where.startswith("sqlite") or os.path.exists(where)
    migrate = is_file or context.info_name not in _ONLY_READING
    with NewsDB(where, channel=context.obj.channel, create=create, migrate=migrate) as db:
        try:
            yield db
        except NotFoundError as error:
            if hint := _empty_channel(context, db):
                raise NotFoundError(f"{error}. {hint}") from None
            raise


def change(context: typer.Context, work: Callable[[NewsDB], T]) -> T:
    """Do something that may create the database. If it is refused, no database is left behind."""
    with ExitStack() as stack:
        try:
            db = stack.enter_context(database(context))
        except NotFoundError:
            with NewsDB(":memory:") as trial:
                work(trial)
            db = stack.enter_context(database(context, create=True))
        return work(db)


def note_nothing(context: typer.Context, db: NewsDB, message: str | None = None) -> None:
    """Explain an empty result: the likeliest cause is the wrong channel."""
    if explanation := _empty_channel(context, db) or message:
        note(explanation)


def _empty_channel(context: typer.Context, db: NewsDB) -> str | None:
    name = context.obj.channel
    in_use = [channel.name for channel in db.channels() if channel.items or channel.subscriptions]
    if name in in_use or not in_use:
        return None
    return f"Channel {name!r} is empty; with --channel you can choose {', '.join(map(repr, in_use))}."
