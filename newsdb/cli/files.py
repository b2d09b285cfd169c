"""The arguments and flags of the commands that read files."""

import sys
from datetime import tzinfo
from typing import Annotated, Any, BinaryIO

import typer

from newsdb import InvalidInputError
from newsdb.cli.options import argument, number, score_option, text_option
from newsdb.ingest import BadFileError, Options
from newsdb.ingest.options import DecimalMark
from newsdb.values import rule_warnings, time_zones

Files = Annotated[list[str], argument("FILE")]


def zone(text: str) -> tzinfo:
    try:
        return time_zones.parse("the zone", text)
    except InvalidInputError as error:
        raise typer.BadParameter(str(error)) from None


def file_or_input(name: str) -> str | BinaryIO:
    """A file that is named on the command line, where - is standard input."""
    if name == "-" and sys.stdin is None:
        raise BadFileError("standard input is closed")
    return sys.stdin.buffer if name == "-" else name


def _field(what: str) -> Any:
    return text_option("NAME", f"The field, or dotted path, that holds the {what}.")


def file_options(
    id_field: Annotated[str | None, _field("id")] = None,
    time_field: Annotated[str | None, _field("time")] = None,
    score_field: Annotated[str | None, _field("score")] = None,
    topic_field: Annotated[str | None, _field("topics")] = None,
    title_field: Annotated[str | None, _field("title")] = None,
    source_field: Annotated[str | None, _field("source")] = None,
    url_field: Annotated[str | None, _field("link")] = None,
    story_field: Annotated[str | None, _field("story")] = None,
    records: Annotated[
        str | None, text_option("PATH", "Where the records are in JSON, such as data.items. '.' is the top.")
    ] = None,
    score: Annotated[float | None, score_option("The score of an item that has none. Default 0.")] = None,
    boost: Annotated[
        list[str] | None, text_option("WORD=N", "Add N to the score of items that mention WORD. Repeatable.")
    ] = None,
    time_format: Annotated[
        str | None, text_option("FORMAT", "dmy, mdy, unix, unix-ms, excel or a strptime pattern.")
    ] = None,
    tz: Annotated[
        tzinfo | None, typer.Option(parser=zone, metavar="ZONE", help="The zone of times that state none.")
    ] = None,
    decimal: Annotated[DecimalMark | None, typer.Option(help="The decimal mark of the scores.")] = None,
    encoding: Annotated[str | None, text_option("NAME", "The encoding, in place of detection.")] = None,
    feed_name: Annotated[
        str | None, text_option("NAME", "Tell feeds apart by this name, not by what they declare.")
    ] = None,
) -> Options:
    given = dict(locals())  # Each flag is named like its field of `Options`.
    del given["boost"]
    boosts = dict(map(_boost, boost or []))
    rule_warnings.about_phrases("boost", boosts)
    return Options(**given, boosts=boosts)


def _boost(text: str) -> tuple[str, int | float]:
    word, _, amount = text.rpartition("=")
    try:
        return word, number(amount)
    except typer.BadParameter:
        raise typer.BadParameter(f"{text!r} is not like sqlite=4", param_hint="'--boost'") from None
