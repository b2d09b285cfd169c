"""The layers, the owners of state, and the prose that the design page promises."""

import ast
import re
from graphlib import CycleError, TopologicalSorter
from importlib import import_module
from pathlib import Path

import pytest
from sqlalchemy import select
from sqlalchemy.sql.dml import UpdateBase

from newsdb.storage.backend import Settings
from newsdb.storage.query import Query
from newsdb.storage.tables import channels, items
from newsdb.storage.targets import backend_for

ROOT = Path(__file__).parents[1]


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


SOURCES = {module_name(path): path.read_text() for path in sorted((ROOT / "newsdb").rglob("*.py"))}

VALUES = {
    "checks",
    "doubts",
    "errors",
    "model",
    "rules",
    "quiet_hours",
    "status",
    "time_zones",
    "times",
    "words",
}
#: What each package may import besides itself. The empty name is the public API.
LAYERS = {
    "storage": VALUES,
    "repository.policy": {*VALUES, "storage", "repository.channels"},
    "repository.delivery": {
        *VALUES,
        "storage",
        "repository.policy",
        "repository.channels",
        "repository.item_rows",
    },
    "repository": {*VALUES, "storage"},
    "ingest": {"", *VALUES},
    "stories": {"", "checks", "ingest.identity", "times", "words"},
    "feeds": {"", *VALUES, "ingest", "repository.channels", "repository.feeds", "storage.store", "stories"},
    "cli": {"", "doubts", "feeds", "ingest", "rules", "stories", "time_zones", "times"},
    **dict.fromkeys(VALUES, VALUES),
}


def imports_of(name, sources):
    """The modules of newsdb that a module imports, in any form and at any depth of its code."""
    package = name if any(other.startswith(f"{name}.") for other in sources) else name.rpartition(".")[0]
    found = set()
    for node in ast.walk(ast.parse(sources[name])):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            start = package.rsplit(".", node.level - 1)[0] if node.level else None
            source = ".".join(filter(None, [start, node.module]))
            found |= {
                part if (part := f"{source}.{alias.name}") in sources else source for alias in node.names
            }
    return found & set(sources)


def is_within(module, layer):
    return module == "newsdb" if not layer else f"{module}.".startswith(f"newsdb.{layer}.")


def wrong_imports(sources):
    return {
        (name, imported)
        for layer, allowed in LAYERS.items()
        for name in sources
        if is_within(name, layer)
        for imported in imports_of(name, sources)
        if not any(is_within(imported, other) for other in (layer, *allowed))
    }


def check_for_cycles(sources):
    TopologicalSorter({name: imports_of(name, sources) for name in sources}).prepare()


def test_imports_point_one_way():
    assert wrong_imports(SOURCES) == set()


@pytest.mark.parametrize(
    "line",
    [
        "import newsdb.api.news_db",
        "import newsdb.api.news_db as facade",
        "from newsdb import db",
        "from newsdb.api.news_db import NewsDB",
        "from ... import db",
        "def later():\n    from ...db import NewsDB",
    ],
)
def test_the_check_sees_every_form_of_import_in_a_subpackage(line):
    planted = "newsdb.repository.deep.planted"
    assert wrong_imports({**SOURCES, planted: line}) == {(planted, "newsdb.api.news_db")}


def test_the_check_for_cycles_finds_one():
    with pytest.raises(CycleError):
        check_for_cycles({"newsdb.a": "import newsdb.b", "newsdb.b": "from newsdb.a import thing"})


def test_there_is_no_import_cycle():
    check_for_cycles(SOURCES)


def queries():
    """Each query with the module that defines it."""
    modules = [import_module(name) for name in SOURCES if is_within(name, "repository")]
    found = {value for module in modules for value in vars(module).values() if isinstance(value, Query)}
    assert len(found) > 50
    return [(query.build.__module__.removeprefix("newsdb.repository."), query) for query in found]


def test_every_query_says_what_it_is_for():
    assert [(module, query.build.__name__) for module, query in queries() if not query.build.__doc__] == []


def test_pending_and_progress_each_have_one_owner():
    writes = [(module, query.build()) for module, query in queries()]
    writes = [(module, statement) for module, statement in writes if isinstance(statement, UpdateBase)]
    assert {module for module, statement in writes if statement.table.name == "pending"} == {
        "delivery.pending"
    }
    schedulers = {
        name
        for name, source in SOURCES.items()
        if re.search(r"\.ready_at = |\bready_at=|\"ready_at\":", source)
    }
    assert schedulers == {"newsdb.repository.delivery.progress"}


def test_the_design_page_maps_every_module_of_the_repository():
    page = (ROOT / "docs/design.md").read_text()
    files = [path.stem for path in (ROOT / "newsdb/repository").rglob("[a-z]*.py")]
    assert [name for name in files if f"`{name}`" not in page] == []


def test_a_full_join_is_refused_and_not_turned_into_another():
    backend = backend_for(":memory:", Settings("", "full", 0, True))
    with pytest.raises(NotImplementedError):
        backend.render(select(items.c.id).select_from(items.join(channels, full=True)))
