"""`weigh` changes some of a subscriber's weights, and keeps the rest."""

import pytest

from newsdb import InvalidInputError, NotFoundError
from tests.safety.running import in_threads


def weights(db):
    rule = db.status("phone")[0].rule
    return rule["topic_weights"], rule["source_weights"], rule["word_weights"]


def test_it_sets_replaces_and_drops_only_the_terms_that_it_is_given(db):
    db.subscribe(
        "phone", ["*"], limit="5/h", topic_weights={"a": 1, "b": 2, "c": 3}, word_weights={"Café": 1}
    )
    db.weigh("phone", topic_weights={"a": 0, "b": -2, "d": 4}, source_weights={"wire": 0.5})
    assert weights(db) == ({"b": -2, "c": 3, "d": 4}, {"wire": 0.5}, {"Café": 1})
    db.weigh("phone", source_weights={"wire": 0}, word_weights={"cafe": 7})
    assert weights(db) == ({"b": -2, "c": 3, "d": 4}, None, {"cafe": 7})


def test_it_applies_to_the_present_candidates(db):
    db.subscribe("phone", ["*"], limit="1/h")
    db.add("match", ["sport"], score=5)
    db.add("vote", ["politics"], score=4)
    db.weigh("phone", topic_weights={"sport": -2})
    assert [delivery.item.id for delivery in db.receive("phone")] == ["vote"]


def test_changes_at_the_same_time_are_all_kept(db):
    db.subscribe("phone", ["*"], limit="5/h")
    in_threads(6, lambda number: db.weigh("phone", topic_weights={str(number): 1}))
    assert weights(db)[0] == dict.fromkeys("012345", 1)


def test_what_update_refuses_is_refused(db):
    full = {str(number): 1 for number in range(1000)}
    db.subscribe("phone", ["*"], limit="5/h", source_weights=full)
    db.subscribe("desk", ["*"])
    with pytest.raises(InvalidInputError, match="at most 1,000"):
        db.weigh("phone", source_weights={"one more": 1})
    with pytest.raises(InvalidInputError, match="ranked"):
        db.weigh("desk", topic_weights={"a": 1})
    with pytest.raises(NotFoundError):
        db.weigh("nobody", topic_weights={"a": 1})
    assert weights(db) == (None, full, None)
