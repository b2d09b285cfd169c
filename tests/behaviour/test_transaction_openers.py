"""Only the code that opened a `transaction()` joins it. Others wait, or are refused where they cannot."""

import asyncio
import code
import re
import sched
import sys
import threading
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, asynccontextmanager, closing, contextmanager, suppress
from contextvars import copy_context
from functools import partial
from multiprocessing.pool import ThreadPool
from pathlib import Path
from queue import SimpleQueue

import pytest

from newsdb import BusyError, InvalidInputError, NewsDB
from newsdb.storage import openers
from tests.behaviour.test_transactions import Abandoned, rolled_back
from tests.safety.running import eventually, in_background


def stored(db):
    return sorted(item.id for item in db.items())


def refused():
    return pytest.raises(InvalidInputError, match="another task, request or generator")


def dependency(db):
    """As a web framework's dependency, or any other generator that yields inside the block."""
    with db.transaction() as connection:
        db.add("before", [])
        yield connection
        db.add("after", [])


async def async_dependency(db):
    with db.transaction() as connection:
        db.add("before", [])
        yield connection
        db.add("after", [])


def fail(block):
    return block.__exit__(Abandoned, Abandoned(), None)


@pytest.fixture
def worker():
    """A pool that runs every job on the same thread."""
    with ThreadPoolExecutor(1) as pool:
        yield pool


@pytest.mark.parametrize("copied", [True, False], ids=["copied contexts", "one context"])
def test_the_next_job_on_a_pools_thread_waits_and_outlives_the_rollback(db, worker, copied):
    def submit(*job):
        return worker.submit(copy_context().run, *job) if copied else worker.submit(*job)

    block = contextmanager(dependency)(db)
    submit(block.__enter__).result()
    added = submit(db.add, "stranger", [])
    time.sleep(0.05)
    fail(block)
    assert added.result() is True
    assert stored(db) == ["stranger"]


def test_a_pool_of_the_applications_own_is_told_apart_by_its_contexts(db):
    block, results = contextmanager(dependency)(db), SimpleQueue()

    def work():
        for job in block.__enter__, lambda: db.add("stranger", []):
            results.put(copy_context().run(job))

    threading.Thread(target=work, daemon=True).start()
    results.get(timeout=60)
    time.sleep(0.05)
    fail(block)
    assert results.get(timeout=60) is True
    assert stored(db) == ["stranger"]


def test_a_generator_keeps_its_block_when_another_thread_resumes_it(opened, worker):
    db = opened(NewsDB, timeout="1s")
    block = contextmanager(dependency)(db)
    worker.submit(copy_context().run, block.__enter__).result()
    copy_context().run(block.__exit__, None, None, None)
    assert stored(db) == ["after", "before"]
    assert worker.submit(db.add, "later", []).result() is True


def test_a_block_that_a_pool_entered_and_nobody_kept_rolls_back(db, worker):
    worker.submit(contextmanager(dependency)(db).__enter__).result()
    assert db.add("before", []) is True


@pytest.mark.parametrize("enter", [lambda block: block.__enter__, lambda block: lambda: block.__enter__()])
def test_the_loop_is_refused_while_a_block_waits_for_it_between_two_jobs(db, enter):
    async def request():
        block = contextmanager(dependency)(db)
        await asyncio.to_thread(enter(block))
        with refused():
            db.add("endpoint", [])
        assert stored(db) == []
        await asyncio.to_thread(block.__exit__, None, None, None)

    asyncio.run(request())
    assert stored(db) == ["after", "before"]


def test_the_loop_stops_waiting_when_the_job_ahead_of_it_yields(db, worker):
    inside = threading.Event()

    @contextmanager
    def slow_dependency():
        with db.transaction():
            db.add("before", [])
            inside.set()
            time.sleep(0.1)
            yield

    async def endpoint():
        with refused():
            db.add("endpoint", [])

    block = slow_dependency()
    worker.submit(block.__enter__)
    inside.wait(60)
    asyncio.run(endpoint())
    worker.submit(fail, block).result()


def test_the_loop_waits_for_a_job_that_ends_its_block_by_itself(db, worker):
    inside = threading.Event()

    def job():
        with contextmanager(dependency)(db):
            inside.set()
            time.sleep(0.1)

    async def endpoint():
        return db.add("endpoint", [])

    worker.submit(job)
    inside.wait(60)
    assert asyncio.run(endpoint()) is True
    assert stored(db) == ["after", "before", "endpoint"]


async def be_refused(db):
    with refused():
        db.add("stranger", [])
    with refused(), db.transaction():
        pass
    assert stored(db) == []


