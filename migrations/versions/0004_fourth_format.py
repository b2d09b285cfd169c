"""The fourth format. newsdb/storage/tables.py describes the result."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

INT = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
TEXT = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    _gather_paced_subscriptions_afresh()
    _let_stories_end()


def _gather_paced_subscriptions_afresh() -> None:
    """The third format may record that a paced subscription has no candidates, when it has."""
    op.execute(f"UPDATE subscriptions SET must_gather = true, ready_at = {-(2**63)} WHERE pace")


def _let_stories_end() -> None:
    for table in "subscriptions", "newsdb_past_rules":
        op.add_column(table, sa.Column("story_gap_ms", INT))
    _order_told_by_arrival()
    _record_story_arrivals()
    # What a subscription has passed over as a repeat may now begin its story anew.
    op.execute(
        f"UPDATE subscriptions SET must_gather = true, ready_at = {-(2**63)}"
        " WHERE distinct_stories AND age_limit_ms IS NOT NULL"
    )


def _order_told_by_arrival() -> None:
    op.execute("CREATE TABLE newsdb_told_before AS SELECT * FROM newsdb_told")
    op.drop_table("newsdb_told")
    told = op.create_table(
        "newsdb_told",
        sa.Column("subscription_id", INT, nullable=False),
        sa.Column("story", TEXT, nullable=False),
        sa.Column("item_id", INT, nullable=False),
        sa.Column("urgent", sa.Boolean(), nullable=False),
        sa.Column("name", TEXT, nullable=False),
        sa.Column("arrived_at", INT, nullable=False),
        sa.PrimaryKeyConstraint("subscription_id", "story", "arrived_at", "item_id"),
        sqlite_with_rowid=False,
    )
    columns = ", ".join(told.c.keys())
    op.execute(f"INSERT INTO newsdb_told ({columns}) SELECT {columns} FROM newsdb_told_before")
    op.drop_table("newsdb_told_before")
    op.create_index("newsdb_told_by_item", "newsdb_told", ["item_id", "subscription_id"])


def _record_story_arrivals() -> None:
    """Of the items that have been pruned, only those that stand for a story are still known."""
    arrivals = "newsdb_story_arrivals"
    op.create_table(
        arrivals,
        sa.Column("channel_id", INT, nullable=False),
        sa.Column("story", TEXT, nullable=False),
        *(sa.Column(name, INT, nullable=False) for name in ("arrived_at", "item_id")),
        sa.Column("silence_ms", INT),
        sa.PrimaryKeyConstraint("channel_id", "story", "arrived_at", "item_id"),
        sqlite_with_rowid=False,
    )
    op.execute(
        f"INSERT INTO {arrivals} SELECT channel_id, story, arrived_at, id,"
        " arrived_at - lag(arrived_at) OVER (PARTITION BY channel_id, story ORDER BY arrived_at, id)"
        " FROM (SELECT channel_id, story, arrived_at, id FROM items WHERE story IS NOT NULL"
        " UNION SELECT channel_id, story, arrived_at, item_id"
        " FROM newsdb_told JOIN subscriptions ON id = subscription_id) AS known"
    )
    follows_silence = sa.text("silence_ms IS NOT NULL")
    op.create_index(
        f"{arrivals}_by_silence",
        arrivals,
        ["channel_id", "story", "silence_ms"],
        sqlite_where=follows_silence,
        postgresql_where=follows_silence,
    )
