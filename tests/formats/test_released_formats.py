"""Data that a released commit wrote opens whole, and carries on as it did under that commit."""

import hashlib
import json
import shutil
from datetime import timedelta
from pathlib import Path

import pytest
from sqlalchemy import inspect

from newsdb import NewsDB
from newsdb.storage.tables import metadata
from tests.formats import scenario_1, scenario_2, scenario_3
from tests.support import is_postgresql, plain_connection

HERE = Path(__file__).parent
#: The folder of each released format, and the revision file that it froze with the file's SHA-256.
FORMATS = {
    "1": ("0001_create_tables.py", "a1b9ea7d938e8ee039977ceec917f27b35ddf4e2112a9e3ef1a2c6e87644be52"),
    "2": ("0002_second_format.py", "c3a70a10d05cab9f67e4b498082993787b3323d76d6e5c2e4015ac10495d6e3b"),
    "3": ("0003_third_format.py", "e0bbaea655c1e0f4f9f4c5244493ee0631cb7bb88e4b1b681ad48fabc166c4ab"),
}


@pytest.fixture(params=FORMATS)
def folder(request):
    return HERE / request.param


@pytest.fixture
def scenario(folder):
    return {"1": scenario_1, "2": scenario_2, "3": scenario_3}[folder.name]


@pytest.fixture
def released(folder, target):
    """`target`, holding just what the released commit left."""
    if is_postgresql(target):
        with plain_connection(target) as connection:
            dump = (folder / "postgresql.sql").read_text()
            connection.connection.driver_connection.execute(f"DROP SCHEMA newsdb CASCADE; {dump}")
    else:
        shutil.copy(folder / "news.sqlite", target)
    return target


def test_it_carries_on_exactly_as_it_did(folder, scenario, released):
    assert scenario.carry_on(released) == json.loads((folder / "answers.json").read_text())


def test_the_same_calls_today_lead_to_the_same_answers(folder, scenario, target):
    scenario.write(target)
    assert scenario.carry_on(target) == json.loads((folder / "answers.json").read_text())


@pytest.mark.parametrize("folder", [HERE / "1"], ids=["1"])
def test_the_first_format_has_a_row_in_every_table_and_state(released, sql):
    states = {"new", "released", "leased", "delayed", "returned", "failed", "requeued"}
    assert {state for (state,) in sql("SELECT state FROM pending")} == states
    assert {outcome for (outcome,) in sql("SELECT outcome FROM deliveries")} == {None, "expired", "retracted"}
    assert {route for (route,) in sql("SELECT route FROM subscription_topics")} == {0, 1, 2}
    for table in "used_ids", "topic_shapes", "spending", "staged", "arrivals", "candidates":
        assert sql(f"SELECT * FROM {table}")


def table_names(target):
    with plain_connection(target) as connection:
        return inspect(connection).get_table_names()


@pytest.mark.parametrize(("folder", "tables"), [(HERE / "2", 25), (HERE / "3", 28)], ids=["2", "3"])
def test_later_formats_have_a_row_in_every_table_and_state(released, sql, tables):
    assert {state for (state,) in sql("SELECT state FROM pending")} == {
        *("new", "due", "embargoed", "unread", "leased"),
        *("paused", "returned", "failed", "deferred", "requeued"),
    }
    assert [bool(sql(f"SELECT * FROM {table}")) for table in table_names(released)] == [True] * tables
    rules = sql("SELECT * FROM subscriptions")
    assert all(any(value is not None for value in column) for column in zip(*rules, strict=True))


@pytest.mark.parametrize("folder", [HERE / "2"], ids=["2"])
def test_the_second_format_has_what_a_removed_subscriber_left_behind(released, sql):
    orphans = "FROM deliveries WHERE subscription_id NOT IN (SELECT id FROM subscriptions)"
    assert (scenario_2.ITS_ERROR,) in sql(f"SELECT last_error {orphans}")
    assert (scenario_2.ITS_TOPIC,) in sql("SELECT topic FROM newsdb_rankings WHERE readers = 0")
    assert (scenario_2.ITS_ZONE,) in sql("SELECT zone FROM newsdb_zone_offsets")


@pytest.mark.parametrize("folder", [HERE / "3"], ids=["3"])
def test_the_third_format_has_candidates_waiting_under_a_bar_and_under_weights(released, sql):
    waiting = "SELECT DISTINCT name FROM subscriptions JOIN candidates ON subscription_id = id WHERE"
    assert set(sql(f"{waiting} fresh_bars IS NOT NULL")) == {("paced",), ("paced and weighted",)}
    assert set(sql(f"{waiting} weighted AND floor_priority IS NOT NULL")) == {("capped",), ("changeable",)}


