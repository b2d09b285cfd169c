"""`revise` and `retract` correct the record, and nobody gets an item twice."""

from datetime import timedelta

import pytest

from newsdb import Item, NotFoundError
from tests.behaviour.helpers import add, ids, one, states, status, take, verdict


class TestRevise:
    def test_it_changes_only_what_is_given(self, db, clock):
        added_at = clock.now
        db.add("a", ["news"], score=1, data={"title": "Draft"})
        clock.advance(minutes=1)
        assert db.revise("a", score=2) is True
        assert db.items() == [Item("a", ("news",), 2, added_at, {"title": "Draft"})]
        assert db.revise("a", topics=["sport"], data=None) is True
        assert db.items() == [Item("a", ("sport",), 2, added_at, None)]

    def test_equal_values_are_no_change(self, db):
        db.add("a", ["oil", "gas"], score=7, data={"x": 1, "y": 2})
        assert db.revise("a") is False
        assert db.revise("a", score=7.0, topics=["gas", "oil"], data={"x": 1, "y": 2}) is False
        assert db.revise("a", data={"y": 2, "x": 1}) is False

    def test_an_unknown_item_is_an_error_and_a_withdrawn_one_is_not(self, db, clock):
        add(db, pruned=1)
        clock.advance(days=2)
        db.prune("1d")
        add(db, retracted=1)
        db.retract("retracted")
        assert db.revise("pruned", score=2) is False
        assert db.revise("retracted", score=2) is False
        with pytest.raises(NotFoundError, match="unheard of"):
            db.revise("unheard of", score=2)

    @pytest.mark.parametrize(("topic", "score"), [("news/local", 4), ("sport", 5)])
    def test_an_item_that_starts_to_match_joins_the_end_of_an_instant_queue(self, db, topic, score):
        db.subscribe("desk", ["news/*"], min_score=5)
        db.add("revised", [topic], score=score)
        add(db, next=5)
        db.revise("revised", topics=["news/local"], score=5)
        add(db, last=5)
        assert take(db) == ["next", "revised", "last"]

    def test_an_instant_subscriber_does_not_get_an_item_from_before_its_subscription(self, db):
        add(db, a=1)
        db.subscribe("desk", ["*"], min_score=5)
        db.revise("a", score=9)
        assert take(db) == []

    def test_an_instant_subscriber_does_not_get_an_item_whose_old_version_passes_too(self, db):
        db.subscribe("desk", ["*"], min_score=5)
        add(db, a=1)
        db.subscribe("desk", ["*"])
        db.revise("a", score=9)
        assert take(db) == []

    @pytest.mark.parametrize("limit", [None, "9/h"])
    def test_crossing_the_threshold_again_delivers_nothing_twice(self, db, limit):
        db.subscribe("desk", ["*"], min_score=5, limit=limit)
        add(db, a=1)
        received = []
        for score in (2, 9, 1, 9):
            db.revise("a", score=score)
            received.append(take(db))
        assert received == [[], ["a"], [], []]

    def test_a_queued_delivery_stays_queued_and_carries_the_new_version(self, db):
        db.subscribe("desk", ["*"], min_score=5)
        add(db, a=9, b=9)
        db.revise("a", score=1, data={"title": "Corrected"})
        first, _ = db.receive("desk")
        assert (first.item.id, first.item.score, first.item.title) == ("a", 1, "Corrected")

    def test_a_ranked_subscriber_judges_the_new_version(self, db):
        db.subscribe("desk", ["news"], min_score=1, limit="9/h")
        add(db, first=9, demoted=8, dropped=7, moved=6, steady=5, promoted=2)
        take(db, n=1)
        db.revise("demoted", score=1)
        db.revise("dropped", score=0)
        db.revise("moved", topics=["sport"])
        db.revise("promoted", score=8)
        assert take(db) == ["promoted", "steady", "demoted"]

    def test_an_item_can_become_urgent(self, db):
        db.subscribe("desk", ["*"], limit="1/h", urgent_score=6)
        add(db, first=5, quake=4)
        assert take(db) == ["first"]
        db.revise("quake", score=6.1)
        assert take(db) == ["quake"]

    def test_it_does_not_lift_an_embargo(self, db, clock):
        db.subscribe("desk", ["*"], min_score=5)
        db.add("a", [], time=clock.now + timedelta(hours=1))
        db.revise("a", score=9)
        assert take(db) == []
        clock.advance(hours=1)
        assert take(db) == ["a"]


