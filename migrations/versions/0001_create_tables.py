"""Create the tables. newsdb/storage/tables.py describes them."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

INT = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
TEXT = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "channels",
        sa.Column("id", INT, nullable=False),
        sa.Column("name", TEXT, nullable=False),
        sa.Column("owner", TEXT, nullable=False),
        sa.Column("last_item", INT, nullable=False),
        sa.Column("last_subscription", INT, nullable=False),
        sa.Column("last_publish", INT),
        sa.Column("max_age_ms", INT),
        sa.Column("window_start", INT),
        sa.Column("staged_item", INT),
        sa.Column("has_pruned", sa.Boolean(), nullable=False),
        sa.Column("removals", INT, nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sa.CheckConstraint(
            "owner IN ('NewsDB', 'NewsProvider', 'NewsSubscriptionEngine')", name="known_owner"
        ),
    )
    op.create_index("channels_by_name", "channels", ["name"], unique=True)

    op.create_table(
        "items",
        sa.Column("id", INT, nullable=False, autoincrement=False),
        sa.Column("channel_id", INT, sa.ForeignKey("channels.id"), nullable=False),
        sa.Column("name", TEXT, nullable=False),
        sa.Column("timestamp", INT, nullable=False),
        sa.Column("arrived_at", INT, nullable=False),
        sa.Column("score", sa.Numeric(), nullable=False),
        sa.Column("tie_time", INT, nullable=False),
        sa.Column("tie_id", INT, nullable=False),
        sa.Column("retracted", sa.Boolean(), nullable=False),
        sa.Column("topics", TEXT, nullable=False),
        sa.Column("title", TEXT),
        sa.Column("data", TEXT),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("items_by_name", "items", ["name", "channel_id"], unique=True)
    op.create_index(
        "items_by_timestamp",
        "items",
        ["channel_id", "timestamp"],
        postgresql_where=sa.text('"timestamp" IS NOT NULL'),
    )

    op.create_table(
        "used_ids",
        sa.Column("channel_id", INT, sa.ForeignKey("channels.id"), nullable=False),
        sa.Column("name", TEXT, nullable=False),
        sa.Column("arrived_at", INT, nullable=False),
        sa.PrimaryKeyConstraint("channel_id", "name"),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "used_ids_by_age",
        "used_ids",
        ["channel_id", "arrived_at"],
        postgresql_where=sa.text('"arrived_at" IS NOT NULL'),
    )

    op.create_table(
        "subscriptions",
        sa.Column("id", INT, nullable=False, autoincrement=False),
        sa.Column("channel_id", INT, sa.ForeignKey("channels.id"), nullable=False),
        sa.Column("name", TEXT, nullable=False),
        sa.Column("min_score", sa.Numeric()),
        sa.Column("rate", INT),
        sa.Column("window_ms", INT),
        sa.Column("max_age_ms", INT),
        sa.Column("max_pending", INT),
        sa.Column("urgent_score", sa.Numeric()),
        sa.Column("max_attempts", INT),
        sa.Column("ranked", sa.Boolean(), nullable=False),
        sa.Column("age_limit_ms", INT),
        sa.Column("created_at", INT),
        sa.Column("created_after_item", INT, nullable=False),
        sa.Column("changed_at", INT),
        sa.Column("changed_after_item", INT),
        sa.Column("earlier_age_limit_ms", INT),
        sa.Column("read_to_item", INT),
        sa.Column("ready_at", INT),
        sa.Column("blocked", sa.Boolean(), nullable=False),
        sa.Column("turn", INT, nullable=False),
        sa.Column("dated_at", INT),
        sa.Column("in_flight", INT, nullable=False),
        sa.Column("next_position", INT, nullable=False),
        sa.Column("acknowledged", INT, nullable=False),
        sa.Column("expired", INT, nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sa.CheckConstraint("(rate IS NULL) = (window_ms IS NULL)", name="rate_has_window"),
        sa.CheckConstraint("ranked = (rate IS NOT NULL OR max_pending IS NOT NULL)", name="ranked_has_bound"),
    )
    op.create_index(
        "subscriptions_by_dated_at",
        "subscriptions",
        ["channel_id", "dated_at"],
        sqlite_where=sa.text("dated_at IS NOT NULL"),
        postgresql_where=sa.text("dated_at IS NOT NULL"),
    )
    op.create_index("subscriptions_by_name", "subscriptions", ["channel_id", "name"], unique=True)
    op.create_index(
        "subscriptions_by_ready_at",
        "subscriptions",
        ["channel_id", "ready_at"],
        sqlite_where=sa.text("ready_at IS NOT NULL"),
        postgresql_where=sa.text("ready_at IS NOT NULL"),
    )

    op.create_table(
        "subscription_topics",
        sa.Column("subscription_id", INT, sa.ForeignKey("subscriptions.id"), nullable=False),
        sa.Column("topic", TEXT, nullable=False),
        sa.Column("channel_id", INT, nullable=False),
        sa.Column("route", INT, nullable=False),
        sa.Column("min_score", sa.Numeric(), nullable=False),
        sa.PrimaryKeyConstraint("subscription_id", "topic"),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "subscribers_by_topic",
        "subscription_topics",
        ["channel_id", "route", "topic", "min_score", "subscription_id"],
        postgresql_where=sa.text('"route" IS NOT NULL'),
    )

    op.create_table(
        "topic_shapes",
        sa.Column("channel_id", INT, sa.ForeignKey("channels.id"), nullable=False),
        sa.Column("prefix_length", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("channel_id", "prefix_length"),
        sqlite_with_rowid=False,
    )

    op.create_table(
        "deliveries",
        sa.Column("item_id", INT, nullable=False),
        sa.Column("subscription_id", INT, nullable=False),
        sa.Column("channel_id", INT, nullable=False),
        sa.Column("delivered_at", INT, nullable=False),
        sa.Column("outcome", TEXT),
        sa.PrimaryKeyConstraint("item_id", "subscription_id"),
        sa.CheckConstraint("outcome = 'expired' OR outcome = 'retracted'", name="known_outcome"),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "deliveries_by_time",
        "deliveries",
        ["channel_id", "delivered_at", "item_id", "subscription_id"],
        postgresql_where=sa.text('"delivered_at" IS NOT NULL'),
    )

    op.create_table(
        "pending",
        sa.Column("subscription_id", INT, nullable=False),
        sa.Column("item_id", INT, nullable=False),
        sa.Column("state", TEXT, nullable=False),
        sa.Column("attempts", INT, nullable=False),
        sa.Column("position", INT),
        sa.Column("token", INT),
        sa.Column("held_at", INT),
        sa.Column("due_at", INT),
        sa.Column("item_time", INT),
        sa.PrimaryKeyConstraint("subscription_id", "item_id"),
        sa.CheckConstraint(
            "CASE WHEN due_at IS NULL THEN state = 'new' OR state = 'released' OR state = 'returned' OR"
            " state = 'failed' OR state = 'requeued' ELSE state = 'leased' OR state = 'delayed' END",
            name="only_held_states_have_due_at",
        ),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "pending_by_age",
        "pending",
        ["subscription_id", "item_time"],
        sqlite_where=sa.text("item_time IS NOT NULL"),
        postgresql_where=sa.text("item_time IS NOT NULL"),
    )
    op.create_index(
        "pending_by_due_at",
        "pending",
        ["subscription_id", "due_at"],
        sqlite_where=sa.text("due_at IS NOT NULL"),
        postgresql_where=sa.text("due_at IS NOT NULL"),
    )
    op.create_index(
        "pending_by_state",
        "pending",
        ["subscription_id", "state", "position"],
        sqlite_where=sa.text("state != 'new' AND due_at IS NULL"),
        postgresql_where=sa.text("state != 'new' AND due_at IS NULL"),
    )

    op.create_table(
        "spending",
        sa.Column("subscription_id", INT, nullable=False),
        sa.Column("spent_at", INT, nullable=False),
        sa.Column("total", INT, nullable=False),
        sa.Column("n", INT, nullable=False),
        sa.PrimaryKeyConstraint("subscription_id", "spent_at", "total"),
        sqlite_with_rowid=False,
    )

    op.create_table(
        "staged",
        sa.Column("channel_id", INT, nullable=False),
        sa.Column("topic", TEXT, nullable=False),
        sa.Column("score", INT, nullable=False),
        sa.Column("tie_time", INT, nullable=False),
        sa.Column("tie_id", INT, nullable=False),
        sa.Column("item_id", INT, nullable=False),
        sa.PrimaryKeyConstraint("channel_id", "topic", "score", "tie_time", "tie_id"),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "staged_by_age",
        "staged",
        ["channel_id", "tie_time"],
        postgresql_where=sa.text('"tie_time" IS NOT NULL'),
    )

    op.create_table(
        "arrivals",
        sa.Column("channel_id", INT, nullable=False),
        sa.Column("topic", TEXT, nullable=False),
        sa.Column("item_id", INT, nullable=False),
        sa.Column("score", sa.Numeric(), nullable=False),
        sa.PrimaryKeyConstraint("channel_id", "topic", "item_id"),
        sqlite_with_rowid=False,
    )

    op.create_table(
        "candidates",
        sa.Column("subscription_id", INT, nullable=False),
        sa.Column("item_id", INT, nullable=False),
        sa.Column("score", sa.Numeric(), nullable=False),
        sa.Column("tie_time", INT, nullable=False),
        sa.Column("tie_id", INT, nullable=False),
        sa.Column("due_at", INT),
        sa.PrimaryKeyConstraint("subscription_id", "item_id"),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "candidates_by_age",
        "candidates",
        ["subscription_id", "tie_time"],
        postgresql_where=sa.text('"tie_time" IS NOT NULL'),
    )
    op.create_index(
        "candidates_by_due_at",
        "candidates",
        ["subscription_id", "due_at"],
        sqlite_where=sa.text("due_at IS NOT NULL"),
        postgresql_where=sa.text("due_at IS NOT NULL"),
    )
    op.create_index(
        "candidates_by_rank",
        "candidates",
        ["subscription_id", "score", "tie_time", "tie_id"],
        sqlite_where=sa.text("due_at IS NULL"),
        postgresql_where=sa.text("due_at IS NULL"),
    )
