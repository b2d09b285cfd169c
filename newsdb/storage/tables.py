"""The tables. docs/tables.md says what their columns mean.

Times and durations are integer milliseconds. A `name` is the caller's own id; an `id` is a key of ours and,
once committed, is never used again. The narrow, busy tables have no foreign keys: removing a subscription is
one row plus its queue, and its history is swept away in steps.

An application may keep its own tables in the same file, so the name of every table since the first format
begins with `newsdb_`.
"""

from typing import Any

from sqlalchemy import (
    Boolean,
    CheckConstraint,
    Column,
    ForeignKey,
    Index,
    Integer,
    PrimaryKeyConstraint,
    Table,
    text,
)

from newsdb.storage import feed_tables  # noqa: F401  `metadata` is whole only with these.
from newsdb.storage.columns import INT, SCORE, TEXT, key, only_for, required, where
from newsdb.storage.columns import metadata as metadata
from newsdb.values import rules

#: Each channel numbers its items and subscriptions within its own range of this size.
KEYS_PER_CHANNEL = 10**12


def _channel() -> Column[int]:
    return Column("channel_id", INT, ForeignKey("channels.id"), nullable=False)


def _rule_columns() -> list[Column[Any]]:
    """A rule's options, apart from its topics, and the things that follow from them."""
    types: dict[type, Any] = {int: INT, float: SCORE, str: TEXT, bool: Boolean()}
    options = [option for name, option in rules.OPTIONS.items() if name != "topics"]
    columns = [
        Column[Any](name, types[type_])
        for each in options
        for name, type_ in zip(each.columns, each.kind.stored, strict=True)
    ]
    return [
        *columns,
        required("ranked", Boolean()),
        Column("age_limit_ms", INT),
        Column("weighted", Boolean()),
        Column("has_many_weights", Boolean()),
    ]


channels = Table(
    "channels",
    metadata,
    Column("id", INT, primary_key=True),
    required("name", TEXT),
    required("owner", TEXT),
    # The last keys given out. They are taken under the channel's lock, so key order is commit order.
    required("last_item"),
    required("last_subscription"),
    # The last publish: its time, its max_age, their difference, and the last item that it saw.
    Column("last_publish", INT),
    Column("max_age_ms", INT),
    Column("window_start", INT),
    Column("staged_item", INT),
    required("has_used_ids", Boolean()),  # until then, adding need not look in used_ids
    # Every item after these keys is in `item_topics`, and has `title_words`: see repository.preparing.
    Column("topics_after", INT),
    Column("words_after", INT),
    required("removals"),  # how many subscriptions have been removed
    Column("pruned_before", INT),  # `prune` may have dropped what would explain the time before this
    CheckConstraint("owner IN ('NewsDB', 'NewsProvider', 'NewsSubscriptionEngine')", name="known_owner"),
    Index("channels_by_name", "name", unique=True),
)

items = Table(
    "items",
    metadata,
    key(),
    _channel(),
    required("name", TEXT),
    required("timestamp"),
    required("arrived_at"),
    # The rank: higher is better in all three.
    required("score", SCORE),
    required("tie_time"),
    required("tie_id"),
    required("retracted", Boolean()),
    required("topics", TEXT),  # a JSON array
    Column("title", TEXT),
    Column("data", TEXT),  # JSON
    Column("source", TEXT),
    Column("story", TEXT),
    Column("title_words", TEXT),
    # When it last changed in a way that rules can see, and the key that this took.
    Column("revised_at", INT),
    Column("revised_key", INT),
    # True if it is `retracted` only because its feed was unfollowed. Users then still see it.
    Column("unfollowed", Boolean()),
    Index("items_by_name", "name", "channel_id", unique=True),
    Index("items_by_timestamp", "channel_id", "timestamp", "id", **only_for("timestamp")),
)

# The ids that need more than their row of `items`: see repository.used_ids.
used_ids = Table(
    "used_ids",
    metadata,
    _channel(),
    required("name", TEXT),
    required("arrived_at"),  # when its item arrived
    required("offered_at"),  # when the id was last offered
    Column("item_id", INT),  # its item, unless that has been pruned
    PrimaryKeyConstraint("channel_id", "name"),
    Index("used_ids_by_age", "channel_id", "offered_at", **only_for("offered_at")),
    sqlite_with_rowid=False,
)

