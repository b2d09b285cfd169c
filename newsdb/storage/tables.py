"""The tables. docs/tables.md says what their columns mean.

Times and durations are integer milliseconds. A `name` is the caller's own id; an `id` is a key of ours and,
once committed, is never used again. The narrow, busy tables have no foreign keys: removing a subscription is
one row plus its queue, and `prune` sweeps the history that it leaves behind.

An application may keep its own tables in the same file, so the name of every table since the first format
begins with `newsdb_`.
"""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Numeric,
    PrimaryKeyConstraint,
    Table,
    Text,
    text,
)

from newsdb import rules

# Only a key spelled INTEGER is SQLite's rowid.
INT = BigInteger().with_variant(Integer(), "sqlite")
TEXT = Text().with_variant(Text(collation="C"), "postgresql")
# REAL would merge large integers.
SCORE = Numeric[Any]()

#: Each channel numbers its items and subscriptions within its own range of this size.
KEYS_PER_CHANNEL = 10**12

metadata = MetaData()


def _required(name: str, type_: Any = INT) -> Column[Any]:
    return Column(name, type_, nullable=False)


def _key() -> Column[int]:
    return Column("id", INT, primary_key=True, autoincrement=False)


def _channel() -> Column[int]:
    return Column("channel_id", INT, ForeignKey("channels.id"), nullable=False)


def _where(condition: str) -> dict[str, Any]:
    return {"sqlite_where": text(condition), "postgresql_where": text(condition)}


def _only_for(column: str) -> dict[str, Any]:
    """Makes the index partial, so that PostgreSQL uses it only when a query filters on this column."""
    return {"postgresql_where": text(f'"{column}" IS NOT NULL')}


def _rule_columns() -> list[Column[Any]]:
    """A rule's options, apart from its topics, and the two things that follow from them."""
    types: dict[type, Any] = {int: INT, float: SCORE, str: TEXT, bool: Boolean()}
    options = [option for name, option in rules.OPTIONS.items() if name != "topics"]
    columns = [
        Column[Any](name, types[type_])
        for each in options
        for name, type_ in zip(each.columns, each.kind.stored, strict=True)
    ]
    return [*columns, _required("ranked", Boolean()), Column("age_limit_ms", INT)]


channels = Table(
    "channels",
    metadata,
    Column("id", INT, primary_key=True),
    _required("name", TEXT),
    _required("owner", TEXT),
    # The last keys given out. They are taken under the channel's lock, so key order is commit order.
    _required("last_item"),
    _required("last_subscription"),
    # The last publish: its time, its max_age, their difference, and the last item that it saw.
    Column("last_publish", INT),
    Column("max_age_ms", INT),
    Column("window_start", INT),
    Column("staged_item", INT),
    _required("has_used_ids", Boolean()),  # until then, adding need not look in used_ids
    _required("has_item_topics", Boolean()),  # only since its first ranked subscription
    _required("has_title_words", Boolean()),  # only since its first rule with `mute`
    _required("removals"),  # subscriptions removed since their deliveries were last swept
    CheckConstraint("owner IN ('NewsDB', 'NewsProvider', 'NewsSubscriptionEngine')", name="known_owner"),
    Index("channels_by_name", "name", unique=True),
)

items = Table(
    "items",
    metadata,
    _key(),
    _channel(),
    _required("name", TEXT),
    _required("timestamp"),
    _required("arrived_at"),
    # The rank: higher is better in all three.
    _required("score", SCORE),
    _required("tie_time"),
    _required("tie_id"),
    _required("retracted", Boolean()),
    _required("topics", TEXT),  # a JSON array
    Column("title", TEXT),
    Column("data", TEXT),  # JSON
    Column("source", TEXT),
    Column("story", TEXT),
    Column("title_words", TEXT),
    Index("items_by_name", "name", "channel_id", unique=True),
    Index("items_by_timestamp", "channel_id", "timestamp", **_only_for("timestamp")),
)

# The ids that need more than their row of `items`: see repository.used_ids.
used_ids = Table(
    "used_ids",
    metadata,
    _channel(),
    _required("name", TEXT),
    _required("arrived_at"),  # when its item arrived
    _required("offered_at"),  # when the id was last offered
    Column("item_id", INT),  # its item, unless that has been pruned
    PrimaryKeyConstraint("channel_id", "name"),
    Index("used_ids_by_age", "channel_id", "offered_at", **_only_for("offered_at")),
    sqlite_with_rowid=False,
)

