import io
import json
import shlex
import subprocess
import sys
from typing import NamedTuple

import pytest

from newsdb import NewsDB
from newsdb.cli import main


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def ids(self):
        return [value["id"] for value in self.objects]


@pytest.fixture(autouse=True)
def folder(quick_folder, monkeypatch):
    monkeypatch.chdir(quick_folder)
    monkeypatch.setenv("NEWSDB_URL", "news.db")
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    return quick_folder


@pytest.fixture
def db(quick_path):
    with NewsDB(quick_path("news.db"), durability="process") as db:
        yield db


@pytest.fixture
def newsdb(capsys, monkeypatch):
    """Run a command line in this process, and check its exit status."""

    def newsdb(line, *, stdin="", status=0):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        result = Result(main(shlex.split(line)), *capsys.readouterr())
        assert result.status == status, result
        return result

    return newsdb


@pytest.fixture
def spawn():
    """Start a command line as a process of its own."""
    started = []

    def spawn(line, **streams):
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
        words = [sys.executable, "-m", "newsdb", *shlex.split(line)]
        started.append(subprocess.Popen(words, text=True, **streams))
        return started[-1]

    yield spawn
    for process in started:
        with process:
            process.kill()
