"""A flag that takes one value is refused when it is given twice."""

import pytest
import typer

from newsdb.cli.app import app

COMMANDS = typer.main.get_command(app).commands


@pytest.mark.parametrize("name", COMMANDS)
def test_no_command_drops_a_value(newsdb, folder, name):
    for flag in COMMANDS[name].params:
        if flag.param_type_name == "option" and not (flag.multiple or flag.is_flag):
            said = newsdb(f"{name} {flag.opts[0]} hunter2 {flag.opts[-1]} 2", status=2).err
            assert said == f"newsdb: {flag.opts[0]} takes one value, and was given 2 times\n"
    assert list(folder.iterdir()) == []


@pytest.mark.parametrize("flag", ["--db", "--channel"])
def test_nor_do_the_flags_before_the_command(newsdb, flag):
    assert f"{flag} takes one value" in newsdb(f"{flag}=a {flag} b status", status=2).err


def test_lists_switches_and_values_that_look_like_flags_may_repeat(newsdb, db):
    newsdb("add a --topic x --topic y --json --json --title --title")
    assert (db.item("a").topics, db.item("a").title) == (("x", "y"), "--title")
