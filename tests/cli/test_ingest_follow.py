import io
import json
import subprocess
import tracemalloc

import pytest

from newsdb import BusyError, NewsDB
from newsdb.ingest import Options
from newsdb.ingest.streams import arrivals


def lines(*values):
    return "".join((each if isinstance(each, str) else json.dumps(each)) + "\n" for each in values)


def ids(db):
    return sorted(item.id for item in db.items(n=10_000))


class Pipe(io.BufferedIOBase):
    """Each read gives the next block."""

    def __init__(self, blocks):
        self.blocks = iter(blocks)

    def read1(self, size):
        return next(self.blocks, b"")


def test_each_line_is_added_while_the_pipe_is_open(spawn, db):
    db.subscribe("desk", ["*"])
    process = spawn("ingest - --follow", stdin=subprocess.PIPE)
    for id, text in ("a", '{"id": "a"}\n{"id": '), ("b", '"b"}\nnonsense\n'):
        print(text, end="", file=process.stdin, flush=True)
        assert [delivery.item.id for delivery in db.receive("desk", wait="60s", lease="1h")] == [id]
    assert "line 3: is not JSON" in process.stderr.readline()
    out, _ = process.communicate('{"id": "no-newline"}')
    assert (out, process.returncode) == (
        "standard input: 3 new, 0 duplicate; 3 undated; 1 bad passed over\n",
        1,
    )


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ('{"id": "x"', "is not JSON"),
        ('{"id": "x"} {"id": "y"}', "more follows"),
        ("17", "must be a JSON object"),
        ('{"heartbeat": true}', "has no field named"),
        ('{"id": "x", "score": "high"}', "field 'score'"),
        ('[{"id": "x"}, {"id": "y", "time": "soon"}]', "field 'time'"),
        ("[" * 100_000, "nested"),
        (json.dumps({"id": "x", "text": "x" * 2**21}), "at most 1 MiB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_line_is_reported_and_costs_only_itself(newsdb, db, line, reason):
    result = newsdb("ingest - --follow --json", stdin=lines({"id": "a"}, line, {"id": "b"}), status=1)
    [complaint] = result.err.splitlines()
    assert complaint.startswith("newsdb: standard input, line 2")
    assert reason in complaint
    assert (ids(db), result.objects[0]["bad"]) == (["a", "b"], 1)


def test_lines_give_the_items_that_a_file_would(newsdb):
    records = [
        {"ref": f"n{n}", "about": {"size": n}, "title": "Harbour ferry service resumes", "by": f"outlet {n}"}
        | {"time": f"2024-03-01T10:00:0{n}Z"}
        for n in range(4)
    ]
    text = "\ufeff" + lines(records[0], "", {"articles": records[1:3]}, records[3]).replace("\n", "\r\n")
    flags = "--id-field ref --score-field about.size --source-field by --topic town --stories copies"
    assert not newsdb(f"--channel pipe ingest - --follow {flags}", stdin=text).err
    newsdb(f"--channel file ingest - {flags}", stdin=text)
    piped, filed = (newsdb(f"--channel {name} items --json").objects for name in ("pipe", "file"))
    assert piped == filed
    assert (len(piped), len({item["story"] for item in piped})) == (4, 1)


def test_a_later_line_revises_an_earlier(newsdb, db):
    text = lines({"id": "a", "score": 1}, {"id": "a", "score": 2}, {"id": "a", "score": 2})
    assert "1 new, 1 revised, 1 duplicate" in newsdb("ingest - --follow --revise", stdin=text).out
    assert db.item("a").score == 2


def test_a_revision_that_is_refused_costs_only_itself(newsdb, db):
    half = "x" * 600_000
    text = lines({"id": "a", "one": half}, {"id": "a", "two": half}, {"id": "a", "score": 2})
    assert "cannot revise 'a'" in newsdb("ingest - --follow --revise", stdin=text, status=1).err
    assert db.item("a").score == 2


def test_a_flag_that_finds_no_field_gets_one_note(newsdb, db):
    result = newsdb("ingest - --follow --score-field mag", stdin=lines({"id": "a"}, {"id": "b"}))
    assert (
        result.err == "standard input: line 1 has no field 'mag' for --score-field; its fields are ['id']\n"
    )
    assert ids(db) == ["a", "b"]


def test_a_busy_database_loses_no_line(newsdb, db, monkeypatch):
    add_stream, faults = NewsDB.add_stream, [BusyError("locked")] * 2

    def busy_at_first(self, items):
        if faults:
            raise faults.pop()
        return add_stream(self, items)

    monkeypatch.setattr(NewsDB, "add_stream", busy_at_first)
    assert newsdb("ingest - --follow", stdin=lines({"id": "a"})).err == "newsdb: will keep trying: locked\n"
    assert ids(db) == ["a"]


def test_only_standard_input_can_be_followed(newsdb, folder):
    assert "tail -F" in newsdb("ingest news.jsonl --follow", status=2).err
    assert not (folder / "news.db").exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_read_may_end_anywhere(encoding):
    data = '{"id": "é"}\n{"id": "€"}\n'.encode(encoding)
    found = arrivals(Pipe(data[n : n + 1] for n in range(len(data))), Options(encoding=encoding))
    assert [record.id for arrival in found for record in arrival.records] == ["é", "€"]


def test_a_stray_byte_gets_a_note():
    arrival, _ = arrivals(Pipe([b'{"id": "a", "title": "\xa35"}\n']), Options())
    assert arrival.records[0].data["title"] == "\ufffd5"
    assert arrival.notes == ["line 1 is damaged; if the input is not utf-8, pass --encoding"]


def test_an_endless_line_is_not_kept_in_memory():
    blocks = [b"x" * 2**16] * 500 + [b'\n{"id": "a"}\n']
    tracemalloc.start()
    try:
        arrival, _ = arrivals(Pipe(blocks), Options())
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (len(arrival.problems), len(arrival.records)) == (1, 1)
    assert peak < 8 * 2**20
