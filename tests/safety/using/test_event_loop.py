"""Under `run_sync`, requests share an event loop: none blocks it, and each ends on its own."""

import asyncio
import itertools
import threading
import types
from contextlib import asynccontextmanager, suppress
from functools import partial

import anyio
import pytest
from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncSession, async_scoped_session, async_sessionmaker
from sqlalchemy.util import await_only

from newsdb import DisconnectedError, InvalidInputError, Item, NewsDB
from tests.safety.relays import pgbouncer
from tests.safety.running import DEADLINE_S
from tests.safety.using.applications import ASYNC, ChangeOfMindError, async_engine_for, through
from tests.safety.using.applications import each_async_driver as each_driver
from tests.safety.using.test_manners import use_in_every_way
from tests.support import is_postgresql

on_asyncpg, on_servers = through(ASYNC[1]), through(*ASYNC[1:])

_WAITING_FOR_A_LOCK = (
    "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
)


@asynccontextmanager
async def request(app):
    async with AsyncSession(app.engine) as session, session.begin():
        yield session


def add(db, session, id):
    return session.run_sync(lambda s: db.using(s).add(id, []))


async def order(session, number):
    await session.execute(text("INSERT INTO orders VALUES (:number)"), {"number": number})


async def publish(app, db, number):
    async with request(app) as session:
        await add(db, session, str(number))
        await order(session, number)


async def until(condition):
    async with asyncio.timeout(DEADLINE_S):
        while not condition():
            await asyncio.sleep(0.002)


@types.coroutine
def cancelled_at_pause(at, coroutine):
    """Await a coroutine, and cancel the task as it pauses for the time with this number."""
    resume = partial(coroutine.send, None)
    for number in itertools.count():
        try:
            awaited = resume()
        except StopIteration as end:
            return end.value
        if number == at:
            asyncio.current_task().cancel()
        try:
            resume = partial(coroutine.send, (yield awaited))
        except BaseException as error:
            resume = partial(coroutine.throw, error)


@pytest.fixture
def someone_waits(db, target, sql):
    """Returns once a call is waiting for a lock. If that call blocked the loop, it would time out first."""
    if is_postgresql(target):
        return lambda: until(lambda: sql(_WAITING_FOR_A_LOCK))
    return lambda: until(db._store.backend.write_lock.is_wanted)


@each_driver
async def test_concurrent_requests_commit_or_roll_back_each_on_its_own(app, db, stored):
    db.subscribe("phone", ["*"], limit="7/h", max_pending=100)

    async def handle(number):
        with suppress(ChangeOfMindError):
            async with request(app) as session:
                await add(db, session, str(number))
                await order(session, number)
                got = await session.run_sync(lambda s: db.using(s).receive("phone", n=1))
                if number % 3 == 0:
                    raise ChangeOfMindError
            return [delivery.item.id for delivery in got]
        return []

    rung = [id for ids in await asyncio.gather(*map(handle, range(24))) for id in ids]
    kept = [number for number in range(24) if number % 3]
    assert stored() == (kept, sorted(map(str, kept)))
    assert len(rung) == len(set(rung)) == 7


@each_driver
async def test_the_loop_runs_while_a_request_waits_for_another(app, db, stored, someone_waits):
    async with request(app) as session:
        await add(db, session, "first")
        second = asyncio.create_task(publish(app, db, 2))
        await someone_waits()
    await second
    assert stored() == ([2], ["2", "first"])


@each_driver
async def test_a_request_waits_for_another_tasks_block_but_not_for_its_own(app, db, stored):
    is_asking = asyncio.Event()

    async def other_request():
        async with request(app) as session:
            await session.connection()
            is_asking.set()
            await add(db, session, "second")

    with db.transaction():
        db.add("first", [])
        with pytest.raises(InvalidInputError, match="the connection that the block yields"):
            await add(db, app.outer, "never")
        second = asyncio.create_task(other_request())
        await is_asking.wait()
        await asyncio.sleep(0.02)
        assert not second.done()
    await second
    assert stored() == ([], ["first", "second"])


@each_driver
async def test_tasks_that_share_a_connection_take_turns_on_it(app, db, stored):
    async with app.engine.begin() as connection:
        await order(connection, 1)
        await asyncio.gather(*(add(db, connection, str(number)) for number in range(5)))
    assert stored() == ([1], list("01234"))


@on_servers
async def test_the_loop_runs_while_the_handle_asks_where_its_database_is(app, db, monkeypatch):
    identity, is_asking, may_answer = db._store.backend._database, threading.Event(), threading.Event()

    def ask_slowly(*arguments, ask=identity._ask):
        is_asking.set()
        assert may_answer.wait(10)
        return ask(*arguments)

    monkeypatch.setattr(identity, "_ask", ask_slowly)
    identity.last_seen = None
    publishing = asyncio.create_task(publish(app, db, 1))
    await until(is_asking.is_set)
    may_answer.set()
    await publishing


