"""A reference model of `NewsDB`. It takes valid arguments only, and never waits.

Where the real class derives lease ends and expiry from the clock and records them later, the model applies
them at the start of every call. The two agree unless the clock steps back over something not yet recorded.
"""

from collections import defaultdict
from dataclasses import asdict, dataclass, field, replace
from datetime import timedelta
from itertools import count

from newsdb.errors import NotFoundError
from newsdb.values.model import HistoryEntry, Item
from tests.models import pacing
from tests.models.rule import Rule, duration
from tests.models.subscriber import OPEN, Hold, Moment, Record, Stored, Subscriber


def newest_first(stored_items):
    return sorted(stored_items, key=lambda stored: (stored.item.time, stored.arrived), reverse=True)


class StoryArrivals(defaultdict):
    """For each story, every `Stored` that has been in it. A copy of a subscriber shares the channel's."""

    def __deepcopy__(self, memo):
        return self


class Subscribers(dict):
    """By name. A copy of a subscriber shares the channel's, and so sees what the others have been sent."""

    def __deepcopy__(self, memo):
        return self


def as_rules_see(item):
    return item.score, item.time, set(item.topics), item.title, item.source, item.story


class NewsDBModel:
    def __init__(self, clock):
        self.clock = clock
        self.subscribers = Subscribers()
        self.stored = {}  # every used id
        self.story_arrivals = StoryArrivals(set)
        self._order = count()
        self.departed = []

    def settle(self):
        """Bring every subscriber up to the present, and return it."""
        now = self.clock()
        for sub in self.subscribers.values():
            sub.settle(now)
        return now

    def _moment(self):
        return Moment(next(self._order), self.clock())

    def _subscriber(self, name):
        if name not in self.subscribers:
            raise NotFoundError(name)
        return self.subscribers[name]

    # Subscriptions

    def subscribe(self, subscriber, topics, **options):
        self.settle()
        if options.get("paused") is None:
            options["paused"] = subscriber in self.subscribers and self.subscribers[subscriber].rule.paused
        rule = Rule(list(topics), **options)
        sub = self.subscribers.setdefault(
            subscriber, Subscriber(rule, self._moment(), self.story_arrivals, self.subscribers)
        )
        if rule != sub.rule:
            earlier, moment = sub.rule, self._moment()
            rule.succeed(
                earlier,
                lambda item: self.stored[item.id].arrived < moment,
                after=moment.time - sub.since.time,
            )
            sub.change_rule(rule, moment)
            if earlier.ranked and not rule.ranked:
                sub.backlog = self._embargoed(sub) | sub.backlog
            if rule.topics and not rule.ranked:
                sub.restore_backlog()
            sub.start_options(earlier, self.clock())
        sub.follow_schedule(self.clock())

    def _embargoed(self, sub):
        now, first_of_story = self.clock(), {}
        for stored in sorted(self.stored.values(), key=lambda stored: stored.arrived):
            item = stored.item
            if item.time > now and not (
                stored.pruned or stored.retracted or item.id in sub.records or sub.refusal(stored)
            ):
                story = (
                    sub.episode(item.story, stored, sub.rule) if sub.rule.distinct and item.story else stored
                )
                first_of_story.setdefault(story, Record(stored, stored.arrived._replace(time=now)))
        return {record.stored.item.id: record for record in first_of_story.values()}

    def subscribe_many(self, rules):
        for name, rule in rules.items():
            self.subscribe(name, **rule)

    def update(self, subscriber, **changes):
        self.subscribe(subscriber, **asdict(self._subscriber(subscriber).rule) | changes)

    def unsubscribe(self, subscriber):
        if subscriber not in self.subscribers:
            return False
        self.settle()
        self.departed.append(self.subscribers[subscriber])
        for record in self.subscribers.pop(subscriber).having(self.clock(), *OPEN):
            record.state, record.holder = "forgotten", None
        return True

    # Items

    def add(self, id, topics, *, score=0, time=None, data=None, source=None, story=None):
        if id in self.stored:
            self.stored[id].offer(self.clock())
            return False
        self.stored[id] = Stored(
            Item(id, tuple(topics), score, time or self.clock(), data, (), source, story), self._moment()
        )
        self.story_arrivals[story].add(self.stored[id])
        for sub in self.subscribers.values():
            self._offer(sub, self.stored[id])
        return True

    def add_many(self, items):
        return sum(
            self.add(i.id, i.topics, score=i.score, time=i.time, data=i.data, source=i.source, story=i.story)
            for i in items
        )

    def revise(self, id, notify=True, **changes):
        if id not in self.stored:
            raise NotFoundError(id)
        stored = self.stored[id]
        old, new = stored.item, replace(stored.item, **changes)
        same = replace(old, topics=set(old.topics)) == replace(new, topics=set(new.topics))
        if same or stored.retracted or stored.pruned:
            return False
        self.settle()
        refused = [
            sub for sub in self.subscribers.values() if stored.arrived > sub.began and sub.refusal(stored)
        ]
        stored.item = replace(new, topics=tuple(new.topics))
        if as_rules_see(old) != as_rules_see(new):
            stored.revised_at = self.clock()
        self.story_arrivals[new.story].add(stored)
        for sub in self.subscribers.values():
            if (record := sub.records.get(id)) and record.was_received:
                record.version = record.version or old
            if old.story != new.story:
                self._replace_in_story(sub, stored, old.story)
                sub.told.pop(stored, None)
                if record and record.state != "expired":
                    sub.tell(stored)
            if sub in refused and not record:
                self._offer(sub, stored)
            if old.data != new.data and notify:
                self._notify(sub, stored)
        return True

    def _offer(self, sub, stored):
        if not sub.rule.ranked and not sub.refusal(stored):
            sub.records[stored.item.id] = Record(stored, self._moment())
            sub.tell(stored)

    def _replace_in_story(self, sub, stored, story):
        """If the subscriber has not read the item that stood for a story, the next of that story goes."""
        record = sub.records.get(stored.item.id)
        if record and not record.was_received and sub.told.pop(stored, None):
            later = [s for s in self.stored.values() if s.item.story == story and s.arrived > stored.arrived]
            for other in sorted(later, key=lambda s: s.arrived):
                unsent = not (other.retracted or other.pruned or other.item.id in sub.records)
                if unsent and other.arrived > sub.began and not sub.refusal(other):
                    self._offer(sub, other)
                    break

    def _notify(self, sub, stored):
        record = sub.records.get(stored.item.id)
        sub.drop_notices(lambda notice: notice.stored is stored and not notice.leased)
        if sub.rule.notices and record and record.was_received:
            sub.notices.append(Record(stored, self._moment(), is_notice=True))

    def retract(self, id):
        now = self.settle()
        stored = self.stored.setdefault(id, Stored(Item(id, (), time=now), self._moment()))
        is_news, stored.retracted = not stored.retracted and not stored.pruned, True
        if stored.pruned:
            stored.offer(now)
        for sub in self.subscribers.values():
            sub.backlog.pop(id, None)
            record = sub.records.get(id)
            if is_news:
                self._replace_in_story(sub, stored, stored.item.story)
            if record and not record.was_received:
                del sub.records[id]
            elif record and record.state in OPEN:
                sub.close(record, "retracted")
            if is_news:
                self._notify(sub, stored)
                if sub.rule.ranked:
                    sub.told.pop(stored, None)
        return sorted(name for name, sub in self.subscribers.items() if id in sub.records)

    # Receiving

    def receive(self, subscriber, *, n=100, lease=None, waits=False):
        now, sub = self.settle(), self._subscriber(subscriber)
        lease = lease or sub.rule.default_lease
        if sub.rule.paused:
            return []
        sub.defer_surplus(now)
        queue, hold = sub.queue(now), Hold(True, now, duration(lease))
        handed = [self._hand_out(subscriber, record, hold) for record in queue[:n]]
        if sub.rule.ranked and len(queue) <= n:
            if sub.digests and sub.digests.is_due(now) and sub.held_by(now) in (None, "limit"):
                sub.digests.begin(sub.allowance(now), self._moment())
            choice, room = self.choice(sub, now, waits), n - len(handed)
            handed += [
                self._hand_out(subscriber, self._choose(sub, stored), hold) for stored in choice[:room]
            ]
            if sub.digests and sub.digests.left:
                stays_open = len(choice) > room or sub.rule.is_quiet(now)
                sub.digests.left = max(0, sub.digests.left - len(choice[:room])) if stays_open else 0
            if sub.rule.pace:
                has_sent = bool(choice[:room])
                pacing.end_choice(
                    sub, self.stored.values(), now, has_sent=has_sent, has_more=len(choice) > room
                )
        return handed

    def choice(self, sub, now, waits=False):
        """The candidates that a call with room for all would choose. This changes nothing."""
        if not pacing.is_paced(sub, now, waits):
            return self._best(sub, now, lambda stored: not sub.awaits_digest(stored, now))
        chosen = self._best(sub, now, lambda stored: not pacing.is_under_bar(sub, stored, now))
        return chosen or self._best(sub, now, lambda stored: pacing.has_spare_place(sub, now))[:1]

    def _best(self, sub, now, may_go):
        allowance, chosen = sub.allowance(now), []
        places = sub.rule.max_pending - len(sub.in_flight(now)) if sub.rule.max_pending else len(self.stored)
        trial = replace(sub, spent=list(sub.spent), source_spent=set(sub.source_spent), told=dict(sub.told))
        for stored in sorted(
            (s for s in self.stored.values() if sub.is_candidate(s, now)), key=sub.best_first
        ):
            item = stored.item
            if sub.rule.is_urgent(item):
                has_room = len(chosen) < places
            else:
                has_room = len(chosen) < allowance and not trial.is_capped(item, now)
            # The candidates are looked at again, since an earlier choice may have told their story.
            if has_room and trial.is_candidate(stored, now) and may_go(stored):
                chosen.append(stored)
                trial.spend(item, now)
                trial.tell(stored)
        return chosen

    def redate(self, handouts, began):
        """The call that made these hand-outs was slow, so its leases and spending are dated from its end."""
        now = self.clock()
        for name in {each.subscriber for each in handouts}:
            if (sub := self.subscribers[name]).digests:
                continue
            sub.spent = [now if began <= date <= now else date for date in sub.spent]
            sub.source_spent = {
                (s, now if began <= date <= now else date, id) for s, date, id in sub.source_spent
            }
        for each in handouts:
            each.record.hold = each.record.hold._replace(since=now)

    def _choose(self, sub, stored):
        # Should it ever return in an instant queue, its place there is that of its arrival.
        made = self._moment()._replace(order=stored.arrived.order)
        record = sub.records.setdefault(stored.item.id, Record(stored, made))
        record.state, record.first_handed = "pending", next(self._order)
        sub.unanswered += [record] * (record not in sub.unanswered)
        sub.spend(stored.item, self.clock())
        sub.tell(stored)
        return record

    def _hand_out(self, name, record, lease):
        if record.first_handed is None or record.restored:
            record.first_handed, record.restored = next(self._order), False
            self.subscribers[name].unanswered += [record] * (not record.is_notice)
        record.attempts += 1
        record.handed_at = record.handed_at or self.clock()
        record.hold = lease
        sub, stored = self.subscribers[name], record.stored
        sub.handed_at, sub.records[stored.item.id].version = self.clock(), None
        kind = "item" if not record.is_notice else "retraction" if stored.retracted else "correction"
        record.holder = Handout(name, stored.item, record.attempts, kind, self, record)
        return record.holder

    def ack(self, subscriber, ids):
        self.settle()
        sub = self.subscribers.get(subscriber)
        return sum(self._ack_id(sub, id) for id in ids) if sub else 0

    def _ack_id(self, sub, id):
        record = sub.records.get(id)
        if record and record.state in ("expired", "retracted") and not record.answered:
            record.answered, record.acknowledged_at = True, self.clock()
            return 0
        held = [n for n in sub.notices if n.stored.item.id == id and (n.holder or n.state == "failed")]
        for each in [record] * bool(record and record.state_at(self.clock()) in OPEN) or held[:1]:
            sub.close(each, "delivered")
            return 1
        return 0

    def ack_many(self, handouts):
        return sum(each.ack() for each in handouts)

    def release(self, subscriber):
        now, sub = self.settle(), self._subscriber(subscriber)
        held = [record for record in sub.having(now, *OPEN) if record.hold]
        for record in held:
            record.attempts -= record.leased
            record.hold = record.holder = None
        return len(held)

    def requeue(self, subscriber):
        now, sub = self.settle(), self._subscriber(subscriber)
        failed = sub.having(now, "failed")
        for record in failed:
            record.state, record.attempts = (
                "waiting" if sub.rule.ranked and not record.is_notice else "pending",
                0,
            )
        return len(failed)

    # Retention

    def prune(self, older_than, *, forget_ids_after=None):
        now, age = self.settle(), duration(older_than)
        old = [s for s in self.stored.values() if now - s.arrived.time > age and not s.pruned]
        removed = [stored for stored in old if not self._is_needed(stored.item, now)]
        for stored in removed:
            stored.pruned = True
            for sub in self.subscribers.values():
                sub.records.pop(stored.item.id, None)
                sub.backlog.pop(stored.item.id, None)
        arrivals = [stored.arrived for stored in self.stored.values() if not stored.pruned]
        for sub in self.subscribers.values():
            sub.past_rules = [
                (rule, began, ended)
                for rule, began, ended in sub.past_rules
                if now - ended.time <= age
                or any(sub.judges_after(rule, began, ended) < arrived < ended for arrived in arrivals)
            ]
        if forget_ids_after is not None:
            cutoff = now - duration(forget_ids_after)
            for sub in self.subscribers.values():
                sub.told = {
                    s: told for s, told in sub.told.items() if not (s.pruned and s.arrived.time < cutoff)
                }
            for arrivals in self.story_arrivals.values():
                keep_from = min([cutoff, *(each.arrived.time for each in arrivals if not each.pruned)])
                arrivals -= {each for each in arrivals if each.arrived.time < keep_from}
            for id, stored in list(self.stored.items()):
                if stored.pruned and stored.may_be_forgotten(now - duration(forget_ids_after)):
                    del self.stored[id]
        return len(removed)

    def _is_needed(self, item, now):
        return item.time > now or any(
            (item.id in sub.records and sub.records[item.id].state in OPEN)
            or any(notice.stored.item.id == item.id and notice.state in OPEN for notice in sub.notices)
            or sub.is_owed_from_backlog(item.id)
            or (sub.rule.ranked and not sub.rule.is_too_old(item, now))
            for sub in self.subscribers.values()
        )

    # Inspection

    def verdict(self, subscriber, id):
        """`why(subscriber, id).verdict`."""
        if subscriber not in self.subscribers:
            return "unknown_subscriber"
        if id not in self.stored:
            return "unknown_item"
        sub, now = self.subscribers[subscriber], self.settle()
        return sub.verdict(self.stored[id], now)

    def status(self, subscriber=None):
        now = self.settle()
        names = sorted(self.subscribers) if subscriber is None else [subscriber]
        return [self._subscriber(name).status(name, self.stored.values(), now) for name in names]

    def missed(self, subscriber):
        """The id and verdict of each of `missed(subscriber)`."""
        records = self.subscribers[subscriber].records
        unsent = [
            s
            for s in sorted(self.stored.values(), key=self.subscribers[subscriber].best_first)
            if s.item.id not in records or records[s.item.id].state in ("expired", "failed")
        ]
        verdicts = [(stored.item.id, self.verdict(subscriber, stored.item.id)) for stored in unsent]
        return [
            (id, verdict)
            for id, verdict in verdicts
            if verdict in ("aged_out", "paused", "repeat", "waiting", "expired", "failed")
        ]

    def history(self, subscriber, *, n=100):
        now, records = self.settle(), self._subscriber(subscriber).records.values()
        latest = sorted(records, key=lambda r: (r.made.time, r.stored.arrived), reverse=True)[:n]
        return [
            HistoryEntry(
                r.version or r.stored.item,
                r.state_at(now),
                r.made.time,
                handed_at=r.handed_at,
                acknowledged_at=r.acknowledged_at,
                attempts=r.attempts,
            )
            for r in latest
        ]

    def events(self):
        """The kind and time of all that `stats` counts.

        A last lease that ran out need not count as a failure once its delivery is gone from the queue.
        """
        self.settle()
        for stored in self.stored.values():
            if not (stored.pruned or (stored.retracted and not stored.item.topics and not stored.item.data)):
                yield "added", stored.arrived.time
        for sub in [*self.subscribers.values(), *self.departed]:
            for kind, time, record in sub.events:
                if kind == "ran out":
                    is_gone = (
                        record.state in ("delivered", "retracted", "forgotten") or record.acknowledged_at
                    )
                    kind = "perhaps failed" if is_gone else "failed"
                yield kind, time

    def items(self, *, n=100):
        live = [stored for stored in self.stored.values() if not stored.retracted and not stored.pruned]
        return [stored.item for stored in newest_first(live)[:n]]


