"""A subscription's rule. Each option is declared here, once.

The checks in `subscribe`, the columns of `subscriptions`, `status`, the views and the command's flags all
derive from these declarations. What an option does is in `repository/policy`.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Annotated, Any, NamedTuple, TypedDict, get_type_hints

from newsdb import checks, times
from newsdb.errors import InvalidInputError
from newsdb.model import Score


class Kind(NamedTuple):
    """A kind of value that an option takes."""

    #: What stands for the value in the command's help.
    name: str
    #: Checks a value, given the option's name, and returns its stored form: a tuple for several columns.
    parse: Callable[[str, Any], Any]


TOPICS = Kind("TOPIC", lambda name, topics: frozenset(checks.topics(name, topics)))
SCORE = Kind("NUMBER", checks.score)
COUNT = Kind("N", partial(checks.integer, least=1))
DURATION = Kind("DURATION", times.duration_ms)
LIMIT = Kind("N/DURATION", times.rate_limit)


class Option(NamedTuple):
    kind: Kind
    help: str
    #: The columns that store it, if not one of the option's own name.
    columns: tuple[str, ...] = ()


class Rule(TypedDict):
    """A subscription as it was asked for: `db.subscribe(name, **rule)` changes nothing."""

    topics: Annotated[
        list[str], Option(TOPICS, "A topic to follow: '*' is all, 'a/*' is a and below. Repeatable.")
    ]
    min_score: Annotated[Score | None, Option(SCORE, "Pass over items that score less.")]
    limit: Annotated[str | None, Option(LIMIT, "Send only the best, such as 5/h.", ("rate", "window_ms"))]
    max_age: Annotated[
        str | None,
        Option(DURATION, "Pass over older items. With --limit: 24h, or two windows.", ("max_age_ms",)),
    ]
    max_pending: Annotated[int | None, Option(COUNT, "The most that may await acknowledgement.")]
    urgent_score: Annotated[Score | None, Option(SCORE, "From this score up, items pass --limit.")]
    max_attempts: Annotated[int | None, Option(COUNT, "Fail a delivery after this many tries.")]


OPTIONS: dict[str, Option] = {
    name: (option := hint.__metadata__[0])._replace(columns=option.columns or (name,))
    for name, hint in get_type_hints(Rule, include_extras=True).items()
}

#: A checked rule by column, with its `topics`, whether it is `ranked`, and the `age_limit_ms` in force.
StoredRule = dict[str, Any]
#: The rule whose options are all left out.
UNSET: StoredRule = {
    **{column: None for option in OPTIONS.values() for column in option.columns},
    "ranked": False,
    "age_limit_ms": None,
}


def parse(rule: Mapping[str, object]) -> StoredRule:
    """Check a rule of `NewsDB`'s. Two rules that mean the same give equal results."""
    stored = dict(UNSET)
    for name, (kind, _, columns) in OPTIONS.items():
        if rule[name] is not None or name == "topics":
            value = kind.parse(name, rule[name])
            stored.update(zip(columns, value if len(columns) > 1 else [value], strict=True))
    ranked, age_limit_ms = bool(stored["rate"] or stored["max_pending"]), stored["max_age_ms"]
    if stored["rate"]:
        age_limit_ms = age_limit_ms or max(times.UNITS_MS["d"], 2 * stored["window_ms"])
    elif stored["urgent_score"] is not None:
        raise InvalidInputError('urgent_score needs a limit to pass, such as limit="5/h"')
    elif ranked and not age_limit_ms:
        raise InvalidInputError('max_pending without limit needs a max_age, such as max_age="6h"')
    elif age_limit_ms and not ranked:
        raise InvalidInputError('max_age is for ranked subscriptions: add limit="5/h" or max_pending=10')
    return {**stored, "ranked": ranked, "age_limit_ms": age_limit_ms}
