"""`status --check` fails while something needs a person, and for a day after a loss. Then it recovers."""

import os
from datetime import UTC, datetime, timedelta

import pytest

from newsdb import Item, NewsDB
from tests.support import Clock


@pytest.fixture
def ago(db):
    """Sets the clock of a handle to some time ago, and gives the handle."""
    clock = Clock()
    with NewsDB(os.environ["NEWSDB_URL"], clock=clock) as handle:

        def at(**time):
            clock.now = datetime.now(UTC) - timedelta(**time)
            return handle

        yield at


@pytest.mark.parametrize("rule", [{}, {"limit": "5/d", "max_age": "12h"}], ids=["instant", "ranked"])
def test_a_dead_address_needs_nobody_once_its_subscriber_is_paused(newsdb, ago, rule):
    db = ago(minutes=1)
    db.subscribe("phone", ["news"], **rule)
    db.add("a", ["news"])
    db.receive()[0].fail("the gateway does not know this token")
    assert newsdb("status --check 15m", status=1).out == "phone: 1 failed\n"
    db.update("phone", topics=[])
    assert newsdb("status --check 15m").out == ""


@pytest.mark.parametrize(("hours", "status"), [(24.9, 1), (25.1, 0)])
def test_a_delivery_that_expired_fails_it_for_a_day(newsdb, ago, hours, status):
    db = ago(hours=hours)
    db.subscribe("phone", ["news"], limit="5/d", max_age="1h")
    db.add("a", ["news"])
    db.receive()
    newsdb("status --check 15m", status=status)


def test_a_failed_delivery_that_cannot_expire_fails_it_until_it_is_dealt_with(newsdb, ago):
    db = ago(days=90)
    db.subscribe("ledger", ["news"])
    db.add("a", ["news"])
    db.receive()[0].fail()
    assert newsdb("status --check 15m", status=1).out == "ledger: 1 failed\n"
    db.ack("ledger", ["a"])
    newsdb("status --check 15m")


@pytest.mark.parametrize(("hours", "status"), [(0.1, 1), (23.9, 1), (24.1, 0)])
def test_an_urgent_item_that_was_lost_in_a_restart_fails_it_for_a_day(newsdb, ago, hours, status):
    db = ago(hours=hours, seconds=8)
    db.subscribe("desk", ["ACME"], limit="5/s", max_age="5s", urgent_score=9)
    db.add("halt", ["ACME"], score=10)
    ago(hours=hours).add("chatter", ["ACME"])
    assert db.ack_many(db.receive()) == 1
    said = newsdb("status --check 1s", status=status).out
    assert said.startswith("desk: the urgent item 'halt' aged out at ") if status else said == ""
    shown = newsdb("status desk --check 1s --json", status=status).objects
    assert [row["loss"]["item_id"] for row in shown] == ["halt"] * status


@pytest.mark.parametrize("most_by_name", [1, 2])
def test_in_json_it_gives_the_full_status_of_those_that_it_names(newsdb, ago, monkeypatch, most_by_name):
    monkeypatch.setattr("newsdb.cli.status._MOST_ASKED_BY_NAME", most_by_name)
    db = ago(hours=1)
    db.subscribe_many({name: {"topics": [name], "limit": "5/d"} for name in ("rail", "sea", "town")})
    db.add_many(Item(f"report-{n}", [topic]) for n, topic in enumerate(["town", "rail", "town"]))
    shown = newsdb("status --check 15m --json", status=1).objects
    assert [(row["subscriber"], row["waiting"]) for row in shown] == [("rail", 1), ("town", 2)]
