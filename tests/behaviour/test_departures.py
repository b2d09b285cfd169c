"""Once `unsubscribe` has returned, nothing of the subscriber's own is left."""

import pytest

from newsdb import NewsDB
from newsdb.repository import departures
from newsdb.storage.tables import metadata
from tests.behaviour.helpers import add, one
from tests.support import sqlite_only

PRIVATE = "leaver@example.org", "mailbox is full", "health/", "Asia/Tbilisi", "Asia/Baku", "secret word"


def left(sql):
    dump = repr([sql(f"SELECT * FROM {table}") for table in metadata.tables])
    return [text for text in PRIVATE if text in dump]


@pytest.fixture
def leaver(db, sql, monkeypatch):
    monkeypatch.setattr(departures, "_ROWS_PER_STEP", 2)
    name, night = PRIVATE[0], "12:00-13:00 "
    db.subscribe("stayer", ["news"], limit="9/h", quiet=night + "Europe/Paris")
    db.subscribe(name, ["news", "health/a"], limit="9/h", quiet=night + "Asia/Baku")
    db.update(name, topics=["news", "health/b/*"], quiet=night + "Asia/Tbilisi", mute=["secret word"])
    add(db, **{f"n{n}": 0 for n in range(7)})
    for delivery in db.receive():
        delivery.retry(error="mailbox is full" if delivery.subscriber == name else "busy")
    assert left(sql) == list(PRIVATE)
    return name


def test_the_tables_keep_nothing_of_it_and_all_of_the_others(db, sql, leaver):
    assert db.unsubscribe(leaver)
    assert left(sql) == []
    assert (len(db.history("stayer")), sql("SELECT count(*) FROM deliveries")) == (7, [(7,)])
    assert sql("SELECT DISTINCT zone FROM newsdb_zone_offsets") == [("Europe/Paris",)]
    db.add("later", ["news"])
    assert one(db, "stayer").item.id == "later"


@pytest.mark.parametrize("finish", [lambda db, name: db.unsubscribe(name), lambda db, _: db.prune("99d")])
def test_a_sweep_that_was_cut_short_is_finished_by_the_next(db, sql, leaver, monkeypatch, finish):
    sweep, steps = departures.sweep, iter([True])
    with monkeypatch.context() as patch:
        patch.setattr(departures, "sweep", lambda *given: sweep(*given) if next(steps, False) else 1 / 0)
        with pytest.raises(ZeroDivisionError):
            db.unsubscribe(leaver)
    assert left(sql)
    assert not finish(db, leaver)
    assert left(sql) == []


@sqlite_only
def test_a_new_backup_has_nothing_of_it_though_secure_delete_is_off(db, leaver, tmp_path):
    with db.transaction() as connection:
        connection.exec_driver_sql("PRAGMA secure_delete = OFF")
        db.unsubscribe(leaver)
    db.backup(backup := tmp_path / "backup.db")
    assert [text for text in PRIVATE if text.encode() in backup.read_bytes()] == []
    with NewsDB(backup) as restored:
        assert len(restored.history("stayer")) == 7
