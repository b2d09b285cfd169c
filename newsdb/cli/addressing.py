"""`address`, `send` and `link`."""

import getpass
import re
import sys
from typing import Annotated
from urllib.parse import urlencode

import typer
from w3lib.encoding import read_bom

from newsdb import InvalidInputError, NotFoundError
from newsdb.cli import output, serving
from newsdb.cli.files import file_or_input
from newsdb.cli.options import AsJson, Subscriber, argument, text_option
from newsdb.cli.target import database, note_nothing
from newsdb.sending import Dispatcher
from newsdb.values.phrases import counted

#: Far more than any address that is taken.
_MOST_INPUT_BYTES = 2**20


def address(
    context: typer.Context,
    subscriber: Subscriber,
    url: Annotated[str | None, argument("[URL|-]")] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Remove its address.")] = False,
    as_json: AsJson = False,
) -> None:
    """Store the Apprise URL to which `serve` and `send` notify a subscriber.

    No command shows it again. With - it is read from standard input, which keeps it out of the shell's
    history.

    \b
    Examples:
      newsdb address phone ntfys://example.org/mine
      newsdb address phone - < address.txt
      newsdb address phone --clear
    """
    if clear == (url is not None):
        raise InvalidInputError("after the subscriber, pass either a URL, - to read one, or --clear")
    with database(context) as db:
        try:
            [before] = db.status(subscriber, brief=True)
        except NotFoundError:
            if "://" in subscriber:  # The error would repeat it.
                raise NotFoundError("there is no such subscriber; its name goes before the URL") from None
            raise
        had_address = db.has_address(subscriber)
        db.set_address(subscriber, _read_address() if url == "-" else url)
        if had_address and not before.leased:  # What failed at the old address need not wait any longer.
            db.release(subscriber)
    if clear:
        line = f"Removed the address of {subscriber}" if had_address else f"{subscriber} has no address"
    else:
        done = "Replaced" if had_address else "Stored"
        line = f"{done} the address of {subscriber}; `newsdb serve` and `newsdb send` use it"
    output.report(
        as_json, {"subscriber": subscriber, "has_address": not clear, "had_address": had_address}, line
    )


def _read_address() -> str:
    stream = file_or_input("-")
    assert not isinstance(stream, str)
    if sys.stdin.isatty():
        return getpass.getpass("Address (it is not shown): ")
    text = stream.read(_MOST_INPUT_BYTES)
    encoding, mark = read_bom(text)
    try:
        return text.removeprefix(mark or b"").decode(encoding or "utf-8")
    except UnicodeDecodeError:
        raise InvalidInputError("the address must be text in UTF-8") from None


def send(context: typer.Context, as_json: AsJson = False) -> None:
    """Send what is due to the stored addresses, once.

    This is for cron; `newsdb serve` does it all the time. The exit status is 1 if a message failed, or an
    address is pausing.

    \b
    Example:
      newsdb send >/dev/null
    """
    serving.allow_many_connections()
    with database(context) as db:
        dispatcher = Dispatcher(db, output.complain)
        dispatcher.send_round()
        if not (dispatcher.sent or dispatcher.has_failed):
            note_nothing(context, db)
    line = f"Sent {counted(dispatcher.sent, 'delivery', 'deliveries')}"
    output.report(as_json, {"sent": dispatcher.sent, "has_failed": dispatcher.has_failed}, line)
    raise typer.Exit(int(dispatcher.has_failed))


def link(
    context: typer.Context,
    subscriber: Subscriber,
    base_url: Annotated[
        str, text_option("URL", "Where the reader reaches the server.")
    ] = f"http://{serving.HOST}:{serving.PORT}",
    renew: Annotated[
        bool, typer.Option("--renew", help="End its earlier link, and that of its feed.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Print the address of a reader's own page.

    Whoever has it can see that subscriber's news, and change its mutes and weights. The page links to an Atom
    feed.

    \b
    Example:
      newsdb link phone --base-url https://news.example.org
    """
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", base_url, re.IGNORECASE):
        raise InvalidInputError("--base-url must begin with http:// or https://, and have no space, ? or #")
    with database(context) as db:
        tokens = db.link(subscriber, renew=renew)
    page = f"{base_url.rstrip('/')}/reader?{urlencode({'token': tokens.token})}"
    feed = f"{base_url.rstrip('/')}/reader/feed.atom?{urlencode({'token': tokens.feed_token})}"
    output.report(as_json, {"subscriber": subscriber, "url": page, "feed_url": feed}, page)
