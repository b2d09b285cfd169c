"""An asyncio consumer that never blocks its loop: it waits with `alisten`, and writes on a thread.

python examples/asyncio_consumer.py
"""

import asyncio
import tempfile
from pathlib import Path

from newsdb import NewsDB

COUNT = 5


async def produce(db: NewsDB) -> None:
    for n in range(COUNT):
        await asyncio.sleep(0.05)
        await asyncio.to_thread(db.add, f"tick-{n}", ["ticks"], data={"n": n})


async def consume(db: NewsDB) -> None:
    async for delivery in db.alisten("screen"):
        await asyncio.sleep(0.01)  # Stands for sending it somewhere.
        await asyncio.to_thread(delivery.ack)
        print("handled", delivery.item.id)
        if delivery.item.data["n"] == COUNT - 1:
            return


async def main(path: Path) -> None:
    db = await asyncio.to_thread(NewsDB, path)
    try:
        await asyncio.to_thread(db.subscribe, "screen", ["ticks"])
        await asyncio.gather(produce(db), consume(db))
    finally:
        await asyncio.to_thread(db.close)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder, "news.db")))
