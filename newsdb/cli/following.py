"""`follow`, `unfollow`, `feeds` and `fetch`."""

import os
import threading
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import asdict, replace
from datetime import UTC, datetime
from functools import partial
from typing import Annotated, Any, NamedTuple

import typer

from newsdb import AgeLimit, InvalidInputError, NewsDB
from newsdb.cli import near_misses, output
from newsdb.cli.files import file_options, file_or_input
from newsdb.cli.ingesting import too_old_for
from newsdb.cli.options import AsJson, argument, score_option, text_option
from newsdb.cli.phrases import minute
from newsdb.cli.repeating import repeat
from newsdb.cli.target import change, database, note_nothing
from newsdb.feeds import Feed, Feeds, Fetched, Outline, read_opml, to_opml
from newsdb.feeds.addresses import host_of, is_address
from newsdb.feeds.model import SETTINGS
from newsdb.feeds.rates import rate_text
from newsdb.ingest import BadFileError
from newsdb.ingest.text import name_of
from newsdb.stories import Mode
from newsdb.values import checks, rule_warnings
from newsdb.values.phrases import counted, figure
from newsdb.values.times import duration_ms

_NO_FEEDS = "No feeds are followed; see `newsdb follow`."
_REVISE = "Apply later edits to entries."
_BACKLOG = "Also add the old and undated entries of a first fetch."
_WIDEST_LIST = 100
#: The keyword for `Feeds.follow` that clears each flag.
_CLEARED: dict[str, dict[str, Any]] = {
    "topic": {"topics": []},
    "boost": {"boosts": {}},
    "source": {"source": ""},
}


class _Change(NamedTuple):
    """What `follow` did to one feed."""

    feed: Feed
    is_new: bool
    #: The former value of each setting that has changed.
    replaced: dict[str, Any]


