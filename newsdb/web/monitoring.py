"""What a load balancer and Prometheus ask."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from newsdb import InvalidInputError, Stats
from newsdb.feeds import Feed, Feeds
from newsdb.web.api import shapes
from newsdb.web.api.describing import described
from newsdb.web.api.wire import Fields, answer
from newsdb.web.context import database

router = APIRouter()

_METRICS = Fields(optional={"since": shapes.DURATION})


@router.get("/healthz", **described(shapes.record(status=shapes.TEXT), needs_token=False))
def health(request: Request) -> Response:
    """Say whether the database answers."""
    database(request).items(n=1)
    return answer({"status": "ok"})


@router.get("/metrics", **described(shapes.TEXT, query=_METRICS, media_type="text/plain"))
def metrics(request: Request) -> Response:
    """`stats` and the feeds' health, for Prometheus. The period is the last hour, unless `since` is given."""
    db = database(request)
    stats = db.stats(since=_METRICS.in_query(request).get("since", "1h"))
    try:
        feeds = Feeds(db).list()
    except InvalidInputError:  # The channel is another class's, which follows no feeds.
        feeds = []
    registry = CollectorRegistry()
    registry.register(_Figures(stats, feeds))
    return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)


@dataclass(eq=False)
class _Figures(Collector):
    """Every server reports the same. None is a counter, since `prune` would lower it."""

    stats: Stats
    feeds: list[Feed]

    def collect(self) -> Iterable[Metric]:
        return [*_of_channel(self.stats), *_of_feeds(self.feeds)]


def _of_channel(stats: Stats) -> Iterator[Metric]:
    lag_s = stats.lag.total_seconds() if stats.lag else 0
    for name, value, meaning in (
        ("lag_seconds", lag_s, "The longest that a subscriber has been waiting for a worker"),
        ("subscribers", stats.subscribers, "Subscribers"),
        ("subscribers_paused", stats.paused, "Subscribers that are paused, or have no topics"),
        ("pending", stats.pending, "Deliveries that are not acknowledged yet"),
        ("leased", stats.leased, "Pending deliveries that a worker holds"),
        ("failed", stats.failed, "Deliveries that have failed, and have not been requeued"),
        ("recently_added", stats.added, "Items added in the period"),
        ("recently_delivered", stats.delivered, "Deliveries acknowledged in the period"),
        ("recently_expired", stats.expired, "Deliveries that expired in the period"),
        (
            "recently_failed",
            sum(step.failed for step in stats.series),
            "Deliveries that failed in the period",
        ),
    ):
        yield GaugeMetricFamily(f"newsdb_{name}", meaning, value)
    held = {(option,): count for option, count in stats.held_by.items()}
    yield _labelled("subscribers_held", "Subscribers that an option leaves no allowance", ["option"], held)


def _of_feeds(feeds: list[Feed]) -> Iterator[Metric]:
    def for_each(name: str, meaning: str, field: str) -> Metric:
        values = {(feed.key, feed.address): getattr(feed, field) for feed in feeds}
        return _labelled(f"feed_{name}", meaning, ["key", "address"], values)

    yield GaugeMetricFamily("newsdb_feeds", "Followed feeds", len(feeds))
    failing = sum(feed.error is not None for feed in feeds)
    yield GaugeMetricFamily("newsdb_feeds_failing", "Feeds whose last fetch failed", failing)
    yield for_each("failures", "Fetches in a row that have failed", "failures")
    yield for_each("last_success_timestamp_seconds", "When it was last fetched", "last_success_at")
    yield for_each("last_new_entry_timestamp_seconds", "When it last had a new entry", "last_new_entry_at")


def _labelled(
    name: str, meaning: str, labels: list[str], values: Mapping[Any, float | datetime | None]
) -> Metric:
    family = GaugeMetricFamily(f"newsdb_{name}", meaning, labels=labels)
    for names, value in values.items():
        if value is not None:
            family.add_metric(names, value.timestamp() if isinstance(value, datetime) else value)
    return family
