"""`replay`: what a rule would have delivered."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated, Any, cast

import typer

from newsdb import Explanation, InvalidInputError, Item, NotFoundError, Rule
from newsdb.cli.files import file_options
from newsdb.cli.ingesting import StoriesMode, checked, mode_for
from newsdb.cli.options import (
    AsJson,
    argument,
    flag_of,
    rule_changes,
    rule_options,
    text_option,
    with_options,
)
from newsdb.cli.output import Column, emit, note, numeric, progress_bar, say, table
from newsdb.cli.phrases import flags, minute, span
from newsdb.cli.target import database
from newsdb.ingest import Options
from newsdb.replay import (
    Arrival,
    Band,
    Best,
    Outcome,
    Past,
    arrivals_of,
    bands,
    best_of,
    from_stored,
    simulate,
    timeline,
)
from newsdb.stories import Mode
from newsdb.stories.window import stored_items
from newsdb.values import rules, times
from newsdb.values.phrases import counted, figure

if TYPE_CHECKING:
    from rich.progress import Progress

_BEST_MISSED = 5
_USUAL_SINCE = "7d"


@with_options(rule=rule_options, options=file_options)
def replay(
    context: typer.Context,
    rule: Rule,
    options: Options,
    files: Annotated[list[str] | None, argument("[FILE]...")] = None,
    subscriber: Annotated[str | None, text_option("NAME", "Start from this subscriber's rule.")] = None,
    clear: Annotated[
        list[str] | None, text_option("OPTION", "Leave this out of its rule. Repeatable.")
    ] = None,
    since: Annotated[
        str | None,
        text_option("DURATION", f"Replay the stored items of this long. {_USUAL_SINCE} by default."),
    ] = None,
    added_topics: Annotated[
        list[str] | None, text_option("TOPIC", "Give every item this topic too. Repeatable.", "--add-topic")
    ] = None,
    stories: StoriesMode = None,
    as_json: AsJson = False,
) -> None:
    """Show what a rule would have delivered from past items.

    The items of the files, or else the stored ones, run through the real engine in simulated time, in a
    throwaway database. This is the way to pick a rule. It takes the options of `subscribe` and `ingest`;
    --topic is the rule's, and defaults to '*'.

    \b
    Examples:
      newsdb replay quakes.csv --score-field mag --title-field place --limit 5/d --pace
      newsdb replay --subscriber phone --since 7d --limit 1/12m --mute bitcoin
    """
    options = replace(options, topics=added_topics or [])
    if files and since is not None:
        raise InvalidInputError("--since is for the stored items, so it cannot go with a FILE")
    if not files and subscriber is None and since is None:
        raise InvalidInputError(
            "name a FILE, or replay the stored items with --subscriber phone or --since 7d"
        )
    if not files and options != Options():
        raise InvalidInputError(
            "the options for reading files need a FILE; stored items are taken as they are"
        )
    rule = _rule_to_try(context, subscriber, rule, clear or [])
    until = None
    with progress_bar() as bar:
        if files:
            past = _from_files(files, options, stories, bar)
            nothing = "no item has a time, so there is nothing to replay; see --time-field"
        else:
            since, until = _USUAL_SINCE if since is None else since, datetime.now(UTC)
            start = times.to_datetime(times.time_ms("now", until) - times.duration_ms("--since", since))
            with database(context) as db:
                past = from_stored(stored_items(db, start), until, stories)
            nothing = (
                f"no stored item is dated in the last {since}, so there is nothing to replay; see --since"
            )
        if not past.arrivals:
            raise NotFoundError(nothing)
        task = bar.add_task("Replaying", total=len(past.arrivals))
        outcome = simulate(
            past.arrivals,
            rule,
            explain=_BEST_MISSED,
            progress=lambda n: bar.update(task, completed=n),
            until=until,
        )
        best = best_of(outcome.arrivals, rule)
    _note_idle_options(rule, past.arrivals)
    if as_json:
        emit(_objects(outcome, best, past))
    else:
        _show(outcome, best, rule, past)


def _from_files(files: list[str], options: Options, stories: Mode | None, bar: "Progress") -> Past:
    """The items that `ingest` would add, with the stories that it would give them."""
    past, seen = Past(), set[str]()

    def dated_and_new() -> Iterator[tuple[Item, bool]]:
        for file in files:
            with checked(file, options, bar) as items:
                past.undated += items.undated
                for line in items.notes:
                    note(f"{items.name}: {line}")
                needs_stories = mode_for(items, stories) != "off"
                for item in items:
                    if item.time is None:
                        continue
                    if seen.isdisjoint(ids := (item.id, *item.aliases)):
                        yield item, needs_stories
                    seen.update(ids)

    past.arrivals = arrivals_of(dated_and_new(), stories or "copies")
    return past


def _rule_to_try(context: typer.Context, subscriber: str | None, flagged: Rule, cleared: list[str]) -> Rule:
    """The subscriber's rule with the flags laid over it. It is checked before any item is read."""
    if subscriber is None:
        if cleared:
            raise InvalidInputError("--clear needs a --subscriber whose rule has the option")
        base = rule_options(["*"])
    else:
        with database(context) as db:
            base = db.rule(subscriber)
    rule = cast(Rule, {**base, **rule_changes(flagged, cleared)})
    rules.parse(rule)
    return rule


