"""`NewsDB` gives the model's answer to any sequence of calls, and the same account of it after each."""

from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import count, cycle

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, precondition, rule

from newsdb import Item, NewsDB, NotFoundError
from newsdb.repository.delivery import audit
from newsdb.values.times import to_datetime
from tests.models import stats
from tests.models.causes import ExplainingModel
from tests.models.machine import Comparison, one_of, outcome, run, topic_lists
from tests.models.rule import duration
from tests.support import is_postgresql, set_the_views_clock

NAMES = ("desk", "pager", "phone")
IDS = tuple("nmlkjihgfedcba")  # Taken in this order, so that sorting by id is never sorting by arrival.

names = one_of(*NAMES)
ids = one_of(*IDS)
scores = one_of(1, 2, 2.5, 3, 0)
item_topics = topic_lists("a", "a/x", "b", "a/x b", "ab", "")
leases = one_of("1s", "3s", "10s", None)
steps_ms = one_of(1000, 1000, 2000, 3000, 5000, 10_000, 1, 999)
prune_ages = one_of(("1s", None), ("5s", None), ("1s", "1s"), ("2s", "10s"))
batch_sizes = one_of(100, 1, 2, 3)
sources, stories = one_of(None, "wire", "wire", "blog"), one_of(None, "yen", "yen", "oil")
titles = one_of("Yen jumps", "Bitcoin slides", "Bitcoins", "OIL price falls").map(
    lambda title: {"title": title}
)
offsets = one_of(None, None, 0, -1, -3, -10, 1, 3)  # seconds from now
drafts = st.tuples(item_topics, scores, offsets, titles, sources, stories)
#: Ten seconds before the hour: in winter, and where daylight saving starts and ends in Paris.
starts = one_of((1, 1), (3, 31), (10, 27)).map(lambda day: datetime(2030, *day, 0, 59, 50, tzinfo=UTC))
quiet_hours = one_of(
    None,
    None,
    None,
    *(f"{hours} Europe/Paris" for hours in ("01:00-02:00", "02:00-03:00", "02:30-03:01", "23:00-02:30")),
)

labels = one_of(None, None, None, "mail", "chat")

any_rule = {
    "topics": topic_lists("*", "*", "a/*", "a/* a/x b", "a b", ""),
    "min_score": one_of(None, None, 1, 2.5),
    "max_attempts": one_of(1, None, 2, None),
    "require": one_of(None, None, None, ["a/*"], ["a/x", "b"]),
    "exclude": one_of(None, None, None, ["a/x/*"], ["ab", "b"]),
    "mute": one_of(None, None, ["bitcoin"], ["oil price", "yen"]),
    "distinct": one_of(False, True, False, "2s"),
    "notices": st.booleans(),
    "backfill": one_of(True, True, False),
    "via": labels,
    "paused": one_of(False, False, False, False, False, False, True),
    "keywords": one_of(None, None, None, None, ["bitcoin", "oil price", "yen"], ["yen"]),
    "exclude_sources": one_of(None, None, None, None, ["blog"], ["other", "wire"]),
}
for_ranked = {
    "unless_sent_to": one_of(None, None, *NAMES, "nobody"),
    "topic_weights": one_of(None, None, None, {"a/*": -2, "b": 1.5}, {"*": 1, "a/x": 2}),
    "source_weights": one_of(None, None, None, {"blog": 2}),
    "word_weights": one_of(None, None, None, {"oil price": 3, "yen": -0.5}),
}
rate_limited = {
    "limit": one_of("2/5s", "1/2s", "3/10s", ["3/10s", "1/2s"], ["4/10s", "3/5s", "2/s"]),
    "pace": one_of(True, False),
    "max_age": one_of("10s", "10s", "30s", "3s", None),
    "max_pending": one_of(None, None, 1, 4),
    "urgent_score": one_of(2.5, None, 3, 2),
    "per_source": one_of(None, 1, 2),
    "quiet": quiet_hours,
}
pending_limited = {"max_pending": one_of(1, 3), "max_age": one_of("10s", "30s"), "quiet": quiet_hours}
instant_rules = st.fixed_dictionaries(any_rule)
ranked_rules = st.fixed_dictionaries(any_rule | rate_limited | for_ranked)
#: Most of these come in the first minutes after a start. Some are skipped in spring, and repeated in autumn.
digest_times = one_of(
    "01:00,01:01,01:02,01:03 UTC", "02:00,02:01,03:01 Europe/Paris", "01:00,13:00 UTC", "01:01 UTC"
)
scheduled = {
    "digest": digest_times,
    "pace": st.just(False),
    "limit": one_of("2/5s", "3/m", "3/2m", ["4/2m", "2/m"], "3/d"),
    "max_age": one_of("30s", "2m", None),
}
digest_rules = st.fixed_dictionaries(any_rule | rate_limited | for_ranked | scheduled)
rules = (
    ranked_rules
    | digest_rules
    | instant_rules
    | st.fixed_dictionaries(any_rule | pending_limited | for_ranked)
)

