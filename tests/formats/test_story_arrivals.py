"""An upgrade works out from the stored items where their stories have begun anew."""

from datetime import UTC, datetime, timedelta

import pytest

from newsdb import NewsDB
from tests.formats.test_released_formats import HERE
from tests.formats.test_released_formats import released as released


@pytest.fixture
def folder():
    return HERE / "2"


@pytest.mark.parametrize(("later_ms", "verdict"), [(0, "repeat"), (1, "waiting")])
def test_a_story_told_before_the_upgrade_ends_a_week_after_its_last_item(released, sql, later_ms, verdict):
    [(channel, last_ms)] = sql(
        "SELECT channels.name, max(arrived_at) FROM items JOIN channels ON channels.id = channel_id"
        " WHERE story = 'storm' GROUP BY channels.name"
    )
    now = datetime.fromtimestamp(0, UTC) + timedelta(days=7, milliseconds=last_ms + later_ms)
    with NewsDB(released, channel=channel, clock=lambda: now) as db:
        db.update("once ranked", topics=["*"])
        db.add("again", [], story="storm")
        assert db.why("once ranked", "again").verdict == verdict
