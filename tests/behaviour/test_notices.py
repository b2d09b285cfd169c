"""A subscriber who was handed an item hears when it changes, and `history` shows what was really sent."""

import pytest

from newsdb import InvalidInputError
from tests.behaviour.helpers import one, status, take


@pytest.fixture(params=[None, "1/d"], ids=["instant", "ranked"])
def handed(db, request):
    """The delivery of an item, under a rule that the item's later versions fail."""
    db.subscribe("desk", ["*"], limit=request.param, mute=["correction"], min_score=5, notices=True)
    db.add("crash", [], score=5, data={"title": "12 dead"})
    return one(db)


def heard(db, **options):
    return [(each.kind, each.item.title, each.attempt) for each in db.receive("desk", **options)]


def test_a_notice_passes_every_filter_and_limit_and_spends_nothing(db, handed):
    before = status(db)
    db.revise("crash", score=0, data={"title": "Correction: 2 dead"})
    [notice] = db.receive()
    assert (notice.kind, notice.item.title, notice.to_dict()["kind"]) == (
        "correction",
        "Correction: 2 dead",
        "correction",
    )
    assert [handed.kind, db.delivery(notice.receipt).ack(), notice.ack(), handed.ack()] == [
        "item",
        True,
        False,
        True,
    ]
    assert (status(db).next_allowance_at, status(db).delivered) == (before.next_allowance_at, 1)


def test_only_a_change_of_data_is_news_and_only_to_those_who_were_handed_it(db, handed):
    db.subscribe("unread", ["*"], limit="1/h", notices=True)
    db.subscribe("uninterested", ["*"], limit="1/h")
    take(db, "uninterested")
    db.revise("crash", score=6, topics=["x"])
    assert heard(db) == []
    db.revise("crash", data={"title": "2 dead"})
    assert sorted((each.subscriber, each.kind) for each in db.receive()) == [
        ("desk", "correction"),
        ("unread", "item"),
    ]


def test_unread_notices_fold_into_the_latest(db, handed):
    for title in "3 dead", "2 dead":
        db.revise("crash", data={"title": title})
    assert heard(db, lease="1h") == [("correction", "2 dead", 1)]
    db.revise("crash", data={"title": "None dead"})
    assert db.retract("crash") == db.retract("crash") == ["desk"]
    assert heard(db) == [("retraction", "None dead", 1)]


def test_acknowledging_the_item_leaves_a_notice_that_was_not_handed_out(db, handed):
    db.revise("crash", data={"title": "2 dead"})
    assert [db.ack("desk", ["crash"]), db.ack("desk", ["crash"])] == [1, 0]
    assert heard(db) == [("correction", "2 dead", 1)]
    assert [db.ack("desk", ["crash"]), status(db).pending] == [1, 0]


def test_a_notice_comes_back_and_never_expires_nor_is_pruned(db, handed, clock, sql):
    db.retract("crash")
    one(db).retry("1h")
    clock.advance(days=99)
    assert db.prune("1d") == 0
    assert sql("SELECT kind FROM v_pending") == [("retraction",)]
    assert heard(db) == [("retraction", "12 dead", 2)]
    handed.ack()
    assert db.ack("desk", ["crash"]) == 1
    assert db.prune("1d") == 1


def test_history_shows_the_version_that_was_last_handed_out(db, handed, sql):
    def titles():
        shown = [(entry.item.title,) for entry in db.history("desk")]
        assert sql("SELECT title FROM v_deliveries") == shown
        return shown

    handed.ack()
    for title in "3 dead", "2 dead":
        db.revise("crash", data={"title": title})
    assert titles() == [("12 dead",)]
    take(db)
    assert titles() == [("2 dead",)]


def test_old_versions_and_rules_go_so_an_endless_stream_stays_bounded(db, clock, sql):
    tables, sizes = [f"newsdb_{name}" for name in ("versions", "past_rules", "told", "source_spending")], []
    for day in range(12):
        db.subscribe("desk", ["*"], limit="9/h", min_score=-day, distinct=True, per_source=1, notices=True)
        db.add(str(day), [], source=str(day), story=str(day))
        for version in range(3):
            take(db)
            db.revise(str(day), data=version)
        clock.advance(days=1)
        db.prune("2d", forget_ids_after="2d")
        sizes.append([len(sql(f"SELECT * FROM {table}")) for table in tables])
    assert sizes[6] == sizes[-1]
    assert all(sizes[-1])


def test_turning_notices_off_drops_those_that_are_left(db, handed):
    db.retract("crash")
    db.update("desk", notices=False)
    assert heard(db) == []


def test_a_revision_that_does_not_notify_sends_no_notice(db, handed):
    handed.ack()
    assert db.revise("crash", data={"title": "12 dead."}, notify=False)
    assert (db.receive("desk"), db.item("crash").title) == ([], "12 dead.")
    with pytest.raises(InvalidInputError, match="notify"):
        db.revise("crash", score=3, notify="no")


class TestAcknowledgingById:
    """One worker was handed the item, and another a notice about it."""

    @pytest.fixture(params=["corrected", "retracted"])
    def notice(self, request, db, handed):
        db.retract("crash") if request.param == "retracted" else db.revise("crash", data={"title": "3 dead"})
        return one(db)

    @pytest.mark.parametrize("ack_first", [False, True])
    def test_the_items_worker_does_not_take_a_notice_that_is_given_back(self, db, notice, ack_first):
        steps = [lambda: notice.retry("0s"), lambda: db.ack("desk", ["crash"])]
        for step in steps[::-1] if ack_first else steps:
            step()
        assert one(db).kind == notice.kind

    @pytest.mark.parametrize("by_id", [False, True])
    def test_once_the_item_is_acknowledged_the_id_stands_for_the_notice(self, db, handed, notice, by_id):
        db.ack("desk", ["crash"]) if by_id else handed.ack()
        assert db.ack("desk", ["crash"]) == 1
        assert notice.ack() is False

    def test_it_never_stands_for_a_notice_that_was_given_back(self, db, handed, notice):
        handed.ack()
        notice.release()
        assert db.ack("desk", ["crash"]) == 0
        assert one(db).kind == notice.kind

    def test_a_reader_that_has_both_names_the_id_twice(self, db, notice):
        db.ack("desk", ["crash", "crash"])
        assert status(db).pending == 0
