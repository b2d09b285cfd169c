"""A statement leaves out the filters only where no subscriber that it may meet has any."""

import pytest

from newsdb import Item, NewsDB
from tests.behaviour.helpers import ids
from tests.storage.test_small_classes import statements_of

TITLES = [Item(id, ["news"], score, data={"title": id}) for score, id in enumerate(["rain", "snow"])]


def have_filters(statements):
    return any("newsdb_terms" in each for each in statements)


@pytest.mark.parametrize("rule", [{}, {"pace": True}, {"word_weights": {"rain": 3}}])
def test_a_ranked_reader_pays_only_for_its_own_filters(rule):
    with NewsDB(":memory:") as db:
        db.subscribe("open", ["news"], limit="5/h", **rule)
        db.subscribe("choosy", ["news"], limit="5/h", mute=["snow"], **rule)
        assert not any("INTO pending" in each for each in statements_of(db, db.add_many, TITLES))
        assert not have_filters(statements_of(db, db.receive, "open"))
        assert have_filters(statements_of(db, db.receive, "choosy"))


def test_an_arrival_meets_filters_only_once_an_instant_rule_has_had_some():
    with NewsDB(":memory:") as db:
        db.subscribe("open", ["news"])
        assert not have_filters(statements_of(db, db.add, "first", ["news"], story="one"))
        db.mute("open", ["snow"])
        assert have_filters(statements_of(db, db.add, "second", ["news"]))


@pytest.mark.parametrize("limit", [None, "5/h"])
def test_one_reader_with_filters_keeps_them_among_many_without(db, target, limit):
    db.subscribe_many({f"open-{n}": {"topics": ["news"], "limit": limit} for n in range(3)})
    db.add("earlier", [])
    with NewsDB(target) as other:
        choosy = {"topics": ["news"], "limit": limit, "mute": ["snow"]}
        other.subscribe_many({"choosy": choosy, "last": {"topics": ["news"], "limit": limit}})
    db.add_many(TITLES)
    batch = db.receive()
    assert ids(each for each in batch if each.subscriber == "choosy") == ["rain"]
    assert len(batch) == 9
