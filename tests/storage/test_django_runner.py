"""The manual's Django setup, under Django's own test runner."""

import subprocess
import sys

import pytest
from sqlalchemy import make_url

from tests.support import is_postgresql
from tests.test_project import ROOT, python_examples

TESTS = """
class First(NewsTestCase):
    def test_one(self):
        assert news().using(connection).add("order-1", [])

    test_again_after_the_rollback = test_one


class Second(First):
    pass
"""


def settings_for(target):
    if not is_postgresql(target):
        options = {"OPTIONS": {"transaction_mode": "IMMEDIATE"}, "TEST": {"NAME": "test.db"}}
        return {"ENGINE": "django.db.backends.sqlite3", "NAME": target, **options}
    url = make_url(target)
    login = {"USER": url.username, "PASSWORD": url.password, "HOST": url.host, "PORT": str(url.port)}
    return {"ENGINE": "django.db.backends.postgresql", "NAME": url.database, **login}


@pytest.mark.parametrize("processes", ["1", "2"])
def test_its_tests_pass_and_its_test_database_is_dropped(target, sql, tmp_path, processes):
    examples = python_examples(ROOT / "docs/applications.md")
    setup = [code for code in examples if "def news(" in code or "class NewsTestCase" in code]
    (tmp_path / "test_shop.py").write_text("\n".join([*setup, TESTS]))
    (tmp_path / "settings.py").write_text(f"DATABASES = {{'default': {settings_for(target)}}}")
    program = [sys.executable, "-m", "django", "test", "--settings=settings", "--parallel", processes]
    result = subprocess.run(program, cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert result.returncode == 0, result.stderr
    assert "Ran 4 tests" in result.stderr
    assert not list(tmp_path.glob("*.db"))
    if is_postgresql(target):
        assert not sql(f"SELECT 1 FROM pg_database WHERE datname ~ '^test_{make_url(target).database}'")
    assert not sql("SELECT 1 FROM items")
