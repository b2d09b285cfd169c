"""`peek`, `preview`, `stats`, and the totals of `status`."""

from newsdb import Item


def test_peek_shows_what_goes_now_and_spends_nothing(newsdb, db):
    db.subscribe("phone", ["*"], limit="1/h")
    assert newsdb("peek phone").err == "Nothing is waiting for phone.\n"
    db.add_many([Item("low", ["a"], 1), Item("top", ["a"], 2, data={"title": "Yen \x1b[2J"})])
    first, second = newsdb("peek phone").out.splitlines()[2:]
    assert first.startswith("now")
    assert first.endswith("Yen \\x1b[2J")
    assert second.startswith("later: outranked")
    assert newsdb("peek phone --json").objects == [each.to_dict() for each in db.peek("phone")]
    assert newsdb("receive phone --json").ids == ["top"]
    newsdb("peek nobody", status=1)


def test_preview_takes_what_add_takes_and_adds_nothing(newsdb, db):
    db.subscribe("phone", ["*"], limit="1/h", mute=["yen"])
    db.subscribe("desk", ["fx"], min_score=5)
    draft = "--topic fx --score 7 --title 'Yen jumps' --json"
    assert newsdb(f"preview {draft}").objects == [{"excluded": 1, "pending": 1}]
    assert "below_threshold" in newsdb("preview wire-17 --topic fx").out
    assert db.items() == []


def test_stats_gives_the_totals_and_the_period_in_ten_rows(newsdb, db):
    db.subscribe("phone", ["*"], limit="1/h")
    db.subscribe("away", [])
    db.add("wire-17", ["fx"])
    newsdb("receive phone")
    lines = newsdb("stats --since 6h").out.splitlines()
    assert lines[:3] == [
        "2 subscribers: 1 paused, 1 held by limit",
        "Now: 0 pending (0 leased), 0 failed. Nobody is waiting for a worker",
        "In the last 6h: 1 added, 1 delivered, 0 expired",
    ]
    assert [line.split()[2:] for line in lines[6:]] == [["0"] * 4] * 9 + [["1", "1", "0", "0"]]
    [shown] = newsdb("stats --json").objects
    assert (shown["held_by"], shown["lag"], len(shown["series"])) == ({"limit": 1}, None, 100)
    newsdb("stats --since soon", status=2)


def test_status_of_a_crowd_opens_with_the_totals_and_shows_the_neediest(newsdb, db):
    db.subscribe_many({f"reader{n:02}": {"topics": ["*"]} for n in range(40)})
    db.add("wire-17", ["fx"])
    db.receive("reader33")[0].fail()
    lines = newsdb("status").out.splitlines()
    assert lines[0] == "40 subscribers"
    assert lines[6].startswith("reader33")
    assert lines[31:] == ["... and 15 others. To see them, give a name, a larger -n, or --json."]
    assert newsdb("status -n 40").out.count("reader") == len(newsdb("status --json").objects) == 40
