"""Threads that wait to write share a commit, and lose no guarantee by it."""

import errno
import fcntl
import sys
import threading
import time
from contextlib import contextmanager
from functools import partial
from itertools import count
from pathlib import Path

import pytest
from sqlalchemy import text

from newsdb import BusyError, InvalidInputError, NewsDB, NotFoundError, StorageError
from newsdb.repository import items
from newsdb.storage import shared_commits
from newsdb.storage.sqlite import database as sqlite
from tests.safety.disk import watching
from tests.safety.running import DEADLINE_S, eventually, hear, in_background, in_threads, tell
from tests.safety.script import START
from tests.safety.test_fork import fork
from tests.safety.test_interrupts import CtrlC, dropped_interrupts


def outcome_of(call):
    try:
        return call()
    except BaseException as error:
        return type(error)


@contextmanager
def queued(db, *calls):
    """Start calls in this order behind a block. Yields functions that wait for their outcomes."""
    line, outcomes = db._store._shared._line.members, []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(shared_commits, "LONGEST_GROUP_S", DEADLINE_S)  # The machine may be slow.
        with db.transaction():
            for call in calls:
                outcomes.append(in_background(outcome_of, call))
                eventually(lambda: len(line) == len(outcomes))
        yield outcomes


def together(db, *calls):
    with queued(db, *calls) as outcomes:
        return [outcome() for outcome in outcomes]


def adding(db, *ids):
    return [partial(db.add, id, ["news"]) for id in ids]


def stored(path):
    with NewsDB(path) as db:
        return sorted(item.id for item in db.items(n=10**6))


@pytest.fixture
def db(path):
    with NewsDB(path) as db:
        db.subscribe("desk", ["news"])
        yield db


@pytest.fixture
def commits(monkeypatch):
    """An entry for each commit of a write."""
    commits = []
    monkeypatch.setattr(sqlite._Link, "after_write", lambda link: commits.append(link))
    return commits


def test_waiting_threads_share_one_commit_and_each_gets_its_own_result(db, commits, path):
    acks = [partial(db.ack, "desk", ["a", "b"])] * 2
    assert together(db, *adding(db, "a", "b", "a"), *acks) == [True, True, False, 2, 0]
    assert len(commits) == 2  # One is the block's.
    assert stored(path) == ["a", "b"]


@pytest.mark.parametrize("place", range(3))
def test_a_refused_call_is_undone_and_the_others_commit(db, path, place):
    def add_and_refuse(tx):
        items.add(tx, db._scope, [items.NewItem("undone", "[]", 0)])
        raise NotFoundError

    calls, expected = adding(db, "a", "b"), [True, True]
    calls.insert(place, partial(db._store.write, add_and_refuse))
    expected.insert(place, NotFoundError)
    assert together(db, *calls) == expected
    assert stored(path) == ["a", "b"]


def fill_the_disk(path, place, size):
    def observe(operation):
        return errno.ENOSPC if operation.kind == "write" and b"enormous" in operation.data else 0

    with NewsDB(path) as db, watching(Path(path).parent, observe):
        with db.transaction() as connection:
            connection.execute(text("PRAGMA cache_size = 100"))
        calls = adding(db, "a", "b")
        calls.insert(place, partial(db.add, "big", [], data="enormous" * size))
        return together(db, *calls)


@pytest.mark.parametrize("place", range(3))
@pytest.mark.parametrize("size", [10, 100_000], ids=["at the commit", "at a statement"])
def test_a_call_that_fills_the_disk_fails_alone(with_watched_disk, path, place, size):
    outcomes = with_watched_disk(fill_the_disk, path, place, size)
    assert (outcomes.pop(place), outcomes) == (StorageError, [True, True])
    assert stored(path) == ["a", "b"]


def fail_the_sync(path):
    with NewsDB(path) as db:
        db.add("first", [])
        with watching(Path(path).parent, lambda operation: errno.EIO * (operation.kind == "sync")):
            outcomes = together(db, *adding(db, "a", "b", "first"), partial(db.requeue, "nobody"))
        return outcomes, db.add("later", [])


def test_a_failed_sync_fails_every_call_that_shared_it(with_watched_disk, path):
    assert with_watched_disk(fail_the_sync, path) == ([StorageError] * 4, True)


def hold_the_sync(path):
    syncing, may_finish, returned = threading.Event(), threading.Event(), []

    def observe(operation):
        if operation.kind == "sync":
            syncing.set()
            may_finish.wait(DEADLINE_S)

    def noting(call):
        return lambda: returned.append(outcome_of(call))

    with NewsDB(path) as db:
        db.subscribe("desk", ["news"])
        calls = *adding(db, "a", "a"), partial(db.unsubscribe, "desk"), partial(db.requeue, "desk")
        with watching(Path(path).parent, observe), queued(db, *map(noting, calls)) as outcomes:
            syncing.wait(DEADLINE_S)
            time.sleep(0.1)  # A waiting thread wakes by itself more often than this.
            tell()
            early = [*hear(), *returned, *db.items()]
            may_finish.set()
            for outcome in outcomes:
                outcome()
    return early, sorted(map(repr, returned))


