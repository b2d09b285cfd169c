"""`add`, `preview`, `reach`, `revise` and `retract`: one item at a time."""

import json
import secrets
from collections.abc import Callable
from datetime import datetime
from typing import Annotated, Any

import typer

from newsdb import InvalidInputError, Item, NewsDB, NotFoundError
from newsdb.cli.options import AsJson, ItemId, argument, score_option, text_option, time_option
from newsdb.cli.output import Column, emit, numeric, report, table
from newsdb.cli.target import change, database, note_nothing
from newsdb.values import rule_warnings

_Topics = Annotated[list[str] | None, text_option("TOPIC", "A topic. Repeatable.", "--topic")]
_Score = Annotated[float, score_option("Higher is better.")]
_Time = Annotated[datetime | None, time_option("Default now. A future time holds it.", "--time")]
_Title = Annotated[str | None, text_option("TEXT", 'Stored in the data, under "title".')]
_Data = Annotated[str | None, text_option("JSON", "Anything that the reader should get.")]
_Source = Annotated[str | None, text_option("NAME", "Who reported it.")]
_Story = Annotated[str | None, text_option("NAME", "Items of one story tell the same news.")]


def add(
    context: typer.Context,
    id: ItemId,
    topics: _Topics = None,
    score: _Score = 0,
    time: _Time = None,
    title: _Title = None,
    data: _Data = None,
    source: _Source = None,
    story: _Story = None,
    as_json: AsJson = False,
) -> None:
    """Add one item, unless its id has been used.

    \b
    Example:
      newsdb add wire-17 --topic markets/fx --score 7.5 --title 'Yen jumps'
    """
    document = _titled(_parsed(data), title)
    topics = topics or []
    rule_warnings.about_topics("topic", topics)
    new = change(
        context,
        lambda db: db.add(id, topics, score=score, time=time, data=document, source=source, story=story),
    )
    report(as_json, {"id": id, "new": new}, f"Added {id}" if new else f"Not added: the id {id} has been used")


def preview(
    context: typer.Context,
    id: Annotated[str | None, argument("ID")] = None,
    topics: _Topics = None,
    score: _Score = 0,
    time: _Time = None,
    title: _Title = None,
    data: _Data = None,
    source: _Source = None,
    story: _Story = None,
    as_json: AsJson = False,
) -> None:
    """Count whom an item would reach, and what would keep it from the rest, without adding it.

    It takes what `add` takes, and needs no id. Those under not_received or pending would get it now.

    \b
    Example:
      newsdb preview --topic markets/fx --score 7.5 --title 'Yen jumps'
    """
    name, document = secrets.token_hex() if id is None else id, _titled(_parsed(data), title)
    rule_warnings.about_topics("topic", topics or [])
    draft = Item(name, topics or [], score, time, document, source=source, story=story)
    _show_reach(context, lambda db: db.preview(draft), as_json)


def reach(context: typer.Context, item: Annotated[str, argument("ITEM")], as_json: AsJson = False) -> None:
    """Count the subscribers that got an item, and the others by what kept it from them.

    \b
    Example:
      newsdb reach us60007idc
    """
    _show_reach(context, lambda db: db.reach(item), as_json)


def _show_reach(context: typer.Context, count: Callable[[NewsDB], dict[str, int]], as_json: bool) -> None:
    with database(context) as db:
        counts = count(db)
        if not counts:
            note_nothing(context, db, None if as_json else "There are no subscribers.")
    if as_json:
        emit([counts])
    elif counts:
        table([Column("Outcome"), numeric("Subscribers")], ([name, f"{n:,}"] for name, n in counts.items()))


def revise(
    context: typer.Context,
    id: ItemId,
    topics: Annotated[
        list[str] | None, text_option("TOPIC", "Replace the topics. Repeatable.", "--topic")
    ] = None,
    score: Annotated[float | None, score_option("Higher is better.")] = None,
    time: Annotated[datetime | None, time_option("A future time holds it back.", "--time")] = None,
    title: Annotated[
        str | None, text_option("TEXT", "Replace the title, and keep the rest of the data.")
    ] = None,
    data: Annotated[str | None, text_option("JSON", "Replace all of the data.")] = None,
    source: _Source = None,
    story: _Story = None,
    as_json: AsJson = False,
) -> None:
    """Change what is given of an item, and keep the rest.

    Subscribers with --notices who already have it are told if its title or data changes.

    \b
    Example:
      newsdb revise wire-17 --title 'Yen falls back' --score 5
    """
    rule_warnings.about_topics("topic", topics or [])
    given = {"topics": topics, "score": score, "time": time, "source": source, "story": story}
    changes: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    if not changes and title is None and data is None:
        raise InvalidInputError("nothing to change: give an option, such as --title or --score")
    with database(context) as db, db.transaction():
        item = db.item(id)
        if item and (title is not None or data is not None):
            changes["data"] = _titled(item.data if data is None else _parsed(data), title)
        changed = db.revise(id, **changes)
    why_not = "it is that way already" if item else "it was retracted or pruned"
    if item and isinstance(item.data, dict) and "feed_key" in item.data:
        why_not += ", or its feed was unfollowed"
    line = f"Revised {id}" if changed else f"Not revised {id}: {why_not}"
    report(as_json, {"id": id, "revised": changed}, line)


def _parsed(data: str | None) -> Any:
    try:
        return None if data is None else json.loads(data)
    except (ValueError, RecursionError) as error:
        raise typer.BadParameter(f"not JSON: {error}", param_hint="'--data'") from None


def _titled(document: Any, title: str | None) -> Any:
    if title is None:
        return document
    if not isinstance(document, dict | None):
        raise typer.BadParameter("it must be an object to take --title", param_hint="'--data'")
    return (document or {}) | {"title": title}


def retract(context: typer.Context, id: ItemId, as_json: AsJson = False) -> None:
    """Withdraw an item for good, and name who already has it.

    An id that has not arrived yet will be refused when it does.

    \b
    Example:
      newsdb retract wire-17
    """
    with database(context) as db, db.transaction():
        try:
            found = "gone" if db.item(id) is None else "stored"
        except NotFoundError:
            found = "unknown"
        readers = db.retract(id)
    who = f"already received by {', '.join(readers)}" if readers else "nobody had received it"
    said = {
        "stored": f"Retracted {id}; {who}",
        "gone": f"Nothing to do: {id} was retracted or pruned before" + (f"; {who}" if readers else ""),
        "unknown": f"Nothing was withdrawn: there is no item {id}",
    }
    report(as_json, {"id": id, "found": found, "received_by": readers}, said[found])
