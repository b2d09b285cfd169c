"""A reference model of one `NewsDB` subscriber: its queue, leases and allowance, and the verdicts on it."""

from collections import Counter
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime, timedelta
from typing import NamedTuple

from newsdb import Item, Status
from tests.models.rule import Rule

OPEN = ("pending", "failed", "waiting")  # These can still be acknowledged, expire or be retracted.


class Moment(NamedTuple):
    """A place in the order of calls, and the clock's reading there. The clock alone can stand or go back."""

    order: int
    time: datetime


@dataclass(eq=False)
class Stored:
    """The present version of an item, and what has become of it."""

    item: Item
    arrived: Moment
    retracted: bool = False
    pruned: bool = False
    offered: datetime | None = None  # when its id was last offered again

    def offer(self, now):
        self.offered = max(now, self.offered or now)

    def may_be_forgotten(self, cutoff):
        return self.arrived.time < cutoff and (self.offered or cutoff) <= cutoff


def best_first(stored):
    return -stored.item.score, -stored.item.time.timestamp(), stored.arrived


class Hold(NamedTuple):
    """A lease, or the pause after `retry`. Either keeps a delivery from being handed out."""

    is_lease: bool
    since: datetime
    length: timedelta


@dataclass(eq=False)
class Record:
    """One delivery."""

    stored: Stored
    made: Moment
    state: str = "pending"
    attempts: int = 0
    first_handed: int | None = None
    holder: object = None  # the hand-out that may still retry or extend
    hold: Hold | None = None
    restored: bool = False  # It expired under a ranked rule, and is back at its old place in the queue.

    @property
    def leased(self):
        return self.hold is not None and self.hold.is_lease

    @property
    def was_received(self):
        return self.first_handed is not None or self.state == "delivered"

    @property
    def is_failing(self):
        return self.attempts >= 3 or (self.attempts > 0 and self.hold is not None and not self.leased)

    def state_at(self, now):
        embargoed = not self.was_received and self.stored.item.time > now
        return "not_due" if embargoed else self.state


