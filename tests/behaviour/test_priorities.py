"""Which weights match an item, however many a rule has, and how they add up."""

import random
from datetime import timedelta
from decimal import Decimal

import pytest

from newsdb import Item
from tests.behaviour.helpers import take
from tests.models.rule import Rule, covers

AWKWARD = [
    "a",
    "b",
    "a/b",
    "a/",
    "/a",
    "a//b",
    ",",
    "a,",
    ",a",
    '"',
    'a"',
    '","',
    "\\",
    "[",
    "]",
    "é",
    "x" * 201,
]
PATTERNS = ["*", "/*", "a*", *AWKWARD, *(f"{topic}/*" for topic in AWKWARD)]
UNMATCHED = {f"unmatched{n}": 1 for n in range(50)}


def awkward_items(chance):
    for n in range(150):
        title = " ".join(chance.choices(["oil", "price", "yen", "oily"], k=3)) if n % 4 else None
        topics, source = chance.sample(AWKWARD, n % 4), chance.choice([None, "oil", "a", "x" * 201])
        yield Item(f"n{n:03}", topics, 0, data={"title": title}, source=source)


@pytest.mark.parametrize("others", [{}, UNMATCHED], ids=["few", "many"])
@pytest.mark.parametrize("seed", range(3))
def test_the_weights_that_match_are_those_of_the_model(db, seed, others):
    chance = random.Random(seed)
    powers = (2**n for n in range(40))  # So that a sum tells which weights are in it.
    weights = {
        "topic_weights": dict(zip(chance.sample(PATTERNS, 30), powers, strict=False)),
        "source_weights": dict(zip(["oil", "a", "x" * 201], powers, strict=False)) | others,
        "word_weights": dict(zip(["oil", "oil price", "price yen", "a"], powers, strict=False)),
    }
    db.subscribe("desk", ["*"], limit="999/h", **weights)
    db.add_many(awkward_items(chance))
    rule = Rule(["*"], **weights)
    expected = sorted(db.items(n=999), key=lambda item: (-rule.priority(item), item.id))
    assert take(db, n=999) == [item.id for item in expected]


@pytest.mark.parametrize("others", [[], list(UNMATCHED)], ids=["few", "many"])
def test_the_topics_that_are_excluded_are_those_of_the_model(db, others):
    db.subscribe_many({each: {"topics": ["*"], "exclude": [each, *others]} for each in PATTERNS})
    db.add_many(items := list(awkward_items(random.Random(0))))
    expected = {(each, item.id) for each in PATTERNS for item in items if not covers(each, item.topics)}
    assert {(each.subscriber, each.item.id) for each in db.receive(n=10_000)} == expected


def test_a_rule_may_pass_between_few_weights_and_many(db):
    db.subscribe("desk", ["*"], limit="9/h", topic_weights={"a": 1})
    db.add_many(Item(f"{topic}{n}", [topic], n / 10) for topic in "ab" for n in range(3))
    db.weigh("desk", source_weights=UNMATCHED)
    assert take(db, n=1) == ["a2"]
    db.update("desk", source_weights=None, topic_weights={"b": 1})
    assert take(db, n=1) == ["b2"]
    db.update("desk", limit="8/h")
    assert take(db, n=1) == ["b1"]


def test_every_reader_of_a_crowd_has_its_weights(db, monkeypatch):
    monkeypatch.setattr("newsdb.repository.policy.priority._ROWS_PER_INSERT", 3)
    tastes = {topic: {topic: 1, "*": 1} for topic in "abcde"}
    db.subscribe_many(
        {each: {"topics": ["*"], "limit": "1/h", "topic_weights": tastes[each]} for each in tastes}
    )
    db.add_many(Item(topic, [topic]) for topic in tastes)
    assert {each.subscriber: each.item.id for each in db.receive()} == {topic: topic for topic in tastes}


def assert_they_tie(db, clock, name, *sums):
    """Each is a score and its weights. Among equals the newer comes first, whichever that is."""
    weights = {f"{name}/{n}/{k}": weight for n, (_, *its) in enumerate(sums) for k, weight in enumerate(its)}
    db.subscribe(name, [name], limit="9/h", topic_weights=weights)
    ids = [f"{name}-{age}" for age in range(2 * len(sums))]
    for age, id in enumerate(ids):
        n = age % len(sums)
        topics = [name, *(topic for topic in weights if topic.startswith(f"{name}/{n}/"))]
        db.add(id, topics, score=sums[n][0], time=clock.now - timedelta(minutes=age))
    assert [each.item.id for each in db.receive(name)] == ids, sums


@pytest.mark.parametrize(
    "sums",
    [
        [(0.1, 0.2), (0.3,), (0, 0.1, 0.2)],
        [(5.1, -5), (0.1,)],
        [(1 / 3, 0.1, 0.2, -0.3), (1 / 3,)],
        [(7 / 1024, 0.1, 0.7), (7 / 1024, 0.8)],
        [(1_700_000_000.1, 0.1), (1_700_000_000.2,)],
        [(2**62, 1), (2**62 + 1,), (2**62 - 1, 1.5, 0.5)],
    ],
    ids=str,
)
def test_sums_that_are_equal_in_decimals_tie(db, clock, sums):
    assert_they_tie(db, clock, "desk", *sums)


def test_so_do_random_ones_of_every_size(db, clock):
    chance = random.Random(0)
    for digits, places in [(1, 9), (2, 2), (5, 9), (8, 6), (11, 3), (13, 1)] * 5:
        score = Decimal(chance.randrange(-(10 ** (digits + places)), 10 ** (digits + places))).scaleb(-places)
        weights = [Decimal(chance.randrange(-(10**places), 10**places)).scaleb(-places) for _ in range(3)]
        assert_they_tie(
            db, clock, str(score), [*map(float, [score, *weights])], [float(score + sum(weights))]
        )


@pytest.mark.parametrize(
    ("higher", "lower"),
    [
        ((2**62, 2), (2**62, 1)),
        ((0.1, 2e-9), (0.1, 1e-9)),
        ((2e-12, 0), (1e-12, 0)),
        ((1e300, -1), (1e299, 1)),
    ],
)
def test_sums_that_differ_do_not(db, clock, higher, lower):
    db.subscribe("desk", ["*"], limit="9/h", topic_weights={"higher": higher[1], "lower": lower[1]})
    db.add("higher", ["higher"], score=higher[0], time=clock.now - timedelta(hours=1))
    db.add("lower", ["lower"], score=lower[0])
    assert take(db) == ["higher", "lower"]


@pytest.mark.parametrize(
    ("score", "weight", "shown"), [(5.1, -5, "0.1"), (2.5, 0.5, "3"), (0.15, 0.15, "0.3")]
)
def test_why_shows_a_priority_as_a_person_would_write_it(db, score, weight, shown):
    db.subscribe("desk", ["*"], limit="9/h", topic_weights={"a": weight})
    db.add("item", ["a"], score=score)
    assert f"priority {shown}: score {score}, {weight:+} for the topic a," in db.why("desk", "item").detail
