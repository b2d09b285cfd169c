"""`update`, `revise`, `missed`, `status --check`, and finding an item by its title."""

import json
import os
from datetime import UTC, datetime, timedelta

from newsdb import NewsDB


def test_update_changes_what_is_given_and_the_shown_flags_make_the_rule_again(newsdb, db):
    newsdb(
        "subscribe phone --topic '*' --limit 1/12m --distinct --mute 'price of gold' "
        "--quiet '23:00-07:00 UTC'"
    )
    [updated, _] = newsdb(
        "update phone --per-source 2 --notices --clear quiet --exclude a --exclude b"
    ).out.splitlines()
    flags = "--topic '*' --limit 1/12m --exclude a --exclude b --mute 'price of gold' "
    flags += "--distinct --per-source 2 --notices"
    assert updated == f"Updated phone: {flags}"
    assert newsdb(f"subscribe phone {flags}").out.startswith("Already subscribed")
    newsdb("update phone --no-distinct --paused")
    assert (db.status()[0].rule["distinct"], db.status()[0].rule["topics"]) == (False, [])
    for wrong in "", "--clear nonsense", "--clear limit", "--limit 1/h --clear limit":
        newsdb(f"update phone {wrong}", status=2)
    newsdb("update nobody --limit 1/h", status=1)


def test_revise_changes_what_is_given_and_a_title_keeps_the_rest_of_the_data(newsdb, db):
    newsdb("""add a --topic x --score 3 --title Old --data '{"n": 1}' --source wire --story yen""")
    assert newsdb("revise a --title New --story oil").out == "Revised a\n"
    item = db.item("a")
    assert (item.topics, item.score, item.data, item.source, item.story) == (
        ("x",),
        3,
        {"n": 1, "title": "New"},
        "wire",
        "oil",
    )
    assert newsdb("revise a --score 3 --json").objects == [{"id": "a", "revised": False}]
    newsdb("revise a", status=2)
    newsdb("revise typo --score 1", status=1)


def test_check_names_whoever_has_stalled_or_failed(newsdb, db):
    with NewsDB(os.environ["NEWSDB_URL"], clock=lambda: datetime.now(UTC) - timedelta(minutes=20)) as earlier:
        for name in "dead", "failing", "healthy":
            earlier.subscribe(name, ["*"], max_attempts=1)
        earlier.add("a", [])
    db.receive("failing")[0].retry(error="503")
    db.receive("healthy")[0].ack()
    assert newsdb("status --check 15m", status=1).out.startswith("dead: stalled for 20m")
    assert newsdb("status --check 1h", status=1).out == "failing: 1 failed\n"
    assert newsdb("status healthy --check 15m").out == ""
    assert [row["error"] for row in newsdb("history failing --state failed --json").objects] == ["503"]
    assert newsdb("history failing --state delivered --json").objects == []


def test_why_and_missed_find_items_by_title_and_list_the_choices(newsdb, db):
    db.subscribe("phone", ["*"], limit="1/h")
    db.add("a", [], score=2, data={"title": "Yen jumps"})
    db.add("b", [], score=1, data={"title": "Yen falls", "url": "https://example.org/FX"})
    assert newsdb("why phone 'yen JUMPS'").out.startswith("a  Yen jumps\nwaiting: ")
    assert newsdb("why phone org/fx --json").objects[0]["verdict"] == "waiting"
    choices = newsdb("why phone yen", status=1)
    assert ("Yen jumps" in choices.out, "Yen falls" in choices.out, "2 items" in choices.err) == (True,) * 3
    assert newsdb("why phone gold").out.startswith("unknown_item")
    assert [(row["id"], row["verdict"]) for row in newsdb("missed phone -n 1 --json").objects] == [
        ("a", "waiting")
    ]
    assert "Yen falls" in newsdb("missed phone").out


def test_a_digest_that_expired_fails_the_check_and_reach_counts_it(newsdb):
    earlier = datetime.now(UTC) - timedelta(hours=2)
    with NewsDB(os.environ["NEWSDB_URL"], clock=lambda: earlier) as db:
        db.subscribe("mail", ["*"], limit="1/d", max_age="1h")
        db.add("lost", [], score=2)
        db.add("next", [], score=1)
        db.receive("mail")
    assert "1 expired or failed" in newsdb("status --check 1h", status=1).out
    assert "aged_out: outranked" in newsdb("missed mail").out
    assert json.loads(newsdb("reach lost --json").out) == {"expired": 1}
    assert "outranked" in newsdb("reach next").out
    newsdb("reach nothing", status=1)
