"""Everything up to the stated limits works, and works exactly."""

from datetime import UTC, datetime, timedelta

import numpy as np
import pytest

from newsdb import InvalidInputError, Item, NewsDB
from tests.behaviour.helpers import add, ids, one, status, take, verdict

MIN, MAX = -(2**63), 2**63 - 1


class TestProviderIntegers:
    def test_ids_and_interest_are_ranked_exactly_at_both_ends(self, provider):
        provider.add_subscription(MIN, MIN, 1, ["a"])
        best_first = [(1, MAX), (2, MAX - 1), (MAX, 0), (MAX - 1, 0), (MIN + 1, 0), (MIN, 0), (3, MIN)]
        for news_id, interest in best_first:
            provider.news_received(news_id, 0, interest, ["a"])
        results = [provider.publish(1000 * second, MAX) for second in range(len(best_first))]
        assert results == [{news_id: [MIN]} for news_id, _ in best_first]

    def test_a_threshold_tells_neighbours_apart(self, provider):
        provider.add_subscription(MAX, MAX, MAX, ["a"])
        provider.news_received(1, 0, MAX - 1, ["a"])
        provider.news_received(2, 0, MAX, ["a"])
        assert provider.publish(0, 0) == {2: [MAX]}

    @pytest.mark.parametrize("start", [MIN, MAX - 1000], ids=["earliest", "latest"])
    def test_the_rate_window_holds_at_both_ends_of_time(self, provider, start):
        provider.add_subscription(1, 0, 1, ["a"])
        for news_id in (1, 2, 3):
            provider.news_received(news_id, start, 0, ["a"])
        assert provider.publish(start, MAX) == {3: [1]}
        assert provider.publish(start + 999, MAX) == {}
        assert provider.publish(start + 1000, MAX) == {2: [1]}

    def test_allowance_spent_in_the_last_second_of_time_stays_spent(self, provider):
        provider.add_subscription(1, 0, 1, ["a"])
        provider.news_received(1, 0, 0, ["a"])
        provider.news_received(2, 0, 0, ["a"])
        assert provider.publish(MAX - 1, MAX) == {2: [1]}
        assert provider.publish(MAX, MAX) == {}

    def test_the_widest_window_is_still_exact(self, provider):
        provider.add_subscription(1, 0, 9, ["a"])
        provider.news_received(1, MIN, 0, ["a"])
        provider.news_received(2, MIN + 1, 0, ["a"])
        assert provider.publish(0, MAX) == {2: [1]}

    def test_the_most_negative_max_age_is_an_empty_window(self, provider):
        provider.add_subscription(1, 0, 9, ["a"])
        provider.news_received(1, MAX, 0, ["a"])
        assert provider.publish(MAX, MIN) == {}

    @pytest.mark.parametrize("now", [MIN, MAX], ids=["earliest", "latest"])
    def test_such_a_channel_can_be_inspected_and_pruned(self, provider, opened, sql, now):
        provider.add_subscription(MAX, 0, 1, ["a"])
        provider.news_received(MIN, now, MAX, ["a"])
        provider.news_received(MAX, now, 0, ["a"])
        provider.publish(now, MAX)
        db = opened(NewsDB, channel="provider")
        assert (verdict(db, MIN, MAX), verdict(db, MAX, MAX)) == ("delivered", "waiting")
        assert (status(db, MAX).allowance, ids(db.history(MAX))) == (0, [str(MIN)])
        assert db.prune("1d") == 0
        assert sql("SELECT item FROM v_deliveries") == [(str(MIN),)]


def test_the_engine_tells_neighbouring_urgencies_apart(engine):
    engine.register_subscriber("highest", "*", MAX)
    engine.register_subscriber("lowest", "*", MIN)
    assert engine.publish_item("N1", "FX", MIN) == ["lowest"]
    assert engine.publish_item("N2", "FX", MAX - 1) == ["lowest"]
    assert engine.publish_item("N3", "FX", MAX) == ["highest", "lowest"]


class TestScores:
    def test_integers_and_floats_are_ranked_together_and_come_back_exactly(self, db):
        best_first = [1.7e308, 1e19, MAX, MAX - 1, 2**53 + 1, 2**53, 0.1 + 0.2, 0.3, 5e-324, 0, MIN, -1e300]
        db.subscribe("desk", ["*"], limit="99/h")
        db.add_many(Item(str(score), [], score) for score in reversed(best_first))
        assert repr([delivery.item.score for delivery in db.receive("desk")]) == repr(best_first)

    @pytest.mark.parametrize(("low", "high"), [(2**53, 2**53 + 1), (0.3, 0.1 + 0.2)])
    @pytest.mark.parametrize("limit", [None, "9/h"])
    def test_a_threshold_tells_neighbours_apart(self, db, low, high, limit):
        db.subscribe("desk", ["*"], min_score=high, limit=limit)
        add(db, low=low, high=high)
        assert take(db) == ["high"]
        assert (verdict(db, "low"), status(db).rule["min_score"]) == ("below_threshold", high)

    def test_a_whole_float_comes_back_as_an_integer(self, db):
        add(db, a=7.0)
        assert repr(db.items()[0].score) == "7"


