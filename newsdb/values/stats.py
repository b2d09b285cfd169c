"""`Stats`: a channel at a glance."""

from dataclasses import asdict, dataclass, field
from datetime import datetime, timedelta
from typing import Any

from newsdb.values.model import json_time


@dataclass(frozen=True)
class Step:
    """What happened in one step of a period, from `time` until the next step's."""

    time: datetime
    added: int
    delivered: int
    expired: int
    failed: int


@dataclass(frozen=True)
class Stats:
    """A channel's subscribers and queues now, and what has happened in a period that ends now."""

    subscribers: int
    #: How many of them are paused, or have no topics.
    paused: int
    #: For each option that leaves some subscribers no allowance, how many. The largest count comes first.
    held_by: dict[str, int]
    pending: int
    #: How many of the pending deliveries a worker holds.
    leased: int
    failed: int
    #: How long the subscriber that has waited longest for a worker has waited. None if nobody is waiting.
    lag: timedelta | None
    added: int
    delivered: int
    expired: int
    #: The period in about 100 equal steps, oldest first.
    series: list[Step] = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        """The JSON object that `newsdb stats --json` prints. The lag is in seconds."""
        return asdict(self) | {
            "lag": None if self.lag is None else self.lag.total_seconds(),
            "series": [asdict(step) | {"time": json_time(step.time)} for step in self.series],
        }
