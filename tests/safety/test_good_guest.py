"""newsdb leaves its host program as it found it."""

import gc
import os
import subprocess
import sys
import threading

import pytest
from alembic import command
from alembic.config import Config

from newsdb import NewsDB, NewsProvider, NewsSubscriptionEngine
from tests.safety.running import DEADLINE_S, eventually, in_background, sizes
from tests.support import plain_connection

# It runs in a fresh interpreter, so that importing newsdb is under test too.
HOST = """
import logging, signal, sys, threading

def settings():
    loggers = [logging.root, logging.getLogger("host")]
    return (
        [(logger.level, logger.handlers[:], logger.disabled, logger.propagate) for logger in loggers],
        [signal.getsignal(number) for number in signal.valid_signals()],
        signal.pthread_sigmask(signal.SIG_BLOCK, []),
        threading.enumerate(),
        sys.excepthook,
    )

logging.basicConfig(level=logging.WARNING)
before = settings()
import newsdb
with newsdb.NewsDB(sys.argv[1]) as db:
    db.subscribe("desk", ["*"])
    db.receive("desk", wait="5ms")
    with db.transaction():
        db.add("a", [])
    assert next(db.listen("desk")).ack()
    assert settings() == before, (settings(), before)
"""


def test_logging_signals_and_threads_are_untouched_and_nothing_is_printed(new_blank):
    host = subprocess.run(
        [sys.executable, "-c", HOST, new_blank()], capture_output=True, text=True, timeout=DEADLINE_S
    )
    assert (host.returncode, host.stdout, host.stderr) == (0, "", "")


HOST_ENVIRONMENT = """
from alembic import context
from newsdb import NewsDB

NewsDB(":memory:").close()  # As importing the application might.
context.configure(context.config.attributes["connection"])
context.run_migrations()
"""
HOST_REVISION = """
from alembic import op
from newsdb import NewsDB

revision, down_revision = "host1", None

def upgrade():
    NewsDB(":memory:").close()
    op.execute("CREATE TABLE articles (title TEXT)")
"""


def test_the_hosts_alembic_keeps_its_history_and_may_open_newsdb_as_it_runs(new_blank, tmp_path):
    target, config = new_blank(), Config()
    (tmp_path / "versions").mkdir()
    (tmp_path / "versions/host1.py").write_text(HOST_REVISION)
    (tmp_path / "env.py").write_text(HOST_ENVIRONMENT)
    config.set_main_option("script_location", str(tmp_path).replace("%", "%%"))
    with plain_connection(target) as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        with NewsDB(target) as db:
            assert db.add("a", []) is True
        assert connection.exec_driver_sql("SELECT * FROM alembic_version").all() == [("host1",)]
        assert connection.exec_driver_sql("SELECT * FROM articles").all() == []


def resources():
    return len(os.listdir("/dev/fd")), threading.active_count()


def use(target, number):
    cls = [NewsDB, NewsProvider, NewsSubscriptionEngine][number % 3]
    handle = cls(target, durability="process")
    if cls is NewsDB:
        handle.subscribe("desk", ["*"])
        handle.receive("desk", wait="1ms")
    elif cls is NewsProvider:
        handle.add_subscription(1, 0, 1, ["tech"])
    else:
        with handle.transaction():
            in_background(handle.get_pending, "desk")()
    return handle


def open_many(target, n):
    gc.disable()  # What only a collection frees is a leak until then.
    use(target, 0).close()
    before, kept = resources(), []
    for number in range(n):
        handle = use(target, number)
        if number % 2:  # The others are dropped without a word.
            handle.close()
            kept.append(handle)
    del handle
    eventually(lambda: threading.active_count() == before[1])
    return before, resources()


@pytest.mark.parametrize("n", sizes(30, soak=300))
def test_opening_and_closing_or_dropping_handles_leaks_no_descriptor_or_thread(start, target, n):
    before, after = start(open_many, target, n).result()
    print(f"descriptors and threads: {before} before and {after} after {n} opens")
    assert after == before


def close_under_a_call(path):
    before, db = resources(), NewsDB(path)
    with db.transaction():
        db.add("a", [])
        in_background(db.close)()
    return before[0], resources()[0]


def test_closing_during_another_threads_call_frees_everything_when_that_ends(start, path):
    before, after = start(close_under_a_call, path).result()
    assert after == before


def write_with_a_strict_umask(path):
    os.umask(0o077)
    with NewsDB(path) as db:
        db.add("a", [])


def test_the_lock_files_shut_out_nobody_who_may_use_the_database(start, path):
    os.chmod(path, 0o660)
    if os.geteuid() == 0:
        os.chown(path, 65534, 65534)
    start(write_with_a_strict_umask, path).result()
    access = {(s.st_mode, s.st_uid, s.st_gid) for s in map(os.stat, [path, f"{path}-gate", f"{path}-lock"])}
    assert len(access) == 1
