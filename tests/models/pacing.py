"""A reference model of `pace`, which works its bar out afresh for every item."""

import math


def is_paced(sub, now, waits):
    return sub.rule.pace and (waits or (sub.asked_at is not None and now - sub.asked_at < sub.rule.window))


def note_asking(sub, now):
    if sub.rule.pace and (sub.asked_at is None or now >= sub.asked_at + sub.rule.turn):
        sub.asked_at = now


def history(sub, all_stored, now):
    """The priorities of the history, best first, and how many windows it spans."""
    rule = sub.rule
    out = [s.item for s in all_stored if not (s.retracted or s.pruned) and s.item.time <= now]
    matching = [item for item in out if not rule.refusal(item)]
    newest = max((item.time for item in matching), default=now)
    recent = [item for item in matching if newest - item.time < 3 * rule.window]
    best = {}
    for item in recent:
        story = item.story if rule.distinct and item.story else ("alone", item.id)
        best[story] = max(rule.priority(item), best.get(story, -math.inf))
    windows = (newest - min((item.time for item in recent), default=newest)) // rule.window + 1
    return sorted(best.values(), reverse=True), windows


def bar(sub, all_stored, item, now):
    """The priority that an item needs now."""
    rule, (priorities, windows) = sub.rule, history(sub, all_stored, now)
    free = rule.per_window - len(sub.in_window(now))
    rank = free * windows * (round(math.sqrt(rule.per_window)) if now - item.time <= rule.turn else 1)
    has_bar = len(priorities) > rule.per_window * windows and 1 <= rank <= len(priorities)
    return priorities[rank - 1] if has_bar else -math.inf


def is_overdue(sub, now):
    return not sub.spent or now >= sub.spent[-1] + (len(sub.in_window(now)) + 1) * sub.rule.turn


def holds(sub, all_stored, item, now):
    is_spared = sub.rule.is_urgent(item) or is_overdue(sub, now)
    return not is_spared and sub.rule.priority(item) < bar(sub, all_stored, item, now)
