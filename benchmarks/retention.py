"""The size of the file under an endless stream."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from benchmarks.harness import expect, scratch
from benchmarks.report import Table, Target
from benchmarks.work import messages
from newsdb import Item, NewsDB

_HOURS = 48
_LIMIT = 20


def _megabytes_by_hour(items_per_hour: int, forget_ids_after: str | None) -> Iterator[float]:
    now = datetime(2030, 1, 1, tzinfo=UTC)
    with scratch() as folder, NewsDB(folder / "news.db", durability="process", clock=lambda: now) as db:
        db.subscribe("instant", ["news"])
        db.subscribe("ranked", ["news"], limit=f"{_LIMIT}/h", max_age="2h")
        for _ in range(_HOURS):
            now += timedelta(hours=1)
            news = enumerate(messages(items_per_hour))
            db.add_many(Item(id, ["news"], n % 100, data=data) for n, (id, data) in news)
            for subscriber, due in (("instant", items_per_hour), ("ranked", _LIMIT)):
                ids = [delivery.item.id for delivery in db.receive(subscriber, n=items_per_hour)]
                expect(f"deliveries to {subscriber}", db.ack(subscriber, ids), due)
            db.prune("3h", forget_ids_after=forget_ids_after)
            with db.transaction() as connection:
                size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
                megabytes = connection.exec_driver_sql(size).scalar_one() / 1e6
            yield megabytes


def run(quick: bool) -> Iterator[Table]:
    """The size of the file under an endless stream, with `prune`."""
    items_per_hour = 100 if quick else 1000
    keeping, forgetting = (list(_megabytes_by_hour(items_per_hour, after)) for after in (None, "6h"))
    ratio = forgetting[-1] / forgetting[_HOURS // 2 - 1]
    yield Table(
        "An endless stream",
        f"Every simulated hour, {items_per_hour:,} items arrive for an instant and a ranked subscriber, and "
        '`prune("3h")` runs. Sizes count free pages, but not the write-ahead log.',
        ("Items so far", "Keeping ids (MB)", '`forget_ids_after="6h"` (MB)'),
        [
            (hour * items_per_hour, keeping[hour - 1], forgetting[hour - 1])
            for hour in range(12, _HOURS + 1, 12)
        ],
        [Target("Forgetting ids: size at the end ÷ halfway", ratio, "at most", 1.05)],
    )