@each_driver
@pytest.mark.parametrize("again_and_again", [False, True])
async def test_a_request_that_is_cancelled_while_it_waits_ends_at_once(
    app, opened, db, stored, someone_waits, again_and_again
):
    scope = anyio.CancelScope()  # This cancels every later await too, as under Starlette.

    async def cancellable():
        with scope:
            await publish(app, db, 2)

    async with request(app) as session:
        await add(db, session, "first")
        second = asyncio.create_task(cancellable())
        await someone_waits()
        (scope if again_and_again else second).cancel()
        assert (await asyncio.wait([second], timeout=20))[0]
        assert scope.cancelled_caught or second.cancelled()
    await publish(app, db, 3)
    assert stored() == ([3], ["3", "first"])


@each_driver
async def test_a_call_that_is_cancelled_at_any_point_loses_nothing_even_if_the_request_commits(
    app, db, stored
):
    db.subscribe("desk", ["in"])
    db.add("news", ["in"])

    def work(session):
        db.using(session).add_many([Item("a", []), Item("b", [])])
        return db.using(session).receive("desk")

    async def handle(at):
        async with AsyncSession(app.engine) as session:
            await order(session, 1)
            try:
                got = await cancelled_at_pause(at, session.run_sync(work))
            except asyncio.CancelledError:
                with pytest.raises(Exception, match="invalid transaction"):
                    await session.commit()
                return None
            return got

    at = 0
    while (got := await asyncio.create_task(handle(at))) is None:
        assert stored() == ([], ["news"])
        at += 1 + at // 4
    assert at > 0
    assert [(delivery.item.id, delivery.attempt) for delivery in got] == [("news", 1)]


@each_driver
async def test_a_delivery_needs_run_sync_until_its_transaction_ends(app, db, someone_waits):
    db.subscribe("desk", ["*"])
    db.add_many([Item(id, []) for id in "abc"])
    async with request(app) as session:
        first, second, third = await session.run_sync(lambda s: db.using(s).receive("desk"))
        with pytest.raises(InvalidInputError, match="inside run_sync"):
            first.ack()
        assert await session.run_sync(lambda _: first.ack())
    assert second.ack()
    async with request(app) as session:
        await session.run_sync(lambda s: db.using(s).update("desk", min_score=1))
        acknowledging = asyncio.create_task(app.outer.run_sync(lambda _: third.ack()))
        await someone_waits()
    assert await acknowledging
    assert db.status("desk")[0].pending == 0


@each_driver
async def test_the_asynchronous_object_itself_is_refused_with_the_line_to_write(app, db, stored):
    hint = r"await session\.run_sync\(lambda s: db\.using\(s\)\.add\(\.\.\.\)\)"
    async with app.engine.connect() as connection:
        driver = (await connection.get_raw_connection()).driver_connection
        scoped = async_scoped_session(async_sessionmaker(app.engine), asyncio.current_task)
        for wrong in app.outer, connection, driver, scoped:
            with pytest.raises(InvalidInputError, match=hint):
                db.using(wrong)
        with pytest.raises(InvalidInputError, match=hint):
            db.using(connection.sync_connection).add("a", [])
    with pytest.raises(InvalidInputError, match="what its begin"):
        db.using(app.engine)
    assert stored() == ([], [])


@on_asyncpg
def test_a_codec_that_would_change_newsdbs_values_is_refused(app, db):
    db.add("a", [], score=2**53 + 1)
    driver = app.connection.connection().connection.driver_connection
    await_only(driver.set_type_codec("numeric", schema="pg_catalog", encoder=str, decoder=float))
    with pytest.raises(InvalidInputError, match="codec for numeric"):
        db.using(app.connection).item("a")
    assert app.run("SELECT 1") == [(1,)]


@on_asyncpg
async def test_asyncpg_leaves_no_prepared_statement_for_a_pooler_to_lose(app, db, target):
    with pgbouncer(target) as pooled:
        engine = async_engine_for(pooled, "asyncpg")
        async with engine.begin() as connection:
            await connection.run_sync(lambda c: use_in_every_way(db.using(c)))
            prepared = await connection.scalars(text("SELECT statement FROM pg_prepared_statements"))
            assert not [statement for statement in prepared if "newsdb" in statement]
        await engine.dispose()


@on_servers
@pytest.mark.parametrize("has_begun", [False, True])
async def test_a_connection_that_the_server_has_ended_raises_disconnected(app, opened, sql, has_begun):
    db = opened(NewsDB)
    async with app.engine.connect() as connection:
        pid = await connection.scalar(text("SELECT pg_backend_pid()"))
        if not has_begun:
            await connection.commit()
        sql(f"SELECT pg_terminate_backend({pid}, 10000)")
        with pytest.raises(DisconnectedError):
            await add(db, connection, "a")
        await connection.invalidate()