subscriptions = Table(
    "subscriptions",
    metadata,
    _key(),
    _channel(),
    _required("name", TEXT),
    *_rule_columns(),
    # When the subscription began and when its rule last changed, as a time and as the channel's last item.
    Column("created_at", INT),
    _required("created_after_item"),
    Column("changed_at", INT),
    Column("changed_after_item", INT),
    # Progress: see repository.delivery.progress.
    _required("read_to_item"),
    _required("must_gather", Boolean()),
    Column("ready_at", INT),
    _required("blocked", Boolean()),
    _required("turn"),
    Column("dated_at", INT),
    _required("in_flight"),
    _required("hand_outs"),
    Column("handed_at", INT),
    Column("active_at", INT),
    _required("acknowledged"),
    _required("expired"),
    _required("longest_window_ms"),  # of any limit that it has had
    _required("secret", TEXT),  # signs its receipts
    CheckConstraint("(rate IS NULL) = (window_ms IS NULL)", name="rate_has_window"),
    CheckConstraint("ranked = (rate IS NOT NULL OR max_pending IS NOT NULL)", name="ranked_has_bound"),
    Index("subscriptions_by_name", "channel_id", "name", unique=True),
    Index("subscriptions_by_ready_at", "channel_id", "ready_at", **_where("ready_at IS NOT NULL")),
    Index("subscriptions_by_age_limit", "channel_id", "age_limit_ms", **_where("age_limit_ms IS NOT NULL")),
    Index("subscriptions_by_dated_at", "channel_id", "dated_at", **_where("dated_at IS NOT NULL")),
)

# `route` says how items reach the subscription: see repository.policy.topics. It and `min_score` are kept
# here so that matching reads one index and nothing else.
subscription_topics = Table(
    "subscription_topics",
    metadata,
    Column("subscription_id", INT, ForeignKey("subscriptions.id"), nullable=False),
    _required("topic", TEXT),
    _required("channel_id"),
    _required("route"),
    _required("min_score", SCORE),
    Column("ranking_id", INT),
    _required("has_filters", Boolean()),
    PrimaryKeyConstraint("subscription_id", "topic"),
    Index(
        "subscribers_by_topic",
        "channel_id",
        "route",
        "topic",
        "min_score",
        "subscription_id",
        "has_filters",
        **_only_for("route"),
    ),
    sqlite_with_rowid=False,
)

# The shapes of topic that a channel's subscriptions use: see repository.policy.topics.
topic_shapes = Table(
    "topic_shapes",
    metadata,
    _channel(),
    _required("prefix_length", Integer()),
    _required("uses"),  # how many subscriptions have a topic of this shape
    PrimaryKeyConstraint("channel_id", "prefix_length"),
    sqlite_with_rowid=False,
)

# Keyed item first, so that one item's deliveries land on few pages.
deliveries = Table(
    "deliveries",
    metadata,
    _required("item_id"),
    _required("subscription_id"),
    _required("channel_id"),
    _required("queued_at"),
    Column("outcome", TEXT),  # how it ended, if not by acknowledgement
    Column("last_error", TEXT),
    Column("version_id", INT),
    PrimaryKeyConstraint("item_id", "subscription_id"),
    CheckConstraint("outcome = 'expired' OR outcome = 'retracted'", name="known_outcome"),
    Index(
        "deliveries_by_time",
        "channel_id",
        "queued_at",
        "item_id",
        "subscription_id",
        **_only_for("queued_at"),
    ),
    sqlite_with_rowid=False,
)

# Deliveries that await acknowledgement: see repository.delivery.pending.
pending = Table(
    "pending",
    metadata,
    _required("subscription_id"),
    _required("item_id"),
    _required("notice"),
    _required("state", TEXT),
    _required("attempts"),
    Column("position", INT),
    Column("hand_out", INT),
    Column("token", INT),
    Column("held_at", INT),
    Column("due_at", INT),
    Column("item_time", INT),
    Column("notice_at", INT),
    PrimaryKeyConstraint("subscription_id", "item_id", "notice"),
    CheckConstraint(
        "CASE WHEN due_at IS NULL"
        " THEN state = 'new' OR state = 'due' OR state = 'returned' OR state = 'failed'"
        " OR state = 'requeued' OR state = 'unread'"
        " ELSE state = 'leased' OR state = 'embargoed' OR state = 'paused' OR state = 'deferred' END",
        name="only_held_states_have_due_at",
    ),
    Index("pending_by_due_at", "subscription_id", "due_at", **_where("due_at IS NOT NULL")),
    Index("pending_by_notice", "subscription_id", "notice", **_where("state = 'unread'")),
    Index("pending_by_position", "subscription_id", "position", **_where("state = 'due'")),
    Index(
        "pending_by_state",
        "subscription_id",
        "state",
        "hand_out",
        **_where("hand_out IS NOT NULL AND due_at IS NULL"),
    ),
    Index("pending_by_age", "subscription_id", "item_time", **_where("item_time IS NOT NULL")),
    sqlite_with_rowid=False,
)