@pytest.mark.usefixtures("with_watched_disk")
def test_no_call_returns_and_no_reader_sees_anything_before_the_sync(start, path):
    writer = start(hold_the_sync, path)
    writer.hear()
    writer.tell(stored(path))
    assert writer.result() == ([], [repr(NotFoundError), "False", "True", "True"])


def stop_the_leader_everywhere(path):
    """Signals never reach a leader, but a debugger or `PyThreadState_SetAsyncExc` can."""
    dropped_interrupts()
    unsure = 0
    with NewsDB(path, timeout="10s") as db:
        db.add("warm-up", [])
        for n in count(1, 2):
            ctrl_c, ids = CtrlC(n), [f"{n}{name}" for name in "abc"]
            leader, *guests = adding(db, *ids)
            line = db._store._shared._line.members

            def once_all_wait(frame, event, argument, ctrl_c=ctrl_c, line=line):
                if len(line) == 3 or ctrl_c.left < n:  # noqa: B023
                    ctrl_c(frame, event, argument)

            _, *outcomes = together(db, partial(run_profiled, once_all_wait, leader), *guests)
            for id, outcome in zip(ids[1:], outcomes, strict=True):
                assert outcome in (True, StorageError), ctrl_c.where
                assert outcome is StorageError or db.item(id)
            unsure += StorageError in outcomes
            if ctrl_c.left > 0:
                return unsure, n // 2
    raise AssertionError("unreachable")


def run_profiled(profiler, call):
    sys.setprofile(profiler)
    try:
        return call()
    finally:
        sys.setprofile(None)


def test_a_thread_that_dies_while_it_leads_leaves_the_others_a_true_answer(start, path):
    unsure, points = start(stop_the_leader_everywhere, path).result()
    assert points > 50
    assert unsure <= 2  # Only as COMMIT returns is the outcome unknown.


def test_threads_that_wait_to_share_a_commit_still_give_up(db, path):
    def give_up(number):
        with pytest.raises(BusyError) as refusal:
            hasty.add(str(number), [])
        return str(refusal.value).count("has a transaction() open") == 1

    with db.transaction(), NewsDB(path, timeout="100ms") as hasty, NewsDB(path, timeout="1h") as patient:
        assert in_threads(4, give_up) == [True] * 4
        outcomes = [in_background(outcome_of, call) for call in adding(patient, *"abcd")]
        eventually(lambda: patient._store._shared._line.members)
        patient.close()
        assert [outcome() for outcome in outcomes] == [InvalidInputError] * 4
    assert stored(path) == []


def test_a_group_that_has_run_for_long_commits_and_lets_a_waiting_block_in(db, commits):
    order, lock_line = [], db._store.backend.write_lock._line.members

    def block():
        with db.transaction():
            order.append("block")

    def slow(tx):
        order.append("slow")
        time.sleep(2 * shared_commits.LONGEST_GROUP_S)

    with db.transaction():
        waiters = [in_background(db._store.write, slow) for _ in range(3)]
        eventually(lambda: len(db._store._shared._line.members) == 3 and len(lock_line) == 2)
        waiters.append(in_background(block))
        eventually(lambda: len(lock_line) == 3)
    for wait in waiters:
        wait()
    assert (order, len(commits)) == (["slow", "block", "slow", "slow"], 5)


def test_a_clock_is_read_on_the_callers_thread(path):
    local = threading.local()

    def add(number):
        local.now = START.replace(year=2001 + number)
        return [db.add(f"{number}.{n}", []) and db.item(f"{number}.{n}").time == local.now for n in range(20)]

    with NewsDB(path, clock=lambda: local.now) as db:
        assert in_threads(8, add) == [[True] * 20] * 8


def fork_while_threads_wait(path):
    with NewsDB(path, timeout="5s") as db, open(f"{path}-lock") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        waiters = [in_background(call) for call in adding(db, *"abc")]
        eventually(lambda: db._store._shared._line.members)
        child = fork(lambda: in_background(db.add, "child", [])())
        fcntl.flock(lock, fcntl.LOCK_UN)
        return [wait() for wait in (child, *waiters)]


def test_a_child_does_not_queue_behind_its_parents_threads(start, path):
    Path(f"{path}-lock").touch()
    assert start(fork_while_threads_wait, path).result() == [True] * 4
