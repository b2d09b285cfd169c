import sys
from datetime import UTC, datetime, timedelta

import pytest

from newsdb import Item, NewsDB, NewsProvider


def test_subscribe_shows_the_rule_that_it_replaced(newsdb):
    assert (
        newsdb("subscribe big --topic '*' --min-score 4.5").out
        == "Subscribed big: --topic '*' --min-score 4.5\n"
    )
    assert newsdb("subscribe big --topic a --topic b --limit 5/h").out.splitlines() == [
        "Subscribed big: --topic a --topic b --limit 5/h",
        "This replaces: --topic '*' --min-score 4.5",
    ]
    assert newsdb("subscribe big --topic a --topic b --limit 5/h").out.startswith("Already subscribed")


def test_every_rule_option_reaches_the_rule(newsdb, db):
    options = "--min-score -1 --limit 9/d --limit 5/h --max-age 6h --max-pending 2"
    options += " --urgent-score 7.5 --max-attempts 3"
    options += " --require a --exclude b --mute c --distinct --per-source 4"
    options += " --quiet '23:00-07:00 UTC' --notices --pace --topic-weight 'a/*=-2'"
    options += " --source-weight a=b=0.5 --word-weight 'oil price=3' --no-backfill"
    options += " --via mail --keyword d --exclude-source e --unless-sent-to desk"
    newsdb(f"subscribe phone --topic tech {options}")
    assert db.status("phone")[0].rule == {
        **{"topics": ["tech"], "min_score": -1, "limit": ["9/d", "5/h"], "max_age": "6h"},
        **{"max_pending": 2, "urgent_score": 7.5, "max_attempts": 3},
        **{"require": ["a"], "exclude": ["b"], "mute": ["c"], "distinct": True, "per_source": 4},
        **{"quiet": "23:00-07:00 UTC", "notices": True, "pace": True, "backfill": False},
        **{"topic_weights": {"a/*": -2}, "source_weights": {"a=b": 0.5}, "word_weights": {"oil price": 3}},
        **{"via": "mail", "keywords": ["d"], "exclude_sources": ["e"], "unless_sent_to": "desk"},
        **{"paused": False, "digest": None},  # One has its own commands, and the other cannot go with --pace.
    }
    assert options in newsdb("status").out


def test_a_weight_needs_a_number_and_is_cleared_by_its_flags_name(newsdb, db):
    for text in "sqlite", "sqlite=lots", "sqlite=nan":
        assert (
            "--word-weight"
            in newsdb(f"subscribe phone --topic a --limit 5/h --word-weight {text}", status=2).err
        )
    newsdb("subscribe phone --topic a --limit 5/h --word-weight sqlite=+2")
    assert db.status("phone")[0].rule["word_weights"] == {"sqlite": 2}
    newsdb("update phone --clear word-weight")
    assert db.status("phone")[0].rule["word_weights"] is None


def test_a_subscriber_is_paused_only_on_purpose(newsdb, db):
    db.subscribe("phone", ["tech"])
    assert "--paused" in newsdb("subscribe phone --limit 5/h", status=2).err
    assert db.status("phone")[0].rule["topics"] == ["tech"]
    newsdb("subscribe phone --paused")
    assert db.status("phone")[0].rule["topics"] == []


def test_unsubscribe_fails_for_a_name_that_it_does_not_know(newsdb, db):
    db.subscribe("phone", ["tech"])
    newsdb("unsubscribe phone")
    assert db.status() == []
    assert "phone" in newsdb("unsubscribe phone", status=1).err


def test_an_added_item_can_be_found_again(newsdb):
    line = """add a --topic x --score 9007199254740993 --time 2024-03-01T11:00+01:00 --data '{"n": 1}' """
    assert newsdb(line + "--title 'Yen jumps'").out == "Added a\n"
    assert newsdb(line + "--json").objects == [{"id": "a", "new": False}]
    newsdb("add b --title Other")
    data = {"n": 1, "title": "Yen jumps"}
    assert newsdb("items --match Yen --json").objects == [
        {
            "id": "a",
            "topics": ["x"],
            "score": 2**53 + 1,
            "time": "2024-03-01T10:00:00.000Z",
            "data": data,
            "source": None,
            "story": None,
        }
    ]


