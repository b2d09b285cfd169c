"""A live stream of news for each subscriber. The workers share nothing but the database.

uvicorn --app-dir examples/live_service service:app --workers 2 --timeout-graceful-shutdown 1
"""

import asyncio
import json
import os
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.middleware.trustedhost import TrustedHostMiddleware
from fastapi.responses import FileResponse, JSONResponse, StreamingResponse
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily

from newsdb import InvalidInputError, NewsDB, NotFoundError

HEARTBEAT = os.environ.get("HEARTBEAT", "15s")

db = NewsDB(os.environ.get("NEWSDB_URL", "news.db"))
app = FastAPI()
app.add_middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])


@app.get("/")
def page():
    return FileResponse(Path(__file__).with_name("page.html"))


@app.get("/streams/{subscriber:path}")
async def stream(subscriber: str):
    # Authentication goes here: as it stands, whoever can reach the port may read as any subscriber.
    await asyncio.to_thread(db.release, subscriber)  # What the last connection left unacknowledged comes now.

    async def events():  # A disconnect cancels this, so an offline subscriber spends no allowance.
        yield "retry: 1000\n\n"  # A browser reconnects after this many milliseconds.
        while True:
            deliveries = await db.areceive(subscriber, wait=HEARTBEAT)
            objects = [delivery.to_dict() | {"receipt": delivery.receipt} for delivery in deliveries]
            yield "".join(f"data: {json.dumps(each)}\n\n" for each in objects) or ": heartbeat\n\n"

    return StreamingResponse(events(), media_type="text/event-stream", headers={"Cache-Control": "no-store"})


@app.post("/acks/{receipt}")
def ack(receipt: str):
    # A receipt is signed, so holding one is proof enough.
    return {"acknowledged": db.delivery(receipt).ack()}


class Subscribers:
    """The figures come from the database, so every worker reports the same."""

    def collect(self):
        rows = db.status(brief=True)
        for family, field, meaning in (
            (CounterMetricFamily, "delivered", "Deliveries that have been acknowledged"),
            (GaugeMetricFamily, "pending", "Deliveries that are not acknowledged yet"),
            (GaugeMetricFamily, "failed", "Deliveries that have used all their attempts"),
        ):
            metric = family(f"newsdb_{field}", meaning, labels=["subscriber"])
            for row in rows:
                metric.add_metric([row.subscriber], getattr(row, field))
            yield metric


registry = CollectorRegistry()
registry.register(Subscribers())


@app.get("/metrics")
def metrics():
    # This names every subscriber, so it needs authentication too.
    return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)


@app.exception_handler(NotFoundError)
@app.exception_handler(InvalidInputError)
def refuse(_: Request, error: Exception):
    return JSONResponse({"detail": str(error)}, 404 if isinstance(error, NotFoundError) else 400)
