"""Ctrl-C at each point of a call: as any function starts, and as any built-in one returns.

Those are where Python raises it, apart from the end of a loop's pass, which falls between two of them.
"""

import logging
import shutil
import signal
import sys
import threading
from contextlib import suppress
from itertools import count
from random import Random

import pytest
from sqlalchemy import text

from newsdb import Item, NewsDB, NewsProvider, NewsSubscriptionEngine, NotFoundError, StorageError
from tests.safety.running import in_background, sizes
from tests.safety.test_first_open import FIRST_FORMAT
from tests.support import is_postgresql


class CtrlC:
    """Interrupts at the n-th point."""

    def __init__(self, n):
        self.left, self.where = n, ""

    def __call__(self, frame, event, _):
        if event in ("call", "c_return") and frame.f_code is not CtrlC.run.__code__:
            self.left -= 1
            if not self.left:
                self.where = f"{event} in {frame.f_code.co_filename}:{frame.f_lineno}"
                raise KeyboardInterrupt

    def run(self, call, *arguments):
        sys.setprofile(self)
        try:
            call(*arguments)
        finally:
            sys.setprofile(None)


def add_many(db, id):
    db.add_many([Item(f"{id}a", ["FX"]), Item(f"{id}b", ["FX"])])


def transaction(db, id):
    with db.transaction() as connection:
        db.add(f"{id}a", ["FX"])
        connection.execute(text("SELECT 1"))
        db.add(f"{id}b", ["FX"])


def catching_inside(db, call, id):
    """Catches Ctrl-C inside a transaction, tries to commit all the same, and only then passes it on."""
    caught = None
    try:
        with db.transaction():
            try:
                call(db, id)
            except KeyboardInterrupt as interrupt:
                caught = interrupt
    except StorageError:
        assert caught
    if caught:
        raise caught


def caught_inside_a_transaction(db, id):
    catching_inside(db, add_many, id)


def nested_transaction(db, id):
    catching_inside(db, transaction, id)


def refusal(db, id):
    with suppress(NotFoundError):
        db.receive("nobody")


def waiting(db, id):
    db.receive("idle", wait="3ms")


def check_recovery(db, other, id):
    """The call is whole or absent, it holds no lock, and what the handle does next is really committed."""
    assert db.add(f"{id}next", []) is True
    assert other.add(f"{id}next", []) is False
    assert [other.why("desk", f"{id}{half}").verdict for half in "ab"] in (
        ["pending"] * 2,
        ["unknown_item"] * 2,
    )


def open_twice(target, cls):
    first = cls(target, timeout="10s", durability="process")
    return first, first if target == ":memory:" else cls(target, timeout="10s", durability="process")


def dropped_interrupts():
    """Python drops what strikes in a finalizer. This lists those, and keeps them off the screen."""
    dropped = []
    sys.unraisablehook = lambda unraisable: dropped.append(unraisable.exc_type)
    logging.disable()  # SQLAlchemy logs what strikes in its pool.
    return dropped


def sweep(call, check, stride):
    """Interrupt at each point in turn. The check runs where a program would tidy up: in `except`."""
    dropped = dropped_interrupts()
    call("warm-up")
    for points, n in enumerate(count(1, stride)):
        ctrl_c = CtrlC(n)
        try:
            try:
                ctrl_c.run(call, str(n))
            except KeyboardInterrupt:
                check(str(n))
            else:
                assert ctrl_c.left > 0 or dropped, "Ctrl-C was swallowed"
                dropped.clear()
                check(str(n))
        except BaseException as error:
            error.add_note(f"after Ctrl-C at the {ctrl_c.where}")
            raise
        if ctrl_c.left > 0:
            return points
    raise AssertionError("unreachable")


def sweep_db(target, call, stride):
    db, other = open_twice(target, NewsDB)
    db.subscribe("desk", ["FX"])
    db.subscribe("idle", [])
    return sweep(lambda id: call(db, id), lambda id: check_recovery(db, other, id), stride)


def sweep_engine(target, stride):
    engine, other = open_twice(target, NewsSubscriptionEngine)
    for name in "ab":
        engine.register_subscriber(name, "*", 0)

    def check(id):
        assert engine.publish_item(id, "FX", 1) in ([], ["a", "b"])
        assert [other.ack_delivery(name, id) for name in "ab"] == [True, True]

    return sweep(lambda id: engine.publish_item(id, "FX", 1), check, stride)


def sweep_provider(target, stride):
    provider, other = open_twice(target, NewsProvider)
    for sub_id in 1, 2:
        provider.add_subscription(sub_id, 0, 1, ["tech"])
    now = 0

    def publish(_):
        nonlocal now
        now += 1000
        provider.publish(now, 0)

    def check(_):
        provider.publish(now, 0)
        assert other.published_since(now - 1) == {now: {now: [1, 2]}}

    with provider.transaction():
        for timestamp in range(1000, 2_000_000, 1000):
            provider.news_received(timestamp, timestamp, 1, ["tech"])
    return sweep(publish, check, stride)


def stride_for(target, thorough=False):
    """How many points to move at a time. A server adds many."""
    if is_postgresql(target):
        return 7 if thorough else 211
    return 1 if thorough else 11


