"""The script runs once. Then the disk is rebuilt as a cut at each of its writes and syncs would leave it."""

import shutil
from collections import Counter
from random import Random

import pytest

from newsdb import NewsDB
from tests.safety.disk import Disk, Operation, Recorder, watching
from tests.safety.running import in_threads, sizes
from tests.safety.script import Cast, dump, steps
from tests.support import plain_connection


def record(folder, durability, rounds):
    """The disk's events, with the tables' content put in between wherever a call has returned."""
    recorder, path = Recorder(folder), folder / "news.db"
    with watching(folder, recorder), Cast.on(path, durability=durability) as cast:
        recorder(dump(path))
        for step in steps(rounds):
            if step.name != "prune":
                cast.play(step)
                recorder(dump(path))
            if step.number % 20 == 12:  # What SQLite does by itself every 1,000 pages.
                with plain_connection(path) as connection:
                    connection.exec_driver_sql("PRAGMA wal_checkpoint")
    recorder(Operation("sync", 0, 0, b""))  # One more cut, after the close.
    return recorder.events


def reopen(image, folder):
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for name, content in image.items():
        (folder / name).write_bytes(content)
    with NewsDB(folder / "news.db", durability="process"):
        return dump(folder / "news.db")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "disk").mkdir()
    return (tmp_path / "disk").resolve()


def cut(events, folder, stride):
    """Cut at every `stride`-th write or sync. Count the cuts, and the disks that they leave by outcome."""
    states = [event for event, _ in events if isinstance(event, dict)]
    disk, random, outcomes = Disk(folder.stat().st_ino), Random(0), Counter()
    returned, safe, found_in_safe = 0, None, None

    def judge(found):
        # Until the first open returns there is only the empty database to find.
        if found in states[max(returned - 1, 0) : returned + 1]:
            outcomes["kept"] += 1
        else:
            outcomes["lost" if found in states[:returned] else "half done"] += 1

    for number, (event, disk.names) in enumerate(events, 1):
        if isinstance(event, dict):
            returned += 1
            continue
        if (len(events) - number) % stride == 0:
            outcomes["cuts"] += 1
            if (image := disk.only_what_is_safe()) != safe:
                safe, found_in_safe = image, reopen(image, folder.with_name("after"))
            judge(found_in_safe)
            judge(reopen(disk.torn(random), folder.with_name("after")))
            judge(reopen(disk.everything(), folder.with_name("after")))
        disk.apply(event)
    assert disk.everything() == {"news.db": (folder / "news.db").read_bytes()}, "the recording missed writes"
    return outcomes


@pytest.mark.parametrize("size", sizes((1, 61), soak=(1, 1)))
def test_a_power_cut_keeps_every_call_that_returned_and_halves_none(with_watched_disk, folder, size):
    rounds, stride = size
    outcomes = cut(with_watched_disk(record, folder, "full", rounds), folder, stride)
    print(dict(outcomes))
    assert outcomes.keys() == {"cuts", "kept"}


@pytest.mark.parametrize("stride", sizes(97, soak=5))
def test_with_process_durability_a_power_cut_loses_calls_but_halves_none(with_watched_disk, folder, stride):
    outcomes = cut(with_watched_disk(record, folder, "process", 1), folder, stride)
    assert outcomes.keys() == {"cuts", "kept", "lost"}


def record_threads(folder, threads, ids):
    """The disk's events, with an item's id put in wherever a call has shown that the item exists."""
    recorder = Recorder(folder)

    def work(number):
        for id in (str(n * (number % 4 + 1)) for n in range(ids)):  # Some are others' too.
            db.add(id, [])
            recorder.events.append((id, None))
            recorder.events += [(item.id, None) for item in db.items(n=1)]

    with watching(folder, recorder), NewsDB(folder / "news.db") as db:
        in_threads(threads, work)
        return recorder.events[:]


@pytest.mark.parametrize("ids", sizes(12, soak=60))
def test_a_power_cut_keeps_all_that_any_of_many_threads_was_told(with_watched_disk, folder, ids):
    disk, random, told, growth = Disk(folder.stat().st_ino), Random(0), set(), [0]

    def check(image):
        reopen(image, folder.with_name("after"))
        with NewsDB(folder.with_name("after") / "news.db") as db:
            found = {item.id for item in db.items(n=10**6)}
        assert told <= found
        return len(found)

    for event, names in with_watched_disk(record_threads, folder, 16, ids):
        if isinstance(event, str):
            told.add(event)
            continue
        disk.names = names
        if event.kind == "sync" and told:  # The worst moment: the most has been told since the last sync.
            growth.append(check(disk.only_what_is_safe()) - sum(growth))
            check(disk.torn(random))
        disk.apply(event)
    check(disk.only_what_is_safe())
    assert max(growth) > 1, "no commit was shared"


def record_backup(path, folder):
    recorder = Recorder(folder)
    with Cast.on(path, durability="process") as cast:
        for step in steps(rounds=1):
            cast.play(step)
        with watching(folder, recorder):
            cast.db.backup(folder / "news.db")
    return recorder.events


def test_a_backup_that_returned_survives_a_power_cut(with_watched_disk, folder, path):
    disk = Disk(folder.stat().st_ino)
    for operation, disk.names in with_watched_disk(record_backup, path, folder):
        disk.apply(operation)
    assert reopen(disk.only_what_is_safe(), folder.with_name("after")) == dump(path)
