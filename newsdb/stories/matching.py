"""Which story a new report belongs to. A wrong merge hides real news, so every doubt means none."""

from collections import Counter
from collections.abc import Iterator
from math import fsum, log, sqrt

from newsdb.stories import titles
from newsdb.stories.reports import Report
from newsdb.stories.window import Window

LEAST_COSINE = 0.65
LEAST_SHARED_TERMS = 4
#: With one link, titles are much the same if this share of all their terms is in both.
_MUCH_THE_SAME = 0.6
# These bound the work for one item: how many neighbours in time are looked at, for a key and for a term,
# how many of those have their cosine worked out, and how large a story may grow on titles.
_MOST_WITH_A_KEY, _MOST_WITH_A_TERM, _MOST_WEIGHED, _MOST_IN_A_STORY = 50, 50, 20, 1000


def story_for(new: Report, window: Window, *, similar: bool) -> str | None:
    """The story that a report joins, or None if it begins one."""
    same_link = window.by_link.near(new.link_key, new.time_ms, _MOST_WITH_A_KEY)
    if _name_one_story(same_link) and _is_same_page(new, same_link):
        return same_link[0].story
    if same_title := window.by_title.near(new.title_key, new.time_ms, _MOST_WITH_A_KEY):
        story = same_title[0].story
        return story if _name_one_story(same_title) and _is_open_to(new, story, window) else None
    if similar:
        for first in _alike(new, window):
            if not titles.conflict(new.title, first.title) and _stands_for_its_story(first, new, window):
                return first.story if _is_open_to(new, first.story, window) else None
    return None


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
    """Whether a title may bring a report into a story: it began within reach, and lacks the report's source.

    Without the first condition, outlets that take turns at a daily title would keep one story going for ever.
    """
    members = window.by_story.near(story, new.time_ms, _MOST_IN_A_STORY)
    first = next((report for report in members if report.is_first or report.has_given_story), None)
    if first is None or len(members) >= _MOST_IN_A_STORY:
        return False
    window.read_around(first.time_ms)  # A report on the far side of the first is out of the new one's reach.
    members += window.by_story.near(story, first.time_ms, _MOST_IN_A_STORY)
    return new.source not in [report.source for report in members]


def _stands_for_its_story(first: Report, new: Report, window: Window) -> bool:
    """Whether a report is its story's first, and its title is not one that names several stories."""
    same_title = window.by_title.near(first.title_key, new.time_ms, _MOST_WITH_A_KEY)
    if any(report.story != first.story for report in same_title):
        return False
    if first.is_first:
        return True
    members = window.by_story.near(first.story, new.time_ms, _MOST_IN_A_STORY)
    return first is min(members, key=lambda report: (report.time_ms, report.id), default=None)


def _alike(new: Report, window: Window) -> Iterator[Report]:
    """The first reports of other sources whose titles are close enough to this one, the closest first."""
    terms, time_ms = set(new.terms), new.time_ms
    hits = Counter(first for term in terms for first in window.by_term.near(term, time_ms, _MOST_WITH_A_TERM))
    sharing = [
        (-shared, first.id, first)
        for first in hits
        if first.source != new.source
        and (shared := len(terms.intersection(first.terms))) >= LEAST_SHARED_TERMS
    ]
    if not sharing:
        return
    firsts = [first for _, _, first in sorted(sharing)[:_MOST_WEIGHED]]
    stories = window.firsts.count(time_ms)
    squares = {
        term: _rarity(window.by_term[term].count(time_ms) if term in window.by_term else 0, stories) ** 2
        for term in terms.union(*(first.terms for first in firsts))
    }

    def weight(some: set[str]) -> float:
        return fsum(map(squares.__getitem__, some))  # Unlike `sum`, it is the same in any order.

    cosines = {
        first: weight(terms & theirs) / sqrt(weight(terms) * weight(theirs))
        for first in firsts
        for theirs in [set(first.terms)]
    }
    yield from sorted((f for f in firsts if cosines[f] >= LEAST_COSINE), key=lambda f: -cosines[f])


def _rarity(stories_with_term: int, stories: int) -> float:
    """Inverse document frequency, smoothed so that it also works among a handful of stories."""
    return 1 + log((stories + 1) / (stories_with_term + 1))
