"""Each route gives what its Python call does."""

from datetime import UTC, datetime, timedelta
from urllib.parse import quote

import pytest

from newsdb import NewsDB, NewsProvider, NewsSubscriptionEngine
from newsdb.web import create_app
from tests.web.helpers import TOKEN, client_of, ids, ok, refusal

ODD_NAMES = [
    "https://example.org/a?b=c#d",
    "/a//b/",
    "100% é 😀",
    "a\n",
    "\nb",
    "%2F",
    "a+b c",
    "<b>'\"",
    "receive",
]


def receipts_of(deliveries):
    return {"receipts": [each["receipt"] for each in deliveries]}


def test_an_item_is_added_read_revised_and_retracted(operator, db):
    db.subscribe("desk", ["oil"])
    item = {"id": "a", "topics": ["oil"], "score": 7.5, "time": "2029-12-31T23:00:00.000Z"}
    item |= {"data": {"title": "Oil"}, "source": "wire", "story": "s"}
    assert ok(operator.post("/api/items", json=item | {"aliases": ["b"]})) == {"new": 1}
    assert ok(operator.post("/api/items", json=item)) == {"new": 0}
    assert ok(operator.get("/api/items/b")) == item
    changes = {"score": 9, "source": None, "time": "2029-12-31T23:00:00+01:00", "notify": False}
    assert [ok(operator.patch("/api/items/a", json=changes)) for _ in "12"] == [
        {"revised": True},
        {"revised": False},
    ]
    assert ok(operator.get("/api/items/a")) == item | {
        "score": 9,
        "source": None,
        "time": "2029-12-31T22:00:00.000Z",
    }
    db.receive("desk")
    assert ok(operator.delete("/api/items/a")) == {"received_by": ["desk"]}
    assert refusal(operator.get("/api/items/a")) == (404, "the item 'a' has been retracted or pruned")
    assert (
        operator.get("/api/items/c").status_code == operator.patch("/api/items/c", json={}).status_code == 404
    )


@pytest.mark.parametrize("wrong", [{"score": "high"}, {"time": "noon"}, {"title": "Oil"}])
def test_a_list_is_added_whole_or_not_at_all(operator, db, wrong):
    items = [{"id": id, "topics": []} for id in "aba"]
    status, detail = refusal(operator.post("/api/items", json=[*items, {"id": "c", "topics": []} | wrong]))
    assert (status, detail[:9], db.items()) == (400, "items[3]:", [])
    assert ok(operator.post("/api/items", json=items)) == {"new": 2}


def test_a_subscriber_is_created_changed_and_removed(operator, db):
    url = "/api/subscribers/phone"
    rule = ok(operator.put(url, json={"topics": ["*"], "limit": "5/d", "mute": ["golf"]}))["rule"]
    assert (rule, rule["limit"]) == (db.status("phone")[0].rule, "5/d")
    assert ok(operator.put(url, json=rule))["rule"] == rule
    changed = ok(operator.patch(url, json={"mute": None, "paused": True}))["rule"]
    assert changed == rule | {"mute": None, "paused": True}
    status = ok(operator.get(url))
    assert (status["max_age"], status["waiting"]) == (2 * 86400, 0)
    assert ok(operator.get(url, params={"brief": "true"}))["waiting"] is None
    assert [ok(operator.delete(url)) for _ in "12"] == [{"removed": True}, {"removed": False}]
    assert operator.get(url).status_code == operator.patch(url, json={}).status_code == 404


def test_any_text_can_be_an_id_or_a_name(live, db):
    for name in ODD_NAMES:
        assert (
            ok(live.put(f"/api/subscribers/{quote(name, safe='')}", json={"topics": [name]}))["subscriber"]
            == name
        )
        db.add(name, [name])
        assert ok(live.get(f"/api/items/{quote(name)}"))["id"] == name
        assert ok(live.get("/api/why", params={"subscriber": name, "item": name}))["verdict"] == "pending"


def test_workers_receive_for_one_subscriber_for_a_label_or_for_everyone(operator, db, clock):
    db.subscribe_many({"a": {"topics": ["*"]}, "b": {"topics": ["*"]}, "c": {"topics": ["*"], "via": "mail"}})
    db.add("x", ["oil"])
    [first] = ok(operator.post("/api/receive", json={"subscriber": "a", "lease": "1h"}))
    assert first == db.delivery(first["receipt"]).to_dict() | {"receipt": first["receipt"]}
    clock.advance(minutes=59)
    assert [each["subscriber"] for each in ok(operator.post("/api/receive"))] == ["b"]
    assert [each["subscriber"] for each in ok(operator.post("/api/receive", json={"via": "mail"}))] == ["c"]
    assert ok(operator.post("/api/receive", json={"wait": "1ms"})) == []
    assert operator.post("/api/receive", json={"subscriber": "nobody"}).status_code == 404


