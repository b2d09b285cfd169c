import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import inspect

from newsdb import NewsDB, StorageError
from newsdb.storage import schema
from newsdb.storage.tables import metadata
from tests.storage.helpers import contents, fill
from tests.support import is_postgresql, plain_connection

ROOT = Path(__file__).parents[2]

REBUILD = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", {head!r}

def upgrade():
    # On SQLite this copies the table, drops the old one and renames the copy.
    for name in "newsdb_channels", "subscriptions":
        with op.batch_alter_table(name) as table:
            table.alter_column("name", nullable=True)
    {then}
"""

POSTGRESQL_DEFINITIONS = """
WITH ours AS (SELECT * FROM pg_class WHERE relnamespace = to_regnamespace('newsdb') AND relkind != 'v')
SELECT relname, '', concat_ws(' ', relkind, reloptions, pg_get_indexdef(oid)) FROM ours
UNION ALL
SELECT relname, conname, pg_get_constraintdef(c.oid) FROM ours JOIN pg_constraint c ON conrelid = ours.oid
UNION ALL
SELECT relname, attname,
    concat_ws(' ', format_type(atttypid, atttypmod), attcollation, attnotnull, pg_get_expr(adbin, adrelid))
FROM ours JOIN pg_attribute ON attrelid = ours.oid AND relkind = 'r' AND attnum > 0 AND NOT attisdropped
    LEFT JOIN pg_attrdef ON adrelid = attrelid AND adnum = attnum
"""


@pytest.fixture
def add_revision(tmp_path, monkeypatch):
    def add(then="pass"):
        folder = shutil.copytree(ROOT / "migrations", tmp_path / "100% migrations")
        (folder / "versions/next.py").write_text(REBUILD.format(head=schema.REVISION, then=then))
        monkeypatch.setattr(schema, "scripts_folder", lambda: str(folder))
        monkeypatch.setattr(schema, "REVISION", "next")

    return add


@pytest.fixture
def alembic(warm_python):
    def run(*arguments, url):
        environment = os.environ | {"NEWSDB_URL": str(url)}
        program = [warm_python, "-m", "alembic", *arguments]
        return subprocess.run(program, cwd=ROOT, env=environment, capture_output=True, text=True)

    return run


def definitions(target):
    """All that defines the tables and indexes, apart from the order of a table's columns."""
    with plain_connection(target) as connection:
        if is_postgresql(target):
            return set(connection.exec_driver_sql(POSTGRESQL_DEFINITIONS))
        rows = connection.exec_driver_sql("SELECT name, sql FROM sqlite_master WHERE type != 'view'")
        return {
            name: {line.strip(" \t,").replace('"', "") for line in re.split(",? *\n|, ", sql or "")} - {""}
            for name, sql in rows
        }


def test_the_revision_that_newsdb_expects_is_alembics_head():
    assert ScriptDirectory.from_config(Config(ROOT / "alembic.ini")).get_heads() == [schema.REVISION]


@pytest.fixture
def migrated(new_blank, monkeypatch):
    """Makes a database by running every revision, as `alembic upgrade head` does."""

    def migrate():
        monkeypatch.setenv("NEWSDB_URL", target := new_blank())
        config = Config()
        config.set_main_option("script_location", schema.scripts_folder().replace("%", "%%"))
        command.upgrade(config, "head")
        return target

    return migrate


def test_migrations_produce_the_declared_schema_to_the_last_constraint(target, migrated):
    assert definitions(migrated()) == definitions(target)


def test_a_revision_that_departs_from_the_declared_schema_is_noticed(target, migrated, add_revision):
    add_revision()
    assert definitions(migrated()) != definitions(target)


def test_a_new_database_is_created_without_alembic(new_blank):
    program = "import newsdb, sys; newsdb.NewsDB(sys.argv[1]).close(); sys.exit('alembic' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program, new_blank()], cwd=ROOT).returncode == 0


def test_alembic_check_passes_beside_an_applications_table_and_fails_on_drift(target, sql, alembic):
    sql("CREATE TABLE customers (id INTEGER)")
    assert alembic("check", url=target).returncode == 0
    sql("DROP INDEX items_by_timestamp")
    assert "items_by_timestamp" in alembic("check", url=target).stdout


def test_alembic_upgrade_head_creates_a_database_with_its_views(tmp_path, alembic):
    path = tmp_path / "100%.db"
    assert alembic("upgrade", "head", url=path).returncode == 0
    with plain_connection(path) as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM v_why").scalar() == 0
    NewsDB(path, create=False).close()


def test_alembic_without_a_database_says_what_to_set(alembic):
    assert "NEWSDB_URL" in alembic("upgrade", "head", url="").stdout


def test_an_upgrade_that_rebuilds_tables_keeps_every_row_index_and_view(target, clock, sql, add_revision):
    def indexes():
        with plain_connection(target) as connection:
            return {
                name: sorted(i["name"] for i in inspect(connection).get_indexes(name))
                for name in metadata.tables
            }

    fill(target, clock)
    before = contents(target), indexes()
    assert all(before[0].values())
    add_revision()
    with NewsDB(target, clock=clock) as db:
        assert (contents(target), indexes()) == before
        assert db.add("later", ["a"])
    assert sql("SELECT version_num FROM newsdb_version") == [("next",)]
    assert sql("SELECT verdict FROM v_why WHERE subscriber = 'desk'") == [("pending",)]


def test_an_upgrade_that_fails_leaves_the_database_as_it_was(target, clock, sql, add_revision):
    fill(target, clock)
    before, revision = contents(target), schema.REVISION
    add_revision(then='op.execute("DELETE FROM pending"); op.execute("DROP TABLE missing")')
    with pytest.raises(StorageError, match="missing"):
        NewsDB(target)
    assert contents(target) == before
    assert sql("SELECT version_num FROM newsdb_version") == [(revision,)]
    assert sql("SELECT count(*) FROM v_subscriptions") == [(6,)]


def test_revisions_import_nothing_from_newsdb():
    revisions = list((ROOT / "migrations/versions").glob("[0-9]*.py"))
    assert revisions
    assert not [path for path in revisions if re.search(r"(from|import) newsdb", path.read_text())]


def test_tables_keep_to_their_own_schema_beside_an_applications(target, sql):
    if not is_postgresql(target):
        assert sql("SELECT name FROM sqlite_master WHERE name LIKE '%version'") == [("newsdb_version",)]
        return
    sql("CREATE TABLE public.items (sku TEXT)")
    with NewsDB(target) as db, db.transaction() as connection:
        db.add("a", [])
        connection.exec_driver_sql("INSERT INTO items VALUES ('theirs')")
    assert sql("SELECT sku FROM public.items") == [("theirs",)]
    assert sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'") == [("items",)]
