"""A reference model of causes, `stalled_for` and `allowance`, which asks what `receive` would really give.

It knows nothing of how newsdb records them. It rehearses a `receive` on a copy of the subscriber, and watches
each item while time passes.
"""

from collections import defaultdict
from copy import deepcopy
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import partial
from itertools import pairwise
from typing import get_args

from newsdb import Cause, Explanation
from tests.models import pacing
from tests.models.db import NewsDBModel
from tests.models.subscriber import Hold

TICK = timedelta(milliseconds=1)


@dataclass
class Watched:
    """What has been seen to happen to one subscriber."""

    #: By item: for how long each cause has held it, and whether it has been outranked.
    held: defaultdict = field(default_factory=lambda: defaultdict(lambda: defaultdict(timedelta)))
    ever: defaultdict = field(default_factory=lambda: defaultdict(set))
    #: When a `receive` last gave it all that there was.
    emptied_at: datetime | None = None
    #: Whether anything has happened after which the record may not show a cause.
    is_blurred: bool = False
    has_been_full: bool = False


def holder(sub, stored, now):
    """The first option that leaves an item no room at all."""
    item = stored.item
    if sub.rule.paused:
        return "paused"
    if sub.awaits_digest(stored, now):
        return "digest"
    if sub.rule.is_urgent(item):
        return None if sub.has_room_for_urgent(item, now) else "max_pending"
    return sub.held_by(now) or ("per_source" if sub.is_capped(item, now) else None)


def all_holders(sub, stored, now):
    """Every cause that holds a candidate, or else `not_received`."""
    rule, item = sub.rule, stored.item
    if rule.paused or rule.is_urgent(item):
        return [holder(sub, stored, now) or "not_received"]
    awaits_digest = sub.awaits_digest(stored, now)
    holds = {
        "digest": awaits_digest,
        "quiet": rule.is_quiet(now),
        "limit": rule.limit and not awaits_digest and sub.left_by_limits(now) <= 0,
        "max_pending": sub.left_by_max_pending(now) <= 0,
        "per_source": not awaits_digest and sub.is_capped(item, now),
        "pace": rule.pace and pacing.is_under_bar(sub, stored, now) and not pacing.has_spare_place(sub, now),
    }
    return [cause for cause in holds if holds[cause]] or ["not_received"]


