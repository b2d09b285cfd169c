"""An application's `alembic revision --autogenerate`, on a database that it shares with newsdb."""

import re
import shutil
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import make_url

from newsdb import NewsDB, SchemaError
from newsdb.storage.schema import scripts_folder
from tests.support import is_postgresql, sqlite_only

ENVIRONMENT = """
from alembic import context
from sqlalchemy import Column, Integer, MetaData, NullPool, Table, create_engine

import newsdb

metadata = MetaData()
Table("orders", metadata, Column("id", Integer))

with create_engine(context.config.attributes["url"], poolclass=NullPool).connect() as connection:
    context.configure(
        connection,
        target_metadata=metadata,
        include_schemas=True,
        include_name=newsdb.alembic_filter(connection) if context.config.attributes["filtered"] else None,
    )
    with context.begin_transaction():
        context.run_migrations()
"""


@pytest.fixture
def migrate(target, tmp_path):
    """Generates the application's next migration, applies it, and returns what it did to which table."""
    (tmp_path / "versions").mkdir()
    (tmp_path / "env.py").write_text(ENVIRONMENT)
    shutil.copy(Path(scripts_folder(), "script.py.mako"), tmp_path)
    config = Config()
    config.set_main_option("script_location", str(tmp_path).replace("%", "%%"))
    url = make_url(target).set(drivername="postgresql+psycopg") if is_postgresql(target) else None

    def run(filtered=True):
        config.attributes.update(url=url or f"sqlite:///{target}", filtered=filtered)
        script = command.revision(config, autogenerate=True)
        command.upgrade(config, "head")
        upgrade = Path(script.path).read_text().split("def downgrade")[0]
        return re.findall(r"op\.(\w+_table)\('(\w+)'", upgrade)

    return run


def test_the_filter_hides_our_tables_and_no_others(migrate, target, sql):
    theirs = "public.items" if is_postgresql(target) else "arrivals"
    sql(f"CREATE TABLE {theirs} (id INTEGER)")
    assert migrate() == [("create_table", "orders"), ("drop_table", theirs.removeprefix("public."))]
    assert migrate() == []
    with NewsDB(target) as db:
        assert db.add("a", [])


@sqlite_only
@pytest.mark.parametrize("released", "123")
def test_the_filter_hides_the_tables_of_a_file_that_is_not_upgraded_yet(migrate, target, released):
    shutil.copy(Path(__file__).parents[1] / f"formats/{released}/news.sqlite", target)
    assert migrate() == [("create_table", "orders")]


@sqlite_only
@pytest.mark.filterwarnings("ignore:.*expression-based index")
@pytest.mark.parametrize("released", [False, True])
def test_after_a_migration_without_the_filter_we_say_that_our_tables_are_gone(migrate, target, released):
    if released:
        shutil.copy(Path(__file__).parents[1] / "formats/1/news.sqlite", target)
    assert ("drop_table", "items") in migrate(filtered=False)
    with pytest.raises(SchemaError, match=r"newsdb's tables are gone .* alembic_filter"):
        NewsDB(target)


@pytest.mark.parametrize("table", ["newsdb_staged", "newsdb_version"])
def test_a_single_table_that_is_gone_is_named(target, sql, table):
    sql(f"DROP TABLE {table}" + (" CASCADE" if is_postgresql(target) else ""))
    with pytest.raises(SchemaError, match=f"newsdb's table '{table}' is gone"):
        NewsDB(target)
