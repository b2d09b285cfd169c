"""The second format. newsdb/storage/tables.py describes the result."""

import secrets
from collections import Counter
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

INT = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
TEXT = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def _where(condition: str) -> dict[str, Any]:
    return {"sqlite_where": sa.text(condition), "postgresql_where": sa.text(condition)}


def _required(*names: str, type_: Any = INT) -> list[sa.Column[Any]]:
    return [sa.Column(name, type_, nullable=False) for name in names]


def _optional(*names: str, type_: Any = INT) -> list[sa.Column[Any]]:
    return [sa.Column(name, type_) for name in names]


def upgrade() -> None:
    op.drop_index("deliveries_by_time", "deliveries")
    op.alter_column("deliveries", "delivered_at", new_column_name="queued_at")
    op.create_index(
        "deliveries_by_time",
        "deliveries",
        ["channel_id", "queued_at", "item_id", "subscription_id"],
        postgresql_where=sa.text('"queued_at" IS NOT NULL'),
    )
    op.add_column("deliveries", sa.Column("last_error", TEXT))
    _remember_offers_of_ids()
    _extend_subscriptions()
    _give_each_column_of_pending_one_meaning()
    _keep_backlogs()
    _count_uses_of_shapes()
    _share_rankings()
    _create_feeds()
    for name in "source", "story", "title_words":
        op.add_column("items", sa.Column(name, TEXT))
    _add_options_to_rules()
    _create_tables_for_options()
    _keep_versions()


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
    op.add_column("subscriptions", sa.Column("secret", TEXT))
    database = op.get_bind()
    for key in database.exec_driver_sql("SELECT id FROM subscriptions").scalars().all():
        signing = sa.text("UPDATE subscriptions SET secret = :secret WHERE id = :key")
        database.execute(signing, {"secret": secrets.token_hex(16), "key": key})
    with op.batch_alter_table("subscriptions") as table:
        for name in "secret", "longest_window_ms", "must_gather", "read_to_item":
            table.alter_column(name, nullable=False)


def _give_each_column_of_pending_one_meaning() -> None:
    op.execute("CREATE TABLE newsdb_old_pending AS SELECT * FROM pending")
    op.drop_table("pending")
    op.create_table(
        "pending",
        *_required("subscription_id", "item_id", "notice", "attempts"),
        sa.Column("state", TEXT, nullable=False),
        *_optional("position", "hand_out", "token", "held_at", "due_at", "item_time", "notice_at"),
        sa.PrimaryKeyConstraint("subscription_id", "item_id", "notice"),
        sa.CheckConstraint(
            "CASE WHEN due_at IS NULL"
            " THEN state = 'new' OR state = 'due' OR state = 'returned' OR state = 'failed'"
            " OR state = 'requeued' OR state = 'unread'"
            " ELSE state = 'leased' OR state = 'embargoed' OR state = 'paused' OR state = 'deferred' END",
            name="only_held_states_have_due_at",
        ),
        sqlite_with_rowid=False,
    )
    op.execute(
        """
        INSERT INTO pending
        SELECT subscription_id, item_id, 0, attempts,
            CASE state
                WHEN 'released' THEN 'due'
                WHEN 'delayed' THEN CASE WHEN token IS NULL THEN 'embargoed' ELSE 'paused' END
                ELSE state
            END,
            CASE WHEN token IS NULL THEN position END,
            CASE WHEN token IS NOT NULL THEN position END,
            CASE WHEN state IN ('leased', 'returned') THEN nullif(token, 0) END,
            held_at, due_at, item_time, NULL
        FROM newsdb_old_pending
        """
    )
    op.drop_table("newsdb_old_pending")
    for name, columns, condition in (
        ("age", ["item_time"], "item_time IS NOT NULL"),
        ("due_at", ["due_at"], "due_at IS NOT NULL"),
        ("notice", ["notice"], "state = 'unread'"),
        ("position", ["position"], "state = 'due'"),
        ("state", ["state", "hand_out"], "hand_out IS NOT NULL AND due_at IS NULL"),
    ):
        op.create_index(f"pending_by_{name}", "pending", ["subscription_id", *columns], **_where(condition))


def _keep_backlogs() -> None:
    op.create_table(
        "newsdb_backlog",
        sa.Column("item_id", INT, nullable=False),
        sa.Column("subscription_id", INT, nullable=False),
        sa.Column("position", INT, nullable=False),
        sa.Column("queued_at", INT, nullable=False),
        sa.PrimaryKeyConstraint("item_id", "subscription_id"),
        sqlite_with_rowid=False,
    )
    op.create_index("newsdb_backlog_by_subscription", "newsdb_backlog", ["subscription_id"])


