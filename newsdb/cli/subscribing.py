"""`subscribe`, `update` and `unsubscribe`."""

from typing import Annotated

import typer

from newsdb import InvalidInputError, NewsDB, NotFoundError, Rule
from newsdb.cli import near_misses
from newsdb.cli.options import AsJson, Subscriber, rule_changes, rule_options, text_option, with_options
from newsdb.cli.output import report
from newsdb.cli.phrases import flags
from newsdb.cli.target import change, database, rule_of

_Paused = Annotated[bool, typer.Option("--paused", help="Follow no topics for now.")]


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
            old = rule_of(db, subscriber)
        except NotFoundError:
            old = None
        db.subscribe(subscriber, **rule)
        near_misses.warn_about(db, rule)
        return old, rule_of(db, subscriber)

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

    A repeatable option replaces its whole list.

    \b
    Examples:
      newsdb update phone --limit 1/12m --mute bitcoin --mute 'price of gold'
      newsdb update phone --clear quiet
    """
    _refuse_empty_topic(rule)
    changes = rule_changes(rule, [*(clear or []), *["topics"] * paused])
    if not changes:
        raise InvalidInputError("nothing to change: give an option, such as --limit 5/h")
    with database(context) as db:
        old = rule_of(db, subscriber)
        db.update(subscriber, **changes)
        new = rule_of(db, subscriber)
        near_misses.warn_about(db, new)
    _report("Unchanged" if new == old else "Updated", subscriber, old, new, as_json)


def _report(outcome: str, subscriber: str, old: Rule | None, new: Rule, as_json: bool) -> None:
    lines = [f"{outcome} {subscriber}: {flags(new)}"]
    if old and old != new:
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
        rule = rule_of(db, subscriber)
        db.unsubscribe(subscriber)
    report(as_json, {"subscriber": subscriber, "rule": rule}, f"Unsubscribed {subscriber}: {flags(rule)}")
