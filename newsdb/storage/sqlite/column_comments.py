"""Writes comments on columns into a table's definition, where the shell's `.schema` shows them."""

import re
import sqlite3
from collections.abc import Iterator, Mapping

from newsdb.storage.backend import Cursor

# SQLite's four kinds of quotes, its two kinds of comment, a run of words, and any other character.
_TOKEN = re.compile(r"""'[^']*'|"[^"]*"|`[^`]*`|\[[^\]]*\]|--[^\n]*|/\*.*?\*/|[\w\s]+|.""", re.DOTALL)


def added_to(definition: str, comments: Mapping[str, str]) -> str:
    """A CREATE TABLE with each named column on a line of its own, and its comment in place of any other.

    The comment stands before the comma. DROP COLUMN then removes it with its column, and cannot mistake a
    comma inside it for the end of the column before.
    """
    start, *members, end = _pieces(definition)
    lines = []
    for tokens in members:
        bare = "".join(" " if token.startswith(("--", "/*")) else token for token in tokens).strip()
        comment = comments.get(bare.split()[0].strip('"'))
        lines.append(f"\n\t{bare} /* {comment} */" if comment else "".join(tokens))
    return "".join([*start, ",".join(lines), *end])


def _pieces(definition: str) -> Iterator[list[str]]:
    """The tokens up to the opening bracket, those of each column or constraint, and those that remain."""
    depth, piece = 0, list[str]()
    for token in _TOKEN.findall(definition):
        depth += (token == "(") - (token == ")")
        if (token, depth) == ("(", 1):
            yield [*piece, token]
            piece = []
        elif (token, depth) in ((",", 1), (")", 0)):
            yield piece
            piece = [] if token == "," else [token]
        else:
            piece.append(token)
    yield piece


def store(cursor: Cursor, table: str, comments: Mapping[str, str]) -> None:
    """Put the comments into the stored definition of a table, without touching its rows.

    These are the steps that https://sqlite.org/lang_altertable.html gives for a change that leaves the
    content on disk as it is.
    """
    its_row = "type = 'table' AND name = :table"
    [(old,)] = cursor.execute(f"SELECT sql FROM sqlite_master WHERE {its_row}", {"table": table}).fetchall()
    if (new := added_to(old, comments)) == old:
        return
    [(version,)] = cursor.execute("PRAGMA schema_version").fetchall()
    [(was_writable,)] = cursor.execute("PRAGMA writable_schema").fetchall()
    cursor.execute("PRAGMA writable_schema = ON")
    try:
        cursor.execute(f"UPDATE sqlite_master SET sql = :new WHERE {its_row}", {"new": new, "table": table})
        cursor.execute(f"PRAGMA schema_version = {version + 1}")
        # Read the schema back with errors on, so that one which does not parse is never committed.
        cursor.execute("PRAGMA writable_schema = RESET")
        cursor.execute(f"SELECT * FROM {table} LIMIT 0")
    except sqlite3.OperationalError as error:
        # SQLite's defensive mode forbids the edit, and comments are not worth a failed upgrade.
        if "may not be modified" not in str(error):
            raise
    finally:
        cursor.execute(f"PRAGMA writable_schema = {was_writable}")
