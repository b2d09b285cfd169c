import asyncio
import inspect
from functools import partial

import pytest
from sqlalchemy.util import greenlet_spawn

from tests.safety.using.applications import EVERY_KIND, OnAsyncConnection
from tests.support import is_postgresql


@pytest.fixture(params=EVERY_KIND)
def kind(request):
    """The database, the application's class and its driver."""
    return request.param


@pytest.fixture
def new_target(request, kind):
    databases = request.getfixturevalue(f"{kind[0]}_databases")
    yield databases.new
    databases.discard()


@pytest.fixture
def new_app(kind, target, sql):
    """Makes another application on `target`, in any thread or process."""
    sql(f"CREATE TABLE {'public.' if is_postgresql(target) else ''}orders (id INTEGER)")
    return partial(kind[1], target, kind[2])


@pytest.fixture
def within(kind):
    """Calls a function where the application can be used: for an asynchronous one, as `run_sync` would."""
    if issubclass(kind[1], OnAsyncConnection):
        with asyncio.Runner() as loop:
            yield lambda call: loop.run(call() if inspect.iscoroutinefunction(call) else greenlet_spawn(call))
    else:
        yield lambda call: call()


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """A test with an `app` runs `within` it, and may be a coroutine."""
    if within := pyfuncitem.funcargs.get("within"):
        test = pyfuncitem.obj
        within(
            partial(test, **{name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters})
        )
        return True
    return None


@pytest.fixture
def app(new_app, within):
    application = within(new_app)
    yield application
    within(application.close)


@pytest.fixture
def stored(db, sql):
    """Gives the orders and the items that have been committed."""
    return lambda: (
        sorted(id for (id,) in sql("SELECT id FROM orders")),
        sorted(item.id for item in db.items()),
    )
