"""The tables. Users read five of them, in which every column has a comment that the database shows.

Times and durations are integer milliseconds. A `name` is the caller's own id; an `id` is a key of ours and,
once committed, is never used again. The narrow, busy tables have no foreign keys: removing a subscription is
one row plus its queue, and its history is swept away in steps.

An application may keep its own tables in the same file, so the name of every other table, and of its
indexes, begins with `newsdb_`.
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
    false,
    text,
)

from newsdb.storage import contact_tables, feed_tables  # noqa: F401  `metadata` is whole only with these.
from newsdb.storage.columns import INT, SCORE, TEXT, key, only_for, required, where
from newsdb.storage.columns import metadata as metadata
from newsdb.values import rules

#: Each channel numbers its items and subscriptions within its own range of this size.
KEYS_PER_CHANNEL = 10**12


def _channel(*, comment: str | None = None) -> Column[int]:
    return Column("channel_id", INT, ForeignKey("newsdb_channels.id"), nullable=False, comment=comment)


#: A column of a rule is explained by its option's help, unless it holds only a part of the option.
_PARTS_OF_OPTIONS = {
    "rate": "How many items the limit allows. Of several limits, this is the one with the longest window",
    "window_ms": "The window of that limit",
    "limits": "If there are several limits, their texts as JSON",
    "limit_rates": "If there are several limits, their counts by window as JSON",
    "least_rate": "If there are several limits, the smallest count",
    "exclude_key": "The key of that list's entries in newsdb_terms",
    "mute_key": "The key of that list's entries in newsdb_terms",
    "keywords_key": "The key of that list's entries in newsdb_terms",
    "exclude_sources_key": "The key of that list's entries in newsdb_terms",
    "story_gap_ms": "The duration that distinct was given, if any",
    "quiet_zone": "The time zone of the quiet hours",
    "quiet_from_ms": "When they start, from local midnight",
    "quiet_for_ms": "How long they last",
    "digest_zone": "The time zone of the digest",
    "digest_times": "Its times from local midnight, as JSON",
    "skips_earlier": "True if backfill is off",
}


def _via_key() -> Column[int]:
    """Workers search by this first, so that they never meet the subscriptions of another label."""
    return Column(
        "via_key",
        INT,
        nullable=False,
        server_default=text(str(rules.NO_LABEL)),
        comment="Stands for via in indexes. It is 0 for no label",
    )


def _rule_columns() -> list[Column[Any]]:
    """A rule's options, apart from its topics, and the things that follow from them."""
    types: dict[type, Any] = {int: INT, float: SCORE, str: TEXT, bool: Boolean()}
    options = [option for name, option in rules.OPTIONS.items() if name != "topics"]
    columns = [
        Column[Any](name, types[type_], comment=_PARTS_OF_OPTIONS.get(name) or _as_comment(each.help))
        for each in options
        for name, type_ in zip(each.columns, each.kind.stored, strict=True)
    ]
    columns += [
        required("ranked", Boolean(), comment="It has a limit or max_pending"),
        Column("age_limit_ms", INT, comment="Its max_age, with the default filled in"),
        Column(
            "weighted", Boolean(), comment="It has weights, or for another reason cannot rank by score alone"
        ),
        Column("has_many_weights", Boolean(), comment="Its rows in newsdb_weights are filed by word"),
        Column(
            "urgent_after_item", INT, comment="Without backfill: the last key when urgent_score was lowered"
        ),
        Column(
            "earlier_urgent_score", SCORE, comment="What the items up to that key must reach to be urgent"
        ),
        _via_key(),
    ]
    return columns


def _as_comment(help_text: str) -> str:
    """An option's help, without the words that are for the command line."""
    return (
        help_text.replace(" Repeatable.", " As JSON.")
        .replace("--limit", "the limit")
        .replace("--", "")
        .removesuffix(".")
    )


channels = Table(
    "newsdb_channels",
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
    required("has_used_ids", Boolean()),  # an alias or a pruned id, which adding must look for
    # Every item after these keys is in `item_topics`, and has `title_words`: see repository.preparing.
    Column("topics_after", INT),
    Column("words_after", INT),
    required("removals"),  # how many subscriptions have been removed
    Column("pruned_before", INT),  # `prune` may have dropped what would explain the time before this
    # Until these are set, an arriving item is spared the fan-out, or its filters. They are never cleared.
    *(
        Column(name, Boolean(), nullable=False, server_default=false())
        for name in ("has_instant_rules", "has_instant_filters")
    ),
    CheckConstraint("owner IN ('NewsDB', 'NewsProvider', 'NewsSubscriptionEngine')", name="known_owner"),
    Index("newsdb_channels_by_name", "name", unique=True),
)

