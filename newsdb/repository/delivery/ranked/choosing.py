"""Choosing: go down a subscriber's candidates, pass over what its rule forbids, and stop at its allowance.

Under `distinct`, `per_source` and `pace` each choice depends on those before it, which is why this is a loop.
"""

from collections import Counter
from dataclasses import dataclass, field

from newsdb.repository.delivery.ranked.best import EDGE, Candidate
from newsdb.repository.policy.pacing import Pace

#: A capped source is parked once more of its candidates than this have been passed over.
MOST_PASSED_OVER = 8


@dataclass(slots=True)
class Choice:
    """What became of one page of candidates."""

    chosen: list[Candidate]
    #: The first candidate that was not dealt with. None means that there are no more.
    stopped_at: Candidate | None = None
    #: Whether further candidates, which the page does not show, might have been chosen too.
    is_cut_short: bool = False
    #: Whether it stopped only for lack of room in the call.
    has_more: bool = False
    #: Those that must wait in the short list, since they are embargoed, too old for their bar, or of a capped
    #: source.
    kept: tuple[Candidate, ...] = ()
    #: The listed ones whose stories had been told, and all whose stories the chosen ones tell.
    repeats: tuple[Candidate, ...] = ()
    echoes: list[Candidate] | tuple[()] = ()
    #: For each source that is to be parked, the best of its candidates that are left out.
    parked: tuple[Candidate, ...] = ()
    #: Whether one was too old for its bar. So is then every later one that is not fresh.
    is_past_the_old_bar: bool = False

    def needs_a_longer_page(self) -> bool:
        """Whether it was cut short by the end of the page, and not by an edge."""
        return self.is_cut_short and self.stopped_at is not None and self.stopped_at.origin != EDGE

    def rests_on_chosen(self) -> bool:
        """Whether too many are left out for the sake of the chosen ones to put the choice off."""
        has_parked = any(each.source_left > 0 for each in self.parked)
        return len(self.echoes) > MOST_PASSED_OVER or has_parked or self.is_past_the_old_bar


def choose(page: list[Candidate], size: int, ordinary: int, room: int, now: int, pace: Pace | None) -> Choice:
    """Choose up to `ordinary` candidates, or up to `room` if they are urgent, from a page of `size`."""
    choice, exclusions = Choice([]), None
    chosen = choice.chosen
    for candidate in page:
        may_take = len(chosen) < ordinary or candidate.is_urgent
        if not may_take or len(chosen) >= room:
            choice.stopped_at, choice.has_more = candidate, may_take
            return choice
        bar = None if candidate.is_urgent else pace
        if bar and not bar.permits_any(candidate.priority, len(chosen)):
            choice.stopped_at = candidate
            return choice
        if candidate.origin == EDGE:
            choice.stopped_at, choice.has_more, choice.is_cut_short = candidate, True, True
            return choice
        if candidate.time > now:
            choice.kept += (candidate,)
        elif bar and not bar.permits(candidate.priority, candidate.time, len(chosen)):
            choice.kept += (candidate,)
            choice.is_past_the_old_bar = True
        elif candidate.story is None and candidate.source is None:
            chosen.append(candidate)
        else:
            exclusions = exclusions or _Exclusions(choice)
            exclusions.consider(candidate)
    if len(page) == size:
        choice.stopped_at, choice.has_more, choice.is_cut_short = page[-1], True, len(chosen) < room
    return choice


@dataclass(slots=True)
class _Exclusions:
    """What the choices so far rule out."""

    choice: Choice
    stories: set[str] = field(default_factory=set)
    echoes: list[Candidate] = field(default_factory=list)
    #: How many of each source's candidates have been chosen, and how many passed over.
    taken: Counter[str] = field(default_factory=Counter)
    passed_over: Counter[str] = field(default_factory=Counter)

    def consider(self, candidate: Candidate) -> None:
        choice, story, source = self.choice, candidate.story, candidate.source
        # A requeued delivery is a candidate whatever has been told since.
        if candidate.attempts is None and candidate.is_repeat:
            choice.repeats += (candidate,)
        elif candidate.attempts is None and story in self.stories:
            choice.echoes = self.echoes
            self.echoes.append(candidate)
        elif source is not None and self.taken[source] >= candidate.source_left and not candidate.is_urgent:
            self._pass_over(candidate, source)
        else:
            choice.chosen.append(candidate)
            if story is not None:
                self.stories.add(story)
            if source is not None:
                self.taken[source] += 1

    def _pass_over(self, candidate: Candidate, source: str) -> None:
        self.passed_over[source] += 1
        if self.passed_over[source] <= MOST_PASSED_OVER:
            self.choice.kept += (candidate,)
        elif self.passed_over[source] == MOST_PASSED_OVER + 1:
            self.choice.parked += (candidate,)
