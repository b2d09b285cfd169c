"""Replay an invented storm day under a limit, then run the real commands on a temporary database."""

import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from rich.console import Console

console = Console(highlight=False, markup=False, soft_wrap=True)

BREAKING = """\
id,score,topics,title
cat,1,town,Lost cat found in the net loft
ferry,6,transport,Island ferries cancelled
road,7,transport,Coast road closed
bus,2,transport,Bus 4 diverted for roadworks
"""


def step(text: str) -> None:
    console.print(f"\n# {text}", style="bold yellow")


def newsdb(command: str, stdin: str = "", *, head: int | None = None) -> None:
    """Each command is a process of its own, so all that it knows comes from the database."""
    console.print(f"$ newsdb {command}" + (f" | head -{head}" if head else ""), style="bold")
    words = [sys.executable, "-m", "newsdb", *shlex.split(command)]
    output = subprocess.PIPE if head else None
    result = subprocess.run(
        words, input=stdin, stdout=output, text=True, check=True, cwd=Path(__file__).parent
    )
    if head:
        console.print(*result.stdout.splitlines()[:head], sep="\n")


def main() -> None:
    step("A storm hits a harbour town. What would two alerts an hour have told you?")
    newsdb("replay harbour.csv --limit 2/h --max-age 2h", head=3)

    step("The first items used up the limit, so the best came late. Pacing keeps room for them.")
    newsdb("replay harbour.csv --limit 2/h --max-age 2h --pace")

    with tempfile.TemporaryDirectory() as folder:
        os.environ["NEWSDB_URL"] = str(Path(folder, "news.db"))

        step("Now with a database: the desk gets all transport news, and the phone only the best news.")
        newsdb("subscribe desk --topic transport")
        newsdb("subscribe phone --topic '*' --limit 2/h --urgent-score 8")
        newsdb("ingest -", BREAKING)
        newsdb("receive")

        step("After a restart nothing is sent twice, and only urgent news passes the limit.")
        newsdb("add surge --topic weather --score 9 --title 'Surge tops the sea wall'")
        newsdb("receive")
        newsdb("why phone bus")


if __name__ == "__main__":
    main()
