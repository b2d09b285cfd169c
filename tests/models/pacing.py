"""A reference model of `pace`: its four sentences, and bars that are worked out from the whole history."""

import math
from dataclasses import dataclass
from datetime import datetime, timedelta

MS = timedelta(milliseconds=1)


@dataclass
class Pacing:
    """All that pacing remembers of one subscriber."""

    bar: float = math.inf
    high_bar: float = math.inf
    renew_at: datetime | None = None
    owes_renewal: bool = False
    full_until: datetime | None = None
    asked_at: datetime | None = None

    def doubt(self, now):
        """The rule has changed, or the clock has stepped back."""
        self.owes_renewal = True
        self.full_until = self.full_until and min(self.full_until, now)


def is_paced(sub, now, waits):
    asked_at = sub.pacing.asked_at
    return sub.rule.pace and (waits or (asked_at is not None and now - asked_at < sub.rule.window))


def had_to_wait(sub, stored, now):
    since = max(stored.item.time, stored.revised_at or stored.arrived.time, sub.began.time)
    if sub.pacing.full_until and since < sub.pacing.full_until:
        return True
    moment = since
    while sub.rule.quiet and moment < now:
        if sub.rule.is_quiet(moment):
            return True
        moment = moment.replace(second=0, microsecond=0) + timedelta(minutes=1)
    return False


def is_under_bar(sub, stored, now):
    bar = sub.pacing.high_bar if had_to_wait(sub, stored, now) else sub.pacing.bar
    return not sub.rule.is_urgent(stored.item) and sub.rule.priority(stored.item) < bar


def has_spare_place(sub, now):
    rule = sub.rule
    has_rested = not sub.spent or now >= sub.spent[-1] + rule.interval
    return has_rested and 2 * (rule.per_window - len(sub.in_window(now))) > rule.per_window


def end_choice(sub, all_stored, now, *, has_sent, has_more):
    """Record the asking, and renew the bars after the last item of a choice."""
    rule, state = sub.rule, sub.pacing
    if has_sent or state.asked_at is None or 2 * (now - state.asked_at) >= rule.window:
        state.asked_at = now
    if (has_sent or state.owes_renewal) and len(sub.in_window(now)) >= rule.per_window:
        state.full_until = sub.spent[-rule.per_window] + rule.window
    is_due = has_sent and not rule.is_quiet(now) and (state.renew_at is None or state.renew_at <= now)
    if state.owes_renewal or is_due:
        state.owes_renewal = has_more
        if not has_more:
            renew(sub, all_stored, now)


def renew(sub, all_stored, now):
    rule, state = sub.rule, sub.pacing
    oldest = min((stored.item.time for stored in all_stored if not stored.pruned), default=now)
    span = max(timedelta(0), min(now - oldest, 3 * rule.window))
    best = {}
    for stored in all_stored:
        item, is_live = stored.item, not (stored.retracted or stored.pruned)
        if is_live and now - span <= item.time <= now and not rule.refusal(item):
            story = sub.episode(item.story, stored, rule) if rule.distinct and item.story else item.id
            best[story] = max(rule.priority(item), best.get(story, -math.inf))
    priorities, room = (
        sorted(best.values(), reverse=True),
        rule.per_window * (span // MS) / (rule.window // MS),
    )
    if len(priorities) <= max(1, math.ceil(room)):
        state.bar, state.high_bar, state.renew_at = -math.inf, -math.inf, now
    else:
        state.bar, state.high_bar = reached_by(priorities, room * 4 / 5), reached_by(priorities, room / 5)
        state.renew_at = now + min(span, rule.window)


def reached_by(priorities, count):
    """The priority, of those around that rank, whose count of items is nearest to it by ratio."""
    count = max(1, math.ceil(count))
    tied = priorities[count - 1]
    higher = [each for each in priorities if each > tied]
    with_the_tied = len(higher) + priorities.count(tied)
    return higher[-1] if with_the_tied * len(higher) > count * count else tied
