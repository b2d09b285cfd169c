"""`Delivery`: one hand-out of one item to one subscriber."""

from datetime import timedelta
from typing import Any, Final

from newsdb.receiving import receipts
from newsdb.repository import corrections
from newsdb.repository.delivery import acknowledging, leases, pending
from newsdb.repository.delivery.progress import Subscription
from newsdb.repository.item_rows import ItemRow, to_item
from newsdb.storage.store import Store
from newsdb.values import checks, rules, times
from newsdb.values.model import DeliveryKind, Duration, StoredItem

_FIRST_PAUSE_MS, _LONGEST_PAUSE_MS = 10_000, 3_600_000


class Delivery:
    """An item under lease. Unless it is acknowledged, it comes back when the lease ends."""

    __slots__ = ("_item", "_notice", "_row", "_store", "_subscription", "_token", "attempt", "subscriber")

    def __init__(
        self,
        store: Store,
        subscription: Subscription | leases.Recipient,
        row: ItemRow,
        notice: int,
        attempts: int,
        token: int,
    ) -> None:
        self.subscriber: Final = subscription.name
        #: 1 the first time that the item is handed out.
        self.attempt: Final = attempts + 1
        self._store, self._subscription, self._row = store, subscription, row
        self._notice, self._token = notice, token
        self._item: StoredItem | None = None

    @property
    def item(self) -> StoredItem:
        """It is decoded when it is first asked for."""
        if self._item is None:
            self._item = to_item(*self._row[2:])
        return self._item

    @property
    def kind(self) -> DeliveryKind:
        """Whether this brings the item, or word that it has been corrected or retracted."""
        if not self._notice:
            return "item"
        return "retraction" if self._row.retracted else "correction"

    def previous(self) -> StoredItem | None:
        """For a correction, the latest earlier version of the item that any subscriber was handed.

        None for any other delivery, and if a further revision has dropped that version.
        """
        if self.kind != "correction":
            return None
        return self._store.read(corrections.version_before, self._row.id, self._notice)

    @property
    def default_lease(self) -> timedelta:
        """How long its lease is if `receive` is given none: 30 seconds, or half of `max_age` if less."""
        return times.to_timedelta(rules.default_lease_ms(self._subscription.age_limit_ms))

    @property
    def _lease(self) -> leases.Lease:
        return leases.Lease(self._subscription.id, self._row.id, self._notice, self._token)

    def _handled(self) -> acknowledging.Handled:
        subscription, row = self._subscription, self._row
        return subscription.id, row.id, self._notice, row.name, subscription.secret

    @property
    def receipt(self) -> str:
        """Text that is safe in a URL, from which `NewsDB.delivery` rebuilds this hand-out in any process."""
        return receipts.write(self._lease, self.attempt - 1, self._row.name, self._subscription.secret)

    def to_dict(self) -> dict[str, Any]:
        """The JSON object that `newsdb receive --json` prints."""
        return {
            "subscriber": self.subscriber,
            **self.item.to_dict(),
            "attempt": self.attempt,
            "kind": self.kind,
        }

    def __repr__(self) -> str:
        return f"Delivery(subscriber={self.subscriber!r}, item={self.item!r}, attempt={self.attempt})"

    def ack(self) -> bool:
        """Confirm that the item was handled. This counts even after the lease has ended.

        Returns False if the delivery was already acknowledged, or has expired or been withdrawn.
        """
        return self._store.write_without_savepoint(acknowledging.acknowledge, [self._handled()]) > 0

    def retry(self, after: Duration | None = None, *, error: str | BaseException | None = None) -> bool:
        """Give the delivery back, to come again `after` a pause. After its last attempt it fails instead.

        The default pause is 10 seconds, doubling with each attempt up to an hour. Returns False, and disturbs
        nobody, if this hand-out is no longer the current one. The start of `error` is kept for `why` and
        `history`.
        """
        if after is None:
            pause_ms = min(_FIRST_PAUSE_MS << min(self.attempt - 1, 20), _LONGEST_PAUSE_MS)
        else:
            pause_ms = times.duration_ms("after", after, zero=True)
        return self._store.write(
            leases.give_up, pending.retry, self._lease, checks.error("error", error), pause_ms
        )

    def fail(self, error: str | BaseException | None = None) -> bool:
        """Fail the delivery now, whatever its attempts, as for an address that is dead.

        Returns False if this is no longer the current hand-out. `error` is kept as by `retry`.
        """
        return self._store.write(leases.give_up, pending.fail, self._lease, checks.error("error", error))

    def release(self, after: Duration | None = None, *, error: str | BaseException | None = None) -> bool:
        """Give the delivery back without counting the attempt, as when a worker shuts down.

        It comes again at once, or `after` a pause, such as one that a busy service asks for. Returns False if
        this is no longer the current hand-out. `error` is kept as by `retry`.
        """
        pause_ms = 0 if after is None else times.duration_ms("after", after, zero=True)
        how = pending.postpone if pause_ms else pending.release
        return self._store.write(leases.give_up, how, self._lease, checks.error("error", error), pause_ms)

    def extend(self, lease: Duration) -> bool:
        """Make the lease end that long from now. Returns False if this is no longer the current hand-out."""
        lease_ms = times.duration_ms("lease", lease)
        return self._store.write(leases.change, pending.extend, [self._lease], lease_ms) > 0