def _new_options() -> list[sa.Column[Any]]:
    return [
        *_optional("require", "exclude", "mute", "mute_forms", "quiet", "quiet_zone", type_=TEXT),
        *_optional("per_source", "quiet_from_ms", "quiet_for_ms"),
        *_optional("distinct_stories", "notices", type_=sa.Boolean()),
    ]


def _add_options_to_rules() -> None:
    with op.batch_alter_table("subscriptions") as table:
        table.drop_column("earlier_age_limit_ms")
        for column in *_new_options(), *_optional("handed_at", "active_at"):
            table.add_column(column)
    op.execute("UPDATE subscriptions SET active_at = coalesce(dated_at, changed_at, created_at)")
    op.execute(
        """
        UPDATE subscriptions SET handed_at = latest.queued_at
        FROM (
            SELECT d.subscription_id, max(queued_at) AS queued_at FROM deliveries d
            LEFT JOIN pending p ON p.subscription_id = d.subscription_id AND p.item_id = d.item_id
            WHERE p.item_id IS NULL OR p.hand_out IS NOT NULL
            GROUP BY d.subscription_id
        ) AS latest
        WHERE latest.subscription_id = subscriptions.id AND hand_outs > 0
        """
    )
    op.drop_index("subscribers_by_topic", "subscription_topics")
    for name, flag, options in (
        ("channels", "has_title_words", {}),
        ("subscription_topics", "has_filters", {"sqlite_with_rowid": False}),
    ):
        op.add_column(name, sa.Column(flag, sa.Boolean()))
        op.execute(f"UPDATE {name} SET {flag} = FALSE")
        with op.batch_alter_table(name, table_kwargs=options) as table:
            table.alter_column(flag, nullable=False)
    op.create_index(
        "subscribers_by_topic",
        "subscription_topics",
        ["channel_id", "route", "topic", "min_score", "subscription_id", "has_filters"],
        postgresql_where=sa.text('"route" IS NOT NULL'),
    )
    op.create_table(
        "newsdb_past_rules",
        *_required("subscription_id", "number", "channel_id", "began_after_item", "ended_after_item"),
        *_required("topics", type_=TEXT),
        *_required("ranked", type_=sa.Boolean()),
        *_optional("min_score", "urgent_score", type_=sa.Numeric()),
        *_optional("rate", "window_ms", "max_age_ms", "max_pending", "max_attempts", "age_limit_ms"),
        *_new_options(),
        *_optional("began_at", "ended_at"),
        sa.PrimaryKeyConstraint("subscription_id", "number"),
    )
    op.create_index(
        "newsdb_past_rules_by_end",
        "newsdb_past_rules",
        ["channel_id", "ended_at"],
        **_where("ended_at IS NOT NULL"),
    )


def _create_tables_for_options() -> None:
    def create(name: str, key: list[str], *columns: sa.Column[Any]) -> None:
        op.create_table(name, *columns, sa.PrimaryKeyConstraint(*key), sqlite_with_rowid=False)

    create(
        "newsdb_source_spending",
        ["subscription_id", "source", "spent_at", "item_id"],
        *_required("subscription_id", "spent_at", "item_id"),
        *_required("source", type_=TEXT),
    )
    op.create_index(
        "newsdb_source_spending_by_time",
        "newsdb_source_spending",
        ["subscription_id", "spent_at"],
        postgresql_where=sa.text('"spent_at" IS NOT NULL'),
    )
    create(
        "newsdb_parked_sources",
        ["subscription_id", "source"],
        *_required("subscription_id", "tie_time", "tie_id"),
        *_required("source", type_=TEXT),
        *_required("score", type_=sa.Numeric()),
    )
    create(
        "newsdb_told",
        ["subscription_id", "story", "item_id"],
        *_required("subscription_id", "item_id", "arrived_at"),
        *_required("story", "name", type_=TEXT),
        *_required("urgent", type_=sa.Boolean()),
    )
    op.create_index("newsdb_told_by_item", "newsdb_told", ["item_id"])
    create(
        "newsdb_zone_offsets",
        ["zone", "starts_at"],
        *_required("zone", type_=TEXT),
        *_required("starts_at", "offset_ms", "ends_at", "next_offset_ms"),
    )


