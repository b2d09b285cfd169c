"""Items go in once and come back as they were given."""

from datetime import UTC, datetime, timedelta, timezone

import pytest

from newsdb import InvalidInputError, Item, NewsDB, NewsProvider
from tests.behaviour.helpers import add, one, take


def found(db, **options):
    return [item.id for item in db.items(**options)]


def test_an_item_needs_only_an_id_and_topics(db, clock):
    assert db.add("a", []) is True
    assert db.items() == [Item("a", (), 0, clock.now, None)]


def test_a_used_id_is_refused_and_the_first_item_stands(db):
    db.subscribe("desk", ["sport"])
    db.add("a", ["news"], score=1)
    assert db.add("a", ["sport"], score=2) is False
    assert [(item.topics, item.score) for item in db.items()] == [(("news",), 1)]
    assert take(db) == []


def test_ids_are_compared_exactly(db):
    lookalikes = ["a", "A", "a ", "1", "01", "1.0", "1e0", "\u00e9", "e\u0301"]
    assert db.add_many(Item(id, []) for id in lookalikes) == len(lookalikes)
    assert found(db) == lookalikes[::-1]


def test_topics_keep_their_order_and_lose_their_repeats(db):
    db.add("a", iter(["oil", "gas", "oil"]))
    assert db.items()[0].topics == ("oil", "gas")


def test_a_time_comes_back_in_utc_and_to_the_millisecond(db):
    db.add("a", [], time=datetime(2024, 3, 1, 9, 0, 0, 123_999, timezone(timedelta(hours=9))))
    assert db.items()[0].time.isoformat() == "2024-03-01T00:00:00.123000+00:00"


def test_the_clock_defaults_to_the_real_one(target):
    with NewsDB(target) as db:
        before = datetime.now(UTC) - timedelta(milliseconds=1)
        db.add("a", [])
        assert before <= db.items()[0].time <= datetime.now(UTC)


def test_data_comes_back_equal_and_of_the_same_types(db):
    values = [0, False, "", "null", [], {}, 1.0, 1e300, 2**70, "a\0b", {"z": [None, True], "a": "\U0001f4f0"}]
    db.subscribe("desk", ["*"])
    db.add_many(Item(str(n), [], data=value) for n, value in enumerate(values))
    assert repr([delivery.item.data for delivery in db.receive("desk")]) == repr(values)


@pytest.mark.parametrize(
    ("data", "title"),
    [({"title": "Yen jumps"}, "Yen jumps"), ({"title": 7}, None), (["title"], None), (None, None)],
)
def test_the_title_is_the_string_under_that_key(db, sql, data, title):
    db.subscribe("desk", ["*"])
    db.add("a", [], data=data)
    assert one(db).item.title == title
    assert sql("SELECT title FROM v_items") == [(title,)]


def test_nul_in_a_title_is_kept(db):
    db.add("a", [], data={"title": "before\0after"})
    assert [item.title for item in db.items(match="before")] == ["before\0after"]


class TestAddMany:
    def test_it_counts_the_new_items_and_keeps_the_first_of_a_repeated_id(self, db):
        db.subscribe("desk", ["*"])
        add(db, old=1)
        assert db.add_many([Item("b", [], 1), Item("old", [], 2), Item("a", [], 1), Item("b", [], 2)]) == 2
        assert db.add_many([]) == 0
        assert [(d.item.id, d.item.score) for d in db.receive("desk")] == [("old", 1), ("b", 1), ("a", 1)]

    def test_it_reads_the_clock_once(self, db, clock):
        def slow_feed():
            for n in range(2500):
                clock.advance(seconds=1)
                yield Item(str(n), [])

        assert db.add_many(slow_feed()) == 2500
        assert len({item.time for item in db.items(n=2500)}) == 1

    def test_one_bad_item_refuses_them_all(self, db):
        good = [Item(str(n), []) for n in range(2500)]
        with pytest.raises(InvalidInputError, match="score"):
            db.add_many([*good, Item("bad", [], score="high")])
        assert db.items() == []

    def test_an_error_in_the_iterable_comes_through_and_adds_nothing(self, db):
        def broken_feed():
            yield Item("a", [])
            raise ConnectionResetError("the feed hung up")

        with pytest.raises(ConnectionResetError, match="the feed hung up"):
            db.add_many(broken_feed())
        assert db.add("a", []) is True


class TestListing:
    def test_it_is_newest_first_by_time_and_then_by_arrival(self, db, clock):
        add(db, b=0, a=0)
        db.add("late", [], time=clock.now - timedelta(hours=1))
        db.add("future", [], time=clock.now + timedelta(hours=1))
        assert found(db) == ["future", "a", "b", "late"]
        assert found(db, n=2) == ["future", "a"]

    def test_match_is_exact_text_in_the_id_or_title(self, db):
        db.add("Yen-1", [])
        db.add("wire-2", ["Oil"], data={"title": "The Yen gains 5%", "body": "Oil"})
        assert found(db, match="Yen") == ["wire-2", "Yen-1"]
        assert found(db, match="%") == ["wire-2"]
        for absent in ("yen", "Y_n", "Y*", "Oil", "title", "\\"):
            assert found(db, match=absent) == []

    def test_match_follows_a_revised_title(self, db):
        db.add("a", [], data={"title": "Yen jumps"})
        db.revise("a", data={"title": "Yen falls"})
        assert (found(db, match="jumps"), found(db, match="falls")) == ([], ["a"])


def test_source_and_story_are_kept_and_can_be_revised(db):
    db.subscribe("desk", ["*"])
    db.add("a", [], source="wire", story="yen")
    assert db.revise("a", source=None, story="yen-jumps")
    [delivery] = db.receive("desk")
    assert (delivery.item.source, delivery.item.story) == (None, "yen-jumps")
    assert delivery.item == db.item("a")


def test_items_come_in_pages_between_two_times(db, clock):
    start = clock.now
    for id in "abcdef":
        db.add(id, [])
        clock.advance(minutes=id in "ade")
    first = db.items(since=start + timedelta(minutes=1), before=clock.now, n=2)
    second = db.items(since=start + timedelta(minutes=1), before=first[-1])
    assert [item.id for item in first + second] == list("edcb")


def test_a_stream_keeps_what_came_before_a_bad_item_and_can_be_added_again(db):
    good = [Item(str(number), []) for number in range(2100)]
    with pytest.raises(InvalidInputError, match=r"items\[2100\]: id"):
        db.add_stream(iter([*good, Item("", [])]))
    assert db.add_stream(good) == 100


def test_pages_go_on_past_times_that_a_datetime_cannot_show(opened):
    provider, db = opened(NewsProvider), opened(NewsDB, channel="provider")
    provider.add_subscription(1, 0, 1000, ["t"])
    with provider.transaction():
        for n in range(450):
            provider.news_received(1000 + n, (micros := 1_790_000_000_000_000 + n), 1, ["t"])
            provider.publish(micros, 0)
    assert len(db.search("1", n=1000)) == 450
    assert [item.id for item in db.items(n=1, before=db.items(n=2)[-1])] == ["1447"]
    assert [entry.item.id for entry in db.history(1, n=1, before=db.history(1, n=2)[-1])] == ["1447"]
