"""The kinds of value that a rule's options take: how each is checked, stored and read back."""

import hashlib
import json
import reprlib
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from newsdb.errors import InvalidInputError
from newsdb.values import checks, digest_times, quiet_hours, rule_warnings, times, words
from newsdb.values.model import Score

#: The most entries in a list such as `mute`, or in one kind of weights.
MAX_TERMS = 1000
_SHORT_LIST = 24
MAX_LIMITS = 4
#: No sum of weights this large can overflow.
MAX_WEIGHT = 10**12


class Kind(NamedTuple):
    """A kind of value that an option takes."""

    #: What stands for the value in the command's help.
    name: str
    #: Checks a value, given the option's name, and returns its stored form: a tuple for several columns.
    parse: Callable[[str, Any], Any]
    #: The type of each column.
    stored: tuple[type, ...] = (int,)
    #: From what the views show back to what `subscribe` takes.
    read: Callable[[Any], Any] = lambda shown: shown


def _terms(name: str, values: object, example: str) -> list[str]:
    terms = checks.at_most(name, checks.each(name, values, example), MAX_TERMS, "entries")
    for term in terms:
        if not words.spaced(checks.text(f"each of {name}", term)).strip():
            raise checks.refusal(f"each of {name}", f"text that is not empty, as in {example}", term)
    return sorted({str.__str__(term) for term in terms})


def _topics(name: str, values: object) -> frozenset[str]:
    topics = checks.topics(name, values)
    rule_warnings.about_patterns("topic", topics)
    return frozenset(topics)


def _patterns(name: str, values: object) -> str | None:
    patterns = _terms(name, values, '["markets/crypto/*"]')
    rule_warnings.about_patterns(name, patterns)
    return checks.to_json(patterns) if patterns else None


def _exclusions(name: str, values: object) -> tuple[str | None, int | None]:
    return _with_key(name, _patterns(name, values))


def _phrases(name: str, values: object) -> tuple[str | None, int | None]:
    phrases = _terms(name, values, '["bitcoin"]')
    rule_warnings.about_phrases(name, phrases)
    return _with_key(name, checks.to_json(phrases) if phrases else None)


def _sources(name: str, values: object) -> tuple[str | None, int | None]:
    sources = _terms(name, values, '["example.org"]')
    return _with_key(name, checks.to_json(sources) if sources else None)


def _with_key(name: str, stored: str | None) -> tuple[str | None, int | None]:
    """A list, and the key under which its entries are stored, which is negative if the list is long."""
    if stored is None:
        return None, None
    key = key_of(f"{name} {stored}")
    return stored, -key if len(json.loads(stored)) > _SHORT_LIST else key


def key_of(text: str) -> int:
    """A positive number that stands for a text in an index."""
    return int(hashlib.sha256(text.encode()).hexdigest()[:15], 16) + 1


def _switch(name: str, value: object) -> bool | None:
    if not isinstance(value, bool):
        raise checks.refusal(name, "True or False", value)
    return value or None


def _switch_or_gap(name: str, value: object) -> tuple[bool | None, int | None]:
    """Whether it is on, and the duration if one is given."""
    if isinstance(value, bool):
        return value or None, None
    try:
        return True, times.duration_ms(name, value)
    except InvalidInputError:
        raise checks.refusal(name, 'True or False, or a duration such as "1h" or "30d"', value) from None


def _limits(name: str, value: object) -> tuple[int, int, str | None, str | None, int | None]:
    """The limit with the longest window; and of several, the texts, the counts by window, and the least."""
    given = value if isinstance(value, list | tuple) else [value]
    if not 1 <= len(given) <= MAX_LIMITS:
        raise checks.refusal(
            name, f'one limit, or a list of 1 to {MAX_LIMITS}, such as ["20/d", "3/h"]', value
        )
    rates: dict[int, int] = {}
    for rate, window_ms in (times.rate_limit(name, each) for each in given):
        rates[window_ms] = min(rate, rates.get(window_ms, rate))
    rates = dict(sorted(rates.items(), reverse=True))
    longest = max(rates)
    if len(rates) == 1:
        return rates[longest], longest, None, None, None
    texts = [times.limit_text(rate, window_ms) for window_ms, rate in rates.items()]
    return rates[longest], longest, checks.to_json(texts), checks.to_json(rates), min(rates.values())


def _weights(name: str, value: object, example: str) -> dict[str, Score]:
    if not isinstance(value, Mapping):
        raise checks.refusal(name, f"a mapping to numbers, such as {example}", value)
    weights = {}
    for term in _terms(name, value.keys(), example):
        label = f"the weight of {reprlib.repr(term)} in {name}"
        weights[term] = checks.score(label, value[term])
        if abs(weights[term]) > MAX_WEIGHT:
            raise checks.refusal(label, f"within ±{MAX_WEIGHT:,}", weights[term])
    return weights


def _topic_weights(name: str, value: object) -> str | None:
    rule_warnings.about_patterns(name, weights := _weights(name, value, '{"sport/*": -2}'))
    return checks.to_json(weights) if weights else None


def _source_weights(name: str, value: object) -> str | None:
    weights = _weights(name, value, '{"xkcd.com": 3}')
    return checks.to_json(weights) if weights else None


def _word_weights(name: str, value: object) -> str | None:
    rule_warnings.about_phrases(name, weights := _weights(name, value, '{"sqlite": 4}'))
    by_form: dict[str, str] = {}
    for word in weights:
        if (other := by_form.setdefault(words.spaced(word), word)) != word:
            raise checks.refusal(name, "without two spellings of one word", [other, word])
    return checks.to_json(weights) if weights else None


def _limits_shown(shown: str | None) -> str | list[str] | None:
    return json.loads(shown) if shown and shown.startswith("[") else shown


def _mapping(shown: str | None) -> dict[str, Score] | None:
    return None if shown is None else json.loads(shown)


def _list(shown: str | None) -> list[str] | None:
    return None if shown is None else sorted(json.loads(shown))


TOPICS = Kind("TOPIC", _topics, (), _list)
PATTERNS = Kind("TOPIC", _patterns, (str,), _list)
EXCLUSIONS = Kind("TOPIC", _exclusions, (str, int), _list)
PHRASES = Kind("WORDS", _phrases, (str, int), _list)
SUBSCRIBER = Kind("SUBSCRIBER", checks.identifier, (str,))
LABEL = Kind("LABEL", checks.identifier, (str,))
SOURCES = Kind("SOURCE", _sources, (str, int), _list)
SCORE = Kind("NUMBER", checks.score, (float,))
COUNT = Kind("N", partial(checks.integer, least=1))
DURATION = Kind("DURATION", times.duration_ms)
LIMITS = Kind("N/DURATION", _limits, (int, int, str, str, int), _limits_shown)
HOURS = Kind("'HH:MM-HH:MM ZONE'", quiet_hours.parse, (str, str, int, int))
TIMES_OF_DAY = Kind("'HH:MM ZONE'", digest_times.parse, (str, str, str))
SWITCH = Kind("", _switch, (bool,), bool)
SWITCH_OR_GAP = Kind("", _switch_or_gap, (bool, int), bool)
ON_UNLESS_FALSE = Kind("", lambda name, value: not _switch(name, value) or None, (bool,), bool)
TOPIC_WEIGHTS = Kind("TOPIC=NUMBER", _topic_weights, (str,), _mapping)
SOURCE_WEIGHTS = Kind("SOURCE=NUMBER", _source_weights, (str,), _mapping)
WORD_WEIGHTS = Kind("WORDS=NUMBER", _word_weights, (str,), _mapping)
