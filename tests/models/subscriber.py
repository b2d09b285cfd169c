"""A reference model of one `NewsDB` subscriber: its queue, leases and allowance, and the verdicts on it."""

from collections import Counter, defaultdict
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime, timedelta
from itertools import pairwise
from typing import NamedTuple

from newsdb import Item, Status
from tests.models.digests import Digests
from tests.models.pacing import Pacing
from tests.models.rule import Rule

OPEN = ("pending", "failed", "waiting")  # These can still be acknowledged, expire or be retracted.
COUNTING_AS_SENT = ("pending", "waiting", "delivered")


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
    revised_at: datetime | None = None  # when it last changed in a way that rules can see
    offered: datetime | None = None  # when its id was last offered again

    def offer(self, now):
        self.offered = max(now, self.offered or now)

    def may_be_forgotten(self, cutoff):
        return self.arrived.time < cutoff and (self.offered or cutoff) <= cutoff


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
    handed_at: datetime | None = None
    acknowledged_at: datetime | None = None
    holder: object = None  # the hand-out that may still retry or extend
    hold: Hold | None = None
    is_notice: bool = False
    version: Item | None = None  # the item as it was last handed out, if it has been revised since
    answered: bool = False  # It was acknowledged after it had expired or been retracted.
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
        embargoed = not self.was_received and not self.is_notice and self.stored.item.time > now
        return "not_due" if embargoed else self.state


