from contextlib import closing
from functools import partial

import pytest

from tests.safety.using.applications import EVERY_KIND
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
def app(new_app):
    with closing(new_app()) as application:
        yield application


@pytest.fixture
def stored(db, sql):
    """Gives the orders and the items that have been committed."""
    return lambda: (
        sorted(id for (id,) in sql("SELECT id FROM orders")),
        sorted(item.id for item in db.items()),
    )
