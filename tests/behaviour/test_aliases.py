"""An item may have further ids, any of which makes it a duplicate."""

import pytest

from newsdb import InvalidInputError, Item, NotFoundError
from tests.behaviour.helpers import take, verdict


def test_any_shared_id_makes_a_duplicate(db):
    assert db.add("a", [], aliases=["x", "y"])
    assert not db.add("x", [])
    assert not db.add("b", [], aliases=["z", "y"])
    assert not db.add("c", [], aliases=["a"])
    assert db.add("d", [], aliases=["w", "d", "w"])
    assert [item.id for item in db.items()] == ["d", "a"]


def test_a_duplicate_teaches_the_item_its_other_ids(db):
    db.add("old", [])
    assert not db.add("old", [], aliases=["link"])
    assert not db.add("new", [], aliases=["link"])
    assert db.item("new").id == "old"


def test_aliases_count_within_one_call_however_long(db):
    filler = [Item(str(number), []) for number in range(2500)]
    items = [
        Item("a", [], aliases=["x"]),
        Item("b", [], aliases=["x"]),
        *filler,
        Item("x", []),
        Item("b", []),
    ]
    assert db.add_many(items) == 1 + len(filler)


def test_ids_of_two_items_stay_with_their_items(db):
    db.add_many([Item("a", []), Item("b", [])])
    assert not db.add("c", [], aliases=["b", "a"])
    assert [db.item(id).id for id in "abc"] == ["a", "b", "b"]


def test_corrections_and_why_take_an_alias(db):
    db.subscribe("desk", ["*"], min_score=5)
    db.add("a", [], aliases=["x"])
    assert verdict(db, "x") == "below_threshold"
    assert db.revise("x", score=5)
    assert take(db) == ["a"]
    assert db.retract("x") == ["desk"]
    assert db.item("a") is None


def test_aliases_outlive_a_prune_and_are_not_forgotten_before_their_item_goes(db, clock):
    db.subscribe("desk", ["queued"])
    db.add("queued", ["queued"], aliases=["x"])
    db.add("pruned", [], aliases=["y"])
    clock.advance(days=2)
    db.prune("1d", forget_ids_after="3d")
    assert (db.item("y"), verdict(db, "y")) == (None, "pruned")
    clock.advance(days=2)
    db.prune("1d", forget_ids_after="3d")
    assert [db.add("x", []), db.add("y", [])] == [False, True]


def test_channels_share_no_aliases(db, opened):
    db.add("a", [], aliases=["x"])
    other = opened(type(db), channel="other")
    with pytest.raises(NotFoundError):
        other.item("x")
    assert other.add("b", [], aliases=["x", "a"])


@pytest.mark.parametrize("aliases", ["x", [""], [1], None, [str(number) for number in range(17)]])
def test_bad_aliases_are_refused(db, aliases):
    with pytest.raises(InvalidInputError, match="aliases"):
        db.add("a", [], aliases=aliases)
