"""`NewsDB` on the real clock, with several processes or threads at different jobs."""

import time
from collections import Counter, defaultdict
from datetime import timedelta
from itertools import count, pairwise
from random import Random

import pytest

from newsdb import Item, NewsDB
from tests.safety.running import DEADLINE_S, Log, eventually, in_threads, is_told, sizes, tell
from tests.safety.script import dump

LEASE_S, WINDOW_S, RATE = 0.2, 0.1, 8
ROUNDING_S = 0.002  # The database keeps milliseconds.


def work(target, log, names, seed):
    random = Random(seed)
    with NewsDB(target) as db:
        while True:
            asked = time.time()
            deliveries = db.receive(random.choice(names), n=3, lease=timedelta(seconds=LEASE_S))
            answered = time.time()
            for delivery in deliveries:
                log.append(delivery.subscriber, delivery.item.id, delivery.attempt, asked, answered)
                if random.random() < 0.9:
                    delivery.ack()
            time.sleep(0.002)


@pytest.mark.parametrize("names", [["desk", "phone"], [None]], ids=["named", "all"])
@pytest.mark.parametrize("n", sizes(40, soak=400))
def test_workers_killed_at_random_finish_everything_share_no_lease_and_keep_the_limit(
    start, target, tmp_path, names, n
):
    log, random, seeds = Log(tmp_path), Random(0), count()
    with NewsDB(target) as db:
        db.subscribe("desk", ["*"])
        db.subscribe("phone", ["*"], limit=f"{RATE}/{WINDOW_S}s", max_pending=1000)
        workers = [start(work, target, log, names, next(seeds)) for _ in range(4)]
        ids, deadline = [str(id) for id in range(n)], time.monotonic() + DEADLINE_S
        batches = (ids[first : first + 20] for first in range(0, n, 20))
        while [row.delivered for row in db.status()] != [n, n]:
            assert time.monotonic() < deadline, db.status()
            db.add_many(Item(id, ["FX"]) for id in next(batches, []))
            heard = len(log.read())
            time.sleep(random.uniform(0.02, 0.15))
            if len(log.read()) > heard:  # On a slow machine, give them time to start.
                workers.pop(random.randrange(4)).kill()
                workers.append(start(work, target, log, names, next(seeds)))
        for worker in workers:
            worker.kill()
        recorded = sorted(entry.time for entry in db.history("phone", n=n))
    dump(target)

    handouts = defaultdict(list)
    for subscriber, id, *handout in log.read():
        handouts[subscriber, id].append(handout)
    assert handouts.keys() == {(name, id) for name in ("desk", "phone") for id in ids}
    repeats = [pair for handout in handouts.values() for pair in pairwise(sorted(handout))]
    for (attempt, asked, _), (next_attempt, _, answered) in repeats:
        assert next_attempt > attempt
        assert answered - asked >= LEASE_S - ROUNDING_S, "two workers held one lease"

    firsts = [h[1:] for (name, _), made in handouts.items() if name == "phone" for h in made if h[0] == 1]
    for opens, _ in firsts:
        closes = opens + WINDOW_S - ROUNDING_S
        assert sum(opens <= asked and answered < closes for asked, answered in firsts) <= RATE
    spans = [later - earlier for earlier, later in zip(recorded, recorded[RATE:], strict=False)]
    assert min(spans) >= timedelta(seconds=WINDOW_S)
    print(f"{next(seeds) - 4} kills, {2 * n} deliveries, {len(repeats)} handed out again")


def write_pairs(target, log, name):
    """Adds an item that stays pending and one that is soon acknowledged, in one commit."""
    with NewsDB(target) as db:
        tell()
        for n in count():
            assert db.add_many([Item(f"kept-{name}{n}", ["kept"]), Item(f"read-{name}{n}", ["read"])]) == 2
            log.append("added", f"{name}{n}")
            for delivery in db.receive("reader", lease="1h"):
                log.append("read", delivery.item.id)
                assert delivery.ack()
            if is_told():
                return


