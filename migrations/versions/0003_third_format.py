"""The third format. newsdb/storage/tables.py describes the result."""

import json
from collections.abc import Callable
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

INT = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
TEXT = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
KEYS_PER_CHANNEL = 10**12


def upgrade() -> None:
    _clear_what_departed_subscribers_left()
    _prepare_channels_in_steps()
    _keep_floors_with_progress()
    _add_options_to_rules()
    _list_by_priority()
    _date_zones()
    _free_stories_that_nobody_read()
    _write_words_again(op.get_context().opts["spaced"])
    op.add_column("deliveries", sa.Column("acknowledged_late", sa.Boolean()))
    _upgrade_feeds()


def _only_for(column: str) -> dict[str, Any]:
    return {"postgresql_where": sa.text(f'"{column}" IS NOT NULL')}


def _add_required(table: str, values: dict[str, str], **options: Any) -> None:
    """Add columns of integers, each with the SQL for its value in the stored rows."""
    for name in values:
        op.add_column(table, sa.Column(name, INT))
    op.execute(f"UPDATE {table} SET " + ", ".join(f"{name} = {value}" for name, value in values.items()))
    with op.batch_alter_table(table, table_kwargs=options) as altered:
        for name in values:
            altered.alter_column(name, nullable=False)


def _clear_what_departed_subscribers_left() -> None:
    op.execute(
        "DELETE FROM deliveries WHERE channel_id IN (SELECT id FROM channels WHERE removals > 0)"
        " AND NOT EXISTS (SELECT 1 FROM subscriptions WHERE id = subscription_id)"
    )
    unread = "SELECT id FROM newsdb_rankings WHERE readers = 0"
    op.execute(f"DELETE FROM newsdb_ranked_items WHERE ranking_id IN ({unread})")
    op.execute("DELETE FROM newsdb_rankings WHERE readers = 0")
    zones = "SELECT quiet_zone FROM subscriptions WHERE quiet_zone IS NOT NULL"
    op.execute(f"DELETE FROM newsdb_zone_offsets WHERE zone NOT IN ({zones})")
    op.execute(
        f"UPDATE channels SET removals = last_subscription - (id - 1) * {KEYS_PER_CHANNEL}"
        " - (SELECT count(*) FROM subscriptions WHERE channel_id = channels.id)"
    )
    op.create_table(
        "newsdb_departed",
        sa.Column("id", INT, primary_key=True, autoincrement=False),
        sa.Column("channel_id", INT, nullable=False),
        sa.Column("swept_to_item", INT, nullable=False),
    )


def _prepare_channels_in_steps() -> None:
    for flag, key in ("has_item_topics", "topics_after"), ("has_title_words", "words_after"):
        op.add_column("channels", sa.Column(key, INT))
        op.execute(f"UPDATE channels SET {key} = (id - 1) * {KEYS_PER_CHANNEL} WHERE {flag}")
        op.drop_column("channels", flag)
    _add_required("newsdb_rankings", {"filled_from_item": "0"})
    op.drop_index("items_by_timestamp", "items")
    op.create_index(
        "items_by_timestamp", "items", ["channel_id", "timestamp", "id"], **_only_for("timestamp")
    )


def _keep_floors_with_progress() -> None:
    """Short lists are gathered afresh. Everyone is woken, since a wrong clock may have set a timer."""
    op.drop_table("newsdb_short_lists")
    op.execute("DELETE FROM newsdb_parked_sources")
    for name, type_ in (
        ("floor_item", INT),
        ("floor_priority", sa.Numeric()),
        ("floor_time", INT),
        ("held_by", TEXT),
    ):
        op.add_column("subscriptions", sa.Column(name, type_))
    op.execute(
        f"UPDATE subscriptions SET must_gather = true, ready_at = {-(2**63)},"
        " held_by = CASE WHEN blocked THEN 'max_pending' END WHERE age_limit_ms IS NOT NULL"
    )
    op.drop_column("subscriptions", "blocked")
    _add_required("subscriptions", {"passed": "0", "collected": "0"})
    op.create_index(
        "subscriptions_by_turn", "subscriptions", ["channel_id", "turn", "id"], **_only_for("turn")
    )


def _add_options_to_rules() -> None:
    texts = "limits", "limit_rates", "topic_weights", "source_weights", "word_weights", "word_weight_forms"
    switches = "pace", "skips_earlier", "weighted"
    for table in "subscriptions", "newsdb_past_rules":
        for names, type_ in (texts, TEXT), (switches, sa.Boolean()), (["least_rate"], INT):
            for name in names:
                op.add_column(table, sa.Column(name, type_))
    for names, type_ in (
        (["fresh_bars", "old_bars"], TEXT),
        (["asked_at", "sample_size", "sampled_to_item"], INT),
    ):
        for name in names:
            op.add_column("subscriptions", sa.Column(name, type_))