def test_another_task_is_refused_and_reads_what_is_committed(db):
    async def opener():
        with db.transaction():
            db.add("before", [])
            await asyncio.sleep(0)
            db.add("after", [])

    async def main():
        await asyncio.gather(opener(), be_refused(db))

    asyncio.run(main())
    assert stored(db) == ["after", "before"]


@pytest.mark.parametrize("eager", [False, True][: 1 + (sys.version_info >= (3, 12))])
def test_a_task_joins_the_block_of_its_async_dependency_and_its_children_do_not(db, eager):
    async def request():
        asyncio.get_running_loop().set_task_factory(asyncio.eager_task_factory if eager else None)
        async with asynccontextmanager(async_dependency)(db):
            db.add("endpoint", [])
            await asyncio.create_task(be_refused(db))

    asyncio.run(request())
    assert stored(db) == ["after", "before", "endpoint"]


def test_a_child_on_a_thread_waits_its_turn(db):
    async def main():
        with rolled_back(db):
            db.add("opener", [])
            child = asyncio.create_task(asyncio.to_thread(db.add, "child", []))
            await asyncio.sleep(0.05)
        return await child

    assert asyncio.run(main()) is True
    assert stored(db) == ["child"]


def test_a_child_that_the_block_itself_awaits_times_out_and_is_told_why(opened):
    db = opened(NewsDB, timeout="50ms")

    async def main():
        with db.transaction():
            db.add("opener", [])
            with pytest.raises(BusyError, match="only its opener's calls join"):
                await asyncio.to_thread(db.add, "child", [])

    asyncio.run(main())
    assert stored(db) == ["opener"]


def test_another_task_may_listen_while_a_block_is_open(db):
    db.subscribe("desk", ["*"])

    async def main():
        with db.transaction():
            db.add("a", [])
            heard = asyncio.ensure_future(anext(db.alisten("desk")))
            await asyncio.sleep(0.05)
        return await heard

    assert asyncio.run(main()).item.id == "a"


def test_in_memory_another_tasks_read_is_refused_too():
    async def read(db):
        with refused():
            db.items()

    async def main():
        with NewsDB(":memory:") as db, db.transaction():
            await asyncio.create_task(read(db))

    asyncio.run(main())


def iterate(db):
    for _ in dependency(db):
        with refused():
            db.add("caller", [])


def iterate_in_a_generator(db):
    def generator():
        for _ in dependency(db):
            with refused():
                db.add("caller", [])
            yield

    list(generator())


def iterate_inside_a_block(db):
    with db.transaction():
        iterate(db)


def iterate_in_a_task(db):
    async def main():
        async for _ in async_dependency(db):
            with refused():
                db.add("caller", [])

    asyncio.run(main())


@pytest.mark.parametrize(
    "caller", [iterate, iterate_in_a_generator, iterate_inside_a_block, iterate_in_a_task]
)
@pytest.mark.parametrize("pooled", [False, True])
def test_the_caller_of_a_generator_that_yields_inside_a_block_is_refused(db, worker, caller, pooled):
    worker.submit(caller, db).result() if pooled else caller(db)
    assert stored(db) == ["after", "before"]


@contextmanager
def delegating(db):
    yield from dependency(db)


@contextmanager
def passing_on(db):
    with closing(dependency(db)) as steps:
        for connection in steps:
            with refused():
                db.add("caller", [])
            yield connection


def entered_by_a_helper(db):
    stack = ExitStack()
    list(stack.enter_context(handle.transaction()) for handle in [db])  # noqa: C400
    return stack


@pytest.mark.parametrize("wrap", [contextmanager(dependency), delegating, passing_on, entered_by_a_helper])
@pytest.mark.parametrize("pooled", [False, True])
def test_calls_join_a_block_that_is_wrapped(db, worker, wrap, pooled):
    async def add():
        db.add("in a loop of its own", [])

    def program():
        with suppress(Abandoned), wrap(db):
            db.add("a", [])
            asyncio.run(add())
            assert {"a", "in a loop of its own"} <= set(stored(db))
            raise Abandoned

    worker.submit(program).result() if pooled else program()
    assert stored(db) == []


def test_an_async_unittest_joins_the_block_of_its_set_up(db):
    class Case(unittest.IsolatedAsyncioTestCase):
        async def asyncSetUp(self):
            self.enterContext(db.transaction())

        async def runTest(self):
            db.add("a", [])

    assert Case().run().wasSuccessful()
    assert stored(db) == ["a"]


@pytest.fixture
def undone_afterwards(db):
    with rolled_back(db):
        yield
    assert stored(db) == []