class TestRetract:
    def test_it_names_those_who_were_handed_the_item_and_withdraws_it_from_all(self, db, clock):
        for name in ("queued", "holding", "acknowledged"):
            db.subscribe(name, ["*"])
        db.subscribe("failed", ["*"], max_attempts=1)
        db.subscribe("expired", ["*"], limit="9/h", max_age="1m")
        db.subscribe("candidate", ["*"], limit="9/h")
        add(db, hoax=1)
        take(db, "acknowledged")
        one(db, "holding", lease="1h")
        one(db, "failed")
        one(db, "expired")
        clock.advance(minutes=2)

        assert db.retract("hoax") == ["acknowledged", "expired", "failed", "holding"]

        names = [row.subscriber for row in db.status()]
        assert {name: states(db, name).get("hoax") for name in names} == {
            "acknowledged": "delivered",
            "candidate": None,
            "expired": "expired",
            "failed": "retracted",
            "holding": "retracted",
            "queued": None,
        }
        assert {verdict(db, "hoax", name) for name in names} == {"retracted"}
        clock.advance(hours=1)
        assert (db.requeue("failed"), db.receive(), db.items()) == (0, [], [])

    def test_the_holder_can_do_no_more_with_it(self, db):
        db.subscribe("desk", ["*"])
        add(db, hoax=1)
        delivery = one(db)
        db.retract("hoax")
        assert (delivery.retry(), delivery.extend("1m"), delivery.ack()) == (False, False, False)

    def test_it_frees_a_pending_place_but_no_allowance(self, db):
        db.subscribe("desk", ["*"], limit="2/h", max_pending=1)
        add(db, hoax=4, rumour=3, a=2, b=1)
        one(db)
        db.retract("hoax")
        db.retract("rumour")
        assert take(db) == ["a"]
        assert status(db).allowance == 0

    def test_it_may_overtake_the_item(self, db):
        db.subscribe("desk", ["*"])
        db.subscribe("phone", ["*"], limit="9/h")
        assert db.retract("hoax") == []
        assert db.add("hoax", ["news"]) is False
        assert ids(db.receive()) == []
        assert verdict(db, "hoax") == "retracted"

    def test_repeating_it_gives_the_same_answer(self, db):
        db.subscribe("desk", ["*"])
        add(db, hoax=1)
        one(db)
        assert [db.retract("hoax"), db.retract("hoax")] == [["desk"], ["desk"]]


@pytest.mark.parametrize("rule", [{}, {"limit": "9/h"}], ids=["instant", "ranked"])
class TestRevisingTheTime:
    def test_a_later_time_holds_it_back_from_all_who_have_not_been_handed_it(self, db, clock, rule):
        for name in "desk", "quick":
            db.subscribe(name, ["*"], **rule)
        db.add("a", [])
        db.add("b", [], time=clock.now + timedelta(hours=1))
        one(db, "quick").retry("0s")
        assert all(db.revise(id, time=clock.now + timedelta(hours=2)) for id in "ab")
        clock.advance(hours=1)
        assert (take(db), take(db, "quick"), verdict(db, "b")) == ([], ["a"], "not_due")
        clock.advance(hours=1)
        assert sorted(delivery.item.id for delivery in db.receive()) == ["a", "b", "b"]

    def test_an_earlier_time_ends_the_embargo(self, db, clock, rule):
        db.subscribe("desk", ["*"], **rule)
        db.add("a", [], time=clock.now + timedelta(days=365))
        assert db.receive() == []
        assert db.revise("a", time=clock.now)
        assert not db.revise("a", time=clock.now)
        assert [delivery.item.time for delivery in db.receive()] == [clock.now]


def test_retracting_an_unknown_id_says_so_in_the_log(db, caplog):
    db.add("wire-1", [])
    assert db.retract("wire-1") == db.retract("wire-l") == []
    assert caplog.messages == ["there is no item 'wire-l' to retract; it will be refused if it arrives"]


@pytest.mark.parametrize(
    "withdraw", [lambda db: db.retract("first"), lambda db: db.revise("first", story="other")]
)
class TestAStoryWhoseFirstItemLeavesIt:
    @pytest.fixture(autouse=True)
    def subscribed(self, db):
        for name in "desk", "quick":
            db.subscribe(name, ["news"], distinct=True)
        db.add("first", ["news"], story="quake")
        assert take(db, "quick") == ["first"]

    def test_its_next_item_goes_to_those_who_had_not_read_it(self, db, withdraw):
        for id, topic in ("unwanted", "sport"), ("second", "news"), ("third", "news"):
            db.add(id, [topic], story="quake")
        withdraw(db)
        db.add("fourth", ["news"], story="quake")
        assert [id for id in take(db) if id != "first"] == ["second"]
        assert "second" not in take(db, "quick")

    def test_so_does_one_that_arrives_later(self, db, withdraw):
        withdraw(db)
        db.add("second", ["news"], story="quake")
        assert "second" in take(db)
