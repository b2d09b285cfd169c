"""A subscription's rule. Each option is declared here, once.

The checks in `subscribe`, the columns of `subscriptions`, `status`, the views and the command's flags all
derive from these declarations. What an option does is in `repository/policy`.
"""

import json
import reprlib
from collections.abc import Hashable, Mapping
from functools import lru_cache
from typing import Annotated, Any, NamedTuple, TypedDict, get_type_hints

from newsdb.errors import InvalidInputError
from newsdb.values import checks, rule_warnings, times, words
from newsdb.values.model import Score
from newsdb.values.option_kinds import (
    COUNT,
    DURATION,
    EXCLUSIONS,
    HOURS,
    LABEL,
    LIMITS,
    ON_UNLESS_FALSE,
    PATTERNS,
    PHRASES,
    SCORE,
    SOURCE_WEIGHTS,
    SOURCES,
    SUBSCRIBER,
    SWITCH,
    SWITCH_OR_GAP,
    TIMES_OF_DAY,
    TOPIC_WEIGHTS,
    TOPICS,
    WORD_WEIGHTS,
    Kind,
    key_of,
)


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
    limit: Annotated[
        str | list[str] | None,
        Option(
            LIMITS,
            "Send only the best, such as 5/h. Up to four, which all hold.",
            ("rate", "window_ms", "limits", "limit_rates", "least_rate"),
        ),
    ]
    max_age: Annotated[
        str | None,
        Option(DURATION, "Pass over older items. With --limit: 24h, or two windows.", ("max_age_ms",)),
    ]
    max_pending: Annotated[int | None, Option(COUNT, "The most that may await acknowledgement.")]
    urgent_score: Annotated[Score | None, Option(SCORE, "From this score up, items pass --limit.")]
    max_attempts: Annotated[int | None, Option(COUNT, "Fail a delivery after this many tries.")]
    require: Annotated[list[str] | None, Option(PATTERNS, "A topic that items must have too. Repeatable.")]
    exclude: Annotated[
        list[str] | None,
        Option(EXCLUSIONS, "A topic that items must not have. Repeatable.", ("exclude", "exclude_key")),
    ]
    mute: Annotated[
        list[str] | None,
        Option(PHRASES, "A word or phrase that titles must not have. Repeatable.", ("mute", "mute_key")),
    ]
    distinct: Annotated[
        bool | str,
        Option(SWITCH_OR_GAP, "Send one item of each story.", ("distinct_stories", "story_gap_ms")),
    ]
    per_source: Annotated[int | None, Option(COUNT, "The most from one source in a window of --limit.")]
    quiet: Annotated[
        str | None,
        Option(
            HOURS,
            "Send only urgent items in these local hours.",
            ("quiet", "quiet_zone", "quiet_from_ms", "quiet_for_ms"),
        ),
    ]
    notices: Annotated[bool, Option(SWITCH, "Send word when an item that was sent is revised or retracted.")]
    pace: Annotated[bool, Option(SWITCH, "Keep part of --limit for better items, so that they go at once.")]
    topic_weights: Annotated[
        dict[str, Score] | None, Option(TOPIC_WEIGHTS, "Rank a topic's items higher or lower. Repeatable.")
    ]
    source_weights: Annotated[
        dict[str, Score] | None, Option(SOURCE_WEIGHTS, "Rank a source's items higher or lower. Repeatable.")
    ]
    word_weights: Annotated[
        dict[str, Score] | None, Option(WORD_WEIGHTS, "Rank titles with a word higher or lower. Repeatable.")
    ]
    backfill: Annotated[
        bool,
        Option(
            ON_UNLESS_FALSE,
            "Rank the items from before the subscription too, as is the default.",
            ("skips_earlier",),
        ),
    ]
    via: Annotated[str | None, Option(LABEL, "Leave it to the workers that receive with this --via.")]
    keywords: Annotated[
        list[str] | None,
        Option(
            PHRASES,
            "A word or phrase, one of which titles must have. Repeatable.",
            ("keywords", "keywords_key"),
        ),
    ]
    exclude_sources: Annotated[
        list[str] | None,
        Option(SOURCES, "A source to pass over. Repeatable.", ("exclude_sources", "exclude_sources_key")),
    ]
    paused: Annotated[bool, Option(SWITCH, "Send nothing, and pass over what arrives meanwhile.")]
    unless_sent_to: Annotated[str | None, Option(SUBSCRIBER, "Pass over what this subscriber has been sent.")]
    digest: Annotated[
        str | None,
        Option(
            TIMES_OF_DAY,
            "Send all but urgent items together, at these local times.",
            ("digest", "digest_zone", "digest_times"),
        ),
    ]