def stop(writers):
    for writer in writers:
        writer.tell()
    for writer in writers:
        writer.result()


def logged(log, kind):
    return [id for what, id in log.read() if what == kind]


def subscribe_for_pairs(db):
    db.subscribe("absent", ["kept"])
    db.subscribe("reader", ["read"])


@pytest.mark.parametrize("n", sizes(60, soak=2000))
def test_prune_beside_writers_takes_nothing_that_is_owed(start, target, tmp_path, n):
    log, pruned = Log(tmp_path), 0
    with NewsDB(target) as db:
        subscribe_for_pairs(db)
        writers = [start(write_pairs, target, log, name) for name in "abc"]
        for writer in writers:
            writer.hear()

        def prune_more():
            nonlocal pruned
            pruned += db.prune("0s")
            return pruned >= n

        eventually(prune_more)
        stop(writers)
        added = logged(log, "added")
        assert sorted(logged(log, "read")) == sorted(f"read-{id}" for id in added)
        assert sorted(d.item.id for d in db.receive("absent", n=10**6)) == sorted(
            f"kept-{id}" for id in added
        )
        assert len(db.items(n=10**6)) == 2 * len(added) - pruned
        assert db.add_many(Item(f"read-{id}", []) for id in added) == 0
    print(f"{pruned} of {2 * len(added)} items pruned")


@pytest.mark.parametrize("n", sizes(4, soak=40))
def test_a_backup_beside_writers_is_one_moment_and_costs_them_nothing(start, path, tmp_path, n):
    log = Log(tmp_path)
    with NewsDB(path) as db:
        subscribe_for_pairs(db)
        writers = [start(write_pairs, path, log, name) for name in "abc"]
        for writer in writers:
            writer.hear()
        for number in range(n):
            eventually(lambda: len(logged(log, "added")) > 5 * number)  # noqa: B023
            returned = logged(log, "added")
            db.backup(copy := tmp_path / f"{number}.db")
            dump(copy)
            with NewsDB(copy) as restored:
                halves = Counter(item.id[5:] for item in restored.items(n=10**6))
                assert set(halves.values()) == {2}
                assert halves.keys() >= set(returned)
                assert [row.pending + row.delivered for row in restored.status()] == [len(halves)] * 2
            copy.unlink()
    # Had the backup dropped this process's locks, its close would have deleted the log under the writers.
    stop(writers)
    with NewsDB(path) as db:
        assert len(db.items(n=10**6)) == 2 * len(logged(log, "added"))
    print(f"{n} backups")


@pytest.mark.parametrize("n", sizes(30, soak=600))
def test_revise_and_retract_racing_receive_deliver_once_and_report_truly(target, n):
    names, retracted, done = ["desk", "phone"], {}, []

    def correct(db, ids):
        try:
            for id in ids:
                db.add(str(id), ["FX"], score=0)
                for score in 9, 0, 8:
                    assert db.revise(str(id), score=score)
                if id % 2:
                    retracted[str(id)] = db.retract(str(id))
        finally:
            done.append(ids)
        return []

    def receive(db, name):
        got = []
        while True:
            last_look = len(done) == 2
            got += [(d.subscriber, d.item.id) for d in db.receive(name, n=10**6, lease="1h")]
            if last_look:
                return got

    jobs = [
        (correct, range(n // 2)),
        (correct, range(n // 2, n)),
        *((receive, name) for name in [*names, None]),
    ]

    def play(number):
        job, argument = jobs[number]
        with NewsDB(target) as db:
            return job(db, argument)

    with NewsDB(target) as db:
        db.subscribe("desk", ["*"], min_score=5)
        db.subscribe("phone", ["*"], min_score=5, limit="10000/h")
    got = sorted(delivery for part in in_threads(5, play) for delivery in part)
    assert got == sorted((name, id) for id in map(str, range(n)) for name in retracted.get(id, names))
    print(f"{sum(map(len, retracted.values()))} of {n} deliveries were made before their retraction")
