"""docs/reading-feeds.md, run by a shell. Only its addresses and port, pip and systemd are stood in for."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest

from newsdb import NewsDB
from tests.feeds.server import entry, rss, running
from tests.safety.running import eventually
from tests.sending.phones import titles

PAGE = (Path(__file__).parents[2] / "docs/reading-feeds.md").read_text("utf-8")
BLOCKS = re.findall(r"^```sh\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)
UNIT = ".config/systemd/user/newsdb.service"


def serve(server, name, headlines, hours_apart):
    now, site = datetime.now(UTC), f"https://{name}.example/"
    entries = (
        entry(f"n{n}", now - timedelta(hours=n * hours_apart), title=title, link=f"{site}{n}")
        for n, title in enumerate(headlines)
    )
    return server.serve(f"/{name}", rss(*entries, site=site).replace("Pebble Bay News", name.title()))


@contextmanager
def new_reader(home, python):
    """A home with a list of three feeds. `script` makes the page's text run there."""
    (programs := home / "bin").mkdir()
    recorders = dict.fromkeys(["pip", "systemctl", "loginctl"], 'echo "$@" >> ~/calls')
    others = {"newsdb": f'exec "{python}" -m newsdb "$@"', "python3": f'exec "{sys.executable}" "$@"'}
    for name, body in (recorders | others).items():
        (programs / name).write_text(f"#!/bin/sh\n{body}\n")
        (programs / name).chmod(0o755)
    environment = os.environ | {
        "HOME": str(home),
        "PATH": f"{programs}:/usr/bin:/bin",
        "no_proxy": "127.0.0.1",
    }
    with running() as server:
        folders = {
            "Tech": serve(
                server, "chips", ["Chip news", "SQLite tips", *(f"Gadget {n}" for n in range(20))], 1
            ),
            "World": serve(server, "essays", ["The last ferry", "Tides", "Nets"], 200),
            "Sport": serve(server, "scores", ["Bitcoin cup", *(f"Match {n}" for n in range(19))], 1),
        }
        outlines = (
            f'<outline text="{name}"><outline xmlUrl="{url}"/></outline>' for name, url in folders.items()
        )
        (home / "subscriptions.opml").write_text(f"<opml><body>{''.join(outlines)}</body></opml>")

        def script(text):
            text = text.replace("https://example.org/releases.atom", serve(server, "releases", ["4.0"], 1))
            for scheme, path in ("ntfys", "/phone"), ("mailtos", "/digest"):
                text = re.sub(rf"{scheme}://[^\s']+", server.answer(path, 200).replace("http", "json"), text)
            return ["sh", "-ec", text]

        yield SimpleNamespace(home=home, environment=environment, server=server, script=script)


@contextmanager
def serving(command, **options):
    with subprocess.Popen(command, stderr=subprocess.PIPE, **options) as process:
        try:
            yield
        finally:
            process.terminate()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_the_five_lines_take_a_list_of_feeds_to_a_phone(tmp_path):
    ours, theirs = os.openpty()
    with new_reader(tmp_path, sys.executable) as reader, open(ours) as terminal, open(theirs):
        command = reader.script(BLOCKS[0].replace("newsdb serve", "exec newsdb serve --port 0"))
        with serving(command, cwd=tmp_path, env=reader.environment, stdout=theirs):
            assert any(re.match(r"Serving at http://127.0.0.1:\d+/\?token=", line) for line in terminal)
            eventually(lambda: "The last ferry \u2014 Essays" in titles(reader.server, "phone"))


@pytest.fixture(scope="module")
def guide(tmp_path_factory, warm_python):
    """The whole page has been followed. The first server has only fetched, so nothing is spent."""
    with new_reader(tmp_path_factory.mktemp("home"), warm_python) as reader:
        command = reader.script("".join(BLOCKS).replace("newsdb serve\n", "newsdb fetch\n"))
        shell = subprocess.run(
            command, cwd=reader.home, env=reader.environment, capture_output=True, text=True
        )
        assert (shell.returncode, shell.stderr) == (0, "")
        reader.printed = shell.stdout
        yield reader


def service_of(guide):
    """What systemd would run, and in what environment."""
    unit = (guide.home / UNIT).read_text().replace("%h", str(guide.home))
    settings = re.findall("^Environment=(.*)", unit, re.MULTILINE)
    for file in map(Path, re.findall("^EnvironmentFile=(.*)", unit, re.MULTILINE)):
        assert file.stat().st_mode & 0o077 == 0
        settings += file.read_text().splitlines()
    [command] = re.findall("^ExecStart=(.*)", unit, re.MULTILINE)
    return shlex.split(command), guide.environment | dict(setting.split("=", 1) for setting in settings)


def test_peek_lists_the_best_and_why_gives_the_signal(guide):
    rows = re.findall(r" [\d.]+ +[0-9a-f]{16} +(.*?)  ", guide.printed)
    assert rows[:2] == ["SQLite tips", "The last ferry"]
    assert re.search(
        r"^Its score is 0\.8\d, which is 0 plus .* 1 entry in 6 days$", guide.printed, re.MULTILINE
    )


def test_the_one_service_sends_each_reader_its_own_taste(guide):
    with NewsDB(guide.home / "news.db", clock=lambda: datetime.now(UTC) - timedelta(days=2)) as db:
        times = db.status("digest")[0].rule["digest"]
        db.update("digest", digest=None)
        db.update("digest", digest=times)  # As if that had been two days ago, so that one is due.
    with NewsDB(guide.home / "news.db") as db:
        # Earlier entries must not use the limit up, and it may be night.
        db.update("phone", limit="99/d", quiet=None)
    guide.server.serve("/releases", rss(entry("new", datetime.now(UTC), title="SQLite 4.1")))
    # The digest must wait for the first fetch to bring this.
    serve(guide.server, "scores", ["Bitcoin cup", *(f"Match {n}" for n in range(19)), "Late goal"], 0)
    command, environment = service_of(guide)
    with serving([*command, "--port", "0"], env=environment, stdout=subprocess.DEVNULL):
        eventually(lambda: "SQLite 4.1 \u2014 Pebble Bay News (sqlite)" in titles(guide.server, "phone"))
        eventually(lambda: titles(guide.server, "digest"))
    assert not any("Scores" in title for title in titles(guide.server, "phone"))
    [digest] = [json.loads(request.body) for request in guide.server.requests if request.path == "/digest"]
    assert digest["title"] == "The last ferry \u2014 Essays, and 19 more"
    assert (digest["message"].count("Match"), digest["message"].count("Late goal")) == (18, 1)


def test_the_one_unit_is_enabled(guide):
    assert [unit.name for unit in (guide.home / UNIT).parent.iterdir()] == ["newsdb.service"]
    assert "enable --now newsdb.service" in (guide.home / "calls").read_text()


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
def test_systemd_accepts_the_unit(guide):
    environment = guide.environment | {"XDG_RUNTIME_DIR": str(guide.home)}
    command = ["systemd-analyze", "--user", "--man=no", "verify", guide.home / UNIT]
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "newsdb.service" not in result.stderr
