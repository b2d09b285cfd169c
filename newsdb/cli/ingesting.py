"""`ingest`: check a file and then store it in batches, or store the lines of a pipe as they come."""

import gc
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, replace
from datetime import UTC, datetime
from functools import partial
from io import BufferedIOBase
from typing import TYPE_CHECKING, Annotated, TypeVar, cast

import typer

from newsdb import AgeLimit, InvalidInputError, Item, NewsDB
from newsdb.cli.files import Files, file_options, file_or_input
from newsdb.cli.options import AsJson, text_option, with_options
from newsdb.cli.output import complain, note, printable, progress_bar, report
from newsdb.cli.phrases import span
from newsdb.cli.target import database
from newsdb.ingest import BadFileError, CheckedFile, Options, edits, read
from newsdb.ingest.records import Record
from newsdb.ingest.revising import combined, revised
from newsdb.ingest.scores import Boosts
from newsdb.stories import Mode, Stories
from newsdb.values import outages, rule_warnings

if TYPE_CHECKING:
    from rich.progress import Progress

T = TypeVar("T")
StoriesMode = Annotated[
    Mode | None,
    typer.Option(help="How to find each item's story. By default, copies for feeds and else off."),
]


@dataclass
class Tally:
    """Each record is new, revised or a duplicate. It may also be undated, too old or in the future."""

    file: str
    new: int = 0
    revised: int = 0
    duplicate: int = 0
    undated: int = 0
    too_old: int = 0
    future: int = 0
    notes: list[str] = field(default_factory=list)

    def count_times(self, records: list[Record], strictest: AgeLimit | None) -> None:
        now, times = datetime.now(UTC), [record.time for record in records if record.time]
        self.future += sum(each > now for each in times)
        self.too_old += strictest.count_too_old(times, now) if strictest else 0