@pytest.mark.parametrize(
    ("verb", "options", "state", "attempts_after_a_minute"),
    [
        ("ack", {}, "delivered", []),
        ("retry", {"after": "1m", "error": "busy"}, "pending", [2, 2]),
        ("retry", {"after": "2m"}, "pending", []),
        ("fail", {"error": "gone"}, "failed", []),
        ("release", {}, "pending", [1, 1]),
    ],
)
def test_receipts_are_settled_once(operator, db, clock, verb, options, state, attempts_after_a_minute):
    db.subscribe("desk", ["*"])
    db.add("a", ["oil"]), db.add("b", ["oil"])
    body = receipts_of(ok(operator.post("/api/receive", json={"lease": "1h"}))) | options
    assert [ok(operator.post(f"/api/{verb}", json=body))["count"] for _ in "12"] == [2, 0]
    assert {(each.state, each.error) for each in db.history("desk")} == {(state, options.get("error"))}
    clock.advance(minutes=1)
    assert [each.attempt for each in db.receive("desk")] == attempts_after_a_minute


@pytest.mark.parametrize("verb", ["ack", "retry", "fail", "release"])
def test_an_altered_receipt_settles_nothing_and_one_that_is_gone_is_passed_over(operator, db, verb):
    db.subscribe("stays", ["*"]), db.subscribe("goes", ["*"])
    db.add("a", ["oil"])
    own, other = (db.receive(name)[0].receipt for name in ("stays", "goes"))
    altered = other[:60] + ("B" if other[60] == "A" else "A") + other[61:]
    assert operator.post(f"/api/{verb}", json={"receipts": [own, altered]}).status_code == 404
    db.unsubscribe("goes")
    assert ok(operator.post(f"/api/{verb}", json={"receipts": [other, own]})) == {"count": 1}


def test_looking_gives_what_the_calls_give(operator, db, clock):
    db.subscribe("phone", ["*"], limit="2/d")
    for score, id in enumerate("abcde"):
        db.add(id, ["oil"], score=score, time=clock.now - timedelta(hours=score))
    db.receive("phone")[0].ack()

    def get(call, **query):
        return ok(operator.get(f"/api/{call}", params=query))

    assert get("why", subscriber="phone", item="a") == db.why("phone", "a").to_dict()
    assert get("peek", subscriber="phone", n=2) == [each.to_dict() for each in db.peek("phone", n=2)]
    assert ids(get("missed", subscriber="phone", since="90m")) == ["b", "a"]
    assert ids(get("missed", subscriber="phone", since="2029-12-31T23:30:00Z")) == ["a"]
    [first] = get("history", subscriber="phone", n=1)
    assert ids([first, *get("history", subscriber="phone", before=first["cursor"])]) == ["e", "d"]
    assert ids(get("history", subscriber="phone", state="pending", before="2031-01-01T00:00+01:00")) == ["d"]
    assert get("reach", item="a") == {"limit": 1}
    assert get("stats", since="1h") == db.stats(since="1h").to_dict()
    assert ok(operator.post("/api/preview", json={"id": "draft", "topics": ["oil"]})) == {"limit": 1}
    assert db.add("draft", [])


@pytest.mark.parametrize("owner", [NewsProvider, NewsSubscriptionEngine])
def test_another_classes_channel_can_be_looked_at_and_not_changed(opened, owner):
    handle = opened(owner, channel="theirs")
    if owner is NewsProvider:
        handle.add_subscription(1, 0, 1, ["oil"]), handle.news_received(7, 1000, 5, ["oil"])
        handle.publish(2000, 5000)
    else:
        handle.register_subscriber("1", "oil", 1), handle.publish_item("7", "oil", 3)
    client = client_of(
        create_app(db := opened(NewsDB, channel="theirs", clock=lambda: datetime.now(UTC)), token=TOKEN),
        TOKEN,
    )
    before = db.status(brief=True)[0].rule, db.items(), db.history("1")
    assert ids(ok(client.get("/api/history?subscriber=1"))) == ["7"]
    looks = "items/7", "subscribers/1", "why?subscriber=1&item=7", "peek?subscriber=1", "missed?subscriber=1"
    for path in *(f"/api/{each}" for each in (*looks, "reach?item=7", "stats")), "/metrics", "/healthz":
        assert client.get(path).status_code == 200, path
    for method, path, body in [
        ("POST", "items", {"id": "8", "topics": []}),
        ("PATCH", "items/7", {"score": 1}),
        ("DELETE", "items/7", None),
        ("PUT", "subscribers/1", {"topics": []}),
        ("PATCH", "subscribers/1", {"paused": True}),
        ("DELETE", "subscribers/1", None),
        ("POST", "receive", {"subscriber": "1"}),
        ("GET", "stream?subscriber=1", None),
    ]:
        status, detail = refusal(client.request(method, f"/api/{path}", json=body))
        assert (status, owner.__name__ in detail) == (400, True), (path, detail)
    assert (db.status(brief=True)[0].rule, db.items(), db.history("1")) == before
