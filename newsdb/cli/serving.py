"""`serve`: what it checks and says as it starts. `server` and `jobs` then do the work."""

import os
import secrets
import socket
import sys
import time
from contextlib import ExitStack, nullcontext, suppress
from itertools import count
from typing import Annotated

import typer

from newsdb import InvalidInputError, NewsDB
from newsdb.cli import output
from newsdb.cli.jobs import Jobs
from newsdb.cli.options import text_option
from newsdb.cli.target import database, location
from newsdb.values.outages import PASSING_FAULTS, pause_s
from newsdb.values.times import duration_ms

HOST, PORT = "127.0.0.1", 8765
#: The hosts that stand for all of a machine's addresses, and one by which to reach each.
_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}
_OPEN_FILES = 10_000


def serve(
    context: typer.Context,
    host: Annotated[str, text_option("HOST", "The address to listen on.", "--host")] = HOST,
    port: Annotated[
        int, typer.Option("--port", min=0, max=65535, metavar="PORT", help="0 takes any that is free.")
    ] = PORT,
    fetch_every: Annotated[str, text_option("DURATION", "How often the feeds are fetched.")] = "15m",
    keep: Annotated[
        str | None, text_option("DURATION", "Prune older items. Without this, nothing is pruned.")
    ] = None,
) -> None:
    """Fetch the feeds, send to the stored addresses, and serve the console and the HTTP API.

    It runs until Ctrl-C or SIGTERM. The operator's token is NEWSDB_TOKEN. Without that, a random one is
    printed as a link, but only to a terminal.

    \b
    Example:
      newsdb serve --keep 30d
    """
    fetch_every_s = duration_ms("--fetch-every", fetch_every) / 1000
    if keep is not None:
        duration_ms("--keep", keep)
    location(context)
    try:
        from newsdb.cli import server
    except ModuleNotFoundError as error:
        raise InvalidInputError(f"serve needs {error.name}: pip install 'newsdb[web,notify]'") from None
    if not (given_token := os.environ.get("NEWSDB_TOKEN", "").strip()) and not output.is_terminal():
        raise InvalidInputError(
            "set NEWSDB_TOKEN to a long secret, such as from `openssl rand -hex 24`; "
            "a random one is printed only to a terminal"
        )
    token = given_token or secrets.token_urlsafe(24)
    if not (token.isascii() and token.isprintable()):
        raise InvalidInputError("NEWSDB_TOKEN must be printable ASCII")
    allow_many_connections()
    with ExitStack() as stack:
        listener = stack.enter_context(_listen(host, port))
        db = _open_patiently(context, stack)
        jobs = Jobs(db, fetch_every_s, keep)
        web_server = server.Server(db, token, jobs)
        # The channel of another class can only be looked at.
        has_jobs = all(each.owner == "NewsDB" for each in db.channels() if each.name == context.obj.channel)
        url = _url_of(host, listener.getsockname()[1])
        with web_server.ending_on_signals():
            output.say(f"Serving at {url}" if given_token else f"Serving at {url}?token={token}")
            with jobs.running() if has_jobs else nullcontext():
                web_server.run([listener])


def allow_many_connections() -> None:
    """Each open stream and slow address takes a file, and systemd and macOS allow few unless asked."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= now < _OPEN_FILES:
            with suppress(ValueError, OSError):
                wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else most
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _listen(host: str, port: int) -> socket.socket:
    if not host:  # An unset variable must not open the server to the network.
        raise InvalidInputError("--host is empty; 0.0.0.0 is every address of this machine")
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:  # A name that no host can have is a TypeError.
        reason = getattr(error, "strerror", str(error)).partition(" (while")[0]
        raise OSError(
            f"cannot listen on port {port} of {host}: {reason}; choose another --port or --host"
        ) from None


def _open_patiently(context: typer.Context, stack: ExitStack) -> NewsDB:
    """When a machine starts, its database server may come up later than this does."""
    tries = count()
    while True:
        try:
            return stack.enter_context(database(context, create=True))
        except PASSING_FAULTS as error:
            if not (earlier := next(tries)):
                output.complain(f"waiting for the database: {error}")
            time.sleep(pause_s(earlier))


def _url_of(host: str, port: int) -> str:
    host = _EVERYWHERE.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