# The queue that a subscription had when it stopped being instant: see repository.delivery.backlog.
backlog = Table(
    "newsdb_backlog",
    metadata,
    _required("item_id"),
    _required("subscription_id"),
    _required("position"),
    _required("queued_at"),
    PrimaryKeyConstraint("item_id", "subscription_id"),
    Index("newsdb_backlog_by_subscription", "subscription_id"),
    sqlite_with_rowid=False,
)

# The ledger of allowance: `n` items at a time, which brought the subscription's running count to `total`.
spending = Table(
    "spending",
    metadata,
    _required("subscription_id"),
    _required("spent_at"),
    _required("total"),
    _required("n"),
    PrimaryKeyConstraint("subscription_id", "spent_at", "total"),
    sqlite_with_rowid=False,
)

# What counts against `per_source`: see repository.policy.sources.
source_spending = Table(
    "newsdb_source_spending",
    metadata,
    _required("subscription_id"),
    _required("source", TEXT),
    _required("spent_at"),
    _required("item_id"),
    PrimaryKeyConstraint("subscription_id", "source", "spent_at", "item_id"),
    Index("newsdb_source_spending_by_time", "subscription_id", "spent_at", **_only_for("spent_at")),
    sqlite_with_rowid=False,
)

# The items that stand for their stories under `distinct`: see repository.policy.stories.
told = Table(
    "newsdb_told",
    metadata,
    _required("subscription_id"),
    _required("story", TEXT),
    _required("item_id"),
    _required("urgent", Boolean()),
    # These two are the item's. The row outlives it, for as long as its id is remembered.
    _required("name", TEXT),
    _required("arrived_at"),
    PrimaryKeyConstraint("subscription_id", "story", "item_id"),
    Index("newsdb_told_by_item", "item_id"),
    sqlite_with_rowid=False,
)

# The time zones of quiet hours, as rows of `quiet_hours.Stretch`.
zone_offsets = Table(
    "newsdb_zone_offsets",
    metadata,
    _required("zone", TEXT),
    _required("starts_at"),
    _required("offset_ms"),
    _required("ends_at"),
    _required("next_offset_ms"),
    PrimaryKeyConstraint("zone", "starts_at"),
    sqlite_with_rowid=False,
)

# The rules that subscriptions have had, by which `why` judges the items of those times.
past_rules = Table(
    "newsdb_past_rules",
    metadata,
    _required("subscription_id"),
    _required("number"),
    _required("channel_id"),
    _required("topics", TEXT),  # a JSON array
    *_rule_columns(),
    # When it began and ended, as a time and as the channel's last item.
    Column("began_at", INT),
    _required("began_after_item"),
    Column("ended_at", INT),
    _required("ended_after_item"),
    PrimaryKeyConstraint("subscription_id", "number"),
    Index("newsdb_past_rules_by_end", "channel_id", "ended_at", **_where("ended_at IS NOT NULL")),
)

# Earlier versions of items, kept while one is the last that some subscriber was handed.
versions = Table(
    "newsdb_versions",
    metadata,
    _key(),
    _required("item_id"),
    _required("timestamp"),
    _required("score", SCORE),
    _required("topics", TEXT),
    *(Column(name, TEXT) for name in ("source", "story", "title", "data")),
    Index("newsdb_versions_by_item", "item_id"),
)

# NewsProvider: the items inside the last publish's window, in rank order under each of their topics.
staged = Table(
    "staged",
    metadata,
    _required("channel_id"),
    _required("topic", TEXT),
    _required("score"),  # An interest is an integer, which PostgreSQL compares faster than a numeric.
    _required("tie_time"),
    _required("tie_id"),
    _required("item_id"),
    PrimaryKeyConstraint("channel_id", "topic", "score", "tie_time", "tie_id"),
    Index("staged_by_age", "channel_id", "tie_time", **_only_for("tie_time")),
    sqlite_with_rowid=False,
)

