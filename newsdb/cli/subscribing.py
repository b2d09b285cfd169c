"""The commands that create, change and remove a subscriber's rule."""

from collections.abc import Callable
from typing import Annotated, Any

import typer

from newsdb import InvalidInputError, NewsDB, NotFoundError, Rule
from newsdb.cli import near_misses
from newsdb.cli.options import (
    AsJson,
    Subscriber,
    argument,
    rule_changes,
    rule_options,
    text_option,
    weights_of,
    with_options,
)
from newsdb.cli.output import report
from newsdb.cli.phrases import flags
from newsdb.cli.target import change, database
from newsdb.values.rules import OPTIONS, WEIGHTS

_Paused = Annotated[
    bool, typer.Option("--paused", help="Follow no topics for now. `newsdb pause` keeps them.")
]
_Words = Annotated[list[str] | None, argument("[WORDS]...")]
_Topics = Annotated[
    list[str] | None, text_option("TOPIC", "A topic, as in --exclude. Repeatable.", "--topic")
]
_Sources = Annotated[
    list[str] | None, text_option("SOURCE", "A source, as in --exclude-source. Repeatable.", "--source")
]


@with_options(rule=rule_options)
def subscribe(
    context: typer.Context,
    subscriber: Subscriber,
    rule: Rule,
    paused: _Paused = False,
    as_json: AsJson = False,
) -> None:
    """Create a subscriber's rule, or replace all of it.

    With --limit or --max-pending, the subscriber gets the best fresh items when it asks. Otherwise it gets
    every match that is added from now on. Its queue and history are kept.

    \b
    Examples:
      newsdb subscribe big --topic '*' --min-score 4.5
      newsdb subscribe phone --topic tech --limit 5/h --max-age 6h --urgent-score 7
    """
    if paused == bool(rule["topics"]):
        raise InvalidInputError("pass either --topic (--topic '*' is everything) or --paused")
    _refuse_empty_topic(rule)

    def replace(db: NewsDB) -> tuple[Rule | None, Rule]:
        # A block around these would keep the lock through every step of a first mute or ranking.
        try:
            old = db.rule(subscriber)
        except NotFoundError:
            old = None
        db.subscribe(subscriber, **rule)
        near_misses.warn_about(db, rule)
        return old, db.rule(subscriber)

    old, new = change(context, replace)
    _report("Already subscribed" if new == old else "Subscribed", subscriber, old, new, as_json)


@with_options(rule=rule_options)
def update(
    context: typer.Context,
    subscriber: Subscriber,
    rule: Rule,
    clear: Annotated[
        list[str] | None, text_option("OPTION", "Return an option to its default. Repeatable.")
    ] = None,
    paused: _Paused = False,
    as_json: AsJson = False,
) -> None:
    """Change some options of a subscriber's rule, and keep the others.

    A repeatable option replaces its whole list. `mute`, `unmute` and `weigh` change single entries.

    \b
    Examples:
      newsdb update phone --limit 1/12m --mute bitcoin --mute 'price of gold'
      newsdb update phone --clear quiet
    """
    _refuse_empty_topic(rule)
    changes = rule_changes(rule, [*(clear or []), *["topics"] * paused])
    if not changes:
        raise InvalidInputError("nothing to change: give an option, such as --limit 5/h")
    _edit(context, subscriber, lambda db: db.update(subscriber, **changes), as_json)


def pause(context: typer.Context, subscriber: Subscriber, as_json: AsJson = False) -> None:
    """Send a subscriber nothing until `resume`, and keep its rule.

    What arrives meanwhile is never sent. What it had still to get waits.

    \b
    Example:
      newsdb pause phone
    """
    _edit(context, subscriber, lambda db: db.update(subscriber, paused=True), as_json)


def resume(context: typer.Context, subscriber: Subscriber, as_json: AsJson = False) -> None:
    """End a subscriber's pause.

    \b
    Example:
      newsdb resume phone
    """
    _edit(context, subscriber, lambda db: db.update(subscriber, paused=False), as_json)