CALLS = [add_many, refusal, waiting, transaction, caught_inside_a_transaction, nested_transaction]


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize("thorough", sizes(False, soak=True))
def test_an_interrupted_call_is_whole_or_absent_and_leaves_the_handle_sound(
    start, any_target, call, thorough
):
    points = start(sweep_db, any_target, call, stride_for(any_target, thorough)).result()
    print(f"{points} points")
    assert points


@pytest.mark.parametrize("sweep_class", [sweep_engine, sweep_provider])
@pytest.mark.parametrize("thorough", sizes(False, soak=True))
def test_an_interrupted_publish_is_whole_or_absent(start, target, sweep_class, thorough):
    assert start(sweep_class, target, stride_for(target, thorough)).result()


def sweep_beside_threads(path, stride):
    db, other, done = NewsDB(path), NewsDB(path), threading.Event()
    db.subscribe("desk", ["FX"])

    def keep_adding(number):
        ids = []
        while not done.wait(0.002):
            ids.append(f"thread {number}.{len(ids)}")
            assert db.add(ids[-1], []) is True
        return ids

    threads = [in_background(keep_adding, number) for number in range(6)]
    points = sweep(lambda id: add_many(db, id), lambda id: check_recovery(db, other, id), stride)
    done.set()
    assert {id for ids in threads for id in ids()} == {i.id for i in db.items(match="thread", n=10**6)}
    return points


@pytest.mark.parametrize("stride", sizes(13, soak=1))
def test_ctrl_c_harms_no_call_of_another_thread(start, path, stride):
    assert start(sweep_beside_threads, path, stride).result()


def sweep_open_and_close(target, stride):
    other = NewsDB(target, timeout="10s", durability="process")
    other.subscribe("desk", ["FX"])

    def visit(id):
        with NewsDB(target, durability="process") as db:
            add_many(db, id)

    return sweep(visit, lambda id: check_recovery(other, other, id), stride)


@pytest.mark.parametrize("thorough", sizes(False, soak=True))
def test_an_interrupted_open_or_close_holds_up_no_other_handle(start, target, thorough):
    assert start(sweep_open_and_close, target, stride_for(target, thorough)).result()


def sweep_first_open(folder, stride):
    def check(id):
        with NewsDB(folder / id, timeout="10s") as db:
            assert db.add("a", []) is True

    return sweep(lambda id: NewsDB(folder / id).close(), check, stride)


@pytest.mark.parametrize("stride", sizes(997, soak=23))
def test_an_interrupted_first_open_can_be_tried_again(start, tmp_path, stride):
    points = start(sweep_first_open, tmp_path, stride).result()
    print(f"{points} points")
    assert points


def test_a_statement_that_ctrl_c_leaves_half_read_does_not_keep_a_new_file_locked(tmp_path, monkeypatch):
    def struck_before_the_answer_is_read(link, **_):
        link.cursor.execute("PRAGMA journal_mode = WAL")
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr("newsdb.storage.sqlite.database._Link.begin", struck_before_the_answer_is_read)
        with pytest.raises(KeyboardInterrupt) as kept:
            NewsDB(tmp_path / "news.db")
    with NewsDB(tmp_path / "news.db", timeout="1s") as db:
        assert db.add("a", []) is True
    del kept  # Until now, its traceback has kept the cursor alive.


def sweep_upgrade(folder, stride):
    def check(id):
        with NewsDB(folder / id, timeout="10s") as db:
            assert db.add("after the upgrade", []) is True

    return sweep(lambda id: NewsDB(shutil.copy(FIRST_FORMAT, folder / id)).close(), check, stride)


@pytest.mark.parametrize("stride", sizes(69_997, soak=3989))
def test_an_interrupted_upgrade_can_be_tried_again(start, tmp_path, stride):
    points = start(sweep_upgrade, tmp_path, stride).result()
    print(f"{points} points")
    assert points > 1


def interrupt_by_timer(target, n):
    random, (db, other) = Random(0), open_twice(target, NewsDB)
    db.subscribe("desk", ["FX"])
    db.subscribe("idle", [])
    struck = []

    def interrupt(*_):
        struck.append(True)
        raise KeyboardInterrupt

    dropped = dropped_interrupts()
    signal.signal(signal.SIGALRM, interrupt)
    for call in CALLS:
        call(db, "warm-up")
    for round in range(n):
        struck.clear()
        id = f"{round}."
        try:
            signal.setitimer(signal.ITIMER_REAL, random.uniform(0.0001, 0.003))
            for number in count():
                if struck:
                    break
                random.choice(CALLS)(db, id := f"{round}.{number}")
        except KeyboardInterrupt:
            check_recovery(db, other, id)
        else:
            assert dropped, "Ctrl-C was swallowed"
            dropped.clear()
            check_recovery(db, other, id)
    return round + 1


@pytest.mark.parametrize("n", sizes(40, soak=2000))
def test_real_signals_at_random_moments_leave_the_handle_sound(start, target, n):
    print(start(interrupt_by_timer, target, n).result(), "signals")
