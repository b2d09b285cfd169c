"""The second format. newsdb/storage/tables.py describes the result."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

INT = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
TEXT = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def _where(condition: str) -> dict[str, Any]:
    return {"sqlite_where": sa.text(condition), "postgresql_where": sa.text(condition)}


def upgrade() -> None:
    op.drop_index("deliveries_by_time", "deliveries")
    op.alter_column("deliveries", "delivered_at", new_column_name="queued_at")
    op.create_index(
        "deliveries_by_time",
        "deliveries",
        ["channel_id", "queued_at", "item_id", "subscription_id"],
        postgresql_where=sa.text('"queued_at" IS NOT NULL'),
    )
    _remember_offers_of_ids()
    _extend_subscriptions()
    _give_each_column_of_pending_one_meaning()
    _keep_backlogs()
    for name in "source", "story":
        op.add_column("items", sa.Column(name, TEXT))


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


def _extend_subscriptions() -> None:
    op.alter_column("subscriptions", "next_position", new_column_name="hand_outs")
    op.add_column("subscriptions", sa.Column("longest_window_ms", INT))
    op.add_column("subscriptions", sa.Column("must_gather", sa.Boolean()))
    op.execute(
        "UPDATE subscriptions SET longest_window_ms = coalesce(window_ms, 0),"
        " must_gather = read_to_item IS NULL, read_to_item = coalesce(read_to_item, 0)"
    )
    with op.batch_alter_table("subscriptions") as table:
        for name in "longest_window_ms", "must_gather", "read_to_item":
            table.alter_column(name, nullable=False)


def _give_each_column_of_pending_one_meaning() -> None:
    op.drop_index("pending_by_state", "pending")
    with op.batch_alter_table("pending", table_kwargs={"sqlite_with_rowid": False}) as table:
        table.drop_constraint("only_held_states_have_due_at")
        table.add_column(sa.Column("hand_out", INT))
    op.execute(
        """
        UPDATE pending SET
            state = CASE state
                WHEN 'released' THEN 'due'
                WHEN 'delayed' THEN CASE WHEN token IS NULL THEN 'embargoed' ELSE 'paused' END
                ELSE state
            END,
            hand_out = CASE WHEN token IS NOT NULL THEN position END,
            position = CASE WHEN token IS NULL THEN position END,
            token = CASE WHEN state IN ('leased', 'returned') THEN nullif(token, 0) END
        """
    )
    with op.batch_alter_table("pending", table_kwargs={"sqlite_with_rowid": False}) as table:
        table.create_check_constraint(
            "only_held_states_have_due_at",
            "CASE WHEN due_at IS NULL"
            " THEN state = 'new' OR state = 'due' OR state = 'returned' OR state = 'failed'"
            " OR state = 'requeued'"
            " ELSE state = 'leased' OR state = 'embargoed' OR state = 'paused' OR state = 'deferred' END",
        )
    op.create_index(
        "pending_by_position", "pending", ["subscription_id", "position"], **_where("state = 'due'")
    )
    op.create_index(
        "pending_by_state",
        "pending",
        ["subscription_id", "state", "hand_out"],
        **_where("hand_out IS NOT NULL AND due_at IS NULL"),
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