def _keep_versions() -> None:
    op.add_column("deliveries", sa.Column("version_id", INT))
    op.create_table(
        "newsdb_versions",
        sa.Column("id", INT, primary_key=True, autoincrement=False),
        *_required("item_id", "timestamp"),
        *_required("score", type_=sa.Numeric()),
        *_required("topics", type_=TEXT),
        *_optional("source", "story", "title", "data", type_=TEXT),
    )
    op.create_index("newsdb_versions_by_item", "newsdb_versions", ["item_id"])


def _fill_rankings() -> None:
    """One ranking at a time. Given them all in a join, PostgreSQL may pair each with every item."""
    with_topic = "SELECT item_id FROM newsdb_item_topics WHERE channel_id = :channel AND topic"
    database = op.get_bind()
    rankings = database.exec_driver_sql("SELECT id, channel_id, topic, period_bits FROM newsdb_rankings")
    for key, channel, topic, bits in rankings.all():
        values = {"key": key, "channel": channel, "bits": bits, "topic": topic.removesuffix("/*")}
        if topic == "*":
            matches = "channel_id = :channel AND NOT retracted"
        elif topic.endswith("/*"):
            matches = f"id IN ({with_topic} = :topic UNION ALL {with_topic} >= :start AND topic < :end)"
            values |= {"start": values["topic"] + "/", "end": values["topic"] + "0"}  # 0 comes after /.
        else:
            matches = f"id IN ({with_topic} = :topic)"
        filling = sa.text(
            "INSERT INTO newsdb_ranked_items (ranking_id, period, score, tie_time, tie_id, item_id)"
            f" SELECT :key, timestamp >> :bits, score, tie_time, tie_id, id FROM items WHERE {matches}"
        )
        database.execute(filling, values)


def _count_uses_of_shapes() -> None:
    def shape(owner: str, topic: str) -> int:
        if topic == "*" and owner != "NewsProvider":
            return 0
        return len(topic) - 1 if topic.endswith("/*") and owner == "NewsDB" else -1

    op.drop_table("topic_shapes")
    shapes = op.create_table(
        "topic_shapes",
        sa.Column("channel_id", INT, sa.ForeignKey("channels.id"), nullable=False),
        sa.Column("prefix_length", sa.Integer(), nullable=False),
        sa.Column("uses", INT, nullable=False),
        sa.PrimaryKeyConstraint("channel_id", "prefix_length"),
        sqlite_with_rowid=False,
    )
    topics = op.get_bind().exec_driver_sql(
        "SELECT subscription_id, channel_id, owner, topic FROM subscription_topics"
        " JOIN channels ON id = channel_id"
    )
    used = {(subscription, channel, shape(owner, topic)) for subscription, channel, owner, topic in topics}
    uses = Counter((channel, length) for _, channel, length in used)
    op.bulk_insert(
        shapes, [{"channel_id": key[0], "prefix_length": key[1], "uses": n} for key, n in uses.items()]
    )


def _share_rankings() -> None:
    """Each subscription makes its short list when it next receives."""
    op.drop_table("arrivals")
    op.execute("DELETE FROM candidates")
    op.execute(
        "UPDATE subscriptions SET must_gather = TRUE, blocked = FALSE,"
        " ready_at = -9223372036854775807 WHERE age_limit_ms IS NOT NULL"
    )
    op.create_index(
        "subscriptions_by_age_limit",
        "subscriptions",
        ["channel_id", "age_limit_ms"],
        **_where("age_limit_ms IS NOT NULL"),
    )
    op.create_table(
        "newsdb_short_lists",
        sa.Column("subscription_id", INT, primary_key=True, autoincrement=False),
        sa.Column("score", sa.Numeric(), nullable=False),
        *(sa.Column(name, INT, nullable=False) for name in ("tie_time", "tie_id", "passed", "collected")),
    )
    op.create_table(
        "newsdb_ranked_items",
        *(sa.Column(name, INT, nullable=False) for name in ("ranking_id", "period")),
        sa.Column("score", sa.Numeric(), nullable=False),
        *(sa.Column(name, INT, nullable=False) for name in ("tie_time", "tie_id", "item_id")),
        sa.PrimaryKeyConstraint("ranking_id", "period", "score", "tie_time", "tie_id"),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "newsdb_ranked_items_by_arrival",
        "newsdb_ranked_items",
        ["ranking_id", "item_id"],
        postgresql_where=sa.text('"item_id" IS NOT NULL'),
    )
    _create_rankings()
    _list_topics_of_items()
    _fill_rankings()


