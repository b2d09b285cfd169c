"""Which story a new report belongs to.

A wrong merge hides real news, so every doubt means none. `RELATED` is the exception: it is for readers who
take so little of the news that a repeat costs them more.
"""

from bisect import bisect_left
from collections.abc import Callable
from itertools import accumulate
from math import fsum, log, sqrt
from typing import NamedTuple

from newsdb.stories import titles
from newsdb.stories.reports import Report
from newsdb.stories.window import ANY_TERM, Window


class Likeness(NamedTuple):
    """How close a title must be to a story's first."""

    least_cosine: float
    least_shared_terms: int


SIMILAR, RELATED = Likeness(0.65, 4), Likeness(0.25, 2)
#: With fewer stories than this within reach, every word looks rare. So `RELATED` cannot tell a name from a
#: common word by counting, and asks for more shared terms, of which none may be a common one.
_STORIES_TO_JUDGE_RARITY, _LEAST_SHARED_UNJUDGED = 100, 3
#: With one link, titles are much the same if this share of all their terms is in both.
_MUCH_THE_SAME = 0.6
# These bound the work for one item: how many neighbours in time are looked at, for a key and for a term,
# how many of those have their cosine worked out, and how large a story may grow on titles.
_MOST_WITH_A_KEY, _MOST_WITH_A_TERM, _MOST_WEIGHED, _MOST_IN_A_STORY = 50, 50, 20, 1000


def story_for(new: Report, window: Window, likeness: Likeness | None) -> str | None:
    """The story that a report joins, or None if it begins one. With no likeness, only a copy joins."""
    same_link = window.by_link.near(new.link_key, new.time_ms, _MOST_WITH_A_KEY)
    if _name_one_story(same_link) and _is_same_page(new, same_link):
        return same_link[0].story
    if likeness and (story := _story_it_updates(new, window)):
        return story
    if same_title := window.by_title.near(new.title_key, new.time_ms, _MOST_WITH_A_KEY):
        story = same_title[0].story
        return story if _name_one_story(same_title) and _is_open_to(new, story, window) else None
    if likeness == RELATED and ((story := _related_story(new, window)) or _can_judge_rarity(new, window)):
        return story
    return _similar_story(new, window) if likeness else None


def sources_of(report: Report, window: Window) -> set[str | None]:
    """Those that tell a report's story within reach of it."""
    return {each.source for each in window.by_story.near(report.story, report.time_ms, _MOST_IN_A_STORY)}


def _story_it_updates(new: Report, window: Window) -> str | None:
    """That of the nearest title from the same source that differs from this one only by a wire's label."""
    same_wording = window.by_title.near(new.wording, new.time_ms, _MOST_WITH_A_KEY)
    versions = (each for each in same_wording if each.source == new.source and each.label != new.label)
    nearest = min(versions, key=lambda each: abs(each.time_ms - new.time_ms), default=None)
    return nearest.story if nearest and _members(nearest.story, new, window) else None


def _can_judge_rarity(new: Report, window: Window) -> bool:
    return window.by_term.count(ANY_TERM, new.time_ms) >= _STORIES_TO_JUDGE_RARITY


def _similar_story(new: Report, window: Window) -> str | None:
    for first in _alike(new, window, SIMILAR, lambda first, _: first.source != new.source):
        if not titles.conflict(new.title, first.title) and _stands_for_its_story(first, new, window):
            return first.story if _is_open_to(new, first.story, window) else None
    return None


def _related_story(new: Report, window: Window) -> str | None:
    """Of the close stories, the one that most sources tell, unless the report's own is among them.

    Several are close when a source has written of one event twice. Were the closest taken, the other sources
    would be split between them, and a reader would get the event once for each.
    """
    can_judge_rarity = _can_judge_rarity(new, window)

    def are_enough(shared: set[str]) -> bool:
        if can_judge_rarity:
            return len(shared) >= RELATED.least_shared_terms and not shared <= titles.EVERYDAY_TERMS
        return len(titles.distinctive(shared)) >= _LEAST_SHARED_UNJUDGED

    def may_match(first: Report, shared: set[str]) -> bool:
        return (
            are_enough(titles.naming(shared))
            and len(titles.naming(first.terms)) > RELATED.least_shared_terms
            and sources_of(first, window) != {new.source}
        )

    if len(titles.naming(new.terms)) <= RELATED.least_shared_terms:
        return None  # "Weekly notes 12" would match every other blog's.
    close = (
        each for each in _alike(new, window, RELATED, may_match) if _stands_for_its_story(each, new, window)
    )
    first = max(close, key=lambda each: len(sources_of(each, window)), default=None)
    return first.story if first and _is_open_to(new, first.story, window) else None


