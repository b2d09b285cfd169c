"""`unless_sent_to`: a ranked subscriber passes over what another has been handed."""

import pytest

from newsdb import Explanation, InvalidInputError, Item
from tests.behaviour.helpers import add, ids, one, status, take, verdict


@pytest.fixture
def both(db):
    db.subscribe("push", ["news"], limit="1/d", max_age="1h", max_attempts=2)
    db.subscribe("desk", ["news"], limit="2/d", via="mail", unless_sent_to="push")
    return db


def test_what_the_other_was_handed_is_a_repeat_and_spends_nothing(both):
    add(both, a=3, b=2, c=1)
    one(both, "push")
    assert both.why("desk", "a") == Explanation("repeat", 'It was sent to "push".')
    assert (status(both).waiting, status(both).allowance) == (2, 2)
    assert take(both) == ["b", "c"]


@pytest.mark.parametrize("weights", [{}, {"topic_weights": {"news": 1}}])
def test_a_candidate_that_the_other_is_handed_later_is_passed_over_too(both, weights):
    both.update("desk", **weights)
    take(both)
    add(both, a=1, b=2, c=3)
    assert take(both, n=1) == ["c"]
    both.update("push", limit="2/d")
    assert take(both, "push") == ["c", "b"]
    assert take(both) == ["a"]


def test_what_is_only_queued_for_the_other_has_not_been_sent(db):
    db.subscribe("push", ["news"])
    db.subscribe("desk", ["news"], limit="5/d", unless_sent_to="push")
    add(db, a=1, b=2)
    assert take(db, "push", n=1) == ["a"]
    assert take(db) == ["b"]


def run_out_of_attempts(db, clock, _):
    clock.advance(minutes=1)
    assert db.receive(via="mail") == []
    one(db, "push")
    assert db.receive(via="mail") == []
    clock.advance(minutes=1)


ENDINGS = {
    "fails": lambda db, clock, delivery: delivery.fail(),
    "runs out of attempts": run_out_of_attempts,
    "expires": lambda db, clock, delivery: clock.advance(hours=2),
    "expires under a new rule": lambda db, clock, delivery: (
        clock.advance(minutes=5),
        db.update("push", max_age="1m"),
    ),
    "goes with its subscriber": lambda db, clock, delivery: db.unsubscribe("push"),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_an_item_is_sent_after_all_if_the_others_delivery(both, clock, ending):
    add(both, a=1)
    delivery = one(both, "push")
    assert both.receive(via="mail") == []
    ENDINGS[ending](both, clock, delivery)
    assert both.why("desk", "a").cause == "not_received"
    assert ids(both.receive(via="mail")) == ["a"]


def test_under_distinct_the_story_is_passed_over_unless_it_has_become_urgent(both):
    both.update("desk", distinct=True, urgent_score=9)
    both.add_many(Item(id, ["news"], score, story="quake") for id, score in {"a": 2, "b": 1}.items())
    assert take(both, "push") == ["a"]
    assert take(both) == []
    assert both.why("desk", "b").detail == 'Its story has been told to "push" by the item "a".'
    both.add("c", ["news"], score=9, story="quake")
    assert take(both) == ["c"]


def test_a_story_is_free_again_once_the_others_item_is_retracted(both):
    both.update("desk", distinct=True)
    both.add_many(Item(id, ["news"], score, story="quake") for id, score in {"a": 2, "b": 1}.items())
    assert (take(both, "push"), take(both)) == (["a"], [])
    both.retract("a")
    assert take(both) == ["b"]


def test_one_batch_does_not_send_an_item_to_both(db):
    for name, other in ("desk", "push"), ("push", None), ("x", "y"), ("y", "x"):
        db.subscribe(name, ["news"], limit="5/d", unless_sent_to=other)
    add(db, a=1)
    assert sorted(each.subscriber for each in db.receive()) == ["push", "x"]


def test_if_there_is_no_such_subscriber_nothing_is_passed_over(db):
    db.subscribe("desk", ["news"], limit="5/d", unless_sent_to="nobody")
    add(db, a=1)
    assert (verdict(db, "a"), take(db)) == ("waiting", ["a"])


def test_it_is_refused_on_an_instant_rule_and_for_the_subscriber_itself(both):
    for change in {"limit": None}, {"unless_sent_to": "desk"}:
        with pytest.raises(InvalidInputError, match="unless_sent_to"):
            both.update("desk", **change)
    with pytest.raises(InvalidInputError, match="'new'"):
        both.subscribe_many({"new": {"topics": [], "limit": "1/d", "unless_sent_to": "new"}})
    assert [each.rule["unless_sent_to"] for each in both.status()] == ["push", None]
