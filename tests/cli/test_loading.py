"""A command waits only for the libraries, and the parts of newsdb, that it uses."""

import subprocess
import sys

import pytest

LIBRARIES = {"alembic", "apprise", "dateutil", "feedparser", "httpx", "rich"}
LIBRARIES |= {f"newsdb.{name}" for name in ("feeds", "ingest", "replay", "sending", "stories", "web")}


def libraries_loaded_by(code):
    program = f"import sys; {code}; print(); print(*{LIBRARIES} & {{*sys.modules}})"
    return set(subprocess.check_output([sys.executable, "-c", program], text=True).splitlines()[-1].split())


@pytest.mark.parametrize(
    ("arguments", "needed"),
    [
        (["add", "ferry"], set()),
        (["status"], {"rich"}),
        (["receive", "phone"], {"newsdb.ingest", "newsdb.sending"}),
    ],
)
def test_an_ordinary_command_loads_only_what_it_uses(db, arguments, needed):
    db.subscribe("phone", ["town"])
    assert libraries_loaded_by(f"from newsdb.cli import main; assert main({arguments}) == 0") == needed


def test_a_mistyped_command_is_matched_against_those_that_are_not_loaded(newsdb):
    assert "Did you mean 'backup'?" in newsdb("bakup", status=2).err


def test_a_fetch_loads_the_parsers_before_its_time_limit_could_interrupt_that():
    assert {"dateutil", "feedparser"} <= libraries_loaded_by("import newsdb.feeds.entries")
