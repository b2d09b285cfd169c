"""What a reader's token does, and what it never shows."""

from datetime import timedelta

import pytest

from newsdb import NewsDB
from newsdb.values import cursors
from newsdb.web import create_app
from tests.web.helpers import TOKEN, client_of, ids, ok, refusal


def test_a_reader_receives_looks_and_acknowledges_without_naming_itself(alice, db):
    db.subscribe("bob", ["news"])
    db.add("a", ["news"])
    assert ids(ok(alice.get("/api/peek"))) == ["a"]
    assert alice.post("/api/receive", json={"via": "mail"}).status_code == 403
    [delivery] = ok(alice.post("/api/receive", json={"subscriber": None}))
    both = [delivery["receipt"], db.receive("bob")[0].receipt]
    assert refusal(alice.post("/api/ack", json={"receipts": both})) == (
        403,
        "a receipt is another subscriber's",
    )
    assert ok(alice.post("/api/ack", json={"receipts": both[:1]})) == {"count": 1}
    assert ok(alice.get("/api/why?subscriber=alice&item=a"))["verdict"] == "delivered"


def test_a_reader_cannot_tell_whether_another_subscriber_exists(alice, db):
    db.subscribe("bob", [])
    for path in "/api/subscribers/", "/api/history?subscriber=", "/api/stream?subscriber=":
        assert refusal(alice.get(f"{path}bob")) == refusal(alice.get(f"{path}nobody"))


def test_a_reader_edits_only_its_preferences(alice, db):
    db.update("alice", limit="5/d", exclude=["premium"])
    own = {"mute": ["golf"], "exclude_sources": ["tabloid"], "paused": True}
    own |= {f"{kind}_weights": {"oil": 2} for kind in ("topic", "source", "word")}
    rule = db.status("alice")[0].rule
    for name in rule.keys() - own.keys():
        assert alice.patch("/api/subscribers/alice", json=own | {name: None}).status_code == 403
    assert alice.put("/api/subscribers/alice", json={"topics": ["*"]}).status_code == 403
    assert alice.delete("/api/subscribers/alice").status_code == 403
    assert db.status("alice")[0].rule == rule
    assert ok(alice.patch("/api/subscribers/alice", json=own))["rule"] == rule | own


@pytest.mark.parametrize("end", [lambda db: db.link("alice", renew=True), lambda db: db.unsubscribe("alice")])
def test_renewing_and_unsubscribing_end_both_tokens(alice, browser, db, end):
    feed = f"/reader/feed.atom?token={db.link('alice').feed_token}"
    end(db)
    db.subscribe("alice", ["news"])
    assert alice.get("/api/peek").status_code == browser.get(feed).status_code == 401


@pytest.mark.parametrize("rule", [{}, {"limit": "1/d"}, {"limit": "1/d", "pace": True}], ids=str)
def test_embargoed_items_make_no_difference_to_what_a_reader_sees(target, clock, rule):
    secrets = ["held", "muted", "off-topic", "withdrawn", "while-paused", "alias", *map(str, range(9))]

    def seen(channel, *, has_secrets):
        with NewsDB(target, channel=channel, clock=clock) as db:

            def embargo(id, topic="news", **options):
                if has_secrets:
                    db.add(id, [topic], score=9, time=clock.now + timedelta(hours=1), **options)

            db.subscribe("alice", ["news"], mute=["golf"], notices=True, **rule)
            embargo("held", aliases=["alias"]), embargo("muted", data={"title": "golf"})
            db.add("a", ["news"], score=1), db.add("b", ["news"], score=2)
            embargo("off-topic", "other"), embargo("withdrawn"), db.retract("withdrawn")
            for number in range(9):
                embargo(str(number))
            db.update("alice", paused=True), embargo("while-paused"), db.update("alice", paused=False)
            client = client_of(create_app(db, token=TOKEN), db.link("alice").token)
            received = ids(ok(client.post("/api/receive", json={"n": 1})))
            paths = [f"{call}?n={n}" for call in ("peek", "missed", "history") for n in (1, 50)]
            paths += ["subscribers/alice", "history?state=not_due", "history?state=retracted"]
            for id in "a", "b", *secrets[:6]:
                paths += [f"why?item={id}", f"history?before={cursors.write(clock.now, id)}"]
            return {path: ok(client.get(f"/api/{path}")) for path in paths} | {"received": received}

    assert seen("with", has_secrets=True) == seen("without", has_secrets=False)


def test_an_item_is_shown_once_its_embargo_ends_unless_it_was_withdrawn(alice, db, clock):
    for id in "kept", "withdrawn":
        db.add(id, ["news"], time=clock.now + timedelta(hours=1))
    db.retract("withdrawn")
    clock.advance(hours=1)
    assert ids(ok(alice.get("/api/history"))) == ["kept"]
    assert ok(alice.get("/api/why?item=withdrawn"))["verdict"] == "unknown_item"


def test_a_reader_is_told_of_the_retraction_of_what_it_had_and_pages_past_it(alice, db):
    for id in "abc":
        db.add(id, ["news"])
    db.ack_many(db.receive("alice")), db.retract("b")
    assert ok(alice.get("/api/why?item=b"))["verdict"] == "retracted"
    pages = [ok(alice.get("/api/history?n=1"))]
    for _ in range(3):
        pages.append(ok(alice.get(f"/api/history?n=1&before={pages[-1][0]['cursor']}")))
    assert list(map(ids, pages)) == [["c"], ["b"], ["a"], []]


def test_a_repeat_names_neither_the_other_subscriber_nor_its_item(alice, operator, db):
    db.subscribe("her-boss", ["private", "both"])
    db.update("alice", limit="5/d", distinct=True, unless_sent_to="her-boss")
    (
        db.add("his-item", ["private"], story="s"),
        db.add("same", ["news", "both"]),
        db.add("told", ["news"], story="s"),
    )
    db.receive("her-boss")
    for path in (
        "why?subscriber=alice&item=same",
        "why?subscriber=alice&item=told",
        "missed?subscriber=alice",
        "subscribers/alice",
    ):
        assert "her-boss" in operator.get(f"/api/{path}").text
        text = str(ok(alice.get(f"/api/{path}")))
        assert ("her-boss" in text, "his-item" in text) == (False, False)
    assert "her-boss" not in str(ok(alice.patch("/api/subscribers/alice", json={"mute": ["golf"]})))
    assert db.status("alice")[0].rule["unless_sent_to"] == "her-boss"


def test_a_past_rule_names_no_other_subscriber(alice, operator, db, clock):
    db.subscribe("her-boss", ["news"])
    db.update("alice", limit="5/d", max_age="1h", unless_sent_to="her-boss")
    db.add("same", ["news"])
    db.ack_many(db.receive("her-boss"))
    clock.advance(hours=2)
    db.update("alice", unless_sent_to=None)
    path = "/api/why?subscriber=alice&item=same"
    assert "her-boss" in operator.get(path).text
    assert ok(alice.get(path))["detail"] == "The rule of its time passed over it."