def test_retract_names_who_had_the_item_and_why_agrees(newsdb, db):
    db.subscribe("desk", ["*"])
    db.add("a", [])
    db.receive("desk")
    assert newsdb("retract a").out == "Retracted a; already received by desk\n"
    detail = db.why("desk", "a").detail
    assert newsdb("why desk a --json").objects == [{"verdict": "retracted", "detail": detail, "cause": None}]
    assert newsdb("why desk a").out == f"retracted: {detail}\n"


def test_retract_says_when_there_was_nothing_to_withdraw(newsdb, db):
    assert newsdb("retract typo").out == "Nothing was withdrawn: there is no item typo\n"
    assert newsdb("retract typo").out == "Nothing to do: typo was retracted or pruned before\n"
    assert newsdb("retract other --json").objects == [{"id": "other", "found": "unknown", "received_by": []}]


def test_history_and_status_follow_an_acknowledgement(newsdb, db):
    db.subscribe("desk", ["*"])
    db.add("a", [])
    db.add("b", [])
    assert newsdb("ack desk a missing").out == "Acknowledged 1; 1 not pending\n"
    assert [(row["id"], row["state"]) for row in newsdb("history desk --json").objects] == [
        ("b", "pending"),
        ("a", "delivered"),
    ]
    assert newsdb("history desk -n 1").out.splitlines()[2].startswith("pending")
    assert newsdb("history desk --before 2001-01-01T00:00Z --json").out == ""
    [row] = newsdb("status desk --json").objects
    assert (row["pending"], row["delivered"], row["allowance"]) == (1, 1, None)


def test_prune_backup_and_copy_keep_what_is_recent(newsdb):
    with NewsDB("news.db", clock=lambda: datetime.now(UTC) - timedelta(days=9)) as db:
        db.add("old", [])
    newsdb("add new")
    assert newsdb("prune --older-than 7d").out == "Pruned 1 item\n"
    newsdb("backup backup.db")
    assert newsdb("copy backup.db copy.db").out.startswith("Copied ")
    assert newsdb("--db copy.db items --json").ids == ["new"]


def test_a_provider_channel_can_be_inspected_by_its_integer_ids(newsdb):
    with NewsProvider("news.db") as provider:
        provider.add_subscription(1, 5, 2, ["tech"])
        provider.news_received(100, 1000, 7, ["tech"])
        provider.publish(1500, 10_000)
    assert newsdb("--channel provider why 1 100").out.startswith("delivered")


@pytest.mark.parametrize(
    "line",
    [
        *("status", "items", "history a", "why a b", "receive a", "ack a b", "requeue a", "retract a"),
        *("unsubscribe a", "prune --older-than 1d", "backup b.db", "copy news.db b.db"),
    ],
)
def test_a_command_that_adds_nothing_creates_no_database(newsdb, folder, line):
    assert "news.db" in newsdb(line, status=1).err
    assert list(folder.iterdir()) == []


@pytest.mark.parametrize(("line", "status"), [("status", 0), ("items", 0), ("why a b", 0), ("history a", 1)])
def test_an_empty_channel_names_the_ones_that_exist(newsdb, line, status):
    newsdb("--channel sport add a")
    assert "you can choose 'sport'" in newsdb(line, status=status).err


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("nonsense", "No such command"),
        ("why phone", "Missing argument"),
        ("--db '' status", "set NEWSDB_URL"),
        ("status --db news.db", "before the command"),
        ("subscribe a --topic x --limit 5", '"5/h"'),
        ("subscribe a --topic x --max-age 6h", "--max-age"),
        ("subscribe a --topic x --limit 5/h --max-age 6", "--max-age must be a duration with a unit"),
        ("add a --score high", "'--score'"),
        ("add a --score nan", "finite"),
        ("add a --time 2024-03-01", "with a zone"),
        ("add a --data {", "not JSON"),
        ("add a --data 1 --title x", "must be an object"),
        ("ingest - --boost sqlite", "sqlite=4"),
        ("ingest - --tz Mars", "'--tz'"),
        ("receive -n 0", "'-n'"),
        ("receive --exec ./missing", "not a program"),
        ("receive --exec 'cat >out'", "sh -c"),
        ("receive --exec cat --no-ack", "--no-ack"),
    ],
)
def test_a_usage_error_is_one_line_and_exits_with_2(newsdb, line, message):
    result = newsdb(line, status=2)
    [error] = result.err.splitlines()
    assert error.startswith("newsdb: ")
    assert message in error
    assert result.out == ""


