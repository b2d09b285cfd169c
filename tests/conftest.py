"""The fixtures that run every behaviour test on both databases."""

import gc
import itertools
import os
import shlex
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack
from multiprocessing import forkserver
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, settings
from sqlalchemy import make_url, text

from newsdb import NewsDB, NewsProvider, NewsSubscriptionEngine
from tests import warm_server
from tests.memory import memory_folder
from tests.safety.running import Child
from tests.support import POSTGRESQL_URL, Clock, is_postgresql, plain_connection, rows_of

HERE = Path(__file__).parent
#: Tests in these folders are about what calls do, and not about the file. See `quick_path`.
ABOVE_THE_FILE = {"behaviour", "feeds", "sending", "stories", "web"}

# By default the collector would go through the libraries' many long-lived objects again and again.
gc.set_threshold(50_000)

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def no_certificates(tmp_path_factory):
    """No test speaks HTTPS, and loading the usual certificates would be most of each fetch."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("SSL_CERT_FILE", raising=False)
        patch.setenv("SSL_CERT_DIR", str(tmp_path_factory.mktemp("certificates")))
        yield


class SQLiteFiles:
    """Fresh databases, copied from one that newsdb created: that is quicker than creating each."""

    def __init__(self, folder):
        self._folder, self._numbers = folder, itertools.count()
        self.template = folder / "template.db"
        NewsDB(self.template).close()

    def new(self):
        return str(shutil.copy(self.template, self._folder / f"{next(self._numbers)}.db"))

    def discard(self):
        pass


class PostgreSQLDatabases:
    """The same on the test server."""

    def __init__(self):
        self._prefix, self._names = f"test_{os.getpid()}", []
        NewsDB(self._create(f"{self._prefix}_template", "template0")).close()

    def _create(self, name, template):
        with plain_connection(POSTGRESQL_URL) as server:
            # Copying the files is the quicker way, and before version 15 it is the only one.
            strategy = "STRATEGY FILE_COPY" if server.dialect.server_version_info >= (15,) else ""
            server.execute(text(f"CREATE DATABASE {name} TEMPLATE {template} {strategy}"))
        return make_url(POSTGRESQL_URL).set(database=name).render_as_string(hide_password=False)

    def new(self):
        self._names.append(f"{self._prefix}_{len(self._names)}")
        return self._create(self._names[-1], f"{self._prefix}_template")

    def discard(self):
        with plain_connection(POSTGRESQL_URL) as server:
            while self._names:
                server.execute(text(f"DROP DATABASE {self._names.pop()} WITH (FORCE)"))


@pytest.fixture(scope="session")
def sqlite_databases(tmp_path_factory):
    return SQLiteFiles(tmp_path_factory.mktemp("databases"))


@pytest.fixture(scope="session")
def postgresql_databases():
    if not POSTGRESQL_URL:
        pytest.skip("needs a server: run `make test-postgresql`")
    return PostgreSQLDatabases()


@pytest.fixture
def quick_folder():
    """An empty folder, in memory if the system offers that."""
    with TemporaryDirectory(prefix="newsdb-", dir=memory_folder()) as folder:
        yield Path(folder)


@pytest.fixture(scope="session")
def without_large_views(sqlite_databases):
    """An empty database in which reading a large view fails. Calls read none of them."""
    with plain_connection(path := sqlite_databases.new()) as connection:
        run = connection.exec_driver_sql
        for (name,) in run("SELECT name FROM sqlite_master WHERE type = 'view' AND length(sql) > 4000").all():
            run(f"DROP VIEW {name}")
            run(f"CREATE VIEW {name} AS SELECT * FROM to_read_this_view_ask_for_the_sql_fixture")
    return path


@pytest.fixture
def quick_path(request, quick_folder, sqlite_databases, without_large_views):
    """A function that gives another empty database, which is quick to open and to sync.

    Parsing the large views is most of the cost of a connection, so only a test that uses `sql` gets them.
    """
    template = sqlite_databases.template if "sql" in request.fixturenames else without_large_views
    numbers = itertools.count()
    return lambda name=None: str(shutil.copy(template, quick_folder / (name or f"{next(numbers)}.db")))


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.postgresql)])
def new_target(request):
    """A function that gives the path or URL of another empty database."""
    if request.param == "sqlite" and request.path.parent.name in ABOVE_THE_FILE:
        yield request.getfixturevalue("quick_path")
    else:
        databases = request.getfixturevalue(f"{request.param}_databases")
        yield databases.new
        databases.discard()


@pytest.fixture
def target(new_target):
    return new_target()


@pytest.fixture
def new_blank(new_target):
    """Gives targets that newsdb has never opened."""

    def blank():
        if is_postgresql(target := new_target()):
            with plain_connection(target) as connection:
                connection.exec_driver_sql("DROP SCHEMA newsdb CASCADE")
        else:
            os.remove(target)
        return target

    return blank


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def opened(target, clock):
    """Opens a handle of a class on `target`, and closes it after the test."""
    with ExitStack() as handles:

        def open_handle(cls, **options):
            defaults = {"clock": clock} if cls is NewsDB else {}
            return handles.enter_context(cls(target, **defaults | options))

        yield open_handle


@pytest.fixture
def db(opened):
    return opened(NewsDB)


@pytest.fixture
def provider(opened):
    return opened(NewsProvider)


@pytest.fixture
def engine(opened):
    return opened(NewsSubscriptionEngine)


@pytest.fixture
def sql(target):
    """Runs a statement as another program would, and returns its rows."""

    def run(statement, **values):
        with plain_connection(target) as connection:
            return rows_of(connection, statement, values)

    return run


@pytest.fixture(scope="session")
def disk_library(tmp_path_factory):
    """Builds safety/disk.c if it can, and starts the parent of all children with that loaded."""
    if sys.platform != "linux" or not shutil.which("cc"):
        return None
    source, library = HERE / "safety/disk.c", tmp_path_factory.mktemp("disk") / "disk.so"
    subprocess.run(["cc", "-shared", "-fPIC", "-o", library, source, "-ldl"], check=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LD_PRELOAD", str(library), prepend=os.pathsep)
        forkserver.ensure_running()
    return library


@pytest.fixture(scope="session")
def warm_python(disk_library):
    """The path of a command that is like `python`, but starts at once. See warm_python.py."""
    with TemporaryDirectory(prefix="newsdb-") as folder:  # A socket's path must be short.
        command, address = Path(folder, "python"), f"{folder}/socket"
        words = [sys.executable, "-IS", str(HERE / "warm_python.py"), address]
        command.write_text(f'#!/bin/sh\nexec {shlex.join(words)} "$@"\n')
        command.chmod(0o755)
        server = Child(warm_server.serve, address, str(command))
        server.hear()
        yield str(command)
        os.killpg(server.pid, signal.SIGKILL)
        server.kill()