OPTIONS: dict[str, Option] = {
    name: (option := hint.__metadata__[0])._replace(columns=option.columns or (name,))
    for name, hint in get_type_hints(Rule, include_extras=True).items()
}

#: A checked rule by column, with its `topics`, whether it is `ranked`, is `weighted` and
#: `has_many_weights`, the `age_limit_ms` in force, and its `via_key`.
StoredRule = dict[str, Any]
#: The `via_key` of the subscriptions that have no label.
NO_LABEL = 0
#: The rule whose options are all left out.
UNSET: StoredRule = {
    **{column: None for option in OPTIONS.values() for column in option.columns},
    "ranked": False,
    "age_limit_ms": None,
    "weighted": None,
    "has_many_weights": None,
    "via_key": NO_LABEL,
}
WEIGHTS = "topic_weights", "source_weights", "word_weights"
_USUAL_LEASE_MS = 30 * times.UNITS_MS["s"]
# Up to this many, trying them all is quicker than looking up an item's words: see policy.matchers.
_FEW_WEIGHTS = 40


def parse(rule: Mapping[str, object]) -> StoredRule:
    """Check a rule of `NewsDB`'s. Two rules that mean the same give equal results."""
    given = {name: rule[name] for name in OPTIONS if rule[name] is not None or name == "topics"}
    return _whole_rule(given)


def parse_many(rules: object) -> dict[str, StoredRule]:
    """Check a mapping from subscribers to their keywords. An error names the subscriber."""
    if not isinstance(rules, Mapping):
        raise checks.refusal(
            "rules", 'a mapping, such as {"phone": {"topics": ["*"], "limit": "5/d"}}', rules
        )
    parsed, known = {}, dict[Hashable, StoredRule]()
    for subscriber, rule in rules.items():
        name = checks.identifier("each subscriber", subscriber)
        try:
            if not isinstance(rule, Mapping) or "topics" not in rule:
                raise checks.refusal("its rule", 'a mapping with topics, such as {"topics": ["*"]}', rule)
            parsed[name] = _whole_rule(rule, known)
        except InvalidInputError as error:
            raise InvalidInputError(f"subscriber {reprlib.repr(name)}: {error}") from None
    return parsed


def _whole_rule(options: Mapping[str, object], known: dict[Hashable, StoredRule] | None = None) -> StoredRule:
    """It has no key `paused` unless that is given, so that a subscriber which is paused stays so."""
    stored = completed(UNSET | parse_options(options, known))
    if options.get("paused") is None:
        del stored["paused"]
    return stored


def parse_options(
    options: Mapping[str, object], known: dict[Hashable, StoredRule] | None = None
) -> StoredRule:
    """The columns of some options, each checked by itself. `known` spares checking the same text again."""
    stored: StoredRule = {}
    for name, value in options.items():
        is_text = type(value) is str or (type(value) is list and set(map(type, value)) <= {str})
        if known is None or not is_text:
            stored |= _parse_option(name, value)
        else:
            key = name, tuple(value) if isinstance(value, list) else value
            stored |= known.get(key) or known.setdefault(key, _parse_option(name, value))
    return stored


def _parse_option(name: str, value: object) -> StoredRule:
    if (option := OPTIONS.get(name)) is None:
        raise checks.refusal("each option", f"one of {', '.join(OPTIONS)}", name)
    if value is None and name != "topics":
        return dict.fromkeys(option.columns)
    columns = option.kind.parse(name, value)
    return dict(zip(option.columns, columns if len(option.columns) > 1 else [columns], strict=True))


def with_weights(stored: StoredRule, changes: StoredRule) -> StoredRule:
    """The rule with the checked weights of `changes` in place of its own for the same terms. 0 drops one."""
    for name in filter(changes.get, WEIGHTS):
        form = words.spaced if name == "word_weights" else str
        entries = [*json.loads(stored[name] or "{}").items(), *json.loads(changes[name]).items()]
        latest = {form(term): (term, weight) for term, weight in entries}
        stored = stored | _parse_option(name, {term: weight for term, weight in latest.values() if weight})
    return stored


