"""A desk alerter that is killed in the middle of a delivery, and resumes where it was.

python examples/desk_alerter.py
"""

import multiprocessing
import os
import tempfile
from pathlib import Path

from newsdb import Item, NewsDB

# Invented headlines.
WIRE = [
    Item("wire-1", ["markets/fx"], 7, data={"title": "Currency jumps on rate talk"}),
    Item("wire-2", ["sport"], 9, data={"title": "Cup final goes to penalties"}),
    Item("wire-3", ["oil"], 8, data={"title": "Pipeline outage lifts crude"}),
    Item("wire-4", ["markets/bonds"], 5, data={"title": "Yields drift lower"}),
    Item("wire-5", ["markets/equities"], 4, data={"title": "Shares open flat"}),
]


def alert(path: Path, die_at: str | None) -> None:
    with NewsDB(path) as db:
        # Both calls are safe to repeat at every start.
        db.subscribe("desk", ["markets/*", "oil"], limit="3/h", max_pending=1)
        db.add_many(WIRE)
        while deliveries := db.receive("desk", n=1, lease="1s", wait="1500ms"):
            [delivery] = deliveries
            print(f"  {delivery.item.id}, attempt {delivery.attempt}: {delivery.item.title}", flush=True)
            if delivery.item.id == die_at:
                os._exit(1)  # No clean-up of any kind, as with kill -9.
            delivery.ack()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "news.db")
        for caption, die_at in (
            ("The first run dies before it acknowledges:", "wire-1"),
            ("The second resumes:", None),
        ):
            print(caption, flush=True)
            run = multiprocessing.Process(target=alert, args=(path, die_at))
            run.start()
            run.join()
        with NewsDB(path) as db:
            for id in "wire-2", "wire-5":
                print(f"Why not {id}? {db.why('desk', id).detail}")


if __name__ == "__main__":
    main()