subscriptions = Table(
    "subscriptions",
    metadata,
    key(),
    _channel(),
    required("name", TEXT),
    *_rule_columns(),
    # When the subscription began and when its rule last changed, as a time and as the channel's last item.
    Column("created_at", INT),
    required("created_after_item"),
    Column("changed_at", INT),
    Column("changed_after_item", INT),
    Column("rule_number", INT, nullable=False, server_default=text("1")),  # rises with each change
    # Progress: see repository.delivery.progress.
    required("read_to_item"),
    required("must_gather", Boolean()),
    Column("ready_at", INT),
    Column("floor_item", INT),
    Column("floor_priority", SCORE),
    Column("floor_time", INT),
    required("passed"),
    required("collected"),
    Column("held_by", TEXT),
    Column("asked_at", INT),
    Column("listed_to_item", INT),
    Column("wakes_for", TEXT),
    Column("bar", SCORE),
    Column("high_bar", SCORE),
    Column("renew_at", INT),
    Column("limit_full_until", INT),
    Column("idle_until", INT),
    required("turn"),
    Column("dated_at", INT),
    required("in_flight"),
    required("hand_outs"),
    Column("handed_at", INT),
    Column("active_at", INT),
    required("acknowledged"),
    required("expired"),
    required("hand_outs_at_ack"),
    required("expired_since_ack"),
    required("longest_window_ms"),  # of any limit that it has had
    required("secret", TEXT),  # signs its receipts
    CheckConstraint("(rate IS NULL) = (window_ms IS NULL)", name="rate_has_window"),
    CheckConstraint("ranked = (rate IS NOT NULL OR max_pending IS NOT NULL)", name="ranked_has_bound"),
    Index("subscriptions_by_name", "channel_id", "name", unique=True),
    Index("subscriptions_by_turn", "channel_id", "turn", "id", **only_for("turn")),
    Index("subscriptions_by_ready_at", "channel_id", "ready_at", **where("ready_at IS NOT NULL")),
    Index("subscriptions_by_age_limit", "channel_id", "age_limit_ms", **where("age_limit_ms IS NOT NULL")),
    Index("subscriptions_by_dated_at", "channel_id", "dated_at", **where("dated_at IS NOT NULL")),
)

#: For PostgreSQL. A batch of acknowledgements updates every row of a page, and no indexed column. If the new
#: versions fit on the same page, no index is touched.
LEAVE_ROOM_FOR_UPDATES = "ALTER TABLE subscriptions SET (fillfactor = 45)"

# `route` says how items reach the subscription: see repository.policy.topics. It and `min_score` are kept
# here so that matching reads one index and nothing else.
subscription_topics = Table(
    "subscription_topics",
    metadata,
    Column("subscription_id", INT, ForeignKey("subscriptions.id"), nullable=False),
    required("topic", TEXT),
    required("channel_id"),
    required("route"),
    required("min_score", SCORE),
    Column("ranking_id", INT),
    required("has_filters", Boolean()),
    Column("most_weight", SCORE),  # the most that weights add to an item that must be found by this topic
    PrimaryKeyConstraint("subscription_id", "topic"),
    Index(
        "subscribers_by_topic",
        "channel_id",
        "route",
        "topic",
        "min_score",
        "subscription_id",
        "has_filters",
        **only_for("route"),
    ),
    sqlite_with_rowid=False,
)

# Removed subscriptions that may still have deliveries of the items after a key: see repository.departures.
departed = Table(
    "newsdb_departed",
    metadata,
    key(),
    required("channel_id"),
    required("swept_to_item"),
)

# The shapes of topic that a channel's subscriptions use: see repository.policy.topics.
topic_shapes = Table(
    "topic_shapes",
    metadata,
    _channel(),
    required("prefix_length", Integer()),
    required("uses"),  # how many subscriptions have a topic of this shape
    PrimaryKeyConstraint("channel_id", "prefix_length"),
    sqlite_with_rowid=False,
)

# Keyed item first, so that one item's deliveries land on few pages.
deliveries = Table(
    "deliveries",
    metadata,
    required("item_id"),
    required("subscription_id"),
    required("channel_id"),
    required("queued_at"),
    Column("outcome", TEXT),  # how it ended, if not by acknowledgement
    Column("last_error", TEXT),
    Column("version_id", INT),
    Column("acknowledged_late", Boolean()),  # after it had ended so
    PrimaryKeyConstraint("item_id", "subscription_id"),
    CheckConstraint("outcome = 'expired' OR outcome = 'retracted'", name="known_outcome"),
    Index(
        "deliveries_by_time",
        "channel_id",
        "queued_at",
        "item_id",
        "subscription_id",
        **only_for("queued_at"),
    ),
    sqlite_with_rowid=False,
)

# Deliveries that await acknowledgement: see repository.delivery.pending.
pending = Table(
    "pending",
    metadata,
    required("subscription_id"),
    required("item_id"),
    required("notice"),
    required("state", TEXT),
    required("attempts"),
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
    Index("pending_by_due_at", "subscription_id", "due_at", **where("due_at IS NOT NULL")),
    Index("pending_by_notice", "subscription_id", "notice", **where("state = 'unread'")),
    Index("pending_by_position", "subscription_id", "position", **where("state = 'due'")),
    Index(
        "pending_by_state",
        "subscription_id",
        "state",
        "hand_out",
        **where("hand_out IS NOT NULL AND due_at IS NULL"),
    ),
    Index("pending_by_age", "subscription_id", "item_time", **where("item_time IS NOT NULL")),
    sqlite_with_rowid=False,
)

