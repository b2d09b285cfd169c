"""`ingest`: check a file, then store it in batches."""

import gc
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from hashlib import blake2b
from typing import Annotated

import typer
from rich.progress import Progress

from newsdb import Item, NewsDB, Status
from newsdb.cli.options import AsJson, Files, file_options, text_option, with_options
from newsdb.cli.output import complain, printable, progress_bar, report
from newsdb.cli.phrases import span
from newsdb.cli.target import database
from newsdb.ingest import BadFileError, CheckedFile, Options, read


@dataclass
class Tally:
    """Each record is new, revised or a duplicate. Any of them may also be undated or too old."""

    file: str
    new: int = 0
    revised: int = 0
    duplicate: int = 0
    undated: int = 0
    too_old: int = 0


@with_options(options=file_options)
def ingest(
    context: typer.Context,
    files: Files,
    options: Options,
    topics: Annotated[
        list[str] | None, text_option("TOPIC", "Give every item this topic too. Repeatable.", "--topic")
    ] = None,
    revise: Annotated[bool, typer.Option("--revise", help="Apply changes to items already stored.")] = False,
    as_json: AsJson = False,
) -> None:
    """Add the items in tables, JSON and feeds.

    A FILE is CSV, TSV, JSON Lines, a JSON array, RSS, Atom or JSON Feed; - is standard input. Fields named
    id, time, score, topic or topics, and title need no flag. Reading a file again adds nothing. A file with a
    bad row adds nothing either; the other files go on, and the exit status is 1.

    \b
    Examples:
      newsdb ingest quakes.csv --score-field mag --topic-field net --title-field place
      curl -s https://example.org/feed.xml | newsdb ingest - --topic tech --score 3 --boost sqlite=4
    """
    options = replace(options, topics=topics or [])
    gc.freeze()  # Or a large file has the collector walk every imported module again and again.
    failed = False
    for file in files:
        try:
            # In this order, so that a bad file creates no database.
            with (
                progress_bar() as bar,
                checked(file, options, bar) as items,
                database(context, create=True) as db,
            ):
                ranked = [row for row in db.status() if row.max_age is not None and row.rule["topics"]]
                strictest = min(ranked, key=lambda row: row.max_age or 0, default=None)
                tally = _store(db, items, strictest, bar, revise=revise)
        except BadFileError as error:
            complain(str(error))
            failed = True
        else:
            report(as_json, asdict(tally), _summary(tally, strictest, revise=revise))
    raise typer.Exit(int(failed))


@contextmanager
def checked(file: str, options: Options, bar: Progress) -> Iterator[CheckedFile]:
    """Read a file named on the command line, showing how far the check has come."""
    if file == "-" and sys.stdin is None:
        raise BadFileError("standard input is closed")
    if "://" in file:
        raise BadFileError(f"{file}: newsdb does not download; use `curl -fsS URL | newsdb ingest -`")
    task = bar.add_task(f"Checking {printable(file)}", total=1)
    source = sys.stdin.buffer if file == "-" else file
    with read(source, options, progress=lambda share: bar.update(task, completed=share)) as items:
        bar.remove_task(task)
        yield items


def _store(db: NewsDB, items: CheckedFile, strictest: Status | None, bar: Progress, *, revise: bool) -> Tally:
    tally = Tally(items.name, undated=items.undated)
    task = bar.add_task(f"Storing {printable(items.name)}", total=items.count)
    copies_left = _repeats(items) if revise else Counter()
    for batch in items.batches():
        if revise:
            _add_or_revise(db, [item for item in batch if _is_last(item.id, copies_left)], tally)
        else:
            tally.new += db.add_many(batch)
        if strictest and strictest.max_age:
            now = datetime.now(UTC)
            tally.too_old += sum(now - (item.time or now) > strictest.max_age for item in batch)
        bar.advance(task, len(batch))
    tally.duplicate = items.count - tally.new - tally.revised
    return tally


def _repeats(items: CheckedFile) -> Counter[str]:
    """How many times each id comes again. Only its last record is applied, or readers would see the rest."""
    seen: set[bytes] = set()
    repeats: Counter[str] = Counter()
    for item in items:
        digest = blake2b(item.id.encode(), digest_size=12).digest()  # An id may be 2,000 bytes long.
        if digest in seen:
            repeats[item.id] += 1
        seen.add(digest)
    return repeats


def _is_last(id: str, copies_left: Counter[str]) -> bool:
    if not copies_left[id]:
        return True
    copies_left[id] -= 1
    return False


def _add_or_revise(db: NewsDB, latest: list[Item], tally: Tally) -> None:
    with db.transaction():
        new = db.add_many(latest)
        tally.new += new
        if new < len(latest):
            for item in latest:
                tally.revised += db.revise(item.id, score=item.score, topics=item.topics, data=item.data)


def _summary(tally: Tally, strictest: Status | None, *, revise: bool) -> str:
    revised = f"{tally.revised:,} revised, " if revise else ""
    line = f"{tally.file}: {tally.new:,} new, {revised}{tally.duplicate:,} duplicate"
    if tally.undated:
        line += f"; {tally.undated:,} undated"
    if tally.too_old and strictest:
        line += f"; {tally.too_old:,} too old for {strictest.subscriber} (max age {span(strictest.max_age)})"
    return line
