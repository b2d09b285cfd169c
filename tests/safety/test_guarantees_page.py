"""The tests that docs/guarantees.md names exist."""

import re
from pathlib import Path

HERE = Path(__file__)


def test_the_page_names_no_test_that_is_gone():
    page = (HERE.parents[2] / "docs/guarantees.md").read_text()
    sources = [path.read_text() for path in HERE.parent.rglob("test_*.py") if path != HERE]
    defined = {name for source in sources for name in re.findall(r"^def (test_\w+)", source, re.MULTILINE)}
    assert set(re.findall(r"`(test_\w+)`", page)) <= defined