# The next three are the index that ranked NewsDB subscriptions share: see repository.delivery.ranked.
item_topics = Table(
    "newsdb_item_topics",
    metadata,
    _required("channel_id"),
    _required("topic", TEXT),
    _required("item_id"),
    _required("timestamp"),
    PrimaryKeyConstraint("channel_id", "topic", "item_id"),
    sqlite_with_rowid=False,
)

rankings = Table(
    "newsdb_rankings",
    metadata,
    _key(),
    _required("channel_id"),
    _required("topic", TEXT),  # as subscriptions give it
    _required("period_bits", Integer()),  # an item's period is its time without this many low bits
    _required("filled_from"),  # it has every item from this time on
    _required("readers"),  # 0 means that it only awaits `prune`
    Index(
        "newsdb_rankings_by_topic", "channel_id", "topic", "period_bits", unique=True, **_where("readers > 0")
    ),
    Index("newsdb_rankings_unread", "channel_id", **_where("readers = 0")),
)

ranked_items = Table(
    "newsdb_ranked_items",
    metadata,
    _required("ranking_id"),
    _required("period"),
    _required("score", SCORE),
    _required("tie_time"),
    _required("tie_id"),
    _required("item_id"),
    PrimaryKeyConstraint("ranking_id", "period", "score", "tie_time", "tie_id"),
    Index("newsdb_ranked_items_by_arrival", "ranking_id", "item_id", **_only_for("item_id")),
    sqlite_with_rowid=False,
)

# The next three are each ranked NewsDB subscription's short list: see repository.delivery.ranked.
short_lists = Table(
    "newsdb_short_lists",
    metadata,
    Column("subscription_id", INT, primary_key=True, autoincrement=False),
    # The floor: every candidate from this rank up is listed.
    _required("score", SCORE),
    _required("tie_time"),
    _required("tie_id"),
    _required("passed"),  # about how many entries of its rankings are above the floor
    _required("collected"),  # arrivals since the list's length was last checked
)

# The sources whose candidates a short list leaves out below a rank.
parked_sources = Table(
    "newsdb_parked_sources",
    metadata,
    _required("subscription_id"),
    _required("source", TEXT),
    _required("score", SCORE),
    _required("tie_time"),
    _required("tie_id"),
    PrimaryKeyConstraint("subscription_id", "source"),
    sqlite_with_rowid=False,
)

candidates = Table(
    "candidates",
    metadata,
    _required("subscription_id"),
    _required("item_id"),
    _required("score", SCORE),
    _required("tie_time"),  # for NewsDB, the item's time
    _required("tie_id"),
    Column("due_at", INT),  # the end of its embargo, until that has been seen to pass
    PrimaryKeyConstraint("subscription_id", "item_id"),
    Index("candidates_by_age", "subscription_id", "tie_time", **_only_for("tie_time")),
    Index("candidates_by_rank", "subscription_id", "score", "tie_time", "tie_id", **_where("due_at IS NULL")),
    Index("candidates_by_due_at", "subscription_id", "due_at", **_where("due_at IS NOT NULL")),
    sqlite_with_rowid=False,
)

# The last two belong to newsdb.feeds, and the engine never reads them: see feeds.rows.
feeds = Table(
    "newsdb_feeds",
    metadata,
    _required("channel", TEXT),  # its name
    _required("name", TEXT),  # a hash of the address
    _required("address", TEXT),
    Column("moved_to", TEXT),
    Column("title", TEXT),
    _required("settings", TEXT),  # JSON
    _required("version"),
    Column("validators", TEXT),  # JSON
    Column("succeeded_at", INT),
    Column("added_at", INT),
    _required("added"),
    _required("withheld"),
    _required("failures"),
    Column("http_status", INT),
    Column("error", TEXT),
    Column("retry_at", INT),
    PrimaryKeyConstraint("channel", "name"),
    Index("newsdb_feeds_by_new_address", "channel", "moved_to", **_where("moved_to IS NOT NULL")),
)

feed_ids = Table(
    "newsdb_feed_ids",
    metadata,
    _required("channel", TEXT),
    _required("name", TEXT),
    # JSON arrays: the ids of what the first fetch withheld, and of the rest of the last document.
    _required("withheld", TEXT),
    _required("latest", TEXT),
    PrimaryKeyConstraint("channel", "name"),
)
