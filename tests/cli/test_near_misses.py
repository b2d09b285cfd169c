from datetime import UTC, datetime

import pytest

from newsdb import Item
from newsdb.cli import near_misses
from tests.feeds.conftest import server as server
from tests.feeds.server import entry, rss


@pytest.fixture
def in_use(newsdb, db):
    for number, topic in enumerate(["Tech", "Économie", "Sport", "Sport/Cycling", "Places/Coast/North"]):
        newsdb(f"follow https://pebble.example/{number} --topic {topic}")
    db.add("a", ["category/Kids", "team-17", "ticker/AAPL"], source="gazette.example")


@pytest.mark.usefixtures("in_use")
@pytest.mark.parametrize(
    ("flags", "meant"),
    [
        ("--topic tech", "Tech"),
        ("--topic Tehc", "Tech"),
        ("--topic economie", "Économie"),
        ("--topic 'sports/*'", "Sport/*"),
        ("--topic Cycling", "Sport/Cycling"),
        ("--topic places", "Places/*"),
        ("--topic Kids", "category/Kids"),
        ("--topic '*' --exclude kids", "category/Kids"),
        ("--topic '*' --require TECH", "Tech"),
        ("--topic '*' --topic-weight tech=1", "Tech"),
        ("--topic '*' --source-weight www.gazette.example=2", "gazette.example"),
        ("--topic '*' --source-weight https://Gazette.example/=2", "gazette.example"),
        ("--topic '*' --source-weight gazette=2", "gazette.example"),
        ("--topic '*' --source-weight gazete.example=2", "gazette.example"),
    ],
)
def test_a_name_that_just_misses_gets_one_warning(newsdb, flags, meant):
    [warning] = newsdb(f"subscribe phone --limit 5/h {flags}").err.splitlines()
    assert warning.endswith(f"matches no feed or recent item; did you mean {meant!r}?")


@pytest.mark.usefixtures("in_use")
@pytest.mark.parametrize(
    "flags", ["--topic Sport", "--topic '*' --exclude Sport", "--topic '*' --topic-weight Sport=1"]
)
def test_a_folder_without_its_subfolders_gets_one_warning(newsdb, flags):
    [warning] = newsdb(f"subscribe phone --limit 5/h {flags}").err.splitlines()
    assert warning.endswith("'Sport' misses the subfolder 'Sport/Cycling'; to take it in, write 'Sport/*'")


@pytest.mark.usefixtures("in_use")
@pytest.mark.parametrize(
    "flags",
    [
        "--topic Tech --topic 'Sport/*' --topic category/Kids --source-weight gazette.example=1",
        "--topic Sport --topic Sport/Cycling",
        "--topic Sport --exclude Sport/Cycling",
        "--topic Weather --topic Tech/Chips --topic team-18 --topic ticker/AAPX",
        "--topic '*' --source-weight herald.example=1",
    ],
)
def test_a_name_that_matches_or_is_like_no_other_gets_none(newsdb, flags):
    assert newsdb(f"subscribe phone --limit 5/h {flags}").err == ""


@pytest.mark.usefixtures("in_use")
def test_update_warns_too(newsdb):
    newsdb("subscribe phone --topic '*'")
    assert "did you mean 'Tech'" in newsdb("update phone --exclude tech").err


def test_a_rule_that_came_first_is_warned_of_once_when_the_feed_comes(newsdb, server):
    newsdb("subscribe phone --topic tech --limit 5/h --source-weight www.pebble.example=1")
    address = server.serve("/a", rss(entry("a", datetime.now(UTC))))
    [of_topic] = newsdb(f"follow {address} --topic Tech").err.splitlines()
    [of_source] = newsdb("fetch").err.splitlines()
    assert ("mean 'Tech'" in of_topic, "mean 'pebble.example'" in of_source) == (True, True)
    assert newsdb(f"follow {server.serve('/b', rss())}").err + newsdb("fetch").err == ""


def test_only_the_latest_items_are_read(newsdb, db, monkeypatch):
    db.add_many(Item(f"n{n}", ["Tech" if n else "tech"]) for n in range(600))
    assert newsdb("subscribe desk --topic tech").err == ""
    monkeypatch.setattr(near_misses, "_MOST_ITEMS", 599)
    assert "no feed or recent item" in newsdb("subscribe desk --topic tech").err
