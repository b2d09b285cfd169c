"""The list of commands, and how each kind of failure ends the program."""

import logging
import re
import signal
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption

from newsdb import InvalidInputError, NewsDBError, __version__
from newsdb.cli.output import complain, say, whole_writes
from newsdb.cli.target import Target
from newsdb.values import rule_warnings
from newsdb.values.rules import OPTIONS

#: The module of each command, in the order of the help. A module is imported only if its command is needed.
_MODULE_OF = {
    "subscribe": "subscribing",
    "update": "subscribing",
    "pause": "subscribing",
    "resume": "subscribing",
    "mute": "subscribing",
    "unmute": "subscribing",
    "weigh": "subscribing",
    "unsubscribe": "subscribing",
    "address": "addressing",
    "link": "addressing",
    "ingest": "ingesting",
    "follow": "following",
    "unfollow": "following",
    "feeds": "following",
    "fetch": "following",
    "add": "publishing",
    "preview": "publishing",
    "revise": "publishing",
    "retract": "publishing",
    "receive": "receiving",
    "send": "addressing",
    "serve": "serving",
    "ack": "receiving",
    "release": "receiving",
    "requeue": "receiving",
    "status": "status",
    "stats": "status",
    "peek": "inspecting",
    "history": "inspecting",
    "items": "inspecting",
    "why": "inspecting",
    "missed": "inspecting",
    "reach": "publishing",
    "replay": "replaying",
    "prune": "maintaining",
    "backup": "maintaining",
    "copy": "maintaining",
    "migrate": "maintaining",
}

FAILED, MISUSED = 1, 2
_ARGUMENT_NAME = re.compile(
    rf"(?<![\w'])({'|'.join(name for name in OPTIONS if '_' in name)}|older_than|forget_ids_after)\b"
)
# A misplaced argument is repeated in the error, and any part of a feed's or a notifier's URL may be secret.
_URL = re.compile(r"://\S*[^\s).']")


class _EachValueOnce(TyperCommand):
    """Refuses a second value for a flag that takes one. Typer would keep the last, and say nothing."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _refuse_repeats(self, ctx, args)
        return super().parse_args(ctx, args)


class _BuiltOnDemand(Mapping[str, Any]):
    """The commands by name."""

    def __getitem__(self, name: str) -> Any:
        return _command(name)

    def __iter__(self) -> Iterator[str]:
        return iter(_MODULE_OF)

    def __len__(self) -> int:
        return len(_MODULE_OF)


@cache
def _command(name: str) -> Any:
    module = import_module(f"newsdb.cli.{_MODULE_OF[name]}")
    alone = typer.Typer(add_completion=False, rich_markup_mode=None)
    alone.command(cls=_EachValueOnce)(getattr(module, name))
    return typer.main.get_command(alone)


def load(arguments: Sequence[str]) -> None:
    """Import now what `main` is likely to: the command that the arguments name, or else all, for the help."""
    for name in [word for word in arguments if word in _MODULE_OF][:1] or _MODULE_OF:
        _command(name)


class _Commands(TyperGroup):
    """The same for the flags that go before the command."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.commands = _BuiltOnDemand()  # type: ignore[assignment]

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _refuse_repeats(self, ctx, args)
        return super().parse_args(ctx, args)


def _refuse_repeats(command: TyperCommand | TyperGroup, context: Any, arguments: list[str]) -> None:
    _, _, given = command.make_parser(context).parse_args(list(arguments))
    for flag, times in Counter(given).items():
        if times > 1 and isinstance(flag, TyperOption) and not (flag.multiple or flag.is_flag):
            context.fail(f"{flag.opts[0]} takes one value, and was given {times} times")


app = typer.Typer(
    cls=_Commands,
    add_completion=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)


def _show_version(asked: bool) -> None:
    if asked:
        say(f"newsdb {__version__}")
        raise typer.Exit


@app.callback()
def newsdb(
    context: typer.Context,
    db: Annotated[
        str | None,
        typer.Option(envvar="NEWSDB_URL", metavar="PATH|URL", help="An SQLite file or a postgresql:// URL."),
    ] = None,
    channel: Annotated[str, typer.Option(metavar="NAME", help="A namespace in the database.")] = "default",
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Give each reader the best fresh news that its limit allows, and say why the rest was not sent.

    \b
    Example:
      export NEWSDB_URL=news.db
      newsdb subscribe phone --topic tech --limit 5/h --urgent-score 7
      newsdb follow https://example.org/feed.xml --topic tech --boost sqlite=4
      newsdb fetch
      newsdb receive phone
    """
    context.obj = Target(db, channel)


def _in_shell_terms(message: str) -> str:
    """The library names its Python arguments and types; here they are flags."""
    message = _ARGUMENT_NAME.sub(lambda name: "--" + name[0].replace("_", "-"), message)
    message = re.sub(r'(?:--|\b(?=limit=))([a-z-]+)="?([\w/]+)"?', r"--\1 \2", message)
    return message.replace("a timedelta or text", "a duration")


def _refused(error: InvalidInputError) -> int:
    """Print the error and return the exit status. A bad file is no misuse, and its message names no flags."""
    from newsdb.ingest import BadFileError

    if isinstance(error, BadFileError):
        complain(str(error))
        return FAILED
    complain(_in_shell_terms(str(error)))
    return MISUSED


class _Warnings(logging.Handler):
    """Prints each warning once, though a command may check its rule several times."""

    def __init__(self) -> None:
        super().__init__()
        self._said: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        if (message := record.getMessage()) not in self._said:
            self._said.add(message)
            complain(f"warning: {_in_shell_terms(message)}")


@cache
def _parser() -> Callable[..., int | None]:
    return typer.main.get_command(app).main


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status. An error is one line on standard error."""
    arguments = sys.argv[1:] if arguments is None else arguments
    # SIGTERM unwinds like Ctrl-C, so that a handler is stopped and its delivery is given back.
    previous = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    rule_warnings.log.addHandler(warnings := _Warnings())
    try:
        with whole_writes():
            return _parser()(arguments or ["--help"], prog_name="newsdb", standalone_mode=False) or 0
    except typer.TyperException as error:
        misplaced = getattr(error, "option_name", None) in ("--db", "--channel")
        hint = " (it goes with its value before the command)" if misplaced else ""
        complain(_URL.sub("://***", error.format_message()) + hint)
        return error.exit_code
    except InvalidInputError as error:
        return _refused(error)
    except (NewsDBError, OSError) as error:
        complain(re.sub(r"^\[Errno \d+\] ", "", str(error)))
        return FAILED
    finally:
        rule_warnings.log.removeHandler(warnings)
        signal.signal(signal.SIGTERM, previous)
