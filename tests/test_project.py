"""The shape of the package, and the manual's agreement with it."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import newsdb
from newsdb.repository.inspection.views import VIEWS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "\n".join(page.read_text() for page in PAGES)


def python_examples(page):
    return re.findall(r"^```python\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)


def run_python(*arguments, cwd, python=sys.executable):
    result = subprocess.run([python, *arguments], cwd=cwd, capture_output=True, text=True, timeout=120)
    assert result.returncode == 0, result.stderr
    return result.stdout


def as_assertions(code):
    """Turn each line `expression  # => value` into a check."""
    return re.sub(r"^( *)(\S.*?) +# => (.*)$", r"\1assert (got := \2) == (\3), got", code, flags=re.MULTILINE)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if python_examples(page)], ids=lambda page: page.name
)
def test_the_manuals_examples_run_and_give_what_they_say(page, tmp_path, warm_python):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    (script := tmp_path / "page.py").write_text(as_assertions("\n".join(python_examples(page))))
    run_python(script, cwd=tmp_path, python=warm_python)


def test_an_example_that_says_something_else_fails(tmp_path, warm_python):
    (script := tmp_path / "page.py").write_text(as_assertions("1 + 1  # => 3"))
    with pytest.raises(AssertionError, match="AssertionError: 2"):
        run_python(script, cwd=tmp_path, python=warm_python)


def test_each_of_the_manuals_queries_finds_something(db, sql):
    db.subscribe("phone", ["oil"], limit="5/h")
    db.add("wire-17", ["oil"])
    db.receive("phone", lease="9999d")
    queries = re.findall(r"^SELECT .*?;$", MANUAL, re.DOTALL | re.MULTILINE)
    assert queries
    assert [query for query in queries if not sql(query)] == []


def test_the_manuals_links_lead_somewhere():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text())]
    assert links
    assert [link for page, link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("view", [name for name in VIEWS.definitions if name.startswith("v_")])
def test_the_manual_lists_every_column_of_every_view(view):
    [row] = re.findall(rf"^\| `{view}` \|.*", (ROOT / "docs/inspecting.md").read_text(), re.MULTILINE)
    listed = re.findall(r"`(\w+)`", row.split("|")[3])
    assert listed == list(VIEWS.definitions[view]().selected_columns.keys())


def test_the_manual_mentions_every_public_name():
    classes = newsdb.NewsDB, newsdb.NewsProvider, newsdb.NewsSubscriptionEngine, newsdb.Delivery
    names = {*newsdb.__all__, *(name for cls in classes for name in dir(cls) if not name.startswith("_"))}
    assert [name for name in sorted(names) if not re.search(rf"`(\w+\.)?{name}\b", MANUAL)] == []


def test_the_desk_alerter_resumes_after_it_is_killed(tmp_path, warm_python):
    output = run_python(ROOT / "examples/desk_alerter.py", cwd=tmp_path, python=warm_python)
    assert re.findall(r"(wire-\d), attempt (\d)", output) == [
        ("wire-3", "1"),
        ("wire-1", "1"),
        ("wire-1", "2"),
        ("wire-4", "1"),
    ]


def test_the_asyncio_consumer_handles_every_item(tmp_path, warm_python):
    output = run_python(ROOT / "examples/asyncio_consumer.py", cwd=tmp_path, python=warm_python)
    assert re.findall(r"handled (\S+)", output) == [f"tick-{n}" for n in range(5)]


def test_using_a_current_database_loads_neither_alembic_nor_the_command_line(tmp_path):
    newsdb.NewsDB(tmp_path / "news.db").close()
    code = "import sys, newsdb; newsdb.NewsDB('news.db').add('a', []); print(*sys.modules)"
    loaded = set(run_python("-c", code, cwd=tmp_path).split())
    assert "sqlalchemy" in loaded
    assert not loaded & {"alembic", "typer", "rich", "feedparser", "psycopg"}
