import random
import shlex
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from newsdb import Item, NewsDB
from newsdb.cli.options import rule_options
from newsdb.replay import Arrival, bands, simulate, timeline
from newsdb.stories import Stories
from tests.ingest.samples import CASES
from tests.stories.helpers import FERRY, REWORDED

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
    assert rows[-1] == {
        "type": "summary",
        "items": 5,
        "delivered": 4,
        "undated": 1,
        "future": 0,
        "unwanted": {},
    }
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
        {"limit": "6/25m", "per_source": 1},
        {"limit": "3/20m", "quiet": "01:20-02:07 Europe/Paris", "urgent_score": 9, "max_age": "40m"},
        {"max_pending": 5, "max_age": "20m", "quiet": "00:30-01:11 UTC"},
        {"distinct": True, "mute": ["fog"], "exclude": ["sport"]},
        {"limit": "4/20m", "per_source": 1, "distinct": True, "quiet": "00:40-00:53 UTC", "urgent_score": 9},
    ],
    ids=str,
)
@pytest.mark.parametrize("seed", [1, 2])
def test_jumping_between_events_gives_what_polling_each_minute_gives(options, seed):
    chance, end = random.Random(seed), START + 120 * MINUTE
    arrivals = [
        Arrival(
            str(n),
            (chance.choice(["sport", "town", "sea"]),),
            chance.randrange(10),
            START + chance.randrange(90) * MINUTE,
            chance.choice(["Fog at dawn", "Gale", None]),
            source=chance.choice("aaab"),
            story=str(chance.randrange(20)),
        )
        for n in range(40)
    ]
    rule = rule_options(["*"], **options)
    polled, now = [], START
    with NewsDB(":memory:", clock=lambda: now) as db:
        db.subscribe("reader", **rule)
        while now <= end:
            for each in arrivals:
                if each.time == now:
                    told = {"data": {"title": each.title}, "source": each.source, "story": each.story}
                    db.add(each.id, each.topics, score=each.score, **told)
            while deliveries := db.receive("reader"):
                polled += [(delivery.item.id, now) for delivery in deliveries if delivery.ack()]
            now += MINUTE
        outcome = simulate(arrivals, rule, explain=40, progress=lambda arrived: None, until=end)
        assert [(arrival.id, arrival.delivered_at) for arrival in outcome.delivered] == polled != []
        now = end
        explained = outcome.best_missed + outcome.best_unwanted
        assert len(explained) == 40 - len(polled)
        assert [why for _, why in explained] == [db.why("reader", arrival.id) for arrival, _ in explained]


COPIES = f"""\
id,time,score,by,title
first,2024-03-04T00:00Z,5,gazette,{FERRY}
copy,2024-03-04T00:10Z,6,herald,{FERRY}
coin,2024-03-04T00:20Z,9,herald,Bitcoin wobbles
fog,2024-03-04T00:30Z,1,herald,Fog
rain,2024-03-04T00:40Z,2,herald,Rain
"""


def delivered(result):
    return [row["id"] for row in result.objects if row["type"] == "delivery"]


def test_unwanted_items_are_counted_and_shown_apart_from_the_missed(newsdb):
    line = "replay - --source-field by --stories copies --distinct --mute bitcoin --limit 9/h --per-source 1"
    rows = newsdb(f"{line} --json", stdin=COPIES).objects
    assert [(row["type"], row["id"], row.get("verdict")) for row in rows if "id" in row] == [
        ("delivery", "first", None),
        ("delivery", "fog", None),
        ("missed", "rain", "waiting"),
        ("unwanted", "coin", "excluded"),
        ("unwanted", "copy", "repeat"),
    ]
    assert rows[-1]["unwanted"] == {"excluded": 1, "repeat": 1}
    shown = newsdb(line, stdin=COPIES).out
    assert "Not wanted: 1 excluded, 1 repeat." in shown
    assert "first" in shown.splitlines()[-1]


def test_replay_says_when_an_option_had_nothing_to_work_on(newsdb):
    notes = newsdb("replay - --distinct --limit 5/h --per-source 1", stdin=COPIES).err
    assert "see --stories" in notes
    assert "see --source-field" in notes


def test_feeds_are_replayed_with_their_copies_found(newsdb, folder):
    entry = f"<item><title>{FERRY}</title><pubDate>2024-03-04T00:00Z</pubDate></item>"
    for site in "ab":
        (folder / site).write_text(
            f"<rss><channel><link>https://{site}.example</link>{entry}</channel></rss>"
        )
    assert len(delivered(newsdb("replay a b --distinct --json"))) == 1
    assert len(delivered(newsdb("replay a b --distinct --stories off --json"))) == 2