#: What a worker does with a delivery.
reactions = one_of(
    ("ack",),
    ("retry", "0s"),
    ("retry", "2s"),
    ("retry",),
    ("extend", "2s"),
    ("extend", "20s"),
    ("release",),
    ("release", "2s"),
    ("fail",),
)
busy_rounds = st.tuples(
    st.lists(drafts, max_size=2), st.lists(reactions, max_size=2), steps_ms, st.booleans()
)


def contents(deliveries):
    return [(delivery.subscriber, delivery.item, delivery.attempt, delivery.kind) for delivery in deliveries]


def not_naming(name, new_rule):
    return new_rule | {"unless_sent_to": None} if new_rule.get("unless_sent_to") == name else new_rule


def in_order_served(names, deliveries):
    """Under `unless_sent_to` the order matters. Whoever got nothing would have got nothing at the end too."""
    return list(dict.fromkeys([*(delivery.subscriber for delivery in deliveries), *names]))


class NewsDBMachine(Comparison):
    def __init__(self, target, account_every=1):
        self.now = datetime(2030, 1, 1, tzinfo=UTC)
        self.has_stepped_back, self.checks = False, count()
        self.is_stepping_back = False  # Until a receive has seen the step, leases end by the later clock.
        self.is_account_due = cycle([True] + [False] * (account_every - 1))
        self.pruned_before = self.now  # `stats` may have forgotten what happened before this.
        self.steps_in_call = []  # how far the clock moves after each of its next readings
        self.handouts = []  # each real delivery with the model's, however stale
        super().__init__(
            target,
            lambda: NewsDB(target, clock=self.read_the_clock, durability="process"),
            ExplainingModel(lambda: self.now),
        )

    def read_the_clock(self):
        now = self.now
        if self.steps_in_call:
            self.readings.append(now)
            self.now += self.steps_in_call.pop()
        return now

    @initialize(
        start=starts,
        first_rules=st.tuples(ranked_rules, instant_rules, rules | digest_rules),
        batch=st.lists(drafts, min_size=3, max_size=5),
        rounds=st.lists(busy_rounds, max_size=2),
    )
    def start(self, start, first_rules, batch, rounds):
        self.now = start
        set_the_views_clock(self.connection)
        for name, first_rule in zip(NAMES, first_rules, strict=True):
            self.subscribe(name, first_rule)
        self.add_many(batch)
        self.run_a_busy_newsroom(rounds)

    # Subscriptions

    @rule(name=names, new_rule=rules, keeps_pause=st.booleans())
    def subscribe(self, name, new_rule, keeps_pause=False):
        new_rule = new_rule | {"paused": None} if keeps_pause else new_rule
        self.both("subscribe", name, **not_naming(name, new_rule))

    @rule(new_rules=st.dictionaries(names, rules))
    def subscribe_many(self, new_rules):
        self.both("subscribe_many", {name: not_naming(name, each) for name, each in new_rules.items()})

    @rule(name=names)
    def subscribe_again_with_the_same_rule(self, name):
        if name in self.model.subscribers:
            self.subscribe(name, self.real.status(name)[0].rule)

    @rule(name=names, changes=st.fixed_dictionaries({}, optional=any_rule))
    def update(self, name, changes):
        self.both("update", name, **changes)

    @rule(name=names, batch=st.lists(drafts, max_size=2), ms=steps_ms, resumes=one_of(True, True, False))
    def pause_for_a_while(self, name, batch, ms, resumes):
        self.update(name, {"paused": True})
        self.run_a_busy_newsroom([(batch, [], ms, False)])
        self.update(name, {"paused": not resumes})

    @rule(name=names, new_rule=st.none() | rules)
    def unsubscribe(self, name, new_rule):
        self.both("unsubscribe", name)
        if new_rule:
            self.subscribe(name, new_rule)

    # Items

    def item(self, id, draft):
        topics, score, offset, data, source, story = draft
        time = None if offset is None else self.now + timedelta(seconds=offset)
        return Item(id, topics, score, time, data, source=source, story=story)

    @rule(id=ids, draft=drafts)
    def add(self, id, draft):
        item = self.item(id, draft)
        foreseen = self.other.preview(item)
        self.both(
            "add",
            id,
            item.topics,
            score=item.score,
            time=item.time,
            data=item.data,
            source=item.source,
            story=item.story,
        )
        assert list(foreseen.items()) == list(self.other.reach(id).items())

    @rule(batch=st.lists(drafts, min_size=1, max_size=4))
    def add_many(self, batch):
        unused_first = sorted(IDS, key=lambda id: id in self.model.stored)
        self.both("add_many", [self.item(id, draft) for id, draft in zip(unused_first, batch, strict=False)])

    @rule(
        id=ids,
        changes=st.fixed_dictionaries(
            {},
            optional={
                "score": scores,
                "topics": item_topics,
                "data": st.none() | titles,
                "source": sources,
                "story": stories,
                "notify": st.booleans(),
            },
        ),
        offset=one_of(None, None, 0, 3, -20),
    )
    def revise(self, id, changes, offset):
        if offset is not None:
            changes["time"] = self.now + timedelta(seconds=offset)
        self.both("revise", id, **changes)

    @rule(id=ids)
    def retract(self, id):
        self.both("retract", id)

    @rule(ms=one_of(11_000, 0, 1000, 5000, 31_000), ages=prune_ages)
    def prune(self, ms, ages):
        self.let_time_pass(ms)
        self.pruned_before = max(self.pruned_before, self.now - duration(ages[0]))
        self.both("prune", ages[0], forget_ids_after=ages[1])

    # Receiving

    def match(self, name, deliveries, n, lease):
        expected = self.model.receive(name, n=n, lease=lease)
        assert contents(deliveries) == contents(expected)
        pairs = list(zip(deliveries, expected, strict=True))
        self.handouts += pairs
        return pairs

    @rule(name=names, n=batch_sizes, lease=leases, work=st.lists(reactions, max_size=3))
    def receive(self, name, n, lease, work):
        ahead = outcome(self.other, "peek", name, n=n)
        deliveries = outcome(self.real, "receive", name, n=n, lease=lease)
        if name not in self.model.subscribers:
            assert deliveries is ahead is NotFoundError
            return
        if not self.is_stepping_back:
            ready = [(each.item, each.kind) for each in ahead if each.is_ready]
            assert ready == [(each.item, each.kind) for each in deliveries]
        pairs = self.match(name, deliveries, n, lease)
        if len(deliveries) < n:
            [status] = self.other.status(name)
            # What a renewal of the bars lets through goes with the next call.
            has_new_chance = status.rule["pace"] and any(each.is_ready for each in self.other.peek(name, n=1))
            assert status.stalled_for == (timedelta(0) if has_new_chance else None)
        self.react(pairs, work)

    @rule(n=batch_sizes, lease=leases, work=st.lists(reactions, max_size=3))
    def receive_for_everyone(self, n, lease, work):
        for via in None, "mail", "chat":
            self.receive_for_a_label(via, n, lease, work)

    def with_label(self, via):
        return [name for name, sub in self.model.subscribers.items() if sub.rule.via == via]

    def receive_for_a_label(self, via, n, lease, work):
        """Any split is allowed, but each share must be right, and a short answer must be complete."""
        if any(
            sub.rule.pace or sub.rule.unless_sent_to or sub.digests for sub in self.model.subscribers.values()
        ):
            n = 100  # A full batch does not tell which of them it counted as asking, or in what order.
        deliveries = self.real.receive(n=n, lease=lease, via=via)
        assert len(deliveries) <= n
        assert {delivery.subscriber for delivery in deliveries} <= set(self.with_label(via))
        matched = []
        for name in in_order_served(self.with_label(via), deliveries):
            share = [delivery for delivery in deliveries if delivery.subscriber == name]
            matched.append(self.match(name, share, len(share) if len(deliveries) == n else n, lease))
        for pairs in matched:
            self.react(pairs, work)

    @rule(name=st.none() | names, ms=one_of(200, 1000, 4000), lease=leases)
    def receive_while_the_clock_moves(self, name, ms, lease):
        """The choice goes by the last reading but one, and the leases and the spending by the last."""
        served = [each for each in self.model.subscribers if each == name] if name else self.with_label(None)
        paced = [each for each in served if self.model.subscribers[each].rule.pace]
        if not served or any(self.model.subscribers[each].pacing.owes_renewal for each in paced):
            return  # There would be no telling by which reading the bars were renewed.
        if any(self.model.subscribers[each].digests for each in served) and self.now.second >= 30:
            return  # Nor by which a digest began.
        self.readings, self.steps_in_call = [], [timedelta(milliseconds=ms)] * 99
        deliveries = self.real.receive(name, lease=lease)
        self.steps_in_call = []
        if deliveries:
            began, ended = self.readings[-2:]
            self.now, pairs = began, []
            for each in in_order_served(served, deliveries):
                share = [delivery for delivery in deliveries if delivery.subscriber == each]
                # Somebody who had nothing at the first look may have had something by the time of the choice.
                pairs += self.match(each, share, 100, lease) if share else []
            self.now = ended
            self.model.redate([modelled for _, modelled in pairs], began)
        for each in paced:  # A visit that sent nothing may have recorded its asking at any of the readings.
            asked_at = self.connection.exec_driver_sql(
                f"SELECT asked_at FROM subscriptions WHERE name = '{each}'"
            ).scalar()
            self.model.subscribers[each].pacing.asked_at = asked_at and to_datetime(asked_at)
        for each in served:
            self.receive(each, 100, lease, work=[])

    @precondition(lambda self: self.handouts)
    @rule(back=st.integers(1, 12))
    def ack_many(self, back):
        real, modelled = zip(*self.handouts[-back:], strict=True)
        assert self.real.ack_many(real) == self.model.ack_many(modelled)

    def react(self, pairs, work):
        for (real, modelled), reaction in zip(pairs, work, strict=False):
            assert outcome(real, *reaction) is outcome(modelled, *reaction)

    @precondition(lambda self: self.handouts)
    @rule(back=st.integers(1, 8), reaction=reactions)
    def react_late(self, back, reaction):
        self.react(self.handouts[-back:], [reaction])

    @rule(name=names, some=st.lists(ids, min_size=1, max_size=4))
    def ack(self, name, some):
        self.both("ack", name, some)

    @rule(name=names)
    def release(self, name):
        self.both("release", name)

    @rule()
    def requeue(self):
        for name in NAMES:
            self.both("requeue", name)

    @rule(reopen=st.booleans())
    def change_handles(self, reopen):
        super().change_handles(reopen)
        if reopen:
            self.handouts.clear()  # They write through the handles that were closed.

    # Time

    @rule(ms=steps_ms)
    def let_time_pass(self, ms):
        self.now += timedelta(milliseconds=ms)

    @rule(
        name=names,
        new_rule=digest_rules | st.none(),
        minutes=one_of(0, 0, 1, 24 * 60),
        late_ms=one_of(0, 0, 5000),
        sizes=one_of([1], [1], [1, 1], [2], [1, 100], []),
        batch=st.lists(drafts, min_size=3, max_size=4),
    )
    def come_for_the_digests(self, name, new_rule, minutes, late_ms, sizes, batch):
        """A small batch leaves a digest open while more arrives."""
        if new_rule:  # Starting afresh, with few filters, gives it enough candidates.
            self.unsubscribe(
                name, new_rule | dict.fromkeys(["require", "keywords", "paused"]) | {"topics": ["*"]}
            )
        self.now = self.now.replace(second=0, microsecond=0) + timedelta(minutes=1)
        if digests := getattr(self.model.subscribers.get(name), "digests", None):
            self.now = max(self.now, digests.due_at)
        self.now += timedelta(minutes=minutes, milliseconds=late_ms)
        self.add_many(batch)
        for n in sizes:
            for each in [each for each, sub in self.model.subscribers.items() if sub.digests]:
                self.receive(each, n, "10s", [("ack",)])
            self.add_many(batch[:1])

    @rule(rounds=st.lists(busy_rounds, min_size=2, max_size=3))
    def run_a_busy_newsroom(self, rounds):
        """Failure, expiry and an exhausted limit take a run of calls that chance seldom makes."""
        for batch, work, ms, requeue in rounds:
            self.add_many(batch)
            self.receive_for_everyone(100, "1s", work)
            self.let_time_pass(ms)
            if requeue:
                self.requeue()

    @rule(reaction=one_of(("retry", "0s"), ("retry", "20s"), ("extend", "1s")), rounds=st.integers(3, 6))
    def fail_for_a_while(self, reaction, rounds):
        for _ in range(rounds):
            self.add_many([(["a"], 1, None, None, None, None)])
            self.receive_for_everyone(100, "1s", [reaction] * 9)
            self.let_time_pass(2000)

    @rule(ms=one_of(1, 1000, 2000, 5000, 60_000), lease=leases, by_name=st.booleans())
    def step_the_clock_back(self, ms, lease, by_name):
        """Everyone receives on both sides of the step, so that nothing is left to be recorded lazily."""
        self.has_stepped_back = self.is_stepping_back = True
        self.wake_everyone()
        for step in (0, -ms):
            self.let_time_pass(step)
            for name in self.model.subscribers if by_name or not step else ():
                self.receive(name, 100, lease, work=[])
        if not by_name:
            self.receive_for_everyone(100, lease, work=[])
        self.is_stepping_back = False

    def wake_everyone(self):
        """A receive that would find nothing is only a read, and so would not record what has expired."""
        self.connection.exec_driver_sql("UPDATE subscriptions SET ready_at = 0")

    @rule(hours=one_of(1, 22, 24 * 30 + 23), batch=st.lists(drafts, max_size=2), by_name=st.booleans())
    def let_the_clock_be_far_ahead_for_a_moment(self, hours, batch, by_name):
        self.add_many(batch)
        self.let_time_pass(hours * 3_600_000)
        self.step_the_clock_back(hours * 3_600_000, "1s", by_name)

    # The account

    @rule(name=names)
    def ask_what_was_missed(self, name):
        if name in self.model.subscribers:
            assert [(each.item.id, each.verdict) for each in self.other.missed(name)] == self.model.missed(
                name
            )

    @invariant()
    def the_other_handle_gives_the_models_account(self):
        if not next(self.is_account_due):
            return
        self.connection.exec_driver_sql(
            f"UPDATE test_clock SET now_ms = {round(self.now.timestamp() * 1000)}"
        )
        pairs = [(name, id) for name in self.model.subscribers for id in self.model.stored]
        statuses, answers = self.other.status(), {pair: self.other.why(*pair) for pair in pairs}
        for status, expected in zip(statuses, self.model.status(), strict=True):
            assert asdict(status) | {"stalled_for": None} == asdict(expected)
            assert self.other.rule(status.subscriber) == expected.rule
            self.model.check(answers, status, has_stepped_back=self.has_stepped_back)
            self.model.check_peek(status.subscriber, self.other.peek(status.subscriber, n=1000), answers)
        assert self.other.stalls() == {
            each.subscriber: each.stalled_for for each in statuses if each.stalled_for is not None
        }
        since = max(self.pruned_before, self.now - timedelta(seconds=20))
        totals = self.other.stats(since=since)
        stats.check(totals, statuses, self.model, since, has_stepped_back=self.has_stepped_back)
        assert self.other.items() == self.model.items()
        for name in self.model.subscribers:
            assert list(map(asdict, self.other.history(name))) == list(map(asdict, self.model.history(name)))
        verdicts = {pair: answer.verdict for pair, answer in answers.items()}
        assert verdicts == {pair: self.model.verdict(*pair) for pair in pairs}
        self.check_the_views(
            statuses,
            {pair: (each.verdict, each.cause) for pair, each in answers.items() if each.verdict != "pruned"},
        )

    def check_the_views(self, statuses, answers):
        if next(self.checks) % 10 and self.connection.dialect.name == "postgresql":
            return  # There, planning them takes longer than all the rest of a step.
        run = self.connection.exec_driver_sql
        shown = run("SELECT subscriber, item, verdict, cause, detail FROM v_why").all()
        assert {
            (name, id): (verdict, cause) for name, id, verdict, cause, detail in shown if detail
        } == answers
        columns = "subscriber", "allowance", "held_by", "pending", "waiting", "failed"
        shown = run(f"SELECT {', '.join(columns)} FROM v_status ORDER BY subscriber").all()
        assert shown == [tuple(getattr(status, column) for column in columns) for status in statuses]


@pytest.fixture(autouse=True)
def small_bundles(monkeypatch):
    monkeypatch.setattr(audit, "SMALLEST_BUNDLE", 2)


def test_newsdb_agrees_with_its_model(new_target):
    # On a server, the account takes far longer than the rest of a step.
    machine = partial(NewsDBMachine, account_every=3 if is_postgresql(new_target()) else 1)
    run(machine, new_target, examples=10, steps=40)


@pytest.mark.soak
def test_newsdb_agrees_with_its_model_at_length(new_target):
    run(NewsDBMachine, new_target, examples=30 if is_postgresql(new_target()) else 300, steps=80)