@dataclass(eq=False)
class Subscriber:
    rule: Rule
    began: Moment
    story_arrivals: dict
    everyone: dict
    changed: Moment | None = None
    past_rules: list = field(default_factory=list)  # (rule, began, ended), oldest first
    handed_at: datetime | None = None
    pacing: Pacing = field(default_factory=Pacing)
    digests: Digests | None = None
    notices: list = field(default_factory=list)  # a Record for each
    #: For each rule, by when it began: the past rules that an item of their times must have passed too.
    bindings: dict = field(default_factory=lambda: defaultdict(list))
    #: For each Stored: its story, whether it was urgent, and when the rule under which it was told began.
    told: dict = field(default_factory=dict)
    source_spent: set = field(default_factory=set)  # (source, date, item id)
    settled_at: datetime | None = None
    unanswered: list = field(
        default_factory=list
    )  # the records first handed out since the last acknowledgement
    records: dict = field(default_factory=dict)  # item id -> Record
    backlog: dict = field(default_factory=dict)  # the records of the queue when it was last instant
    spent: list = field(default_factory=list)  # a date for each ranked delivery, oldest first
    totals: Counter = field(default_factory=Counter)  # how many deliveries ended in each state
    events: list = field(default_factory=list)  # (what happened to a Record, when, the Record)

    def follow_schedule(self, now):
        if self.rule.digest != (self.digests and self.digests.text):
            self.digests = self.rule.digest and Digests.starting(self.rule.digest, now, self.digests)

    def limit_clock(self, now):
        return self.digests.limit_clock(now) if self.digests else now

    def awaits_digest(self, stored, now):
        return self.digests and not self.rule.is_urgent(stored.item) and self.digests.leaves_out(stored, now)

    @property
    def since(self):
        """When the present rule began."""
        return self.changed or self.began

    def judges_after(self, rule, began, ended):
        """A past rule judges the items that arrived from this moment to its end."""
        return self.began if (rule, began, ended) in self.bindings[ended] else began

    def best_first(self, stored):
        item = stored.item
        return (
            not self.rule.is_urgent(item),
            -self.rule.priority(item),
            -item.time.timestamp(),
            stored.arrived,
        )

    def having(self, now, *states):
        return [
            record for record in [*self.records.values(), *self.notices] if record.state_at(now) in states
        ]

    def in_flight(self, now):
        return [record for record in self.having(now, "pending") if not record.is_notice]

    def change_rule(self, rule, moment):
        if rule.ranked and not self.rule.ranked:
            queue = {id: replace(record) for id, record in self.records.items() if record.state in OPEN}
            self.backlog = queue | self.backlog
        self.past_rules.append((self.rule, self.since, moment))
        binds = self.past_rules[-1:] if rule.deciding != self.rule.deciding else []
        self.bindings[moment] = [] if rule.backfill else self.bindings[self.since] + binds
        self.rule, self.changed = rule, moment
        self.pacing.doubt(moment.time)
        if rule.ranked:
            self.records = {id: record for id, record in self.records.items() if record.was_received}
            for record in filter(lambda record: record.restored, self.records.values()):
                record.restored, record.first_handed = False, -1
        else:
            for record in self.having(moment.time, "waiting"):
                record.state, record.hold = "pending", None

    def start_options(self, earlier, now):
        rule = self.rule
        if rule.ranked != earlier.ranked:
            self.told = {s: told for s, told in self.told.items() if s.pruned or s.item.id in self.records}
        for record in self.records.values():
            item = record.stored.item
            if record.state not in ("expired", "retracted") and not record.stored.retracted:
                self.tell(record.stored)
            newly_counted = rule.per_source and not (earlier.per_source and earlier.window == rule.window)
            counted = any((source, id) == (item.source, item.id) for source, _, id in self.source_spent)
            if newly_counted and item.source and now - record.made.time < rule.window and not counted:
                self.source_spent.add((item.source, record.made.time, item.id))
        if not rule.notices:
            self.drop_notices(lambda notice: True)

    def drop_notices(self, which):
        for notice in filter(which, self.notices):
            notice.state, notice.holder = "dropped", None
        self.notices = [notice for notice in self.notices if notice.state in OPEN]

    def tell(self, stored):
        item = stored.item
        if self.rule.distinct and item.story:
            self.told.setdefault(stored, (item.story, self.rule.is_urgent(item), self.since))

    def episode(self, story, stored, rule):
        """The story, and how often it had begun anew when the item arrived."""
        times = sorted(each.arrived.time for each in self.story_arrivals[story])
        gaps = (later - earlier for earlier, later in pairwise(times) if later <= stored.arrived.time)
        return story, sum(gap > rule.story_gap for gap in gaps)

    def share_an_episode(self, story, one, other, rule):
        are_close = abs(one.arrived.time - other.arrived.time) <= rule.story_gap
        return are_close or self.episode(story, one, rule) == self.episode(story, other, rule)

    def refusal(self, stored, rule=None, since=None):
        """The verdict of the present rule, or of a past one that began at a moment."""
        rule = rule or self.rule
        if not rule.backfill and stored.arrived < self.began:
            return "before_subscription"
        is_withheld = any(
            past.is_too_old(stored.item, ended.time) or self.refusal_of_content(stored, past, told_by=began)
            for past, began, ended in self.bindings[since or self.since]
            if stored.arrived < ended
        )
        if not rule.refusal(stored.item) and self.was_paused_for(stored):
            return "paused"
        if not rule.refusal(stored.item) and self.was_sent_to_other(stored, rule):
            return "repeat"
        return self.refusal_of_content(stored, rule) or ("rule_changed" if is_withheld else None)

    def was_sent_to_other(self, stored, rule):
        if (other := self.everyone.get(rule.unless_sent_to)) is None:
            return False
        sent = [r.stored for r in other.records.values() if r.was_received and r.state in COUNTING_AS_SENT]
        story = stored.item.story if rule.distinct else None
        return stored in sent or any(
            story
            and each.item.story == story
            and not each.retracted
            and self.share_an_episode(story, each, stored, rule)
            and (rule.is_urgent(each.item) or not rule.is_urgent(stored.item))
            for each in sent
        )

    def was_paused_for(self, stored):
        in_the_past = (
            rule.paused and began < stored.arrived < ended for rule, began, ended in self.past_rules
        )
        return any(in_the_past) or (self.rule.paused and stored.arrived > self.since)

    def refusal_of_content(self, stored, rule, told_by=None):
        item = stored.item
        others = [
            urgent
            for other, (story, urgent, since) in (self.told.items() if rule.distinct else ())
            if story == item.story
            and other is not stored
            and since <= (told_by or since)
            and self.share_an_episode(story, other, stored, rule)
        ]
        is_repeat = rule.distinct and (any(others) if rule.is_urgent(item) else bool(others))
        return rule.refusal(item) or ("repeat" if is_repeat else None)

    def is_capped(self, item, now):
        now = self.limit_clock(now)
        counted = [source for source, date, _ in self.source_spent if now - date < self.rule.window]
        return bool(self.rule.per_source) and counted.count(item.source) >= self.rule.per_source

    def is_owed_from_backlog(self, id):
        return id in self.backlog and (id not in self.records or self.records[id].state == "expired")

    def restore_backlog(self):
        for id in filter(self.is_owed_from_backlog, self.backlog):
            kept, record = self.backlog[id], self.records.setdefault(id, self.backlog[id])
            if record is not kept:
                record.state, record.attempts, record.answered = "pending", 0, False
                record.acknowledged_at = None
                record.made, record.restored = record.made._replace(order=kept.made.order), True
        self.backlog = {}

    # Time

    def settle(self, now):
        """Apply everything that follows from the clock alone."""
        stepped_back, self.settled_at = now < (self.settled_at or now), now
        if stepped_back and self.spent and self.spent[-1] > now + self.rule.window:
            self.spent = [min(date, now) for date in self.spent]
        if stepped_back:
            self.pacing.doubt(now)
            self.pacing.asked_at = self.pacing.asked_at and min(self.pacing.asked_at, now)
        if stepped_back and self.digests:
            self.digests.step_back(now)
        if stepped_back and self.rule.per_source:
            too_far = {entry for entry in self.source_spent if entry[1] > now + self.rule.window}
            items = [self.records[id].stored.item for _, _, id in too_far if id in self.records]
            self.source_spent = self.source_spent - too_far | {
                (i.source, now, i.id) for i in items if i.source
            }
        for record in self.having(now, *OPEN):
            if record.hold and record.hold.since > now:
                record.hold = record.hold._replace(since=now)
            if record.hold and record.hold.since + record.hold.length <= now:
                if record.leased:
                    self.fail_if_out_of_attempts(record)
                record.hold = None
            if not record.leased and not record.is_notice and self.rule.is_too_old(record.stored.item, now):
                self.close(record, "expired")

    def fail_if_out_of_attempts(self, record):
        if self.rule.max_attempts is not None and record.attempts >= self.rule.max_attempts:
            self.close(record, "failed")

    def close(self, record, state):
        if not record.is_notice:
            self._note_event(record, state)
        record.state, record.holder, record.hold = state, None, None
        self.totals[state] += not record.is_notice
        if state == "delivered" and not record.is_notice:
            self.unanswered, self.totals["expired since"] = [], 0
        if state == "expired" and record in self.unanswered:
            self.unanswered.remove(record)
            self.totals["expired since"] += 1
        if state == "expired":
            self.told.pop(record.stored, None)

    def _note_event(self, record, state):
        kind, time = state, self.settled_at
        if state == "delivered":
            record.acknowledged_at = time
        elif state == "expired":
            time = record.stored.item.time + self.rule.age_limit + timedelta(milliseconds=1)
        elif state == "failed" and record.leased and record.hold.since + record.hold.length <= time:
            kind, time = "ran out", record.hold.since + record.hold.length
        self.events.append((kind, time, record))

    # Allowance

    def spend(self, item, now):
        self.spent.append(max([self.limit_clock(now), *self.spent]))
        if self.rule.per_source and item.source:
            self.source_spent.add((item.source, self.spent[-1], item.id))

    def in_window(self, now, window=None):
        window = window or self.rule.window
        return [date for date in self.spent if now - date < window] if self.rule.limit else []

    def left_by_limits(self, now):
        return self._left_at(self.limit_clock(now))

    def _left_at(self, reading):
        return min(count - len(self.in_window(reading, window)) for window, count in self.rule.limits)

    def left_by_max_pending(self, now):
        rule = self.rule
        holding = [
            record
            for record in self.in_flight(now)
            if rule.max_pending or not (record.is_failing or rule.is_too_old(record.stored.item, now))
        ]
        return (rule.max_pending or rule.least_per_window) - len(holding)

    def allowance(self, now):
        rule, left = self.rule, self.left_by_max_pending(now)
        if rule.limit:
            left = min(left, self.left_by_limits(now))
        if self.digests and not self.digests.is_due(now):
            left = min(left, self.digests.left)
        return 0 if rule.paused or rule.is_quiet(now) else max(0, left)

    def held_by(self, now):
        if self.rule.paused:
            return "paused"
        if self.digests and self.digests.is_awaited(now):
            return "digest"
        if self.rule.is_quiet(now):
            return "quiet"
        if self.rule.limit and self.left_by_limits(now) <= 0:
            return "limit"
        return "max_pending" if self.rule.ranked and not self.allowance(now) else None

    def has_room_for_urgent(self, item, now):
        has_room = self.rule.max_pending is None or len(self.in_flight(now)) < self.rule.max_pending
        return self.rule.is_urgent(item) and has_room

    def defer_surplus(self, now):
        if not self.rule.limit or self.rule.max_pending or self.rule.paused:
            return
        ordinary = [r for r in self.in_flight(now) if not self.rule.is_urgent(r.stored.item)]
        tried = sorted(
            (r for r in ordinary if r.attempts > r.leased), key=lambda r: self.best_first(r.stored)
        )
        for record in tried[self.rule.least_per_window :]:
            if not record.leased:
                pause_left = record.hold.since + record.hold.length - now if record.hold else timedelta(0)
                wait = max(2 * (now - record.made.time), pause_left, timedelta(milliseconds=1))
                record.state, record.holder, record.hold = "waiting", None, Hold(False, now, wait)

    def next_allowance_at(self, now):
        if self.rule.paused:
            return None
        left = max(0, self.left_by_limits(now)) if self.rule.limit else None
        moments = sorted(
            date + window
            for window, _ in self.rule.limits
            for date in self.in_window(self.limit_clock(now), window)
        )
        grows_at = next((moment for moment in moments if self._left_at(moment) > left), None)
        if self.digests:
            grows_at = max(self.digests.due_at, self.digests.next_time(now, None if left else grows_at))
            if self.digests.is_awaited(now):
                return grows_at
        if not self.rule.is_quiet(now):
            return grows_at
        return max(self.rule.quiet_ends(now), grows_at if left == 0 else now)

    # What comes next

    def queue(self, now):
        """The deliveries that are free to hand out: those that came back, the notices, then the new ones."""

        def place(record):
            if record.was_received and not record.restored:
                return 0, record.first_handed
            return 1 if record.is_notice else 2, record.made.order

        free = [record for record in self.having(now, "pending") if record.hold is None]
        return sorted(
            (r for r in free if not self.rule.is_quiet(now) or self.rule.is_urgent(r.stored.item)), key=place
        )

    def is_candidate(self, stored, now):
        item, record = stored.item, self.records.get(stored.item.id)
        if not self.rule.ranked or stored.retracted or stored.pruned or item.time > now:
            return False
        if record:
            return record.state == "waiting" and record.hold is None
        return not self.rule.is_too_old(item, now) and not self.refusal(stored)

    # Explanations

    def verdict(self, stored, now):
        item = stored.item
        if stored.pruned:
            return "pruned"
        if stored.retracted:
            return "retracted"
        if item.id in self.records:
            return self.records[item.id].state_at(now)
        is_young = self.rule.ranked and not self.rule.is_too_old(item, now)
        predates = self.changed and not (is_young or had_a_chance(stored, self.rule, self.changed))
        chances = [
            (rule, began)
            for rule, began, _ in self.past_rules
            if predates and had_a_chance(stored, rule, began)
        ]
        rule, since = chances[-1] if chances else (self.rule, self.since)
        if not rule.ranked and stored.arrived < self.began:
            return "before_subscription"
        if predates and not chances and had_a_chance(stored, rule, self.began):
            return "rule_changed"  # The rule of its time has been pruned.
        if refusal := self.refusal(stored, rule, since):
            return "rule_changed" if self.refusal(stored) in (None, "rule_changed") else refusal
        if chances or rule.is_too_old(item, now):
            return "aged_out"
        if not rule.ranked:
            return "repeat"
        return "not_due" if item.time > now else "waiting"

    def status(self, name, all_stored, now):
        pending = self.having(now, "pending")
        ages = [max(now - record.made.time, timedelta(0)) for record in pending]
        unsent = [stored for stored in all_stored if stored.item.id not in self.records]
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
            waiting=sum(self.is_candidate(stored, now) for stored in unsent)
            + len(self.having(now, "waiting")),
            last_delivery_at=self.handed_at,
            lost_since_ack=self.totals["expired since"]
            + sum(record.state == "failed" for record in self.unanswered),
        )


def had_a_chance(stored, rule, began):
    return stored.arrived > began or (rule.ranked and not rule.is_too_old(stored.item, began.time))
