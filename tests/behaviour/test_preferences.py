"""The best for this reader: weights, several limits at once, and `backfill`."""

from datetime import timedelta

import pytest

from newsdb import InvalidInputError, Item
from tests.behaviour.helpers import add, ids, snapshot, status, take, verdict


def story(db, id, score, topics=("news",), title=None, source=None):
    db.add(id, topics, score=score, data={"title": title or id}, source=source)


class TestWeights:
    def test_each_weight_that_matches_counts_once(self, db):
        weights = {"topic_weights": {"sport/*": -2, "sport/golf": 0.5}, "source_weights": {"comics": 3}}
        db.subscribe("desk", ["*"], limit="9/h", word_weights={"Zürich": 4}, **weights)
        story(db, "three", 3)
        story(db, "three and a half", 5, ["sport/golf", "sport/chess"])
        story(db, "four", 0, title="Zurich, ZURICH!")
        story(db, "zero", 0, title="Zuricher")
        story(db, "eight", 1, title="From Zürich", source="comics")
        assert take(db) == ["eight", "four", "three and a half", "three", "zero"]

    def test_a_weight_never_filters_and_never_makes_an_item_urgent_or_ordinary(self, db):
        rule = {"limit": "1/h", "min_score": 2, "urgent_score": 9}
        db.subscribe("desk", ["*"], word_weights={"loved": 100, "hated": -100}, **rule)
        for id, score in ("loved low", 1), ("loved", 2), ("loved too", 3), ("hated urgent", 9):
            story(db, id, score)
        assert take(db) == ["hated urgent"]
        assert (verdict(db, "loved low"), verdict(db, "loved too")) == ("below_threshold", "waiting")

    def test_a_change_of_weights_applies_to_the_present_candidates(self, db):
        db.subscribe("desk", ["*"], limit="9/h")
        db.add_many(Item(f"n{n}", ["news"], n, data={"title": f"word{n}"}) for n in range(100))
        assert take(db, n=1) == ["n99"]
        db.update("desk", word_weights={"word3": 500})
        assert take(db, n=2) == ["n3", "n98"]
        db.update("desk", word_weights=None, topic_weights={"news": -1})
        db.revise("n5", topics=["other"], score=96.5)
        assert take(db, n=2) == ["n5", "n97"]

    def test_the_rule_reads_back(self, db):
        db.subscribe("desk", ["*"], limit="9/h", word_weights={"Café": 2.0, 'a "b"': -0.1}, source_weights={})
        rule = status(db).rule
        assert (rule["word_weights"], rule["source_weights"]) == ({"Café": 2, 'a "b"': -0.1}, None)


class TestSeveralLimits:
    def test_all_of_them_hold(self, db, clock):
        db.subscribe("desk", ["*"], limit=["2/h", "5/d"])
        add(db, **{f"n{n}": 0 for n in range(20)})
        counts = []
        for _ in range(26):
            counts.append(len(take(db)))
            clock.advance(hours=1)
        assert counts == [2, 2, 1] + [0] * 21 + [2, 2]

    def test_urgent_items_pass_all_and_count_against_all(self, db, clock):
        db.subscribe("desk", ["*"], limit=["3/d", "1/h"], urgent_score=9)
        add(db, a=9, b=9, c=9, d=9, ordinary=1)
        assert take(db) == ["a", "b", "c", "d"]
        assert "3/d and 1/h" in db.why("desk", "ordinary").detail
        assert status(db).next_allowance_at == clock.now + timedelta(days=1)

    def test_the_defaults_come_from_the_longest_window_and_the_smallest_count(self, db, clock):
        db.subscribe("desk", ["*"], limit=["2/m", "9/7d"])
        add(db, a=4, b=3, c=2)
        assert ids(db.receive("desk", lease="1h")) == ["a", "b"]
        clock.advance(minutes=2)
        assert (db.receive("desk"), status(db).held_by) == ([], "max_pending")
        assert status(db).max_age == timedelta(days=14)

    @pytest.mark.parametrize(
        ("limit", "shown"),
        [(["5/h"], "5/h"), (("3/h", "20 per day"), ["20/d", "3/h"]), (["5/h", "3/60m"], "3/h")],
    )
    def test_they_read_back_longest_first_and_one_as_a_string(self, db, limit, shown):
        db.subscribe("desk", ["*"], limit=limit)
        assert status(db).rule["limit"] == shown


@pytest.mark.parametrize("weights", [None, {"news": 1}])
def test_without_backfill_a_ranked_subscriber_sees_only_later_arrivals(db, clock, weights):
    add(db, earlier=9)
    db.subscribe("desk", ["*"], limit="9/h", urgent_score=9, backfill=False, topic_weights=weights)
    db.add("later", ["news"], time=clock.now - timedelta(hours=1))
    db.revise("earlier", score=10)
    assert (take(db), verdict(db, "earlier")) == (["later"], "before_subscription")
    db.update("desk", limit="8/h")
    assert (take(db), db.missed("desk"), status(db).waiting) == ([], [], 0)
    db.update("desk", backfill=None)
    assert take(db) == ["earlier"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"limit": []}, "1 to 4"),
        ({"limit": ["1/s", "1/m", "1/h", "1/d", "1/w"]}, "1 to 4"),
        ({"limit": ["5/h", 5]}, "limit"),
        ({"limit": None, "pace": True}, "pace"),
        ({"pace": 1}, "True or False"),
        ({"backfill": "no"}, "True or False"),
        ({"limit": None, "topic_weights": {"a": 1}}, "for ranked"),
        ({"topic_weights": ["a"]}, "mapping"),
        ({"topic_weights": {"": 1}}, "not empty"),
        ({"source_weights": {"a": "1"}}, "weight of 'a'"),
        ({"source_weights": {"a": True}}, "weight of 'a'"),
        ({"source_weights": {"a": float("nan")}}, "weight of 'a'"),
        ({"source_weights": {"a": 1e13}}, "within"),
        ({"source_weights": {7: 1}}, "source_weights"),
        ({"word_weights": {"café": 1, "CAFE": 2}}, "two spellings"),
        ({"word_weights": {f"w{n}": 1 for n in range(1001)}}, "1,000"),
    ],
)
def test_a_bad_value_gets_a_clear_error_and_changes_nothing(db, sql, options, message):
    db.subscribe("desk", ["*"], limit="5/h")
    before = snapshot(sql)
    with pytest.raises(InvalidInputError, match=message):
        db.update("desk", **options)
    assert snapshot(sql) == before
