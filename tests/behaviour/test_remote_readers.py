"""Receipts, `release` and `retry(error=)`: what a reader in another process needs."""

import json
from datetime import timedelta

import pytest

from newsdb import InvalidInputError, NewsDB, NotFoundError
from tests.behaviour.helpers import add, ids, one, status, take, verdict


@pytest.fixture(params=[None, "9/h"], ids=["instant", "ranked"])
def desk(db, request):
    db.subscribe("desk", ["*"], limit=request.param)
    return db


class TestReceipts:
    def test_another_handle_rebuilds_the_delivery_and_acknowledges_it_once(self, desk, opened):
        desk.add("a", ["x"], data={"title": "A"}, source="wire")
        delivery = one(desk)
        rebuilt = opened(NewsDB).delivery(delivery.receipt)
        assert (rebuilt.to_dict(), rebuilt.receipt) == (delivery.to_dict(), delivery.receipt)
        assert [rebuilt.extend("1m"), rebuilt.ack(), desk.delivery(delivery.receipt).ack()] == [
            True,
            True,
            False,
        ]

    def test_an_earlier_hand_out_can_acknowledge_but_disturbs_nobody(self, desk, clock):
        add(desk, a=1)
        first = one(desk).receipt
        clock.advance(minutes=1)
        assert one(desk).receipt != first
        late = desk.delivery(first)
        assert [late.attempt, late.retry(), late.release(), late.ack()] == [1, False, False, True]

    def test_every_change_of_one_character_is_refused(self, desk):
        desk.subscribe("other", ["*"])
        add(desk, a=1, b=1)
        receipt = desk.receive("desk")[0].receipt
        for place, character in enumerate(receipt):
            for other in set("ABCg_") - {character}:
                with pytest.raises(NotFoundError):
                    desk.delivery(receipt[:place] + other + receipt[place + 1 :])
        assert status(desk).leased == 2

    @pytest.mark.parametrize("receipt", ["", "a", None, 7, b"a", "é" * 64, "A" * 10**6], ids=type)
    def test_other_text_is_bad_input(self, db, receipt):
        with pytest.raises(InvalidInputError, match="receipt"):
            db.delivery(receipt)

    def test_it_is_good_for_one_subscription_of_one_channel(self, desk, opened):
        add(desk, a=1)
        receipt = one(desk).receipt
        with pytest.raises(NotFoundError):
            opened(NewsDB, channel="other").delivery(receipt)
        desk.unsubscribe("desk")
        desk.subscribe("desk", ["*"], limit="1/h")
        one(desk)
        with pytest.raises(NotFoundError):
            desk.delivery(receipt)

    def test_one_from_a_rolled_back_call_does_not_name_the_next_item(self, desk):
        with pytest.raises(ZeroDivisionError), desk.transaction():  # noqa: PT012
            add(desk, a=1)
            receipt = one(desk).receipt
            raise ZeroDivisionError
        add(desk, b=1)
        with pytest.raises(NotFoundError):
            desk.delivery(receipt)


def test_to_dict_is_plain_json(desk):
    desk.add("a", ["x"], score=1.5, data={"title": "A"}, source="wire")
    assert json.loads(json.dumps(shown := one(desk).to_dict())) == shown
    assert (
        shown.items() >= {"subscriber": "desk", "topics": ["x"], "time": "2030-01-01T00:00:00.000Z"}.items()
    )


def test_release_ends_leases_and_pauses_but_not_embargoes(desk, clock):
    add(desk, paused=3, leased=2, done=1)
    desk.add("later", [], time=clock.now + timedelta(hours=1))
    paused, leased, done = desk.receive("desk")
    paused.retry("1h")
    done.ack()
    assert [desk.release("desk"), desk.release("desk")] == [2, 0]
    assert not leased.retry()
    assert [(each.item.id, each.attempt) for each in desk.receive()] == [("paused", 2), ("leased", 1)]
    assert verdict(desk, "later") == "not_due"
    with pytest.raises(NotFoundError):
        desk.release("nobody")


@pytest.mark.parametrize(
    ("error", "kept"),
    [
        ("503 from chat", "503 from chat"),
        (ValueError("no title"), "ValueError: no title"),
        ("\0\udc80'{}%" + "x" * 10**6, "\ufffd?'{}%" + "x" * 491 + "..."),
    ],
    ids=["text", "exception", "odd"],
)
def test_the_last_error_is_kept_for_why_and_history(desk, error, kept):
    add(desk, a=1)
    stale = one(desk)
    stale.retry("0s", error="earlier")
    one(desk).retry("0s", error=error)
    assert not stale.retry(error="too late")
    assert desk.why("desk", "a").detail.endswith(f" The last error was: {kept}")
    assert take(desk) == ids(desk.history("desk"))
    assert desk.history("desk")[0].error == kept


@pytest.mark.parametrize(
    ("limit", "same"), [("10/min", "10/m"), ("5/hour", "5/h"), ("3 / 10 seconds", "3/10s")]
)
def test_a_unit_may_be_spelled_out(db, limit, same):
    db.subscribe("desk", ["*"], limit=limit)
    assert status(db).rule["limit"] == same


def test_a_refusal_shows_what_is_taken(db):
    with pytest.raises(InvalidInputError, match="5 per day"):
        db.subscribe("desk", ["*"], limit="5/fortnightly")
