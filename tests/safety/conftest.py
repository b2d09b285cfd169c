from contextlib import ExitStack

import pytest

from tests.safety.running import Child


@pytest.fixture
def start(disk_library):
    """Runs a function in another process, and kills that after the test."""
    with ExitStack() as children:

        def start_child(function, *arguments):
            child = Child(function, *arguments)
            children.callback(child.kill)
            return child

        yield start_child


@pytest.fixture
def path(sqlite_databases):
    """An empty database, for what concerns only SQLite."""
    return sqlite_databases.new()


@pytest.fixture
def url(postgresql_databases):
    """An empty database, for what concerns only PostgreSQL."""
    yield postgresql_databases.new()
    postgresql_databases.discard()


@pytest.fixture(params=["memory", "sqlite", pytest.param("postgresql", marks=pytest.mark.postgresql)])
def any_target(request):
    """Like `target`, and in memory too."""
    fixture = {"sqlite": "path", "postgresql": "url"}.get(request.param)
    return request.getfixturevalue(fixture) if fixture else ":memory:"


@pytest.fixture
def with_watched_disk(disk_library, start):
    """Runs a function in a process in which `disk.watching` works, and returns its result."""
    if not disk_library:
        pytest.skip("needs Linux and a C compiler")
    return lambda function, *arguments: start(function, *arguments).result()