# The queue that a subscription had when it stopped being instant: see repository.delivery.backlog.
backlog = Table(
    "newsdb_backlog",
    metadata,
    required("item_id"),
    required("subscription_id"),
    required("position"),
    required("queued_at"),
    PrimaryKeyConstraint("item_id", "subscription_id"),
    Index("newsdb_backlog_by_subscription", "subscription_id"),
    sqlite_with_rowid=False,
)

# The ledger of allowance: `n` items at a time, which brought the subscription's running count to `total`.
spending = Table(
    "spending",
    metadata,
    required("subscription_id"),
    required("spent_at"),
    required("total"),
    required("n"),
    PrimaryKeyConstraint("subscription_id", "spent_at", "total"),
    sqlite_with_rowid=False,
)

# What counts against `per_source`: see repository.policy.sources.
source_spending = Table(
    "newsdb_source_spending",
    metadata,
    required("subscription_id"),
    required("source", TEXT),
    required("spent_at"),
    required("item_id"),
    PrimaryKeyConstraint("subscription_id", "source", "spent_at", "item_id"),
    Index("newsdb_source_spending_by_time", "subscription_id", "spent_at", **only_for("spent_at")),
    sqlite_with_rowid=False,
)

# The items that stand for their stories under `distinct`: see repository.policy.stories.
told = Table(
    "newsdb_told",
    metadata,
    required("subscription_id"),
    required("story", TEXT),
    required("item_id"),
    required("urgent", Boolean()),
    # These two are the item's. The row outlives it, for as long as its id is remembered.
    required("name", TEXT),
    required("arrived_at"),
    required("rule_number"),  # of the rule under which it was told
    PrimaryKeyConstraint("subscription_id", "story", "arrived_at", "item_id"),
    Index("newsdb_told_by_item", "item_id", "subscription_id"),
    sqlite_with_rowid=False,
)

# When each story's items arrived: see repository.policy.episodes.
story_arrivals = Table(
    "newsdb_story_arrivals",
    metadata,
    required("channel_id"),
    required("story", TEXT),
    required("arrived_at"),
    required("item_id"),
    Column("silence_ms", INT),  # since the story's previous arrival, if it has one
    PrimaryKeyConstraint("channel_id", "story", "arrived_at", "item_id"),
    Index(
        "newsdb_story_arrivals_by_silence",
        "channel_id",
        "story",
        "silence_ms",
        **where("silence_ms IS NOT NULL"),
    ),
    sqlite_with_rowid=False,
)

# When a story that had been told to a ranked subscription last ceased to be.
freed_stories = Table(
    "newsdb_freed_stories",
    metadata,
    required("subscription_id"),
    required("story", TEXT),
    required("freed_at"),
    PrimaryKeyConstraint("subscription_id", "story"),
    sqlite_with_rowid=False,
)

# What has held ranked subscriptions' items back: see repository.delivery.holds.
holds = Table(
    "newsdb_holds",
    metadata,
    required("subscription_id"),
    required("noted_at"),
    # Until when the limit leaves nothing, `max_pending` is reached or may be, and the bars stand.
    # The last is for the times of an earlier format.
    *(Column(f"{name}_until", INT) for name in ("limit", "full", "maybe_full", "paced", "unrecorded")),
    *(Column(f"{name}_to_item", INT) for name in ("outranked", "urgent_outranked")),
    # A paced subscription's columns of the same names.
    Column("bar", SCORE),
    Column("high_bar", SCORE),
    Column("limit_full_until", INT),
    PrimaryKeyConstraint("subscription_id", "noted_at"),
    sqlite_with_rowid=False,
)

# The entries of `mute` and `exclude`: see repository.policy.terms.
terms = Table(
    "newsdb_terms",
    metadata,
    required("subscription_id"),
    required("list_key"),
    required("word", TEXT),
    required("place"),
    required("term", TEXT),
    required("form", TEXT),
    PrimaryKeyConstraint("subscription_id", "list_key", "word", "place"),
    sqlite_with_rowid=False,
)

# The weights of each present rule: see repository.policy.priority.
weights = Table(
    "newsdb_weights",
    metadata,
    required("subscription_id"),
    required("word", TEXT),
    required("place"),
    required("kind", TEXT),  # topic, source or word
    required("term", TEXT),
    required("form", TEXT),
    required("weight", SCORE),
    PrimaryKeyConstraint("subscription_id", "word", "place"),
    sqlite_with_rowid=False,
)