def _name_one_story(reports: list[Report]) -> bool:
    return bool(reports) and all(report.story == reports[0].story for report in reports)


def _is_same_page(new: Report, same_link: list[Report]) -> bool:
    """A feed that gives a link again may be pointing at a page that changes, such as a status board."""
    own_feed = [report for report in same_link if report.feed == new.feed]
    return not own_feed or any(_have_much_the_same_title(new, report) for report in own_feed)


def _have_much_the_same_title(one: Report, other: Report) -> bool:
    ours, theirs = set(one.terms), set(other.terms)
    overlap = len(ours & theirs) / max(1, len(ours | theirs))
    return overlap >= _MUCH_THE_SAME and not titles.conflict(one.title, other.title)


def _is_open_to(new: Report, story: str, window: Window) -> bool:
    """Whether a story takes more titles, and lacks the report's source."""
    members = _members(story, new, window)
    return bool(members) and new.source not in [report.source for report in members]


def _members(story: str, new: Report, window: Window) -> list[Report]:
    """A story's reports, or none if it takes no more on their titles: it is full, or began out of reach.

    Without the last condition, outlets that take turns at a daily title would keep one story going for ever.
    """
    members = window.by_story.near(story, new.time_ms, _MOST_IN_A_STORY)
    first = next((report for report in members if report.may_be_first), None)
    if first is None or len(members) >= _MOST_IN_A_STORY:
        return []
    window.read_around(first.time_ms)  # A report on the far side of the first is out of the new one's reach.
    return list(dict.fromkeys(members + window.by_story.near(story, first.time_ms, _MOST_IN_A_STORY)))


def _stands_for_its_story(first: Report, new: Report, window: Window) -> bool:
    """Whether a report is its story's first, and its title is not one that names several stories."""
    same_title = window.by_title.near(first.title_key, new.time_ms, _MOST_WITH_A_KEY)
    if any(report.story != first.story for report in same_title):
        return False
    if first.is_first:
        return True
    members = window.by_story.near(first.story, new.time_ms, _MOST_IN_A_STORY)
    return first is min(members, key=lambda report: (report.time_ms, report.id), default=None)


def _alike(
    new: Report, window: Window, likeness: Likeness, may_match: Callable[[Report, set[str]], bool]
) -> list[Report]:
    """The first reports whose titles are close enough to this one, the closest first.

    `may_match` is given each one with the terms that it shares, and can rule it out.
    """
    ours = set(new.terms)
    if len(ours) < likeness.least_shared_terms:
        return []
    rarity = _Rarity(window, new.time_ms)
    near = {
        first
        for term in _telling_terms(ours, rarity, likeness)
        for first in window.by_term.near(term, new.time_ms, _MOST_WITH_A_TERM)
    }
    shared = {
        first: terms
        for first in near
        if len(terms := ours.intersection(first.terms)) >= likeness.least_shared_terms
        and may_match(first, terms)
    }
    cosines = {
        first: rarity.of(shared[first]) / sqrt(rarity.of(ours) * rarity.of(set(first.terms)))
        for first in sorted(shared, key=lambda first: (-len(shared[first]), first.id))[:_MOST_WEIGHED]
    }
    close = (first for first in cosines if cosines[first] >= likeness.least_cosine)
    return sorted(close, key=lambda first: -cosines[first])


class _Rarity(dict[str, float]):
    """The square of each term's weight: its inverse frequency among the stories within reach of a time."""

    def __init__(self, window: Window, time_ms: int) -> None:
        self._count, self._time_ms = window.by_term.count, time_ms
        self._stories = self._count(ANY_TERM, time_ms)

    def __missing__(self, term: str) -> float:
        # The ones keep it sensible among a handful of stories.
        self[term] = square = (1 + log((self._stories + 1) / (self._count(term, self._time_ms) + 1))) ** 2
        return square

    def of(self, terms: set[str]) -> float:
        return fsum(map(self.__getitem__, terms))  # Unlike `sum`, it is the same in any order.


def _telling_terms(terms: set[str], rarity: _Rarity, likeness: Likeness) -> list[str]:
    """The rarest terms, of which any title that is close enough must have one.

    The commonest are left out while they are too few, or weigh too little, to make a match by themselves.
    """
    commonest_first = sorted(sorted(terms), key=rarity.__getitem__)
    weights = list(accumulate(map(rarity.__getitem__, commonest_first)))
    too_light = bisect_left(weights, likeness.least_cosine**2 * weights[-1])
    return commonest_first[max(too_light, likeness.least_shared_terms - 1) :]
