"""The second format. newsdb/storage/tables.py describes the result."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

INT = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    _remember_offers_of_ids()
    _remember_the_longest_window()
    _allow_deferred_deliveries()
    _keep_backlogs()


def _remember_offers_of_ids() -> None:
    op.alter_column("channels", "has_pruned", new_column_name="has_used_ids")
    op.drop_index("used_ids_by_age", "used_ids")
    op.add_column("used_ids", sa.Column("offered_at", INT))
    op.add_column("used_ids", sa.Column("item_id", INT))
    op.execute("UPDATE used_ids SET offered_at = arrived_at")
    with op.batch_alter_table("used_ids", table_kwargs={"sqlite_with_rowid": False}) as table:
        table.alter_column("offered_at", nullable=False)
    op.create_index(
        "used_ids_by_age",
        "used_ids",
        ["channel_id", "offered_at"],
        postgresql_where=sa.text('"offered_at" IS NOT NULL'),
    )


def _remember_the_longest_window() -> None:
    op.add_column("subscriptions", sa.Column("longest_window_ms", INT))
    op.execute("UPDATE subscriptions SET longest_window_ms = coalesce(window_ms, 0)")
    with op.batch_alter_table("subscriptions") as table:
        table.alter_column("longest_window_ms", nullable=False)


def _allow_deferred_deliveries() -> None:
    with op.batch_alter_table("pending", table_kwargs={"sqlite_with_rowid": False}) as table:
        table.drop_constraint("only_held_states_have_due_at")
        table.create_check_constraint(
            "only_held_states_have_due_at",
            "CASE WHEN due_at IS NULL THEN state = 'new' OR state = 'released' OR state = 'returned' OR"
            " state = 'failed' OR state = 'requeued' ELSE state = 'leased' OR state = 'delayed' OR"
            " state = 'deferred' END",
        )


def _keep_backlogs() -> None:
    op.create_table(
        "backlog",
        sa.Column("item_id", INT, nullable=False),
        sa.Column("subscription_id", INT, nullable=False),
        sa.Column("position", INT, nullable=False),
        sa.Column("queued_at", INT, nullable=False),
        sa.PrimaryKeyConstraint("item_id", "subscription_id"),
        sqlite_with_rowid=False,
    )
    op.create_index("backlog_by_subscription", "backlog", ["subscription_id"])
