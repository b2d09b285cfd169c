"""`prune` removes only what nobody needs, and `backup` copies a live database."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from newsdb import InvalidInputError, Item, NewsDB, NewsDBError, NewsProvider
from tests.behaviour.helpers import add, ids, one, status, take, verdict
from tests.support import sqlite_only


def stored(db):
    return sorted(item.id for item in db.items())


class TestPrune:
    def test_age_counts_from_arrival_and_must_be_exceeded(self, db, clock):
        db.add("dated long ago", [], time=clock.now - timedelta(days=400))
        clock.advance(days=1)
        assert db.prune("1d") == 0
        clock.advance(milliseconds=1)
        assert db.prune("1d") == 1
        assert db.prune("1d") == 0

    def test_it_removes_deliveries_but_keeps_the_id_and_the_totals(self, db, clock):
        db.subscribe("desk", ["*"])
        add(db, a=1)
        take(db)
        clock.advance(days=2)
        db.prune("1d")
        assert (db.items(), db.history("desk")) == ([], [])
        assert (verdict(db, "a"), status(db).delivered) == ("pruned", 1)
        assert db.add("a", []) is False

    def test_it_spares_what_is_queued_embargoed_leased_or_failed(self, db, clock):
        db.subscribe("desk", ["*"], max_attempts=1)
        add(db, done=0, failed=0, leased=0, queued=0)
        db.add("embargoed", [], time=clock.now + timedelta(days=9))
        done, failed, _ = db.receive("desk", n=3, lease="9d")
        done.ack()
        failed.retry()
        clock.advance(days=2)
        assert db.prune("1d", forget_ids_after="1d") == 1
        assert stored(db) == ["embargoed", "failed", "leased", "queued"]

    def test_one_subscribers_ack_does_not_let_it_take_anothers_copy(self, db, clock):
        db.subscribe("desk", ["*"])
        db.subscribe("phone", ["*"])
        add(db, a=1)
        take(db)
        clock.advance(days=2)
        assert db.prune("1d") == 0
        assert take(db, "phone") == ["a"]

    def test_it_spares_whatever_is_within_the_longest_max_age(self, db, clock):
        db.subscribe("desk", ["*"], limit="1/h", max_age="1h")
        db.subscribe("weekly", ["sport"], limit="1/h", max_age="7d")
        add(db, a=1)
        clock.advance(days=7)
        assert db.prune("1d") == 0
        clock.advance(milliseconds=1)
        assert db.prune("1d") == 1

    def test_a_reader_that_never_returns_does_not_pin_what_has_expired(self, db, clock):
        db.subscribe("desk", ["*"], limit="1/h", max_age="1h")
        add(db, a=1)
        one(db)
        clock.advance(days=2)
        assert db.prune("1d") == 1
        assert status(db).expired == 1

    def test_a_removed_subscriber_pins_nothing(self, db, clock):
        db.subscribe("desk", ["*"])
        add(db, a=1)
        db.unsubscribe("desk")
        clock.advance(days=2)
        assert db.prune("1d") == 1

    def test_sweeping_up_after_a_removed_subscriber_leaves_the_others_history(self, db, clock):
        db.subscribe("desk", ["*"])
        db.subscribe("gone", ["*"])
        add(db, a=1)
        take(db)
        db.unsubscribe("gone")
        assert db.prune("1d") == 0
        assert ids(db.history("desk")) == ["a"]

    @pytest.mark.parametrize(("older_than", "minutes"), [("1m", 119), ("5h", 299)])
    def test_it_remembers_spent_allowance_for_two_windows_or_older_than(self, db, clock, older_than, minutes):
        db.subscribe("desk", ["*"], limit="1/h")
        add(db, a=2, b=1)
        take(db)
        clock.advance(minutes=minutes)
        db.prune(older_than)
        db.subscribe("desk", ["*"], limit="1/d")
        assert take(db) == []

    def test_it_never_frees_allowance(self, db, clock):
        db.subscribe("desk", ["*"], limit="1/d", max_age="1m")
        add(db, a=1)
        take(db)
        clock.advance(hours=23)
        assert db.prune("1m", forget_ids_after="1m") == 1
        add(db, b=1)
        assert take(db) == []

    @pytest.mark.parametrize("rule", [{}, {"limit": "9/h", "max_age": "1h"}], ids=["instant", "ranked"])
    def test_a_forgotten_id_is_a_new_item(self, db, clock, rule):
        db.subscribe("desk", ["*"], **rule)
        add(db, a=1)
        take(db)
        clock.advance(days=3)
        assert db.prune("1d", forget_ids_after="3d") == 1
        assert db.add("a", []) is False
        clock.advance(days=3)
        assert db.prune("1d", forget_ids_after="3d") == 0
        assert verdict(db, "a") == "unknown_item"
        assert db.add("a", []) is True
        assert take(db) == ["a"]

    @pytest.mark.parametrize("poll_days", [1, 2, 9])
    def test_an_id_is_kept_for_as_long_as_it_is_offered(self, db, clock, poll_days):
        feed = [Item("a", []), Item("b", [])]
        db.add_many(feed)
        for _ in range(25):
            clock.advance(days=poll_days)
            db.prune("5d", forget_ids_after="10d")
            assert db.add_many(feed) == 0
        clock.advance(days=10, milliseconds=-1)
        db.prune("5d", forget_ids_after="10d")
        assert db.add("a", []) is False
        clock.advance(milliseconds=1)
        db.prune("5d", forget_ids_after="10d")
        assert [db.add("a", []), db.add("b", [])] == [False, True]

    def test_an_offer_counts_though_the_item_had_not_been_pruned_yet(self, db, clock):
        db.add("a", [])
        clock.advance(days=20)
        db.add("a", [])
        assert db.prune("1d", forget_ids_after="10d") == 1
        assert db.add("a", []) is False

    def test_offers_to_a_provider_count_too(self, provider, opened):
        inspector, day = opened(NewsDB, channel="provider"), 86_400_000
        for days in range(1, 9):
            assert provider.news_received(0, 0, 0, []) is (days == 1)
            provider.news_received(days, days * day, 0, [])
            provider.publish(days * day, 0)
            inspector.prune("1d", forget_ids_after="3d")
        assert provider.news_received(1, 0, 0, []) is True

    @pytest.mark.parametrize("pause", [{}, {"limit": "1/s"}])
    def test_a_pause_and_a_prune_free_no_allowance(self, db, clock, pause):
        db.subscribe("desk", ["*"], limit="2/40d")
        add(db, a=1, b=1)
        take(db)
        db.subscribe("desk", [], **pause)
        clock.advance(days=39)
        db.prune("1h")
        db.subscribe("desk", ["*"], limit="2/40d")
        add(db, c=1, d=1)
        assert take(db) == []

    @pytest.mark.parametrize("spent", [3, 400])
    def test_a_limit_widened_to_31_days_counts_everything_in_little_space(self, db, clock, sql, spent):
        db.subscribe("desk", ["*"], limit="1/m")
        for number in range(spent):
            db.add(str(number), [])
            take(db)
            clock.advance(minutes=10)
        clock.advance(days=27)
        db.prune("1h")
        db.prune("1h")
        db.subscribe("desk", ["*"], limit=f"{spent + 1}/31d")
        assert status(db).allowance == 1
        assert len(sql("SELECT * FROM newsdb_spending")) <= 103
        db.add("last", [])
        take(db)
        clock.advance(days=63)
        db.prune("1h")
        assert sql("SELECT * FROM newsdb_spending") == []

    def test_it_gets_past_any_number_of_spared_items(self, db, clock):
        db.subscribe("desk", ["kept"])
        db.add_many(Item(str(n), ["kept"] if n < 2500 else []) for n in range(5000))
        clock.advance(days=2)
        assert db.prune("1d") == 2500
        assert status(db).pending == 2500

    def test_it_forgets_any_number_of_ids(self, db, clock):
        items = [Item(str(n), []) for n in range(5000)]
        db.add_many(items)
        clock.advance(days=2)
        db.prune("1d")
        db.prune("1d", forget_ids_after="1d")
        assert db.add_many(items) == 5000

    def test_it_leaves_other_channels_alone(self, db, opened, clock):
        other = opened(NewsDB, channel="other")
        add(db, a=1)
        add(other, a=1)
        clock.advance(days=2)
        assert db.prune("1d", forget_ids_after="1d") == 1
        assert stored(other) == ["a"]

    @pytest.mark.parametrize(("older_than", "max_age"), [("3s", 1000), ("1s", 3000)])
    def test_a_provider_channel_is_judged_by_its_last_publish(self, provider, opened, older_than, max_age):
        inspector = opened(NewsDB, channel="provider")
        provider.news_received(1, 6999, 0, ["tech"])
        provider.news_received(2, 7000, 0, ["tech"])
        assert inspector.prune(older_than) == 0
        provider.publish(10_000, max_age)
        assert inspector.prune(older_than) == 1
        assert provider.news_received(1, 10_000, 0, ["tech"]) is False
        provider.add_subscription(1, 0, 9, ["tech"])
        assert provider.publish(10_001, sys.maxsize) == {2: [1]}

    @pytest.mark.parametrize("now", [4000, 1_800_000_000_000])
    @pytest.mark.parametrize("max_age", [5000, sys.maxsize])
    def test_publishes_far_in_the_future_make_nothing_old(self, provider, opened, now, max_age):
        provider.news_received(1, now - 8 * 86_400_000, 0, ["tech"])
        provider.news_received(2, now - 1000, 0, ["tech"])
        provider.news_received(3, now, 0, ["tech"])
        provider.publish(now, 5000)
        inspector = opened(NewsDB, channel="provider")
        assert inspector.prune("7d") == 1
        for wrong in now * 10**6, now * 10**6 + 1:
            provider.publish(wrong, max_age)
            assert inspector.prune("7d", forget_ids_after="30d") == 0
        assert provider.news_received(1, now, 0, []) is False

    def test_nor_does_an_item_from_the_same_wrong_clock(self, provider, opened, clock):
        now = round(clock.now.timestamp() * 1000)
        provider.news_received(1, now - 1000, 0, ["tech"])
        provider.news_received(2, now * 1000, 0, ["tech"])
        provider.publish(now * 1000, 5000)
        assert opened(NewsDB, channel="provider").prune("7d") == 0

    def test_a_provider_whose_clock_is_wholly_in_the_future_is_pruned_by_it(self, provider, opened):
        provider.news_received(1, 10**15, 0, [])
        provider.news_received(2, 10**15 + 5000, 0, [])
        provider.publish(10**15 + 5000, 0)
        assert opened(NewsDB, channel="provider").prune("1s") == 1


@sqlite_only
class TestBackup:
    @pytest.fixture
    def copy(self, tmp_path):
        return tmp_path / "copy.db"

    def test_the_copy_holds_every_channel_as_it_was(self, db, provider, clock, copy):
        db.subscribe("desk", ["*"])
        add(db, leased=1, queued=1)
        one(db, n=1)
        provider.publish(1000, 0)
        db.backup(copy)
        add(db, later=1)
        with NewsDB(copy, clock=clock) as restored, NewsProvider(copy) as restored_provider:
            assert ids(restored.receive("desk")) == ["queued"]
            assert restored_provider.last_publish == 1000
        assert ids(db.receive("desk")) == ["queued", "later"]

    def test_it_overwrites_nothing(self, db, copy):
        copy.write_text("precious")
        with pytest.raises(InvalidInputError, match="exist"):
            db.backup(copy)
        assert copy.read_text() == "precious"

    def test_a_missing_folder_is_named(self, db, copy):
        with pytest.raises(NewsDBError, match="nowhere"):
            db.backup(copy.parent / "nowhere" / "copy.db")

    def test_the_copy_is_consistent_while_another_handle_writes(self, db, opened, clock, copy):
        db.subscribe("desk", ["*"])
        writer, writing, done = opened(NewsDB), threading.Event(), threading.Event()

        def write_in_tens():
            batches = 0
            while not done.is_set():
                writer.add_many(Item(f"{batches}.{n}", []) for n in range(10))
                batches += 1
                writing.set()
            return 10 * batches

        with ThreadPoolExecutor(1) as thread:
            written = thread.submit(write_in_tens)
            try:
                assert writing.wait(20)
                db.backup(copy)
            finally:
                done.set()
        with NewsDB(copy, clock=clock) as restored:
            assert status(restored).pending == restored.channels()[0].items
            assert status(restored).pending in range(10, written.result() + 1, 10)
        assert status(db).pending == written.result()


def test_prune_spares_an_item_under_embargo_for_a_subscriber_yet_to_come(db, clock):
    db.add("later", [], time=clock.now + timedelta(days=30))
    clock.advance(days=8)
    assert db.prune("7d") == 0
    clock.advance(days=23)
    assert db.prune("7d") == 1
