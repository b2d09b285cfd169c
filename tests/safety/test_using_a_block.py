"""`using` with the connection that `transaction()` yields, which lets others into the block."""

import asyncio
from contextlib import closing, suppress
from typing import Annotated

import httpx
import pytest
from fastapi import Depends, FastAPI, HTTPException
from sqlalchemy import Connection
from sqlalchemy.orm import Session

from newsdb import InvalidInputError, NewsDB, NewsSubscriptionEngine
from tests.safety.running import in_background
from tests.safety.using.applications import ChangeOfMindError, OnDriver
from tests.support import is_postgresql


def test_another_thread_joins_a_block_through_its_connection(any_target):
    with NewsDB(any_target) as db:
        with suppress(ChangeOfMindError), db.transaction() as connection:
            assert in_background(db.using(connection).add, "undone", [])()
            assert db.item("undone")
            raise ChangeOfMindError
        with db.transaction() as connection, Session(connection) as session:
            assert in_background(db.using(session).add, "kept", [])()
        assert [item.id for item in db.items()] == ["kept"]
        with pytest.raises(InvalidInputError, match="closed"):
            db.using(connection).add("late", [])


def test_another_handle_joins_a_block_through_its_connection(db, opened):
    engine = opened(NewsSubscriptionEngine)
    engine.register_subscriber("desk", "*", 0)
    with suppress(ChangeOfMindError), db.transaction() as connection:
        assert engine.using(connection).publish_item("undone", "FX", 1) == ["desk"]
        raise ChangeOfMindError
    with db.transaction() as connection:
        engine.using(connection).publish_item("kept", "FX", 1)
    assert engine.get_pending("desk") == ["kept"]


def test_inside_a_block_another_connection_is_refused_at_once(db, target):
    with (
        closing(OnDriver(target, "psycopg" if is_postgresql(target) else "sqlite3")) as app,
        db.transaction(),
        pytest.raises(InvalidInputError, match="the connection that the block yields"),
    ):
        db.using(app.connection).add("a", [])


@pytest.mark.parametrize("endpoint", ["def", "async"])
def test_a_fastapi_endpoint_joins_the_block_of_its_dependency(any_target, endpoint):
    db, app = NewsDB(any_target), FastAPI()

    def block():
        with db.transaction() as connection:
            yield connection

    @app.post("/def/{id}")
    def add(id: int, connection: Annotated[Connection, Depends(block)]):
        db.using(connection).add(str(id), [])
        if id % 2:
            raise HTTPException(409)

    @app.post("/async/{id}")
    async def add_on_the_loop(id: int, connection: Annotated[Connection, Depends(block)]):
        add(id, connection)

    async def post_each():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://app") as client:
            return [(await client.post(f"/{endpoint}/{id}")).status_code for id in range(4)]

    with db:
        assert asyncio.run(post_each()) == [200, 409, 200, 409]
        assert sorted(item.id for item in db.items()) == ["0", "2"]
