"""`fork` with handles open. Each scenario runs in a process of its own, which is the parent here."""

import os
import signal
import sys
import threading
import time
import traceback
from contextlib import suppress
from itertools import count
from multiprocessing import Pipe

import pytest

from newsdb import NewsDB, NewsProvider, NewsSubscriptionEngine, StorageError
from newsdb.storage import forks as fork_hooks
from tests.safety.running import DEADLINE_S, in_background, sizes, tell
from tests.safety.script import dump

ADD = {
    NewsDB: lambda db, n: db.add(str(n), []),
    NewsProvider: lambda provider, n: provider.news_received(n, 0, 0, []),
    NewsSubscriptionEngine: lambda engine, n: engine.publish_item(str(n), "FX", 1) == ["desk"],
}


def fork(function):
    """Call a function in a forked child. Returns a function that waits for its result."""
    ours, theirs = Pipe()
    if not (pid := os.fork()):
        try:
            signal.alarm(DEADLINE_S)
            theirs.send((None, function()))
        except BaseException:
            theirs.send((traceback.format_exc(), None))
        finally:
            os._exit(0)
    theirs.close()

    def result():
        failure, value = ours.recv()
        os.waitpid(pid, 0)
        assert not failure, failure
        return value

    return result


def open_handle(cls, target):
    handle = cls(target, timeout="1m")
    if cls is NewsSubscriptionEngine:
        handle.register_subscriber("desk", "*", 0)
    return handle


def fork_beside_a_writing_thread(cls, target, forks):
    """Each child commits before and after the parent closes, and then dies without closing."""
    add, ids, written = ADD[cls], count(), []
    for _ in range(forks):
        handle, stop, (parent_end, child_end) = open_handle(cls, target), threading.Event(), Pipe()
        theirs = [next(ids) for _ in range(10)]

        def write(handle=handle, stop=stop):
            added = []
            while not stop.is_set():
                added.append(next(ids))
                assert add(handle, added[-1])
            return added

        def child(handle=handle, theirs=theirs, child_end=child_end):
            try:
                results = [add(handle, n) for n in theirs[:5]]
            finally:
                child_end.send("halfway")
            child_end.recv()
            return results + [add(handle, n) for n in theirs[5:]]

        writer = in_background(write)
        time.sleep(0.005)
        result = fork(child)
        parent_end.recv()
        stop.set()
        written += writer()
        handle.close()
        parent_end.send("closed")
        assert result() == [True] * 10
        written += theirs
    with open_handle(cls, target) as handle, handle.transaction():
        return len(written), [n for n in written if add(handle, n)]


@pytest.mark.parametrize("cls", ADD)
@pytest.mark.parametrize("forks", sizes(2, soak=100))
def test_the_childs_commits_survive_the_parents_close(start, target, cls, forks):
    commits, lost = start(fork_beside_a_writing_thread, cls, target, forks).result()
    print(f"{forks} forks, {commits} commits")
    assert lost == []
    dump(target)


def fork_in_memory():
    db, stop = NewsDB(":memory:"), threading.Event()
    db.add("before", ["FX"])

    def write():
        for n in count():
            if stop.is_set():
                return
            db.add(f"busy{n}", [])

    writer = in_background(write)
    children = [fork(lambda: [db.add(id, []) for id in ("before", "child")]) for _ in range(5)]
    stop.set()
    writer()
    return [result() for result in children], db.add("child", [])


def test_each_child_gets_its_own_copy_of_an_in_memory_database(start):
    assert start(fork_in_memory).result() == ([[False, True]] * 5, True)


def fork_beside_a_listener(target):
    with NewsDB(target, timeout="0s") as db:
        db.subscribe("desk", ["desk"])
        db.subscribe("phone", ["phone"])
        heard = in_background(next, db.listen("desk"))
        time.sleep(0.05)

        def child():
            with NewsDB(target) as own:
                own.add("a", ["desk"])
                own.add("b", ["phone"])
            return next(db.listen("phone")).item.id

        return fork(child)(), heard().item.id


def test_listeners_work_on_both_sides_of_a_fork_even_with_no_timeout(start, target):
    assert start(fork_beside_a_listener, target).result() == ("b", "a")


def fork_during_a_transaction_that_uses_another_handle(target, other_target):
    db, inside = NewsDB(target, timeout="1h"), threading.Event()

    def transact():
        with db.transaction():
            db.add("a", [])
            inside.set()
            time.sleep(0.1)
            with NewsDB(other_target, timeout="1h") as other:
                other.add("b", [])

    done = in_background(transact)
    inside.wait()
    result = fork(lambda: [item.id for item in db.items()])
    done()
    return result()


def test_a_fork_lets_another_threads_transaction_finish_first(start, new_target):
    parent = start(fork_during_a_transaction_that_uses_another_handle, new_target(), new_target())
    assert parent.result() == ["a"]


def try_to_use(db):
    with pytest.raises(StorageError, match="forked"):
        db.add("child", [])
    db.close()


def fork_inside_a_transaction(target):
    db = NewsDB(target)
    with db.transaction():
        db.add("before", [])
        fork(lambda: try_to_use(db))()
        db.add("after", [])


def fork_and_leave_the_block_in_both(target):
    db, pid = NewsDB(target), None
    try:
        with db.transaction():
            db.add("before", [])
            if pid := os.fork():
                assert os.waitpid(pid, 0)[1] == 0
                db.add("after", [])
    finally:
        if pid == 0:
            os._exit(0 if "forked" in str(sys.exception()) else 1)


def fork_beside_a_stuck_transaction(target):
    fork_hooks.WAIT_S = 0
    db = NewsDB(target, timeout="50ms")
    with db.transaction():
        db.add("before", [])
        in_background(lambda: fork(lambda: try_to_use(db))())()
        db.add("after", [])


@pytest.mark.parametrize(
    "scenario", [fork_inside_a_transaction, fork_and_leave_the_block_in_both, fork_beside_a_stuck_transaction]
)
def test_a_child_forked_in_mid_transaction_is_refused_and_the_parent_commits(start, target, db, scenario):
    start(scenario, target).result()
    assert [item.id for item in db.items()] == ["after", "before"]


def leave_a_child_and_hold_the_lock(target):
    db = NewsDB(target)
    db.add("first", [])
    if not (pid := os.fork()):
        time.sleep(3600)
        os._exit(0)
    with db.transaction():
        db.add("held", [])
        tell(pid)
        time.sleep(3600)


def test_a_killed_parents_lock_does_not_live_on_in_its_child(start, target, db):
    parent = start(leave_a_child_and_hold_the_lock, target)
    orphan = parent.hear()
    try:
        os.kill(parent.pid, signal.SIGKILL)
        assert db.add("held", []) is True
    finally:
        with suppress(ProcessLookupError):
            os.kill(orphan, signal.SIGKILL)
