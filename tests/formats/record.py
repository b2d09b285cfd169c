"""Records what a released commit stores, and how that commit itself carries on from it.

git worktree add ../released COMMIT
python -m tests.postgresql_server env PYTHONPATH=../released python tests/formats/record.py tests/formats/N
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import scenario

folder, server = Path(sys.argv[1]), os.environ["NEWSDB_TEST_POSTGRESQL"]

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
