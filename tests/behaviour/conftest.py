from contextlib import ExitStack
from functools import cache

import pytest

from tests.support import plain_connection, rows_of


@pytest.fixture
def sql(target):
    """As elsewhere, but on one connection: nothing here depends on who has the database open."""
    with ExitStack() as stack:
        connection = cache(lambda: stack.enter_context(plain_connection(target)))
        yield lambda statement, **values: rows_of(connection(), statement, values)
