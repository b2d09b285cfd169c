"""Whatever is wrong with a request, it gets a clear refusal, and nothing changes."""

import asyncio
import json
import socket

import pytest
from fastapi import FastAPI

from newsdb import NewsDB
from newsdb.web import create_app
from newsdb.web.gate import MAX_BODY_BYTES
from tests.support import sqlite_only
from tests.web.helpers import TOKEN, client_of, ok, refusal, serving

ODD_VALUES = [
    None,
    True,
    -1,
    10**30,
    1e308,
    "",
    "\0",
    "\ud800",
    "x" * 3000,
    [],
    [[]],
    [{}],
    ["\ud800"],
    {"a": []},
]
ODD_TEXTS = [
    "",
    "\0",
    "-1",
    "9" * 5000,
    "²",
    "9999-12-31T23:59:59-23:00",
    "0001-01-01T00:00Z",
    "9" * 17 + "w",
]


@pytest.mark.parametrize(
    ("body", "detail"),
    [
        ("", "the body must be JSON"),
        ('{"id": "a", ', "the body must be JSON"),
        (b'{"id": "\xff"}', "the body must be JSON"),
        ('{"id": "a", "topics": [], "score": NaN}', "it has no NaN"),
        ('{"id": "a", "topics": [], "data": [1e999]}', "data must be JSON"),
        ('{"id": "a", "topics": [], "score": ' + "9" * 5000 + "}", "the body must be JSON"),
        ('{"id": "a", "topics": [], "data": "\\ud800"}', "data must be valid Unicode"),
        ('{"id": "a", "topics": [], "data": ' + "[" * 200 + "]" * 200 + "}", "at most 100 deep"),
        ("[" * 100_000, "nested too deeply"),
        ('{"id": "a", "topics": [], "time": "2030-01-01T00:00"}', "time must be a time with its zone"),
        ('{"id": "a", "topic": []}', "must be one of id, topics, score"),
        ('{"id": "a"}', "the item must have topics"),
        ('"a"', "the item must be a JSON object"),
    ],
    ids=lambda value: ascii(value[:40]),
)
def test_a_bad_body_is_refused_with_its_cause(operator, db, body, detail):
    status, said = refusal(operator.post("/api/items", content=body))
    assert (status, db.items()) == (400, [])
    assert detail in said


def test_a_body_may_have_a_byte_order_mark_and_any_content_type(operator):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    assert ok(operator.post("/api/items", content='\ufeff{"id": "é", "topics": []}', headers=form)) == {
        "new": 1
    }


@pytest.mark.parametrize(
    ("path", "status", "detail"),
    [
        ("why?item=a", 400, "the query must have subscriber"),
        ("peek?subscriber=a&m=3", 400, "each name in the query must be one of subscriber, n, not 'm'"),
        ("peek?subscriber=a&n=few", 400, "n must be an integer, not 'few'"),
        ("peek?subscriber=a&subscriber=b", 400, "the query must give each name once"),
        ("subscribers/a?brief=no", 400, "brief must be true or false, not 'no'"),
        ("receive", 404, "there is no GET at this address"),
        ("stats/", 404, "Not Found"),
    ],
)
def test_a_bad_address_is_refused_with_its_cause(operator, path, status, detail):
    assert refusal(operator.get(f"/api/{path}")) == (status, detail)


@sqlite_only
def test_no_odd_value_in_any_field_raises(operator, db):
    """The names come from the description. Each odd value goes into a request that is otherwise good."""
    db.subscribe("a", ["*"], limit="9/d"), db.add("a", ["oil"])
    good = {"id": "b", "topics": ["oil"], "item": "a", "receipts": [db.receive("a")[0].receipt]}
    answers = []
    for path, operations in ok(operator.get("/openapi.json"))["paths"].items():
        for method, operation in operations.items():
            url = path.replace("{id}", "a").replace("{name}", "a")
            if body := operation.get("requestBody"):
                schema = body["content"]["application/json"]["schema"]
                schema = schema.get("oneOf", [schema])[0]
                base = {name: good[name] for name in schema["required"]}
                for name in (*schema["properties"], "self", "subscriber", "\ud800"):
                    bodies = (json.dumps(base | {name: value}) for value in ODD_VALUES)
                    answers += [operator.request(method, url, content=each) for each in bodies]
            elif method == "get" and path != "/api/stream":
                names = [each["name"] for each in operation["parameters"] if each["in"] == "query"]
                base = {name: "a" for name in names if name in ("subscriber", "item")}
                answers += [
                    operator.get(url, params=base | {name: text}) for name in names for text in ODD_TEXTS
                ]
    assert len(answers) > 1000
    assert {refusal(each)[0] for each in answers if each.status_code != 200} == {400, 404}


@sqlite_only
def test_a_body_that_says_it_is_too_large_is_refused_unread(live):
    with socket.create_connection((live.base_url.host, live.base_url.port), timeout=30) as connection:
        head = f"POST /api/items HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {TOKEN}\r\n"
        connection.sendall(f"{head}Content-Length: {MAX_BODY_BYTES + 1}\r\n\r\n".encode())
        assert connection.recv(12) == b"HTTP/1.1 413"
    assert ok(live.post("/api/items", content=b"[]".ljust(MAX_BODY_BYTES))) == {"new": 0}


@sqlite_only
@pytest.mark.parametrize(("path", "status", "chunks"), [("/api/items", 413, 17), ("/api/ack", 401, 0)])
def test_a_body_without_end_is_read_no_further_than_the_limit_and_a_strangers_not_at_all(
    app, path, status, chunks
):
    (host := FastAPI()).mount("/news", app)
    read, sent = [], []

    async def receive():
        read.append(1)
        return {"type": "http.request", "body": b" " * 2**20, "more_body": True}

    async def send(message):
        sent.append(message)

    headers = [(b"authorization", f"Bearer {TOKEN}".encode())] if chunks else []
    scope = {
        "type": "http",
        "method": "POST",
        "path": f"/news{path}",
        "query_string": b"",
        "headers": headers,
    }
    asyncio.run(host(scope, receive, send))
    assert (sent[0]["status"], list(json.loads(sent[1]["body"])), len(read)) == (status, ["detail"], chunks)


def test_a_bug_is_logged_and_not_shown(app, caplog):
    app.get("/api/bug")(lambda: {}["the secret"])
    with serving(app) as client:
        assert refusal(client.get("/api/bug")) == (500, "something went wrong; the server's log says what")
    assert "KeyError" in caplog.text


@sqlite_only
def test_a_database_that_is_busy_gives_503_and_only_the_operator_is_told_where_it_is(opened, db, target):
    db.subscribe("alice", [])
    app = create_app(opened(NewsDB, timeout="10ms"), token=TOKEN)
    operator, alice = client_of(app, TOKEN), client_of(app, db.link("alice").token)
    with db.transaction():
        answers = [each.patch("/api/subscribers/alice", json={"paused": True}) for each in (operator, alice)]
    assert [(each.status_code, each.headers["retry-after"]) for each in answers] == [(503, "1")] * 2
    assert [target in each.text for each in answers] == [True, False]
