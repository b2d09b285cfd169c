"""Zones as people type them, and the warnings about doubtful options."""

from datetime import UTC, datetime

import pytest

TABLE = "id,time,title\na,2024-07-01 12:00,Ferry\n"


@pytest.mark.parametrize(
    ("zone", "hour", "minute"),
    [
        ("europe/paris", 10, 0),
        ("utc", 12, 0),
        ("UTC+2", 10, 0),
        ("gmt-5", 17, 0),
        ("+5:30", 6, 30),
        ("pt", 19, 0),
    ],
)
def test_tz_takes_a_zone_as_it_is_typed(newsdb, db, zone, hour, minute):
    assert newsdb(f"ingest - --tz {zone}", stdin=TABLE).err == ""
    assert db.item("a").time == datetime(2024, 7, 1, hour, minute, tzinfo=UTC)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("subscribe p --topic '*' --mute bitcoin,crypto", "'bitcoin,crypto' is one phrase"),
        ("subscribe p --topic a --limit 1/h --min-score 2 --urgent-score 1", "above --min-score"),
        ("replay - --tz UTC --limit 5/h --quiet '23:00-07:00 EST'", "America/New_York"),
        ("ingest - --tz EST", "America/New_York"),
        ("ingest - --tz UTC --boost a=1,b=2", "not a list"),
        ("ingest - --tz UTC --topic a,b", "not a list"),
        ("add a --topic a,b", "not a list"),
    ],
)
def test_a_doubtful_option_gets_one_warning(newsdb, line, cause):
    [warning] = newsdb(line, stdin=TABLE).err.splitlines()
    assert warning.startswith("newsdb: warning: ")
    assert cause in warning


def test_story_gap_is_distinct_with_a_duration(newsdb, db):
    assert newsdb("subscribe p --topic a --distinct --story-gap 60m").out.endswith("a --story-gap 1h\n")
    assert db.status("p")[0].rule["distinct"] == "1h"
    assert "--no-distinct" in newsdb("update p --no-distinct --story-gap 2h", status=2).err
    newsdb("update p --distinct")
    assert db.status("p")[0].rule["distinct"] is True
