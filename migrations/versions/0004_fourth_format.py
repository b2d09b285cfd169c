"""The fourth format. newsdb/storage/tables.py describes the result."""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

INT = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
TEXT = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    _gather_paced_subscriptions_afresh()
    _pace_by_two_bars()
    _visit_only_when_worth_it()
    _let_stories_end()
    _store_weights_as_rows()
    _let_items_outlast_their_feeds()
    op.alter_column("newsdb_feeds", "turn_at", new_column_name="asked_at")
    _let_past_rules_bind()
    _label_subscriptions()
    _filter_by_keywords_and_sources()
    _let_subscriptions_pause()
    _pass_over_what_another_was_sent()
    _schedule_digests()
    _record_how_deliveries_end()
    _store_addresses_and_links()
    _note_instant_rules()
    _give_providers_their_own_routes()
    _prefix_working_tables()  # The steps above know the tables by their old names.


def _gather_paced_subscriptions_afresh() -> None:
    """The third format may record that a paced subscription has no candidates, when it has."""
    op.execute(f"UPDATE subscriptions SET must_gather = true, ready_at = {-(2**63)} WHERE pace")


def _pace_by_two_bars() -> None:
    """The middle ones of a subscription's old bars serve for one choice, which then renews them."""
    for table in "subscriptions", "newsdb_holds":
        for name, type_ in ("bar", sa.Numeric()), ("high_bar", sa.Numeric()), ("limit_full_until", INT):
            op.add_column(table, sa.Column(name, type_))
    op.add_column("subscriptions", sa.Column("renew_at", INT))
    op.execute(f"UPDATE subscriptions SET renew_at = {-(2**63)} WHERE pace")

    def middle(stored: str) -> str:
        bars = json.loads(stored) or [-sys.float_info.max]
        return repr(bars[len(bars) // 2])

    earlier = op.get_bind().execute(
        sa.text("SELECT id, fresh_bars, old_bars FROM subscriptions WHERE old_bars IS NOT NULL")
    )
    if rows := [{"id": key, "bar": middle(fresh), "high_bar": middle(old)} for key, fresh, old in earlier]:
        change = "bar = CAST(:bar AS NUMERIC), high_bar = CAST(:high_bar AS NUMERIC)"
        op.get_bind().execute(sa.text(f"UPDATE subscriptions SET {change} WHERE id = :id"), rows)
    for name in "fresh_bars", "old_bars", "sample_size", "sampled_to_item":
        op.drop_column("subscriptions", name)
    # Where the bar was recorded as holding every candidate, its height was not.
    highest = repr(sys.float_info.max)
    op.execute(f"UPDATE newsdb_holds SET bar = {highest}, high_bar = {highest} WHERE paced_to_item > 0")
    op.drop_column("newsdb_holds", "paced_to_item")


def _visit_only_when_worth_it() -> None:
    for name, type_ in ("listed_to_item", INT), ("wakes_for", TEXT), ("idle_until", INT):
        op.add_column("subscriptions", sa.Column(name, type_))
    op.execute(
        "UPDATE subscriptions SET listed_to_item = read_to_item,"
        " idle_until = CASE WHEN ranked THEN ready_at END,"
        " wakes_for = CASE WHEN held_by IS NOT NULL THEN 'urgent' END"
    )
    op.add_column("subscription_topics", sa.Column("most_weight", sa.Numeric()))
    weighted = op.get_bind().execute(
        sa.text("SELECT id, topic_weights, source_weights, word_weights FROM subscriptions WHERE weighted")
    )
    rows = []
    for key, *kinds in weighted:
        weights = [weight for kind in kinds for weight in json.loads(kind or "{}").values()]
        margin = 2e-6 + sum(map(abs, weights)) * 1e-11
        rows.append({"id": key, "most": sum(max(0, weight) for weight in weights) + margin})
    if rows:
        change = "UPDATE subscription_topics SET most_weight = :most WHERE subscription_id = :id"
        op.get_bind().execute(sa.text(change), rows)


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
    op.execute("CREATE TABLE newsdb_told_before AS SELECT *, 0 AS rule_number FROM newsdb_told")
    op.drop_table("newsdb_told")
    told = op.create_table(
        "newsdb_told",
        sa.Column("subscription_id", INT, nullable=False),
        sa.Column("story", TEXT, nullable=False),
        sa.Column("item_id", INT, nullable=False),
        sa.Column("urgent", sa.Boolean(), nullable=False),
        sa.Column("name", TEXT, nullable=False),
        sa.Column("arrived_at", INT, nullable=False),
        sa.Column("rule_number", INT, nullable=False),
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


def _store_weights_as_rows() -> None:
    """Short lists hold priorities that were not rounded, so weighted subscriptions gather afresh."""
    weights = op.create_table(
        "newsdb_weights",
        sa.Column("subscription_id", INT, nullable=False),
        sa.Column("word", TEXT, nullable=False),
        sa.Column("place", INT, nullable=False),
        *(sa.Column(name, TEXT, nullable=False) for name in ("kind", "term", "form")),
        sa.Column("weight", sa.Numeric(), nullable=False),
        sa.PrimaryKeyConstraint("subscription_id", "word", "place"),
        sqlite_with_rowid=False,
    )
    database, columns = op.get_bind(), "topic_weights, source_weights, word_weights, word_weight_forms"
    rules = database.execute(sa.text(f"SELECT id, {columns} FROM subscriptions WHERE weighted")).all()
    rows = (row for key, *stored in rules for row in _weight_rows(key, *stored))
    # As text, because PostgreSQL would keep only 15 digits of a float.
    inserting = weights.insert().values(weight=sa.cast(sa.bindparam("digits", type_=sa.Text), sa.Numeric))
    while page := list(islice(rows, 5000)):
        database.execute(inserting, page)
    for table in "subscriptions", "newsdb_past_rules":
        op.drop_column(table, "word_weight_forms")
        op.add_column(table, sa.Column("has_many_weights", sa.Boolean()))
    filed = "SELECT subscription_id FROM newsdb_weights WHERE word != ''"
    op.execute(f"UPDATE subscriptions SET has_many_weights = true WHERE id IN ({filed})")
    op.execute(
        "DELETE FROM candidates WHERE subscription_id IN (SELECT id FROM subscriptions WHERE weighted)"
    )
    op.execute(f"UPDATE subscriptions SET must_gather = true, ready_at = {-(2**63)} WHERE weighted")


def _weight_rows(key: int, *stored: str | None) -> Iterator[dict[str, Any]]:
    """Of more than 40 weights, each is filed under the one of its words that the fewest others have."""
    topics, sources, phrases, forms = (json.loads(text or "{}") for text in stored)
    entries = [("topic", term, weight, *_topic_form_and_words(term)) for term, weight in topics.items()]
    entries += [("source", term, weight, term, [term]) for term, weight in sources.items()]
    for (term, weight), form in zip(phrases.items(), forms, strict=True):
        entries.append(("word", term, weight, form, form.split()))
    uses = Counter(word for *_, words in entries for word in words)
    for place, (kind, term, weight, form, words) in enumerate(entries):
        usable = [word for word in words if len(entries) > 40 and len(word) <= 200]
        word = min(usable, key=uses.__getitem__, default="")
        entry = {"word": word, "place": place, "kind": kind, "term": term, "form": form}
        yield {"subscription_id": key, **entry, "digits": repr(weight)}


def _topic_form_and_words(pattern: str) -> tuple[str, list[str]]:
    if pattern == "*":
        return "[", []
    stem = pattern.removesuffix("/*")
    return json.dumps(stem, ensure_ascii=False)[:-1], [pattern] if pattern == stem else stem.split("/")


def _let_items_outlast_their_feeds() -> None:
    op.add_column("items", sa.Column("unfollowed", sa.Boolean()))


def _let_past_rules_bind() -> None:
    """None of the stored ones binds, so every subscription keeps the candidates that it has."""
    op.add_column("newsdb_past_rules", sa.Column("binds_to", INT))
    for table in "subscriptions", "newsdb_past_rules":
        op.add_column(table, sa.Column("urgent_after_item", INT))
        op.add_column(table, sa.Column("earlier_urgent_score", sa.Numeric()))
    op.add_column("subscriptions", sa.Column("rule_number", INT, nullable=False, server_default=sa.text("1")))
    last_number = "SELECT max(number) FROM newsdb_past_rules WHERE subscription_id = subscriptions.id"
    op.execute(f"UPDATE subscriptions SET rule_number = ({last_number}) + 1 WHERE ({last_number}) > 0")


def _record_how_deliveries_end() -> None:
    for name in "first_handed_at", "acknowledged_at", "attempts":
        op.add_column("deliveries", sa.Column(name, INT))
    op.add_column("pending", sa.Column("first_handed_at", INT))
    op.create_table(
        "newsdb_bundles",
        *(sa.Column(name, INT, nullable=False) for name in ("block", "subscription_id", "last_item")),
        sa.Column("members", TEXT, nullable=False),
        sa.Column("first_handed_at", INT),
        *(sa.Column(name, INT, nullable=False) for name in ("acknowledged_at", "attempts")),
        sa.PrimaryKeyConstraint("block", "subscription_id", "last_item"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "newsdb_tallies",
        sa.Column("channel_id", INT, nullable=False),
        sa.Column("event", TEXT, nullable=False),
        *(sa.Column(name, INT, nullable=False) for name in ("happened_at", "filed_under", "n")),
        sa.PrimaryKeyConstraint("channel_id", "event", "happened_at", "filed_under"),
        sqlite_with_rowid=False,
    )


def _store_addresses_and_links() -> None:
    op.create_table(
        "newsdb_addresses",
        sa.Column("subscription_id", INT, primary_key=True, autoincrement=False),
        sa.Column("url", TEXT, nullable=False),
        sa.Column("own_via", TEXT),
    )
    op.create_table(
        "newsdb_links",
        sa.Column("subscription_id", INT, primary_key=True, autoincrement=False),
        sa.Column("secret", TEXT, nullable=False),
    )


def _note_instant_rules() -> None:
    instant = "SELECT channel_id FROM subscription_topics WHERE route = 0"
    for name, channels in (
        ("has_instant_rules", instant),
        ("has_instant_filters", f"{instant} AND has_filters"),
    ):
        op.add_column("channels", sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false()))
        op.execute(f"UPDATE channels SET {name} = true WHERE id IN ({channels})")


def _give_providers_their_own_routes() -> None:
    providers = "SELECT id FROM channels WHERE owner = 'NewsProvider'"
    op.execute(f"UPDATE subscription_topics SET route = 3 WHERE route = 1 AND channel_id IN ({providers})")


def _prefix_working_tables() -> None:
    names = {
        name: f"newsdb_{name}" for name in ("channels", "spending", "staged", "topic_shapes", "used_ids")
    }
    names["candidates"] = "newsdb_short_lists"  # A view is named newsdb_candidates.
    rename = _rename_on_sqlite if op.get_bind().dialect.name == "sqlite" else _rename_on_postgresql
    for old, new in names.items():
        rename(old, new)


#: The ends of the names of those tables' indexes.
_INDEXES = {
    "candidates": ["by_age", "by_due_at", "by_rank"],
    "channels": ["by_name"],
    "staged": ["by_age"],
    "used_ids": ["by_age"],
}


def _rename_on_sqlite(old: str, new: str) -> None:
    # Only outside legacy mode do foreign keys, views and triggers follow a table to its new name.
    op.execute("PRAGMA legacy_alter_table = OFF")
    try:
        op.rename_table(old, new)
    finally:
        op.execute("PRAGMA legacy_alter_table = ON")
    for end in _INDEXES.get(old, []):  # SQLite cannot rename an index.
        stored = sa.text("SELECT sql FROM sqlite_master WHERE type = 'index' AND name = :name")
        definition = op.get_bind().execute(stored, {"name": f"{old}_{end}"}).scalar_one()
        op.drop_index(f"{old}_{end}")
        op.execute(definition.replace(f"{old}_{end}", f"{new}_{end}", 1))


def _rename_on_postgresql(old: str, new: str) -> None:
    op.rename_table(old, new)
    for end in "pkey", *_INDEXES.get(old, []):
        op.execute(f"ALTER INDEX {old}_{end} RENAME TO {new}_{end}")
    if old == "channels":
        op.execute(f"ALTER SEQUENCE {old}_id_seq RENAME TO {new}_id_seq")
    if old in ("topic_shapes", "used_ids"):
        op.execute(f"ALTER TABLE {new} RENAME CONSTRAINT {old}_channel_id_fkey TO {new}_channel_id_fkey")


def _label_subscriptions() -> None:
    for table in "subscriptions", "newsdb_past_rules":
        op.add_column(table, sa.Column("via", TEXT))
    for table in "subscriptions", "newsdb_past_rules", "subscription_topics":
        op.add_column(table, sa.Column("via_key", INT, nullable=False, server_default=sa.text("0")))
    for name in "turn", "ready_at", "dated_at":
        op.drop_index(f"subscriptions_by_{name}")
    op.create_index(
        "subscriptions_by_turn",
        "subscriptions",
        ["channel_id", "via_key", "turn", "id"],
        postgresql_where=sa.text('"turn" IS NOT NULL'),
    )
    for name in "ready_at", "dated_at":
        columns = ["channel_id", "via_key", name]
        _partial_index(f"subscriptions_by_{name}", "subscriptions", columns, f"{name} IS NOT NULL")
    op.drop_index("subscribers_by_topic")
    _partial_index(
        "subscribers_by_topic",
        "subscription_topics",
        ["channel_id", "route", "topic", "min_score", "subscription_id", "has_filters"],
        "route = 0 OR route = 2",
    )
    op.create_index(
        "newsdb_subscribers_by_via",
        "subscription_topics",
        ["channel_id", "route", "topic", "via_key", "min_score", "subscription_id"],
        sqlite_where=sa.text("route = 0 OR route = 1"),
        postgresql_where=sa.text("(route = 0 OR route = 1) AND via_key IS NOT NULL"),
    )


def _partial_index(name: str, table: str, columns: list[str], where: str) -> None:
    op.create_index(name, table, columns, sqlite_where=sa.text(where), postgresql_where=sa.text(where))


def _filter_by_keywords_and_sources() -> None:
    for table in "subscriptions", "newsdb_past_rules":
        for name in "keywords", "exclude_sources":
            op.add_column(table, sa.Column(name, TEXT))
            op.add_column(table, sa.Column(f"{name}_key", INT))


def _let_subscriptions_pause() -> None:
    for table in "subscriptions", "newsdb_past_rules":
        op.add_column(table, sa.Column("paused", sa.Boolean()))
    _partial_index(
        "newsdb_pauses", "newsdb_past_rules", ["subscription_id", "ended_after_item"], "paused IS NOT NULL"
    )


def _pass_over_what_another_was_sent() -> None:
    for table in "subscriptions", "newsdb_past_rules":
        op.add_column(table, sa.Column("unless_sent_to", TEXT))
    op.add_column("subscriptions", sa.Column("regather_at", INT))
    columns = ["channel_id", "unless_sent_to"]
    _partial_index("newsdb_subscriptions_by_other", "subscriptions", columns, "unless_sent_to IS NOT NULL")


def _schedule_digests() -> None:
    for table in "subscriptions", "newsdb_past_rules":
        for name in "digest", "digest_zone", "digest_times":
            op.add_column(table, sa.Column(name, TEXT))
    for name in "at", "left", "began_at", "to_item", "offset_ms":
        op.add_column("subscriptions", sa.Column(f"digest_{name}", INT))
    for table in "subscriptions", "newsdb_holds":
        op.add_column(table, sa.Column("limit_clock", INT))
    op.add_column("newsdb_holds", sa.Column("digest_until", INT))