def follow(
    context: typer.Context,
    places: Annotated[list[str], argument("URL|OPML")],
    topics: Annotated[
        list[str] | None, text_option("TOPIC", "Give every entry this topic too. Repeatable.", "--topic")
    ] = None,
    score: Annotated[float | None, score_option("The score of every entry. Default 0.")] = None,
    boost: Annotated[
        list[str] | None,
        text_option("WORD=N", "Add N to the score of entries that mention WORD. Repeatable."),
    ] = None,
    stories: Annotated[
        Mode | None, typer.Option(help="How to find repeats of a story. Default copies.")
    ] = None,
    revise: Annotated[bool | None, typer.Option("--revise/--no-revise", help=_REVISE)] = None,
    backlog: Annotated[bool, typer.Option("--backlog", help=_BACKLOG)] = False,
    signals: Annotated[
        bool | None,
        typer.Option(
            "--signals/--no-signals",
            help="Add a fraction to rare, popular and widely told entries. On by default.",
        ),
    ] = None,
    source: Annotated[
        str | None, text_option("NAME", "The source of its entries. Default: the host of its site.")
    ] = None,
    title: Annotated[
        str | None, text_option("NAME", "Your name for it, which messages and tables show.")
    ] = None,
    clear: Annotated[
        list[str] | None, text_option("OPTION", "Remove a feed's topics, boosts or source. Repeatable.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Follow feeds, by their address or their site's, or from an OPML file.

    An OPML file's folders become topics; - is standard input. For a feed that is followed already, only the
    options that are given change. Nothing is downloaded until `newsdb fetch`.

    \b
    Examples:
      newsdb follow subscriptions.opml --stories related
      newsdb follow https://example.org/feed.xml --topic tech --score 5 --boost sqlite=4
    """
    # Checked here, or a bad option would be blamed on each feed of a file.
    checked = replace(file_options(score=score or 0, boost=boost), topics=topics or [])
    rule_warnings.about_topics("topic", checked.topics)
    settings: dict[str, Any] = {
        "title": title,
        "score": score,
        "boosts": checked.boosts or None,
        "stories": stories,
        "revise": revise,
        "backlog": backlog or None,
        "signals": signals,
        "source": None if source is None else checks.identifier("--source", source.strip()),
    }
    settings = {name: value for name, value in settings.items() if value is not None}
    for option in clear or []:
        name = option.removeprefix("--").removesuffix("s")
        if name not in _CLEARED or {"topic": topics, "boost": boost, "source": source}[name]:
            raise InvalidInputError(
                f"cannot clear {option!r}: it must be topics, boosts or source, and not also given"
            )
        settings |= _CLEARED[name]
    listed = [(place, _outlines(place)) for place in places]
    followed, refusals = change(context, partial(_follow_all, listed, topics or [], settings))
    for feed, is_new, replaced in followed:
        topic_list = f" in {', '.join(feed.topics)}" if feed.topics else ""
        line = f"{'Following' if is_new else 'Still following'} {feed.address}{topic_list}"
        if is_new and (scoring := _scoring(feed)):  # They may have come from a file that someone else wrote.
            line += f", with {scoring}"
        for name, old in replaced.items():
            line += f"; replaced {name} {_spelt(old)} with {_spelt(getattr(feed, name))}"
        output.report(as_json, asdict(feed) | {"is_new": is_new, "replaced": replaced}, line)
    for refusal in refusals:
        output.complain(refusal)
    raise typer.Exit(int(bool(refusals)))


def _scoring(feed: Feed) -> str:
    settings = {"score": feed.score, "boosts": feed.boosts}
    return " and ".join(f"{name} {_spelt(value)}" for name, value in settings.items() if value)


def _spelt(setting: object) -> str:
    if isinstance(setting, bool):
        return "on" if setting else "off"
    if isinstance(setting, dict):
        setting = [f"{word}={amount}" for word, amount in setting.items()]
    if isinstance(setting, list):
        return ", ".join(setting) or "none"
    return "none" if setting is None else str(setting)


def _outlines(place: str) -> list[Outline]:
    if is_address(place):
        return [Outline(place, None, [])]
    if place != "-" and not os.path.exists(place):
        name = place if place.lower().endswith(".opml") else "an argument"  # An address may hold a secret.
        raise BadFileError(f"{name} is neither a file nor an address that begins with http:// or https://")
    if not (outlines := read_opml(file := file_or_input(place))):
        raise BadFileError(f"{name_of(file)}: lists no feeds")
    return outlines


def _follow_all(
    listed: Sequence[tuple[str, list[Outline]]], topics: list[str], settings: dict[str, Any], db: NewsDB
) -> tuple[list[_Change], list[str]]:
    """A bad address on the command line refuses everything. One in a file costs only itself."""
    feeds, followed, refusals = Feeds(db), [], []
    with near_misses.warning_of_new(db), db.transaction():
        before = {feed.key: feed for feed in feeds.list()}
        for place, outlines in listed:
            for number, outline in enumerate(outlines, 1):
                own: dict[str, Any] = {"title": outline.title, "topics": [*outline.topics, *topics] or None}
                try:
                    feed, is_new = feeds.follow(outline.address, **own | outline.settings | settings)
                except InvalidInputError as error:
                    if is_address(place):
                        raise
                    refusals.append(f"{place}, feed {number}: {error}")
                else:
                    old, new = vars(before.get(feed.key, feed)), vars(feed)
                    replaced = {name: old[name] for name in SETTINGS if old[name] != new[name]}
                    followed.append(_Change(feed, is_new, replaced))
                    before[feed.key] = feed
    return followed, refusals


def unfollow(
    context: typer.Context, names: Annotated[list[str], argument("URL")], as_json: AsJson = False
) -> None:
    """Stop following feeds. Their items stay, but those that have not been sent never will be.

    \b
    Example:
      newsdb unfollow https://example.org/feed.xml
    """
    with database(context) as db:
        followed = Feeds(db)
        # All are looked up first, so that one wrong name changes nothing.
        for key in dict.fromkeys([followed.get(name).key for name in names]):
            feed = followed.unfollow(key)
            output.report(as_json, asdict(feed), f"Unfollowed {feed.address}")


def feeds(
    context: typer.Context,
    opml: Annotated[bool, typer.Option("--opml", help="Print them and their settings as OPML.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show the followed feeds, their scores, how much they give, and their health.

    \b
    Examples:
      newsdb feeds
      newsdb feeds --opml > subscriptions.opml
    """
    if opml and as_json:
        raise InvalidInputError("pass either --opml or --json")
    with database(context) as db:
        if not (followed := Feeds(db).list()):
            note_nothing(context, db, None if as_json else _NO_FEEDS)
    if opml:
        output.write(to_opml(followed))
        for feed in followed:
            if feed.has_secret:
                output.note(f"Exported without its password or token: {feed.address}")
    elif as_json:
        output.emit(map(asdict, followed))
    elif followed:
        output.table(_FEED_COLUMNS, map(_cells, followed), most_width=_WIDEST_LIST)


_FEED_COLUMNS = (
    *map(output.Column, ("Feed", "Topics")),
    *map(output.numeric, ("Score", "A day")),
    *(output.Column(header, no_wrap=True) for header in ("Last read (UTC)", "Last new entry")),
    *(output.Column(header, beneath=True) for header in ("Address", "Boosts", "Error")),
)


def _cells(feed: Feed) -> list[str]:
    rate = "" if feed.entries_per_day is None else rate_text(feed.entries_per_day)
    times = minute(feed.last_success_at) or "never", minute(feed.last_new_entry_at)
    where = feed.address + (f" (now {feed.moved_to})" if feed.moved_to else "")
    boosts = f"boosts {_spelt(feed.boosts)}" if feed.boosts else ""
    error = trouble(feed)
    if not error and feed.retry_at and feed.retry_at > datetime.now(UTC):
        error = f"its host asked for a pause until {minute(feed.retry_at)} UTC"
    name = feed.title or host_of(feed.address)
    return [name, ", ".join(feed.topics), figure(feed.score), rate, *times, where, boosts, error]


def trouble(feed: Feed) -> str:
    """Why the feed is failing and what happens next, as the end of a sentence. Empty if it is well."""
    if feed.error is None:
        return ""
    if feed.gone:
        return f"{feed.error}; no longer asked"
    repeats = f"; {feed.failures:,} failures in a row" if feed.failures > 1 else ""
    return feed.error + repeats + (f"; not asked until {minute(feed.retry_at)} UTC" if feed.retry_at else "")


def fetch(
    context: typer.Context,
    names: Annotated[list[str] | None, argument("URL")] = None,
    every: Annotated[str | None, text_option("DURATION", "Keep running, and fetch this often.")] = None,
    timeout: Annotated[str, text_option("DURATION", "The longest that one feed may take.")] = "30s",
    revise: Annotated[bool, typer.Option("--revise", help=_REVISE)] = False,
    backlog: Annotated[bool, typer.Option("--backlog", help=_BACKLOG)] = False,
    as_json: AsJson = False,
) -> None:
    """Download the followed feeds, and add their new entries.

    It asks every feed that is not backing off, or else those that are named. A feed that fails costs only
    itself: the exit status is 1 only if every feed that was asked failed.

    \b
    Examples:
      newsdb fetch
      newsdb fetch --every 15m
    """
    interval_s = None if every is None else duration_ms("--every", every) / 1000
    duration_ms("--timeout", timeout)
    with database(context) as db:

        def once() -> list[Fetched]:
            results = fetch_and_report(db, names, as_json, timeout=timeout, revise=revise, backlog=backlog)
            if not results:
                note_nothing(context, db, _NO_FEEDS)
            return results

        if interval_s is not None:
            repeat("fetch", once, interval_s, stopping=threading.Event())
        outcomes = {result.outcome for result in once()} - {"skipped"}
    raise typer.Exit(int(outcomes == {"failed"}))


def fetch_and_report(
    db: NewsDB, names: list[str] | None = None, as_json: bool = False, **options: Any
) -> list[Fetched]:
    """`Feeds.fetch`, with a line for each feed that fails and one for them all."""
    # A feed's first answer shows its source and its categories.
    has_new_feed = any(not (feed.last_success_at or feed.failures) for feed in Feeds(db).list())
    with near_misses.warning_of_new(db) if has_new_feed else nullcontext():
        results = Feeds(db).fetch(names or None, **options)
    _report(db, results, as_json)
    return results


def _report(db: NewsDB, results: Sequence[Fetched], as_json: bool) -> None:
    for result in results:
        if result.outcome == "failed":
            output.complain(f"{result.feed.address}: {trouble(result.feed)}")
    if as_json:
        output.emit(fields.pop("feed") | fields for fields in map(asdict, results))
    elif results:
        is_any_too_old = any(result.too_old for result in results)
        output.say(_summary(results, db.shortest_max_age() if is_any_too_old else None))


def _summary(results: Sequence[Fetched], strictest: AgeLimit | None) -> str:
    outcomes = [result.outcome for result in results]
    asked = len(results) - outcomes.count("skipped")
    new = counted(sum(each.new for each in results), "new entry", "new entries")
    line = f"Asked {counted(asked, 'feed')}: {new}"
    if strictest:
        line += f", of which {sum(each.too_old for each in results):,} {too_old_for(strictest)}"
    others = {
        "revised": sum(each.revised for each in results),
        "old or undated withheld (see --backlog)": sum(each.withheld for each in results),
        "unchanged": outcomes.count("unchanged"),
        "failed": outcomes.count("failed"),
        "not asked (see `newsdb feeds`)": outcomes.count("skipped"),
    }
    return "; ".join([line, *(f"{count:,} {what}" for what, count in others.items() if count)])
