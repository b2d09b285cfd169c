"""What others see while a writer holds the lock and does not let go."""

import fcntl
import os
import signal
import sqlite3
import time

import psycopg
import pytest
from sqlalchemy import text

from newsdb import BusyError, NewsDB
from tests.safety.running import eventually, hear, in_background, tell, wait_for_the_others
from tests.safety.script import Cast, dump, steps
from tests.support import is_postgresql


def hold_as_newsdb(target):
    with NewsDB(target) as db, db.transaction():
        db.add("held", [])
        wait_for_the_others()


def hold_as_another_program(target):
    if is_postgresql(target):
        connection = psycopg.connect(target)
        connection.execute("LOCK TABLE newsdb.newsdb_channels, newsdb.subscriptions IN EXCLUSIVE MODE")
    else:
        connection = sqlite3.connect(target, isolation_level=None)
        connection.execute("BEGIN IMMEDIATE")
    wait_for_the_others()
    connection.close()


@pytest.fixture(params=[hold_as_newsdb, hold_as_another_program])
def hold(request, start, target):
    def start_holding():
        holder = start(request.param, target)
        holder.hear()
        return holder

    return start_holding


def let_go(holder):
    holder.tell()
    holder.result()


def test_every_write_is_refused_as_busy_and_every_read_goes_on(start, target):
    with Cast.on(target) as cast:
        for step in steps(rounds=1):
            cast.play(step)
        before, seen = dump(target), cast.observe()
        holder = start(hold_as_another_program, target)
        holder.hear()
        with Cast.on(target, timeout="1ms") as hasty:
            hasty.move_to(step)
            assert hasty.observe() == seen
            for step in steps(rounds=1):
                with pytest.raises(BusyError, match="timeout"):
                    hasty.play(step)
        let_go(holder)
        assert dump(target) == before
        assert cast.db.add("after", []) is True


def test_a_writer_waits_for_the_whole_timeout_while_readers_on_its_handle_go_on(hold, target):
    with NewsDB(target, timeout="150ms") as hasty, NewsDB(target, timeout="1h") as patient:
        hasty.add("first", [])
        holder, started = hold(), time.monotonic()
        added = in_background(patient.add, "patient", [])
        with pytest.raises(BusyError):
            in_background(hasty.add, "hasty", [])()
        assert time.monotonic() - started >= 0.15
        assert [item.id for item in in_background(patient.items)()] == ["first"]
        let_go(holder)
        assert added() is True


def test_a_thread_stuck_in_a_transaction_makes_the_others_busy(any_target):
    with NewsDB(any_target, timeout="50ms") as db:
        with db.transaction():
            db.add("held", [])
            with pytest.raises(BusyError):
                in_background(db.add, "other", [])()
        assert in_background(db.add, "other", [])() is True


def test_a_killed_holder_frees_the_lock_and_commits_nothing(hold, db):
    hold().kill()
    assert db.add("held", []) is True


def wait_until_interrupted(target):
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with NewsDB(target, timeout="1h") as db:
        try:
            tell()
            db.add("interrupted", [])
        except KeyboardInterrupt:
            tell("interrupted")
            hear()
            return db.add("later", [])


def test_ctrl_c_ends_the_wait_and_leaves_no_lock_behind(hold, start, target):
    with NewsDB(target) as db:
        db.add("first", [])
        holder, waiter = hold(), start(wait_until_interrupted, target)
        waiter.hear()
        time.sleep(0.1)  # Any moment must do, but this makes it likely to be the wait.
        os.kill(waiter.pid, signal.SIGINT)
        assert waiter.hear() == "interrupted"
        let_go(holder)
        assert db.add("interrupted", []) is True
        waiter.tell()
        assert waiter.result() is True


def test_close_ends_another_threads_wait_for_the_file(start, path):
    holder = start(hold_as_newsdb, path)
    holder.hear()
    with NewsDB(path, timeout="1h") as db:
        added = in_background(db.add, "a", [])
        time.sleep(0.05)
    with pytest.raises(ValueError, match="closed"):
        added()


def add_one(path, id):
    with NewsDB(path) as db:
        db.add(id, [])


def test_a_writer_that_has_just_committed_cannot_pass_one_that_waits(start, path):
    with NewsDB(path) as first:
        with first.transaction():
            waiter = start(add_one, path, "waited")
            eventually(lambda: is_locked(f"{path}-gate"))
        first.add("came back", [])
        waiter.result()
        assert [item.id for item in first.items()] == ["came back", "waited"]


def is_locked(path):
    with open(path) as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
    return False


def test_a_result_left_half_read_neither_hides_later_commits_nor_blocks_the_handle(path):
    with NewsDB(path, timeout="1s") as db, NewsDB(path) as other:
        for id in "abc":
            db.add(id, [])
        with db.transaction() as connection:
            result = connection.execute(text("SELECT name FROM items"))
            result.fetchone()
        other.add("d", [])
        assert db.items(n=1)[0].id == "d"
        assert db.add("e", []) is True
