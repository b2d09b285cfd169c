"""`areceive` is `receive` for asyncio, and can be cancelled at any point."""

import asyncio
import subprocess
import sys
import threading

import pytest

from newsdb import InvalidInputError, Item, NewsDB, NotFoundError
from newsdb.receiving import watcher
from newsdb.storage.store import Store
from newsdb.storage.transaction import Transaction
from tests.behaviour.helpers import add, ids, one, status
from tests.behaviour.test_waiting import LONG_WAIT, PATIENCE_SECONDS
from tests.safety.running import eventually


@pytest.fixture(autouse=True)
def desk(db):
    db.subscribe("desk", ["news"])


def run(coroutine):
    return asyncio.run(asyncio.wait_for(coroutine, PATIENCE_SECONDS))


@pytest.mark.parametrize("subscriber", ["desk", None])
def test_it_takes_the_arguments_of_receive(db, clock, subscriber):
    add(db, a=1, b=1, c=1)
    assert ids(run(db.areceive(subscriber, n=2, lease="5s"))) == ["a", "b"]
    clock.advance(seconds=5)
    assert [delivery.attempt for delivery in run(db.areceive(subscriber))] == [2, 2, 1]


@pytest.mark.parametrize("wait", [None, "0s", "20ms"])
def test_it_gives_up_in_real_time(db, wait):
    assert run(db.areceive("desk", wait=wait)) == []


@pytest.mark.parametrize("wait", [None, LONG_WAIT])
def test_it_refuses_what_receive_refuses(db, wait):
    with pytest.raises(NotFoundError, match="nobody"):
        run(db.areceive("nobody", wait=wait))
    with pytest.raises(InvalidInputError, match="n must"):
        run(db.areceive("desk", n=0, wait=wait))
    db.close()
    with pytest.raises(InvalidInputError, match="closed"):
        run(db.areceive("desk", wait=wait))


@pytest.mark.parametrize("wait", [None, LONG_WAIT])
def test_inside_a_transaction_it_is_refused_rather_than_deadlocked(db, wait):
    async def main():
        with db.transaction(), pytest.raises(InvalidInputError, match="transaction"):
            await db.areceive("desk", wait=wait)

    run(main())


def test_the_loop_runs_on_while_it_waits_for_the_write_lock(db):
    add(db, a=1)

    async def main():
        with db.transaction():
            assert one(db).release()
            task = asyncio.create_task(db.areceive("desk"))
            await asyncio.sleep(0.05)
            assert not task.done()
        return await task

    assert ids(run(main())) == ["a"]


def test_close_ends_its_wait(db):
    async def main():
        asyncio.get_running_loop().call_later(0.05, db.close)
        return await db.areceive("desk", wait=LONG_WAIT)

    assert run(main()) == []


@pytest.mark.parametrize("moment", ["before", "after"])
@pytest.mark.parametrize(
    "call",
    [
        lambda db: db.areceive("desk"),
        lambda db: db.areceive(wait=LONG_WAIT),
        lambda db: anext(db.alisten("desk")),
    ],
    ids=["at once", "waiting", "alisten"],
)
def test_cancelled_around_its_commit_and_then_closed_it_holds_nothing(db, opened, monkeypatch, call, moment):
    add(db, a=1, b=1)
    transact, reached, cancelled = Store._transact, threading.Event(), threading.Event()

    def pause_at(now):
        if now == moment:
            reached.set()
            cancelled.wait(PATIENCE_SECONDS)

    def paused_write(store, write, *arguments):
        pause_at(write and "before")
        result = transact(store, write, *arguments)
        pause_at(write and "after")
        return result

    async def main():
        with opened(NewsDB) as own:
            monkeypatch.setattr(Store, "_transact", paused_write)
            task = asyncio.ensure_future(call(own))
            await asyncio.to_thread(reached.wait, PATIENCE_SECONDS)
            task.cancel()
            asyncio.get_running_loop().call_later(0.02, cancelled.set)
            await asyncio.wait([task])
        await asyncio.sleep(0.05)
        return task

    assert run(main()).cancelled()
    assert status(db).leased == 0
    assert [(delivery.item.id, delivery.attempt) for delivery in db.receive("desk")] == [("a", 1), ("b", 1)]


def test_a_waiter_that_is_cancelled_as_it_is_woken_leaves_the_delivery_to_the_next(db, opened, monkeypatch):
    monkeypatch.setattr(watcher, "TICK_S", 3600)
    own = opened(NewsDB)

    async def main():
        first, second = (asyncio.create_task(own.areceive("desk", wait=LONG_WAIT)) for _ in range(2))
        await asyncio.sleep(0.05)
        add(db, a=1)
        threading.Event().wait(0.05)  # The first is rung while the loop is held up.
        first.cancel()
        return await second

    assert [delivery.attempt for delivery in run(main())] == [1]


async def until_leased(db, call):
    """Start a call, and hold the loop up until its commit has landed."""
    task = asyncio.ensure_future(call)
    await asyncio.sleep(0)
    eventually(lambda: any(status.leased for status in db.status()))
    return task


@pytest.mark.parametrize("then", ["wait", "close", "close first", "cancel again", "outlast the lease"])
def test_a_cancelled_batch_goes_back_in_one_commit_and_counts_no_attempt(
    db, opened, clock, monkeypatch, then
):
    db.subscribe("desk", ["news"], max_attempts=1, notices=True)
    add(db, corrected=1)
    one(db).ack()
    db.revise("corrected", data={"title": "Not so"})
    db.subscribe("phone", ["news"], max_attempts=1, limit="20/h")
    db.add_many(Item(str(number), ["news"]) for number in range(30))
    own, commit, commits = opened(NewsDB), Transaction.commit, []

    def counted_commit(tx):
        commit(tx)
        commits.append(tx.changed)

    async def main():
        task = await until_leased(db, own.areceive())
        if then == "outlast the lease":
            clock.advance(minutes=1)
        if then == "close first":
            own.close()
        task.cancel()
        if then == "close":
            own.close()
        if then == "cancel again":
            await asyncio.sleep(0)
            task.cancel()
        await asyncio.wait([task])
        return task

    monkeypatch.setattr(Transaction, "commit", counted_commit)
    assert run(main()).cancelled()
    eventually(lambda: sum(commits) >= 2)
    assert sum(commits) == 2
    clock.advance(minutes=1)
    assert [delivery.attempt for delivery in db.receive()] == [1] * (1 + 30 + 20)


CANCEL_AND_EXIT = """
import asyncio, sys, time
from newsdb.receiving import asynchronous
from newsdb import NewsDB
from newsdb.repository.delivery import leases

release, asynchronous._GIVE_BACK_WAIT_S = leases.release_unseen, 0
leases.release_unseen = lambda *arguments: time.sleep(0.2) or release(*arguments)

async def main():
    with NewsDB(sys.argv[1]) as db:
        task = asyncio.create_task(db.areceive("desk", lease="1h"))
        await asyncio.sleep(0)
        while not db.status("desk")[0].leased:
            time.sleep(0.01)
        task.cancel()

asyncio.run(main())
"""


def test_a_program_does_not_end_before_its_cancelled_batch_has_gone_back(target):
    with NewsDB(target) as db:
        add(db, a=1, b=1)
        subprocess.run([sys.executable, "-c", CANCEL_AND_EXIT, target], check=True, timeout=60)
        assert [delivery.attempt for delivery in db.receive("desk")] == [1, 1]
