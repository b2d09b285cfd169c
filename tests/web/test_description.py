"""/openapi.json and the manual say what the API does."""

import inspect
import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from newsdb import NewsDB
from newsdb.web import create_app
from tests.support import sqlite_only
from tests.web.helpers import TOKEN, ok, serving

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture
def description(operator):
    return ok(operator.get("/openapi.json"))


def operations_in(description):
    return {
        (method, path): each
        for path, methods in description["paths"].items()
        for method, each in methods.items()
    }


def closed(schema):
    """The schema, allowing no field that it does not name."""
    if isinstance(schema, list):
        return [closed(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    inner = {name: closed(value) for name, value in schema.items()}
    return inner | {"additionalProperties": False} if "properties" in schema else inner


@sqlite_only
def test_every_operation_takes_and_answers_what_is_described(description, operator, db):
    untried = operations_in(description)

    def check(part, value):
        schema = part["content"]["application/json"]["schema"] | {"components": description["components"]}
        Draft202012Validator.check_schema(schema)
        Draft202012Validator(closed(schema)).validate(value)

    def call(method, path, body=None, **query):
        operation = untried.pop((method, path))
        assert query.keys() <= {each["name"] for each in operation["parameters"]}
        if body is not None:
            check(operation["requestBody"], body)
        answer = ok(operator.request(method, path.format(id="a", name="phone"), json=body, params=query))
        assert answer
        check(operation["responses"]["200"], answer)
        assert operation["responses"].keys() <= {"200", "400", "401", "403", "404", "413", "503"}
        return answer

    call("put", "/api/subscribers/{name}", {"topics": ["*"], "limit": "2/d", "pace": None})
    call("patch", "/api/subscribers/{name}", {"word_weights": {"oil": 1.5}, "distinct": "1h"})
    call("post", "/api/items", [{"id": id, "topics": ["oil"], "data": {"title": id}} for id in "abc"])
    call("post", "/api/preview", {"id": "d", "topics": ["oil"], "time": None})
    call("patch", "/api/items/{id}", {"score": -1, "source": "wire"})
    receipts = [each["receipt"] for each in call("post", "/api/receive", {"n": 5})]
    for verb in "ack", "retry", "fail", "release":
        call("post", f"/api/{verb}", {"receipts": receipts[:1]})
    for look in "peek", "missed", "history":
        call("get", f"/api/{look}", subscriber="phone")
    call("get", "/api/why", subscriber="phone", item="a"), call("get", "/api/reach", item="a")
    call("get", "/api/stats"), call("get", "/healthz")
    for path in "/api/items/{id}", "/api/subscribers/{name}":
        call("get", path), call("delete", path)
    assert untried.keys() == {("get", "/api/stream"), ("get", "/metrics")}  # These two are not JSON.


@sqlite_only
def test_each_operation_takes_every_argument_of_the_call_that_it_is_named_after(description):
    calls = [each for each in operations_in(description).values() if hasattr(NewsDB, each["operationId"])]
    assert len(calls) > 10
    for operation in calls:
        if operation["operationId"] != "ack":  # That is `Delivery.ack`.
            parameters = inspect.signature(getattr(NewsDB, operation["operationId"])).parameters.values()
            keywords = [each.name for each in parameters if each.kind is each.KEYWORD_ONLY]
            assert [name for name in keywords if f'"{name}"' not in json.dumps(operation)] == []


@sqlite_only
def test_the_manual_lists_every_path(description):
    page = (DOCS / "api.md").read_text()
    paths = (path.replace("{id}", "ID").replace("{name}", "NAME") for path in description["paths"])
    assert [path for path in paths if not re.search(rf"{path}\b", page)] == []


@sqlite_only
@pytest.mark.skipif(not (shutil.which("curl") and shutil.which("jq")), reason="needs curl and jq")
def test_the_manuals_session_prints_what_it_says(target):
    session = "".join(
        re.findall(r"^```console\n(.*?)^```", (DOCS / "api.md").read_text(), re.DOTALL | re.MULTILINE)
    )
    lines = session.splitlines()
    script = "\n".join(line[2:] for line in lines if line.startswith("$ "))
    with NewsDB(target) as db, serving(create_app(db, token=TOKEN)) as client:
        script = script.replace("http://127.0.0.1:8765", str(client.base_url).rstrip("/"))
        environment = {"PATH": os.environ["PATH"], "NEWSDB_TOKEN": TOKEN}
        result = subprocess.run(
            ["bash", "-ec", script], env=environment, capture_output=True, text=True, timeout=60
        )
    assert result.stdout.splitlines() == [line for line in lines if not line.startswith("$ ")], result.stderr
    assert result.stdout