def _create_rankings() -> None:
    op.create_table(
        "newsdb_rankings",
        sa.Column("id", INT, primary_key=True, autoincrement=False),
        sa.Column("channel_id", INT, nullable=False),
        sa.Column("topic", TEXT, nullable=False),
        sa.Column("period_bits", sa.Integer(), nullable=False),
        sa.Column("filled_from", INT, nullable=False),
        sa.Column("readers", INT, nullable=False),
    )
    op.create_index(
        "newsdb_rankings_by_topic",
        "newsdb_rankings",
        ["channel_id", "topic", "period_bits"],
        unique=True,
        **_where("readers > 0"),
    )
    op.create_index("newsdb_rankings_unread", "newsdb_rankings", ["channel_id"], **_where("readers = 0"))
    op.add_column("subscription_topics", sa.Column("ranking_id", INT))
    bits = "CASE " + " ".join(f"WHEN age_limit_ms < {2**n} THEN {n}" for n in range(1, 63)) + " END"
    op.execute(
        f"""
        INSERT INTO newsdb_rankings
        SELECT (channel_id - 1) * 1000000000000 + row_number() OVER (PARTITION BY channel_id),
            channel_id, topic, bits, -9223372036854775807, count(*)
        FROM (
            SELECT t.channel_id, topic, {bits} AS bits
            FROM subscription_topics t JOIN subscriptions ON id = subscription_id
            WHERE age_limit_ms IS NOT NULL
        ) AS wanted
        GROUP BY channel_id, topic, bits
        """
    )
    op.execute(
        f"""
        UPDATE subscription_topics SET ranking_id = (
            SELECT r.id FROM newsdb_rankings r
            WHERE r.channel_id = subscription_topics.channel_id AND r.topic = subscription_topics.topic
            AND readers > 0
            AND period_bits = (SELECT {bits} FROM subscriptions s WHERE s.id = subscription_id)
        )
        """
    )


def _list_topics_of_items() -> None:
    op.add_column("channels", sa.Column("has_item_topics", sa.Boolean()))
    op.execute("UPDATE channels SET has_item_topics = id IN (SELECT channel_id FROM newsdb_rankings)")
    with op.batch_alter_table("channels") as table:
        table.alter_column("has_item_topics", nullable=False)
    op.create_table(
        "newsdb_item_topics",
        sa.Column("channel_id", INT, nullable=False),
        sa.Column("topic", TEXT, nullable=False),
        sa.Column("item_id", INT, nullable=False),
        sa.Column("timestamp", INT, nullable=False),
        sa.PrimaryKeyConstraint("channel_id", "topic", "item_id"),
        sqlite_with_rowid=False,
    )
    each = (
        "json_each(topics)"
        if op.get_bind().dialect.name == "sqlite"
        else "json_array_elements_text(topics::json)"
    )
    op.execute(
        f"INSERT INTO newsdb_item_topics SELECT channel_id, value, items.id, timestamp FROM items, {each}"
        " WHERE NOT retracted AND channel_id IN (SELECT channel_id FROM newsdb_rankings)"
    )


def _create_feeds() -> None:
    op.create_table(
        "newsdb_feeds",
        *(sa.Column(name, TEXT, nullable=False) for name in ("channel", "name", "address")),
        *(sa.Column(name, TEXT) for name in ("moved_to", "title")),
        sa.Column("settings", TEXT, nullable=False),
        sa.Column("version", INT, nullable=False),
        sa.Column("validators", TEXT),
        *(sa.Column(name, INT) for name in ("succeeded_at", "added_at")),
        *(sa.Column(name, INT, nullable=False) for name in ("added", "withheld", "failures")),
        sa.Column("http_status", INT),
        sa.Column("error", TEXT),
        sa.Column("retry_at", INT),
        sa.PrimaryKeyConstraint("channel", "name"),
    )
    op.create_index(
        "newsdb_feeds_by_new_address",
        "newsdb_feeds",
        ["channel", "moved_to"],
        **_where("moved_to IS NOT NULL"),
    )
    op.create_table(
        "newsdb_feed_ids",
        *(sa.Column(name, TEXT, nullable=False) for name in ("channel", "name", "withheld", "latest")),
        sa.PrimaryKeyConstraint("channel", "name"),
    )
