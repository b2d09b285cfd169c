"""Options that are turned on for many readers at once count each reader's own past deliveries."""

from datetime import timedelta

import pytest


def received(db, name):
    deliveries = db.receive(name)
    db.ack_many(deliveries)
    return [delivery.item.id for delivery in deliveries]


@pytest.mark.parametrize("option", [{"distinct": True}, {"per_source": 1}], ids=str)
def test_items_with_many_recipients_and_with_few_count_only_for_those_who_had_them(db, option):
    rules = {name: {"topics": ["all", name], "limit": "9/d"} for name in "abcde"}
    db.subscribe_many(rules)
    for topic in "all", "a", "c":
        db.add(f"first of {topic}", [topic], source=topic, story=topic)
    assert db.ack_many(db.receive()) == 7
    db.subscribe_many({name: rules[name] | option for name in "ab"})
    for topic in "all", "a", "c":
        db.add(f"second of {topic}", ["all"], source=topic, story=topic)
    assert received(db, "a") == ["second of c"]
    assert sorted(received(db, "b")) == ["second of a", "second of c"]
    assert len(received(db, "c")) == 3


def test_each_reader_looks_back_as_far_as_its_own_old_and_new_rules_reach(db, clock):
    max_ages = {"short": ("1d", "1d"), "was long": ("9d", "1d"), "is long": ("1d", "9d")}
    rule = {"topics": ["*"], "limit": "9/h"}
    db.subscribe_many({name: {**rule, "max_age": old} for name, (old, _) in max_ages.items()})
    db.add("first", [], story="yen")
    assert db.ack_many(db.receive()) == 3
    clock.advance(days=5)
    db.add("keeps the story going", [], story="yen")
    clock.advance(days=5)
    db.retract("keeps the story going")
    db.subscribe_many(
        {name: {**rule, "max_age": new, "distinct": True} for name, (_, new) in max_ages.items()}
    )
    db.add("second", [], story="yen")
    assert [delivery.subscriber for delivery in db.receive()] == ["short"]


def test_readers_that_turn_instant_together_are_each_owed_their_own_embargoed_items(db, clock):
    topics = {"all": ["*"], "below": ["a/*"], "two": ["a/b", "c"], "none": ["d"]}
    db.subscribe_many({name: {"topics": ["d"], "limit": "9/d"} for name in topics})
    for topic in "a", "a/b", "c":
        db.add(topic, [topic], time=clock.now + timedelta(hours=1))
    db.subscribe_many({name: {"topics": each} for name, each in topics.items()})
    clock.advance(hours=1)
    assert [received(db, name) for name in topics] == [["a", "a/b", "c"], ["a", "a/b"], ["a/b", "c"], []]
