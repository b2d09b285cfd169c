"""docs/guarantees.md and this folder name the same tests."""

import re
from pathlib import Path

HERE = Path(__file__)


def test_the_page_names_every_test_and_no_other():
    page = (HERE.parents[2] / "docs/guarantees.md").read_text()
    sources = [path.read_text() for path in HERE.parent.rglob("test_*.py") if path != HERE]
    defined = {name for source in sources for name in re.findall(r"^def (test_\w+)", source, re.MULTILINE)}
    assert set(re.findall(r"`(test_\w+)`", page)) == defined
