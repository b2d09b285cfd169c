"""The command spares the collector its imports, and the library leaves the collector alone."""

import subprocess
import sys

import pytest

import newsdb

REPORT = "print(gc.isenabled(), gc.get_freeze_count() > frozen, gc.get_threshold() == threshold)"


def collector_after(code):
    """Whether it is on, whether more is frozen, and whether its thresholds are as they were."""
    program = f"import gc; frozen, threshold = gc.get_freeze_count(), gc.get_threshold(); {code}; {REPORT}"
    output = subprocess.check_output([sys.executable, "-c", program, "--version"], text=True)
    return output.splitlines()[-1]


def test_the_library_leaves_the_collector_as_it_was():
    assert collector_after("from newsdb import *; import newsdb.cli; newsdb.cli.main()") == "True False True"


def test_the_command_starts_before_the_imports_and_runs_with_the_collector_on():
    code = "import sys, newsdb.__main__; assert 'sqlalchemy' not in sys.modules; newsdb.__main__.run()"
    assert collector_after(code) == "True True True"


def test_the_package_has_its_public_names_and_no_others():
    assert all(getattr(newsdb, name) and name in dir(newsdb) for name in newsdb.__all__)
    with pytest.raises(AttributeError, match="Missing"):
        _ = newsdb.Missing
