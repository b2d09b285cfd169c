import errno
import json
import os
import resource
import signal
import sys
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest

from newsdb import Delivery, DisconnectedError, Item, NewsDB
from newsdb.cli import handler, output
from newsdb.sending import settling

TITLE = "$(touch hacked); `touch hacked`"


@pytest.fixture(autouse=True)
def queue(db):
    db.subscribe("desk", ["*"], max_attempts=2)
    db.add_many(Item(id, ["x"], 1.5, datetime(2024, 3, 1, tzinfo=UTC), {"title": TITLE}) for id in "abc")


def counts(db):
    [row] = db.status("desk")
    return row.pending, row.delivered


def available(db):
    return [delivery.item.id for delivery in db.receive("desk")]


def test_a_delivery_is_printed_once_and_acknowledged(newsdb, db):
    assert newsdb("receive desk -n 1 --json").objects == [
        {"subscriber": "desk", "id": "a", "topics": ["x"], "score": 1.5, "time": "2024-03-01T00:00:00.000Z"}
        | {"data": {"title": TITLE}, "attempt": 1, "source": None, "story": None, "kind": "item"}
    ]
    assert [line.split()[3] for line in newsdb("receive desk").out.splitlines()[2:]] == ["b", "c"]
    assert counts(db) == (0, 3)
    assert newsdb("receive desk") == (0, "", "")


def test_a_notice_is_marked_in_a_table_and_acknowledged(newsdb, db):
    db.subscribe("desk", ["*"], notices=True)
    newsdb("receive desk")
    db.revise("a", data={"title": "Amended"})
    assert "Correction: Amended" in newsdb("receive desk").out
    assert db.release("desk") == 0


def test_on_a_terminal_quiet_hours_explain_an_empty_result(newsdb, db, monkeypatch):
    start, end = (datetime.now(UTC) + timedelta(hours=hours) for hours in (-1, 1))
    db.subscribe("phone", ["*"], limit="1/h", quiet=f"{start:%H:%M}-{end:%H:%M} UTC")
    monkeypatch.setattr(output, "is_terminal", lambda: True)
    assert f"quiet hours, and more is allowed at {end:%Y-%m-%d %H:%M} UTC" in newsdb("receive phone").err


def test_no_ack_leaves_deliveries_pending(newsdb, db):
    assert newsdb("receive desk --no-ack --json").ids == ["a", "b", "c"]
    assert counts(db) == (3, 0)


def test_follow_stops_after_n_without_leasing_more(newsdb, db):
    assert len(newsdb("receive desk --follow -n 2").out.splitlines()) == 2
    assert available(db) == ["c"]


@pytest.mark.parametrize(
    ("rule", "reason"),
    [
        ({"topics": []}, "it is paused"),
        ({"topics": ["y"]}, "no new item has matched"),
        ({"topics": ["y"], "limit": "1/h"}, "no unseen item from the last 1d"),
        ({"topics": ["z"], "limit": "1/h"}, "its limit of 1/h is spent, and more is allowed in "),
        ({"topics": ["z"], "max_pending": 1, "max_age": "1h"}, "it has as many pending as it may; 1 pending"),
    ],
)
def test_on_a_terminal_an_empty_result_says_why(newsdb, db, monkeypatch, rule, reason):
    db.subscribe("phone", **rule)
    db.add("fresh", ["z"])
    db.receive("phone")
    monkeypatch.setattr(output, "is_terminal", lambda: True)
    assert newsdb("receive phone").err.startswith(f"Nothing for phone: {reason}")


def test_on_a_terminal_it_says_whether_there_is_nobody_or_only_nobody_of_the_label(newsdb, db, monkeypatch):
    monkeypatch.setattr(output, "is_terminal", lambda: True)
    for row in db.status():
        db.unsubscribe(row.subscriber)
    assert newsdb("receive").err == "There are no subscribers.\n"
    db.subscribe("inbox", ["*"], via="mail")
    assert newsdb("receive").err == "There are no subscribers without a label.\n"
    assert newsdb("receive --via push").err == "There are no subscribers with --via push.\n"


@pytest.mark.parametrize(
    ("failure", "status"), [(OSError(errno.ENOSPC, "full"), 1), (KeyboardInterrupt(), 130)]
)
def test_only_what_was_written_is_acknowledged(newsdb, db, monkeypatch, failure, status):
    def write(text):
        if json.loads(text)["id"] == "b":
            raise failure

    monkeypatch.setattr(output, "write", write)
    newsdb("receive desk --json", status=status)
    assert counts(db) == (2, 1)
    assert available(db) == ["b", "c"]


def test_a_closed_pipe_acknowledges_nothing(spawn, db):
    reading, writing = os.pipe()
    os.close(reading)
    process = spawn("receive desk", stdout=writing)
    os.close(writing)
    assert (process.wait(30), process.stderr.read()) == (1, "")
    assert available(db) == ["a", "b", "c"]


ROOM = 2**30


