"""The layers, the owners of state, and the prose that the design page promises."""

import ast
import re
from functools import cache
from graphlib import CycleError, TopologicalSorter
from importlib import import_module
from pathlib import Path

import pytest
from sqlalchemy import select
from sqlalchemy.sql.dml import UpdateBase

from newsdb.repository.delivery import progress
from newsdb.storage.backend import Settings
from newsdb.storage.given import Given, QueryForEach
from newsdb.storage.query import Query
from newsdb.storage.tables import channels, items
from newsdb.storage.targets import backend_for

ROOT = Path(__file__).parents[1]


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


SOURCES = {module_name(path): path.read_text() for path in sorted((ROOT / "newsdb").rglob("*.py"))}

#: Every module is within the first of these that names it, and imports only from that one and earlier ones.
ORDER = [
    "errors",
    "values",
    "storage",
    "repository.channels",
    "repository.item_rows",
    "repository.policy",
    "repository.delivery",
    "repository",
    "receiving",
    "api",
    "",  # The public API.
    "ingest",
    "stories",
    "feeds",
    "replay",
    "sending",
    "web",
    "cli",
    "__main__",
]
#: These stand on the public API. Below that, each may import only what is listed.
BELOW_THE_API = {
    "ingest": {"errors", "values"},
    "stories": {"values"},
    "feeds": {"values", "repository.feeds", "repository.channels", "storage.store"},
    "replay": {"values"},
    "sending": {"values"},
    "web": {"values"},
    "cli": {"values"},
}


@cache
def import_statements(source):
    return [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Import | ast.ImportFrom)]


def imports_of(name, sources):
    """The modules of newsdb that a module imports, in any form and at any depth of its code."""
    package = name if any(other.startswith(f"{name}.") for other in sources) else name.rpartition(".")[0]
    found = set()
    for node in import_statements(sources[name]):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        else:
            start = package.rsplit(".", node.level - 1)[0] if node.level else None
            source = ".".join(filter(None, [start, node.module]))
            found |= {
                part if (part := f"{source}.{alias.name}") in sources else source for alias in node.names
            }
    return found & set(sources)


def is_within(module, layer):
    return module == "newsdb" if not layer else f"{module}.".startswith(f"newsdb.{layer}.")


def layer_of(module):
    return next(layer for layer in ORDER if is_within(module, layer))


def may_import(module, imported):
    own, other = (ORDER.index(layer_of(name)) for name in (module, imported))
    if (allowed := BELOW_THE_API.get(layer_of(module))) and other < ORDER.index(""):
        return any(is_within(imported, layer) for layer in allowed)
    return other <= own


def wrong_imports(sources):
    pairs = ((name, imported) for name in sources for imported in imports_of(name, sources))
    return {pair for pair in pairs if not may_import(*pair)}


def check_for_cycles(sources):
    TopologicalSorter({name: imports_of(name, sources) for name in sources}).prepare()


def test_imports_point_one_way():
    assert wrong_imports(SOURCES) == set()


@pytest.mark.parametrize(
    "line",
    [
        "import newsdb.api.news_db",
        "import newsdb.api.news_db as facade",
        "from newsdb.api import news_db",
        "from newsdb.api.news_db import NewsDB",
        "from ...api import news_db",
        "def later():\n    from ...api.news_db import NewsDB",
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


def statements():
    """Each query's module, builder and statement. One that takes rows is built for a single row."""
    modules = [import_module(name) for name in SOURCES if is_within(name, "repository")]
    found = {
        value
        for module in modules
        for value in vars(module).values()
        if isinstance(value, Query | QueryForEach)
    }
    assert len(found) > 50
    for query in found:
        arguments = [Given(query.fields, ())] if isinstance(query, QueryForEach) else []
        yield query.build.__module__.removeprefix("newsdb.repository."), query.build, query.build(*arguments)


def test_every_query_says_what_it_is_for():
    assert [(module, build.__name__) for module, build, _ in statements() if not build.__doc__] == []


def test_only_its_own_module_writes_to_pending():
    writes = [
        (module, statement) for module, _, statement in statements() if isinstance(statement, UpdateBase)
    ]
    assert {module for module, statement in writes if statement.table.name == "pending"} == {
        "delivery.pending"
    }


def assigned_progress(source):
    """The columns of progress that some code assigns to a subscription, or sets in an UPDATE or INSERT."""
    found = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            found.add(node.attr)
        elif isinstance(node, ast.Call) and re.search(
            r"\b(values|params_for|setattr)$", ast.unparse(node.func)
        ):
            found |= {keyword.arg for keyword in node.keywords}
            found |= {part.value for part in ast.walk(node) if isinstance(part, ast.Constant)}
    return found & set(progress.COLUMNS)


def test_only_its_own_module_assigns_progress():
    assigning = {
        name for name in SOURCES if is_within(name, "repository") and assigned_progress(SOURCES[name])
    }
    assert assigning == {progress.__name__}


@pytest.mark.parametrize(
    "line",
    [
        "subscription.in_flight -= 1",
        "each.turn, other = 1, 2",
        "subscriptions.update().values(must_gather=True)",
        "update.values({'ready_at': None})",
        "params_for(subscriptions, ('name', 'active_at'))",
    ],
)
def test_the_check_sees_every_way_to_assign_progress(line):
    assert assigned_progress(line)


def test_the_design_page_maps_every_module_of_the_repository():
    page = (ROOT / "docs/design.md").read_text()
    files = [path.stem for path in (ROOT / "newsdb/repository").rglob("[a-z]*.py")]
    assert [name for name in files if f"`{name}`" not in page] == []


def test_a_full_join_is_refused_and_not_turned_into_another():
    backend = backend_for(":memory:", Settings("", "full", 0, True))
    with pytest.raises(NotImplementedError):
        backend.render(select(items.c.id).select_from(items.join(channels, full=True)))