@dataclass
class Subscriber:
    rule: Rule
    began: Moment
    changed: Moment | None = None
    earlier_rule: object = None
    settled_at: datetime | None = None
    records: dict = field(default_factory=dict)  # item id -> Record
    backlog: dict = field(default_factory=dict)  # the records of the queue when it was last instant
    spent: list = field(default_factory=list)  # a date for each ranked delivery, oldest first
    totals: Counter = field(default_factory=Counter)  # how many deliveries ended in each state

    def having(self, now, *states):
        return [record for record in self.records.values() if record.state_at(now) in states]

    def change_rule(self, rule, moment):
        if rule.ranked and not self.rule.ranked:
            queue = {id: replace(record) for id, record in self.records.items() if record.state in OPEN}
            self.backlog = queue | self.backlog
        self.earlier_rule, self.rule, self.changed = self.rule, rule, moment
        if rule.ranked:
            self.records = {id: record for id, record in self.records.items() if record.was_received}
            for record in filter(lambda record: record.restored, self.records.values()):
                record.restored, record.first_handed = False, -1
        else:
            for record in self.having(moment.time, "waiting"):
                record.state, record.hold = "pending", None

    def is_owed_from_backlog(self, id):
        return id in self.backlog and (id not in self.records or self.records[id].state == "expired")

    def restore_backlog(self, embargoed):
        self.backlog = {record.stored.item.id: record for record in embargoed} | self.backlog
        for id in filter(self.is_owed_from_backlog, self.backlog):
            kept, record = self.backlog[id], self.records.setdefault(id, self.backlog[id])
            if record is not kept:
                record.state, record.attempts = "pending", 0
                record.made, record.restored = record.made._replace(order=kept.made.order), True
        self.backlog = {}

    # Time

    def settle(self, now):
        """Apply everything that follows from the clock alone."""
        stepped_back, self.settled_at = now < (self.settled_at or now), now
        if stepped_back and self.spent and self.spent[-1] > now + self.rule.window:
            self.spent = [min(date, now) for date in self.spent]
        for record in self.having(now, *OPEN):
            if record.hold and record.hold.since > now:
                record.hold = record.hold._replace(since=now)
            if record.hold and record.hold.since + record.hold.length <= now:
                if record.leased:
                    self.fail_if_out_of_attempts(record)
                record.hold = None
            if not record.leased and self.rule.is_too_old(record.stored.item, now):
                self.close(record, "expired")

    def fail_if_out_of_attempts(self, record):
        if self.rule.max_attempts is not None and record.attempts >= self.rule.max_attempts:
            self.close(record, "failed")

    def close(self, record, state):
        record.state, record.holder, record.hold = state, None, None
        self.totals[state] += 1

    # Allowance

    def spend(self, now):
        self.spent.append(max([now, *self.spent]))

    def in_window(self, now):
        return [date for date in self.spent if now - date < self.rule.window] if self.rule.limit else []

    def allowance(self, now):
        rule = self.rule
        holding = [
            record for record in self.having(now, "pending") if rule.max_pending or not record.is_failing
        ]
        left = (rule.max_pending or rule.per_window) - len(holding)
        if rule.limit:
            left = min(left, rule.per_window - len(self.in_window(now)))
        return max(0, left)

    def held_by(self, now):
        if self.rule.limit and len(self.in_window(now)) >= self.rule.per_window:
            return "limit"
        return "max_pending" if self.rule.ranked and not self.allowance(now) else None

    def has_room_for_urgent(self, item, now):
        has_room = self.rule.max_pending is None or len(self.having(now, "pending")) < self.rule.max_pending
        return self.rule.is_urgent(item) and has_room

    def defer_surplus(self, now):
        if not self.rule.limit or self.rule.max_pending:
            return
        ordinary = [r for r in self.having(now, "pending") if not self.rule.is_urgent(r.stored.item)]
        tried = sorted((r for r in ordinary if r.attempts > r.leased), key=lambda r: best_first(r.stored))
        for record in tried[self.rule.per_window :]:
            if not record.leased:
                pause_left = record.hold.since + record.hold.length - now if record.hold else timedelta(0)
                wait = max(2 * (now - record.made.time), pause_left, timedelta(milliseconds=1))
                record.state, record.holder, record.hold = "waiting", None, Hold(False, now, wait)

    def next_allowance_at(self, now):
        # Urgent items and a lowered limit overdraw the window, and the overdraft is repaid first.
        spent = self.in_window(now)
        return spent[-self.rule.per_window :][0] + self.rule.window if spent else None

    # What comes next

    def queue(self, now):
        """The deliveries that are free to hand out: those that came back, then the new ones."""
        free = [record for record in self.having(now, "pending") if record.hold is None]
        return sorted(
            free,
            key=lambda r: (0, r.first_handed) if r.was_received and not r.restored else (1, r.made.order),
        )

    def is_candidate(self, stored, now):
        item, record = stored.item, self.records.get(stored.item.id)
        if not self.rule.ranked or stored.retracted or stored.pruned:
            return False
        if record:
            return record.state == "waiting" and record.hold is None and item.time <= now
        return self.rule.matches(item) and item.time <= now and not self.rule.is_too_old(item, now)

    # Explanations

    def verdict(self, stored, now):
        item, rule = stored.item, self.rule
        if stored.pruned:
            return "pruned"
        if stored.retracted:
            return "retracted"
        if item.id in self.records:
            return self.records[item.id].state_at(now)
        if rule.ranked and rule.matches(item) and item.time > now:
            return "not_due"
        if not rule.ranked and stored.arrived < self.began:
            return "before_subscription"
        if self._passed_under_an_earlier_rule(stored):
            return "rule_changed"
        if not rule.follows(item):
            return "topic_mismatch"
        if not rule.matches(item):
            return "below_threshold"
        return "aged_out" if rule.is_too_old(item, now) else "waiting"

    def _passed_under_an_earlier_rule(self, stored):
        if self.changed is None or stored.arrived > self.changed:
            return False
        if not self.rule.ranked:
            return True
        in_reach = stored.arrived > self.began or not self.rule.is_too_old(stored.item, self.began.time)
        ranked = [rule for rule in (self.earlier_rule, self.rule) if rule.ranked]
        return in_reach and all(rule.is_too_old(stored.item, self.changed.time) for rule in ranked)

    def status(self, name, now):
        pending = self.having(now, "pending")
        ages = [max(now - record.made.time, timedelta(0)) for record in pending]
        return Status(
            subscriber=name,
            rule=asdict(self.rule),
            ranked=self.rule.ranked,
            max_age=self.rule.age_limit,
            allowance=self.allowance(now) if self.rule.ranked else None,
            next_allowance_at=self.next_allowance_at(now),
            pending=len(pending),
            leased=sum(record.leased for record in pending),
            not_due=len(self.having(now, "not_due")),
            failed=len(self.having(now, "failed")),
            expired=self.totals["expired"],
            delivered=self.totals["delivered"],
            oldest_pending_age=max(ages, default=None),
            held_by=self.held_by(now),
        )
