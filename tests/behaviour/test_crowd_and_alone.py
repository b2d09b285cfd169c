"""A reader in a crowd gets what it would get alone, however the crowd's work is cut into transactions."""

import random
from datetime import timedelta
from functools import partial

import pytest

from newsdb import Item, NewsDB
from tests import budgets
from tests.support import seeds

TOPICS = ["a"], ["a/x"], ["b"], ["a", "b"]
#: They are served in this order, and those of the last pass over what an earlier one has been sent.
LABELS = None, None, "chat", "mail"


def varied_rule(chance):
    rule = {"topics": chance.choice([["*"], ["a"], ["a/*", "b"]]), "distinct": chance.random() < 0.3}
    rule |= chance.choice(
        [{}, {}, {"mute": ["oil"]}, {"exclude": ["b"]}, {"min_score": 3}, {"notices": True}]
    )
    rule |= chance.choice([{}, {}, {}, {}, {"keywords": ["oil"]}, {"exclude_sources": ["blog"]}])
    rule |= {"via": chance.choice(LABELS), "paused": chance.random() < 0.1}
    if chance.random() < 0.9:
        rule |= {"limit": chance.choice(["2/h", "5/h", ["6/2h", "3/h"]]), "pace": chance.random() < 0.7}
        options = [{"urgent_score": 9}, {"per_source": 1}, {"quiet": "03:00-05:00 UTC"}, {"max_pending": 2}]
        weights = [{"word_weights": {"oil": 4}}, {"topic_weights": {"a": -1, "b": 0.5}}]
        for option in [*options, *weights, {"max_age": "3h"}, {"backfill": False}]:
            rule |= option if chance.random() < 0.25 else {}
        if not rule["pace"] and chance.random() < 0.5:
            rule["digest"] = chance.choice(["01:00,02:30,04:00,06:00 UTC", "04:00,07:00 Europe/Paris"])
        if rule["via"] == "mail":
            rule["unless_sent_to"] = chance.choice(["pager", "phone"])
    return rule


def some_items(chance, step, now):
    return [
        Item(
            f"{step}.{n}",
            chance.choice(TOPICS),
            round(chance.expovariate(0.4), chance.choice([0, 3])),
            now + timedelta(minutes=chance.choice([0, 0, 0, -200, 45])),
            data={"title": chance.choice(["Oil", "Yen"])},
            source=chance.choice([None, "wire", "blog"]),
            story=chance.choice([None, None, f"story {step // 2}"]),
        )
        for n in range(chance.choice([1, 3, 30]))
    ]


def drain(receive, db):
    """Two calls in a row must find nothing, since the first after a change of rule only renews the bars."""
    handed, empty = [], 0
    while empty < 2:
        batch = receive()
        handed, empty = handed + batch, 0 if batch else empty + 1
    assert db.ack_many(handed) == len(handed)
    return handed


def compare(opened, clock, seed, readers, steps, *, tiny):
    """One channel is served in batches by two workers, and its twin by name under the usual budgets."""
    chance, workers = random.Random(seed), [opened(NewsDB), opened(NewsDB)]
    crowd, alone, total = workers[0], opened(NewsDB, channel="twin"), 0
    rules = {f"reader-{n}": varied_rule(chance) for n in range(readers)}
    changing = list(rules)
    rules |= {"pager": {"topics": ["a"], "min_score": 4}, "phone": {"topics": ["*"], "limit": "2/h"}}

    def by_any_worker(sizes, via):
        return chance.choice(workers).receive(n=chance.choice(sizes), via=via)

    for step in range(steps):
        items = some_items(chance, step, clock.now)
        changes = {chance.choice(changing): varied_rule(chance)} if step else rules
        for handle in crowd, alone:
            handle.add_many(items)
            handle.subscribe_many(changes)
            handle.revise(f"{step // 2}.0", data={"title": f"Oil {step}"})
        rules |= changes
        together = {name: [] for name in rules}
        sizes = [1, 4, 30, 500] if tiny else [200, 500]
        with pytest.MonkeyPatch.context() as patch:
            if tiny:
                budgets.shrink(patch)
            for via in dict.fromkeys(LABELS):
                for each in drain(partial(by_any_worker, sizes, via), crowd):
                    together[each.subscriber].append((each.item.id, each.kind))
        for name in sorted(rules, key=lambda name: LABELS.index(rules[name].get("via"))):
            by_name = drain(lambda: alone.receive(name, n=1000), alone)  # noqa: B023
            assert together[name] == [(each.item.id, each.kind) for each in by_name], (step, name)
            total += len(by_name)
        clock.advance(minutes=chance.choice([5, 20, 40, 70]))
    assert total > readers * steps / 2


@pytest.mark.parametrize("seed", seeds(2, soak=30))
def test_in_a_crowd_of_ten_that_crosses_every_budget(opened, clock, seed):
    compare(opened, clock, seed, readers=10, steps=16, tiny=True)


@pytest.mark.soak
def test_in_a_crowd_of_a_thousand(opened, clock):
    compare(opened, clock, seed=0, readers=1000, steps=16, tiny=False)