def nearly_full_output(spawn, line, room):
    """Run a command whose output has room for this many bytes, and return its status and what it wrote."""
    with open("out", "w+b") as out:
        out.seek(ROOM - room)  # The limit is on every file, so it is set far beyond the database's size.
        process = spawn(
            line, stdout=out, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (ROOM, ROOM))
        )
        status = process.wait(30)
        out.seek(ROOM - room)
        return status, out.read()


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(("options", "whole"), [("", 0), ("--json -n 2", 1), ("--json --follow -n 2", 1)])
def test_a_row_that_a_full_disk_cuts_short_is_not_acknowledged(
    spawn, db, monkeypatch, unbuffered, options, whole
):
    monkeypatch.setenv("PYTHONUNBUFFERED", unbuffered)
    status, written = nearly_full_output(spawn, f"receive desk {options}", room=220)
    assert (status, len(written)) == (1, 220)
    assert available(db) == ["a", "b", "c"][whole:]


@pytest.mark.parametrize("line", ["items", "status --json", "--help"])
def test_any_command_whose_output_is_cut_short_fails(spawn, monkeypatch, line):
    monkeypatch.setenv("PYTHONUNBUFFERED", "1")
    assert nearly_full_output(spawn, line, room=10)[0] == 1


@pytest.mark.parametrize(("options", "owner"), [("", NewsDB), ("--exec true", Delivery)])
def test_only_follow_waits_out_an_outage_to_acknowledge(newsdb, db, monkeypatch, options, owner):
    ack, outage = owner.ack, [DisconnectedError("away")] * 3

    def flaky_ack(*arguments):
        if outage:
            raise outage.pop()
        return ack(*arguments)

    monkeypatch.setattr(owner, "ack", flaky_ack)
    monkeypatch.setattr(settling, "pause_s", lambda _: 0.001)
    assert newsdb(f"receive desk -n 1 {options}", status=1).err == "newsdb: away\n"
    assert newsdb(f"receive desk -n 2 --follow {options}").err.count("will try again") == 2
    assert counts(db) == (1, 2)


def test_a_closed_output_acknowledges_nothing(newsdb, db, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        assert "standard output is closed" in newsdb("receive desk", status=1).err
    assert counts(db) == (3, 0)


def test_exec_gets_each_delivery_as_json_and_never_as_shell_text(newsdb, db):
    newsdb("""receive desk --exec "sh -c 'cat >> got'" """)
    got = [json.loads(line) for line in Path("got").read_text().splitlines()]
    assert [(delivery["id"], delivery["data"]["title"]) for delivery in got] == [(id, TITLE) for id in "abc"]
    assert not Path("hacked").exists()
    assert counts(db) == (0, 3)


def test_a_command_that_fails_is_retried_later_and_the_rest_go_on(newsdb, db):
    result = newsdb("""receive desk --exec "grep -qv '\\"b\\"'" """, status=1)
    assert result.err == "newsdb: the command exited with 1 on b (attempt 1)\n"
    assert counts(db) == (1, 2)
    assert available(db) == []


def test_a_failed_delivery_can_be_requeued(newsdb, db):
    db.subscribe("desk", ["*"], max_attempts=1)
    newsdb("receive desk -n 1 --exec false", status=1)
    assert "1 failed" in newsdb("status").out
    assert newsdb("requeue desk").out == "Requeued 1 delivery\n"
    assert sorted(available(db)) == ["a", "b", "c"]


def test_exec_renews_the_lease_of_the_one_delivery_that_it_holds(newsdb, db, monkeypatch):
    beats = []

    def extend(delivery, lease):
        beats.append((delivery.item.id, lease))
        if len(beats) == 2:
            Path("done").touch()

    monkeypatch.setattr("newsdb.Delivery.extend", extend)
    newsdb("""receive desk -n 1 --lease 90ms --exec "sh -c 'until [ -e done ]; do sleep 0.01; done'" """)
    assert beats[:2] == [("a", "90ms")] * 2
    assert [delivery.attempt for delivery in db.receive("desk")] == [1, 1]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl-C", "SIGTERM"])
def test_a_signal_stops_the_command_and_gives_its_delivery_back(spawn, db, number):
    # A test run that was started in the background ignores SIGINT, and its children would inherit that.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = spawn("""receive desk --follow --exec "sh -c 'echo $$; exec sleep 60'" """)
    signal.signal(signal.SIGINT, previous)
    command = int(process.stdout.readline())
    time.sleep(0.05)
    process.send_signal(number)
    assert (process.wait(30), process.stderr.read()) == (128 + number, "")
    with pytest.raises(ProcessLookupError):
        os.kill(command, 0)
    assert available(db) == ["a", "b", "c"]


@pytest.mark.parametrize(
    ("platform", "words"),
    [
        ("win32", [r"C:\bin\send.exe", r"\\host\my files" + "\\"]),
        ("linux", ["C:binsend.exe", r"\host\my files"]),
    ],
)
def test_on_windows_a_backslash_is_part_of_a_path(monkeypatch, platform, words):
    monkeypatch.setattr(handler, "sys", SimpleNamespace(platform=platform))
    ending = "\\" if platform == "win32" else ""
    assert handler._split(rf'C:\bin\send.exe "\\host\my files{ending}"') == words