# The time zones of quiet hours, as rows of `quiet_hours.Stretch`.
zone_offsets = Table(
    "newsdb_zone_offsets",
    metadata,
    required("zone", TEXT),
    required("starts_at"),
    required("offset_ms"),
    required("ends_at"),
    required("next_offset_ms"),
    required("stored_at"),
    PrimaryKeyConstraint("zone", "starts_at"),
    sqlite_with_rowid=False,
)

# The rules that subscriptions have had, by which `why` judges the items of those times.
past_rules = Table(
    "newsdb_past_rules",
    metadata,
    required("subscription_id"),
    required("number"),
    required("channel_id"),
    required("topics", TEXT),  # a JSON array
    *_rule_columns(),
    # When it began and ended, as a time and as the channel's last item.
    Column("began_at", INT),
    required("began_after_item"),
    Column("ended_at", INT),
    required("ended_after_item"),
    # The number of the last rule under which it still judges earlier items: see repository.policy.filters.
    Column("binds_to", INT),
    PrimaryKeyConstraint("subscription_id", "number"),
    Index("newsdb_past_rules_by_end", "channel_id", "ended_at", **where("ended_at IS NOT NULL")),
)

# Earlier versions of items, kept while one is the last that some subscriber was handed.
versions = Table(
    "newsdb_versions",
    metadata,
    key(),
    required("item_id"),
    required("timestamp"),
    required("score", SCORE),
    required("topics", TEXT),
    *(Column(name, TEXT) for name in ("source", "story", "title", "data")),
    Index("newsdb_versions_by_item", "item_id"),
)

# NewsProvider: the items inside the last publish's window, in rank order under each of their topics.
staged = Table(
    "staged",
    metadata,
    required("channel_id"),
    required("topic", TEXT),
    required("score"),  # An interest is an integer, which PostgreSQL compares faster than a numeric.
    required("tie_time"),
    required("tie_id"),
    required("item_id"),
    PrimaryKeyConstraint("channel_id", "topic", "score", "tie_time", "tie_id"),
    Index("staged_by_age", "channel_id", "tie_time", **only_for("tie_time")),
    sqlite_with_rowid=False,
)

# The next three are the index that ranked NewsDB subscriptions share: see repository.delivery.ranked.
item_topics = Table(
    "newsdb_item_topics",
    metadata,
    required("channel_id"),
    required("topic", TEXT),
    required("item_id"),
    required("timestamp"),
    PrimaryKeyConstraint("channel_id", "topic", "item_id"),
    sqlite_with_rowid=False,
)

rankings = Table(
    "newsdb_rankings",
    metadata,
    key(),
    required("channel_id"),
    required("topic", TEXT),  # as subscriptions give it
    required("period_bits", Integer()),  # an item's period is its time without this many low bits
    # It has every later item, and those of this very time from this key on.
    required("filled_from"),
    required("filled_from_item"),
    required("readers"),  # 0 means that it only awaits a sweep
    Index(
        "newsdb_rankings_by_topic", "channel_id", "topic", "period_bits", unique=True, **where("readers > 0")
    ),
    Index("newsdb_rankings_unread", "channel_id", **where("readers = 0")),
)

ranked_items = Table(
    "newsdb_ranked_items",
    metadata,
    required("ranking_id"),
    required("period"),
    required("score", SCORE),
    required("tie_time"),
    required("tie_id"),
    required("item_id"),
    PrimaryKeyConstraint("ranking_id", "period", "score", "tie_time", "tie_id"),
    Index("newsdb_ranked_items_by_arrival", "ranking_id", "item_id", **only_for("item_id")),
    sqlite_with_rowid=False,
)

# The next two are each ranked NewsDB subscription's short list: see repository.delivery.ranked.
# The sources whose candidates a short list leaves out below a rank.
parked_sources = Table(
    "newsdb_parked_sources",
    metadata,
    required("subscription_id"),
    required("source", TEXT),
    required("score", SCORE),
    required("tie_time"),
    required("tie_id"),
    PrimaryKeyConstraint("subscription_id", "source"),
    sqlite_with_rowid=False,
)

candidates = Table(
    "candidates",
    metadata,
    required("subscription_id"),
    required("item_id"),
    required("urgent", Boolean()),
    required("priority", SCORE),
    required("tie_time"),  # for NewsDB, the item's time
    required("tie_id"),
    Column("due_at", INT),  # the end of its embargo, until that has been seen to pass
    PrimaryKeyConstraint("subscription_id", "item_id"),
    Index("candidates_by_age", "subscription_id", "tie_time", **only_for("tie_time")),
    Index(
        "candidates_by_rank",
        "subscription_id",
        "urgent",
        "priority",
        "tie_time",
        "tie_id",
        **where("due_at IS NULL"),
    ),
    Index("candidates_by_due_at", "subscription_id", "due_at", **where("due_at IS NOT NULL")),
    sqlite_with_rowid=False,
)
