"""`Dispatcher`: sends to every stored address, so that none has to wait for another.

It learns from a `Lookout` who has something, and lines them up. Each in turn gets a thread, in which its
`Courier` sends a few messages. Only a few turns are active at a time, but one whose service keeps it waiting
makes way for the next. So slow addresses cost idle threads, and nobody else's time.
"""

import heapq
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import count
from queue import Empty, SimpleQueue

from newsdb import NewsDB
from newsdb.sending.courier import Courier, Ending
from newsdb.sending.sender import Pause, is_pause
from newsdb.sending.settling import Settler
from newsdb.values.addresses import LABEL
from newsdb.values.outages import PASSING_FAULTS, pause_s

#: This many turns may be under way, beside those that have waited `SLOW_S` for a service.
ACTIVE_TURNS, SLOW_S = 32, 0.5
#: The bound on them all. An address that failed last time gets a turn only while half are free.
MOST_TURNS = 1000
#: Hundreds of turns may time out together, and must not crowd a server's requests out of the database.
_DATABASE_CALLS = 4
#: A look takes longer while a crowd is waiting, so it is also held to a share of a core.
LOOK_EVERY_S, _SHARE_FOR_LOOKING = 0.25, 0.05
#: How soon a subscriber that must wait is looked at again, in case of `newsdb release` or a new address.
#: If many wait, they share `_RECHECKS_PER_S`.
RECHECK_S, _RECHECKS_PER_S = 2.0, 50
#: How long a subscriber waits after a fault that is not its service's, and how often an outage is told.
_AFTER_A_FAULT_S = 60.0
#: How long the messages that are on their way have to arrive, once it is told to stop.
GRACE_S = 3.0
#: A single round gives an address up after this many failures in a row.
MOST_FAILURES = 100
#: A courier that is kept spares some services a login for each message.
_MOST_IDLE_COURIERS = 1000


