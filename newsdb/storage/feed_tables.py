"""The tables of `newsdb.feeds`, which the engine never reads."""

from sqlalchemy import Column, Double, Index, PrimaryKeyConstraint, Table

from newsdb.storage.columns import INT, TEXT, metadata, required, where

feeds = Table(
    "newsdb_feeds",
    metadata,
    required("channel", TEXT),  # its name
    required("name", TEXT),  # a hash of the address
    required("address", TEXT),
    Column("moved_to", TEXT),
    Column("title", TEXT),
    required("settings", TEXT),  # JSON
    required("version"),
    Column("validators", TEXT),  # JSON
    Column("succeeded_at", INT),
    Column("added_at", INT),
    required("added"),
    required("withheld"),
    required("failures"),
    Column("http_status", INT),
    Column("error", TEXT),
    Column("retry_at", INT),
    Column("paused_at", INT),
    Column("asked_at", INT),
    Column("found_empty_at", INT),
    # These three are true if 1.
    Column("gone", INT),
    Column("doubts_move", INT),
    Column("from_page", INT),
    Column("entries_per_day", Double),
    PrimaryKeyConstraint("channel", "name"),
    Index("newsdb_feeds_by_new_address", "channel", "moved_to", **where("moved_to IS NOT NULL")),
)

feed_ids = Table(
    "newsdb_feed_ids",
    metadata,
    required("channel", TEXT),
    required("name", TEXT),
    # JSON arrays: the ids of what the first fetch withheld, and of the rest of the last document.
    required("withheld", TEXT),
    required("latest", TEXT),
    # A JSON array: the id, time and count of each of the feed's latest entries.
    Column("sightings", TEXT),
    PrimaryKeyConstraint("channel", "name"),
)