def _list_by_priority() -> None:
    op.execute("DELETE FROM candidates")
    op.drop_index("candidates_by_rank", "candidates")
    op.alter_column("candidates", "score", new_column_name="priority")
    op.add_column("candidates", sa.Column("urgent", sa.Boolean()))
    with op.batch_alter_table("candidates", table_kwargs={"sqlite_with_rowid": False}) as table:
        table.alter_column("urgent", nullable=False)
    is_out = sa.text("due_at IS NULL")
    columns = ["subscription_id", "urgent", "priority", "tie_time", "tie_id"]
    op.create_index("candidates_by_rank", "candidates", columns, sqlite_where=is_out, postgresql_where=is_out)


def _date_zones() -> None:
    """A zone's offsets were last stored with the latest rule that has it."""
    latest = "SELECT max(coalesce(changed_at, created_at)) FROM subscriptions WHERE quiet_zone = zone"
    _add_required("newsdb_zone_offsets", {"stored_at": f"({latest})"}, sqlite_with_rowid=False)


def _free_stories_that_nobody_read() -> None:
    op.drop_index("newsdb_told_by_item", "newsdb_told")
    op.execute(
        "DELETE FROM newsdb_told WHERE EXISTS (SELECT 1 FROM items WHERE id = item_id AND retracted)"
        " AND NOT EXISTS (SELECT 1 FROM deliveries AS sent"
        " WHERE sent.item_id = newsdb_told.item_id AND sent.subscription_id = newsdb_told.subscription_id)"
    )
    op.create_index("newsdb_told_by_item", "newsdb_told", ["item_id", "subscription_id"])


def _write_words_again(spaced: Callable[[str], str]) -> None:
    """Store titles and mutes in the form that the release which runs this searches."""
    database, after = op.get_bind(), 0
    titles = sa.text(
        "SELECT id, title, title_words FROM items "
        "WHERE id > :after AND title_words IS NOT NULL ORDER BY id LIMIT 5000"
    )
    while rows := database.execute(titles, {"after": after}).all():
        after = rows[-1].id
        if stale := {key: new for key, title, old in rows if (new := spaced(title)) != old}:
            _store_title_words(stale)
    for table, key in (
        ("subscriptions", "id = :id"),
        ("newsdb_past_rules", "subscription_id = :subscription_id AND number = :number"),
    ):
        changed = []
        for rule in (
            database.execute(sa.text(f"SELECT * FROM {table} WHERE mute IS NOT NULL")).mappings().all()
        ):
            # A phrase of nothing but accents is left as it was, and so mutes nothing rather than everything.
            old = json.loads(rule["mute_forms"])
            forms = {phrase: new if (new := spaced(phrase)).strip() else old[phrase] for phrase in old}
            if forms != old:
                changed.append(
                    {**rule, "forms": json.dumps(forms, ensure_ascii=False, separators=(",", ":"))}
                )
        if changed:
            database.execute(sa.text(f"UPDATE {table} SET mute_forms = :forms WHERE {key}"), changed)


def _store_title_words(by_key: dict[int, str]) -> None:
    database = op.get_bind()
    if database.dialect.name == "sqlite":
        database.exec_driver_sql(
            "UPDATE items SET title_words = ? WHERE id = ?", [(words, key) for key, words in by_key.items()]
        )
        return
    # A server takes far longer over a statement for each. The range keeps it from scanning the whole table.
    update = sa.text(
        "UPDATE items SET title_words = new.value FROM json_each_text(:words) AS new"
        " WHERE id = CAST(new.key AS bigint) AND id BETWEEN :first AND :last"
    )
    database.execute(update, {"words": json.dumps(by_key), "first": min(by_key), "last": max(by_key)})


def _upgrade_feeds() -> None:
    # `gone` starts false, since a 410 may have come from behind a temporary redirect. One request will tell.
    for name in "paused_at", "turn_at", "found_empty_at", "gone", "doubts_move", "from_page":
        op.add_column("newsdb_feeds", sa.Column(name, INT))
    op.add_column("newsdb_feeds", sa.Column("entries_per_day", sa.Double()))
    op.add_column("newsdb_feed_ids", sa.Column("sightings", TEXT))
    op.execute(
        "UPDATE newsdb_feeds SET moved_to = NULL "
        "WHERE substr(address, 1, 6) = 'https:' AND substr(moved_to, 1, 5) = 'http:'"
    )
    # Each feed is read whole once more, which gives its entries the alias that outlasts a change of ids.
    op.execute("UPDATE newsdb_feeds SET validators = NULL, turn_at = succeeded_at")
    # When a pause began was not stored, but none lasts over 7 days.
    op.execute("UPDATE newsdb_feeds SET paused_at = retry_at - 604800000")
    # A feed that has only ever been empty has yet to have its old entries withheld.
    op.execute("DELETE FROM newsdb_feed_ids WHERE withheld = '[]' AND latest = '[]'")
    op.execute(
        "UPDATE newsdb_feeds SET found_empty_at = succeeded_at WHERE NOT EXISTS ("
        "SELECT 1 FROM newsdb_feed_ids AS ids "
        "WHERE ids.channel = newsdb_feeds.channel AND ids.name = newsdb_feeds.name)"
    )
