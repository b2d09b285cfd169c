"""Without --lease, the command leases by each subscriber's rule, and renews by it."""

import shlex
import sys
from datetime import UTC, datetime, timedelta


def test_an_unacknowledged_delivery_stays_away_for_half_of_max_age(newsdb, db):
    db.subscribe("desk", ["*"], limit="5/s", max_age="40s")
    db.add("a", [])
    newsdb("receive desk --no-ack")
    until = datetime.fromisoformat(db.why("desk", "a").detail.split()[-1].rstrip("."))
    assert until - db.history("desk")[0].time >= timedelta(seconds=20) >= until - datetime.now(UTC)


def test_a_handler_that_outlasts_max_age_keeps_its_delivery(newsdb, db):
    db.subscribe("desk", ["*"], limit="5/s", max_age="3s")
    db.add("a", [])
    slow = shlex.join([sys.executable, "-c", "import time; time.sleep(3.2)"])
    newsdb(f"receive desk --exec {shlex.quote(slow)}")
    assert db.why("desk", "a").verdict == "delivered"