def _note_idle_options(rule: Rule, arrivals: list[Arrival]) -> None:
    if rule["distinct"] and not any(arrival.story for arrival in arrivals):
        note("No item has a story, so --distinct did nothing; see --stories.")
    if rule["unless_sent_to"]:
        note("A replay has no other subscriber, so --unless-sent-to did nothing.")
    for name in "per_source", "source_weights", "exclude_sources":
        if rule.get(name) and not any(arrival.source for arrival in arrivals):
            note(f"No item has a source, so {flag_of(name)} did nothing; see --source-field.")


def _objects(outcome: Outcome, best: Best | None, past: Past) -> Iterator[dict[str, Any]]:
    for arrival in outcome.delivered:
        yield {"type": "delivery", **asdict(arrival), "delay": arrival.delay}
    for band in bands(outcome.arrivals):
        yield {"type": "band", **asdict(band)}
    for kind, explained in ("missed", outcome.best_missed), ("unwanted", outcome.best_unwanted):
        for arrival, explanation in explained:
            yield {"type": kind, **asdict(arrival), **asdict(explanation)}
    if best:
        yield {"type": "best", **asdict(best)}
    counts = {"items": len(outcome.arrivals), "delivered": len(outcome.delivered)}
    left_out = {"undated": past.undated, "future": past.future}
    yield {"type": "summary", **counts, **left_out, "unwanted": dict(outcome.unwanted)}


def _show(outcome: Outcome, best: Best | None, rule: Rule, past: Past) -> None:
    arrivals, delivered = outcome.arrivals, len(outcome.delivered)
    length = span(arrivals[-1].time - arrivals[0].time)
    say(f"Rule: {flags(rule)}")
    say(f"Delivered {delivered:,} of {counted(len(arrivals), 'item')} over {length}.")
    if best:
        delay = f" The median delay was {span(best.median_delay)}." if best.delivered else ""
        say(
            f"Of the {counted(best.items, 'best item')}, {_share(best.delivered, best.items)} were "
            f"delivered, and {_share(best.prompt, best.items)} came within ten minutes.{delay}"
        )
    if outcome.unwanted:
        say(f"Not wanted: {', '.join(f'{n:,} {verdict}' for verdict, n in outcome.unwanted.most_common())}.")
    if past.undated:
        say(f"Left out: {counted(past.undated, 'undated item')}.")
    if past.future:
        say(f"Left out: {counted(past.future, 'item')} held for the future.")
    say()
    time = Column("From (UTC)", style="dim", no_wrap=True)
    table(
        [time, numeric("Arrived"), numeric("Delivered"), numeric("Best"), Column("Title")],
        (
            [minute(period.start), f"{period.arrived:,}", f"{period.delivered:,}", *_named(period.best)]
            for period in timeline(arrivals)
        ),
    )
    say()
    counts = map(numeric, ("Score", "Items", "Delivered", "Share"))
    delays = map(numeric, ("Median delay", "Longest"))
    table([*counts, Column("", style="green", no_wrap=True), *delays], map(_band_cells, bands(arrivals)))
    _show_explained("Best missed", outcome.best_missed, "verdict")
    # Items on other topics are left out of this table. It is there to show what a filter caught by mistake.
    caught = [(arrival, why) for arrival, why in outcome.best_unwanted if why.verdict != "topic_mismatch"]
    _show_explained("Best not wanted", caught, "detail")


def _show_explained(heading: str, explained: list[tuple[Arrival, Explanation]], part: str) -> None:
    if explained:
        say()
        table(
            [Column(heading, style="dim", no_wrap=True), numeric("Score"), Column("Title"), Column("Why")],
            ([minute(arrival.time), *_named(arrival), getattr(why, part)] for arrival, why in explained),
        )


def _named(arrival: Arrival | None) -> list[str]:
    return [figure(arrival.score), arrival.title or arrival.id] if arrival else ["", ""]


def _share(part: int, total: int) -> str:
    """Rounding must not turn "nearly all" into 100% or "a few" into 0%."""
    percent = 100 * part // total
    return "<1%" if part and not percent else f"{percent}%"


def _band_cells(band: Band) -> list[str]:
    return [
        figure(band.low) + (f" to <{figure(band.high)}" if band.high > band.low else ""),
        f"{band.items:,}",
        f"{band.delivered:,}",
        _share(band.delivered, band.items),
        "■" * (10 * band.delivered // band.items),
        span(band.median_delay),
        span(band.longest_delay),
    ]