class Dispatcher:
    """Any number may share a database, since leases keep two from sending the same delivery.

    `complain` is told of each failure, from any thread, in a line that never shows an address. Call `run` or
    `send_round`, once.
    """

    def __init__(self, db: NewsDB, complain: Callable[[str], object]) -> None:
        self._db, self._complain, self._lookout = db, complain, db.lookout(via=LABEL)
        #: How many deliveries have been sent, and whether anything has gone wrong for any address.
        self.sent, self.has_failed = 0, False
        self._digests_from = self._reports_outage_from = 0.0
        self._settler = Settler(db, None, admission=threading.Semaphore(_DATABASE_CALLS))
        self._stopping = threading.Event()
        self._is_one_round = self._has_ended = False
        # Each subscriber in `_owed` is in one of the three that follow it.
        self._owed: set[str] = set()
        self._line: deque[str] = deque()
        self._under_way: set[str] = set()
        self._resting: list[tuple[float, str]] = []  # a heap
        #: Named during a turn, which may have made its last `receive` by then.
        self._named_again: set[str] = set()
        self._couriers: dict[str, Courier] = {}
        self._ended: SimpleQueue[tuple[str, Ending | Pause | BaseException]] = SimpleQueue()

    def hold_digests(self, seconds: float) -> None:
        """Have those with a digest wait that long from now, in place of any earlier hold. Any thread may."""
        self._digests_from = time.monotonic() + seconds

    def run(self, stopping: threading.Event) -> None:
        """Keep sending until `stopping` is set. An outage of the database is waited out."""
        self._settler, self._stopping = replace(self._settler, on_outage=self._report_outage), stopping
        try:
            while not stopping.is_set():
                before_s = time.thread_time()
                self._look_patiently()
                look_s = time.thread_time() - before_s
                self._work_until(time.monotonic() + max(LOOK_EVERY_S, look_s / _SHARE_FOR_LOOKING))
        finally:
            self._wind_up()

    def send_round(self) -> None:
        """Send what is due now. An address that is pausing gets a complaint, and is not waited for."""
        self._is_one_round = True
        try:
            self._line_up(self._lookout.ready())
            self._line_up(each.subscriber for each in self._db.retries() if is_pause(each.error))
            while self._owed:
                self._work_until(time.monotonic() + LOOK_EVERY_S)
        finally:
            self._wind_up()

    def _look_patiently(self) -> None:
        """Line up those that have something. While the database is away this waits, so no turn begins."""
        named, pauses = list[str](), map(pause_s, count())
        while not self._stopping.is_set():
            try:
                self._line_up(named := named or self._lookout.ready())
                return
            except PASSING_FAULTS as error:
                length_s = next(pauses)
                self._report_outage(f"will try again in {length_s:g} s: {error}")
            self._stopping.wait(length_s)

    def _line_up(self, names: Iterable[str]) -> None:
        """One that has the label but no address is left to workers of the application's own."""
        names = list(dict.fromkeys(names))
        self._named_again.update(name for name in names if name in self._under_way)
        if new := [name for name in names if name not in self._owed]:
            with_address = self._db.addresses(new)
            self._line.extend(name for name in new if name in with_address)
            self._owed.update(with_address)

    def _work_until(self, end: float) -> None:
        while (now := time.monotonic()) < end and not self._stopping.is_set():
            while self._resting and self._resting[0][0] <= now:
                self._line.append(heapq.heappop(self._resting)[1])
            for _ in range(min(len(self._line), self._room(now))):
                self._begin_turn(self._line.popleft())
            if self._is_one_round and not self._owed:
                return
            with suppress(Empty):
                self._end_turn(*self._ended.get(timeout=min(end - now, LOOK_EVERY_S)))

    def _room(self, now: float) -> int:
        """Turns that are slow because the database or the processor is busy make no room for more."""
        waiting = sum(self._couriers[name].is_waiting_since(now - SLOW_S) for name in self._under_way)
        return min(ACTIVE_TURNS + waiting, MOST_TURNS) - len(self._under_way)

    def _begin_turn(self, name: str) -> None:
        if name not in self._couriers:
            self._couriers[name] = Courier(name, self._settler, self._lookout, self._report)
        courier = self._couriers[name]
        if courier.failures and len(self._under_way) >= MOST_TURNS // 2:
            self._rest(name, RECHECK_S)
            return

        holds_digests = time.monotonic() < self._digests_from

        def take_turn() -> None:
            try:
                self._ended.put((name, courier.take_turn(self._stopping, holds_digests=holds_digests)))
            except BaseException as error:
                self._ended.put((name, error))

        self._under_way.add(name)
        # A service that never answers must not keep the program from ending.
        threading.Thread(target=take_turn, name="newsdb-courier", daemon=True).start()

    def _end_turn(self, name: str, ending: Ending | Pause | BaseException) -> None:
        self._under_way.remove(name)
        if isinstance(ending, BaseException):
            raise ending
        courier = self._couriers[name]
        self.sent, courier.sent = self.sent + courier.sent, 0
        if ending == "done" and name in self._named_again:
            ending = "more"
        self._named_again.discard(name)
        if isinstance(ending, Pause) and self._is_one_round and not courier.failures:
            left_s = ending.left.total_seconds()
            self._report(name, f"nothing is sent for another {left_s:,.0f} s, because {ending.reason}")
        if (rest_s := self._rest_after(ending, courier.failures)) is None:
            self._let_go(name)
        else:
            self._rest(name, rest_s)

    def _rest_after(self, ending: Ending | Pause, failures: int) -> float | None:
        """How long until a subscriber lines up again. None means not until it is named."""
        match ending:
            case "early":
                return LOOK_EVERY_S
            case "more" if self._is_one_round:
                return 0 if failures < MOST_FAILURES else None
            case "more":  # A dead address with a long queue must not keep a core busy.
                return RECHECK_S if failures else 0
            case "broken" if not self._is_one_round:
                return _AFTER_A_FAULT_S
            case Pause(left) if not self._is_one_round:
                return min(left.total_seconds(), max(RECHECK_S, len(self._resting) / _RECHECKS_PER_S))
        return None

    def _rest(self, name: str, seconds: float) -> None:
        heapq.heappush(self._resting, (time.monotonic() + seconds, name))

    def _let_go(self, name: str) -> None:
        self._owed.remove(name)
        if len(self._couriers) > _MOST_IDLE_COURIERS:
            del self._couriers[name]

    def _report(self, subscriber: str, complaint: str) -> None:
        self.has_failed = True
        if not self._has_ended:  # A turn that was left behind may find the database closed.
            self._complain(f"{subscriber}: {complaint}")

    def _report_outage(self, remark: str) -> None:
        if (now := time.monotonic()) >= self._reports_outage_from and not self._has_ended:
            self._reports_outage_from = now + _AFTER_A_FAULT_S
            self._complain(f"sending waits for the database, and {remark}")

    def _wind_up(self) -> None:
        """Let the messages that are on their way arrive, and give back those that take too long."""
        self._stopping.set()
        end = time.monotonic() + GRACE_S
        with suppress(Empty):
            while self._under_way:
                name, _ = self._ended.get(timeout=max(0, end - time.monotonic()))
                self._under_way.remove(name)
        self._has_ended = True
        for name in self._under_way:
            self._couriers[name].give_back()
