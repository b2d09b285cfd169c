"""Choosing: go down a subscriber's candidates, pass over what its rule forbids, and stop at its allowance.

Under `distinct` and `per_source` each choice depends on those before it, which is why this is a loop.
"""

from collections import Counter
from dataclasses import dataclass, field

from newsdb.repository.delivery.ranked.best import EDGE, Candidate
from newsdb.repository.policy.digests import Cutoff
from newsdb.repository.policy.pacing import Pace

#: A capped source is parked once more of its candidates than this have been passed over.
MOST_PASSED_OVER = 8


@dataclass(frozen=True, slots=True)
class Bounds:
    """How many items one subscriber may be given."""

    #: What its rule allows of ordinary items, and of items in all if they are urgent.
    ordinary: int
    most: int
    #: What the call has room for.
    room: int
    #: Whether a choice that fills that room must still find out if there is more.
    must_know_of_more: bool


@dataclass(slots=True)
class Choice:
    """What became of one page of candidates."""

    chosen: list[Candidate]
    #: The first candidate that was not dealt with. None means that there are no more.
    stopped_at: Candidate | None = None
    #: Whether it cannot be settled without further candidates, which the page does not show.
    is_cut_short: bool = False
    #: Whether more may go, or might, than it has chosen.
    has_more: bool = False
    #: Those that must wait in the short list, since they are embargoed, under the high bar that they need,
    #: too late for the open digest, or of a capped source.
    kept: tuple[Candidate, ...] = ()
    #: The listed ones that had become repeats, and all whose stories the chosen ones tell.
    repeats: tuple[Candidate, ...] = ()
    echoes: list[Candidate] | tuple[()] = ()
    #: For each source that is to be parked, the best of its candidates that are left out.
    parked: tuple[Candidate, ...] = ()

    def needs_a_longer_page(self) -> bool:
        """Whether it was cut short by the end of the page, and not by an edge."""
        return self.is_cut_short and self.stopped_at is not None and self.stopped_at.origin != EDGE

    def cannot_be_put_off(self) -> bool:
        """Whether the chosen items rule out more candidates than the short list should have to keep.

        A choice that is cut short is usually made again later. Those candidates would have to be kept for
        that.
        """
        return len(self.echoes) > MOST_PASSED_OVER or any(each.source_left > 0 for each in self.parked)


def choose(
    page: list[Candidate],
    bounds: Bounds,
    pace: Pace | None,
    cutoff: Cutoff | None,
    now: int,
    *,
    is_full: bool,
) -> Choice:
    """Choose from a subscriber's best candidates. A page that `is_full` may have more behind it."""
    choice, exclusions = Choice([]), None
    chosen, ordinary, most, room = choice.chosen, bounds.ordinary, bounds.most, bounds.room
    for candidate in page:
        if candidate.is_urgent:
            is_too_low = False
        else:
            is_too_low = len(chosen) >= ordinary or (pace is not None and candidate.priority < pace.bars.bar)
        if is_too_low or len(chosen) >= most:
            choice.stopped_at = candidate
            return choice
        if candidate.origin == EDGE:
            return _ended_early(choice, candidate, bounds)
        has_to_wait = pace and not (candidate.is_urgent or pace.permits(candidate.priority, candidate.since))
        is_for_next_digest = (
            cutoff and not candidate.is_urgent and cutoff.leaves_out(candidate.item, candidate.time)
        )
        if has_to_wait or is_for_next_digest or candidate.time > now:
            choice.kept += (candidate,)
            continue
        if candidate.story is not None or candidate.source is not None or candidate.is_repeat:
            exclusions = exclusions or _Exclusions(choice)
            if exclusions.rule_out(candidate):
                continue
        if len(chosen) >= room:
            choice.stopped_at, choice.has_more = candidate, True
            return choice
        chosen.append(candidate)
        if exclusions:
            exclusions.count(candidate)
    return _ended_early(choice, page[-1], bounds) if is_full else choice


def _ended_early(choice: Choice, last: Candidate, bounds: Bounds) -> Choice:
    """Nothing is known of the candidates beyond the last."""
    choice.stopped_at, choice.has_more = last, len(choice.chosen) < bounds.most
    choice.is_cut_short = choice.has_more and (len(choice.chosen) < bounds.room or bounds.must_know_of_more)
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

    def rule_out(self, candidate: Candidate) -> bool:
        """Whether a candidate may not go. If so, the choice notes why."""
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
            return False
        return True

    def count(self, chosen: Candidate) -> None:
        if chosen.story is not None:
            self.stories.add(chosen.story)
        if chosen.source is not None:
            self.taken[chosen.source] += 1

    def _pass_over(self, candidate: Candidate, source: str) -> None:
        self.passed_over[source] += 1
        if self.passed_over[source] <= MOST_PASSED_OVER:
            self.choice.kept += (candidate,)
        elif self.passed_over[source] == MOST_PASSED_OVER + 1:
            self.choice.parked += (candidate,)
