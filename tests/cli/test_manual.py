import os
import re
import runpy
import shlex
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

import pytest
import typer

from newsdb import NewsDB
from newsdb.cli.app import app
from tests.feeds.conftest import server as server
from tests.feeds.server import entry, rss

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/cli.md").read_text("utf-8")
INGESTING = (ROOT / "docs/ingest.md").read_text("utf-8")
FOLLOWING = (ROOT / "docs/feeds.md").read_text("utf-8")
COMMANDS = typer.main.get_command(app).commands


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_and_option_is_in_the_manual(name):
    assert f"| `newsdb {name}" in MANUAL
    for parameter in COMMANDS[name].params:
        assert not parameter.opts[0].startswith("-") or parameter.opts[0] in MANUAL + INGESTING + FOLLOWING


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_an_example_in_its_help(newsdb, name):
    assert f"  newsdb {name} " in newsdb(f"{name} --help").out


def test_the_cron_recipe_sends_the_best_five_quietly(tmp_path, server, warm_python):
    address = server.serve("/feed.xml", rss(*(entry(f"story-{n}", datetime.now(UTC)) for n in range(7))))
    programs = {
        "newsdb": f'exec "{warm_python}" -m newsdb "$@"',
        "send-to-chat.sh": "cat >> ~/sent",
    }
    for name, body in programs.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)
    recipe = MANUAL.partition("### From cron")[2].replace("https://example.org/feed.xml", address)
    set_up, job = re.search(r"```sh\n(.*\n.*)\n```\s+```crontab\n(?:\S+ ){5}(.*)\n", recipe).groups()
    environment = os.environ | {"HOME": str(tmp_path), "PATH": f"{tmp_path}:/usr/bin:/bin", "NEWSDB_URL": ""}
    script = f"({set_up}) >/dev/null\n{job}"
    result = subprocess.run(["sh", "-c", script], env=environment, capture_output=True, check=True)
    assert result.stdout + result.stderr == b""
    assert len((tmp_path / "sent").read_text().splitlines()) == 5


def test_the_python_example_stores_the_sample(folder):
    (folder / "examples").symlink_to(ROOT / "examples")
    exec(re.search(r"```python\n(.*?)```", INGESTING, re.DOTALL)[1], {})
    with NewsDB("news.db") as db:
        assert len(db.items()) == 36


def test_the_demo_shows_who_got_what(newsdb, monkeypatch):
    printed = []

    def run_here(words, *, input, cwd, **_):
        monkeypatch.chdir(cwd)
        printed.append(newsdb(shlex.join(words[3:]), stdin=input).out)
        return subprocess.CompletedProcess(words, 0, printed[-1])

    monkeypatch.setattr(subprocess, "run", run_here)
    runpy.run_path(str(ROOT / "examples/demo.py"), run_name="__main__")
    eager, paced = map(int, re.findall(r"(\d+)% came within ten minutes", "".join(printed)))
    assert paced > 2 * eager
    received = re.findall(r"^(desk|phone) +\S+ \S+ +\d+ +(\w+)", "".join(printed), re.MULTILINE)
    assert [id for who, id in received if who == "desk"] == ["ferry", "road", "bus"]
    assert [id for who, id in received if who == "phone"] == ["road", "ferry", "surge"]


def test_importing_the_library_loads_none_of_the_commands_libraries():
    libraries = {"typer", "rich", "httpx", "apprise", "feedparser", "w3lib", "dateutil"}
    code = f"import sys, newsdb; print(*{libraries} & {{*sys.modules}})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""
