"""docs/reading-feeds.md, run by a shell. Only its addresses, systemd and Python's start are stood in for."""

import json
import os
import re
import shlex
import shutil
import subprocess
import threading
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest

from newsdb import NewsDB
from tests.feeds.server import entry, rss, running

PAGE = (Path(__file__).parents[2] / "docs/reading-feeds.md").read_text("utf-8")
UNITS = ".config/systemd/user"


def serve(server, name, titles, hours_apart):
    now, site = datetime.now(UTC), f"https://{name}.example/"
    entries = (
        entry(f"n{n}", now - timedelta(hours=n * hours_apart), title=title, link=f"{site}{n}")
        for n, title in enumerate(titles)
    )
    return server.serve(f"/{name}", rss(*entries, site=site).replace("Pebble Bay News", name.title()))


@pytest.fixture(scope="module")
def guide(tmp_path_factory, warm_python):
    home = tmp_path_factory.mktemp("home")
    (programs := home / "bin").mkdir()
    recorder = 'echo "$@" >> ~/calls'
    for name, body in (
        ("newsdb", f'exec "{warm_python}" -m newsdb "$@"'),
        ("systemctl", recorder),
        ("loginctl", recorder),
    ):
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
        script = "".join(re.findall(r"^```sh\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE))
        script = script.replace("https://example.org/releases.atom", serve(server, "releases", ["4.0"], 1))
        for scheme, path in ("ntfys", "/phone"), ("mailtos", "/digest"):
            script = re.sub(rf"{scheme}://\S+", server.answer(path, 200).replace("http", "json"), script)
        shell = subprocess.run(
            ["sh", "-ec", script], cwd=home, env=environment, capture_output=True, text=True
        )
        assert (shell.returncode, shell.stderr) == (0, "")
        yield SimpleNamespace(home=home, environment=environment, server=server, printed=shell.stdout)


def commands_of(guide, service):
    """What systemd would run, and in what environment."""
    unit = (guide.home / UNITS / f"newsdb-{service}.service").read_text().replace("%h", str(guide.home))
    settings = re.findall("^Environment=(.*)", unit, re.MULTILINE)
    for file in re.findall("^EnvironmentFile=(.*)", unit, re.MULTILINE):
        settings += Path(file).read_text().splitlines()
    environment = guide.environment | dict(setting.split("=", 1) for setting in settings)
    return [shlex.split(line) for line in re.findall("^ExecStart=-?(.*)", unit, re.MULTILINE)], environment


def sent_to(guide, path):
    return [json.loads(request.body) for request in guide.server.requests if request.path == path]


def test_the_first_lines_print_the_best_and_why_gives_the_signal(guide):
    rows = re.findall(r"^now +\S+ \S+ +[\d.]+ +[0-9a-f]{16} +(.*?)  ", guide.printed, re.MULTILINE)
    assert rows[:2] == ["SQLite tips", "The last ferry"]
    assert re.search(
        r"^Its score is 0\.8\d, which is 0 plus .* 1 entry in 6 days$", guide.printed, re.MULTILINE
    )


def test_the_digest_follows_the_second_taste(guide):
    with NewsDB(guide.home / "news.db", clock=lambda: datetime.now(UTC) - timedelta(days=2)) as db:
        times = db.status("digest")[0].rule["digest"]
        db.update("digest", digest=None)
        db.update("digest", digest=times)  # As if that had been two days ago, so that one is due.
    commands, environment = commands_of(guide, "digest")
    for command in commands:
        subprocess.run(command, env=environment, check=True, capture_output=True)
    [digest] = sent_to(guide, "/digest")
    assert digest["title"] == "The last ferry \u2014 Essays, and 19 more"
    assert digest["message"].count("Match") == 19


def test_the_two_services_bring_a_new_release_to_the_phone(guide):
    with NewsDB(guide.home / "news.db") as db:
        # Earlier entries must not use the limit up, and it may be night.
        db.update("phone", limit="99/d", quiet=None)
    arrived = threading.Event()

    def phone(handler):
        handler.reply(200)
        if any("4.1" in message["title"] for message in sent_to(guide, "/phone")):
            arrived.set()

    guide.server.handle_with("/phone", phone)
    guide.server.serve("/releases", rss(entry("new", datetime.now(UTC), title="SQLite 4.1")))
    services = [
        subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL)
        for [command], environment in (commands_of(guide, name) for name in ("phone", "fetch"))
    ]
    try:
        assert arrived.wait(60)
    finally:
        for service in services:
            service.terminate()
        statuses = [service.wait() for service in services]
    assert statuses == [143, 143]
    titles = [message["title"] for message in sent_to(guide, "/phone")]
    assert "SQLite 4.1 \u2014 Pebble Bay News (sqlite)" in titles
    assert not any("Scores" in title for title in titles)


def test_every_unit_that_can_be_enabled_is(guide):
    installable = {unit.name for unit in (guide.home / UNITS).iterdir() if "[Install]" in unit.read_text()}
    assert set(re.findall(r"newsdb-\S+", (guide.home / "calls").read_text())) == installable != set()


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
def test_systemd_accepts_the_units(guide):
    environment = guide.environment | {"XDG_RUNTIME_DIR": str(guide.home)}
    command = ["systemd-analyze", "--user", "--man=no", "verify", *(guide.home / UNITS).iterdir()]
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "newsdb-" not in result.stderr