def mute(
    context: typer.Context,
    subscriber: Subscriber,
    words: _Words = None,
    topics: _Topics = None,
    sources: _Sources = None,
    as_json: AsJson = False,
) -> None:
    """Keep words, topics or sources from a subscriber, as well as those that are muted already.

    \b
    Example:
      newsdb mute phone bitcoin 'price of gold' --source example.org
    """
    entries = _entries(words, topics, sources)
    _edit(context, subscriber, lambda db: db.mute(subscriber, **entries), as_json)


def unmute(
    context: typer.Context,
    subscriber: Subscriber,
    words: _Words = None,
    topics: _Topics = None,
    sources: _Sources = None,
    as_json: AsJson = False,
) -> None:
    """Let muted words, topics or sources through again, and keep the others muted.

    \b
    Example:
      newsdb unmute phone bitcoin --topic 'sport/*'
    """
    entries = _entries(words, topics, sources)
    _edit(context, subscriber, lambda db: db.unmute(subscriber, **entries), as_json)


def _entries(
    words: list[str] | None, topics: list[str] | None, sources: list[str] | None
) -> dict[str, list[str]]:
    if not (words or topics or sources):
        raise InvalidInputError("nothing to change: give a word, --topic or --source")
    return {"words": words or [], "topics": topics or [], "sources": sources or []}


def _weight_option(kind: str) -> Any:
    option = OPTIONS[f"{kind}_weights"]
    return text_option(option.kind.name, option.help, f"--{kind}-weight", f"--{kind}")


def weigh(
    context: typer.Context,
    subscriber: Subscriber,
    topics: Annotated[list[str] | None, _weight_option("topic")] = None,
    sources: Annotated[list[str] | None, _weight_option("source")] = None,
    words: Annotated[list[str] | None, _weight_option("word")] = None,
    as_json: AsJson = False,
) -> None:
    """Set some of a subscriber's weights, and keep the others. A weight of 0 drops its entry.

    \b
    Example:
      newsdb weigh phone --word sqlite=2 --topic 'sport/*=-1'
    """
    given = zip(WEIGHTS, (topics, sources, words), strict=True)
    if not (weights := {name: weights_of(name, texts) for name, texts in given if texts}):
        raise InvalidInputError("nothing to change: give a weight, such as --word sqlite=2")
    _edit(context, subscriber, lambda db: db.weigh(subscriber, **weights), as_json)


def _edit(context: typer.Context, subscriber: str, edit: Callable[[NewsDB], None], as_json: bool) -> None:
    with database(context) as db:
        old = db.rule(subscriber)
        edit(db)
        new = db.rule(subscriber)
        near_misses.warn_about(db, new)
    _report("Unchanged" if new == old else "Updated", subscriber, old, new, as_json)


def _report(outcome: str, subscriber: str, old: Rule | None, new: Rule, as_json: bool) -> None:
    lines = [f"{outcome} {subscriber}: {flags(new)}"]
    if new["paused"]:
        lines.append("It is paused until `newsdb resume`.")
    elif old and old["paused"]:
        lines.append("It is no longer paused.")
    if old and flags(old) != flags(new):
        lines.append(f"This replaces: {flags(old)}")
    report(as_json, {"subscriber": subscriber, "rule": new, "replaced": old}, *lines)


def _refuse_empty_topic(rule: Rule) -> None:
    if "" in rule["topics"]:
        raise InvalidInputError("a --topic is empty; --topic '*' is everything")


def unsubscribe(context: typer.Context, subscriber: Subscriber, as_json: AsJson = False) -> None:
    """Forget a subscriber's rule, queue and history.

    \b
    Example:
      newsdb unsubscribe phone
    """
    with database(context) as db:
        rule = db.rule(subscriber)
        db.unsubscribe(subscriber)
    report(as_json, {"subscriber": subscriber, "rule": rule}, f"Unsubscribed {subscriber}: {flags(rule)}")
