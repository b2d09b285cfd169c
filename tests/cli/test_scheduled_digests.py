"""`--digest` and `--via`, with `receive --batch`."""

import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from newsdb import Item, NewsDB

SEND = """--batch --exec "sh -c 'cat >> sent; echo >> sent'" """


def batches():
    texts = Path("sent").read_text().split("\n\n")[:-1]
    return [
        [(each["subscriber"], each["id"]) for each in map(json.loads, text.splitlines())] for text in texts
    ]


@pytest.fixture
def due(db):
    """Two digests that fell due an hour ago, and a phone."""
    now = datetime.now(UTC)
    with NewsDB("news.db", clock=lambda: now - timedelta(hours=2)) as earlier:
        for name in "ann", "bob":
            earlier.subscribe(
                name, ["*"], limit="2/d", via="mail", digest=f"{now - timedelta(hours=1):%H:%M} UTC"
            )
    db.subscribe("phone", ["*"])
    db.add_many(Item(id, [], score) for score, id in enumerate("abc"))


@pytest.mark.parametrize("how", ["", "--follow -n 4"])
def test_each_digest_is_one_batch_and_comes_once(newsdb, db, due, how):
    newsdb(f"receive --via mail {how} {SEND}")
    db.add("late", [], score=9)
    newsdb(f"receive --via mail {SEND}")
    assert batches() == [[(name, "c"), (name, "b")] for name in ("ann", "bob")]
    assert "it waits for the digest at" in newsdb("why ann late").out


def test_a_failure_under_one_label_is_no_failure_of_anothers_run(newsdb, due):
    newsdb("receive --via mail --batch --exec false", status=1)
    newsdb(f"receive {SEND}")
    assert batches() == [[("phone", id) for id in "abc"]]


def test_the_flags_make_the_rule_and_are_shown_again(newsdb):
    flags = "--topic '*' --limit 10/d --via mail --unless-sent-to phone --digest '07:00,18:00 Europe/Paris'"
    assert newsdb(f"subscribe inbox {flags}").out == f"Subscribed inbox: {flags}\n"
    assert "--limit 10/d" in newsdb("subscribe other --topic '*' --digest '07:00 UTC'", status=2).err


def test_a_replay_follows_the_schedule_even_of_a_paused_subscriber(newsdb):
    newsdb("subscribe inbox --topic '*' --limit 1/d --digest '07:00 UTC' --unless-sent-to phone")
    newsdb("pause inbox")
    rows = (f"n{hour},2020-01-{1 + hour // 24:02}T{hour % 24:02}:00Z,{hour}" for hour in range(0, 48, 4))
    Path("past.csv").write_text("id,time,score\n" + "\n".join(rows))
    delivered = [
        each["id"]
        for each in newsdb("replay past.csv --subscriber inbox --json").objects
        if each["type"] == "delivery"
    ]
    assert delivered == ["n4", "n28"]
