"""The calls that page through a crowd, and those that a chart of one subscriber needs."""

from datetime import timedelta

import pytest

from newsdb import AgeLimit, Bars, Failure, InvalidInputError, Item, NewsDB, NotFoundError, Recipient


def names(rows):
    return [row.subscriber for row in rows]


def test_pages_of_subscribers_add_up_to_the_brief_status(db):
    db.subscribe_many({name: {"topics": ["*"], "limit": "2/d"} for name in ("b", "Z", "é", "a", "ab", "😀")})
    db.add("one", [])
    db.receive("ab")
    first = db.subscribers(n=4)
    assert len(first) == 4
    assert first + db.subscribers(n=4, after=first[-1].subscriber) == db.status(brief=True)


def test_subscribers_are_searched_as_text_in_either_case(db, opened):
    db.subscribe_many({name: {"topics": []} for name in ("Push:1", "push:2", "mail:1", "100%", "Éa")})
    opened(NewsDB, channel="other").subscribe("push:3", [])
    assert names(db.subscribers(match="pUSH")) == ["Push:1", "push:2"]
    assert names(db.subscribers(match="push", after="Push:1")) == ["push:2"]
    assert names(db.subscribers(match="%")) == ["100%"]
    assert names(db.subscribers(match="ÉA")) == ["Éa"]


def test_failures_name_each_subscriber_once_with_its_newest_item(db, clock):
    db.subscribe_many({name: {"topics": ["*"], "max_attempts": 1} for name in ("fine", "dead", "crashed")})
    db.add_many([Item("one", []), Item("two", [])])
    db.ack_many(db.receive("fine"))
    for delivery in db.receive("dead"):
        delivery.fail(f"no {delivery.item.id}")
    db.receive("crashed", n=1)
    assert db.failures() == [Failure("dead", 2, "two", "no two")]
    clock.advance(minutes=1)
    assert db.failures(n=1) == [Failure("crashed", 1, "one", None)]
    assert names(db.failures(after="crashed")) == ["dead"]
    assert sum(each.count for each in db.failures()) == db.stats().failed
    db.requeue("dead")
    assert names(db.failures()) == ["crashed"]


def test_recipients_are_those_with_a_delivery(db, clock):
    db.subscribe_many(
        {name: {"topics": ["a"]} for name in ("c", "b", "a", "left")} | {"other": {"topics": ["b"]}}
    )
    db.add("one", ["a"], aliases=["uno"])
    db.unsubscribe("left")
    db.ack_many(db.receive("a"))
    db.receive("b")[0].fail()
    assert db.recipients("uno", n=2) == [
        Recipient("a", "delivered", clock.now),
        Recipient("b", "failed", clock.now),
    ]
    assert db.recipients("one", after="b") == [Recipient("c", "pending", clock.now)]
    with pytest.raises(NotFoundError):
        db.recipients("two")


def test_matches_are_the_best_on_its_topics_with_their_priorities(db, clock):
    db.subscribe("phone", ["a"], limit="1/d", min_score=2, source_weights={"friend": 4.5})
    db.add("old", ["a"], score=9, time=clock.now - timedelta(hours=60))
    db.add("embargoed", ["a"], score=9, time=clock.now + timedelta(hours=1))
    db.add_many([Item("elsewhere", ["b"], 9), Item("withdrawn", ["a"], 9), Item("poor", ["a"], 1)])
    db.add_many([Item("good", ["a"], 6), Item("liked", ["a"], 3, source="friend")])
    db.retract("withdrawn")
    db.ack_many(db.receive("phone"))
    found = [(each.item.id, each.priority, each.verdict) for each in db.matches("phone")]
    assert found == [("liked", 7.5, "delivered"), ("good", 6, "waiting"), ("poor", 1, "below_threshold")]
    assert [each.item.id for each in db.matches("phone", since="3d", n=1)] == ["old"]


def test_only_a_paced_subscriber_with_enough_history_has_bars(db, clock):
    db.subscribe("phone", ["*"], limit="5/d", pace=True)
    assert db.bars("phone") is None
    db.add_many(Item(str(n), [], n, clock.now - timedelta(hours=n)) for n in range(73))
    db.ack_many(db.receive("phone"))
    assert db.bars("phone") == Bars(61, 70)  # The twelfth and the third best of three days.
    db.update("phone", pace=False)
    assert db.bars("phone") is None


def test_a_rule_that_is_read_back_makes_its_twin(db):
    db.subscribe("phone", ["b", "a"], limit=["2/h", "5/d"], distinct="1h", topic_weights={"a": 1.5})
    rule = db.rule("phone")
    assert (rule["topics"], rule["distinct"], rule["topic_weights"]) == (["a", "b"], "1h", {"a": 1.5})
    db.subscribe("twin", **rule)
    assert db.rule("twin") == rule == db.status("phone")[0].rule
    with pytest.raises(NotFoundError):
        db.rule("Phone")


def test_the_shortest_max_age_is_of_those_that_follow_something(db, opened):
    assert db.shortest_max_age() is None
    opened(NewsDB, channel="other").subscribe("elsewhere", ["a"], limit="1/h", max_age="1s")
    db.subscribe("instant", ["a"])
    db.subscribe("switched off", [], limit="1/h", max_age="1m")
    assert db.shortest_max_age() is None
    db.subscribe("by default", ["a"], limit="1/h")
    assert db.shortest_max_age() == AgeLimit(timedelta(days=1), "by default")
    db.subscribe_many({name: {"topics": ["a"], "limit": "1/h", "max_age": "2h"} for name in ("a", "Z", "é")})
    assert db.shortest_max_age() == AgeLimit(timedelta(hours=2), "Z")


def test_a_handle_knows_its_channel_its_owner_and_the_time(db, opened, provider, clock):
    assert (db.channel, db.owner(), db.now()) == ("default", "NewsDB", clock.now)
    provider.add_subscription(1, 0, 1, ["a"])
    provider.news_received(100, 1000, 7, ["a"])
    provider.publish(2000, 5000)
    looking = opened(NewsDB, channel="provider")
    assert (looking.channel, looking.owner()) == ("provider", "NewsProvider")
    assert names(looking.subscribers()) == names(looking.recipients(100)) == ["1"]
    assert [(each.priority, each.verdict) for each in looking.matches(1)] == [(7, "delivered")]
    assert looking.rule(1) == looking.status(1)[0].rule
    assert looking.shortest_max_age() == AgeLimit(timedelta(seconds=5), "1")


def test_an_empty_channel_has_empty_pages_and_bad_arguments_are_refused(db):
    assert db.subscribers() == db.failures() == []
    for bad in {"n": 0}, {"after": None}, {"match": "\0"}:
        with pytest.raises(InvalidInputError):
            db.subscribers(**bad)
    for call in db.matches, db.bars, db.rule:
        with pytest.raises(NotFoundError):
            call("nobody")
