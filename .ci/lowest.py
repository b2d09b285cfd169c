"""Prints pip constraints that hold each dependency to the lowest version that pyproject.toml allows."""

import re
import tomllib
from pathlib import Path

# Applications are promised that newsdb installs beside these. A lowest version above one fails to resolve.
NEIGHBOURS = ["sqlalchemy<2.1", "alembic<1.15", "pydantic<2", "rich<14", "chardet<6"]

project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())["project"]
for requirements in project["dependencies"], *project["optional-dependencies"].values():
    for requirement in requirements:
        lowest = re.match(r"([\w.-]+)(?:\[.*\])?>=([\w.]+)", requirement)
        assert lowest, f"{requirement} has no lowest version"
        print(f"{lowest[1]}=={lowest[2]}")
print(*NEIGHBOURS, sep="\n")
