"""The calls of `NewsDB` for how a subscriber is reached: its address, and the links to its own pages."""

from collections.abc import Iterable

from newsdb.api import maintenance
from newsdb.api.inspector import Inspector
from newsdb.receiving.lookout import Lookout
from newsdb.repository import addresses, links, subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values import checks, rules
from newsdb.values.addresses import Address, checked
from newsdb.values.links import Link, LinkHolder


class Contacts(Inspector):
    """Keeps each subscriber's secrets. They outlast a change of its rule, and `unsubscribe` ends them."""

    def set_address(self, subscriber: str, url: str | None) -> None:
        """Store the Apprise URL that `newsdb serve` and `newsdb send` notify. None clears it.

        While it has an address, a subscriber's `via` is "notify". The one that it had, or is given meanwhile,
        applies once the address is cleared. Raises `NotFoundError` for an unknown subscriber.
        """
        name, url = checks.identifier("subscriber", subscriber), None if url is None else checked(url)

        def change(tx: Transaction) -> subscriptions.Change:
            outcome = subscriptions.set_address(tx, self._scope, name, url)
            addresses.wake.send(tx, channel_name=self._scope.name, owner=self._scope.owner, name=name)
            return outcome

        maintenance.change_rules(self._store, self._scope, change)

    def has_address(self, subscriber: str) -> bool:
        """Whether there is such a subscriber, and it has an address."""
        return bool(self.addresses([checks.identifier("subscriber", subscriber)]))

    def addresses(self, subscribers: Iterable[str]) -> dict[str, Address]:
        """The address of each of these that has one, for a sender. No other call gives an address."""
        urls = self._store.read(
            addresses.urls_of, self._scope, checks.identifiers("subscribers", subscribers)
        )
        return {name: Address(url) for name, url in urls.items()}

    def lookout(self, *, via: str | None = None) -> Lookout:
        """Its `ready()` names those with this label that have something, and leases nothing.

        It is for a sender that must pass some subscribers over for a time, and receives for each by name.
        """
        return Lookout(self._store, self._scope, rules.checked_via_key(via))

    def link(self, subscriber: str, *, renew: bool = False) -> Link:
        """The tokens of a reader's own page and Atom feed. They stay the same until `renew` ends both.

        Raises `NotFoundError` for an unknown subscriber.
        """
        name = checks.identifier("subscriber", subscriber)
        if not isinstance(renew, bool):
            raise checks.refusal("renew", "True or False", renew)
        if not renew and (link := self._store.read(links.find, self._scope, name)):
            return link
        return self._store.write(links.make, self._scope, name, renew=renew)

    def link_holder(self, token: str) -> LinkHolder | None:
        """Whom a token of `link` stands for. None for any other text, and for a token of another channel."""
        return self._store.read(links.holder_of, self._scope, token)
