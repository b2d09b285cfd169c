"""What child processes are forked from. With imports done and queries compiled, they start quickly."""

import gc
from types import SimpleNamespace

import alembic.command  # noqa: F401

import tests.safety.running  # noqa: F401
from newsdb.storage.backend import Settings
from newsdb.storage.query import Query
from newsdb.storage.targets import backend_for
from tests.safety.script import Cast, steps
from tests.support import POSTGRESQL_URL

with Cast.on(":memory:") as _cast:
    for _step in steps(rounds=1):
        _cast.play(_step)
_queries = [query for query in gc.get_objects() if type(query) is Query]
for _target in filter(None, [":memory:", POSTGRESQL_URL]):
    _unconnected = SimpleNamespace(backend=backend_for(_target, Settings("", "full", 0, create=True)))
    for _query in _queries:
        _query.sql(_unconnected)
gc.collect()
gc.freeze()
