"""`Status`: where one subscriber stands."""

from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from typing import Any

from newsdb.values.model import json_time
from newsdb.values.rules import Rule


@dataclass(frozen=True)
class Status:
    """Where one subscriber stands."""

    subscriber: str
    rule: Rule
    ranked: bool
    #: The age limit in force, default included. None for an instant subscription.
    max_age: timedelta | None
    #: How many ordinary items it may be given now. None for an instant subscription.
    allowance: int | None
    #: When the rate window next gives allowance back, quiet hours end, or a digest comes. None if
    #: none of these is to come.
    next_allowance_at: datetime | None
    pending: int
    #: How many of the pending deliveries a worker holds now.
    leased: int
    not_due: int
    failed: int
    #: `expired` and `delivered` count since the subscription began; `prune` does not lower them.
    expired: int
    delivered: int
    oldest_pending_age: timedelta | None
    #: The option of the rule that leaves no allowance now, if one does.
    held_by: str | None = None
    #: How many candidates it has; in the list of all subscribers, up to 1,000. None in a brief status.
    waiting: int | None = None
    #: When it was last handed anything.
    last_delivery_at: datetime | None = None
    #: How long something could have been received and was not. None if nothing could, and in a brief status.
    stalled_for: timedelta | None = None
    #: The zone of its quiet hours, if no offsets are stored for this date. It then gets only urgent items.
    unknown_zone: str | None = None
    #: Whether the count stopped short, so that it has more candidates than `waiting`.
    waiting_capped: bool = False
    #: How many deliveries that were handed out since its last acknowledgement have expired or failed.
    lost_since_ack: int = 0

    def to_dict(self) -> dict[str, Any]:
        """The JSON object that `newsdb status --json` prints. Lengths of time are in seconds."""
        return {name: _as_json(value) for name, value in asdict(self).items()}


def _as_json(value: object) -> object:
    if isinstance(value, datetime):
        return json_time(value)
    return value.total_seconds() if isinstance(value, timedelta) else value