def test_its_views_become_todays(released, sql, new_target):
    def view_names(target):
        with plain_connection(target) as connection:
            return set(inspect(connection).get_view_names())

    NewsDB(released).close()
    assert view_names(released) == view_names(new_target())
    [(detail,)] = sql("SELECT detail FROM v_why WHERE subscriber = 'queue' AND item = 'acknowledged'")
    assert detail == "It was queued at 2030-01-04T00:00:00.000Z, and has been acknowledged."


@pytest.mark.parametrize(("name", "digest"), FORMATS.values())
def test_a_released_revision_is_never_edited(name, digest):
    text = (HERE.parents[1] / "migrations/versions" / name).read_text()
    assert hashlib.sha256(text.encode()).hexdigest() == digest


def test_its_instant_subscribers_are_still_sent_arrivals_through_their_filters(released, sql):
    NewsDB(released).close()
    noted = sql("SELECT id, has_instant_rules, has_instant_filters FROM newsdb_channels")
    instant = sql("SELECT channel_id, has_filters FROM subscription_topics WHERE route = 0")
    assert {key for key, has_rules, _ in noted if has_rules} == {key for key, _ in instant} != set()
    assert {key for key, _, has_filters in noted if has_filters} == {key for key, has in instant if has}


def test_only_the_subscribers_that_workers_serve_stay_on_the_ranked_route(released, sql):
    NewsDB(released).close()
    topics = "subscription_topics JOIN newsdb_channels ON id = channel_id"
    routes = sql(f"SELECT DISTINCT route, owner FROM {topics} WHERE route IN (1, 3) ORDER BY route")
    assert routes == [(1, "NewsDB"), (3, "NewsProvider")]


def test_an_audit_makes_up_no_times_for_what_it_stored(released):
    with NewsDB(released, clock=lambda: scenario_1.HANDOVER) as db:
        entries = [entry for each in db.status(brief=True) for entry in db.history(each.subscriber)]
    assert {(entry.handed_at, entry.acknowledged_at) for entry in entries} == {(None, None)}
    assert {entry.attempts for entry in entries} <= {None, 0}


def test_mute_works_on_its_stored_items_and_nothing_is_sent_twice(released):
    with NewsDB(released, clock=lambda: scenario_1.HANDOVER + timedelta(hours=1)) as db:
        sent = {entry.item.id for entry in db.history("phone") if entry.state == "delivered"}
        db.update("phone", mute=["bitcoin"], limit="99/h")
        received = {delivery.item.id for delivery in db.receive("phone")}
        assert (db.why("phone", "early").verdict, "wire-2" in received) == ("excluded", True)
        assert sent
        assert received.isdisjoint({"early", *sent})


def test_an_upgrade_takes_no_name_that_an_application_could_have(folder, released, sql):
    def names():
        with plain_connection(released) as connection:
            found = inspect(connection)
            return {*found.get_table_names(), *found.get_view_names()}

    sql(
        "CREATE TABLE feeds (url TEXT)"
        if not is_postgresql(released)
        else "CREATE TABLE public.feeds (url TEXT)"
    )
    before = names()
    NewsDB(released).close()
    added = names() - before
    assert added or folder.name != "1"
    assert [name for name in added if not name.startswith("newsdb_")] == ["v_feeds"]


@pytest.mark.parametrize("folder", [HERE / "2"], ids=["2"])
def test_an_upgrade_clears_what_a_departed_subscriber_left(released, sql):
    def left(tables):
        dump = repr([sql(f"SELECT * FROM {table}") for table in tables])
        return [text in dump for text in (scenario_2.ITS_ERROR, scenario_2.ITS_TOPIC, scenario_2.ITS_ZONE)]

    assert left(["deliveries", "newsdb_rankings", "newsdb_zone_offsets"]) == [True] * 3
    NewsDB(released).close()
    assert left(metadata.tables) == [False] * 3


@pytest.mark.parametrize("folder", [HERE / "3"], ids=["3"])
def test_an_upgrade_finds_the_candidates_that_a_paced_reader_had_lost(released, sql):
    sql("DELETE FROM candidates")
    sql("UPDATE subscriptions SET must_gather = false, floor_item = NULL, asked_at = NULL, ready_at = NULL")
    with NewsDB(released, channel="paced", clock=lambda: scenario_1.HANDOVER) as db:
        assert db.receive("paced", n=1)[0].item.id == "tremor-2"
