"""What `stats` must say, given the model's own account of its subscribers and of what has happened."""

from collections import Counter


def check(stats, statuses, model, since, *, has_stepped_back):
    assert stats.subscribers == len(statuses)
    assert stats.paused == sum(bool(each.rule["paused"]) or not each.rule["topics"] for each in statuses)
    assert stats.held_by == Counter(each.held_by for each in statuses if each.held_by)
    for name in "pending", "leased", "failed":
        assert getattr(stats, name) == sum(getattr(each, name) for each in statuses)
    for name in "added", "delivered", "expired":
        assert getattr(stats, name) == sum(getattr(step, name) for step in stats.series)

    def counted(*kinds):
        """How many such events each step has. One on a boundary belongs to the step that it ends."""
        times = [time for kind, time in model.events() if kind in kinds and since <= time <= model.clock()]
        steps = Counter(sum(step.time < time for step in stats.series[1:]) for time in times)
        return [steps[place] for place in range(len(stats.series))]

    assert [step.delivered for step in stats.series] == counted("delivered")
    assert [step.expired for step in stats.series] == counted("expired")
    for step, least, most in zip(
        stats.series, counted("failed"), counted("failed", "perhaps failed"), strict=True
    ):
        assert least <= step.failed <= most
    if not has_stepped_back:
        assert [step.added for step in stats.series] == counted("added")
        stalls = [each.stalled_for for each in statuses if each.stalled_for is not None]
        assert stats.lag == max(stalls, default=None)