@pytest.fixture
def stored(db):
    """A subscriber, and items that were all stored just now, whatever their time."""
    db.subscribe("phone", ["town"], limit="1/d", max_age="3d", mute=["bitcoin"])
    now = datetime.now(UTC)
    for id, hours_ago, topic, title, source in [
        ("old", 200, "town", "Fog", "post"),
        ("ferry", 30, "town", FERRY, "gazette"),
        ("sport", 29, "sport", "Goal", "gazette"),
        ("coin", 28, "town", "Bitcoin wobbles", "herald"),
        ("again", 27, "town", REWORDED, "herald"),
        ("embargoed", -5, "town", "Budget", "post"),
    ]:
        time = now - timedelta(hours=hours_ago)
        db.add_many(Stories(db, "copies").assign([Item(id, [topic], 0, time, {"title": title}, (), source)]))
    return db


def test_a_subscribers_rule_runs_on_the_stored_items_until_now_and_changes_nothing(newsdb, stored, folder):
    def contents():
        with closing(sqlite3.connect(folder / "news.db")) as connection:
            return list(connection.iterdump())

    before = contents()
    result = newsdb("replay --subscriber phone --json")
    assert [(row["id"], row["delay"]) for row in result.objects if "delay" in row] == [
        ("ferry", 0),
        ("again", 75_600),
    ]
    summary = result.objects[-1]
    assert (summary["items"], summary["future"]) == (4, 1)
    assert summary["unwanted"] == {"topic_mismatch": 1, "excluded": 1}
    assert "Left out: 1 item held for the future." in newsdb("replay --subscriber phone").out
    assert contents() == before


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("--subscriber phone --since 10d", "old ferry again"),
        ("--subscriber phone --limit 9/h --clear mute", "ferry coin again"),
        ("--subscriber phone --topic sport", "sport"),
        ("--subscriber phone --distinct", "ferry again"),
        ("--subscriber phone --distinct --stories similar", "ferry"),
        ("--since 2d", "ferry sport coin again"),
        ("--since 999999999d --topic town --mute storm", "old coin"),
        ("--subscriber phone - --add-topic town --limit 9/h", "first copy fog rain"),
    ],
)
def test_flags_change_the_rule_and_the_items_that_are_tried(newsdb, stored, flags, expected):
    assert delivered(newsdb(f"replay {flags} --json", stdin=COPIES)) == expected.split()


@pytest.mark.parametrize(
    ("flags", "status", "message"),
    [
        ("", 2, "name a FILE"),
        ("- --since 7d", 2, "cannot go with a FILE"),
        ("--subscriber phone --score 3", 2, "need a FILE"),
        ("--subscriber phone --since soon", 2, "--since must be"),
        ("--subscriber phone --clear colour", 2, "colour"),
        ("--subscriber phone --clear limit", 2, "--max-age is for ranked"),
        ("--since 7d --clear mute", 2, "needs a --subscriber"),
        ("--subscriber tablet", 1, "tablet"),
        ("--subscriber phone --since 1h", 1, "nothing to replay"),
    ],
)
def test_a_replay_that_cannot_be_made_says_why(newsdb, stored, flags, status, message):
    assert message in newsdb(f"replay {flags}", status=status).err


def test_a_score_on_the_edge_of_a_band_belongs_to_the_band_above():
    arrivals = [Arrival(str(n), (), n / 20, START, None) for n in range(-2, 18)]
    assert [(band.low, band.items) for band in bands(arrivals)] == [(n / 10, 2) for n in range(8, -2, -1)]


def test_a_timeline_stays_short_over_any_span():
    ends = [datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC)]
    periods = timeline([Arrival("a", (), 0, time, None) for time in ends])
    assert len(periods) <= 16
    assert periods[0].arrived == periods[-1].arrived == 1


def test_an_entry_is_replayed_once_though_its_feed_was_renamed(newsdb):
    files = " ".join(shlex.quote(str(CASES / f"feed-title-changes.{n}.xml")) for n in (1, 2))
    assert newsdb(f"replay {files} --json").objects[-1]["items"] == 2


def test_a_history_that_runs_to_the_last_microsecond_ends():
    arrivals = [Arrival(str(time), (), 1, time, None) for time in (START, datetime.max.replace(tzinfo=UTC))]
    outcome = simulate(arrivals, rule_options(["*"], limit="1/h"), explain=0, progress=lambda arrived: None)
    assert len(outcome.delivered) == 2
