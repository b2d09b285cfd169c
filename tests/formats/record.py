"""Records what a released commit stores, and how that commit itself carries on from it.

git worktree add ../released COMMIT
python -m tests.postgresql_server python -m tests.formats.record ../released N

That runs `scenario_N.py`, and fills the folder `N`.
"""

import importlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

released, number = sys.argv[1:]
sys.path.insert(0, str(Path(released).resolve()))  # The package `tests` is already today's.
scenario = importlib.import_module(f"tests.formats.scenario_{number}")
assert Path(sys.modules["newsdb"].__file__).is_relative_to(Path(released).resolve())
folder, server = Path(__file__).with_name(number), os.environ["NEWSDB_TEST_POSTGRESQL"]
folder.mkdir(exist_ok=True)

with tempfile.TemporaryDirectory() as scratch:
    file = Path(scratch, "news.db")
    scenario.write(file)
    shutil.copy(file, folder / "news.sqlite")
    answers = scenario.carry_on(file)

scenario.write(server)
dump = subprocess.check_output(["pg_dump", "--schema=newsdb", "--inserts", "--no-owner", server], text=True)
# The lines that only psql understands go, and so do the comments.
(folder / "postgresql.sql").write_text(re.sub(r"^(\\|--|$).*\n", "", dump, flags=re.MULTILINE))
assert scenario.carry_on(server) == answers

lines = (f"{json.dumps(name)}: {json.dumps(answer)}" for name, answer in answers.items())
(folder / "answers.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
