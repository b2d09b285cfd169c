"""Over windows much longer than a short list, a ranked subscriber still gets exactly what the model gives."""

import random
from datetime import timedelta

import pytest

from newsdb import Item
from newsdb.repository.delivery import shares
from newsdb.repository.delivery.ranked import short_list
from tests import budgets
from tests.models import NewsDBModel
from tests.support import seeds

TOPICS = ["a"], ["a/x"], ["b"], ["a/x", "b"], ["ab"], ["a/"], []


@pytest.fixture
def rounds(request):
    """The longest window lasts about fifty."""
    return 250 if request.node.get_closest_marker("soak") else 100


def random_rule(chance):
    return {
        "topics": chance.choice([["*"], ["a/*"], ["a/*", "b", "a/x"], ["b"]]),
        "limit": chance.choice(["3/2s", "20/5s", "500/s"]),
        "max_age": chance.choice(["7s", "8191ms", "8192ms", "40s"]),
        "min_score": chance.choice([None, None, 4]),
        "urgent_score": chance.choice([None, 9]),
    }


def play(db, clock, seed, rounds, random_rule, describe=lambda chance: {}):
    chance, model, count = random.Random(seed), NewsDBModel(clock), 0

    def both(method, *arguments, **options):
        answer = getattr(db, method)(*arguments, **options)
        assert answer == getattr(model, method)(*arguments, **options)

    for name in "xyz":
        both("subscribe", name, **random_rule(chance))
    for _ in range(rounds):
        items = []
        for _ in range(chance.choice([0, 1, 3, 8, 40])):
            time = clock.now + timedelta(seconds=chance.choice([0, 0, 0, -3, -20, 2, 30]))
            items.append(
                Item(
                    str(count := count + 1),
                    chance.choice(TOPICS),
                    chance.randrange(10),
                    time,
                    **describe(chance),
                )
            )
        both("add_many", items)
        name, id, event = (
            chance.choice("xyz"),
            str(chance.randint(max(0, count - 60), count)),
            chance.random(),
        )
        if event < 0.04:
            both("subscribe", name, **random_rule(chance))
        elif event < 0.08:
            both("prune", "1s", forget_ids_after=chance.choice([None, "1s"]))
        elif event < 0.3 and id in model.stored:
            both("revise", id, score=chance.randrange(10), topics=chance.choice(TOPICS), **describe(chance))
        elif event < 0.4 and id in model.stored:
            both("retract", id)
        n = chance.choice([1, 2, 100])
        recent = list(model.stored)[-40:]
        answers = {id: db.why(name, id) for id in chance.sample(recent, min(4, len(recent)))}
        got, expected = db.receive(name, n=n, lease="1s"), model.receive(name, n=n, lease="1s")
        assert [(each.item, each.attempt) for each in got] == [(each.item, each.attempt) for each in expected]
        for id, answer in answers.items():
            if answer.verdict == "waiting" and len(got) < n:
                assert (answer.cause == "not_received") == (id in [each.item.id for each in got])
        both("ack", name, [each.item.id for each in got if chance.random() < 0.9])
        clock.advance(milliseconds=chance.choice([0, 100, 700, 2500]))


@pytest.mark.parametrize("spare", [1, 4])
@pytest.mark.parametrize("seed", seeds(2, soak=40))
def test_the_best_are_chosen_whatever_the_floor_has_done(db, clock, monkeypatch, seed, rounds, spare):
    monkeypatch.setattr(short_list, "SPARE", spare)
    play(db, clock, seed, rounds, random_rule)


def rule_with_options(chance):
    options = {"distinct": chance.random() < 0.6, "per_source": chance.choice([None, 1, 2, 2])}
    return random_rule(chance) | options | {"exclude": chance.choice([None, ["b"]])}


def mostly_one_source_and_story(chance):
    source = chance.choice(["wire"] * 8 + ["blog", "radio", None])
    return {"source": source, "story": chance.choice(["yen", "yen", None, str(chance.randrange(60))])}


@pytest.mark.parametrize("spare", [1, 4])
@pytest.mark.parametrize("seed", seeds(2, soak=40))
def test_the_allowance_is_filled_however_many_are_passed_over(db, clock, monkeypatch, seed, rounds, spare):
    monkeypatch.setattr(short_list, "SPARE", spare)
    play(db, clock, seed, rounds, rule_with_options, mostly_one_source_and_story)


def rule_with_weights(chance):
    weights = {"topic_weights": {"a/*": chance.choice([-7, 3]), "b": 2.5}, "source_weights": {"blog": 20}}
    limit = chance.choice([["20/5s", "4/s"], "500/s", "3/2s"])
    return rule_with_options(chance) | weights | {"limit": limit, "backfill": chance.random() < 0.8}


@pytest.mark.parametrize("step", [3, 2000])
@pytest.mark.parametrize("seed", seeds(2, soak=20))
def test_the_best_priorities_are_chosen_however_the_list_has_been_cut(
    db, clock, monkeypatch, seed, rounds, step
):
    monkeypatch.setattr(short_list, "SPARE", 1)
    monkeypatch.setattr(short_list, "WEIGHED_PER_STEP", step)
    play(db, clock, seed, rounds, rule_with_weights, mostly_one_source_and_story)


@pytest.mark.parametrize("rule", [rule_with_options, rule_with_weights])
@pytest.mark.parametrize("seed", seeds(1, soak=10))
def test_a_receive_that_takes_several_transactions_gives_the_same(db, clock, monkeypatch, seed, rounds, rule):
    monkeypatch.setattr(short_list, "SPARE", 1)
    monkeypatch.setattr(shares, "ENTRIES_PER_TRANSACTION", 1)
    play(db, clock, seed, rounds, rule, mostly_one_source_and_story)


def paced_rule(chance):
    rule = chance.choice([random_rule, rule_with_options, rule_with_weights])(chance)
    limit = chance.choice(["3/2s", "20/5s", ["9/3s", "4/s"], "2/200ms"])
    return rule | {"pace": True, "limit": limit, "max_pending": chance.choice([None, None, None, 3])}


@pytest.mark.parametrize("is_tiny", [False, True])
@pytest.mark.parametrize("seed", seeds(3, soak=40))
def test_the_bars_are_those_of_the_whole_history(db, clock, monkeypatch, seed, rounds, is_tiny):
    if is_tiny:
        budgets.shrink(monkeypatch)
    play(db, clock, seed, rounds, paced_rule, mostly_one_source_and_story)
