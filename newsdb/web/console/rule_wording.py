"""A rule in plain sentences."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from newsdb import Rule
from newsdb.values import times
from newsdb.values.phrases import counted, figure, limits_of
from newsdb.web.console.wording import exactly, shortened

_MOST_LISTED = 8


def sentences(rule: Rule) -> Iterator[str]:
    """A sentence for each option that is set, but for `paused`, which the page shows by itself."""
    options: Mapping[str, Any] = rule
    yield f"Follows {subjects(rule)}."
    yield f"Gets {amount(rule)}."
    for name, say in _SENTENCES.items():
        if (value := options[name]) is not None and value is not False:
            yield say(value)
    if not rule["backfill"]:
        yield "Gets nothing that arrived before they followed it."


def subjects(rule: Rule, most: int = _MOST_LISTED) -> str:
    if "*" in rule["topics"]:
        return "everything"
    return listed(map(_topic, rule["topics"]), most=most) or "nothing"


def amount(rule: Rule) -> str:
    if limits := limits_of(rule):
        return f"the best {listed(map(_limit, limits))}"
    return "the best first" if rule["max_pending"] else "every item"


def _limit(text: str) -> str:
    count, window_ms = times.rate_limit("limit", text)
    window = exactly(times.to_timedelta(window_ms))
    each = {"1 day": "a day", "1 hour": "an hour", "1 minute": "a minute", "1 second": "a second"}
    return f"{count:,} {each.get(window, f'in {window}')}"


def _duration(text: str) -> str:
    return exactly(times.to_timedelta(times.duration_ms("duration", text)))


def _topic(pattern: str) -> str:
    return f"all of {quoted(pattern[:-2])}" if pattern.endswith("/*") else quoted(pattern)


def quoted(term: str) -> str:
    return f"“{shortened(term, 60)}”"


def listed(terms: Iterable[str], joint: str = "and", most: int = _MOST_LISTED) -> str:
    parts = list(terms)
    if len(parts) > most + 1:
        parts[most:] = [f"{len(parts) - most:,} more"]
    return f" {joint} ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def _weights(weights: Mapping[str, float]) -> str:
    strongest_first = sorted(weights.items(), key=lambda each: -abs(each[1]))
    return listed(f"{quoted(term)} {signed(weight)}" for term, weight in strongest_first)


def signed(weight: float) -> str:
    return ("\N{MINUS SIGN}" if weight < 0 else "+") + figure(abs(weight))


def _quiet(text: str) -> str:
    hours, zone = text.split(" ", 1)
    return f"Quiet hours are from {hours.replace('-', ' to ')}, {zone} time."


def _digest(text: str) -> str:
    clock_times, zone = text.split(" ", 1)
    return f"Items come together in a digest at {listed(clock_times.split(','))}, {zone} time."


def _distinct(value: bool | str) -> str:
    anew = f" A story begins anew after {_duration(value)} of silence." if isinstance(value, str) else ""
    return f"Each story is sent only once.{anew}"


_SENTENCES: dict[str, Any] = {
    "pace": lambda _: "Part of the limit is kept for better news, so that it can go at once.",
    "digest": _digest,
    "quiet": _quiet,
    "urgent_score": lambda score: (
        f"An item that scores {figure(score)} or more is urgent, and goes regardless."
    ),
    "min_score": lambda score: f"Skips items that score under {figure(score)}.",
    "max_age": lambda text: f"Skips items that are over {_duration(text)} old.",
    "require": lambda topics: f"Items must also be about {listed(map(_topic, topics))}.",
    "keywords": lambda words: f"Titles must mention {listed(map(quoted, words), 'or')}.",
    "exclude": lambda topics: f"Skips items about {listed(map(_topic, topics), 'or')}.",
    "mute": lambda words: f"Skips titles that mention {listed(map(quoted, words), 'or')}.",
    "exclude_sources": lambda sources: f"Skips items from {listed(map(quoted, sources), 'or')}.",
    "distinct": _distinct,
    "per_source": lambda most: f"One source may take at most {most:,} of the limit.",
    "unless_sent_to": lambda other: f"Skips what {quoted(other)} has been sent.",
    "topic_weights": lambda weights: f"Topics move up or down: {_weights(weights)}.",
    "source_weights": lambda weights: f"Sources move up or down: {_weights(weights)}.",
    "word_weights": lambda weights: f"Words in a title move it up or down: {_weights(weights)}.",
    "notices": lambda _: "Hears of corrections and retractions.",
    "max_pending": lambda most: f"At most {counted(most, 'item')} may be unconfirmed at a time.",
    "max_attempts": lambda most: f"A delivery fails after {counted(most, 'try', 'tries')}.",
    "via": lambda label: f"Is served by the {quoted(label)} workers.",
}