class ExplainingModel(NewsDBModel):
    def __init__(self, clock):
        super().__init__(clock)
        self.watched, self.watched_to = defaultdict(Watched), None

    # Rehearsing

    def _understudy(self, name, now):
        """A model that has only a copy of one subscriber, at a moment."""
        shared = {id(each): each for each in (self, *self.stored.values(), *self.subscribers[name].told)}
        model = NewsDBModel(lambda: now)
        model.stored, model._order = self.stored, self._order
        model.subscribers[name] = deepcopy(self.subscribers[name], shared)
        model.settle()
        return model, model.subscribers[name]

    def _about_to_choose(self, name, now):
        """The subscriber as it is once a `receive` has handed out what is in its queue."""
        model, sub = self._understudy(name, now)
        sub.defer_surplus(now)
        for record in sub.queue(now):
            model._hand_out(name, record, Hold(True, now, TICK))
        return sub

    def status(self, subscriber=None):
        statuses, now = super().status(subscriber), self.clock()
        subs = [self._about_to_choose(each.subscriber, now) for each in statuses]
        return [
            replace(each, allowance=sub.allowance(now), held_by=sub.held_by(now)) if each.ranked else each
            for each, sub in zip(statuses, subs, strict=True)
        ]

    # Watching

    def settle(self):
        now, since = self.clock(), self.watched_to
        self.watched_to = now
        for name, sub in self.subscribers.items() if since and since < now else ():
            unsent = [each for each in self.stored.values() if each.item.id not in sub.records]
            if unsent and sub.rule.ranked:
                end = min(now, max(each.item.time for each in unsent) + sub.rule.age_limit + TICK)
                moments = {each for each in self._turning_points(sub, since, end) if since < each < end}
                for start, stop in pairwise(sorted({since, *moments, end})) if since < end else ():
                    then = self._about_to_choose(name, start)
                    for stored in filter(lambda each: then.is_candidate(each, start), unsent):
                        for cause in all_holders(then, stored, start):
                            self.watched[sub].held[stored][cause] += stop - start
        return super().settle()

    def _turning_points(self, sub, since, end):
        """The moments at which time alone may change what holds a subscriber's items."""
        rule = sub.rule
        for each in self.stored.values():
            yield from (each.item.time, each.item.time + rule.age_limit + TICK)
        for date in {*sub.spent, *(date for _, date, _ in sub.source_spent)}:
            yield from (date + window for window, _ in rule.limits)
        if rule.pace and sub.spent:
            yield sub.spent[-1] + rule.interval
        yield from (each.hold.since + each.hold.length for each in sub.records.values() if each.hold)
        moment = since
        while sub.digests and (moment := sub.digests.next_time(moment)) < end:
            yield moment
        minute = since.replace(second=0, microsecond=0)
        while rule.quiet and (minute := minute + timedelta(minutes=1)) < end:
            if rule.is_quiet(minute) != rule.is_quiet(minute - TICK):
                yield minute

    def receive(self, subscriber, *, n=100, **options):
        now, sub = self.settle(), self._subscriber(subscriber)
        before, spent = self._about_to_choose(subscriber, now), len(sub.spent)
        handed, watched = super().receive(subscriber, n=n, **options), self.watched[sub]
        if len(handed) < n:
            watched.emptied_at = now
        was_capped = partial(replace(sub, digests=before.digests).is_capped, now=now)
        for stored in filter(lambda each: sub.is_candidate(each, now), self.stored.values()):
            item = stored.item
            took_the_room = (
                len(sub.spent) > spent and holder(sub, stored, now) and not holder(before, stored, now)
            )
            if took_the_room and (sub.rule.is_urgent(item) or not was_capped(item)):
                watched.ever[stored].add("outranked")
        watched.has_been_full |= bool(sub.rule.limit) and len(sub.in_flight(now)) >= sub.rule.least_per_window
        return handed

    def _blur(self):
        for sub in self.subscribers.values():
            self.watched[sub].is_blurred = True

    def revise(self, *arguments, **changes):
        self._blur()
        return super().revise(*arguments, **changes)

    def prune(self, *arguments, **options):
        self._blur()
        return super().prune(*arguments, **options)

    # Checking

    def check(self, answers, status, *, has_stepped_back):
        name, now = status.subscriber, self.settle()
        sub, (model, _) = self.subscribers[name], self._understudy(name, now)
        given, watched = model.receive(name, n=1000), self.watched[sub]
        if sub.rule.paused:
            assert status.stalled_for is None
        if given:
            assert status.stalled_for is not None
        if status.stalled_for is not None and watched.emptied_at and not has_stepped_back:
            assert status.stalled_for <= now - watched.emptied_at
            assert given or watched.emptied_at < now
        before = self._about_to_choose(name, now)
        chosen = [
            each.record.stored
            for each in given
            if each.kind == "item" and before.is_candidate(each.record.stored, now)
        ]
        for id, stored in self.stored.items():
            answer = answers[name, id]
            if answer.verdict == "waiting":
                assert answer.cause == self._waiting(before, chosen, stored, now), (name, id)
            elif answer.verdict != "aged_out":
                assert answer.cause is None
            elif not has_stepped_back:
                assert answer.cause in self._aged_out(sub, stored), (name, id)

    def check_peek(self, name, entries, answers):
        """What a `receive` would give comes first, and then the rest of the queue and of the candidates."""
        now = self.settle()
        sub, (model, _) = self.subscribers[name], self._understudy(name, now)
        given = [(each.item, each.kind) for each in model.receive(name, n=1000)]
        assert [(each.item, each.kind) for each in entries[: len(given)]] == given
        assert [each.is_ready for each in entries] == [place < len(given) for place in range(len(entries))]
        for each in filter(lambda each: each.kind == "item", entries):
            assert Explanation(each.verdict, each.detail, each.cause) == answers[name, each.item.id]

        def story(stored):
            is_told_once = sub.rule.distinct and stored.item.story
            return sub.episode(stored.item.story, stored, sub.rule) if is_told_once else stored

        rest = [self.stored[each.item.id] for each in entries[len(given) :]]
        candidates = sorted((s for s in self.stored.values() if sub.is_candidate(s, now)), key=sub.best_first)
        chosen = [stored for stored in candidates if (stored.item, "item") in given]
        expected = []
        for stored in (each for each in candidates if each not in chosen):
            if stored.item.id in sub.records or story(stored) not in map(story, chosen + expected):
                expected.append(stored)
        resting = [r for r in sub.having(now, "waiting") if r.hold and r.stored.item.time <= now]
        queued = [r for r in sub.having(now, "pending") if not r.leased] + resting
        held = len(queued) - (len(given) - len(chosen))
        assert set(rest[:held]) <= {record.stored for record in queued}
        assert rest[held:] == expected
        assert len(rest) == held + len(expected)

    def _waiting(self, before, chosen, stored, now):
        item, record = stored.item, before.records.get(stored.item.id)

        if cause := holder(before, stored, now):
            return cause
        if stored in chosen:
            return "not_received"
        if pacing.is_paced(before, now, False) and pacing.is_under_bar(before, stored, now):
            return "pace"
        if record and record.hold:
            return "outranked"
        if item.time > now:
            return None
        later = replace(before, spent=list(before.spent), source_spent=set(before.source_spent))
        ahead = [each for each in chosen if before.best_first(each) < before.best_first(stored)]
        for each in ahead:
            later.spend(each.item, now)
        if before.rule.is_urgent(item):
            return "outranked"
        return "per_source" if later.is_capped(item, now) else "outranked"

    def _aged_out(self, sub, stored):
        """The causes that are true. Unless the record may be blurred, there is just one that will do."""
        watched, rule = self.watched[sub], sub.rule
        held, ever = watched.held[stored], watched.ever[stored]
        if watched.is_blurred or sub.changed or rule.unless_sent_to or (rule.distinct and stored.item.story):
            return {None, *held, *ever}
        if "outranked" in ever and not rule.pace:
            return {"outranked"}
        longest = max(filter(held.__contains__, get_args(Cause)), key=held.get, default=None)
        # With an implied `max_pending`, the record cannot tell whether failing deliveries held their places.
        may_be_unsure = rule.pace or rule.digest or (rule.max_pending is None and watched.has_been_full)
        return {longest, None, *ever} if may_be_unsure else {longest}