class TestNumPy:
    def test_the_provider_takes_its_values_and_returns_plain_ones(self, provider):
        provider.add_subscription(np.int64(1), np.int8(0), np.uint8(2), np.array(["tech"]))
        provider.news_received(np.uint64(100), np.int32(-5), np.int16(7), [np.str_("tech")])
        assert repr(provider.publish(np.int64(-2), np.int64(MAX))) == "{100: [1]}"
        assert repr(provider.last_publish) == "-2"

    def test_the_engine_does(self, engine):
        engine.register_subscriber(np.str_("s"), np.str_("FX"), np.int8(2))
        assert repr(engine.publish_item(np.str_("N1"), "FX", np.int64(2))) == "['s']"

    def test_newsdb_does(self, db):
        db.subscribe("desk", ["*"], min_score=np.float64(1), max_pending=np.int64(2), max_age="1h")
        add(db, a=np.float32(2.5), b=np.int64(MAX))
        assert repr([d.item.score for d in db.receive("desk", n=np.int64(2))]) == repr([MAX, 2.5])


class TestSizes:
    def test_names_and_topics_may_have_2000_bytes(self, opened):
        text = "".join(chr(0x10000 + n * 7919 % 0xFFFF) for n in range(500))  # four bytes each, and varied
        db = opened(NewsDB, channel=text)
        db.subscribe(text, [text])
        db.add(text, [text])
        assert take(db, text) == [text]

    def test_a_topic_may_be_a_thousand_levels_deep(self, db):
        db.subscribe("desk", ["a/" * 999 + "*"])
        db.add("deep", ["a/" * 999 + "b"])
        assert take(db) == ["deep"]

    @pytest.mark.parametrize("limit", [None, "9/h"])
    def test_an_item_and_a_subscription_may_have_10000_topics(self, db, limit):
        topics = [f"t{n}" for n in range(19_999)]
        db.subscribe("desk", topics[:10_000], limit=limit)
        db.add("a", topics[9999:])
        assert one(db).item.topics == tuple(topics[9999:])

    def test_so_may_the_providers(self, provider):
        topics = [f"t{n}" for n in range(19_999)]
        provider.add_subscription(1, 0, 1, topics[:10_000])
        provider.news_received(1, 0, 0, topics[9999:])
        assert provider.publish(0, 0) == {1: [1]}

    def test_data_may_be_1_mib_of_json(self, db):
        largest = "x" * (2**20 - len('""'))
        db.add("a", [], data=largest)
        assert db.items()[0].data == largest
        with pytest.raises(InvalidInputError, match="1 MiB"):
            db.add("b", [], data=largest + "x")

    def test_data_may_be_nested_100_deep(self, db):
        deepest = 0
        for _ in range(100):
            deepest = [deepest]
        db.add("a", [], data=deepest)
        assert db.items()[0].data == deepest
        with pytest.raises(InvalidInputError, match="100 deep"):
            db.add("b", [], data=[deepest])

    def test_one_ack_may_name_more_ids_than_a_statement_has_parameters(self, db):
        db.subscribe("desk", ["*"])
        db.add("69999", [])
        assert db.ack("desk", map(str, range(70_000))) == 1


def test_the_longest_durations_and_largest_counts_mean_no_limit(db, clock):
    options = {"max_age": timedelta.max, "max_pending": MAX, "max_attempts": MAX}
    db.subscribe("desk", ["*"], limit=f"{MAX}/999999999d", **options)
    db.add("first day", [], time=datetime.min.replace(tzinfo=UTC))
    db.add("last day", [], time=datetime.max.replace(tzinfo=UTC))
    assert ids(db.receive("desk", n=MAX, lease=timedelta.max)) == ["first day"]
    clock.advance(days=365_000)
    assert (db.receive(n=MAX), db.prune(timedelta.max), status(db).allowance) == ([], 0, MAX - 1)
    assert (verdict(db, "first day"), verdict(db, "last day")) == ("pending", "not_due")
    assert [item.time.year for item in db.items(n=MAX)] == [9999, 1]


def test_text_that_looks_like_sql_or_json_is_only_text(db):
    awkward = ["'; DROP TABLE items; --", '"]', "\\", "%s", "%(x)s", ":name", "?", "{a,b}", "NULL", "\n"]
    for text in awkward:
        db.subscribe(text, [text])
        db.add(text, [text])
    assert [take(db, text) for text in awkward] == [[text] for text in awkward]
    assert {verdict(db, text, text) for text in awkward} == {"delivered"}
