"""`replay`: what a rule would have delivered."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from typing import Annotated, Any

from rich.table import Column

from newsdb import NotFoundError, Rule
from newsdb.cli.ingesting import checked
from newsdb.cli.options import AsJson, Files, file_options, rule_options, text_option, with_options
from newsdb.cli.output import emit, note, numeric, progress_bar, say, table, whole
from newsdb.cli.phrases import counted, figure, flags, minute, span
from newsdb.cli.simulation import Outcome, Story, simulate
from newsdb.cli.summary import Band, bands, timeline
from newsdb.ingest import Options

_BEST_MISSED = 5


@with_options(rule=rule_options, options=file_options)
def replay(
    files: Files,
    rule: Rule,
    options: Options,
    added_topics: Annotated[
        list[str] | None, text_option("TOPIC", "Give every item this topic too. Repeatable.", "--add-topic")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show what a rule would have delivered from past items.

    The files run through the real engine in simulated time, in a throwaway database. This is the way to pick
    a limit. It takes the options of `subscribe` and `ingest`; --topic is the rule's, and defaults to '*'.

    \b
    Example:
      newsdb replay quakes.csv --score-field mag --title-field place --limit 5/h --urgent-score 6
    """
    rule["topics"] = rule["topics"] or ["*"]
    options = replace(options, topics=added_topics or [])
    stories: list[Story] = []
    seen: set[str] = set()
    undated = 0
    with progress_bar() as bar:
        for file in files:
            with checked(file, options, bar) as items:
                undated += items.undated
                for line in items.notes:
                    note(f"{items.name}: {line}")
                for item in items:
                    if item.time is None:
                        continue
                    if seen.isdisjoint(ids := (item.id, *item.aliases)):
                        stories.append(Story(item.id, tuple(item.topics), item.score, item.time, item.title))
                    seen.update(ids)
        if not stories:
            raise NotFoundError("no item has a time, so there is nothing to replay; see --time-field")
        task = bar.add_task("Replaying", total=len(stories))
        outcome = simulate(
            stories, rule, explain=_BEST_MISSED, progress=lambda n: bar.update(task, completed=n)
        )
    if as_json:
        emit(_objects(outcome, undated))
    else:
        _show(outcome, rule, undated)


def _objects(outcome: Outcome, undated: int) -> Iterator[dict[str, Any]]:
    for story in outcome.delivered:
        yield {"type": "delivery", **asdict(story), "delay": story.delay}
    for band in bands(outcome.stories):
        yield {"type": "band", **asdict(band)}
    for story, explanation in outcome.best_missed:
        yield {"type": "missed", **asdict(story), **asdict(explanation)}
    counts = {"items": len(outcome.stories), "delivered": len(outcome.delivered), "undated": undated}
    yield {"type": "summary", **counts}


def _show(outcome: Outcome, rule: Rule, undated: int) -> None:
    stories, delivered = outcome.stories, len(outcome.delivered)
    length = span(stories[-1].time - stories[0].time)
    say(f"Rule: {flags(rule)}")
    say(f"Delivered {delivered:,} of {counted(len(stories), 'item')} over {length}.")
    if undated:
        say(f"Left out: {counted(undated, 'undated item')}.")
    say()
    time = Column("From (UTC)", style="dim", no_wrap=True)
    table(
        [time, numeric("Arrived"), numeric("Delivered"), numeric("Best"), whole("Title")],
        (
            [minute(period.start), f"{period.arrived:,}", f"{period.delivered:,}", *_named(period.best)]
            for period in timeline(stories)
        ),
    )
    say()
    counts = map(numeric, ("Score", "Items", "Delivered", "Share"))
    delays = map(numeric, ("Median delay", "Longest"))
    table([*counts, Column(style="green", no_wrap=True), *delays], map(_band_cells, bands(stories)))
    if outcome.best_missed:
        say()
        table(
            [
                Column("Best missed", style="dim", no_wrap=True),
                numeric("Score"),
                whole("Title"),
                whole("Why"),
            ],
            ([minute(story.time), *_named(story), why.verdict] for story, why in outcome.best_missed),
        )


def _named(story: Story | None) -> list[str]:
    return [figure(story.score), story.title or story.id] if story else ["", ""]


def _band_cells(band: Band) -> list[str]:
    # Rounding must not turn "nearly all" into 100% or "a few" into 0%.
    percent = 100 * band.delivered // band.items
    return [
        figure(band.low) + (f" to <{figure(band.high)}" if band.high > band.low else ""),
        f"{band.items:,}",
        f"{band.delivered:,}",
        "<1%" if band.delivered and not percent else f"{percent}%",
        "■" * (percent // 10),
        span(band.median_delay),
        span(band.longest_delay),
    ]
