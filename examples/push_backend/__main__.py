"""One story's way to a crowd of phones: `python -m examples.push_backend DATABASE [READERS [WORKERS]]`.

DATABASE is a new SQLite file, or the URL of an empty PostgreSQL database.
"""

import asyncio
import sys
import time

from sqlalchemy import create_engine, make_url
from sqlalchemy.ext.asyncio import create_async_engine

from newsdb import NewsDB

from .backend import Backend, Base
from .gateway import Gateway
from .worker import send_batch, send_digests

ZONES = "Europe/Paris", "America/New_York", "Asia/Tokyo"


def url_for(database, *, sqlite, postgresql):
    if "://" in database:
        return make_url(database).set(drivername=f"postgresql+{postgresql}")
    return make_url(f"sqlite+{sqlite}://").set(database=database)


def work(database):
    """A real worker would go on for ever. This one stops when it has been idle for a second."""
    engine, gateway = create_engine(url_for(database, sqlite="pysqlite", postgresql="psycopg")), Gateway()
    with NewsDB(database, migrate=False) as db:
        while send_batch(db, engine, gateway, wait="1s"):
            pass
        send_digests(db, engine, print, wait="1ms")  # None is due until seven in the morning.
    engine.dispose()
    print(f"A worker sent {len(gateway.sent)} pushes")


def made_up_reader(number):
    token = f"dead-{number}" if number % 100 == 99 else f"token-{number}"
    return {"id": f"phone-{number}", "token": token, "topics": ["news/*"], "zone": ZONES[number % 3]}


async def run_worker(database):
    process = await asyncio.create_subprocess_exec(sys.executable, "-m", __package__, "work", database)
    if await process.wait():
        raise SystemExit("a worker failed")


async def show(database, readers="300", workers="2"):
    engine = create_async_engine(url_for(database, sqlite="aiosqlite", postgresql="asyncpg"))
    async with engine.begin() as connection:
        await connection.run_sync(Base.metadata.create_all)
    with NewsDB(database) as db:
        backend, started = Backend(engine, db), time.monotonic()
        await backend.import_readers([made_up_reader(number) for number in range(int(readers))])
        print(f"Imported {readers} readers in {time.monotonic() - started:.1f} s", flush=True)
        await backend.less_of("phone-0", "news/sport")
        await backend.delete_account("phone-1")
        await backend.set_paused("phone-2", True)
        await backend.want_digest(made_up_reader(2), "reader@example.org")
        article = "bridge", "The harbour bridge reopens", "news/local", 6
        print("Preview:", await backend.preview(*article), flush=True)
        await backend.publish(*article)
        await asyncio.gather(*(run_worker(database) for _ in range(int(workers))))
        print("Reach:", await backend.reach("bridge"))
    await engine.dispose()


match sys.argv[1:]:
    case ["work", database]:
        work(database)
    case [_, *sizes] if len(sizes) <= 2:
        asyncio.run(show(*sys.argv[1:]))
    case _:
        raise SystemExit(__doc__)
