"""`Status`: where one subscriber stands."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from newsdb.rules import Rule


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
    #: When the rate window next gives allowance back. None if none is spent.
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