def test_a_test_joins_the_block_of_its_fixture(db, undone_afterwards):
    assert db.add("a", []) is True
    assert stored(db) == ["a"]


def test_the_next_job_of_multiprocessings_thread_pool_waits(db):
    with ThreadPool(1) as pool:
        stack = ExitStack()
        pool.apply(lambda: stack.enter_context(db.transaction()))
        added = pool.apply_async(db.add, ["stranger", []])
        added.wait(0.05)
        fail(stack)
        assert added.get(60) is True
    assert stored(db) == ["stranger"]


def run_each(jobs):
    for job in jobs:
        job()


def run_each_on_a_thread(jobs):
    in_background(run_each, jobs)()


def run_each_within_a_pools_job(jobs):
    with ThreadPoolExecutor(1) as pool:
        pool.submit(run_each, jobs).result()


def run_each_in_one_task(jobs):
    async def handle(job):
        await asyncio.sleep(0)
        job()

    async def consume():
        for job in jobs:
            await handle(job)

    asyncio.run(consume())


def schedule_each(jobs):
    scheduler = sched.scheduler()
    for place, job in enumerate(jobs):
        scheduler.enterabs(0, place, job)
    scheduler.run()


@pytest.mark.parametrize(
    "run", [run_each, run_each_on_a_thread, run_each_within_a_pools_job, run_each_in_one_task, schedule_each]
)
def test_a_class_that_commits_in_batches_keeps_its_block_in_any_loop(db, run):
    class Batcher:
        def __init__(self):
            self.stack, self.count = ExitStack(), 0

        def add(self, id):
            if self.count % 3 == 0:
                self.stack.close()
                self.stack.enter_context(db.transaction())
            self.count += db.add(id, [])

    batcher = Batcher()
    with batcher.stack:
        run([*(partial(batcher.add, id) for id in "abcde"), partial(fail, batcher.stack)])
    assert stored(db) == ["a", "b", "c"]


def test_the_lines_typed_at_a_prompt_join_a_block_that_an_earlier_line_opened(db):
    prompt = code.InteractiveConsole({"db": db, "stack": (stack := ExitStack())})
    with stack:
        for line in "_ = stack.enter_context(db.transaction())", "added = db.add('a', [])":
            prompt.push(line)
        assert prompt.locals["added"] is True
        fail(stack)
    assert stored(db) == []


def test_a_loop_may_end_its_block_and_open_the_next(db):
    def begin_afresh(stack):
        stack.close()
        stack.enter_context(db.transaction())

    with suppress(Abandoned), ExitStack() as stack:
        for id in "abc":
            db.add(id, [])
            if id != "c":
                begin_afresh(stack)
        raise Abandoned
    assert stored(db) == ["a", "b"]


@pytest.mark.parametrize("run", [run_each, run_each_on_a_thread, run_each_in_one_task])
def test_a_block_that_its_opener_dropped_is_not_joined(db, run):
    threads = threading.active_count()

    def forget_to_close():
        stack = ExitStack()
        stack.enter_context(db.transaction())
        db.add("dropped", [])

    run([forget_to_close])
    eventually(lambda: threading.active_count() <= threads)
    db.add("later", [])
    assert in_background(stored, db)() == ["later"]


async def hold_a_block(db):
    with db.transaction():
        db.add("opener", [])
        await asyncio.sleep(3600)


def test_a_function_is_no_fixture_for_being_named_like_one(db):
    async def asyncSetUp():
        await hold_a_block(db)

    async def main():
        holder = asyncio.create_task(asyncSetUp())
        await asyncio.sleep(0)
        await be_refused(db)
        holder.cancel()

    asyncio.run(main())


def test_a_test_does_not_join_a_task_that_its_set_up_left_running(db):
    class Case(unittest.IsolatedAsyncioTestCase):
        async def asyncSetUp(self):
            self.holder = asyncio.create_task(hold_a_block(db))
            await asyncio.sleep(0)
            await be_refused(db)

        async def runTest(self):
            await be_refused(db)

    assert Case().run().wasSuccessful()


@pytest.fixture
def iterated_in_a_fixture(db):
    iterate(db)


def test_strangers_inside_a_fixture_are_still_strangers(db, iterated_in_a_fixture):
    assert stored(db) == ["after", "before"]


def test_no_other_module_reads_frames():
    sources = Path(openers.__file__).parents[1].rglob("*.py")
    reads_frames = re.compile(r"_getframe|currentframe|_current_frames|\.f_back|inspect\.stack")
    assert [path.name for path in sources if reads_frames.search(path.read_text())] == ["openers.py"]