items = Table(
    "items",
    metadata,
    key(comment="newsdb's key. Keys rise in the order of commits"),
    _channel(comment="The key in newsdb_channels"),
    required("name", TEXT, comment="Your id"),
    required("timestamp", comment="Its own time. All times are in milliseconds since 1970"),
    required("arrived_at", comment="When it was added"),
    required("score", SCORE, comment="Its score, interest or urgency. Higher is better"),
    required("tie_time", comment="Decides between equal scores. Higher wins"),
    required("tie_id", comment="Decides if tie_time is equal too. Higher wins"),
    required(
        "retracted", Boolean(), comment="It was withdrawn. If that was before it came, it has no topics"
    ),
    required("topics", TEXT, comment="A JSON array"),
    Column("title", TEXT, comment="The title in its data"),
    Column("data", TEXT, comment="Your JSON"),
    Column("source", TEXT, comment="Who published it, as given"),
    Column("story", TEXT, comment="The name that it shares with its repeats"),
    Column("title_words", TEXT, comment="The title as rules search it. NULL until a rule looks for words"),
    Column("revised_at", INT, comment="When it last changed in a way that rules can see"),
    Column("revised_key", INT, comment="The key that this change took"),
    Column(
        "unfollowed",
        Boolean(),
        comment="It is retracted only because its feed was unfollowed, so views show it as not retracted",
    ),
    Index("items_by_name", "name", "channel_id", unique=True),
    Index("items_by_timestamp", "channel_id", "timestamp", "id", **only_for("timestamp")),
)

# The ids that need more than their row of `items`: see repository.used_ids.
used_ids = Table(
    "newsdb_used_ids",
    metadata,
    _channel(),
    required("name", TEXT),
    required("arrived_at"),  # when its item arrived
    required("offered_at"),  # when the id was last offered
    Column("item_id", INT),  # its item, unless that has been pruned
    PrimaryKeyConstraint("channel_id", "name"),
    Index("newsdb_used_ids_by_age", "channel_id", "offered_at", **only_for("offered_at")),
    sqlite_with_rowid=False,
)

subscriptions = Table(
    "subscriptions",
    metadata,
    key(comment="newsdb's key"),
    _channel(comment="The key in newsdb_channels"),
    required("name", TEXT, comment="The subscriber"),
    *_rule_columns(),
    Column("created_at", INT, comment="When it began. All times are in milliseconds"),
    required("created_after_item", comment="The channel's last key when it began"),
    Column("changed_at", INT, comment="When its rule last changed"),
    Column("changed_after_item", INT, comment="The channel's last key when its rule last changed"),
    Column(
        "rule_number",
        INT,
        nullable=False,
        server_default=text("1"),
        comment="Rises with each change of its rule",
    ),
    # Progress: see repository.delivery.progress.
    required("read_to_item", comment="It has looked at every arrival up to this key"),
    required("must_gather", Boolean(), comment="Its candidates must be gathered afresh"),
    Column("ready_at", INT, comment="When it may next have something. NULL if only an arrival can bring any"),
    Column(
        "floor_item",
        INT,
        comment="Its short list has every candidate that ranks above this item, or all if it is NULL",
    ),
    Column("floor_priority", SCORE, comment="The priority of floor_item"),
    Column("floor_time", INT, comment="The time of floor_item"),
    required("passed", comment="How many items it has walked past since its short list was gathered"),
    required("collected", comment="How many arrivals it has listed since its short list was gathered"),
    Column("held_by", TEXT, comment="The option that left it no allowance when it was last served"),
    Column("asked_at", INT, comment="Under pace, when its reader last asked, to within half a window"),
    Column(
        "listed_to_item", INT, comment="Its short list has the arrivals up to this key. NULL if it keeps none"
    ),
    Column("wakes_for", TEXT, comment="Which arrivals are worth a visit: bar, urgent or, if NULL, all"),
    Column("bar", SCORE, comment="Under pace, the priority that a fresh item must reach"),
    Column("high_bar", SCORE, comment="Under pace, the priority that an item must reach if it had to wait"),
    Column("renew_at", INT, comment="Under pace, a delivery from this time on renews the bars"),
    Column("limit_full_until", INT, comment="Under pace, the candidates from before this time had to wait"),
    Column("idle_until", INT, comment="What ready_at becomes once no delivery is in flight"),
    Column("regather_at", INT, comment="From when what unless_sent_to kept back may be a candidate again"),
    required("turn", comment="Its place when subscribers are served in turn. The lowest goes first"),
    Column("dated_at", INT, comment="The latest clock reading used for it, to notice a step back"),
    required("in_flight", comment="How many of its ranked deliveries are leased, paused or returned"),
    required("hand_outs", comment="The number of its latest hand-out. They are numbered in order"),
    Column("handed_at", INT, comment="When it was last handed anything"),
    Column("active_at", INT, comment="When its reader or its rule last changed anything"),
    required("acknowledged", comment="How many deliveries it has acknowledged"),
    required("expired", comment="How many of its deliveries have expired"),
    required("hand_outs_at_ack", comment="The value of hand_outs when it last acknowledged anything"),
    required("expired_since_ack", comment="How many deliveries that were handed out since then have expired"),
    # Digests: see repository.delivery.digesting.
    Column("digest_at", INT, comment="From when its next digest is due"),
    Column("digest_left", INT, comment="How many more items the digest that has begun may have"),
    Column("digest_began_at", INT, comment="When its latest digest began"),
    Column("digest_to_item", INT, comment="The channel's last key when its latest digest began"),
    Column("digest_offset_ms", INT, comment="Its zone's offset from UTC when it was first given the zone"),
    Column("limit_clock", INT, comment="Under digest, the time by which its limit went at its last visit"),
    required("longest_window_ms", comment="The longest window of any limit that it has had"),
    required("secret", TEXT, comment="Signs its receipts"),
    CheckConstraint("(rate IS NULL) = (window_ms IS NULL)", name="rate_has_window"),
    CheckConstraint("ranked = (rate IS NOT NULL OR max_pending IS NOT NULL)", name="ranked_has_bound"),
    Index("subscriptions_by_name", "channel_id", "name", unique=True),
    Index("subscriptions_by_turn", "channel_id", "via_key", "turn", "id", **only_for("turn")),
    Index("subscriptions_by_ready_at", "channel_id", "via_key", "ready_at", **where("ready_at IS NOT NULL")),
    Index(
        "newsdb_subscriptions_by_other", "channel_id", "unless_sent_to", **where("unless_sent_to IS NOT NULL")
    ),
    Index("subscriptions_by_age_limit", "channel_id", "age_limit_ms", **where("age_limit_ms IS NOT NULL")),
    Index("subscriptions_by_dated_at", "channel_id", "via_key", "dated_at", **where("dated_at IS NOT NULL")),
)

