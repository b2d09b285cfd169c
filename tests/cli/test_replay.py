import random
import shlex
from datetime import UTC, datetime, timedelta

import pytest

from newsdb import NewsDB
from newsdb.cli.options import rule_options
from newsdb.cli.simulation import Story, simulate
from newsdb.cli.summary import bands, timeline
from tests.ingest.samples import CASES

START = datetime(2024, 3, 4, tzinfo=UTC)
MINUTE = timedelta(minutes=1)
HISTORY = """\
id,time,score,title
last,2024-03-04T02:30Z,1,Calm again
first,2024-03-04T00:00Z,1,Fog
good,2024-03-04T00:10Z,5,Gale
fair,2024-03-04T00:20Z,3,Rain
urgent,2024-03-04T01:15Z,9,Surge
undated,,9,Rumour
"""
LINE = "replay - --limit 1/h --max-age 1h --urgent-score 8"


def test_replay_reports_what_the_rule_would_have_delivered(newsdb, folder):
    rows = newsdb(f"{LINE} --json", stdin=HISTORY).objects
    assert [(row["id"], row["delay"]) for row in rows if row["type"] == "delivery"] == [
        ("first", 0),
        ("good", 50 * 60),
        ("urgent", 0),
        ("last", 0),
    ]
    assert [(row["id"], row["verdict"]) for row in rows if row["type"] == "missed"] == [("fair", "aged_out")]
    assert rows[-1] == {"type": "summary", "items": 5, "delivered": 4, "undated": 1}
    assert list(folder.iterdir()) == []


def test_replay_shows_a_timeline_bands_and_the_best_missed(newsdb):
    lines = [" ".join(line.split()) for line in newsdb(LINE, stdin=HISTORY).out.splitlines()]
    assert "Delivered 4 of 5 items over 2h 30m." in lines
    assert "2024-03-04 01:15 1 1 9 Surge" in lines
    assert "5 1 1 100% ■■■■■■■■■■ 50m 50m" in lines
    assert lines[-1] == "2024-03-04 00:20 3 Rain aged_out"


def test_topic_belongs_to_the_rule_and_add_topic_to_the_items(newsdb):
    assert newsdb("replay - --topic x --json", stdin=HISTORY).objects[-1]["delivered"] == 0
    assert newsdb("replay - --topic x --add-topic x --json", stdin=HISTORY).objects[-1]["delivered"] == 5


def test_replay_needs_times(newsdb):
    assert "--time-field" in newsdb("replay -", stdin="id\na\n", status=1).err


@pytest.mark.parametrize(
    "options",
    [
        {"limit": "2/20m", "max_age": "30m", "urgent_score": 9},
        {"limit": "3/30m", "max_pending": 1, "min_score": 3},
    ],
    ids=str,
)
def test_jumping_between_events_gives_what_polling_each_minute_gives(options):
    chance = random.Random(1)
    stories = [
        Story(str(n), (), chance.randrange(10), START + chance.randrange(90) * MINUTE, None)
        for n in range(40)
    ]
    rule = rule_options(["*"], **options)
    polled, now = [], START
    with NewsDB(":memory:", clock=lambda: now) as db:
        db.subscribe("reader", **rule)
        while now <= max(story.time for story in stories):
            for story in stories:
                if story.time == now:
                    db.add(story.id, [], score=story.score)
            while deliveries := db.receive("reader"):
                polled += [(delivery.item.id, now) for delivery in deliveries if delivery.ack()]
            now += MINUTE
    outcome = simulate(stories, rule, explain=0, progress=lambda arrived: None)
    assert [(story.id, story.delivered_at) for story in outcome.delivered] == polled != []


def test_a_score_on_the_edge_of_a_band_belongs_to_the_band_above():
    stories = [Story(str(n), (), n / 20, START, None) for n in range(-2, 18)]
    assert [(band.low, band.items) for band in bands(stories)] == [(n / 10, 2) for n in range(8, -2, -1)]


def test_a_timeline_stays_short_over_any_span():
    ends = [datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC)]
    periods = timeline([Story("a", (), 0, time, None) for time in ends])
    assert len(periods) <= 16
    assert periods[0].arrived == periods[-1].arrived == 1


def test_an_entry_is_replayed_once_though_its_feed_was_renamed(newsdb):
    files = " ".join(shlex.quote(str(CASES / f"feed-title-changes.{n}.xml")) for n in (1, 2))
    assert newsdb(f"replay {files} --json").objects[-1]["items"] == 2