@dataclass(eq=False)
class Handout:
    """The model's `Delivery`."""

    subscriber: str
    item: Item
    attempt: int
    kind: str
    model: NewsDBModel = field(repr=False)
    record: Record = field(repr=False)

    def ack(self):
        self.model.settle()
        if is_open := self.record.state in OPEN:
            self.model.subscribers[self.subscriber].close(self.record, "delivered")
        if self.record.state in ("expired", "retracted") and not self.record.answered:
            self.record.answered, self.record.acknowledged_at = True, self.model.clock()
        return is_open

    def retry(self, after=None):
        now = self.model.settle()
        if self.record.holder is not self:
            return False
        pause = timedelta(seconds=min(10 * 2 ** (self.attempt - 1), 3600)) if after is None else after
        self.record.holder, self.record.hold = None, Hold(False, now, duration(pause))
        self.model.subscribers[self.subscriber].fail_if_out_of_attempts(self.record)
        return True

    def release(self, after=None):
        now = self.model.settle()
        if self.record.holder is not self:
            return False
        self.record.holder, self.record.hold = None, after and Hold(False, now, duration(after))
        self.record.attempts -= 1
        return True

    def fail(self):
        self.model.settle()
        if is_current := self.record.holder is self:
            self.model.subscribers[self.subscriber].close(self.record, "failed")
        return is_current

    def extend(self, lease):
        now = self.model.settle()
        if self.record.holder is not self:
            return False
        self.record.hold = Hold(True, now, duration(lease))
        return True