#: For PostgreSQL. A batch updates every row of a page, and the new versions should fit on the same page. Then
#: one that changes no indexed column, such as an acknowledgement that leaves the timer, touches no index.
LEAVE_ROOM_FOR_UPDATES = "ALTER TABLE subscriptions SET (fillfactor = 45)"

# `route` says how items reach the subscription: see repository.policy.topics. It and `min_score` are kept
# here so that matching reads one index and nothing else.
subscription_topics = Table(
    "subscription_topics",
    metadata,
    Column(
        "subscription_id",
        INT,
        ForeignKey("subscriptions.id"),
        nullable=False,
        comment="The key in subscriptions",
    ),
    required("topic", TEXT, comment="As given, so a pattern ends in a star"),
    required("channel_id", comment="The key in newsdb_channels"),
    required(
        "route",
        comment="0 if instant, 1 if ranked. Of a NewsProvider, 2 if it has had the whole window, or else 3",
    ),
    required(
        "min_score",
        SCORE,
        comment="The least score worth a look, or the lowest float. It is raised while wakes_for is set",
    ),
    Column("ranking_id", INT, comment="The key in newsdb_rankings, for a ranked NewsDB subscription"),
    required("has_filters", Boolean(), comment="Its rule has more to test than topic and score"),
    Column(
        "most_weight", SCORE, comment="The most that weights add to an item that must be found by this topic"
    ),
    _via_key(),
    PrimaryKeyConstraint("subscription_id", "topic"),
    # For an item, which goes to its subscribers whatever their labels.
    Index(
        "subscribers_by_topic",
        "channel_id",
        "route",
        "topic",
        "min_score",
        "subscription_id",
        "has_filters",
        **where("route = 0 OR route = 2"),
    ),
    # For a worker, which looks for the subscribers of one label.
    Index(
        "newsdb_subscribers_by_via",
        "channel_id",
        "route",
        "topic",
        "via_key",
        "min_score",
        "subscription_id",
        **where("route = 0 OR route = 1", on_postgresql="(route = 0 OR route = 1) AND via_key IS NOT NULL"),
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
    "newsdb_topic_shapes",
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
    required("item_id", comment="The key in items"),
    required("subscription_id", comment="The key in subscriptions"),
    required("channel_id", comment="The key in newsdb_channels"),
    required("queued_at", comment="When it was queued, chosen or published, in milliseconds"),
    Column(
        "outcome",
        TEXT,
        comment="expired or retracted. If NULL, it is in pending, or else was acknowledged or published",
    ),
    Column("last_error", TEXT, comment="The error that its reader last reported"),
    Column("version_id", INT, comment="The key in newsdb_versions of what was handed out, if since revised"),
    Column("acknowledged_late", Boolean(), comment="It was acknowledged after it had its outcome"),
    Column(
        "first_handed_at",
        INT,
        comment="When it was first handed out, unless pending or newsdb_bundles has that",
    ),
    Column("acknowledged_at", INT, comment="When it was acknowledged, unless newsdb_bundles has that"),
    Column(
        "attempts",
        INT,
        comment="How many hand-outs had counted when it ended. v_deliveries has all three of these",
    ),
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

# Deliveries that one subscriber acknowledged together: see repository.delivery.audit.
bundles = Table(
    "newsdb_bundles",
    metadata,
    required("block"),
    required("subscription_id"),
    required("last_item"),
    required("members", TEXT),
    Column("first_handed_at", INT),
    required("acknowledged_at"),
    required("attempts"),
    PrimaryKeyConstraint("block", "subscription_id", "last_item"),
    sqlite_with_rowid=False,
)

# Deliveries that await acknowledgement: see repository.delivery.pending.
pending = Table(
    "pending",
    metadata,
    required("subscription_id", comment="The key in subscriptions"),
    required("item_id", comment="The key in items"),
    required("notice", comment="0 for the item itself, or else the number of a notice about it"),
    required(
        "state",
        TEXT,
        comment="new, due, embargoed, unread, leased, paused, returned, failed, deferred or requeued",
    ),
    required("attempts", comment="How many hand-outs have counted"),
    Column(
        "position", INT, comment="Its place in an instant queue, among the keys of items. NULL means item_id"
    ),
    Column("hand_out", INT, comment="The number of its first hand-out, which orders it when it comes back"),
    Column("token", INT, comment="Marks the hand-out that may still retry, release or extend it"),
    Column("held_at", INT, comment="When its last lease or pause began, or a change of rule freed it"),
    Column("due_at", INT, comment="When its present lease, pause or embargo ends, in milliseconds"),
    Column(
        "item_time",
        INT,
        comment="Its item's time, from which it expires. NULL if the subscription is instant",
    ),
    Column("notice_at", INT, comment="When the notice was queued"),
    Column("first_handed_at", INT, comment="When it was first handed out, in milliseconds"),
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

# How many deliveries ended, or failed, at each moment: see repository.delivery.tallies.
tallies = Table(
    "newsdb_tallies",
    metadata,
    required("channel_id"),
    required("event", TEXT),
    required("happened_at"),
    required("filed_under"),
    required("n"),
    PrimaryKeyConstraint("channel_id", "event", "happened_at", "filed_under"),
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
    "newsdb_spending",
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
    # Until when no digest is due, the limit leaves nothing, `max_pending` is reached or may be, and the bars
    # stand. The last is for the times of an earlier format, and of a digest that is half handed out.
    *(
        Column(f"{name}_until", INT)
        for name in ("digest", "limit", "full", "maybe_full", "paced", "unrecorded")
    ),
    *(Column(f"{name}_to_item", INT) for name in ("outranked", "urgent_outranked")),
    # The subscription's columns of the same names, under `digest` and `pace`.
    Column("limit_clock", INT),
    Column("bar", SCORE),
    Column("high_bar", SCORE),
    Column("limit_full_until", INT),
    PrimaryKeyConstraint("subscription_id", "noted_at"),
    sqlite_with_rowid=False,
)

# The entries of lists such as `mute`: see repository.policy.terms.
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

# The time zones of quiet hours and digests, as rows of `quiet_hours.Stretch`.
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
    Index("newsdb_pauses", "subscription_id", "ended_after_item", **where("paused IS NOT NULL")),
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
    "newsdb_staged",
    metadata,
    required("channel_id"),
    required("topic", TEXT),
    required("score"),  # An interest is an integer, which PostgreSQL compares faster than a numeric.
    required("tie_time"),
    required("tie_id"),
    required("item_id"),
    PrimaryKeyConstraint("channel_id", "topic", "score", "tie_time", "tie_id"),
    Index("newsdb_staged_by_age", "channel_id", "tie_time", **only_for("tie_time")),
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
    "newsdb_short_lists",
    metadata,
    required("subscription_id"),
    required("item_id"),
    required("urgent", Boolean()),
    required("priority", SCORE),
    required("tie_time"),  # for NewsDB, the item's time
    required("tie_id"),
    Column("due_at", INT),  # the end of its embargo, until that has been seen to pass
    PrimaryKeyConstraint("subscription_id", "item_id"),
    Index("newsdb_short_lists_by_age", "subscription_id", "tie_time", **only_for("tie_time")),
    Index(
        "newsdb_short_lists_by_rank",
        "subscription_id",
        "urgent",
        "priority",
        "tie_time",
        "tie_id",
        **where("due_at IS NULL"),
    ),
    Index("newsdb_short_lists_by_due_at", "subscription_id", "due_at", **where("due_at IS NOT NULL")),
    sqlite_with_rowid=False,
)
