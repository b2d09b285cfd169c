from pathlib import Path

from newsdb import BusyError, NewsDB
from newsdb.ingest import reader

QUAKES = "ref,when,mag,net,place\nq1,01/02/2024 10:00,4.6,us,Jamaica\nq2,01/02/2024 11:00,,ak,Sutton\n"


def test_the_flags_say_how_a_table_is_read(newsdb):
    fields = "--id-field ref --time-field when --score-field mag --topic-field net --title-field place"
    values = "--time-format dmy --tz +01:00 --score 1 --boost sutton=0.5 --topic quakes"
    assert newsdb(f"ingest - {fields} {values}", stdin=QUAKES).out == "standard input: 2 new, 0 duplicate\n"
    assert [(i["id"], i["time"], i["score"], i["topics"]) for i in newsdb("items --json").objects] == [
        ("q2", "2024-02-01T10:00:00.000Z", 1.5, ["ak", "quakes"]),
        ("q1", "2024-02-01T09:00:00.000Z", 4.6, ["us", "quakes"]),
    ]


def test_the_report_counts_duplicate_undated_future_and_too_old(newsdb, db):
    db.subscribe("digest", ["*"], limit="5/d")
    db.subscribe("phone", ["*"], limit="5/h", max_age="6h")
    table = "id,time\na,2001-01-01T00:00Z\nb,\nb,\nc,2999-01-01T00:00Z\n"
    assert newsdb("ingest -", stdin=table).out == (
        "standard input: 3 new, 1 duplicate; 2 undated; 1 held for the future; "
        "1 too old for phone (max age 6h)\n"
    )
    counts = {"new": 0, "revised": 0, "duplicate": 4, "undated": 2, "too_old": 1, "future": 1}
    assert newsdb("ingest - --json", stdin=table).objects == [
        {"file": "standard input", **counts, "notes": []}
    ]


def test_the_report_names_the_flag_that_would_date_the_items(newsdb):
    table = "id,date\na,2024-03-01\n"
    assert "pass --tz" in newsdb("ingest -", stdin=table).out.splitlines()[1]
    assert "pass --tz" in newsdb("ingest - --json", stdin=table).objects[0]["notes"][0]


def test_changes_are_applied_only_with_revise(newsdb, db):
    db.subscribe("big", ["*"], min_score=4.5)
    newsdb("ingest -", stdin="id,score\na,4\nb,1\n")
    changed = "id,score\na,5\nb,1\nc,1\n"
    assert "1 new, 2 duplicate" in newsdb("ingest -", stdin=changed).out
    assert db.receive("big") == []
    assert "1 new, 1 revised, 2 duplicate" in newsdb("ingest - --revise", stdin=changed + "d,1\n").out
    assert newsdb("receive big --json").ids == ["a"]


def test_a_bad_file_adds_nothing_and_the_others_go_on(newsdb, db):
    Path("bad.csv").write_text("id,score\na,1\nb,high\n")
    Path("good.csv").write_text("id\nc\n")
    result = newsdb("ingest bad.csv missing.csv good.csv", status=1)
    first, second = result.err.splitlines()
    assert first.startswith("newsdb: bad.csv, line 3, field 'score': ")
    assert second == "newsdb: missing.csv: No such file or directory"
    assert [item.id for item in db.items()] == ["c"]


def test_a_rerun_completes_an_interrupted_ingest(newsdb, db, monkeypatch):
    add_stream = NewsDB.add_stream

    def until_c(self, batch):
        if batch[0].id == "c":
            raise BusyError("the database is busy")
        return add_stream(self, batch)

    db.subscribe("desk", ["*"])
    monkeypatch.setattr(reader, "BATCH_ITEMS", 2)
    with monkeypatch.context() as patch:
        patch.setattr(NewsDB, "add_stream", until_c)
        assert newsdb("ingest -", stdin="id\na\nb\nc\n", status=1).err == "newsdb: the database is busy\n"
    assert "1 new, 2 duplicate" in newsdb("ingest -", stdin="id\na\nb\nc\n").out
    assert newsdb("receive desk --json").ids == ["a", "b", "c"]


def test_revise_applies_only_the_last_record_of_an_id_however_far_apart_they_are(newsdb, db):
    table = "id,score\nx,9\n" + "".join(f"n{n},0\n" for n in range(2500)) + "x,1\n"
    runs = [newsdb("ingest - --revise --json", stdin=table).objects[0] for _ in range(2)]
    assert [(run["new"], run["revised"]) for run in runs] == [(2501, 0), (0, 0)]
    assert db.items(match="x")[0].score == 1
