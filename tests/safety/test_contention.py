"""Every contender makes the same calls. Each id is accepted once, each ack succeeds once, and limits hold."""

import logging
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from newsdb import NewsDB, NewsProvider, NewsSubscriptionEngine
from newsdb.storage import locks
from tests.safety.running import in_threads, release, sizes, wait_for_the_others
from tests.safety.script import START
from tests.support import Clock


@pytest.fixture(autouse=True)
def quiet(caplog):
    """Most contenders' publishes come too late, and each of those logs a warning."""
    caplog.set_level(logging.ERROR, "newsdb")


def once(keys):
    return dict.fromkeys(keys, 1)


class Engine:
    open = NewsSubscriptionEngine

    def contend(self, engine, number, n):
        won = []
        for name in "ab":
            engine.register_subscriber(name, "*", 0)
        for id in map(str, range(n)):
            won += [("queued", name, id) for name in engine.publish_item(id, "FX", 1)]
            won += [("acked", "a", id) for id in engine.get_pending("a") if engine.ack_delivery("a", id)]
        return won

    def check(self, engine, won, n):
        ids = [str(id) for id in range(n)]
        kinds = [("queued", "a"), ("queued", "b"), ("acked", "a")]
        assert won == once((*kind, id) for kind in kinds for id in ids)
        assert (engine.get_pending("a"), engine.get_pending("b")) == ([], ids)


class Provider:
    open = NewsProvider

    def contend(self, provider, number, n):
        won = []
        provider.add_subscription(1, 0, 1000, ["tech"])
        provider.add_subscription(2, 0, 3, ["tech"])
        for id in range(n):
            won += [("added", id)] * provider.news_received(id, 0, 1, ["tech"])
            now = 100 * id + number
            won += [(sub, id, now) for id, subs in provider.publish(now, 10**9).items() for sub in subs]
        return won

    def check(self, provider, won, n):
        assert {key: times for key, times in won.items() if key[0] == "added"} == once(
            ("added", id) for id in range(n)
        )
        sent = [key for key in won.elements() if key[0] != "added"]
        assert sorted(id for sub, id, _ in sent if sub == 1) == list(range(n))
        assert max(Counter((sub, id) for sub, id, _ in sent).values()) == 1
        times = sorted(now for sub, _, now in sent if sub == 2)
        assert min(later - earlier for earlier, later in zip(times, times[3:], strict=False)) >= 1000
        published = provider.published_since(-1).items()
        assert sorted(sent) == sorted(
            (sub, id, now) for now, result in published for id, subs in result.items() for sub in subs
        )


class DB:
    def open(self, target):
        return NewsDB(target, clock=Clock(START))

    def contend(self, db, number, n):
        won = []
        db.subscribe("desk", ["*"])
        db.subscribe("quiet", ["*"])  # Everybody acknowledges its items, whoever received them.
        db.subscribe("phone", ["*"], limit="7/h")
        for id in map(str, range(n)):
            won += [("added", id)] * db.add(id, ["FX"])
            for name in ["desk", "phone"] if number % 2 else [None]:
                for delivery in db.receive(name):
                    won.append((delivery.subscriber, delivery.item.id))
                    won += [("acked", delivery.subscriber, delivery.item.id)] * delivery.ack()
            won += [("acked", "quiet", id)] * db.ack("quiet", [id])
        return won

    def check(self, db, won, n):
        ids = [str(id) for id in range(n)]
        chosen = [entry.item.id for entry in db.history("phone")]
        assert len(chosen) == 7
        # Somebody may have acknowledged one of quiet's items before anybody received it.
        assert won - Counter(("quiet", id) for id in ids) == Counter(
            [(kind, id) for kind in ("added", "desk") for id in ids]
            + [("acked", name, id) for name in ("desk", "quiet") for id in ids]
            + [key for id in chosen for key in [("phone", id), ("acked", "phone", id)]]
        )
        assert [(row.delivered, row.pending) for row in db.status()] == [(n, 0), (7, 0), (n, 0)]


CLASSES = pytest.mark.parametrize("game", [Engine(), Provider(), DB()], ids=["engine", "provider", "db"])


def contend_from_a_process(game, target, number, n):
    logging.disable(logging.WARNING)
    with game.open(target) as handle:
        wait_for_the_others()
        return game.contend(handle, number, n)


def judge(game, handle, results, n, started):
    print(f"{len(results)} contenders, {n} ids each, {time.monotonic() - started:.1f} s")
    game.check(handle, Counter(key for won in results for key in won), n)


@CLASSES
@pytest.mark.parametrize("n", sizes(15, soak=400))
def test_8_processes_on_one_database(start, target, game, n):
    started = time.monotonic()
    children = release([start(contend_from_a_process, game, target, number, n) for number in range(8)])
    results = [child.result() for child in children]
    with game.open(target) as handle:
        judge(game, handle, results, n, started)


@CLASSES
@pytest.mark.parametrize("n", sizes(12, soak=150))
def test_16_threads_on_one_handle(any_target, game, n):
    started = time.monotonic()
    with game.open(any_target) as handle:
        judge(game, handle, in_threads(16, lambda number: game.contend(handle, number, n)), n, started)


def test_more_threads_than_connections_take_turns(db):
    db.add("a", [])
    assert in_threads(80, lambda _: [len(db.items()) for _ in range(5)]) == [[1] * 5] * 80


def test_the_handles_of_one_process_wait_in_line_and_do_not_poll(path, monkeypatch):
    polls, poll = [], locks._poll
    monkeypatch.setattr(locks, "_poll", lambda *a, **k: (polls.append(a), poll(*a, **k)))
    with ExitStack() as stack, ThreadPoolExecutor(20) as pool:
        first, *others = (stack.enter_context(NewsDB(path)) for _ in range(21))
        with first.transaction():
            added = [pool.submit(db.add, f"n{n}", []) for n, db in enumerate(others)]
            time.sleep(0.2)
        assert ([each.result() for each in added], polls) == ([True] * 20, [])
