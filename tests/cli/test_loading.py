"""A command waits only for the libraries that it uses."""

import subprocess
import sys

import pytest

LIBRARIES = {"alembic", "apprise", "dateutil", "feedparser", "httpx", "rich"}


def libraries_loaded_by(code):
    program = f"import sys; {code}; print(); print(*{LIBRARIES} & {{*sys.modules}})"
    return set(subprocess.check_output([sys.executable, "-c", program], text=True).splitlines()[-1].split())


@pytest.mark.parametrize(("arguments", "needed"), [(["add", "ferry"], set()), (["status"], {"rich"})])
def test_an_ordinary_command_loads_no_parser_and_no_client(db, arguments, needed):
    db.subscribe("phone", ["town"])
    assert libraries_loaded_by(f"from newsdb.cli import main; assert main({arguments}) == 0") == needed


def test_a_fetch_loads_the_parsers_before_its_time_limit_could_interrupt_that():
    assert {"dateutil", "feedparser"} <= libraries_loaded_by("import newsdb.feeds.entries")
