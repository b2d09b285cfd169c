"""`Lookout`: who has something to receive, for a worker that must choose whom it serves, and when."""

from newsdb.repository.channels import Scope
from newsdb.repository.delivery import readiness
from newsdb.repository.delivery.readiness import Mark
from newsdb.storage.store import Store
from newsdb.storage.transaction import Transaction
from newsdb.values import checks
from newsdb.values.checks import INT_MAX


class Lookout:
    """Watches the subscribers of one label. It only reads, and one thread at a time may call `ready`."""

    def __init__(self, store: Store, scope: Scope, via_key: int) -> None:
        self._store, self._scope, self._via_key = store, scope, via_key
        self._mark = Mark()

    def ready(self) -> list[str]:
        """The subscribers that are worth a `receive` now. Those that have nothing cost next to nothing.

        One that has been named may not be named again for the same items. So remember it until its `receive`
        gives nothing, or `is_ready` is false.
        """
        names, self._mark = self._store.look(self._scan)
        return names

    def is_ready(self, subscriber: str) -> bool:
        """Whether one subscriber is worth a `receive` now, even if it has been named before."""
        name = checks.identifier("subscriber", subscriber)
        return self._store.look(readiness.look, self._scope, name).worth_serving

    def _scan(self, tx: Transaction) -> tuple[list[str], Mark]:
        if (channel := readiness.summary(tx, self._scope, self._via_key)) is None:
            return [], Mark()
        found = readiness.scan(tx, channel, self._mark, tx.now(), INT_MAX - 1) or []
        return [each.name for each in found], channel.mark