@with_options(options=file_options)
def ingest(
    context: typer.Context,
    files: Files,
    options: Options,
    topics: Annotated[
        list[str] | None, text_option("TOPIC", "Give every item this topic too. Repeatable.", "--topic")
    ] = None,
    stories: StoriesMode = None,
    revise: Annotated[bool, typer.Option("--revise", help="Apply changes to items already stored.")] = False,
    follow: Annotated[
        bool, typer.Option("--follow", "-f", help="Add lines of JSON from standard input as they come.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Add the items in tables, JSON and feeds.

    A FILE is CSV, TSV, JSON, JSON Lines, RSS, Atom or JSON Feed; - is standard input. Fields named id, time
    (or date, published and the like), score, topic or topics, and title need no flag. Reading a file again
    adds nothing. A file with a bad row adds nothing either; the other files go on, and the exit status is 1.
    With --follow, a bad line is reported and passed over.

    \b
    Examples:
      newsdb ingest quakes.csv --score-field mag --topic-field net --title-field place
      newsdb ingest quakes.geojson --score-field properties.mag --title-field properties.title
      curl -s https://example.org/feed.xml | newsdb ingest - --topic tech --score 3 --boost sqlite=4
      ./watch-the-wire | newsdb ingest - --follow
    """
    options = replace(options, topics=topics or [])
    rule_warnings.about_topics("topic", options.topics)
    if follow:
        if files != ["-"]:
            raise InvalidInputError(
                "--follow reads only standard input, as in `tail -F news.jsonl | newsdb ingest - --follow`"
            )
        raise typer.Exit(_follow(context, options, stories or "off", revise=revise, as_json=as_json))
    # Or a large file has the collector walk every imported module, and each batch, again and again.
    gc.freeze()
    context.call_on_close(partial(gc.set_threshold, *gc.get_threshold()))
    gc.set_threshold(50_000)
    failed = False
    for file in files:
        try:
            # In this order, so that a bad file creates no database.
            with (
                progress_bar() as bar,
                checked(file, options, bar) as items,
                database(context, create=True) as db,
            ):
                strictest = db.shortest_max_age()
                batches = _with_stories(db, items, mode_for(items, stories), bar)
                tally = _store(db, items, batches, Boosts(options.boosts), strictest, bar, revise=revise)
        except BadFileError as error:
            complain(str(error))
            failed = True
        else:
            notes = (f"{tally.file}: {remark}" for remark in tally.notes)
            report(as_json, asdict(tally), _summary(tally, strictest, revise=revise), *notes)
    raise typer.Exit(int(failed))


@contextmanager
def checked(file: str, options: Options, bar: "Progress") -> Iterator[CheckedFile]:
    """Read a file named on the command line, showing how far the check has come."""
    if "://" in file:
        raise BadFileError(
            "a URL is not a file; for a feed, use `newsdb follow URL` and `newsdb fetch`, "
            "and for anything else `curl -fsS URL | newsdb ingest -`"
        )
    source, task = file_or_input(file), bar.add_task(f"Checking {printable(file)}", total=1)
    with read(source, options, progress=lambda share: bar.update(task, completed=share)) as items:
        bar.remove_task(task)
        yield items


def mode_for(items: CheckedFile, asked: Mode | None) -> Mode:
    return asked or ("copies" if items.is_feed else "off")


def _with_stories(db: NewsDB, items: CheckedFile, mode: Mode, bar: "Progress") -> Iterator[list[Record]]:
    """The file's batches. All the stories are found before the first, so the file may be in any order."""
    if mode == "off":
        yield from items.records(db.item)
        return
    task = bar.add_task(f"Finding the stories in {printable(items.name)}", total=None)
    names = Stories(db, mode).names(item for batch in items.batches(db.item) for item in batch)
    for records in items.records(db.item):
        named = [record._replace(found_story=next(names)) for record in records]
        bar.update(task, visible=False)
        yield named


def _store(
    db: NewsDB,
    items: CheckedFile,
    batches: Iterator[list[Record]],
    boosts: Boosts,
    strictest: AgeLimit | None,
    bar: "Progress",
    *,
    revise: bool,
) -> Tally:
    tally = Tally(items.name, undated=items.undated, notes=items.notes)
    task = bar.add_task(f"Storing {printable(items.name)}", total=items.count)
    for records in combined(items, batches, boosts) if revise else batches:
        new = db.add_stream([record.item() for record in records])
        tally.new += new
        if revise and new < len(records):
            try:
                tally.revised += edits.apply(db, records, partial(_edited, boosts))
            except BadFileError as error:
                raise BadFileError(f"{tally.file}: {error}") from None
        tally.count_times(records, strictest)
        bar.advance(task, len(records))
    tally.duplicate = items.count - tally.new - tally.revised
    return tally


def _edited(boosts: Boosts, stored: Item, record: Record) -> Item:
    return revised(stored, record, boosts, datetime.now(UTC))


def _follow(context: typer.Context, options: Options, mode: Mode, *, revise: bool, as_json: bool) -> int:
    """Store the lines of standard input until it closes, and return the exit status."""
    # Imported here, so that a command which reads no file does not wait for the parsers to load.
    from newsdb.ingest.streams import arrivals

    stream = cast(BufferedIOBase, file_or_input("-"))
    tally, bad = Tally("standard input"), 0
    edit = partial(_edited, Boosts(options.boosts))
    with database(context, create=True) as db:
        strictest, stories = db.shortest_max_age(), Stories(db, mode)
        for arrival in arrivals(stream, options):
            for problem in arrival.problems:
                complain(str(problem.in_file(tally.file)))
            for remark in arrival.notes:
                note(f"{tally.file}: {remark}")
            items = _patiently(partial(stories.assign, [record.item() for record in arrival.records]))
            new, changed, refused = _patiently(partial(db.add_stream, items)), 0, 0
            for record in arrival.records if revise and new < len(items) else ():
                try:
                    changed += _patiently(partial(edits.apply, db, [record], edit))
                except BadFileError as error:
                    complain(f"{tally.file}: {error}")
                    refused += 1
            tally.new += new
            tally.revised += changed
            tally.duplicate += len(items) - new - changed - refused
            tally.undated += sum(record.time is None for record in arrival.records)
            tally.notes += arrival.notes
            tally.count_times(arrival.records, strictest)
            bad += len(arrival.problems) + refused
    summary = _summary(tally, strictest, revise=revise) + (f"; {bad:,} bad passed over" if bad else "")
    report(as_json, asdict(tally) | {"bad": bad}, summary)
    return int(bad > 0)


def _patiently(work: Callable[[], T]) -> T:
    """Wait out a database that is busy or away. The work must be safe to do twice."""
    pauses = 0
    while True:
        try:
            return work()
        except outages.PASSING_FAULTS as error:
            if not pauses:
                complain(f"will keep trying: {error}")
            time.sleep(outages.pause_s(pauses))
            pauses += 1


def _summary(tally: Tally, strictest: AgeLimit | None, *, revise: bool) -> str:
    revised = f"{tally.revised:,} revised, " if revise else ""
    line = f"{tally.file}: {tally.new:,} new, {revised}{tally.duplicate:,} duplicate"
    if tally.undated:
        line += f"; {tally.undated:,} undated"
    if tally.future:
        line += f"; {tally.future:,} held for the future"
    if tally.too_old and strictest:
        line += f"; {tally.too_old:,} {too_old_for(strictest)}"
    return line


def too_old_for(limit: AgeLimit) -> str:
    return f"too old for {limit.subscriber} (max age {span(limit.max_age)})"
