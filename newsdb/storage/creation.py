"""Making the tables of a new database straight from their declarations, and storing their comments."""

from operator import attrgetter

from sqlalchemy import Column, Dialect, MetaData, PrimaryKeyConstraint, String, Table
from sqlalchemy.schema import CreateIndex, CreateTable

from newsdb.storage.columns import declare_for_postgresql
from newsdb.storage.sqlite import column_comments
from newsdb.storage.tables import LEAVE_ROOM_FOR_UPDATES, metadata
from newsdb.storage.transaction import Transaction

VERSION_TABLE = "newsdb_version"

# As Alembic would create it.
version = Table(
    VERSION_TABLE,
    MetaData(),
    Column("version_num", String(32)),
    PrimaryKeyConstraint("version_num", name=f"{VERSION_TABLE}_pkc"),
)

_table_definitions: dict[str, list[str]] = {}


def statements(dialect: Dialect, revision: str) -> list[str]:
    """The statements that make the tables of a new database."""
    if dialect.name not in _table_definitions:
        _table_definitions[dialect.name] = _define_tables(dialect)
    return [*_table_definitions[dialect.name], f"INSERT INTO {VERSION_TABLE} VALUES ('{revision}')"]


def _define_tables(dialect: Dialect) -> list[str]:
    """`create_all` would make a table's indexes in any order, and SQLite's plans can depend on that."""

    def text(statement: CreateTable | CreateIndex) -> str:
        return str(statement.compile(dialect=dialect)).strip()

    if dialect.name == "postgresql":
        declare_for_postgresql()
    definitions = [text(CreateTable(version, if_not_exists=True))]
    for table in metadata.sorted_tables:
        definition = text(CreateTable(table))
        if dialect.name == "sqlite":  # A new file then needs no edit of its stored schema.
            definition = column_comments.added_to(definition, _comments(table))
        definitions.append(definition)
        definitions += (text(CreateIndex(each)) for each in sorted(table.indexes, key=attrgetter("name")))
    return [*definitions, LEAVE_ROOM_FOR_UPDATES] if dialect.name == "postgresql" else definitions


def _comments(table: Table) -> dict[str, str]:
    return {column.name: column.comment for column in table.c if column.comment}


def store_comments(tx: Transaction) -> None:
    """Revisions know nothing of comments, which are declared only beside their columns."""
    for table in metadata.sorted_tables:
        if comments := _comments(table):
            tx.backend.store_comments(tx.cursor, table.name, comments)
