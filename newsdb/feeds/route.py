"""Where a feed's address may lead, what goes along, and how far the way may be remembered.

A redirect, an address that a page names and a remembered move are all steps, and obey the same rules.
"""

import httpx

from newsdb.feeds import addresses
from newsdb.feeds.answers import Failure
from newsdb.feeds.network import leads_inward


class Route:
    """The way from the followed address to a document, on one try."""

    def __init__(self, followed: str) -> None:
        self._followed = httpx.URL(followed)
        self._secrets = addresses.Secrets(followed)
        #: Where it has got to.
        self.url = httpx.URL(addresses.without_login(followed))
        #: Some servers set a cookie and redirect to see it. None outlasts the route, or reaches another feed.
        self.cookies = httpx.Cookies()
        #: Whether every step so far holds for good, and the last address to which such steps led.
        self.is_lasting = True
        self.moved_to: str | None = None
        self._was_encrypted = self.url.scheme == "https"

    @property
    def login(self) -> tuple[str, str] | None:
        """The user and password, if they may go to `url`: it has their origin, but for a move to https."""
        home, url = self._followed, self.url
        schemes_fit = url.scheme == home.scheme or (url.scheme == "https" and home.port is None)
        is_same_site = schemes_fit and (url.host, url.port) == (home.host, home.port)
        return (home.username, home.password) if home.userinfo and is_same_site else None

    async def step(self, target: httpx.URL, verb: str, *, for_good: bool) -> None:
        """Go on to `target`, or raise a `Failure` that begins with `verb`."""
        if target.scheme not in ("http", "https"):
            raise Failure(f"{verb} an address that is not http or https")
        shown = self._secrets.shown(str(target))
        is_downgrade = self._was_encrypted and target.scheme == "http"
        if is_downgrade and shown != str(target):
            raise Failure(f"{verb} {shown}, which would send a password or token unencrypted")
        is_elsewhere = (target.host, target.port) != (self.url.host, self.url.port)
        if is_elsewhere and await leads_inward(self.url.raw_host.decode(), target.raw_host.decode()):
            raise Failure(f"{verb} {shown}, on the local network; if that is meant, follow that address")
        if is_downgrade and self.url.scheme == "https":
            self.cookies.clear()
        self.url = target
        self._was_encrypted |= target.scheme == "https"
        # A login that came with the step is not stored, so the address would not work without the step.
        self.is_lasting &= for_good and not is_downgrade and not target.userinfo
        if self.is_lasting:
            self.moved_to = addresses.checked(str(target))
