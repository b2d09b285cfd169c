"""Options that several commands share, each declared once."""

import functools
import inspect
from collections.abc import Callable
from datetime import datetime
from itertools import starmap
from typing import Annotated, Any, cast

import typer

from newsdb import InvalidInputError, Rule
from newsdb.values import option_kinds as kinds
from newsdb.values import rules

Command = Callable[..., None]
_LISTS = (kinds.TOPICS, kinds.PATTERNS, kinds.EXCLUSIONS, kinds.PHRASES, kinds.SOURCES, kinds.LIMITS)


def number(text: str) -> int | float:
    """Integers stay exact, however large."""
    try:
        return int(text) if str(text).lstrip("+-").isdecimal() else float(text)
    except ValueError:
        raise typer.BadParameter(f"{text!r} is not a number such as 7 or 4.5") from None


def instant(text: str) -> datetime:
    try:
        if (time := datetime.fromisoformat(text)).utcoffset() is not None:
            return time
    except ValueError:
        pass
    raise typer.BadParameter(f"{text!r} is not a time with a zone, such as 2030-01-31T09:00Z")


def argument(metavar: str) -> Any:
    """Named in the usage line only: Typer's own list of arguments shows their Python types."""
    return typer.Argument(metavar=metavar, hidden=True)


def text_option(metavar: str, help: str, *names: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=help)


def score_option(help: str) -> Any:
    return typer.Option(parser=number, metavar="NUMBER", help=help)


def time_option(help: str, *names: str) -> Any:
    return typer.Option(*names, parser=instant, metavar="TIME", help=help)


AsJson = Annotated[bool, typer.Option("--json", help="Print JSON Lines.")]
Subscriber = Annotated[str, argument("SUBSCRIBER")]
SubscriberOrAll = Annotated[str | None, argument("SUBSCRIBER")]
ItemId = Annotated[str, argument("ID")]
Most = Annotated[int, typer.Option("-n", min=1, metavar="N", help="Show at most this many.")]


def rule_options(topics: list[str] | None = None, story_gap: str | None = None, **given: Any) -> Rule:
    """The rule that the flags describe. Its signature, which Typer reads, is made from the rule's options."""
    if story_gap is not None:
        if given.get("distinct") is False:
            raise typer.BadParameter("it cannot go with --no-distinct", param_hint="--story-gap")
        given["distinct"] = story_gap
    weights = {name: weights_of(name, texts) for name, texts in given.items() if is_weights(name) and texts}
    return cast(Rule, dict.fromkeys(rules.OPTIONS) | given | weights | {"topics": topics or []})


def flag_of(option: str) -> str:
    """Each of the flags that may be repeated gives one entry, so its name is singular."""
    flag = f"--{option.replace('_', '-')}"
    return (
        flag.removesuffix("s")
        if option in ("topics", "keywords", "exclude_sources") or is_weights(option)
        else flag
    )


def is_weights(option: str) -> bool:
    return option.endswith("_weights")


def weights_of(option: str, texts: list[str]) -> dict[str, float]:
    weights = {}
    for text in texts:
        term, equals, weight = text.rpartition("=")
        try:
            weights[term.strip()] = number(weight if equals else "")
        except typer.BadParameter:
            problem = f"{text!r} is not of the form {rules.OPTIONS[option].kind.name}"
            raise typer.BadParameter(problem, param_hint=flag_of(option)) from None
    return weights


def _flag(name: str, option: rules.Option) -> inspect.Parameter:
    """The parameter from which Typer makes the flag for an option of the rule."""
    kind, help = option.kind, option.help
    annotation: object
    if kind in _LISTS or is_weights(name):
        annotation = Annotated[list[str] | None, text_option(kind.name, help, flag_of(name))]
    elif kind in (kinds.SWITCH, kinds.SWITCH_OR_GAP, kinds.ON_UNLESS_FALSE):
        annotation = Annotated[
            bool | None, typer.Option(f"--{name}/--no-{name}", help=help, show_default=False)
        ]
    elif kind == kinds.SCORE:
        annotation = Annotated[float | None, score_option(help)]
    elif kind == kinds.COUNT:
        annotation = Annotated[int | None, text_option(kind.name, help)]
    else:
        annotation = Annotated[str | None, text_option(kind.name, help)]
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)


#: A flag either takes a value or does not, so the duration that `distinct` may have is a flag of its own.
_STORY_GAP = rules.Option(kinds.DURATION, "--distinct, but a story ends after this silence, not a week's.")
#: `paused` has commands in place of a flag. The flag `--paused` means no topics.
_FLAGS = {name: option for name, option in rules.OPTIONS.items() if name != "paused"} | {
    "story_gap": _STORY_GAP
}
rule_options.__signature__ = inspect.Signature(list(starmap(_flag, _FLAGS.items())))  # type: ignore[attr-defined]


def rule_changes(flagged: Rule, cleared: list[str]) -> dict[str, Any]:
    """What these flags ask `update` to change."""
    changes = {name: value for name, value in flagged.items() if value is not None and value != []}
    for flag in cleared:
        name = flag.removeprefix("--").replace("-", "_")
        name = next((option for option in flagged if flag_of(option) == flag_of(name)), name)
        if name not in flagged or name in changes:
            raise InvalidInputError(
                f"cannot clear {flag!r}: it must be an option of the rule that is not also given"
            )
        changes[name] = [] if name == "topics" else None
    return changes


def with_options(**groups: Callable[..., object]) -> Callable[[Command], Command]:
    """Give a command the options of each group, and pass it what the group makes of them.

    Typer reads options from a signature, and has no other way to share several.
    """

    def decorate(command: Command) -> Command:
        members = {name: inspect.signature(group).parameters for name, group in groups.items()}

        @functools.wraps(command)
        def run(**given: Any) -> None:
            for name, group in groups.items():
                given[name] = group(**{option: given.pop(option) for option in members[name]})
            command(**given)

        spliced = [
            parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY)
            for name, own in inspect.signature(command).parameters.items()
            for parameter in (members[name].values() if name in members else [own])
        ]
        run.__signature__ = inspect.Signature(spliced)  # type: ignore[attr-defined]
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in spliced}
        return run

    return decorate
