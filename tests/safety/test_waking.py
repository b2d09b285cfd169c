"""A waiter is woken by other processes' commits, and not by its own look every second."""

import time

import pytest

from newsdb import NewsDB, receiver
from tests.safety.relays import pgbouncer
from tests.safety.running import in_background


@pytest.fixture(autouse=True)
def no_second_look(monkeypatch):
    monkeypatch.setattr(receiver, "_LONGEST_SLEEP_S", 3600)


def add(target, id):
    with NewsDB(target) as db:
        db.add(id, [id])


def wake_each_in_turn(start, target):
    """The first waiter watches for all three, and hands that job on when it leaves."""
    with NewsDB(target) as db:
        waiters = {}
        for name in "abc":
            db.subscribe(name, [name])
            waiters[name] = in_background(lambda name=name: db.receive(name, wait="1h"))
            time.sleep(0.03)
        for name in "bac":
            start(add, target, name).result()
            assert [delivery.item.id for delivery in waiters[name]()] == [name]


def test_waiters_on_one_handle_are_each_woken(start, target):
    wake_each_in_turn(start, target)


@pytest.mark.postgresql
def test_waiters_are_woken_through_pgbouncer(start, url):
    with pgbouncer(url) as pooled:
        wake_each_in_turn(start, pooled)
