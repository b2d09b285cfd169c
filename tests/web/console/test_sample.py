"""The command that the README gives for seeing the console."""

import signal
import subprocess
import sys
from pathlib import Path

import httpx

from tests.web.console.pages import visit


def test_the_sample_serves_some_history_and_ends_on_ctrl_c():
    command = [sys.executable, "-m", "examples.console", "--readers", "13", "--days", "1"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, cwd=Path(__file__).parents[3], **pipes) as process:
        try:
            link = httpx.URL(next(line for line in process.stdout if "http://" in line).split()[-1])
            with httpx.Client(base_url=link.copy_with(query=None), timeout=60, trust_env=False) as client:
                overview = visit(client, link)
                assert "Lifeboat station" in overview.text
                page = overview.follow("subscribers").follow("demo:phone")
                assert "The bar" in page.text
                assert "Surge tops the sea wall" in [
                    title for each in page.pages("sent") for title in each.titles("sent")
                ]
        finally:
            process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.stdout.read()
    assert process.returncode == 0