def with_muted(stored: StoredRule, changes: StoredRule, *, muted: bool) -> StoredRule:
    """The rule with the checked entries of `changes` added to its lists or, unless `muted`, taken out."""
    for name in filter(changes.get, ("mute", "exclude", "exclude_sources")):
        form = words.spaced if name == "mute" else str
        own, given = (
            json.loads(stored[name] or "[]"),
            {form(term): term for term in json.loads(changes[name])},
        )
        if muted:
            known = set(map(form, own))
            entries = own + [term for its_form, term in given.items() if its_form not in known]
        else:
            entries = [term for term in own if form(term) not in given]
        stored = stored | _parse_option(name, entries)
    return stored


def completed(stored: StoredRule) -> StoredRule:
    """Check that the options go together, and add what follows from them."""
    ranked, age_limit_ms = bool(stored["rate"] or stored["max_pending"]), stored["max_age_ms"]
    if stored["rate"]:
        age_limit_ms = age_limit_ms or max(times.UNITS_MS["d"], 2 * stored["window_ms"])
    elif stored["urgent_score"] is not None:
        raise InvalidInputError('urgent_score needs a limit to pass, such as limit="5/h"')
    elif ranked and not age_limit_ms:
        raise InvalidInputError('max_pending without limit needs a max_age, such as max_age="6h"')
    elif age_limit_ms and not ranked:
        raise InvalidInputError('max_age is for ranked subscriptions: add limit="5/h" or max_pending=10')
    if stored["per_source"] and not stored["rate"]:
        raise InvalidInputError(
            'per_source counts within the window of a limit: add one, such as limit="5/h"'
        )
    if stored["pace"] and not stored["rate"]:
        raise InvalidInputError('pace keeps back a part of a limit: add one, such as limit="5/d"')
    if stored["digest"] and not stored["rate"]:
        raise InvalidInputError('digest needs a limit to say how many items it has, such as limit="10/d"')
    if stored["digest"] and stored["pace"]:
        raise InvalidInputError("digest cannot go with pace, which sends good items at once")
    for name in "quiet", "unless_sent_to", *WEIGHTS:
        if stored[name] and not ranked:
            raise InvalidInputError(f'{name} is for ranked subscriptions: add limit="5/h" or max_pending=10')
    _warn_of_clashes(stored)
    count = sum(len(json.loads(stored[name])) for name in WEIGHTS if stored[name])
    weights = {"weighted": count > 0 or None, "has_many_weights": count > _FEW_WEIGHTS or None}
    derived = {"ranked": ranked, "age_limit_ms": age_limit_ms, "via_key": via_key(stored["via"])}
    return stored | derived | weights


def via_key(via: str | None) -> int:
    """The number under which the indexes have the subscriptions with a label."""
    return NO_LABEL if via is None else key_of(via)


def checked_via_key(via: object) -> int:
    """The same for a caller's argument."""
    return NO_LABEL if via is None else via_key(checks.identifier("via", via))


@lru_cache(maxsize=256)
def default_lease_ms(age_limit_ms: int | None) -> int:
    """Short enough that what a dead worker held can come back while it is still news."""
    return max(1, min(_USUAL_LEASE_MS, age_limit_ms // 2)) if age_limit_ms else _USUAL_LEASE_MS


def _warn_of_clashes(rule: StoredRule) -> None:
    """Options that are each sound, but of which one undoes another."""
    least, urgent = rule["min_score"], rule["urgent_score"]
    if least is not None and urgent is not None and urgent <= least:
        rule_warnings.warn("urgent_score", urgent, "is not above min_score, so every item passes the limit")
    if rule["exclude"] and rule["topics"]:
        excluded = set(json.loads(rule["exclude"]))
        required = json.loads(rule["require"] or "[]")
        if all(_is_covered(topic, excluded) for topic in rule["topics"]):
            rule_warnings.warn(
                "exclude", sorted(excluded), "covers every topic of the rule, so nothing is sent"
            )
        elif any(_is_covered(topic, excluded) for topic in required):
            rule_warnings.warn("exclude", sorted(excluded), "covers a required topic, so nothing is sent")


def _is_covered(topic: str, patterns: set[str]) -> bool:
    return not patterns.isdisjoint(rule_warnings.patterns_matching(topic))
