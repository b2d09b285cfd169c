"""Revision 0002 fills the rankings as release 0.2.0 did, whose one statement could take quadratic time."""

import json
import random
from contextlib import closing

import pytest
from alembic import command
from sqlalchemy import text

from newsdb.repository.inspection.views import VIEWS
from newsdb.storage import schema
from newsdb.storage.backend import Settings
from newsdb.storage.store import Store
from newsdb.storage.targets import backend_for
from tests.formats.test_released_formats import HERE, released  # noqa: F401

AS_RELEASED = """
SELECT r.id, i.timestamp >> r.period_bits, i.score, i.tie_time, i.tie_id, i.id
FROM (
    SELECT r.id, t.item_id FROM newsdb_rankings r
    JOIN newsdb_item_topics t ON t.channel_id = r.channel_id
    AND t.topic = CASE WHEN r.topic LIKE '%/*' THEN substr(r.topic, 1, length(r.topic) - 2) ELSE r.topic END
    UNION
    SELECT r.id, t.item_id FROM newsdb_rankings r
    JOIN newsdb_item_topics t ON t.channel_id = r.channel_id
    AND t.topic >= substr(r.topic, 1, length(r.topic) - 1)
    AND t.topic < substr(r.topic, 1, length(r.topic) - 2) || '0' WHERE r.topic LIKE '%/*'
    UNION
    SELECT r.id, i.id FROM newsdb_rankings r JOIN items i ON i.channel_id = r.channel_id
    WHERE r.topic = '*' AND NOT i.retracted
) AS matched
JOIN newsdb_rankings r ON r.id = matched.id JOIN items i ON i.id = matched.item_id
"""
STEMS = ["", "a", "A", "a0", "a.", "ab", "a/", "a/b", "a/b/c", "a//b", "a/é", "é", "%", "_", "a/*/c", ":key"]
TOPICS = ["*", "a*", *STEMS[1:], *(f"{stem}/*" for stem in STEMS)]


@pytest.fixture
def folder():
    return HERE / "1"


def add_awkward_rows(connection):
    """Items in every channel, and each topic for two ranked subscribers whose periods differ."""
    chance = random.Random(0)
    for channel, last in connection.execute(text("SELECT id, last_item FROM channels")).all():
        rows = [
            {
                "id": key,
                "channel": channel,
                "name": f"extra-{key}",
                "time": chance.randrange(-(2**41), 2**41),
                "score": chance.choice([0, 1.5, -3]),
                "retracted": chance.random() < 0.1,
                "topics": json.dumps(chance.sample(TOPICS, chance.randrange(4))),
            }
            for key in range(last + 1, last + 200)
        ]
        adding = (
            "INSERT INTO items (id, channel_id, name, timestamp, arrived_at, score, tie_time, tie_id, "
            "retracted, topics) "
            "VALUES (:id, :channel, :name, :time, 0, :score, :time, :id, :retracted, :topics)"
        )
        connection.execute(text(adding), rows)
    connection.execute(text("UPDATE subscriptions SET age_limit_ms = 1000 WHERE name = 'phone'"))
    following = (
        "INSERT INTO subscription_topics (subscription_id, topic, channel_id, route, min_score) "
        "SELECT id, :topic, channel_id, 2, 0 FROM subscriptions WHERE name IN ('phone', 'slow')"
    )
    connection.execute(text(following), [{"topic": topic} for topic in TOPICS])


def test_the_rankings_have_the_rows_that_the_released_statement_gave(released):  # noqa: F811
    store, config = Store(backend_for(released, Settings("", "process", 30, True)), 30), schema._config()
    with closing(store), schema.migrating(store, VIEWS) as connection:
        add_awkward_rows(connection)
        config.attributes["connection"] = connection
        command.upgrade(config, "0002")
        columns = "ranking_id, period, score, tie_time, tie_id, item_id"
        filled = connection.execute(text(f"SELECT {columns} FROM newsdb_ranked_items")).all()
        assert sorted(filled) == sorted(connection.execute(text(AS_RELEASED)).all())
        assert len({row.ranking_id for row in filled}) >= 2 * len(TOPICS)
