"""The third format. newsdb/storage/tables.py describes the result."""

import hashlib
import json
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

INT = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
TEXT = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
KEYS_PER_CHANNEL = 10**12


def upgrade() -> None:
    if op.get_context().dialect.name == "postgresql":
        op.execute("ALTER TABLE subscriptions SET (fillfactor = 45)")
    _clear_what_departed_subscribers_left()
    _prepare_channels_in_steps()
    _keep_floors_with_progress()
    _add_options_to_rules()
    _list_by_priority()
    _date_zones()
    _free_stories_that_nobody_read()
    _write_words_again(op.get_context().opts["spaced"])
    _file_terms(op.get_context().opts["spaced"])
    _record_causes()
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
    """Store titles in the form that the release which runs this searches."""
    database, after = op.get_bind(), 0
    # With IS NOT NULL, statistics from before the first mute would make PostgreSQL scan for every page.
    titles = sa.text(
        "SELECT id, title, title_words FROM items "
        "WHERE id > :after AND coalesce(title_words, '') != '' ORDER BY id LIMIT 5000"
    )
    while rows := database.execute(titles, {"after": after}).all():
        after = rows[-1].id
        if stale := {key: new for key, title, old in rows if (new := spaced(title)) != old}:
            _store_title_words(stale)


def _file_terms(spaced: Callable[[str], str]) -> None:
    """Give each list of `mute` and `exclude` a key, and file its entries. Any word of an entry will do."""
    terms = op.create_table(
        "newsdb_terms",
        *(sa.Column(name, INT, nullable=False) for name in ("subscription_id", "list_key")),
        sa.Column("word", TEXT, nullable=False),
        sa.Column("place", INT, nullable=False),
        *(sa.Column(name, TEXT, nullable=False) for name in ("term", "form")),
        sa.PrimaryKeyConstraint("subscription_id", "list_key", "word", "place"),
        sqlite_with_rowid=False,
    )
    database, filed = op.get_bind(), set[tuple[int, int]]()
    for table, owner in ("subscriptions", "id"), ("newsdb_past_rules", "subscription_id"):
        op.drop_column(table, "mute_forms")
        for option in "exclude", "mute":
            op.add_column(table, sa.Column(f"{option}_key", INT))
            reading = f'SELECT DISTINCT {owner}, "{option}" FROM {table} WHERE "{option}" IS NOT NULL'
            keying = f'UPDATE {table} SET {option}_key = :key WHERE {owner} = :id AND "{option}" = :list'
            lists = iter(database.execute(sa.text(reading)).all())
            while page := [(id, _key_of(option, text), text) for id, text in islice(lists, 200)]:
                database.execute(
                    sa.text(keying), [{"id": id, "key": key, "list": text} for id, key, text in page]
                )
                rows = [
                    {"subscription_id": id, **entry}
                    for id, key, text in page
                    if (id, key) not in filed
                    for entry in _entries(option, key, text, spaced)
                ]
                filed.update((id, key) for id, key, _ in page)
                if rows:
                    database.execute(terms.insert(), rows)


def _key_of(option: str, stored: str) -> int:
    """That of a long list is negative."""
    digest = int(hashlib.sha256(f"{option} {stored}".encode()).hexdigest()[:15], 16) + 1
    return -digest if len(json.loads(stored)) > 24 else digest


def _entries(option: str, key: int, stored: str, spaced: Callable[[str], str]) -> Iterator[dict[str, Any]]:
    for place, term in enumerate(json.loads(stored)):
        form, words = _analysed(option, term, spaced)
        word = words[-1] if key < 0 and words and len(words[-1]) <= 200 else ""
        if form.strip():  # A phrase of nothing but accents mutes nothing, rather than everything.
            yield {"list_key": key, "word": word, "place": place, "term": term, "form": form}


def _analysed(option: str, term: str, spaced: Callable[[str], str]) -> tuple[str, list[str]]:
    if option == "mute":
        return spaced(term), spaced(term).split()
    stem = term.removesuffix("/*")
    return ("[", []) if term == "*" else (json.dumps(stem, ensure_ascii=False)[:-1], stem.split("/"))


def _record_causes() -> None:
    """What held a subscription was not recorded, so that is unknown until all that is stored has aged out."""
    op.add_column("channels", sa.Column("pruned_before", INT))
    for name in "revised_at", "revised_key":
        op.add_column("items", sa.Column(name, INT))
    _add_required("subscriptions", {"hand_outs_at_ack": "hand_outs", "expired_since_ack": "0"})
    op.create_table(
        "newsdb_freed_stories",
        sa.Column("subscription_id", INT, nullable=False),
        sa.Column("story", TEXT, nullable=False),
        sa.Column("freed_at", INT, nullable=False),
        sa.PrimaryKeyConstraint("subscription_id", "story"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "newsdb_holds",
        *(sa.Column(name, INT, nullable=False) for name in ("subscription_id", "noted_at")),
        *(sa.Column(f"{name}_until", INT) for name in ("limit", "full", "maybe_full", "paced", "unrecorded")),
        *(sa.Column(f"{name}_to_item", INT) for name in ("outranked", "urgent_outranked", "paced")),
        sa.PrimaryKeyConstraint("subscription_id", "noted_at"),
        sqlite_with_rowid=False,
    )
    spending = "FROM spending WHERE subscription_id = s.id"
    limit_until = (
        f"SELECT min(spent_at) + s.window_ms {spending} AND total > (SELECT max(total) {spending}) - s.rate"
    )
    newest = "SELECT max(timestamp) FROM items WHERE channel_id = s.channel_id AND timestamp IS NOT NULL"
    longest_past = "SELECT max(age_limit_ms) FROM newsdb_past_rules WHERE subscription_id = s.id"
    op.execute(
        "INSERT INTO newsdb_holds (subscription_id, noted_at, unrecorded_until)"
        f" SELECT id, {-(2**63)}, {2**63 - 1} FROM subscriptions AS s"
        f" WHERE coalesce(age_limit_ms, ({longest_past})) IS NOT NULL"
    )
    op.execute(
        "INSERT INTO newsdb_holds (subscription_id, noted_at, limit_until, unrecorded_until)"
        f" SELECT id, coalesce(dated_at, changed_at, created_at),"
        f" CASE WHEN (SELECT sum(n) {spending}) >= rate THEN ({limit_until}) END,"
        f" ({newest}) + age_limit_ms + 1 FROM subscriptions AS s WHERE age_limit_ms IS NOT NULL"
    )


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