@pytest.mark.parametrize("url", ["postgresql://me:s3@cret@/d", "postgresql:///d?password=s3cret"])
@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("--db {} --help", 0),
        ("{} status", 2),
        ("--bd={} status", 2),
        ("items {}", 2),
        ("items -n {}", 2),
        ("backup {}", 2),
        ("ingest {}", 1),
        ("status {}", 1),
        ("prune --older-than {}", 2),
    ],
)
def test_a_password_is_not_echoed(newsdb, db, url, line, status):
    result = newsdb(line.format(url), status=status)
    assert "cret" not in result.out + result.err


@pytest.mark.parametrize(
    "keywords", ["host=db password = s3cret", "host=db dbname=news user=me password=s3cret"]
)
@pytest.mark.parametrize("line", ["items '{}'", "prune --older-than '{}'"])
def test_nor_is_one_among_keywords(newsdb, db, keywords, line):
    assert "cret" not in newsdb(line.format(keywords), status=2).err


def test_help_does_not_show_the_url_from_the_environment(newsdb, monkeypatch):
    monkeypatch.setenv("NEWSDB_URL", "postgresql://me:secret@/d")
    assert "secret" not in newsdb("--help").out


@pytest.mark.parametrize("line", ["items", "items --json", "receive", "receive --json"])
def test_item_text_never_acts_as_a_control_code_or_markup(newsdb, db, line):
    text = "[red]a[/red] [/x] :smile: \x1b[2J\x9b\x07\x7f\u202e\r"
    db.subscribe("desk", ["*"])
    db.add(text, [text], data={"title": text})
    out = newsdb(line).out
    assert "[red]a[/red] [/x] :smile:" in out
    assert out.replace("\n", "").isprintable()


def test_text_that_the_locale_lacks_is_spelled_out(newsdb, db):
    db.add("a", [], data={"title": "Café"})
    sys.stdout.reconfigure(encoding="ascii")
    try:
        assert "Caf\\xe9" in newsdb("items").out
    finally:
        sys.stdout.reconfigure(encoding="utf-8")


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("subscribe a --topic x --limit 5", 2),
        ("subscribe a --topic ''", 2),
        ("add ''", 2),
        ("ingest nope.csv", 1),
    ],
)
def test_a_refused_command_leaves_no_database_behind(newsdb, folder, line, status):
    newsdb(line, status=status)
    assert not list(folder.iterdir())


def test_the_librarys_advice_is_given_as_flags(newsdb):
    assert "add --limit 5/h or --max-pending 10" in newsdb("subscribe a --topic x --max-age 1h", status=2).err


def test_the_check_names_a_zone_whose_offsets_are_not_stored(newsdb, db):
    db.subscribe("phone", ["*"], limit="5/h", quiet="23:00-07:00 Europe/Paris")
    newsdb("status --check 1h")
    with db.transaction() as connection:
        connection.exec_driver_sql("DELETE FROM newsdb_zone_offsets")
    assert "Europe/Paris" in newsdb("status --check 1h", status=1).out


def test_history_goes_on_from_the_cursor_that_it_printed(newsdb, db):
    db.subscribe("desk", ["*"])
    db.add_many(Item(id, []) for id in "abc")
    [newest] = newsdb("history desk -n 1 --json").objects
    assert newsdb(f"history desk --before {newest['cursor']} --json").ids == ["b", "a"]
    assert "a time with a zone" in newsdb("history desk --before 2030-01-01", status=2).err
    assert "cursor" in newsdb("history desk --before yesterday", status=2).err
