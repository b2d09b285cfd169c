"""Warnings about a rule's topics and sources that just miss those of the feeds and the latest items."""

import re
import reprlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from difflib import SequenceMatcher
from itertools import accumulate, islice, product
from typing import Any, NamedTuple

from newsdb import NewsDB
from newsdb.feeds import Feed, Feeds
from newsdb.stories.window import stored_items
from newsdb.values import rule_warnings, words

#: The options of a rule that name topics or sources, and what a warning calls each.
_TOPIC_OPTIONS = {
    "topics": "topic",
    "require": "require",
    "exclude": "exclude",
    "topic_weights": "topic weight",
}
_SOURCE_OPTIONS = {"source_weights": "source weight", "exclude_sources": "excluded source"}
# These bound the work: how many items are read, and for how many unmatched names a like one is sought.
_MOST_ITEMS, _MOST_COMPARED = 5000, 20
_LEAST_LIKENESS, _LONGEST_COMPARED = 0.8, 100
_BETWEEN_PARTS = re.compile(r"[/.]")
_SCHEME = re.compile(r"^\w+://")
_shown = reprlib.Repr()
_shown.maxstring = 100


class _Miss(NamedTuple):
    option: str
    name: str
    advice: str


def warn_about(db: NewsDB, rule: Mapping[str, Any]) -> None:
    """Warn of each near miss in a rule, or in some of its options."""
    for miss in _misses(db, [rule]):
        rule_warnings.warn(*miss)


@contextmanager
def warning_of_new(db: NewsDB) -> Iterator[None]:
    """Warn of the near misses in anyone's rule that the feeds or items added in the block bring to light."""
    rules = [row.rule for row in db.status(brief=True)]
    before = _misses(db, rules)
    yield
    for miss in _misses(db, rules):
        if miss not in before:
            rule_warnings.warn(*miss)


def _misses(db: NewsDB, rules: list[Any]) -> list[_Miss]:
    feeds = Feeds(db).list()
    topics, sources = (_named_in(rules, options) for options in (_TOPIC_OPTIONS, _SOURCE_OPTIONS))
    known = _Known(feeds)
    known.read_items_until_matched(db, set(topics), set(sources))
    misses = list(dict.fromkeys(_without_subfolders(rules, feeds)))
    advised = {miss.name for miss in misses}
    for named, matched, choices in (
        (topics, known.patterns, known.topics),
        (sources, known.sources, known.sources),
    ):
        unmatched = (name for name in named if name not in matched and name not in advised)
        for name in islice(unmatched, _MOST_COMPARED):
            if meant := _most_like(name, choices):
                advice = f"matches no feed or recent item; did you mean {_shown.repr(meant)}?"
                misses.append(_Miss(named[name], name, advice))
    return misses


def _named_in(rules: list[Any], options: Mapping[str, str]) -> dict[str, str]:
    """Each name that these options give, with what to call an option that gives it."""
    return {
        name: label for rule in rules for option, label in options.items() for name in rule.get(option) or ()
    }


class _Known:
    """The topics and sources that are in use, and every topic or pattern of a rule that would match any."""

    def __init__(self, feeds: list[Feed]) -> None:
        self.topics: set[str] = set()
        self.patterns = {"*"}
        self.sources = {feed.source for feed in feeds if feed.source}
        self._add(topic for feed in feeds for topic in feed.topics)

    def read_items_until_matched(self, db: NewsDB, patterns: set[str], sources: set[str]) -> None:
        latest = islice(stored_items(db, datetime.min.replace(tzinfo=UTC)), _MOST_ITEMS)
        while not (patterns <= self.patterns and sources <= self.sources) and (item := next(latest, None)):
            self._add(item.topics)
            self.sources.update([item.source] if item.source else [])

    def _add(self, topics: Iterable[str]) -> None:
        for topic in set(topics) - self.topics:
            self.topics.add(topic)
            self.patterns |= rule_warnings.patterns_matching(topic)


def _without_subfolders(rules: list[Any], feeds: list[Feed]) -> Iterator[_Miss]:
    """The folders that an option names, if it leaves out a feed in one of their subfolders."""
    inside: defaultdict[str, list[tuple[str, Feed]]] = defaultdict(list)
    for feed in feeds:
        for topic in feed.topics:
            for folder in accumulate(topic.split("/")[:-1], "{}/{}".format):
                inside[folder].append((topic, feed))
    for rule, (option, label) in product(rules, _TOPIC_OPTIONS.items()):
        names = rule.get(option) or ()
        for folder in filter(inside.__contains__, names):
            # A subfolder that is excluded has been left out on purpose.
            meant = {*names, *(rule.get("exclude") or ())}
            if missed := [topic for topic, feed in inside[folder] if not _any_matches(meant, feed.topics)]:
                subfolder, pattern = map(_shown.repr, (missed[0], f"{folder}/*"))
                yield _Miss(
                    label, folder, f"misses the subfolder {subfolder}; to take it in, write {pattern}"
                )


def _any_matches(patterns: set[str], topics: list[str]) -> bool:
    return any(patterns & rule_warnings.patterns_matching(topic) for topic in topics)


def _most_like(name: str, choices: set[str]) -> str | None:
    """What to write in place of a topic, pattern or source, if one of the choices is nearly that."""
    stem = name.removesuffix("/*")
    typed, found = _parts(stem), []
    for choice in choices:
        parts, folder = _parts(choice), "/".join(choice.split("/")[: stem.count("/") + 1])
        if _are_alike(typed, parts):
            found.append((0, choice + name[len(stem) :]))
        elif folder != choice and _are_alike(typed, _parts(folder)):
            found.append((1, f"{folder}/*"))
        elif _is_an_end_of(typed, parts) or ("." in choice and _is_an_end_of(parts, typed)):
            found.append((2, choice))
    return min(found)[1] if found else None


def _parts(name: str) -> list[str]:
    """The steps of a topic or the labels of a host, whatever their letter case and accents."""
    parts = _BETWEEN_PARTS.split(_SCHEME.sub("", words.plain(name[:_LONGEST_COMPARED])))
    return [part.strip() for part in parts if part.strip()]


def _is_an_end_of(some: list[str], whole: list[str]) -> bool:
    """As "Kids" is of "category/Kids", and "gazette.example" of "www.gazette.example"."""
    return bool(some) and some in (whole[: len(some)], whole[-len(some) :])


def _are_alike(ours: list[str], theirs: list[str]) -> bool:
    return bool(ours) and len(ours) == len(theirs) and all(map(_is_a_slip_for, ours, theirs))


def _is_a_slip_for(typed: str, known: str) -> bool:
    """Numbered names, such as "team-17" and "team-18", differ on purpose."""
    if typed == known:
        return True
    if re.findall(r"\d+", typed) != re.findall(r"\d+", known):
        return False
    is_shuffled = len(typed) > 3 and sorted(typed) == sorted(known)
    matcher = SequenceMatcher(None, typed, known)
    return is_shuffled or (matcher.quick_ratio() >= _LEAST_LIKENESS and matcher.ratio() >= _LEAST_LIKENESS)
