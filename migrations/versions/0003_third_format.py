"""The third format. newsdb/storage/tables.py describes the result."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

INT = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    _upgrade_feeds()


def _upgrade_feeds() -> None:
    # `gone` starts false, since a 410 may have come from behind a temporary redirect. One request will tell.
    for name in "paused_at", "turn_at", "found_empty_at", "gone", "doubts_move", "from_page":
        op.add_column("newsdb_feeds", sa.Column(name, INT))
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
