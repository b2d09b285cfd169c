"""`add` and `retract`: one item at a time."""

import json
from datetime import datetime
from typing import Annotated, Any

import typer

from newsdb import NotFoundError
from newsdb.cli.options import AsJson, ItemId, instant, score_option, text_option
from newsdb.cli.output import report
from newsdb.cli.target import change, database


def add(
    context: typer.Context,
    id: ItemId,
    topics: Annotated[list[str] | None, text_option("TOPIC", "A topic. Repeatable.", "--topic")] = None,
    score: Annotated[float, score_option("Higher is better.")] = 0,
    time: Annotated[
        datetime | None,
        typer.Option("--time", parser=instant, metavar="TIME", help="Default now. A future time holds it."),
    ] = None,
    title: Annotated[str | None, text_option("TEXT", 'Stored in the data, under "title".')] = None,
    data: Annotated[str | None, text_option("JSON", "Anything that the reader should get.")] = None,
    as_json: AsJson = False,
) -> None:
    """Add one item, unless its id has been used.

    \b
    Example:
      newsdb add wire-17 --topic markets/fx --score 7.5 --title 'Yen jumps'
    """
    document = _document(data, title)
    new = change(context, lambda db: db.add(id, topics or [], score=score, time=time, data=document))
    report(as_json, {"id": id, "new": new}, f"Added {id}" if new else f"Not added: the id {id} has been used")


def _document(data: str | None, title: str | None) -> Any:
    try:
        document = None if data is None else json.loads(data)
    except (ValueError, RecursionError) as error:
        raise typer.BadParameter(f"not JSON: {error}", param_hint="'--data'") from None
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
